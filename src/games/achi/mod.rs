//! Achi as Hoyle plays it: four markers each are placed, and then any own marker moves to the empty point.

mod family;
mod picture;

use std::hash::{Hash, Hasher};

use super::nine;
use crate::engine::coach::Coached;
use crate::engine::game::{
    Abilities, Cell, Game, HasGrid, HasLines, HasSymmetry, Lines, Move, Notation, OpenGame, Outcome, Seat, Tactics,
};

pub const EXAM: &str = include_str!("exam.txt");

const MARKERS: u32 = 4;
/// With all markers placed: 630 boards, either side to move, each at most twice.
const MOST_PLIES: u32 = 2 * MARKERS + 630 * 2 * 2;

/// A move below 9 places a marker. The others count the pairs of where from and where to.
pub struct Achi;

#[derive(Clone, Copy, Debug)]
pub struct Points {
    marks: [u16; 2],
    plies: u16,
}

/// Two positions are the same however long it took to reach them.
impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        (self.marks, self.mover()) == (other.marks, other.mover())
    }
}

impl Eq for Points {}

impl Hash for Points {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.marks, self.mover()).hash(hasher);
    }
}

impl Points {
    fn mover(&self) -> Seat {
        Seat::BOTH[usize::from(self.plies % 2)]
    }

    fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| nine::has_row(self.marks[seat.index()]))
    }

    fn empty(&self) -> u16 {
        if self.winner().is_some() { 0 } else { nine::ALL ^ self.marks[0] ^ self.marks[1] }
    }

    fn is_placing(&self, seat: Seat) -> bool {
        self.marks[seat.index()].count_ones() < MARKERS
    }

    /// The seat's markers after the move, if it could make it.
    fn after(&self, seat: Seat, candidate: Move) -> Option<u16> {
        let (from, to) = ends(candidate);
        let own = self.marks[seat.index()];
        let can_lift = from.map_or(self.is_placing(seat), |from| !self.is_placing(seat) && own & nine::bit(from) != 0);
        (can_lift && self.empty() & nine::bit(to) != 0).then(|| own & !from.map_or(0, nine::bit) | nine::bit(to))
    }
}

fn ends(of: Move) -> (Option<usize>, usize) {
    (usize::from(of.0 / 9).checked_sub(1), usize::from(of.0 % 9))
}

fn between(from: Option<usize>, to: usize) -> Move {
    Move::at(9 * from.map_or(0, |from| from + 1) + to)
}

impl Game for Achi {
    type State = Points;

    fn start(&self) -> Points {
        Points { marks: [0; 2], plies: 0 }
    }

    fn mover(&self, points: &Points) -> Seat {
        points.mover()
    }

    fn outcome(&self, points: &Points) -> Option<Outcome> {
        points.winner().map(Outcome::Won)
    }

    fn legal_moves(&self, points: &Points, moves: &mut Vec<Move>) {
        let mover = points.mover();
        for to in nine::places(points.empty()) {
            if points.is_placing(mover) {
                moves.push(between(None, to));
            } else {
                moves.extend(nine::places(points.marks[mover.index()]).map(|from| between(Some(from), to)));
            }
        }
    }

    fn is_legal(&self, points: &Points, candidate: Move) -> bool {
        points.after(points.mover(), candidate).is_some()
    }

    fn play(&self, points: &Points, legal: Move) -> Points {
        let mut marks = points.marks;
        let mover = points.mover();
        marks[mover.index()] = points.after(mover, legal).unwrap_or(marks[mover.index()]);
        Points { marks, plies: points.plies.wrapping_add(1) }
    }

    fn moves_made(&self, points: &Points, seat: Seat) -> u32 {
        (u32::from(points.plies) + u32::from(seat == Seat::First)) / 2
    }

    fn most_plies(&self) -> u32 {
        MOST_PLIES
    }

    /// Few random games last longer, and an opening is drawn again until one does.
    fn most_opening_plies(&self) -> u32 {
        20
    }

    fn is_repetition_draw(&self, earlier: &[Points], points: &Points) -> bool {
        earlier.iter().filter(|before| *before == points).count() >= 2
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, Points> {
        Abilities { grid: Some(self), lines: Some(self), symmetry: Some(self), ..Abilities::NONE }
    }
}

impl Notation for Achi {
    fn name(&self, named: Move) -> String {
        let (from, to) = ends(named);
        from.map_or(String::new(), |from| format!("{}-", from + 1)) + (to + 1).to_string().as_str()
    }
}

impl Tactics for Achi {
    fn would_win(&self, points: &Points, seat: Seat, candidate: Move) -> bool {
        self.is_legal(points, candidate) && points.after(seat, candidate).is_some_and(nine::has_row)
    }

    /// One for each point, since two markers that can go to the same point are one threat.
    fn winning_moves(&self, points: &Points, seat: Seat, moves: &mut Vec<Move>) {
        for to in nine::places(points.empty()) {
            let origins = [None].into_iter().chain(nine::places(points.marks[seat.index()]).map(Some));
            let mut candidates = origins.map(|from| between(from, to));
            moves.extend(candidates.find(|candidate| points.after(seat, *candidate).is_some_and(nine::has_row)));
        }
    }

    fn is_centre(&self, candidate: Move) -> bool {
        ends(candidate).1 == nine::CENTRE
    }
}

impl HasGrid<Points> for Achi {
    fn columns(&self) -> u8 {
        3
    }

    fn rows(&self) -> u8 {
        3
    }

    #[inline]
    fn owner(&self, points: &Points, cell: Cell) -> Option<Seat> {
        nine::owner(points.marks, cell)
    }

    fn landing(&self, points: &Points, candidate: Move) -> Option<Cell> {
        self.is_legal(points, candidate).then(|| nine::cell_of(ends(candidate).1))
    }

    fn column_of(&self, candidate: Move) -> Option<i32> {
        Some(nine::cell_of(ends(candidate).1).column)
    }
}

impl HasLines for Achi {
    fn lines(&self) -> &Lines {
        &nine::LINES
    }
}

impl HasSymmetry<Points> for Achi {
    fn mirrors(&self) -> usize {
        nine::MIRRORS
    }

    fn mirrored(&self, mirror: usize, original: Move) -> Move {
        let (from, to) = ends(original);
        between(from.map(|from| nine::mirrored(mirror, from)), nine::mirrored(mirror, to))
    }

    fn is_symmetric(&self, points: &Points, mirror: usize) -> bool {
        nine::is_symmetric(points.marks, mirror)
    }
}

impl OpenGame for Achi {}

impl Coached for Achi {}

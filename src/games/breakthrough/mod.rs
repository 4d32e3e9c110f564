//! Breakthrough: pieces step forwards, capture diagonally, and the first to reach the far rank wins.

mod family;

use super::checkered::{self, Checkered, Man, Square, between, ends, picture};
use crate::base::scene::{Layer, Outline, Palette, Point};
use crate::base::text::Text;
use crate::engine::coach::Coached;
use crate::engine::game::{
    Abilities, Bits, BoardPicture, Cell, Game, HasGrid, HasSymmetry, Marks, Move, NamedCell, Notation, OpenGame,
    Outcome, Pictured, Piece, Pieced, Place, Seat, Tactics,
};

const FIRST_RANK: u64 = 0x0101_0101_0101_0101;
/// Each seat's.
const GOALS: [u64; 2] = [FIRST_RANK << 7, FIRST_RANK];

pub struct Breakthrough;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Armies {
    /// A bit for each [`Square`].
    pieces: [u64; 2],
    plies: u8,
}

/// The squares one step ahead of these, and those diagonally ahead.
fn ahead(squares: u64, seat: Seat) -> (u64, u64) {
    let straight = if seat == Seat::First { (squares & !GOALS[0]) << 1 } else { (squares & !GOALS[1]) >> 1 };
    (straight, straight << 8 | straight >> 8)
}

impl Armies {
    fn mover(&self) -> Seat {
        Seat::BOTH[usize::from(self.plies % 2)]
    }

    fn winner(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.pieces[seat.index()] & GOALS[seat.index()] != 0 || self.pieces[seat.other().index()] == 0)
    }

    fn targets(&self, from: usize) -> Bits {
        let (straight, diagonal) = ahead(1 << from, self.mover());
        let own = self.pieces[self.mover().index()];
        Bits(straight & !(self.pieces[0] | self.pieces[1]) | diagonal & !own)
    }

    /// The mover's pieces, while the game goes on.
    fn movable(&self) -> Bits {
        Bits(if self.winner().is_some() { 0 } else { self.pieces[self.mover().index()] })
    }
}

impl Game for Breakthrough {
    type State = Armies;

    fn start(&self) -> Armies {
        Armies { pieces: [FIRST_RANK * 0x03, FIRST_RANK * 0xc0], plies: 0 }
    }

    fn mover(&self, armies: &Armies) -> Seat {
        armies.mover()
    }

    fn outcome(&self, armies: &Armies) -> Option<Outcome> {
        armies.winner().map(Outcome::Won)
    }

    fn legal_moves(&self, armies: &Armies, moves: &mut Vec<Move>) {
        for from in armies.movable() {
            moves.extend(armies.targets(from).map(|to| between(from as u8, to as u8)));
        }
    }

    fn is_legal(&self, armies: &Armies, candidate: Move) -> bool {
        let (from, to) = ends(candidate);
        between(from, to) == candidate
            && armies.movable().0 >> from & 1 == 1
            && armies.targets(from.into()).0 >> to & 1 == 1
    }

    fn play(&self, armies: &Armies, legal: Move) -> Armies {
        let (from, to) = ends(legal);
        let mut pieces = armies.pieces;
        pieces[armies.mover().index()] ^= 1 << from | 1 << to;
        pieces[armies.mover().other().index()] &= !(1 << to);
        Armies { pieces, plies: armies.plies + 1 }
    }

    fn moves_made(&self, armies: &Armies, seat: Seat) -> u32 {
        (u32::from(armies.plies) + u32::from(seat == Seat::First)) / 2
    }

    /// Each side's pieces have 88 steps short of the far rank.
    fn most_plies(&self) -> u32 {
        2 * 88 + 1
    }

    fn most_opening_plies(&self) -> u32 {
        40
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, Armies> {
        Abilities { grid: Some(self), symmetry: Some(self), ..Abilities::NONE }
    }
}

impl Notation for Breakthrough {
    fn name(&self, named: Move) -> String {
        checkered::name(named)
    }

    /// As books write it: `a2-a3` and `a2xb3`.
    fn moves_meant_by(&self, armies: &Armies, word: &str) -> Vec<Move> {
        let name = word.to_lowercase().replacen(['-', 'x'], "", 1);
        let mut legal = Vec::new();
        self.legal_moves(armies, &mut legal);
        legal.retain(|legal| checkered::name(*legal) == name);
        legal
    }
}

impl Tactics for Breakthrough {
    fn winning_moves(&self, armies: &Armies, seat: Seat, moves: &mut Vec<Move>) {
        let armies = Armies { plies: seat.index() as u8, ..*armies };
        let first = moves.len();
        self.legal_moves(&armies, moves);
        moves.extract_if(first.., |legal| !self.would_win(&armies, seat, *legal)).for_each(drop);
    }

    fn is_centre(&self, candidate: Move) -> bool {
        checkered::is_centre(candidate)
    }
}

impl HasGrid<Armies> for Breakthrough {
    fn columns(&self) -> u8 {
        8
    }

    fn rows(&self) -> u8 {
        8
    }

    #[inline]
    fn owner(&self, armies: &Armies, cell: Cell) -> Option<Seat> {
        self.man_at(armies, (8 * cell.column + cell.row) as Square).map(|(_, owner)| owner)
    }

    fn landing(&self, armies: &Armies, candidate: Move) -> Option<Cell> {
        let to = i32::from(ends(candidate).1);
        self.is_legal(armies, candidate).then_some(Cell { column: to / 8, row: to % 8 })
    }

    fn column_of(&self, candidate: Move) -> Option<i32> {
        Some(i32::from(ends(candidate).1 / 8))
    }
}

impl HasSymmetry<Armies> for Breakthrough {
    fn mirrors(&self) -> usize {
        2
    }

    fn mirrored(&self, mirror: usize, original: Move) -> Move {
        if mirror == 0 { original } else { between(ends(original).0 ^ 56, ends(original).1 ^ 56) }
    }

    fn is_symmetric(&self, armies: &Armies, _: usize) -> bool {
        armies.pieces.iter().all(|pieces| pieces.swap_bytes() == *pieces)
    }
}

impl OpenGame for Breakthrough {}

impl Coached for Breakthrough {}

impl Checkered for Breakthrough {
    const VALUES: &[f64] = &[1.0];

    fn man_at(&self, armies: &Armies, square: Square) -> Option<Man> {
        Seat::BOTH.into_iter().find(|seat| armies.pieces[seat.index()] >> square & 1 == 1).map(|seat| (0, seat))
    }

    fn covers(&self, armies: &Armies, seat: Seat, square: Square) -> bool {
        ahead(armies.pieces[seat.index()], seat).1 >> square & 1 == 1
    }
}

fn draw(layer: &mut Layer, (_, seat): Man, centre: Point, radius: f32) {
    let [body, rim] = picture::colors(seat);
    let disc = Outline::circle(centre, 0.88 * radius);
    layer.fill(disc.clone(), body);
    layer.stroke(disc, rim, radius / 12.0);
    if seat == Seat::Second {
        layer.stroke(Outline::circle(centre, 0.45 * radius), rim, radius / 12.0);
    }
}

impl Pictured for Breakthrough {
    fn picture(&self, armies: &Armies, last: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture {
        picture::picture(self, armies, last, marks, palette, draw)
    }

    fn cells(&self, armies: &Armies, marks: Marks) -> Vec<Vec<NamedCell>> {
        picture::cells(self, armies, marks, Self::KINDS)
    }

    fn look_of(&self, seat: Seat) -> Text {
        picture::side(seat)
    }

    fn side_of(&self, seat: Seat) -> Option<Text> {
        Some(picture::side(seat))
    }

    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, _: &Palette) {
        draw(layer, (0, seat), centre, radius);
    }
}

impl Pieced for Breakthrough {
    const KINDS: &[&str] = &["piece"];

    fn size(&self) -> Place {
        (8, 8)
    }

    fn pieces(&self, armies: &Armies) -> impl Iterator<Item = Piece> {
        checkered::pieces(self, armies)
    }

    fn point(&self, place: Place) -> Point {
        picture::point_of(place)
    }
}

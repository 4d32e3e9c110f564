//! The rules played cell by cell, as the definition's comments tell them. It uses nothing of the compiled rules.

use std::collections::BTreeMap;

use crate::engine::game::{Cell, Offset, Outcome, Seat};
use crate::games::defined::definition::{
    Capture, Condition, Directions, Effect, Ending, Forcing, Kind, MoveRule, Passing, Rulebook, Taking, Verdict,
    Victims, Way, cell_name,
};

/// What has to come up three times for a draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// By column and row.
    pub grid: [[Option<(Seat, Kind)>; 15]; 15],
    pub mover: Seat,
    pub in_hand: [u8; 2],
    /// All 0 unless an ending asks.
    pub captured: [usize; 2],
}

#[derive(Clone)]
pub struct Plain<'a> {
    rules: &'a Rulebook,
    cells: Vec<Cell>,
    pub table: Table,
    earlier: Vec<Table>,
    passes_in_a_row: usize,
}

/// Where a piece comes from, where it goes, what it is, and what it captures on the way.
#[derive(Clone)]
struct Journey(Option<Cell>, Cell, Kind, Vec<Cell>);

impl Table {
    pub fn at(&self, cell: Cell) -> Option<(Seat, Kind)> {
        *self.grid.get(cell.column as usize)?.get(cell.row as usize)?
    }

    fn has(&self, cell: Cell, seat: Seat, kind: Option<Kind>) -> bool {
        self.at(cell).is_some_and(|piece| piece.0 == seat && kind.is_none_or(|kind| kind == piece.1))
    }

    fn set(&mut self, cell: Cell, piece: Option<(Seat, Kind)>) {
        self.grid[cell.column as usize][cell.row as usize] = piece;
    }
}

impl<'a> Plain<'a> {
    pub fn new(rules: &'a Rulebook) -> Self {
        let in_hand = [rules.in_hand.unwrap_or(0); 2];
        let mut table = Table { grid: [[None; 15]; 15], mover: Seat::First, in_hand, captured: [0; 2] };
        for cell in rules.board.cells().filter(|cell| !rules.left_empty.contains(&rules.board, Seat::First, *cell)) {
            let last =
                rules.start.iter().rfind(|placement| placement.area.contains(&rules.board, placement.owner, cell));
            table.set(cell, last.map(|placement| (placement.owner, placement.kind)));
        }
        Self { rules, cells: rules.board.cells().collect(), table, earlier: Vec::new(), passes_in_a_row: 0 }
    }

    /// It does not ask whether the game is over.
    pub fn legal(&self) -> Vec<String> {
        let mut names: Vec<String> = self.journeys(self.table.mover).into_keys().collect();
        if self.rules.passing == Passing::Always || self.rules.passing == Passing::WhenStuck && names.is_empty() {
            names.push("pass".to_owned());
        }
        names
    }

    pub fn play(&mut self, name: &str) {
        self.earlier.push(self.table.clone());
        self.passes_in_a_row = if name == "pass" { self.passes_in_a_row + 1 } else { 0 };
        if name != "pass" {
            self.table = self.after(self.table.mover, &self.unforced_journeys(self.table.mover)[name]).0;
        }
        self.table.mover = self.table.mover.other();
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mover = self.table.mover;
        let is_stuck = self.journeys(mover).is_empty();
        let has_stopped = self.passes_in_a_row == 2
            || is_stuck && (self.rules.passing == Passing::Never || self.journeys(mover.other()).is_empty());
        for ending in &self.rules.endings {
            for seat in [mover.other(), mover] {
                if ending.player != Some(seat.other()) && self.holds(ending, seat, is_stuck, has_stopped) {
                    return Some(match ending.verdict {
                        Verdict::Win => Outcome::Won(seat),
                        Verdict::Lose => Outcome::Won(seat.other()),
                        Verdict::Draw => Outcome::Drawn,
                    });
                }
            }
        }
        let is_third_time = self.earlier.iter().filter(|earlier| **earlier == self.table).count() >= 2;
        (has_stopped || is_third_time || self.earlier.len() >= self.rules.longest.into()).then_some(Outcome::Drawn)
    }

    fn holds(&self, ending: &Ending, seat: Seat, is_stuck: bool, has_stopped: bool) -> bool {
        let (table, board) = (&self.table, &self.rules.board);
        let pieces = |seat| self.cells.iter().copied().filter(move |cell| table.has(*cell, seat, ending.piece));
        let is_own = |cell| table.has(cell, seat, ending.piece);
        let offsets = both_ways(self.offsets(ending.directions, seat));
        match &ending.condition {
            Condition::Line(length) => pieces(seat).any(|first| {
                offsets.iter().any(|(x, y)| (0..i32::from(*length)).all(|far| is_own(first.moved((far * x, far * y)))))
            }),
            Condition::Connect(areas) => {
                let mut left: Vec<Cell> = pieces(seat).collect();
                while let Some(first) = left.pop() {
                    let group = group(first, &offsets, &is_own);
                    if areas.iter().all(|area| group.iter().any(|cell| area.contains(board, seat, *cell))) {
                        return true;
                    }
                    left.retain(|cell| !group.contains(cell));
                }
                false
            }
            Condition::Reach { area, count } => {
                pieces(seat).filter(|cell| area.contains(board, seat, *cell)).count() >= usize::from(*count)
            }
            Condition::Captured(least) => table.captured[seat.index()] >= usize::from(*least),
            Condition::PiecesLeft(most) => {
                let mut adding = self.rules.moves.iter().filter(|rule| matches!(rule.way, Way::Place | Way::Drop));
                let fits = adding.any(|rule| [None, rule.piece.or(Some(Kind::Token))].contains(&ending.piece));
                let in_hand = if fits { table.in_hand[seat.index()].into() } else { 0 };
                pieces(seat).count() + in_hand <= usize::from(*most)
            }
            Condition::NoMove => seat == table.mover && is_stuck,
            Condition::MostPieces => has_stopped && pieces(seat).count() > pieces(seat.other()).count(),
        }
    }

    fn journeys(&self, seat: Seat) -> BTreeMap<String, Journey> {
        let all = self.unforced_journeys(seat);
        if self.rules.forcing == Forcing::Never {
            return all;
        }
        let mut taking = all.clone();
        taking.retain(|_, journey| self.after(seat, journey).1);
        if taking.is_empty() && self.rules.forcing == Forcing::IfPossible { all } else { taking }
    }

    fn unforced_journeys(&self, seat: Seat) -> BTreeMap<String, Journey> {
        let mut named = BTreeMap::new();
        for rule in &self.rules.moves {
            for journey in self.journeys_by(rule, seat) {
                let name = match journey {
                    Journey(Some(from), to, ..) => [from, to].map(cell_name).concat(),
                    Journey(_, to, ..) if self.rules.only_drops() => (to.column + 1).to_string(),
                    Journey(_, to, ..) => cell_name(to),
                };
                if rule.onto.contains(&self.rules.board, seat, journey.1) {
                    named.entry(name).or_insert(journey);
                }
            }
        }
        named
    }

    fn journeys_by(&self, rule: &MoveRule, seat: Seat) -> Vec<Journey> {
        let table = &self.table;
        let adds = matches!(rule.way, Way::Place | Way::Drop);
        if self.rules.in_hand.is_some() && adds == (table.in_hand[seat.index()] == 0) {
            return Vec::new();
        }
        let is_empty = |cell| self.is_empty(table, cell);
        if adds {
            let is_lowest = |cell: Cell| (0..cell.row).all(|row| !is_empty(Cell { row, ..cell }));
            let cells =
                self.cells.iter().filter(|cell| is_empty(**cell) && (rule.way == Way::Place || is_lowest(**cell)));
            return cells.map(|to| Journey(None, *to, rule.piece.unwrap_or(Kind::Token), Vec::new())).collect();
        }
        let is_prey = |cell| rule.capture != Capture::Never && table.has(cell, seat.other(), None);
        let (offsets, mut journeys) = (self.offsets(rule.directions, seat), Vec::new());
        for &from in self.cells.iter().filter(|cell| table.has(**cell, seat, rule.piece)) {
            for &offset in &offsets {
                let (mut to, mut captured) = (from, Vec::new());
                loop {
                    let next = to.moved(offset);
                    to = if rule.way == Way::Hop { next.moved(offset) } else { next };
                    let is_free =
                        if rule.way == Way::Hop { table.at(next).is_some() && is_empty(to) } else { is_empty(to) };
                    let captures = is_prey(next) && (is_free || rule.way != Way::Hop);
                    captured.extend(captures.then_some(next));
                    let is_allowed = captures || is_free && rule.capture != Capture::Must;
                    if is_allowed {
                        journeys.push(Journey(Some(from), to, table.at(from).unwrap().1, captured.clone()));
                    }
                    if !(rule.way == Way::Slide && is_free || rule.way == Way::Hop && rule.again && is_allowed) {
                        break;
                    }
                }
            }
        }
        journeys
    }

    /// With whether anything was captured or flipped.
    fn after(&self, seat: Seat, Journey(from, to, kind, on_the_way): &Journey) -> (Table, bool) {
        let mut table = self.table.clone();
        for cell in on_the_way.iter().chain(from) {
            table.set(*cell, None);
        }
        if from.is_none() && self.rules.in_hand.is_some() {
            table.in_hand[seat.index()] -= 1;
        }
        table.set(*to, Some((seat, *kind)));
        let (mut captured, mut flipped) = (on_the_way.len(), 0);
        for taking in &self.rules.takings {
            for victim in self.victims(&table, taking, seat, *to) {
                let flips = taking.effect == Effect::Flip;
                table.set(victim, table.at(victim).filter(|_| flips).map(|(_, kind)| (seat, kind)));
                *if flips { &mut flipped } else { &mut captured } += 1;
            }
        }
        if self.rules.endings.iter().any(|ending| matches!(ending.condition, Condition::Captured(_))) {
            table.captured[seat.index()] += captured;
        }
        (table, captured + flipped > 0)
    }

    fn victims(&self, table: &Table, taking: &Taking, seat: Seat, piece: Cell) -> Vec<Cell> {
        let is_theirs = |cell| table.has(cell, seat.other(), None);
        let (offsets, mut victims) = (self.offsets(taking.directions, seat), Vec::new());
        for &offset in offsets.iter().filter(|offset| is_theirs(piece.moved(**offset))) {
            let row = group(piece.moved(offset), &[offset], &is_theirs);
            let is_enclosed = table.has(row[row.len() - 1].moved(offset), seat, None);
            match taking.victims {
                Victims::Neighbours => victims.push(row[0]),
                Victims::EnclosedRow if is_enclosed => victims.extend(row),
                Victims::EnclosedPiece if is_enclosed && row.len() == 1 => victims.extend(row),
                Victims::EnclosedPair if is_enclosed && row.len() == 2 => victims.extend(row),
                Victims::SurroundedGroup => {
                    let around = both_ways(offsets.clone());
                    let group = group(row[0], &around, &is_theirs);
                    if !group.iter().any(|cell| around.iter().any(|way| self.is_empty(table, cell.moved(*way)))) {
                        victims.extend(group);
                    }
                }
                _ => {}
            }
        }
        victims.sort();
        victims.dedup();
        victims
    }

    fn is_empty(&self, table: &Table, cell: Cell) -> bool {
        table.at(cell).is_none() && self.rules.board.contains(cell)
    }

    fn offsets(&self, directions: Directions, seat: Seat) -> Vec<Offset> {
        const ON_SQUARES: [&[Offset]; 8] =
            [&[(0, 1)], &[(1, 1)], &[(1, 0)], &[(1, -1)], &[(0, -1)], &[(-1, -1)], &[(-1, 0)], &[(-1, 1)]];
        const ON_HEXAGONS: [&[Offset]; 8] = [
            &[(0, 1), (-1, 1)],
            &[(0, 1)],
            &[(1, 0)],
            &[(1, -1)],
            &[(1, -1), (0, -1)],
            &[(0, -1)],
            &[(-1, 0)],
            &[(-1, 1)],
        ];
        let clockwise = if self.rules.board.shape.has_hexagons() { ON_HEXAGONS } else { ON_SQUARES };
        let turn = if seat == Seat::First { 1 } else { -1 };
        let chosen = (0..8).filter(|bit| directions.0 >> bit & 1 == 1).flat_map(|bit| clockwise[bit]);
        chosen.map(|(right, up)| (turn * right, turn * up)).collect()
    }
}

fn both_ways(offsets: Vec<Offset>) -> Vec<Offset> {
    let mut both: Vec<Offset> = offsets.into_iter().flat_map(|(right, up)| [(right, up), (-right, -up)]).collect();
    both.sort_unstable();
    both.dedup();
    both
}

/// The cells that belong and can be reached from the first, with the nearest first.
fn group(first: Cell, offsets: &[Offset], belongs: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut group, mut done) = (vec![first], 0);
    while let Some(&cell) = group.get(done) {
        for next in offsets.iter().map(|offset| cell.moved(*offset)) {
            if belongs(next) && !group.contains(&next) {
                group.push(next);
            }
        }
        done += 1;
    }
    group
}

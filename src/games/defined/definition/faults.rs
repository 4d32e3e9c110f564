//! What keeps a rulebook from being played, or is surely not what its author meant.

use super::area::{Area, Region};
use super::board::{Board, Shape, cell_name};
use super::endings::{Condition, Ending};
use super::moves::{Kind, MoveRule, Way};
use super::rulebook::Rulebook;
use super::words::word_for;
use crate::base::text::{Text, text};
use crate::engine::game::{Cell, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The key of the file under which it lies.
    pub key: &'static str,
    /// The rule's place in that key's list.
    pub rule: Option<usize>,
    pub cause: Text,
}

impl Fault {
    pub fn new(key: &'static str, cause: Text) -> Self {
        Self { key, rule: None, cause }
    }
}

impl Rulebook {
    /// Those that show without playing. A game that is over at its start is found only when it is compiled.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut note = |key, rule, cause: Option<Text>| faults.extend(cause.map(|cause| Fault { key, rule, cause }));
        note("holes", None, self.board.holes.iter().find_map(|hole| off_board(&self.board, *hole)));
        note("start", None, self.start_fault());
        note("moves", None, self.moves.is_empty().then(|| text!("rules-no-moves")));
        for (place, rule) in self.moves.iter().enumerate() {
            note("moves", Some(place), self.move_fault(rule));
        }
        let adds_pieces = self.moves.iter().any(|rule| rule.way.adds_piece());
        note("in-hand", None, (self.in_hand.is_some() && !adds_pieces).then(|| text!("rules-hand-unused")));
        note("ends", None, self.endings.is_empty().then(|| text!("rules-no-endings")));
        for (place, ending) in self.endings.iter().enumerate() {
            note("ends", Some(place), self.ending_fault(ending));
        }
        faults
    }

    fn start_fault(&self) -> Option<Text> {
        let mut named = Vec::new();
        for part in self.start.iter().flat_map(|placement| &placement.area.0) {
            let Region::Cell(cell) = part.region else { continue };
            if self.board.holes.contains(&cell) {
                return Some(text!("rules-start-on-hole", cell = cell_name(cell)));
            }
            if named.contains(&cell) {
                return Some(text!("rules-start-twice", cell = cell_name(cell)));
            }
            named.push(cell);
        }
        let mut areas = self.start.iter().map(|placement| &placement.area).chain([&self.left_empty]);
        areas.find_map(|area| missing_part(&self.board, area))
    }

    fn move_fault(&self, rule: &MoveRule) -> Option<Text> {
        if rule.way == Way::Drop && self.board.shape.has_hexagons() {
            return Some(text!("rules-drop-on-hexagons"));
        }
        if !rule.way.adds_piece() && rule.directions.0 == 0 {
            return Some(text!("rules-no-directions"));
        }
        let never_there = if rule.way.adds_piece() { None } else { self.never_there(rule.piece) };
        never_there.or_else(|| area_fault(&self.board, &rule.onto))
    }

    fn ending_fault(&self, ending: &Ending) -> Option<Text> {
        let longest_line = self.board.columns.max(self.board.rows);
        let fault = match &ending.condition {
            Condition::Line(length) if *length > longest_line => {
                Some(text!("rules-line-too-long", length = u32::from(*length), most = u32::from(longest_line)))
            }
            Condition::Connect(areas) if !(2..=Self::MOST_SIDES).contains(&areas.len()) => {
                Some(text!("rules-connect-sides", most = Self::MOST_SIDES))
            }
            Condition::Connect(areas)
                if self.board.shape == Shape::Triangle && areas.contains(&Area::of(Region::Top)) =>
            {
                Some(text!("rules-triangle-has-no-top"))
            }
            Condition::Connect(areas) => areas.iter().find_map(|area| area_fault(&self.board, area)),
            Condition::Reach { area, .. } => area_fault(&self.board, area),
            _ => None,
        };
        fault.or_else(|| self.never_there(ending.piece?.into()))
    }

    /// If no such piece is there at the start, or can be added.
    fn never_there(&self, kind: Option<Kind>) -> Option<Text> {
        let added =
            self.moves.iter().filter(|rule| rule.way.adds_piece()).map(|rule| rule.piece.unwrap_or(Kind::Token));
        let mut kinds = self.start.iter().map(|placement| placement.kind).chain(added);
        if kinds.any(|there| kind.is_none_or(|wanted| wanted == there)) {
            return None;
        }
        Some(match kind {
            Some(kind) => {
                text!("rules-kind-missing", kind = word_for(&Kind::WORDS, kind))
            }
            None => text!("rules-no-pieces"),
        })
    }
}

fn off_board(board: &Board, cell: Cell) -> Option<Text> {
    let ends = || {
        let mut cells = board.cells().map(cell_name);
        (cells.next().unwrap_or_default(), cells.last().unwrap_or_default())
    };
    (!board.encloses(cell)).then(|| text!("rules-off-board", cell = cell_name(cell), first = ends().0, last = ends().1))
}

fn missing_part(board: &Board, area: &Area) -> Option<Text> {
    area.0.iter().find_map(|part| match part.region {
        Region::Cell(cell) => off_board(board, cell),
        Region::Row(row) if row >= board.rows => Some(text!("rules-no-such-part", part = part.written())),
        Region::Column(column) if column >= board.columns => Some(text!("rules-no-such-part", part = part.written())),
        _ => None,
    })
}

fn area_fault(board: &Board, area: &Area) -> Option<Text> {
    let has_cells = board.cells().any(|cell| Seat::BOTH.iter().any(|seat| area.contains(board, *seat, cell)));
    missing_part(board, area).or_else(|| (!has_cells).then(|| text!("rules-empty-area")))
}

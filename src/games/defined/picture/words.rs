//! A position in words: its cells for those who cannot see them, and why the game is over.

use super::foot::pass_button;
use crate::base::scene::Palette;
use crate::base::text::{Text, text};
use crate::engine::game::{Cell, Game, Marks, NamedCell, Seat};
use crate::games::defined::definition::{Condition, Kind, Passing, cell_name};
use crate::games::defined::rules::{Action, Cause, DefinedGame, State};

pub(super) fn look(seat: Seat) -> Text {
    if seat == Seat::First { text!("look-yellow") } else { text!("look-red") }
}

fn side(seat: Seat) -> Text {
    if seat == Seat::First { text!("side-yellow") } else { text!("side-red") }
}

impl DefinedGame {
    /// A pass has a row of its own, while it is allowed.
    pub(super) fn named_cells(&self, state: &State, marks: Marks) -> Vec<Vec<NamedCell>> {
        let named = |row: Vec<Cell>| row.into_iter().map(|cell| self.named_cell(state, cell)).collect();
        let mut rows: Vec<Vec<NamedCell>> = self.plan().rows().into_iter().map(named).collect();
        if !marks.is_bare && self.is_legal(state, self.code(Action::Pass)) {
            let foot = self.foot(state, self.plan().empty(false, &Palette::LIGHT).area);
            rows.extend(foot.map(|foot| vec![NamedCell { name: text!("move-pass"), area: pass_button(foot) }]));
        }
        rows
    }

    fn named_cell(&self, state: &State, cell: Cell) -> NamedCell {
        let content = match state.piece_at(self.layout.place(cell)) {
            None if !self.layout.board.contains(cell) => Some(text!("cell-hole")),
            None => None,
            Some((owner, Kind::Token)) => Some(look(owner)),
            Some((owner, kind)) => {
                let piece = Text::new(format!("piece-{}", Kind::WORDS[kind as usize].0));
                Some(text!("cell-piece", piece = piece, side = look(owner)))
            }
        };
        let area = self.plan().cell_area(cell);
        if self.rules.only_drops() {
            let (column, row) = (cell.column as usize + 1, cell.row as usize + 1);
            return NamedCell::new(text!("cell-column-row", column = column, row = row), content, area);
        }
        NamedCell::new(cell_name(cell), content, area)
    }

    /// Why the game is over, or that the mover must pass.
    pub(super) fn remark_on(&self, state: &State) -> Option<Text> {
        let Some(cause) = state.cause() else {
            let mut legal = Vec::new();
            self.legal_moves(state, &mut legal);
            return (legal == [self.code(Action::Pass)])
                .then(|| text!("comment-must-pass", side = side(state.mover())));
        };
        let counts_pieces = self.rules.endings.iter().any(|ending| ending.condition == Condition::MostPieces);
        Some(match cause {
            Cause::Ending(index, seat) => self.ending_in_words(state, index.into(), seat),
            Cause::Longest => text!("ended-longest", count = u32::from(self.rules.longest)),
            Cause::Stopped if counts_pieces => text!("ended-level"),
            Cause::Stopped if state.occupied() == self.layout.all => text!("ended-full"),
            Cause::Stopped if self.rules.passing == Passing::Never => {
                text!("ended-no-move", side = side(state.mover()))
            }
            Cause::Stopped if self.rules.passing == Passing::WhenStuck => text!("ended-stuck"),
            Cause::Stopped => text!("ended-stuck-or-passed"),
        })
    }

    fn ending_in_words(&self, state: &State, index: usize, seat: Seat) -> Text {
        let (ending, side) = (&self.rules.endings[index], side(seat));
        let count = |seat| state.pieces_of(seat, ending.piece).count();
        match ending.condition {
            Condition::Line(length) => text!("ended-line", side = side, count = u32::from(length)),
            Condition::Connect(_) => text!("ended-connection", side = side),
            Condition::Reach { .. } => text!("ended-reach", side = side),
            Condition::Captured(_) => text!("ended-captured", side = side, count = u32::from(state.captured(seat))),
            Condition::PiecesLeft(_) => match ending.piece {
                Some(kind) if count(seat) == 0 => {
                    text!("ended-kind-gone", side = side, kind = Kind::WORDS[kind as usize].0)
                }
                _ => text!("ended-pieces-left", side = side, count = count(seat)),
            },
            Condition::NoMove => text!("ended-no-move", side = side),
            Condition::MostPieces => text!("ended-most", side = side, count = count(seat), other = count(seat.other())),
        }
    }
}

//! What all Advisors share: the rules, the knowledge, and the keys by which it is filed.

use std::cell::Cell;

use super::advisor::{Advisor, Power};
use crate::engine::game::{Move, Outcome, Seat, Tactics};
use crate::engine::strategy::knowledge::{Knowledge, Table, board_key, cell_letter, grid_key};

pub struct Council<'a, G> {
    pub game: &'a G,
    pub knowledge: &'a Knowledge,
    positions: Cell<u64>,
}

impl<'a, G: Tactics> Council<'a, G> {
    pub fn new(game: &'a G, knowledge: &'a Knowledge) -> Self {
        Self { game, knowledge, positions: Cell::new(0) }
    }

    /// From -1, against the legal move, to 1, for it. 0 is no comment.
    pub fn comment(&self, advisor: Advisor, state: &G::State, candidate: Move) -> f64 {
        match advisor.power() {
            Power::Decides => f64::from(self.speaks_up(advisor, state, candidate)),
            Power::Vetoes => -f64::from(self.speaks_up(advisor, state, candidate)),
            // In hundredths, so that the sums read well.
            Power::Votes => (100.0 * self.vote(advisor, state, candidate)).round() / 100.0,
        }
    }

    pub fn positions_seen(&self) -> u64 {
        self.positions.get()
    }

    pub fn after(&self, state: &G::State, legal: Move) -> G::State {
        self.positions.set(self.positions.get() + 1);
        self.game.play(state, legal)
    }

    pub fn moves(&self, state: &G::State) -> std::vec::IntoIter<Move> {
        let mut moves = Vec::new();
        self.game.legal_moves(state, &mut moves);
        moves.into_iter()
    }

    /// By the rules, or by a significant state.
    pub fn sure_winner(&self, state: &G::State) -> Option<Seat> {
        let mover = self.game.mover(state);
        let learned = || {
            self.knowledge
                .get(Table::SignificantStates, || self.board(state))
                .map(|counts| if counts[0] > 0 { mover } else { mover.other() })
        };
        self.game.outcome(state).map_or_else(learned, Outcome::winner)
    }

    pub fn board(&self, state: &G::State) -> String {
        board_key(&self.game.abilities().all_cells(state), self.game.mover(state), self.game.abilities().mirrors())
    }

    /// Where a legal move is filed in one of the tables of experience.
    pub fn key(&self, table: Table, state: &G::State, legal: Move) -> String {
        let me = self.game.mover(state);
        let mirrors = self.game.abilities().mirrors();
        let (columns, rows) =
            self.game.abilities().grid.map_or((0, 0), |grid| (grid.columns().into(), grid.rows().into()));
        // Keys count rows from the top.
        let (column, row) = match self.game.abilities().landing(state, legal) {
            Some(cell) => (cell.column as usize, rows - 1 - cell.row as usize),
            None => (0, 0),
        };
        match table {
            Table::Places => {
                let place = grid_key((columns, rows), mirrors, |x, y| if (x, y) == (column, row) { 'm' } else { '.' });
                format!("{place} {}", self.game.moves_made(state, me) + 1)
            }
            Table::Patterns => {
                let after = self.game.abilities().all_cells(&self.after(state, legal));
                grid_key((3, 3), mirrors, |x, y| cell_letter(&after, me, (column + x) as i64 - 1, (row + y) as i64 - 1))
            }
            _ => self.board(&self.after(state, legal)),
        }
    }

    /// The games in which the move ended well for its maker, a draw included, and those in which it did not.
    pub fn experience(&self, table: Table, state: &G::State, legal: Move) -> [f64; 2] {
        let counts = self.knowledge.get(table, || self.key(table, state, legal)).unwrap_or(&[0; 3]);
        [f64::from(counts[0]) + f64::from(counts[1]), f64::from(counts[2])]
    }
}

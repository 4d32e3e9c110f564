//! Exact play, once few lines are left: a table with an entry for each set of them.

use std::sync::{Arc, OnceLock};

use super::{DotsAndBoxes, Sheet};
use crate::base::job::Job;
use crate::engine::game::{Game, Move, MoveSet, Seat};
use crate::engine::search::solver::Solver;

/// The table then has a megabyte, and is filled in the time of a search.
pub const ENDGAME_LINES: u32 = 20;
/// Up to 3 × 3 boxes, in 16 MB.
const SMALL_BOARD_LINES: u32 = 24;

pub struct Table {
    /// The lines that were free where it begins. An entry's place has a bit for each that still is.
    free: MoveSet,
    /// How many more of the remaining boxes the mover gets than the other.
    margins: Vec<i8>,
}

impl Table {
    pub fn of(game: &DotsAndBoxes, drawn: u64) -> Self {
        let mut table = Self { free: game.free(drawn), margins: Vec::new() };
        // A line closes a box when it is the only one of the box's sides that is free.
        let sides =
            |line: usize| game.beside[line].map(|square| if square.bit == 0 { 0 } else { table.place(square.sides) });
        let sides: Vec<[usize; 2]> = table.free.map(sides).collect();
        table.margins = vec![0; 1 << sides.len()];
        for free in 1..table.margins.len() {
            let worth = |line: usize| {
                let [one, other] = sides[line].map(|sides| i8::from(sides & free == 1 << line));
                let rest = table.margins[free ^ 1 << line];
                if one | other == 0 { -rest } else { one + other + rest }
            };
            table.margins[free] = MoveSet(free as u64).map(worth).fold(i8::MIN, i8::max);
        }
        table
    }

    fn place(&self, lines: u64) -> usize {
        self.free.enumerate().map(|(bit, line)| ((lines >> line & 1) as usize) << bit).sum()
    }

    /// The first seat's boxes less the second's at the end, with best play from this later position.
    pub fn lead(&self, sheet: &Sheet) -> i32 {
        let margin = i32::from(self.margins[self.place(!sheet.drawn())]);
        sheet.lead() + if sheet.mover == Seat::First { margin } else { -margin }
    }
}

/// Solves a whole board when it is first asked. A score is the number of boxes to win by.
pub struct SmallBoards {
    game: Arc<DotsAndBoxes>,
    table: OnceLock<Table>,
}

impl SmallBoards {
    pub fn solver(game: Arc<DotsAndBoxes>) -> Option<Arc<dyn Solver<DotsAndBoxes>>> {
        (game.longest_game() <= SMALL_BOARD_LINES).then(|| Arc::new(Self { game, table: OnceLock::new() }) as _)
    }

    fn score_for(&self, seat: Seat, sheet: &Sheet) -> i32 {
        let lead = self.table.get_or_init(|| Table::of(&self.game, 0)).lead(sheet);
        if seat == Seat::First { lead } else { -lead }
    }
}

impl Solver<DotsAndBoxes> for SmallBoards {
    fn score(&self, sheet: &Sheet, _: &Job) -> Option<i32> {
        Some(self.score_for(sheet.mover, sheet))
    }

    fn best_moves(&self, sheet: &Sheet, _: &Job) -> Option<Vec<Move>> {
        let best = self.score_for(sheet.mover, sheet);
        let keeps_it = |legal: &Move| self.score_for(sheet.mover, &self.game.play(sheet, *legal)) == best;
        Some(self.game.free(sheet.drawn()).map(Move::at).filter(keeps_it).collect())
    }
}

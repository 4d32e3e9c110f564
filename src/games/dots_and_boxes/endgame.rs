//! Exact play, once few lines are left: a table with an entry for each set of them.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{DotsAndBoxes, Sheet};
use crate::base::job::Job;
use crate::engine::game::{Bits, Game, Move, Seat};
use crate::engine::search::Sliced;
use crate::engine::search::solver::Solver;

/// The table then has a megabyte, and is filled in the time of a search.
pub const ENDGAME_LINES: u32 = 20;
/// Up to 3 × 3 boxes, in 16 MB.
const SMALL_BOARD_LINES: u32 = 24;
const ENTRIES_PER_SLICE: usize = 1 << 17;

pub struct EndgameTable {
    /// The lines that were free where it begins. An entry's index has a bit for each that still is.
    free: Bits,
    /// For each of those lines, the sides of its two boxes, as bits of an index.
    sides: Vec<[usize; 2]>,
    /// How many more of the remaining boxes the mover gets than the other.
    margins: Vec<i8>,
}

impl EndgameTable {
    pub async fn of(game: &DotsAndBoxes, drawn: u64, job: &Job) -> Self {
        let mut table = Self::unfilled(game, drawn);
        while !table.is_full() {
            job.pause().await;
            table.fill_slice();
        }
        table
    }

    fn unfilled(game: &DotsAndBoxes, drawn: u64) -> Self {
        let mut table = Self { free: game.free(drawn), sides: Vec::new(), margins: vec![0] };
        for line in table.free {
            let sides = game.beside[line].map(|square| if square.bit == 0 { 0 } else { table.index(square.sides) });
            table.sides.push(sides);
        }
        table.margins.reserve_exact(table.size() - 1);
        table
    }

    fn size(&self) -> usize {
        1 << self.sides.len()
    }

    fn is_full(&self) -> bool {
        self.margins.len() == self.size()
    }

    fn fill_slice(&mut self) {
        let first = self.margins.len();
        self.margins.resize(self.size().min(first + ENTRIES_PER_SLICE), 0);
        let margins = &mut self.margins[..];
        let sides = &self.sides[..];
        for free in first..margins.len() {
            let worth = |line: usize| {
                // A line closes a box when it is the only one of the box's sides that is free.
                let [one, other] = sides[line].map(|sides| i8::from(sides & free == 1 << line));
                let rest = margins[free ^ 1 << line];
                if one | other == 0 { -rest } else { one + other + rest }
            };
            margins[free] = Bits(free as u64).map(worth).fold(i8::MIN, i8::max);
        }
    }

    fn index(&self, lines: u64) -> usize {
        self.free.enumerate().map(|(bit, line)| ((lines >> line & 1) as usize) << bit).sum()
    }

    /// The first seat's boxes less the second's at the end, with best play from this later position.
    pub fn lead(&self, sheet: &Sheet) -> i32 {
        let margin = i32::from(self.margins[self.index(!sheet.drawn())]);
        sheet.lead() + if sheet.mover == Seat::First { margin } else { -margin }
    }

    fn lead_of(&self, seat: Seat, sheet: &Sheet) -> i32 {
        if seat == Seat::First { self.lead(sheet) } else { -self.lead(sheet) }
    }
}

/// Solves a whole board when it is first asked. A score is the number of boxes to win by.
pub struct SmallBoards {
    game: Arc<DotsAndBoxes>,
    /// All who ask fill the same table, a slice at a time.
    unfinished: Mutex<Option<EndgameTable>>,
    table: OnceLock<EndgameTable>,
}

impl SmallBoards {
    pub fn solver(game: Arc<DotsAndBoxes>) -> Option<Arc<dyn Solver<DotsAndBoxes>>> {
        if game.most_plies() > SMALL_BOARD_LINES {
            return None;
        }
        Some(Arc::new(Self { game, unfinished: Mutex::new(None), table: OnceLock::new() }))
    }

    /// `None` if the job was cancelled.
    async fn table(&self, job: &Job) -> Option<&EndgameTable> {
        while self.table.get().is_none() && !job.is_cancelled() {
            self.fill_slice();
            job.pause().await;
        }
        self.table.get()
    }

    fn fill_slice(&self) {
        let mut unfinished = self.unfinished.lock().unwrap_or_else(PoisonError::into_inner);
        if self.table.get().is_some() {
            return;
        }
        let mut table = unfinished.take().unwrap_or_else(|| EndgameTable::unfilled(&self.game, 0));
        table.fill_slice();
        if table.is_full() {
            self.table.get_or_init(|| table);
        } else {
            *unfinished = Some(table);
        }
    }
}

impl Solver<DotsAndBoxes> for SmallBoards {
    fn score<'a>(&'a self, sheet: &'a Sheet, job: &'a Job) -> Sliced<'a, Option<i32>> {
        Box::pin(async { Some(self.table(job).await?.lead_of(sheet.mover, sheet)) })
    }

    fn optimal_moves<'a>(&'a self, sheet: &'a Sheet, job: &'a Job) -> Sliced<'a, Option<Vec<Move>>> {
        Box::pin(async {
            let table = self.table(job).await?;
            let best = table.lead_of(sheet.mover, sheet);
            let keeps_it = |legal: &Move| table.lead_of(sheet.mover, &self.game.play(sheet, *legal)) == best;
            Some(self.game.free(sheet.drawn()).map(Move::at).filter(keeps_it).collect())
        })
    }
}

//! The Advisors that vote. A plan is a winning line that holds none of the other side's tokens.

use super::advisor::Advisor;
use super::council::Council;
use crate::engine::game::{Axis, Cell, Line, Move, Seat, Tactics};
use crate::engine::strategy::knowledge::Table;

impl<G: Tactics> Council<'_, G> {
    pub fn vote(&self, advisor: Advisor, state: &G::State, candidate: Move) -> f64 {
        let me = self.game.mover(state);
        let experience = |table| self.experience(table, state, candidate);
        match advisor {
            Advisor::Fork => self.on_forks(state, candidate),
            Advisor::Greedy => {
                let plans =
                    self.lines_through(state, candidate).filter(|line| self.is_plan(state, me, line)).count() as f64;
                (plans - 1.0).max(0.0) / (plans + 1.0)
            }
            Advisor::Blinders => self.progress(state, me, candidate),
            Advisor::Defense => self.progress(state, me.other(), candidate),
            Advisor::Again => trust(experience(Table::MyMoves)),
            Advisor::Copycat => trust(experience(Table::TheirMoves)),
            Advisor::Start if self.game.moves_made(state, me) == 0 => trust(experience(Table::Openings)),
            Advisor::NotAgain => balance(experience(Table::MyMoves)).min(0.0),
            Advisor::Leery => balance(experience(Table::Places)).min(0.0),
            Advisor::Patsy => balance(experience(Table::Patterns)),
            _ => 0.0,
        }
    }

    fn lines_through(&self, state: &G::State, legal: Move) -> impl Iterator<Item = &Line> {
        let lines = self.game.abilities().lines;
        let landing = self.game.abilities().landing(state, legal);
        lines.zip(landing).into_iter().flat_map(|(game, cell)| game.lines().through(cell))
    }

    fn holds(&self, state: &G::State, seat: Seat, cell: Cell) -> bool {
        self.game.abilities().grid.is_some_and(|grid| grid.owner(state, cell) == Some(seat))
    }

    fn is_plan(&self, state: &G::State, seat: Seat, line: &Line) -> bool {
        !line.cells.iter().any(|cell| self.holds(state, seat.other(), *cell))
    }

    /// How far `seat` has come with its best plan through the move's cell. At 1, the move completes it.
    fn progress(&self, state: &G::State, seat: Seat, candidate: Move) -> f64 {
        let mut best: f64 = 0.0;
        for line in self.lines_through(state, candidate).filter(|line| self.is_plan(state, seat, line)) {
            let tokens = line.cells.iter().filter(|cell| self.holds(state, seat, **cell)).count();
            best = best.max(tokens as f64 / (line.cells.len() - 1) as f64);
        }
        best
    }

    /// The one cell that a plan lacks, if a token can land there now.
    fn threat(&self, state: &G::State, seat: Seat, line: &Line) -> Option<Cell> {
        let mut gaps = line.cells.iter().filter(|cell| !self.holds(state, seat, **cell));
        let gap = *gaps.next()?;
        let is_threat = gaps.next().is_none()
            && self.is_plan(state, seat, line)
            && self.moves(state).any(|legal| self.game.abilities().landing(state, legal) == Some(gap));
        is_threat.then_some(gap)
    }

    /// What kind of fork the move makes, if it makes two threats and leaves the other side none.
    pub fn fork(&self, state: &G::State, legal: Move) -> Option<String> {
        let me = self.game.mover(state);
        let after = self.after(state, legal);
        let mut threats =
            self.lines_through(state, legal).filter_map(|line| Some((line.axis, self.threat(&after, me, line)?)));
        let (one, gap) = threats.next()?;
        let (other, _) = threats.find(|(_, other_gap)| *other_gap != gap)?;
        let all_lines = self.game.abilities().lines?.lines().all();
        if all_lines.iter().any(|line| self.threat(&after, me.other(), line).is_some()) {
            return None;
        }
        let mut directions = [one, other].map(|axis| match axis {
            Axis::Up => "up",
            Axis::Across => "across",
            Axis::Rising | Axis::Falling => "diagonal",
        });
        directions.sort_unstable();
        Some(directions.join(" "))
    }

    /// It sees only the kinds of fork that it has seen win.
    fn on_forks(&self, state: &G::State, candidate: Move) -> f64 {
        let is_known = |state: &G::State, legal| {
            self.fork(state, legal).is_some_and(|kind| self.knowledge.get(Table::Forks, || kind).is_some())
        };
        let after = self.after(state, candidate);
        if self.knowledge.count(Table::Forks) == 0 {
            0.0
        } else if is_known(state, candidate) {
            1.0
        } else {
            -f64::from(self.moves(&after).any(|reply| is_known(&after, reply)))
        }
    }
}

fn trust([good, bad]: [f64; 2]) -> f64 {
    if good > 0.0 { good / (good + bad) } else { 0.0 }
}

/// It grows surer with the number of games.
fn balance([good, bad]: [f64; 2]) -> f64 {
    (good - bad) / (good + bad + 1.0)
}

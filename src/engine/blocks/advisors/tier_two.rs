//! The Advisors that vote. A plan is a winning row that holds none of the other side's tokens.

use super::{Advisor, Council};
use crate::engine::game::{Game, Move, Seat};
use crate::engine::strategy::knowledge::Table;

impl<G: Game> Council<'_, G> {
    pub fn vote(&self, advisor: Advisor, state: &G::State, candidate: Move) -> f64 {
        let (me, experience) = (self.game.mover(state), |table| self.experience(table, state, candidate));
        let progress = |seat: Seat| {
            let own = self.game.cells(state, candidate).tokens[seat.index()];
            let shares = self
                .plans(state, seat, self.landing(state, candidate))
                .map(|row| f64::from((row & own).count_ones()) / f64::from(row.count_ones() - 1));
            shares.fold(0.0, f64::max)
        };
        match advisor {
            Advisor::Fork => self.on_forks(state, candidate),
            Advisor::Greedy => {
                let plans = self.plans(state, me, self.landing(state, candidate)).count() as f64;
                (plans - 1.0).max(0.0) / (plans + 1.0)
            }
            Advisor::Blinders => progress(me),
            Advisor::Defense => progress(me.other()),
            Advisor::Again => trust(experience(Table::MyMoves)),
            Advisor::Copycat => trust(experience(Table::TheirMoves)),
            Advisor::Start if self.game.moves_made(state, me) == 0 => trust(experience(Table::Openings)),
            Advisor::NotAgain => balance(experience(Table::MyMoves)).min(0.0),
            Advisor::Leery => balance(experience(Table::Places)).min(0.0),
            Advisor::Patsy => balance(experience(Table::Patterns)),
            _ => 0.0,
        }
    }

    /// As a bit of [`Cells`](crate::engine::game::Cells).
    fn landing(&self, state: &G::State, legal: Move) -> u64 {
        self.game.cells(state, legal).landing.map_or(0, |(column, row)| 1 << (8 * column + row))
    }

    fn plans(&self, state: &G::State, seat: Seat, through: u64) -> impl Iterator<Item = u64> {
        let blocked = self.game.cells(state, Move(0)).tokens[seat.other().index()];
        self.game.rows().iter().copied().filter(move |row| row & through != 0 && row & blocked == 0)
    }

    /// The plans that lack just one token, each with the cell for it, where a token can land now.
    fn threats(&self, state: &G::State, seat: Seat, through: u64) -> Vec<(u64, u64)> {
        let own = self.game.cells(state, Move(0)).tokens[seat.index()];
        let mut threats: Vec<_> = self
            .plans(state, seat, through)
            .map(|row| (row, row & !own))
            .filter(|(_, gap)| gap.is_power_of_two())
            .collect();
        threats.retain(|(_, gap)| self.moves(state).any(|legal| self.landing(state, legal) == *gap));
        threats
    }

    /// What kind of fork the move makes, if it makes two threats and leaves the other side none.
    pub fn fork(&self, state: &G::State, legal: Move) -> Option<String> {
        let (me, after) = (self.game.mover(state), self.after(state, legal));
        let threats = self.threats(&after, me, self.landing(state, legal));
        let (one, gap) = *threats.first()?;
        let (other, _) = *threats.iter().find(|(_, other)| *other != gap)?;
        let mut directions = [one, other].map(|row| match (row & (row - 1)).trailing_zeros() - row.trailing_zeros() {
            1 => "up",
            8 => "across",
            _ => "diagonal",
        });
        directions.sort_unstable();
        self.threats(&after, me.other(), !0).is_empty().then(|| directions.join(" "))
    }

    /// It sees only the kinds of fork that it has seen win.
    fn on_forks(&self, state: &G::State, candidate: Move) -> f64 {
        let is_known = |state: &G::State, legal| {
            self.fork(state, legal).is_some_and(|kind| self.knowledge.get(Table::Forks, || kind).is_some())
        };
        let after = self.after(state, candidate);
        match () {
            _ if self.knowledge.count(Table::Forks) == 0 => 0.0,
            _ if is_known(state, candidate) => 1.0,
            _ => -f64::from(self.moves(&after).any(|reply| is_known(&after, reply))),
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

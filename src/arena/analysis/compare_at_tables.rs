//! Two strategies sit at the same tables, with bundled rivals in the other seats.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::gauntlet::play_all;
use super::rotation::seat_of;
use crate::arena::tournament::statistics::Spread;
use crate::arena::tournament::{Forfeits, Setup, Tally};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::engine::player::{Fixture, PlayerSpec, Record};
use crate::games::catalog;

/// Their places among the ready players. The rivals follow.
const A: usize = 0;
const B: usize = 1;

/// As A sees it. It wins a game by ranking above B.
#[derive(Default)]
pub struct SharedTables {
    pub tally: Tally,
    /// How much more A earns in a game.
    pub lead: Spread,
    /// A's and B's.
    pub forfeits: [Option<Forfeits>; 2],
    sums: [f64; 2],
    courses: HashSet<Seed>,
}

impl SharedTables {
    /// The number of games is rounded up, so that both have each seat equally often.
    pub async fn play(setup: &Setup, compared: &[PlayerSpec; 2], job: &Job) -> Result<Option<Self>> {
        let mut specs = compared.to_vec();
        specs.extend(catalog::rungs(&setup.game));
        if specs.len() == 2 {
            specs.push(PlayerSpec::Random);
        }
        let players = setup.game.players.prepare(&specs, setup.rules.max_steps)?;
        let seats = setup.seats() as u64;
        let pairs = setup.games.div_ceil(2 * seats) * seats;
        let rivals = specs.len() - 2;
        job.announce(2 * pairs);
        let new_worker = || {
            let mut referee = players.referee();
            async move |pair: u64| play_all(&mut *referee, &pair_of_games(setup, rivals, pair), job).await
        };
        let mut tables = Self::default();
        let deliver = |played: Option<Vec<Record>>| {
            let Some(pair) = played else { return false };
            tables.count(&pair);
            job.advance(2);
            true
        };
        job.run_in_order(0..pairs, new_worker, deliver).await;
        Ok(if job.is_cancelled() { None } else { Some(tables) })
    }

    fn count(&mut self, pair: &[Record]) {
        let mut lead = 0.0;
        for record in pair {
            let profits = record.takings().unwrap_or_default().profits();
            let seats = [A, B].map(|player| seat_of(record, player));
            let [a, b] = seats.map(|seat| profits[seat.index()]);
            for (forfeits, seat) in self.forfeits.iter_mut().zip(seats) {
                let Some(reason) = record.forfeit_of(seat) else { continue };
                forfeits.get_or_insert_with(|| Forfeits { count: 0, first_reason: reason.clone() }).count += 1;
            }
            match record.merit(seats[A]).cmp(&record.merit(seats[B])) {
                Ordering::Greater => self.tally.won += 1,
                Ordering::Equal => self.tally.drawn += 1,
                Ordering::Less => self.tally.lost += 1,
            }
            self.sums = [self.sums[A] + a, self.sums[B] + b];
            lead += a - b;
            self.courses.insert(record.moves.iter().fold(Seed(0), |hash, played| hash.with(played.0.into())));
        }
        self.lead.add(lead, 2.0);
    }

    /// A's and B's, in a game.
    pub fn profits(&self) -> [f64; 2] {
        self.sums.map(|sum| sum / self.tally.played().max(1) as f64)
    }

    pub fn distinct(&self) -> u64 {
        self.courses.len() as u64
    }
}

/// The second game is the first with A and B swapped.
fn pair_of_games(setup: &Setup, rivals: usize, pair: u64) -> [Fixture; 2] {
    let series = setup.seed.with(pair);
    let mut chance = series.with_text("company").chance();
    let company: Vec<usize> = (2..setup.seats()).map(|_| 2 + chance.below(rivals)).collect();
    [[A, B], [B, A]].map(|both| Fixture::in_rotation(&[&both[..], &company].concat(), setup.opening, series, pair))
}

//! What each strategy earns among the rivals of one generation.

use crate::arena::analysis::forfeiters::Forfeiters;
use crate::arena::tournament::Setup;
use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::engine::player::{Fixture, ReadyPlayers, Record, Referee};

/// For each two strategies, unless chance has no part in their games.
const GAMES_OF_A_PAIRING: u64 = 40;
/// For each generation. It is rounded up, so that each seat is tried equally often.
const LEAST_TABLES: usize = 8;

/// One company of rivals. Every strategy is tried in the seat that they leave free.
#[derive(Clone)]
pub struct Encounter {
    pub rivals: Vec<usize>,
    /// How often it is met. A generation's weights add up to 1.
    pub weight: f64,
    /// For each strategy, in a game. One that has died out may have 0.
    pub profits: Vec<f64>,
}

pub struct Field<'a> {
    setup: &'a Setup,
    players: &'a dyn ReadyPlayers,
    /// With two firms, one for each strategy. They are played once and then only weighed.
    pairings: Vec<Encounter>,
    pub forfeiters: Forfeiters,
}

impl<'a> Field<'a> {
    pub fn new(setup: &'a Setup, players: &'a dyn ReadyPlayers, strategies: usize) -> Self {
        Self { setup, players, pairings: Vec::new(), forfeiters: Forfeiters::none_of(strategies) }
    }

    fn tables(&self) -> usize {
        LEAST_TABLES.next_multiple_of(self.setup.seats())
    }

    /// What the job should expect. Games that turn out to be needless count as done.
    pub fn most_games(&self, strategies: usize, generations: usize) -> u64 {
        if !self.setup.has_tables() {
            (strategies * (strategies + 1) / 2) as u64 * GAMES_OF_A_PAIRING
        } else {
            (strategies * generations * self.tables()) as u64
        }
    }

    /// `None` if the job was cancelled.
    pub async fn encounters(&mut self, shares: &[f64], generation: usize, job: &Job) -> Option<Vec<Encounter>> {
        if self.setup.has_tables() {
            return self.play_tables(shares, generation, job).await;
        }
        if self.pairings.is_empty() {
            self.pairings = self.play_pairings(shares.len(), job).await?;
        }
        Some(self.pairings.iter().zip(shares).map(|(met, share)| Encounter { weight: *share, ..met.clone() }).collect())
    }

    /// Everyone meets everyone, and its own kind too.
    async fn play_pairings(&mut self, count: usize, job: &Job) -> Option<Vec<Encounter>> {
        let mut met: Vec<Encounter> =
            (0..count).map(|rival| Encounter { rivals: vec![rival], weight: 0.0, profits: vec![0.0; count] }).collect();
        let pairings = (0..count).flat_map(|b| (0..=b).map(move |a| [a, b]));
        let (setup, players) = (self.setup, self.players);
        let new_worker = || {
            let mut referee = players.referee();
            async move |both: [usize; 2]| Some((both, play_pairing(&mut *referee, setup, both, job).await?))
        };
        let deliver = |played: Option<([usize; 2], Vec<Record>)>| {
            let Some(([a, b], games)) = played else { return false };
            games.iter().for_each(|record| self.forfeiters.count(record));
            let [of_a, of_b] = profits_in(&games);
            met[b].profits[a] = of_a;
            met[a].profits[b] = if a == b { (of_a + of_b) / 2.0 } else { of_b };
            job.advance(GAMES_OF_A_PAIRING);
            true
        };
        job.run_in_order(pairings, new_worker, deliver).await;
        (!job.is_cancelled()).then_some(met)
    }

    /// All strategies meet the same rivals with the same luck, so that few tables tell them apart.
    async fn play_tables(&mut self, shares: &[f64], generation: usize, job: &Job) -> Option<Vec<Encounter>> {
        let (seats, tables) = (self.setup.seats(), self.tables());
        let seed = self.setup.seed.with_text("generation").with(generation as u64);
        let drawn = draw(shares, tables * (seats - 1), &mut seed.chance());
        let companies: Vec<&[usize]> = drawn.chunks(seats - 1).collect();
        let living: Vec<usize> = (0..shares.len()).filter(|strategy| shares[*strategy] > 0.0).collect();
        job.advance(((shares.len() - living.len()) * tables) as u64);
        let games = (0..tables).flat_map(|table| living.iter().map(move |strategy| (table, *strategy)));
        let (opening, players) = (self.setup.opening, self.players);
        let new_worker = || {
            let mut referee = players.referee();
            let companies = &companies;
            async move |(table, strategy): (usize, usize)| {
                let seated = [&[strategy], companies[table]].concat();
                let fixture = Fixture::in_rotation(&seated, opening, seed.with(table as u64), table as u64);
                Some((table, strategy, referee.play_in_slices(&fixture, job).await?))
            }
        };
        let weight = 1.0 / tables as f64;
        let unplayed =
            |rivals: &&[usize]| Encounter { rivals: rivals.to_vec(), weight, profits: vec![0.0; shares.len()] };
        let mut met: Vec<Encounter> = companies.iter().map(unplayed).collect();
        let deliver = |played: Option<(usize, usize, Record)>| {
            let Some((table, strategy, record)) = played else { return false };
            self.forfeiters.count(&record);
            met[table].profits[strategy] = record.takings().unwrap_or_default().profits()[table % seats];
            job.advance(1);
            true
        };
        job.run_in_order(games, new_worker, deliver).await;
        (!job.is_cancelled()).then_some(met)
    }
}

/// All pairings have the same luck.
async fn play_pairing(referee: &mut dyn Referee, setup: &Setup, both: [usize; 2], job: &Job) -> Option<Vec<Record>> {
    let mut games = Vec::new();
    let mut had_chance = false;
    for number in 0..GAMES_OF_A_PAIRING {
        if number >= 2 && !had_chance {
            break;
        }
        let record =
            referee.play_in_slices(&Fixture::in_rotation(&both, setup.opening, setup.seed, number), job).await?;
        had_chance |= record.had_chance;
        games.push(record);
    }
    Some(games)
}

/// What each of a pairing's two earns in a game. They swap seats from one game to the next.
fn profits_in(games: &[Record]) -> [f64; 2] {
    let mut sums = [0.0; 2];
    for (number, record) in games.iter().enumerate() {
        let profits = record.takings().unwrap_or_default().profits();
        sums = [sums[0] + profits[number % 2], sums[1] + profits[1 - number % 2]];
    }
    sums.map(|sum| sum / games.len() as f64)
}

/// So many strategies in a random order, each as often as its share says. The lot only decides how that is rounded.
pub(super) fn draw(shares: &[f64], count: usize, chance: &mut Chance) -> Vec<usize> {
    const STEPS: usize = 1 << 20;
    let offset = (chance.below(STEPS) as f64 + 0.5) / STEPS as f64;
    let mut drawn = Vec::new();
    let mut reached = 0.0;
    for (strategy, share) in shares.iter().enumerate() {
        reached += share * count as f64;
        while drawn.len() < count && drawn.len() as f64 + offset < reached {
            drawn.push(strategy);
        }
    }
    chance.shuffle(&mut drawn);
    drawn
}

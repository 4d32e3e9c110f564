//! Plays a stage's games, and tries to solve the game.

use super::figures::{Assessment, Finish, Games, Rung};
use super::plan::Plan;
use super::watching::Watcher;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::game::{Outcome, Pieces};
use crate::engine::player::{Fixture, PlayerSpec, Record};
use crate::games::catalog::AnyGame;
use crate::games::defined::{RuleInBook, try_to_solve};

pub const MOST_STAGES: u32 = 8;
/// They come before the first stage, and show how much work a game is.
const SCOUTING_GAMES: u32 = 6;
const NO_THINKING: [u32; 2] = [0, 0];

/// One stage while it is played.
struct Stage<'a> {
    game: &'a AnyGame,
    watcher: Watcher<'a>,
    seed: Seed,
    job: &'a Job,
    found: Assessment,
}

pub fn applies_to(game: &AnyGame) -> Result<&dyn Pieces, Text> {
    game.pieces.as_deref().ok_or_else(|| text!("assess-needs-board", game = game.title()))
}

/// `None` if the job was cancelled, or the game has no board.
pub async fn first_stage(game: &AnyGame, seed: Seed, job: &Job) -> Option<Assessment> {
    let unused = game.definition().map(|definition| RuleInBook::all_of(&definition.rules)).unwrap_or_default();
    let mut scouting = Stage::new(game, Assessment { unused, ..Assessment::default() }, seed, job)?;
    job.announce(SCOUTING_GAMES.into());
    scouting.play_equals(0, SCOUTING_GAMES).await?;
    next_stage(game, &scouting.found, seed, job).await
}

/// Its engines think more, so its games take the place of the earlier ones.
pub async fn next_stage(game: &AnyGame, earlier: &Assessment, seed: Seed, job: &Job) -> Option<Assessment> {
    let number = (earlier.stage + 1).min(MOST_STAGES);
    let plan = Plan::new(game, number, &earlier.games);
    let carried_over = Assessment { stage: number, games: Games::default(), ladder: Vec::new(), ..earlier.clone() };
    let mut stage = Stage::new(game, carried_over, seed, job)?;
    // Good players avoid much that the rules allow. Random ones show whether it can happen at all.
    let random_games = if earlier.unused.is_empty() { 0 } else { plan.games };
    job.announce((plan.all_games() + random_games).into());
    stage.play(NO_THINKING, random_games, |_, _, _| {}).await?;
    stage.play_equals(plan.simulations, plan.games).await?;
    for &(stronger, weaker) in &plan.rungs {
        stage.play_rung(stronger, weaker, plan.games_a_rung).await?;
    }
    if stage.found.solved.is_none() {
        stage.found.solved = stage.solve(plan.solving).await;
    }
    (!job.is_cancelled()).then_some(stage.found)
}

impl<'a> Stage<'a> {
    fn new(game: &'a AnyGame, found: Assessment, seed: Seed, job: &'a Job) -> Option<Self> {
        let watcher = Watcher::new(game, applies_to(game).ok()?);
        Some(Self { game, watcher, seed: seed.with(found.stage.into()), job, found })
    }

    async fn play_equals(&mut self, simulations: u32, count: u32) -> Option<()> {
        let mut games = Games::default();
        self.play([simulations; 2], count, |watcher, record, finish| watcher.add(record, finish, &mut games)).await?;
        (self.found.games, self.found.simulations) = (games, simulations);
        Some(())
    }

    async fn play_rung(&mut self, stronger: u32, weaker: u32, count: u32) -> Option<()> {
        let mut results = [0; 3];
        self.play([stronger, weaker], count, |_, record, _| {
            if let Some(seat) = record.seat_of(0) {
                results[record.outcome.place_for(seat)] += 1;
            }
        })
        .await?;
        self.found.ladder.push(Rung { stronger, weaker, results });
        Some(())
    }

    /// Two engines with so many simulations take turns at starting.
    async fn play(
        &mut self,
        simulations: [u32; 2],
        count: u32,
        mut keep: impl FnMut(&Watcher<'_>, &Record, Finish) + Send,
    ) -> Option<()> {
        let Self { game, watcher, seed, job, found } = self;
        let job = *job;
        let specs = simulations.map(|count| if count == 0 { PlayerSpec::Random } else { PlayerSpec::Mcts(count) });
        let players = game.players.prepare(&specs, limits::STEPS).ok()?;
        let series = seed.with(found.all_games.into());
        let new_worker = || {
            let mut referee = players.referee();
            async move |number: u64| {
                referee.play_in_slices(&Fixture::in_rotation(&[0, 1], 0, series, number), job).await
            }
        };
        let deliver = |record: Option<Record>| {
            let Some(record) = record else { return false };
            keep(watcher, &record, watcher.finish_of(&record, &mut found.unused));
            found.all_games += 1;
            job.advance(1);
            true
        };
        job.run_in_order(0..count.into(), new_worker, deliver).await;
        (!job.is_cancelled()).then_some(())
    }

    /// Rules from a file are tried within the budget, and leave no table behind. A hand-written solver knows its game.
    async fn solve(&self, budget: u64) -> Option<Outcome> {
        match &self.watcher.rules {
            Some(rules) if self.game.book.is_none() => try_to_solve(&rules.game, budget, self.job).await,
            _ => self.game.oracle.as_ref()?.perfect_outcome(&[], self.job).await,
        }
    }
}

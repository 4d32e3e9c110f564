//! A training, in stages that each end with a checkpoint.

use std::ops::Range;

use super::checkpoint::{Checkpoint, MOST_STAGES, random_weights};
use super::examples::{self, Example};
use super::fitting::Fitting;
use crate::arena::report::save_figure;
use crate::base::chance::Seed;
use crate::base::chart::{Line, LineChart};
use crate::base::job::Job;
use crate::base::number;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::game::Move;
use crate::games::dots_and_boxes::net::{Net, Weights};
use crate::games::dots_and_boxes::{BoardSize, DotsAndBoxes};

pub const USUAL_GAMES: u64 = 400_000;
pub const NET_FILE: &str = "net.safetensors";
/// So many games are played with the same weights, and then learned.
const ROUND: u64 = 250;
/// From the first stage to the last, the rate falls in a straight line.
const FIRST_LEARNING_RATE: f64 = 2e-3;
const LAST_LEARNING_RATE: f64 = 1e-4;

pub struct Training {
    pub games: u64,
    /// To learn from, in place of self-play.
    pub saved: Vec<Location>,
    /// A net to begin with, in place of random weights.
    pub from: Option<Location>,
    pub seed: Seed,
}

struct Trainer<'a> {
    game: DotsAndBoxes,
    saved: Vec<Vec<Move>>,
    training: &'a Training,
    job: &'a Job,
}

/// Of the stages that a training in this folder has finished.
pub fn losses_in(folder: &Location) -> Vec<f64> {
    Checkpoint::load(&folder.join(NET_FILE)).map(|checkpoint| checkpoint.losses).unwrap_or_default()
}

impl Training {
    /// Goes on from a checkpoint of the same training in `folder`. Gives each finished stage's loss, and shows them to
    /// `watch` as they come.
    pub async fn run(&self, folder: &Location, overwrite: bool, job: &Job, watch: impl Fn(&[f64])) -> Result<Vec<f64>> {
        let game = DotsAndBoxes::new(BoardSize::USUAL);
        let path = folder.join(NET_FILE);
        let mut saved = Vec::new();
        for file in &self.saved {
            examples::read_games(&game, file, &mut saved, job).await?;
            if job.is_cancelled() {
                return Ok(Vec::new());
            }
        }
        let weights = match &self.from {
            Some(from) => Checkpoint::load(from)?.weights,
            None => random_weights(self.seed),
        };
        let mut checkpoint = Checkpoint { training: self.fingerprint(&weights, &saved), weights, losses: Vec::new() };
        if path.exists() && !overwrite {
            let earlier = Checkpoint::load(&path)?;
            if earlier.training != checkpoint.training {
                return Err(Problem::with_file(&path, text!("other-net-here")).into());
            }
            checkpoint = earlier;
        }
        let trainer = Trainer { game, saved, training: self, job };
        job.announce(self.games);
        job.advance(self.games_before(checkpoint.losses.len() as u64));
        for stage in checkpoint.losses.len() as u64..self.stages() {
            let Some((weights, loss)) = trainer.stage(stage, &checkpoint.weights).await else {
                break;
            };
            checkpoint.weights = weights;
            checkpoint.losses.push(number::rounded(loss, 4));
            checkpoint.save(&path)?;
            self.save_curve(&checkpoint.losses, folder)?;
            watch(&checkpoint.losses);
        }
        Ok(checkpoint.losses)
    }

    /// Equal for two trainings that give the same net.
    fn fingerprint(&self, first_weights: &Weights, saved: &[Vec<Move>]) -> String {
        let mut hash = self.seed.with(self.games);
        for weight in first_weights.iter().flatten() {
            hash = hash.with(weight.to_bits().into());
        }
        for line in saved.iter().flatten() {
            hash = hash.with(line.0.into());
        }
        format!("{:016x}", hash.0)
    }

    fn stages(&self) -> u64 {
        self.games.div_ceil(ROUND).min(MOST_STAGES)
    }

    fn games_before(&self, stage: u64) -> u64 {
        self.games * stage.min(self.stages()) / self.stages()
    }

    pub fn curve(&self, losses: &[f64]) -> LineChart {
        let highest = losses.iter().copied().fold(0.9, f64::max);
        // Ten steps at most, also for a net that begins far off.
        let step = 0.2 * (highest / 2.0).ceil();
        let steps = (highest / step).ceil() as u32;
        let games = |stage: u64| number::brief(self.games_before(stage) as f64);
        LineChart {
            lines: vec![Line { name: say!("net-loss"), values: losses.iter().copied().map(Some).collect() }],
            steps: (1..=self.stages()).map(games).collect(),
            steps_title: say!("net-games"),
            range: [0.0, f64::from(steps) * step],
            marks: (0..=steps).map(|mark| f64::from(mark) * step).map(|mark| (mark, number::show(mark))).collect(),
        }
    }

    fn save_curve(&self, losses: &[f64], folder: &Location) -> Result<(), Problem> {
        let lines: String =
            losses.iter().zip(1..).map(|(loss, stage)| format!("{},{loss}\n", self.games_before(stage))).collect();
        folder.join("loss.csv").write(format!("games,loss\n{lines}"))?;
        save_figure(&self.curve(losses), 720.0, &folder.join("loss.svg"))
    }
}

impl Trainer<'_> {
    /// The optimizer begins anew in each stage, so that a resumed training gives the same net. `None` if cancelled.
    async fn stage(&self, stage: u64, weights: &Weights) -> Option<(Weights, f64)> {
        let done = stage as f64 / (self.training.stages() - 1).max(1) as f64;
        let mut fitting = Fitting::new(weights, FIRST_LEARNING_RATE * (1.0 - done) + LAST_LEARNING_RATE * done);
        let games = self.training.games_before(stage)..self.training.games_before(stage + 1);
        let mut total_loss = 0.0;
        for first in games.clone().step_by(ROUND as usize) {
            let round = first..games.end.min(first + ROUND);
            let mut examples = self.examples(round.clone(), &Net::new(&fitting.weights)).await?;
            let mut chance = self.training.seed.with_text("order").with(first).chance();
            chance.shuffle(&mut examples);
            let loss = fitting.learn(&self.game, &examples, &mut chance, self.job).await?;
            total_loss += loss * (round.end - first) as f64;
            self.job.advance(round.end - first);
        }
        Some((fitting.weights, total_loss / (games.end - games.start) as f64))
    }

    /// `None` if cancelled.
    async fn examples(&self, games: Range<u64>, net: &Net) -> Option<Vec<Example>> {
        let of_game = |number: u64| {
            let mut chance = self.training.seed.with(number).chance();
            match self.saved.get(chance.below(self.saved.len())) {
                Some(moves) => examples::of_saved(&self.game, moves),
                None => examples::self_play(&self.game, net, &mut chance),
            }
        };
        let mut examples = Vec::new();
        let collect = |more: Vec<Example>| {
            examples.extend(more);
            !self.job.is_cancelled()
        };
        self.job.run_in_order(games, || async |number| of_game(number), collect).await;
        (!self.job.is_cancelled()).then_some(examples)
    }
}

//! Trains the net for dots and boxes, in stages that each end with a checkpoint.

mod checkpoint;
mod examples;
mod fitting;
#[cfg(test)]
mod tests;

use crate::arena::report::save_figure;
use crate::base::chance::Seed;
use crate::base::chart::{Line, LineChart};
use crate::base::job::{self, Job};
use crate::base::number;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::game::Move;
use crate::games::catalog::net::{Net, Weights};
use crate::games::catalog::{BoardSize, DotsAndBoxes};
use checkpoint::{Checkpoint, random_weights};
use examples::Example;
use fitting::Fitting;

pub const USUAL_GAMES: u64 = 400_000;
pub const NET_FILE: &str = "net.safetensors";
const STAGES: u64 = 50;
/// So many games are played with the same weights, and then learned.
const ROUND: u64 = 250;
/// It falls in a straight line from the first stage to the last.
const LEARNING_RATES: [f64; 2] = [2e-3, 1e-4];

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
    pub fn run(&self, folder: &Location, overwrite: bool, job: &Job, watch: impl Fn(&[f64])) -> Result<Vec<f64>> {
        let (game, path) = (DotsAndBoxes::new(BoardSize::USUAL), folder.join(NET_FILE));
        let mut saved = Vec::new();
        for path in &self.saved {
            examples::read_games(&game, path, &mut saved)?;
        }
        let weights = self
            .from
            .as_ref()
            .map(Checkpoint::load)
            .transpose()?
            .map_or(random_weights(self.seed), |from| from.weights);
        let numbers = weights
            .iter()
            .flatten()
            .map(|weight| weight.to_bits().into())
            .chain(saved.iter().flatten().map(|line| line.0.into()));
        let training = format!("{:016x}", numbers.fold(self.seed.with(self.games), Seed::with).0);
        let mut checkpoint = match (path.exists() && !overwrite).then(|| Checkpoint::load(&path)).transpose()? {
            Some(earlier) if earlier.training == training => earlier,
            Some(_) => return Err(Problem::with_file(&path, text!("other-net-here")).into()),
            None => Checkpoint { weights, losses: Vec::new(), training },
        };
        let trainer = Trainer { game, saved, training: self, job };
        job.announce(self.games);
        job.advance(self.games_before(checkpoint.losses.len() as u64));
        for stage in checkpoint.losses.len() as u64..self.stages() {
            let Some((weights, loss)) = trainer.stage(stage, &checkpoint.weights) else {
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

    fn stages(&self) -> u64 {
        self.games.div_ceil(ROUND).min(STAGES)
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
    fn stage(&self, stage: u64, weights: &Weights) -> Option<(Weights, f64)> {
        let done = stage as f64 / (self.training.stages() - 1).max(1) as f64;
        let mut fitting = Fitting::new(weights, LEARNING_RATES[0] * (1.0 - done) + LEARNING_RATES[1] * done);
        let (games, mut sum) = (self.training.games_before(stage)..self.training.games_before(stage + 1), 0.0);
        for first in games.clone().step_by(ROUND as usize) {
            if self.job.is_cancelled() {
                return None;
            }
            let round = first..games.end.min(first + ROUND);
            let mut examples = self.examples(round.clone(), &Net::new(&fitting.weights));
            let mut chance = self.training.seed.with_text("order").with(first).chance();
            chance.shuffle(&mut examples);
            sum += fitting.learn(&self.game, &examples, &mut chance) * (round.end - first) as f64;
            self.job.advance(round.end - first);
        }
        Some((fitting.weights, sum / (games.end - games.start) as f64))
    }

    fn examples(&self, games: std::ops::Range<u64>, net: &Net) -> Vec<Example> {
        let (mut examples, seed) = (Vec::new(), self.training.seed);
        let one = |number: u64| {
            let mut chance = seed.with(number).chance();
            match self.saved.get(chance.below(self.saved.len())) {
                Some(moves) => examples::of_saved(&self.game, moves),
                None => examples::self_play(&self.game, net, &mut chance),
            }
        };
        job::finish(self.job.run_in_order(
            games,
            || one,
            |more: Vec<Example>| {
                examples.extend(more);
                true
            },
        ));
        examples
    }
}

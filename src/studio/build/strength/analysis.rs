//! The long work that the strength tools can ask for.

use std::sync::Arc;

use crate::arena::analysis::compare::{self, Comparison};
use crate::arena::analysis::disagreement::{self, Disagreements};
use crate::arena::analysis::grade::{self, Grade};
use crate::arena::analysis::knobs::{Sweep, Tuning, USUAL_STEPS, chosen, sweep, tune};
use crate::arena::analysis::lost_game::{LostGame, PlayedGame, Takeaway};
use crate::arena::analysis::prove::{self, Proof};
use crate::arena::analysis::story::Story;
use crate::arena::analysis::worth::{self, Worth};
use crate::arena::analysis::{Gauntlet, meter};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Ladder,
    Versions,
    Beat,
    Grade,
    Coach,
    Worth,
    Knobs,
}

#[derive(Clone, Debug)]
pub enum Analysis {
    /// In a market, against this rung of the ladder.
    PoorestGame(usize),
    Compare(PlayerSpec),
    Prove(Seat),
    Grade,
    Disagreements,
    Worth,
    Sweep(String),
    Tune,
}

#[derive(Clone, Debug)]
pub enum AnalysisResult {
    PoorestGame { played: PlayedGame, profit: f64 },
    Comparison(Comparison),
    Proof { seat: Seat, proof: Proof, lost: Option<Arc<LostGame>> },
    Grade(Grade),
    Disagreements(Disagreements),
    Worth { blocks: Vec<Worth>, games: u64 },
    Sweep(Sweep),
    Tuning(Tuning),
}

impl Analysis {
    /// The one that shows its result.
    pub fn tool(&self) -> Tool {
        match self {
            Self::PoorestGame(_) => Tool::Ladder,
            Self::Compare(_) => Tool::Versions,
            Self::Prove(_) => Tool::Beat,
            Self::Grade => Tool::Grade,
            Self::Disagreements => Tool::Coach,
            Self::Worth => Tool::Worth,
            Self::Sweep(_) | Self::Tune => Tool::Knobs,
        }
    }

    /// `None` if the job was cancelled.
    pub async fn run(self, strategy: &Arc<Checked>, game: &AnyGame, job: &Job) -> Result<Option<AnalysisResult>> {
        let own = PlayerSpec::Graph(strategy.clone());
        let gauntlet = Gauntlet::usual(game, &own);
        Ok(match self {
            Self::PoorestGame(rung) => {
                let found = meter::find_poorest_game(game, &own, rung, job).await?;
                found.map(|(played, profit)| AnalysisResult::PoorestGame { played, profit })
            }
            Self::Compare(other) => {
                let setup = compare::usual_setup(game, Seed(0));
                compare::compare(&setup, [own, other], job).await?.map(AnalysisResult::Comparison)
            }
            Self::Prove(seat) => {
                let proof = prove::prove(game, strategy, seat, prove::usual_budget(strategy), job).await?;
                let lost = match &proof {
                    Some(Proof::CanLose { moves, .. }) => lost_game(game, moves, seat, job).await.map(Arc::new),
                    _ => None,
                };
                proof.map(|proof| AnalysisResult::Proof { seat, proof, lost })
            }
            Self::Grade => grade::grade(game, &own, Seed(0), job).await?.map(AnalysisResult::Grade),
            Self::Disagreements => {
                disagreement::find(game, &own, Seed(0), job).await?.map(AnalysisResult::Disagreements)
            }
            Self::Worth => {
                let blocks = worth::weigh(strategy, &gauntlet, job).await?;
                blocks.map(|blocks| AnalysisResult::Worth { blocks, games: gauntlet.games() })
            }
            Self::Sweep(name) => {
                let knobs = chosen(strategy.document(), &[name])?;
                sweep(strategy, &knobs[0], USUAL_STEPS, &gauntlet, job).await?.map(AnalysisResult::Sweep)
            }
            Self::Tune => {
                let knobs = chosen(strategy.document(), &[])?;
                tune(strategy, &knobs, &gauntlet, job).await?.map(AnalysisResult::Tuning)
            }
        })
    }
}

/// A proof tries every way that luck can fall, so its game has no seed of its own.
async fn lost_game(game: &AnyGame, moves: &[Move], seat: Seat, job: &Job) -> Option<LostGame> {
    let outcome = Outcome::Won(seat.other());
    let played = PlayedGame { moves: moves.to_vec(), opening: 0, seat, outcome, seed: Seed(0) };
    let story = Story::of(game, moves, 0, job).await?;
    let takeaway = Takeaway::of(&played, &story);
    let opponent = PlayerSpec::Perfect;
    Some(LostGame {
        played,
        story,
        takeaway,
        is_guided: false,
        opponent: opponent.title(),
        face: opponent.face(),
        chance: None,
    })
}

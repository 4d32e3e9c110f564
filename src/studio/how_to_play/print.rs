//! What "How to play" prints, and a strategy's poster.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::paths;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;
use crate::teach::tutorial::{Rewordings, Tutorial, poster, puzzle_sheet};

/// Always the same, so that a whole class has the same pictures.
pub const SEED: Seed = Seed(0);

#[derive(Clone, Debug)]
pub enum Print {
    Rules,
    RulesPoster,
    Puzzles,
    Poster(Arc<Checked>),
}

impl Print {
    /// Gives the PDF, unless the job was cancelled.
    pub(super) async fn save(
        self,
        game: &AnyGame,
        tutorial: Option<&Tutorial>,
        rewordings: &Rewordings,
        folder: &Location,
        job: &Job,
    ) -> Result<Option<Location>> {
        let (booklet, stem) = match self {
            Self::Rules => (tutorial.map(|rules| rules.booklet(rewordings)), format!("{} tutorial", game.label())),
            Self::RulesPoster => (tutorial.map(|rules| rules.poster(rewordings)), format!("{} poster", game.label())),
            Self::Puzzles => (puzzle_sheet(game, SEED, job).await?, format!("{} puzzles", game.label())),
            Self::Poster(strategy) => {
                (poster(game, &strategy, SEED, job).await?, format!("poster {}", strategy.document().name))
            }
        };
        match booklet {
            Some(booklet) if !job.is_cancelled() => {
                let [_, pdf] = booklet.save(folder, &paths::safe_stem(&stem))?;
                Ok(Some(pdf))
            }
            _ => Ok(None),
        }
    }
}

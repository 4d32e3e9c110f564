//! One lesson: its words, its blocks and its goal.

use std::sync::Arc;

use fluent_bundle::FluentArgs;

use super::goal::{Assessment, Goal};
use crate::base::job::Job;
use crate::base::text::text;
use crate::base::wording::Wording;
use crate::engine::strategy::Source;
use crate::engine::strategy::check::{Checked, CheckedBlock, CheckedGraph};
use crate::games::catalog::AnyGame;

#[derive(Debug)]
pub struct Lesson {
    /// Its file's stem.
    pub key: String,
    pub game: AnyGame,
    /// The blocks on offer.
    pub palette: Vec<String>,
    /// The graph that the pupil begins with.
    pub begin: Source,
    /// Proof that it can be done. Pupils never see it.
    pub solution: Option<Source>,
    pub(super) goal: Goal,
    pub(super) wording: Wording,
}

impl Lesson {
    pub fn title(&self) -> String {
        self.wording.say("name", &FluentArgs::new()).unwrap_or_else(|| self.key.clone())
    }

    pub fn task(&self) -> String {
        self.wording.say("task", &FluentArgs::new()).unwrap_or_default()
    }

    pub fn hints(&self) -> Vec<String> {
        (1..).map_while(|number| self.wording.say(&format!("hint-{number}"), &FluentArgs::new())).collect()
    }

    /// Always plays the same seeds, so that a solution stays one. `None` if the job was cancelled.
    pub async fn judge(&self, strategy: &Arc<Checked>, job: &Job) -> Option<Assessment> {
        if let Some(block) = self.block_not_on_offer(strategy) {
            return Some(Assessment::failed(text!("lesson-foreign-block", name = block.declaration.title())));
        }
        match self.goal.assess(&self.game, strategy, job).await {
            Ok(assessment) => assessment,
            Err(cause) => Some(Assessment::failed(cause)),
        }
    }

    fn block_not_on_offer<'a>(&self, strategy: &'a Checked) -> Option<&'a CheckedBlock> {
        let is_own = |graph: &CheckedGraph| graph.source.origin == strategy.source.origin;
        let mut blocks = strategy.graphs.iter().filter(|graph| is_own(graph)).flat_map(|graph| &graph.blocks);
        blocks.find(|block| {
            // A part of the pupil's own is only a way to tidy up.
            let uses_own_part = block.uses.is_some_and(|used| is_own(&strategy.graphs[used]));
            !uses_own_part && !self.palette.contains(&block.declaration.name)
        })
    }
}

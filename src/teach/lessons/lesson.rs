//! One lesson: its words, its blocks and its goal.

use std::sync::Arc;

use fluent_bundle::FluentArgs;
use indexmap::IndexSet;

use super::assessment::Assessment;
use super::goal::Goal;
use super::stars::{StarLimits, count_blocks};
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::base::wording::Wording;
use crate::base::yaml;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::Source;
use crate::engine::strategy::check::{Checked, CheckedBlock, CheckedGraph};
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// Its file's stem.
    pub key: String,
    pub game: AnyGame,
    /// Only the bundled lessons of a campaign have one.
    pub step: Option<Step>,
    /// The blocks on offer, with those of the steps before.
    pub palette: Vec<String>,
    /// The graph that the pupil begins with. After a step, that is its solution.
    pub begin: Source,
    /// Proof that it can be done, and the measure for stars.
    pub solution: Option<Source>,
    /// The same as it was read, for the next step to change.
    pub(super) solution_tree: Option<yaml::Node>,
    pub(super) goal: Goal,
    pub(super) wording: Arc<Wording>,
}

/// A lesson's place in the campaign of its game.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// From 1.
    pub number: usize,
    /// The key of the step before.
    pub previous: Option<String>,
    /// Those of the palette that are new.
    pub unlocks: Vec<String>,
    /// Those of this step and all before.
    pub words: Vec<Word>,
}

/// An idea that screens keep out of a beginner's sight until a step has a use for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Breakpoint,
    Seed,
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

    /// As in “Win 8 of 10 games.” A lesson that only compares moves has none.
    pub fn goal_in_words(&self) -> Option<Text> {
        self.goal.in_words(&self.game)
    }

    /// At a table, the first of them.
    pub fn opponent(&self) -> &PlayerSpec {
        &self.goal.against[0]
    }

    pub fn opponent_name(&self) -> String {
        let titles: IndexSet<String> = self.goal.against.iter().map(PlayerSpec::title).collect();
        self.wording.say("opponent", &FluentArgs::new()).unwrap_or_else(|| Vec::from_iter(titles).join(", "))
    }

    /// What the opponent says before it is beaten.
    pub fn taunt(&self) -> Option<String> {
        self.wording.say("taunt", &FluentArgs::new())
    }

    pub fn line_when_beaten(&self) -> Option<String> {
        self.wording.say("beaten", &FluentArgs::new())
    }

    /// Without a solution there is no measure, and whatever solves the lesson gets three stars.
    pub fn star_limits(&self) -> Option<StarLimits> {
        self.solution.as_ref().map(|solution| StarLimits::set_by(&solution.document))
    }

    /// Always plays the same seeds, so that a solution stays one. `None` if the job was cancelled.
    pub async fn judge(&self, strategy: &Arc<Checked>, job: &Job) -> Option<Assessment> {
        if let Some(block) = self.block_not_on_offer(strategy) {
            return Some(Assessment::failed(text!("lesson-foreign-block", name = block.declaration.title())));
        }
        let mut assessment = match self.goal.assess(&self.game, strategy, &self.opponent_name(), job).await {
            Ok(assessment) => assessment?,
            Err(cause) => Assessment::failed(cause),
        };
        if assessment.is_solved {
            let blocks = count_blocks(strategy.document());
            assessment.stars = self.star_limits().map_or(3, |limits| limits.stars_for(blocks));
        }
        Some(assessment)
    }

    /// Work from the first release, or from outside the lesson, may use others.
    pub fn offers_all_blocks_of(&self, strategy: &Checked) -> bool {
        self.block_not_on_offer(strategy).is_none()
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

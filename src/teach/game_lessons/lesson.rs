//! One lesson: its words, the game to begin with, and the test of its goal.

use std::sync::Arc;

use fluent_bundle::FluentArgs;

use super::goal::{Demand, Finding};
use crate::arena::analysis::assessment::{Assessment, first_stage, next_stage};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::Text;
use crate::base::wording::Wording;
use crate::games::catalog::AnyGame;

/// The stages of the assessment for a goal that depends on good play. The first one's engines miss even simple wins.
const STAGES_FOR_GOOD_PLAY: u32 = 2;
/// For a game so large that those still hardly think.
const MOST_STAGES: u32 = 3;

#[derive(Clone, Debug)]
pub struct GameLesson {
    /// Its file's stem.
    pub key: String,
    pub begin: AnyGame,
    /// Proof that it can be done.
    pub solution: Option<AnyGame>,
    pub(super) goal: Vec<Demand>,
    pub(super) wording: Arc<Wording>,
}

/// What came of a try: one finding for each line of the goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement(pub Vec<Finding>);

impl Judgement {
    pub fn is_solved(&self) -> bool {
        self.0.iter().all(|finding| finding.is_met)
    }

    pub fn missing(&self) -> impl Iterator<Item = &Text> {
        self.0.iter().filter(|finding| !finding.is_met).map(|finding| &finding.words)
    }
}

impl GameLesson {
    fn say(&self, key: &str) -> Option<String> {
        self.wording.say(key, &FluentArgs::new())
    }

    pub fn title(&self) -> String {
        self.say("name").unwrap_or_else(|| self.key.clone())
    }

    pub fn task(&self) -> String {
        self.say("task").unwrap_or_default()
    }

    pub fn hints(&self) -> Vec<String> {
        (1..).map_while(|number| self.say(&format!("hint-{number}"))).collect()
    }

    /// What to take away, once it is solved.
    pub fn learned(&self) -> Option<String> {
        self.say("learned")
    }

    pub fn goal_in_words(&self) -> Vec<Text> {
        self.goal.iter().map(|demand| demand.in_words()).collect()
    }

    /// Always plays the same seeds, so that a solution stays one. `None` if the job was cancelled.
    pub async fn judge(&self, game: &AnyGame, job: &Job) -> Option<Judgement> {
        let figures = self.figures_of(game, job).await?;
        let (begun, rules) = (&self.begin.definition()?.rules, &game.definition()?.rules);
        Some(Judgement(self.goal.iter().map(|demand| demand.check(begun, rules, game, &figures)).collect()))
    }

    pub(super) async fn figures_of(&self, game: &AnyGame, job: &Job) -> Option<Assessment> {
        if !self.goal.iter().any(|demand| demand.needs_play()) {
            return Some(Assessment::default());
        }
        let needs_good_play = self.goal.iter().any(|demand| demand.needs_good_play());
        let is_too_weak = |figures: &Assessment| figures.stage < STAGES_FOR_GOOD_PLAY || figures.has_weak_engines();
        let mut figures = first_stage(game, Seed(0), job).await?;
        while needs_good_play && is_too_weak(&figures) && figures.stage < MOST_STAGES {
            figures = next_stage(game, &figures, Seed(0), job).await?;
        }
        Some(figures)
    }
}

//! A game's steps in their order, and how far a user has come along them.

use std::sync::Arc;

use crate::arena::workshop::Settings;
use crate::base::storage::Location;
use crate::games::catalog::AnyGame;
use crate::teach::lessons::{self, Lesson, Word};

pub struct Campaign {
    pub game: AnyGame,
    pub steps: Vec<Arc<Lesson>>,
}

/// A step that was solved before there were stars has one.
pub fn stars_of(step: &Lesson, settings: &Settings) -> u8 {
    settings.stars.get(&step.key).copied().unwrap_or(settings.solved.contains(&step.key).into())
}

impl Campaign {
    /// Leaves out the lessons that are no steps.
    pub fn all_among<'a>(lessons: impl Iterator<Item = &'a Arc<Lesson>>) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for step in lessons.filter(|lesson| lesson.step.is_some()) {
            match all.iter_mut().find(|campaign| campaign.game.name == step.game.name) {
                Some(campaign) => campaign.steps.push(step.clone()),
                None => all.push(Self { game: step.game.clone(), steps: vec![step.clone()] }),
            }
        }
        all
    }

    pub fn of(game: &AnyGame, folder: &Location) -> Option<Self> {
        let all = Self::all_among(lessons::bundled_for(folder).iter().flatten());
        all.into_iter().find(|campaign| campaign.game.name == game.name)
    }

    /// The number of steps up to the furthest that is solved. A leader may have sent one out of turn.
    pub fn passed(&self, settings: &Settings) -> usize {
        self.steps.iter().rposition(|step| settings.solved.contains(&step.key)).map_or(0, |place| place + 1)
    }

    /// The one to do now. `None` if all are solved.
    pub fn next(&self, settings: &Settings) -> Option<&Arc<Lesson>> {
        let skipped = || self.steps.iter().find(|step| !settings.solved.contains(&step.key));
        self.steps.get(self.passed(settings)).or_else(skipped)
    }

    pub fn stars(&self, settings: &Settings) -> usize {
        self.steps.iter().map(|step| usize::from(stars_of(step, settings))).sum()
    }

    /// `open` is the lesson in Build, which may lie further on.
    pub fn unlocked(&self, settings: &Settings, open: Option<&Arc<Lesson>>) -> Unlocked {
        // A teacher's lesson has blocks of its own, and may need an `error` exit or a breakpoint.
        if settings.is_beginner != Some(true) || open.is_some_and(|lesson| lesson.step.is_none()) {
            return Unlocked::default();
        }
        let open = open.and_then(|open| self.steps.iter().position(|step| step.key == open.key));
        Unlocked { as_of: self.steps.get(self.passed(settings).max(open.unwrap_or(0))).cloned() }
    }
}

/// The blocks and words that the user has met. The default is all of them.
#[derive(Clone, Default)]
pub struct Unlocked {
    as_of: Option<Arc<Lesson>>,
}

impl Unlocked {
    pub fn is_everything(&self) -> bool {
        self.as_of.is_none()
    }

    pub fn has_block(&self, name: &String) -> bool {
        self.as_of.as_ref().is_none_or(|lesson| lesson.palette.contains(name))
    }

    pub fn has_word(&self, word: Word) -> bool {
        self.as_of.as_ref().and_then(|lesson| lesson.step.as_ref()).is_none_or(|step| step.words.contains(&word))
    }
}

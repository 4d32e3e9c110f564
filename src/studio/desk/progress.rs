//! How far a team has come in its lessons.

use crate::arena::workshop::Settings;
use crate::base::text::{Text, text};
use crate::games::catalog::AnyGame;
use crate::studio::campaign::Campaign;
use crate::teach::lessons;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LessonProgress {
    /// Of the game's campaign. There are none if it has no campaign.
    steps: usize,
    /// The furthest that is solved.
    furthest: usize,
    stars: usize,
    /// In any game.
    solved: usize,
}

impl LessonProgress {
    pub fn of(game: &AnyGame, settings: &Settings) -> Self {
        let steps = lessons::bundled().iter().flatten().filter(|lesson| lesson.game.name == game.name);
        let solved = settings.solved.len();
        match Campaign::all_among(steps).first() {
            Some(campaign) => Self {
                steps: campaign.steps.len(),
                furthest: campaign.passed(settings),
                stars: campaign.stars(settings),
                solved,
            },
            None => Self { solved, ..Self::default() },
        }
    }

    pub fn in_words(self) -> Text {
        let Self { steps, furthest, stars, solved } = self;
        let place = match (furthest, solved) {
            (0, 0) => return text!("desk-no-lesson"),
            (0, _) => return text!("leader-lessons-solved", count = solved),
            _ if furthest == steps => text!("desk-steps-done"),
            _ => text!("desk-step", step = furthest + 1, steps = steps),
        };
        text!("desk-stars", place = place, stars = stars)
    }
}

//! A moment in a sentence.

use super::moment::{Event, Moment};
use crate::arena::analysis::mistake::MistakeKind;
use crate::base::text::{Argument, Language, Text, text};
use crate::engine::game::Move;
use crate::games::catalog::{Ability, AnyGame};

impl Moment {
    /// Such as "Foxes missed a win in column 3." A quiet move has none.
    pub fn in_words(&self, game: &AnyGame, name: impl Into<Argument>) -> Option<Text> {
        let (at, boxes) = (place_of(game, self.played), self.boxes);
        let better = place_of(game, self.better_move().unwrap_or(self.played));
        let words = match self.event {
            Event::Quiet => return None,
            Event::Won => text!("story-won", at = at),
            Event::Drew => text!("story-drew"),
            Event::Blocked => text!("story-blocked", at = at),
            Event::Threat => text!("story-threat", at = at),
            Event::DoubleThreat => text!("story-double-threat", at = at),
            Event::TookBoxes => text!("story-took-boxes", boxes = boxes),
            Event::OpenedBoxes => text!("story-opened-boxes", boxes = boxes),
            Event::Mistake(MistakeKind::MissedWin) => text!("story-missed-win", at = better),
            Event::Mistake(MistakeKind::NoBlock) => text!("story-no-block", at = better),
            Event::Mistake(MistakeKind::CellAbove) => text!("story-cell-above", at = at),
            Event::Mistake(MistakeKind::HandedWin) => text!("story-handed-win", at = at),
            Event::Mistake(MistakeKind::LeftBoxes) => text!("story-left-boxes", boxes = boxes),
            Event::Mistake(MistakeKind::GaveBoxes) => text!("story-gave-boxes", boxes = boxes),
            Event::Mistake(MistakeKind::DoubleThreat) => text!("story-trapped", at = at),
            Event::Mistake(MistakeKind::MissedTrap) => text!("story-missed-trap", at = better),
            Event::Mistake(MistakeKind::Deeper) => text!("story-deeper", at = at),
        };
        Some(words.with("name", name))
    }

    /// What the better move would have done, such as "Column 3 would have won at once."
    pub fn better_in_words(&self, game: &AnyGame) -> Option<Text> {
        let better = game.move_in_words(self.better_move()?);
        Some(match self.mistake()? {
            MistakeKind::MissedWin => text!("better-wins", better = better),
            MistakeKind::NoBlock => text!("better-blocks", better = better),
            MistakeKind::CellAbove | MistakeKind::HandedWin => text!("better-goes-on", better = better),
            MistakeKind::LeftBoxes => text!("better-takes", better = better),
            MistakeKind::GaveBoxes if self.is_proven => text!("better-gives-fewer", better = better),
            MistakeKind::GaveBoxes => text!("better-gives-none", better = better),
            MistakeKind::DoubleThreat => text!("better-avoids-trap", better = better),
            MistakeKind::MissedTrap => text!("better-forces-win", better = better),
            MistakeKind::Deeper => text!("better-is-stronger", better = better),
        })
    }
}

/// "column 3", for the middle of a sentence. German keeps its capital.
pub fn move_in_sentence(game: &AnyGame, named: Move) -> Text {
    let words = game.move_in_words(named);
    Text::verbatim(Language::ALL.map(|language| {
        let mut words = words.in_language(language);
        if let (Language::English, Some(first)) = (language, words.get_mut(..1)) {
            first.make_ascii_lowercase();
        }
        words
    }))
}

/// "in column 3", "on square 5" or "with move e2e4".
fn place_of(game: &AnyGame, named: Move) -> Text {
    let named = move_in_sentence(game, named);
    if game.has(Ability::Gravity) {
        text!("story-in", named = named)
    } else if game.has(Ability::NineSquares) {
        text!("story-on", named = named)
    } else {
        text!("story-with", named = named)
    }
}

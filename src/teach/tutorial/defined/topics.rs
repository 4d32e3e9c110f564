//! The rules that can each have a picture.

use crate::base::text::{Text, text};
use crate::games::defined::definition::{Effect, Rulebook, Verdict};
use crate::games::defined::sentences;

/// A number is a place in one of the rulebook's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Turns,
    InHand,
    Move(usize),
    Pass,
    Taking(usize),
    Forcing,
    Ending(usize),
    /// Play stops, and nobody has won.
    Stopped,
    Repetition,
    /// No picture could show it.
    Longest,
}

impl Topic {
    /// Each with its sentence, in the order of the tutorial.
    pub fn all(rules: &Rulebook) -> Vec<(Self, Text)> {
        let mut topics = vec![(Self::Turns, text!("rulebook-turns"))];
        topics.extend(rules.in_hand.map(|count| (Self::InHand, sentences::in_hand(count, rules))));
        topics.extend((0..).map(Self::Move).zip(rules.moves.iter().map(sentences::move_rule)));
        topics.extend(sentences::passing(rules.passing).map(|sentence| (Self::Pass, sentence)));
        topics.extend((0..).map(Self::Taking).zip(rules.takings.iter().map(sentences::taking)));
        topics.extend(sentences::forcing(rules.forcing).map(|sentence| (Self::Forcing, sentence)));
        topics.extend((0..).map(Self::Ending).zip(rules.endings.iter().map(sentences::ending)));
        for sentence in sentences::draws(rules) {
            let topic = match sentence.key() {
                "rulebook-draw-repetition" => Self::Repetition,
                "rulebook-draw-longest" => Self::Longest,
                _ => Self::Stopped,
            };
            topics.push((topic, sentence));
        }
        topics
    }

    pub fn chapter(self, rules: &Rulebook) -> Text {
        match self {
            Self::Turns | Self::InHand => text!("chapter-start"),
            Self::Move(_) | Self::Pass => text!("chapter-moves"),
            Self::Taking(index) if rules.takings[index].effect == Effect::Flip => text!("chapter-flips"),
            Self::Taking(_) => text!("chapter-captures"),
            Self::Forcing => text!("chapter-bans"),
            Self::Ending(index) if rules.endings[index].verdict != Verdict::Draw => text!("chapter-wins"),
            Self::Ending(_) | Self::Stopped | Self::Repetition | Self::Longest => text!("chapter-draws"),
        }
    }
}

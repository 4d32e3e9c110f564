//! Games in which one graph makes several kinds of decision, and may say nothing about some.

use super::moves::Move;
use crate::base::text::Text;

/// The options of one decision have neighbouring codes, from the least to the most.
pub trait HasSeveralDecisions<State>: Sync {
    /// Its key, which a block that is meant for this decision names.
    fn decision_due(&self, state: &State) -> &'static str;

    /// A sensible option. Of those that tie for the highest score, the nearest to it is played.
    fn fallback(&self, state: &State) -> Move;

    /// The reason for it, for "Why?".
    fn fallback_in_words(&self, state: &State) -> Text;

    /// For each decision, the place of the option that a person starts from. It holds until they change it.
    fn first_offer(&self) -> Vec<usize>;
}

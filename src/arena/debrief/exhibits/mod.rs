//! Puts the figures into words and charts, one topic to a file.

mod course;
mod profits;
mod rules;
mod war;
mod words;

pub use profits::MOST_PROFITS;

use super::exhibit::Exhibit;
use super::figures::Debrief;
use super::subject::Subject;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Cash,
    Entries,
    Prices,
    Profits,
    War,
    Rules,
}

impl Debrief {
    pub(super) fn topics(&self) -> &'static [Topic] {
        use Topic::*;
        match self.subject {
            _ if !self.has_figures() => &[],
            Subject::Venture => &[Cash, Entries, Prices, Profits, War, Rules],
            _ => &[Prices, Profits, War, Rules],
        }
    }

    /// In the order of the debrief. The reader's `own` participant is marked.
    pub fn exhibits(&self, own: Option<usize>) -> Vec<Exhibit> {
        self.topics().iter().filter_map(|topic| self.exhibit(*topic, own)).collect()
    }

    /// `None` if there is nothing to say.
    pub(super) fn exhibit(&self, topic: Topic, own: Option<usize>) -> Option<Exhibit> {
        match topic {
            Topic::Cash => course::cash(self),
            Topic::Entries => Some(course::entries(self)),
            Topic::Prices => course::prices(self),
            Topic::Profits => profits::exhibit(self, own),
            Topic::War => Some(war::exhibit(self, own)),
            Topic::Rules => rules::exhibit(self, own),
        }
    }
}

//! Who ran a firm.

use std::sync::Arc;

use crate::base::text::Text;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::uses_other_files;

#[derive(Clone, Debug)]
pub struct Participant {
    pub name: String,
    pub role: Role,
    /// A strategy's own, or the one that a person's play was closest to.
    pub rule: Rule,
    /// What its handout says below the rule, such as how close a person came to it.
    pub remark: Option<Text>,
    /// The rounds, from 1, in which a person chose. In the others their last choice held, or a strategy ran their firm.
    pub chosen_rounds: Option<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Played by hand.
    Person,
    /// A strategy that someone in the room has built.
    Team,
    /// A bundled strategy or an engine.
    Bundled,
}

#[derive(Clone, Debug)]
pub enum Rule {
    None,
    /// A person chose too seldom for one to be looked for.
    #[cfg_attr(not(any(test, feature = "server")), allow(dead_code))]
    TooFewRounds,
    /// The reader may not see it. It is not kept, so that no view can show it.
    Hidden,
    Open {
        strategy: Arc<Checked>,
        /// Its sub-strategies are only named where they may be a rival's work.
        shows_parts: bool,
    },
}

impl Rule {
    pub fn of(strategy: &Arc<Checked>) -> Self {
        let shows_parts = !uses_other_files(&strategy.source);
        Self::Open { strategy: strategy.clone(), shows_parts }
    }
}

impl Participant {
    pub fn new(name: &str, role: Role, rule: Rule) -> Self {
        Self { name: name.to_owned(), role, rule, remark: None, chosen_rounds: None }
    }

    /// Whether it is a person who made no choice in this round, from 0.
    pub fn was_absent_in(&self, round: usize) -> bool {
        self.chosen_rounds.as_ref().is_some_and(|chosen| !chosen.contains(&(round as u32 + 1)))
    }
}

//! What a choice is called: in a move, on a button and in a sentence.

use super::economy::{Economy, Kind};
use crate::base::number;
use crate::base::text::{Text, text};

impl Economy {
    /// As a move has it.
    pub(super) fn choice_name(&self, choice: u8) -> String {
        match self.kind {
            Kind::Prices | Kind::Quantities => self.steps.name(choice),
            Kind::Dilemma => if choice == 0 { "c" } else { "d" }.to_owned(),
        }
    }

    pub(super) fn choice_named(&self, name: &str) -> Option<u8> {
        match self.kind {
            Kind::Prices | Kind::Quantities => self.steps.named(name),
            Kind::Dilemma => (0..2).find(|choice| self.choice_name(*choice) == name),
        }
    }

    pub fn choice_in_brief(&self, choice: u8) -> String {
        if self.kind == Kind::Dilemma {
            self.choice_in_words(choice).to_string()
        } else {
            number::with_local_mark(&self.steps.name(choice))
        }
    }

    /// A price has its currency.
    pub fn choice_in_full(&self, choice: u8) -> String {
        if self.kind == Kind::Prices {
            self.currency.with_digits(&self.steps.name(choice))
        } else {
            self.choice_in_brief(choice)
        }
    }

    /// What a chart calls the best common choice.
    pub fn best_common_title(&self) -> Text {
        if self.firms == 2 { text!("yardstick-common") } else { text!("market-level-common") }
    }

    /// Within a sentence.
    pub fn choice_in_words(&self, choice: u8) -> Text {
        match self.kind {
            Kind::Prices => text!("at-price", price = self.choice_in_full(choice)),
            Kind::Quantities => text!("at-quantity", quantity = self.choice_in_brief(choice)),
            Kind::Dilemma if choice == 0 => text!("at-cooperation"),
            Kind::Dilemma => text!("at-defection"),
        }
    }
}

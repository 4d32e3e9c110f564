//! A market as a participant first meets it.

use crate::games::catalog::{Label, Scenario};
use crate::studio::view::{Gap, Group, body, column, quiet, strong};

/// Its name, its story and its main figures. A bundled market has a sentence in place of a story.
pub fn story<'a, M>(scenario: &Scenario) -> Group<'a, M> {
    let told = match scenario.label(Label::Story) {
        Some(story) => story.to_owned(),
        None if scenario.is_own() => String::new(),
        None => scenario.about().to_string(),
    };
    let paragraphs = told.lines().filter(|line| !line.is_empty()).map(body);
    column![strong(scenario.title())].extend(paragraphs).push(quiet(scenario.in_figures())).gap(Gap::Tight)
}

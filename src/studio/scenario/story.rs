//! A market as a participant first meets it.

use crate::games::catalog::Scenario;
use crate::studio::view::{Gap, Group, body, column, quiet, strong};

/// Its name, its story and its main figures.
pub fn story<'a, M>(scenario: &Scenario) -> Group<'a, M> {
    let paragraphs = scenario.story_lines().into_iter().map(body);
    column![strong(scenario.title())].extend(paragraphs).push(quiet(scenario.in_figures())).gap(Gap::Tight)
}

//! The block reference, written from the declarations.

use super::Node;
use super::declaration::{BlockLibrary, Body, Category, Declaration, Example, Kind, Parameter, Roles};
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::engine::ability::{Ability, GameProfile};

pub fn markdown(library: &BlockLibrary, games: &[GameProfile]) -> String {
    let mut page = format!("# {}\n\n{}\n", text!("reference-title"), text!("reference-intro"));
    for category in Category::ALL {
        page += &format!("\n## {}\n", category.title());
        page.extend(library.iter().filter(|block| block.category == category).map(|block| entry(block, games)));
    }
    page + abilities(games).as_str()
}

fn abilities(games: &[GameProfile]) -> String {
    let mut section = format!("\n## {}\n\n{}\n\n", text!("reference-abilities"), text!("reference-abilities-intro"));
    section += &format!("| {} |\n|---|---|---|\n", text!("reference-abilities-header"));
    for ability in Ability::ALL {
        let names = listed(games.iter().filter(|game| game.has(ability)).map(|game| game.name));
        section += &format!("| `{}` | {} | {names} |\n", ability.name(), ability.meaning());
    }
    section
}

/// The games that allow the block or those that refuse it, whichever are fewer.
fn where_it_works(block: &Declaration, games: &[GameProfile]) -> String {
    let (allowing, refusing): (Vec<_>, Vec<_>) = games.iter().partition(|game| block.works_in(game));
    if allowing.len() >= refusing.len() {
        return say!("reference-refused", names = listed(refusing.iter().map(|game| game.name)));
    }
    let names = listed(allowing.iter().map(|game| game.name));
    // What works in one game file, and names no games, works in all with such rules.
    if block.games.is_empty() && allowing.iter().any(|game| game.has(Ability::GameFile)) {
        say!("reference-games-and-files", names = names)
    } else {
        say!("reference-games", names = names)
    }
}

fn entry(block: &Declaration, games: &[GameProfile]) -> String {
    let mut facts: Vec<String> = block.parameters.iter().map(parameter).collect();
    if !block.exits.is_empty() {
        facts.push(say!("reference-exits", names = listed(&block.exits)));
    }
    if !block.needs.is_empty() {
        facts.push(say!("reference-needs", names = listed(block.needs.iter().map(|ability| ability.name()))));
        facts.push(where_it_works(block, games));
    }
    facts.extend(block.searches.then(|| say!("reference-search")));
    facts.extend(match block.body {
        Body::Native => None,
        Body::Graph(_) => Some(say!("reference-graph")),
        Body::Script { .. } => Some(say!("reference-script")),
    });
    facts.extend(block.example.as_ref().map(|example| example_in_words(block, example).to_string()));
    let facts: String = facts.iter().map(|fact| format!("- {fact}\n")).collect();
    format!("\n### {} (`{}`)\n\n{}\n\n{facts}", block.title(), block.name, block.help())
}

fn parameter(parameter: &Parameter) -> String {
    let values = match &parameter.kind {
        Kind::Choice(choices) => listed(choices),
        Kind::Number => say!("reference-number"),
        Kind::Whole { min, max } => say!("reference-whole", least = *min, most = *max),
        Kind::Pattern => say!("reference-pattern"),
        Kind::Text => say!("reference-text"),
        Kind::Strategy => say!("reference-strategy"),
    };
    let default = parameter
        .default
        .as_ref()
        .map_or(text!("reference-required"), |value| text!("reference-default", value = value));
    format!("`{}`: {values} ({default})", parameter.name)
}

pub fn example_in_words(block: &Declaration, example: &Example) -> Text {
    let sentence = block.sentence(&Node { with: example.with.clone(), ..Node::default() }, Roles::Plain);
    let position = match example.moves.as_str() {
        "" => text!("example-at-start"),
        moves => text!("example-after", moves = moves),
    };
    let result = match (&example.exit, example.score) {
        (Some(exit), Some(score)) => text!("example-result", exit = block.word(exit), score = number::show(score)),
        _ => text!("example-veto"),
    };
    text!("example", position = position, sentence = sentence, rated = &example.rated, result = result)
}

fn listed(names: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

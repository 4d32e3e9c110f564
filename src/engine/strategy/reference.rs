//! The block reference, written from the declarations.

use super::Node;
use super::declaration::{BlockLibrary, Body, Category, Declaration, Example, Kind, Parameter, Roles};
use crate::base::number;
use crate::base::text::{Text, say, text};

pub fn markdown(library: &BlockLibrary) -> String {
    let mut page = format!("# {}\n\n{}\n", text!("reference-title"), text!("reference-intro"));
    for category in Category::ALL {
        page += &format!("\n## {}\n", category.title());
        page.extend(library.iter().filter(|block| block.category == category).map(|block| entry(block)));
    }
    page
}

fn entry(block: &Declaration) -> String {
    let mut facts: Vec<String> = block.parameters.iter().map(parameter).collect();
    if !block.exits.is_empty() {
        facts.push(say!("reference-exits", names = listed(&block.exits)));
    }
    if !block.games.is_empty() {
        facts.push(say!("reference-games", names = listed(&block.games)));
    }
    if !block.refused_in.is_empty() {
        facts.push(say!("reference-refused", names = listed(&block.refused_in)));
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

fn listed(names: &[String]) -> String {
    names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

//! From a document to YAML.

use indexmap::IndexMap;
use serde::Serialize;

use super::document::{Document, Graph, Knob, NoMove, Node, Pin};
use super::knowledge::Knowledge;
use crate::base::face::{FaceColor, Mascot};
use crate::base::format::FORMAT;
use crate::base::yaml::write::{self, FlowMap, FlowSeq, Word};
use crate::base::{number, yaml};

type Map<'a, T> = IndexMap<&'a str, T>;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct FileForm<'a> {
    format: u64,
    name: Word<&'a str>,
    game: Word<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<Word<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<Word<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mascot: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_move: Option<&'a str>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    knobs: Map<'a, FlowMap<Map<'a, Word<String>>>>,
    #[serde(flatten)]
    main: GraphForm<'a>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    parts: Map<'a, GraphForm<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pins: Vec<FlowMap<Map<'a, Word<&'a str>>>>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    blocks: &'a IndexMap<String, yaml::Node>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_rules: Option<&'a yaml::Node>,
}

#[derive(Serialize)]
struct GraphForm<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Word<&'a str>>,
    nodes: Map<'a, NodeForm<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    knowledge: Option<&'a Knowledge>,
}

#[derive(Serialize)]
struct NodeForm<'a> {
    block: Word<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    with: Option<FlowMap<Map<'a, Word<&'a str>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exits: Option<FlowMap<Map<'a, Word<&'a str>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<FlowSeq<[i32; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<Word<&'a str>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    off: bool,
}

pub fn to_yaml(document: &Document) -> String {
    write::to_string(&FileForm {
        format: FORMAT,
        name: Word(&document.name),
        game: Word(&document.game),
        about: document.about.as_deref().map(Word),
        author: document.author.as_deref().map(Word),
        mascot: document.mascot.map(Mascot::word),
        colour: document.color.map(FaceColor::word),
        no_move: (document.no_move == NoMove::Forfeit).then_some("forfeit"),
        knobs: forms(&document.knobs, knob_form),
        main: graph_form(&document.main),
        parts: forms(&document.parts, graph_form),
        pins: document.pins.iter().map(pin_form).collect(),
        blocks: &document.blocks,
        game_rules: document.game_rules.as_ref(),
    })
}

fn forms<'a, T, F>(items: &'a IndexMap<String, T>, form: impl Fn(&'a T) -> F) -> Map<'a, F> {
    items.iter().map(|(key, item)| (key.as_str(), form(item))).collect()
}

fn knob_form(knob: &Knob) -> FlowMap<Map<'_, Word<String>>> {
    let fields = [("value", Some(knob.value)), ("min", knob.min), ("max", knob.max)];
    FlowMap(fields.into_iter().filter_map(|(key, value)| Some((key, Word(number::exact(value?))))).collect())
}

fn pin_form(pin: &Pin) -> FlowMap<Map<'_, Word<&str>>> {
    let wish = if pin.should_play { "play" } else { "avoid" };
    let fields = [("game", pin.game.as_ref()), ("moves", Some(&pin.moves)), (wish, Some(&pin.candidate))];
    FlowMap(fields.into_iter().filter_map(|(key, value)| Some((key, Word(value?.as_str())))).collect())
}

fn graph_form(graph: &Graph) -> GraphForm<'_> {
    GraphForm {
        start: graph.start.as_deref().map(Word),
        nodes: forms(&graph.nodes, node_form),
        knowledge: graph.knowledge.as_deref(),
    }
}

fn node_form<'a>(node: &'a Node) -> NodeForm<'a> {
    let words = |words: &'a IndexMap<String, String>| {
        (!words.is_empty()).then(|| FlowMap(forms(words, |word| Word(word.as_str()))))
    };
    NodeForm {
        block: Word(&node.block),
        with: words(&node.with),
        exits: words(&node.exits),
        at: node.at.map(FlowSeq),
        label: node.label.as_deref().map(Word),
        off: node.is_off,
    }
}

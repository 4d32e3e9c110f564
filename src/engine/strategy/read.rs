//! From YAML to a document, with the line of everything in it.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::declaration::BlockLibrary;
use super::document::{Detail, Document, FARTHEST, GAME_RULES, Graph, Knob, NoMove, Node, Pin, Place};
use super::knowledge::Knowledge;
use crate::base::face::{FaceColor, Mascot};
use crate::base::limits;
use crate::base::problem::Problem;
use crate::base::spelling::canonical;
use crate::base::text::{printable, text};
use crate::base::yaml::{self, Fields, Reader};

const DEFAULT_GAME: &str = "connect-four";
pub const FILE_KEYS: [&str; 16] = [
    "format",
    "name",
    "game",
    "about",
    "author",
    "mascot",
    "colour",
    "no-move",
    "knobs",
    "start",
    "nodes",
    "parts",
    "pins",
    "blocks",
    "knowledge",
    GAME_RULES,
];
pub const PART_KEYS: [&str; 3] = ["start", "nodes", "knowledge"];
pub const NODE_KEYS: [&str; 6] = ["block", "with", "exits", "at", "label", "off"];
pub const KNOB_KEYS: [&str; 3] = ["value", "min", "max"];
pub const PIN_KEYS: [&str; 4] = ["game", "moves", "play", "avoid"];

/// A file somewhat past the limit on blocks still opens, so that it can be mended. A far larger one would fill the memory.
const MOST_BLOCKS_READ: usize = 4 * limits::BLOCKS;
/// For the same reason, only so many places know their line.
const MOST_LINES: usize = 20 * limits::BLOCKS;

pub type Lines = HashMap<Place, u32>;

pub struct Reading {
    pub document: Document,
    pub lines: Lines,
    /// What could not be taken into the document.
    pub problems: Vec<Problem>,
}

/// `stem` names a strategy that has no `name`.
pub fn read(file: &str, stem: &str, root: &yaml::Node) -> Result<Reading, Problem> {
    let mut reader = StrategyReader { yaml: Reader::new(file), lines: Lines::new(), blocks: 0 };
    reader.yaml.check_format(root)?;
    if root.has_key("players") {
        return Err(Problem::error(file, None, text!("tournament-not-strategy")));
    }
    let document = reader.document(stem, root);
    if reader.blocks > MOST_BLOCKS_READ {
        return Err(Problem::error(file, None, text!("too-many-blocks", limit = limits::BLOCKS)));
    }
    Ok(Reading { document, lines: reader.lines, problems: reader.yaml.problems })
}

/// A path and parameters stay as they were typed.
fn game_name(typed: &str) -> String {
    if typed.contains([':', '/', '\\', '.']) { typed.trim().to_owned() } else { canonical(typed) }
}

struct StrategyReader {
    yaml: Reader,
    lines: Lines,
    /// In the graphs so far.
    blocks: usize,
}

impl StrategyReader {
    fn document(&mut self, stem: &str, root: &yaml::Node) -> Document {
        let fields = self.yaml.fields(root, &FILE_KEYS);
        self.note(Place::new(None, None, Detail::Whole), Some(root));
        self.note(Place::new(None, None, Detail::Game), fields.get("game"));
        let name = self.yaml.text(fields.get("name")).filter(|name| !printable(name).trim().is_empty());
        let no_move = [("random", NoMove::Random), ("forfeit", NoMove::Forfeit)];
        let mut document = Document {
            name: printable(name.as_deref().unwrap_or(stem)).trim().to_owned(),
            game: game_name(self.yaml.text(fields.get("game")).as_deref().unwrap_or(DEFAULT_GAME)),
            game_rules: fields.get(GAME_RULES).cloned(),
            about: self.yaml.text(fields.get("about")),
            author: self.yaml.text(fields.get("author")),
            mascot: self.yaml.choice(fields.get("mascot"), &Mascot::ALL),
            color: self.yaml.choice(fields.get("colour"), &FaceColor::ALL),
            no_move: self.yaml.choice(fields.get("no-move"), &no_move).unwrap_or_default(),
            main: self.graph(None, &fields),
            ..Document::default()
        };
        for entry in self.yaml.entries(fields.get("knobs")) {
            document.knobs.extend(self.knob(&entry.node).map(|knob| (entry.key.clone(), knob)));
        }
        for entry in self.yaml.entries(fields.get("parts")) {
            self.note_line(Place::new(Some(&entry.key), None, Detail::Whole), entry.line);
            let fields = self.yaml.fields(&entry.node, &PART_KEYS);
            document.parts.insert(entry.key.clone(), self.graph(Some(&entry.key), &fields));
        }
        for node in self.yaml.list(fields.get("pins")) {
            self.note(Place::new(None, None, Detail::Pin(document.pins.len())), Some(node));
            document.pins.extend(self.pin(node));
        }
        document.blocks = self
            .yaml
            .entries(fields.get("blocks"))
            .iter()
            .map(|entry| (canonical(&entry.key), entry.node.clone()))
            .collect();
        document
    }

    fn pin(&mut self, node: &yaml::Node) -> Option<Pin> {
        let fields = self.yaml.fields(node, &PIN_KEYS);
        let candidate = self
            .yaml
            .accept(node.line, fields.get("play").xor(fields.get("avoid")).ok_or_else(|| text!("pin-needs-move")));
        Some(Pin {
            game: self.yaml.text(fields.get("game")),
            moves: self.yaml.text(fields.get("moves")).unwrap_or_default(),
            candidate: self.yaml.text(candidate)?,
            should_play: fields.get("play").is_some(),
        })
    }

    fn knob(&mut self, node: &yaml::Node) -> Option<Knob> {
        let fields = self.yaml.fields(node, &KNOB_KEYS);
        let value = self.yaml.required(&fields, "value");
        let min = self.yaml.number(fields.get("min"));
        let max = self.yaml.number(fields.get("max"));
        let value = self.yaml.number(value)?;
        if min.is_some_and(|min| value < min) || max.is_some_and(|max| value > max) {
            self.yaml.complain(node.line, text!("knob-out-of-range"));
        }
        Some(Knob { value, min, max })
    }

    fn graph(&mut self, part: Option<&str>, fields: &Fields<'_>) -> Graph {
        self.note(Place::new(part, None, Detail::Start), fields.get("start"));
        let start = self.yaml.text(fields.get("start"));
        let entries = self.yaml.entries(fields.get("nodes"));
        self.blocks += entries.len().max(1);
        if self.blocks > MOST_BLOCKS_READ {
            return Graph::default();
        }
        let nodes = entries.iter().map(|entry| (entry.key.clone(), self.node(part, entry))).collect();
        let knowledge = fields.get("knowledge").map(|node| Arc::new(Knowledge::read(&mut self.yaml, node)));
        let mut graph = Graph { start, nodes, knowledge };
        respell_targets(&mut graph);
        graph
    }

    fn node(&mut self, part: Option<&str>, entry: &yaml::Entry) -> Node {
        let place = |detail| Place::new(part, Some(&entry.key), detail);
        let fields = self.yaml.fields(&entry.node, &NODE_KEYS);
        self.note_line(place(Detail::Whole), entry.line);
        self.note(place(Detail::Block), fields.get("block"));
        let block = canonical(&self.yaml.text(fields.get("block")).unwrap_or_default());
        Node {
            with: self.words(&block, fields.get("with"), canonical, |key| place(Detail::Parameter(key))),
            exits: self.words(&block, fields.get("exits"), exit_name, |key| place(Detail::Exit(key))),
            block,
            at: fields.get("at").and_then(|node| self.position(node)),
            label: self.yaml.text(fields.get("label")),
            is_off: self.yaml.flag(fields.get("off")),
        }
    }

    fn words(
        &mut self,
        block: &str,
        map: Option<&yaml::Node>,
        spell: fn(&str) -> String,
        place: impl Fn(String) -> Place,
    ) -> IndexMap<String, String> {
        let mut words = IndexMap::new();
        for entry in self.yaml.entries(map) {
            let key = spell(&entry.key);
            if entry.node.value == yaml::Value::Empty {
                // To YAML, `{value 5}` and the end of `{text: win, then block}` are keys with no value.
                if !may_be_key_of(block, &key, &entry.key) {
                    self.yaml.complain(entry.line, text!("stray-words", words = &entry.key));
                }
                continue;
            }
            self.note_line(place(key.clone()), entry.line);
            if let Some(word) = self.yaml.text(Some(&entry.node))
                && words.insert(key.clone(), word).is_some()
            {
                self.yaml.complain(entry.line, text!("key-twice", key = key));
            }
        }
        words
    }

    fn position(&mut self, node: &yaml::Node) -> Option<[i32; 2]> {
        let [x, y] = self.yaml.list(Some(node)) else {
            return self.yaml.accept(node.line, Err(text!("expected-position")));
        };
        let position = [self.yaml.number(Some(x))?, self.yaml.number(Some(y))?];
        Some(position.map(|coordinate| (coordinate.round() as i32).clamp(-FARTHEST, FARTHEST)))
    }

    fn note(&mut self, place: Place, node: Option<&yaml::Node>) {
        if let Some(node) = node {
            self.note_line(place, node.line);
        }
    }

    fn note_line(&mut self, place: Place, line: u32) {
        if self.lines.len() < MOST_LINES {
            self.lines.insert(place, line);
        }
    }
}

/// A home-made block's keys are not known here, so any one word will do.
fn may_be_key_of(block: &str, key: &str, typed: &str) -> bool {
    match BlockLibrary::bundled().get(block) {
        Some(block) => block.parameter(key).is_some() || block.exit_index(key).is_some(),
        None => typed.starts_with(char::is_alphabetic) && !typed.contains([' ', '=']),
    }
}

/// A wire to `Finish` means the node `finish`, if there is just one that it can mean.
fn respell_targets(graph: &mut Graph) {
    let mut keys: HashMap<String, Option<String>> = HashMap::new();
    for key in graph.nodes.keys() {
        keys.entry(canonical(key)).and_modify(|only| *only = None).or_insert_with(|| Some(key.clone()));
    }
    for target in graph.start.iter_mut().chain(graph.nodes.values_mut().flat_map(|node| node.exits.values_mut())) {
        if let Some(Some(key)) = keys.get(&canonical(target)) {
            target.clone_from(key);
        }
    }
}

/// Tools that speak YAML 1.1 rewrite `yes` and `no` as `true` and `false`.
fn exit_name(key: &str) -> String {
    match canonical(key) {
        key if key == "true" => "yes".to_owned(),
        key if key == "false" => "no".to_owned(),
        key => key,
    }
}

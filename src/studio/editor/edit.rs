//! Every change to a document, and the one function that applies it.

use std::sync::Arc;

use indexmap::IndexSet;

use super::{clipboard, grouping, wiring};
use crate::base::limits;
use crate::base::scene::Point;
use crate::base::text::{Text, printable, text};
use crate::engine::diagram::{self, Port};
use crate::engine::strategy::check::Report;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{ANY_GAME, Document, Graph, Knob, NoMove, Pin, Source};

pub type Ids = IndexSet<String>;

#[derive(Clone, Debug)]
pub enum Edit {
    /// `at` is the middle of its upper edge. After a port that has a wire, it goes into that wire.
    Add {
        block: String,
        at: Option<Point>,
        after: Option<Port>,
    },
    Connect {
        from: Port,
        to: String,
    },
    Disconnect(Port),
    /// The wires that led to the nodes lead on to what followed them.
    Delete(Ids),
    /// With `into`, the one node that is moved goes into that wire.
    Move {
        ids: Ids,
        by: [i32; 2],
        into: Option<Port>,
    },
    SetParameter {
        node: String,
        name: String,
        value: String,
    },
    /// For one that the block does not have.
    RemoveParameter {
        node: String,
        name: String,
    },
    SetLabel {
        node: String,
        label: String,
    },
    Switch {
        ids: Ids,
        off: bool,
    },
    Tidy,
    /// `at` is the middle of the pasted blocks' upper edge.
    Paste {
        fragment: Box<Document>,
        at: Point,
    },
    Group(Ids),
    /// Copies the strategy that a node uses into a part, where it can be edited.
    Adopt(String),
    RenamePart {
        from: String,
        to: String,
    },
    DeletePart(String),
    Describe(Property, String),
    SetNoMove(NoMove),
    AddPin(Pin),
    RemovePin(usize),
    MakeKnob {
        node: String,
        parameter: String,
    },
    SetKnobs(Vec<(String, Knob)>),
    /// One keystroke in a knob's field.
    TypeKnob(String, Knob),
    RemoveKnob(String),
    /// Goes back to how another version plays. The name and the pins stay.
    Restore(std::sync::Arc<Document>),
    /// Replaces a home-made block that travels inside the document.
    RewriteBlock(String, crate::base::yaml::Node),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Name,
    About,
    Author,
}

pub struct Context<'a> {
    /// The graph that is being edited.
    pub part: Option<&'a str>,
    pub library: &'a BlockLibrary,
    pub game: &'a str,
    /// The document before the edit.
    pub source: &'a Arc<Source>,
}

impl Context<'_> {
    pub fn graph<'d>(&self, document: &'d mut Document) -> Result<&'d mut Graph, Text> {
        document.graph_mut(self.part).ok_or_else(|| text!("read-only-graph"))
    }
}

#[derive(Default)]
pub struct Outcome {
    pub selection: Option<Ids>,
    pub renamed_part: Option<(String, String)>,
    pub notice: Option<Text>,
}

impl Outcome {
    pub fn selecting(ids: impl IntoIterator<Item = String>) -> Self {
        Self { selection: Some(ids.into_iter().collect()), ..Self::default() }
    }
}

impl Edit {
    /// After an error the document may be half changed, so pass a copy.
    pub fn apply(self, document: &mut Document, context: &Context<'_>) -> Result<Outcome, Text> {
        let (library, mut outcome) = (context.library, Outcome::default());
        match self {
            Self::Add { block, at, after } => {
                outcome = Outcome::selecting([wiring::add(context.graph(document)?, library, &block, at, after)?])
            }
            Self::Connect { from, to } => wiring::connect(context.graph(document)?, library, &from, &to)?,
            Self::Disconnect(port) => wiring::set_target(context.graph(document)?, &port, None),
            Self::Delete(ids) => wiring::delete(context.graph(document)?, library, &ids),
            Self::Move { ids, by, into } => {
                let graph = context.graph(document)?;
                wiring::shift(graph, &ids, by);
                if let Some((port, id)) = into.zip(ids.first()) {
                    wiring::insert(graph, library, &port, id)?;
                }
            }
            Self::SetParameter { node, name, value } => {
                drop(wiring::node(context.graph(document)?, &node)?.with.insert(name, value))
            }
            Self::RemoveParameter { node, name } => {
                drop(wiring::node(context.graph(document)?, &node)?.with.shift_remove(&name))
            }
            Self::SetLabel { node, label } => {
                wiring::node(context.graph(document)?, &node)?.label = unless_blank(label)
            }
            Self::Switch { ids, off } => context
                .graph(document)?
                .nodes
                .iter_mut()
                .filter(|(id, _)| ids.contains(*id))
                .for_each(|(_, node)| node.is_off = off),
            Self::Tidy => diagram::tidy(context.graph(document)?, library),
            Self::Paste { fragment, at } => {
                outcome = Outcome::selecting(clipboard::paste(document, context, *fragment, at)?)
            }
            Self::Group(ids) => outcome = grouping::group(document, context, &ids)?,
            Self::Adopt(node) => grouping::adopt(document, context, &node)?,
            Self::RenamePart { from, to } => {
                outcome.renamed_part = Some((from.clone(), grouping::rename(document, library, &from, &to)?))
            }
            Self::DeletePart(key) => grouping::delete_part(document, library, &key)?,
            Self::Describe(Property::Name, name) if name.trim().chars().count() > limits::NAME => {
                return Err(text!("name-too-long-to-keep", limit = limits::NAME));
            }
            Self::Describe(Property::Name, name) => {
                document.name = unless_blank(printable(&name).trim().to_owned()).ok_or_else(|| text!("name-needed"))?
            }
            Self::Describe(Property::About, about) => document.about = unless_blank(about),
            Self::Describe(Property::Author, author) => document.author = unless_blank(author),
            Self::SetNoMove(no_move) => document.no_move = no_move,
            Self::MakeKnob { node, parameter } => super::knobs::make(document, context, &node, &parameter)?,
            Self::TypeKnob(_, knob) if knob.min > Some(knob.value) || knob.max.is_some_and(|max| max < knob.value) => {
                return Err(text!("knob-beyond-value"));
            }
            Self::TypeKnob(name, knob) => drop(document.knobs.insert(name, knob)),
            Self::SetKnobs(knobs) => document.knobs.extend(knobs),
            Self::RemoveKnob(name) => super::knobs::remove(document, &name),
            Self::Restore(version) => {
                let Document { name, about, author, pins, .. } = std::mem::take(document);
                *document = Document { name, about, author, pins, ..(*version).clone() };
                outcome.selection = Some(Ids::new());
            }
            Self::RewriteBlock(name, file) => drop(document.blocks.insert(name, file)),
            Self::AddPin(pin) => {
                document.pins.retain(|other| {
                    (&other.game, &other.moves, &other.candidate) != (&pin.game, &pin.moves, &pin.candidate)
                });
                document.pins.push(pin);
            }
            Self::RemovePin(index) => {
                drop(document.pins.drain(index.min(document.pins.len())..(index + 1).min(document.pins.len())))
            }
        }
        narrow_game(document, context);
        Ok(outcome)
    }

    /// The field, if this is a keystroke in one.
    pub fn typing_in(&self) -> Option<String> {
        match self {
            Self::SetParameter { node, name, value } if crate::base::number::parse(value).is_ok() || name == "text" => {
                Some(format!("{node} {name}"))
            }
            Self::SetLabel { node, .. } => Some(format!("{node} label")),
            Self::RenamePart { .. } => Some("part".to_owned()),
            Self::TypeKnob(name, _) => Some(format!("${name}")),
            Self::Describe(property, _) => Some(format!("{property:?}")),
            _ => None,
        }
    }

    /// Mending one fault may lay bare another, so these are never refused.
    pub fn only_takes_away(&self) -> bool {
        matches!(self, Self::Disconnect(_) | Self::Delete(_) | Self::DeletePart(_))
    }

    pub fn is_about_graph(&self) -> bool {
        !matches!(
            self,
            Self::Describe(..)
                | Self::SetNoMove(_)
                | Self::AddPin(_)
                | Self::RemovePin(_)
                | Self::RewriteBlock(..)
                | Self::SetKnobs(_)
                | Self::TypeKnob(..)
                | Self::RemoveKnob(_)
                | Self::Restore(_)
        )
    }
}

fn unless_blank(words: String) -> Option<String> {
    (!words.trim().is_empty()).then_some(words)
}

/// A strategy for any game becomes one for the game at hand once it takes something from that game.
fn narrow_game(document: &mut Document, context: &Context<'_>) {
    if document.game != ANY_GAME {
        return;
    }
    let check = |document: Document| {
        crate::games::catalog::check(Arc::new(Source::new(context.source.origin.clone(), Arc::new(document))))
    };
    let misfits = |report: Report| {
        report.findings.iter().filter(|finding| finding.problem.message.key().starts_with("wrong-game")).count()
    };
    let as_it_is = misfits(check(document.clone()));
    if as_it_is > 0 && misfits(check(Document { game: context.game.to_owned(), ..document.clone() })) < as_it_is {
        context.game.clone_into(&mut document.game);
    }
}

/// Why an edit is refused: it made a fault that no further edit but its undoing could mend.
pub fn new_fault(before: &Report, after: &Report) -> Option<Text> {
    const FAULTS: [&str; 9] = [
        "cycle",
        "inside-and-outside",
        "wire-to-note",
        "uses-itself",
        "uses-itself-through",
        "wrong-game-block",
        "wrong-game-strategy",
        "nested-too-deep",
        "too-many-blocks",
    ];
    let messages = |report: &Report, key: &str| -> Vec<Text> {
        report
            .findings
            .iter()
            .map(|finding| &finding.problem.message)
            .filter(|message| message.key() == key)
            .cloned()
            .collect()
    };
    let key = FAULTS.into_iter().find(|key| messages(after, key).len() > messages(before, key).len())?;
    match key {
        "cycle" => Some(text!("refused-cycle")),
        "inside-and-outside" => Some(text!("refused-astride")),
        _ => messages(after, key).pop(),
    }
}

//! Every change to a document, and the one function that applies it.

use std::sync::Arc;

use super::context::{Context, Ids, Outcome, new_node};
use super::{clipboard, grouping, knobs, parts, wiring};
use crate::base::face::Face;
use crate::base::scene::Point;
use crate::base::text::{Text, printable, text};
use crate::base::{limits, number, yaml};
use crate::engine::diagram::{self, Port};
use crate::engine::strategy::check::FindingKind;
use crate::engine::strategy::{ANY_GAME, Document, Knob, NoMove, Pin, Source};
use crate::games::catalog::{self, AnyGame};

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
    SetFace(Face),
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
    /// Goes back to how another version plays. The name, the face and the pins stay.
    Restore(Arc<Document>),
    /// Replaces a home-made block that travels inside the document.
    RewriteBlock(String, yaml::Node),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Name,
    About,
    Author,
}

impl Edit {
    /// After an error the document may be half changed, so pass a copy.
    pub(super) fn apply(self, document: &mut Document, context: &Context<'_>) -> Result<Outcome, Text> {
        let library = context.library;
        let mut outcome = Outcome::default();
        match self {
            Self::Add { block, at, after } => {
                let node = new_node(context.block(&block)?, context.game);
                let id = wiring::add(context.graph(document)?, library, node, at, after)?;
                outcome.selection = Some(Ids::from([id]));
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
                context.node(document, &node)?.with.insert(name, value);
            }
            Self::RemoveParameter { node, name } => {
                context.node(document, &node)?.with.shift_remove(&name);
            }
            Self::SetLabel { node, label } => context.node(document, &node)?.label = unless_blank(label),
            Self::Switch { ids, off } => {
                for id in &ids {
                    context.node(document, id)?.is_off = off;
                }
            }
            Self::Tidy => diagram::tidy(context.graph(document)?, library),
            Self::Paste { fragment, at } => {
                outcome.selection = Some(clipboard::paste(document, context, *fragment, at)?)
            }
            Self::Group(ids) => outcome = grouping::group(document, context, &ids)?,
            Self::Adopt(node) => grouping::adopt(document, context, &node)?,
            Self::RenamePart { from, to } => {
                let to = parts::rename(document, library, &from, &to)?;
                outcome.renamed_part = Some((from, to));
            }
            Self::DeletePart(key) => parts::delete(document, library, &key)?,
            Self::Describe(Property::Name, name) => document.name = accept_name(&name)?,
            Self::Describe(Property::About, about) => document.about = unless_blank(about),
            Self::Describe(Property::Author, author) => document.author = unless_blank(author),
            Self::SetFace(face) => document.set_face(face),
            Self::SetNoMove(no_move) => document.no_move = no_move,
            Self::AddPin(pin) => {
                document
                    .pins
                    .retain(|old| old.game != pin.game || old.moves != pin.moves || old.candidate != pin.candidate);
                document.pins.push(pin);
            }
            Self::RemovePin(index) => {
                if index < document.pins.len() {
                    document.pins.remove(index);
                }
            }
            Self::MakeKnob { node, parameter } => knobs::make(document, context, &node, &parameter)?,
            Self::SetKnobs(knobs) => document.knobs.extend(knobs),
            Self::TypeKnob(name, knob) => {
                if knob.min.is_some_and(|min| min > knob.value) || knob.max.is_some_and(|max| max < knob.value) {
                    return Err(text!("knob-beyond-value"));
                }
                document.knobs.insert(name, knob);
            }
            Self::RemoveKnob(name) => knobs::remove(document, &name),
            Self::Restore(version) => {
                let Document { name, about, author, mascot, color, pins, game, game_rules, .. } =
                    std::mem::take(document);
                *document = Document { name, about, author, mascot, color, pins, ..(*version).clone() };
                // A version carries the rules of its day, and the strategy goes on with today's.
                if version.game_rules.is_some() {
                    (document.game, document.game_rules) = (game, game_rules);
                }
                outcome.selection = Some(Ids::new());
            }
            Self::RewriteBlock(name, file) => {
                document.blocks.insert(name, file);
            }
        }
        narrow_game(document, context);
        Ok(outcome)
    }

    /// The field, if this is a keystroke in one.
    pub(super) fn typing_in(&self) -> Option<String> {
        match self {
            Self::SetParameter { node, name, value } if number::parse(value).is_ok() || name == "text" => {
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
    pub(super) fn only_takes_away(&self) -> bool {
        matches!(self, Self::Disconnect(_) | Self::Delete(_) | Self::DeletePart(_))
    }

    pub(super) fn is_about_graph(&self) -> bool {
        !matches!(
            self,
            Self::Describe(..)
                | Self::SetFace(_)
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

fn accept_name(typed: &str) -> Result<String, Text> {
    if typed.trim().chars().count() > limits::NAME {
        return Err(text!("name-too-long-to-keep", limit = limits::NAME));
    }
    unless_blank(printable(typed).trim().to_owned()).ok_or_else(|| text!("name-needed"))
}

/// A strategy becomes one for the game at hand once it takes something that its own game lacks.
fn narrow_game(document: &mut Document, context: &Context<'_>) {
    let source_of = |document: &Document| Source::new(context.source.origin.clone(), Arc::new(document.clone()));
    let is_for_any = document.game == ANY_GAME;
    let has_other_abilities =
        |own: AnyGame| own.name == context.game.name && own.profile.abilities != context.game.profile.abilities;
    let is_for_relative =
        || context.game.definition().is_some() && catalog::game_of(context.source).is_ok_and(has_other_abilities);
    if !is_for_any && !is_for_relative() {
        return;
    }
    let misfits = |document: &Document| {
        let report = catalog::check(Arc::new(source_of(document)));
        let errors = report.findings.iter().filter(|finding| finding.problem.is_error());
        errors.filter(|finding| !is_for_any || finding.kind == FindingKind::WrongGame).count()
    };
    let as_it_is = misfits(document);
    if as_it_is == 0 {
        return;
    }
    let mut narrowed = document.clone();
    catalog::set_game(&mut narrowed, context.game, context.source.origin.folder().as_ref());
    if misfits(&narrowed) < as_it_is {
        *document = narrowed;
    }
}

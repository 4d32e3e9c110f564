//! The strategy editor, with no window: a document, its history, the view of it, and gestures.

mod camera;
pub mod change;
mod clipboard;
mod commands;
mod edit;
mod gesture;
mod grouping;
pub mod knobs;
pub mod missed_win;
mod navigation;
mod picture;
pub mod probe;
#[cfg(test)]
mod tests;
pub mod tips;
mod wiring;

use std::sync::Arc;

use indexmap::IndexSet;

pub use camera::Camera;
pub use commands::{Command, Heading};
pub use edit::{Edit, Property};
// OLD: use them from `studio::view`
pub use crate::studio::view::{Grip, Pointer};
pub use navigation::View;

use crate::base::scene::Point;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::diagram::{self, Diagram, Port};
use crate::engine::strategy::check::Report;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Document, Graph, Node, Origin, Source};
use crate::games::catalog::{self, AnyGame, HouseRules};
use gesture::Gesture;

/// What undo brings back.
#[derive(Clone, Debug)]
struct State {
    document: Arc<Document>,
    /// The graphs opened on the way from the main one to the one on the canvas.
    trail: Vec<View>,
    selection: IndexSet<String>,
}

/// Where the block that the user is asked to choose will go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opening {
    pub after: Option<Port>,
    /// The middle of its upper edge.
    pub at: Option<Point>,
}

#[derive(Debug)]
pub struct Editor {
    state: State,
    undone: Vec<State>,
    done: Vec<State>,
    /// The field being typed in. Its keystrokes make one undo step.
    typing: Option<String>,
    /// As opened, and from where.
    opened: Arc<Source>,
    /// The folder that the strategy is in, or will be saved to.
    folder: Location,
    pub game: AnyGame,
    rules: HouseRules,
    report: Report,
    library: Arc<BlockLibrary>,
    /// The graph on the canvas, with a position for every node.
    shown: Graph,
    diagram: Diagram,
    selected_wire: Option<Port>,
    camera: Camera,
    gesture: Gesture,
    /// Set while the user should be asked for a block.
    pub opening: Option<Opening>,
    /// Why the last edit was refused, or what else the user should know. The window takes it.
    pub notice: Option<Text>,
}

impl Editor {
    /// `game` is played if the strategy is for any.
    pub fn open(source: &Source, folder: Location, game: &AnyGame) -> Self {
        let library = Arc::new(BlockLibrary::of_folder(&folder).with_those_of(source));
        let mut document = (*source.document).clone();
        [&mut document.main]
            .into_iter()
            .chain(document.parts.values_mut())
            .for_each(|graph| diagram::place_missing(graph, &library));
        let opened = Arc::new(Source::new(source.origin.clone(), Arc::new(document)));
        let mut editor = Self {
            state: State { document: opened.document.clone(), trail: Vec::new(), selection: IndexSet::new() },
            undone: Vec::new(),
            done: Vec::new(),
            typing: None,
            game: catalog::game(&opened.document.game).ok().filter(|own| own.name != game.name).unwrap_or(game.clone()),
            rules: HouseRules::default(),
            report: catalog::check(opened.clone()),
            opened,
            folder,
            library,
            shown: Graph::default(),
            diagram: Diagram::default(),
            selected_wire: None,
            camera: Camera::default(),
            gesture: Gesture::default(),
            opening: None,
            notice: None,
        };
        editor.redraw();
        editor
    }

    pub fn document(&self) -> &Arc<Document> {
        &self.state.document
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The blocks that the graph on the canvas can use.
    pub fn library(&self) -> &BlockLibrary {
        self.state.trail.last().and_then(View::foreign_library).unwrap_or(&self.library)
    }

    pub fn graph(&self) -> &Graph {
        &self.shown
    }

    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    pub fn selection(&self) -> &IndexSet<String> {
        &self.state.selection
    }

    pub fn selected_wire(&self) -> Option<&Port> {
        self.selected_wire.as_ref()
    }

    /// The selected node, if there is just one.
    pub fn selected_node(&self) -> Option<(&String, &Node)> {
        self.state
            .selection
            .first()
            .filter(|_| self.state.selection.len() == 1)
            .and_then(|id| self.shown.nodes.get_key_value(id))
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The document as the checker sees it. Once edited, a bundled strategy is the user's own.
    pub fn source(&self) -> Arc<Source> {
        self.source_of(&self.state.document)
    }

    fn source_of(&self, document: &Arc<Document>) -> Arc<Source> {
        let origin = match &self.opened.origin {
            Origin::Bundled(_) if !Arc::ptr_eq(document, &self.opened.document) => Origin::Draft(self.folder.clone()),
            origin => origin.clone(),
        };
        Arc::new(Source::new(origin, document.clone()))
    }

    /// Takes note of the file that the document has been saved as.
    pub fn saved_as(&mut self, path: Location) {
        self.folder = path.folder().to_owned();
        self.opened = Arc::new(Source::new(Origin::File(path), self.state.document.clone()));
        self.refresh();
    }

    /// Binds a document that has no file for another folder.
    pub fn move_to(&mut self, folder: &Location) {
        self.folder = folder.to_owned();
        if matches!(self.origin(), Origin::Draft(_)) {
            self.opened = Arc::new(Source::new(Origin::Draft(self.folder.clone()), self.opened.document.clone()));
        }
        self.refresh();
    }

    /// Its file's stem, or the name that it was opened with.
    pub fn key(&self) -> String {
        if let Origin::File(path) = self.origin() { path.stem() } else { self.opened.document.name.clone() }
    }

    pub fn origin(&self) -> &Origin {
        &self.opened.origin
    }

    pub fn folder(&self) -> &Location {
        &self.folder
    }

    pub fn rules(&self) -> &HouseRules {
        &self.rules
    }

    pub fn obey(&mut self, rules: HouseRules) {
        self.rules = rules;
        self.refresh();
    }

    /// Reads the files around the strategy again, and words the graph in the current language.
    pub fn refresh(&mut self) {
        self.adopt(catalog::check(self.source()));
    }

    /// Applies an edit as one undo step. If it is refused, the notice says why and nothing changes.
    pub fn edit(&mut self, edit: Edit) -> bool {
        self.attempt(edit).map_err(|refusal| self.notice = Some(refusal)).is_ok()
    }

    /// Forgets the keystrokes since the document was `before`: `1,000` must not leave the `1` that it began with.
    pub fn take_back_typing(&mut self, before: &Arc<Document>) {
        if let Some(state) = self.done.pop_if(|state| Arc::ptr_eq(&state.document, before)) {
            (self.state, self.typing) = (state, None);
            self.refresh();
        }
    }

    fn attempt(&mut self, edit: Edit) -> Result<(), Text> {
        let part = match self.state.trail.last() {
            Some(view) if view.is_foreign() && edit.is_about_graph() => return Err(text!("read-only-graph")),
            view => view.filter(|view| !view.is_foreign()).and_then(|view| view.part.clone()),
        };
        let (typing, only_takes_away) = (edit.typing_in(), edit.only_takes_away());
        let mut document = (*self.state.document).clone();
        let context = edit::Context {
            part: part.as_deref(),
            library: &self.library,
            game: self.game.name,
            source: &self.source(),
        };
        let outcome = edit.apply(&mut document, &context)?;
        if document != *self.state.document {
            let document = Arc::new(document);
            let report = catalog::check(self.source_of(&document));
            if let Some(refusal) = edit::new_fault(&self.report, &report).filter(|_| !only_takes_away) {
                return Err(refusal);
            }
            if typing.is_none() || typing != self.typing {
                self.done.push(self.state.clone());
            }
            self.undone.clear();
            (self.state.document, self.typing) = (document, typing);
            self.follow(outcome);
            self.adopt(report);
        }
        Ok(())
    }

    fn follow(&mut self, outcome: edit::Outcome) {
        if let Some(selection) = outcome.selection {
            (self.state.selection, self.selected_wire) = (selection, None);
        }
        if let Some((old, new)) = outcome.renamed_part {
            let own = self.state.trail.iter_mut().filter(|view| !view.is_foreign() && view.part.as_ref() == Some(&old));
            own.for_each(|view| view.part = Some(new.clone()));
        }
        self.notice = outcome.notice;
    }

    fn adopt(&mut self, report: Report) {
        // A bundled strategy knows no home-made blocks, but its editor must offer them.
        let is_bundled = matches!(self.source().origin, Origin::Bundled(_));
        self.library =
            if is_bundled { Arc::new(BlockLibrary::of_folder(&self.folder)) } else { report.library.clone() };
        self.report = self.rules.apply_to(report);
        self.redraw();
    }

    fn undo(&mut self) {
        if let Some(state) = self.done.pop() {
            let replaced = self.restore(state);
            self.undone.push(replaced);
        }
    }

    fn redo(&mut self) {
        if let Some(state) = self.undone.pop() {
            let replaced = self.restore(state);
            self.done.push(replaced);
        }
    }

    fn restore(&mut self, state: State) -> State {
        if state.trail != self.state.trail {
            self.camera.fit();
        }
        let replaced = std::mem::replace(&mut self.state, state);
        (self.typing, self.gesture, self.opening) = (None, Gesture::default(), None);
        self.refresh();
        replaced
    }

    /// A graph of the document in view, with its knobs' values.
    pub fn to_read(&self, graph: &Graph) -> Graph {
        graph.with_values(
            &self.state.trail.last().and_then(View::foreign_document).unwrap_or(&self.state.document).knobs,
        )
    }

    /// Brings all that is derived from the document and the trail up to date.
    fn redraw(&mut self) {
        let document = self.state.document.clone();
        let is_gone = |view: &View| view.graph(&document).is_none();
        self.state.trail.truncate(self.state.trail.iter().position(is_gone).unwrap_or(usize::MAX));
        let mut shown =
            self.state.trail.last().and_then(|view| view.graph(&document)).unwrap_or(&document.main).clone();
        diagram::place_missing(&mut shown, self.library());
        self.state.selection.retain(|id| shown.nodes.contains_key(id));
        self.diagram = Diagram::of(&self.to_read(&shown), self.library());
        self.selected_wire.take_if(|port| wiring::target(&shown, port).is_none());
        self.shown = shown;
        self.camera.frame(self.diagram.bounds());
    }

    fn select(&mut self, ids: impl IntoIterator<Item = String>) {
        (self.state.selection, self.selected_wire, self.typing) = (ids.into_iter().collect(), None, None);
    }
}

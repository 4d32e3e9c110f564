//! What the editor keeps, and how it derives the canvas from the document.

use std::sync::Arc;

use super::camera::Camera;
use super::context::{Ids, all_graphs};
use super::gesture::{Gesture, GestureKind};
use super::keys::Keys;
use super::trail::TrailEntry;
use super::wiring;
use crate::base::face::Face;
use crate::base::scene::{Point, Rect};
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::engine::diagram::{self, Diagram, Hit, Port};
use crate::engine::strategy::check::Report;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{ANY_GAME, Document, Graph, Node, Origin, Source};
use crate::games::catalog::{self, AnyGame, HouseRules};
use crate::studio::face_picker;

/// How far beside a wire, on the screen, a press still hits it.
const WIRE_REACH: f32 = 7.0;

/// What undo brings back.
#[derive(Clone, Debug)]
pub struct State {
    pub document: Arc<Document>,
    pub trail: Vec<TrailEntry>,
    pub selection: Ids,
}

/// One change that can be taken back.
#[derive(Debug)]
pub struct Step {
    pub before: State,
    pub after: Arc<Document>,
}

/// Where the block that the user is asked to choose will go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insertion {
    pub after: Option<Port>,
    /// The middle of its upper edge.
    pub at: Option<Point>,
}

#[derive(Debug)]
pub struct Editor {
    pub(super) state: State,
    pub(super) undone: Vec<Step>,
    pub(super) done: Vec<Step>,
    /// The field being typed in. Its keystrokes make one undo step.
    pub(super) typing: Option<String>,
    /// As opened, and from where.
    opened: Arc<Source>,
    /// The folder that the strategy is in, or will be saved to.
    folder: Location,
    pub game: AnyGame,
    /// A strategy with no face takes it on with its next edit.
    pub teams_face: Option<Face>,
    /// Shown until one is chosen, and never written into a strategy.
    pub default_face: Face,
    rules: HouseRules,
    pub(super) report: Report,
    /// That of the edited document, whichever graph is on the canvas.
    pub(super) own_library: Arc<BlockLibrary>,
    /// The graph on the canvas, with a position for every node.
    pub(super) shown: Graph,
    pub(super) diagram: Diagram,
    pub(super) selected_wire: Option<Port>,
    pub(super) camera: Camera,
    pub(super) gesture: Gesture,
    pub(super) keys: Keys,
    /// While it is set, a press adds to the selection, as it does with Shift.
    pub(super) selects_several: bool,
    pub(super) uses_fingers: bool,
    /// One that has a wire always shows.
    shows_error_exits: bool,
    /// Set while the user should be asked for a block.
    pub insertion: Option<Insertion>,
    /// Why the last edit was refused, or what else the user should know. The screen takes it.
    pub notice: Option<Text>,
}

/// A strategy for a family's usual game, such as connect-four, also plays the games that are based on it.
fn is_played_in(source: &Source, own: &AnyGame, game: &AnyGame) -> bool {
    let fits =
        || catalog::check(Arc::new(source.clone())).checked.is_none_or(|one| one.check_game(&game.profile).is_ok());
    let is_for_family = own.name == game.name && !own.is_own() && own.stem() == own.name;
    source.document.game == ANY_GAME || own.is_version_of(game) || (is_for_family && fits())
}

impl Editor {
    /// `game` is played if the strategy is for it, for its whole family or for any.
    pub fn open(source: &Source, folder: Location, game: &AnyGame) -> Self {
        let library = Arc::new(BlockLibrary::of_folder(&folder).with_those_of(source));
        let mut document = (*source.document).clone();
        for graph in all_graphs(&mut document) {
            diagram::place_missing(graph, &library);
        }
        let choose = |own: AnyGame| if is_played_in(source, &own, game) { game.clone() } else { own };
        let game = catalog::game_of(source).map_or_else(|_| game.clone(), choose);
        let opened = Arc::new(Source::new(source.origin.clone(), Arc::new(document)));
        let mut editor = Self {
            state: State { document: opened.document.clone(), trail: Vec::new(), selection: Ids::new() },
            undone: Vec::new(),
            done: Vec::new(),
            typing: None,
            game,
            teams_face: None,
            default_face: face_picker::SUGGESTED,
            rules: HouseRules::default(),
            report: catalog::check(opened.clone()),
            opened,
            folder,
            own_library: library,
            shown: Graph::default(),
            diagram: Diagram::default(),
            selected_wire: None,
            camera: Camera::default(),
            gesture: Gesture::default(),
            keys: Keys::of(source),
            selects_several: false,
            uses_fingers: false,
            shows_error_exits: true,
            insertion: None,
            notice: None,
        };
        editor.redraw();
        editor
    }

    pub fn document(&self) -> &Arc<Document> {
        &self.state.document
    }

    /// Whether the strategy can stay when the game changes to this one.
    pub fn plays(&self, game: &AnyGame) -> bool {
        match &self.report.checked {
            Some(checked) if self.document().game != ANY_GAME => checked.check_game(&game.profile).is_ok(),
            _ => catalog::plays(&self.source(), game),
        }
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The graphs opened on the way from the main one to the one on the canvas.
    pub fn trail(&self) -> &[TrailEntry] {
        &self.state.trail
    }

    pub fn is_read_only(&self) -> bool {
        self.trail().last().is_some_and(TrailEntry::is_foreign)
    }

    /// The key of the part on the canvas, of whichever document. A main graph has none.
    pub(super) fn shown_part(&self) -> Option<&str> {
        self.trail().last()?.part.as_deref()
    }

    /// Whether the canvas shows this graph of the edited document.
    pub fn shows_own(&self, part: Option<&str>) -> bool {
        !self.is_read_only() && self.shown_part() == part
    }

    /// The one that the graph on the canvas belongs to.
    pub(super) fn shown_document(&self) -> &Document {
        match self.trail().last() {
            Some(entry) => entry.document(&self.state.document),
            None => &self.state.document,
        }
    }

    /// The blocks that the graph on the canvas can use.
    pub fn library(&self) -> &BlockLibrary {
        self.trail().last().and_then(TrailEntry::foreign_library).unwrap_or(&self.own_library)
    }

    pub fn graph(&self) -> &Graph {
        &self.shown
    }

    /// A graph of the document in view, with its knobs' values.
    pub fn to_read(&self, graph: &Graph) -> Graph {
        graph.with_values(&self.shown_document().knobs)
    }

    pub(super) fn diagram_of(&self, graph: &Graph) -> Diagram {
        Diagram::new(graph, self.library(), self.shows_error_exits)
    }

    pub fn show_error_exits(&mut self, shows: bool) {
        if std::mem::replace(&mut self.shows_error_exits, shows) != shows {
            self.redraw();
        }
    }

    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// What is at this point of the screen.
    pub fn hit(&self, at: Point) -> Hit {
        self.diagram.hit(self.camera.placement.back(at), WIRE_REACH / self.camera.placement.scale)
    }

    pub fn selection(&self) -> &Ids {
        &self.state.selection
    }

    pub fn selected_wire(&self) -> Option<&Port> {
        self.selected_wire.as_ref()
    }

    /// The selected node, if there is just one.
    pub fn selected_node(&self) -> Option<(&String, &Node)> {
        if self.selection().len() == 1 { self.shown.nodes.get_key_value(&self.selection()[0]) } else { None }
    }

    pub(super) fn select(&mut self, ids: impl IntoIterator<Item = String>) {
        self.state.selection = ids.into_iter().collect();
        self.selects_several &= !self.state.selection.is_empty();
        self.selected_wire = None;
        self.typing = None;
    }

    pub(super) fn selected_area(&self) -> Option<Rect> {
        let selected = self.diagram.cards.iter().filter(|card| self.selection().contains(&card.id));
        selected.map(|card| card.area).reduce(Rect::union)
    }

    pub(super) fn reveal_selection(&mut self) {
        if let Some(area) = self.selected_area() {
            self.camera.reveal(area);
        }
    }

    pub(super) fn reveal(&mut self, id: &str) {
        if let Some(card) = self.diagram.card(id) {
            self.camera.reveal(card.area);
        }
    }

    /// Whether pointer moves matter even outside the canvas.
    pub fn is_gesturing(&self) -> bool {
        self.gesture.kind != GestureKind::Idle
    }

    /// Whether the pointer is down.
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_held()
    }

    pub fn selects_several(&self) -> bool {
        self.selects_several
    }

    pub fn uses_fingers(&self) -> bool {
        self.uses_fingers
    }

    /// Keeps the graph where it is on the screen, though the canvas changes size.
    pub fn hold_view(&mut self) {
        self.camera.hold();
    }

    /// The port whose wire is waiting for a block.
    pub fn wiring_from(&self) -> Option<&Port> {
        match &self.gesture.kind {
            GestureKind::Wiring { from, .. } => Some(from),
            _ => None,
        }
    }

    pub(super) fn cancel_gesture(&mut self) {
        if matches!(std::mem::take(&mut self.gesture).kind, GestureKind::Moving(_)) {
            self.redraw();
        }
    }

    /// The document as the checker sees it. Once edited, a bundled strategy is the user's own.
    pub fn source(&self) -> Arc<Source> {
        self.source_of(&self.state.document)
    }

    pub(super) fn source_of(&self, document: &Arc<Document>) -> Arc<Source> {
        let origin = match &self.opened.origin {
            Origin::Bundled(_) if !Arc::ptr_eq(document, &self.opened.document) => Origin::Draft(self.folder.clone()),
            origin => origin.clone(),
        };
        Arc::new(Source::new(origin, document.clone()))
    }

    /// Takes note of the file that the document has been saved as.
    pub fn saved_as(&mut self, path: Location) {
        self.folder = path.folder();
        self.opened = Arc::new(Source::new(Origin::File(path), self.state.document.clone()));
        self.refresh();
    }

    /// Binds a document that has no file for another folder.
    pub fn move_to(&mut self, folder: &Location) {
        self.folder = folder.clone();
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
        self.take_report(catalog::check(self.source()));
    }

    pub(super) fn take_report(&mut self, report: Report) {
        // A bundled strategy knows no home-made blocks, but its editor must offer them.
        let is_bundled = matches!(self.source().origin, Origin::Bundled(_));
        self.own_library =
            if is_bundled { Arc::new(BlockLibrary::of_folder(&self.folder)) } else { report.library.clone() };
        let terms = self.game.terms();
        if self.own_library.terms != terms {
            Arc::make_mut(&mut self.own_library).terms = terms;
        }
        self.report = self.rules.apply_to(report);
        self.redraw();
    }

    /// Brings all that is derived from the document and the trail up to date.
    pub(super) fn redraw(&mut self) {
        let document = self.state.document.clone();
        if let Some(first_gone) = self.trail().iter().position(|entry| entry.graph(&document).is_none()) {
            self.state.trail.truncate(first_gone);
        }
        let mut shown = self.trail().last().and_then(|entry| entry.graph(&document)).unwrap_or(&document.main).clone();
        diagram::place_missing(&mut shown, self.library());
        self.state.selection.retain(|id| shown.nodes.contains_key(id));
        self.diagram = self.diagram_of(&self.to_read(&shown));
        self.selected_wire.take_if(|port| wiring::target(&shown, port).is_none());
        self.keys.follow(&self.shown, &shown);
        self.selects_several &= !self.state.selection.is_empty();
        self.shown = shown;
        self.camera.frame(self.diagram.bounds());
    }
}

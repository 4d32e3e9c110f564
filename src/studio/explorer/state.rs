//! Which of a tree's nodes are shown, and what the pointer does to them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::layout::{Card, Layout, STRIDE};
use super::query::Query;
use super::slow::{Slow, Stage};
use crate::base::chance::Seed;
use crate::base::scene::{Point, Rect, point};
use crate::base::text::{Text, say, text};
use crate::engine::coach::{Coach, Counsel};
use crate::engine::game::Move;
use crate::engine::search::mcts::{Node, ROOT, Tree};
use crate::games::catalog::AnyGame;
use crate::studio::editor::Camera;
use crate::studio::view::{Act, Gesture, Grip, Key, Pointer, Spot};

const ZOOM_PER_NOTCH: f32 = 1.15;

/// How much a click on a node opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub children: usize,
    pub depth: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { children: 5, depth: 1 }
    }
}

pub struct Explorer {
    pub(super) game: AnyGame,
    /// Those that led to the root.
    pub(super) moves: Vec<Move>,
    pub(super) tree: Arc<Tree>,
    pub(super) recommended: Option<usize>,
    limits: Limits,
    pub(super) shown: BTreeSet<usize>,
    /// The nodes on the paths that a query or a simulation took.
    pub(super) marked: BTreeSet<usize>,
    pub(super) cards: Vec<Card>,
    pub camera: Camera,
    /// Where the pointer last was, while it drags the view.
    pub(super) grip: Option<Point>,
    /// The card that was last tapped or rested on, in a host that follows the pointer by itself.
    pub(super) inspected: Option<Key>,
    pub(super) uses_fingers: bool,
    pub slow: Option<Slow>,
}

impl Explorer {
    fn new(game: &AnyGame, moves: &[Move], tree: Arc<Tree>, limits: Limits) -> Self {
        Self {
            game: game.clone(),
            moves: moves.to_vec(),
            tree,
            recommended: None,
            limits,
            shown: BTreeSet::new(),
            marked: BTreeSet::new(),
            cards: Vec::new(),
            camera: Camera::default(),
            grip: None,
            inspected: None,
            uses_fingers: false,
            slow: None,
        }
    }

    pub fn of(game: &AnyGame, counsel: &Counsel, limits: Limits) -> Self {
        let twins = game.coach.iter().flat_map(|coach| coach.twins(&counsel.moves, counsel.advice.best));
        let recommended = twins.filter_map(|twin| counsel.tree.child(ROOT, twin)).next();
        let mut explorer = Self { recommended, ..Self::new(game, &counsel.moves, counsel.tree.clone(), limits) };
        explorer.start_over(limits);
        explorer
    }

    /// `None` if the game is over.
    pub fn in_slow_motion(game: &AnyGame, moves: &[Move], seed: Seed, limits: Limits) -> Option<Self> {
        let slow = Slow::begin(game.coach.as_deref()?, moves, seed.chance())?;
        let mut explorer = Self::new(game, moves, slow.tree.clone(), limits);
        explorer.slow = Some(slow);
        explorer.start_over(limits);
        Some(explorer)
    }

    /// Shows the root's children and no more, or in slow motion the step that is under way.
    pub fn start_over(&mut self, limits: Limits) {
        self.limits = limits;
        self.shown = self.recommended.into_iter().collect();
        self.marked.clear();
        self.open(ROOT, limits.depth);
        if let Some(path) = self.slow.as_ref().map(|slow| slow.path().to_vec()) {
            for node in &path {
                self.open(*node, 1);
            }
            self.shown.extend(&path);
            self.marked.extend(path);
        }
        self.lay_out();
    }

    /// Shows the paths alone, and says how many there are.
    pub fn ask(&mut self, query: Query) -> Text {
        let paths = query.answer(self.tree.nodes());
        let Some(first) = paths.shown.first() else {
            self.start_over(self.limits);
            return text!("paths-none");
        };
        self.marked = paths.shown.iter().flatten().copied().collect();
        self.shown = self.marked.clone();
        self.lay_out();
        self.camera.fit_from_corner();
        // Where a path ends is what was asked.
        if let Some(end) = self.cards.iter().find(|card| first.last() == Some(&card.node)) {
            self.camera.reveal(end.area);
        }
        match paths.count {
            1 => text!("paths-one", moves = first.len()),
            count => text!("paths-several", shown = paths.shown.len(), count = count),
        }
    }

    /// The next step in slow motion.
    pub fn step(&mut self) {
        self.search_on(Slow::step);
    }

    /// So many whole simulations in slow motion.
    pub fn skip(&mut self, simulations: u32) {
        self.search_on(|slow, coach, moves| slow.skip(coach, moves, simulations));
    }

    fn search_on(&mut self, advance: impl FnOnce(&mut Slow, &dyn Coach, &[Move])) {
        let (Some(slow), Some(coach)) = (&mut self.slow, self.game.coach.as_deref()) else { return };
        advance(slow, coach, &self.moves);
        self.tree = slow.tree.clone();
        self.start_over(self.limits);
    }

    /// Its figures as they are to be shown.
    pub(super) fn node(&self, place: usize) -> Node {
        let node = self.tree.nodes()[place];
        match &self.slow {
            Some(slow) if slow.stage < Stage::BackUp => {
                slow.before.nodes().get(place).copied().unwrap_or(Node::new(node.arrived_by, node.ending()))
            }
            _ => node,
        }
    }

    /// Those that the search has been to, and those that end the game, the most visited first.
    pub(super) fn children(&self, parent: usize) -> Vec<usize> {
        let is_known =
            |child: &usize| self.node(*child).visits > 0 || (self.slow.is_none() && self.node(*child).proven.is_some());
        let mut children: Vec<usize> = self.tree.nodes()[parent].children().filter(is_known).collect();
        children.sort_by_key(|child| std::cmp::Reverse(self.node(*child).visits));
        children
    }

    /// Whether a click would show more of its children, and not hide them.
    pub(super) fn can_open(&self, node: usize) -> bool {
        self.children(node).iter().take(self.limits.children).any(|child| !self.shown.contains(child))
    }

    /// Below its children, only the most visited ones open, or the screen would fill with thousands.
    fn open(&mut self, node: usize, depth: usize) {
        let children: Vec<usize> = self.children(node).into_iter().take(self.limits.children).collect();
        self.shown.extend(&children);
        if depth > 1 {
            for child in children.into_iter().take(2) {
                self.open(child, depth - 1);
            }
        }
    }

    fn lay_out(&mut self) {
        let layout = Layout { game: &self.game, nodes: self.tree.nodes(), shown: &self.shown, first: self.recommended };
        self.cards = layout.cards(&self.moves);
        let bounds = self.cards.iter().fold(Rect::default(), |bounds, card| bounds.union(card.area));
        // In slow motion the view stays still as the tree grows, with room for the played-out game.
        let least = Rect::new(0.0, 0.0, 4.0 * STRIDE.x, self.limits.children.min(6) as f32 * STRIDE.y + STRIDE.y);
        self.camera.frame(if self.slow.is_some() {
            Rect { width: bounds.width + STRIDE.x, ..bounds }.union(least)
        } else {
            // The room to grow into never makes the tree smaller.
            Rect { width: bounds.width.max(least.width.min(self.camera.size.width - STRIDE.x / 4.0)), ..bounds }
        });
    }

    pub(super) fn card_at(&self, at: Point) -> Option<&Card> {
        self.cards.iter().find(|card| card.area.grown(8.0).contains(self.camera.placement.back(at)))
    }

    /// Each is named by the moves that lead there from the root.
    pub fn cards_in_view(&self) -> Vec<(String, Rect)> {
        let mut found = Vec::new();
        for card in &self.cards {
            let area = self.camera.placement.rect(card.area);
            if self.camera.screen().contains(area.centre()) {
                let names = self.game.rules.names(&card.moves[self.moves.len()..]);
                let name = if names.is_empty() { say!("tree-root") } else { names.join(" › ") };
                found.push((name, area));
            }
        }
        found
    }

    pub fn is_clickable(&self, at: Point) -> bool {
        self.card_at(at).is_some_and(|card| !self.children(card.node).is_empty())
    }

    pub fn pointer(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Down(at, Grip::Plain) | Pointer::DoubleClick(at) if self.is_clickable(at) => self.toggle(at),
            Pointer::Down(at, _) | Pointer::DoubleClick(at) => self.grip = Some(at),
            Pointer::Moved(at) => {
                if let Some(grip) = &mut self.grip {
                    self.camera.pan(at - std::mem::replace(grip, at));
                }
            }
            Pointer::Up(_) => self.grip = None,
            Pointer::Zoom { at, notches } => self.camera.zoom(ZOOM_PER_NOTCH.powf(notches), at),
            Pointer::Scroll(by) => self.camera.pan(by),
            Pointer::Resized(size) => {
                self.camera.resize(size);
                self.lay_out();
            }
            Pointer::Touched => self.uses_fingers = true,
            Pointer::Finished(gesture) => self.take_gesture(gesture),
        }
    }

    pub fn uses_fingers(&self) -> bool {
        self.uses_fingers
    }

    /// Of the position after these moves. The root's is also that of the whole tree.
    pub(super) fn key(&self, moves: &[Move]) -> Key {
        moves.iter().fold(Seed(0).with_text(self.game.name), |seed, played| seed.with(played.0.into())).into()
    }

    pub(super) fn card_with(&self, key: Key) -> Option<&Card> {
        self.cards.iter().find(|card| self.key(&card.moves) == key)
    }

    fn take_gesture(&mut self, gesture: Gesture) {
        if gesture.world != self.key(&self.moves) {
            return;
        }
        if let Act::Rest(card) = gesture.act {
            self.inspected = card;
            return;
        }
        self.camera.follow(gesture.scale, gesture.shift);
        match gesture.act {
            Act::Tap { on: Spot::Card(key), .. } => {
                self.inspected = Some(key);
                if let Some(card) = self.card_with(key) {
                    self.open_or_close(card.node, card.area);
                }
            }
            Act::Tap { .. } => self.inspected = None,
            _ => {}
        }
    }

    /// Opens or closes the card at this place.
    pub fn toggle(&mut self, at: Point) {
        if let Some(card) = self.card_at(at) {
            self.open_or_close(card.node, card.area);
        }
    }

    fn open_or_close(&mut self, node: usize, area: Rect) {
        self.camera.hold();
        if self.can_open(node) {
            self.open(node, self.limits.depth);
            self.camera.reveal(Rect::spanning(area.top_left(), area.bottom_right() + point(STRIDE.x, 0.0)));
        } else {
            let children = self.tree.nodes()[node].children();
            self.shown.retain(|shown| !children.contains(shown));
        }
        self.lay_out();
    }
}

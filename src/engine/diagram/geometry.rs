//! Where a graph's cards, wires and frames lie.

use std::collections::BTreeMap;

use super::card::{Card, WIDTH};
use crate::base::scene::{Curve, Point, Rect, point};
use crate::engine::strategy::Graph;
use crate::engine::strategy::declaration::{BlockLibrary, Roles};
use crate::engine::strategy::flow::{Flow, Pass};

const START_WIDTH: f32 = 76.0;
const START_HEIGHT: f32 = 28.0;
const START_GAP: f32 = 30.0;
pub const FRAME_MARGIN: f32 = 11.0;

/// Where a wire begins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Port {
    Start,
    Exit { node: String, exit: String },
}

impl Port {
    pub fn exit(node: &str, exit: &str) -> Self {
        Self::Exit { node: node.to_owned(), exit: exit.to_owned() }
    }

    pub fn node(&self) -> Option<&str> {
        match self {
            Self::Start => None,
            Self::Exit { node, .. } => Some(node),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Wire {
    pub from: Port,
    /// The place of its card.
    pub to: usize,
    pub curve: Curve,
    /// Both its ends lie where the roles are swapped.
    pub(super) is_swapped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hit {
    Port(Port),
    Card(String),
    Wire(Port),
    Nothing,
}

#[derive(Clone, Debug, Default)]
pub struct Diagram {
    /// In the graph's order. Later ones lie on top.
    pub cards: Vec<Card>,
    pub wires: Vec<Wire>,
    /// Around the blocks of each pass, outermost first.
    pub frames: Vec<Rect>,
    pub start: Rect,
}

impl Diagram {
    /// Nodes with no position stand at the origin: see [`place_missing`].
    pub fn of(graph: &Graph, library: &BlockLibrary) -> Self {
        Self::new(graph, library, true)
    }

    /// An `error` exit that has a wire always shows.
    pub fn new(graph: &Graph, library: &BlockLibrary, shows_error_exits: bool) -> Self {
        let flow = Flow::of(graph, library);
        let roles = roles(graph, &flow, library);
        let card = |(index, (id, node)): (usize, (&String, _))| {
            let card = Card::new(id, node, library, roles[index], flow.reachable[index]);
            if shows_error_exits { card } else { card.without_unwired("error") }
        };
        let cards: Vec<Card> = graph.nodes.iter().enumerate().map(card).collect();
        let mut diagram =
            Self { frames: frames(&cards, &flow), start: start_area(&cards, flow.start), cards, wires: Vec::new() };
        let exits = graph
            .nodes
            .iter()
            .flat_map(|(id, node)| node.exits.iter().map(|(exit, target)| (Port::exit(id, exit), target)));
        for (from, target) in graph.start.iter().map(|start| (Port::Start, start)).chain(exits) {
            let source = from.node().and_then(|node| graph.nodes.get_index_of(node));
            let Some((begin, to)) = diagram.socket_of(source, &from).zip(graph.nodes.get_index_of(target)) else {
                continue;
            };
            let is_swapped =
                source.is_some_and(|source| roles[source] == Roles::Swapped && roles[to] == Roles::Swapped);
            diagram.wires.push(Wire { curve: curve(begin, diagram.cards[to].inlet()), from, to, is_swapped });
        }
        diagram
    }

    pub fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// Where a port's wire begins.
    pub fn socket(&self, port: &Port) -> Option<Point> {
        self.socket_of(port.node().and_then(|id| self.cards.iter().position(|card| card.id == id)), port)
    }

    fn socket_of(&self, card: Option<usize>, port: &Port) -> Option<Point> {
        match port {
            Port::Start => Some(point(self.start.centre().x, self.start.bottom())),
            Port::Exit { exit, .. } => {
                self.cards[card?].exits.iter().find(|tab| tab.name == *exit).map(|tab| tab.socket())
            }
        }
    }

    pub fn bounds(&self) -> Rect {
        let cards = self.cards.iter().map(|card| card.area.grown(FRAME_MARGIN));
        cards.chain(self.frames.iter().copied()).fold(self.start, Rect::union)
    }

    /// `reach` is how far off a wire still counts as hit.
    pub fn hit(&self, at: Point, reach: f32) -> Hit {
        for card in self.cards.iter().rev() {
            if let Some(tab) = card.exits.iter().find(|tab| tab.target().contains(at)) {
                return Hit::Port(Port::exit(&card.id, &tab.name));
            }
            if card.area.contains(at) {
                return Hit::Card(card.id.clone());
            }
        }
        if self.start.grown(5.0).contains(at) {
            return Hit::Port(Port::Start);
        }
        self.wires
            .iter()
            .find(|wire| wire.curve.passes_within(reach, at))
            .map_or(Hit::Nothing, |wire| Hit::Wire(wire.from.clone()))
    }

    /// The wire that runs nearest to the middle of `area`, if any runs under its inner part.
    pub fn wire_under(&self, area: Rect) -> Option<&Wire> {
        let inner = Rect::around(area.centre(), area.width * 0.6, area.height * 0.8);
        let nearest = |wire: &Wire| {
            wire.curve.samples().filter(|at| inner.contains(*at)).map(|at| at.distance(area.centre())).reduce(f32::min)
        };
        let near = self.wires.iter().filter(|wire| wire.curve.hull().grown(1.0).overlaps(inner));
        near.filter_map(|wire| Some((nearest(wire)?, wire))).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, wire)| wire)
    }
}

/// Leaves downwards and arrives from above.
pub fn curve(from: Point, to: Point) -> Curve {
    let slack = if to.y > from.y + 16.0 { (to.y - from.y) * 0.6 } else { 60.0 + (from.y - to.y) * 0.25 };
    Curve([from, from + point(0.0, slack), to - point(0.0, slack), to])
}

/// Who "me" really is at each node.
pub fn roles(graph: &Graph, flow: &Flow, library: &BlockLibrary) -> Vec<Roles> {
    let mut found: Vec<Option<Roles>> = vec![None; graph.nodes.len()];
    for &node in &flow.order {
        let here = *found[node].get_or_insert(Roles::Plain);
        let Some(block) = library.get(&graph.nodes[node].block) else { continue };
        // A loose block's wire never runs, so it has no say about a block that does.
        for wire in flow.wires[node].iter().filter(|wire| flow.reachable[node] || !flow.reachable[wire.to]) {
            let swaps = !graph.nodes[node].is_off
                && wire.exit.is_some_and(|exit| block.swaps_roles.contains(&block.exits[exit]));
            let there = if swaps { here.swapped() } else { here };
            found[wire.to] = Some(if found[wire.to].is_none_or(|known| known == there) { there } else { Roles::Mixed });
        }
    }
    found.into_iter().map(Option::unwrap_or_default).collect()
}

fn frames(cards: &[Card], flow: &Flow) -> Vec<Rect> {
    let mut inner_first: Vec<usize> = (0..cards.len()).collect();
    inner_first.sort_by_key(|node| std::cmp::Reverse(flow.depth[*node]));
    let mut frames: BTreeMap<Pass, Rect> = BTreeMap::new();
    for node in inner_first {
        let Some(pass) = flow.within[node] else { continue };
        let own_passes = frames.range(Pass { looper: node, exit: 0 }..Pass { looper: node + 1, exit: 0 });
        let area = own_passes.map(|(_, frame)| *frame).fold(cards[node].area, Rect::union).grown(FRAME_MARGIN);
        frames.entry(pass).and_modify(|frame| *frame = frame.union(area)).or_insert(area);
    }
    let mut frames: Vec<(Pass, Rect)> = frames.into_iter().collect();
    frames.sort_by_key(|(pass, _)| flow.depth[pass.looper]);
    frames.into_iter().map(|(_, frame)| frame).collect()
}

/// Above the first block, or above all blocks while there is none.
fn start_area(cards: &[Card], start: Option<usize>) -> Rect {
    let topmost = cards.iter().min_by(|a, b| a.area.y.total_cmp(&b.area.y));
    let below = match (start, topmost) {
        (Some(start), _) => cards[start].inlet(),
        (None, Some(topmost)) => topmost.inlet() - point(0.0, START_GAP),
        (None, None) => point(WIDTH / 2.0, 0.0),
    };
    let usual = Rect::new(below.x - START_WIDTH / 2.0, below.y - START_GAP - START_HEIGHT, START_WIDTH, START_HEIGHT);
    // A first block in the middle of the graph may have another right above it.
    let mut aside = (0..60u8).map(|steps| Rect { x: usual.x - 12.0 * f32::from(steps), ..usual });
    aside.find(|area| cards.iter().all(|card| !card.area.overlaps(*area))).unwrap_or(usual)
}

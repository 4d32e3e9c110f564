//! A graph that is too large to read on a projector is shown a few blocks at a time.

use super::painter::{GAP, SlidePainter};
use crate::arena::tournament::Results;
use crate::base::scene::{Curve, Layer, Outline, Palette, Placement, Point, Rect, Size, point};
use crate::base::text::say;
use crate::engine::diagram::{self, Card, Diagram, Highlights, Painter};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::declaration::BlockLibrary;

/// On a slide, a block's words can be read from this scale on.
pub const READABLE: f32 = 0.9;
/// Of a graph, as much as a slide shows at about `LARGEST`.
const WINDOW: Size = Size { width: 820.0, height: 480.0 };
const LARGEST: f32 = 1.4;
/// Around a block, for its sockets and its points.
const MARGIN: f32 = 16.0;
/// What a wide slide has for a whole graph.
const SLIDE: Size = Size { width: 1500.0, height: 690.0 };
/// Beside a board, where there is less room.
const RUN_SCALE: f32 = 1.15;
const MOST: usize = 6;
const MAP_WIDTH: f32 = 310.0;

/// The team's own layout stays, unless a tidy one is much easier to read.
pub fn laid_out(strategy: &Checked) -> Diagram {
    let source = &strategy.source;
    let library = BlockLibrary::bundled().clone().with_those_of(source);
    let mut graph = source.document.main.with_values(&source.document.knobs);
    diagram::place_missing(&mut graph, &library);
    let own = Diagram::of(&graph, &library);
    diagram::tidy(&mut graph, &library);
    let tidied = Diagram::of(&graph, &library);
    if fit(&tidied, SLIDE).scale > 1.3 * fit(&own, SLIDE).scale { tidied } else { own }
}

pub fn fit(diagram: &Diagram, room: Size) -> Placement {
    Placement::fitting(diagram.bounds().grown(12.0), room, 0.001..=2.4)
}

/// The ids of each close-up's blocks, from the top down. There are none if the whole graph can be read.
pub fn plan(results: &Results, entrant: usize) -> Vec<Vec<String>> {
    let Some(strategy) = results.lineup.entrants[entrant].spec.checked() else { return Vec::new() };
    let diagram = laid_out(strategy);
    if fit(&diagram, SLIDE).scale >= READABLE {
        return Vec::new();
    }
    let mut unseen: Vec<&Card> = diagram.cards.iter().filter(|card| card.is_reachable).collect();
    unseen.sort_by(|a, b| a.area.y.total_cmp(&b.area.y));
    let mut close_ups = Vec::new();
    while close_ups.len() < MOST
        && let Some(first) = unseen.first()
    {
        let mut area = first.area;
        let mut ids = Vec::new();
        unseen.retain(|card| {
            let wider = area.union(card.area);
            let Size { width, height } = wider.grown(MARGIN).size();
            let belongs = ids.is_empty() || (width <= WINDOW.width && height <= WINDOW.height);
            if belongs {
                area = wider;
                ids.push(card.id.clone());
            }
            !belongs
        });
        close_ups.push(ids);
    }
    close_ups
}

/// The window for a run. Its block with the most points is at the bottom, since those that lead there are above it.
pub fn around_most_points(diagram: &Diagram, highlights: &Highlights, room: Size) -> Option<Rect> {
    let run = highlights.run.as_ref()?;
    let passed = diagram.cards.iter().filter_map(|card| Some((card.area, run.get(&card.id)?.abs())));
    let (block, _) = passed.max_by(|a, b| a.1.total_cmp(&b.1))?;
    let (width, height) = (room.width / RUN_SCALE, room.height / RUN_SCALE);
    let top = (block.bottom() + 2.0 * MARGIN - height).max(diagram.bounds().y - MARGIN).min(block.y - MARGIN);
    Some(Rect::new(block.centre().x - width / 2.0, top, width, height))
}

impl SlidePainter<'_> {
    /// Beside the whole graph in small, which shows where these blocks are.
    pub(super) fn close_up(&mut self, entrant: usize, close_ups: &[Vec<String>], index: usize) {
        let Self { results, palette, body, .. } = *self;
        let number = say!("show-close-up", number = index + 1, all = close_ups.len());
        self.head(&say!("show-how-plays", name = results.name(entrant)), &number);
        let Some(strategy) = results.lineup.entrants[entrant].spec.checked() else { return };
        let diagram = laid_out(strategy);
        let blocks = close_ups[index].iter().filter_map(|id| Some(diagram.card(id)?.area));
        let Some(blocks) = blocks.reduce(Rect::union).map(|all| all.grown(MARGIN)) else { return };
        let window = Rect::around(blocks.centre(), blocks.width.max(WINDOW.width), blocks.height.max(WINDOW.height));
        let plain = Highlights::default();
        let mut area = body;
        if !self.is_upright() {
            let map = Rect { width: MAP_WIDTH, ..body };
            let whole = diagram.bounds().grown(MARGIN);
            let placement = Placement::into_area(whole, map);
            self.layer.fill(Outline::rounded(placement.rect(window).clipped_to(map), 8.0), self.winners_color());
            self.in_front.extend(diagram.scene(&plain, whole, placement.scale, palette).placed(placement).layers);
            area = Rect { x: map.right() + GAP, width: body.width - map.width - GAP, ..body };
        }
        self.card(area, palette.surface);
        self.place(part(&diagram, window, &plain, palette), window, area.grown(-8.0));
    }
}

/// Only whole blocks. A wire to any other ends at the window's edge.
pub fn part(diagram: &Diagram, window: Rect, highlights: &Highlights, palette: &Palette) -> Layer {
    let painter = Painter { highlights, palette, scale: LARGEST };
    let is_inside = |area: Rect| window.contains(area.top_left()) && window.contains(area.bottom_right());
    let held = |at: Point| point(at.x.clamp(window.x, window.right()), at.y.clamp(window.y, window.bottom()));
    let mut layer = Layer::default();
    for frame in diagram.frames.iter().filter(|frame| frame.overlaps(window)) {
        painter.frame(&mut layer, frame.clipped_to(window));
    }
    for wire in &diagram.wires {
        let source = wire.from.node().and_then(|id| diagram.card(id)).map_or(diagram.start, |card| card.area);
        if is_inside(source) || diagram.cards.get(wire.to).is_some_and(|card| is_inside(card.area)) {
            let mut cut = wire.clone();
            cut.curve = Curve(wire.curve.0.map(held));
            painter.wire(&mut layer, &cut);
        }
    }
    if is_inside(diagram.start) {
        painter.start(&mut layer, diagram.start);
    }
    for card in diagram.cards.iter().filter(|card| is_inside(card.area)) {
        painter.card(&mut layer, card);
    }
    layer
}

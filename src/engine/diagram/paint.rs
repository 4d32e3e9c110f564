//! A diagram as a scene.

use std::collections::{HashMap, HashSet};

use super::card::{Card, LINE, NOTE, PADDING, SENTENCE, SMALL};
use super::geometry::{Diagram, Port, Wire};
use super::pattern;
use crate::base::number;
use crate::base::scene::{Align, Color, Curve, Font, Layer, Outline, Palette, Point, Rect, Scene, point};
use crate::base::text::say;
use crate::engine::strategy::declaration::{Category, Roles};

const RADIUS: f32 = 12.0;
/// How much of a block's darker underside shows.
const UNDERSIDE: f32 = 3.0;
const TAG: Font = Font::bold(11.0);
/// Each further layer costs a pass over the canvas, and only blocks that overlap need one.
const CARD_LAYERS: usize = 3;
/// Below these scales, exits and then all words are too small to read and are left out.
const SMALLEST_DETAIL: f32 = 0.42;
const SMALLEST_WORDS: f32 = 0.28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    Tip,
    Warning,
    Error,
}

/// What to show besides the graph itself. Nodes go by their keys.
#[derive(Clone, Debug, Default)]
pub struct Highlights {
    pub selected: HashSet<String>,
    /// Selected wires, and ports or wires that a gesture is about to use.
    pub marked: HashSet<Port>,
    pub badges: HashMap<String, Badge>,
    /// The exits that a finding points at. They get a ring.
    pub faulty: HashMap<Port, Badge>,
    pub breakpoints: HashSet<String>,
    /// If a run is shown: the blocks that it entered, with their shares of its score.
    pub run: Option<HashMap<String, f64>>,
    pub taken: HashSet<Port>,
    /// The block at which the debugger stands.
    pub current: Option<String>,
    pub verdicts: HashMap<String, Verdict>,
}

/// What a block was measured to be worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub words: String,
    /// `None` if it does no clear good or harm.
    pub is_good: Option<bool>,
}

/// Paints a diagram's pieces one by one, in as much detail as shows at `scale`.
pub struct Painter<'a> {
    pub highlights: &'a Highlights,
    pub palette: &'a Palette,
    pub scale: f32,
}

impl Diagram {
    /// Paints what lies in `visible`, in as much detail as shows at `scale`.
    pub fn scene(&self, highlights: &Highlights, visible: Rect, scale: f32, palette: &Palette) -> Scene {
        let painter = Painter { highlights, palette, scale };
        let mut layers = vec![Layer::default(); CARD_LAYERS];
        let cards: Vec<&Card> = self.cards.iter().filter(|card| card.area.grown(24.0).overlaps(visible)).collect();
        painter.backdrop(&mut layers[0], self, &cards, visible);
        let mut levels: Vec<usize> = Vec::new();
        for (index, card) in cards.iter().enumerate() {
            let covered = (0..index).filter(|below| scale >= SMALLEST_WORDS && cards[*below].area.overlaps(card.area));
            levels.push(covered.map(|below| levels[below] + 1).max().unwrap_or(0).min(CARD_LAYERS - 1));
            painter.card(&mut layers[levels[index]], card);
        }
        layers.retain(|layer| *layer != Layer::default());
        Scene { layers }
    }
}

impl Card {
    /// A card that is not yet part of a graph.
    pub fn alone(&self, scale: f32, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        Painter { highlights: &Highlights::default(), palette, scale }.card(&mut layer, self);
        layer
    }
}

impl Painter<'_> {
    fn hue(&self, category: Category) -> Color {
        self.palette.hues[category.hue()]
    }

    /// Frames, the tint of swapped roles, wires and the start.
    fn backdrop(&self, layer: &mut Layer, diagram: &Diagram, cards: &[&Card], visible: Rect) {
        for frame in diagram.frames.iter().filter(|frame| frame.overlaps(visible)) {
            // Far out of sight, a dashed outline would still cost its every dash.
            self.frame(layer, frame.clipped_to(visible.grown(40.0)));
        }
        let wires = || diagram.wires.iter().filter(|wire| wire.curve.hull().grown(20.0).overlaps(visible));
        for wire in wires() {
            self.tint_under_wire(layer, wire);
        }
        for card in cards {
            self.tint_under_card(layer, card);
        }
        for wire in wires() {
            self.wire(layer, wire);
        }
        self.start(layer, diagram.start);
    }

    pub fn frame(&self, layer: &mut Layer, area: Rect) {
        let outline = Outline::rounded(area, 16.0);
        layer.fill(outline.clone(), self.palette.surface.mixed(self.palette.seats[0], 0.14).faded(0.55));
        layer.dash(outline, self.hue(Category::Flow).faded(0.7), 1.5);
    }

    fn swapped_tint(&self) -> Color {
        self.palette.ground.mixed(self.hue(Category::Imagine), 0.2)
    }

    pub fn tint_under_wire(&self, layer: &mut Layer, wire: &Wire) {
        if wire.is_swapped {
            layer.stroke(Outline::Curve(wire.curve), self.swapped_tint(), 34.0);
        }
    }

    pub fn tint_under_card(&self, layer: &mut Layer, card: &Card) {
        if card.roles == Roles::Swapped {
            layer.fill(Outline::rounded(card.area.grown(9.0), 17.0), self.swapped_tint());
        }
    }

    pub fn wire(&self, layer: &mut Layer, wire: &Wire) {
        let Self { palette, highlights, .. } = self;
        let (color, width) = if highlights.marked.contains(&wire.from) {
            (palette.accent, 5.0)
        } else if highlights.taken.contains(&wire.from) {
            (palette.accent, 4.5)
        } else if highlights.run.is_some() {
            (palette.muted.mixed(palette.ground, 0.6), 2.5)
        } else {
            (palette.muted, 3.0)
        };
        wire_with_arrow(layer, wire.curve, color, width);
    }

    pub fn start(&self, layer: &mut Layer, area: Rect) {
        let Self { palette, highlights, .. } = self;
        let color = if highlights.marked.contains(&Port::Start) { palette.accent } else { palette.ink };
        layer.fill(Outline::rounded(area, area.height / 2.0), color);
        self.words(layer, say!("start"), area.centre(), Align::Centre, SENTENCE, palette.surface);
        self.socket(layer, point(area.centre().x, area.bottom()), color, true);
    }

    pub fn card(&self, layer: &mut Layer, card: &Card) {
        let Self { palette, highlights, .. } = self;
        let is_passed_by = highlights.run.as_ref().is_some_and(|run| !run.contains_key(&card.id));
        let is_faint = !card.is_comment && (card.is_off || is_passed_by);
        let faint = |color: Color| if is_faint { color.mixed(palette.ground, 0.55) } else { color };
        let hue = faint(match card.category {
            _ if card.is_comment => palette.seats[0],
            Some(category) => self.hue(category),
            None => palette.bad,
        });
        let outline = Outline::rounded(card.area, if card.is_comment { 3.0 } else { RADIUS });
        if highlights.current.as_ref() == Some(&card.id) {
            layer.fill(Outline::rounded(card.area.grown(8.0), RADIUS + 8.0), palette.seats[0]);
        }
        if highlights.selected.contains(&card.id) {
            layer.stroke(Outline::rounded(card.area.grown(5.0), RADIUS + 5.0), palette.accent, 3.0);
        }
        if card.opens {
            let behind = Outline::rounded(Rect { x: card.area.x + 4.0, y: card.area.y - 4.0, ..card.area }, RADIUS);
            layer.stroke(behind, hue, 1.2);
        }
        // Only a block that takes part is solid. The others are pale.
        let bright = card.category.map(|category| palette.brights[category.hue()]);
        if let Some(bright) = bright.filter(|_| card.is_reachable && !is_faint && !card.is_comment) {
            layer.fill(Outline::rounded(Rect { y: card.area.y + UNDERSIDE, ..card.area }, RADIUS), bright.shaded());
            layer.fill(outline, bright);
            self.content(layer, card, Color::BLACK, Color::BLACK);
        } else {
            let fill = if card.is_comment { palette.surface.mixed(hue, 0.25) } else { palette.tint(hue) };
            layer.fill(outline.clone(), fill);
            if card.is_comment || (card.is_reachable && !card.is_off) {
                layer.stroke(outline, hue, 1.5);
            } else {
                layer.dash(outline, hue, 1.5);
            }
            self.content(layer, card, hue, faint(palette.ink));
        }
        if self.scale >= SMALLEST_DETAIL {
            self.exits(layer, card, hue, faint(palette.ink.mixed(palette.muted, 0.5)));
            self.tags(layer, card);
        }
    }

    fn content(&self, layer: &mut Layer, card: &Card, hue: Color, ink: Color) {
        let (x, align, font) = if card.is_comment {
            (card.area.x + PADDING, Align::Left, NOTE)
        } else {
            (card.area.centre().x, Align::Centre, SENTENCE)
        };
        let label = card.label.iter().map(|label| (label, SMALL, hue));
        let mut y = card.area.y + PADDING - 1.0;
        for (line, font, color) in label.chain(card.lines.iter().map(|line| (line, font, ink))) {
            self.words(layer, line.clone(), point(x, y + LINE / 2.0), align, font, color);
            y += LINE;
        }
        if let Some(painted) = card.pattern.as_ref()
            && self.scale >= SMALLEST_DETAIL
        {
            pattern::paint(
                layer,
                painted,
                point(x - pattern::size(painted).width / 2.0, y + 4.0),
                card.roles,
                self.palette,
            );
        }
    }

    fn exits(&self, layer: &mut Layer, card: &Card, hue: Color, ink: Color) {
        for tab in &card.exits {
            // Each exit is a key of its own, inside the block's rim.
            let key = Rect::new(tab.area.x + 1.5, tab.area.y - 2.0, tab.area.width - 3.0, tab.area.height);
            layer.fill(Outline::rounded(key.clipped_to(card.area.grown(-4.0)), 8.0), self.palette.surface);
            let port = Port::exit(&card.id, &tab.name);
            let is_marked = self.highlights.marked.contains(&port);
            let is_lit = is_marked || self.highlights.taken.contains(&port);
            if is_marked {
                layer.fill(Outline::circle(tab.socket(), 11.0), self.palette.accent.faded(0.3));
            }
            // At full strength, the rare exit for a score that is out of range reads like a complaint.
            let ink = if tab.name == "error" && !tab.is_wired { ink.mixed(self.palette.surface, 0.55) } else { ink };
            let (font, color) = if is_lit { (Font::bold(SMALL.size), self.palette.accent) } else { (SMALL, ink) };
            layer.label(tab.word.clone(), tab.area.centre() - point(0.0, 4.0), Align::Centre, font, color);
            self.socket(layer, tab.socket(), if is_lit { self.palette.accent } else { hue }, tab.is_wired);
            if let Some(badge) = self.highlights.faulty.get(&port) {
                let color = if *badge == Badge::Error { self.palette.bad } else { self.palette.warning };
                layer.stroke(Outline::circle(tab.socket(), 7.0), color, 3.0);
            }
        }
    }

    /// Full if it has a wire, hollow if the run ends there.
    fn socket(&self, layer: &mut Layer, at: Point, color: Color, is_wired: bool) {
        layer.fill(Outline::circle(at, 6.0), color);
        if !is_wired {
            layer.fill(Outline::circle(at, 3.6), self.palette.surface);
        }
    }

    /// The small signs along a card's upper edge.
    fn tags(&self, layer: &mut Layer, card: &Card) {
        let Self { palette, highlights, .. } = self;
        let mut tag = |words: String, edge: f32, align: Align, color: Color| {
            let width = (TAG.width(&words) + 12.0).max(18.0);
            let area =
                Rect::new(if align == Align::Left { edge } else { edge - width }, card.area.y - 12.0, width, 18.0);
            layer.fill(Outline::rounded(area, 9.0), color);
            layer.label(words, area.centre(), Align::Centre, TAG, palette.on_accent);
            width + 3.0
        };
        let mut right = card.area.right() + 6.0;
        if let Some(badge) = highlights.badges.get(&card.id) {
            let (sign, color) = [("i", palette.accent), ("?", palette.warning), ("!", palette.bad)][*badge as usize];
            right -= tag(sign.to_owned(), right, Align::Right, color);
        }
        if let Some(share) = highlights.run.as_ref().and_then(|run| run.get(&card.id)).filter(|share| **share != 0.0) {
            tag(number::signed(*share), right, Align::Right, if *share > 0.0 { palette.good } else { palette.bad });
        }
        if let Some(Verdict { words, is_good }) = highlights.verdicts.get(&card.id)
            && highlights.run.is_none()
        {
            tag(
                words.clone(),
                right,
                Align::Right,
                is_good.map_or(palette.muted, |is_good| if is_good { palette.good } else { palette.bad }),
            );
        }
        if card.is_off {
            tag(say!("tag-off"), card.area.x + 2.0, Align::Left, palette.muted);
        } else if card.roles == Roles::Swapped {
            tag(say!("tag-their-turn"), card.area.x + 2.0, Align::Left, self.hue(Category::Imagine));
        }
        if highlights.breakpoints.contains(&card.id) {
            let at = point(card.area.x, card.area.y + 18.0);
            layer.fill(Outline::rounded(Rect::around(at, 16.0, 16.0), 4.0), palette.bad);
            for x in [-2.5, 2.5] {
                layer.fill(Outline::rounded(Rect::around(at + point(x, 0.0), 2.5, 8.0), 0.0), palette.surface);
            }
        }
    }

    fn words(&self, layer: &mut Layer, words: String, at: Point, align: Align, font: Font, color: Color) {
        if self.scale >= SMALLEST_WORDS {
            layer.label(words, at, align, font, color);
        }
    }
}

pub fn wire_with_arrow(layer: &mut Layer, mut curve: Curve, color: Color, width: f32) {
    let tip = curve.0[3];
    let head = 3.5 + width;
    (curve.0[2].y, curve.0[3].y) = (curve.0[2].y - head, tip.y - head);
    layer.stroke(Outline::Curve(curve), color, width);
    layer.fill(
        Outline::Polygon(vec![tip, tip + point(-head * 0.85, -head * 1.4), tip + point(head * 0.85, -head * 1.4)]),
        color,
    );
}

//! How the tree looks.

use super::layout::{Card, HEIGHT, STRIDE};
use super::slow::Stage;
use super::state::Explorer;
use crate::base::number;
use crate::base::scene::{Align, Color, Curve, Font, Layer, Outline, Palette, Placement, Point, Rect, Scene, point};
use crate::base::text::say;
use crate::engine::game::{Marks, Move, Outcome, Position, Seat};
use crate::engine::search::mcts::ROOT;

const SMALL: Font = Font::regular(11.5);
const NAME: Font = Font::bold(14.0);
/// Further out, a card's board and words could not be made out, and would only slow the window.
const LEAST_SCALE_FOR_DETAIL: f32 = 0.35;

fn wire(from: Rect, to: Rect) -> Outline {
    let start = point(from.right(), from.centre().y);
    let end = point(to.x, to.centre().y);
    let bend = point(28.0, 0.0);
    Outline::Curve(Curve([start, start + bend, end - bend, end]))
}

fn frame(layer: &mut Layer, area: Rect, line: Color, width: f32, palette: &Palette) {
    layer.fill(Outline::rounded(area, 9.0), palette.surface);
    layer.stroke(Outline::rounded(area, 9.0), line, width);
}

fn tag(layer: &mut Layer, area: Rect, words: String, color: Color, palette: &Palette) {
    let font = Font::bold(10.5);
    let pill = Rect::new(area.right() - font.width(&words) - 20.0, area.y - 8.0, font.width(&words) + 12.0, 15.0);
    layer.fill(Outline::rounded(pill, 7.5), color);
    layer.label(words, pill.centre(), Align::Centre, font, palette.on_accent);
}

impl Explorer {
    /// With the details of the card under `hover`.
    pub fn scene(&self, palette: &Palette, hover: Option<Point>) -> Scene {
        let visible = self.camera.visible();
        let mut layer = Layer::default();
        for (from, card) in self.cards.iter().filter_map(|card| Some((card.from?, card))) {
            if from.union(card.area).overlaps(visible) {
                self.draw_wire(&mut layer, from, card, palette);
            }
        }
        self.draw_playout(&mut layer, palette);
        for card in self.cards.iter().filter(|card| card.area.grown(12.0).overlaps(visible)) {
            self.draw_card(&mut layer, card, self.camera.placement.scale, palette);
        }
        let mut scene = Scene::from(layer).placed(self.camera.placement);
        if self.grip.is_none()
            && let Some(card) = hover.and_then(|at| self.card_at(at))
        {
            scene.layers.push(self.details(card, palette));
        }
        scene
    }

    fn draw_board(&self, layer: &mut Layer, moves: &[Move], area: Rect, palette: &Palette) {
        let board = self.game.artist.board(moves, Marks { is_bare: true, ..Marks::default() }, palette).unlabelled();
        layer.append(Scene::from(board.layer).placed(Placement::into_area(board.area, area)));
    }

    pub(super) fn draw_wire(&self, layer: &mut Layer, from: Rect, card: &Card, palette: &Palette) {
        let (color, width) =
            if self.marked.contains(&card.node) { (palette.accent, 3.0) } else { (palette.muted.faded(0.5), 1.5) };
        layer.stroke(wire(from, card.area), color, width);
    }

    pub(super) fn draw_card(&self, layer: &mut Layer, card: &Card, scale: f32, palette: &Palette) {
        let position = self.game.rules.position(&card.moves);
        let is_recommended = self.recommended == Some(card.node);
        let (line, width) = if self.marked.contains(&card.node) {
            (palette.accent, 2.5)
        } else if is_recommended {
            (palette.good, 2.5)
        } else if position.outcome.is_some() {
            (palette.ink, 2.0)
        } else {
            (palette.line.mixed(palette.muted, 0.3), 1.0)
        };
        let area = card.area;
        frame(layer, area, line, width, palette);
        if scale < LEAST_SCALE_FOR_DETAIL {
            return;
        }
        self.draw_board(layer, &card.moves, Rect::new(area.x, area.y, HEIGHT, HEIGHT).grown(-7.0), palette);
        self.draw_figures(layer, card, &position, palette);
        if is_recommended {
            tag(layer, area, say!("tree-recommended"), palette.good, palette);
        } else if let Some(outcome) = position.outcome {
            tag(layer, area, self.game.outcome_in_words(outcome).to_string(), palette.ink, palette);
        } else if let Some(outcome) = self.node(card.node).proven {
            tag(layer, area, say!("tree-proven", result = self.game.outcome_in_words(outcome)), palette.muted, palette);
        }
        if !self.children(card.node).is_empty() {
            self.draw_handle(layer, card, palette);
        }
    }

    /// The four lines beside a card's board.
    fn draw_figures(&self, layer: &mut Layer, card: &Card, position: &Position, palette: &Palette) {
        let node = self.node(card.node);
        let left = card.area.x + HEIGHT;
        let right = card.area.right() - 14.0;
        let y = |row: f32| card.area.y + 20.0 + 17.5 * row;

        let seat = card.made_by.unwrap_or(position.mover);
        layer.append(self.game.artist.token(seat, Rect::around(point(left + 7.0, y(0.0)), 15.0, 15.0), palette));
        let name = if card.made_by.is_some() { self.game.rules.name(node.arrived_by) } else { say!("tree-root") };
        layer.label(name, point(left + 19.0, y(0.0)), Align::Left, NAME, palette.ink);

        let mut facts = Vec::new();
        if let Some(points) = position.payoffs {
            facts.push(points.into_iter().map(number::show).collect::<Vec<_>>().join(" : "));
        }
        if card.twins.len() > 1 {
            facts.push(say!("tree-alike", count = card.twins.len()));
        }
        layer.label(facts.join(" · "), point(left, y(1.0)), Align::Left, SMALL, palette.muted);

        if node.visits > 0 || node.proven.is_some() {
            let share = node.share(Outcome::Won(seat));
            let bar = Rect::new(left, y(2.0) - 3.0, right - left - 36.0, 6.0);
            layer.fill(Outline::rounded(bar, 3.0), palette.line);
            layer.fill(Outline::rounded(Rect { width: bar.width * share as f32, ..bar }, 3.0), palette.accent);
            let at = point(right + 2.0, y(2.0));
            layer.label(number::percent(share), at, Align::Right, Font::bold(12.0), palette.ink);
        }
        layer.label(say!("tree-visits", count = node.visits), point(left, y(3.0)), Align::Left, SMALL, palette.muted);
    }

    /// A plus on a card that a click opens, and a minus on one that it closes.
    fn draw_handle(&self, layer: &mut Layer, card: &Card, palette: &Palette) {
        let centre = point(card.area.right(), card.area.centre().y);
        frame(layer, Rect::around(centre, 18.0, 18.0), palette.muted, 1.0, palette);
        let bar = |arm: Point| Outline::Line(vec![centre - arm, centre + arm]);
        layer.stroke(bar(point(4.5, 0.0)), palette.ink, 1.6);
        if self.can_open(card.node) {
            layer.stroke(bar(point(0.0, 4.5)), palette.ink, 1.6);
        }
    }

    /// Where a slow simulation's random moves ended.
    pub(super) fn draw_playout(&self, layer: &mut Layer, palette: &Palette) {
        let Some(slow) = &self.slow else { return };
        if slow.stage < Stage::Simulate || slow.simulation.playout.is_empty() {
            return;
        }
        let Some(leaf) = self.cards.iter().find(|card| slow.path().last() == Some(&card.node)) else { return };
        let area = Rect { x: leaf.area.x + STRIDE.x, ..leaf.area };
        layer.dash(wire(leaf.area, area), palette.accent, 2.0);
        layer.fill(Outline::rounded(area, 9.0), palette.tint(palette.accent));
        layer.dash(Outline::rounded(area, 9.0), palette.accent, 1.5);
        let moves = [&leaf.moves[..], &slow.simulation.playout].concat();
        self.draw_board(layer, &moves, Rect::new(area.x, area.y, HEIGHT, HEIGHT).grown(-7.0), palette);
        let at = |y: f32| point(area.x + HEIGHT, area.y + y);
        let font = Font::bold(12.0);
        layer.label(say!("tree-at-random"), at(20.0), Align::Left, SMALL, palette.muted);
        let result = font.wrapped(
            &self.game.outcome_in_words(slow.simulation.outcome).to_string(),
            area.width - HEIGHT - 6.0,
            2,
        );
        for (line, row) in result.into_iter().zip(0u8..) {
            layer.label(line, at(42.0 + 17.0 * f32::from(row)), Align::Left, font, palette.ink);
        }
    }

    pub(super) fn facts(&self, card: &Card) -> Vec<String> {
        let node = self.node(card.node);
        let position = self.game.rules.position(&card.moves);
        let mut facts = vec![match card.made_by {
            Some(seat) => {
                let named = self.game.move_in_words(node.arrived_by);
                say!("tree-played", name = self.game.seat_in_words(seat), named = named)
            }
            None => say!("tree-root-about"),
        }];
        let others: Vec<Move> = card.twins.iter().copied().filter(|twin| *twin != node.arrived_by).collect();
        if !others.is_empty() {
            facts.push(say!("tree-same-as", moves = self.game.rules.names(&others).join(", ")));
        }
        if let Some(points) = position.payoffs {
            facts
                .push(say!("tree-score", score = points.into_iter().map(number::show).collect::<Vec<_>>().join(" : ")));
        }
        facts.push(match position.outcome {
            Some(_) => say!("tree-final"),
            None => say!("is-to-move", name = self.game.seat_in_words(position.mover)),
        });
        for outcome in Outcome::seen_by(Seat::First) {
            facts.push(format!("{}: {}", self.game.outcome_in_words(outcome), number::percent(node.share(outcome))));
        }
        facts.push(say!("tree-visits-of", count = node.visits, all = self.node(ROOT).visits));
        let children = self.children(card.node);
        if !children.is_empty() {
            let shown = children.iter().filter(|child| self.shown.contains(child)).count();
            facts.push(say!("tree-children", shown = shown, count = children.len()));
        }
        facts
    }

    /// In the screen's units, below the card if there is room.
    fn details(&self, card: &Card, palette: &Palette) -> Layer {
        const SIDE: f32 = 200.0;
        let facts = self.facts(card);
        let screen = self.camera.screen();
        let width = SIDE + facts.iter().map(|fact| Font::bold(13.0).width(fact)).fold(0.0, f32::max).min(300.0) + 12.0;
        let beside = self.camera.placement.rect(card.area).grown(8.0);
        let y = if beside.bottom() + SIDE < screen.height { beside.bottom() } else { (beside.y - SIDE).max(0.0) };
        let area = Rect::new(beside.x.min(screen.width - width - 4.0).max(4.0), y, width, SIDE);
        let mut layer = Layer::default();
        frame(&mut layer, area, palette.muted, 1.0, palette);
        self.draw_board(&mut layer, &card.moves, Rect::new(area.x, area.y, SIDE, SIDE).grown(-12.0), palette);
        for (fact, row) in facts.iter().zip(0u8..) {
            let at = point(area.x + SIDE, area.y + 20.0 + 20.0 * f32::from(row));
            let font = if row == 0 { Font::bold(13.0) } else { Font::regular(13.0) };
            layer.label(font.shortened(fact, 300.0), at, Align::Left, font, palette.ink);
        }
        layer
    }
}

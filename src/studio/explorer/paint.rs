//! How the tree looks.

use super::layout::{Card, HEIGHT, STRIDE};
use super::{Explorer, Stage};
use crate::base::number;
use crate::base::scene::{Align, Color, Curve, Font, Layer, Outline, Palette, Placement, Point, Rect, Scene, point};
use crate::base::text::say;
use crate::engine::game::{Marks, Move, Outcome, Seat};
use crate::engine::search::mcts::ROOT;

const SMALL: Font = Font::regular(11.5);
const NAME: Font = Font::bold(14.0);
/// Further out, a card's board and words could not be made out, and would only slow the window.
const LEAST_SCALE_FOR_DETAIL: f32 = 0.35;

fn wire(from: Rect, to: Rect) -> Outline {
    let (start, end, bend) = (point(from.right(), from.centre().y), point(to.x, to.centre().y), point(28.0, 0.0));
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
        let (visible, mut layer) = (self.camera.visible(), Layer::default());
        for (from, card) in self.cards.iter().filter_map(|card| Some((card.from?, card))) {
            let (color, width) =
                if self.marked.contains(&card.node) { (palette.accent, 3.0) } else { (palette.muted.faded(0.5), 1.5) };
            if from.union(card.area).overlaps(visible) {
                layer.stroke(wire(from, card.area), color, width);
            }
        }
        self.draw_playout(&mut layer, palette);
        for card in self.cards.iter().filter(|card| card.area.grown(12.0).overlaps(visible)) {
            self.draw_card(&mut layer, card, palette);
        }
        let mut scene = Scene::from(layer).placed(self.camera.placement);
        let hovered = hover.filter(|_| self.grip.is_none()).and_then(|at| self.card_at(at));
        scene.layers.extend(hovered.map(|card| self.details(card, palette)));
        scene
    }

    fn draw_board(&self, layer: &mut Layer, moves: &[Move], area: Rect, palette: &Palette) {
        let board = self.game.artist.board(moves, Marks { is_bare: true, ..Marks::default() }, palette).unlabelled();
        layer.append(Scene::from(board.layer).placed(Placement::into_area(board.area, area)));
    }

    fn draw_card(&self, layer: &mut Layer, card: &Card, palette: &Palette) {
        let (area, node, position) = (card.area, self.node(card.node), self.game.rules.position(&card.moves));
        let (line, width) = match () {
            _ if self.marked.contains(&card.node) => (palette.accent, 2.5),
            _ if self.recommended == Some(card.node) => (palette.good, 2.5),
            _ if position.outcome.is_some() => (palette.ink, 2.0),
            _ => (palette.line.mixed(palette.muted, 0.3), 1.0),
        };
        frame(layer, area, line, width, palette);
        if self.camera.placement.scale < LEAST_SCALE_FOR_DETAIL {
            return;
        }
        self.draw_board(layer, &card.moves, Rect::new(area.x, area.y, HEIGHT, HEIGHT).grown(-7.0), palette);
        let (left, right, y) = (area.x + HEIGHT, area.right() - 14.0, |row: f32| area.y + 20.0 + 17.5 * row);
        let seat = card.made_by.unwrap_or(position.mover);
        layer.append(self.game.artist.token(seat, Rect::around(point(left + 7.0, y(0.0)), 15.0, 15.0), palette));
        let name = card.made_by.map_or_else(|| say!("tree-root"), |_| self.game.rules.name(node.arrived_by));
        layer.label(name, point(left + 19.0, y(0.0)), Align::Left, NAME, palette.ink);
        let alike = (card.twins.len() > 1).then(|| say!("tree-alike", count = card.twins.len()));
        let facts: Vec<String> =
            position.payoffs.map(|points| points.map(number::show).join(" : ")).into_iter().chain(alike).collect();
        layer.label(facts.join(" · "), point(left, y(1.0)), Align::Left, SMALL, palette.muted);
        if node.visits > 0 || node.proven.is_some() {
            let (share, bar) =
                (node.share(Outcome::Won(seat)), Rect::new(left, y(2.0) - 3.0, right - left - 36.0, 6.0));
            layer.fill(Outline::rounded(bar, 3.0), palette.line);
            layer.fill(Outline::rounded(Rect { width: bar.width * share as f32, ..bar }, 3.0), palette.accent);
            layer.label(
                number::percent(share),
                point(right + 2.0, y(2.0)),
                Align::Right,
                Font::bold(12.0),
                palette.ink,
            );
        }
        layer.label(say!("tree-visits", count = node.visits), point(left, y(3.0)), Align::Left, SMALL, palette.muted);
        match (position.outcome, node.proven) {
            _ if self.recommended == Some(card.node) => {
                tag(layer, area, say!("tree-recommended"), palette.good, palette)
            }
            (Some(outcome), _) => {
                tag(layer, area, self.game.outcome_in_words(outcome).to_string(), palette.ink, palette)
            }
            (None, Some(outcome)) => tag(
                layer,
                area,
                say!("tree-proven", result = self.game.outcome_in_words(outcome)),
                palette.muted,
                palette,
            ),
            (None, None) => {}
        }
        if !self.children(card.node).is_empty() {
            let centre = point(area.right(), area.centre().y);
            frame(layer, Rect::around(centre, 18.0, 18.0), palette.muted, 1.0, palette);
            for arm in [point(4.5, 0.0), point(0.0, 4.5)].into_iter().take(1 + usize::from(self.can_open(card.node))) {
                layer.stroke(Outline::Line(vec![centre - arm, centre + arm]), palette.ink, 1.6);
            }
        }
    }

    /// Where a slow simulation's random moves ended.
    fn draw_playout(&self, layer: &mut Layer, palette: &Palette) {
        let Some(slow) =
            self.slow.as_ref().filter(|slow| slow.stage >= Stage::Simulate && !slow.simulation.playout.is_empty())
        else {
            return;
        };
        let Some(leaf) = self.cards.iter().find(|card| slow.path().last() == Some(&card.node)) else { return };
        let area = Rect { x: leaf.area.x + STRIDE.x, ..leaf.area };
        layer.dash(wire(leaf.area, area), palette.accent, 2.0);
        layer.fill(Outline::rounded(area, 9.0), palette.tint(palette.accent));
        layer.dash(Outline::rounded(area, 9.0), palette.accent, 1.5);
        let moves = [&leaf.moves[..], &slow.simulation.playout].concat();
        self.draw_board(layer, &moves, Rect::new(area.x, area.y, HEIGHT, HEIGHT).grown(-7.0), palette);
        let (at, font) = (|y: f32| point(area.x + HEIGHT, area.y + y), Font::bold(12.0));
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

    fn facts(&self, card: &Card) -> Vec<String> {
        let (node, position) = (self.node(card.node), self.game.rules.position(&card.moves));
        let player = |seat: Seat| self.game.seat_in_words(seat);
        let share =
            |outcome| format!("{}: {}", self.game.outcome_in_words(outcome), number::percent(node.share(outcome)));
        let played = |seat| say!("tree-played", name = player(seat), named = self.game.move_in_words(node.arrived_by));
        let others: Vec<Move> = card.twins.iter().copied().filter(|twin| *twin != node.arrived_by).collect();
        let children = self.children(card.node);
        let head = [
            Some(card.made_by.map_or_else(|| say!("tree-root-about"), played)),
            (!others.is_empty()).then(|| say!("tree-same-as", moves = self.game.rules.names(&others).join(", "))),
            position.payoffs.map(|points| say!("tree-score", score = points.map(number::show).join(" : "))),
            Some(
                position
                    .outcome
                    .map_or_else(|| say!("is-to-move", name = player(position.mover)), |_| say!("tree-final")),
            ),
        ];
        let foot = [
            Some(say!("tree-visits-of", count = node.visits, all = self.node(ROOT).visits)),
            (!children.is_empty()).then(|| {
                say!(
                    "tree-children",
                    shown = children.iter().filter(|child| self.shown.contains(child)).count(),
                    count = children.len()
                )
            }),
        ];
        head.into_iter()
            .flatten()
            .chain(Outcome::seen_by(Seat::First).map(share))
            .chain(foot.into_iter().flatten())
            .collect()
    }

    /// In the screen's units, below the card if there is room.
    fn details(&self, card: &Card, palette: &Palette) -> Layer {
        const SIDE: f32 = 200.0;
        let (facts, font, screen) = (self.facts(card), Font::regular(13.0), self.camera.screen());
        let width = SIDE + facts.iter().map(|fact| Font::bold(13.0).width(fact)).fold(0.0, f32::max).min(300.0) + 12.0;
        let (beside, mut layer) = (self.camera.placement.rect(card.area).grown(8.0), Layer::default());
        let y = if beside.bottom() + SIDE < screen.height { beside.bottom() } else { (beside.y - SIDE).max(0.0) };
        let area = Rect::new(beside.x.min(screen.width - width - 4.0).max(4.0), y, width, SIDE);
        frame(&mut layer, area, palette.muted, 1.0, palette);
        self.draw_board(&mut layer, &card.moves, Rect::new(area.x, area.y, SIDE, SIDE).grown(-12.0), palette);
        for (fact, row) in facts.iter().zip(0u8..) {
            let (at, font) =
                (point(area.x + SIDE, area.y + 20.0 + 20.0 * f32::from(row)), Font { bold: row == 0, ..font });
            layer.label(font.shortened(fact, 300.0), at, Align::Left, font, palette.ink);
        }
        layer
    }
}

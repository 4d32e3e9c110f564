//! The canvas in pieces, for a host that follows gestures by itself.

use std::collections::HashSet;

use super::state::Editor;
use crate::base::chance::Seed;
use crate::base::scene::{Layer, Palette, Point, Rect};
use crate::engine::diagram::{self, Highlights, Hit, Painter, Port};
use crate::studio::view::Key;
use crate::studio::view::canvas::{Card, Mode, Ornament, Socket, Wire, World};

/// A view holds no more than this while its words can be read. Of the others, only the outlines are given.
const MOST_CARDS: usize = 250;
const MOST_WIRES: usize = 3 * MOST_CARDS;

fn drawn(draw: impl FnOnce(&mut Layer)) -> Layer {
    let mut layer = Layer::default();
    draw(&mut layer);
    layer
}

impl Editor {
    /// `highlights` holds what others have to show, such as a run.
    pub fn world(&self, highlights: Highlights, palette: &Palette) -> World {
        let highlights = self.with_own_highlights(highlights);
        // In full detail, so that zooming changes no piece.
        let painter = Painter { highlights: &highlights, palette, scale: 1.0 };
        let is_near = self.camera.nearest(self.diagram.cards.iter().map(|card| card.area), MOST_CARDS);
        let mut near = Vec::new();
        let mut far = Vec::new();
        for (card, is_near) in self.diagram.cards.iter().zip(is_near) {
            if is_near {
                near.push(card);
            } else {
                far.push((self.keys.block(&card.id), card.area));
            }
        }
        let wires = self.wires_at(&near);
        let wired: HashSet<&str> = wires.iter().flat_map(|wire| self.ends_of(wire)).flatten().collect();
        let mut cards = vec![self.start_card(&painter)];
        cards.extend(near.iter().map(|card| self.card(card, wired.contains(card.id.as_str()), &painter)));
        World {
            key: self.keys.graph(self.trail()),
            camera: self.camera.placement,
            far,
            ornaments: self.ornaments(&near, &wires, &painter),
            wires: wires.iter().map(|wire| self.wire(wire, &painter)).collect(),
            cards,
            waiting: self.wiring_from().map(|port| (self.keys.port(port), self.loose_end(port))),
            mode: self.mode(),
            uses_fingers: self.uses_fingers,
        }
    }

    fn mode(&self) -> Mode {
        if self.selects_several {
            Mode::Select
        } else if self.is_read_only() {
            Mode::Read
        } else {
            Mode::Edit
        }
    }

    /// The arrow keys lead a waiting wire from block to block.
    fn loose_end(&self, from: &Port) -> Point {
        match self.hit(self.gesture.at) {
            Hit::Card(id) if from.node() != Some(&id) && self.selection().contains(&id) => {
                self.diagram.card(&id).map(diagram::Card::inlet).unwrap_or_default()
            }
            _ => self.camera.placement.back(self.gesture.at),
        }
    }

    /// The start's wire begins at no block.
    fn ends_of<'a>(&'a self, wire: &'a diagram::Wire) -> [Option<&'a str>; 2] {
        [wire.from.node(), Some(&self.diagram.cards[wire.to].id)]
    }

    /// Those that leave these cards, and then those that only arrive at them.
    fn wires_at(&self, cards: &[&diagram::Card]) -> Vec<&diagram::Wire> {
        let ids: HashSet<&str> = cards.iter().map(|card| card.id.as_str()).collect();
        let mut leaving = Vec::new();
        let mut arriving = Vec::new();
        for wire in &self.diagram.wires {
            match self.ends_of(wire).map(|end| end.is_none_or(|id| ids.contains(id))) {
                [true, _] => leaving.push(wire),
                [false, true] => arriving.push(wire),
                [false, false] => {}
            }
        }
        leaving.into_iter().chain(arriving).take(MOST_WIRES).collect()
    }

    fn wire(&self, wire: &diagram::Wire, painter: &Painter<'_>) -> Wire {
        let key_of = |end: Option<&str>| end.map_or(self.keys.port(&Port::Start), |id| self.keys.block(id));
        Wire {
            key: self.keys.port(&wire.from),
            ends: self.ends_of(wire).map(key_of),
            curve: wire.curve,
            drawing: drawn(|layer| painter.wire(layer, wire)),
        }
    }

    fn start_card(&self, painter: &Painter<'_>) -> Card {
        let key = self.keys.port(&Port::Start);
        let area = self.diagram.start;
        let socket = self.diagram.socket(&Port::Start).map(|at| Socket { key, at, area: area.grown(5.0) });
        Card {
            sockets: socket.into_iter().collect(),
            owner: Some(self.shown.start.as_ref().map_or(key, |first| self.keys.block(first))),
            ..Card::new(key, area, drawn(|layer| painter.start(layer, area)))
        }
    }

    fn card(&self, card: &diagram::Card, has_wires: bool, painter: &Painter<'_>) -> Card {
        let mut sockets = Vec::new();
        for tab in &card.exits {
            let key = self.keys.port(&Port::exit(&card.id, &tab.name));
            sockets.push(Socket { key, at: tab.socket(), area: tab.target() });
        }
        Card {
            sockets,
            is_selected: self.selection().contains(&card.id),
            fits_wire: !has_wires && !card.exits.is_empty(),
            ..Card::new(self.keys.block(&card.id), card.area, drawn(|layer| painter.card(layer, card)))
        }
    }

    /// Frames, and the tint of swapped roles.
    fn ornaments(&self, cards: &[&diagram::Card], wires: &[&diagram::Wire], painter: &Painter<'_>) -> Vec<Ornament> {
        let mut ornaments = Vec::new();
        let near = cards.iter().map(|card| card.area).reduce(Rect::union).unwrap_or_default().grown(400.0);
        let frames = self.diagram.frames.iter().filter(|frame| frame.overlaps(near)).take(MOST_CARDS);
        for (number, frame) in (0..).zip(frames) {
            let drawing = drawn(|layer| painter.frame(layer, frame.clipped_to(near)));
            ornaments.push(Ornament { key: Seed(1).with(number).into(), owner: None, drawing });
        }
        let mut tint = |key: Key, drawing: Layer| {
            if !drawing.shapes.is_empty() {
                ornaments.push(Ornament { key, owner: Some(key), drawing });
            }
        };
        for wire in wires {
            tint(self.keys.port(&wire.from), drawn(|layer| painter.tint_under_wire(layer, wire)));
        }
        for card in cards {
            tint(self.keys.block(&card.id), drawn(|layer| painter.tint_under_card(layer, card)));
        }
        ornaments
    }
}

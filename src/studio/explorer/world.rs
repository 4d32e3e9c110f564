//! The tree in pieces, for a host that follows gestures by itself.

use super::state::Explorer;
use crate::base::scene::{Layer, Palette};
use crate::studio::view::Key;
use crate::studio::view::canvas::{Card, Mode, Ornament, World};

/// Each has a board in it. Of the others, only the outlines are given.
const MOST_CARDS: usize = 80;

impl Explorer {
    pub fn world(&self, palette: &Palette) -> World {
        let mut playout = Layer::default();
        self.draw_playout(&mut playout, palette);
        let mut world = World {
            key: self.key(&self.moves),
            camera: self.camera.placement,
            far: Vec::new(),
            ornaments: vec![Ornament { key: Key(0), owner: None, drawing: playout }],
            wires: Vec::new(),
            cards: Vec::new(),
            waiting: None,
            mode: Mode::Explore,
            uses_fingers: self.uses_fingers,
        };
        let is_near = self.camera.nearest(self.cards.iter().map(|card| card.area), MOST_CARDS);
        for (card, is_near) in self.cards.iter().zip(is_near) {
            let key = self.key(&card.moves);
            if !is_near {
                world.far.push((key, card.area));
                continue;
            }
            if let Some(from) = card.from {
                let mut drawing = Layer::default();
                self.draw_wire(&mut drawing, from, card, palette);
                world.ornaments.push(Ornament { key, owner: None, drawing });
            }
            let mut drawing = Layer::default();
            self.draw_card(&mut drawing, card, 1.0, palette);
            world.cards.push(Card::new(key, card.area, drawing));
        }
        world
    }

    /// What there is to say of the card that was last tapped or rested on.
    pub fn inspected_facts(&self) -> Option<Vec<String>> {
        Some(self.facts(self.card_with(self.inspected?)?))
    }
}

//! Where each shown node stands. The tree grows to the right, with the most visited child level with its parent,
//! so that opening a node never moves it.

use std::collections::BTreeSet;

use crate::base::scene::{Point, Rect, point};
use crate::engine::game::{Move, Seat};
use crate::engine::search::mcts::{Node, ROOT};
use crate::games::catalog::AnyGame;

pub const WIDTH: f32 = 188.0;
pub const HEIGHT: f32 = 86.0;
pub const STRIDE: Point = point(WIDTH + 50.0, HEIGHT + 16.0);

pub struct Card {
    pub node: usize,
    pub area: Rect,
    /// Its parent's area.
    pub from: Option<Rect>,
    /// From the start of the game.
    pub moves: Vec<Move>,
    /// Who made the last of them, except at the root.
    pub made_by: Option<Seat>,
    /// That move, and its mirror images.
    pub twins: Vec<Move>,
}

pub struct Layout<'a> {
    pub game: &'a AnyGame,
    pub nodes: &'a [Node],
    pub shown: &'a BTreeSet<usize>,
    /// It comes first among its siblings.
    pub first: Option<usize>,
}

impl Layout<'_> {
    pub fn cards(&self, moves: &[Move]) -> Vec<Card> {
        let area = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
        let mut cards =
            vec![Card { node: ROOT, area, from: None, moves: moves.to_vec(), made_by: None, twins: Vec::new() }];
        self.add_children(&mut cards);
        cards
    }

    /// Of the last card.
    fn add_children(&self, cards: &mut Vec<Card>) {
        let Some((node, from, moves)) = cards.last().map(|card| (card.node, card.area, card.moves.clone())) else {
            return;
        };
        let mut children: Vec<usize> = self.shown.range(self.nodes[node].children()).copied().collect();
        children.sort_by_key(|child| std::cmp::Reverse((Some(*child) == self.first, self.nodes[*child].visits)));
        for (place, child) in children.into_iter().enumerate() {
            let played = self.nodes[child].arrived_by;
            let lowest = cards.last().map_or(0.0, |card| card.area.y);
            cards.push(Card {
                node: child,
                area: Rect { x: from.x + STRIDE.x, y: if place == 0 { from.y } else { lowest + STRIDE.y }, ..from },
                from: Some(from),
                moves: [&moves[..], &[played]].concat(),
                made_by: Some(self.game.rules.position(&moves).mover),
                twins: self.game.coach.as_ref().map_or(vec![played], |coach| coach.twins(&moves, played)),
            });
            self.add_children(cards);
        }
    }
}

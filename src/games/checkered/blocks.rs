//! The blocks of Breakthrough and chess.

use super::{Checkered, ends, material};
use crate::engine::game::Seat;
use crate::engine::interpreter::{Block, Cursor, measuring, question, scoring};
use crate::engine::strategy::declaration::Arguments;

pub fn make<G: Checkered>(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>> {
    let points = || arguments.number("points");
    let is_covered_by = |side: fn(Seat) -> Seat| {
        question(move |game: &G, at| {
            after(game, at).is_some_and(|after| game.covers(&after, side(game.mover(&at.state)), ends(at.current).1))
        })
    };
    Some(match name {
        "captures" => measuring(points(), |game: &G, at| {
            let them = game.mover(&at.state).other();
            after(game, at).map_or(0.0, |after| material(game, &at.state, them) - material(game, &after, them))
        }),
        "advances" => measuring(points(), |game: &G, at| {
            if !game.is_legal(&at.state, at.current) {
                return 0.0;
            }
            let ranks = f64::from(ends(at.current).1 % 8) - f64::from(ends(at.current).0 % 8);
            if game.mover(&at.state) == Seat::First { ranks } else { -ranks }
        }),
        "is-attacked" => is_covered_by(Seat::other),
        "is-defended" => is_covered_by(|me| me),
        "material" => {
            let points = points();
            scoring(move |game: &G, at| {
                let me = game.mover(&at.state);
                let after = after(game, at).unwrap_or(at.state);
                points * (material(game, &after, me) - material(game, &after, me.other()))
            })
        }
        _ => return None,
    })
}

fn after<G: Checkered>(game: &G, at: &Cursor<G>) -> Option<G::State> {
    game.is_legal(&at.state, at.current).then(|| game.play(&at.state, at.current))
}

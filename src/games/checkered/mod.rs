//! What Breakthrough and chess share: two armies on 8 × 8 squares, their picture and their blocks.

pub mod blocks;
pub mod picture;

use crate::engine::game::{Game, Move, Piece, Seat};

/// Eight times the file, plus the rank, both from 0. So moves sort as their names do.
pub type Square = u8;

/// A kind of piece, and whose it is.
pub type Man = (u8, Seat);

pub trait Checkered: Game {
    /// For each kind of piece, in pawns.
    const VALUES: &[f64];

    fn man_at(&self, state: &Self::State, square: Square) -> Option<Man>;

    /// Whether one of `seat`'s pieces could capture on the square, if an enemy stood there.
    fn covers(&self, state: &Self::State, seat: Seat, square: Square) -> bool;

    /// The square of a piece that the mover has to save.
    fn in_check(&self, _state: &Self::State) -> Option<Square> {
        None
    }
}

/// The lowest three bits are the game's own.
pub fn between(from: Square, to: Square) -> Move {
    Move(u16::from(from) << 9 | u16::from(to) << 3)
}

pub fn ends(of: Move) -> (Square, Square) {
    ((of.0 >> 9 & 63) as u8, (of.0 >> 3 & 63) as u8)
}

pub fn name(of: Move) -> String {
    let (from, to) = ends(of);
    [from, to].iter().flat_map(|square| [b'a' + square / 8, b'1' + square % 8]).map(char::from).collect()
}

pub fn is_centre(of: Move) -> bool {
    [ends(of).1 / 8, ends(of).1 % 8].iter().all(|line| (3..=4).contains(line))
}

pub fn pieces<G: Checkered>(game: &G, state: &G::State) -> impl Iterator<Item = Piece> {
    (0..64).filter_map(move |square| {
        game.man_at(state, square).map(|(kind, owner)| Piece {
            place: (square as i8 / 8, square as i8 % 8),
            kind,
            owner,
        })
    })
}

pub fn material<G: Checkered>(game: &G, state: &G::State, seat: Seat) -> f64 {
    pieces(game, state).filter(|piece| piece.owner == seat).map(|piece| G::VALUES[usize::from(piece.kind)]).sum()
}

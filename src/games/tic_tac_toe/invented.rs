//! A rule card that a child has painted: what must be on the board, and where to play then.

use serde::{Deserialize, Serialize};

use super::Grid;
use crate::base::spelling::canonical;
use crate::engine::game::Bits;
use crate::games::nine;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Square {
    #[default]
    Any,
    Mine,
    Theirs,
    Empty,
    /// The card plays here, if it is free.
    Play,
}

/// In rows from the top left.
pub type Squares = [Square; 9];

impl Square {
    /// As the block `invented-card` spells them.
    const WORDS: [(Self, &str); 5] = [
        (Self::Any, "any"),
        (Self::Mine, "mine"),
        (Self::Theirs, "theirs"),
        (Self::Empty, "empty"),
        (Self::Play, "play"),
    ];

    fn word(self) -> &'static str {
        Self::WORDS[self as usize].1
    }

    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.into_iter().find(|(_, own)| *own == word).map(|(square, _)| square)
    }
}

/// A position as its mover sees it, with the squares that a card plays there.
pub fn squares_of(grid: &Grid, played: Bits) -> Squares {
    let mover = grid.mover();
    std::array::from_fn(|place| {
        if grid.marks[mover.index()] & nine::bit(place) != 0 {
            Square::Mine
        } else if grid.marks[mover.other().index()] & nine::bit(place) != 0 {
            Square::Theirs
        } else if played.contains(place) {
            Square::Play
        } else {
            Square::Any
        }
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InventedCard {
    pub name: String,
    pub squares: Squares,
    /// It also fits when the board is turned or mirrored.
    pub turns: bool,
}

impl InventedCard {
    pub const BLOCK: &str = "invented-card";

    /// The free squares that it allows. It does not apply if there are none.
    pub fn allowed(&self, grid: &Grid) -> Bits {
        let mine = grid.marks[grid.mover().index()];
        let theirs = grid.marks[grid.mover().other().index()];
        let mut allowed = 0;
        for mirror in 0..if self.turns { nine::MIRRORS } else { 1 } {
            let mut fits = true;
            let mut played = 0;
            for (place, square) in self.squares.iter().enumerate() {
                let bit = nine::bit(nine::mirrored(mirror, place));
                match square {
                    Square::Any => {}
                    Square::Mine => fits &= mine & bit != 0,
                    Square::Theirs => fits &= theirs & bit != 0,
                    Square::Empty => fits &= (mine | theirs) & bit == 0,
                    Square::Play => played |= bit,
                }
            }
            if fits {
                allowed |= played;
            }
        }
        nine::places(allowed & grid.free())
    }

    /// Those of its block. Squares that may hold anything are left out.
    pub fn parameters(&self) -> Vec<(String, String)> {
        let turned = if self.turns { "all-directions" } else { "as-painted" };
        let mut parameters = vec![("name".to_owned(), self.name.clone()), ("turned".to_owned(), turned.to_owned())];
        for (place, square) in self.squares.iter().enumerate() {
            if *square != Square::Any {
                parameters.push((parameter_of(place), square.word().to_owned()));
            }
        }
        parameters
    }

    /// `value_of` gives a parameter of its block by name.
    pub fn from_parameters<'a>(value_of: impl Fn(&str) -> Option<&'a str>) -> Self {
        let word = |name: &str| value_of(name).map(canonical).unwrap_or_default();
        Self {
            name: value_of("name").unwrap_or_default().to_owned(),
            squares: std::array::from_fn(|place| Square::from_word(&word(&parameter_of(place))).unwrap_or_default()),
            turns: word("turned") != "as-painted",
        }
    }
}

fn parameter_of(place: usize) -> String {
    format!("square-{}", place + 1)
}

#[cfg(test)]
mod tests {
    use super::Square::{Any, Empty, Mine, Play, Theirs};
    use super::*;
    use crate::engine::game::{Move, Playthrough, Rules};
    use crate::games::tic_tac_toe::TicTacToe;

    #[test]
    fn a_card_fits_as_painted_or_turned_and_for_either_seat() {
        let squares = [Mine, Empty, Play, Any, Theirs, Any, Any, Any, Any];
        for (turns, moves, expected) in [
            (false, "1 5", "3"),
            (true, "1 5", "37"),
            (false, "9 5", ""),
            (true, "9 5", "37"),
            (true, "5 1", ""),
            (true, "5 1 2", "7"),
            (true, "5 1 7", "3"),
        ] {
            let grid = *Playthrough::after(&TicTacToe::Usual, &TicTacToe::Usual.read_moves(moves).unwrap()).state();
            let card = InventedCard { name: "A".to_owned(), squares, turns };
            let allowed: Vec<Move> = card.allowed(&grid).map(Move::at).collect();
            assert_eq!(TicTacToe::Usual.names(&allowed).concat(), expected, "after {moves}");
        }
    }
}

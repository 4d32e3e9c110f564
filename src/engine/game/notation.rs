//! How moves are written and read.

use super::core_rules::Game;
use super::moves::Move;
use super::playthrough::Playthrough;
use crate::base::spelling::shortened;
use crate::base::text::{Text, text};

pub trait Notation: Game {
    /// The move in the notation of files and commands, in lower case.
    fn name(&self, named: Move) -> String;

    /// The legal moves that a word may mean, where players have other ways to write a move than its name.
    fn moves_meant_by(&self, _state: &Self::State, _word: &str) -> Vec<Move> {
        Vec::new()
    }

    /// A typed word without what players write around a move, such as its number. Nothing may be left.
    fn without_notes<'a>(&self, word: &'a str) -> &'a str {
        word
    }
}

/// It stops at the first fault, so it never holds more moves than a game can have.
pub fn read_moves<G: Notation>(game: &G, typed: &str) -> Result<Vec<Move>, Text> {
    let mut playthrough = Playthrough::new(game);
    for word in typed.split(|letter: char| letter.is_whitespace() || letter == ',' || letter == ';') {
        if let Some(luck) = game.abilities().luck
            && let Some(next) = luck.read_with_luck(&word.to_lowercase())
            && game.is_legal(playthrough.state(), next)
        {
            playthrough.play(game, next);
            continue;
        }
        let mut rest = game.without_notes(word);
        while let Some(first) = rest.chars().next() {
            let legal = playthrough.legal_moves(game);
            let run_together =
                rest.len() > 1 && !legal.is_empty() && legal.iter().all(|legal| game.name(*legal).len() == 1);
            let (name, later) = rest.split_at(if run_together { first.len_utf8() } else { rest.len() });
            playthrough.play(game, read_move(game, &playthrough, &legal, name)?);
            rest = later;
        }
    }
    Ok(playthrough.moves().to_vec())
}

fn read_move<G: Notation>(game: &G, playthrough: &Playthrough<G>, legal: &[Move], word: &str) -> Result<Move, Text> {
    let lower_case = word.to_lowercase();
    if let Some(named) = legal.iter().find(|legal| game.name(**legal) == lower_case) {
        return Ok(*named);
    }
    let number = playthrough.moves().len() + 1;
    let name = shortened(word);
    if legal.is_empty() {
        return Err(text!("move-after-end", number = number, name = name));
    }
    let list = |moves: &[Move]| moves.iter().map(|named| game.name(*named)).collect::<Vec<_>>().join(" ");
    match game.moves_meant_by(playthrough.state(), word)[..] {
        [] => Err(text!("move-illegal", number = number, name = name, legal = list(legal))),
        [meant] => Ok(meant),
        ref several => Err(text!("move-ambiguous", number = number, name = name, meant = list(several))),
    }
}

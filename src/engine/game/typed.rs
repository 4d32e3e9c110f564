//! Reads a typed list of moves. It stops at the first fault, so it never holds more moves than a game can have.

use super::{Game, Move, Playthrough, Rules};
use crate::base::spelling::shortened;
use crate::base::text::{Text, text};

pub fn read_moves<G: Game>(game: &G, typed: &str) -> Result<Vec<Move>, Text> {
    let mut course = Playthrough::new(game);
    for word in typed.split(|letter: char| letter.is_whitespace() || letter == ',' || letter == ';') {
        let with_luck = game.move_with_luck(&word.to_lowercase());
        if let Some(next) = with_luck.filter(|next| game.is_legal(course.state(), *next)) {
            course.play(game, next);
            continue;
        }
        let mut rest = game.without_notes(word);
        while let Some(first) = rest.chars().next() {
            let legal = course.legal_moves(game);
            let run_together = rest.len() > 1 && legal.iter().all(|legal| game.move_name(*legal).len() == 1);
            let (name, later) =
                rest.split_at(if run_together && !legal.is_empty() { first.len_utf8() } else { rest.len() });
            course.play(game, read_move(game, &course, &legal, name)?);
            rest = later;
        }
    }
    Ok(course.moves().to_vec())
}

fn read_move<G: Game>(game: &G, course: &Playthrough<G>, legal: &[Move], word: &str) -> Result<Move, Text> {
    let lower_case = word.to_lowercase();
    if let Some(named) = legal.iter().find(|legal| game.move_name(**legal) == lower_case) {
        return Ok(*named);
    }
    let (number, name) = (course.moves().len() + 1, shortened(word));
    if legal.is_empty() {
        return Err(text!("move-after-end", number = number, name = name));
    }
    match game.moves_meant_by(course.state(), word)[..] {
        [] => Err(text!("move-illegal", number = number, name = name, legal = game.names(legal).join(" "))),
        [meant] => Ok(meant),
        ref several => {
            Err(text!("move-ambiguous", number = number, name = name, meant = game.names(several).join(" ")))
        }
    }
}

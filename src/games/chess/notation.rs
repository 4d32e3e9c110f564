//! Moves as chess players write them: `Nf3`, `exd5`, `Ng1-f3`, `e8=Q`, `O-O` and `e1h1`.

use cozy_chess::{Board, Piece};

use super::position::{Position, list_moves, promotion_of, to_theirs};
use crate::engine::game::Move;
use crate::games::checkered::{self, ends};

/// Each piece's letter in English and in German. No letter means two pieces.
const LETTERS: [(Piece, &str); 5] =
    [(Piece::King, "k"), (Piece::Queen, "qd"), (Piece::Rook, "rt"), (Piece::Bishop, "bl"), (Piece::Knight, "ns")];
const NO_MOVES: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "*", "e.p."];

/// `12.Nf3+!` is `Nf3`, and nothing is left of `12.` or of a game's result.
pub fn without_notes(word: &str) -> &str {
    if NO_MOVES.contains(&word) {
        return "";
    }
    let after_number = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let word = if after_number.starts_with('.') { after_number.trim_start_matches('.') } else { word };
    word.trim_end_matches(['+', '#', '!', '?']).trim_end_matches("e.p.")
}

pub fn moves_meant_by(position: &Position, word: &str) -> Vec<Move> {
    let board = position.board();
    let mut legal = Vec::new();
    list_moves(&board, &mut legal);
    legal.sort_unstable_by_key(|legal| legal.0);
    let (piece, rest) = split_off_piece(word);
    let rest = rest.to_lowercase().replace(['x', '×', ':', '-', '–', '='], "").replace('0', "o");
    let promotion = rest.chars().last().and_then(piece_of);
    let squares = if promotion.is_some() { &rest[..rest.len() - 1] } else { &rest[..] };
    legal.retain(|legal| {
        let promotes_so = promotion.is_none() || promotion == promotion_of(*legal).map(|(piece, _)| piece);
        promotes_so && spellings(&board, *legal, piece).iter().any(|spelling| spelling == squares)
    });
    legal
}

fn piece_of(letter: char) -> Option<Piece> {
    LETTERS.iter().find(|(_, letters)| letters.contains(letter.to_ascii_lowercase())).map(|(piece, _)| *piece)
}

/// A small `b` or `d` is always a file, so that a mistyped pawn's move is never read as another piece's.
fn split_off_piece(word: &str) -> (Option<Piece>, &str) {
    let is_file = word.starts_with(['b', 'd']) || (word.len() == 2 && word.starts_with(['B', 'D']));
    match word.chars().next().and_then(piece_of) {
        Some(piece) if !is_file => (Some(piece), &word[1..]),
        _ => (None, word),
    }
}

/// What may stand for the move after the letter of `named`, or with no piece's letter before it.
fn spellings(board: &Board, legal: Move, named: Option<Piece>) -> Vec<String> {
    let name = checkered::name(legal);
    let theirs = to_theirs(board, legal);
    let file = &name[..1];
    let rank = &name[1..2];
    let to = &name[2..];
    let moved = board.piece_on(theirs.from);
    let is_castling = board.color_on(theirs.to) == Some(board.side_to_move());
    match named {
        Some(_) if named == moved => vec![to.to_owned(), format!("{file}{to}"), format!("{rank}{to}"), name.clone()],
        Some(_) => Vec::new(),
        None if is_castling => {
            let sign = if ends(legal).1 > ends(legal).0 { "oo" } else { "ooo" };
            vec![sign.to_owned(), theirs.to_string(), name.clone()]
        }
        None if moved != Some(Piece::Pawn) => vec![name.clone()],
        None if to.starts_with(file) => vec![to.to_owned(), name.clone()],
        None => vec![format!("{file}{to}"), name.clone()],
    }
}

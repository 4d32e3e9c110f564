//! Chess. The rules are cozy-chess's, and draws by dead material and repetition are added here.

mod family;
mod notation;
mod picture;
mod position;
#[cfg(test)]
mod tests;
mod threats;

use cozy_chess::{Board, Color, Piece};

use super::checkered::{self, Checkered, Man, Square, ends};
use crate::base::chance::Chance;
use crate::engine::coach::Coached;
use crate::engine::game::{Game, Move, Notation, OpenGame, Outcome, Seat, Tactics};
use position::{Position, list_moves, ours, outcome_of, promotion_of, theirs, to_ours, to_theirs};

/// Random chess is long and nearly always drawn, so a playout stops here, and a lead in material wins.
const PLAYOUT_PLIES: u32 = 12;
const WINNING_LEAD: f64 = 2.0;

pub struct Chess;

impl Game for Chess {
    type State = Position;

    fn start(&self) -> Position {
        Position::of(&Board::default(), 0)
    }

    fn mover(&self, position: &Position) -> Seat {
        position.mover()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.outcome
    }

    fn legal_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        if position.outcome.is_none() {
            let first = moves.len();
            list_moves(&position.board(), moves);
            moves[first..].sort_unstable_by_key(|legal| legal.0);
        }
    }

    fn is_legal(&self, position: &Position, candidate: Move) -> bool {
        let is_own = self.man_at(position, ends(candidate).0).is_some_and(|(_, owner)| owner == position.mover());
        let board = (is_own && position.outcome.is_none()).then(|| position.board());
        board.is_some_and(|board| {
            board.is_legal(to_theirs(&board, candidate)) && to_ours(&board, to_theirs(&board, candidate)) == candidate
        })
    }

    fn play(&self, position: &Position, legal: Move) -> Position {
        let mut board = position.board();
        board.play_unchecked(to_theirs(&board, legal));
        Position::of(&board, position.plies + 1)
    }

    fn moves_made(&self, position: &Position, seat: Seat) -> u32 {
        (u32::from(position.plies) + u32::from(seat == Seat::First)) / 2
    }

    /// There are 126 captures and pawn moves at most, each within 100 plies of the last.
    fn most_plies(&self) -> u32 {
        127 * 100
    }

    fn most_opening_plies(&self) -> u32 {
        40
    }

    fn is_repetition_draw(&self, earlier: &[Position], position: &Position) -> bool {
        let is_same = |other: &&Position| {
            (other.castling, other.en_passant) == (position.castling, position.en_passant)
                && other.squares == position.squares
        };
        earlier.iter().rev().take(position.quiet_plies.into()).skip(1).step_by(2).filter(is_same).count() >= 2
    }
}

impl Notation for Chess {
    fn name(&self, named: Move) -> String {
        checkered::name(named).chars().chain(promotion_of(named).map(|(_, letter)| letter)).collect()
    }

    fn moves_meant_by(&self, position: &Position, word: &str) -> Vec<Move> {
        notation::moves_meant_by(position, word)
    }

    fn without_notes<'a>(&self, word: &'a str) -> &'a str {
        notation::without_notes(word)
    }
}

impl Tactics for Chess {
    fn winning_moves(&self, position: &Position, seat: Seat, moves: &mut Vec<Move>) {
        if seat == position.mover() {
            let mut legal = Vec::new();
            self.legal_moves(position, &mut legal);
            moves.extend(
                legal.into_iter().filter(|legal| self.play(position, *legal).outcome == Some(Outcome::Won(seat))),
            );
        } else if position.outcome.is_none() {
            threats::list_mates_of_waiting_side(position, moves);
        }
    }

    fn is_centre(&self, candidate: Move) -> bool {
        checkered::is_centre(candidate)
    }
}

impl OpenGame for Chess {
    fn playout(&self, position: Position, chance: &mut Chance, spare: &mut Vec<Move>) -> Outcome {
        let mut board = position.board();
        let plies = if position.outcome.is_none() { PLAYOUT_PLIES } else { 0 };
        for _ in 0..plies {
            spare.clear();
            list_moves(&board, spare);
            let Some(next) = chance.pick(spare) else { break };
            board.play_unchecked(to_theirs(&board, next));
        }
        let material = |color| {
            Piece::ALL
                .iter()
                .zip(Self::VALUES)
                .map(|(piece, value)| f64::from(board.colored_pieces(color, *piece).len()) * value)
                .sum::<f64>()
        };
        outcome_of(&board).unwrap_or_else(|| {
            Outcome::of_lead(((material(Color::White) - material(Color::Black)) / WINNING_LEAD) as i32)
        })
    }
}

impl Coached for Chess {
    /// What beginners are taught, and short playouts cannot see: castle, take the centre, and bring out knights and bishops.
    fn taste(&self, position: &Position, candidate: Move) -> i32 {
        let (from, to) = ends(candidate);
        let me = position.mover();
        let is_from_home = from % 8 == if me == Seat::First { 0 } else { 7 };
        let is_inwards = (1..7).contains(&(to / 8)) && (2..6).contains(&(to % 8));
        match position.squares[theirs(from) as usize].map(|(piece, _)| piece) {
            _ if self.covers(position, me.other(), to) && !self.covers(&self.play(position, candidate), me, to) => -1,
            Some(Piece::King) if from.abs_diff(to) == 16 => 3,
            Some(Piece::Pawn) if checkered::is_centre(candidate) => 2,
            Some(Piece::Knight | Piece::Bishop) if is_from_home && is_inwards => 1,
            Some(Piece::King) => -1,
            _ => 0,
        }
    }
}

impl Checkered for Chess {
    const VALUES: &[f64] = &[1.0, 3.0, 3.0, 5.0, 9.0, 0.0];

    fn man_at(&self, position: &Position, square: Square) -> Option<Man> {
        position.squares[theirs(square) as usize].map(|(piece, color)| (piece as u8, Seat::BOTH[color as usize]))
    }

    fn in_check(&self, position: &Position) -> Option<Square> {
        let board = position.board();
        (!board.checkers().is_empty()).then(|| ours(board.king(board.side_to_move())))
    }

    fn covers(&self, position: &Position, seat: Seat, square: Square) -> bool {
        position.covers(seat, square)
    }
}

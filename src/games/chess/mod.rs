//! Chess. The rules are cozy-chess's, and draws by dead material and repetition are added here.

mod notation;
mod picture;
#[cfg(test)]
mod tests;
mod threats;

use cozy_chess as cozy;
use cozy_chess::{Board, BoardBuilder, CastleRights, Color, GameStatus, Piece};

use super::checkered::{self, Checkered, Man, Square, between, ends};
use crate::base::chance::Chance;
use crate::engine::coach::Coached;
use crate::engine::game::{Game, Move, Notation, OpenGame, Outcome, Seat, Tactics};

/// In the order of their letters. A move's lowest bits count them from 1.
const PROMOTIONS: [(Piece, char); 4] =
    [(Piece::Bishop, 'b'), (Piece::Knight, 'n'), (Piece::Queen, 'q'), (Piece::Rook, 'r')];
/// Random chess is long and nearly always drawn, so a playout stops here, and a lead in material wins.
const PLAYOUT_PLIES: u32 = 12;
const WINNING_LEAD: f64 = 2.0;

pub struct Chess;

/// cozy-chess's board cannot be copied as a state must, so it is built from this when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    squares: [Option<(Piece, Color)>; 64],
    castling: [CastleRights; 2],
    /// Only where the capture is legal, since only then does it make a position differ.
    en_passant: Option<cozy::Square>,
    quiet_plies: u8,
    plies: u16,
    outcome: Option<Outcome>,
}

fn color(seat: Seat) -> Color {
    Color::ALL[seat.index()]
}

fn theirs(square: Square) -> cozy::Square {
    cozy::Square::index(usize::from(square % 8 * 8 + square / 8))
}

fn ours(square: cozy::Square) -> Square {
    8 * square.file() as u8 + square.rank() as u8
}

fn promotion_of(own: Move) -> Option<(Piece, char)> {
    PROMOTIONS.get(usize::from(own.0 & 7).checked_sub(1)?).copied()
}

/// cozy-chess castles by moving the king onto the rook.
fn to_theirs(board: &Board, own: Move) -> cozy::Move {
    let (from, to) = ends(own);
    let castles = board.piece_on(theirs(from)) == Some(Piece::King) && from.abs_diff(to) == 16;
    let to = if castles { to % 8 + if to > from { 56 } else { 0 } } else { to };
    cozy::Move { from: theirs(from), to: theirs(to), promotion: promotion_of(own).map(|(piece, _)| piece) }
}

fn to_ours(board: &Board, legal: cozy::Move) -> Move {
    let (from, to) = (ours(legal.from), ours(legal.to));
    let castles = board.color_on(legal.to) == Some(board.side_to_move());
    let to = if !castles {
        to
    } else if to > from {
        from + 16
    } else {
        from - 16
    };
    let promotion =
        PROMOTIONS.iter().position(|(piece, _)| Some(*piece) == legal.promotion).map_or(0, |place| place + 1);
    Move(between(from, to).0 | promotion as u16)
}

fn list_moves(board: &Board, moves: &mut Vec<Move>) {
    board.generate_moves(|some| {
        moves.extend(some.into_iter().map(|legal| to_ours(board, legal)));
        false
    });
}

/// Bare kings, with at most one knight, or with bishops that all stand on one colour.
fn is_dead(board: &Board) -> bool {
    let (others, bishops) = (board.occupied() ^ board.pieces(Piece::King), board.pieces(Piece::Bishop));
    let has_one_colour = [cozy::BitBoard::DARK_SQUARES, cozy::BitBoard::LIGHT_SQUARES]
        .iter()
        .any(|colour| (bishops & *colour).is_empty());
    others == bishops && has_one_colour || others.len() == 1 && others == board.pieces(Piece::Knight)
}

fn outcome_of(board: &Board) -> Option<Outcome> {
    match board.status() {
        GameStatus::Won => Some(Outcome::Won(Seat::BOTH[board.side_to_move() as usize].other())),
        GameStatus::Drawn => Some(Outcome::Drawn),
        GameStatus::Ongoing => is_dead(board).then_some(Outcome::Drawn),
    }
}

impl Position {
    fn of(board: &Board, plies: u16) -> Self {
        let BoardBuilder { board: squares, castle_rights, en_passant, halfmove_clock, .. } =
            BoardBuilder::from_board(board);
        let mut pawns = board.colored_pieces(board.side_to_move(), Piece::Pawn).into_iter();
        let en_passant =
            en_passant.filter(|to| pawns.any(|from| board.is_legal(cozy::Move { from, to: *to, promotion: None })));
        Self {
            squares,
            castling: castle_rights,
            en_passant,
            quiet_plies: halfmove_clock,
            plies,
            outcome: outcome_of(board),
        }
    }

    fn mover(&self) -> Seat {
        Seat::BOTH[usize::from(self.plies % 2)]
    }

    fn board(&self) -> Board {
        let builder = BoardBuilder {
            board: self.squares,
            side_to_move: color(self.mover()),
            castle_rights: self.castling,
            en_passant: self.en_passant,
            halfmove_clock: self.quiet_plies,
            fullmove_number: 1,
        };
        builder.build().expect("legal moves lead only to valid boards")
    }
}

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
        let (board, at) = (position.board(), theirs(square));
        let (of, occupied) = (|piece| board.pieces(piece), board.occupied());
        let coverers = cozy::get_pawn_attacks(at, !color(seat)) & of(Piece::Pawn)
            | cozy::get_knight_moves(at) & of(Piece::Knight)
            | cozy::get_king_moves(at) & of(Piece::King)
            | cozy::get_bishop_moves(at, occupied) & (of(Piece::Bishop) | of(Piece::Queen))
            | cozy::get_rook_moves(at, occupied) & (of(Piece::Rook) | of(Piece::Queen));
        !(coverers & board.colors(color(seat))).is_empty()
    }
}

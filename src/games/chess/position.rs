//! A position, and the way to and from cozy-chess's boards and moves.

use cozy_chess as cozy;
use cozy_chess::{Board, BoardBuilder, CastleRights, Color, GameStatus, Piece};

use crate::engine::game::{Move, Outcome, Seat};
use crate::games::checkered::{Square, between, ends};

/// In the order of their letters. A move's lowest bits count them from 1.
pub(super) const PROMOTIONS: [(Piece, char); 4] =
    [(Piece::Bishop, 'b'), (Piece::Knight, 'n'), (Piece::Queen, 'q'), (Piece::Rook, 'r')];

/// cozy-chess's board cannot be copied as a state must, so it is built from this when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) squares: [Option<(Piece, Color)>; 64],
    pub(super) castling: [CastleRights; 2],
    /// Only where the capture is legal, since only then does it make a position differ.
    pub(super) en_passant: Option<cozy::Square>,
    pub(super) quiet_plies: u8,
    pub(super) plies: u16,
    pub(super) outcome: Option<Outcome>,
}

pub(super) fn color(seat: Seat) -> Color {
    Color::ALL[seat.index()]
}

pub(super) fn theirs(square: Square) -> cozy::Square {
    cozy::Square::index(usize::from(square % 8 * 8 + square / 8))
}

pub(super) fn ours(square: cozy::Square) -> Square {
    8 * square.file() as u8 + square.rank() as u8
}

pub(super) fn promotion_of(own: Move) -> Option<(Piece, char)> {
    PROMOTIONS.get(usize::from(own.0 & 7).checked_sub(1)?).copied()
}

/// cozy-chess castles by moving the king onto the rook.
pub(super) fn to_theirs(board: &Board, own: Move) -> cozy::Move {
    let (from, to) = ends(own);
    let castles = board.piece_on(theirs(from)) == Some(Piece::King) && from.abs_diff(to) == 16;
    let to = if castles { to % 8 + if to > from { 56 } else { 0 } } else { to };
    cozy::Move { from: theirs(from), to: theirs(to), promotion: promotion_of(own).map(|(piece, _)| piece) }
}

pub(super) fn to_ours(board: &Board, legal: cozy::Move) -> Move {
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

pub(super) fn list_moves(board: &Board, moves: &mut Vec<Move>) {
    board.generate_moves(|some| {
        moves.extend(some.into_iter().map(|legal| to_ours(board, legal)));
        false
    });
}

/// Bare kings, with at most one knight, or with bishops that all stand on one colour.
pub(super) fn is_dead(board: &Board) -> bool {
    let others = board.occupied() ^ board.pieces(Piece::King);
    let bishops = board.pieces(Piece::Bishop);
    let has_one_colour = [cozy::BitBoard::DARK_SQUARES, cozy::BitBoard::LIGHT_SQUARES]
        .iter()
        .any(|colour| (bishops & *colour).is_empty());
    others == bishops && has_one_colour || others.len() == 1 && others == board.pieces(Piece::Knight)
}

pub(super) fn outcome_of(board: &Board) -> Option<Outcome> {
    match board.status() {
        GameStatus::Won => Some(Outcome::Won(Seat::BOTH[board.side_to_move() as usize].other())),
        GameStatus::Drawn => Some(Outcome::Drawn),
        GameStatus::Ongoing => is_dead(board).then_some(Outcome::Drawn),
    }
}

impl Position {
    pub(super) fn of(board: &Board, plies: u16) -> Self {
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

    pub(super) fn mover(&self) -> Seat {
        Seat::BOTH[usize::from(self.plies % 2)]
    }

    pub(super) fn board(&self) -> Board {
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

    pub(super) fn covers(&self, seat: Seat, square: Square) -> bool {
        let board = self.board();
        let at = theirs(square);
        let of = |piece| board.pieces(piece);
        let occupied = board.occupied();
        let coverers = cozy::get_pawn_attacks(at, !color(seat)) & of(Piece::Pawn)
            | cozy::get_knight_moves(at) & of(Piece::Knight)
            | cozy::get_king_moves(at) & of(Piece::King)
            | cozy::get_bishop_moves(at, occupied) & (of(Piece::Bishop) | of(Piece::Queen))
            | cozy::get_rook_moves(at, occupied) & (of(Piece::Rook) | of(Piece::Queen));
        !(coverers & board.colors(color(seat))).is_empty()
    }
}

//! How the side that is not to move would mate, if it were.
//!
//! cozy-chess gives that side no moves while the mover is in check, so they are listed here.

use cozy_chess as cozy;
use cozy_chess::{BitBoard, Board, BoardBuilder, File, GameStatus, Piece, Rank};

use super::position::{PROMOTIONS, Position, ours};
use crate::engine::game::Move;
use crate::games::checkered::between;

pub fn list_mates_of_waiting_side(position: &Position, moves: &mut Vec<Move>) {
    let board = position.board();
    let waiting = !board.side_to_move();
    let mut try_move = |code: Move, changes: &[(cozy::Square, Option<Piece>)]| {
        let mut after = BoardBuilder { board: position.squares, side_to_move: !waiting, ..BoardBuilder::empty() };
        for (square, piece) in changes {
            *after.square_mut(*square) = piece.map(|piece| (piece, waiting));
        }
        // No board can be built after a move that takes a king, or leaves its own king attacked.
        if let Ok(after) = after.build()
            && after.status() == GameStatus::Won
            && !can_be_answered_in_passing(&after, changes)
        {
            moves.push(code);
        }
    };
    for piece in Piece::ALL {
        for from in board.colored_pieces(waiting, piece) {
            for to in targets(&board, piece, from) {
                let code = between(ours(from), ours(to));
                if piece == Piece::Pawn && to.rank() == Rank::Eighth.relative_to(waiting) {
                    for ((promoted, _), number) in PROMOTIONS.into_iter().zip(1..) {
                        try_move(Move(code.0 | number), &[(from, None), (to, Some(promoted))]);
                    }
                } else {
                    try_move(code, &[(from, None), (to, Some(piece))]);
                }
            }
        }
    }
    let king = board.king(waiting);
    let rights = board.castle_rights(waiting);
    for (rook, king_to, rook_to) in [(rights.short, File::G, File::F), (rights.long, File::C, File::D)] {
        let Some(rook) = rook else { continue };
        let [rook, king_to, rook_to] = [rook, king_to, rook_to].map(|file| cozy::Square::new(file, king.rank()));
        let is_free = (cozy::get_between_rays(king, rook) & board.occupied()).is_empty();
        if is_free && !position.covers(position.mover(), ours(rook_to)) {
            let changes = [(king, None), (rook, None), (king_to, Some(Piece::King)), (rook_to, Some(Piece::Rook))];
            try_move(between(ours(king), ours(king_to)), &changes);
        }
    }
}

/// Where one of the waiting side's pieces could go, without regard to its king.
fn targets(board: &Board, piece: Piece, from: cozy::Square) -> BitBoard {
    let waiting = !board.side_to_move();
    let occupied = board.occupied();
    let reached = match piece {
        Piece::Pawn => {
            cozy::get_pawn_quiets(from, waiting, occupied) | (cozy::get_pawn_attacks(from, waiting) & occupied)
        }
        Piece::Knight => cozy::get_knight_moves(from),
        Piece::Bishop => cozy::get_bishop_moves(from, occupied),
        Piece::Rook => cozy::get_rook_moves(from, occupied),
        Piece::Queen => cozy::get_bishop_moves(from, occupied) | cozy::get_rook_moves(from, occupied),
        Piece::King => cozy::get_king_moves(from),
    };
    reached & !board.colors(waiting)
}

/// Whether the changes were a pawn's double step, and taking that pawn en passant saves the king.
fn can_be_answered_in_passing(after: &Board, changes: &[(cozy::Square, Option<Piece>)]) -> bool {
    let &[(from, None), (to, Some(Piece::Pawn))] = changes else { return false };
    let Some(passed) = cozy::get_between_rays(from, to).next_square() else { return false };
    let board = BoardBuilder { en_passant: Some(passed), ..BoardBuilder::from_board(after) }.build();
    board.is_ok_and(|board| board.status() != GameStatus::Won)
}

//! The ways in which games end. A feature explains an ending if no game ever went on with it.

use super::change::BoardChange;
use super::illustration::Mark;
use super::observations::Observations;
use super::piece_map::PieceMap;
use crate::engine::game::{Move, Outcome, Piece};

/// Enough to count any stretch of moves that a rule could end a game for.
pub const CHANGES_KEPT: usize = 256;

pub struct FinishedGame {
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    pub is_repetition: bool,
    pub board: PieceMap,
    /// The last ones.
    pub changes: Vec<BoardChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slant {
    Across,
    Upright,
    Diagonal,
}

/// Wins come before draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Row {
        slant: Slant,
        wins: bool,
    },
    FarSide,
    NoPieces,
    /// The royal piece is attacked, and no move saves it.
    Trapped,
    /// Of the kind that moves bring besides.
    MostPieces(u8),
    Unexplained,
    /// It is not attacked, but any move would expose it.
    Stuck,
    Repetition,
    /// So many moves, with no capture and none by a piece that only advances.
    Quiet(usize),
    TooFewPieces,
    AsManyPieces(u8),
    Full,
}

impl Ending {
    pub fn is_draw(self) -> bool {
        self > Self::Unexplained
    }
}

impl FinishedGame {
    fn last_piece(&self) -> Option<Piece> {
        self.changes.last()?.landed.first().copied()
    }

    /// What shows why it ended so.
    pub fn marks(&self, observations: &Observations, ending: Ending) -> Vec<Mark> {
        let Some(piece) = self.last_piece() else { return Vec::new() };
        match ending {
            Ending::Row { .. } => self.board.longest_row(piece).into_iter().map(Mark::Ring).collect(),
            Ending::FarSide | Ending::NoPieces => vec![Mark::Ring(piece.place)],
            Ending::Trapped => observations
                .attacks_on_royal(&self.board, piece.owner.other())
                .into_iter()
                .flat_map(|(from, to)| [Mark::Arrow(from, to), Mark::Ring(to)])
                .collect(),
            _ => Vec::new(),
        }
    }
}

pub fn ending_of(observations: &Observations, game: &FinishedGame) -> Ending {
    let Some(change) = game.changes.last() else { return Ending::Unexplained };
    let Some(piece) = game.last_piece() else { return Ending::Unexplained };
    let board = &game.board;
    let waiting = piece.owner.other();
    let row = board.longest_row(piece);
    let extra = if change.is_placement() { change.landed.get(1).map(|extra| extra.kind) } else { None };
    let is_safe = |own: Piece, to| {
        observations.reaches(board, own, to) && observations.attacks_on_royal(&board.moved(own, to), waiting).is_empty()
    };
    let can_move =
        || board.pieces().filter(|own| own.owner == waiting).any(|own| board.places().any(|to| is_safe(own, to)));
    let is_quiet = |change: &&BoardChange| {
        change.taken.is_empty() && change.lifted.iter().all(|piece| !observations.only_advances(piece.kind))
    };
    match (game.outcome, extra) {
        _ if game.is_repetition => Ending::Repetition,
        (Outcome::Won(_), Some(kind)) => Ending::MostPieces(kind),
        (Outcome::Drawn, Some(kind)) => Ending::AsManyPieces(kind),
        (Outcome::Won(winner), None) if row.len() > observations.longest_harmless_row.max(1) => {
            let slant = match (row[1].0 - row[0].0, row[1].1 - row[0].1) {
                (_, 0) => Slant::Across,
                (0, _) => Slant::Upright,
                _ => Slant::Diagonal,
            };
            Ending::Row { slant, wins: winner == piece.owner }
        }
        (Outcome::Won(_), None)
            if !observations.far_side_is_harmless && board.rank(piece.place, piece.owner) == board.size.1 - 1 =>
        {
            Ending::FarSide
        }
        (Outcome::Won(_), None) if board.pieces().all(|other| other.owner != waiting) => Ending::NoPieces,
        (Outcome::Won(_), None) if !observations.attacks_on_royal(board, waiting).is_empty() => Ending::Trapped,
        (Outcome::Won(_), None) => Ending::Unexplained,
        (Outcome::Drawn, None) if board.places().all(|place| board.at(place).is_some()) => Ending::Full,
        (Outcome::Drawn, None) if !can_move() => Ending::Stuck,
        (Outcome::Drawn, None) => match game.changes.iter().rev().take_while(is_quiet).count() {
            0 => Ending::TooFewPieces,
            moves => Ending::Quiet(moves),
        },
    }
}

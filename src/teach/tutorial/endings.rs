//! The ways in which games end. A feature explains an ending if no game ever went on with it.

use super::deed::Deed;
use super::habits::Habits;
use super::layout::Layout;
use super::plate::Mark;
use crate::engine::game::{Move, Outcome, Piece};

/// Enough to count any stretch of moves that a rule could end a game for.
pub const DEEDS_KEPT: usize = 256;

pub struct Finished {
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    pub is_repetition: bool,
    pub layout: Layout,
    /// The last ones.
    pub deeds: Vec<Deed>,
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

impl Finished {
    fn last_piece(&self) -> Option<Piece> {
        self.deeds.last()?.landed.first().copied()
    }

    /// What shows why it ended so.
    pub fn marks(&self, habits: &Habits, ending: Ending) -> Vec<Mark> {
        let Some(piece) = self.last_piece() else { return Vec::new() };
        match ending {
            Ending::Row { .. } => self.layout.longest_row(piece).into_iter().map(Mark::Ring).collect(),
            Ending::FarSide | Ending::NoPieces => vec![Mark::Ring(piece.place)],
            Ending::Trapped => habits
                .attacks_on_royal(&self.layout, piece.owner.other())
                .into_iter()
                .flat_map(|(from, to)| [Mark::Arrow(from, to), Mark::Ring(to)])
                .collect(),
            _ => Vec::new(),
        }
    }
}

pub fn ending_of(habits: &Habits, game: &Finished) -> Ending {
    let (Some(piece), Some(deed), layout) = (game.last_piece(), game.deeds.last(), &game.layout) else {
        return Ending::Unexplained;
    };
    let (waiting, row) = (piece.owner.other(), layout.longest_row(piece));
    let extra = deed.landed.get(1).filter(|_| deed.lifted.is_empty()).map(|extra| extra.kind);
    let is_safe = |own: Piece, to| {
        habits.reaches(layout, own, to) && habits.attacks_on_royal(&layout.moved(own, to), waiting).is_empty()
    };
    let can_move =
        || layout.pieces().filter(|own| own.owner == waiting).any(|own| layout.places().any(|to| is_safe(own, to)));
    let is_quiet =
        |deed: &&Deed| deed.taken.is_empty() && deed.lifted.iter().all(|piece| !habits.only_advances(piece.kind));
    match (game.outcome, extra) {
        _ if game.is_repetition => Ending::Repetition,
        (Outcome::Won(_), Some(kind)) => Ending::MostPieces(kind),
        (Outcome::Drawn, Some(kind)) => Ending::AsManyPieces(kind),
        (Outcome::Won(winner), None) if row.len() > habits.longest_harmless_row.max(1) => {
            let slant = match (row[1].0 - row[0].0, row[1].1 - row[0].1) {
                (_, 0) => Slant::Across,
                (0, _) => Slant::Upright,
                _ => Slant::Diagonal,
            };
            Ending::Row { slant, wins: winner == piece.owner }
        }
        (Outcome::Won(_), None)
            if !habits.far_side_is_harmless && layout.rank(piece.place, piece.owner) == layout.size.1 - 1 =>
        {
            Ending::FarSide
        }
        (Outcome::Won(_), None) if layout.pieces().all(|other| other.owner != waiting) => Ending::NoPieces,
        (Outcome::Won(_), None) if !habits.attacks_on_royal(layout, waiting).is_empty() => Ending::Trapped,
        (Outcome::Won(_), None) => Ending::Unexplained,
        (Outcome::Drawn, None) if layout.places().all(|place| layout.at(place).is_some()) => Ending::Full,
        (Outcome::Drawn, None) if !can_move() => Ending::Stuck,
        (Outcome::Drawn, None) => match game.deeds.iter().rev().take_while(is_quiet).count() {
            0 => Ending::TooFewPieces,
            moves => Ending::Quiet(moves),
        },
    }
}

//! A position as pieces on a grid. It is all that a tutorial learns a game's rules from.

use super::moves::Move;
use super::picture::Pictured;
use super::playthrough::Playthrough;
use super::seat::{Outcome, Seat};
use crate::base::scene::Point;
use crate::base::text::Text;

/// A column from the left, and a row from the first player's side.
pub type Place = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub place: Place,
    /// Its place among [`Pieced::KINDS`].
    pub kind: u8,
    pub owner: Seat,
}

/// The rules that a tutorial can find, and that a game may have a name for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    TwoPiecesMove,
    CaptureInPassing,
    Promotion,
    /// The piece that is never captured must not be left attacked.
    Attacked,
    /// It is attacked, and no move saves it.
    Trapped,
    /// The player to move has no move.
    Stuck,
    Repetition,
    /// For long, nothing is captured.
    Quiet,
    TooFewPieces,
}

pub trait Pieced: Pictured {
    /// Each has the messages `piece-NAME`, and one that moves can bring also `piece-NAME-many`.
    const KINDS: &[&str];

    /// Columns and rows. A tutorial has room for 15 of each.
    fn size(&self) -> Place;

    fn pieces(&self, state: &Self::State) -> impl Iterator<Item = Piece>;

    /// In the units of the game's picture.
    fn point(&self, place: Place) -> Point;

    /// What its players call the rule.
    fn rule_name(&self, _rule: Rule) -> Option<Text> {
        None
    }
}

/// [`Pieced`] for callers that are not generic.
pub trait Pieces: Send + Sync {
    fn kinds(&self) -> &'static [&'static str];

    fn size(&self) -> Place;

    fn point(&self, place: Place) -> Point;

    fn rule_name(&self, rule: Rule) -> Option<Text>;

    /// From the start.
    fn walk(&self) -> Box<dyn Walk + '_>;
}

/// A game that can be played forwards and back without being replayed.
pub trait Walk {
    fn play(&mut self, legal: Move);

    fn take_back(&mut self);

    fn moves(&self) -> &[Move];

    fn legal(&self) -> Vec<Move>;

    fn mover(&self) -> Seat;

    fn outcome(&self) -> Option<Outcome>;

    fn is_drawn_by_repetition(&self) -> bool;

    fn each_piece(&self, visit: &mut dyn FnMut(Piece));
}

impl<G: Pieced> Pieces for G {
    fn kinds(&self) -> &'static [&'static str] {
        G::KINDS
    }

    fn size(&self) -> Place {
        Pieced::size(self)
    }

    fn point(&self, place: Place) -> Point {
        Pieced::point(self, place)
    }

    fn rule_name(&self, rule: Rule) -> Option<Text> {
        Pieced::rule_name(self, rule)
    }

    fn walk(&self) -> Box<dyn Walk + '_> {
        Box::new(Walker { game: self, playthrough: Playthrough::new(self) })
    }
}

struct Walker<'a, G: Pieced> {
    game: &'a G,
    playthrough: Playthrough<G>,
}

impl<G: Pieced> Walk for Walker<'_, G> {
    fn play(&mut self, legal: Move) {
        self.playthrough.play(self.game, legal);
    }

    fn take_back(&mut self) {
        self.playthrough.take_back();
    }

    fn moves(&self) -> &[Move] {
        self.playthrough.moves()
    }

    fn legal(&self) -> Vec<Move> {
        self.playthrough.legal_moves(self.game)
    }

    fn mover(&self) -> Seat {
        self.game.mover(self.playthrough.state())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.playthrough.outcome()
    }

    fn is_drawn_by_repetition(&self) -> bool {
        self.playthrough.outcome() != self.game.outcome(self.playthrough.state())
    }

    fn each_piece(&self, visit: &mut dyn FnMut(Piece)) {
        self.game.pieces(self.playthrough.state()).for_each(visit);
    }
}

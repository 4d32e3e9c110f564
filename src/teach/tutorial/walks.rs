//! Walking through a game: to a position, one move ahead, or at random.

use super::change::{BoardChange, MoveKind};
use super::piece_map::PieceMap;
use crate::base::chance::Chance;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Pieces, Seat, Walk};
use crate::games::catalog::AnyGame;

/// How many moves are tried for one that suits.
const TRIES: usize = 20;
const FEW_MOVES: usize = 9;

pub fn pieces_of(game: &AnyGame) -> Result<&dyn Pieces, Text> {
    game.pieces.as_deref().ok_or_else(|| text!("tutorial-needs-board", game = game.label()))
}

pub fn walk_to<'a>(pieces: &'a dyn Pieces, moves: &[Move]) -> Box<dyn Walk + 'a> {
    let mut walk = pieces.walk();
    for &next in moves {
        walk.play(next);
    }
    walk
}

/// What a legal move would do.
pub struct Preview {
    pub of: Move,
    pub change: BoardChange,
    pub kind: Option<MoveKind>,
}

pub fn preview(walk: &mut dyn Walk, before: &PieceMap, legal: Move) -> Preview {
    let mover = walk.mover();
    walk.play(legal);
    let change = BoardChange::between(before, &PieceMap::of(walk, before.size), mover);
    let kind = change.kind(before, walk.mover() == mover);
    walk.take_back();
    Preview { of: legal, change, kind }
}

/// Makes one random move, if there is one.
pub fn play_randomly(walk: &mut dyn Walk, chance: &mut Chance) -> Option<Move> {
    let next = chance.pick(&walk.legal())?;
    walk.play(next);
    Some(next)
}

/// A random move that ends the game only if that is hard to avoid. Draws and rare wins take long games.
pub fn play_for_time(walk: &mut dyn Walk, chance: &mut Chance) -> Option<Move> {
    let legal = walk.legal();
    for _ in 0..TRIES {
        let next = chance.pick(&legal)?;
        walk.play(next);
        if walk.outcome().is_none() {
            return Some(next);
        }
        walk.take_back();
    }
    play_randomly(walk, chance)
}

/// A random move that may draw but does not win and, where moves are few, leaves the other side no win. The first
/// player prefers a capture and the second avoids one, so that one side can run out of pieces.
pub fn play_lopsidedly(walk: &mut dyn Walk, chance: &mut Chance) -> Option<Move> {
    let mover = walk.mover();
    let rivals_before = count_pieces(walk, mover.other());
    let mut legal = walk.legal();
    chance.shuffle(&mut legal);
    for &next in legal.iter().take(TRIES) {
        walk.play(next);
        let rivals = count_pieces(walk, mover.other());
        let suits = if legal.len() <= FEW_MOVES && rivals == rivals_before {
            match walk.outcome() {
                Some(outcome) => outcome == Outcome::Drawn,
                None => !can_be_decided(walk),
            }
        } else {
            (rivals < rivals_before) == (mover == Seat::First) && (!is_decided(walk) || rivals == 0)
        };
        if suits {
            return Some(next);
        }
        walk.take_back();
    }
    play_for_time(walk, chance)
}

pub fn count_pieces(walk: &dyn Walk, owner: Seat) -> usize {
    let mut count = 0;
    walk.each_piece(&mut |piece| count += usize::from(piece.owner == owner));
    count
}

fn is_decided(walk: &dyn Walk) -> bool {
    matches!(walk.outcome(), Some(Outcome::Won(_)))
}

fn can_be_decided(walk: &mut dyn Walk) -> bool {
    walk.legal().into_iter().any(|reply| {
        walk.play(reply);
        let decides = is_decided(walk);
        walk.take_back();
        decides
    })
}

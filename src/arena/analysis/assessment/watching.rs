//! Replays the games that were played, and counts what happened in them.

use super::figures::{Finish, Games};
use crate::base::text::text;
use crate::engine::game::{Outcome, Piece, Pieces, Place, Seat, Walk};
use crate::engine::player::Record;
use crate::games::catalog::AnyGame;
use crate::games::defined::{Cause, RuleInBook, RuleWatcher};

pub struct Watcher<'a> {
    game: &'a AnyGame,
    pieces: &'a dyn Pieces,
    /// Only a game with a definition has one.
    pub rules: Option<RuleWatcher>,
}

impl<'a> Watcher<'a> {
    pub fn new(game: &'a AnyGame, pieces: &'a dyn Pieces) -> Self {
        Self { game, pieces, rules: game.definition().and_then(|definition| RuleWatcher::new(&definition.rules)) }
    }

    /// Tells how the game ended, and removes the rules that came into play from `unused`.
    pub fn finish_of(&self, record: &Record, unused: &mut Vec<RuleInBook>) -> Finish {
        match self.rules.as_ref().map(|rules| rules.watch(&record.moves, unused)) {
            Some(Some(Cause::Ending(index, _))) => Finish::Rule(index.into()),
            Some(Some(Cause::Stopped)) => Finish::Stopped,
            Some(Some(Cause::Longest)) => Finish::Longest,
            Some(None) => Finish::Repetition,
            None if record.outcome != Outcome::Drawn => Finish::Won,
            None => Finish::Drawn(self.game.artist.comment_after(&record.moves).unwrap_or(text!("draw"))),
        }
    }

    pub fn add(&self, record: &Record, finish: Finish, games: &mut Games) {
        let mut walk = self.pieces.walk();
        let mut before = pieces_in(&*walk);
        let mut choices = 0;
        for &played in &record.moves {
            choices += walk.legal().len();
            let mover = walk.mover();
            walk.play(played);
            let after = pieces_in(&*walk);
            if let Some(place) = arrival(&before, &after, mover) {
                let heat = games.heat.entry(place).or_default();
                heat.all += 1;
                heat.of_winners += u32::from(record.outcome == Outcome::Won(mover));
            }
            before = after;
        }
        let plies = record.moves.len();
        games.results[record.outcome.place_for(Seat::First)] += 1;
        games.length.add(plies as f64, 1.0);
        *games.lengths.entry(plies).or_default() += 1;
        games.choices.add(choices as f64, plies as f64);
        games.count_finish(finish);
    }
}

/// In the order of their places.
fn pieces_in(walk: &dyn Walk) -> Vec<Piece> {
    let mut pieces = Vec::new();
    walk.each_piece(&mut |piece| pieces.push(piece));
    pieces.sort_unstable_by_key(|piece| piece.place);
    pieces
}

/// Where the mover has a new piece. An empty cell goes before those whose pieces were flipped, and a line before a box.
fn arrival(before: &[Piece], after: &[Piece], mover: Seat) -> Option<Place> {
    let earlier_owner =
        |piece: &Piece| before.binary_search_by_key(&piece.place, |old| old.place).ok().map(|at| before[at].owner);
    let gained = after.iter().filter(|piece| piece.owner == mover && earlier_owner(piece) != Some(mover));
    gained.min_by_key(|piece| (earlier_owner(piece).is_some(), piece.kind)).map(|piece| piece.place)
}

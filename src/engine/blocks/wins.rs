//! The blocks that look for a win at once.

use crate::engine::game::{Batch, Bits, Tactics};
use crate::engine::interpreter::{Block, Cursor, Exits, Run, Scores, Stop, Who, split, yes_or_no};

pub struct CanWin(pub Who);

impl CanWin {
    #[inline]
    fn holds<G: Tactics>(&self, game: &G, state: &G::State, run: &mut Run<'_>) -> bool {
        let seat = self.0.seat(game, state);
        if game.abilities().numbered_moves.is_some() {
            return game.abilities().legal_batches(state).any(|batch| game.winning_among(state, seat, batch).0 != 0);
        }
        let first = run.moves.len();
        game.winning_moves(state, seat, run.moves);
        let has_found_one = run.moves.len() > first;
        run.moves.truncate(first);
        has_found_one
    }
}

impl<G: Tactics> Block<G> for CanWin {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        Ok(yes_or_no(self.holds(game, &at.state, run)))
    }

    fn run_all(&self, game: &G, at: &Cursor<G>, batch: Batch, _: &mut Scores, run: &mut Run<'_>) -> Exits {
        split(batch, if self.holds(game, &at.state, run) { batch.places } else { Bits(0) })
    }
}

pub struct WouldWin {
    pub who: Who,
    /// Sudden death sets a winning move's score to these.
    pub points: Option<f64>,
}

impl<G: Tactics> Block<G> for WouldWin {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let wins = game.would_win(&at.state, self.who.seat(game, &at.state), at.current);
        if wins && let Some(points) = self.points {
            run.score = points;
        }
        Ok(yes_or_no(wins))
    }

    fn run_all(&self, game: &G, at: &Cursor<G>, batch: Batch, scores: &mut Scores, _: &mut Run<'_>) -> Exits {
        let winning = game.winning_among(&at.state, self.who.seat(game, &at.state), batch);
        if let Some(points) = self.points {
            for place in winning {
                scores[place] = points;
            }
        }
        split(batch, winning)
    }
}

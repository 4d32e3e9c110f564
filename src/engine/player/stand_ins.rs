//! When one of more than two firms forfeits, the market goes on with another player in its seat.
//!
//! So its rivals meet an ordinary member of the field, and neither gain nor lose by the forfeit.

use super::record::{Fixture, Forfeited};
use crate::base::text::Text;
use crate::engine::game::{Outcome, PerSeat, Seat, Takings};

/// Who plays in each seat of one game.
pub(super) struct StandIns {
    /// `None` moves at random, since everyone who was asked has failed.
    seated: PerSeat<Option<usize>>,
    /// The last is asked first.
    waiting: Vec<usize>,
    pub forfeits: Vec<Forfeited>,
}

impl StandIns {
    /// They are drawn by lot from a field of so many. Those at the table play a second seat only as a last resort.
    pub fn new(fixture: &Fixture, field: usize) -> Self {
        let mut chance = fixture.seed.with_text("stand-ins").chance();
        let mut waiting = fixture.players.to_vec();
        let mut others: Vec<usize> = (0..field).filter(|player| !waiting.contains(player)).collect();
        chance.shuffle(&mut waiting);
        chance.shuffle(&mut others);
        // A failure can take long, so a field full of them is not tried to its end.
        waiting.extend(others.into_iter().take(fixture.players.len()));
        Self { seated: fixture.players.iter().copied().map(Some).collect(), waiting, forfeits: Vec::new() }
    }

    pub fn player_at(&self, seat: Seat) -> Option<usize> {
        self.seated[seat.index()]
    }

    /// The seat's player has failed after so many plies. A stand-in's failure is no forfeit.
    pub fn replace(&mut self, seat: Seat, plies: usize, reason: Text) {
        if self.forfeits.iter().all(|forfeit| forfeit.seat != seat) {
            self.forfeits.push(Forfeited { seat, plies, reason });
        }
        let failed = self.player_at(seat);
        self.waiting.retain(|player| Some(*player) != failed);
        self.seated[seat.index()] = self.waiting.pop();
    }
}

/// How a game with stand-ins ended. `takings_after` gives the takings after any number of its `plies`.
///
/// Whoever forfeited keeps nothing that a stand-in earned, and has no more than any rival.
pub fn settle_forfeits(
    forfeits: &[Forfeited],
    plies: usize,
    takings_after: impl Fn(usize) -> Option<Takings>,
) -> Option<(Outcome, Takings)> {
    let mut takings = takings_after(plies)?;
    let least = takings.cents.iter().copied().min()?;
    let mut contending = takings.cents;
    for forfeit in forfeits {
        let seat = forfeit.seat.index();
        takings.cents[seat] = takings_after(forfeit.plies)?.cents[seat].min(least);
        takings.is_bust[seat] = false;
        contending[seat] = i64::MIN;
    }
    Some((Outcome::of_amounts(&contending), takings))
}

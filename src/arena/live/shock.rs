//! A change of demand or cost that the leader springs on the room.

use serde::{Deserialize, Serialize};

use crate::base::text::{Text, text};
use crate::games::catalog::{AnyGame, Dial};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Shock {
    /// The first that it touches.
    pub round: u32,
    /// In per cent.
    pub demand: f64,
    /// For each sale.
    pub cost: f64,
    pub news: String,
}

impl Shock {
    pub const NEWS_LETTERS: usize = 140;

    /// The game with this shock in place of any other.
    pub(super) fn applied_to(&self, game: &AnyGame) -> Result<AnyGame, Text> {
        let mut scenario = game.market().ok_or_else(|| text!("live-needs-market"))?.scenario.clone();
        if self.demand == 0.0 && self.cost == 0.0 {
            return Err(text!("live-shock-empty"));
        }
        if self.news.chars().count() > Self::NEWS_LETTERS {
            return Err(text!("live-news-long", limit = Self::NEWS_LETTERS));
        }
        let dials =
            [(Dial::ShockRound, self.round.into()), (Dial::ShockDemand, self.demand), (Dial::ShockCost, self.cost)];
        for (dial, value) in dials {
            let [least, most] = dial.range();
            if !scenario.trade.dials().any(|own| own == dial) || !(least..=most).contains(&value) {
                return Err(text!("live-shock-impossible"));
            }
            scenario = scenario.with(dial, Some(value));
        }
        scenario.check().map_err(|(_, cause)| cause)?;
        Ok(game.under(scenario))
    }
}

/// A scenario has room for one shock, so a second would change the rounds since the first.
pub(super) fn check_room(game: &AnyGame, round: u32) -> Result<(), Text> {
    let scenario = &game.market().ok_or_else(|| text!("live-needs-market"))?.scenario;
    if !scenario.trade.dials().any(|dial| dial == Dial::ShockRound) {
        return Err(text!("live-shock-impossible"));
    }
    if let Some(earlier) = round_of(game).filter(|earlier| *earlier < round) {
        return Err(text!("live-shock-had", round = earlier));
    }
    if round > scenario.rounds()[1].into() {
        return Err(text!("live-shock-too-late"));
    }
    Ok(())
}

/// That of the game's shock, if it has one.
pub(super) fn round_of(game: &AnyGame) -> Option<u32> {
    let scenario = &game.market()?.scenario;
    let has_effect = scenario.value(Dial::ShockDemand) != 0.0 || scenario.value(Dial::ShockCost) != 0.0;
    scenario.get(Dial::ShockRound).filter(|_| has_effect).map(|round| round as u32)
}

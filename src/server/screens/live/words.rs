//! A live market in words.

use crate::arena::live::{Firm, LiveMarket, Shock, Stage};
use crate::base::number;
use crate::base::text::say;
use crate::games::catalog::{AnyGame, Label};
use crate::server::class::Class;

/// From then on the timer warns.
const LAST_SECONDS: u32 = 10;

pub fn round(market: &LiveMarket) -> String {
    match market.game.market().map(|own| own.scenario.rounds()) {
        Some([fewest, most]) if fewest == most => {
            say!("market-round-of", round = market.round, rounds = u32::from(most))
        }
        _ => say!("round-number", number = market.round),
    }
}

/// The time that is left to choose, and whether it is nearly up.
pub fn clock(market: &LiveMarket) -> Option<(String, bool)> {
    let left = market.seconds_left.filter(|_| market.stage == Stage::Open)?;
    Some((format!("{}:{:02}", left / 60, left % 60), left <= LAST_SECONDS))
}

/// Why nobody can choose just now.
pub fn standstill(market: &LiveMarket) -> Option<String> {
    match (market.stage, market.seconds_left) {
        _ if market.is_paused => Some(say!("live-paused")),
        (Stage::Closed, Some(seconds)) => Some(say!("live-next-in", round = market.round + 1, seconds = seconds)),
        (Stage::Closed, None) => Some(say!("live-closed", round = market.round)),
        (Stage::Open | Stage::Ended, _) => None,
    }
}

/// Those who are ready, and all who can choose.
pub fn head_count(market: &LiveMarket) -> [usize; 2] {
    [market.people_trading().filter(|manager| manager.is_ready).count(), market.people_trading().count()]
}

/// A strategy's name would give its rule away, so that waits for the debrief.
pub fn runner(firm: &Firm, class: &Class) -> String {
    firm.person().map_or_else(|| say!("live-computer"), |manager| class.name_of(manager.team))
}

pub fn money(game: &AnyGame, cents: i64) -> String {
    let amount = cents as f64 / 100.0;
    game.market().map_or_else(|| number::money(amount), |market| market.scenario.money(amount))
}

pub fn price(game: &AnyGame, price: f64) -> String {
    game.market().map_or_else(|| number::money(price), |market| market.scenario.price(price))
}

/// What a shock does, without its news.
pub fn effect(game: &AnyGame, shock: &Shock) -> String {
    let way = |change: f64| if change > 0.0 { "up" } else { "down" };
    let mut parts = vec![say!("live-from-round", round = shock.round)];
    if shock.demand != 0.0 {
        parts.push(say!("live-demand-changes", way = way(shock.demand), percent = number::show(shock.demand.abs())));
    }
    if shock.cost != 0.0 {
        parts.push(say!("live-cost-changes", way = way(shock.cost), amount = price(game, shock.cost.abs())));
    }
    parts.join(" ")
}

/// The trainer's story, or else what the game is about.
pub fn story(game: &AnyGame) -> String {
    let Some(market) = game.market() else { return game.about().to_string() };
    match market.scenario.label(Label::Story) {
        Some(story) => story.to_owned(),
        // Its description would list its dials, with any shock.
        None if market.scenario.is_own() => game.about().to_string(),
        None => format!("{} {}", game.about(), market.scenario.about()),
    }
}

/// What every firm knows from the start.
pub fn facts(game: &AnyGame) -> String {
    game.market().map(|market| market.scenario.in_figures()).unwrap_or_default()
}

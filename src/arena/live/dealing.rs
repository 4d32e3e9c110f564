//! Who sits where at the start.

use super::firm::{Firm, Manager, StandIn, TeamId};
use super::table::{Table, option_of};
use crate::base::chance::Seed;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::games::catalog::{self, AnyGame};

/// What the leader decides before the first round.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub people: Vec<TeamId>,
    /// Fewer than there are firms leaves seats for strategies at every table.
    pub most_at_a_table: usize,
    /// They take the empty seats in turn.
    pub stand_ins: Vec<StandIn>,
    /// For each round. With none, the leader closes them.
    pub seconds: Option<u32>,
}

pub fn table_count(people: usize, most_at_a_table: usize, firms: usize) -> usize {
    people.div_ceil(most_at_a_table.clamp(1, firms))
}

/// By lot, onto as few tables as will do, and evenly among them.
pub(super) fn deal(game: &AnyGame, plan: &Plan, seed: Seed) -> Result<Vec<Table>, Text> {
    if game.rules.market_decisions().is_empty() {
        return Err(text!("live-needs-market"));
    }
    if plan.people.is_empty() {
        return Err(text!("live-needs-people"));
    }
    if plan.stand_ins.is_empty() {
        return Err(text!("live-needs-strategy"));
    }
    let mut chance = seed.chance();
    let mut people = plan.people.clone();
    chance.shuffle(&mut people);
    let mut stand_ins = plan.stand_ins.clone();
    chance.shuffle(&mut stand_ins);

    let seats = game.rules.seats();
    let count = table_count(people.len(), plan.most_at_a_table, seats);
    let choice = first_choice(game);
    let mut filled = 0;
    let mut tables = Vec::new();
    for table in 0..count {
        let mut firms = Vec::new();
        for seat in 0..seats {
            let manager = people.get(seat * count + table).map(|team| Manager::new(*team, 1));
            let stand_in = stand_ins[filled % stand_ins.len()].clone();
            filled += usize::from(manager.is_none());
            firms.push(Firm { stand_in, manager, choice: choice.clone() });
        }
        // Seats may differ, as by their costs.
        chance.shuffle(&mut firms);
        tables.push(Table::new(game, firms, Vec::new()));
    }
    Ok(tables)
}

/// For someone who has yet to choose: the game's first offer, or today's price, or else the median of what the bundled
/// strategies begin with.
fn first_choice(game: &AnyGame) -> Vec<usize> {
    if let Some(offer) = game.rules.first_offer() {
        return offer;
    }
    if let Some(today) = game.market().and_then(|market| market.scenario.today())
        && let [prices] = &game.rules.market_decisions()[..]
        && let Some(place) = prices.options.iter().position(|price| (price.value - today.price).abs() < 1e-9)
    {
        return vec![place];
    }
    let mut moves = Vec::new();
    let mut choice = Vec::new();
    for decision in game.rules.market_decisions() {
        let opening = |strategy| option_of(&strategy, game, &moves, &decision, Seed(0), limits::STEPS);
        let mut openings: Vec<usize> = catalog::rungs(game).filter_map(opening).collect();
        openings.sort_unstable();
        let median = openings.get(openings.len() / 2).copied().unwrap_or(decision.options.len() / 2);
        moves.push(decision.options[median].stands_for);
        choice.push(median);
    }
    choice
}

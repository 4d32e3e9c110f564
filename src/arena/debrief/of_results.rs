//! A tournament's debrief. Its profits and ranks are those of the standings.

use super::figures::{Debrief, Profit};
use super::participant::{Participant, Role, Rule};
use crate::arena::tournament::Results;
use crate::base::text::text;

impl Debrief {
    /// `None` if the game has no market. Only the rules of the `readable` entrants are told.
    pub fn of_results(results: &Results, readable: &[usize]) -> Option<Self> {
        results.setup.game.market()?;
        let mut participants = Vec::new();
        for (place, entrant) in results.lineup.entrants.iter().enumerate() {
            let rule = match entrant.spec.checked() {
                None => Rule::None,
                Some(_) if !readable.contains(&place) => Rule::Hidden,
                Some(strategy) => {
                    Rule::Open { strategy: strategy.clone(), shows_parts: !entrant.may_hold_others_work() }
                }
            };
            let role = if entrant.is_team() { Role::Team } else { Role::Bundled };
            participants.push(Participant::new(results.name(place), role, rule));
        }
        let sample = &results.market_sample;
        let mut debrief = Self::uncounted(&results.setup.game, participants, sample.markets());
        debrief.all_markets = sample.offered;
        debrief.lead = results.lead_finding();
        debrief.warnings = results.notes();
        if !results.lineup.rejected.is_empty() {
            debrief.warnings.push(text!("debrief-left-out", count = results.lineup.rejected.len()));
        }
        for standing in results.standings.iter().filter(|standing| standing.tally.played() > 0) {
            debrief.profits.push(Profit {
                participant: standing.entrant,
                rank: standing.rank,
                amount: standing.points,
                margin: results.statistics.profit_margins.get(standing.entrant).copied().flatten(),
            });
        }
        Some(debrief.counted(None, results.setup.opening as usize))
    }
}

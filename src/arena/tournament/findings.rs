//! What there is to say in words about a tournament's results.

use super::results::Forfeits;
use super::{Pairing, Results, System};
use crate::base::text::{Text, text};
use crate::games::catalog::{Scenario, way_of_playing};

impl Results {
    /// What the table does not show at a glance: whether first place is safe, and who beats whom in a circle.
    pub fn findings(&self) -> Vec<Text> {
        let [first, second] = [0, 1].map(|place| self.name(self.standings[place].entrant));
        let is_exact = self.pairings.iter().all(Pairing::is_exact);
        let print =
            |place: usize| Some(way_of_playing(self.lineup.entrants[self.standings[place].entrant].spec.checked()?));
        // Between two that play alike, any lead is chance, however unlikely.
        let are_twins = print(0).is_some() && print(0) == print(1);
        let lead = match self.statistics.lead_is_clear {
            _ if !self.is_complete => None,
            is_clear if self.is_business() && is_exact && self.setup.system != System::Knockout => {
                Some(match is_clear {
                    true => text!("profit-lead-exact", first = first, second = second),
                    false => text!("profit-lead-level", first = first, second = second),
                })
            }
            _ if are_twins && !is_exact => Some(text!("lead-unclear", first = first, second = second)),
            true if self.setup.system == System::Knockout => Some(text!("final-clear", first = first, second = second)),
            false if self.setup.system == System::Knockout => {
                Some(text!("final-unclear", first = first, second = second))
            }
            true => Some(text!("lead-clear", first = first, second = second)),
            false if is_exact => Some(text!("lead-level", first = first, second = second))
                .filter(|_| self.standings[0].points == self.standings[1].points),
            false => Some(text!("lead-unclear", first = first, second = second)),
        };
        let circle = self.statistics.circle.filter(|_| self.is_complete).map(|circle| {
            let [a, b, c] = circle.entrants.map(|entrant| self.name(entrant));
            let words = text!("circle", a = a, b = b, c = c);
            if circle.is_clear {
                text!("circle-clear", circle = words)
            } else {
                text!("circle-unclear", circle = words)
            }
        });
        lead.into_iter().chain(circle).chain(self.duels_and_profit()).collect()
    }

    /// Points out the best duellist, if another firm earns more.
    fn duels_and_profit(&self) -> Option<Text> {
        let is_ranked_by_profit = self.is_business() && self.is_complete && self.setup.system != System::Knockout;
        let best =
            self.standings.iter().rev().max_by_key(|standing| standing.tally.won).filter(|_| is_ranked_by_profit)?;
        let rank = best.rank.filter(|rank| *rank > 1)?;
        Some(text!("duels-not-profit", name = self.name(best.entrant), rank = rank, all = self.standings.len()))
    }

    pub fn why_incomplete(&self) -> Text {
        self.damage.clone().unwrap_or_else(|| text!("note-incomplete"))
    }

    /// What a reader should know before trusting the table.
    pub fn notes(&self) -> Vec<Text> {
        let mut notes = self.lineup.warnings.clone();
        let has_bundled =
            self.lineup.entrants.iter().any(|entrant| entrant.spec.checked().is_some() && !entrant.is_team());
        notes.extend(self.setup.game.scenario().and_then(Scenario::caveat).filter(|_| has_bundled));
        let change = self.lineup.change_of_rules(&self.setup);
        notes.extend(change.map(|change| text!("note-earlier-rules", change = change)));
        if !self.is_complete {
            notes.insert(0, self.why_incomplete());
        }
        for (entrant, forfeits) in self.forfeits.iter().enumerate() {
            notes.extend(forfeits.as_ref().map(|Forfeits { count, first_reason }| {
                text!(
                    "note-forfeits",
                    name = self.name(entrant),
                    games = text!("count-games", count = *count),
                    reason = first_reason.clone()
                )
            }));
        }
        let repeating =
            self.pairings.iter().filter(|pairing| (1..=pairing.tally.played() / 2).contains(&pairing.distinct)).count();
        if repeating > 0 && self.setup.opening == 0 && !self.is_business() {
            notes.push(text!("note-repeats", count = repeating));
        }
        notes
    }
}

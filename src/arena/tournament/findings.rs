//! What there is to say in words about a tournament's results.

use super::results::{Forfeits, Results};
use super::setup::System;
use crate::base::text::{Text, text};
use crate::games::catalog::way_of_playing;

impl Results {
    /// What the standings do not show at a glance.
    pub fn findings(&self) -> Vec<Text> {
        [self.lead_finding(), self.circle_finding(), self.duel_finding()].into_iter().flatten().collect()
    }

    /// Whether first place is safe.
    pub fn lead_finding(&self) -> Option<Text> {
        if !self.is_complete {
            return None;
        }
        let [first, second] = [0, 1].map(|place| self.name(self.standings[place].entrant));
        let is_clear = self.statistics.lead_is_clear;
        let is_exact = self.is_exact();
        let is_knockout = self.setup.system == System::Knockout;
        if self.ranks_by_profit() && is_exact && !is_knockout {
            if is_clear {
                Some(text!("profit-lead-exact", first = first, second = second))
            } else {
                Some(text!("profit-lead-level", first = first, second = second))
            }
        } else if !is_exact && self.leaders_play_alike() {
            // Between these, any lead is chance, however unlikely.
            Some(text!("lead-unclear", first = first, second = second))
        } else if is_knockout && is_clear {
            Some(text!("final-clear", first = first, second = second))
        } else if is_knockout {
            Some(text!("final-unclear", first = first, second = second))
        } else if is_clear {
            Some(text!("lead-clear", first = first, second = second))
        } else if !is_exact {
            Some(text!("lead-unclear", first = first, second = second))
        } else if self.standings[0].points == self.standings[1].points {
            Some(text!("lead-level", first = first, second = second))
        } else {
            None
        }
    }

    fn leaders_play_alike(&self) -> bool {
        let [first, second] = [0, 1].map(|place| self.lineup.entrants[self.standings[place].entrant].spec.checked());
        first.zip(second).is_some_and(|(first, second)| way_of_playing(first) == way_of_playing(second))
    }

    /// Who beats whom in a circle.
    pub fn circle_finding(&self) -> Option<Text> {
        if !self.is_complete {
            return None;
        }
        let circle = self.statistics.circle?;
        let [a, b, c] = circle.entrants.map(|entrant| self.name(entrant));
        let words = text!("circle", a = a, b = b, c = c);
        Some(if circle.is_clear {
            text!("circle-clear", circle = words)
        } else {
            text!("circle-unclear", circle = words)
        })
    }

    /// Points out the best duellist, if another firm earns more.
    pub fn duel_finding(&self) -> Option<Text> {
        let has_duels = self.ranks_by_profit() && !self.setup.has_tables();
        if !has_duels || !self.is_complete || self.setup.system == System::Knockout {
            return None;
        }
        let best = self.standings.iter().rev().max_by_key(|standing| standing.tally.won)?;
        let rank = best.rank.filter(|rank| *rank > 1)?;
        Some(text!("duels-not-profit", name = self.name(best.entrant), rank = rank, all = self.standings.len()))
    }

    pub fn why_incomplete(&self) -> Text {
        self.damage.clone().unwrap_or_else(|| text!("note-incomplete"))
    }

    /// What a reader should know before trusting the standings.
    pub fn notes(&self) -> Vec<Text> {
        let mut notes = self.notes_but_on_repeats();
        let repeating =
            self.pairings.iter().filter(|pairing| (1..=pairing.tally.played() / 2).contains(&pairing.distinct)).count();
        if repeating > 0 && self.setup.opening == 0 && self.has_turns() {
            notes.push(text!("note-repeats", count = repeating));
        }
        notes
    }

    /// For a reader who is told of repeated games in another way.
    pub fn notes_but_on_repeats(&self) -> Vec<Text> {
        let mut notes = Vec::new();
        if !self.is_complete {
            notes.push(self.why_incomplete());
        }
        notes.extend(self.lineup.warnings.iter().cloned());
        let each = self.setup.markets_each(self.lineup.entrants.len());
        if self.setup.has_tables() && each != self.setup.games {
            notes.push(text!("tables-more-markets", each = each, wanted = self.setup.games));
        }
        if let Some(change) = self.lineup.change_of_rules(&self.setup) {
            notes.push(text!("note-earlier-rules", change = change));
        }
        for (entrant, forfeits) in self.forfeits.iter().enumerate() {
            let Some(Forfeits { count, first_reason }) = forfeits else { continue };
            notes.push(self.setup.forfeits_in_words(self.name(entrant), *count, first_reason.clone()));
        }
        notes
    }
}

//! What came of a tournament.

use super::earnings::Lots;
use super::statistics::{Interval, Statistics};
use super::{Entrant, Lineup, Pairing, Setup, Standing, System, Tally};
use crate::base::job::Job;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::catalog::Scenario;
use crate::game::Outcome;
use crate::player::{Effort, Ending, Opinion, Record};

/// The games that one entrant lost by failing.
#[derive(Clone, Debug, PartialEq)]
pub struct Forfeits {
    pub count: u64,
    pub first_reason: Text,
}

#[derive(Clone, Debug)]
pub struct Results {
    pub setup: Setup,
    pub lineup: Lineup,
    /// In the order played.
    pub pairings: Vec<Pairing>,
    /// A knockout's first-round places. An empty one is its neighbour's bye.
    pub bracket: Vec<Option<usize>>,
    /// For each entrant.
    pub forfeits: Vec<Option<Forfeits>>,
    /// For each number of plies, how many games lasted so long.
    pub lengths: Vec<u64>,
    /// In a business game, for each entrant.
    pub(super) lots: Vec<Lots>,
    pub standings: Vec<Standing>,
    pub statistics: Statistics,
    /// False if it was cancelled. It then holds the games up to some point.
    pub is_complete: bool,
}

impl Results {
    /// With the table and the statistics that follow from its games.
    pub fn concluded(mut self) -> Self {
        let system = self.setup.system;
        self.standings = super::standings(system, self.lineup.entrants.len(), &self.pairings);
        self.statistics = Statistics::of(system, &self.pairings, &self.standings, self.setup.opening > 0);
        if self.is_business() {
            self.statistics.go_by_profit(system, &self.pairings, &self.standings, &self.lots);
        }
        self
    }

    pub fn name(&self, entrant: usize) -> &str {
        &self.lineup.entrants[entrant].name
    }

    pub fn games_played(&self) -> u64 {
        self.pairings.iter().map(|pairing| pairing.tally.played()).sum()
    }

    pub fn rounds(&self) -> usize {
        self.pairings.iter().rfind(|pairing| pairing.tally.played() > 0).map_or(0, |last| last.round + 1)
    }

    /// The interval for `a`'s share of the points. An exact pairing has none.
    pub fn interval(&self, pairing: &Pairing) -> Option<Interval> {
        Interval::of(pairing, self.setup.opening > 0)
    }

    pub fn is_business(&self) -> bool {
        self.setup.game.business.is_some()
    }

    /// What `a` and `b` got from their games: points by the tournament's system, or profit.
    pub fn points_in(&self, pairing: &Pairing) -> [f64; 2] {
        pairing
            .profits()
            .unwrap_or([pairing.tally, pairing.tally.reversed()].map(|tally| self.setup.system.points(tally)))
    }

    pub fn show_points(&self, points: f64) -> String {
        if self.is_business() { number::money(points) } else { number::halves(points) }
    }

    /// The rank that these games would have if wins counted and profit did not.
    pub fn rank_by_duels(&self, tally: Tally) -> usize {
        1 + self.standings.iter().filter(|other| other.tally.share() > tally.share()).count()
    }

    /// In how many games an entrant went bust.
    pub fn busts(&self, entrant: usize) -> u64 {
        let own = |pairing: &Pairing| {
            Some(pairing.earnings.as_ref()?.busts[[pairing.a, pairing.b].iter().position(|side| *side == entrant)?])
        };
        self.pairings.iter().filter_map(own).sum()
    }

    /// The place of the pairing in which two entrants met.
    pub fn meeting(&self, one: usize, other: usize) -> Option<usize> {
        self.pairings.iter().position(|pairing| (pairing.a, pairing.b) == (one.min(other), one.max(other)))
    }

    /// The places of the pairings: a knockout's from the final back, and otherwise those of the best placed first.
    pub fn pairings_by_interest(&self) -> Vec<usize> {
        let mut places = vec![0; self.standings.len()];
        self.standings.iter().enumerate().for_each(|(place, standing)| places[standing.entrant] = place);
        let mut order: Vec<usize> = (0..self.pairings.len()).rev().collect();
        if self.setup.system != System::Knockout {
            order.sort_by_key(|place| {
                let (a, b) = (places[self.pairings[*place].a], places[self.pairings[*place].b]);
                (a.max(b), a + b)
            });
        }
        order
    }

    /// Who chose a game's move. Nobody chose those of the random opening.
    pub fn mover(&self, record: &Record, ply: usize) -> Option<&Entrant> {
        let seat = self.setup.game.rules.position(&record.moves[..ply]).mover;
        (ply >= self.setup.opening as usize).then(|| &self.lineup.entrants[record.players[seat.index()]])
    }

    /// For each of a game's moves, what its player thought.
    pub fn review(&self, record: &Record, effort: Effort, job: &Job) -> Vec<Opinion> {
        let pairing = Pairing::new(0, record.players[0], record.players[1]);
        let seed = self.setup.pairing_seed(&self.lineup.entrants, &pairing);
        let fixture = self.setup.fixture([pairing.a, pairing.b], seed, record.number);
        let recipes = record.players.map(|entrant| &self.lineup.entrants[entrant].recipe);
        self.setup.game.players.review(recipes, &fixture, &record.moves, effort, job)
    }

    pub fn summary(&self) -> Text {
        let Setup { game, system, seed, .. } = &self.setup;
        let games = text!("count-games", count = self.games_played());
        let game = game.title_with_scenario();
        text!("results-summary", game = game, system = system.title(), games = games, seed = seed.0.to_string())
    }

    /// "Round 3", or "Final" and the like in a knockout.
    pub fn round_title(&self, round: usize) -> Text {
        match (self.setup.system, self.bracket.len() >> round.min(32)) {
            (System::Knockout, 2) => text!("round-final"),
            (System::Knockout, 4) => text!("round-semi-finals"),
            (System::Knockout, 8) => text!("round-quarter-finals"),
            _ => text!("round-number", number = round + 1),
        }
    }

    pub fn byes(&self) -> impl Iterator<Item = usize> {
        self.bracket.chunks(2).filter(|places| places.contains(&None)).filter_map(|places| places[0])
    }

    /// The table as it stood after a round.
    pub fn standings_after(&self, round: usize) -> Vec<Standing> {
        let so_far = self.pairings.partition_point(|pairing| pairing.round <= round);
        super::standings(self.setup.system, self.lineup.entrants.len(), &self.pairings[..so_far])
    }

    /// What the table does not show at a glance: whether first place is safe, and who beats whom in a circle.
    pub fn findings(&self) -> Vec<Text> {
        let [first, second] = [0, 1].map(|place| self.name(self.standings[place].entrant));
        let is_exact = self.pairings.iter().all(Pairing::is_exact);
        let lead = match self.statistics.lead_is_clear {
            _ if !self.is_complete => None,
            is_clear if self.is_business() && is_exact && self.setup.system != System::Knockout => {
                Some(match is_clear {
                    true => text!("profit-lead-exact", first = first, second = second),
                    false => text!("profit-lead-level", first = first, second = second),
                })
            }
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
        let best = self
            .standings
            .iter()
            .rev()
            .max_by_key(|standing| standing.tally.won)
            .filter(|best| is_ranked_by_profit && best.rank > 1)?;
        Some(text!("duels-not-profit", name = self.name(best.entrant), rank = best.rank, all = self.standings.len()))
    }

    /// What a reader should know before trusting the table.
    pub fn notes(&self) -> Vec<Text> {
        let mut notes = self.lineup.warnings.clone();
        let has_bundled =
            self.lineup.entrants.iter().any(|entrant| entrant.recipe.checked().is_some() && !entrant.is_team());
        notes.extend(self.setup.game.scenario().and_then(Scenario::caveat).filter(|_| has_bundled));
        if !self.is_complete {
            notes.insert(0, text!("note-incomplete"));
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

    pub(super) fn count_ending(&mut self, record: &Record) {
        self.lengths.resize(self.lengths.len().max(record.moves.len() + 1), 0);
        self.lengths[record.moves.len()] += 1;
        if let Some(takings) = record.takings {
            self.lots.resize(self.forfeits.len(), Lots::default());
            record
                .players
                .into_iter()
                .zip(takings.profits())
                .for_each(|(entrant, profit)| self.lots[entrant].count(record, profit));
        }
        if let (Ending::Forfeit(reason), Outcome::Won(winner)) = (&record.ending, record.outcome) {
            let loser = record.players[winner.other().index()];
            self.forfeits[loser]
                .get_or_insert_with(|| Forfeits { count: 0, first_reason: (**reason).clone() })
                .count += 1;
        }
    }
}

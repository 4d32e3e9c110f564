//! What came of a tournament.

use std::collections::HashSet;

use super::earnings::ProfitSamples;
use super::entrant::{Entrant, Today};
use super::lineup::Lineup;
use super::market_sample::MarketSample;
use super::pairing::{Pairing, Tally};
use super::setup::{Setup, System};
use super::standings::{NOTHING, Standing, ranked, standings};
use super::statistics::{Interval, Statistics};
use super::tables::Tables;
use crate::base::face::Face;
use crate::base::job::Job;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::engine::game::Seat;
use crate::engine::player::{Effort, Fixture, Opinion, Record, Thought};
use crate::games::catalog::Ability;

/// The games that one entrant lost by failing.
#[derive(Clone, Debug, PartialEq)]
pub struct Forfeits {
    pub count: u64,
    pub first_reason: Text,
}

impl Forfeits {
    /// Adds a game's forfeits to those of `all` entrants.
    pub fn count_in(all: &mut [Option<Self>], record: &Record) {
        for (seat, entrant) in Seat::ALL.into_iter().zip(record.players) {
            let Some(reason) = record.forfeit_of(seat) else { continue };
            all[entrant].get_or_insert_with(|| Self { count: 0, first_reason: reason.clone() }).count += 1;
        }
    }
}

#[derive(Clone, Debug)]
pub struct Results {
    pub setup: Setup,
    pub lineup: Lineup,
    /// In the order played. At tables, some may never have met.
    pub pairings: Vec<Pairing>,
    /// Empty unless [`Setup::has_tables`].
    pub tables: Tables,
    /// A knockout's first-round places. An empty one is its neighbour's bye.
    pub bracket: Vec<Option<usize>>,
    /// For each entrant.
    pub forfeits: Vec<Option<Forfeits>>,
    /// For each number of plies, how many games lasted so long.
    pub lengths: Vec<u64>,
    /// In a game with a market, for each entrant.
    pub(super) profit_samples: Vec<ProfitSamples>,
    pub market_sample: MarketSample,
    pub standings: Vec<Standing>,
    pub statistics: Statistics,
    /// False if it was cancelled. It then holds the games up to some point.
    pub is_complete: bool,
    /// Why saved results lack games that were played.
    pub damage: Option<Text>,
    /// What a screen calls each entrant. It is empty for results that are saved as data or shown in a terminal.
    titles: Vec<String>,
}

impl Results {
    pub(super) fn before_any_game(setup: &Setup, lineup: &Lineup) -> Self {
        Self {
            setup: setup.clone(),
            lineup: lineup.clone(),
            pairings: Vec::new(),
            tables: Tables::new(if setup.has_tables() { lineup.entrants.len() } else { 0 }),
            bracket: Vec::new(),
            forfeits: vec![None; lineup.entrants.len()],
            lengths: Vec::new(),
            profit_samples: Vec::new(),
            market_sample: MarketSample::default(),
            standings: Vec::new(),
            statistics: Statistics::default(),
            is_complete: true,
            damage: None,
            titles: Vec::new(),
        }
    }

    /// With the standings and the statistics that follow from its games.
    pub fn concluded(mut self) -> Self {
        let system = self.setup.system;
        if self.setup.has_tables() {
            self.standings = ranked(system, &self.tables.totals, &self.pairings);
            self.statistics = Statistics::at_tables(&self.standings, &self.profit_samples, self.is_exact());
            return self;
        }
        self.standings = standings(system, self.lineup.entrants.len(), &self.pairings);
        self.statistics = Statistics::of(system, &self.pairings, &self.standings, self.setup.opening > 0);
        if self.ranks_by_profit() {
            self.statistics.go_by_profit(system, &self.pairings, &self.standings, &self.profit_samples);
        }
        // A knockout's lead is that in its final.
        self.statistics.lead_is_clear &= self.is_complete || system != System::Knockout;
        self
    }

    /// Whether any seed would give the same standings.
    pub fn is_exact(&self) -> bool {
        if !self.setup.has_tables() {
            return self.pairings.iter().all(Pairing::is_exact);
        }
        // With one entrant to spare or none, every deal has every table. The order of the seats may still matter.
        let has_every_table = self.lineup.entrants.len() <= self.setup.seats() + 1;
        let never_varies = |own: &ProfitSamples| own.spread().margin().is_some_and(|margin| margin < 0.005);
        has_every_table && !self.tables.had_chance && self.profit_samples.iter().all(never_varies)
    }

    /// Calls the engines by their titles, such as "Bolt" for `mcts:1000`. One whose title is taken gets a number.
    pub fn for_screens(self) -> Self {
        let entrants = &self.lineup.entrants;
        let mut taken: HashSet<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let mut titles = Vec::new();
        for entrant in entrants {
            let mut title = entrant.title();
            let mut number = 1;
            while title != entrant.name && !taken.insert(title.clone()) {
                number += 1;
                title = format!("{} ({number})", entrant.title());
            }
            titles.push(title);
        }
        Self { titles, ..self }
    }

    /// `None` in a market, whose screens show no faces.
    pub fn face(&self, entrant: usize) -> Option<Face> {
        self.setup.game.market().is_none().then(|| self.lineup.entrants[entrant].face())
    }

    pub fn name(&self, entrant: usize) -> &str {
        self.titles.get(entrant).unwrap_or(&self.lineup.entrants[entrant].name)
    }

    pub fn games_played(&self) -> u64 {
        if self.setup.has_tables() {
            return self.tables.played;
        }
        self.pairings.iter().map(|pairing| pairing.tally.played()).sum()
    }

    pub fn rounds(&self) -> usize {
        self.pairings.iter().rfind(|pairing| pairing.tally.played() > 0).map_or(0, |last| last.round + 1)
    }

    /// The interval for `a`'s share of the points. An exact pairing has none.
    pub fn interval(&self, pairing: &Pairing) -> Option<Interval> {
        Interval::of(pairing, self.setup.opening > 0)
    }

    pub fn ranks_by_profit(&self) -> bool {
        self.setup.ranks_by_profit()
    }

    /// Whether the players move one after the other, and do not choose at once.
    pub fn has_turns(&self) -> bool {
        self.setup.game.has(Ability::Turns)
    }

    /// What `a` and `b` got from their games: points by the tournament's system, or profit.
    pub fn points_in(&self, pairing: &Pairing) -> [f64; 2] {
        pairing
            .profits()
            .unwrap_or([pairing.tally, pairing.tally.reversed()].map(|tally| self.setup.system.points(tally)))
    }

    pub fn show_points(&self, points: f64) -> String {
        match self.setup.game.market() {
            Some(market) => market.scenario.money(points),
            None => number::halves(points),
        }
    }

    /// Of a profit's interval. In a column of these, all have cents or none has.
    pub fn show_margin(&self, margin: f64) -> String {
        let all = self.statistics.profit_margins.iter().flatten().copied();
        self.setup.game.terms().currency.amount_among(margin, all)
    }

    /// Whoever has not played has no points, and may have a bye.
    pub fn points_in_words(&self, standing: &Standing) -> String {
        if standing.tally.played() > 0 {
            self.show_points(standing.points)
        } else if self.byes().any(|entrant| entrant == standing.entrant) {
            text!("bye").to_string()
        } else {
            NOTHING.to_owned()
        }
    }

    /// The rank that these games would have if wins counted and profit did not.
    pub fn rank_by_duels(&self, tally: Tally) -> usize {
        1 + self.standings.iter().filter(|other| other.tally.share() > tally.share()).count()
    }

    /// In how many games an entrant went bust.
    pub fn busts(&self, entrant: usize) -> u64 {
        if self.setup.has_tables() {
            return self.tables.busts[entrant];
        }
        let mut busts = 0;
        for pairing in &self.pairings {
            let Some(earnings) = &pairing.earnings else { continue };
            if entrant == pairing.a {
                busts += earnings.busts[0];
            } else if entrant == pairing.b {
                busts += earnings.busts[1];
            }
        }
        busts
    }

    /// The place of the pairing in which two entrants met.
    pub fn meeting(&self, one: usize, other: usize) -> Option<usize> {
        self.pairings.iter().position(|pairing| (pairing.a, pairing.b) == (one.min(other), one.max(other)))
    }

    /// The places of the pairings: a knockout's from the final back, and otherwise those of the best placed first.
    pub fn pairings_by_interest(&self) -> Vec<usize> {
        let mut places = vec![0; self.standings.len()];
        for (place, standing) in self.standings.iter().enumerate() {
            places[standing.entrant] = place;
        }
        let mut order: Vec<usize> = (0..self.pairings.len()).rev().collect();
        if self.setup.system != System::Knockout {
            order.sort_by_key(|place| {
                let a = places[self.pairings[*place].a];
                let b = places[self.pairings[*place].b];
                (a.max(b), a + b)
            });
        }
        order
    }

    /// The games that it keeps, each once: those of the best placed first, or at tables those of the first deals.
    pub fn samples(&self) -> impl Iterator<Item = &Record> {
        let places = if self.setup.has_tables() { Vec::new() } else { self.pairings_by_interest() };
        places.into_iter().flat_map(|place| &self.pairings[place].samples).chain(&self.tables.samples)
    }

    /// Who chose a game's move. No entrant chose those of the random opening, or those of a stand-in.
    pub fn mover(&self, record: &Record, ply: usize) -> Option<&Entrant> {
        let seat = self.setup.game.rules.position(&record.moves[..ply]).mover;
        let is_replaced = record.replaced().iter().any(|forfeit| forfeit.seat == seat && forfeit.plies <= ply);
        (ply >= self.setup.opening as usize && !is_replaced)
            .then(|| &self.lineup.entrants[record.players[seat.index()]])
    }

    /// Whether running its players again shows what they thought in this game.
    pub fn can_explain(&self, record: &Record) -> bool {
        let plays_as_then = |entrant: &usize| self.lineup.entrants[*entrant].past.today == Today::PlaysAsThen;
        !self.setup.has_old_market() && record.players.iter().all(plays_as_then)
    }

    pub fn fixture_of(&self, record: &Record) -> Fixture {
        if self.setup.has_tables() {
            return self.setup.fixture_at_table(record.players, record.number, self.lineup.entrants.len());
        }
        let pairing = Pairing::new(0, record.players[0], record.players[1]);
        let seed = self.setup.pairing_seed(&self.lineup.entrants, &pairing);
        self.setup.fixture([pairing.a, pairing.b], seed, record.number)
    }

    /// For each of a game's moves, what its player thought, and the chance that it had.
    pub async fn thoughts(&self, record: &Record, effort: Effort, job: &Job) -> Vec<Thought> {
        if !self.can_explain(record) {
            return vec![Thought::NONE; record.moves.len()];
        }
        let specs = record.players.iter().map(|entrant| &self.lineup.entrants[*entrant].spec).collect();
        // The record does not say who stood in, or what chance they used up.
        let known = &record.moves[..record.replaced().first().map_or(record.moves.len(), |forfeit| forfeit.plies)];
        let mut thoughts = self.setup.game.players.replay(specs, &self.fixture_of(record), known, effort, job).await;
        thoughts.resize(record.moves.len(), Thought::NONE);
        thoughts
    }

    pub async fn opinions(&self, record: &Record, effort: Effort, job: &Job) -> Vec<Opinion> {
        self.thoughts(record, effort, job).await.into_iter().map(|thought| thought.opinion).collect()
    }

    pub fn summary(&self) -> Text {
        let setup = &self.setup;
        let games = setup.games_in_words(self.games_played());
        text!("results-summary", game = setup.game.full_title(), system = setup.system_title(), games = games)
    }

    /// For those who may want to play the same games again.
    pub fn summary_with_seed(&self) -> Text {
        text!("results-summary-with-seed", summary = self.summary(), seed = self.setup.seed.0.to_string())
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

    /// The standings as they were after a round.
    pub fn standings_after(&self, round: usize) -> Vec<Standing> {
        let so_far = self.pairings.partition_point(|pairing| pairing.round <= round);
        standings(self.setup.system, self.lineup.entrants.len(), &self.pairings[..so_far])
    }

    /// The standings if only the pairings at these places had been played.
    pub fn standings_from(&self, places: &[usize]) -> Vec<Standing> {
        let pairings: Vec<Pairing> = places.iter().map(|place| self.pairings[*place].clone()).collect();
        standings(self.setup.system, self.lineup.entrants.len(), &pairings)
    }

    pub(super) fn count_ending(&mut self, record: &Record) {
        self.lengths.resize(self.lengths.len().max(record.moves.len() + 1), 0);
        self.lengths[record.moves.len()] += 1;
        if let Some(takings) = record.takings() {
            self.market_sample.offer(record, self.setup.game.rules.most_plies());
            self.profit_samples.resize(self.forfeits.len(), ProfitSamples::default());
            let lot = self.setup.lot_of(record.number, self.forfeits.len());
            for (entrant, profit) in record.players.into_iter().zip(takings.profits()) {
                self.profit_samples[entrant].count(lot, profit);
            }
        }
        Forfeits::count_in(&mut self.forfeits, record);
    }
}

//! All that is counted for a debrief. Nothing here has words.

use std::sync::Arc;

use indexmap::IndexMap;

use super::course::{Course, Mean};
use super::market::Market;
use super::participant::{Participant, Role};
use super::price_war::{self, Cause, PriceWar, Setting};
use super::subject::{Subject, main_decision};
use super::yardsticks::Yardsticks;
use crate::base::text::Text;
use crate::engine::game::{MarketDecision, Move};
use crate::engine::player::Record;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug)]
pub struct Debrief {
    pub game: AnyGame,
    pub participants: Vec<Participant>,
    /// In the order played. Their players are places among the participants.
    pub markets: Vec<Arc<Record>>,
    /// How many were played. If that is more, the markets are a random sample.
    pub all_markets: u64,
    /// What a reader should know before trusting the figures.
    pub warnings: Vec<Text>,
    /// Best first.
    pub(super) profits: Vec<Profit>,
    /// Whether first place is safe.
    pub(super) lead: Option<Text>,
    pub(super) is_live: bool,
    pub(super) subject: Subject,
    pub(super) decisions: Vec<MarketDecision>,
    pub(super) yardsticks: Yardsticks,
    pub(super) room: Course,
    pub(super) distinct: Vec<DistinctMarket>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Profit {
    pub participant: usize,
    pub rank: Option<usize>,
    /// In a market, on average.
    pub amount: f64,
    /// Of its 95% interval.
    pub margin: Option<f64>,
}

/// Strategies often play the very same market again, and it is replayed only once.
#[derive(Clone, Debug)]
pub struct DistinctMarket {
    pub record: Arc<Record>,
    pub times: usize,
    pub war: Option<PriceWar>,
}

impl Debrief {
    /// Of markets that were played side by side, and may have been ended early. Only their players and moves are read.
    pub fn of_live(game: &AnyGame, participants: Vec<Participant>, markets: Vec<Record>) -> Self {
        let mut debrief = Self::uncounted(game, participants, markets.into_iter().map(Arc::new).collect());
        debrief.is_live = true;
        let mut earned = vec![Mean::default(); debrief.participants.len()];
        let mut rounds = 0;
        for record in &debrief.markets {
            let market = debrief.replay(record);
            rounds = rounds.max(market.rounds.len());
            for (seat, participant) in record.players.iter().enumerate().filter(|_| !market.rounds.is_empty()) {
                earned[*participant].add(market.cents_of(seat) as f64, 1.0);
            }
        }
        debrief.profits = ranked(&earned);
        debrief.counted(Some(rounds), 0)
    }

    pub(super) fn uncounted(game: &AnyGame, participants: Vec<Participant>, markets: Vec<Arc<Record>>) -> Self {
        let decisions = game.rules.market_decisions();
        Self {
            game: game.clone(),
            participants,
            all_markets: markets.len() as u64,
            markets,
            warnings: Vec::new(),
            profits: Vec::new(),
            lead: None,
            is_live: false,
            subject: Subject::of(&decisions),
            decisions,
            yardsticks: Yardsticks::default(),
            room: Course::default(),
            distinct: Vec::new(),
        }
    }

    /// `rounds` were played, if that was not left to the scenario. Each market began with so many `random_plies`.
    pub(super) fn counted(mut self, rounds: Option<usize>, random_plies: usize) -> Self {
        if let Some(market) = self.game.market() {
            self.yardsticks = Yardsticks::of(&market.scenario, self.subject, rounds);
        }
        let setting = Setting {
            common: self.yardsticks.common.as_ref().map(|level| level.option),
            shock_round: self.yardsticks.shock_round,
            random_rounds: random_plies.div_ceil(self.plies_a_round()),
            options_below_today: self.options_below_today(),
        };
        let mut distinct: IndexMap<(usize, &[usize], &[Move]), DistinctMarket> = IndexMap::new();
        for (place, record) in self.markets.iter().enumerate() {
            // Live markets are shown one by one, however alike they are.
            let key = (if self.is_live { place } else { 0 }, &record.players[..], &record.moves[..]);
            distinct
                .entry(key)
                .or_insert_with(|| DistinctMarket { record: record.clone(), times: 0, war: None })
                .times += 1;
        }
        let mut distinct: Vec<DistinctMarket> = distinct.into_values().collect();
        let mut room = Course::default();
        for one in &mut distinct {
            let market = self.replay(&one.record);
            for seat in 0..one.record.players.len() {
                self.count_firm(&mut room, &market, seat, one.times);
            }
            one.war = price_war::find(&market, self.subject, &setting)
                .map(|war| self.without_stand_ins(war, &market, &one.record));
        }
        Self { room, distinct, ..self }
    }

    /// Nobody is named for what the computer did in their seat.
    fn without_stand_ins(&self, war: PriceWar, market: &Market, record: &Record) -> PriceWar {
        let Cause::Firms(mut seats) = war.cause else { return war };
        let plies = market.rounds[..=war.round].iter().flatten().flatten().count() * self.decisions.len();
        seats.retain(|seat| !record.replaced().iter().any(|one| one.seat.index() == *seat && one.plies < plies));
        seats.retain(|seat| !self.participants[record.players[*seat]].was_absent_in(war.round));
        PriceWar { cause: if seats.is_empty() { Cause::StandIn } else { Cause::Firms(seats) }, ..war }
    }

    pub(super) fn todays_price(&self) -> Option<f64> {
        Some(self.game.market()?.scenario.today()?.price)
    }

    fn options_below_today(&self) -> usize {
        let Some(today) = self.todays_price() else { return 0 };
        // A price that is summed from steps may miss today's by a rounding error.
        let options = &self.decisions[main_decision(&self.decisions)].options;
        options.iter().filter(|option| option.value < today - 1e-9).count()
    }

    fn plies_a_round(&self) -> usize {
        (self.game.rules.seats() * self.decisions.len()).max(1)
    }

    pub(super) fn replay(&self, record: &Record) -> Market {
        Market::replay(&*self.game.rules, &self.decisions, &record.moves)
    }

    pub(super) fn count_firm(&self, course: &mut Course, market: &Market, seat: usize, times: usize) {
        let horizon = self.game.rules.most_plies() as usize / self.plies_a_round();
        course.add(market, seat, &self.decisions, horizon, times as f64);
    }

    /// Whether any round was settled.
    pub fn has_figures(&self) -> bool {
        !self.room.rounds.is_empty() && !self.profits.is_empty()
    }

    pub fn is_sample(&self) -> bool {
        (self.markets.len() as u64) < self.all_markets
    }

    /// Those who get a handout, best first: the people and teams that have played, or everyone if there are none.
    pub fn readers(&self) -> Vec<usize> {
        let is_in_room = |participant: &Participant| participant.role != Role::Bundled;
        let takes_all = !self.participants.iter().any(is_in_room);
        let players = self.profits.iter().map(|profit| profit.participant);
        players.filter(|place| takes_all || is_in_room(&self.participants[*place])).collect()
    }

    pub(super) fn average_profit(&self) -> f64 {
        self.profits.iter().map(|profit| profit.amount).sum::<f64>() / self.profits.len().max(1) as f64
    }

    /// An amount of a whole game. It has cents only if the profits beside it do.
    pub(super) fn money(&self, amount: f64) -> String {
        self.game.terms().currency.amount_among(amount, self.profits.iter().map(|profit| profit.amount))
    }
}

/// From each participant's cents. Level ones share a rank.
fn ranked(earned: &[Mean]) -> Vec<Profit> {
    let mut amounts: Vec<(usize, f64)> =
        earned.iter().enumerate().filter_map(|(place, cents)| Some((place, cents.value()? / 100.0))).collect();
    amounts.sort_by(|a, b| b.1.total_cmp(&a.1));
    let profit = |&(participant, amount): &(usize, f64)| {
        let rank = 1 + amounts.partition_point(|(_, other)| *other > amount);
        Profit { participant, rank: Some(rank), amount, margin: None }
    };
    amounts.iter().map(profit).collect()
}

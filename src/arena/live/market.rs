//! The course of a live market. An order names its round, so that one that comes twice or late does nothing.

use serde::{Deserialize, Serialize};

use super::dealing::{self, Plan};
use super::firm::{Manager, TeamId};
use super::shock::{self, Shock};
use super::table::{Table, Thinkers};
use crate::base::chance::Seed;
use crate::base::text::{Text, text};
use crate::engine::game::Trading;
use crate::games::catalog::{AnyGame, Label};

/// With a timer, the room has so long to read a round's results.
const SECONDS_BETWEEN_ROUNDS: u32 = 5;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Open,
    /// The round is settled, and the next has not begun.
    Closed,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub table: usize,
    pub seat: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveMarket {
    /// Among its class's, from 1.
    pub number: u32,
    /// In seconds since 1970.
    pub began: u64,
    /// With the leader's shock, which is a secret until its round.
    pub game: AnyGame,
    pub tables: Vec<Table>,
    pub stage: Stage,
    /// The one that was opened last, from 1. After the end, the last that was settled.
    pub round: u32,
    pub is_paused: bool,
    /// For each round, if there is a timer.
    pub seconds: Option<u32>,
    /// Until the stage changes by itself. It is no time of day, so none passes while the host is down.
    pub seconds_left: Option<u32>,
    pub shock: Option<Shock>,
    pub(super) game_as_set: AnyGame,
    pub(super) seed: Seed,
}

impl LiveMarket {
    /// Deals the tables and opens the first round.
    pub fn begin(number: u32, began: u64, game: &AnyGame, plan: &Plan, seed: Seed) -> Result<Self, Text> {
        Ok(Self {
            number,
            began,
            game: game.clone(),
            tables: dealing::deal(game, plan, seed.with_text("seats"))?,
            stage: Stage::Open,
            round: 1,
            is_paused: false,
            seconds: plan.seconds,
            seconds_left: plan.seconds,
            shock: None,
            game_as_set: game.clone(),
            seed,
        })
    }

    pub fn title(&self) -> Text {
        title_of(&self.game)
    }

    pub fn has_ended(&self) -> bool {
        self.stage == Stage::Ended
    }

    /// It has ended before any round was settled.
    pub fn is_void(&self) -> bool {
        self.round == 0
    }

    pub fn rounds_settled(&self) -> u32 {
        self.round - u32::from(self.stage == Stage::Open)
    }

    /// The last one of each firm that has had any.
    pub fn managers(&self) -> impl Iterator<Item = &Manager> {
        self.tables.iter().flat_map(|table| &table.firms).filter_map(|firm| firm.manager.as_ref())
    }

    /// Those who have not left.
    pub fn people(&self) -> impl Iterator<Item = (Place, &Manager)> {
        self.places().filter_map(|place| Some((place, self.tables[place.table].firms[place.seat].person()?)))
    }

    /// Those whose firms have a part in the open or the coming round.
    pub fn people_trading(&self) -> impl Iterator<Item = &Manager> {
        self.people().filter(|(place, _)| self.is_trading(*place)).map(|(_, manager)| manager)
    }

    pub fn seat_of(&self, team: TeamId) -> Option<(Place, &Manager)> {
        self.people().find(|(_, manager)| manager.team == team)
    }

    pub fn is_trading(&self, place: Place) -> bool {
        !self.has_ended() && self.tables[place.table].is_trading(place.seat)
    }

    /// What the team's firm does if the round closes now. It is for that team's eyes alone.
    pub fn choice_of(&self, team: TeamId) -> Option<&[usize]> {
        let (place, _) = self.seat_of(team)?;
        Some(&self.tables[place.table].firms[place.seat].choice)
    }

    fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let seats = self.game.rules.seats();
        (0..self.tables.len()).flat_map(move |table| (0..seats).map(move |seat| Place { table, seat }))
    }

    /// `change` is a decision and its option. With none, the team confirms its choice as it stands.
    ///
    /// A change counts at once. But where there are several decisions, only confirming says that the team is ready.
    pub fn choose(&mut self, team: TeamId, round: u32, change: Option<(usize, usize)>) -> Result<(), Text> {
        if self.stage != Stage::Open || round != self.round {
            return Err(text!("live-too-late", round = round));
        }
        if self.is_paused {
            return Err(text!("live-is-paused"));
        }
        let place = self.seat_of(team).map(|(place, _)| place).filter(|place| self.is_trading(*place));
        let place = place.ok_or_else(|| text!("live-no-firm"))?;
        let decisions = self.game.rules.market_decisions();
        let firm = &mut self.tables[place.table].firms[place.seat];
        if let Some((decision, option)) = change {
            if decisions.get(decision).is_none_or(|decision| option >= decision.options.len()) {
                return Err(text!("live-no-option"));
            }
            firm.choice[decision] = option;
        }
        if let Some(manager) = &mut firm.manager {
            manager.is_ready |= change.is_none() || decisions.len() == 1;
            if manager.chosen_rounds.last() != Some(&round) {
                manager.chosen_rounds.push(round);
            }
        }
        Ok(())
    }

    pub fn open(&mut self, round: u32) {
        if self.stage == Stage::Closed && round == self.round + 1 {
            self.stage = Stage::Open;
            self.round = round;
            self.is_paused = false;
            self.wind_timer();
        }
    }

    pub fn close(&mut self, round: u32, thinkers: &Thinkers<'_>) {
        if self.stage != Stage::Open || round != self.round {
            return;
        }
        // All tables have the same noise and the same length, so that their profits can be compared.
        let luck = self.seed.with_text("luck");
        for (number, table) in (0..).zip(&mut self.tables) {
            table.settle_round(&self.game, luck, self.seed.with(number), thinkers);
        }
        self.managers_mut().for_each(|manager| manager.is_ready = false);
        self.stage = Stage::Closed;
        self.is_paused = false;
        self.wind_timer();
        if self.tables.iter().all(Table::is_over) {
            self.end();
        }
    }

    /// An open round does not count, and neither does a shock that has yet to touch a settled one.
    pub fn end(&mut self) {
        let settled = self.rounds_settled();
        for manager in self.managers_mut() {
            manager.chosen_rounds.retain(|round| *round <= settled);
            manager.is_ready = false;
        }
        self.round = settled;
        self.stage = Stage::Ended;
        self.is_paused = false;
        self.seconds_left = None;
        self.call_off_shock();
    }

    pub fn pause(&mut self, is_paused: bool) {
        self.is_paused = is_paused && !self.has_ended();
    }

    /// An open round gets the whole time anew.
    pub fn set_timer(&mut self, seconds: Option<u32>) {
        if seconds != self.seconds && !self.has_ended() {
            self.seconds = seconds;
            self.wind_timer();
        }
    }

    fn wind_timer(&mut self) {
        let is_open = self.stage == Stage::Open;
        self.seconds_left = self.seconds.map(|seconds| if is_open { seconds } else { SECONDS_BETWEEN_ROUNDS });
    }

    pub fn is_counting_down(&self) -> bool {
        self.seconds_left.is_some() && !self.is_paused
    }

    /// A second has passed.
    pub fn tick(&mut self, thinkers: &Thinkers<'_>) {
        match self.seconds_left {
            _ if !self.is_counting_down() => {}
            Some(left @ 2..) => self.seconds_left = Some(left - 1),
            _ if self.stage == Stage::Open => self.close(self.round, thinkers),
            _ => self.open(self.round + 1),
        }
    }

    /// A strategy's, at the table with the fewest people.
    pub fn free_seat(&self) -> Option<Place> {
        let firms = |place: &Place| &self.tables[place.table].firms;
        let free = self.places().filter(|place| self.is_trading(*place) && firms(place)[place.seat].person().is_none());
        free.min_by_key(|place| firms(place).iter().filter(|firm| firm.person().is_some()).count())
    }

    /// A latecomer takes over a firm as it stands, if a strategy runs one.
    pub fn admit(&mut self, team: TeamId) {
        if let Some(place) = self.free_seat().filter(|_| self.seat_of(team).is_none()) {
            let manager = Manager::new(team, self.rounds_settled() + 1);
            self.tables[place.table].firms[place.seat].manager = Some(manager);
        }
    }

    /// Their firms go to strategies.
    pub fn let_go(&mut self, has_left: impl Fn(TeamId) -> bool) {
        self.managers_mut().for_each(|manager| manager.has_left |= has_left(manager.team));
    }

    fn managers_mut(&mut self) -> impl Iterator<Item = &mut Manager> {
        self.tables.iter_mut().flat_map(|table| &mut table.firms).filter_map(|firm| firm.manager.as_mut())
    }

    /// The round that a shock would begin with, or why there can be none.
    pub fn round_for_shock(&self) -> Result<u32, Text> {
        shock::check_room(&self.game, self.round + 1).map(|()| self.round + 1)
    }

    /// The round of the scenario's own shock, which the leader's would replace.
    pub fn round_of_set_shock(&self) -> Option<u32> {
        shock::round_of(&self.game_as_set)
    }

    pub fn spring(&mut self, shock: Shock) -> Result<(), Text> {
        if shock.round != self.round_for_shock()? || self.has_ended() {
            return Err(text!("live-shock-overtaken", round = shock.round));
        }
        self.game = shock.applied_to(&self.game_as_set)?;
        self.shock = Some(shock);
        Ok(())
    }

    /// Only one that has not begun.
    pub fn call_off_shock(&mut self) {
        let round = self.round;
        if self.shock.take_if(|shock| shock.round > round).is_some() {
            self.game = self.game_as_set.clone();
        }
    }

    /// The leader's shock, once the room may know of it.
    pub fn news(&self) -> Option<&Shock> {
        self.shock.as_ref().filter(|shock| shock.round <= self.round)
    }

    /// The game as the room knows it.
    pub fn known_game(&self) -> &AnyGame {
        if self.news().is_some() { &self.game } else { &self.game_as_set }
    }

    /// For each settled round, over all firms that have the figure.
    pub fn averages(&self, figure: impl Fn(&Trading) -> Option<f64>) -> Vec<Option<f64>> {
        let average = |round: usize| {
            let firms = self.tables.iter().filter_map(|table| table.rounds().get(round)).flatten().flatten();
            let figures: Vec<f64> = firms.filter_map(&figure).collect();
            (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64)
        };
        (0..self.rounds_settled() as usize).map(average).collect()
    }

    /// What the team's choice would bring if its rivals stayed. The game cannot yet tell in a shock's first round.
    pub fn outlook(&self, team: TeamId) -> Option<Text> {
        let (place, _) = self.seat_of(team).filter(|_| self.news().is_none_or(|shock| shock.round != self.round))?;
        self.tables[place.table].outlook(self.known_game(), place.seat)
    }
}

/// The trainer's name for the market, or else the game's.
pub fn title_of(game: &AnyGame) -> Text {
    let name = game.market().and_then(|market| market.scenario.label(Label::Name));
    name.map_or_else(|| game.title(), |name| text!("verbatim", words = name))
}

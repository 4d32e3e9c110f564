//! Who runs a market's firms, and how they have done.

use std::cmp::Reverse;

use super::message::{Message, Occupant};
use super::state::Play;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::player::PlayerSpec;
use crate::games::catalog;
use crate::studio::board::token;
use crate::studio::view::{
    Button, ButtonSize, Gap, Group, Icon, Length, body, button, labelled, quiet, row, shortened, strong,
};

/// Also where there is no such button, so that the amounts stand in one column.
const WHY_WIDTH: f32 = 78.0;

/// A firm at the end of the game.
pub(super) struct Placing {
    pub seat: Seat,
    /// From 1. Equal profits share one.
    pub rank: usize,
    pub cents: i64,
    pub is_bust: bool,
}

impl Play {
    /// Gives each of the game's seats an occupant. Those beyond the second get rivals by lot.
    pub(super) fn fit_seats(&mut self) {
        let had_person = self.has_person();
        self.seats.truncate(self.game.rules.seats());
        let mut rivals = self.rivals_by_lot();
        while self.seats.len() < self.game.rules.seats() {
            self.seats.push(match self.seats.len() {
                0 => Occupant::Person,
                1 => Occupant::Edited,
                _ => rivals.next().unwrap_or_default(),
            });
        }
        if had_person && !self.has_person() {
            self.seats[0] = Occupant::Person;
        }
        self.choosing = self.choosing.filter(|seat| seat.index() < self.seats.len());
    }

    /// Every firm that no person runs gets one.
    pub(super) fn draw_rivals(&mut self) {
        let machines = self.seats.iter().filter(|occupant| **occupant != Occupant::Person).count();
        let mut rivals: Vec<Occupant> = self.rivals_by_lot().take(machines).collect();
        for occupant in self.seats.iter_mut().filter(|occupant| **occupant != Occupant::Person) {
            *occupant = rivals.pop().unwrap_or_default();
        }
    }

    /// The bundled strategies in a random order, over and over.
    fn rivals_by_lot(&self) -> impl Iterator<Item = Occupant> + use<> {
        let mut names: Vec<String> = catalog::bundled(&self.game).map(|source| source.label()).collect();
        if names.is_empty() {
            names.push(PlayerSpec::Random.name());
        }
        self.seed.with_text("rivals").with(self.requests).chance().shuffle(&mut names);
        names.into_iter().map(Occupant::Listed).cycle()
    }

    /// The richest first. It is empty until a market is over.
    pub(super) fn placings(&self) -> Vec<Placing> {
        let takings = self.current.is_over().then(|| self.game.rules.takings_after(self.current.moves()));
        let Some(takings) = takings.flatten() else { return Vec::new() };
        let placing = |(seat, cents): (Seat, i64)| Placing {
            seat,
            rank: 1 + takings.cents.iter().filter(|other| **other > cents).count(),
            cents,
            is_bust: takings.is_bust[seat.index()],
        };
        let mut placings: Vec<Placing> = self.all_seats().zip(takings.cents).map(placing).collect();
        placings.sort_by_key(|placing| Reverse(placing.cents));
        placings
    }

    /// A line for each firm, which opens the list of players.
    pub(super) fn firm_list(&self) -> Group<'_, Message> {
        let line = |seat: Seat| {
            let firm = self.game.seat_in_words(seat);
            let runner = self.runner(seat);
            let name = format!("{firm}: {runner}");
            let runner = body(shortened(&runner, 160.0)).one_line().width(Length::Fill);
            let content = row![token(&self.game, seat, 20.0), quiet(firm).one_line().width(56.0), runner, Icon::Down];
            Button::new(content, Message::Choosing(Some(seat))).size(ButtonSize::Item).width(Length::Fill).named(name)
        };
        let has_hidden_rival = self.all_seats().any(|seat| self.is_hidden_rival(seat));
        let lines = Group::column(self.all_seats().map(line)).gap(Gap::Tight);
        labelled(say!("firms-run-by"), lines.push(has_hidden_rival.then(|| quiet(say!("hidden-rivals-about")))))
    }

    fn runner(&self, seat: Seat) -> String {
        let is_one_of_several = self.machine_in(seat).is_none() && self.lone_person().is_none();
        if is_one_of_several { say!("person") } else { self.name(seat) }
    }

    /// Everyone's rank and profit, and a way to each strategy's reasons.
    pub(super) fn final_standings(&self) -> Option<Group<'_, Message>> {
        let scenario = &self.game.market()?.scenario;
        let movers = self.game.rules.movers(self.current.moves());
        let line = |Placing { seat, rank, cents, is_bust }| {
            let name = if is_bust { format!("{} ({})", self.name(seat), say!("market-bust")) } else { self.name(seat) };
            let last_turn = movers.iter().rposition(|mover| *mover == seat).map(|ply| self.current.turn_start(ply));
            let explain = last_turn.filter(|ply| self.can_explain(*ply)).map(Message::Explain);
            let why = explain.map(|explain| {
                let name = say!("why-of-firm", firm = self.game.seat_in_words(seat));
                button(say!("tab-why"), explain).small().named(name)
            });
            let name = if self.lone_person() == Some(seat) { strong(name) } else { body(name) };
            row![
                quiet(format!("{rank}.")).one_line().width(20.0),
                token(&self.game, seat, 20.0),
                name.width(Length::Fill),
                strong(scenario.money(cents as f64 / 100.0)).one_line(),
                row![why].width(WHY_WIDTH),
            ]
            .gap(Gap::Snug)
        };
        let lines: Vec<_> = self.placings().into_iter().map(line).collect();
        (!lines.is_empty()).then(|| labelled(say!("final-standings"), Group::column(lines).gap(Gap::Tight)))
    }
}

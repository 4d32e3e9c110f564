//! Evolution: one generation in its three steps, or hundreds under a curve.

use std::time::Duration;

use iced::widget::{Column, Row, column, container, row};
use iced::{Center, Element, Fill};

use super::fresh_seed;
use super::parts::{bench, buttons, card, chart, keep, keep_buttons, opponent_chips, small_board, switch};
use crate::base::chance::Seed;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::catalog::TicTacToe;
use crate::games::catalog::cards::{CARDS, card_title};
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::teach::learn::cards::{Deck, TURNS};
use crate::teach::learn::entry_of;
use crate::teach::learn::evolution::{Evolution, Played, Rules, Splice};
use crate::window::look::{self, GAP, SMALL, TIGHT};
use crate::window::old::background::Ticker;
use crate::window::old::{Mood, body, button, choices, heading, labelled, notice, quiet, scrolling, shaded, strong};

const BEAT: Duration = Duration::from_millis(60);
const RUN: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Play,
    Sort,
    Splice,
}

#[derive(Clone, Debug)]
pub enum Message {
    Restart(Rules),
    /// Begins again only if they differ.
    Choose(Rules),
    Step,
    RunOrPause,
    Beat,
    Keep(Screen),
}

pub struct Breeding {
    pub evolution: Evolution,
    stage: Stage,
    /// The generations still to run by themselves.
    running: usize,
    ticker: Ticker,
}

impl Default for Breeding {
    fn default() -> Self {
        Self::with(Evolution::new(Rules::default(), fresh_seed()))
    }
}

impl Breeding {
    pub fn with(evolution: Evolution) -> Self {
        Self { evolution, stage: Stage::Play, running: 0, ticker: Ticker::default() }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Choose(rules) if rules == self.evolution.rules => {}
            Message::Restart(rules) | Message::Choose(rules) => {
                (self.evolution, self.stage, self.running) = (Evolution::new(rules, fresh_seed()), Stage::Play, 0)
            }
            Message::Step if self.stage == Stage::Play => (self.stage, self.running) = (Stage::Sort, 0),
            Message::Step if self.stage == Stage::Sort => self.stage = Stage::Splice,
            Message::Step => self.advance(),
            Message::RunOrPause => self.running = if self.running > 0 { 0 } else { RUN },
            Message::Beat => {
                self.ticker.has_come();
                for _ in 0..self.running.min(2) {
                    self.advance();
                    self.running = if self.evolution.has_died_out() { 0 } else { self.running - 1 };
                }
            }
            Message::Keep(then) => {
                let best =
                    self.evolution.latest.best(self.evolution.rules.opponent, Seed(0)).cloned().unwrap_or_default();
                return keep(best.to_document(&say!("evolved-deck")), then, Seat::First);
            }
        }
        self.ticker.next(self.running > 0, BEAT, Message::Beat).into()
    }

    fn advance(&mut self) {
        self.evolution.advance();
        self.stage = Stage::Play;
    }

    pub fn view(&self) -> Element<'_, Message> {
        let (rules, latest, is_over) = (self.evolution.rules, &self.evolution.latest, self.evolution.has_died_out());
        let sizes = [12, 24, 60].map(|population| {
            (population.to_string(), population == rules.population, Message::Choose(Rules { population, ..rules }))
        });
        let controls = column![
            body(say!("evolution-about")),
            buttons(row![
                button(say!("slow-step"), (!is_over || self.stage != Stage::Splice).then_some(Message::Step)).primary(),
                button(
                    if self.running > 0 { say!("pause") } else { say!("evolution-run", count = RUN) },
                    (!is_over).then_some(Message::RunOrPause)
                ),
                button(say!("start-again"), Message::Restart(rules)),
            ]),
            opponent_chips(rules.opponent, |opponent| Message::Choose(Rules { opponent, ..rules })),
            labelled(say!("evolution-decks"), choices(sizes)),
            column![
                switch(
                    say!("evolution-classroom"),
                    !rules.refills,
                    Message::Choose(Rules { refills: !rules.refills, ..rules })
                ),
                switch(
                    say!("evolution-mutates"),
                    rules.mutates,
                    Message::Choose(Rules { mutates: !rules.mutates, ..rules })
                ),
                switch(
                    say!("evolution-keeps-best"),
                    rules.keeps_best,
                    Message::Choose(Rules { keeps_best: !rules.keeps_best, ..rules })
                ),
            ],
            labelled(say!("evolution-fittest"), keep_buttons(Message::Keep)),
            quiet(say!("evolution-key")),
            Column::with_children(
                (1..=CARDS)
                    .map(|card| row![strong(card.to_string()).size(SMALL).width(22), quiet(card_title(card))].into())
            ),
        ];
        let played = |place: usize| played_view(place, &latest.played[place], self.stage == Stage::Sort);
        let (about, items): (_, Vec<_>) = match self.stage {
            _ if self.running > 0 => (String::new(), Vec::new()),
            Stage::Play => (say!("evolution-play"), (0..latest.played.len()).map(played).collect()),
            Stage::Sort => (say!("evolution-sort"), latest.ranking.iter().copied().map(played).collect()),
            Stage::Splice => (
                say!("evolution-splice"),
                latest.splices.iter().map(|splice| splice_view(splice, &latest.played)).collect(),
            ),
        };
        let work = column![
            chart(self.evolution.curve(), 190.0),
            self.evolution.progress().map(|progress| quiet(progress.to_string())),
            is_over.then(|| notice(Mood::Warning, body(say!("evolution-died-out"))).width(Fill)),
            row![heading(say!("evolution-generation", number = self.evolution.history.len())), body(about).width(Fill)]
                .spacing(GAP * 2.0)
                .align_y(Center),
            Row::with_children(items).spacing(TIGHT + 2.0).wrap(),
        ];
        bench(controls, scrolling(work.spacing(GAP)))
    }
}

fn pile(deck: &Deck, turn: usize) -> String {
    Some(deck.pile_in_words(turn)).filter(|pile| !pile.is_empty()).unwrap_or("–".to_owned())
}

fn played_view(place: usize, played: &Played, marks_losers: bool) -> Element<'_, Message> {
    let piles = Column::with_children((0..TURNS).map(|turn| body(pile(&played.deck, turn)).size(11).into()));
    let points = say!("evolution-points", number = place + 1, points = played.fitness);
    let board = small_board(&entry_of(TicTacToe::Usual), played.moves.clone(), 62.0);
    let face = card(column![strong(points).size(SMALL), row![board, piles].spacing(GAP).align_y(Center)].spacing(2))
        .width(160);
    if marks_losers && played.fitness == 0 { face.style(look::tinted(Mood::Bad.shade())).into() } else { face.into() }
}

/// The first parent's piles are tinted, so that they can be followed into the children.
fn splice_view<'a>(splice: &'a Splice, played: &'a [Played]) -> Element<'a, Message> {
    let line = |name: String, deck: &Deck, is_first: &dyn Fn(usize) -> bool| {
        let cell = |turn: usize| {
            let cell = container(body(pile(deck, turn)).size(11)).padding([1, 4]).width(Fill);
            if is_first(turn) { cell.style(look::tinted(Mood::Tip.shade())).into() } else { cell.into() }
        };
        row![quiet(name).width(58)].extend((0..TURNS).map(cell)).spacing(2).align_y(Center)
    };
    let parent = |place: usize| {
        line(say!("evolution-parent", number = splice.parents[place] + 1), &played[splice.parents[place]].deck, &|_| {
            place == 0
        })
    };
    let child = |place: usize| {
        line(say!("evolution-child"), &splice.children[place], &|turn| (turn < splice.die) == (place == 0))
    };
    let die = shaded(
        strong(if splice.die < TURNS {
            say!("evolution-die", die = splice.die)
        } else {
            say!("evolution-die-idle", die = splice.die)
        })
        .size(SMALL),
        Mood::Tip.shade(),
    );
    card(column![parent(0), parent(1), die, child(0), child(1)].spacing(2)).width(490).into()
}

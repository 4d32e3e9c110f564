//! Evolution: one generation in its three steps, or hundreds under a curve.

use std::time::Duration;

use super::parts::{bench, chart, highlighted, open_buttons, open_learned, opponent_choices, small_board};
use super::seeds::Seeds;
use crate::base::chance::Seed;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::{CARDS, card_title};
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::studio::running::Ticker;
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, Paragraph, Tint, TypeSize, View, body, button, card, checkbox, choices, column,
    flow, heading, labelled, notice, quiet, row, scrolling, strong,
};
use crate::teach::learn::any_game;
use crate::teach::learn::cards::{Deck, TURNS};
use crate::teach::learn::evolution::{Evolution, Individual, Settings, Splice};

const TICK: Duration = Duration::from_millis(60);
const GENERATIONS_PER_TICK: usize = 2;
const GENERATIONS_PER_RUN: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Play,
    Sort,
    Splice,
}

#[derive(Clone, Debug)]
pub enum Message {
    Restart,
    /// Begins again only if they differ.
    Choose(Settings),
    Step,
    RunOrPause,
    Tick,
    OpenIn(Screen),
}

pub struct EvolutionBench {
    pub evolution: Evolution,
    stage: Stage,
    generations_to_run: usize,
    ticker: Ticker,
    seeds: Seeds,
}

impl EvolutionBench {
    pub fn new(seed: Seed) -> Self {
        let mut seeds = Seeds::new(seed);
        let evolution = Evolution::new(Settings::default(), seeds.fresh());
        Self { evolution, stage: Stage::Play, generations_to_run: 0, ticker: Ticker::default(), seeds }
    }

    pub fn restore(&mut self, evolution: Evolution) {
        self.evolution = evolution;
        self.stage = Stage::Play;
        self.generations_to_run = 0;
    }

    fn restart(&mut self, settings: Settings) {
        let seed = self.seeds.fresh();
        self.restore(Evolution::new(settings, seed));
    }

    fn is_running(&self) -> bool {
        self.generations_to_run > 0
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Choose(settings) if settings == self.evolution.settings => {}
            Message::Choose(settings) => self.restart(settings),
            Message::Restart => self.restart(self.evolution.settings),
            Message::Step => {
                self.generations_to_run = 0;
                match self.stage {
                    Stage::Play => self.stage = Stage::Sort,
                    Stage::Sort => self.stage = Stage::Splice,
                    Stage::Splice => self.advance(),
                }
            }
            Message::RunOrPause => self.generations_to_run = if self.is_running() { 0 } else { GENERATIONS_PER_RUN },
            Message::Tick => {
                self.ticker.has_come();
                for _ in 0..self.generations_to_run.min(GENERATIONS_PER_TICK) {
                    self.advance();
                    self.generations_to_run -= 1;
                }
                if self.evolution.has_died_out() {
                    self.generations_to_run = 0;
                }
            }
            Message::OpenIn(screen) => {
                // A fixed seed, so that the same generation always gives the same deck.
                let best = self.evolution.latest.best(self.evolution.settings.opponent, Seed(0));
                let document = best.cloned().unwrap_or_default().to_document(&say!("evolved-deck"));
                return open_learned(document, screen, Seat::First);
            }
        }
        self.ticker.next(self.is_running(), TICK, Message::Tick)
    }

    fn advance(&mut self) {
        self.evolution.advance();
        self.stage = Stage::Play;
    }

    fn controls(&self) -> Group<'_, Message> {
        let settings = self.evolution.settings;
        let is_alive = !self.evolution.has_died_out();
        let sizes = [12, 24, 60].map(|population| {
            (
                population.to_string(),
                population == settings.population,
                Message::Choose(Settings { population, ..settings }),
            )
        });
        let run = if self.is_running() { say!("pause") } else { say!("evolution-run", count = GENERATIONS_PER_RUN) };
        let switch = |label: String, is_on, flipped| checkbox(label, is_on, Message::Choose(flipped));
        let key = (1..=CARDS).map(|card| {
            row![strong(card).size(TypeSize::Small).width(22.0), quiet(card_title(card))]
                .gap(Gap::Zero)
                .align_y(Align::Start)
        });
        column![
            body(say!("evolution-about")),
            flow![
                button(say!("slow-step"), (is_alive || self.stage != Stage::Splice).then_some(Message::Step)).primary(),
                button(run, is_alive.then_some(Message::RunOrPause)),
                button(say!("start-again"), Message::Restart),
            ],
            opponent_choices(settings.opponent, |opponent| Message::Choose(Settings { opponent, ..settings })),
            labelled(say!("evolution-decks"), choices(sizes)),
            column![
                switch(
                    say!("evolution-classroom"),
                    !settings.refills,
                    Settings { refills: !settings.refills, ..settings }
                ),
                switch(
                    say!("evolution-mutates"),
                    settings.mutates,
                    Settings { mutates: !settings.mutates, ..settings }
                ),
                switch(
                    say!("evolution-keeps-best"),
                    settings.keeps_best,
                    Settings { keeps_best: !settings.keeps_best, ..settings }
                ),
            ]
            .gap(Gap::Zero),
            labelled(say!("evolution-fittest"), open_buttons(Message::OpenIn)),
            quiet(say!("evolution-key")),
            Group::column(key).gap(Gap::Zero),
        ]
    }

    pub fn view(&self) -> View<'_, Message> {
        let latest = &self.evolution.latest;
        let played = |place: usize| played_view(place, &latest.played[place], self.stage == Stage::Sort);
        let (about, items) = match self.stage {
            _ if self.is_running() => (String::new(), flow![]),
            Stage::Play => (say!("evolution-play"), Group::flow((0..latest.played.len()).map(played))),
            Stage::Sort => (say!("evolution-sort"), Group::flow(latest.ranking.iter().copied().map(played))),
            Stage::Splice => {
                let splices = latest.splices.iter().map(|splice| splice_view(splice, &latest.played));
                (say!("evolution-splice"), Group::flow(splices))
            }
        };
        let died_out = || notice(Mood::Warning, body(say!("evolution-died-out"))).width(Length::Fill);
        let generation = heading(say!("evolution-generation", number = self.evolution.history.len()));
        let work = column![
            chart(say!("lab-curve"), self.evolution.curve(), 190.0),
            self.evolution.progress().map(quiet),
            self.evolution.has_died_out().then(died_out),
            row![generation, body(about).width(Length::Fill)].gap(Gap::Wide).turning(),
            items.align_y(Align::Start),
        ];
        bench(self.controls(), scrolling(work))
    }
}

fn pile(deck: &Deck, turn: usize) -> Paragraph {
    let words = if deck.0[turn].is_empty() { "–".to_owned() } else { deck.pile_in_words(turn) };
    body(words).size(TypeSize::Tiny)
}

fn played_view<'a>(place: usize, played: &Individual, marks_losers: bool) -> Group<'a, Message> {
    let piles = Group::column((0..TURNS).map(|turn| pile(&played.deck, turn))).gap(Gap::Zero);
    let points = strong(say!("evolution-points", number = place + 1, points = played.fitness)).size(TypeSize::Small);
    let board = small_board(&any_game(TicTacToe::Usual), played.moves.clone(), 62.0);
    let face = card(column![points, row![board, piles]].gap(Gap::Hair)).width(160.0);
    if marks_losers && played.fitness == 0 { highlighted(Mood::Bad, face) } else { face }
}

/// The first parent's piles are highlighted, so that they can be followed into the children.
fn splice_view<'a>(splice: &Splice, played: &[Individual]) -> Group<'a, Message> {
    let line = |name: String, deck: &Deck, from_first_parent: std::ops::Range<usize>| {
        let cell = |turn: usize| {
            let cell = column![pile(deck, turn)].padding(Gap::Hair, Gap::Tight).width(Length::Fill);
            if from_first_parent.contains(&turn) { highlighted(Mood::Tip, cell) } else { cell }
        };
        row![quiet(name).width(58.0)].extend((0..TURNS).map(cell)).gap(Gap::Hair)
    };
    let Splice { parents: [first, second], die, children: [first_child, second_child] } = splice;
    let throw = if *die < TURNS { say!("evolution-die", die = *die) } else { say!("evolution-die-idle", die = *die) };
    let lines = column![
        line(say!("evolution-parent", number = first + 1), &played[*first].deck, 0..TURNS),
        line(say!("evolution-parent", number = second + 1), &played[*second].deck, 0..0),
        strong(throw).size(TypeSize::Small).tint(Tint::Accent),
        line(say!("evolution-child"), first_child, 0..*die),
        line(say!("evolution-child"), second_child, *die..TURNS),
    ];
    card(lines.gap(Gap::Hair)).width(490.0)
}

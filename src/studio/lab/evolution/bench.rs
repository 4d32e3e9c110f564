//! The evolution on the bench, and what can be done to it.

use std::time::Duration;

use crate::base::chance::Seed;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::studio::board::{BoardEvent, BoardState};
use crate::studio::lab::parts::open_learned;
use crate::studio::lab::seeds::Seeds;
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::studio::running::Ticker;
use crate::teach::learn::cards::{CardSet, Contestant};
use crate::teach::learn::evolution::{Evolution, Settings};

const TICK: Duration = Duration::from_millis(60);
const GENERATIONS_PER_TICK: usize = 2;
pub(super) const GENERATIONS_PER_RUN: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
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
    Board(BoardEvent),
    NextDeck,
    FinishRound,
    RunOrPause,
    Tick,
    OpenIn(Screen),
}

pub struct EvolutionBench {
    pub evolution: Evolution,
    /// The child's cards as they are now. An evolution keeps those that it began with.
    pub(super) cards: CardSet,
    pub(super) stage: Stage,
    pub(super) board: BoardState,
    generations_to_run: usize,
    ticker: Ticker,
    seeds: Seeds,
}

impl EvolutionBench {
    pub fn new(seed: Seed) -> Self {
        let mut seeds = Seeds::new(seed);
        let evolution = Evolution::new(Settings::default(), CardSet::default(), seeds.fresh());
        Self {
            evolution,
            cards: CardSet::default(),
            stage: Stage::Play,
            board: BoardState::default(),
            generations_to_run: 0,
            ticker: Ticker::default(),
            seeds,
        }
    }

    pub fn restore(&mut self, evolution: Evolution) {
        self.evolution = evolution;
        self.stage = Stage::Play;
        self.generations_to_run = 0;
    }

    fn restart(&mut self, settings: Settings) {
        let seed = self.seeds.fresh();
        self.restore(Evolution::new(settings, self.cards.clone(), seed));
    }

    /// An evolution in which nothing has happened yet takes them up at once.
    pub fn offer(&mut self, cards: &CardSet) {
        self.cards = cards.clone();
        let is_untouched = match &self.evolution.round {
            Some(round) => self.evolution.history.is_empty() && round.played.is_empty() && round.moves.len() == 1,
            None => self.evolution.history.len() == 1 && !self.evolution.settings.against_person,
        };
        if is_untouched && self.evolution.cards != *cards {
            self.restart(self.evolution.settings);
        }
    }

    /// `None` until a generation has played.
    pub fn best(&self) -> Option<Contestant> {
        // A fixed seed, so that the same generation always gives the same deck.
        let deck = self.evolution.best(Seed(0))?.clone();
        Some(Contestant { name: say!("evolved-deck"), deck, cards: self.evolution.cards.clone() })
    }

    pub(super) fn is_running(&self) -> bool {
        self.generations_to_run > 0
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Choose(settings) if settings == self.evolution.settings => {}
            // A person's games took too long to be thrown away for a change in the breeding.
            Message::Choose(settings) if self.keeps_persons_games(settings) => self.evolution.settings = settings,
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
            Message::Board(BoardEvent::Play(square)) => {
                self.evolution.answer(square);
                self.board = BoardState::arriving();
            }
            Message::Board(_) => {}
            Message::NextDeck => self.evolution.call_next_deck(),
            Message::FinishRound => self.evolution.finish_round(),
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
                if let Some(best) = self.best() {
                    return open_learned(best.to_document(), screen, Seat::First);
                }
            }
        }
        self.ticker.next(self.is_running(), TICK, Message::Tick)
    }

    fn keeps_persons_games(&self, chosen: Settings) -> bool {
        let settings = self.evolution.settings;
        settings.against_person && chosen.against_person && chosen.population == settings.population
    }

    fn advance(&mut self) {
        self.evolution.advance();
        self.stage = Stage::Play;
    }
}

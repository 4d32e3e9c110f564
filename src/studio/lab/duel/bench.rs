//! The games of a duel, and how far they have been watched.

use crate::base::chance::Seed;
use crate::base::scene::celebration::CONFETTI_TIME;
use crate::engine::game::Seat;
use crate::studio::board::BoardState;
use crate::studio::lab::seeds::Seeds;
use crate::studio::view::Animation;
use crate::teach::learn::cards::{Contestant, DuelGame, GAMES_IN_DUEL};

#[derive(Clone, Debug)]
pub enum Message {
    /// The deck with this place among the contestants.
    Seat(Seat, usize),
    Swap,
    Step,
    PlayAll,
    /// The end of a game that has been played.
    Look(usize),
    /// The game that is shown, after so many steps.
    Wind(usize),
    Restart,
    /// The board takes no moves.
    Nothing,
}

pub struct DuelBench {
    /// Never empty, since the ready-made ones are among them.
    pub(super) contestants: Vec<Contestant>,
    pub(super) seated: [usize; 2],
    /// All are played at once, and shown one by one.
    pub(super) games: Vec<DuelGame>,
    /// How many of them have been seen to their end.
    pub(super) finished: usize,
    pub(super) shown: usize,
    /// In the game that is shown. Finding that no card fits is a step too.
    pub(super) steps: usize,
    pub(super) board: BoardState,
    pub(super) celebration: Option<Animation>,
    has_own_deck: bool,
    seeds: Seeds,
}

impl DuelBench {
    pub fn new(seed: Seed) -> Self {
        let mut bench = Self {
            contestants: Contestant::ready_made(),
            seated: [1, 0],
            games: Vec::new(),
            finished: 0,
            shown: 0,
            steps: 0,
            board: BoardState::default(),
            celebration: None,
            has_own_deck: false,
            seeds: Seeds::new(seed),
        };
        bench.restart();
        bench
    }

    /// `own` are the user's decks, of which the very first gets the first seat. The duel goes on if neither
    /// side has changed.
    pub fn invite(&mut self, own: Vec<Contestant>, others: Vec<Contestant>) {
        let before = Seat::BOTH.map(|seat| self.side(seat).clone());
        let takes_seat = !own.is_empty() && !self.has_own_deck;
        self.has_own_deck = !own.is_empty();
        let first_ready_made = own.len() + others.len();
        self.contestants = [own, others, Contestant::ready_made()].concat();
        self.seated = before.each_ref().map(|side| {
            let same = self.contestants.iter().position(|deck| deck == side);
            same.or(self.contestants.iter().position(|deck| deck.name == side.name)).unwrap_or(first_ready_made)
        });
        if takes_seat {
            self.seated[0] = 0;
        }
        if Seat::BOTH.map(|seat| self.side(seat)) != before.each_ref() {
            self.restart();
        }
    }

    pub(super) fn side(&self, seat: Seat) -> &Contestant {
        &self.contestants[self.seated[seat.index()]]
    }

    pub(super) fn game(&self) -> &DuelGame {
        &self.games[self.shown]
    }

    pub(super) fn all_steps(&self) -> usize {
        self.game().moves.len() + usize::from(self.game().stuck.is_some())
    }

    pub(super) fn wins(&self, seat: Seat) -> usize {
        self.games[..self.finished].iter().filter(|game| game.outcome.winner() == Some(seat)).count()
    }

    pub(super) fn has_passed(&self, seat: Seat) -> bool {
        self.finished == GAMES_IN_DUEL && self.wins(seat.other()) == 0
    }

    fn restart(&mut self) {
        let mut chance = self.seeds.fresh().chance();
        let sides = Seat::BOTH.map(|seat| self.side(seat));
        self.games = (0..GAMES_IN_DUEL).map(|_| DuelGame::play(sides, &mut chance)).collect();
        self.finished = 0;
        self.celebration = None;
        self.show(0, 0);
    }

    fn show(&mut self, game: usize, steps: usize) {
        self.shown = game.min(GAMES_IN_DUEL - 1);
        self.steps = steps.min(self.all_steps());
        self.board = BoardState::default();
        if self.steps == self.all_steps() && self.shown >= self.finished {
            self.finished = self.shown + 1;
            if Seat::BOTH.into_iter().any(|seat| self.has_passed(seat)) {
                self.celebration = Some(Animation::new(CONFETTI_TIME));
            }
        }
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Seat(seat, place) if place < self.contestants.len() => {
                self.seated[seat.index()] = place;
                self.restart();
            }
            Message::Swap => {
                self.seated.reverse();
                self.restart();
            }
            Message::Step if self.steps < self.all_steps() => {
                self.show(self.shown, self.steps + 1);
                if self.steps <= self.game().moves.len() {
                    self.board = BoardState::arriving();
                }
            }
            Message::Step if self.finished < GAMES_IN_DUEL => self.show(self.finished, 0),
            Message::PlayAll => self.show(GAMES_IN_DUEL - 1, usize::MAX),
            Message::Look(game) if game < self.finished => self.show(game, usize::MAX),
            Message::Wind(steps) => self.show(self.shown, steps),
            Message::Restart => self.restart(),
            Message::Seat(..) | Message::Step | Message::Look(_) | Message::Nothing => {}
        }
    }
}

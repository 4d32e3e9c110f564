//! Begins and ends a game that the host has set, and says what is allowed in it.

use super::coaching::Tab;
use super::message::{Message, Occupant};
use super::opponents::SetGame;
use super::state::{Play, SavedGame, Set};
use crate::arena::tournament::Candidate;
use crate::arena::workshop::{Group, Listed};
use crate::base::chance::Seed;
use crate::games::catalog::AnyGame;
use crate::studio::board::BoardEvent;
use crate::studio::game_in_progress::GameInProgress;
use crate::studio::reply::Reply;

impl Play {
    /// As it stands now.
    pub fn set_game(&self) -> Option<SetGame> {
        let set = &self.set.as_ref()?.game;
        Some(SetGame { moves: self.current.moves().to_vec(), ..set.clone() })
    }

    /// Also to bring the set game that is shown to another position.
    pub fn begin_set_game(&mut self, set: SetGame) -> Reply<Message> {
        let is_same_game = self.set.as_ref().is_some_and(|shown| shown.game.number == set.number);
        let put_aside = self.saved();
        let has_gone_on = is_same_game && set.moves.len() > self.current.moves().len();
        if !is_same_game {
            self.coaching.tab = if set.allows_coach { Tab::Advice } else { Tab::Game };
        }
        self.game = set.game.clone();
        self.clear_board();
        self.current = GameInProgress::after(&set.game, set.moves.clone());
        if has_gone_on {
            self.show_move_arriving();
        }
        self.seats[set.person.index()] = Occupant::Person;
        self.seats[set.person.other().index()] = Occupant::Listed(set.opponent.name());
        self.seed = set.seed;
        self.choosing = None;
        self.is_paused = false;
        let opponent = Listed::new(Group::Engines, Candidate::new(set.opponent.name(), Ok(set.opponent.clone())));
        self.set = Some(Set { game: set, opponent, put_aside });
        self.begin_turn().and(self.consult_coach())
    }

    /// The user's own game goes on, if it is of this game.
    pub fn end_set_game(&mut self, game: &AnyGame, seed: Seed) -> Reply<Message> {
        let own = self.saved();
        self.set = None;
        self.return_to(&own, game, seed)
    }

    pub(super) fn return_to(&mut self, own: &SavedGame, game: &AnyGame, seed: Seed) -> Reply<Message> {
        self.game = game.clone();
        self.seats = vec![Occupant::Person, Occupant::Edited];
        self.seed = seed;
        self.coaching.tab = Tab::Game;
        self.clear_board();
        self.resume(own)
    }

    pub(super) fn has_coach(&self) -> bool {
        self.game.coach.is_some() && self.set.as_ref().is_none_or(|set| set.game.allows_coach)
    }

    /// Keys and stale presses get past a hidden button, so every message is checked.
    pub(super) fn allows(&self, message: &Message) -> bool {
        match message {
            Message::Coach(_) => self.has_coach(),
            Message::Board(BoardEvent::Play(_) | BoardEvent::Pick(_))
            | Message::SetOption(..)
            | Message::Confirm(_)
            | Message::Decided(..)
            | Message::PauseOver(_)
            | Message::Tick
            | Message::TryAgain
            | Message::Show(_)
            | Message::Rules => true,
            _ => self.set.is_none(),
        }
    }
}

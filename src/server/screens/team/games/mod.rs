//! What the class adds to Play: its entries as opponents, and its study.

mod entries;
mod stopwatch;
mod study;

use std::sync::Arc;

use study::Participant;

use crate::server::class::TeamId;
use crate::server::state::ServerState;
use crate::studio::request::Screen;
use crate::studio::shell::{self, Studio};
use crate::studio::view::View;

#[derive(Clone, Debug)]
pub enum Message {
    GoToStudy,
    /// Leaves the study's game with this number, which is over.
    Leave((usize, usize)),
}

pub struct ClassGames {
    state: Arc<ServerState>,
    team: TeamId,
    participant: Participant,
}

impl ClassGames {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { participant: Participant::new(state.clone(), team), state, team }
    }

    pub fn update(&mut self, message: Message, studio: &mut Studio) {
        match message {
            Message::GoToStudy => studio.send(shell::Message::Go(Screen::Play)),
            Message::Leave(number) => self.participant.leave(number, studio),
        }
    }

    /// Call it after every change.
    pub fn watch(&mut self, studio: &mut Studio) {
        self.participant.watch(studio);
        studio.offer_entries(entries::for_team(&self.state, self.team, studio.play()));
    }

    pub fn banner(&self, studio: &Studio) -> View<'_, Message> {
        self.participant.banner(studio, Message::GoToStudy, Message::Leave)
    }
}

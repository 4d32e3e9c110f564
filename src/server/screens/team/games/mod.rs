//! What the class adds to Play: its entries as opponents, and its study.

mod entries;
mod stopwatch;
mod study;

use std::sync::Arc;

use study::Participant;

use crate::server::class::TeamId;
use crate::server::state::ServerState;
use crate::studio::reply::Effect;
use crate::studio::request::Screen;
use crate::studio::shell::{self, Studio};
use crate::studio::view::View;

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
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

    pub fn update(&mut self, message: Message, studio: &mut Studio) -> Vec<Effect<Message>> {
        match message {
            // `watch` follows it.
            Message::ClassChanged => {}
            Message::GoToStudy => studio.send(shell::Message::Go(Screen::Play)),
            Message::Leave(number) => self.participant.leave(number, studio),
        }
        Vec::new()
    }

    /// Call it after every change.
    pub fn watch(&mut self, studio: &mut Studio) -> Vec<Effect<Message>> {
        self.participant.watch(studio);
        studio.offer_entries(entries::for_team(&self.state, self.team, studio.play()));
        Vec::new()
    }

    pub fn banner(&self, studio: &Studio) -> View<'_, Message> {
        self.participant.banner(studio, Message::GoToStudy, Message::Leave)
    }
}

//! The team's entry, the class's tournament and the team's devices.

use std::sync::Arc;

use crate::server::class::TeamId;
use crate::server::state::ServerState;
use crate::studio::reply::Effect;
use crate::studio::shell::Studio;
use crate::studio::view::{Dialog, View};

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
}

pub struct ClassScreen {
    state: Arc<ServerState>,
    team: TeamId,
}

impl ClassScreen {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { state, team }
    }

    pub fn update(&mut self, _: Message, _: &mut Studio) -> Vec<Effect<Message>> {
        Vec::new()
    }

    pub fn view(&self, _: &Studio) -> View<'_, Message> {
        View::Nothing
    }

    pub fn hand_in_button(&self) -> View<'_, Message> {
        View::Nothing
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        None
    }
}

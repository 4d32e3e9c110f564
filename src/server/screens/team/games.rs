//! What the class adds to Play: its entries as opponents, and its study.

use std::sync::Arc;

use crate::server::class::TeamId;
use crate::server::state::ServerState;
use crate::studio::reply::Effect;
use crate::studio::shell::Studio;
use crate::studio::view::View;

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
}

pub struct ClassGames {
    state: Arc<ServerState>,
    team: TeamId,
}

impl ClassGames {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { state, team }
    }

    pub fn update(&mut self, _: Message, _: &mut Studio) -> Vec<Effect<Message>> {
        Vec::new()
    }

    /// Call it after every change.
    pub fn watch(&mut self, _: &mut Studio) -> Vec<Effect<Message>> {
        Vec::new()
    }

    pub fn banner(&self, _: &Studio) -> View<'_, Message> {
        View::Nothing
    }
}

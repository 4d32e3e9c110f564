//! Tells the leader how the team is getting on, and does what the leader asks of all screens.

use std::sync::Arc;

use crate::server::class::TeamId;
use crate::server::state::ServerState;
use crate::studio::reply::Effect;
use crate::studio::shell::{Activity, Studio};
use crate::studio::view::{Dialog, View};

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
}

pub struct RoomLink {
    state: Arc<ServerState>,
    team: TeamId,
    reported: Option<Arc<Activity>>,
}

impl RoomLink {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { state, team, reported: None }
    }

    pub fn update(&mut self, _: Message, _: &mut Studio) -> Vec<Effect<Message>> {
        Vec::new()
    }

    /// Call it after every change.
    pub fn watch(&mut self, studio: &Studio) {
        let activity = studio.activity();
        if self.reported.as_deref() != Some(&activity) {
            self.state.room.report(self.team, self.reported.insert(Arc::new(activity)).clone());
        }
    }

    pub fn tools(&self) -> View<'_, Message> {
        View::Nothing
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        None
    }
}

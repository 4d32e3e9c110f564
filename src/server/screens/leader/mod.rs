//! The leader's page.

use std::sync::Arc;

use super::visitor::Visitor;
use crate::base::scene::Size;
use crate::server::state::ServerState;
use crate::studio::reply::Effect;
use crate::studio::shortcut::Shortcut;
use crate::studio::view::{Page, title};

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    Resized(Size),
    Key(Shortcut),
}

pub struct Leader {
    state: Arc<ServerState>,
    visitor: Visitor,
}

impl Leader {
    pub fn new(state: Arc<ServerState>, visitor: Visitor) -> Self {
        Self { state, visitor }
    }

    pub fn update(&mut self, _: Message) -> Vec<Effect<Message>> {
        Vec::new()
    }

    pub fn view(&self) -> Page<'_, Message> {
        self.visitor.language.make_current();
        Page { screen: title(&self.state.snapshot().setup.name).into(), dialog: None, toast: None }
    }
}

//! Any of the screens, so that all sessions run alike.

use std::sync::Arc;

use super::join::{self, Join};
use super::leader::{self, Leader};
use super::projector::{self, Projector};
use super::team::{self, TeamScreen};
use super::visitor::Visitor;
use crate::base::scene::Size;
use crate::server::class::User;
use crate::server::state::ServerState;
use crate::studio::host::UploadPiece;
use crate::studio::reply::Effect;
use crate::studio::shell;
use crate::studio::shortcut::Shortcut;
use crate::studio::view::Page;
use crate::web::{Head, Input};

pub enum Screen {
    Join(Box<Join>),
    Team(Box<TeamScreen>),
    Leader(Box<Leader>),
    Projector(Box<Projector>),
}

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    /// While no page is there.
    SaveAgain,
    Resized(Size),
    Key(Shortcut),
    Upload(UploadPiece),

    Join(join::Message),
    Team(team::Message),
    Leader(leader::Message),
    Projector(projector::Message),
}

pub fn message_for(input: Input<Message>) -> Message {
    match input {
        Input::Message(message) => message,
        Input::Key(shortcut) => Message::Key(shortcut),
        Input::Upload(piece) => Message::Upload(piece),
        Input::Resized(size) => Message::Resized(size),
    }
}

impl Screen {
    /// With no user, it is the way in.
    pub fn start(state: Arc<ServerState>, user: Option<User>, visitor: Visitor) -> (Self, Vec<Effect<Message>>) {
        visitor.language.make_current();
        let mut screen = match user {
            None => Self::Join(Box::new(Join::new(state, visitor))),
            Some(User::Leader) => Self::Leader(Box::new(Leader::new(state, visitor))),
            Some(User::Projector) => Self::Projector(Box::new(Projector::new(state, visitor))),
            Some(User::Team(id)) => {
                let (team, effects) = TeamScreen::start(state, id, &visitor);
                return (Self::Team(Box::new(team)), wrapped(effects, Message::Team));
            }
        };
        let effects = screen.update(Message::ClassChanged);
        (screen, effects)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        match self {
            Self::Join(join) => match message {
                Message::Join(message) => wrapped(join.update(message), Message::Join),
                _ => Vec::new(),
            },
            Self::Team(team) => {
                let message = match message {
                    Message::Team(message) => message,
                    Message::ClassChanged => team::Message::ClassChanged,
                    Message::SaveAgain => team::Message::SaveAgain,
                    Message::Resized(size) => team::Message::Studio(shell::Message::Resized(size)),
                    Message::Upload(piece) => team::Message::Studio(shell::Message::Upload(piece)),
                    Message::Key(shortcut) => team::Message::Studio(shell::Message::Key(shortcut)),
                    _ => return Vec::new(),
                };
                wrapped(team.update(message), Message::Team)
            }
            Self::Leader(leader) => {
                let message = match message {
                    Message::Leader(message) => message,
                    Message::ClassChanged => leader::Message::ClassChanged,
                    Message::Resized(size) => leader::Message::Resized(size),
                    Message::Key(shortcut) => leader::Message::Key(shortcut),
                    Message::Upload(piece) => leader::Message::Upload(piece),
                    _ => return Vec::new(),
                };
                wrapped(leader.update(message), Message::Leader)
            }
            Self::Projector(projector) => {
                let message = match message {
                    Message::Projector(message) => message,
                    Message::ClassChanged => projector::Message::ClassChanged,
                    Message::Key(shortcut) => projector::Message::Key(shortcut),
                    _ => return Vec::new(),
                };
                wrapped(projector.update(message), Message::Projector)
            }
        }
    }

    /// It also makes the session's language current, so paint it before this thread serves another.
    pub fn view(&self) -> Page<'_, Message> {
        match self {
            Self::Join(join) => join.view().map(Message::Join),
            Self::Team(team) => team.view().map(Message::Team),
            Self::Leader(leader) => leader.view().map(Message::Leader),
            Self::Projector(projector) => projector.view().map(Message::Projector),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        matches!(self, Self::Team(team) if team.studio.has_failed_to_save())
    }

    pub fn keep_undo_within(&mut self, bytes: usize) {
        if let Self::Team(team) = self {
            team.studio.keep_undo_within(bytes);
        }
    }

    /// For a page that has just joined.
    pub fn new_key(&self) -> Option<&str> {
        if let Self::Join(join) = self { join.new_key() } else { None }
    }

    pub fn head(&self) -> Head {
        match self {
            Self::Team(team) => Head { title: team.studio.title(), prefers_dark: team.studio.prefers_dark() },
            _ => Head { title: "playgraph".to_owned(), prefers_dark: None },
        }
    }
}

fn wrapped<M: 'static>(effects: Vec<Effect<M>>, wrap: fn(M) -> Message) -> Vec<Effect<Message>> {
    effects.into_iter().map(|effect| effect.map(wrap)).collect()
}

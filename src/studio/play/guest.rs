//! A strategy that has come in a link. Play is in its game until the user sends it away.

use std::sync::Arc;

use super::coaching::Tab;
use super::message::{Message, Occupant};
use super::state::{Guest, Play, SavedGuest};
use crate::arena::tournament::Candidate;
use crate::arena::workshop::{Group as ListGroup, Listed};
use crate::base::chance::Seed;
use crate::base::text::{Text, printable, say};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Document, Graph, Node};
use crate::games::catalog::AnyGame;
use crate::studio::links::shared::Shared;
use crate::studio::reply::Reply;
use crate::studio::view::{Gap, Group, Icon, Length, button, column, flow, heading, quiet, row, shortened, tool};

impl Play {
    pub fn has_guest(&self) -> bool {
        self.guest.is_some() && self.set.is_none()
    }

    pub(super) fn guest_document(&self) -> Option<Arc<Document>> {
        Some(self.guest.as_ref()?.document.clone())
    }

    /// Whether it is the guest's graph, as after a look inside.
    pub fn is_guest(&self, document: &Document) -> bool {
        let wiring =
            |graph: &Graph| graph.nodes.values().map(|node| Node { at: None, ..node.clone() }).collect::<Vec<_>>();
        self.guest.as_ref().is_some_and(|guest| wiring(&guest.document.main) == wiring(&document.main))
    }

    /// A new game, in which the person begins. Their own game is put aside.
    pub fn receive_guest(&mut self, yaml: Arc<str>) -> Result<(), Text> {
        let put_aside = match &self.guest {
            Some(earlier) => earlier.saved.put_aside.clone(),
            None => Box::new(self.saved()),
        };
        self.seat_guest(SavedGuest { yaml, put_aside })
    }

    pub(super) fn seat_guest(&mut self, saved: SavedGuest) -> Result<(), Text> {
        let shared = Shared::read(&saved.yaml)?;
        let candidate = Candidate::new("link".to_owned(), Ok(PlayerSpec::Graph(shared.checked()?)));
        let document = shared.source.document.clone();
        let about = document.about.as_deref().map(printable).unwrap_or_default();
        let listed = Listed { about, ..Listed::new(ListGroup::Listed, candidate) };
        self.guest = Some(Guest { saved, document, listed });
        self.game = shared.game;
        self.seats = vec![Occupant::Person, Occupant::Guest];
        self.choosing = None;
        self.is_paused = false;
        self.coaching.tab = Tab::Game;
        self.clear_board();
        Ok(())
    }

    /// The user's own game goes on, if it is of this game.
    pub fn send_guest_away(&mut self, game: &AnyGame, seed: Seed) -> Reply<Message> {
        let Some(guest) = self.guest.take() else { return Reply::none() };
        self.return_to(&guest.saved.put_aside, game, seed)
    }

    pub(super) fn guest_bar(&self) -> Option<Group<'_, Message>> {
        let guest = self.guest.as_ref().filter(|_| self.has_guest())?;
        let game = self.game.full_title();
        let origin = match &guest.document.author {
            Some(author) => say!("guest-by", game = game, author = shortened(&printable(author), 200.0)),
            None => say!("guest-from-link", game = game),
        };
        let words =
            column![heading(say!("guest-heading", name = shortened(&guest.listed.title, 300.0))), quiet(origin)];
        let buttons = flow![
            button(say!("look-inside"), Message::LookInsideGuest).small(),
            button(say!("guest-answer"), Message::AnswerGuest).small(),
        ];
        let both = row![words.gap(Gap::Zero).width(Length::Fill), buttons].width(Length::Fill).turning();
        let leave = tool(Icon::Close, say!("guest-leave"), Message::SendGuestAway);
        Some(row![both, leave].width(Length::Fill).padding(Gap::Snug, Gap::Wide))
    }
}

//! Joins the studio to what a team has of its class.

use std::sync::Arc;

use super::class::{self, ClassScreen};
use super::games::{self, ClassGames};
use super::guess::{self, Guessing};
use super::live::{self, LiveSeat};
use super::room::{self, RoomLink};
use super::work;
use crate::server::class::TeamId;
use crate::server::screens::visitor::Visitor;
use crate::server::state::ServerState;
use crate::studio::reply::Effect;
use crate::studio::shell::{self, Additions, Studio};
use crate::studio::view::{Gap, Length, Page, column};

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    SaveAgain,
    Studio(shell::Message),
    Class(class::Message),
    Games(games::Message),
    Guess(guess::Message),
    Live(live::Message),
    Room(room::Message),
}

pub struct TeamScreen {
    pub studio: Studio,
    class: ClassScreen,
    games: ClassGames,
    guessing: Guessing,
    live: LiveSeat,
    room: RoomLink,
}

impl TeamScreen {
    pub fn start(state: Arc<ServerState>, team: TeamId, visitor: &Visitor) -> (Self, Vec<Effect<Message>>) {
        let (studio, effects) = work::start_studio(&state, team, visitor);
        let mut screen = Self {
            studio,
            class: ClassScreen::new(state.clone(), team, visitor),
            games: ClassGames::new(state.clone(), team),
            guessing: Guessing::new(state.clone(), team),
            live: LiveSeat::new(state.clone(), team),
            room: RoomLink::new(state, team),
        };
        let mut effects: Vec<_> = effects.into_iter().map(|effect| effect.map(Message::Studio)).collect();
        effects.extend(screen.update(Message::ClassChanged));
        (screen, effects)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        self.studio.language().make_current();
        let mut effects = Vec::new();
        match message {
            Message::ClassChanged => {
                effects.extend(self.update(Message::Class(class::Message::ClassChanged)));
                effects.extend(self.update(Message::Room(room::Message::ClassChanged)));
                self.guessing.update(guess::Message::ClassChanged);
                effects.extend(self.update(Message::Live(live::Message::ClassChanged)));
            }
            Message::SaveAgain => self.studio.save_again(),
            // A pause or a live market covers the studio's controls, but not the keys or a dropped file.
            Message::Studio(shell::Message::Key(_) | shell::Message::Upload(_))
                if self.room.is_paused() || self.live.takes_page() => {}
            Message::Studio(message) => {
                let also_for_class = match message {
                    shell::Message::Resized(size) => Some(class::Message::Resized(size)),
                    shell::Message::Key(shortcut) => Some(class::Message::Key(shortcut)),
                    _ => None,
                };
                self.studio.send(message);
                if let Some(message) = also_for_class {
                    effects.extend(self.update(Message::Class(message)));
                }
            }
            Message::Class(message) => {
                let own = self.class.update(message, &mut self.studio);
                effects.extend(own.into_iter().map(|effect| effect.map(Message::Class)));
            }
            Message::Games(message) => self.games.update(message, &mut self.studio),
            Message::Guess(message) => self.guessing.update(message),
            Message::Live(message) => {
                let own = self.live.update(message, &mut self.studio);
                effects.extend(own.into_iter().map(|effect| effect.map(Message::Live)));
            }
            Message::Room(message) => self.room.update(message, &mut self.studio),
        }
        self.games.watch(&mut self.studio);
        self.class.watch(&mut self.studio);
        self.room.watch(&self.studio);
        effects.extend(self.studio.take_effects().into_iter().map(|effect| effect.map(Message::Studio)));
        effects
    }

    fn studio_page(&self) -> Page<'_, Message> {
        let additions = Additions {
            class_screen: Box::new(|| self.class.view(&self.studio).map(Message::Class)),
            hand_in: self.class.hand_in_button(&self.studio).map(Message::Class),
            tools: self.room.tools().map(Message::Room),
            banner: column![
                self.class.strip().map(Message::Class),
                self.live.banner().map(Message::Live),
                self.games.banner(&self.studio).map(Message::Games)
            ]
            .gap(Gap::Zero)
            .width(Length::Fill)
            .into(),
        };
        let mut page = self.studio.view_with(additions, Message::Studio);
        page.dialog = self.class.dialog().map(|dialog| dialog.map(Message::Class)).or(page.dialog);
        page
    }

    pub fn view(&self) -> Page<'_, Message> {
        self.studio.language().make_current();
        let mut page = if self.live.takes_page() {
            Page { screen: self.live.view().map(Message::Live), dialog: None, toast: None }
        } else {
            self.studio_page()
        };
        // A leader may well have paused the screens for the show.
        if let Some(dialog) = self.guessing.dialog() {
            page.dialog = Some(dialog.map(Message::Guess));
            page.toast = None;
        } else if let Some(dialog) = self.room.dialog() {
            page.dialog = Some(dialog.map(Message::Room));
            page.toast = None;
        }
        page
    }
}

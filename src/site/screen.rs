//! Joins the studio to what only the site has.

use serde::Deserialize;

use super::class::{self, Class};
use super::update::Update;
use super::workers::Device;
use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::base::text::{Language, say};
use crate::studio::host::{Host, Platform, Preferences, Visit};
use crate::studio::reply::Effect;
use crate::studio::shell::{self, Additions, Studio};
use crate::studio::tournament;
use crate::studio::view::{Length, Mood, Page, View, body, notice};
use crate::web::{Head, Input};

/// What the page says of itself at the start.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Hello {
    /// It stays the same after a reload.
    pub tab: String,
    /// The browser's.
    pub language: String,
    pub preferences: Preferences,
    /// Another text at each start.
    pub random: String,
    /// The site's own, with no query and no fragment.
    pub address: String,
    pub device: Device,
    /// The last two workers have failed.
    pub is_recovering: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Studio(shell::Message),
    /// Another tab has changed files, and removed these.
    FilesChanged(Vec<Location>),
    /// Whether the browser has taken the latest changes.
    Stored(bool),
    Update(Update),
    Class(class::Message),
}

impl From<Input<Message>> for Message {
    fn from(input: Input<Message>) -> Self {
        match input {
            Input::Message(message) => message,
            Input::Key(shortcut) => Self::Studio(shell::Message::Key(shortcut)),
            Input::Resized(size) => Self::Studio(shell::Message::Resized(size)),
            Input::Upload(piece) => Self::Studio(shell::Message::Upload(piece)),
        }
    }
}

pub struct Screen {
    studio: Studio,
    class: Class,
    is_stored: bool,
    update: Update,
}

impl Screen {
    pub fn start(folder: Location, hello: Hello) -> (Self, Vec<Effect<Message>>) {
        let seed = Seed(0).with_text(&hello.random);
        let class = Class::new(folder.clone(), hello.address.clone(), seed.with_text("team"));
        let host = Host {
            default_folder: folder,
            system_language: Language::from_code(&hello.language).unwrap_or(Language::English),
            seed,
            temporary_folder: || Ok(Location::in_memory()),
            platform: Platform::Browser(Visit {
                tab: hello.tab,
                preferences: hello.preferences,
                is_recovering: hello.is_recovering,
                ..Visit::default()
            }),
        };
        let (mut studio, effects) = Studio::start(host, None, None);
        studio.know_site(&hello.address);
        let mut screen = Self { studio, class, is_stored: true, update: Update::default() };
        screen.class.watch(&mut screen.studio);
        let effects = effects.into_iter().chain(screen.studio.take_effects());
        (screen, effects.map(|effect| effect.map(Message::Studio)).collect())
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        self.studio.language().make_current();
        let mut effects = Vec::new();
        match message {
            Message::Studio(shell::Message::ClassLinks(text)) => {
                return self.update(Message::Class(class::Message::Links(text)));
            }
            Message::Studio(shell::Message::Tournament(tournament::Message::InviteClass)) => {
                return self.update(Message::Class(class::Message::Invite));
            }
            Message::Class(message) => {
                let own = self.class.update(message, &mut self.studio);
                effects.extend(own.into_iter().map(|effect| effect.map(Message::Class)));
            }
            Message::Studio(message) => self.studio.send(message),
            Message::FilesChanged(removed) => self.studio.hear_of_changed_files(removed),
            Message::Update(update) => self.update = update,
            Message::Stored(is_stored) => self.is_stored = is_stored,
        }
        self.class.watch(&mut self.studio);
        effects.extend(self.studio.take_effects().into_iter().map(|effect| effect.map(Message::Studio)));
        effects
    }

    pub fn view(&self) -> Page<'_, Message> {
        self.studio.language().make_current();
        let not_stored =
            (!self.is_stored).then(|| notice(Mood::Bad, body(say!("site-not-stored"))).width(Length::Fill));
        let update = self.update.view(self.is_stored && !self.studio.has_failed_to_save()).map(Message::Update);
        let additions = Additions {
            class_screen: Box::new(|| View::Nothing),
            hand_in: self.class.hand_in_button().map(Message::Class),
            tools: self.class.tools(&self.studio).map(Message::Class),
            banner: not_stored.map_or(update, View::from),
        };
        let mut page = self.studio.view_with(additions, Message::Studio);
        if let Some(dialog) = self.class.dialog(page.dialog.is_some(), self.studio.width()) {
            page.dialog = Some(dialog.map(Message::Class));
        }
        page
    }

    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    pub fn head(&self) -> Head {
        Head { title: self.studio.title(), prefers_dark: self.studio.prefers_dark() }
    }
}

//! The studio as an iced program: events go in as messages, and views come out as widgets.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use iced::keyboard::key::Named;
use iced::{Element, Event, Subscription, Task, Theme, event, keyboard, window};

use super::{desktop, effects, keys, motion, paint, widgets};
use crate::base::chance::Seed;
use crate::base::scene::Size;
use crate::base::storage::Location;
use crate::base::text::Language;
use crate::native::{self, disk};
use crate::server::client::RoomNetwork;
use crate::studio::host::{Host, Platform};
use crate::studio::reply::Effect;
use crate::studio::shell::{self, Studio};

const ROOMY_WINDOW: iced::Size = iced::Size::new(1366.0, 768.0);

static HAS_STARTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every message is the large one")]
pub enum Message {
    Studio(shell::Message),
    SystemIsDark(bool),
    SystemReducesMotion(bool),
    #[cfg(debug_assertions)]
    Ping,
}

pub struct App {
    studio: Studio,
    system_is_dark: bool,
    system_reduces_motion: bool,
    /// As the studio was last told it.
    #[cfg(debug_assertions)]
    width: f32,
}

impl App {
    pub fn has_started() -> bool {
        HAS_STARTED.load(Ordering::Relaxed)
    }

    pub fn start(opened: Option<Location>, link: Option<String>, language: Option<Language>) -> (Self, Task<Message>) {
        HAS_STARTED.store(true, Ordering::Relaxed);
        let host = Host {
            default_folder: disk::default_folder(),
            system_language: native::system::language(),
            seed: Seed(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64)),
            temporary_folder: disk::temporary_folder,
            platform: Platform::Computer(Arc::new(RoomNetwork)),
        };
        let (mut studio, mut effects) = Studio::start(host, opened, language);
        if let Some(link) = link {
            effects.extend(studio.update(shell::Message::OpenLink(link)));
        }
        let app = Self {
            studio,
            system_is_dark: false,
            system_reduces_motion: false,
            #[cfg(debug_assertions)]
            width: 0.0,
        };
        let ask_system = Task::batch([
            desktop::ask().map(Message::SystemIsDark),
            motion::ask_if_reduced().map(Message::SystemReducesMotion),
        ]);
        (app, Task::batch([carry_out(effects), ask_system, grow_unless_maximised()]))
    }

    pub fn title(&self) -> String {
        self.studio.title()
    }

    pub fn theme(&self) -> Theme {
        if self.studio.prefers_dark().unwrap_or(self.system_is_dark) { Theme::Dark } else { Theme::Light }
    }

    pub fn zoom(&self) -> f32 {
        self.studio.zoom()
    }

    pub fn subscription(&self) -> Subscription<Message> {
        Subscription::batch([event::listen_with(message_for), desktop::changes().map(Message::SystemIsDark)])
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let mut tasks = Vec::new();
        match message {
            Message::Studio(message) => {
                match message {
                    shell::Message::Woken => tasks.push(desktop::ask().map(Message::SystemIsDark)),
                    #[cfg(debug_assertions)]
                    shell::Message::Resized(size) => self.width = size.width,
                    _ => {}
                }
                tasks.push(carry_out(self.studio.update(message)));
            }
            Message::SystemIsDark(is_dark) => self.system_is_dark = is_dark,
            Message::SystemReducesMotion(reduces) => self.system_reduces_motion = reduces,
            #[cfg(debug_assertions)]
            Message::Ping => super::labels::count_ping(),
        }
        #[cfg(debug_assertions)]
        tasks.push(super::labels::publish(self.width * self.zoom()));
        Task::batch(tasks)
    }

    pub fn view(&self) -> Element<'_, Message> {
        widgets::allow_motion(self.studio.prefers_motion().unwrap_or(!self.system_reduces_motion));
        paint::page(self.studio.view(), shell::Message::PastedTooMuch).map(Message::Studio)
    }
}

fn carry_out(effects: Vec<Effect<shell::Message>>) -> Task<Message> {
    Task::batch(effects.into_iter().map(effects::task)).map(Message::Studio)
}

fn message_for(event: Event, status: event::Status, _: window::Id) -> Option<Message> {
    Some(Message::Studio(match event {
        #[cfg(debug_assertions)]
        Event::Keyboard(event) if super::labels::is_ping(&event) => return Some(Message::Ping),
        // A field takes Escape to give up the focus, but a dialog should close all the same.
        Event::Keyboard(ref pressed @ keyboard::Event::KeyPressed { ref key, .. })
            if status == event::Status::Ignored || *key == keyboard::Key::Named(Named::Escape) =>
        {
            shell::Message::Key(keys::shortcut(pressed)?)
        }
        Event::Window(window::Event::CloseRequested) => shell::Message::Close,
        Event::Window(window::Event::FileDropped(path)) => shell::Message::Dropped(disk::location(path)),
        Event::Window(window::Event::Focused) => shell::Message::Woken,
        Event::Window(window::Event::Resized(size) | window::Event::Opened { size, .. }) => {
            shell::Message::Resized(Size { width: size.width, height: size.height })
        }
        _ => return None,
    }))
}

/// Not every desktop maximises a window that asks for it. This one then grows as far as the screen has room.
fn grow_unless_maximised() -> Task<Message> {
    let grow = |id| window::monitor_size(id).and_then(move |screen| window::resize(id, ROOMY_WINDOW.min(screen)));
    window::oldest().and_then(move |id| {
        window::is_maximized(id).then(move |is_maximised| if is_maximised { Task::none() } else { grow(id) })
    })
}

//! One page in a browser: what it has been sent, and what it has said of itself.

use std::collections::HashMap;
use std::time::Duration;

use super::event::Event;
use super::ids::{self, Control, Id};
use super::input::Input;
use super::paint::{self, Painter};
use super::patch::{Command, Patch};
use super::picture::Pictures;
use super::transfer::Download;
use super::{canvas, keys};
use crate::base::chance::Seed;
use crate::base::link;
use crate::base::scene::Palette;
use crate::base::text::Language;
use crate::studio::reply::{Effect, Work};
use crate::studio::shortcut::Shortcut;
use crate::studio::view::Page;

/// What a session says of its page as a whole.
pub struct Head {
    pub title: String,
    /// `None` follows the device.
    pub prefers_dark: Option<bool>,
}

/// An effect that no page can carry out.
pub enum Task<M> {
    Work(Work<M>),
    After(Duration, M),
    /// To this session, before it hears anything else.
    Send(M),
    Broadcast(M),
}

#[derive(Default)]
pub struct Tab {
    /// A hash of each part as the page has it.
    sent: HashMap<String, Seed>,
    pictures: Pictures,
    device_is_dark: bool,
    commands: Vec<Command>,
    /// A page learns what is on the clipboard only as the user pastes it.
    pasted: Option<String>,
}

impl Tab {
    /// Gives what is left for the host to do.
    pub fn carry_out<M>(&mut self, effect: Effect<M>) -> Option<Task<M>> {
        match effect {
            Effect::Work(work) => return Some(Task::Work(work)),
            Effect::After(delay, message) => return Some(Task::After(delay, message)),
            Effect::Broadcast(message) => return Some(Task::Broadcast(message)),
            Effect::Paste(on_paste) => return Some(Task::Send(on_paste(self.pasted.take()))),
            Effect::OpenFile(file, on_failure) => match Download::of(&file) {
                Some(download) => self.command(Command::Download(download)),
                None => return on_failure.map(|message| Task::After(Duration::ZERO, message)),
            },
            Effect::Focus(focus) => self.command(Command::Focus(focus)),
            Effect::Copy(content) => self.command(Command::Copy(content)),
            Effect::OpenLink(link, _) => self.command(Command::Open(link)),
            Effect::FillScreen(is_full) => self.command(Command::FillScreen(is_full)),
            Effect::ContinueUpload(next) => self.command(Command::ContinueUpload(next)),
            Effect::RemoveEverything => self.command(Command::RemoveEverything {}),
            Effect::KeepPreferences(preferences) => self.command(Command::KeepPreferences(preferences)),
            Effect::Quit => {}
        }
        None
    }

    /// It goes with the next patch. A download goes once, since a rush of presses could fill the memory with copies.
    pub fn command(&mut self, command: Command) {
        let is_waiting = matches!(command, Command::Download(_)) && self.commands.contains(&command);
        if !is_waiting {
            self.commands.push(command);
        }
    }

    /// For a page that may have missed some patches.
    pub fn send_all_again(&mut self) {
        self.sent.clear();
    }

    /// What brings the page up to date.
    pub fn patch<M>(&mut self, page: &Page<'_, M>, head: Head) -> Patch {
        let is_dark = head.prefers_dark.unwrap_or(self.device_is_dark);
        let palette = if is_dark { &Palette::DARK } else { &Palette::LIGHT };
        let mut parts = paint::page(Painter::new(palette, &self.pictures), page);
        let hashes = parts.iter().map(|(key, html)| (key.clone(), Seed(0).with_text(html))).collect();
        let before = std::mem::replace(&mut self.sent, hashes);
        parts.retain(|key, _| before.get(key) != self.sent.get(key));
        Patch {
            parts,
            title: head.title,
            language: Language::current().code(),
            is_dark,
            heard: 0,
            commands: std::mem::take(&mut self.commands),
        }
    }

    /// `page` is the session's view as it is now, which may be newer than the one that the event happened on.
    pub fn hear<M: Clone>(&mut self, page: &Page<'_, M>, event: Event) -> Vec<Input<M>> {
        let messages = match event {
            Event::Window { size, is_dark } => {
                self.device_is_dark = is_dark;
                return vec![Input::Resized(size)];
            }
            Event::Key(press) => return keys::hear(page, &press),
            Event::Paste(text) => {
                let is_link = link::find(&text).next().is_some();
                self.pasted = Some(text);
                // A link opens even from behind a dialog.
                return if is_link { vec![Input::Key(Shortcut::Paste)] } else { keys::pass_on(page, Shortcut::Paste) };
            }
            Event::Upload(upload) => return vec![Input::Upload(upload.into_piece())],
            Event::Dismiss => page.dialog.iter().map(|dialog| dialog.dismiss.clone()).collect(),
            Event::Press(id) => match reachable(page, &id) {
                Some(Control::Button(button)) => button.on_press.iter().cloned().collect(),
                Some(Control::Option(message)) => vec![message.clone()],
                _ => Vec::new(),
            },
            Event::Type(id, typed) => match reachable(page, &id) {
                Some(Control::Field(field)) => vec![(field.on_input)(typed)],
                Some(Control::TextArea(area)) => vec![(area.on_input)(typed)],
                Some(Control::Slider(slider)) => slider.slide_to(&typed).into_iter().collect(),
                _ => Vec::new(),
            },
            Event::Submit(id) => match reachable(page, &id) {
                Some(Control::Field(field)) => field.on_submit.iter().cloned().collect(),
                _ => Vec::new(),
            },
            Event::Picture(id, event) => self.pictures.hear(page, id, event),
            Event::Canvas(id, gesture) => canvas::hear(page, &id, gesture),
        };
        messages.into_iter().map(Input::Message).collect()
    }
}

fn reachable<'v, 'a, M>(page: &'v Page<'a, M>, id: &Id) -> Option<Control<'v, 'a, M>> {
    let found = ids::find(page, id)?;
    if found.is_behind_dialog { None } else { Some(found.control) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::storage::Location;
    use crate::testing::file;

    #[test]
    fn a_rush_of_presses_sends_each_download_once() {
        let folder = Location::in_memory();
        let download = |name| Command::Download(Download::of(&file(&folder, name, "content")).unwrap());
        let mut tab = Tab::default();
        for name in ["a.zip", "a.zip", "b.zip", "a.zip"] {
            tab.command(download(name));
        }
        assert_eq!(tab.commands, [download("a.zip"), download("b.zip")]);
    }
}

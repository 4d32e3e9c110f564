//! Show mode: the slides, and the keys and buttons that turn them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::widget::{column, container, row};
use iced::{Center, Element, Fill, Task, window};

use super::Played;
use crate::arena::report::show::Show;
use crate::base::text::say;
use crate::studio::editor::{Command, Pointer};
use crate::studio::shortcut::Shortcut;
use crate::window::look::GAP;
use crate::window::old::background;
use crate::window::old::{Board, Icon, Picture, Tone, button, filler, icon_and_label, quiet};

/// Long enough for a class to see the move and groan.
const PACE: Duration = Duration::from_millis(1300);

#[derive(Clone, Debug)]
pub enum Message {
    /// The next slide. In a game: play or pause.
    GoOn,
    Step(isize),
    Skip,
    /// The time for the next move has come, unless the slide has been turned since this moment.
    Due(Instant),
    Leave,
}

pub struct Stage {
    played: Arc<Played>,
    show: Arc<Show>,
    slide: usize,
    turned_at: Instant,
    has_moved: bool,
    is_playing: bool,
}

pub fn key(shortcut: Shortcut) -> Option<Message> {
    match shortcut {
        Shortcut::Edit(Command::Escape) => Some(Message::Leave),
        Shortcut::Edit(Command::Walk { heading, .. }) => {
            Some(Message::Step(if heading.is_backwards() { -1 } else { 1 }))
        }
        Shortcut::Edit(Command::Confirm) => Some(Message::Skip),
        Shortcut::Onward => Some(Message::GoOn),
        Shortcut::Backward => Some(Message::Step(-1)),
        _ => None,
    }
}

pub fn fill_screen<M: Send + 'static>(is_full: bool) -> Task<M> {
    let mode = if is_full { window::Mode::Fullscreen } else { window::Mode::Windowed };
    window::latest().and_then(move |id| window::set_mode(id, mode))
}

impl Stage {
    pub fn new(played: Arc<Played>, show: Arc<Show>) -> Self {
        Self { played, show, slide: 0, turned_at: Instant::now(), has_moved: false, is_playing: false }
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let (slide, plays_on) = match message {
            Message::GoOn if self.is_playing => (self.slide, false),
            Message::GoOn => (self.slide + 1, self.show.goes_on(self.slide)),
            Message::Due(since) if since == self.turned_at => (self.slide + 1, true),
            Message::Step(by) => (self.slide.saturating_add_signed(by), false),
            Message::Skip => (self.show.after_skipping(self.slide), false),
            Message::Due(_) | Message::Leave => return Task::none(),
        };
        self.has_moved = slide == self.slide + 1 && self.show.goes_on(self.slide);
        (self.slide, self.turned_at) = (slide.min(self.show.slides.len() - 1), Instant::now());
        self.is_playing = plays_on && self.show.goes_on(self.slide);
        if self.is_playing { background::after(PACE, Message::Due(self.turned_at)) } else { Task::none() }
    }

    pub fn view(&self) -> Element<'_, Message> {
        let slide = Picture::new(Fill, Fill, |size, palette, _| {
            let unfinished =
                if self.has_moved { 1.0 - self.turned_at.elapsed().div_duration_f32(Board::DROP) } else { 0.0 };
            self.show.draw(&self.played.results, self.slide, unfinished.max(0.0), size, palette)
        })
        .moving_until(self.has_moved.then(|| self.turned_at + Board::DROP))
        .on_pointer(|pointer, _| matches!(pointer, Pointer::Down(..)).then_some(Message::GoOn));
        let onward = match self.show.goes_on(self.slide) {
            true if self.is_playing => say!("show-pause"),
            true => say!("show-play"),
            false => say!("show-next"),
        };
        let unless_last = |message| (self.slide + 1 < self.show.slides.len()).then_some(message);
        let controls = row![
            icon_and_label(Icon::Close, say!("show-leave"), Message::Leave).tone(Tone::Quiet),
            filler(),
            quiet(say!("show-keys")),
            filler(),
            button(say!("show-back"), (self.slide > 0).then_some(Message::Step(-1))).tone(Tone::Quiet),
            button(say!("show-skip"), unless_last(Message::Skip)).tone(Tone::Quiet),
            button(onward, unless_last(Message::GoOn)),
        ];
        column![slide, container(controls.spacing(GAP).align_y(Center)).padding(GAP)].into()
    }
}

//! Show mode: the slides, and the keys and buttons that turn them.

use std::sync::Arc;
use std::time::Duration;

use super::played::PlayedTournament;
use crate::arena::report::show::Show;
use crate::arena::tournament::Results;
use crate::base::text::say;
use crate::studio::board::Board;
use crate::studio::editor::Command;
use crate::studio::reply::Reply;
use crate::studio::shortcut::Shortcut;
use crate::studio::view::{Animation, Gap, Icon, Length, Picture, View, button, column, icon_and_label, quiet, row};

/// Long enough for a class to see the move and groan.
const PACE: Duration = Duration::from_millis(1300);

#[derive(Clone, Debug)]
pub enum Message {
    /// The next slide. In a game: play or pause.
    GoOn,
    Forward,
    Back,
    Skip,
    /// The time for the next move has come, unless another animation has taken this one's place.
    Due(Animation),
    Leave,
}

#[derive(Clone)]
pub struct Slideshow {
    played: Arc<PlayedTournament>,
    show: Arc<Show>,
    slide: usize,
    /// Of the move that led to this slide.
    animation: Option<Animation>,
    is_playing: bool,
}

pub fn key(shortcut: Shortcut) -> Option<Message> {
    match shortcut {
        Shortcut::Edit(Command::Escape) => Some(Message::Leave),
        Shortcut::Edit(Command::Walk { heading, .. }) if heading.is_backwards() => Some(Message::Back),
        Shortcut::Edit(Command::Walk { .. }) => Some(Message::Forward),
        Shortcut::Edit(Command::Confirm) => Some(Message::Skip),
        Shortcut::Onward => Some(Message::GoOn),
        Shortcut::Backward => Some(Message::Back),
        _ => None,
    }
}

impl Slideshow {
    pub fn new(played: Arc<PlayedTournament>, show: Arc<Show>) -> Self {
        Self { played, show, slide: 0, animation: None, is_playing: false }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::GoOn if self.is_playing => self.turn_to(self.slide),
            Message::GoOn => return self.play_on(),
            Message::Due(animation) if self.animation == Some(animation) => return self.play_on(),
            Message::Forward => self.turn_to(self.slide + 1),
            Message::Back => self.turn_to(self.slide.saturating_sub(1)),
            Message::Skip => self.turn_to(self.show.after_skipping(self.slide)),
            Message::Due(_) | Message::Leave => {}
        }
        Reply::none()
    }

    /// It also stops a game that is playing.
    fn turn_to(&mut self, slide: usize) {
        let is_next_move = slide == self.slide + 1 && self.show.goes_on(self.slide);
        self.animation = is_next_move.then(|| Animation::new(Board::DROP));
        self.slide = slide.min(self.show.slides.len() - 1);
        self.is_playing = false;
    }

    /// Turns to the next slide. Within a game, the moves after it follow by themselves.
    fn play_on(&mut self) -> Reply<Message> {
        self.turn_to(self.slide + 1);
        match self.animation {
            Some(animation) if self.show.goes_on(self.slide) => {
                self.is_playing = true;
                Reply::after(PACE, Message::Due(animation))
            }
            _ => Reply::none(),
        }
    }

    pub fn is_of(&self, results: &Arc<Results>) -> bool {
        Arc::ptr_eq(&self.played.results, results)
    }

    /// The number of the slide that is on show.
    pub fn place(&self) -> usize {
        self.slide
    }

    /// With nothing to press.
    pub fn slide<M>(&self) -> Picture<'_, M> {
        let results = &self.played.results;
        let slide = Picture::new(Length::Fill, Length::Fill, |surface| {
            self.show.draw(results, self.slide, surface.unfinished, surface.size, surface.palette)
        });
        slide.named(&results.setup.name).animation(self.animation)
    }

    pub fn view(&self) -> View<'_, Message> {
        let slide = self.slide().on_miss(Some(Message::GoOn));
        let onward = if self.is_playing {
            say!("show-pause")
        } else if self.show.goes_on(self.slide) {
            say!("show-play")
        } else {
            say!("show-next")
        };
        let has_next = self.slide + 1 < self.show.slides.len();
        let controls = row![
            icon_and_label(Icon::Close, say!("show-leave"), Message::Leave).quiet(),
            View::Spacer,
            quiet(say!("show-keys")),
            View::Spacer,
            button(say!("show-back"), (self.slide > 0).then_some(Message::Back)).quiet(),
            button(say!("show-skip"), has_next.then_some(Message::Skip)).quiet(),
            button(onward, has_next.then_some(Message::GoOn)),
        ];
        column![slide, controls.padding(Gap::Normal, Gap::Normal)].gap(Gap::Zero).into()
    }
}

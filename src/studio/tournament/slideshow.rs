//! Show mode: where the show has come to, and the keys and buttons that steer it.

use std::sync::Arc;

use crate::arena::report::show::{Guesses, Place, Show, Slide};
use crate::arena::tournament::Results;
use crate::base::text::say;
use crate::studio::editor::Command;
use crate::studio::reply::{Effect, Focus, Reply};
use crate::studio::shortcut::Shortcut;
use crate::studio::view::{Align, Animation, Button, Gap, Icon, Length, Picture, View, body, column, quiet, row, tool};

/// The group of the button that does what Space does.
const ONWARD: &str = "show-onward";
/// Its words change, and the buttons beside it must not move.
const ONWARD_WIDTH: f32 = 112.0;

#[derive(Clone, Debug)]
pub enum Message {
    /// The one key: the next step or slide. In a game, play or pause.
    GoOn,
    /// To the start of a game, or else one step.
    Back,
    StepForward,
    StepBack,
    /// To the end of a game, or else on.
    Skip,
    /// From one of the lesser buttons, which must not keep the focus, or Space would press it again.
    Pressed(Box<Message>),
    /// The time for a game's next step has come, unless another wait has taken this one's place.
    Due(Animation),
    Leave,
}

#[derive(Clone)]
pub struct Slideshow {
    pub results: Arc<Results>,
    pub show: Arc<Show>,
    /// Only where the teams have devices to guess on.
    pub guesses: Option<Guesses>,
    place: Place,
    /// Of the step that has just come.
    animation: Option<Animation>,
    /// While a game plays by itself: the wait for its next step.
    wait: Option<Animation>,
}

pub fn key(shortcut: Shortcut) -> Option<Message> {
    match shortcut {
        Shortcut::Edit(Command::Escape) => Some(Message::Leave),
        Shortcut::Edit(Command::Walk { heading, .. }) if heading.is_backwards() => Some(Message::StepBack),
        Shortcut::Edit(Command::Walk { .. }) => Some(Message::StepForward),
        Shortcut::Edit(Command::Confirm) => Some(Message::Skip),
        Shortcut::Onward => Some(Message::GoOn),
        Shortcut::Backward => Some(Message::Back),
        _ => None,
    }
}

impl Slideshow {
    pub fn new(results: Arc<Results>, show: Arc<Show>, guesses: Option<Guesses>) -> Self {
        Self { results, show, guesses, place: Place::default(), animation: None, wait: None }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        let Place { slide, step } = self.place;
        let is_game = self.show.is_game(slide);
        let last_step = self.show.last_step(slide);
        match message {
            Message::GoOn if self.wait.is_some() => self.wait = None,
            Message::GoOn => return self.play_to(self.next()),
            Message::Due(wait) if self.wait == Some(wait) => return self.play_to(self.next()),
            Message::Skip if is_game && step < last_step => self.turn_to(Some(Place { slide, step: last_step })),
            Message::Skip => return self.play_to(self.next()),
            Message::Back if is_game && step > 0 => self.turn_to(Some(Place { slide, step: 0 })),
            Message::Back | Message::StepBack => self.turn_to(self.previous()),
            Message::StepForward => self.turn_to(self.next()),
            Message::Pressed(message) => return self.update(*message).and(Effect::Focus(Focus::Group(ONWARD))),
            Message::Due(_) | Message::Leave => {}
        }
        Reply::none()
    }

    /// There are no best guessers if nobody has guessed.
    fn has_slide(&self, slide: &usize) -> bool {
        self.show.slides[*slide] != Slide::BestGuessers || self.guesses.as_ref().is_some_and(|all| !all.is_empty())
    }

    fn next(&self) -> Option<Place> {
        let Place { slide, step } = self.place;
        if step < self.show.last_step(slide) {
            return Some(Place { slide, step: step + 1 });
        }
        let slide = (slide + 1..self.show.slides.len()).find(|slide| self.has_slide(slide))?;
        Some(Place { slide, step: 0 })
    }

    fn previous(&self) -> Option<Place> {
        let Place { slide, step } = self.place;
        if step > 0 {
            return Some(Place { slide, step: step - 1 });
        }
        let slide = (0..slide).rfind(|slide| self.has_slide(slide))?;
        Some(Place { slide, step: self.show.last_step(slide) })
    }

    /// It also stops a game that is playing.
    fn turn_to(&mut self, place: Option<Place>) {
        self.wait = None;
        let Some(place) = place else { return };
        self.animation = self.show.motion(&self.results, place).filter(|_| place > self.place).map(Animation::new);
        self.place = place;
        if let (Slide::Feature(feature), Some(guesses)) = (&self.show.slides[place.slide], &mut self.guesses) {
            guesses.close(*feature);
        }
    }

    /// In a game, the steps after it follow by themselves.
    fn play_to(&mut self, place: Option<Place>) -> Reply<Message> {
        self.turn_to(place);
        self.wait = self.show.wait(self.place).map(Animation::new);
        self.wait.map_or_else(Reply::none, |wait| Reply::after(wait.duration, Message::Due(wait)))
    }

    #[cfg(feature = "server")]
    pub fn place(&self) -> Place {
        self.place
    }

    /// The feature about which the teams can guess now.
    #[cfg(feature = "server")]
    pub fn open_question(&self) -> Option<usize> {
        let Slide::Guess(feature) = self.show.slides[self.place.slide] else { return None };
        self.guesses.as_ref()?.is_open(feature).then_some(feature)
    }

    /// With nothing to press.
    pub fn slide<M>(&self) -> Picture<'_, M> {
        let slide = Picture::new(Length::Fill, Length::Fill, |surface| {
            let guesses = self.guesses.as_ref();
            self.show.draw(&self.results, self.place, guesses, surface.unfinished, surface.size, surface.palette)
        });
        slide
            .named(&self.results.setup.name)
            .described(self.show.description(self.place.slide))
            .animation(self.animation)
    }

    pub fn view(&self) -> View<'_, Message> {
        let slide = self.slide().on_miss(Some(Message::GoOn));
        let is_in_game = self.show.wait(self.place).is_some();
        let onward = if self.wait.is_some() {
            say!("show-pause")
        } else if is_in_game {
            say!("show-play")
        } else if self.next().is_some() {
            say!("show-next")
        } else {
            say!("show-finish")
        };
        let message = if self.next().is_some() { Message::GoOn } else { Message::Leave };
        let onward = Button::new(body(onward).width(Length::Fill).align(Align::Centre), message);
        let pressed = |message| Message::Pressed(Box::new(message));
        let steering = row![
            tool(Icon::Back, say!("show-back"), self.previous().map(|_| pressed(Message::Back))),
            tool(Icon::Forward, say!("show-skip"), self.next().map(|_| pressed(Message::Skip))),
            row![onward.primary().width(ONWARD_WIDTH)].id(ONWARD),
        ];
        let keys = (self.place.slide == 0).then(|| quiet(say!("show-keys")).width(Length::Fill));
        let controls = row![tool(Icon::Close, say!("show-leave"), Message::Leave), keys, View::Spacer, steering];
        column![slide, controls.padding(Gap::Tight, Gap::Normal)].gap(Gap::Zero).into()
    }
}

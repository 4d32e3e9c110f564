//! The series "Invent a game": a card for each step, with the board that it begins with.

use std::sync::Arc;

use super::state::{Message, Series};
use crate::arena::workshop::Settings;
use crate::base::text::say;
use crate::games::catalog::AnyGame;
use crate::studio::designer::thumbnail;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Mood, Tint, Tone, View, body, column, heading, notice, quiet,
    row, small, title,
};
use crate::teach::game_lessons::{self, GameLesson};
use crate::teach::lessons::Lesson;

/// In less room, the cards stand in one column.
const ROOM_FOR_TWO: f32 = 760.0;

struct Card<'a> {
    key: &'a String,
    title: String,
    task: String,
    game: &'a AnyGame,
    open: Message,
}

impl<'a> Card<'a> {
    fn of(lesson: &'a Arc<GameLesson>) -> Self {
        let open = Message::OpenGameLesson(lesson.clone());
        Self { key: &lesson.key, title: lesson.title(), task: lesson.task(), game: &lesson.begin, open }
    }

    fn of_finale(lesson: &'a Arc<Lesson>) -> Self {
        let open = Message::Open(lesson.clone());
        Self { key: &lesson.key, title: lesson.title(), task: lesson.task(), game: &lesson.game, open }
    }

    fn view(self, number: Option<usize>, is_solved: bool, is_next: bool) -> View<'a, Message> {
        let board = self.game.definition().map(|definition| thumbnail(definition.rules.clone(), 84.0, 76.0));
        let number = number.map(|number| heading(number).tint(Tint::Accent));
        let solved = is_solved.then(|| row![Mood::Good, small(say!("solved")).tint(Tint::Good)].gap(Gap::Tight));
        let mark = solved.map_or(Icon::Forward.into(), View::from);
        let head = row![number, heading(&self.title).width(Length::Fill), mark].gap(Gap::Snug);
        let words = column![head, quiet(self.task).width(Length::Fill)].gap(Gap::Hair).width(Length::Fill);
        let tone = if is_next { Tone::Chosen } else { Tone::Plain };
        let card = Button::new(row![board, words].width(Length::Fill), self.open).size(ButtonSize::Item).tone(tone);
        card.named(self.title).width(Length::Fill).into()
    }
}

impl Series {
    pub fn view(&self, settings: &Settings, width: f32) -> Group<'_, Message> {
        let is_solved = |card: &Card<'_>| settings.solved.contains(card.key);
        let (bundled, own) = self.lessons.split_at(game_lessons::bundled().len().min(self.lessons.len()));
        let steps: Vec<Card<'_>> =
            bundled.iter().flatten().map(Card::of).chain(self.finale.as_ref().map(Card::of_finale)).collect();
        let next = steps.iter().position(|card| !is_solved(card));
        let solved = steps.iter().filter(|card| is_solved(card)).count();
        let count = quiet(say!("series-solved", solved = solved, steps = steps.len())).one_line();
        let head = column![row![title(say!("series-invent")).width(Length::Fill), count], body(say!("series-about"))];
        let steps = steps.into_iter().enumerate().map(|(place, card)| {
            let is_solved = is_solved(&card);
            card.view(Some(place + 1), is_solved, Some(place) == next)
        });
        let others = own.iter().map(|lesson| match lesson {
            Ok(lesson) => Card::of(lesson).view(None, settings.solved.contains(&lesson.key), false),
            Err(error) => notice(Mood::Bad, body(error)).width(Length::Fill).into(),
        });
        let others = (!own.is_empty()).then(|| column![heading(say!("other-lessons")), grid(others, width)]);
        column![head.gap(Gap::Zero), grid(steps, width), others].width(Length::Fill)
    }
}

fn grid<'a>(cards: impl Iterator<Item = View<'a, Message>>, width: f32) -> Group<'a, Message> {
    let mut cards = cards.fuse();
    let mut rows = column![].gap(Gap::Snug).width(Length::Fill);
    while let Some(first) = cards.next() {
        let second = (width >= ROOM_FOR_TWO).then(|| cards.next().unwrap_or_else(|| row![].width(Length::Fill).into()));
        rows = rows.push(row![first, second].gap(Gap::Snug).align_y(Align::Start).width(Length::Fill));
    }
    rows
}

//! The list of lessons. A lesson itself takes place in Build.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::view::{
    Align, Button, ButtonSize, Gap, Icon, Length, Mood, Tint, View, body, column, heading, notice, quiet, row,
    scrolling, title,
};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog::{Ability, AnyGame};
use crate::teach::lessons::{self, Lesson};

#[derive(Default)]
pub struct Lessons {
    lessons: Vec<Result<Arc<Lesson>>>,
    /// The game of the first, if the studio is in another.
    other_game: Option<AnyGame>,
}

impl Lessons {
    /// Managers see no board games, and pupils no markets.
    pub fn enter(&mut self, folder: &Location, extra: &[Arc<Lesson>], game: &AnyGame) {
        self.lessons = lessons::all(folder);
        self.lessons.extend(extra.iter().cloned().map(Ok));
        self.lessons.retain(|lesson| match lesson {
            Ok(lesson) => lesson.game.has(Ability::Market) == game.has(Ability::Market),
            Err(_) => true,
        });
        let first = self.lessons.iter().flatten().next();
        self.other_game = first.map(|first| first.game.clone()).filter(|own| own != game);
    }

    /// Its message is the lesson that was chosen.
    pub fn view<'a>(&'a self, solved: &BTreeSet<String>) -> View<'a, Arc<Lesson>> {
        let mut list = column![];
        for (number, lesson) in (1..).zip(&self.lessons) {
            list = match lesson {
                Ok(lesson) => list.push(item(number, lesson, solved.contains(&lesson.key))),
                Err(error) => list.push(notice(Mood::Bad, body(error)).width(Length::Fill)),
            };
        }
        let elsewhere = self.other_game.as_ref().map(|game| {
            notice(Mood::Tip, body(say!("lessons-elsewhere", game = game.full_title()))).width(Length::Fill)
        });
        let head = column![title(say!("screen-learn")), body(say!("learn-intro"))].gap(Gap::Zero);
        let page = column![head, elsewhere, list].gap(Gap::Wide).max_width(940.0).padding(Gap::Wide, Gap::Wide);
        scrolling(column![page].width(Length::Fill).align_x(Align::Centre)).height(Length::Fill).into()
    }
}

fn item<'a>(number: usize, lesson: &Arc<Lesson>, is_solved: bool) -> Button<'a, Arc<Lesson>> {
    let number = title(number).tint(Tint::Accent).width(30.0).align(Align::Centre);
    let words = column![heading(lesson.title()), quiet(lesson.task())].gap(Gap::Zero).width(Length::Fill);
    let state: View<'a, _> = if is_solved {
        row![Mood::Good, body(say!("solved")).tint(Tint::Good)].gap(Gap::Tight).into()
    } else {
        Icon::Forward.into()
    };
    Button::new(row![number, words, state].gap(Gap::Wide), lesson.clone()).size(ButtonSize::Large).width(Length::Fill)
}

//! The list of lessons. A lesson itself takes place in Build.

use std::collections::BTreeSet;
use std::sync::Arc;

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::look::{GAP, WIDE};
use super::widgets::{Icon, Mood, Press, body, heading, notice, quiet, scrolling, shaded, title};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog::{Ability, AnyGame};
use crate::teach::lessons::{self, Lesson};

#[derive(Default)]
pub struct Lessons {
    lessons: Vec<Result<Arc<Lesson>>>,
    /// The game that most of them are in, if the window is in another.
    other_game: Option<AnyGame>,
}

impl Lessons {
    /// Managers see no board games, and pupils no markets.
    pub fn enter(&mut self, folder: &Location, game: &AnyGame) {
        self.lessons = lessons::all(folder);
        self.lessons.retain(|lesson| {
            lesson.as_ref().ok().is_none_or(|lesson| lesson.game.has(Ability::Market) == game.has(Ability::Market))
        });
        self.other_game =
            self.lessons.iter().flatten().next().map(|first| first.game.clone()).filter(|own| *own != *game);
    }

    pub fn view<'a>(&'a self, solved: &BTreeSet<String>) -> Element<'a, Arc<Lesson>> {
        let item = |(lesson, number): (&'a Result<Arc<Lesson>>, usize)| match lesson {
            Ok(lesson) => {
                let number = shaded(title(number.to_string()), |palette| palette.accent).width(30).center();
                let words = column![heading(lesson.title()), quiet(lesson.task())].width(Fill);
                let state: Element<'a, _> = match solved.contains(&lesson.key) {
                    true => row![Mood::Good.sign(), shaded(body(say!("solved")), Mood::Good.shade())]
                        .spacing(GAP / 2.0)
                        .align_y(Center)
                        .into(),
                    false => Icon::Forward.view(),
                };
                Press::new(row![number, words, state].spacing(WIDE).align_y(Center), Some(lesson.clone()))
                    .padding([9, 14])
                    .width(Fill)
                    .into()
            }
            Err(error) => notice(Mood::Bad, body(error.to_string())).width(Fill).into(),
        };
        let list = Column::with_children(self.lessons.iter().zip(1..).map(item)).spacing(GAP);
        let elsewhere = self.other_game.clone().map(|game| {
            notice(Mood::Tip, body(say!("lessons-elsewhere", game = game.title_with_scenario()))).width(Fill)
        });
        let page = column![column![title(say!("screen-learn")), body(say!("learn-intro"))], elsewhere, list]
            .spacing(WIDE)
            .max_width(940)
            .padding(WIDE);
        scrolling(container(page).center_x(Fill)).height(Fill).into()
    }
}

//! A tournament's results, one section at a time.

use std::sync::Arc;

use iced::Element;
use iced::widget::column;

use super::Played;
use super::games::{self, Games};
use crate::arena::analysis::what_if::WhatIf;
use crate::arena::report::business;
use crate::arena::report::sections::{self, Section};
use crate::base::text::say;
use crate::studio::editor::{Command, Heading};
use crate::studio::reply::Reply;
use crate::studio::shortcut::Shortcut;
use crate::window::look::GAP;
use crate::window::old::section;
use crate::window::old::tabs;

#[derive(Clone, Debug)]
pub enum Message {
    Tab(usize),
    Games(games::Message),
}

pub struct Viewer {
    pub played: Arc<Played>,
    pub what_if: Option<WhatIf>,
    sections: Vec<Section>,
    /// The one after the last section is the games.
    tab: usize,
    games: Games,
}

impl Viewer {
    pub fn new(played: Arc<Played>) -> Self {
        Self { sections: sections::of_results(&played.results), what_if: None, tab: 0, games: Games::default(), played }
    }

    pub fn reword(&mut self) {
        self.sections = sections::of_results(&self.played.results);
        self.sections.extend(self.what_if.as_ref().map(business::of_what_if));
    }

    pub fn show_what_if(&mut self, found: WhatIf) {
        self.what_if = Some(found);
        self.reword();
        self.tab = self.sections.len() - 1;
    }

    pub fn key(&self, shortcut: Shortcut) -> Option<Message> {
        match shortcut {
            Shortcut::Edit(Command::Walk { heading: heading @ (Heading::Left | Heading::Right), .. })
                if self.tab == self.sections.len() =>
            {
                Some(Message::Games(games::Message::Step(if heading.is_backwards() { -1 } else { 1 })))
            }
            _ => None,
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Tab(tab) if tab == self.sections.len() && !self.games.has_begun() => {
                self.update(Message::Games(games::Message::Pairing(0)))
            }
            Message::Tab(tab) => {
                self.tab = tab;
                Reply::none()
            }
            Message::Games(message) => {
                if matches!(message, games::Message::Pairing(_)) {
                    self.tab = self.sections.len();
                }
                self.games.update(message, &self.played).map(Message::Games)
            }
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        let titles = self.sections.iter().map(|section| section.title.clone()).chain([say!("pairings-and-games")]);
        let tabs = tabs(titles.enumerate().map(|(tab, title)| (title, tab == self.tab, Message::Tab(tab))));
        let content = match self.sections.get(self.tab) {
            // Keyed, so that each section starts at its top.
            Some(shown) => {
                let view = section::view(shown, Some(|pairing| Message::Games(games::Message::Pairing(pairing))));
                iced::widget::keyed_column([(self.tab, view)]).into()
            }
            None => self.games.view(&self.played).map(Message::Games),
        };
        column![tabs, content].spacing(GAP).into()
    }
}

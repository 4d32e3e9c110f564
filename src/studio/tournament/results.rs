//! A tournament's results, one section at a time.

use std::sync::Arc;

use super::games::{self, Games};
use super::played::PlayedTournament;
use crate::arena::analysis::what_if::WhatIf;
use crate::arena::report::business;
use crate::arena::report::sections::{self, Section};
use crate::base::text::say;
use crate::studio::editor::{Command, Heading};
use crate::studio::reply::Reply;
use crate::studio::section;
use crate::studio::shortcut::Shortcut;
use crate::studio::view::{Gap, View, column, tabs};

#[derive(Clone, Debug)]
pub enum Message {
    Tab(Tab),
    Games(games::Message),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Section(usize),
    Games,
}

pub struct Viewer {
    pub played: Arc<PlayedTournament>,
    pub what_if: Option<WhatIf>,
    sections: Vec<Section>,
    tab: Tab,
    games: Games,
}

impl Viewer {
    pub fn new(played: Arc<PlayedTournament>) -> Self {
        let sections = sections::of_results(&played.results);
        Self { played, what_if: None, sections, tab: Tab::Section(0), games: Games::default() }
    }

    pub fn reword(&mut self) {
        self.sections = sections::of_results(&self.played.results);
        self.sections.extend(self.what_if.as_ref().map(business::of_what_if));
    }

    pub fn show_what_if(&mut self, found: WhatIf) {
        self.what_if = Some(found);
        self.reword();
        self.tab = Tab::Section(self.sections.len() - 1);
    }

    pub fn key(&self, shortcut: Shortcut) -> Option<Message> {
        match (self.tab, shortcut) {
            (Tab::Games, Shortcut::Edit(Command::Walk { heading: Heading::Left, .. })) => {
                Some(Message::Games(self.games.step_back()))
            }
            (Tab::Games, Shortcut::Edit(Command::Walk { heading: Heading::Right, .. })) => {
                Some(Message::Games(self.games.step_forward()))
            }
            _ => None,
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Tab(Tab::Games) if !self.games.has_begun() => {
                self.update(Message::Games(games::Message::Pairing(0)))
            }
            Message::Tab(tab) => {
                self.tab = tab;
                Reply::none()
            }
            Message::Games(message) => {
                if matches!(message, games::Message::Pairing(_)) {
                    self.tab = Tab::Games;
                }
                self.games.update(message, &self.played).map(Message::Games)
            }
        }
    }

    pub fn view(&self) -> View<'_, Message> {
        let choice = |title: String, tab: Tab| (title, tab == self.tab, Message::Tab(tab));
        let mut choices = Vec::new();
        let mut content = column![].gap(Gap::Zero);
        for (index, shown) in self.sections.iter().enumerate() {
            choices.push(choice(shown.title.clone(), Tab::Section(index)));
            // Each section has a place of its own, so that none takes over another's scroll position.
            let is_open = self.tab == Tab::Section(index);
            let choose_pairing = |pairing| Message::Games(games::Message::Pairing(pairing));
            content = content.push(column![is_open.then(|| section::view(shown, Some(choose_pairing)))]);
        }
        choices.push(choice(say!("pairings-and-games"), Tab::Games));
        let games = (self.tab == Tab::Games).then(|| self.games.view(&self.played).map(Message::Games));
        column![tabs(choices), content.push(games)].into()
    }
}

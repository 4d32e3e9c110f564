//! A tournament's results, one section at a time.

use std::sync::{Arc, OnceLock};

use super::played::PlayedTournament;
use super::replay::{self, Replay};
use super::rerunning::{Answer, Question};
use super::team_page::{self, TeamPage};
use super::{games, team_view};
use crate::arena::debrief::Debrief;
use crate::arena::report::Reruns;
use crate::arena::report::sections::{self, Section};
use crate::base::problem::Result;
use crate::base::text::{Language, say};
use crate::studio::debrief::{self, DebriefScreen, PrintFolder, Reader};
use crate::studio::editor::{Command, Heading};
use crate::studio::reply::Reply;
use crate::studio::running::{Running, TICK, Ticker};
use crate::studio::section;
use crate::studio::shortcut::Shortcut;
use crate::studio::view::{Gap, Length, View, column, complaint, scrolling, shortened, tabs};

/// What the screen and a card take of the width.
const MARGINS: f32 = 80.0;
const DEBRIEF_MARGINS: f32 = 56.0;

#[derive(Clone, Debug)]
pub enum Message {
    Tab(Tab),
    Debrief(debrief::Message),
    Ask(Question),
    StopAsking,
    Tick,
    Answered(Box<Result<Answer>>),
    Games(replay::Message),
    Team(team_page::Message),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Debrief,
    Section(usize),
    Games,
    Team,
}

impl Tab {
    /// A market's results open on its debrief.
    fn first_of(played: &PlayedTournament) -> Self {
        if played.results.ranks_by_profit() && !played.is_live() { Self::Debrief } else { Self::Section(0) }
    }
}

pub struct Viewer {
    pub played: Arc<PlayedTournament>,
    pub reruns: Reruns,
    /// For each language. They are worded when they are first looked at.
    sections: [OnceLock<Vec<Section>>; Language::ALL.len()],
    /// For the debrief's files. With none, they are only downloaded.
    pub print_folder: Option<PrintFolder>,
    debrief: OnceLock<Option<DebriefScreen>>,
    asking: Option<(Question, Running)>,
    ticker: Ticker,
    /// Why the latest question got no answer.
    failure: Option<String>,
    tab: Tab,
    replay: Replay,
    page: TeamPage,
}

impl Viewer {
    pub fn new(played: Arc<PlayedTournament>) -> Self {
        Self {
            tab: Tab::first_of(&played),
            played,
            print_folder: None,
            asking: None,
            ticker: Ticker::default(),
            failure: None,
            debrief: OnceLock::new(),
            reruns: Reruns::default(),
            sections: Default::default(),
            replay: Replay::default(),
            page: TeamPage::default(),
        }
    }

    /// Takes newer results in. The tab and the game on show stay, if they are still there.
    pub fn follow(&mut self, played: Arc<PlayedTournament>) {
        let has_same_game = !played.is_live() && self.replay.record(&played) == self.replay.record(&self.played);
        if !has_same_game {
            self.replay = Replay::default();
        }
        let has_same_page = self.page.entrant.is_some_and(|entrant| played.has_page(entrant))
            && played.results.pairings == self.played.results.pairings;
        if !has_same_page {
            self.page = TeamPage::default();
        }
        let mut has_same_sections = played.results.setup == self.played.results.setup;
        if !Arc::ptr_eq(&played.results, &self.played.results) {
            has_same_sections &= self.reruns.what_if.is_none() && self.reruns.survival.is_none();
            self.reruns = Reruns::default();
            self.asking = None;
            self.failure = None;
        }
        let keeps_tab = match self.tab {
            Tab::Debrief => false,
            // The standings were only the first tab while it ran.
            Tab::Section(0) if self.played.is_live() => false,
            Tab::Games => has_same_game,
            Tab::Team => has_same_page,
            Tab::Section(index) => has_same_sections && (!played.is_live() || index < sections::WHILE_RUNNING),
        };
        if !keeps_tab {
            self.tab = Tab::first_of(&played);
        }
        self.played = played;
        self.sections = Default::default();
        self.debrief = OnceLock::new();
    }

    /// Its figures are counted when it is first looked at.
    fn debrief(&self) -> Option<&DebriefScreen> {
        let made = self.debrief.get_or_init(|| {
            let played = &self.played;
            let readable: Vec<usize> =
                (0..played.results.standings.len()).filter(|one| played.may_read(*one)).collect();
            let debrief = Debrief::of_results(&played.results, &readable)?;
            let team = played.spectator.as_ref().filter(|spectator| spectator.has_editor);
            let reader = team.map_or(Reader::Trainer, |team| Reader::Participant(team.own));
            let mut screen = DebriefScreen::new(Arc::new(debrief), reader);
            screen.print_folder = self.print_folder.clone();
            screen
                .readers
                .retain(|one| played.spectator.as_ref().is_none_or(|spectator| !spectator.removed.contains(one)));
            Some(screen)
        });
        made.as_ref()
    }

    fn sections(&self) -> &[Section] {
        self.sections[Language::current() as usize].get_or_init(|| {
            let results = &self.played.results;
            let mut sections =
                if self.played.is_live() { sections::while_running(results) } else { sections::of_results(results) };
            sections.extend(self.reruns.sections());
            sections
        })
    }

    fn take_answer(&mut self, answer: Answer) {
        let question = match answer {
            Answer::WhatIf(found) => {
                self.reruns.what_if = Some(found);
                Question::WhatIf
            }
            Answer::Survival(found) => {
                self.reruns.survival = Some(found);
                Question::Survival
            }
        };
        self.show_new_section(&question.title());
    }

    fn show_new_section(&mut self, title: &str) {
        self.sections = Default::default();
        self.tab = Tab::Section(self.sections().iter().rposition(|section| section.title == title).unwrap_or(0));
    }

    pub fn key(&self, shortcut: Shortcut) -> Option<Message> {
        match (self.tab, shortcut) {
            (Tab::Games, Shortcut::Edit(Command::Walk { heading: Heading::Left, .. })) => {
                Some(Message::Games(self.replay.step_back()))
            }
            (Tab::Games, Shortcut::Edit(Command::Walk { heading: Heading::Right, .. })) => {
                Some(Message::Games(self.replay.step_forward()))
            }
            _ => None,
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Tab(Tab::Games) | Message::Games(_) if self.played.is_live() => Reply::none(),
            Message::Tab(Tab::Games) if !self.replay.has_begun() && self.played.results.setup.has_tables() => {
                let own = self.played.spectator.as_ref().and_then(|spectator| spectator.own);
                let firm = own.unwrap_or(self.played.results.standings[0].entrant);
                self.update(Message::Games(replay::Message::Firm(firm)))
            }
            Message::Tab(Tab::Games) if !self.replay.has_begun() => {
                let first = self.played.order.first().copied().unwrap_or(0);
                self.update(Message::Games(replay::Message::Pairing(first)))
            }
            Message::Debrief(message) => match self.debrief.get_mut() {
                Some(Some(debrief)) => debrief.update(message).map(Message::Debrief),
                _ => Reply::none(),
            },
            Message::Ask(question) => self.ask(question),
            Message::StopAsking => {
                self.asking = None;
                Reply::none()
            }
            Message::Tick => {
                self.ticker.has_come();
                self.ticker.next(self.asking.is_some(), TICK, Message::Tick)
            }
            Message::Answered(answer) => {
                match (self.asking.take(), *answer) {
                    (None, _) => {}
                    (_, Ok(answer)) => self.take_answer(answer),
                    (_, Err(error)) => self.failure = Some(error.to_string()),
                }
                Reply::none()
            }
            Message::Tab(tab) => {
                self.tab = tab;
                Reply::none()
            }
            Message::Team(team_page::Message::Watch(place)) => {
                let Some(told) = self.page.game(place) else { return Reply::none() };
                self.tab = Tab::Games;
                self.replay.watch(told.game.pairing, told.game.number, &self.played).map(Message::Games)
            }
            Message::Team(message) => {
                if matches!(message, team_page::Message::Open(entrant) if self.played.has_page(entrant)) {
                    self.tab = Tab::Team;
                }
                self.page.update(message, &self.played).map(Message::Team)
            }
            Message::Games(message) => {
                if matches!(message, replay::Message::Pairing(_) | replay::Message::Firm(_)) {
                    self.tab = Tab::Games;
                }
                self.replay.update(message, &self.played).map(Message::Games)
            }
        }
    }

    /// A team may not set a class's server to so much work.
    fn may_ask(&self) -> bool {
        self.played.spectator.as_ref().is_none_or(|spectator| !spectator.has_editor && !spectator.is_live)
    }

    /// An answer that is known is only shown again.
    fn ask(&mut self, question: Question) -> Reply<Message> {
        if self.sections().iter().any(|section| section.title == question.title()) {
            self.show_new_section(&question.title());
            return Reply::none();
        }
        if !self.may_ask() {
            return Reply::none();
        }
        self.failure = None;
        let played = self.played.clone();
        let (_, running) = self.asking.insert((question, Running::default()));
        Reply::work(&running.job, move |job| async move {
            question.answer(played, &job).await.transpose().map(|answer| Message::Answered(Box::new(answer)))
        })
        .and(self.ticker.next(true, TICK, Message::Tick))
    }

    /// What follows the debrief's rules.
    fn questions(&self) -> Vec<View<'_, Message>> {
        let mut views = Vec::new();
        for question in Question::ALL.into_iter().filter(|_| self.may_ask()) {
            let running = self.asking.as_ref().filter(|(asked, _)| *asked == question).map(|(_, running)| running);
            views.push(question.view(running, Message::Ask(question), Message::StopAsking));
        }
        views.extend(self.failure.as_ref().map(|cause| complaint(cause).into()));
        views
    }

    fn own_entrant(&self) -> Option<usize> {
        self.played.spectator.as_ref()?.own.filter(|own| self.played.has_page(*own))
    }

    /// The spectator's own record, with the way to its page and to a lost game.
    pub fn own_summary(&self) -> Option<View<'_, Message>> {
        Some(team_view::summary(&self.played, self.own_entrant()?).map(Message::Team))
    }

    /// For each line of the standings.
    fn links(&self) -> Vec<View<'_, Message>> {
        let entrants = self.played.results.standings.iter().map(|standing| standing.entrant);
        if !entrants.clone().any(|entrant| self.played.has_page(entrant)) {
            return Vec::new();
        }
        entrants.map(|entrant| team_view::links(&self.played, entrant).map(Message::Team)).collect()
    }

    pub fn view(&self, width: f32) -> View<'_, Message> {
        let choice = |title: String, tab: Tab| (title, tab == self.tab, Message::Tab(tab));
        let mut choices = Vec::new();
        let mut content = column![].gap(Gap::Zero);
        if Tab::first_of(&self.played) == Tab::Debrief {
            choices.push(choice(say!("debrief-title"), Tab::Debrief));
            let debrief = if self.tab == Tab::Debrief { self.debrief() } else { None };
            let debrief =
                debrief.map(|debrief| debrief.view(width - DEBRIEF_MARGINS, Message::Debrief, self.questions()));
            content = content.push(column![debrief.map(|debrief| scrolling(debrief).height(Length::Fill))]);
        }
        for (index, shown) in self.sections().iter().enumerate() {
            choices.push(choice(shown.title.clone(), Tab::Section(index)));
            // Each section has a place of its own, so that none takes over another's scroll position.
            let is_open = self.tab == Tab::Section(index);
            let choose_pairing = |pairing| Message::Games(replay::Message::Pairing(pairing));
            let choose_pairing = (!self.played.is_live()).then_some(choose_pairing as fn(usize) -> Message);
            let section = is_open.then(|| {
                let links = if index == 0 { self.links() } else { Vec::new() };
                section::marking(shown, self.played.own_name(), width - MARGINS, choose_pairing, links)
            });
            content = content.push(column![section]);
        }
        if !self.played.is_live() {
            let has_tables = self.played.results.setup.has_tables();
            let title = if has_tables { say!("tables-markets-tab") } else { say!("pairings-and-games") };
            choices.push(choice(title, Tab::Games));
        }
        if let Some(entrant) = self.own_entrant().or(self.page.entrant) {
            let title = match self.own_entrant() {
                Some(_) => say!("team-our-page"),
                None => shortened(self.played.results.name(entrant), 140.0),
            };
            choices.push((title, self.tab == Tab::Team, Message::Team(team_page::Message::Open(entrant))));
        }
        let page = (self.tab == Tab::Team).then(|| team_view::view(&self.page, &self.played).map(Message::Team));
        let games =
            (self.tab == Tab::Games).then(|| games::view(&self.replay, &self.played, width).map(Message::Games));
        column![tabs(choices), content.push(games).push(page)].into()
    }
}

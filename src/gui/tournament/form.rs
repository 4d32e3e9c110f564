//! A tournament's settings and entrants.

use std::collections::HashMap;

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::Message as Outer;
use crate::base::chance::Seed;
use crate::base::text::{Text, say, text};
use crate::base::{limits, number};
use crate::catalog::Entry;
use crate::gui::look::{GAP, TIGHT};
use crate::gui::widgets::{
    Icon, Mood, Tone, body, button, choices, complaint, field, filler, labelled, list_item, panel, quiet, scrolling,
    shortened, strong, with_hint,
};
use crate::tournament::{Candidate, Lineup, Setup, System};
use crate::workshop::{Group, Listed};

#[derive(Clone, Debug)]
pub enum Message {
    System(System),
    Type(Field, String),
    Tick(String, bool),
    TickAll(Group, bool),
}

#[derive(Clone, Copy, Debug)]
pub enum Field {
    Games,
    Opening,
    Seed,
}

pub struct Form {
    /// The typed fields replace its numbers.
    setup: Setup,
    /// A file's own name for the tournament.
    name: Option<String>,
    typed: [String; 3],
    /// The players that a file named, and then the roster.
    players: Vec<Listed>,
    /// What the user chose, by a player's key. For the others, the strategy in the editor takes part.
    ticks: HashMap<String, bool>,
}

/// A file may list one player twice.
fn key(index: usize, listed: &Listed) -> String {
    if listed.group == Group::Listed { format!("listed {index}") } else { listed.candidate.file.clone() }
}

impl Form {
    pub fn new(game: &'static Entry) -> Self {
        Self { name: None, ..Self::of(Setup::new("", game, System::AllVsAll), Vec::new()) }
    }

    pub fn of(setup: Setup, candidates: Vec<Candidate>) -> Self {
        let players: Vec<Listed> =
            candidates.into_iter().map(|candidate| Listed::new(Group::Listed, candidate)).collect();
        let typed = [setup.games, setup.opening.into(), setup.seed.0].map(|number| number.to_string());
        Self { name: Some(setup.name.clone()), setup, typed, players, ticks: HashMap::new() }
    }

    pub fn game(&self) -> &'static Entry {
        self.setup.game
    }

    pub fn offer(&mut self, roster: Vec<Listed>) {
        self.players.retain(|listed| listed.group == Group::Listed);
        let is_listed = |own: &Listed| self.players.iter().any(|listed| listed.candidate.file == own.candidate.file);
        let others: Vec<Listed> = roster.into_iter().filter(|own| !is_listed(own)).collect();
        self.players.extend(others);
    }

    fn is_ticked(&self, index: usize) -> bool {
        let listed = &self.players[index];
        self.ticks
            .get(&key(index, listed))
            .copied()
            .unwrap_or(listed.group == Group::Listed || (listed.is_edited && self.name.is_none()))
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::System(system) => {
                if self.typed[Field::Games as usize] == self.setup.system.usual_games().to_string() {
                    self.typed[Field::Games as usize] = system.usual_games().to_string();
                }
                self.setup.system = system;
            }
            Message::Type(field, typed) => self.typed[field as usize] = typed,
            Message::Tick(key, is_ticked) => drop(self.ticks.insert(key, is_ticked)),
            Message::TickAll(group, is_ticked) => {
                let members = self.players.iter().enumerate().filter(|(_, listed)| listed.group == group);
                self.ticks.extend(members.map(|(index, listed)| (key(index, listed), is_ticked)));
            }
        }
    }

    fn number(&self, field: Field) -> Result<u64, Text> {
        let typed = &self.typed[field as usize];
        match field {
            Field::Games => number::parse_whole(typed, 1, limits::GAMES).and_then(Setup::even_games),
            Field::Opening => number::parse_whole(typed, 0, self.setup.longest_opening().into()),
            Field::Seed => number::parse_whole(typed, 0, u64::MAX),
        }
    }

    fn setup(&self) -> Result<Setup, Text> {
        Ok(Setup {
            name: self.name.clone().unwrap_or_else(|| self.setup.system.title().to_string()),
            games: self.number(Field::Games)?,
            opening: self.number(Field::Opening)? as u32,
            seed: Seed(self.number(Field::Seed)?),
            ..self.setup.clone()
        })
    }

    fn ticked(&self) -> impl Iterator<Item = &Candidate> {
        self.players.iter().enumerate().filter(|(index, _)| self.is_ticked(*index)).map(|(_, listed)| &listed.candidate)
    }

    pub fn tournament(&self) -> Result<(Setup, Lineup), Text> {
        let setup = self.setup()?;
        let lineup = Lineup::new(&setup, self.ticked().cloned().collect());
        Ok((setup, lineup))
    }

    pub fn view(&self, is_idle: bool) -> Element<'_, Outer> {
        let system = self.setup.system;
        let systems = choices(
            System::ALL.map(|other| (other.title().to_string(), other == system, Outer::Form(Message::System(other)))),
        );
        let input = |name: String, hint: String, which: Field| {
            let input = field("", &self.typed[which as usize], self.number(which).is_err(), move |typed| {
                Outer::Form(Message::Type(which, typed))
            });
            with_hint(labelled(name, input).width(Fill), hint, iced::widget::tooltip::Position::Bottom)
        };
        let numbers = row![
            input(say!("field-games"), say!("field-games-about"), Field::Games),
            input(say!("field-opening"), say!("field-opening-about"), Field::Opening),
            input(say!("field-seed"), say!("field-seed-about"), Field::Seed),
        ];
        let count = self.ticked().filter(|candidate| candidate.recipe.is_ok()).count();
        let plan = self
            .setup()
            .and_then(|setup| if count < 2 { Err(text!("tick-two")) } else { Ok(setup.planned_games(count)) });
        let state = match &plan {
            Ok(games) => quiet(say!("plan", players = count, games = text!("count-games", count = *games))),
            Err(cause) if self.setup().is_ok() => quiet(cause.to_string()),
            Err(cause) => complaint(cause.to_string()),
        };
        let run = crate::gui::widgets::Press::new(
            strong(say!("run")).width(Fill).center(),
            (plan.is_ok() && is_idle).then_some(Outer::Run),
        )
        .primary()
        .width(Fill);
        let content = column![
            systems,
            quiet(system.rules_in_words().to_string()),
            numbers.spacing(GAP),
            scrolling(self.list()).height(Fill),
            state,
            run
        ];
        panel(content.spacing(GAP), 348).into()
    }

    fn list(&self) -> Column<'_, Outer> {
        let numbered: Vec<(usize, &Listed)> = self.players.iter().enumerate().collect();
        let mut list = Column::new();
        for members in numbered.chunk_by(|a, b| a.1.group == b.1.group) {
            let (group, has_all) = (members[0].1.group, members.iter().all(|(index, _)| self.is_ticked(*index)));
            let all = button(
                if has_all { say!("tick-none") } else { say!("tick-all") },
                Outer::Form(Message::TickAll(group, !has_all)),
            );
            list = list.push(
                container(
                    row![quiet(group.title().to_string()), filler(), all.tone(Tone::Quiet).padding([1, 8])]
                        .align_y(Center),
                )
                .padding([TIGHT, 0.0]),
            );
            list = list.extend(members.iter().map(|&(index, listed)| {
                let (is_ticked, is_broken) = (self.is_ticked(index), listed.candidate.recipe.is_err());
                let sign = match (is_broken, is_ticked) {
                    (true, _) => Mood::Warning.sign(),
                    (false, true) => Icon::Ticked.view(),
                    (false, false) => Icon::Unticked.view(),
                };
                let about = (listed.group != Group::Bundled && listed.group != Group::Engines)
                    .then(|| quiet(shortened(&listed.about, 620.0)));
                let line =
                    row![sign, column![body(shortened(&listed.title, 270.0)), about]].spacing(GAP).align_y(Center);
                list_item(line, is_ticked && !is_broken, Outer::Form(Message::Tick(key(index, listed), !is_ticked)))
                    .padding([3, 8])
                    .into()
            }));
        }
        list.spacing(1)
    }
}

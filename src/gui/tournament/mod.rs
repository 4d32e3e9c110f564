//! Tournament: choose entrants and a system, run it, and look at the results.

mod form;
mod games;
mod table;

use std::path::Path;
use std::sync::Arc;

use iced::widget::{center, column, container, row};
use iced::{Center, Element, Fill};

use super::background::{self, Running};
use super::keys::Shortcut;
use super::look::{GAP, WIDE};
use super::widgets::{Mood, body, button, filler, heading, progress, quiet, rule_down, tabs, title};
use super::wish::Reply;
use crate::base::problem::Result;
use crate::base::text::{say, text};
use crate::catalog::Entry;
use crate::editor::{Command, Heading};
use crate::player::Record;
use crate::tournament::{self, Results};
use crate::workshop::Listed;
use form::Form;
use games::Games;

/// The window keeps every game, so that any can be replayed.
const MOST_GAMES: u64 = 1_000_000;

#[derive(Clone, Debug)]
pub enum Message {
    Form(form::Message),
    Games(games::Message),
    Run,
    Tick,
    Cancel,
    Finished(Result<Arc<Played>>),
    ShowGames(bool),
}

/// A tournament's results, with the games of each pairing.
#[derive(Debug)]
pub struct Played {
    results: Results,
    games: Vec<Vec<Record>>,
}

pub struct Tournament {
    form: Form,
    running: Option<Running>,
    played: Option<(Arc<Played>, Games)>,
    shows_games: bool,
}

impl Tournament {
    pub fn new(game: &'static Entry) -> Self {
        Self { form: Form::new(game), running: None, played: None, shows_games: false }
    }

    pub fn game(&self) -> &'static Entry {
        self.form.game()
    }

    /// Results stay, whatever their game.
    pub fn follow(&mut self, game: &'static Entry) {
        if game != self.game() {
            self.form = Form::new(game);
        }
    }

    pub fn enter(&mut self, roster: Vec<Listed>) {
        self.form.offer(roster);
    }

    /// Returns how many players the file or folder names.
    pub fn open(&mut self, path: &Path) -> Result<usize> {
        let (setup, candidates) = tournament::load(path)?;
        let count = candidates.len();
        self.form = Form::of(setup, candidates);
        Ok(count)
    }

    pub fn key(&mut self, shortcut: Shortcut) -> Reply<Message> {
        match shortcut {
            Shortcut::Edit(Command::Walk { heading: heading @ (Heading::Left | Heading::Right), .. })
                if self.shows_games =>
            {
                self.update(Message::Games(games::Message::Step(if heading.is_backwards() { -1 } else { 1 })))
            }
            _ => Reply::none(),
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Form(message) => self.form.update(message),
            Message::Games(message) => {
                return self.played.as_mut().map_or_else(Reply::none, |(played, games)| games.update(message, played));
            }
            Message::Run => return self.run(),
            Message::Tick if self.running.is_some() => {
                return background::after(background::TICK, Message::Tick).into();
            }
            Message::Tick => {}
            Message::Cancel => self.running.iter().for_each(|running| running.0.cancel()),
            Message::Finished(played) => {
                (self.running, self.shows_games) = (None, false);
                match played {
                    Ok(played) => self.played = Some((played.clone(), Games::new(&played))),
                    Err(error) => return Reply::tell(Mood::Bad, error),
                }
            }
            Message::ShowGames(shows_games) => self.shows_games = shows_games,
        }
        Reply::none()
    }

    fn run(&mut self) -> Reply<Message> {
        let Ok((setup, lineup)) = self.form.tournament() else { return Reply::none() };
        if setup.planned_games(lineup.entrants.len()) > MOST_GAMES {
            return Reply::tell(Mood::Warning, text!("too-many-for-window"));
        }
        let job = self.running.insert(Running::default()).0.clone();
        let played = background::work(move || {
            let mut games: Vec<Vec<Record>> = Vec::new();
            let mut keep = |pairing: usize, records: Vec<Record>| {
                games.resize(games.len().max(pairing + 1), Vec::new());
                games[pairing].extend(records);
                Ok(())
            };
            let results = tournament::run(&setup, &lineup, None, &job, &mut keep)?;
            games.resize(results.pairings.len(), Vec::new());
            Ok(Arc::new(Played { results, games }))
        });
        Reply::from(played.map(Message::Finished)).and(background::after(background::TICK, Message::Tick))
    }

    pub fn view(&self) -> Element<'_, Message> {
        let main: Element<'_, Message> = match (&self.running, &self.played) {
            (Some(running), _) => {
                let (done, total) = running.0.progress();
                let state = [
                    heading(say!("playing")).into(),
                    progress(running.share_done()),
                    quiet(say!("games-done", done = done, total = total)).into(),
                ];
                center(
                    column(state)
                        .push(button(say!("cancel"), Message::Cancel))
                        .spacing(WIDE)
                        .align_x(Center)
                        .max_width(420),
                )
                .into()
            }
            (None, Some((played, games))) => {
                let views = tabs(
                    [(say!("standings"), false), (say!("pairings-and-games"), true)]
                        .map(|(name, shows)| (name, shows == self.shows_games, Message::ShowGames(shows))),
                );
                let head = row![
                    column![title(&played.results.setup.name), quiet(played.results.summary().to_string())],
                    filler(),
                    views
                ];
                let content = if self.shows_games {
                    games.view(played).map(Message::Games)
                } else {
                    table::view(&played.results)
                };
                container(column![head.align_y(Center), content].spacing(WIDE)).padding([WIDE, 20.0]).width(Fill).into()
            }
            (None, None) => center(
                column![heading(say!("no-results-title")), body(say!("no-results")).center()]
                    .spacing(GAP)
                    .align_x(Center)
                    .max_width(380),
            )
            .into(),
        };
        row![self.form.view(self.running.is_none()), rule_down(), main].into()
    }
}

//! Which game the window is in, and in which scenario. All screens share one scenario for each game.

use iced::Task;
use iced::widget::{Column, Row, row};

use super::app::{App, Message};
use super::look::GAP;
use super::widgets::{Dialog, Mood, Picture, choices, filler, list_item, name_and_about, quiet, scrolling};
use super::wish::{Intent, Screen, Wish};
use crate::arena::tournament::WORKSHOP_FILE;
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::scene::{Placement, Scene};
use crate::base::text::say;
use crate::engine::game::Marks;
use crate::engine::strategy::Origin;
use crate::games::catalog::{self, AnyGame};

impl App {
    pub fn shown_game(&self) -> AnyGame {
        if self.screen == Screen::Tournament { self.tournament.game() } else { self.build.editor.game.clone() }
    }

    /// The game in the scenario that was last used for it.
    pub(super) fn in_scenario(&self, game: &AnyGame) -> AnyGame {
        self.games_used.iter().rfind(|used| used.name == game.name).cloned().unwrap_or(game.clone())
    }

    /// Every screen that is in this game takes its scenario on.
    pub(super) fn use_scenario(&mut self, game: &AnyGame) {
        self.games_used.retain(|used| *used != *game);
        self.games_used.push(game.clone());
        if self.build.editor.game.name == game.name {
            self.build.change_game(game);
        }
        if self.play.game.name == game.name {
            self.play.change_scenario(game);
        }
        self.tournament.change_scenario(game);
    }

    pub(super) fn choose_game(&mut self, game: &AnyGame) -> Task<Message> {
        let game = self.in_scenario(game);
        self.sheet = None;
        let remembered = self.remember_in_passing(&game);
        let is_its_own = |stem: &String| catalog::bundled(&game).any(|own| own.label() == *stem);
        let is_stray = matches!(self.build.editor.origin(), Origin::Bundled(stem) if !is_its_own(stem))
            && !self.files.has_changes(&self.build);
        if is_stray || !self.build.editor.document().plays(game.name) {
            return Task::batch([remembered, self.grant(Wish::Do(Intent::ChangeGame(game)))]);
        }
        self.build.change_game(&game);
        Task::batch([remembered, self.grant(Wish::Opened)])
    }

    pub(super) fn apply_scenario(&mut self, is_for_folder: bool) -> Task<Message> {
        let Some(game) = self.scenario_form.take().and_then(|form| form.game()) else { return Task::none() };
        self.use_scenario(&game);
        Task::batch([if is_for_folder { self.remember(&game) } else { Task::none() }, self.grant(Wish::Refresh)])
    }

    fn remember(&mut self, game: &AnyGame) -> Task<Message> {
        self.settings.game = Some(game.clone());
        let failure = workshop::apply_for_folder(&self.files.workshop(), game).err();
        failure.map_or_else(Task::none, |problem| self.grant(Wish::Tell(Mood::Warning, problem.to_string())))
    }

    /// Not where a leader has set the folder up for everyone, and not in a folder that only holds hand-ins.
    fn remember_in_passing(&mut self, game: &AnyGame) -> Task<Message> {
        let folder = &self.files.workshop();
        let is_set_up = folder.join(WORKSHOP_FILE).exists()
            || self.settings.game.clone().is_some_and(|set| set.full_name() != set.name);
        let is_collection = !workshop::is_workplace(folder) && crate::arena::tournament::is_collection(folder);
        catalog::game(game.name)
            .ok()
            .filter(|_| !is_set_up && !is_collection)
            .map_or_else(Task::none, |game| self.remember(&game))
    }

    pub(super) fn sizes_dialog(&self) -> Dialog<'_, Message> {
        let (game, sizes) = (self.shown_game(), self.shown_game().boards());
        let chip =
            |(title, board): &(String, AnyGame)| (title.clone(), *board == game, Message::ChooseSize(board.clone()));
        let rows = sizes.chunks(sizes.len().isqrt()).map(|row| choices(row.iter().map(chip)));
        let content = Column::with_children(rows).push(quiet(say!("board-size-about"))).spacing(GAP);
        Dialog::new(say!("board-size"), content, Message::Show(None)).width(340.0)
    }

    pub(super) fn games_dialog(&self) -> Dialog<'_, Message> {
        let item = |game: &'static AnyGame| {
            let samples = (0..8).map(|seed| game.rules.random_position(&mut Seed(seed).chance()));
            let moves = samples.max_by_key(Vec::len).unwrap_or_default();
            let sample = Picture::new(72, 60, move |size, palette, _| {
                let board = game
                    .artist
                    .board(&moves, Marks { room: Some(size), is_bare: true, ..Marks::default() }, palette)
                    .unlabelled();
                Scene::from(board.layer).placed(Placement::fitting(board.area, size, 0.01..=1.0))
            });
            let line = row![sample, name_and_about(&game.title().to_string(), &game.about().to_string())];
            list_item(
                line.spacing(2.0 * GAP).align_y(iced::Center),
                game.name == self.shown_game().name,
                Message::ChooseGame(game.clone()),
            )
            .into()
        };
        let pairs = catalog::games().chunks(2).map(|pair| {
            let cells = pair.iter().map(item).chain([filler().into()]).take(2);
            Row::with_children(cells).spacing(GAP).into()
        });
        Dialog::new(say!("choose-game"), scrolling(Column::with_children(pairs)), Message::Show(None)).width(860.0)
    }
}

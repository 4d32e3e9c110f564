//! Which game the studio is in, and in which scenario. All screens share one scenario for each game.

use super::message::Message;
use super::state::{Studio, is_only_a_collection};
use crate::arena::tournament::WORKSHOP_FILE;
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::scene::{Placement, Scene};
use crate::base::text::say;
use crate::engine::game::Marks;
use crate::engine::strategy::Origin;
use crate::games::catalog::{self, AnyGame};
use crate::studio::request::{Intent, Request};
use crate::studio::scenario::{self, ScenarioForm};
use crate::studio::view::{
    Dialog, Gap, Group, Mood, Picture, Surface, View, choices, column, list_item, name_and_about, quiet, row, scrolling,
};

impl Studio {
    /// The game in the scenario that was last used for it.
    pub(super) fn in_scenario(&self, game: &AnyGame) -> AnyGame {
        self.games_used.iter().rfind(|used| used.name == game.name).unwrap_or(game).clone()
    }

    /// Every screen that is in this game takes its scenario on.
    pub(super) fn use_scenario(&mut self, game: &AnyGame) {
        self.games_used.retain(|used| used != game);
        self.games_used.push(game.clone());
        if self.build.editor.game.name == game.name {
            self.build.change_game(game);
        }
        if self.play.game.name == game.name {
            self.play.change_scenario(game);
        }
        self.tournament.change_scenario(game);
    }

    pub(super) fn choose_game(&mut self, game: &AnyGame) {
        let game = self.in_scenario(game);
        self.dialog = None;
        self.remember_in_passing(&game);
        let is_example_of_another_game = match self.build.editor.origin() {
            Origin::Bundled(stem) => !catalog::bundled(&game).any(|own| own.label() == *stem),
            _ => false,
        };
        let is_untouched = !self.files.has_changes(&self.build);
        if (is_example_of_another_game && is_untouched) || !self.build.editor.document().plays(game.name) {
            self.grant(Request::Do(Intent::ChangeGame(game)));
        } else {
            self.build.change_game(&game);
            self.follow_editor();
        }
    }

    pub(super) fn choose_size(&mut self, notation: &str) {
        self.dialog = None;
        if let Ok(game) = self.shown_game().with_notation(notation) {
            self.use_scenario(&game);
            self.refresh();
        }
    }

    pub(super) fn edit_scenario(&mut self) {
        self.scenario_form = ScenarioForm::new(&self.shown_game(), &self.games_used);
    }

    pub(super) fn update_scenario_form(&mut self, message: scenario::Message) {
        let Some(mut form) = self.scenario_form.take() else { return };
        match message {
            scenario::Message::Close => {}
            scenario::Message::Change(change) => {
                form.change(change);
                self.scenario_form = Some(form);
            }
            scenario::Message::Apply { is_for_folder } => {
                let Some(game) = form.game() else { return };
                self.use_scenario(&game);
                if is_for_folder {
                    self.remember(&game);
                }
                self.refresh();
            }
        }
    }

    fn remember(&mut self, game: &AnyGame) {
        self.settings.game = Some(game.clone());
        if let Err(problem) = workshop::apply_for_folder(&self.files.workshop(), game) {
            self.tell(Mood::Warning, problem);
        }
    }

    /// Not where a leader has set the folder up for everyone, and not in a folder that only holds hand-ins.
    fn remember_in_passing(&mut self, game: &AnyGame) {
        let folder = self.files.workshop();
        let has_scenario = self.settings.game.as_ref().is_some_and(|set| set.full_name() != set.name);
        if has_scenario || folder.join(WORKSHOP_FILE).exists() || is_only_a_collection(&folder) {
            return;
        }
        if let Ok(usual) = catalog::game(game.name) {
            self.remember(&usual);
        }
    }

    pub(super) fn sizes_dialog(&self) -> Dialog<'_, Message> {
        let game = self.shown_game();
        let chosen = game.listed_variant().map(|variant| variant.notation);
        let options: Vec<_> = game
            .variants()
            .into_iter()
            .map(|variant| {
                (variant.title, Some(&variant.notation) == chosen.as_ref(), Message::ChooseSize(variant.notation))
            })
            .collect();
        let rows = options.chunks(options.len().isqrt().max(1)).map(|row| choices(row.to_vec()));
        let content = Group::column(rows).push(quiet(say!("board-size-about")));
        Dialog::new(say!("board-size"), content, Message::Show(None)).width(340.0)
    }

    pub(super) fn games_dialog(&self) -> Dialog<'_, Message> {
        let shown = self.shown_game();
        let mut list = column![].gap(Gap::Zero);
        for pair in catalog::usual_games().chunks(2) {
            let mut line = Group::row(pair.iter().map(|game| {
                let words = name_and_about(&game.title().to_string(), &game.about().to_string());
                list_item(
                    row![sample(game), words].gap(Gap::Wide),
                    game.name == shown.name,
                    Message::ChooseGame(game.clone()),
                )
            }));
            if pair.len() == 1 {
                line = line.push(View::Spacer);
            }
            list = list.push(line.turning());
        }
        Dialog::new(say!("choose-game"), scrolling(list), Message::Show(None)).width(860.0)
    }
}

/// A small picture of a game that is well under way.
fn sample<'a>(game: &AnyGame) -> Picture<'a, Message> {
    let positions = (0..8).map(|seed| game.rules.random_position(&mut Seed(seed).chance()));
    let moves = positions.max_by_key(Vec::len).unwrap_or_default();
    let game = game.clone();
    Picture::new(72.0, 60.0, move |Surface { size, palette, .. }| {
        let marks = Marks { room: Some(size), is_bare: true, ..Marks::default() };
        let board = game.artist.board(&moves, marks, palette).unlabelled();
        Scene::from(board.layer).placed(Placement::fitting(board.area, size, 0.01..=1.0))
    })
}

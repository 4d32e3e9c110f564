//! Which game the studio is in, and in which scenario. All screens share one scenario for each game.

use super::message::{Message, ShellDialog};
use super::state::{Studio, is_only_a_collection};
use crate::arena::tournament::WORKSHOP_FILE;
use crate::arena::workshop;
use crate::base::storage::Location;
use crate::engine::strategy::Origin;
use crate::games::catalog::{self, AnyGame, market_file};
use crate::studio::game_chooser::{self, GameChooser, Offers};
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::scenario::{self, Reach, ScenarioForm};
use crate::studio::view::{Dialog, Mood};

impl Studio {
    /// The game in the scenario that was last used for it.
    pub(super) fn in_scenario(&self, game: &AnyGame) -> AnyGame {
        self.games_used.iter().rfind(|used| used.is_version_of(game)).unwrap_or(game).clone()
    }

    /// Every screen that is in this game takes its scenario on.
    pub(super) fn use_scenario(&mut self, game: &AnyGame) {
        self.games_used.retain(|used| used != game);
        self.games_used.push(game.clone());
        if self.build.editor.game.is_version_of(game) {
            self.build.change_game(game);
        }
        if self.play.game.is_version_of(game) {
            self.play.change_scenario(game);
        }
        self.tournament.change_scenario(game);
    }

    pub(super) fn choose_game(&mut self, game: &AnyGame) {
        // A user's game is chosen with the rules that its file has now.
        if game.is_own() {
            self.use_scenario(game);
        }
        let game = self.in_scenario(game);
        self.dialog = None;
        if !game.is_version_of(&self.play.game) {
            self.send_guest_away();
        }
        self.remember_in_passing(&game);
        let is_example_of_another_game = match self.build.editor.origin() {
            Origin::Bundled(stem) => !catalog::bundled(&game).any(|own| own.label() == *stem),
            _ => false,
        };
        let is_untouched = !self.files.has_changes(&self.build);
        // An example that nobody has asked for may fit any game, and would hide the user's own work.
        let hides_own_work = self.files.is_in_browser
            && matches!(self.build.editor.origin(), Origin::Bundled(_))
            && self.files.keeper.chosen_example.is_none()
            && self.files.latest_work(Some(&game)).is_some();
        if ((is_example_of_another_game || hides_own_work) && is_untouched) || !self.build.editor.plays(&game) {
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
        let is_in_browser = self.files.is_in_browser;
        let reach = Reach { can_set_folder: self.files.team.is_none() && !is_in_browser, is_in_browser };
        self.scenario_form = ScenarioForm::new(&self.shown_game(), &self.games_used, &self.files.folder, reach);
    }

    pub(super) fn begin_market(&mut self) {
        self.edit_scenario();
        self.update_scenario_form(scenario::Message::Change(scenario::Change::New));
    }

    pub(super) fn open_market(&mut self, file: &Location) {
        match market_file::load(file) {
            Ok(game) => {
                self.use_scenario(&game);
                self.choose_game(&game);
                self.go(Screen::Play);
                self.edit_scenario();
            }
            Err(error) => self.tell(Mood::Bad, error),
        }
    }

    /// With these very rules.
    pub(super) fn play_game(&mut self, game: &AnyGame) {
        self.show_in_game(game, Screen::Play);
    }

    pub(super) fn show_in_game(&mut self, game: &AnyGame, screen: Screen) {
        self.use_scenario(game);
        self.choose_game(game);
        self.go(screen);
    }

    pub(super) fn update_scenario_form(&mut self, message: scenario::Message) {
        let Some(mut form) = self.scenario_form.take() else { return };
        match message {
            scenario::Message::Close => {}
            scenario::Message::Change(change) => {
                let reply = form.change(change);
                self.scenario_form = Some(form);
                self.follow(reply, Message::Scenario);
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
        let has_scenario =
            self.settings.game.as_ref().is_some_and(|set| !set.is_own() && set.full_name().contains(':'));
        if has_scenario || folder.join(WORKSHOP_FILE).exists() || is_only_a_collection(&folder) {
            return;
        }
        if game.is_own() {
            self.remember(game);
        } else if let Ok(usual) = catalog::game(&game.stem()) {
            self.remember(&usual);
        }
    }

    pub(super) fn sizes_dialog(&self) -> Dialog<'_, Message> {
        game_chooser::sizes(&self.shown_game(), Message::ChooseSize, Message::Show(None))
    }

    pub(super) fn show_dialog(&mut self, dialog: Option<ShellDialog>) {
        self.dialog = dialog;
        self.scenario_form = None;
        let offers = Offers { designer: true, links: self.site().is_some(), transfers: self.files.is_in_browser };
        self.chooser = (dialog == Some(ShellDialog::Games))
            .then(|| GameChooser::new(&self.shown_game(), &self.guest_games(), &self.files.folder, offers));
    }

    /// That of the class, so that a team that has left it finds its way back.
    fn guest_games(&self) -> Vec<AnyGame> {
        self.class_game.iter().filter_map(|name| catalog::game(name).ok()).collect()
    }

    pub(super) fn update_chooser(&mut self, message: game_chooser::Message) {
        match message {
            game_chooser::Message::Choose(game) => {
                // A file may be a bundled game on another board.
                if game.subtitle().is_some() && game.definition().is_some() {
                    self.use_scenario(&game);
                }
                self.choose_game(&game);
            }
            game_chooser::Message::ChooseSize(notation) => self.choose_size(&notation),
            game_chooser::Message::Share(game) => self.share_game(&game),
            game_chooser::Message::Invent => self.invent(None),
            game_chooser::Message::ChangeRules => self.invent(Some(self.shown_game())),
            game_chooser::Message::Close => self.show_dialog(None),
            game_chooser::Message::Change(change) => {
                let Some(chooser) = &mut self.chooser else { return };
                let reply = chooser.change(change);
                self.follow(reply, Message::Chooser);
            }
        }
    }
}

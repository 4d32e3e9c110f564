//! What the studio keeps, and what its host reads of that.

use super::message::{Message, ShellDialog};
use super::place::PlaceFile;
use crate::arena::archive;
use crate::arena::tournament::is_collection;
use crate::arena::workshop::{self, Settings};
use crate::base::chance::Seed;
use crate::base::scene::Size;
use crate::base::storage::Location;
use crate::base::text::{Language, printable};
use crate::games::catalog::{self, AnyGame, HouseRules};
use crate::studio::build::Build;
use crate::studio::class::leader::Leader;
use crate::studio::class::member::Member;
use crate::studio::designer::Designer;
use crate::studio::files::Files;
use crate::studio::game_chooser::GameChooser;
use crate::studio::game_lesson::GameExercise;
use crate::studio::host::{Host, MakeFolder, Platform, Preferences};
use crate::studio::how_to_play::HowToPlay;
use crate::studio::lab::Lab;
use crate::studio::lessons::Lessons;
use crate::studio::links::built_in_site;
use crate::studio::links::share::Share;
use crate::studio::play::Play;
use crate::studio::preferences;
use crate::studio::reply::{Effect, Focus};
use crate::studio::request::Screen;
use crate::studio::running::Ticker;
use crate::studio::scenario::ScenarioForm;
use crate::studio::tournament::{Tournament, Venue};
use crate::studio::view::{DIALOG_FIELD, Mood};

/// In less room, the panels would not fit.
pub const SMALLEST_SIZE: Size = Size { width: 900.0, height: 460.0 };

/// One user's session.
pub struct Studio {
    pub(super) screen: Screen,
    pub(super) build: Build,
    pub(super) play: Play,
    pub(super) tournament: Tournament,
    pub(super) lessons: Lessons,
    pub(super) how_to_play: HowToPlay,
    pub(super) lab: Lab,
    /// Once it has been opened.
    pub(super) designer: Option<Designer>,
    pub(super) game_lesson: Option<GameExercise>,

    pub(super) files: Files,
    /// Both only on the user's own computer.
    pub(super) leader: Option<Leader>,
    pub(super) member: Option<Member>,
    pub(super) is_in_class: bool,
    /// As the host knows it.
    pub(super) team_name: Option<String>,
    /// Only in a browser.
    pub(super) place: Option<PlaceFile>,
    /// As the class last had them. The game is named with its scenario.
    pub(super) class_game: Option<String>,
    pub(super) class_rules: Option<HouseRules>,
    pub(super) dialog: Option<ShellDialog>,
    /// For [`ShellDialog::Games`].
    pub(super) chooser: Option<GameChooser>,
    pub(super) scenario_form: Option<ScenarioForm>,
    pub(super) share: Option<Share>,
    /// The site's address, unless the user must name it.
    pub(super) known_site: Option<String>,
    pub(super) toast: Option<(Mood, String)>,
    pub(super) toasts_shown: u64,

    pub(super) settings: Settings,
    /// The folder whose settings were last taken in.
    pub(super) settings_folder: Location,
    pub(super) language: Language,
    pub(super) system_language: Language,
    pub(super) temporary_folder: MakeFolder,
    /// In each scenario that the studio has been in, the latest last.
    pub(super) games_used: Vec<AnyGame>,
    /// In per cent.
    pub(super) largest_zoom: u64,
    pub(super) width: f32,

    pub(super) hand_in_ticker: Ticker,
    /// Gathered during an update, and handed to the host at its end.
    pub(super) effects: Vec<Effect<Message>>,
    pub(super) seed: Seed,
}

/// Whether it is only a heap of strategies, and no place to work in.
pub(super) fn is_only_a_collection(folder: &Location) -> bool {
    !workshop::is_workplace(folder) && is_collection(folder)
}

fn folder_for(opened: &Location) -> Location {
    match archive::results_of(opened) {
        Some(results) => archive::workshop_of(&results),
        None if opened.is_folder() => workshop::around(opened),
        None => workshop::around(&opened.folder()),
    }
}

impl Studio {
    /// `opened` is a file or a folder to begin with. `language` overrules the folder's settings.
    pub fn start(host: Host, opened: Option<Location>, language: Option<Language>) -> (Self, Vec<Effect<Message>>) {
        let opened = opened.map(|opened| opened.absolute().unwrap_or(opened));
        let folder = opened.as_ref().map_or(host.default_folder, folder_for);
        let (network, visit) = match host.platform {
            Platform::Computer(network) => (Some(network), None),
            Platform::Browser(visit) => (None, Some(visit)),
        };
        let mut settings = Settings::load(&folder);
        if let Some(visit) = &visit {
            settings.language = visit.preferences.language();
            settings.is_dark = visit.preferences.is_dark;
        }
        let place = visit.as_ref().map(|visit| PlaceFile::open(&folder, &visit.tab));
        let is_recovering = visit.as_ref().is_some_and(|visit| visit.is_recovering);
        let left_at = place.as_ref().and_then(|place| place.saved.clone()).filter(|_| !is_recovering);
        let language = language.or(settings.language).unwrap_or(host.system_language);
        language.make_current();
        let game_left = left_at.as_ref().and_then(|place| catalog::game(&place.game).ok());
        let usual_game = game_left.or_else(|| workshop::game_of(&folder, &settings)).unwrap_or(catalog::default_game());
        let (mut files, build) = Files::start(folder.clone(), &usual_game);
        if visit.is_some() {
            files.move_into_browser();
        }
        let visit = visit.unwrap_or_default();
        files.keeper.extra_lessons = visit.extra_lessons;
        files.keeper.uncopied = (files.is_in_browser && !visit.is_in_class).then(Default::default);
        files.keeper.is_in_class = visit.is_in_class;
        files.keeper.upload_limits = visit.upload_limits;
        files.keeper.is_recovering = is_recovering;
        let game = build.editor.game.clone();
        let mut studio = Self {
            screen: Screen::Build,
            build,
            play: Play::new(&game, host.seed.with_text("play")),
            tournament: Tournament::new(&game, &folder, host.temporary_folder),
            lessons: Lessons::default(),
            how_to_play: HowToPlay::default(),
            lab: Lab::new(host.seed.with_text("lab")),
            designer: None,
            game_lesson: None,
            files,
            leader: network.clone().map(Leader::new),
            is_in_class: visit.is_in_class,
            place,
            team_name: None,
            class_game: None,
            class_rules: None,
            member: network.map(Member::new),
            dialog: None,
            chooser: None,
            scenario_form: None,
            share: None,
            known_site: built_in_site(),
            toast: None,
            toasts_shown: 0,
            settings,
            settings_folder: folder.clone(),
            language,
            system_language: host.system_language,
            temporary_folder: host.temporary_folder,
            games_used: vec![usual_game],
            largest_zoom: 100,
            width: 0.0,
            hand_in_ticker: Ticker::default(),
            effects: Vec::new(),
            seed: host.seed,
        };
        let has_preferences = studio.files.is_in_browser && visit.preferences != Preferences::default();
        let may_be_new = opened.is_none() && left_at.is_none() && !has_preferences;
        let mut effects = Vec::new();
        studio.recover_design();
        if studio.files.is_in_browser {
            studio.tournament.venue = if studio.is_in_class { Venue::ClassServer } else { Venue::Site };
            studio.return_to(left_at);
        } else if let Some(opened) = opened
            && (opened != folder || is_only_a_collection(&folder))
        {
            effects.extend(studio.update(Message::Dropped(opened)));
        }
        effects.extend(studio.update(Message::Woken));
        if may_be_new && studio.is_new_user() {
            effects.extend(studio.update(Message::Go(Screen::Welcome)));
        }
        effects.push(Effect::Focus(Focus::Field(DIALOG_FIELD)));
        (studio, effects)
    }

    pub fn title(&self) -> String {
        if let Some(designer) = self.designer.as_ref().filter(|_| self.screen == Screen::Invent) {
            return format!("{}{} – playgraph", designer.name(), if designer.has_changes() { " *" } else { "" });
        }
        let mark = if self.files.has_changes(&self.build) { " *" } else { "" };
        format!("{}{mark} – playgraph", printable(&self.build.editor.document().name))
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Those in the top bar.
    pub(super) fn screens(&self) -> Vec<Screen> {
        let invent = self.designer.is_some().then_some(Screen::Invent);
        Screen::ALL.into_iter().chain(self.is_in_class.then_some(Screen::Class)).chain(invent).collect()
    }

    /// `None` follows the system.
    pub fn prefers_dark(&self) -> Option<bool> {
        self.settings.is_dark
    }

    pub fn prefers_motion(&self) -> Option<bool> {
        self.settings.has_motion
    }

    pub fn zoom(&self) -> f32 {
        preferences::zoom(&self.settings, self.largest_zoom) as f32 / 100.0
    }

    pub(super) fn shown_game(&self) -> AnyGame {
        if self.screen == Screen::Tournament { self.tournament.game() } else { self.build.editor.game.clone() }
    }

    pub(super) fn next_seed(&mut self) -> Seed {
        self.seed = self.seed.with(1);
        self.seed
    }

    pub(super) fn speak(&mut self, language: Language) {
        self.language = language;
        language.make_current();
        if let Some(leader) = &self.leader {
            leader.speak(language);
        }
    }
}

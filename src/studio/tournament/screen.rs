//! What the screen holds, and what the shell asks and tells it.

use super::collecting::Collecting;
use super::earlier::Earlier;
use super::form::Form;
use super::results::Viewer;
use super::rules::RulesForm;
use super::saved_results::Question;
use super::slideshow::Slideshow;
use crate::arena::analysis::progress::Progress;
use crate::arena::report::sections::{self, Section};
use crate::arena::workshop::{self, Listed};
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::games::catalog::{AnyGame, HouseRules, Snapshot};
use crate::studio::desk::Desk;
use crate::studio::host::MakeFolder;
use crate::studio::running::{Running, Ticker};

pub(super) enum Subpage {
    Setup,
    Results,
    Desk,
    Progress(Progress, Section),
}

/// The long work that is going on.
pub(super) struct Busy {
    pub running: Running,
    pub title: Text,
}

/// Where the screen is shown. In a browser, the user sees no files or folders.
#[derive(Clone, Copy, PartialEq)]
pub enum Venue {
    Computer,
    /// For a team's trials.
    ClassServer,
    Site,
}

pub struct Tournament {
    /// The class's folder.
    pub(super) folder: Location,
    /// The folder that is being worked in, which may be a team's.
    pub(super) own_folder: Location,
    pub venue: Venue,
    /// A class has set the folder's house rules.
    pub obeys_class: bool,
    /// For a beginner who has not met chance yet.
    pub hides_seed: bool,
    /// The site's address, for the links on what teams take home.
    pub site: Option<String>,
    pub(super) temporary_folder: MakeFolder,
    pub(super) form: Form,
    /// Those of the other games, as they were left.
    other_forms: Vec<Form>,
    files_seen: Snapshot,
    pub(super) earlier: Earlier,
    pub(super) subpage: Subpage,
    pub(super) viewer: Option<Viewer>,
    pub(super) slideshow: Option<Slideshow>,
    pub(super) rules: Option<RulesForm>,
    pub(super) collecting: Option<Collecting>,
    pub(super) desk: Option<Desk>,
    pub(super) question: Option<Question>,
    pub(super) busy: Option<Busy>,
    pub(super) ticker: Ticker,
}

impl Tournament {
    pub fn new(game: &AnyGame, folder: &Location, temporary_folder: MakeFolder) -> Self {
        Self {
            // Until the screen is entered.
            folder: folder.clone(),
            own_folder: folder.clone(),
            venue: Venue::Computer,
            obeys_class: false,
            hides_seed: false,
            site: None,
            temporary_folder,
            form: Form::following_folder(game),
            other_forms: Vec::new(),
            files_seen: Snapshot::default(),
            earlier: Earlier::default(),
            subpage: Subpage::Setup,
            viewer: None,
            slideshow: None,
            rules: None,
            collecting: None,
            desk: None,
            question: None,
            busy: None,
            ticker: Ticker::default(),
        }
    }

    pub fn game(&self) -> AnyGame {
        self.form.setup.game.clone()
    }

    /// What this tournament forbids, beyond the folder's rules.
    pub fn rules(&self) -> &HouseRules {
        &self.form.setup.rules
    }

    /// With the folder's.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn all_rules(&self) -> HouseRules {
        self.form.all_rules()
    }

    /// Whether a team is working, and not the leader.
    pub(super) fn is_teams(&self) -> bool {
        self.own_folder != self.folder || self.venue == Venue::ClassServer
    }

    /// While it is in view.
    pub(super) fn shown_desk(&self) -> Option<&Desk> {
        self.desk.as_ref().filter(|_| matches!(self.subpage, Subpage::Desk) && self.busy.is_none())
    }

    pub fn has_dialog(&self) -> bool {
        let is_at_desk = self.shown_desk().is_some_and(Desk::has_dialog);
        is_at_desk || self.rules.is_some() || self.collecting.is_some() || self.question.is_some()
    }

    /// Whether the list of players is in view, and comes from files that others may change.
    pub fn is_watching(&self) -> bool {
        let shows_list = matches!(self.subpage, Subpage::Setup) && self.busy.is_none() && self.slideshow.is_none();
        self.shown_desk().is_some() || (shows_list && !self.form.watched().is_empty())
    }

    /// Since it was last asked.
    pub fn has_changed_files(&mut self) -> bool {
        if let Some(desk) = self.shown_desk() {
            return desk.has_changed_files();
        }
        if !self.is_watching() {
            return false;
        }
        let before = std::mem::replace(&mut self.files_seen, Snapshot::of(self.form.watched()));
        before != self.files_seen
    }

    pub fn is_showing(&self) -> bool {
        self.slideshow.is_some()
    }

    /// Results stay, whatever their game.
    pub fn follow(&mut self, game: &AnyGame) {
        if game.is_version_of(&self.game()) {
            return;
        }
        let form = match self.other_forms.iter().position(|form| form.setup.game.is_version_of(game)) {
            Some(index) => self.other_forms.remove(index),
            None => Form::following_folder(game),
        };
        let left = std::mem::replace(&mut self.form, form);
        self.other_forms.retain(|other| !other.setup.game.is_version_of(&left.setup.game));
        self.other_forms.push(left);
    }

    pub fn change_scenario(&mut self, game: &AnyGame) {
        for form in self.other_forms.iter_mut().chain([&mut self.form]) {
            if form.setup.game.is_version_of(game) {
                form.move_to(game);
            }
        }
    }

    /// Takes in what may have changed meanwhile: files, and the language.
    pub fn enter(&mut self, folder: &Location, roster: Vec<Listed>) {
        self.folder = workshop::class_folder(folder);
        self.own_folder = folder.clone();
        self.form.offer(&self.folder, roster);
        self.form.name_hand_ins();
        self.earlier.read(folder, &self.game());
        if let Subpage::Progress(progress, section) = &mut self.subpage {
            *section = sections::of_progress(progress);
        }
    }

    /// Shows the tournament of the folder that is being worked in, as at the start.
    pub fn start_over(&mut self, game: &AnyGame) {
        self.show_form(Form::following_folder(game));
        self.other_forms.clear();
    }

    pub(super) fn show_form(&mut self, form: Form) {
        self.form = form;
        self.subpage = Subpage::Setup;
    }
}

//! What the leader's page keeps.

use std::sync::Arc;

use super::deletion::Deletion;
use super::live::LivePanel;
use super::message::Tab;
use super::sending::Sending;
use super::study::StudyForm;
use super::team_details::TeamDetails;
use super::thumbnails::Thumbnails;
use super::tournament::TournamentForm;
use crate::base::text::Language;
use crate::server::class::{TeamId, User};
use crate::server::room::RoomState;
use crate::server::screens::results::ClassResults;
use crate::server::screens::visitor::Visitor;
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;
use crate::studio::desk::parts::Renaming;
use crate::studio::game_chooser::GameChooser;
use crate::studio::guides::Guide;
use crate::studio::host::Preferences;
use crate::studio::running::Ticker;
use crate::studio::scenario::ScenarioForm;
use crate::studio::tournament::slideshow::Slideshow;
use crate::studio::view::Mood;

pub struct Leader {
    pub(super) state: Arc<ServerState>,
    /// Both as they were at the last update.
    pub(super) snapshot: Snapshot,
    pub(super) room: RoomState,

    pub(super) is_this_computer: bool,
    pub(super) language: Language,
    pub(super) preferences: Preferences,
    pub(super) width: f32,
    pub(super) tab: Tab,
    pub(super) dialog: Option<OpenDialog>,
    pub(super) toast: Option<(Mood, Vec<String>)>,
    pub(super) toasts_shown: u64,
    pub(super) ticker: Ticker,

    pub(super) thumbnails: Thumbnails,
    pub(super) results: ClassResults,
    pub(super) tournament: TournamentForm,
    pub(super) live: LivePanel,
    pub(super) study: StudyForm,
    /// The limit on steps, while it is being changed.
    pub(super) typed_steps: Option<String>,
}

pub enum OpenDialog {
    Team(TeamDetails),
    Rename { team: TeamId, renaming: Renaming },
    ReturnCode { team: TeamId, code: String },
    Remove(TeamId),
    Send(Sending),
    OtherDevice,
    EndStudy,
    Game(Box<GameChooser>),
    BoardSize,
    Scenario(Box<ScenarioForm>),
    DeleteClass(Deletion),
    Guide(Guide),
}

impl OpenDialog {
    /// The team that it is about.
    pub fn team(&self) -> Option<TeamId> {
        match self {
            Self::Team(details) => Some(details.team),
            Self::Rename { team, .. } | Self::ReturnCode { team, .. } | Self::Remove(team) => Some(*team),
            _ => None,
        }
    }
}

impl Leader {
    /// While one goes on.
    pub(super) fn show(&self) -> Option<&Slideshow> {
        self.room.show_of(&self.snapshot.tournament_for_show()?.public)
    }

    pub fn new(state: Arc<ServerState>, visitor: Visitor) -> Self {
        let snapshot = state.snapshot();
        Self {
            room: state.room.now(),
            is_this_computer: visitor.is_this_computer,
            language: visitor.spoken(),
            preferences: visitor.preferences,
            width: 1024.0,
            // A page that comes back after a restart is to go on leading.
            tab: if snapshot.class.shows_live() { Tab::Live } else { Tab::Room },
            dialog: None,
            toast: None,
            toasts_shown: 0,
            ticker: Ticker::default(),
            thumbnails: Thumbnails::default(),
            results: ClassResults::new(state.clone(), User::Leader),
            tournament: TournamentForm::new(&snapshot.setup),
            live: LivePanel::new(state.clone()),
            study: StudyForm::default(),
            typed_steps: None,
            snapshot,
            state,
        }
    }
}

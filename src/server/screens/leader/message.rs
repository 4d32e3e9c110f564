//! All that the leader's page can be told.

use super::live;
use crate::arena::tournament::System;
use crate::base::scene::Size;
use crate::base::text::{Language, say};
use crate::server::class::TeamId;
use crate::server::commands::Command;
use crate::server::room::Shown;
use crate::server::screens::results;
use crate::studio::game_chooser;
use crate::studio::guides::Guide;
use crate::studio::host::UploadPiece;
use crate::studio::scenario;
use crate::studio::shortcut::Shortcut;
use crate::studio::tournament::slideshow;

#[derive(Clone, Debug)]
pub enum Message {
    // From the host and from timers.
    /// The class or the room has.
    ClassChanged,
    Resized(Size),
    Key(Shortcut),
    /// The minutes on the cards go on.
    Tick,
    /// Hides the toast with this number.
    Expire(u64),

    Go(Tab),
    Speak(Language),
    Do(Command),
    Open(Question),
    CloseDialog,

    Pause(bool),
    PutOnProjector(Option<Shown>),
    OpenProjector,
    Helped(TeamId),
    ShowPart(TeamPart),
    TypeName(String),
    DownloadVersion(TeamId, usize),

    ListAssignments(AssignmentKind),
    /// By its place in the list.
    ChooseAssignment(usize),
    Send,
    StopSending,

    Tournament(TournamentChange),
    StartTournament,
    StartAsShow,
    NewDraw,
    Results(results::Message),
    Show(slideshow::Message),

    Live(live::Message),

    Study(StudyChange),
    DownloadStudies,

    Chooser(game_chooser::Message),
    /// For the dialog that is open.
    Upload(UploadPiece),
    /// The same game on another board, by its notation.
    ChooseSize(String),
    Scenario(scenario::Message),
    TypeSteps(String),
    ApplySteps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Room,
    Invitation,
    Live,
    Tournament,
    Study,
    Settings,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Room, Self::Invitation, Self::Live, Self::Tournament, Self::Study, Self::Settings];

    pub fn title(self) -> String {
        match self {
            Self::Room => say!("leader-room"),
            Self::Invitation => say!("leader-invite"),
            Self::Live => say!("live-tab"),
            Self::Tournament => say!("screen-tournament"),
            Self::Study => say!("leader-study"),
            Self::Settings => say!("leader-settings"),
        }
    }
}

/// Which dialog to open.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    Team(TeamId),
    Rename(TeamId),
    LetBackIn(TeamId),
    Remove(TeamId),
    Send,
    OtherDevice,
    EndStudy,
    Game,
    BoardSize,
    Scenario,
    DeleteClass,
    Guide(Guide),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TeamPart {
    Graph,
    Game,
    Entry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssignmentKind {
    Lesson,
    Strategy,
}

#[derive(Clone, Debug)]
pub enum TournamentChange {
    System(System),
    Games(String),
    Opening(String),
}

#[derive(Clone, Debug)]
pub enum StudyChange {
    Opponent(String),
    /// In the phase with this number.
    Games(usize, String),
}

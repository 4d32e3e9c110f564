//! Why a request is turned down.

use axum::http::StatusCode;

use super::class::{CodeEnd, KeyEnd};
use super::limits;
use crate::base::problem::{Error, Problem};
use crate::base::text::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// A number, a name or a move that could not be read, in the words of the code that tried.
    Invalid(Text),
    RequestUnreadable,
    TeamNameNeeded,
    TeamNameLong,

    SignedOut,
    KeyEnded(KeyEnd),

    ForeignHost,
    ForeignOrigin,
    WrongCode,
    CodeEnded(CodeEnd),
    TeamsOnly,
    OnlyOnServersComputer,
    GraphHidden,
    HandInsAreClosed,

    NoSuchPage,
    NoSuchTeam,
    OpponentGone,

    ClassFull,
    TeamNameTaken {
        name: String,
    },
    LeaderCodeWaiting,
    TooManyVersions,
    WouldHandInAs {
        name: String,
        version: usize,
        warnings: Vec<Problem>,
    },
    WouldReplaceWorkingEntry {
        name: String,
        version: usize,
        warnings: Vec<Problem>,
    },
    RemoveTeamInStudy {
        count: usize,
    },
    StudyRunning,
    TournamentRunning,
    MendFilesFirst(Vec<Problem>),
    Unplayable {
        cause: Text,
        rejected: Vec<Problem>,
    },

    UploadTooSlow,
    UploadTooLarge {
        kilobytes: usize,
    },
    HandInUnsound(Vec<Problem>),

    TooManyGuesses {
        seconds: u64,
    },
    TooManyJoins {
        seconds: u64,
    },
    TooManyUploads {
        seconds: u64,
    },
    TooManyRequests {
        seconds: u64,
    },
    TooManyPages,

    ServerLostWork,
    ServerTrouble {
        cause: Text,
    },
    NotAllDeleted(Problem),
    ExportFailed {
        detail: String,
    },
}

impl Refusal {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Invalid(_) | Self::RequestUnreadable | Self::TeamNameNeeded | Self::TeamNameLong => {
                StatusCode::BAD_REQUEST
            }
            Self::SignedOut | Self::KeyEnded(_) => StatusCode::UNAUTHORIZED,
            Self::ForeignHost
            | Self::ForeignOrigin
            | Self::WrongCode
            | Self::CodeEnded(_)
            | Self::TeamsOnly
            | Self::OnlyOnServersComputer
            | Self::GraphHidden
            | Self::HandInsAreClosed => StatusCode::FORBIDDEN,
            Self::NoSuchPage | Self::NoSuchTeam | Self::OpponentGone => StatusCode::NOT_FOUND,
            Self::ClassFull
            | Self::TeamNameTaken { .. }
            | Self::LeaderCodeWaiting
            | Self::TooManyVersions
            | Self::WouldHandInAs { .. }
            | Self::WouldReplaceWorkingEntry { .. }
            | Self::RemoveTeamInStudy { .. }
            | Self::StudyRunning
            | Self::TournamentRunning
            | Self::MendFilesFirst(_)
            | Self::Unplayable { .. } => StatusCode::CONFLICT,
            Self::UploadTooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::UploadTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::HandInUnsound(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooManyGuesses { .. }
            | Self::TooManyJoins { .. }
            | Self::TooManyUploads { .. }
            | Self::TooManyRequests { .. }
            | Self::TooManyPages => StatusCode::TOO_MANY_REQUESTS,
            Self::ServerLostWork | Self::ServerTrouble { .. } | Self::NotAllDeleted(_) | Self::ExportFailed { .. } => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
        }
    }

    /// What a client tells refusals apart by.
    pub fn code(&self) -> String {
        match self {
            Self::KeyEnded(_) => Self::SignedOut.code(),
            Self::CodeEnded(_) => Self::WrongCode.code(),
            _ => self.message().key().to_owned(),
        }
    }

    /// Its key is also the code that a client is sent, so no key here may change.
    pub fn message(&self) -> Text {
        match self {
            Self::Invalid(cause) | Self::Unplayable { cause, .. } => cause.clone(),
            Self::RequestUnreadable => text!("request-unreadable"),
            Self::TeamNameNeeded => text!("team-name-needed"),
            Self::TeamNameLong => text!("team-name-long", limit = limits::NAME_LETTERS),
            Self::SignedOut => text!("signed-out"),
            Self::KeyEnded(end) => end.message(),
            Self::CodeEnded(end) => end.message(),
            Self::ForeignHost => text!("foreign-host"),
            Self::ForeignOrigin => text!("foreign-origin"),
            Self::WrongCode => text!("wrong-code"),
            Self::TeamsOnly => text!("teams-only"),
            Self::OnlyOnServersComputer => text!("only-on-servers-computer"),
            Self::GraphHidden => text!("graph-hidden"),
            Self::HandInsAreClosed => text!("hand-ins-are-closed"),
            Self::NoSuchPage => text!("no-such-page"),
            Self::NoSuchTeam => text!("no-such-team"),
            Self::OpponentGone => text!("opponent-gone"),
            Self::ClassFull => text!("class-full", limit = limits::TEAMS),
            Self::TeamNameTaken { name } => text!("team-name-taken", name = name),
            Self::LeaderCodeWaiting => text!("leader-code-waiting"),
            Self::TooManyVersions => text!("too-many-versions", limit = limits::VERSIONS),
            Self::WouldHandInAs { name, version, .. } => text!("would-hand-in-as", name = name, version = *version),
            Self::WouldReplaceWorkingEntry { name, version, .. } => {
                text!("would-replace-working-entry", name = name, version = *version)
            }
            Self::RemoveTeamInStudy { count } => text!("remove-team-in-study", count = *count),
            Self::StudyRunning => text!("study-running"),
            Self::TournamentRunning => text!("tournament-running"),
            Self::MendFilesFirst(_) => text!("mend-files-first"),
            Self::UploadTooSlow => text!("upload-too-slow"),
            Self::UploadTooLarge { kilobytes } => text!("upload-too-large", kilobytes = *kilobytes),
            Self::HandInUnsound(_) => text!("hand-in-unsound"),
            Self::TooManyGuesses { seconds } => text!("too-many-guesses", seconds = *seconds),
            Self::TooManyJoins { seconds } => text!("too-many-joins", seconds = *seconds),
            Self::TooManyUploads { seconds } => text!("too-many-uploads", seconds = *seconds),
            Self::TooManyRequests { seconds } => text!("too-many-requests", seconds = *seconds),
            Self::TooManyPages => text!("too-many-pages", limit = limits::SESSIONS_OF_USER),
            Self::ServerLostWork => text!("server-lost-work"),
            Self::ServerTrouble { cause } => text!("server-trouble", cause = cause.clone()),
            Self::NotAllDeleted(_) => text!("not-all-deleted"),
            Self::ExportFailed { detail } => text!("io-other", detail = detail),
        }
    }

    /// What is listed below the message.
    pub fn problems(&self) -> &[Problem] {
        match self {
            Self::WouldHandInAs { warnings, .. } | Self::WouldReplaceWorkingEntry { warnings, .. } => warnings,
            Self::MendFilesFirst(problems) | Self::HandInUnsound(problems) => problems,
            Self::Unplayable { rejected, .. } => rejected,
            Self::NotAllDeleted(problem) => std::slice::from_ref(problem),
            _ => &[],
        }
    }
}

impl From<Text> for Refusal {
    fn from(cause: Text) -> Self {
        Self::Invalid(cause)
    }
}

/// The server's own trouble. Its paths are nobody else's business.
impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::ServerTrouble { cause: problem.message }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error.problems.into_iter().next() {
            Some(problem) => problem.into(),
            None => Self::ServerLostWork,
        }
    }
}

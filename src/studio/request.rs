//! What a screen asks of the shell.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::view::Mood;
use crate::arena::analysis::lost_game::LostGame;
use crate::arena::tournament::Plan;
use crate::base::chance::Chance;
use crate::base::face::Face;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::game::{Move, Seat};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Source};
use crate::games::catalog::AnyGame;
use crate::teach::game_lessons::GameLesson;
use crate::teach::lessons::Lesson;

#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    Build,
    Play,
    Tournament,
    Lessons,
    /// It shares its place in the top bar with the lessons.
    HowToPlay,
    Lab,
    /// The game designer. It has a place in the top bar once it has been opened.
    Invent,
    /// Only in a class server, which provides it.
    Class,
    /// For a new user. It has no place in the top bar.
    Welcome,
}

impl Screen {
    pub const ALL: [Self; 5] = [Self::Build, Self::Play, Self::Tournament, Self::Lessons, Self::Lab];

    pub fn title(self) -> String {
        match self {
            Self::Build => say!("screen-build"),
            Self::Play => say!("screen-play"),
            Self::Tournament => say!("screen-tournament"),
            Self::Lessons => say!("screen-learn"),
            Self::HowToPlay => say!("how-to-play"),
            Self::Lab => say!("screen-lab"),
            Self::Invent => say!("screen-invent"),
            Self::Class => say!("screen-class"),
            Self::Welcome => say!("screen-welcome"),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Request {
    Tell(Mood, String),
    /// A print or a report is in this file, and on its way to the user.
    Printed(Location),
    /// A home-made block was written to this file.
    BlockSaved(Location),
    Do(Intent),
    Go(Screen),
    /// A new game in Play, with the edited strategy in this seat and a person in the other.
    Challenge(Seat),
    /// The rules of the game in Play.
    HowToPlay,
    /// Opens the form for a market of the user's own.
    NewMarket,
    /// Takes every screen into a game with these very rules, and shows this one.
    EnterGame(AnyGame, Screen),
    /// A game's file was written.
    GamesChanged,
    /// Opens the dialog that makes a link to the edited strategy.
    Share,
    /// The first link in this text.
    OpenLink(String),
    /// The user has named the site's address.
    KeepSite(String),
    /// Opens the dialog for the team's mascot.
    ChooseFace,
    TakeFace(Face),
    /// With a strategy of the user's, to the one that came in a link.
    AnswerGuest,
    SendGuestAway,
    /// A lesson was solved, with so many stars.
    Solved(String, u8),
    /// Opens it in the designer.
    GameLesson(Arc<GameLesson>),
    /// The lesson of this key was solved in the designer.
    SolvedWithGame(String),
    /// Or else only what the campaign has brought so far.
    ShowEverything(bool),
    /// Another document is in the editor, and the other screens should follow its game.
    Opened,
    /// A tournament in this game was opened. A mere folder has no scenario of its own, and keeps the studio's.
    Follow {
        game: AnyGame,
        keeps_scenario: bool,
    },
    /// Files or rules have changed, and every screen should read them again.
    Refresh,
    BrowseTournaments,
    NewWorkshop,
    /// Hands the edited strategy in through a folder, under this team's name if it is known.
    Export(Option<String>),
    JoinClass,
    /// Of the strategy in the editor.
    Poster,
    /// Starts the class server, or shows the way to it.
    Serve,
    /// A tournament file, a folder of strategies, or saved results.
    OpenTournament(Location),
    /// Plays a folder's strategies against one another at once.
    RunTournament(Location),
    /// With the file that it was opened from.
    SaveTournament(Plan, Option<Location>),
}

/// Something that may replace the document in the editor, and so must ask about unsaved work.
#[derive(Clone, Debug)]
pub enum Intent {
    New,
    OpenFile(Location),
    /// In a browser, also an example of the leader's.
    OpenBundled(Arc<Source>),
    /// As unsaved work, and then on to this screen.
    OpenLearned(Arc<Document>, Screen, Seat),
    /// Unsaved work from another computer, by its file.
    Recover(Location),
    /// Another team, or the leader, takes over in this folder.
    WorkIn(Location),
    ChangeGame(AnyGame),
    Lesson(Arc<Lesson>),
    /// Opens a position with a move explained: by this strategy, or else by the one in the editor.
    Inspect {
        source: Option<Arc<Checked>>,
        game: AnyGame,
        moves: Vec<Move>,
        explain: Option<Move>,
        /// What is known of the game that the position is from.
        from: Option<FromGame>,
    },
    Quit,
}

#[derive(Clone, Debug)]
pub enum FromGame {
    /// The move that was made, with the chance behind it where that is known.
    Move(Move, Option<Chance>),
    /// It is played up to its turning point.
    Lost(Arc<LostGame>),
}

impl Intent {
    /// The game and scenario without which it would make no sense.
    pub fn game(&self) -> Option<AnyGame> {
        match self {
            Self::Inspect { game, .. } => Some(game.clone()),
            Self::Lesson(lesson) => Some(lesson.game.clone()),
            _ => None,
        }
    }
}

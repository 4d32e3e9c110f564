//! What a screen asks of the shell, and what it hands back from an update.

use std::sync::Arc;

use iced::Task;

use super::widgets::Mood;
use crate::arena::tournament::Plan;
use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::engine::game::{Move, Seat};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Source};
use crate::games::catalog::AnyGame;
use crate::teach::lessons::Lesson;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Build,
    Play,
    Tournament,
    Lessons,
    /// It shares its place in the top bar with the lessons.
    HowToPlay,
    Lab,
}

impl Screen {
    pub const ALL: [Self; 5] = [Self::Build, Self::Play, Self::Tournament, Self::Lessons, Self::Lab];
}

#[derive(Clone, Debug)]
pub enum Wish {
    Tell(Mood, String),
    Do(Intent),
    Go(Screen),
    /// A new game in Play, with the edited strategy in this seat and a person in the other.
    Challenge(Seat),
    /// A lesson was solved.
    Solved(String),
    /// Another document is in the editor, and the other screens should follow its game.
    Opened,
    /// A tournament in this game was opened. A mere folder has no scenario of its own, and keeps the window's.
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
        /// The chance behind that move, where it is known.
        seed: Option<Seed>,
    },
    Quit,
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

/// Work to do for the screen itself, and wishes to the shell.
#[must_use]
pub struct Reply<M> {
    pub task: Task<M>,
    pub wishes: Vec<Wish>,
}

impl<M: Send + 'static> Reply<M> {
    pub fn none() -> Self {
        Task::none().into()
    }

    pub fn tell(mood: Mood, words: impl ToString) -> Self {
        Wish::Tell(mood, words.to_string()).into()
    }

    pub fn map<N: Send + 'static>(self, wrap: fn(M) -> N) -> Reply<N> {
        Reply { task: self.task.map(wrap), wishes: self.wishes }
    }

    pub fn and(mut self, other: impl Into<Self>) -> Self {
        let other = other.into();
        self.wishes.extend(other.wishes);
        Self { task: Task::batch([self.task, other.task]), ..self }
    }
}

impl<M> From<Task<M>> for Reply<M> {
    fn from(task: Task<M>) -> Self {
        Self { task, wishes: Vec::new() }
    }
}

impl<M> From<Wish> for Reply<M> {
    fn from(wish: Wish) -> Self {
        Self { task: Task::none(), wishes: vec![wish] }
    }
}

//! All that the studio can be told.

use crate::base::face::Face;
use crate::base::scene::Size;
use crate::base::storage::Location;
use crate::studio::class::{leader, member};
use crate::studio::guides::Guide;
use crate::studio::host::UploadPiece;
use crate::studio::links::share;
use crate::studio::preferences::Preference;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::shortcut::Shortcut;
use crate::studio::{
    build, designer, files, game_chooser, game_lesson, how_to_play, lab, lessons, play, scenario, tournament, welcome,
};

#[derive(Clone, Debug)]
pub enum Message {
    // From the host.
    /// The room that there is, at the present zoom.
    Resized(Size),
    /// A key that no control has taken.
    Key(Shortcut),
    /// A file or a folder was dropped on the studio.
    Dropped(Location),
    Upload(UploadPiece),
    /// The clipboard's text, pasted outside any field.
    Pasted(Option<String>),
    PastedTooMuch,
    /// A text with a link in it.
    OpenLink(String),
    /// The same with a class's setup or a hand-in. The site takes it on its way to the studio.
    #[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code, reason = "only the site reads it"))]
    ClassLinks(String),
    /// The user has come back from another program, so files may have changed meanwhile.
    Woken,
    /// The user wants to leave.
    Close,

    // From the user's other tabs.
    Heard(files::News),
    /// Opens it whatever the user is doing.
    OpenSent(Intent),

    // From the shell's own controls and timers.
    Go(Screen),
    Show(Option<ShellDialog>),
    /// Those of the site.
    ShowLicences,
    /// Without the chooser.
    #[cfg(test)]
    ChooseGame(crate::games::catalog::AnyGame),
    /// The same game on another board, by its notation.
    ChooseSize(String),
    EditScenario,
    Prefer(Preference),
    Request(Request),
    /// Hides the toast with this number.
    Expire(u64),
    LookForHandIns,

    // For one of its parts.
    Build(build::Message),
    Chooser(game_chooser::Message),
    Designer(designer::Message),
    Files(files::Message),
    GameLesson(game_lesson::Message),
    HowToPlay(how_to_play::Message),
    Lab(lab::Message),
    Leader(leader::Message),
    Lessons(lessons::Message),
    Member(member::Message),
    Play(play::Message),
    Scenario(scenario::Message),
    Share(share::Message),
    Tournament(tournament::Message),
    Welcome(welcome::Answer),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShellDialog {
    Games,
    Sizes,
    /// With the one that is being tried on.
    Face(Face),
    Preferences,
    Help,
    Guide(Guide),
}

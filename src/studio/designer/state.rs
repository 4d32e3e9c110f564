//! What the designer keeps, and how it comes back after a break.

use super::draft::{self, Draft};
use super::filing::{Filing, Obstacle};
use super::message::{Start, Tab};
use super::model::painting::Brush;
use super::model::{Blank, Design, List, Rule, Sentence, Value};
use super::trial::Trial;
use crate::base::chance::Seed;
use crate::base::problem::Problem;
use crate::base::storage::{Location, Saver};
use crate::engine::game::{Move, Seat};
use crate::games::catalog::{AnyGame, OwnGames};
use crate::games::defined::definition::{Kind, OWN_GAME};
use crate::games::defined::{Definition, bundled};
use crate::studio::assessment::Assessor;

pub(super) enum Question {
    /// What the folder held when it was asked, and the bundled games, each with moves for its picture.
    Games(OwnGames, Vec<(AnyGame, Vec<Move>)>),
    Rules(List),
    SaveFirst(Start),
    /// With what is to be started afterwards.
    Replace(Obstacle, Option<Start>),
}

pub struct Designer {
    pub(super) design: Design,
    pub(super) trial: Trial,
    pub(super) assessment: Assessor,

    pub(super) is_on_show: bool,
    pub(super) tab: Tab,
    pub(super) open: Option<(Rule, Blank)>,
    pub(super) brush: Brush,
    pub(super) kind: Kind,
    pub(super) is_mirrored: bool,
    pub(super) is_board_large: bool,
    pub(super) question: Option<Question>,

    pub(super) folder: Location,
    pub(super) filing: Option<Filing>,
    /// As its file or its original has it. `None` if that is not known.
    pub(super) saved: Option<Definition>,
    /// A browser made the file by itself, and nothing can name it yet. So it may be renamed with its game.
    pub(super) is_file_new: bool,
    /// Why a browser could not save the last change.
    pub(super) failure: Option<Problem>,
    /// Only on a computer. A browser saves each change at once, and keeps the draft with its tab.
    pub(super) keeper: Option<Saver<Option<Draft>>>,
    pub(super) draft: Option<Draft>,
    /// The game as the other screens last got it from here, or gave it.
    pub(super) shared: Option<AnyGame>,
}

pub(super) fn blank() -> Definition {
    bundled::definition(OWN_GAME).expect("the empty board is bundled")
}

impl Designer {
    pub fn new(folder: &Location, is_in_browser: bool, seed: Seed) -> Self {
        Self {
            design: Design::new(blank()),
            trial: Trial::new(seed),
            assessment: Assessor::default(),
            is_on_show: false,
            tab: Tab::Board,
            open: None,
            brush: Brush::Piece(Seat::First, Kind::Token),
            kind: Kind::Token,
            is_mirrored: false,
            is_board_large: false,
            question: None,
            folder: folder.clone(),
            filing: None,
            saved: Some(blank()),
            is_file_new: false,
            failure: None,
            keeper: (!is_in_browser).then(|| draft::keeper(folder, None)),
            draft: None,
            shared: None,
        }
    }

    /// With the unsaved game that a window has left in the folder, if there is one.
    pub fn recover(folder: &Location, seed: Seed) -> Option<Self> {
        let (draft, slot) = draft::left_in(folder)?;
        Some(Self { keeper: Some(draft::keeper(folder, Some(slot))), ..Self::resume(&draft, folder, seed)? })
    }

    /// As a browser's tab has left it.
    pub fn resume(draft: &Draft, folder: &Location, seed: Seed) -> Option<Self> {
        let definition = draft.definition()?;
        Some(Self {
            saved: (!draft.has_changes).then(|| definition.clone()),
            design: Design::new(definition),
            filing: draft.filing(folder),
            draft: Some(draft.clone()),
            tab: Tab::Rules,
            ..Self::new(folder, true, seed)
        })
    }

    pub fn draft(&self) -> Option<Draft> {
        self.draft.clone()
    }

    pub fn name(&self) -> String {
        self.design.definition().name.text().map(|name| name.to_string()).unwrap_or_default()
    }

    /// `None` while it cannot be played.
    pub fn game(&self) -> Option<&AnyGame> {
        self.design.game()
    }

    pub fn has_dialog(&self) -> bool {
        self.question.is_some()
    }

    pub fn has_changes(&self) -> bool {
        self.saved.as_ref() != Some(&self.design.definition())
    }

    /// Whether that is the game that is being designed, as it is now or as the other screens last got it.
    pub fn is_about(&self, game: &AnyGame) -> bool {
        self.shared.as_ref() == Some(game) || self.design.game() == Some(game)
    }

    /// Whether that is an earlier state of the game, which can be played as it is now.
    pub fn has_outdated(&self, game: &AnyGame) -> bool {
        self.shared.as_ref() == Some(game) && self.design.game().is_some_and(|now| now != game)
    }

    pub(super) fn is_in_browser(&self) -> bool {
        self.keeper.is_none()
    }

    /// What fills the blank whose choices are on show.
    pub(super) fn open_value(&self) -> Option<(Rule, Value)> {
        let (rule, blank) = self.open.filter(|_| self.tab == Tab::Rules)?;
        Some((rule, Sentence::of(self.design.rules(), rule)?.value(blank)?.clone()))
    }
}

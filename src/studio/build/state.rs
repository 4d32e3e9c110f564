//! What the Build screen keeps, and what other screens may set in it.

use std::sync::Arc;

use super::block_form::{BlockForm, UnsavedBlock};
use super::lesson::Exercise;
use super::lost::Lost;
use super::market::MarketTrial;
use super::message::Tab;
use super::missed_win::MissedWinSearch;
use super::outline::Outline;
use super::strength::Strength;
use crate::base::chance::Chance;
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::engine::game::Move;
use crate::engine::strategy::declaration::Cell;
use crate::engine::strategy::{Document, Source};
use crate::games::catalog::AnyGame;
use crate::studio::board::BoardState;
use crate::studio::campaign::Unlocked;
use crate::studio::editor::Editor;
use crate::studio::editor::probe::{Probe, Query};
use crate::studio::running::Ticker;
use crate::studio::view::Pointer;
use crate::teach::lessons::Lesson;

/// What is being typed in a field, which may not be valid yet.
pub struct Typing {
    pub field: String,
    pub text: String,
    pub complaint: Option<Text>,
    /// The document before the first keystroke.
    pub before: Arc<Document>,
}

/// The list that has dropped down from a node's parameter.
pub enum OpenList {
    /// As `Editor::usable_strategies` gives them.
    Strategies {
        node: String,
        names: Vec<(String, Option<String>)>,
    },
    Choices {
        node: String,
        parameter: String,
    },
}

pub struct Build {
    pub editor: Editor,
    pub(super) search: String,
    pub(super) typing: Option<Typing>,
    pub(super) brush: Option<Cell>,
    pub(super) outline: Outline,

    pub(super) tab: Tab,
    pub(super) probe: Probe,
    pub(super) board: BoardState,
    pub(super) market: MarketTrial,
    pub(super) positions_rolled: u64,
    /// What is being worked out as long work. Only one query is at a time.
    pub(super) slow_query: Option<Query>,

    pub(super) strength: Strength,
    pub(super) missed_win: MissedWinSearch,
    pub(super) lost: Lost,
    pub(super) exercise: Option<Exercise>,
    pub(super) unlocked: Unlocked,
    pub(super) ticker: Ticker,

    pub(super) block_form: Option<BlockForm>,
    /// A form that was closed in passing, and comes back as it was.
    pub(super) block_draft: Option<BlockForm>,
    pub(super) open_list: Option<OpenList>,
}

impl Build {
    pub fn new(source: &Source, folder: Location, game: &AnyGame) -> Self {
        Self {
            editor: Editor::open(source, folder, game),
            search: String::new(),
            typing: None,
            brush: Some(Cell::Mine),
            outline: Outline::default(),
            tab: Tab::Block,
            probe: Probe::default(),
            board: BoardState::default(),
            market: MarketTrial::default(),
            positions_rolled: 0,
            slow_query: None,
            strength: Strength::default(),
            missed_win: MissedWinSearch::default(),
            lost: Lost::default(),
            exercise: None,
            unlocked: Unlocked::default(),
            ticker: Ticker::default(),
            block_form: None,
            block_draft: None,
            open_list: None,
        }
    }

    /// The position on the board stays, if the game does. So does a half-written block, since the leader or another
    /// device may be the cause.
    pub fn replace_document(&mut self, source: &Source, folder: Location, game: &AnyGame) {
        self.put_block_form_aside();
        let before = std::mem::replace(self, Self::new(source, folder, game));
        self.ticker = before.ticker;
        self.block_draft = before.block_draft;
        self.outline.is_shown = before.outline.is_shown;
        self.editor.pointer(Pointer::Resized(before.editor.canvas_size()));
        if before.editor.uses_fingers() {
            self.editor.pointer(Pointer::Touched);
            self.editor.show_start();
        }
        if before.editor.game == self.editor.game {
            self.probe.set_position(before.probe.moves);
            self.market.rivals = before.market.rivals;
        }
    }

    /// On an existing block, or on a new one.
    pub fn open_block_form(&mut self, block: Option<String>) {
        let draft = self.block_draft.take_if(|draft| draft.block == block);
        self.block_form = Some(draft.unwrap_or_else(|| BlockForm::open(block, &self.editor)));
    }

    pub(super) fn put_block_form_aside(&mut self) {
        if let Some(form) = self.block_form.take().filter(BlockForm::has_changes) {
            self.block_draft = Some(form);
        }
    }

    pub fn unsaved_block(&self) -> Option<UnsavedBlock> {
        let form = self.block_form.as_ref().or(self.block_draft.as_ref())?;
        form.is_short_enough_to_keep().then(|| UnsavedBlock { form: form.clone(), is_open: self.block_form.is_some() })
    }

    pub fn resume_block(&mut self, unsaved: UnsavedBlock) {
        self.block_form = Some(unsaved.form);
        if !unsaved.is_open {
            self.put_block_form_aside();
        }
    }

    pub fn change_game(&mut self, game: &AnyGame) {
        let before = std::mem::replace(&mut self.editor.game, game.clone());
        if before.name != game.name {
            self.market = MarketTrial::default();
        }
        if before != *game {
            self.strength = Strength::default();
            self.missed_win = MissedWinSearch::default();
            self.set_position(Vec::new(), None);
        }
    }

    pub fn set_position(&mut self, moves: Vec<Move>, explain: Option<Move>) {
        self.close_lost_game();
        self.probe.set_position(moves);
        self.probe.explained = explain;
        self.board = BoardState::default();
        self.strength.tool = None;
        if explain.is_some() {
            self.tab = Tab::Why;
        }
    }

    /// The position stays on the board.
    pub(super) fn close_lost_game(&mut self) {
        self.lost.close();
        if self.tab == Tab::Lost {
            self.tab = Tab::Block;
        }
    }

    /// Says that the position is from a game, in which this move was made with this chance.
    pub fn recall(&mut self, played: Move, chance: Option<Chance>) {
        self.probe.played = Some(played);
        self.probe.chance = chance;
    }

    pub fn lesson(&self) -> Option<&Arc<Lesson>> {
        self.exercise.as_ref().map(|exercise| &exercise.lesson)
    }

    pub fn begin_lesson(&mut self, lesson: Arc<Lesson>) {
        self.set_position(Vec::new(), None);
        if lesson.step.is_some() {
            self.editor.show_end_of_chain();
        }
        self.exercise = Some(Exercise::new(lesson, &self.editor));
    }

    /// Keeps out of sight what the user has not met yet. No step needs the `error` exit.
    pub fn show_only(&mut self, unlocked: Unlocked) {
        self.editor.show_error_exits(unlocked.is_everything());
        self.unlocked = unlocked;
    }

    pub fn is_solved_lesson(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.is_solved(self.editor.document()))
    }

    pub fn has_dialog(&self) -> bool {
        self.editor.insertion.is_some()
            || self.outline.rewiring.is_some()
            || self.block_form.is_some()
            || self.exercise.as_ref().is_some_and(|exercise| exercise.victory.is_some())
            || self.open_list.is_some()
            || self.market.is_choosing_rivals
    }
}

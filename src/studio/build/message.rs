//! What the Build screen hears.

use std::sync::Arc;

use super::{block_form, lesson, lost, market, missed_win, outline, strength};
use crate::base::text::Text;
use crate::engine::game::Move;
use crate::engine::strategy::Place;
use crate::engine::strategy::declaration::Cell;
use crate::studio::board::BoardEvent;
use crate::studio::editor::missed_win::MissedWin;
use crate::studio::editor::probe::{Evaluation, Stride};
use crate::studio::editor::{Command, Edit};
use crate::studio::view::Pointer;

/// The id of the field for a sub-strategy's name.
pub const PART_FIELD: &str = "part";
/// The id of the group that holds the chosen tab's content.
pub const TAB_CONTENT: &str = "tab-content";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Block,
    Why,
    Pins,
    /// Only while a lost game is shown.
    Lost,
}

#[derive(Clone, Debug)]
pub enum Message {
    Pointer(Pointer),
    Command(Command),
    Edit(Edit),
    /// A keystroke in a field, with the edit that its text now stands for.
    Typed {
        field: String,
        text: String,
        edit: Result<Edit, Text>,
    },
    DoneTyping,
    Carry(String),
    Add(String),
    Search(String),
    Pasted(Option<String>),
    Open(String),
    OpenPart(String),
    BackTo(usize),
    ShowPlace(Place),
    ChooseFace,
    Brush(Option<Cell>),
    ChooseStrategy(String),
    ListChoices {
        node: String,
        parameter: String,
    },
    Outline(outline::Message),

    Tab(Tab),
    Board(BoardEvent),
    /// With the move to explain there, if any.
    SetPosition(Vec<Move>, Option<Move>),
    RandomPosition,
    Market(market::Message),
    Compare(Option<Move>),
    Stride(Stride),
    Breakpoint(String),
    Pin {
        should_play: bool,
    },
    Evaluated(Arc<Evaluation>),

    MissedWin(missed_win::Subject, Option<MissedWin>),
    CloseMissedWin,
    Lost(lost::Message),
    Strength(strength::Message),
    Lesson(lesson::Message),
    LeaveLesson,
    ShowEverything,
    /// On an existing block, or on a new one.
    OpenBlockForm(Option<String>),
    BlockForm(block_form::Message),
    CloseDialog,
    /// Time to show how far long work has come.
    Tick,
}

//! All that the designer can be told.

use super::model::painting::Brush;
use super::model::{Blank, Caption, Edit, List, Rule};
use super::trial;
use crate::base::storage::Location;
use crate::games::catalog::AnyGame;
use crate::games::defined::definition::Kind;
use crate::studio::assessment;
use crate::studio::request::Screen;

#[derive(Clone, Debug)]
pub enum Message {
    Edit(Edit),
    Write(Caption, String),
    Undo,
    Redo,

    Show(Tab),
    /// Shows the choices for a blank, or for none.
    Open(Option<(Rule, Blank)>),
    TakeBrush(Brush),
    TakeKind(Kind),
    Mirror(bool),
    EnlargeBoard(bool),
    OfferRules(List),

    OfferGames,
    /// It asks first if changes would be lost.
    Start(Start),
    Save,
    SaveCopy,
    /// The dialog's main answer: save first, or replace.
    Accept,
    /// Its other answer: do without saving.
    Decline,
    CloseDialog,
    /// Takes the studio into the game, and shows this screen.
    LeadOn(Screen),

    Trial(trial::Message),
    Assessment(assessment::Message),
}

#[derive(Clone, Debug)]
pub enum Start {
    /// A new game with the rules of this one.
    From(AnyGame),
    /// The same under another name, so that nobody takes it for the original, which may be the class's game.
    Variant(AnyGame),
    File(Location),
}

/// The board is painted while the first is shown, and played on otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Board,
    Rules,
    Words,
}

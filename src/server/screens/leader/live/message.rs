//! All that the tab for live play can be told.

use crate::arena::live::StandIn;
use crate::server::live::Order;
use crate::studio::debrief;
use crate::studio::shortcut::Shortcut;

/// The group with the button that leads on. It is never disabled and keeps the focus, so that the space bar presses it.
pub const NEXT_STEP: &str = "live-next-step";

#[derive(Clone, Debug)]
pub enum Message {
    Key(Shortcut),
    Order(Order),
    /// The page around it opens these dialogs.
    ChooseGame,
    ChooseScenario,

    Seating(SeatingChange),
    Begin,

    AskForShock,
    Shock(ShockChange),
    Spring,
    AskToEnd,
    CloseDialog,

    Debrief(debrief::Message),
    /// The projector's slide, from 0.
    TurnTo(usize),
}

#[derive(Clone, Debug)]
pub enum SeatingChange {
    MostAtATable(usize),
    UseHandIns(bool),
    /// Whether a bundled strategy takes part.
    Use(StandIn, bool),
    LeaveOutOffline(bool),
    Timer(Option<u32>),
}

#[derive(Clone, Debug)]
pub enum ShockChange {
    Demand(String),
    Cost(String),
    News(String),
}

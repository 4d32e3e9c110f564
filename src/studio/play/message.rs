//! What can happen in Play.

use serde::{Deserialize, Serialize};

use super::coaching;
use crate::arena::analysis::closest_rule::ClosestRule;
use crate::arena::analysis::review::Review;
use crate::arena::analysis::story::Story;
use crate::base::text::Text;
use crate::engine::game::{Move, Seat};
use crate::engine::player::Decision;
use crate::studio::board::BoardEvent;

#[derive(Clone, Debug)]
pub enum Message {
    Board(BoardEvent),
    /// A machine's answer to the request with this number.
    Decided(u64, Result<Decision, Text>),
    /// The machine that got the request with this number may now move.
    PauseOver(u64),
    /// Opens or closes the list of players for a seat.
    Choosing(Option<Seat>),
    Seat(Seat, Occupant),
    /// In a market: a decision's place, and the place of the option that a person has set it to.
    SetOption(usize, usize),
    /// The person in this seat stands by what they have set.
    Confirm(Seat),
    /// A new game, against bundled strategies that are drawn by lot.
    DrawRivals,
    SwapSeats,
    NewGame,
    TakeBack,
    PauseOrResume,
    /// Takes the position to Build.
    Inspect,
    Tick,
    /// After the host has dropped a machine's or the coach's work.
    TryAgain,
    StopReview,
    /// Of the game with these moves.
    Reviewed(Vec<Move>, Review),
    /// The story of the game with these moves.
    Told(Vec<Move>, Story),
    /// For each person in the market with these moves.
    RulesFound(Vec<Move>, Vec<(Seat, ClosestRule)>),
    /// Opens the rule closest to this seat's play in Build.
    OpenRule(Seat),
    /// Back to the position before the move with this ply.
    Retry(usize),
    /// Asks the strategy that made the move with this ply why it did.
    Explain(usize),
    /// Shows the position after so many moves.
    Show(usize),
    /// Seats the engine of this name against a person.
    Level(String),
    Rules,
    NewMarket,
    LookInsideGuest,
    AnswerGuest,
    SendGuestAway,
    Coach(coaching::Message),
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    #[default]
    Person,
    /// Whatever is in the editor.
    Edited,
    /// By its `file` in the roster.
    Listed(String),
    Entry(EntryId),
    /// The strategy that has come in a link.
    Guest,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct EntryId {
    /// The host's number for whoever handed it in.
    pub owner: u32,
    pub version: usize,
}

//! What Build keeps and hears of a market on its board.

use crate::engine::game::Move;

/// Who chooses for the other firms.
#[derive(Clone, Debug, PartialEq)]
pub enum Rivals {
    ByHand,
    /// The bundled strategies, one after the other.
    Mixed,
    LikeMine,
    /// By its stem.
    Bundled(String),
}

#[derive(Clone, Debug)]
pub enum Message {
    ChooseRivals,
    Rivals(Rivals),
    /// The strategy makes the decisions that are left in this turn.
    PlayTurn,
    /// Goes to the decision in this place, within this turn.
    Decision(usize),
    /// Unlike a press on a score, it never ends the explanation.
    Explain(Move),
    TakeBack,
}

#[derive(Default)]
pub struct MarketTrial {
    /// With none, they suit the game.
    pub rivals: Option<Rivals>,
    pub is_choosing_rivals: bool,
}

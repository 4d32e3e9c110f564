//! What a class keeps of live play.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::arena::live::LiveMarket;
use crate::base::problem::Problem;

/// What of live play is on the phones and the projector.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LiveShown {
    /// People join and read the story. Nobody has a seat yet.
    Lobby,
    Market(u32),
}

#[derive(Clone, Debug, Default)]
pub struct LiveMarkets {
    /// The latest last. Only that one can be running.
    pub all: Vec<Arc<LiveMarket>>,
    /// Their files stay as they are.
    pub unreadable: Vec<Problem>,
}

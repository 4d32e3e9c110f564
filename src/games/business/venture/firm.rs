//! What is known of the firms. All money is in cents.

use super::decision::{Decision, Plan};
use crate::engine::game::PerSeat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Firm {
    /// Last quarter's. Its capacity and its loan are what the firm now has.
    pub plan: Plan,
    /// For the quarter under way: last quarter's plan, with the decisions made since.
    pub waiting: Plan,
    pub cash: i64,
    /// What is left of all its advertising.
    pub brand: i64,
    pub last: Quarter,
    pub sales_before_last: u32,
    pub profit_before_last: i64,
    /// Of the whole game so far.
    pub profit: i64,
    pub is_bust: bool,
    /// It was bust before the last quarter.
    pub sat_out: bool,
}

/// What one quarter brought a firm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Quarter {
    /// The customers who wanted to buy from it.
    pub demand: u32,
    pub sales: u32,
    /// Revenue less running costs and interest. Building and borrowing are not in it.
    pub cash_flow: i64,
    pub profit: i64,
}

impl Firm {
    pub fn is_in_market(&self) -> bool {
        !self.is_bust && self.plan.is_in_market()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Books {
    /// Those that are settled.
    pub(super) quarters: u16,
    pub(super) firms: PerSeat<Firm>,
    /// The place of the firm that is to decide.
    pub(super) mover: usize,
    pub(super) due: Decision,
    pub(super) is_over: bool,
}

//! A live market: people run firms by hand at several tables, round by round, and strategies fill the empty seats.
//!
//! It knows no clock, no disk and no names. Its host ticks it, stores it, and says who a team is.

mod dealing;
mod file;
mod firm;
mod market;
mod shock;
mod table;
#[cfg(test)]
mod tests;

pub use dealing::{Plan, table_count};
pub use firm::{Firm, Manager, StandIn, TeamId};
pub use market::{LiveMarket, Place, Stage, title_of};
pub use shock::Shock;
pub use table::{Table, Thinkers};

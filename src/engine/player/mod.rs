//! Whatever chooses moves: chance, the MCTS engine, a solver or a strategy.

pub mod characters;
mod decision;
mod factory;
mod handle;
mod kinds;
mod loss_search;
mod oracle;
mod record;
mod referee;
#[cfg(test)]
mod slice_tests;
mod spec;
mod stand_ins;
#[cfg(test)]
mod tests;

pub use decision::{Decision, NoMoveMade, Opinion, Thought};
pub use factory::PlayerFactory;
pub use handle::{Effort, PlayerError, Players};
pub use loss_search::LossSearch;
pub use oracle::{Oracle, SolverOracle};
pub use record::{Ending, Fixture, Forfeited, Record};
pub use referee::{ReadyPlayers, Referee};
pub use spec::{NetFile, PlayerSpec};
pub use stand_ins::settle_forfeits;

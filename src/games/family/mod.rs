//! What a family of games gives to be registered, and the handle by which all others know a game.

mod any_game;
mod definition;
mod parts;
mod registry;
#[cfg(test)]
mod tests;

pub use any_game::AnyGame;
pub use definition::{Family, NoParameters, ParameterError, Parameters, Variant};
pub use parts::{GameParts, OpeningBook};
pub use registry::Registry;

//! What a game is.
//!
//! [`Game`] holds the core rules, and [`Abilities`] what only some games have. [`Notation`], [`Tactics`], [`Pictured`]
//! and [`Pieced`] add what commands, strategies, screens and tutorials need.
//!
//! Hot loops are generic over these. Front ends use the handles [`Rules`], [`Artist`] and [`Pieces`], whose methods have
//! the same names, but take the moves that led to a position in place of its state.

mod abilities;
mod bits;
mod core_rules;
mod decisions;
mod grid;
mod lines;
mod market;
mod market_replay;
mod moves;
mod notation;
mod payoffs;
mod perft;
mod picture;
mod pieces;
mod playthrough;
#[cfg(test)]
pub mod property_tests;
mod rules;
mod seat;
mod symmetry;
mod tactics;
#[cfg(test)]
pub mod toys;
mod uncertainty;

pub use abilities::Abilities;
pub use bits::Bits;
pub use core_rules::{Game, OpenGame};
pub use decisions::HasSeveralDecisions;
pub use grid::{Cell, Cells, HasGrid, Offset};
pub use lines::{Axis, HasLines, Line, Lines};
pub use market::{HasMarket, MarketDecision, MarketOption, MarketRound, Takings, Trading};
pub use market_replay::MarketReplay;
pub use moves::{Batch, HasNumberedMoves, Move};
pub use notation::Notation;
pub use payoffs::HasPayoffs;
pub use picture::{Artist, BoardPicture, Marks, NamedCell, Pictured, Spot};
pub use pieces::{Piece, Pieced, Pieces, Place, Rule, Walk};
pub use playthrough::Playthrough;
pub use rules::{Position, Rules};
pub use seat::{Outcome, PerSeat, Seat};
pub use symmetry::{HasSymmetry, grid_mirrors, mirrored_in_grid};
pub use tactics::Tactics;
pub use uncertainty::{HasHiddenInformation, HasLuck};

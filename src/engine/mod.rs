//! Strategies and how they are run, searched against and explained. It names no game.

pub mod ability;
pub mod blocks;
pub mod coach;
pub mod diagram;
pub mod explain;
pub mod game;
pub mod interpreter;
pub mod market_picture;
pub mod player;
pub mod scoreboard;
pub mod script;
pub mod search;
pub mod strategy;

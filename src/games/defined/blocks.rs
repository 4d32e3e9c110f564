//! The blocks of the games that are written as files.

use super::rules::DefinedGame;
use crate::engine::interpreter::Block;
use crate::engine::strategy::declaration::Arguments;

pub fn make(_: &str, _: &Arguments) -> Option<Box<dyn Block<DefinedGame>>> {
    None
}

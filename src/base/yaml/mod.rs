//! YAML as a tree that knows its lines, so that every problem in a file can be reported at once.

mod mend;
mod parse;
mod reader;
mod tree;
pub mod write;

pub use parse::{comments, parse};
pub use reader::{Fields, Reader};
pub use tree::{Entry, Node, Value};

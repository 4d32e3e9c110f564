//! The game that is being designed, and every change that can be made to it.

mod design;
mod edit;
pub mod painting;
mod rule;
mod sentence;
mod value;

pub use design::{Caption, Design};
pub use edit::{Dimension, Edit};
pub use rule::{Goal, Idea, List, Rule};
pub use sentence::{Blank, Phrase, Sentence};
pub use value::Value;

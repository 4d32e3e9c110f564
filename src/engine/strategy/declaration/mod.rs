//! What blocks there are. Each is declared once, in `blocks/CATEGORY/NAME.yaml`; the palette,
//! the inspector, the checker and the block reference all read that declaration.

mod arguments;
mod block;
mod category;
mod library;
mod parameter;
mod pattern;
mod read;
mod terms;
#[cfg(test)]
mod tests;
mod wording;

pub use arguments::{Argument, Arguments};
pub use block::{Body, Declaration, Example, MOST_ANSWERS, Misfit};
pub use category::Category;
pub use library::BlockLibrary;
pub use parameter::{Kind, Parameter};
pub use pattern::{Cell, Pattern};
pub use read::{EXAMPLE_KEYS, HOME_MADE_KEYS, PARAMETER_KEYS};
pub use terms::Terms;
pub use wording::Roles;

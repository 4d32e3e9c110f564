//! The debrief's charts. Every measure follows from the size of the type, so they suit a phone, a page and a projector.

mod bars;
mod cards;
mod content;
mod lines;
mod pen;

pub use bars::{Bar, Bars};
pub use cards::RuleCard;
pub use content::Content;
pub use lines::{Lines, Series};
pub use pen::{FIRM_HUES, Look, Pen};

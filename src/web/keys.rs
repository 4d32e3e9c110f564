//! What the keys do, once no field or button has taken them.

use serde::Deserialize;

use crate::studio::editor::Command;
use crate::studio::shortcut::Shortcut;

#[derive(Debug, Deserialize)]
pub struct Press {
    /// As the browser names it.
    key: String,
}

pub fn shortcut(press: &Press) -> Option<Shortcut> {
    (press.key == "Escape").then_some(Shortcut::Edit(Command::Escape))
}

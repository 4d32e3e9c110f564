//! What a page reports.

use serde::Deserialize;

use super::ids::Id;
use super::{canvas, keys, picture, transfer};
use crate::base::scene::Size;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Press(Id),
    /// All that the field now holds.
    Type(Id, String),
    Submit(Id),
    /// A press beside the dialog.
    Dismiss,
    Picture(Id, picture::Event),
    Canvas(Id, canvas::Gesture),
    Key(keys::Press),
    /// The clipboard's text, pasted outside any field.
    Paste(String),
    Upload(transfer::Upload),
    Window {
        size: Size,
        is_dark: bool,
    },
}

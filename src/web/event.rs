//! What a page reports, and what that means to a session.

use serde::Deserialize;

use super::ids::Id;
use super::{canvas, keys, picture, transfer};
use crate::base::scene::Size;
use crate::studio::host::UploadPiece;
use crate::studio::shortcut::Shortcut;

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

pub enum Input<M> {
    Message(M),
    /// A key that no control has taken.
    Key(Shortcut),
    Resized(Size),
    Upload(UploadPiece),
}

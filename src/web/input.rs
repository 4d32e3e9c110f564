//! What a page's event means to a session.

use crate::base::scene::Size;
use crate::studio::host::UploadPiece;
use crate::studio::shortcut::Shortcut;

pub enum Input<M> {
    Message(M),
    /// A key that no control has taken.
    Key(Shortcut),
    Resized(Size),
    Upload(UploadPiece),
}

//! A player's face, on a screen.

use super::picture::Picture;
use crate::base::face::Face;
use crate::base::scene::Rect;

/// A square of `size` points. It is an ornament, so the player's name belongs beside it.
pub fn face<'a, M>(face: Face, size: f32) -> Picture<'a, M> {
    Picture::new(size, size, move |surface| face.scene(Rect::of_size(surface.size)))
}

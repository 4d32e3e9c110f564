//! What a finger or a mouse has done on a canvas. The page follows it by itself, and tells of it once it is over.

use serde::Deserialize;

use super::ids::{self, Control, Found, Id};
use crate::base::scene::Point;
use crate::studio::view::{Grip, Page, Pointer};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Drag { from: Point, to: Point },
}

pub fn hear<M>(page: &Page<'_, M>, id: &Id, gesture: Gesture) -> Vec<M> {
    let Some(Found { control: Control::Picture(picture), is_behind_dialog: false }) = ids::find(page, id) else {
        return Vec::new();
    };
    let Some(canvas) = &picture.canvas else { return Vec::new() };
    let steps = match gesture {
        Gesture::Drag { from, to } => [Pointer::Down(from, Grip::Plain), Pointer::Up(to)],
    };
    steps.into_iter().map(&canvas.on_pointer).collect()
}

//! What a page says of its pictures: how large they are, and which target was pressed.

use std::collections::HashMap;

use serde::Deserialize;

use super::ids::{self, Control, Found, Id, Ids};
use crate::base::scene::Size;
use crate::studio::view::{Length, Page, Picture, Pointer, Target};

/// Until the page has said how much room a picture has.
const GUESSED: Size = Size { width: 480.0, height: 400.0 };
const LONGEST_SIDE: f32 = 8192.0;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Resized(Size),
    Press { target: Id, is_second: bool },
    Miss,
}

#[derive(Default)]
pub struct Pictures {
    sizes: HashMap<Id, Size>,
}

impl Pictures {
    pub fn size_of<M>(&self, id: &Id, picture: &Picture<'_, M>) -> Size {
        if let Some(canvas) = &picture.canvas {
            return canvas.size;
        }
        let points = |length, otherwise| if let Length::Points(points) = length { points } else { otherwise };
        let guessed =
            Size { width: points(picture.width, GUESSED.width), height: points(picture.height, GUESSED.height) };
        self.sizes.get(id).copied().unwrap_or(guessed)
    }

    pub fn hear<M: Clone>(&mut self, page: &Page<'_, M>, id: Id, event: Event) -> Vec<M> {
        let Some(Found { control: Control::Picture(picture), is_behind_dialog }) = ids::find(page, &id) else {
            return Vec::new();
        };
        let message = match event {
            Event::Resized(Size { width, height }) => {
                let size = Size { width: width.clamp(1.0, LONGEST_SIDE), height: height.clamp(1.0, LONGEST_SIDE) };
                self.sizes.insert(id, size);
                picture.canvas.as_ref().map(|canvas| (canvas.on_pointer)(Pointer::Resized(size)))
            }
            _ if is_behind_dialog => None,
            Event::Press { target: wanted, is_second } => {
                match targets(picture, self.size_of(&id, picture)).into_iter().find(|(id, _)| *id == wanted) {
                    Some((_, target)) if is_second => target.on_second_press.or(Some(target.on_press)),
                    Some((_, target)) => Some(target.on_press),
                    None => None,
                }
            }
            Event::Miss => picture.on_miss.clone(),
        };
        message.into_iter().collect()
    }
}

/// With what lies on top first.
pub fn targets<M>(picture: &Picture<'_, M>, size: Size) -> Vec<(Id, Target<M>)> {
    let mut ids = Ids::default();
    picture.targets_at(size).into_iter().map(|target| (ids.pressable(&target.name), target)).collect()
}

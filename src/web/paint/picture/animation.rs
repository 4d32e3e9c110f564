//! An animation as a few key frames, which the page blends by itself.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::json;

use crate::studio::view::{Animation, Picture, Surface};
use crate::web::picture::elements;

/// At 0 a picture adds its final marks, and could not be blended with the frame before.
const NEARLY_DONE: f32 = 0.0001;

#[derive(Serialize)]
#[serde(untagged)]
enum Piece {
    /// The still picture's elements from one place up to another.
    Kept(usize, usize),
    New(String),
}

/// As JSON. `still` holds the elements of the picture once it has come to rest.
pub fn frames<M>(picture: &Picture<'_, M>, surface: Surface, still: &[String], animation: Animation) -> String {
    let places: HashMap<&String, usize> = still.iter().zip(0..).collect();
    let mut frames = Vec::new();
    // There is one key frame more.
    let steps: u8 = if animation.duration.as_secs() == 0 { 8 } else { 16 };
    for step in (0..=steps).rev() {
        let unfinished = (f32::from(step) / f32::from(steps)).max(NEARLY_DONE);
        let mut pieces = Vec::new();
        for element in elements(&(picture.draw)(Surface { unfinished, ..surface })) {
            match (places.get(&element), pieces.last_mut()) {
                (Some(place), Some(Piece::Kept(_, end))) if place == end => *end += 1,
                (Some(&place), _) => pieces.push(Piece::Kept(place, place + 1)),
                (None, _) => pieces.push(Piece::New(element)),
            }
        }
        frames.push(pieces);
    }
    json!({"milliseconds": animation.duration.as_millis() as u64, "frames": frames}).to_string()
}

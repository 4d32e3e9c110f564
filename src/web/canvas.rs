//! What a finger or a mouse has done on a canvas. The page follows it by itself, and tells of it once it is over.

use serde::Deserialize;

use super::ids::{self, Control, Found, Id};
use crate::base::scene::Point;
use crate::studio::view::{self, Act, Page, Pointer};

/// Further than any graph reaches at any zoom.
const FARTHEST: f32 = 1e8;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Touched,
    Made(view::Gesture),
    /// It began on this button.
    Carried(Id, view::Gesture),
}

pub fn hear<M: Clone>(page: &Page<'_, M>, id: &Id, gesture: Gesture) -> Vec<M> {
    let Some(Found { control: Control::Picture(picture), is_behind_dialog }) = ids::find(page, id) else {
        return Vec::new();
    };
    let Some(canvas) = &picture.canvas else { return Vec::new() };
    match gesture {
        Gesture::Touched => vec![(canvas.on_pointer)(Pointer::Touched)],
        Gesture::Made(made) | Gesture::Carried(_, made) if is_behind_dialog || !is_sound(made) => Vec::new(),
        Gesture::Made(made) => vec![(canvas.on_pointer)(Pointer::Finished(made))],
        Gesture::Carried(button, made) => match grab(page, &button) {
            Some(grab) if matches!(made.act, Act::Drop { .. }) => {
                vec![grab, (canvas.on_pointer)(Pointer::Finished(made))]
            }
            _ => Vec::new(),
        },
    }
}

/// A disabled button has nothing to pick up.
fn grab<M: Clone>(page: &Page<'_, M>, id: &Id) -> Option<M> {
    match ids::find(page, id)?.control {
        Control::Button(button) if button.on_press.is_some() => button.on_grab.clone(),
        _ => None,
    }
}

fn is_sound(gesture: view::Gesture) -> bool {
    let is_near = |at: Point| at.x.abs() < FARTHEST && at.y.abs() < FARTHEST;
    let act_is_sound = match gesture.act {
        Act::Look | Act::Rest(_) => true,
        Act::Tap { at, .. } | Act::DoubleTap { at, .. } | Act::Wire { at, .. } | Act::Drop { at, .. } => is_near(at),
        Act::Move { to, .. } => is_near(to),
        Act::Box { from, to } => is_near(from) && is_near(to),
    };
    act_is_sound && gesture.scale.is_finite() && is_near(gesture.shift)
}

//! What a page says of its pictures: how large they are, and which target is pressed or pointed at.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use serde::Deserialize;

use super::ids::{self, Control, Found, Id, Ids};
use crate::base::scene::{Point, Scene, Size, svg};
use crate::base::text::Language;
use crate::studio::view::{Animation, Length, Page, Picture, Pointer, Surface, Target};

/// Until the page has said how much room a picture has.
const GUESSED: Size = Size { width: 480.0, height: 400.0 };
const LONGEST_SIDE: f32 = 8192.0;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Resized(Size),
    Press {
        target: Id,
        is_second: bool,
        /// As the page showed it.
        stage: Option<usize>,
    },
    Miss,
    /// A mouse, a held finger or the keyboard's focus has come to rest on a target, or has left.
    Hover(Option<Point>),
}

#[derive(Default)]
pub struct Pictures {
    sizes: HashMap<Id, Size>,
    hover: Option<(Id, Point)>,
    /// The number of the latest animation that each picture has been sent.
    played: RefCell<HashMap<Id, u64>>,
    /// The latest drawing of each picture that has a content key.
    kept: RefCell<HashMap<Id, Drawn>>,
}

struct Drawn {
    of: (u64, Surface, Language),
    elements: Rc<[String]>,
}

impl Pictures {
    pub fn size_of<M>(&self, id: &Id, picture: &Picture<'_, M>) -> Size {
        if let Some(canvas) = &picture.canvas {
            return canvas.size;
        }
        let points = |length, otherwise| if let Length::Points(points) = length { points } else { otherwise };
        let guessed =
            Size { width: points(picture.width, GUESSED.width), height: points(picture.height, GUESSED.height) };
        // A picture of a fixed size is scaled to any other, since it may not know how to fit.
        if has_fixed_size(picture) { guessed } else { self.sizes.get(id).copied().unwrap_or(guessed) }
    }

    pub fn is_size_guessed<M>(&self, id: &Id, picture: &Picture<'_, M>) -> bool {
        !has_fixed_size(picture) && !self.sizes.contains_key(id)
    }

    pub fn hover_on(&self, id: &Id) -> Option<Point> {
        self.hover.as_ref().filter(|(hovered, _)| hovered == id).map(|(_, at)| *at)
    }

    /// The picture's animation, the first time that it is asked for.
    pub fn take_animation<M>(&self, id: &Id, picture: &Picture<'_, M>) -> Option<Animation> {
        let animation = picture.animation?;
        let mut played = self.played.borrow_mut();
        let latest = played.entry(id.clone()).or_default();
        let is_new = animation.number > *latest;
        *latest = animation.number.max(*latest);
        is_new.then_some(animation)
    }

    /// The picture's SVG elements.
    pub fn draw<M>(&self, id: &Id, picture: &Picture<'_, M>, surface: Surface) -> Rc<[String]> {
        let draw = || Rc::from(elements(&(picture.draw)(surface)));
        let Some(key) = picture.content_key else { return draw() };
        let of = (key, surface, Language::current());
        let mut kept = self.kept.borrow_mut();
        if let Some(drawn) = kept.get(id).filter(|drawn| drawn.of == of) {
            return drawn.elements.clone();
        }
        let elements = draw();
        kept.insert(id.clone(), Drawn { of, elements: elements.clone() });
        elements
    }

    pub fn hear<M: Clone>(&mut self, page: &Page<'_, M>, id: Id, event: Event) -> Vec<M> {
        if matches!(event, Event::Hover(_)) {
            self.hover = None;
        }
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
            Event::Hover(at) => {
                self.hover = at.filter(|at| at.x.is_finite() && at.y.is_finite()).map(|at| (id, at));
                None
            }
            // It was meant for an earlier position, as the second of two quick taps is.
            Event::Press { stage: Some(stage), .. } if stage != picture.stage => None,
            Event::Press { target: wanted, is_second, .. } => {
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

pub fn has_fixed_size<M>(picture: &Picture<'_, M>) -> bool {
    matches!((picture.width, picture.height), (Length::Points(_), Length::Points(_)))
}

/// With what lies on top first.
pub fn targets<M>(picture: &Picture<'_, M>, size: Size) -> Vec<(Id, Target<M>)> {
    let mut ids = Ids::default();
    picture.targets_at(size).into_iter().map(|target| (ids.pressable(&target.name), target)).collect()
}

/// As SVG, from the back to the front.
pub fn elements(scene: &Scene) -> Vec<String> {
    scene.layers.iter().flat_map(svg::elements).collect()
}

//! Small arrangements that several of the designer's panels use.

use crate::base::scene::{Placement, Scene};
use crate::base::text::say;
use crate::games::defined::definition::{Fault, Rulebook};
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Mood, Picture, Tone, View, column, heading, notice, row, small,
};

pub fn tone(is_chosen: bool) -> Tone {
    if is_chosen { Tone::Chosen } else { Tone::Plain }
}

/// A picture with its name under it.
pub fn tile<'a, M>(picture: Picture<'a, M>, name: String, is_chosen: bool, message: M) -> Button<'a, M> {
    let content = column![picture, small(name).one_line()].gap(Gap::Hair).align_x(Align::Centre);
    Button::new(content, message).tone(tone(is_chosen)).size(ButtonSize::Item)
}

/// A number between a minus and a plus. `what` is for their names.
pub fn stepper<'a, M>(what: &str, number: impl ToString, fewer: Option<M>, more: Option<M>) -> Group<'a, M> {
    let step =
        |icon: Icon, name: String, message: Option<M>| Button::new(icon, message).size(ButtonSize::Tool).named(name);
    row![
        step(Icon::Minus, say!("design-fewer", what = what), fewer),
        heading(number).align(Align::Centre).one_line().width(44.0),
        step(Icon::Plus, say!("design-more", what = what), more),
    ]
    .gap(Gap::Zero)
}

pub fn complaints<'a, 'f, M>(faults: impl Iterator<Item = &'f Fault>) -> Vec<View<'a, M>> {
    faults.map(|fault| notice(Mood::Warning, small(&fault.cause)).width(Length::Fill).into()).collect()
}

/// The board at the start.
pub fn thumbnail<'a, M>(rules: Rulebook, width: f32, height: f32) -> Picture<'a, M> {
    Picture::new(width, height, move |surface| {
        let board = rules.plan().start(&[], true, surface.palette);
        Scene::from(board.layer).placed(Placement::fitting(board.area, surface.size, 0.01..=1.0))
    })
}

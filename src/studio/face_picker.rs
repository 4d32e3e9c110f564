//! Choosing a team's mascot and its colour.

use super::view::{
    Align, Button, ButtonSize, Dialog, Gap, Group, Length, Picture, Surface, Tone, body, button, column, face,
    labelled, quiet, row, scrolling,
};
use crate::base::face::{Face, FaceColor, Mascot};
use crate::base::scene::{Layer, Outline, Rect};
use crate::base::text::say;

/// Stands for the face of a team that has neither chosen one nor given its name.
pub const SUGGESTED: Face = Face::new(Mascot::Cat, FaceColor::Orange);
const SWATCH: f32 = 34.0;

/// Leads to the dialog.
pub fn opener<'a, M>(own: Face, is_chosen: bool, side: f32, open: M) -> Button<'a, M> {
    let words = if is_chosen { say!("face-change") } else { say!("face-choose") };
    let content = row![face(own, side), body(words).one_line()];
    Button::new(content, open).size(ButtonSize::Item)
}

/// Nothing counts until `take` is sent, so that trying faces on saves nothing.
pub fn dialog<'a, M: 'a>(tried: Face, try_on: fn(Face) -> M, take: M, close: M) -> Dialog<'a, M> {
    let mascots = Mascot::ALL.map(|(_, mascot)| {
        let other = Face { mascot, ..tried };
        option(face(other, 52.0), other == tried, try_on(other)).named(mascot.title())
    });
    let colors = FaceColor::ALL.map(|(_, color)| {
        let other = Face { color, ..tried };
        option(swatch(color, other == tried), other == tried, try_on(other)).named(color.title())
    });
    let name = say!("face-in-words", mascot = tried.mascot.title(), colour = tried.color.title());
    let preview = column![face(tried.glad(), 150.0).named(name), quiet(say!("face-about")).align(Align::Centre)];
    let options = column![
        labelled(say!("face-colour"), Group::flow(colors).gap(Gap::Hair).width(Length::Fill)),
        labelled(say!("face-mascot"), Group::flow(mascots).gap(Gap::Hair).width(Length::Fill)),
    ];
    let content = row![preview.align_x(Align::Centre).width(170.0), options.gap(Gap::Wide).width(Length::Fill)];
    Dialog::new(say!("face-choose"), scrolling(content.gap(Gap::Vast).turning()), close)
        .width(740.0)
        .button(button(say!("face-take"), take).primary())
}

fn option<'a, M>(picture: Picture<'a, M>, is_chosen: bool, message: M) -> Button<'a, M> {
    let content = row![picture].padding(Gap::Hair, Gap::Hair);
    Button::new(content, message).size(ButtonSize::Bare).tone(if is_chosen { Tone::Chosen } else { Tone::Quiet })
}

fn swatch<'a, M>(color: FaceColor, is_chosen: bool) -> Picture<'a, M> {
    Picture::new(SWATCH, SWATCH, move |Surface { size, palette, .. }| {
        let disc = Outline::circle(Rect::of_size(size).centre(), SWATCH / 2.0 - 2.0);
        let mut layer = Layer::default();
        layer.fill(disc.clone(), color.color());
        if is_chosen {
            layer.stroke(disc, palette.ink, 3.0);
        }
        layer.into()
    })
}

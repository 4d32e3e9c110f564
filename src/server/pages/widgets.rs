//! The small pieces that pages are made of.

use maud::{Markup, PreEscaped, html};
use serde_json::Value;

use crate::base::scene::svg::svg;
use crate::base::scene::{Color, Palette, Rect, Scene};
use crate::base::text::printable;
use crate::engine::game::Seat;
use crate::games::catalog::AnyGame;

/// The SVG writer has escaped the scene's labels.
pub fn picture(scene: impl Into<Scene>, area: Rect) -> Markup {
    PreEscaped(svg(&scene.into(), area, Color::WHITE.faded(0.0)))
}

pub fn token(game: &AnyGame, seat: Seat) -> Markup {
    let area = Rect::new(0.0, 0.0, 24.0, 24.0);
    picture(game.artist.token(seat, area, &Palette::LIGHT), area)
}

/// The page's script sends `action` when it is pressed.
pub fn button(label: &str, action: Value) -> Markup {
    html! { button type="button" data-do=(action) { (printable(label)) } }
}

pub fn danger_button(label: &str, action: Value) -> Markup {
    html! { button.danger type="button" data-do=(action) { (printable(label)) } }
}

pub fn number_field(label: &str, name: &str, value: u64) -> Markup {
    html! { label { (label) input name=(name) value=(value) inputmode="numeric" required; } }
}

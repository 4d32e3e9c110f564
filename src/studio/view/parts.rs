//! Small arrangements that several screens use.

use super::controls::tool;
use super::icon::Icon;
use super::layout::{Group, column, row};
use super::style::{Gap, Length};
use super::words::{quiet, shortened, strong};
use crate::base::scene::{Layer, Outline, Palette, Scene, point};
use crate::base::text::say;

pub const LOGO_SIZE: f32 = 26.0;

pub fn name_and_about<'a, M>(name: &str, about: &str) -> Group<'a, M> {
    let about = (!about.is_empty()).then(|| quiet(shortened(about, 900.0)));
    column![strong(shortened(name, 520.0)), about].gap(Gap::Zero).width(Length::Fill)
}

/// Buttons that wind through `all` moves, of which `shown` are made.
pub fn steps<'a, M>(shown: usize, all: usize, to: impl Fn(usize) -> M) -> Group<'a, M> {
    row![
        tool(Icon::First, say!("replay-first"), (shown > 0).then(|| to(0))),
        tool(Icon::Back, say!("replay-back"), shown.checked_sub(1).map(&to)),
        tool(Icon::Forward, say!("replay-forward"), (shown < all).then(|| to(shown + 1))),
        tool(Icon::Last, say!("replay-last"), (shown < all).then(|| to(all))),
    ]
    .gap(Gap::Zero)
}

/// Three tokens, wired.
pub fn logo(palette: &Palette) -> Scene {
    let tokens = [
        (point(5.5, 20.0), palette.seats[0]),
        (point(13.0, 6.0), palette.brights[1]),
        (point(20.5, 20.0), palette.seats[1]),
    ];
    let mut layer = Layer::default();
    layer.stroke(Outline::Line(tokens.map(|(centre, _)| centre).to_vec()), palette.muted, 2.0);
    for (centre, color) in tokens {
        layer.fill(Outline::circle(centre, 5.0), color);
    }
    layer.into()
}

//! A dialog in front of a veil: in the middle of the screen, or at the bottom of a phone's.

use maud::{Markup, html};

use super::painter::Painter;
use super::style::{fills_height, rem};
use super::{paint, words};
use crate::base::text::say;
use crate::studio::view::{Dialog, Icon};

/// The screen behind it is inert. `aria-modal` would also silence the toast and the announcements.
pub fn dialog<M>(painter: &mut Painter<'_>, dialog: &Dialog<'_, M>) -> Markup {
    html! {
        div.veil data-dismiss {}
        dialog.tall[fills_height(&dialog.content)] open tabindex="-1" aria-label=(dialog.title)
            style={ "--width:" (rem(dialog.width)) ";--height:" (rem(dialog.max_height)) } {
            div.head {
                h2 { (dialog.title) }
                @if dialog.can_close {
                    button.Quiet.Tool data-dismiss aria-label=(say!("close")) { (words::icon(Icon::Close, None)) }
                }
            }
            div.content { (paint(painter, &dialog.content)) }
            div.buttons { @for button in &dialog.buttons { (paint(painter, button)) } }
        }
    }
}

//! A dialog, in the middle of a veil over the screen.

use maud::{Markup, html};

use super::painter::Painter;
use super::{paint, words};
use crate::base::text::say;
use crate::studio::view::{Dialog, Icon};

pub fn dialog<M>(painter: &mut Painter<'_>, dialog: &Dialog<'_, M>) -> Markup {
    html! {
        div.veil data-dismiss {}
        dialog open aria-modal="true" aria-label=(dialog.title)
            style={ "width:" (dialog.width) "px;max-height:" (dialog.max_height) "px" } {
            header {
                h1 { (dialog.title) }
                @if dialog.can_close {
                    button.Quiet.Tool data-dismiss aria-label=(say!("close")) { (words::icon(Icon::Close, None)) }
                }
            }
            (paint(painter, &dialog.content))
            footer { @for button in &dialog.buttons { (paint(painter, button)) } }
        }
    }
}

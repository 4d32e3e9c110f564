//! Words that explain a control. `hints.js` shows them.

use maud::{Markup, html};

use super::painter::Painter;
use super::style::fills_width;
use super::{paint, words};
use crate::base::text::say;
use crate::studio::view::{Hint, Icon, Side, View};

pub fn hint<M>(painter: &mut Painter<'_>, hint: &Hint<'_, M>) -> Markup {
    let content = paint(painter, &hint.content);
    let side = format!("{:?}", hint.side);
    html! {
        @match &*hint.content {
            // A tap on it does something else, so a finger needs a button to ask with.
            View::Button(button) if hint.side != Side::Beside && hint.words != button.accessible_name() => {
                div.explained.wide[fills_width(&hint.content)] data-hint=(hint.words) data-side=(side) {
                    (content)
                    button.Quiet.Tool.explain aria-label=(say!("explain-control", name = button.accessible_name())) {
                        (words::icon(Icon::Info, None))
                    }
                }
            }
            View::Paragraph(_) => {
                div.term tabindex="0" data-hint=(hint.words) data-side=(side) { (content) }
            }
            _ => { div.hint data-hint=(hint.words) data-side=(side) { (content) } }
        }
    }
}

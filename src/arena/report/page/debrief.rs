//! A market's debrief as HTML. Its rules are text, so that they can be searched and copied.

use maud::{Markup, html};

use super::markup::{FIGURE_WIDTH, caption, heading, picture};
use crate::arena::debrief::{Content, Debrief, RuleCard};
use crate::base::scene::{Palette, Rect};
use crate::base::text::{printable, say};

/// The size of a chart's type.
const EM: f32 = 15.0;

pub fn section(debrief: &Debrief) -> Markup {
    html! {
        (heading(&say!("debrief-title")))
        @for warning in &debrief.warnings { p.warning { (printable(&warning.to_string())) } "\n" }
        @for exhibit in debrief.exhibits(None) {
            div.exhibit { "\n"
                h3 { small { (exhibit.title) } (exhibit.headline) } "\n"
                (content(&exhibit.content))
                (caption(&exhibit.caption))
            } "\n"
        }
    }
}

fn content(content: &Content) -> Markup {
    if let Content::Rules(cards) = content {
        return html! { div.rules { "\n" @for card in cards { (rule(card)) } } "\n" };
    }
    let area = Rect::new(0.0, 0.0, FIGURE_WIDTH, content.height(FIGURE_WIDTH, EM));
    html! { figure { (picture(&content.draw(area, EM, &Palette::LIGHT).into(), area)) } "\n" }
}

fn rule(card: &RuleCard) -> Markup {
    html! {
        div {
            b { (card.names) }
            (caption(&card.about))
            @for line in card.lines() { p style={ "margin-left: " (line.depth.min(8)) "em" } { (line.words) } "\n" }
        } "\n"
    }
}

//! Groups, scrolling and panels.

use maud::{Markup, html};

use super::paint;
use super::painter::Painter;
use super::style::{alignment, css_color, extent, fills, fills_height, fills_width};
use crate::studio::view::{Frame, Group, Hint, Scroll, Split, View};

pub fn group<M>(painter: &mut Painter<'_>, group: &Group<'_, M>, view: &View<'_, M>) -> Markup {
    let mut style = format!("gap:{}px;", group.gap.points());
    style += &format!("padding:{}px {}px;", group.padding_y.points(), group.padding_x.points());
    style += &format!("--x:{};--y:{};", alignment(group.align_x), alignment(group.align_y));
    style += &extent("width", group.width);
    style += &extent("height", group.height);
    if let Some(points) = group.max_width {
        style += &format!("max-width:{points}px;");
    }
    let frame = match group.frame {
        None => "",
        Some(Frame::Card) => "card",
        Some(Frame::Bar) => "bar",
        Some(Frame::Notice(mood) | Frame::Overlay(mood)) => {
            style += &format!("background:{};", css_color(painter.palette.tint(mood.tint().color(painter.palette))));
            "card"
        }
    };
    html! {
        div.(format!("{:?}", group.direction)).(frame).wide[fills_width(view)].high[fills_height(view)] id=[group.id] style=(style) {
            @for child in &group.children { (paint(painter, child)) }
        }
    }
}

pub fn scroll<M>(painter: &mut Painter<'_>, scroll: &Scroll<'_, M>, view: &View<'_, M>) -> Markup {
    let mut style = extent("height", scroll.height);
    if let Some(points) = scroll.max_height {
        style += &format!("max-height:{points}px;");
    }
    let key = painter.part("scroll", |painter| paint(painter, &scroll.content));
    html! { div.scroll.wide[fills_width(view)].high[fills(scroll.height)] style=(style) data-part=(key) {} }
}

pub fn split<M>(painter: &mut Painter<'_>, split: &Split<'_, M>) -> Markup {
    let before = panel(painter, split.before.as_ref());
    let main = painter.part("main", |painter| paint(painter, &split.main));
    let after = panel(painter, split.after.as_ref());
    html! { div.split.wide.high { (before) section data-part=(main) {} (after) } }
}

fn panel<M>(painter: &mut Painter<'_>, panel: Option<&(Box<View<'_, M>>, f32)>) -> Markup {
    let Some((content, width)) = panel else { return html! {} };
    let key = painter.part("panel", |painter| paint(painter, content));
    html! { aside style={ "width:" (width) "px" } data-part=(key) {} }
}

pub fn hint<M>(painter: &mut Painter<'_>, hint: &Hint<'_, M>) -> Markup {
    html! { span.hint title=(hint.words) { (paint(painter, &hint.content)) } }
}

pub fn layers<M>(painter: &mut Painter<'_>, layers: &[View<'_, M>], view: &View<'_, M>) -> Markup {
    html! {
        div.layers.wide[fills_width(view)].high[fills_height(view)] { @for layer in layers { div { (paint(painter, layer)) } } }
    }
}

//! Groups, scrolling and layers.

use maud::{Markup, html};

use super::painter::Painter;
use super::style::{Look, fills, fills_height, fills_width, rem};
use super::{paint, words};
use crate::base::text::say;
use crate::studio::view::{Align, ButtonSize, Direction, Frame, Gap, Group, Icon, Length, Scroll, View};

pub fn group<M>(painter: &mut Painter<'_>, group: &Group<'_, M>, view: &View<'_, M>) -> Markup {
    let mut look = group_look(group, view);
    let folds = group.children.iter().any(|child| matches!(child, View::Group(child) if child.fold_order.is_some()));
    look.add("folds", folds);
    let is_notice = matches!(group.frame, Some(Frame::Notice(_) | Frame::Overlay(_)));
    let holds_tabs = group.children.iter().any(|child| matches!(child, View::Tabs(_)));
    let role = (holds_tabs && matches!(group.frame, Some(Frame::Bar | Frame::Header))).then_some("navigation");
    let content = html! {
        @for child in &group.children { (paint(painter, child)) }
        @if folds {
            // A phone shows both bars at once, so their buttons differ.
            @let (name, icon) = if holds_tabs { (say!("main-menu"), Icon::Menu) } else { (say!("more-tools"), Icon::More) };
            button.Quiet.Tool.unfold aria-label=(name) aria-expanded="false" { (words::icon(icon, None)) }
        }
    };
    html! {
        @if painter.is_in_button {
            span class=[look.class()] style=[look.style()] { (content) }
        } @else {
            div class=[look.class()] style=[look.style()] id=[group.id] data-fold=[group.fold_order] role=[role]
                data-announce[is_notice] { (content) }
        }
    }
}

fn group_look<M>(group: &Group<'_, M>, view: &View<'_, M>) -> Look {
    let mut look = Look::default();
    let is_row = group.direction == Direction::Row;
    look.add_variant("", group.direction);
    look.add_unless_usual("gap-", group.gap, Gap::Normal);
    look.add_unless_usual("x-", group.align_x, Align::Start);
    look.add_unless_usual("y-", group.align_y, if is_row { Align::Centre } else { Align::Start });
    look.add("wide", fills_width(view));
    look.add("high", fills_height(view));
    look.add("turns", group.turns);
    look.add("wraps", is_row && group.children.iter().any(needs_its_room));
    match group.frame {
        None => {}
        Some(Frame::Card) => look.add("card", true),
        Some(Frame::Bar) => look.add("bar", true),
        Some(Frame::Header) => look.add("bar header", true),
        Some(Frame::Notice(mood)) => look.add_variant("card mood-", mood),
        Some(Frame::Overlay(mood)) => look.add_variant("card floats mood-", mood),
    }
    if (group.padding_y, group.padding_x) != (Gap::Zero, Gap::Zero) {
        let mut sides = rem(group.padding_x.points());
        if matches!(group.padding_x, Gap::Wide | Gap::Vast) {
            // A phone has less to spare.
            sides = format!("min({sides},3vw)");
        }
        look.set("padding", &format!("{} {sides}", rem(group.padding_y.points())));
    }
    look.set_extent("width", group.width);
    // Buttons for fingers and words that wrap may need more than the screen has thought of.
    let may_grow = matches!(group.height, Length::Points(_)) && !group.children.iter().any(fills_height);
    look.set_extent(if may_grow { "min-height" } else { "height" }, group.height);
    if let Some(points) = group.max_width {
        look.set("max-width", &format!("min(100%,{})", rem(points)));
    }
    look
}

/// The row that holds such a view wraps rather than squeeze it.
fn needs_its_room<M>(view: &View<'_, M>) -> bool {
    match view {
        View::Button(button) => button.size != ButtonSize::Tool && !fills(button.width),
        View::Paragraph(paragraph) => fills(paragraph.width) && words::is_prose(paragraph),
        View::Group(group) => {
            group.direction == Direction::Row && !fills_width(view) && group.children.iter().any(needs_its_room)
        }
        View::Hint(hint) => needs_its_room(&hint.content),
        _ => false,
    }
}

pub fn scroll<M>(painter: &mut Painter<'_>, scroll: &Scroll<'_, M>, view: &View<'_, M>) -> Markup {
    let mut look = Look::default();
    look.add("scroll", true);
    look.add("wide", fills_width(view));
    look.add("high", fills(scroll.height));
    if let Length::Points(points) = scroll.height {
        // It gives way in a low dialog.
        look.set("height", &rem(points));
    } else {
        look.set_extent("height", scroll.height);
    }
    if let Some(points) = scroll.max_height {
        look.set("max-height", &rem(points));
    }
    let key = painter.part("scroll", |painter| paint(painter, &scroll.content));
    // The keyboard needs something in it to scroll it by.
    let stop = (!has_tab_stop(&scroll.content)).then_some(0);
    html! { div class=[look.class()] style=[look.style()] data-part=(key) tabindex=[stop] {} }
}

pub fn has_tab_stop<M>(view: &View<'_, M>) -> bool {
    match view {
        View::Button(button) => button.on_press.is_some(),
        View::Checkbox(_) | View::Tabs(_) | View::Field(_) | View::TextArea(_) | View::Table(..) => true,
        View::Slider(_) => true,
        View::Choices(choices) => !choices.is_empty(),
        View::Picture(picture) => picture.canvas.is_some() || picture.grid.is_some(),
        _ => view.children().into_iter().any(has_tab_stop),
    }
}

pub fn layers<M>(painter: &mut Painter<'_>, layers: &[View<'_, M>], view: &View<'_, M>) -> Markup {
    html! {
        div.layers.wide[fills_width(view)].high[fills_height(view)] { @for layer in layers { div { (paint(painter, layer)) } } }
    }
}

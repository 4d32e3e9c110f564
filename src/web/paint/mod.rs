//! Turns a page of views into parts of HTML. maud escapes all text.

mod aids;
mod canvas;
mod controls;
mod dialog;
mod hint;
mod layout;
#[cfg(test)]
mod layout_tests;
mod painter;
mod picture;
mod split;
mod style;
mod words;

use std::collections::BTreeMap;

use maud::{Markup, html};
pub use painter::Painter;
pub use style::css_color;

use crate::base::text::say;
use crate::studio::view::{Page, View};

/// Each part by its key. `ids::find` counts on this order: the screen, the dialog, the toast.
pub fn page<M>(mut painter: Painter<'_>, page: &Page<'_, M>) -> BTreeMap<String, String> {
    let is_covered = page.dialog.is_some();
    painter.fill("aids", |_| aids::aids(is_covered));
    painter.fill("screen", |painter| {
        // Safari 15.4 knows no `inert`.
        html! { main inert[is_covered] aria-hidden=[is_covered.then_some(true)] { (paint(painter, &page.screen)) } }
    });
    painter.fill("dialog", |painter| html! { @if let Some(shown) = &page.dialog { (dialog::dialog(painter, shown)) } });
    painter.fill("toast", |painter| html! { @if let Some(toast) = &page.toast { (paint(painter, toast)) } });
    painter.into_parts()
}

fn paint<M>(painter: &mut Painter<'_>, view: &View<'_, M>) -> Markup {
    match view {
        // It holds a place, so that the page finds the elements after it where they were.
        View::Nothing => maud::PreEscaped("<!---->".to_owned()),
        View::Paragraph(paragraph) => words::paragraph(painter, paragraph),
        View::Table(table, controls) => {
            let controls = controls.iter().map(|view| paint(painter, view)).collect();
            words::table(painter, table, controls)
        }
        View::Icon(icon, tint) => words::icon(*icon, *tint),
        View::Progress(share) => html! { progress.wide value=(share) aria-label=(say!("how-far")) {} },
        View::Divider => html! { hr.wide; },
        View::Spacer => html! { span.spacer {} },
        View::Button(button) => controls::button(painter, button),
        View::Checkbox(checkbox) => controls::checkbox(painter, checkbox),
        View::Choices(choices) => controls::choices(painter, choices),
        View::Tabs(tabs) => controls::tabs(painter, tabs),
        View::Field(field) => controls::field(painter, field),
        View::TextArea(area) => controls::text_area(painter, area),
        View::Slider(slider) => controls::slider(painter, slider),
        View::Picture(picture) if picture.canvas.is_some() => canvas::canvas(painter, picture),
        View::Picture(picture) => picture::picture(painter, picture),
        View::Group(group) => layout::group(painter, group, view),
        View::Scroll(scroll) => layout::scroll(painter, scroll, view),
        View::Split(split) => split::split(painter, split),
        View::Hint(hint) => hint::hint(painter, hint),
        View::Layers(layers) => layout::layers(painter, layers, view),
    }
}

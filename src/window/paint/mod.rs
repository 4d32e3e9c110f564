//! Turns the studio's views into iced's widgets.

mod controls;
mod dialog;
mod layout;
mod words;

use iced::widget::{self, Space, Stack, tooltip};
use iced::{Bottom, Element, Fill};

use super::look;
use super::widgets::{gate, icon, picture, text_area};
use crate::studio::view::{Gap, Hint, Page, Paragraph, Side, View, small};

/// `on_too_much` is sent in place of a paste that is too large.
pub fn page<'a, M: Clone + 'a>(page: Page<'a, M>, on_too_much: M) -> Element<'a, M> {
    let mut layers = Stack::new().width(Fill).height(Fill);
    layers = layers.push(gate(paint(page.screen), page.dialog.is_some(), on_too_much.clone()));
    if let Some(shown) = page.dialog {
        layers = layers.push(gate(dialog::dialog(shown), false, on_too_much));
    }
    if let Some(toast) = page.toast {
        let toast = widget::container(widget::opaque(paint(toast)));
        layers = layers.push(toast.center_x(Fill).height(Fill).align_y(Bottom).padding(56));
    }
    layers.into()
}

fn paint<'a, M: Clone + 'a>(view: View<'a, M>) -> Element<'a, M> {
    match view {
        // Rows and columns leave no gap for it.
        View::Nothing | View::Paragraph(Paragraph { is_announcement: true, .. }) => None::<Space>.into(),
        View::Paragraph(paragraph) => words::paragraph(paragraph).into(),
        View::Table(table, controls) => words::table(&table, controls.into_iter().map(paint).collect()),
        View::Icon(shown, tint) => icon(shown, tint),
        View::Progress(share) => widget::progress_bar(0.0..=1.0, share).girth(8).style(look::progress).into(),
        View::Divider => layout::line(Fill, 1.0.into()),
        View::Spacer => Space::new().width(Fill).into(),
        View::Button(button) => controls::button(button),
        View::Checkbox(checkbox) => controls::checkbox(checkbox),
        View::Choices(choices) => controls::choices(choices),
        View::Tabs(tabs) => controls::tabs(tabs),
        View::Field(field) => controls::field(field),
        View::TextArea(area) => text_area(area),
        View::Slider(slider) => controls::slider(slider),
        View::Picture(shown) => picture(shown),
        View::Group(group) => layout::group(group),
        View::Scroll(scroll) => layout::scroll(scroll),
        View::Split(split) => layout::split(split),
        View::Hint(shown) => hint(shown),
        View::Layers(layers) => Stack::with_children(layers.into_iter().map(paint)).into(),
    }
}

fn hint<'a, M: Clone + 'a>(hint: Hint<'a, M>) -> Element<'a, M> {
    let bubble =
        widget::container(words::paragraph(small(hint.words))).padding([5, 9]).max_width(300).style(look::card);
    let position = match hint.side {
        Side::Above => tooltip::Position::Top,
        Side::Below => tooltip::Position::Bottom,
        Side::Beside => tooltip::Position::Right,
    };
    let delay = std::time::Duration::from_millis(450);
    tooltip(paint(*hint.content), bubble, position).gap(Gap::Tight.points()).delay(delay).into()
}

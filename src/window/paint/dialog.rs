//! A dialog, in the middle of a veil over the window.

use iced::widget::{self, container};
use iced::{Element, Padding};

use super::paint;
use crate::base::scene::Color;
use crate::studio::view::{Dialog, Gap, Length, View, heading, row};
use crate::window::look;

const BUTTONS_HEIGHT: f32 = 31.0;

pub fn dialog<'a, M: Clone + 'a>(dialog: Dialog<'a, M>) -> Element<'a, M> {
    let close = dialog.close_button();
    let head = row![heading(dialog.title).width(Length::Fill), close];
    // The buttons have their room first, so that on a low screen it is the content that gives way.
    let room = if dialog.buttons.is_empty() { 0.0 } else { BUTTONS_HEIGHT + Gap::Wide.points() };
    let upper = widget::column![paint(head.into()), paint(dialog.content)]
        .spacing(Gap::Wide.points())
        .padding(Padding::ZERO.bottom(room));
    let buttons = paint(row![View::Spacer].extend(dialog.buttons).into());
    let card = container(widget::stack![upper, widget::bottom(buttons)])
        .padding(18)
        .width(dialog.width)
        .max_height(dialog.max_height)
        .style(look::card);
    let veil = widget::center(widget::opaque(card)).padding(20).style(look::filled(|_| Color::BLACK.faded(0.5)));
    widget::opaque(widget::mouse_area(veil).on_press(dialog.dismiss))
}

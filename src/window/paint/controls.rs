//! Buttons, choices and fields.

use std::rc::Rc;

use iced::{Element, widget};

use super::paint;
use crate::base::text::printable;
use crate::studio::view::{
    self, Button, ButtonSize, Checkbox, Choice, Field, Gap, Group, Icon, Slider, Tone, View, body, row, strong,
};
use crate::window::look::{self, length};
use crate::window::widgets::{Arrows, Press};

pub fn button<'a, M: Clone + 'a>(button: Button<'a, M>) -> Element<'a, M> {
    let padding = match button.size {
        ButtonSize::Bare => [2, 2],
        ButtonSize::Small => [3, 9],
        ButtonSize::Item if button.on_grab.is_some() => [6, 9],
        ButtonSize::Item => [4, 8],
        ButtonSize::Menu => [6, 9],
        ButtonSize::Tool => [7, 7],
        ButtonSize::Normal => [6, 12],
        ButtonSize::Large => [9, 14],
    };
    let is_main = button.tone == Tone::Primary && button.size != ButtonSize::Small;
    let mut content = *button.content;
    if let View::Paragraph(words) = &mut content {
        words.is_bold |= is_main || button.on_grab.is_some();
    }
    Element::new(Press {
        content: paint(content),
        on_press: button.on_press,
        on_grab: button.on_grab,
        name: button.name,
        tone: button.tone,
        padding: padding.into(),
        width: length(button.width),
    })
}

pub fn checkbox<'a, M: Clone + 'a>(checkbox: Checkbox<M>) -> Element<'a, M> {
    let icon = if checkbox.is_ticked { Icon::Ticked } else { Icon::Unticked };
    button(Button::new(row![icon, body(checkbox.label)], checkbox.on_press).quiet().size(ButtonSize::Bare))
}

pub fn choices<'a, M: Clone + 'a>(choices: Vec<Choice<M>>) -> Element<'a, M> {
    let chip = |choice: Choice<M>| {
        let tone = if choice.is_chosen { Tone::Primary } else { Tone::Plain };
        view::button(choice.label, choice.on_press).small().tone(tone)
    };
    paint(Group::flow(choices.into_iter().map(chip)).gap(Gap::Tight).into())
}

pub fn tabs<'a, M: Clone + 'a>(tabs: Vec<Choice<M>>) -> Element<'a, M> {
    let tab = |tab: Choice<M>| {
        let tone = match (tab.is_chosen, tab.icon) {
            (false, _) => Tone::Quiet,
            (true, None) => Tone::Chosen,
            (true, Some(_)) => Tone::Primary,
        };
        Button::new(row![tab.icon, strong(tab.label).one_line()].gap(Gap::Snug), tab.on_press).tone(tone)
    };
    paint(Group::row(tabs.into_iter().map(tab)).gap(Gap::Tight).into())
}

pub fn slider<'a, M: Clone + 'a>(Slider { place, last, on_slide, .. }: Slider<'a, M>) -> Element<'a, M> {
    let on_key: Rc<dyn Fn(usize) -> M + 'a> = on_slide.into();
    let on_drag = on_key.clone();
    let slider = widget::slider(0..=last as u32, place as u32, move |place| on_drag(place as usize));
    let slider = slider.height(28).style(look::slider_style).into();
    Element::new(Arrows { slider, place, last, on_slide: Box::new(move |place| on_key(place)) })
}

pub fn field<'a, M: Clone + 'a>(field: Field<'a, M>) -> Element<'a, M> {
    let is_wrong = field.is_wrong;
    let input = widget::text_input(&printable(&field.placeholder), &printable(&field.value))
        .on_input(field.on_input)
        .on_submit_maybe(field.on_submit)
        .padding([5, 8])
        .width(length(field.width))
        .style(move |theme, status| look::field(theme, status, is_wrong));
    match field.id {
        Some(id) => input.id(id).into(),
        None => input.into(),
    }
}

//! Buttons, choices and fields.

use maud::{Markup, html};

use super::paint;
use super::painter::Painter;
use super::style::Look;
use crate::studio::view::{Button, ButtonSize, Checkbox, Choice, Field, TextArea, Tone};

pub fn button<M>(painter: &mut Painter<'_>, button: &Button<'_, M>) -> Markup {
    let id = painter.ids.button(button);
    let mut look = Look::default();
    match button.tone {
        Tone::Hue(hue) => look.add_variant("Hue hue-", hue),
        tone => look.add_variant("", tone),
    }
    look.add_unless_usual("", button.size, ButtonSize::Normal);
    look.set_width(button.width);
    painter.is_in_button = true;
    let content = paint(painter, &button.content);
    painter.is_in_button = false;
    html! {
        button class=[look.class()] style=[look.style()] data-press=(id) disabled[button.on_press.is_none()]
            aria-label=[button.name.as_ref()] data-grab[button.on_grab.is_some()] { (content) }
    }
}

pub fn checkbox<M>(painter: &mut Painter<'_>, checkbox: &Checkbox<M>) -> Markup {
    let id = painter.ids.pressable(&checkbox.label);
    html! { label.checkbox { input type="checkbox" data-press=(id) aria-label=(checkbox.label) checked[checkbox.is_ticked]; (checkbox.label) } }
}

pub fn choices<M>(painter: &mut Painter<'_>, choices: &[Choice<M>]) -> Markup {
    html! {
        div.choices role="group" {
            @for choice in choices {
                button data-press=(painter.ids.pressable(&choice.label))
                    aria-pressed=(choice.is_chosen) { (choice.label) }
            }
        }
    }
}

pub fn tabs<M>(painter: &mut Painter<'_>, tabs: &[Choice<M>]) -> Markup {
    html! {
        div.tabs role="tablist" {
            @for tab in tabs {
                button data-press=(painter.ids.pressable(&tab.label)) role="tab"
                    aria-selected=(tab.is_chosen) { (tab.label) }
            }
        }
    }
}

pub fn field<M>(painter: &mut Painter<'_>, field: &Field<'_, M>) -> Markup {
    let mut look = Look::default();
    look.set_width(field.width);
    html! {
        input class=[look.class()] data-field=(painter.ids.field(&field.name)) data-value=(field.value)
            aria-label=(field.name) aria-invalid=(field.is_wrong) placeholder=(field.placeholder) id=[field.id.as_ref()]
            style=[look.style()];
    }
}

pub fn text_area<M>(painter: &mut Painter<'_>, area: &TextArea<'_, M>) -> Markup {
    html! { textarea.wide data-field=(painter.ids.field(&area.name)) data-value=(area.value) aria-label=(area.name) {} }
}

//! Buttons, choices and fields.

use maud::{Markup, html};

use super::paint;
use super::painter::Painter;
use super::style::{css_color, extent, fills};
use crate::studio::view::{Button, Checkbox, Choice, Field, TextArea, Tone};

pub fn button<M>(painter: &mut Painter<'_>, button: &Button<'_, M>) -> Markup {
    let id = painter.ids.button(button);
    let mut style = extent("width", button.width);
    let tone = match button.tone {
        Tone::Hue(hue) => {
            style += &format!("background:{};", css_color(painter.palette.tint(painter.palette.hues[hue])));
            "Hue".to_owned()
        }
        tone => format!("{tone:?}"),
    };
    html! {
        button.(tone).(format!("{:?}", button.size)).wide[fills(button.width)] data-press=(id) style=(style)
            disabled[button.on_press.is_none()] aria-label=[button.name.as_ref()] data-grab[button.on_grab.is_some()] {
            (paint(painter, &button.content))
        }
    }
}

pub fn checkbox<M>(painter: &mut Painter<'_>, checkbox: &Checkbox<M>) -> Markup {
    let id = painter.ids.pressable(&checkbox.label);
    html! { label { input type="checkbox" data-press=(id) aria-label=(checkbox.label) checked[checkbox.is_ticked]; (checkbox.label) } }
}

pub fn choices<M>(painter: &mut Painter<'_>, choices: &[Choice<M>]) -> Markup {
    html! {
        div.choices role="group" {
            @for choice in choices {
                button.Plain.Small.Primary[choice.is_chosen] data-press=(painter.ids.pressable(&choice.label))
                    aria-pressed=(choice.is_chosen) { (choice.label) }
            }
        }
    }
}

pub fn tabs<M>(painter: &mut Painter<'_>, tabs: &[Choice<M>]) -> Markup {
    html! {
        div.tabs role="tablist" {
            @for tab in tabs {
                button.Quiet.Chosen[tab.is_chosen] data-press=(painter.ids.pressable(&tab.label)) role="tab"
                    aria-selected=(tab.is_chosen) { (tab.label) }
            }
        }
    }
}

pub fn field<M>(painter: &mut Painter<'_>, field: &Field<'_, M>) -> Markup {
    html! {
        input.wide[fills(field.width)] data-field=(painter.ids.field(&field.name)) data-value=(field.value)
            aria-label=(field.name) aria-invalid=(field.is_wrong) placeholder=(field.placeholder) id=[field.id.as_ref()]
            style=(extent("width", field.width));
    }
}

pub fn text_area<M>(painter: &mut Painter<'_>, area: &TextArea<'_, M>) -> Markup {
    html! { textarea.wide data-field=(painter.ids.field(&area.name)) data-value=(area.value) aria-label=(area.name) {} }
}

//! Buttons, choices and fields.

use maud::{Markup, html};

use super::painter::Painter;
use super::style::Look;
use super::{paint, words};
use crate::studio::view::{Button, ButtonSize, Checkbox, Choice, Field, Icon, Slider, TextArea, Tone, View};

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
    // A label hides all that a button shows. If that says more, the name is read out in front of it instead.
    let label = button.name.as_ref().filter(|name| is_all_said_by(name, &button.content));
    let prefix = button.name.as_deref().filter(|name| label.is_none() && button.content.first_words() != Some(name));
    html! {
        button class=[look.class()] style=[look.style()] data-press=(id) disabled[button.on_press.is_none()]
            aria-label=[label] aria-current=[(button.tone == Tone::Chosen).then_some(true)]
            aria-pressed=[tick_in(&button.content)] data-grab[button.on_grab.is_some()] {
            @if let Some(name) = prefix { span.unseen { (name) } }
            (content)
        }
    }
}

/// Someone who speaks to the computer calls a button by the words that it shows (WCAG 2.5.3).
fn is_all_said_by<M>(name: &str, content: &View<'_, M>) -> bool {
    match content {
        View::Paragraph(paragraph) => name.contains(&paragraph.words),
        // It may have words in it.
        View::Picture(_) => false,
        _ => content.children().into_iter().all(|child| is_all_said_by(name, child)),
    }
}

/// Whether the button's box is ticked, if it shows one.
fn tick_in<M>(content: &View<'_, M>) -> Option<bool> {
    match content {
        View::Icon(Icon::Ticked, _) => Some(true),
        View::Icon(Icon::Unticked, _) => Some(false),
        _ => content.children().into_iter().find_map(tick_in),
    }
}

pub fn checkbox<M>(painter: &mut Painter<'_>, checkbox: &Checkbox<M>) -> Markup {
    let id = painter.ids.pressable(&checkbox.label);
    html! { label.checkbox { input type="checkbox" data-press=(id) aria-label=(checkbox.label) checked[checkbox.is_ticked]; (checkbox.label) } }
}

/// While none is chosen, they are only buttons. Otherwise Tab stops at the chosen one, and the arrows reach the others.
pub fn choices<M>(painter: &mut Painter<'_>, choices: &[Choice<M>]) -> Markup {
    let are_radios = choices.iter().any(|choice| choice.is_chosen);
    html! {
        div.choices role=(if are_radios { "radiogroup" } else { "group" }) aria-label=(painter.caption) {
            @for choice in choices {
                button data-press=(painter.ids.pressable(&choice.label)) role=[are_radios.then_some("radio")]
                    aria-checked=[are_radios.then_some(choice.is_chosen)]
                    tabindex=[(are_radios && !choice.is_chosen).then_some(-1)] { (choice.label) }
            }
        }
    }
}

pub fn tabs<M>(painter: &mut Painter<'_>, tabs: &[Choice<M>]) -> Markup {
    let stop = tabs.iter().position(|tab| tab.is_chosen).unwrap_or(0);
    html! {
        div.tabs role="tablist" {
            @for (place, tab) in tabs.iter().enumerate() {
                button data-press=(painter.ids.pressable(&tab.label)) role="tab" aria-selected=(tab.is_chosen)
                    tabindex=[(place != stop).then_some(-1)] {
                    @if let Some(icon) = tab.icon { (words::icon(icon, None)) }
                    (tab.label)
                }
            }
        }
    }
}

/// Fields hold names, codes, numbers and scripts, all of which a tablet's corrections would spoil.
pub fn field<M>(painter: &mut Painter<'_>, field: &Field<'_, M>) -> Markup {
    let mut look = Look::default();
    look.set_width(field.width);
    html! {
        input class=[look.class()] data-field=(painter.ids.field(field)) data-value=(field.value)
            aria-label=(field.name) aria-invalid=(field.is_wrong) placeholder=(field.placeholder) id=[field.id.as_ref()]
            style=[look.style()] autocapitalize="off" autocorrect="off" autocomplete="off" spellcheck="false";
    }
}

/// To the page's scripts it is a field that holds its place.
pub fn slider<M>(painter: &mut Painter<'_>, slider: &Slider<'_, M>) -> Markup {
    html! {
        input.wide type="range" min="0" max=(slider.last) data-field=(painter.ids.slider(slider))
            data-value=(slider.place) aria-label=(slider.name) aria-valuetext=(slider.value);
    }
}

pub fn text_area<M>(painter: &mut Painter<'_>, area: &TextArea<'_, M>) -> Markup {
    html! {
        textarea.wide.sentences[area.is_prose] data-field=(painter.ids.text_area(area)) data-value=(area.value) aria-label=(area.name)
            autocapitalize="off" autocorrect="off" autocomplete="off" spellcheck="false" {}
    }
}

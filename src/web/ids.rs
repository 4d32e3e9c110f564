//! Names each control so that it keeps its id while the page around it changes.
//!
//! An id comes from the control's name. So a press on a button that has gone meanwhile finds nothing, and never its successor.

use std::collections::HashMap;
use std::fmt;

use serde::Deserialize;

use crate::base::chance::Seed;
use crate::studio::view::{Button, DIALOG_FIELD, Field, Page, Picture, Slider, TextArea, View};

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Hash)]
pub struct Id(String);

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Hands out ids in reading order. Controls with the same name are counted.
#[derive(Default)]
pub struct Ids {
    counts: HashMap<u64, u64>,
}

impl Ids {
    pub fn next(&mut self, kind: &str, name: &str) -> Id {
        let seed = Seed(0).with_text(kind).with_text(name);
        let count = self.counts.entry(seed.0).or_default();
        *count += 1;
        Id(format!("{:010x}", seed.with(*count).0 >> 24))
    }

    pub fn button<M>(&mut self, button: &Button<'_, M>) -> Id {
        self.pressable(button.accessible_name())
    }

    pub fn pressable(&mut self, name: &str) -> Id {
        self.next("pressable", name)
    }

    /// Its own id tells one block's "Points" from the next one's, so that late typing never lands in the wrong block.
    pub fn field<M>(&mut self, field: &Field<'_, M>) -> Id {
        self.next("field", field.id.as_deref().filter(|id| *id != DIALOG_FIELD).unwrap_or(&field.name))
    }

    pub fn text_area<M>(&mut self, area: &TextArea<'_, M>) -> Id {
        self.next("field", &area.name)
    }

    pub fn slider<M>(&mut self, slider: &Slider<'_, M>) -> Id {
        self.next("slider", &slider.name)
    }

    /// Not by its name, which says what it shows now.
    pub fn picture<M>(&mut self, picture: &Picture<'_, M>) -> Id {
        self.next("picture", &format!("{:?} {:?} {}", picture.width, picture.height, picture.canvas.is_some()))
    }
}

pub enum Control<'v, 'a, M> {
    Button(&'v Button<'a, M>),
    /// A checkbox, a tab or one of some choices.
    Option(&'v M),
    Field(&'v Field<'a, M>),
    TextArea(&'v TextArea<'a, M>),
    Slider(&'v Slider<'a, M>),
    Picture(&'v Picture<'a, M>),
}

pub struct Found<'v, 'a, M> {
    pub control: Control<'v, 'a, M>,
    pub is_behind_dialog: bool,
}

/// It walks the page in the order in which it is painted.
pub fn find<'v, 'a, M>(page: &'v Page<'a, M>, wanted: &Id) -> Option<Found<'v, 'a, M>> {
    let mut ids = Ids::default();
    if let Some(control) = find_in(&page.screen, wanted, &mut ids) {
        return Some(Found { control, is_behind_dialog: page.dialog.is_some() });
    }
    let in_dialog = page.dialog.iter().flat_map(|dialog| [&dialog.content].into_iter().chain(&dialog.buttons));
    let control = in_dialog.chain(&page.toast).find_map(|view| find_in(view, wanted, &mut ids))?;
    Some(Found { control, is_behind_dialog: false })
}

fn find_in<'v, 'a, M>(view: &'v View<'a, M>, wanted: &Id, ids: &mut Ids) -> Option<Control<'v, 'a, M>> {
    match view {
        View::Button(button) if ids.button(button) == *wanted => return Some(Control::Button(button)),
        View::Checkbox(checkbox) if ids.pressable(&checkbox.label) == *wanted => {
            return Some(Control::Option(&checkbox.on_press));
        }
        View::Choices(choices) | View::Tabs(choices) => {
            let choice = choices.iter().find(|choice| ids.pressable(&choice.label) == *wanted)?;
            return Some(Control::Option(&choice.on_press));
        }
        View::Field(field) if ids.field(field) == *wanted => return Some(Control::Field(field)),
        View::TextArea(area) if ids.text_area(area) == *wanted => return Some(Control::TextArea(area)),
        View::Slider(slider) if ids.slider(slider) == *wanted => return Some(Control::Slider(slider)),
        View::Picture(picture) if ids.picture(picture) == *wanted => return Some(Control::Picture(picture)),
        _ => {}
    }
    view.children().into_iter().find_map(|child| find_in(child, wanted, ids))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::view::{button, column, field};

    fn page<'a>(screen: impl Into<View<'a, ()>>) -> Page<'a, ()> {
        Page { screen: screen.into(), dialog: None, toast: None }
    }

    #[test]
    fn a_second_press_finds_its_button_after_it_has_moved_but_not_what_it_has_turned_into() {
        let pressed = Ids::default().button(&button("Close hand-ins", ()));
        assert!(find(&page(column![button("Pause", ()), button("Close hand-ins", ())]), &pressed).is_some());
        assert!(find(&page(button("Open hand-ins", ())), &pressed).is_none());
    }

    #[test]
    fn late_typing_finds_its_field_under_a_new_name_but_not_another_block_s() {
        let input = |name: &str, id: &str| field(name, "", |_| ()).id(id);
        let typed_in = Ids::default().field(&input("Points", "first points"));
        assert!(find(&page(input("Punkte", "first points")), &typed_in).is_some());
        assert!(find(&page(input("Points", "second points")), &typed_in).is_none());
    }
}

//! Reads a view as its user would: its words, and its controls by name.

use crate::base::scene::{Palette, Size};
use crate::studio::view::{
    Canvas, Dialog, Field, Length, Picture, Slider, Surface, TextArea, Tone, View, column, heading,
};

pub enum Control<'v, 'a, M> {
    /// With no message it is disabled.
    Pressable {
        on_press: Option<M>,
        is_chosen: bool,
    },
    Field(&'v Field<'a, M>),
    TextArea(&'v TextArea<'a, M>),
    Slider(&'v Slider<'a, M>),
    Canvas(&'v Canvas<'a, M>),
}

/// The size that a picture gets where no host lays it out.
pub fn size_of<M>(picture: &Picture<'_, M>) -> Size {
    let points = |length, otherwise| if let Length::Points(points) = length { points } else { otherwise };
    match &picture.canvas {
        Some(canvas) => canvas.size,
        None => Size { width: points(picture.width, 640.0), height: points(picture.height, 480.0) },
    }
}

/// In the order in which they are read, with those in pictures and fields.
pub fn words<M>(view: &View<'_, M>) -> Vec<String> {
    match view {
        View::Paragraph(paragraph) if paragraph.is_announcement => Vec::new(),
        View::Paragraph(paragraph) => vec![paragraph.words.clone()],
        View::Table(table, controls) => {
            let cells = table.head.iter().chain(table.rows.iter().flatten()).cloned();
            cells.chain(controls.iter().flat_map(words)).collect()
        }
        View::Checkbox(checkbox) => vec![checkbox.label.clone()],
        View::Choices(choices) | View::Tabs(choices) => choices.iter().map(|choice| choice.label.clone()).collect(),
        View::Field(field) => vec![field.value.clone()],
        View::TextArea(area) => vec![area.value.clone()],
        View::Picture(picture) => {
            let scene = (picture.draw)(Surface::still(size_of(picture), &Palette::LIGHT));
            scene.labels().map(|label| label.text.clone()).collect()
        }
        _ => view.children().into_iter().flat_map(words).collect(),
    }
}

/// Each with its name. That of a button with several texts has one on each line.
pub fn controls<'v, 'a, M: Clone>(view: &'v View<'a, M>) -> Vec<(String, Control<'v, 'a, M>)> {
    let pressable = |name: &str, on_press: Option<&M>, is_chosen| {
        (name.to_owned(), Control::Pressable { on_press: on_press.cloned(), is_chosen })
    };
    match view {
        View::Button(button) => {
            let name = button.name.clone().unwrap_or_else(|| words(&button.content).join("\n"));
            vec![pressable(&name, button.on_press.as_ref(), button.tone == Tone::Chosen)]
        }
        View::Checkbox(checkbox) => vec![pressable(&checkbox.label, Some(&checkbox.on_press), checkbox.is_ticked)],
        View::Choices(choices) | View::Tabs(choices) => {
            choices.iter().map(|choice| pressable(&choice.label, Some(&choice.on_press), choice.is_chosen)).collect()
        }
        View::Field(field) => vec![(field.name.clone(), Control::Field(field))],
        View::TextArea(area) => vec![(area.name.clone(), Control::TextArea(area))],
        View::Slider(slider) => vec![(slider.name.clone(), Control::Slider(slider))],
        View::Picture(picture) => {
            let canvas = picture.canvas.as_ref().map(|canvas| (picture.name.clone(), Control::Canvas(canvas)));
            let targets = picture.targets_at(size_of(picture));
            let targets = targets.iter().map(|target| pressable(&target.name, Some(&target.on_press), false));
            canvas.into_iter().chain(targets).collect()
        }
        _ => view.children().into_iter().flat_map(controls).collect(),
    }
}

pub fn canvas<'v, 'a, M>(view: &'v View<'a, M>) -> Option<&'v Picture<'a, M>> {
    match view {
        View::Picture(picture) if picture.canvas.is_some() => Some(picture),
        _ => view.children().into_iter().find_map(canvas),
    }
}

/// All that a dialog shows, as one view.
pub fn of_dialog<'a, M: Clone + 'a>(dialog: Dialog<'a, M>) -> View<'a, M> {
    let close = dialog.close_button();
    column![heading(dialog.title), dialog.content].extend(dialog.buttons).push(close).into()
}

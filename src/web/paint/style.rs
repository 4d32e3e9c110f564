//! Sizes and colours as CSS.

use std::fmt::Debug;

use crate::base::scene::Color;
use crate::studio::view::{Length, View};

pub fn css_color(Color { rgb: [red, green, blue], alpha }: Color) -> String {
    format!("rgb({red} {green} {blue} / {alpha})")
}

/// It grows with the page's type, as on the projector.
pub fn rem(points: f32) -> String {
    format!("{}rem", points / 16.0)
}

/// `property` is `width` or `height`.
pub fn extent(property: &str, length: Length) -> String {
    match length {
        Length::Points(points) => format!("{property}:{};flex-shrink:0;", rem(points)),
        Length::Shares(shares) => format!("--shares:{shares};"),
        Length::Fit | Length::Fill => String::new(),
    }
}

/// An element's classes and inline style. What the style sheets assume is left out.
#[derive(Default)]
pub struct Look {
    classes: Vec<String>,
    style: String,
}

impl Look {
    pub fn add(&mut self, class: &str, applies: bool) {
        if applies {
            self.classes.push(class.to_owned());
        }
    }

    /// The class has the variant's name.
    pub fn add_variant(&mut self, prefix: &str, variant: impl Debug) {
        self.classes.push(format!("{prefix}{variant:?}"));
    }

    pub fn add_unless_usual<T: Debug + PartialEq>(&mut self, prefix: &str, variant: T, usual: T) {
        if variant != usual {
            self.add_variant(prefix, variant);
        }
    }

    pub fn set_width(&mut self, width: Length) {
        self.add("wide", fills(width));
        self.style += &extent("width", width);
    }

    pub fn set(&mut self, property: &str, value: &str) {
        self.style += &format!("{property}:{value};");
    }

    pub fn set_extent(&mut self, property: &str, length: Length) {
        self.style += &extent(property, length);
    }

    pub fn class(&self) -> Option<String> {
        (!self.classes.is_empty()).then(|| self.classes.join(" "))
    }

    pub fn style(&self) -> Option<&str> {
        (!self.style.is_empty()).then_some(&self.style)
    }
}

pub fn fills(length: Length) -> bool {
    matches!(length, Length::Fill | Length::Shares(_))
}

pub fn fills_width<M>(view: &View<'_, M>) -> bool {
    match view {
        View::Progress(_) | View::Divider | View::Spacer | View::Table(..) | View::TextArea(_) | View::Split(_) => true,
        View::Slider(_) => true,
        View::Paragraph(paragraph) => fills(paragraph.width),
        View::Button(button) => fills(button.width),
        View::Field(field) => fills(field.width),
        View::Picture(picture) => fills(picture.width),
        View::Group(group) if group.width == Length::Fit => group.children.iter().any(fills_width),
        View::Group(group) => fills(group.width),
        View::Scroll(scroll) => fills_width(&scroll.content),
        View::Hint(hint) => fills_width(&hint.content),
        View::Layers(layers) => layers.first().is_some_and(fills_width),
        _ => false,
    }
}

pub fn fills_height<M>(view: &View<'_, M>) -> bool {
    match view {
        View::Split(_) => true,
        View::Picture(picture) => fills(picture.height),
        View::Group(group) if group.height == Length::Fit => group.children.iter().any(fills_height),
        View::Group(group) => fills(group.height),
        View::Scroll(scroll) => fills(scroll.height),
        View::Layers(layers) => layers.first().is_some_and(fills_height),
        _ => false,
    }
}

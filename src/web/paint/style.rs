//! Sizes and colours as CSS.

use crate::base::scene::Color;
use crate::studio::view::{Align, Length, Tint, View};

pub fn css_color(Color { rgb: [red, green, blue], alpha }: Color) -> String {
    format!("rgb({red} {green} {blue} / {alpha})")
}

pub fn tint(tint: Tint) -> &'static str {
    match tint {
        Tint::Muted => "var(--muted)",
        Tint::Accent => "var(--accent)",
        Tint::Good => "var(--good)",
        Tint::Warning => "var(--warning)",
        Tint::Bad => "var(--bad)",
    }
}

pub fn alignment(align: Align) -> &'static str {
    match align {
        Align::Start => "start",
        Align::Centre => "center",
        Align::End => "end",
    }
}

/// `property` is `width` or `height`.
pub fn extent(property: &str, length: Length) -> String {
    match length {
        Length::Points(points) => format!("{property}:{points}px;flex-shrink:0;"),
        Length::Shares(shares) => format!("--shares:{shares};"),
        Length::Fit | Length::Fill => String::new(),
    }
}

pub fn fills(length: Length) -> bool {
    matches!(length, Length::Fill | Length::Shares(_))
}

pub fn fills_width<M>(view: &View<'_, M>) -> bool {
    match view {
        View::Progress(_) | View::Divider | View::Spacer | View::Table(_) | View::TextArea(_) | View::Split(_) => true,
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

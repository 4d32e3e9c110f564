//! The window's colours, fonts and styles.

use iced::widget::{container, progress_bar, scrollable, slider, text_editor, text_input};
use iced::{Border, Font, Theme};

use crate::base::scene::{Color, Palette, font};
use crate::studio::view::{Length, Mood};

const RADIUS: f32 = 10.0;
/// It stands for [`Palette::HEADER`].
pub const HEADER_THEME: Theme = Theme::Dracula;

pub const REGULAR: Font = Font::with_name(font::FAMILY);
pub const BOLD: Font = Font { weight: iced::font::Weight::Bold, ..REGULAR };

/// iced's themes only say which of our palettes applies.
pub fn palette(theme: &Theme) -> &'static Palette {
    match theme {
        Theme::Dark => &Palette::DARK,
        Theme::Dracula => &Palette::HEADER,
        _ => &Palette::LIGHT,
    }
}

pub fn color(Color { rgb: [red, green, blue], alpha }: Color) -> iced::Color {
    iced::Color::from_rgba8(red, green, blue, alpha)
}

pub fn length(length: Length) -> iced::Length {
    match length {
        Length::Fit => iced::Length::Shrink,
        Length::Fill => iced::Length::Fill,
        Length::Shares(shares) => iced::Length::FillPortion(shares),
        Length::Points(points) => iced::Length::Fixed(points),
    }
}

pub fn border(line: Color, width: f32) -> Border {
    Border { color: color(line), width, radius: RADIUS.into() }
}

pub fn window(theme: &Theme) -> iced::theme::Style {
    iced::theme::Style { background_color: color(palette(theme).ground), text_color: color(palette(theme).ink) }
}

pub fn filled(shade: fn(&Palette) -> Color) -> impl Fn(&Theme) -> container::Style {
    move |theme| container::background(color(shade(palette(theme))))
}

pub fn header(theme: &Theme) -> container::Style {
    container::background(color(palette(theme).surface)).color(color(palette(theme).ink))
}

pub fn card(theme: &Theme) -> container::Style {
    let palette = palette(theme);
    container::background(color(palette.surface)).border(border(palette.line, 1.0).rounded(14.0))
}

pub fn notice(mood: Mood) -> impl Fn(&Theme) -> container::Style {
    move |theme| {
        let palette = palette(theme);
        let hue = mood.tint().color(palette);
        container::background(color(palette.tint(hue))).border(border(hue.mixed(palette.surface, 0.5), 1.0))
    }
}

pub fn field(theme: &Theme, status: text_input::Status, is_wrong: bool) -> text_input::Style {
    let palette = palette(theme);
    let is_focused = matches!(status, text_input::Status::Focused { .. });
    let line = if is_wrong {
        palette.bad
    } else if is_focused {
        palette.accent
    } else {
        palette.line.mixed(palette.muted, 0.3)
    };
    text_input::Style {
        background: color(palette.surface).into(),
        border: border(line, if is_focused { 2.0 } else { 1.0 }),
        icon: color(palette.muted),
        placeholder: color(palette.muted),
        value: color(palette.ink),
        selection: color(palette.accent.faded(0.3)),
    }
}

pub fn text_area(theme: &Theme, is_focused: bool) -> text_editor::Style {
    let status =
        if is_focused { text_input::Status::Focused { is_hovered: false } } else { text_input::Status::Active };
    let text_input::Style { background, border, placeholder, value, selection, .. } = field(theme, status, false);
    text_editor::Style { background, border, placeholder, value, selection }
}

pub fn scroll(theme: &Theme, status: scrollable::Status) -> scrollable::Style {
    let palette = palette(theme);
    let scroller = scrollable::Scroller {
        background: color(palette.muted.faded(0.45)).into(),
        border: Border::default().rounded(4.0),
    };
    let rail = scrollable::Rail { background: None, border: Border::default(), scroller };
    scrollable::Style { vertical_rail: rail, horizontal_rail: rail, ..scrollable::default(theme, status) }
}

pub fn slider_style(theme: &Theme, _: slider::Status) -> slider::Style {
    let palette = palette(theme);
    let track = color(palette.line.mixed(palette.muted, 0.25)).into();
    slider::Style {
        rail: slider::Rail { backgrounds: (track, track), width: 6.0, border: Border::default().rounded(3.0) },
        handle: slider::Handle {
            shape: slider::HandleShape::Circle { radius: 10.0 },
            background: color(palette.accent).into(),
            border_width: 0.0,
            border_color: iced::Color::TRANSPARENT,
        },
    }
}

pub fn progress(theme: &Theme) -> progress_bar::Style {
    let palette = palette(theme);
    progress_bar::Style {
        background: color(palette.line).into(),
        bar: color(palette.accent).into(),
        border: Border::default().rounded(4.0),
    }
}

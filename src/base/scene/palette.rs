//! Every colour of the product, in a light and a dark set.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub rgb: [u8; 3],
    pub alpha: f32,
}

const fn hex(code: u32) -> Color {
    let [_, red, green, blue] = code.to_be_bytes();
    Color { rgb: [red, green, blue], alpha: 1.0 }
}

impl Color {
    pub const WHITE: Self = hex(0xffffff);
    pub const BLACK: Self = hex(0x10131a);

    pub fn faded(self, alpha: f32) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }

    /// This colour with a `share` of the other in it.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let channel =
            |at: usize| (f32::from(self.rgb[at]) * (1.0 - share) + f32::from(other.rgb[at]) * share).round() as u8;
        Self { rgb: [0, 1, 2].map(channel), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    pub is_dark: bool,
    /// Behind everything, and the canvas.
    pub ground: Color,
    /// Panels and cards.
    pub surface: Color,
    pub line: Color,
    pub ink: Color,
    pub muted: Color,
    pub accent: Color,
    /// Text on the accent and on other strong colours.
    pub on_accent: Color,
    pub good: Color,
    pub warning: Color,
    pub bad: Color,
    pub board: Color,
    /// The first and the second player.
    pub seats: [Color; 2],
    /// One for each category of blocks.
    pub hues: [Color; 7],
}

impl Palette {
    pub const LIGHT: Self = Self {
        is_dark: false,
        ground: hex(0xf3f5fa),
        surface: hex(0xffffff),
        line: hex(0xd9deea),
        ink: hex(0x1c2333),
        muted: hex(0x5b667c),
        accent: hex(0x3654d6),
        on_accent: hex(0xffffff),
        good: hex(0x177a4a),
        warning: hex(0x9a5b00),
        bad: hex(0xc42b2b),
        board: hex(0x2f52c4),
        seats: [hex(0xffc93c), hex(0xea4b40)],
        hues: [hex(0x17804d), hex(0x1c6cc4), hex(0x0d7a86), hex(0x7c45cf), hex(0xab5005), hex(0xb5307a), hex(0x57657d)],
    };

    pub const DARK: Self = Self {
        is_dark: true,
        ground: hex(0x14171f),
        surface: hex(0x1f2430),
        line: hex(0x363e50),
        ink: hex(0xe9ecf4),
        muted: hex(0xa0aabf),
        accent: hex(0x8aa2ff),
        on_accent: hex(0x10131a),
        good: hex(0x56cf93),
        warning: hex(0xf0b44c),
        bad: hex(0xff8078),
        board: hex(0x3150b4),
        seats: [hex(0xffc93c), hex(0xf0594d)],
        hues: [hex(0x56cf93), hex(0x6cb2ff), hex(0x4fcbd6), hex(0xbb97ff), hex(0xffa45c), hex(0xff8fc7), hex(0xa9b6cf)],
    };

    /// A pale ground in the given colour.
    pub fn tint(&self, color: Color) -> Color {
        self.surface.mixed(color, if self.is_dark { 0.18 } else { 0.11 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color, b: Color) -> f32 {
        let luminance = |color: Color| {
            let [red, green, blue] = color.rgb.map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn text_colours_meet_the_wcag_contrast_of_4_5() {
        for palette in [Palette::LIGHT, Palette::DARK] {
            let strong = [palette.ink, palette.muted, palette.accent, palette.good, palette.warning, palette.bad];
            for color in strong.into_iter().chain(palette.hues) {
                for ground in [palette.surface, palette.ground, palette.on_accent] {
                    assert!(contrast(color, ground) >= 4.5, "{color:?} on {ground:?}");
                }
            }
        }
    }
}

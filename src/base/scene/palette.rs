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
    pub const BLACK: Self = hex(0x1d1829);

    pub fn faded(self, alpha: f32) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }

    /// For the edge or the underside of a thing in this colour.
    pub fn shaded(self) -> Self {
        self.mixed(Self::BLACK, 0.28)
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
    /// Stars and prizes. It is a fill, and too pale for text.
    pub gold: Color,
    /// The first and the second player.
    pub seats: [Color; 2],
    /// One for each category of blocks: green, blue, teal, violet, orange, pink and grey. They suit text and lines.
    pub hues: [Color; 7],
    /// The same hues as fills. Text on them is [`Color::BLACK`].
    pub brights: [Color; 7],
}

impl Palette {
    pub const LIGHT: Self = Self {
        is_dark: false,
        ground: hex(0xfdf4e3),
        surface: hex(0xffffff),
        line: hex(0xe6d7bd),
        ink: hex(0x2b2140),
        muted: hex(0x665a74),
        accent: hex(0x6236d9),
        on_accent: hex(0xffffff),
        good: hex(0x0f7540),
        warning: hex(0x935400),
        bad: hex(0xc2252f),
        board: hex(0x2765e0),
        gold: hex(0xffc21f),
        seats: [hex(0xffc93c), hex(0xf2503f)],
        hues: [hex(0x14793f), hex(0x1565c8), hex(0x087580), hex(0x7c3fd4), hex(0xa84b00), hex(0xb82a78), hex(0x5a6b00)],
        brights: [
            hex(0x6fdc8c),
            hex(0x7cc0ff),
            hex(0x5cdcd8),
            hex(0xc9a8ff),
            hex(0xffb84d),
            hex(0xff9ccb),
            hex(0xd4e35c),
        ],
    };

    pub const DARK: Self = Self {
        is_dark: true,
        ground: hex(0x1d1829),
        surface: hex(0x2a2339),
        line: hex(0x483e5e),
        ink: hex(0xf8f1e6),
        muted: hex(0xb9aec9),
        accent: hex(0xb9a0ff),
        on_accent: hex(0x1d1829),
        good: hex(0x62d996),
        warning: hex(0xf7bb52),
        bad: hex(0xff8d85),
        board: hex(0x2c5fd0),
        gold: hex(0xffc93c),
        seats: [hex(0xffc93c), hex(0xf55a4a)],
        hues: [hex(0x62d996), hex(0x76b9ff), hex(0x54d2d6), hex(0xc4a1ff), hex(0xffac5c), hex(0xff94c8), hex(0xc3d455)],
        brights: [
            hex(0x5cc87a),
            hex(0x69aef0),
            hex(0x4bc7c4),
            hex(0xb794f0),
            hex(0xf0a63c),
            hex(0xee89ba),
            hex(0xbccb4e),
        ],
    };

    /// For the top bar, beside either of the others. Its accent is gold.
    pub const HEADER: Self = Self {
        ground: hex(0x3f2194),
        surface: hex(0x4d29b4),
        line: hex(0x7656d4),
        ink: hex(0xffffff),
        muted: hex(0xe9e1ff),
        accent: hex(0xffe08a),
        good: hex(0xa8f7c8),
        warning: hex(0xffe08a),
        bad: hex(0xffdcd9),
        ..Self::DARK
    };

    /// A pale ground in the given colour.
    pub fn tint(&self, color: Color) -> Color {
        if self.is_dark {
            return self.surface.mixed(color, 0.18);
        }
        // A dark colour would make white grey, so it is brightened first.
        let strongest = color.rgb.into_iter().fold(1, u8::max);
        let gain = (215.0 / f32::from(strongest)).max(1.0);
        let rgb = color.rgb.map(|channel| (f32::from(channel) * gain) as u8);
        self.surface.mixed(Color { rgb, ..color }, 0.13)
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
        for palette in [Palette::LIGHT, Palette::DARK, Palette::HEADER] {
            let strong = [palette.ink, palette.muted, palette.accent, palette.good, palette.warning, palette.bad];
            for color in strong.into_iter().chain(palette.hues.into_iter().filter(|_| palette != Palette::HEADER)) {
                for ground in [palette.surface, palette.ground, palette.on_accent, palette.tint(color)] {
                    assert!(contrast(color, ground) >= 4.5, "{color:?} on {ground:?}");
                }
            }
            for fill in palette.brights.into_iter().chain([palette.gold]) {
                assert!(contrast(Color::BLACK, fill) >= 4.5, "{fill:?}");
            }
        }
    }
}

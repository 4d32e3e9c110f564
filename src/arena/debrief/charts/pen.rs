//! What the charts are drawn with.

use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};

/// By seat, the palette's hues that differ from the main line's.
pub const FIRM_HUES: [usize; 6] = [1, 4, 0, 5, 2, 6];

pub struct Pen<'a> {
    pub layer: Layer,
    pub palette: &'a Palette,
    /// The size of the type.
    pub em: f32,
}

/// What a line stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Main,
    Second,
    /// The room, beside a line of the reader's.
    Room,
    /// One of many in the background.
    Faint,
    Equilibrium,
    Common,
    Today,
    /// One of the few firms of a market, by its seat.
    Firm(usize),
}

impl<'a> Pen<'a> {
    pub fn new(palette: &'a Palette, em: f32) -> Self {
        Self { layer: Layer::default(), palette, em }
    }

    pub fn regular(&self) -> Font {
        Font::regular(self.em)
    }

    pub fn bold(&self) -> Font {
        Font::bold(self.em)
    }

    pub fn color(&self, look: Look) -> Color {
        match look {
            Look::Main => self.palette.accent,
            Look::Second => self.palette.hues[5],
            Look::Room => self.palette.muted,
            Look::Faint => self.palette.muted.mixed(self.palette.surface, 0.6),
            Look::Equilibrium => self.palette.warning,
            Look::Common => self.palette.good,
            Look::Today => self.palette.ink,
            Look::Firm(seat) => self.palette.hues[FIRM_HUES[seat % FIRM_HUES.len()]],
        }
    }

    /// The looks differ in width and dashes too, for a grey print.
    pub fn line(&mut self, points: Vec<Point>, look: Look) {
        let color = self.color(look);
        let width = self.em
            * match look {
                Look::Main => 0.26,
                Look::Second => 0.16,
                Look::Room | Look::Equilibrium | Look::Common | Look::Firm(_) => 0.1,
                Look::Faint => 0.08,
                Look::Today => 0.06,
            };
        match points[..] {
            [] => {}
            [only] => self.layer.fill(Outline::circle(only, 1.5 * width), color),
            _ if matches!(look, Look::Equilibrium | Look::Common | Look::Today) => {
                self.layer.dash(Outline::Line(points), color, width)
            }
            _ => self.layer.stroke(Outline::Line(points), color, width),
        }
    }

    /// From the top of `room`, in the lines that fit. Gives the height that they take.
    pub fn write(&mut self, words: &str, room: Rect, font: Font, color: Color) -> f32 {
        let most = ((room.height / font.line_height() + 0.01) as usize).max(1);
        let mut height = 0.0;
        for line in font.wrapped(words, room.width, most) {
            self.layer.label(line, point(room.x, room.y + height + font.line_height() / 2.0), Align::Left, font, color);
            height += font.line_height();
        }
        height
    }

    /// A sample of each line with its name, from the top of `room`. Gives the height that they take.
    pub fn legend(&mut self, entries: &[(Look, String)], room: Rect) -> f32 {
        let (em, font) = (self.em, self.regular());
        let mut at = point(room.x, room.y + 0.7 * em);
        for (look, name) in entries {
            let name = font.shortened(name, room.width - 2.0 * em);
            let width = 2.0 * em + font.width(&name);
            if at.x > room.x && at.x + width > room.right() {
                at = point(room.x, at.y + 1.4 * em);
            }
            self.line(vec![at + point(0.1 * em, 0.0), at + point(1.5 * em, 0.0)], *look);
            self.layer.label(name, at + point(2.0 * em, 0.0), Align::Left, font, self.color(*look));
            at.x += width + 1.2 * em;
        }
        if entries.is_empty() { 0.0 } else { at.y + em - room.y }
    }
}

/// Of words that are written in full.
pub fn height_of(words: &str, width: f32, font: Font) -> f32 {
    font.wrapped(words, width, usize::MAX).len() as f32 * font.line_height()
}

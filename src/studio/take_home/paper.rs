//! Words and pictures on a page of A4.

use crate::base::scene::{Align, Color, Font, Layer, Palette, Placement, Point, Rect, Scene, point};

pub const PALETTE: &Palette = &Palette::LIGHT;

/// Words that get smaller until they fit their room. Only if they still do not are they cut.
pub struct Words<'a> {
    pub text: &'a str,
    /// At its largest.
    pub font: Font,
    pub color: Color,
}

impl Words<'_> {
    /// Level with the middle of `room`.
    pub fn write(&self, layer: &mut Layer, room: Rect, align: Align) {
        let (font, lines) = self.fitted(room);
        let x = match align {
            Align::Left => room.x,
            Align::Centre => room.centre().x,
            Align::Right => room.right(),
        };
        let mut y = room.centre().y - font.line_height() * (lines.len() as f32 - 1.0) / 2.0;
        for line in lines {
            layer.label(line, point(x, y), align, font, self.color);
            y += font.line_height();
        }
    }

    fn fitted(&self, room: Rect) -> (Font, Vec<String>) {
        let smallest = (0.35 * self.font.size).max(8.0);
        let mut font = self.font;
        loop {
            let most = ((room.height / font.line_height()) as usize).max(1);
            let lines = font.wrapped(self.text, room.width, most);
            if font.size <= smallest || !lines.iter().any(|line| line.ends_with('…')) {
                return (font, lines);
            }
            font.size = (0.93 * font.size).max(smallest);
        }
    }
}

pub fn ink(text: &str, font: Font) -> Words<'_> {
    Words { text, font, color: PALETTE.ink }
}

pub fn muted(text: &str, font: Font) -> Words<'_> {
    Words { text, font, color: PALETTE.muted }
}

/// In the middle of `room`, and enlarged `most` times at most.
pub fn placed((scene, area): (Scene, Rect), room: Rect, most: f32) -> Scene {
    let fitting = Placement::fitting(area, room.size(), 0.0..=most);
    scene.placed(Placement { shift: fitting.shift + room.top_left(), ..fitting })
}

pub fn square(centre: Point, side: f32) -> Rect {
    Rect::around(centre, side, side)
}

//! Each firm's profit so far. It is also the key to the charts' lines.

use std::cmp::Reverse;

use super::firms::{SMALL, Tag, draw_token, hue};
use super::timeline::Timeline;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, point};
use crate::base::text::say;
use crate::engine::game::Seat;

pub const TABLE_WIDTH: f32 = 176.0;
pub const LEAST_LINE: f32 = 17.0;

/// In the order of the seats.
pub fn tags(timeline: &Timeline<'_>, font: Font) -> Vec<Tag> {
    let tag = |seat: Seat| {
        let font = Font { bold: font.bold || Some(seat) == timeline.viewer, ..font };
        Tag { seat: Some(seat), words: timeline.amount(timeline.cents_so_far(seat)), font }
    };
    timeline.seats().map(tag).collect()
}

/// How many tags stand side by side in a grid of this width, and how high that is.
pub fn grid(timeline: &Timeline<'_>, width: f32) -> (usize, f32) {
    let widest = tags(timeline, SMALL).iter().map(Tag::width).fold(50.0, f32::max);
    let rows = timeline.firms.div_ceil((((width - caption_width()) / widest) as usize).max(1));
    (timeline.firms.div_ceil(rows), LEAST_LINE * rows as f32)
}

fn caption_width() -> f32 {
    SMALL.width(&say!("market-so-far")) + 6.0
}

/// For a narrow picture: what the amounts are, and then tokens and amounts, with no names.
pub fn draw_grid(layer: &mut Layer, timeline: &Timeline<'_>, area: Rect, palette: &Palette) {
    let (columns, _) = grid(timeline, area.width);
    layer.label(say!("market-so-far"), point(area.x, area.y + LEAST_LINE / 2.0), Align::Left, SMALL, palette.muted);
    let area = Rect { x: area.x + caption_width(), width: area.width - caption_width(), ..area };
    let width = area.width / columns as f32;
    for (place, tag) in tags(timeline, SMALL).iter().enumerate() {
        let (x, y) = (area.x + width * (place % columns) as f32, area.y + LEAST_LINE * (place / columns) as f32);
        if let Some(viewer) = timeline.viewer.filter(|viewer| tag.seat == Some(*viewer)) {
            let ground = Rect::new(x, y, tag.width(), LEAST_LINE);
            layer.fill(Outline::rounded(ground, 5.0), palette.tint(hue(viewer, palette)));
        }
        tag.write(layer, point(x + 4.0, y + LEAST_LINE / 2.0), palette);
    }
}

/// For a wide picture: the firms by name, with the richest first.
pub fn draw_table(layer: &mut Layer, timeline: &Timeline<'_>, area: Rect, palette: &Palette) {
    let height = (area.height / (timeline.firms + 1) as f32).min(24.0);
    let mut line = Rect { height, ..area };
    let end_of = |line: Rect| point(line.right() - 6.0, line.centre().y);
    layer.label(say!("market-so-far"), end_of(line), Align::Right, Font::bold(12.0), palette.muted);
    let mut seats: Vec<Seat> = timeline.seats().collect();
    seats.sort_by_key(|seat| Reverse(timeline.cents_so_far(*seat)));
    for seat in seats {
        line.y += height;
        let is_viewer = Some(seat) == timeline.viewer;
        let font = Font { size: 12.5, bold: is_viewer };
        let ink = if timeline.is_bust(seat) { palette.muted } else { palette.ink };
        if is_viewer {
            layer.fill(Outline::rounded(line, 5.0), palette.tint(hue(seat, palette)));
        }
        let amount = timeline.amount(timeline.cents_so_far(seat));
        let mut name = timeline.name(seat);
        if timeline.is_bust(seat) {
            name = format!("{name} ({})", say!("market-bust"));
        }
        let name = font.shortened(&name, line.width - 34.0 - font.width(&amount));
        draw_token(layer, seat, point(line.x + 11.0, line.centre().y), 4.6, palette);
        layer.label(name, point(line.x + 22.0, line.centre().y), Align::Left, font, ink);
        layer.label(amount, end_of(line), Align::Right, font, ink);
    }
}

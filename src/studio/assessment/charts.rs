//! The small charts: shares with their intervals, and the lengths of the games.

use std::collections::BTreeMap;

use crate::arena::analysis::assessment::Share;
use crate::base::number;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Rect, Size, point};

const LABEL: Font = Font::regular(12.5);
const FIGURE: Font = Font::bold(12.5);
const TINY: Font = Font::regular(11.0);
pub const ROW_HEIGHT: f32 = 22.0;
const BAR_HEIGHT: f32 = 14.0;
const FIGURE_WIDTH: f32 = 40.0;
pub const LENGTHS_HEIGHT: f32 = 56.0;
const MOST_COLUMNS: usize = 24;

pub struct ShareBar {
    /// With none, the bar takes the whole width.
    pub name: String,
    pub share: Share,
    pub color: fn(&Palette) -> Color,
}

/// One bar in each row, with a whisker for its interval. `marks_half` draws the line that an even match would reach.
pub fn shares(bars: &[ShareBar], marks_half: bool, size: Size, palette: &Palette) -> Layer {
    let mut layer = Layer::default();
    let names_width = bars.iter().map(|bar| LABEL.width(&bar.name)).fold(0.0, f32::max).min(size.width / 2.0);
    for (row, ShareBar { name, share, color }) in bars.iter().enumerate() {
        let middle = (row as f32 + 0.5) * ROW_HEIGHT;
        let left = if name.is_empty() { 1.0 } else { names_width + 8.0 };
        let track = Rect::new(left, middle - BAR_HEIGHT / 2.0, (size.width - left - FIGURE_WIDTH).max(1.0), BAR_HEIGHT);
        let x_of = |share: f64| track.x + track.width * share as f32;
        if !name.is_empty() {
            layer.label(LABEL.shortened(name, names_width + 1.0), point(0.0, middle), Align::Left, LABEL, palette.ink);
        }
        layer.fill(Outline::rounded(track, 3.0), palette.line.mixed(palette.surface, 0.5));
        if share.seen > 0.0 {
            let filled = Rect { width: x_of(share.seen) - track.x, ..track };
            layer.fill(Outline::rounded(filled, (filled.width / 2.0).min(3.0)), color(palette));
        }
        let upright = |x: f32, reach: f32| Outline::Line(vec![point(x, middle - reach), point(x, middle + reach)]);
        if marks_half {
            layer.stroke(upright(x_of(0.5), ROW_HEIGHT / 2.0), palette.muted, 1.0);
        }
        let ends = [share.low, share.high].map(x_of);
        layer.stroke(Outline::Line(ends.map(|x| point(x, middle)).to_vec()), palette.ink, 1.5);
        for x in ends {
            layer.stroke(upright(x, 3.5), palette.ink, 1.5);
        }
        layer.label(number::percent(share.seen), point(size.width, middle), Align::Right, FIGURE, palette.ink);
    }
    layer
}

/// A histogram from the shortest game to the longest.
pub fn lengths(games: &BTreeMap<usize, u32>, size: Size, palette: &Palette) -> Layer {
    let mut layer = Layer::default();
    let (Some(&shortest), Some(&longest)) = (games.keys().next(), games.keys().next_back()) else { return layer };
    let span = longest - shortest + 1;
    // Who wins often decides whether the length is odd, so a wide column takes as many odd lengths as even ones.
    let per_column = if span <= MOST_COLUMNS / 2 { 1 } else { span.div_ceil(MOST_COLUMNS).next_multiple_of(2) };
    let mut columns = vec![0; span.div_ceil(per_column)];
    for (length, count) in games {
        columns[(length - shortest) / per_column] += count;
    }
    let tallest = columns.iter().copied().max().unwrap_or(1) as f32;
    let (step, floor) = (size.width / columns.len() as f32, size.height - 16.0);
    for (index, count) in columns.into_iter().enumerate().filter(|(_, count)| *count > 0) {
        let height = (floor * count as f32 / tallest).max(2.0);
        let column = Rect::new(step * index as f32 + 1.0, floor - height, (step - 2.0).max(1.0), height);
        layer.fill(Outline::rounded(column, 1.0), palette.brights[3]);
    }
    layer.stroke(Outline::Line(vec![point(0.0, floor), point(size.width, floor)]), palette.line, 1.0);
    layer.label(shortest.to_string(), point(0.0, floor + 9.0), Align::Left, TINY, palette.muted);
    layer.label(longest.to_string(), point(size.width, floor + 9.0), Align::Right, TINY, palette.muted);
    layer
}

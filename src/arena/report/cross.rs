//! The cross table: everyone against everyone, coloured by the result.

use std::collections::HashMap;

use super::figure::Figure;
use crate::arena::tournament::{Pairing, Results, Standing};
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, Size, point};

const NAME: Font = Font::regular(13.0);
const RANKS: f32 = 40.0;
/// The most of the width that the names take.
const NAMES_SHARE: f32 = 0.17;
const HEAD: f32 = 28.0;
/// With its gap, so that it can still be pressed.
const SMALLEST_CELL: f32 = 26.5;
const WIDEST_CELL: f32 = 130.0;

pub struct Cross {
    names: Vec<String>,
    ranks: Vec<String>,
    cells: Vec<Cell>,
}

/// A pairing as its row sees it.
struct Cell {
    row: usize,
    column: usize,
    pairing: usize,
    words: String,
    /// From -1 for the worst to 1 for the best.
    shade: f32,
    has_won: bool,
}

impl Cross {
    pub fn of(results: &Results, most: usize) -> Self {
        let shown = || results.standings.iter().take(most).map(|standing| standing.entrant);
        let rows: HashMap<usize, usize> = shown().zip(0..).collect();
        let mut profits: Vec<f64> = results.pairings.iter().filter_map(Pairing::profits).flatten().collect();
        profits.sort_by(f64::total_cmp);
        let median = profits.get(profits.len() / 2).copied().unwrap_or(0.0);
        let reach = profits.iter().map(|profit| (profit - median).abs()).fold(0.01, f64::max);
        let mut cells = Vec::new();
        for (place, pairing) in results.pairings.iter().enumerate().filter(|(_, pairing)| pairing.tally.played() > 0) {
            let (Some(&a), Some(&b)) = (rows.get(&pairing.a), rows.get(&pairing.b)) else { continue };
            for (side, (row, column, tally)) in
                [(a, b, pairing.tally), (b, a, pairing.tally.reversed())].into_iter().enumerate()
            {
                let (words, shade, has_won) = match pairing.profits() {
                    Some(both) => {
                        (results.show_points(both[side]), (both[side] - median) / reach, both[side] > both[1 - side])
                    }
                    None => {
                        (format!("{:.0}", 100.0 * tally.share()), 2.0 * tally.share() - 1.0, tally.won > tally.lost)
                    }
                };
                cells.push(Cell { row, column, pairing: place, words, shade: shade as f32, has_won });
            }
        }
        let ranks = results.standings.iter().take(most).map(Standing::rank_in_words).collect();
        Self { ranks, names: shown().map(|entrant| results.name(entrant).to_owned()).collect(), cells }
    }

    fn row_height(&self) -> f32 {
        if self.names.len() > 12 { SMALLEST_CELL } else { 46.0 }
    }

    /// The first row's first cell.
    fn corner(&self, size: Size) -> Rect {
        let left =
            RANKS + self.names.iter().map(|name| NAME.width(name)).fold(0.0, f32::max).min(size.width * NAMES_SHARE);
        Rect::new(left, HEAD, ((size.width - left) / self.names.len() as f32).min(WIDEST_CELL), self.row_height())
    }
}

fn cell(corner: Rect, row: usize, column: usize) -> Rect {
    Rect { x: corner.x + corner.width * column as f32, y: corner.y + corner.height * row as f32, ..corner }.grown(-1.0)
}

impl Figure for Cross {
    fn height(&self) -> f32 {
        HEAD + self.row_height() * self.names.len() as f32
    }

    fn least_width(&self) -> f32 {
        (RANKS + SMALLEST_CELL * self.names.len() as f32) / (1.0 - NAMES_SHARE)
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        let corner = self.corner(size);
        let small = Font::regular((corner.width * 0.46).min(13.0));
        for (index, name) in self.names.iter().enumerate() {
            let own = cell(corner, index, index);
            let number = self.ranks[index].clone();
            let middle = own.centre();
            layer.fill(Outline::circle(middle, 2.5), palette.line);
            layer.label(&number, point(20.0, middle.y), Align::Right, NAME, palette.muted);
            layer.label(NAME.shortened(name, corner.x - 39.0), point(30.0, middle.y), Align::Left, NAME, palette.ink);
            let head = if own.width >= 84.0 { small.shortened(name, own.width - 4.0) } else { number };
            layer.label(head, point(middle.x, HEAD / 2.0), Align::Centre, small, palette.muted);
        }
        for Cell { row, column, words, shade, has_won, .. } in &self.cells {
            let area = cell(corner, *row, *column);
            let hue = if *shade > 0.0 { palette.good } else { palette.bad };
            layer.fill(Outline::rounded(area, 4.0), palette.ground.mixed(hue, shade.abs() * 0.42));
            let font = Font { bold: *has_won, size: small.size * (area.width / small.width(words) * 0.9).min(1.0) };
            layer.label(words, area.centre(), Align::Centre, font, palette.ink);
        }
        layer
    }

    fn pairings(&self, size: Size) -> Vec<(Rect, usize)> {
        let corner = self.corner(size);
        self.cells.iter().map(|one| (cell(corner, one.row, one.column), one.pairing)).collect()
    }
}

//! What stands under a headline, and how it shares its room.

use std::ops::Range;

use super::bars::Bars;
use super::cards::RuleCard;
use super::lines::Lines;
use super::pen::Pen;
use crate::base::scene::{Align, Font, Layer, Palette, Rect, point};

/// These are in sizes of the type.
const GAP: f32 = 0.8;
const NARROWEST_CELL: f32 = 16.0;
const PANEL_HEIGHT: f32 = 11.5;

#[derive(Clone, Debug)]
pub enum Content {
    Lines(Lines),
    Bars(Bars),
    /// A small chart of each market, below its name and a finding.
    Panels(Vec<([String; 2], Lines)>),
    Rules(Vec<RuleCard>),
}

impl Content {
    /// At which it looks right. `em` is the size of the type.
    pub fn height(&self, width: f32, em: f32) -> f32 {
        match self {
            Self::Lines(_) => (0.36 * width).clamp(22.0 * em, 24.0 * em),
            Self::Bars(bars) => bars.height(width, em),
            Self::Panels(_) | Self::Rules(_) => {
                self.row_heights(width, em).iter().map(|height| height + GAP * em).sum::<f32>() - GAP * em
            }
        }
    }

    /// With less, names would be cut short.
    pub(in crate::arena::debrief) fn least_width(&self, em: f32) -> f32 {
        em * if matches!(self, Self::Bars(_)) { 30.0 } else { NARROWEST_CELL }
    }

    pub fn draw(&self, area: Rect, em: f32, palette: &Palette) -> Layer {
        let mut pen = Pen::new(palette, em);
        match self {
            Self::Lines(lines) => lines.draw(&mut pen, area),
            Self::Bars(bars) => bars.draw(&mut pen, area),
            Self::Panels(panels) => {
                for ((head, lines), cell) in panels.iter().zip(self.cells(area, em)) {
                    draw_panel(&mut pen, head, lines, cell);
                }
            }
            Self::Rules(cards) => {
                for (card, cell) in cards.iter().zip(self.cells(area, em)) {
                    card.draw(&mut pen, cell);
                }
            }
        }
        pen.layer
    }

    /// For those who cannot see it.
    pub fn description(&self) -> Vec<String> {
        match self {
            Self::Lines(lines) => lines.description(),
            Self::Bars(bars) => bars.bars.iter().map(|bar| format!("{}: {}", bar.name, bar.words)).collect(),
            Self::Panels(panels) => panels.iter().map(|(head, _)| head.join(": ")).collect(),
            Self::Rules(cards) => cards.iter().map(|card| card.names.clone()).collect(),
        }
    }

    /// Its bars, panels or cards.
    pub(in crate::arena::debrief) fn count(&self) -> usize {
        match self {
            Self::Lines(_) => 1,
            Self::Bars(bars) => bars.bars.len(),
            Self::Panels(panels) => panels.len(),
            Self::Rules(cards) => cards.len(),
        }
    }

    /// With only some of those.
    pub(in crate::arena::debrief) fn part(&self, places: Range<usize>) -> Self {
        fn some<T: Clone>(all: &[T], places: Range<usize>) -> Vec<T> {
            all.iter().take(places.end).skip(places.start).cloned().collect()
        }
        let mut part = self.clone();
        match &mut part {
            Self::Lines(_) => {}
            Self::Bars(bars) => bars.bars = some(&bars.bars, places),
            Self::Panels(panels) => *panels = some(panels, places),
            Self::Rules(cards) => *cards = some(cards, places),
        }
        part
    }

    /// Of panels or cards. Four make a square rather than a row and a rest.
    fn columns(&self, width: f32, em: f32) -> usize {
        let most = ((width / (NARROWEST_CELL * em)) as usize).clamp(1, 3);
        if self.count() == 4 { most.min(2) } else { most.min(self.count()).max(1) }
    }

    fn cell_width(&self, width: f32, em: f32) -> f32 {
        (width + GAP * em) / self.columns(width, em) as f32 - GAP * em
    }

    fn row_heights(&self, width: f32, em: f32) -> Vec<f32> {
        let columns = self.columns(width, em);
        let cell = self.cell_width(width, em);
        match self {
            Self::Rules(cards) => {
                let tallest = |row: &[RuleCard]| row.iter().map(|card| card.height(cell, em)).fold(0.0, f32::max);
                cards.chunks(columns).map(tallest).collect()
            }
            _ => vec![(0.4 * cell).clamp(PANEL_HEIGHT * em, 22.0 * em); self.count().div_ceil(columns)],
        }
    }

    /// Rows that do not all fit share the height evenly.
    fn cells(&self, area: Rect, em: f32) -> Vec<Rect> {
        let mut heights = self.row_heights(area.width, em);
        if self.height(area.width, em) > area.height + 0.5 || matches!(self, Self::Panels(_)) {
            let even = (area.height + GAP * em) / heights.len() as f32 - GAP * em;
            heights.fill(even);
        }
        let width = self.cell_width(area.width, em);
        let mut cells = Vec::new();
        let mut y = area.y;
        for height in heights {
            for column in 0..self.columns(area.width, em) {
                cells.push(Rect::new(area.x + column as f32 * (width + GAP * em), y, width, height));
            }
            y += height + GAP * em;
        }
        cells
    }
}

fn draw_panel(pen: &mut Pen<'_>, [name, finding]: &[String; 2], lines: &Lines, cell: Rect) {
    let em = pen.em;
    let small = Font::regular(0.8 * em);
    let name = small.shortened(name, cell.width - em);
    pen.layer.label(name, point(cell.x, cell.y + 0.55 * em), Align::Left, small, pen.palette.muted);
    let finding = pen.bold().shortened(finding, cell.width - em);
    pen.layer.label(finding, point(cell.x, cell.y + 1.65 * em), Align::Left, pen.bold(), pen.palette.ink);
    pen.em = 0.8 * em;
    lines.draw(pen, Rect { y: cell.y + 2.4 * em, height: cell.height - 2.4 * em, ..cell });
    pen.em = em;
}

//! Bar charts.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axes::{LABEL, rgb, style};
use super::backend::{Drawn, draw};
use crate::base::scene::{Layer, Palette, Size};
use crate::base::text::say;

/// One entrant's games: won, drawn and lost.
pub struct Bar {
    pub name: String,
    pub games: [u64; 3],
}

/// The height at which a chart of so many bars looks right.
pub fn outcomes_height(bars: usize) -> f32 {
    64.0 + 30.0 * bars as f32
}

/// A stacked bar for each entrant, from the top down.
pub fn outcomes(bars: &[Bar], size: Size, palette: &Palette) -> Layer {
    let colors =
        [palette.good, palette.muted.mixed(palette.surface, 0.55), palette.tint(palette.bad).mixed(palette.bad, 0.22)];
    let inks = [palette.on_accent, palette.ink, palette.ink];
    let names_width = bars.iter().map(|bar| LABEL.width(&bar.name)).fold(0.0, f32::max).min(size.width * 0.35);
    let most = bars.iter().map(|bar| bar.games.iter().sum::<u64>()).max().unwrap_or(0).max(1);
    draw(size, |root| -> Drawn {
        let mut chart = ChartBuilder::on(root)
            .margin_top(30)
            .margin_right(24)
            .y_label_area_size(names_width as u32 + 12)
            .x_label_area_size(28)
            .build_cartesian_2d(0..most, bars.len() as f64..0.0)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .disable_y_axis()
            .x_labels(7)
            .light_line_style(TRANSPARENT)
            .bold_line_style(rgb(palette.line))
            .axis_style(rgb(palette.line))
            .label_style(style(palette.muted, HPos::Left))
            .draw()?;
        for (row, bar) in bars.iter().enumerate() {
            let middle = row as f64 + 0.5;
            let (left, y) = chart.backend_coord(&(0, middle));
            root.draw_text(&LABEL.shortened(&bar.name, names_width), &style(palette.ink, HPos::Right), (left - 10, y))?;
            let mut from = 0;
            for (kind, count) in bar.games.into_iter().enumerate().filter(|(_, count)| *count > 0) {
                let corners = [(from, middle - 0.36), (from + count, middle + 0.36)];
                chart.draw_series([Rectangle::new(corners, rgb(colors[kind]).filled())])?;
                let [start, end] = corners.map(|corner| chart.backend_coord(&corner).0);
                if (end - start) as f32 > LABEL.width(&count.to_string()) + 4.0 {
                    root.draw_text(&count.to_string(), &style(inks[kind], HPos::Center), ((start + end) / 2, y))?;
                }
                from += count;
            }
        }
        let words = [say!("column-won"), say!("column-drawn"), say!("column-lost")];
        let gap = if size.width < 400.0 { 8 } else { 18 };
        let step = |word: &String| 18 + LABEL.width(word) as i32 + gap;
        let spare = size.width as i32 + gap - words.iter().map(step).sum::<i32>();
        let mut x = chart.backend_coord(&(0, 0.0)).0.min(spare).max(0);
        for (word, color) in words.iter().zip(colors) {
            root.draw(&Rectangle::new([(x, 7), (x + 12, 19)], rgb(color).filled()))?;
            root.draw_text(word, &style(palette.muted, HPos::Left), (x + 18, 13))?;
            x += step(word);
        }
        Ok(())
    })
}

/// One upright bar for each count, from 0 on.
pub fn histogram(counts: &[u64], axis: &str, size: Size, palette: &Palette) -> Layer {
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    draw(size, |root| -> Drawn {
        let mut chart = ChartBuilder::on(root)
            .margin(12)
            .margin_bottom(22)
            .y_label_area_size(LABEL.width(&most.to_string()) as u32 + 20)
            .x_label_area_size(26)
            .build_cartesian_2d(0..counts.len().max(2), 0..most)?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .y_labels(5)
            .light_line_style(TRANSPARENT)
            .bold_line_style(rgb(palette.line))
            .axis_style(rgb(palette.line))
            .label_style(style(palette.muted, HPos::Left))
            .draw()?;
        let reach = ((chart.backend_coord(&(1, 0)).0 - chart.backend_coord(&(0, 0)).0) * 2 / 5).clamp(1, 18);
        for (index, count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            let [(x, top), (_, bottom)] = [*count, 0].map(|height| chart.backend_coord(&(index, height)));
            root.draw(&Rectangle::new(
                [(x - reach, top.min(bottom - 1)), (x + reach, bottom)],
                rgb(palette.accent).filled(),
            ))?;
        }
        root.draw_text(axis, &style(palette.muted, HPos::Center), (size.width as i32 / 2, size.height as i32 - 11))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scene::{Ink, Outline};

    #[test]
    fn bars_run_from_the_top_and_are_as_long_as_their_games() {
        let bars = [("Ann", [30, 0, 10]), ("Bo", [10, 0, 30])].map(|(name, games)| Bar { name: name.into(), games });
        let layer = outcomes(&bars, Size { width: 500.0, height: outcomes_height(2) }, &Palette::LIGHT);
        let wins = layer.shapes.iter().filter_map(|shape| match shape.outline {
            Outline::Rect { area, .. } if shape.ink == Ink::Fill(Palette::LIGHT.good) => Some(area),
            _ => None,
        });
        let wins: Vec<_> = wins.collect();
        assert!(wins[0].y < wins[1].y && (wins[0].width / wins[1].width - 3.0).abs() < 0.05, "{wins:?}");
    }
}

//! A result against one number, with the band in which it surely lies.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axes::{rgb, style};
use super::backend::{Drawn, draw};
use crate::base::number;
use crate::base::scene::{Layer, Palette, Size};

pub struct Band {
    /// The number, the result and its margin, from left to right.
    pub points: Vec<[f64; 3]>,
    /// A number to mark, with what to call it.
    pub mark: (f64, String),
    pub axis: String,
    /// Whether the results are shares, from 0 to 1.
    pub is_share: bool,
}

impl Band {
    pub fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let span = |values: Vec<f64>| {
            values.iter().fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(*value), high.max(*value)])
        };
        let [left, right] = span(self.points.iter().map(|point| point[0]).chain([self.mark.0]).collect());
        let [low, high] =
            span(self.points.iter().flat_map(|[_, share, margin]| [share - margin, share + margin]).collect());
        let room = ((high - low) * 0.08).max(1.0);
        let results =
            if self.is_share { (low - 0.03).max(0.0)..(high + 0.03).min(1.0) } else { low - room..high + room };
        if left >= right || results.is_empty() {
            return Layer::default();
        }
        draw(size, |root| -> Drawn {
            let mut chart = ChartBuilder::on(root)
                .margin(22)
                .margin_left(0)
                .y_label_area_size(44)
                .x_label_area_size(24)
                .build_cartesian_2d(left..right, results)?;
            chart
                .configure_mesh()
                .disable_x_mesh()
                .x_labels(size.width as usize / 60)
                .y_labels(5)
                .x_label_formatter(&|value| number::brief(*value))
                .y_label_formatter(&|result| {
                    if self.is_share { number::percent(*result) } else { number::brief(*result) }
                })
                .light_line_style(TRANSPARENT)
                .bold_line_style(rgb(palette.line))
                .axis_style(rgb(palette.line))
                .label_style(style(palette.muted, HPos::Left))
                .draw()?;
            let range = chart.y_range();
            let accent = rgb(palette.accent);
            let upright = |x: f64, from: f64, to: f64| [(x, from.max(range.start)), (x, to.min(range.end))];
            chart.draw_series([PathElement::new(upright(self.mark.0, f64::MIN, f64::MAX), rgb(palette.warning))])?;
            let whisker = |&[x, share, margin]: &[f64; 3]| {
                PathElement::new(upright(x, share - margin, share + margin), accent.mix(0.3).stroke_width(6))
            };
            chart.draw_series(self.points.iter().map(whisker))?;
            chart.draw_series(
                LineSeries::new(self.points.iter().map(|[x, share, _]| (*x, *share)), accent.filled().stroke_width(2))
                    .point_size(3),
            )?;
            let (x, top) = chart.backend_coord(&(self.mark.0, range.end));
            root.draw_text(&self.mark.1, &style(palette.warning, HPos::Center), (x, top - 11))?;
            root.draw_text(
                &self.axis,
                &style(palette.muted, HPos::Center),
                (size.width as i32 / 2 + 11, size.height as i32 - 10),
            )
        })
    }
}

//! How several players fared over time.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axes::{LABEL, rgb, style};
use super::backend::{Drawn, draw};
use crate::base::scene::{Layer, Palette, Size};

const NAME_HEIGHT: i32 = 17;

pub struct Line {
    pub name: String,
    /// For each step at which it has one.
    pub values: Vec<Option<f64>>,
}

/// The first few lines have colours of their own, and the rest are grey.
pub struct LineChart {
    pub lines: Vec<Line>,
    pub steps: Vec<String>,
    pub steps_title: String,
    /// The values at the bottom and at the top.
    pub range: [f64; 2],
    /// The values that the axis names.
    pub marks: Vec<(f64, String)>,
}

impl LineChart {
    pub fn height(&self) -> f32 {
        (80.0 + 19.0 * self.lines.len() as f32).max(260.0)
    }

    pub fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let names_width =
            self.lines.iter().map(|line| LABEL.width(&line.name)).fold(0.0, f32::max).min(size.width * 0.28);
        let last = self.steps.len().saturating_sub(1).max(1) as f64;
        let grey = palette.muted.mixed(palette.surface, 0.65);
        // In an order in which neighbours differ most.
        let hue = |index: usize| [1, 4, 0, 5, 3, 2].get(index).map(|hue| palette.hues[*hue]);
        draw(size, |root| -> Drawn {
            let mut chart = ChartBuilder::on(root)
                .margin_top(14)
                .margin_left(56)
                .margin_right(names_width as u32 + 34)
                .margin_bottom(52)
                .build_cartesian_2d(0.0..last, self.range[0]..self.range[1])?;
            for (value, words) in &self.marks {
                chart.draw_series(LineSeries::new([(0.0, *value), (last, *value)], rgb(palette.line)))?;
                let (x, y) = chart.backend_coord(&(0.0, *value));
                root.draw_text(words, &style(palette.muted, HPos::Right), (x - 12, y))?;
            }
            let ((left, bottom), (right, _)) =
                (chart.backend_coord(&(0.0, self.range[0])), chart.backend_coord(&(last, 0.0)));
            let widest = self.steps.iter().map(|words| LABEL.width(words) + 12.0).fold(30.0, f32::max);
            let every = (f64::from(widest) * last / f64::from((right - left).max(1))).ceil().max(1.0) as usize;
            for (step, words) in self.steps.iter().enumerate().step_by(every) {
                let x = chart.backend_coord(&(step as f64, 0.0)).0;
                root.draw_text(words, &style(palette.muted, HPos::Center), (x, bottom + 18))?;
            }
            root.draw_text(&self.steps_title, &style(palette.muted, HPos::Center), ((left + right) / 2, bottom + 39))?;
            let mut ends = Vec::new();
            for (index, line) in self.lines.iter().enumerate().rev() {
                let points = line.values.iter().enumerate().filter_map(|(step, value)| Some((step as f64, (*value)?)));
                let (color, width) = hue(index).map_or((rgb(grey), 1), |hue| (rgb(hue), 3));
                chart.draw_series(LineSeries::new(points.clone(), color.stroke_width(width)))?;
                let dots = points.clone().filter(|(step, _)| self.steps.len() <= 12 || *step == last);
                chart.draw_series(dots.map(|at| Circle::new(at, width + 1, color.filled())))?;
                ends.extend(points.clone().next_back().map(|end| (chart.backend_coord(&end), index)));
            }
            ends.sort_by_key(|((_, y), index)| (*y, *index));
            for (y, (end, index)) in spread(ends.iter().map(|((_, y), _)| *y), bottom + 30).into_iter().zip(&ends) {
                if end.0 == right {
                    root.draw(&PathElement::new(
                        [(right + 7, end.1), (right + 22, y)],
                        rgb(hue(*index).unwrap_or(grey)),
                    ))?;
                }
                let name = LABEL.shortened(&self.lines[*index].name, names_width);
                root.draw_text(&name, &style(hue(*index).unwrap_or(palette.muted), HPos::Left), (right + 27, y))?;
            }
            Ok(())
        })
    }
}

/// Moves names apart, from the heights that they would like, until none covers another.
fn spread(wanted: impl Iterator<Item = i32>, lowest: i32) -> Vec<i32> {
    let mut heights: Vec<i32> = Vec::new();
    for height in wanted {
        heights.push(heights.last().map_or(height, |above| height.max(above + NAME_HEIGHT)));
    }
    for (from_end, height) in (0..).zip(heights.iter_mut().rev()) {
        *height = (*height).min(lowest - from_end * NAME_HEIGHT);
    }
    heights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_their_distance_and_stay_in_the_chart() {
        assert_eq!(spread([10, 10, 100, 200, 200].into_iter(), 200), [10, 27, 100, 183, 200]);
    }
}

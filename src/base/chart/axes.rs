//! The labels and marks that all charts share.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::base::scene::{self, Font};

pub const LABEL: Font = Font::regular(13.0);

pub fn rgb(color: scene::Color) -> RGBColor {
    RGBColor(color.rgb[0], color.rgb[1], color.rgb[2])
}

pub fn style(color: scene::Color, align: HPos) -> TextStyle<'static> {
    (scene::font::FAMILY, f64::from(LABEL.size)).into_font().color(&rgb(color)).pos(Pos::new(align, VPos::Center))
}

/// Round numbers, evenly spaced, from at most `low` to at least `high`, which is greater.
pub fn round_marks(low: f64, high: f64) -> Vec<f64> {
    let least = (high - low) / 4.0;
    let power = libm::pow(10.0, libm::log10(least).floor());
    let step = [1.0, 2.0, 2.5, 5.0].map(|digit| digit * power).into_iter().find(|step| *step >= least * 0.999);
    let step = step.unwrap_or(10.0 * power);
    ((low / step).floor() as i64..=(high / step).ceil() as i64).map(|count| count as f64 * step).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn marks_are_round_and_cover_the_range() {
        assert_eq!(super::round_marks(0.0, 1.0), [0.0, 0.25, 0.5, 0.75, 1.0]);
        assert_eq!(super::round_marks(-47.9, 289.0), [-100.0, 0.0, 100.0, 200.0, 300.0]);
    }
}

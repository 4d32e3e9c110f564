//! Charts, laid out by plotters and kept as scenes.

mod backend;
mod band;
mod bars;
mod lines;

pub use band::Band;
pub use bars::{Bar, histogram, outcomes, outcomes_height};
pub use lines::{Course, Line};

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::scene::{self, Font};

const LABEL: Font = Font::regular(13.0);

fn rgb(color: scene::Color) -> RGBColor {
    RGBColor(color.rgb[0], color.rgb[1], color.rgb[2])
}

fn style(color: scene::Color, align: HPos) -> TextStyle<'static> {
    (scene::font::FAMILY, f64::from(LABEL.size)).into_font().color(&rgb(color)).pos(Pos::new(align, VPos::Center))
}

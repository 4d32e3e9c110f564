//! Lets plotters draw into a scene's layer.

use std::convert::Infallible;

use plotters::coord::Shift;
use plotters::prelude::{DrawingArea, DrawingAreaErrorKind, IntoDrawingArea};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind};

use crate::base::scene::{Align, Color, Font, Layer, Outline, Point, Rect, Size, point};

pub type Drawn = Result<(), DrawingAreaErrorKind<Infallible>>;
type Done = Result<(), DrawingErrorKind<Infallible>>;

/// A chart with no room to lay itself out stays empty.
pub fn draw(size: Size, chart: impl FnOnce(&DrawingArea<Backend<'_>, Shift>) -> Drawn) -> Layer {
    const SMALLEST: f32 = 90.0;
    let mut layer = Layer::default();
    let is_drawn = size.width.min(size.height) >= SMALLEST
        && chart(&Backend { layer: &mut layer, size }.into_drawing_area()).is_ok();
    if is_drawn { layer } else { Layer::default() }
}

pub struct Backend<'a> {
    layer: &'a mut Layer,
    size: Size,
}

impl Backend<'_> {
    fn paint(&mut self, outline: Outline, style: &impl BackendStyle, fill: bool) -> Done {
        match color(style.color()) {
            color if color.alpha == 0.0 => {}
            color if fill => self.layer.fill(outline, color),
            color => self.layer.stroke(outline, color, style.stroke_width() as f32),
        }
        Ok(())
    }
}

fn color(BackendColor { rgb, alpha }: BackendColor) -> Color {
    Color { rgb: rgb.into(), alpha: alpha as f32 }
}

fn at((x, y): BackendCoord) -> Point {
    point(x as f32, y as f32)
}

impl DrawingBackend for Backend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (self.size.width as u32, self.size.height as u32)
    }

    fn ensure_prepared(&mut self) -> Done {
        Ok(())
    }

    fn present(&mut self) -> Done {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, color: BackendColor) -> Done {
        self.draw_rect((x, y), (x + 1, y + 1), &color, true)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Done {
        self.draw_path([from, to], style)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        corner: BackendCoord,
        opposite: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Done {
        self.paint(Outline::rounded(Rect::spanning(at(corner), at(opposite)), 0.0), style, fill)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Done {
        // Through the middle of the pixels, so that thin lines are crisp.
        self.paint(Outline::Line(path.into_iter().map(|corner| at(corner) + point(0.5, 0.5)).collect()), style, false)
    }

    fn draw_circle<S: BackendStyle>(&mut self, centre: BackendCoord, radius: u32, style: &S, fill: bool) -> Done {
        self.paint(Outline::circle(at(centre), radius as f32), style, fill)
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, anchor: BackendCoord) -> Done {
        let font = Font::regular(style.size() as f32);
        let align = match style.anchor().h_pos {
            HPos::Left => Align::Left,
            HPos::Center => Align::Centre,
            HPos::Right => Align::Right,
        };
        let to_middle = match style.anchor().v_pos {
            VPos::Top => 0.5,
            VPos::Center => 0.0,
            VPos::Bottom => -0.5,
        };
        self.layer.label(text, at(anchor) + point(0.0, to_middle * font.size), align, font, color(style.color()));
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        text: &str,
        style: &S,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        let font = Font::regular(style.size() as f32);
        Ok((font.width(text) as u32, font.size as u32))
    }
}

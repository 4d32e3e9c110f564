//! A link as a QR code.

use qrcode::EcLevel;

use super::scene::{Color, Layer, Outline, Rect};

/// The margin, in modules.
const QUIET: usize = 3;
/// A link up to this length can afford more error correction.
const SHORT: usize = 200;
/// They fill version 22, of 105 modules. On a tablet, more would leave each under three pixels.
const MOST_BYTES: usize = 1003;

#[derive(Clone, Debug, Default)]
pub struct QrCode {
    /// Rows of dark modules, with the quiet zone.
    pub modules: Vec<Vec<bool>>,
}

impl QrCode {
    /// `None` if it would be too fine to scan from a screen.
    pub fn of(link: &str) -> Option<Self> {
        if link.len() > MOST_BYTES {
            return None;
        }
        let level = if link.len() <= SHORT { EcLevel::M } else { EcLevel::L };
        let code = qrcode::QrCode::with_error_correction_level(link, level).ok()?;
        let inside = |place: usize| place.checked_sub(QUIET).filter(|place| *place < code.width());
        let is_dark = |x, y| inside(x).zip(inside(y)).is_some_and(|at| code[at] == qrcode::Color::Dark);
        let side = code.width() + 2 * QUIET;
        Some(Self { modules: (0..side).map(|y| (0..side).map(|x| is_dark(x, y)).collect()).collect() })
    }

    /// Dark on white in every theme, and in whole units, so that no seams show.
    pub fn drawn(&self, room: f32) -> (Layer, Rect) {
        let across = self.modules.len() as f32;
        let unit = (room / across.max(1.0)).floor().max(1.0);
        let area = Rect::new(0.0, 0.0, unit * across, unit * across);
        let mut layer = Layer::default();
        layer.fill(Outline::rounded(area, 0.0), Color::WHITE);
        for (y, row) in self.modules.iter().enumerate() {
            let mut x = 0.0;
            for run in row.chunk_by(|a, b| a == b) {
                let bar = Rect::new(x, unit * y as f32, unit * run.len() as f32, unit);
                if run[0] {
                    layer.fill(Outline::rounded(bar, 0.0), Color::BLACK);
                }
                x = bar.right();
            }
        }
        (layer, area)
    }
}

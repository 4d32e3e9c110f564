//! How people find the server.

use std::net::SocketAddr;

use qrcode::{EcLevel, QrCode};

use crate::base::scene::{Color, Layer, Outline, Rect};

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// The leader's choice or the likeliest first. There is always one.
    pub addresses: Vec<SocketAddr>,
    pub code: String,
    pub(super) leader_key: String,
    pub(super) projector_key: String,
}

impl Invitation {
    pub fn address(&self) -> String {
        format!("http://{}", self.addresses[0])
    }

    pub fn reaches_room(&self) -> bool {
        !self.addresses[0].ip().is_loopback()
    }

    /// Secrets go after the `#`, which a browser sends to nobody.
    pub fn join_link(&self) -> String {
        format!("{}/#code={}", self.address(), self.code)
    }

    /// On loopback, so that the key crosses no network.
    pub fn leader_link(&self) -> String {
        format!("http://127.0.0.1:{}/leader#key={}", self.addresses[0].port(), self.leader_key)
    }

    pub fn projector_link(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.addresses[0].port(), self.projector_path())
    }

    pub(super) fn projector_path(&self) -> String {
        format!("/projector#key={}", self.projector_key)
    }

    /// For the leader's own tablet.
    pub(super) fn leader_link_in_room(&self) -> String {
        format!("{}/leader#key={}", self.address(), self.leader_key)
    }

    /// Of the join link.
    pub fn modules(&self) -> Vec<Vec<bool>> {
        modules(&self.join_link())
    }

    /// Of the join link.
    pub fn qr_code(&self, room: f32) -> (Layer, Rect) {
        qr_code(&self.join_link(), room)
    }
}

/// A link's QR code as rows of dark modules, with its quiet zone.
fn modules(link: &str) -> Vec<Vec<bool>> {
    const QUIET: usize = 3;
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::M) else { return Vec::new() };
    let inside = |place: usize| place.checked_sub(QUIET).filter(|place| *place < code.width());
    let is_dark = |x, y| inside(x).zip(inside(y)).is_some_and(|at| code[at] == qrcode::Color::Dark);
    let side = code.width() + 2 * QUIET;
    (0..side).map(|y| (0..side).map(|x| is_dark(x, y)).collect()).collect()
}

/// Dark on white in every theme, and in whole units, so that no seams show.
pub fn qr_code(link: &str, room: f32) -> (Layer, Rect) {
    let modules = modules(link);
    let mut layer = Layer::default();
    let unit = (room / modules.len().max(1) as f32).floor().max(1.0);
    let area = Rect::new(0.0, 0.0, unit * modules.len() as f32, unit * modules.len() as f32);
    layer.fill(Outline::rounded(area, 0.0), Color::WHITE);
    for (y, row) in modules.iter().enumerate() {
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

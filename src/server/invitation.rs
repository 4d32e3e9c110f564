//! How people find the server.

use std::net::SocketAddr;

use crate::base::qr::QrCode;
use crate::base::scene::{Layer, Rect};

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
        QrCode::of(&self.join_link()).unwrap_or_default().modules
    }

    /// Of the join link.
    pub fn qr_code(&self, room: f32) -> (Layer, Rect) {
        qr_code(&self.join_link(), room)
    }
}

pub fn qr_code(link: &str, room: f32) -> (Layer, Rect) {
    QrCode::of(link).unwrap_or_default().drawn(room)
}

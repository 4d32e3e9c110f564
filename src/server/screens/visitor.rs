//! Who is looking at a page.

use std::net::IpAddr;

use serde::Deserialize;

use crate::base::text::Language;

/// Which of the server's pages was asked for.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Team,
    Leader,
    Projector,
}

#[derive(Clone, Debug)]
pub struct Visitor {
    pub role: Role,
    /// It stays through a reload, and through a restart of the server.
    pub session: String,
    /// The browser's.
    pub language: Language,
    pub address: IpAddr,
    pub is_this_computer: bool,
}

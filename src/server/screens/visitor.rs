//! Who is looking at a page.

use std::net::IpAddr;

use serde::Deserialize;

use crate::base::text::Language;
use crate::server::class::{KeyEnd, User};
use crate::studio::host::Preferences;

/// Which of the server's pages was asked for.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Team,
    Leader,
    Projector,
}

impl Role {
    pub fn of(user: User) -> Self {
        match user {
            User::Team(_) => Self::Team,
            User::Leader => Self::Leader,
            User::Projector => Self::Projector,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Visitor {
    pub role: Role,
    /// This device's. It is empty until the visitor has joined.
    pub key: String,
    /// It stays through a reload, and through a restart of the server. It is fit for a file's name.
    pub session: String,
    /// The browser's.
    pub language: Language,
    pub preferences: Preferences,
    pub address: IpAddr,
    pub is_this_computer: bool,
    pub arrival: Arrival,
}

impl Visitor {
    /// The person's choice, or else the browser's.
    pub fn spoken(&self) -> Language {
        self.preferences.language().unwrap_or(self.language)
    }
}

/// What a page with no key brings along.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Arrival {
    /// From the link.
    pub code: String,
    /// As in a join form.
    pub attempt: String,
    /// Why the key that it had has ended.
    pub farewell: Option<KeyEnd>,
}

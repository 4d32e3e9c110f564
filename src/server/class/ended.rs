//! Keys and one-time codes that no longer work, so that whoever still has one can be told why.

use serde::{Deserialize, Serialize};

use crate::base::text::{Text, text};
use crate::server::{limits, secret};

/// So many keys are remembered, and as many codes.
const REMEMBERED: usize = 500;

#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum KeyEnd {
    SignedOut,
    /// By one device too many.
    PushedOut,
    LetBackIn,
    TeamRemoved,
    ClassDeleted,
    Unknown,
}

impl KeyEnd {
    pub fn message(self) -> Text {
        match self {
            Self::SignedOut => text!("has-signed-out"),
            Self::PushedOut => text!("key-pushed-out", limit = limits::DEVICES),
            Self::LetBackIn => text!("key-let-back-in"),
            Self::TeamRemoved => text!("key-team-removed"),
            Self::ClassDeleted => text!("key-class-deleted"),
            Self::Unknown => text!("signed-out"),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum CodeEnd {
    Used,
    /// By a newer one.
    Cancelled,
    Expired,
}

impl CodeEnd {
    pub fn message(self) -> Text {
        match self {
            Self::Used => text!("code-used"),
            Self::Cancelled => text!("code-cancelled"),
            Self::Expired => text!("code-expired", minutes = limits::RETURN_CODE_MINUTES),
        }
    }
}

/// Each by its hash, the oldest first.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(super) struct Ended {
    keys: Vec<(String, KeyEnd)>,
    codes: Vec<(String, CodeEnd)>,
}

impl Ended {
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.codes.is_empty()
    }

    pub fn add_keys(&mut self, hashes: Vec<String>, end: KeyEnd) {
        self.keys.extend(hashes.into_iter().map(|hash| (hash, end)));
        self.keys.drain(..self.keys.len().saturating_sub(REMEMBERED));
    }

    pub fn add_code(&mut self, code: &str, end: CodeEnd) {
        self.codes.push((secret::hash(code), end));
        self.codes.drain(..self.codes.len().saturating_sub(REMEMBERED));
    }

    pub fn of_key(&self, key: &str) -> Option<KeyEnd> {
        find(&self.keys, key)
    }

    pub fn of_code(&self, code: &str) -> Option<CodeEnd> {
        find(&self.codes, code)
    }
}

fn find<E: Copy>(ended: &[(String, E)], secret: &str) -> Option<E> {
    let wanted = secret::hash(secret);
    ended.iter().rfind(|(hash, _)| *hash == wanted).map(|(_, end)| *end)
}

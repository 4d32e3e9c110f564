//! What a page is sent.

use std::collections::BTreeMap;

use serde::Serialize;

use super::transfer::Download;
use crate::studio::host::{NextPiece, Preferences};
use crate::studio::reply::Focus;

#[derive(Debug, Default, Serialize)]
pub struct Patch {
    /// The HTML of each part that has changed, by its key.
    pub parts: BTreeMap<String, String>,
    pub title: String,
    pub language: &'static str,
    pub is_dark: bool,
    /// How many of the page's events it answers, since the page was loaded. The host counts them.
    pub heard: u64,
    /// To be carried out once the parts are in place.
    pub commands: Vec<Command>,
}

/// What only the browser can do.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Focus(Focus),
    Copy(String),
    Open(String),
    FillScreen(bool),
    Download(Download),
    ContinueUpload(NextPiece),
    RemoveEverything {},
    KeepPreferences(Preferences),
}

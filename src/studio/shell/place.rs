//! Where a tab of a browser is, so that it returns there after its session has ended.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::format::{self, FORMAT};
use crate::base::storage::Location;
use crate::studio::build::UnsavedBlock;
use crate::studio::designer::Draft;
use crate::studio::play::SavedGame;
use crate::studio::request::Screen;

/// Past so many tabs, the one that has rested longest is forgotten.
const MOST_TABS: usize = 40;

#[derive(Clone, Default, Deserialize, Serialize, PartialEq)]
#[serde(default, rename_all = "kebab-case")]
pub struct Place {
    pub screen: Option<Screen>,
    /// With its scenario, as is the next.
    pub game: String,
    /// The class's, when the tab last heard of it.
    pub class_game: Option<String>,
    /// The name of its file.
    pub strategy: Option<String>,
    /// The stem of a bundled strategy.
    pub example: Option<String>,
    pub lesson: Option<String>,
    pub play: SavedGame,
    pub block: Option<UnsavedBlock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub design: Option<Draft>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_lesson: Option<String>,
}

pub struct PlaceFile {
    file: Location,
    /// As it was last read or written. `None` for a new tab, and if the file cannot be read.
    pub saved: Option<Place>,
}

impl PlaceFile {
    /// `tab` is any text that the page has made up.
    pub fn open(folder: &Location, tab: &str) -> Self {
        let Seed(print) = Seed(0).with_text(tab);
        let file = workshop::personal_folder(folder).join(format!("tabs/{print:016x}.json"));
        let saved = file.read_bytes().ok().and_then(|bytes| format::read_json(&bytes).ok());
        Self { file, saved }
    }

    /// A failure costs no work, and is not tried again until the place changes.
    pub fn save(&mut self, place: Place) {
        if self.saved.as_ref() == Some(&place) {
            return;
        }
        if self.saved.is_none() {
            self.forget_oldest_tabs();
        }
        let mut form = serde_json::json!(place);
        form["format"] = FORMAT.into();
        let _ = self.file.write(form.to_string());
        self.saved = Some(place);
    }

    fn forget_oldest_tabs(&self) {
        let mut files = self.file.folder().entries().unwrap_or_default();
        files.sort_by_cached_key(|file| Reverse(file.modified()));
        for file in files.iter().skip(MOST_TABS - 1) {
            let _ = file.remove_file();
        }
    }
}

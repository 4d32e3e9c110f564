//! Captions that a teacher has put into words of their own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::illustration::Illustration;
use crate::arena::workshop;
use crate::base::format::{self, FORMAT};
use crate::base::name;
use crate::base::problem::Problem;
use crate::base::storage::{Location, Shared};
use crate::base::text::{Text, text};
use crate::games::catalog::AnyGame;

/// A longer caption would not fit under its picture.
pub const CAPTION_LETTERS: usize = 240;

/// For each game, the new words under the original ones. So each language has its own, and a caption that a later
/// release words differently is never covered by words that were meant for another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rewordings(BTreeMap<String, BTreeMap<String, String>>);

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(default)]
    format: u64,
    captions: BTreeMap<String, BTreeMap<String, String>>,
}

impl Rewordings {
    pub fn file_in(folder: &Location) -> Location {
        folder.join("lessons").join("captions.json")
    }

    pub fn read(file: &Location) -> Result<Self, Problem> {
        Self::parse(&file.read_bytes()?).map_err(|message| Problem::with_file(file, message))
    }

    fn parse(bytes: &[u8]) -> Result<Self, Text> {
        let stored: Stored = format::read_json(bytes)
            .map_err(|error| error.into_text(|detail| text!("captions-damaged", detail = detail)))?;
        Ok(Self(stored.captions))
    }

    /// Those that were made in this folder.
    pub fn own(folder: &Location) -> Result<Self, Problem> {
        let file = Self::file_in(folder);
        if file.exists() { Self::read(&file) } else { Ok(Self::default()) }
    }

    /// The leader's, for a team of a workshop. A team cannot mend them, so damaged ones are passed over.
    pub fn inherited(folder: &Location) -> Self {
        let workshop = workshop::class_folder(folder);
        match folder.storage().shared_files(Shared::Captions).first() {
            Some(file) => Self::parse(file.content.as_bytes()).unwrap_or_default(),
            None if workshop != *folder => Self::own(&workshop).unwrap_or_default(),
            None => Self::default(),
        }
    }

    /// Changes one caption in the folder's file, and gives all that it holds. With no `words`, the original is back.
    pub fn change(
        folder: &Location,
        game: &AnyGame,
        illustration: &Illustration,
        words: Option<&str>,
    ) -> Result<Self, Problem> {
        // Read anew, since another window may have changed others. A damaged file is left as it is.
        let mut all = Self::own(folder)?;
        let of_game = all.0.entry(game.stem()).or_default();
        match words.map(tidy).filter(|words| !words.is_empty()) {
            Some(words) => of_game.insert(illustration.words(), words),
            None => of_game.remove(&illustration.words()),
        };
        all.0.retain(|_, of_game| !of_game.is_empty());
        let stored = Stored { format: FORMAT, captions: all.0.clone() };
        Self::file_in(folder).write(serde_json::to_string_pretty(&stored).unwrap_or_default())?;
        Ok(all)
    }

    /// Its own captions count where both have one.
    pub fn over(&self, others: &Self) -> Self {
        let mut all = others.clone();
        for (game, captions) in &self.0 {
            all.0.entry(game.clone()).or_default().extend(captions.clone());
        }
        all
    }

    pub fn get(&self, game: &AnyGame, illustration: &Illustration) -> Option<String> {
        let words = self.0.get(&game.stem())?.get(&illustration.words())?;
        Some(tidy(words)).filter(|words| !words.is_empty())
    }

    /// The new words, or else the original ones.
    pub fn caption(&self, game: &AnyGame, illustration: &Illustration) -> String {
        self.get(game, illustration).unwrap_or_else(|| illustration.words())
    }
}

/// One paragraph. What a file holds beyond the limit is cut off where all can see it.
fn tidy(typed: &str) -> String {
    let words = name::tidy(typed);
    match words.char_indices().nth(CAPTION_LETTERS) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words,
    }
}

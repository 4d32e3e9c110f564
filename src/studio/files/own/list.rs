//! The strategies in the user's folder, and names for new ones.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{printable, say, text};
use crate::base::{limits, name, paths};
use crate::engine::strategy::{ANY_GAME, Document, Source, bundled, free_name, to_yaml};
use crate::games::catalog::{self, AnyGame};

const LESSON_PREFIX: &str = "lesson-";

pub struct Stored {
    pub file: Location,
    pub source: Result<Arc<Source>, Problem>,
}

impl Stored {
    pub fn document(&self) -> Option<&Document> {
        Some(&self.source.as_ref().ok()?.document)
    }

    pub fn name(&self) -> String {
        printable(&self.document().map_or_else(|| self.file.stem(), |document| document.name.clone()))
    }
}

/// By name, so that none moves while someone else edits it. Lessons come last.
pub fn all(folder: &Location) -> Vec<Stored> {
    let files = catalog::strategy_files(folder).unwrap_or_default();
    let mut all: Vec<Stored> =
        files.into_iter().map(|file| Stored { source: Source::load(&file).map(Arc::new), file }).collect();
    all.sort_by_cached_key(|stored| (is_lesson(&stored.file), name::key(&stored.name())));
    all
}

/// The one that was changed last, of those that can be read. With a game, it is for that game and no lesson.
pub fn latest(folder: &Location, game: Option<&AnyGame>) -> Option<Location> {
    let mut files = catalog::strategy_files(folder).unwrap_or_default();
    files.sort_by_cached_key(|file| Reverse(file.modified()));
    files.into_iter().find(|file| {
        Source::load(file).is_ok_and(|source| game.is_none_or(|game| is_for(&source, game) && !is_lesson(file)))
    })
}

fn is_for(source: &Source, game: &AnyGame) -> bool {
    source.document.game == ANY_GAME || catalog::game_of(source).is_ok_and(|own| own.is_version_of(game))
}

pub fn file_of_lesson(folder: &Location, key: &str) -> Location {
    folder.join(format!("{LESSON_PREFIX}{}.yaml", paths::safe_stem(key)))
}

pub fn is_lesson(file: &Location) -> bool {
    file.stem().starts_with(LESSON_PREFIX)
}

/// It stays when the strategy is renamed, since others may use it by that. It hides no bundled strategy.
pub fn free_file(folder: &Location, wanted: &str) -> Location {
    let stem = paths::safe_stem(wanted);
    let stem = if format!("{stem}-").starts_with(LESSON_PREFIX) { format!("my-{stem}") } else { stem };
    let file = |stem: &str| folder.join(format!("{stem}.yaml"));
    let is_taken = |stem: &str| catalog::is_reserved_stem(stem) || file(stem).exists();
    file(&free_name(&stem, is_taken))
}

pub fn is_name_taken(wanted: &str, strategies: &[Stored]) -> bool {
    strategies.iter().any(|stored| name::key(&stored.name()) == name::key(wanted))
}

/// `wanted`, marked as a copy if a bundled strategy has it, and with a number if one of the user's has.
pub fn unique_name(wanted: &str, strategies: &[Stored]) -> String {
    const ROOM_FOR_MARKS: usize = 20;
    let is_bundled = bundled::all().values().any(|source| source.document.name == wanted);
    if !is_bundled && !is_name_taken(wanted, strategies) {
        return wanted.to_owned();
    }
    let short: String = wanted.chars().take(limits::NAME - ROOM_FOR_MARKS).collect();
    let first = if is_bundled { say!("name-of-copy", name = short) } else { short };
    let numbered = (2..).map(|number| format!("{first} {number}"));
    [first.clone()].into_iter().chain(numbered).find(|name| !is_name_taken(name, strategies)).unwrap_or_default()
}

/// Gives what the file now holds.
pub fn write(file: &Location, document: &Document) -> Result<Vec<u8>, Problem> {
    let content = to_yaml(document).into_bytes();
    // It could not be opened again.
    if content.len() > limits::FILE_BYTES {
        return Err(text!("file-too-large").into());
    }
    file.write(&content)?;
    Ok(content)
}

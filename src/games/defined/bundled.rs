//! The game files that are built in.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::definition::{Definition, OWN_GAME};
use super::file;
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games");

/// By stem: the file, and its game once it has been read.
static ALL: LazyLock<BTreeMap<&str, (&str, OnceLock<Definition>)>> = LazyLock::new(|| {
    let entry = |file: &'static include_dir::File<'_>| {
        Some((file.path().file_stem()?.to_str()?, (file.contents_utf8()?, OnceLock::new())))
    };
    FILES.files().filter_map(entry).collect()
});

pub fn stems() -> impl Iterator<Item = &'static str> {
    ALL.keys().copied()
}

/// Each with its stem.
pub fn all() -> impl Iterator<Item = (&'static str, &'static Definition)> {
    stems().filter_map(|stem| Some((stem, find(stem)?)))
}

pub fn definition(name: &str) -> Result<Definition, Text> {
    find(name).cloned().ok_or_else(|| with_hint(text!("unknown-game", name = name), name, stems()))
}

/// A file that is based on no other founds a family.
fn find(name: &str) -> Option<&'static Definition> {
    let (stem, (content, read)) = ALL.get_key_value(canonical(name).as_str())?;
    Some(read.get_or_init(|| {
        let game = file::read(stem, content, &definition).expect("a bundled game is valid");
        if game.family == OWN_GAME { Definition { family: stem, ..game } } else { game }
    }))
}

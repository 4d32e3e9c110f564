//! Named versions of a strategy, each whole in one file, in the folder `versions`.

use std::sync::Arc;

use crate::arena::tournament::Candidate;
use crate::arena::workshop;
use crate::base::paths;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::strategy::{self, Document, Origin, Source, bundled};
use crate::games::catalog::{self, AnyGame};
use crate::studio::editor::Editor;

pub const FOLDER: &str = "versions";

/// Two leaders' drafts may have the same name, so their folders carry the login too.
pub fn folder(editor: &Editor) -> Location {
    let mut name = paths::safe_stem(&editor.key());
    if !matches!(editor.origin(), Origin::File(_))
        && let Some(login) = workshop::login_in(editor.folder())
    {
        name = format!("{name}-by-{login}");
    }
    folder_named(editor.folder(), &name)
}

pub fn folder_named(beside: &Location, name: &str) -> Location {
    beside.join(FOLDER).join(name)
}

/// As far as it can.
pub fn remove_all(folder: &Location) {
    for version in folder.yaml_files().unwrap_or_default() {
        let _ = version.remove_file();
    }
    let _ = folder.remove_folder();
}

/// Takes a draft's versions along when it gets a file or moves. One that cannot go, or whose name is taken, stays.
pub fn carry_over(from: &Location, to: &Location) {
    for version in catalog::strategy_files(from).unwrap_or_default() {
        let place = to.join(version.file_name());
        if !place.exists() && copy_with_its_time(&version, &place).is_some() {
            let _ = version.remove_file();
        }
    }
    let _ = from.remove_folder();
}

/// A rename would not reach another drive. The time orders the versions, but some drives cannot set it.
fn copy_with_its_time(from: &Location, to: &Location) -> Option<()> {
    to.write(from.read_whole().ok()?).ok()?;
    if let Some(time) = from.modified() {
        let _ = to.set_modified(time);
    }
    Some(())
}

/// The newest first.
pub fn all(folder: &Location, game: &AnyGame) -> Vec<Candidate> {
    let mut files = catalog::strategy_files(folder).unwrap_or_default();
    files.sort_by_cached_key(|path| std::cmp::Reverse(path.modified()));
    let plays = |version: &Candidate| version.spec.as_ref().ok().is_none_or(|spec| game.players.admit(spec).is_ok());
    Candidate::files(&files, folder).into_iter().filter(plays).collect()
}

fn file(folder: &Location, name: &str) -> Location {
    folder.join(format!("{}.yaml", paths::safe_stem(name)))
}

pub fn is_taken(folder: &Location, name: &str) -> bool {
    file(folder, name).exists() || bundled::all().contains_key(&paths::safe_stem(name))
}

/// A version is never replaced.
pub fn keep(folder: &Location, source: &Arc<Source>, name: &str) -> Result<()> {
    let path = file(folder, name);
    let is_taken = is_taken(folder, name);
    let name = workshop::naming::accept(name)?;
    if is_taken {
        return Err(text!("name-taken", name = name).into());
    }
    Ok(path.write(strategy::to_yaml(&Document { name, ..catalog::pack(source)? }))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{bundled, source, user_of};

    #[test]
    fn versions_move_with_their_times_and_replace_none() {
        let workshop = Location::in_memory();
        let [from, to] = ["from", "to"].map(|name| workshop.join(name));
        for (folder, strategy, name) in [(&from, "fox", "a"), (&from, "fox", "b"), (&to, "owl", "b")] {
            keep(folder, &bundled(strategy).source, name).unwrap();
        }
        let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
        from.join("a.yaml").set_modified(long_ago).unwrap();
        let taken = to.join("b.yaml").read_bytes().unwrap();
        carry_over(&from, &to);
        assert_eq!(to.join("a.yaml").modified().unwrap(), long_ago);
        assert_eq!(to.join("b.yaml").read_bytes().unwrap(), taken);
        assert_eq!(from.visible_entries().unwrap(), [from.join("b.yaml")]);
    }

    #[test]
    fn a_version_plays_as_it_was_kept_and_is_not_replaced() {
        let workshop = Location::in_memory();
        keep(&workshop, &bundled("fox").source, "Monday").unwrap();
        assert!(keep(&workshop, &source(&user_of("starter")), "monday ").is_err());
        let [version] = &all(&workshop, &catalog::default_game())[..] else { panic!() };
        let spec = version.spec.as_ref().unwrap();
        assert_eq!(
            (spec.name(), spec.checked().unwrap().fingerprint()),
            ("Monday".to_owned(), bundled("fox").fingerprint())
        );
    }
}

//! Named versions of a strategy, each whole in one file, in the folder `versions`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::arena::tournament::Candidate;
use crate::arena::workshop;
use crate::base::problem::Result;
use crate::base::store;
use crate::base::text::text;
use crate::engine::strategy::{self, Document, Origin, Source, bundled};
use crate::games::catalog::{self, AnyGame};
use crate::studio::editor::Editor;

/// Two leaders' drafts may have the same name, so their folders carry the login too.
pub fn folder(editor: &Editor) -> PathBuf {
    let login = workshop::login_in(editor.folder()).filter(|_| !matches!(editor.origin(), Origin::File(_)));
    let by = login.map(|login| format!("-by-{login}")).unwrap_or_default();
    editor.folder().join("versions").join(store::safe_stem(&editor.key()) + by.as_str())
}

/// Takes a draft's versions along when it gets a file or moves. One that cannot go, or whose name is taken, stays.
pub fn carry_over(from: &Path, to: &Path) {
    for version in catalog::strategy_files(from).unwrap_or_default() {
        let place = to.join(store::file_name(&version));
        if !place.exists() && copy_with_its_time(&version, &place).is_some() {
            let _ = fs::remove_file(version);
        }
    }
    let _ = fs::remove_dir(from);
}

/// A rename would not reach another drive. The time orders the versions, but some drives cannot set it.
fn copy_with_its_time(from: &Path, to: &Path) -> Option<()> {
    store::write(to, &fs::read(from).ok()?).ok()?;
    let time = from.metadata().and_then(|file| file.modified());
    let _ = time.and_then(|time| fs::File::options().write(true).open(to)?.set_modified(time));
    Some(())
}

/// The newest first.
pub fn all(folder: &Path, game: &AnyGame) -> Vec<Candidate> {
    let mut files = catalog::strategy_files(folder).unwrap_or_default();
    files.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|metadata| metadata.modified()).ok()));
    let plays = |version: &Candidate| version.spec.as_ref().ok().is_none_or(|spec| game.players.admit(spec).is_ok());
    Candidate::files(&files, folder).into_iter().filter(plays).collect()
}

/// A version is never replaced.
pub fn keep(folder: &Path, source: &Arc<Source>, name: &str) -> Result<()> {
    let (name, stem) = (workshop::naming::accept(name)?, store::safe_stem(name));
    let path = folder.join(format!("{stem}.yaml"));
    if path.exists() || bundled::all().contains_key(&stem) {
        return Err(text!("name-taken", name = name).into());
    }
    Ok(store::write(&path, strategy::to_yaml(&Document { name, ..strategy::pack(source)? }).as_bytes())?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{bundled, source, user_of};

    #[test]
    fn versions_move_with_their_times_and_replace_none() {
        let workshop = tempfile::tempdir().unwrap();
        let [from, to] = ["from", "to"].map(|name| workshop.path().join(name));
        for (folder, strategy, name) in [(&from, "fox", "a"), (&from, "fox", "b"), (&to, "owl", "b")] {
            keep(folder, &bundled(strategy).source, name).unwrap();
        }
        let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
        fs::File::options().write(true).open(from.join("a.yaml")).unwrap().set_modified(long_ago).unwrap();
        let taken = fs::read(to.join("b.yaml")).unwrap();
        carry_over(&from, &to);
        assert_eq!(to.join("a.yaml").metadata().unwrap().modified().unwrap(), long_ago);
        assert_eq!(fs::read(to.join("b.yaml")).unwrap(), taken);
        assert_eq!(store::visible_entries(&from).unwrap(), [from.join("b.yaml")]);
    }

    #[test]
    fn a_version_plays_as_it_was_kept_and_is_not_replaced() {
        let workshop = tempfile::tempdir().unwrap();
        keep(workshop.path(), &bundled("fox").source, "Monday").unwrap();
        assert!(keep(workshop.path(), &source(&user_of("starter")), "monday ").is_err());
        let [version] = &all(workshop.path(), &catalog::default_game())[..] else { panic!() };
        let spec = version.spec.as_ref().unwrap();
        assert_eq!(
            (spec.name(), spec.checked().unwrap().fingerprint()),
            ("Monday".to_owned(), bundled("fox").fingerprint())
        );
    }
}

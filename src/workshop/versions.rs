//! Named versions of a strategy, each whole in one file, in the folder `versions`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::problem::Result;
use crate::base::store;
use crate::base::text::{printable, text};
use crate::catalog::{self, Entry};
use crate::editor::Editor;
use crate::strategy::{self, Document, Origin, Source, bundled};
use crate::tournament::Candidate;

/// A whole class's drafts have the same name, so their folders carry the login too.
pub fn folder(editor: &Editor) -> PathBuf {
    let login = super::login_in(editor.folder()).filter(|_| !matches!(editor.origin(), Origin::File(_)));
    let by = login.map(|login| format!("-by-{login}")).unwrap_or_default();
    editor.folder().join("versions").join(store::safe_stem(&editor.key()) + by.as_str())
}

/// Takes a draft's versions along when it gets a file. If that fails, they stay where they are.
pub fn carry_over(from: &Path, to: &Path) {
    if from.is_dir() && !to.exists() {
        let _ = store::make_folder(store::folder_of(to)).and_then(|()| std::fs::rename(from, to));
    }
}

/// The newest first.
pub fn all(folder: &Path, game: &Entry) -> Vec<Candidate> {
    let mut files = catalog::strategy_files(folder).unwrap_or_default();
    files.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|metadata| metadata.modified()).ok()));
    let plays =
        |version: &Candidate| version.recipe.as_ref().ok().is_none_or(|recipe| game.players.admit(recipe).is_ok());
    files.iter().map(|path| Candidate::file(path, folder)).filter(plays).collect()
}

/// A version is never replaced.
pub fn keep(folder: &Path, source: &Arc<Source>, name: &str) -> Result<()> {
    let (name, stem) = (printable(name).trim().to_owned(), store::safe_stem(name));
    let path = folder.join(format!("{stem}.yaml"));
    match () {
        _ if name.is_empty() => Err(text!("name-needed").into()),
        _ if path.exists() || bundled::all().contains_key(&stem) => Err(text!("name-taken", name = name).into()),
        _ => Ok(store::write(&path, strategy::to_yaml(&Document { name, ..strategy::pack(source)? }).as_bytes())?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{bundled, source, user_of};

    #[test]
    fn a_version_plays_as_it_was_kept_and_is_not_replaced() {
        let workshop = tempfile::tempdir().unwrap();
        keep(workshop.path(), &bundled("fox").source, "Monday").unwrap();
        assert!(keep(workshop.path(), &source(&user_of("starter")), "monday ").is_err());
        let [version] = &all(workshop.path(), catalog::default_game())[..] else { panic!() };
        let recipe = version.recipe.as_ref().unwrap();
        assert_eq!(
            (recipe.name(), recipe.checked().unwrap().fingerprint()),
            ("Monday".to_owned(), bundled("fox").fingerprint())
        );
    }
}

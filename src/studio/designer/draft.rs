//! A game in the making, as it outlives a crash or a closed tab. Unlike a game's file, it may have faults.

use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use super::filing::Filing;
use crate::arena::workshop::personal_folder;
use crate::base::format::{self, FORMAT};
use crate::base::problem::Problem;
use crate::base::storage::{Location, Saver, Slot};
use crate::base::teams::team_folder;
use crate::base::yaml;
use crate::games::defined::{Definition, bundled, file};

const PREFIX: &str = "unsaved-game-";

#[derive(Clone, Debug, Default, Deserialize, Serialize, PartialEq)]
#[serde(default, rename_all = "kebab-case")]
pub struct Draft {
    family: String,
    /// Every key of a game's file.
    keys: serde_json::Value,
    pub(super) has_changes: bool,
    /// Its path in the user's folder, with what is known of it.
    file: Option<String>,
    print: String,
    is_hand_written: bool,
    /// Outside a team's folder, only this tells two teams with one login apart.
    computer: Option<String>,
}

impl Draft {
    pub(super) fn new(game: &Definition, filing: Option<&Filing>, has_changes: bool, folder: &Location) -> Self {
        let path = filing.and_then(|filing| filing.file.path_from(folder));
        let steps = |path: &Path| path.iter().map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/");
        Self {
            family: game.family.to_owned(),
            keys: file::to_json(game),
            has_changes,
            file: path.map(steps),
            print: filing.map(|filing| format!("{:016x}", filing.print)).unwrap_or_default(),
            is_hand_written: filing.is_some_and(|filing| filing.is_hand_written),
            computer: None,
        }
    }

    pub(super) fn definition(&self) -> Option<Definition> {
        let root = yaml::parse("", &self.keys.to_string()).ok()?;
        file::read_unchecked("", &root, bundled::definition(&self.family).ok()?).ok()
    }

    pub(super) fn filing(&self, folder: &Location) -> Option<Filing> {
        let path = Path::new(self.file.as_ref()?);
        let is_inside = path.components().all(|step| matches!(step, Component::Normal(_)));
        let print = u64::from_str_radix(&self.print, 16).ok().filter(|_| is_inside)?;
        Some(Filing { file: folder.join(path), print, is_hand_written: self.is_hand_written })
    }
}

fn computer_in(folder: &Location) -> Option<String> {
    team_folder(folder).is_none().then(|| folder.user().computer)
}

/// Keeps a window's draft in a file of its own, in the background. `None` removes the file.
pub(super) fn keeper(folder: &Location, mut slot: Option<Slot>) -> Saver<Option<Draft>> {
    let home = folder.clone();
    Saver::new(folder, move |draft: Option<Draft>| {
        let Some(draft) = draft else {
            slot.take().into_iter().for_each(Slot::clear);
            return Ok(());
        };
        let slot = match &mut slot {
            Some(slot) => slot,
            none => {
                let new = Slot::new_in(&personal_folder(&home), PREFIX, "json");
                none.insert(new.map_err(|error| Problem::cannot_write(&home, &error))?)
            }
        };
        let mut form = serde_json::json!(Draft { computer: computer_in(&home), ..draft });
        form["format"] = FORMAT.into();
        slot.file().write(form.to_string())
    })
}

/// One that a window has left behind. A damaged or newer one is passed over.
pub(super) fn left_in(folder: &Location) -> Option<(Draft, Slot)> {
    let files = personal_folder(folder).entries().unwrap_or_default().into_iter();
    let is_draft =
        |file: &Location| file.file_name().starts_with(PREFIX) && file.extension().as_deref() == Some("json");
    files.filter(is_draft).find_map(|file| {
        let slot = Slot::claim(file).ok()??;
        let draft: Draft = format::read_json(&slot.file().read_bytes().ok()?).ok()?;
        (draft.computer == computer_in(folder) && draft.definition().is_some()).then_some((draft, slot))
    })
}

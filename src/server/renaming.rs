//! Takes a name that the leader has struck out of every saved tournament, whoever has run that.

use std::sync::Arc;
use std::time::Duration;

use super::blocking::blocking;
use super::class::Class;
use super::latest_results;
use super::limits::locked;
use super::state::ServerState;
use crate::arena::archive::{self, Renaming, Saved};
use crate::base::job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::native::threads;

const BETWEEN_TRIES: Duration = Duration::from_secs(20);

/// For what a kill has cut short, and for a file that was open in a spreadsheet.
pub async fn keep_trying(state: Arc<ServerState>) {
    loop {
        let shared = state.clone();
        let _ = blocking(move || change_saved_results(&shared)).await;
        tokio::time::sleep(BETWEEN_TRIES).await;
    }
}

/// While a tournament runs it does nothing, and is called again at its end.
pub fn change_saved_results(state: &ServerState) {
    if state.snapshot().running.is_some() || state.snapshot().class.struck.is_empty() {
        return;
    }
    let _alone = locked(&state.writing_results);
    let class = state.snapshot().class;
    let mut failure = None;
    for folder in state.store.all_results() {
        failure = change_folder(&folder, &class).err().or(failure);
    }
    if failure.is_none() {
        latest_results::read_again(state);
        // If this is not saved, the work is only done once more.
        let _ = state.change_blocking(|present, _| {
            present.struck.retain(|name| !class.struck.contains(name));
            Ok(())
        });
    }
    let error = failure.map(|error| say!("name-still-saved", cause = error.to_string()));
    state.snapshots.send_modify(|snapshot| snapshot.renaming_error = error);
}

fn change_folder(folder: &Location, class: &Class) -> Result<()> {
    let lineup = match Saved::load(folder) {
        Ok(saved) => saved.lineup,
        Err(damage) if shows_struck_name(folder, class) => return Err(damage),
        Err(_) => return Ok(()),
    };
    let rename = |file: &str, old: &str, new: &str| {
        job::finish(archive::rename(folder, &Renaming { file, old, new }, &threads::job(None)))
    };
    // Also where the new name is there already, since a kill may have left the old one in some of the files.
    for entrant in lineup.entrants.iter().filter(|entrant| class.team_of(entrant).is_some()) {
        let Some((struck, new)) = class.struck_from(&entrant.file) else { continue };
        for old in struck {
            rename(&entrant.file, old, &new)?;
        }
    }
    for left_out in &lineup.rejected {
        let Some((struck, new)) = class.struck_from(&left_out.file) else { continue };
        let causes = left_out.error.to_string();
        for old in struck.into_iter().filter(|old| causes.contains(old) || causes.contains(&new)) {
            rename(&left_out.file, old, &new)?;
        }
    }
    Ok(())
}

/// The spreadsheet and the page of damaged results can still be read.
fn shows_struck_name(folder: &Location, class: &Class) -> bool {
    let table = folder.join(archive::STANDINGS).read_text().unwrap_or_default();
    class.struck.iter().any(|(_, name)| table.contains(name))
}

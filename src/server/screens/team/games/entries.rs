//! The class's entries as one team's opponents.

use std::sync::Arc;

use crate::engine::strategy::check::Checked;
use crate::server::class::{self, Class, TeamId};
use crate::server::state::ServerState;
use crate::studio::play::{Entry, EntryId, Play};

/// Each team's latest that plays this game, and any earlier one that `play` has yet to finish its game with.
pub fn for_team(state: &ServerState, viewer: TeamId, play: &Play) -> Vec<Entry> {
    let snapshot = state.snapshot();
    let class = &snapshot.class;
    let mut entries = Vec::new();
    for team in class.teams.iter().filter(|team| team.takes_part()) {
        if let Some(strategy) = team.strategy().filter(|strategy| strategy.check_game(&play.game.profile).is_ok()) {
            let id = EntryId { owner: team.id, version: team.versions.len() };
            let mut entry = Entry::new(id, team.name.clone(), strategy.clone());
            entry.is_secret = !class.is_revealed && team.id != viewer;
            entries.push(entry);
        }
    }
    for (id, seated) in play.seated_entries() {
        if entries.iter().all(|entry| entry.id != id)
            && let Some(strategy) = seated.or_else(|| stored_version(state, class, id))
        {
            // It stays secret, since its file may hold a name that the leader has struck.
            let mut entry = Entry::new(id, class.name_of(id.owner), strategy);
            entry.is_latest = false;
            entries.push(entry);
        }
    }
    for entry in &mut entries {
        entry.max_steps = class.max_steps.min(snapshot.setup.rules.max_steps);
    }
    entries
}

/// For a game that has outlasted a restart.
fn stored_version(state: &ServerState, class: &Class, id: EntryId) -> Option<Arc<Checked>> {
    class.team(id.owner).ok()?;
    class::Entry::read(state.store.version_path(id.owner, id.version).read_text().ok()?).strategy.ok()
}

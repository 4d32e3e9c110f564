//! Starts a studio in the team's own folder.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::server::class::TeamId;
use crate::server::limits;
use crate::server::screens::visitor::Visitor;
use crate::server::secret;
use crate::server::state::ServerState;
use crate::studio::host::{Host, Platform, UploadLimits, Visit};
use crate::studio::reply::Effect;
use crate::studio::shell::{Message, Studio};
use crate::teach::lessons::Lesson;

pub fn start_studio(state: &ServerState, team: TeamId, visitor: &Visitor) -> (Studio, Vec<Effect<Message>>) {
    let visit = Visit {
        tab: visitor.session.clone(),
        preferences: visitor.preferences.clone(),
        is_in_class: true,
        extra_lessons: leaders_lessons(&state.store.workshop),
        upload_limits: UploadLimits {
            file_bytes: limits::UPLOAD_BYTES,
            all_bytes: limits::BATCH_BYTES,
            files: limits::BATCH_FILES,
        },
        is_recovering: false,
    };
    let host = Host {
        default_folder: state.store.team_folder(team),
        system_language: visitor.language,
        // A page that could work the seed out could foresee a market's luck.
        seed: Seed(team.into()).with_text(&secret::token().unwrap_or_default()),
        temporary_folder: || Ok(Location::in_memory()),
        platform: Platform::Browser(visit),
    };
    let (mut studio, effects) = Studio::start(host, None, None);
    if let Some(address) = state.site_address() {
        studio.know_site(&address);
    }
    (studio, effects)
}

/// One with errors is left out, since they would name the leader's folders.
fn leaders_lessons(workshop: &Location) -> Vec<Arc<Lesson>> {
    let files = workshop.join("lessons").yaml_files().unwrap_or_default();
    files.iter().filter_map(|file| Lesson::load(file).ok()).map(Arc::new).collect()
}

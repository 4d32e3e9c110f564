//! Starts a studio in the team's own folder.

use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::server::class::TeamId;
use crate::server::screens::visitor::Visitor;
use crate::server::state::ServerState;
use crate::studio::host::{Host, Platform};
use crate::studio::reply::Effect;
use crate::studio::shell::{Message, Studio};

pub fn start_studio(state: &ServerState, team: TeamId, visitor: &Visitor) -> (Studio, Vec<Effect<Message>>) {
    let host = Host {
        default_folder: state.store.team_folder(team),
        system_language: visitor.language,
        seed: Seed(team.into()).with_text(&visitor.session),
        temporary_folder: || Ok(Location::in_memory()),
        platform: Platform::ClassServer,
    };
    Studio::start(host, None, None)
}

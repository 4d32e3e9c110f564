//! Each team's graph in small.

use std::collections::HashMap;

use super::status::Status;
use crate::server::class::{Class, TeamId};
use crate::server::room::RoomState;
use crate::studio::desk::cards::Thumbnail;
use crate::studio::graph;

#[derive(Default)]
pub struct Thumbnails {
    of_team: HashMap<TeamId, Thumbnail>,
}

impl Thumbnails {
    pub fn follow(&mut self, class: &Class, room: &RoomState) {
        let mut before = std::mem::take(&mut self.of_team);
        for team in &class.teams {
            let status = Status::of(team, room);
            let Some(source) = status.strategy() else { continue };
            let kept = before.remove(&team.id).filter(|kept| kept.shows(source));
            let thumbnail = kept.unwrap_or_else(|| match status.activity() {
                Some(activity) => Thumbnail::new(source, &activity.library),
                None => Thumbnail::new(source, &graph::library_of(source)),
            });
            self.of_team.insert(team.id, thumbnail);
        }
    }

    pub fn of(&self, team: TeamId) -> Option<&Thumbnail> {
        self.of_team.get(&team)
    }
}

//! Each team's graph in small. One is laid out and drawn anew only when the graph has changed.

use std::collections::HashMap;
use std::sync::Arc;

use super::status::Status;
use crate::base::scene::{Rect, Size};
use crate::engine::strategy::Document;
use crate::server::class::{Class, TeamId};
use crate::server::room::RoomState;
use crate::server::screens::graph::{self, Drawing};
use crate::studio::view::{Picture, Surface};

/// So that a graph of one block does not look as large as one of ten.
const LARGEST_SCALE: f32 = 0.4;

#[derive(Default)]
pub struct Thumbnails {
    of_team: HashMap<TeamId, Thumbnail>,
    made: u64,
}

struct Thumbnail {
    document: Arc<Document>,
    drawing: Drawing,
    /// No other has the same, so a host can tell by it that the picture is unchanged.
    number: u64,
}

impl Thumbnails {
    pub fn follow(&mut self, class: &Class, room: &RoomState) {
        let mut before = std::mem::take(&mut self.of_team);
        for team in &class.teams {
            let status = Status::of(team, room);
            let Some(source) = status.strategy() else { continue };
            let kept = before.remove(&team.id).filter(|kept| Arc::ptr_eq(&kept.document, &source.document));
            let thumbnail = kept.unwrap_or_else(|| {
                let drawing = match status.activity() {
                    Some(activity) => Drawing::new(&source.document.main, source, &activity.library),
                    None => Drawing::new(&source.document.main, source, &graph::library_of(source)),
                };
                self.made += 1;
                Thumbnail { document: source.document.clone(), drawing, number: self.made }
            });
            self.of_team.insert(team.id, thumbnail);
        }
    }

    /// For another language.
    pub fn forget_all(&mut self) {
        self.of_team.clear();
    }

    /// It is blank for a team that has no graph yet.
    pub fn picture<M>(&self, team: TeamId, Size { width, height }: Size) -> Picture<'_, M> {
        let Some(Thumbnail { drawing, number, .. }) = self.of_team.get(&team) else {
            return Picture::new(width, height, |_| Default::default());
        };
        let draw = |Surface { size, palette, .. }| drawing.scene(Rect::of_size(size), LARGEST_SCALE, palette);
        Picture::new(width, height, draw).unchanged(*number)
    }
}

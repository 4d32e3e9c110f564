//! Each team's graph in small. One is laid out and drawn anew only when the graph has changed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::status::Status;
use crate::base::scene::{Rect, Scene, Size};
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
}

struct Thumbnail {
    document: Arc<Document>,
    drawing: Drawing,
    last_drawn: RefCell<Option<(Surface, Scene)>>,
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
                Thumbnail { document: source.document.clone(), drawing, last_drawn: RefCell::default() }
            });
            self.of_team.insert(team.id, thumbnail);
        }
    }

    /// It is blank for a team that has no graph yet.
    pub fn picture<M>(&self, team: TeamId, size: Size) -> Picture<'_, M> {
        let thumbnail = self.of_team.get(&team);
        Picture::new(size.width, size.height, move |surface| {
            thumbnail.map(|one| one.scene(surface)).unwrap_or_default()
        })
    }
}

impl Thumbnail {
    fn scene(&self, surface: Surface) -> Scene {
        let mut last_drawn = self.last_drawn.borrow_mut();
        last_drawn.take_if(|(earlier, _)| *earlier != surface);
        let draw = || (surface, self.drawing.scene(Rect::of_size(surface.size), LARGEST_SCALE, surface.palette));
        last_drawn.get_or_insert_with(draw).1.clone()
    }
}

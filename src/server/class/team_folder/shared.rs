//! The only files of the leader's that a team gets: the workshop's home-made blocks, examples, reworded captions
//! and lessons about games.

use super::path;
use crate::arena::workshop::EXAMPLES;
use crate::base::storage::{Location, PRIVATE_MARK, Shared, SharedFile};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::teach::game_lessons;
use crate::teach::tutorial::Rewordings;

/// No link is followed, since in a workshop that the class can write to, one might lead to a team's work.
pub fn files(workshop: &Location, kind: Shared) -> Vec<SharedFile> {
    let candidates = match kind {
        Shared::Blocks => BlockLibrary::folder_in(workshop).yaml_files().unwrap_or_default(),
        Shared::Examples => workshop.join(EXAMPLES).yaml_files().unwrap_or_default(),
        Shared::Captions => vec![Rewordings::file_in(workshop)],
        Shared::GameLessons => game_lessons::folder_in(workshop).yaml_files().unwrap_or_default(),
    };
    let mut files = Vec::new();
    for file in candidates {
        let is_in_workshop = file.path_from(workshop).is_some_and(|steps| path::real(workshop, steps).is_ok());
        if is_in_workshop
            && file.is_file()
            && let Ok(content) = file.read_text()
            && !content.starts_with(PRIVATE_MARK)
        {
            files.push(SharedFile { name: file.file_name(), content });
        }
    }
    files
}

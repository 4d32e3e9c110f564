//! The only files of the leader's that a team gets: the workshop's home-made blocks and examples.

use super::path;
use crate::arena::workshop::EXAMPLES;
use crate::base::storage::{Location, PRIVATE_MARK, Shared, SharedFile};
use crate::engine::strategy::declaration::BlockLibrary;

/// No link is followed, since in a workshop that the class can write to, one might lead to a team's work.
pub fn files(workshop: &Location, kind: Shared) -> Vec<SharedFile> {
    let folder = match kind {
        Shared::Blocks => BlockLibrary::folder_in(workshop),
        Shared::Examples => workshop.join(EXAMPLES),
    };
    let mut files = Vec::new();
    for file in folder.yaml_files().unwrap_or_default() {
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

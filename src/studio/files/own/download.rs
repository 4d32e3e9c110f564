//! Hands the user's work to the browser, in files that open in the installed program.

use std::sync::Arc;

use super::contents;
use crate::arena::report::save_picture_within;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::{paths, zip};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Source, to_yaml};
use crate::games::catalog;
use crate::studio::editor::Editor;
use crate::studio::files::message::Message;
use crate::studio::files::state::Files;
use crate::studio::reply::{Effect, Reply};
use crate::studio::versions;
use crate::studio::view::Mood;

/// Of a PNG. A whole class may ask for one at once, from one computer.
const MOST_PIXELS: f32 = 4e6;

impl Files {
    /// In one file, with all that it uses.
    pub(super) fn download(&mut self, source: &Arc<Source>) -> Result<Reply<Message>, Problem> {
        let file = named_after(&source.document.name, "yaml");
        file.write(complete(source))?;
        Ok(self.hand_over(file))
    }

    /// A folder to work in at home. Its files keep their names, since strategies use one another by those.
    pub(super) fn download_all(&mut self) -> Result<Reply<Message>, Problem> {
        let mut files = contents::portable(&self.folder);
        if self.keeper.is_in_class {
            let folders = [
                self.folder.join(versions::FOLDER),
                BlockLibrary::folder_in(&self.folder),
                self.folder.join(catalog::game_file::FOLDER),
            ];
            files.retain(|file| file.is_file() && folders.iter().any(|folder| file.starts_with(folder)));
            files.extend(catalog::strategy_files(&self.folder)?);
        }
        let file = named_after("playgraph", "zip");
        file.write(zip::pack(files.iter().map(|file| self.entry_for(file)))?)?;
        self.note_copied(&files);
        Ok(self.hand_over(file))
    }

    fn entry_for(&self, file: &Location) -> Result<zip::Entry, Text> {
        let path = contents::path_in(&self.folder, file);
        if file.is_folder() {
            return Ok(zip::Entry { path: path + "/", bytes: Vec::new(), modified: Some(file.now()) });
        }
        // In a class it may use the leader's blocks, which lie outside the folder.
        let packed = (self.keeper.is_in_class && self.is_own_strategy(file)).then(|| Source::load(file).ok());
        let bytes = match packed.flatten() {
            Some(source) => complete(&Arc::new(source)).into_bytes(),
            None => file.read_whole().map_err(|error| Problem::cannot_read(file, &error).message)?,
        };
        Ok(zip::Entry { path, bytes, modified: file.modified() })
    }

    pub(super) fn download_picture(&mut self, editor: &Editor, extension: &str) -> Result<Reply<Message>, Problem> {
        let file = named_after(&editor.document().name, extension);
        save_picture_within(&editor.to_read(editor.graph()), editor.library(), &file, MOST_PIXELS)?;
        Ok(self.hand_over(file))
    }

    fn hand_over(&mut self, file: Location) -> Reply<Message> {
        self.report(Mood::Good, text!("downloading", file = file.file_name())).and(Effect::OpenFile(file, None))
    }
}

/// Outside the user's folder, which may be full.
fn named_after(name: &str, extension: &str) -> Location {
    Location::in_memory().join(format!("{}.{extension}", paths::safe_stem(name)))
}

/// One that names a strategy that is missing goes as it is, so that unfinished work can be taken home too.
fn complete(source: &Arc<Source>) -> String {
    match catalog::pack(source) {
        Ok(packed) => to_yaml(&packed),
        Err(_) => to_yaml(&source.document),
    }
}

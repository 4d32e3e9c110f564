//! Hands the user's work to the browser, in files that open in the installed program.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::list;
use crate::arena::report::save_picture_within;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::base::{paths, zip};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{self, Source, to_yaml};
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
        let mut files = BTreeMap::new();
        for stored in list::all(&self.folder) {
            let content = match &stored.source {
                Ok(source) => complete(source).into_bytes(),
                Err(_) => stored.file.read_bytes().unwrap_or_default(),
            };
            files.insert(stored.file.file_name(), content);
        }
        let mut folders = self.folder.join(versions::FOLDER).visible_entries().unwrap_or_default();
        folders.push(BlockLibrary::folder_in(&self.folder));
        for file in folders.iter().flat_map(|folder| folder.yaml_files().unwrap_or_default()) {
            let steps = file.path_from(&self.folder).into_iter().flatten().map(|step| step.to_string_lossy());
            files.insert(steps.collect::<Vec<_>>().join("/"), file.read_bytes()?);
        }
        let file = named_after("playgraph", "zip");
        file.write(zip::archive(&files))?;
        Ok(self.hand_over(file))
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
    match strategy::pack(source) {
        Ok(packed) => to_yaml(&packed),
        Err(_) => to_yaml(&source.document),
    }
}

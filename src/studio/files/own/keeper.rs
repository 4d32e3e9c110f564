//! What the studio knows of the work that it saves by itself.

use std::sync::Arc;

use super::home_made::{HomeMade, Loss};
use super::list::Stored;
use super::message::News;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::engine::strategy::{Document, Source};
use crate::studio::running::Ticker;
use crate::studio::view::Mood;
use crate::teach::lessons::Lesson;

#[derive(Default)]
pub struct Keeper {
    /// Those beside the bundled ones, which lie outside the user's folder.
    pub extra_lessons: Vec<Arc<Lesson>>,
    /// For the user's other sessions, and not yet sent.
    pub news: Vec<News>,
    /// The example that the user has asked for, while it is in the editor.
    pub chosen_example: Option<String>,
    /// The open file as it was last read or written here.
    pub(in crate::studio::files) on_disk: Option<Vec<u8>>,
    pub(in crate::studio::files) dialog: Option<ListDialog>,
    /// The document that could not be saved, and why.
    pub(super) failure: Option<(Arc<Document>, Problem)>,
    pub(super) retry: Ticker,
    pub(super) upload: Option<Upload>,
}

/// "My strategies".
pub struct ListDialog {
    pub(super) strategies: Vec<Stored>,
    pub(super) page: Page,
    /// The strategy whose actions show.
    pub(super) expanded: Option<Location>,
    /// What came of the latest action.
    pub(super) outcome: Option<(Mood, Text)>,
}

pub(super) enum Page {
    List,
    /// With the leader's.
    Examples(Vec<Arc<Source>>),
    Blocks(Vec<HomeMade>),
    DeleteBlock(HomeMade, Loss),
    Rename {
        file: Location,
        name: String,
    },
    Delete {
        file: Location,
        name: String,
        users: Vec<String>,
    },
}

/// A file that has arrived in part.
pub(super) struct Upload {
    pub file_name: String,
    pub file_size: u64,
    pub bytes: Vec<u8>,
}

//! What the studio knows of the work that it saves by itself.

use std::sync::Arc;

use super::copies::Uncopied;
use super::home_made::{HomeMade, Loss};
use super::list::Stored;
use super::message::{News, Removal};
use super::upload::arrival::Arrival;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::engine::strategy::{Document, Source};
use crate::studio::host::UploadLimits;
use crate::studio::running::Ticker;
use crate::studio::view::Mood;
use crate::teach::lessons::Lesson;

#[derive(Default)]
pub struct Keeper {
    /// Those beside the bundled ones, which lie outside the user's folder.
    pub extra_lessons: Vec<Arc<Lesson>>,
    /// There, the folder is on the leader's computer, and its rules are the class's.
    pub is_in_class: bool,
    /// The latest work may be what has ended the session before, so it opens only when it is asked for.
    pub is_recovering: bool,
    pub upload_limits: UploadLimits,
    /// Only where the browser alone keeps the work.
    pub uncopied: Option<Uncopied>,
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
    pub(super) upload: Option<Arrival>,
}

/// "My strategies".
pub struct ListDialog {
    pub(super) strategies: Vec<Stored>,
    pub(super) page: Page,
    /// The strategy whose actions show.
    pub(super) expanded: Option<Location>,
    /// What came of the latest action.
    pub(super) outcome: Option<(Mood, Text)>,
    /// What more there is to say of an upload.
    pub(super) details: Vec<(Mood, Text)>,
}

pub(super) enum Page {
    List,
    /// Only the progress, for files that were dropped while no list was open.
    Uploading,
    Copies(Usage),
    Remove(Removal),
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

/// Of the browser's storage.
pub(super) struct Usage {
    pub bytes: usize,
    pub has_results: bool,
}

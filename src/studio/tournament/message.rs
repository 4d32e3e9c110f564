//! All that can happen on the Tournament screen.

use super::work::Finished;
use super::{collecting, earlier, form, results, rules, slideshow};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::studio::desk;

#[derive(Clone, Debug)]
pub enum Message {
    Form(form::Message),
    Earlier(earlier::Message),
    Viewer(results::Message),
    Slideshow(slideshow::Message),
    Rules(rules::Message),
    Collect(collecting::Message),
    Desk(desk::Message),
    ShowDesk,
    ShowHandIns,
    /// Only the site has it, and opens the dialog itself.
    InviteClass,
    EditRules,
    CloseDialog,
    New,
    Browse,
    NewWorkshop,
    Serve,
    Save,
    Run {
        as_show: bool,
    },
    /// Plays the rest of the tournament whose results are open.
    Resume,
    OpenReport,
    TakeHome,
    /// No program opened this report.
    NoBrowser(Location),
    AskWhichTable,
    Download(Location),
    /// This file is too large for a page to take.
    NotDownloaded(Location),
    /// The results in this folder.
    Delete(Location),
    StartShow,
    ToSetup,
    ToResults,
    Tick,
    Cancel,
    Done(Result<Finished>),
}

impl Message {
    pub fn needs_fresh_files(&self) -> bool {
        matches!(self, Self::Run { .. } | Self::ToSetup | Self::Save)
    }
}

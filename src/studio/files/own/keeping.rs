//! Carries out what is asked for in "Keep your work".

use super::contents::RESULTS;
use super::copies;
use super::keeper::{Page, Usage};
use super::message::Removal;
use crate::arena::workshop::PRINTS;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::studio::files::message::Message;
use crate::studio::files::state::Files;
use crate::studio::reply::{Effect, Reply};
use crate::studio::request::Request;
use crate::studio::view::Mood;

impl Files {
    /// Call it before each view.
    pub fn look_for_uncopied_work(&mut self) {
        if let Some(uncopied) = &mut self.keeper.uncopied {
            uncopied.look_again(&self.folder);
        }
    }

    pub(super) fn note_copied(&self, files: &[Location]) {
        if self.keeper.uncopied.is_some() {
            copies::note(&self.folder, files);
        }
    }

    pub(super) fn show_copies(&mut self) {
        let sizes = self.folder.all_below().into_iter().filter_map(|file| Some(file.metadata().ok()?.size));
        let usage =
            Usage { bytes: sizes.sum::<u64>() as usize, has_results: self.output().iter().any(Location::exists) };
        self.show_list().page = Page::Copies(usage);
    }

    pub(super) fn remove(&mut self, removal: Removal) -> Reply<Message> {
        if removal == Removal::Everything {
            return Effect::RemoveEverything.into();
        }
        self.output().iter().for_each(Location::remove_all);
        // There may be room now.
        self.keeper.failure = None;
        self.show_copies();
        self.report(Mood::Good, text!("results-deleted")).and(Request::Refresh)
    }

    fn output(&self) -> [Location; 2] {
        [RESULTS, PRINTS].map(|name| self.folder.join(name))
    }
}

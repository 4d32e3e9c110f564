//! Keeps the lessons solved and the stars, and shows a beginner only what they have come to.

use super::state::Studio;
use crate::arena::workshop::Settings;
use crate::studio::campaign::Campaign;
use crate::studio::files::News;
use crate::studio::view::Mood;
use crate::teach::lessons::Word;

impl Studio {
    pub(super) fn set_beginner(&mut self, is_beginner: bool) {
        self.change_progress(|settings| settings.is_beginner = Some(is_beginner));
    }

    /// For what all of a user's tabs share. A browser's language and colours are not stored with it.
    pub(super) fn change_progress(&mut self, change: impl Fn(&mut Settings)) {
        if self.files.is_in_browser {
            let folder = &self.files.folder;
            if let Err(problem) = Settings::load(folder).change(folder, &change) {
                self.tell(Mood::Warning, problem.message);
            }
            change(&mut self.settings);
            self.files.keeper.news.push(News::Progress);
        } else {
            self.change_settings(change);
        }
        self.follow_progress();
    }

    /// From another tab.
    pub(super) fn take_in_progress(&mut self) {
        let stored = Settings::load(&self.files.folder);
        self.settings.add_progress(&stored);
        self.settings.face = stored.face.or(self.settings.face);
        self.pass_face_on();
        self.settings.is_beginner = stored.is_beginner.or(self.settings.is_beginner);
        self.follow_progress();
    }

    /// Call it when the progress, the game or the lesson has changed.
    pub(super) fn follow_progress(&mut self) {
        // Whoever sees everything need not wait for the lessons to be read.
        let is_beginner = self.settings.is_beginner == Some(true);
        let campaign = is_beginner.then(|| Campaign::of(&self.build.editor.game, &self.files.folder)).flatten();
        let unlocked =
            campaign.map(|campaign| campaign.unlocked(&self.settings, self.build.lesson())).unwrap_or_default();
        self.tournament.hides_seed = !unlocked.has_word(Word::Seed);
        self.build.show_only(unlocked);
    }
}

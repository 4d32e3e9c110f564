//! What a host that keeps many studios asks of each, to lose no work and to stay within its memory.

use super::state::Studio;

impl Studio {
    /// Whether the editor holds changes that could not be saved.
    pub fn has_failed_to_save(&self) -> bool {
        self.files.has_failed_to_save()
    }

    /// For a host that has stopped the timers, with which the studio would try by itself.
    pub fn save_again(&mut self) {
        self.files.forget_failure();
        self.save_changes();
    }

    pub fn keep_undo_within(&mut self, bytes: usize) {
        self.build.editor.keep_steps_within(bytes);
    }
}

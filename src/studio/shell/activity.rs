//! What the user is doing, as the leader of a class may see it.

use std::sync::Arc;

use super::state::Studio;
use crate::engine::strategy::Source;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::studio::build::MeterReading;
use crate::studio::desk::LessonProgress;
use crate::studio::play::WatchedGame;
use crate::studio::request::Screen;
use crate::teach::game_lessons::GameLesson;
use crate::teach::lessons::Lesson;

#[derive(Clone)]
pub struct Activity {
    pub screen: Screen,
    /// The strategy in the editor.
    pub source: Arc<Source>,
    /// The blocks that it can use.
    pub library: Arc<BlockLibrary>,
    pub has_errors: bool,
    pub meter: MeterReading,
    pub lesson: Option<Arc<Lesson>>,
    /// Now or earlier.
    pub is_lesson_solved: bool,
    /// The one in the designer, and whether it has been solved.
    pub game_lesson: Option<(Arc<GameLesson>, bool)>,
    pub lessons_solved: usize,
    pub progress: LessonProgress,
    pub play: WatchedGame,
}

impl Activity {
    pub fn lesson_key(&self) -> Option<&str> {
        self.lesson.as_ref().map(|lesson| lesson.key.as_str())
    }

    fn game_lesson_key(&self) -> Option<&str> {
        self.game_lesson.as_ref().map(|(lesson, _)| lesson.key.as_str())
    }
}

/// Cheap enough to ask after every message: an edit always makes a new document.
impl PartialEq for Activity {
    fn eq(&self, other: &Self) -> bool {
        self.screen == other.screen
            && Arc::ptr_eq(&self.source.document, &other.source.document)
            && self.has_errors == other.has_errors
            && self.meter == other.meter
            && self.lesson_key() == other.lesson_key()
            && self.game_lesson_key() == other.game_lesson_key()
            && self.lessons_solved == other.lessons_solved
            && self.progress == other.progress
            && self.play == other.play
    }
}

impl Studio {
    pub fn is_in_lesson(&self) -> bool {
        self.build.lesson().is_some()
    }

    pub fn activity(&self) -> Activity {
        let report = self.build.editor.report();
        let lesson = self.build.lesson().cloned();
        let game_lesson = self.game_lesson.as_ref().map(|exercise| &exercise.lesson);
        Activity {
            screen: self.screen,
            source: self.build.editor.source(),
            library: report.library.clone(),
            has_errors: report.checked.is_none(),
            meter: self.build.meter_reading(),
            is_lesson_solved: lesson.as_ref().is_some_and(|lesson| self.settings.solved.contains(&lesson.key)),
            lesson,
            game_lesson: game_lesson.map(|lesson| (lesson.clone(), self.settings.solved.contains(&lesson.key))),
            lessons_solved: self.settings.solved.len(),
            progress: LessonProgress::of(&self.build.editor.game, &self.settings),
            play: self.play.watched(),
        }
    }
}

//! Holds a lesson about a game together with the designer, in which it is done.

use std::sync::Arc;

use super::message::Message;
use super::state::Studio;
use crate::studio::designer::{self, Designer, Start};
use crate::studio::game_lesson::{self, GameExercise};
use crate::studio::reply::Effect;
use crate::studio::request::{Request, Screen};
use crate::studio::view::{Gap, View, column};
use crate::teach::game_lessons::{self, GameLesson};

impl Studio {
    /// For a lesson that a leader sends: here, and in the user's other tabs.
    pub fn open_game_lesson(&mut self, lesson: Arc<GameLesson>) {
        let message = Message::Request(Request::GameLesson(lesson));
        self.send(message.clone());
        self.effects.push(Effect::Broadcast(message));
    }

    /// With the user's earlier work on it.
    pub(super) fn begin_game_lesson(&mut self, lesson: Arc<GameLesson>) {
        self.clear_the_way();
        let exercise = GameExercise::new(lesson);
        if !self.designer.as_ref().is_some_and(|designer| exercise.has_begun(&designer.name())) {
            let game = exercise.game_to_open(&self.files.folder);
            self.with_designer(|designer| designer.change_rules(&game));
        }
        self.game_lesson = Some(exercise);
        self.lessons.show_series();
        self.go(Screen::Invent);
    }

    /// In a browser's tab, whose designer has kept the game.
    pub(super) fn resume_game_lesson(&mut self, key: &str) {
        let lesson = game_lessons::all(&self.files.folder).into_iter().flatten().find(|lesson| lesson.key == key);
        self.game_lesson = lesson.map(GameExercise::new);
        self.lessons.show_series();
    }

    pub(super) fn update_game_lesson(&mut self, message: game_lesson::Message) {
        let Some(exercise) = &mut self.game_lesson else { return };
        match message {
            game_lesson::Message::Leave => self.game_lesson = None,
            // As a new game, so that nothing is lost.
            game_lesson::Message::StartOver => {
                *exercise = GameExercise::new(exercise.lesson.clone());
                let game = exercise.lesson.begin.clone();
                self.with_designer(|designer| designer.start_at_rules(Start::From(game)));
            }
            message => {
                let game = self.designer.as_ref().and_then(Designer::game);
                let reply = exercise.update(message, game, &self.files.folder);
                self.follow(reply, Message::GameLesson);
            }
        }
    }

    /// A browser has saved the game already. A window does so now, or else the next step would ask about it.
    pub(super) fn note_solved_with_game(&mut self, key: &str) {
        self.change_progress(|settings| settings.note_solved(key, 0));
        if !self.files.is_in_browser && self.designer.as_ref().is_some_and(Designer::has_changes) {
            self.with_designer(|designer| designer.update(designer::Message::Save));
        }
    }

    pub(super) fn designer_with_lesson(&self) -> View<'_, Message> {
        let Some(designer) = &self.designer else { return View::Nothing };
        let lesson = self.game_lesson.as_ref().map(|exercise| exercise.view(designer.game()).map(Message::GameLesson));
        column![lesson, designer.view(self.width).map(Message::Designer)].gap(Gap::Zero).into()
    }
}

//! A lesson's task above the canvas, and what the lesson has to say below it.

use crate::base::text::say;
use crate::studio::build::lesson::{self, Exercise};
use crate::studio::build::message::Message;
use crate::studio::editor::Editor;
use crate::studio::view::{
    Gap, Group, Icon, Length, Mood, View, announcement, body, button, column, heading, notice, row, tool,
};

pub fn banner<'a>(exercise: &Exercise, editor: &Editor) -> Group<'a, Message> {
    let main_button = if exercise.testing.is_some() {
        button(say!("cancel"), Message::Lesson(lesson::Message::Stop))
    } else if exercise.is_solved(editor.document()) {
        button(say!("next-lesson"), Message::Lesson(lesson::Message::Next)).primary()
    } else {
        button(say!("test-it"), Message::Lesson(lesson::Message::Test)).primary()
    };
    let hint_label = if exercise.hints_shown == 0 { say!("hint") } else { say!("next-hint") };
    let has_hints = !exercise.lesson.hints().is_empty();
    let buttons = row![
        button(hint_label, has_hints.then_some(Message::Lesson(lesson::Message::Hint))),
        main_button,
        tool(Icon::Close, say!("leave-lesson"), Message::LeaveLesson),
    ];
    let head = row![heading(exercise.lesson.title()).width(Length::Fill), buttons];
    let content = column![head, body(exercise.lesson.task()), announcement(exercise.lesson.task())];
    column![content.gap(Gap::Snug).bar().padding(Gap::Normal, Gap::Wide), View::Divider].gap(Gap::Zero)
}

/// It comes and goes, so above the canvas it would push the graph about.
pub fn feedback<'a>(exercise: &Exercise, editor: &Editor) -> Option<Group<'a, Message>> {
    let progress = exercise.testing.as_ref().map(|testing| View::Progress(testing.share_done()));
    let remark = |mood, words: String| notice(mood, body(words)).width(Length::Fill);
    let verdict = verdict(exercise, editor).map(|(mood, words)| remark(mood, words));
    let hint = exercise.hint().filter(|_| !exercise.is_solved(editor.document())).map(|hint| remark(Mood::Tip, hint));
    if progress.is_none() && verdict.is_none() && hint.is_none() {
        return None;
    }
    Some(column![progress, verdict, hint].gap(Gap::Snug).bar().padding(Gap::Snug, Gap::Normal))
}

fn verdict(exercise: &Exercise, editor: &Editor) -> Option<(Mood, String)> {
    let assessment = exercise.assessment_on(editor.document())?;
    let detail = assessment.message.clone();
    Some(if assessment.is_solved {
        (Mood::Good, say!("lesson-solved", detail = detail))
    } else {
        (Mood::Bad, say!("lesson-not-yet", detail = detail))
    })
}

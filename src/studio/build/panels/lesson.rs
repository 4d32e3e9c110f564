//! A lesson's task above the canvas, and its buttons and remarks below it.

use crate::base::text::say;
use crate::engine::strategy::check::FindingKind;
use crate::studio::build::lesson::{self, Exercise};
use crate::studio::build::message::Message;
use crate::studio::editor::Editor;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Mood, Tint, TypeSize, View, announcement, body, button,
    column, face, heading, notice, quiet, row, small, strong, tool,
};

/// What the buttons take from the line below the canvas.
pub const BUTTONS_WIDTH: f32 = 270.0;
pub const BUTTONS_HEIGHT: f32 = 66.0;

/// It stays the same all through the lesson, since any change would push the graph about.
pub fn banner<'a>(exercise: &Exercise) -> Group<'a, Message> {
    let lesson = &exercise.lesson;
    let leave = tool(Icon::Close, say!("leave-lesson"), Message::LeaveLesson);
    let head = if lesson.step.is_some() || lesson.taunt().is_some() {
        let place = match &lesson.step {
            Some(step) => quiet(say!("step-number", step = step.number, steps = exercise.steps)).one_line(),
            None => quiet(lesson.title()),
        };
        let taunt = lesson.taunt().map(|line| small(say!("spoken", line = line)));
        let words = column![row![heading(lesson.opponent_name()), place], taunt].gap(Gap::Zero);
        let portrait = lesson.game.market().is_none().then(|| face(lesson.opponent().face(), 56.0));
        row![portrait, words.width(Length::Fill), leave]
    } else {
        row![heading(lesson.title()).width(Length::Fill), leave]
    };
    let task = if lesson.step.is_some() { strong(lesson.task()) } else { body(lesson.task()) };
    let content = column![head, task, announcement(lesson.task())];
    column![content.gap(Gap::Tight).bar().padding(Gap::Snug, Gap::Wide), View::Divider].gap(Gap::Zero)
}

pub fn buttons<'a>(exercise: &Exercise, editor: &Editor) -> Group<'a, Message> {
    let (label, message) = if exercise.testing.is_some() {
        (say!("cancel"), lesson::Message::Stop)
    } else if exercise.is_solved(editor.document()) && exercise.victory.is_none() {
        (exercise.onward_label(), lesson::Message::Next)
    } else if exercise.lesson.step.is_some() {
        (say!("match-start"), lesson::Message::Test)
    } else {
        (say!("test-it"), lesson::Message::Test)
    };
    let main = Button::new(heading(label).one_line(), Message::Lesson(message)).size(ButtonSize::Large);
    // While a block is pointed out, that is the one thing to press.
    let is_due = exercise.testing.is_none() && exercise.block_to_point_out(editor).is_none();
    let hint = (!exercise.lesson.hints().is_empty()).then_some(Message::Lesson(lesson::Message::Hint));
    row![button(say!("hint"), hint), if is_due { main.primary() } else { main }].gap(Gap::Snug)
}

/// Beside the buttons: what to press next, or else the goal.
pub fn guide<'a>(exercise: &Exercise, editor: &Editor) -> Option<Group<'a, Message>> {
    exercise.lesson.step.as_ref()?;
    let guide = if exercise.points_out_match(editor) {
        let words = strong(say!("guide-match")).tint(Tint::Accent).align(Align::End);
        row![words.width(Length::Fill), View::Icon(Icon::Forward, Some(Tint::Accent))].gap(Gap::Hair)
    } else {
        row![small(exercise.lesson.goal_in_words()?).width(Length::Fill)]
    };
    Some(guide.padding(Gap::Zero, Gap::Normal).width(Length::Fill))
}

/// Beside the buttons, in place of the warning about a block with no wire.
pub fn how_to_wire<'a>(editor: &Editor) -> Group<'a, Message> {
    let words = if editor.uses_fingers() { say!("guide-wire-tap") } else { say!("guide-wire") };
    let words = strong(words).size(TypeSize::Small).tint(Tint::Accent).width(Length::Fill);
    row![words].padding(Gap::Zero, Gap::Tight).width(Length::Fill)
}

/// It comes and goes, so above the canvas it would push the graph about.
pub fn feedback<'a>(exercise: &Exercise, editor: &Editor) -> Option<Group<'a, Message>> {
    let progress = exercise.testing.as_ref().map(|testing| View::Progress(testing.share_done()));
    let verdict = verdict(exercise, editor);
    let hint = hint(exercise).filter(|_| !exercise.is_solved(editor.document()));
    if progress.is_none() && verdict.is_none() && hint.is_none() {
        return None;
    }
    Some(column![progress, verdict, hint].gap(Gap::Snug).bar().padding(Gap::Snug, Gap::Normal))
}

fn hint<'a>(exercise: &Exercise) -> Option<Group<'a, Message>> {
    let hints = exercise.lesson.hints();
    let place = exercise.hint?;
    let further = if place + 1 < hints.len() {
        Some(button(say!("next-hint"), Message::Lesson(lesson::Message::Hint)))
    } else {
        start_over(exercise)
    };
    let count = quiet(say!("hint-number", hint = place + 1, hints = hints.len())).width(Length::Fill);
    let close = tool(Icon::Close, say!("hint-close"), Message::Lesson(lesson::Message::CloseHint));
    let content = column![body(hints.get(place)?), row![count, further.map(Button::small), close].gap(Gap::Tight)];
    Some(notice(Mood::Tip, content.gap(Gap::Hair).width(Length::Fill)).width(Length::Fill))
}

fn start_over<'a>(exercise: &Exercise) -> Option<Button<'a, Message>> {
    let has_previous = exercise.lesson.step.as_ref().is_some_and(|step| step.previous.is_some());
    has_previous.then(|| button(say!("start-over"), Message::Lesson(lesson::Message::StartOver)))
}

fn verdict<'a>(exercise: &Exercise, editor: &Editor) -> Option<Group<'a, Message>> {
    // It would give away the end of the game that is being shown.
    let assessment = exercise.assessment_on(editor.document()).filter(|_| exercise.victory.is_none())?;
    let (lesson, detail) = (&exercise.lesson, assessment.message.clone());
    let (mood, content) = if assessment.is_solved {
        // A step's opponent has had its say in the dialog.
        let line = lesson.line_when_beaten().filter(|_| lesson.step.is_none());
        let line = line.map(|line| small(say!("spoken", line = line)));
        (Mood::Good, column![body(say!("lesson-solved", detail = detail)), line])
    } else {
        let has_other_blocks = editor.report().checked.as_ref().is_some_and(|own| !lesson.offers_all_blocks_of(own));
        // The last hint has the same button.
        let way_out = start_over(exercise).filter(|_| has_other_blocks && exercise.hint.is_none());
        let has_loose_block = editor.report().findings.iter().any(|finding| finding.kind == FindingKind::Unreachable);
        let loose = has_loose_block.then(|| small(say!("match-loose-block")));
        (Mood::Bad, column![body(say!("lesson-not-yet", detail = detail)), loose, way_out.map(Button::small)])
    };
    Some(notice(mood, content.gap(Gap::Hair).width(Length::Fill)).width(Length::Fill))
}

//! The task, the goal as a list to tick off, and the lesson's buttons.

use super::state::{GameExercise, Message};
use crate::base::text::{Text, say};
use crate::games::catalog::AnyGame;
use crate::studio::view::{
    Align, Gap, Group, Icon, Length, Mood, Tint, View, announcement, body, button, column, heading, notice, quiet, row,
    small, tool,
};
use crate::teach::game_lessons::{self, Judgement};

impl GameExercise {
    /// `game` is the designer's, if that can be played.
    pub fn view<'a>(&self, game: Option<&AnyGame>) -> View<'a, Message> {
        let lesson = &self.lesson;
        let judgement = self.judgement_on(game);
        let is_solved = judgement.is_some_and(Judgement::is_solved);
        // The series ends with a lesson in Build.
        let steps = game_lessons::bundled().len() + 1;
        let place = self.place.map(|place| quiet(say!("step-number", step = place + 1, steps = steps)).one_line());
        let leave = tool(Icon::Close, say!("leave-game-lesson"), Message::Leave);
        let head = row![heading(lesson.title()).width(Length::Fill), place, leave];
        let story = if is_solved { self.praise() } else { column![body(lesson.task()), announcement(lesson.task())] };
        let foot = row![self.goal(judgement), self.buttons(game.is_some(), is_solved)].turning();
        let content = column![head, story.gap(Gap::Zero), foot, self.hint().filter(|_| !is_solved)];
        column![content.gap(Gap::Hair).bar().padding(Gap::Tight, Gap::Wide), View::Divider].gap(Gap::Zero).into()
    }

    fn praise<'a>(&self) -> Group<'a, Message> {
        let words = say!("lesson-solved", detail = self.lesson.learned().unwrap_or_default());
        column![notice(Mood::Good, body(words.trim_end()).width(Length::Fill)).width(Length::Fill)].width(Length::Fill)
    }

    /// A line that is not met also says what was found.
    fn goal<'a>(&self, judgement: Option<&Judgement>) -> Group<'a, Message> {
        if let Some(testing) = &self.testing {
            let progress = column![small(say!("game-lesson-testing")), View::Progress(testing.share_done())];
            return progress.gap(Gap::Hair).width(Length::Fill);
        }
        let mut lines = Vec::new();
        let mut missing = Vec::new();
        for (place, demand) in self.lesson.goal_in_words().into_iter().enumerate() {
            match judgement.and_then(|judgement| judgement.0.get(place)) {
                None => lines.push(line(Icon::Unticked, Tint::Muted, &demand)),
                Some(finding) if finding.is_met => lines.push(line(Icon::Ticked, Tint::Good, &demand)),
                Some(finding) => {
                    lines.push(line(Icon::Close, Tint::Bad, &demand));
                    missing.push(finding.words.to_string());
                }
            }
        }
        let not_yet = (!missing.is_empty()).then(|| {
            let words = small(say!("lesson-not-yet", detail = missing.join(" "))).width(Length::Fill);
            notice(Mood::Bad, words).padding(Gap::Tight, Gap::Normal).width(Length::Fill)
        });
        column![Group::flow(lines).gap(Gap::Snug).width(Length::Fill), not_yet].gap(Gap::Tight).width(Length::Fill)
    }

    fn buttons<'a>(&self, can_play: bool, is_solved: bool) -> Group<'a, Message> {
        if is_solved {
            let label = if self.place.is_some() { say!("game-lesson-next") } else { say!("next-lesson") };
            return row![button(label, Message::Next).primary()];
        }
        let main = match self.testing {
            Some(_) => button(say!("cancel"), Message::Stop),
            None => button(say!("test-it"), can_play.then_some(Message::Test)).primary(),
        };
        let hint = (!self.lesson.hints().is_empty()).then_some(Message::Hint);
        row![button(say!("hint"), hint), main].gap(Gap::Snug)
    }

    fn hint<'a>(&self) -> Option<Group<'a, Message>> {
        let (hints, place) = (self.lesson.hints(), self.hint?);
        let further = if place + 1 < hints.len() {
            button(say!("next-hint"), Message::Hint)
        } else {
            button(say!("game-lesson-start-over"), Message::StartOver)
        };
        let count = quiet(say!("hint-number", hint = place + 1, hints = hints.len())).one_line();
        let close = tool(Icon::Close, say!("hint-close"), Message::CloseHint);
        let tools = row![count, further.small(), close].gap(Gap::Tight);
        let content = row![body(hints.get(place)?).width(Length::Fill), tools].turning().width(Length::Fill);
        Some(notice(Mood::Tip, content).padding(Gap::Tight, Gap::Normal).width(Length::Fill))
    }
}

fn line<'a>(icon: Icon, tint: Tint, words: &Text) -> Group<'a, Message> {
    row![View::Icon(icon, Some(tint)), small(words)].gap(Gap::Tight).align_y(Align::Centre)
}

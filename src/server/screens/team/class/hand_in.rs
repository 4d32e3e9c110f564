//! Hands the open strategy in, and shows what the checker says.

use std::sync::Arc;

use crate::base::job::Job;
use crate::base::problem::Problem;
use crate::base::text::{Text, say, text};
use crate::engine::strategy::{self, Source};
use crate::games::catalog;
use crate::server::class::TeamId;
use crate::server::hand_in::Receipt;
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::server::state::ServerState;
use crate::studio::host::Ask;
use crate::studio::reply::Reply;
use crate::studio::shell::Studio;
use crate::studio::view::{Dialog, Gap, Length, Mood, View, body, button, column, notice, scrolling, strong};

const MOST_PROBLEMS: usize = 20;

#[derive(Clone, Debug)]
pub enum Message {
    Begin,
    /// Though it would replace an entry that works.
    Confirm,
    /// Though it is a lesson, and the team has an entry.
    ConfirmLesson,
    Answered(Result<Receipt, Refusal>),
    Close,
}

pub struct HandIn {
    state: Arc<ServerState>,
    team: TeamId,
    pub is_under_way: bool,
    /// The strategy's name and its file, as they were when the button was pressed.
    name: String,
    upload: String,
    /// Says so if the strategy was built in another game than the class's.
    other_game: Option<Text>,
    asks_about_lesson: bool,
    /// One that needs more words than a toast has.
    answer: Option<Result<Receipt, Refusal>>,
}

impl HandIn {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self {
            state,
            team,
            is_under_way: false,
            name: String::new(),
            upload: String::new(),
            other_game: None,
            asks_about_lesson: false,
            answer: None,
        }
    }

    pub fn update(&mut self, message: Message, studio: &Studio) -> Reply<Message> {
        match message {
            Message::Begin | Message::Confirm | Message::ConfirmLesson if self.is_under_way => Reply::none(),
            Message::Begin if studio.runnable_strategy().is_none() => {
                Reply::tell(Mood::Warning, text!("why-needs-strategy"))
            }
            Message::Begin => {
                self.other_game = studio.other_game_warning(&self.state.snapshot().setup.game);
                self.begin(&studio.open_strategy(), studio.is_in_lesson())
            }
            Message::ConfirmLesson => self.send(Ask::IfWorse),
            Message::Confirm => self.send(Ask::Never),
            Message::Answered(answer) => {
                self.is_under_way = false;
                match answer {
                    Ok(receipt) if receipt.warnings.is_empty() && self.other_game.is_none() => {
                        Reply::tell(Mood::Good, self.in_words(&receipt))
                    }
                    answer => {
                        self.answer = Some(answer);
                        Reply::none()
                    }
                }
            }
            Message::Close => {
                self.answer = None;
                self.asks_about_lesson = false;
                Reply::none()
            }
        }
    }

    fn begin(&mut self, source: &Arc<Source>, is_lesson: bool) -> Reply<Message> {
        match catalog::pack(source) {
            Ok(packed) => self.upload = strategy::to_yaml(&packed),
            Err(error) => return Reply::tell(Mood::Bad, error),
        }
        self.name = source.document.name.clone();
        match self.same_version() {
            Some(version) => Reply::tell(Mood::Good, text!("handed-in-as", name = &self.name, version = version)),
            // A child may well take "Hand in" for the way to finish a lesson.
            None if is_lesson && self.has_entry() => {
                self.asks_about_lesson = true;
                Reply::none()
            }
            None => self.send(Ask::IfWorse),
        }
    }

    fn has_entry(&self) -> bool {
        self.state.snapshot().class.team(self.team).is_ok_and(|team| team.entry.is_some())
    }

    /// A second tap needs no second trial.
    fn same_version(&self) -> Option<usize> {
        self.state.store.same_version(self.state.snapshot().class.team(self.team).ok()?, self.upload.as_bytes())
    }

    fn send(&mut self, ask: Ask) -> Reply<Message> {
        self.asks_about_lesson = false;
        self.answer = self.admit().err().map(Err);
        if self.answer.is_some() {
            return Reply::none();
        }
        self.is_under_way = true;
        let state = self.state.clone();
        let team = self.team;
        let upload = self.upload.clone();
        Reply::work(&Job::default(), move |job| async move {
            Some(Message::Answered(state.hand_in_as_job(team, upload.as_bytes(), ask, &job).await))
        })
    }

    fn admit(&self) -> Result<(), Refusal> {
        self.state.snapshot().class.check_may_hand_in(self.team)?;
        if self.upload.len() > limits::UPLOAD_BYTES {
            return Err(Refusal::UploadTooLarge { kilobytes: limits::UPLOAD_BYTES / 1024 });
        }
        self.state.expect_writing(self.team)
    }

    fn in_words(&self, receipt: &Receipt) -> Text {
        if receipt.forfeits {
            text!("handed-in-as-forfeiting", name = &self.name, version = receipt.version)
        } else {
            text!("handed-in-as", name = &self.name, version = receipt.version)
        }
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        if self.asks_about_lesson {
            let question = body(say!("hand-in-lesson-question", name = &self.name));
            let dialog = Dialog::new(say!("hand-in-now"), question, Message::Close)
                .button(button(say!("replace-anyway"), Message::ConfirmLesson))
                .button(button(say!("keep-entry"), Message::Close).primary());
            return Some(dialog);
        }
        let answer = self.answer.as_ref()?;
        let needs_answer = matches!(answer, Err(Refusal::WouldReplaceWorkingEntry { .. }));
        let content = match answer {
            Ok(receipt) => self.verdict(Mood::Warning, self.in_words(receipt), &receipt.warnings),
            Err(refusal) if needs_answer => self.verdict(Mood::Warning, refusal.message(), refusal.problems()),
            Err(refusal) => self.verdict(Mood::Bad, refusal.message(), refusal.problems()),
        };
        let dialog = Dialog::new(say!("hand-in-now"), content, Message::Close).width(560.0);
        Some(if needs_answer {
            dialog
                .button(button(say!("replace-anyway"), Message::Confirm))
                .button(button(say!("keep-entry"), Message::Close).primary())
        } else {
            dialog.button(button(say!("understood"), Message::Close).primary())
        })
    }

    fn verdict(&self, mood: Mood, headline: Text, problems: &[Problem]) -> View<'_, Message> {
        // Without their lines, which are those of a file that the team has never seen.
        let lines = problems.iter().take(MOST_PROBLEMS).map(|problem| body(&problem.message));
        let left_out = problems.len().saturating_sub(MOST_PROBLEMS);
        let more = (left_out > 0).then(|| body(say!("and-more", count = left_out)));
        let words = column![strong(headline), self.other_game.as_ref().map(body)]
            .extend(lines)
            .push(more)
            .gap(Gap::Tight)
            .width(Length::Fill);
        scrolling(notice(mood, words).width(Length::Fill)).max_height(320.0).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::storage::Location;
    use crate::server::testing::{join, state_in};
    use crate::studio::testing::{Driver, words};
    use crate::testing::{DiskFolder, adding, file};

    /// The words of the dialog that a team of a connect-four class gets, if it gets one.
    async fn answer_to(strategy: &str) -> Option<String> {
        let folder = DiskFolder::new();
        let state = state_in(&folder);
        let team = join(&state, "Ants").team.id;
        let home = Location::in_memory();
        file(&home, "games/otter.yaml", "name: Otter\nsize: 4\nmoves: [place]\nends: [win: {connect: [left, right]}]");
        let driver = Driver::start_in(&home, Some(file(&home, "owl.yaml", strategy)));
        let mut hand_in = HandIn::new(state.clone(), team);
        let _ = hand_in.update(Message::Begin, &driver.studio);
        let answer = state.hand_in(team, hand_in.upload.clone().into(), Ask::IfWorse).await;
        let _ = hand_in.update(Message::Answered(answer), &driver.studio);
        hand_in.dialog().map(|dialog| words(&dialog.content).join("\n"))
    }

    #[tokio::test]
    async fn a_team_that_builds_in_another_game_is_told_which_one_the_class_plays() {
        assert_eq!(answer_to(&format!("game: connect-four\n{}", adding(1))).await, None);
        let accepted = answer_to("game: connect-five\nstart: a\nnodes: {a: {block: prefer-center}}").await.unwrap();
        assert!(accepted.contains("is handed in") && accepted.contains("class plays Connect-four"), "{accepted}");
        let refused = answer_to("game: otter\nstart: a\nnodes: {a: {block: goal-distance}}").await.unwrap();
        assert!(refused.contains("not handed in") && refused.contains("in Otter, but the class plays"), "{refused}");
    }
}

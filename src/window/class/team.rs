//! Handing in from the editor: the team joins once, and then only confirms who it is.

use iced::widget::{Column, column};
use iced::{Element, Fill};

use super::open_in_browser;
use crate::base::text::{say, text};
use crate::engine::strategy;
use crate::server::client::{Ask, Membership, Word};
use crate::studio::editor::Editor;
use crate::window::background;
use crate::window::focus::DIALOG_FIELD;
use crate::window::look::{GAP, SMALL, TIGHT};
use crate::window::widgets::{Dialog, Mood, Tone, body, button, field, labelled, notice, quiet, scrolling, strong};
use crate::window::wish::{Reply, Wish};

#[derive(Clone, Debug)]
pub enum Message {
    HandIn,
    /// Yes to the server's question.
    Confirm,
    Type(usize, String),
    Join,
    Joined(Result<Membership, Word>),
    Answered(Membership, Result<Word, Word>),
    /// At the address that is typed now.
    TryAgain,
    /// Through a folder, where there is no server.
    Export,
    OpenPage,
    Leave,
    Close,
}

enum Shown {
    Joining(Option<Word>),
    Answer(Result<Word, Word>),
}

pub struct Team {
    membership: Option<Membership>,
    /// The address, the code and the name.
    typed: [String; 3],
    shown: Option<Shown>,
    is_waiting: bool,
}

impl Team {
    pub fn new() -> Self {
        let membership = Membership::recall();
        let address = membership.as_ref().map(|known| known.address.clone()).unwrap_or_default();
        Self { membership, typed: [address, String::new(), String::new()], shown: None, is_waiting: false }
    }

    pub fn has_joined(&self) -> bool {
        self.membership.is_some()
    }

    pub fn has_dialog(&self) -> bool {
        self.shown.is_some()
    }

    pub fn update(&mut self, message: Message, editor: &Editor) -> Reply<Message> {
        match message {
            Message::HandIn | Message::Confirm | Message::Join | Message::TryAgain if self.is_waiting => {}
            Message::HandIn => return self.hand_in(editor, Ask::Always),
            Message::Confirm => return self.hand_in(editor, Ask::Never),
            Message::Type(place, typed) => self.typed[place] = typed,
            Message::TryAgain => match self.membership.as_mut().map(|own| own.move_to(&self.typed[0])) {
                Some(Err(word)) => self.shown = Some(Shown::Answer(Err(word))),
                _ => return self.hand_in(editor, Ask::Always),
            },
            Message::Join => {
                let [address, code, name] = self.typed.clone();
                self.is_waiting = true;
                return background::work(move || Message::Joined(Membership::join(&address, &code, &name))).into();
            }
            Message::Joined(Err(word)) => (self.shown, self.is_waiting) = (Some(Shown::Joining(Some(word))), false),
            Message::Joined(Ok(membership)) => {
                membership.keep();
                (self.membership, self.shown, self.is_waiting) = (Some(membership), None, false);
                return self.hand_in(editor, Ask::IfWorse);
            }
            Message::Answered(_, Err(word)) if word.is_signed_out => self.leave(Some(word)),
            Message::Answered(membership, answer) => {
                membership.keep();
                (self.membership, self.shown, self.is_waiting) = (Some(membership), Some(Shown::Answer(answer)), false);
            }
            Message::OpenPage => {
                return self.membership.as_ref().map_or_else(Reply::none, |own| open_in_browser(&own.page()));
            }
            Message::Export => {
                self.shown = None;
                return Wish::Export(Some(self.typed[2].trim().to_owned()).filter(|name| !name.is_empty())).into();
            }
            Message::Leave if self.is_waiting => {}
            Message::Leave => {
                if let Some(membership) = self.membership.take() {
                    std::thread::spawn(|| membership.sign_out());
                }
                self.leave(None);
            }
            Message::Close => self.shown = None,
        }
        Reply::none()
    }

    fn leave(&mut self, why: Option<Word>) {
        Membership::forget();
        self.typed[1..].fill(String::new());
        (self.membership, self.shown, self.is_waiting) = (None, Some(Shown::Joining(why)), false);
    }

    fn hand_in(&mut self, editor: &Editor, ask: Ask) -> Reply<Message> {
        if editor.report().checked.is_none() {
            return Reply::tell(Mood::Warning, text!("why-needs-strategy"));
        }
        let Some(mut membership) = self.membership.clone() else {
            self.shown = Some(Shown::Joining(None));
            return Reply::none();
        };
        let packed = match strategy::pack(&editor.source()) {
            Ok(packed) => strategy::to_yaml(&packed),
            Err(error) => return Reply::tell(Mood::Bad, error),
        };
        self.is_waiting = true;
        let sent = background::work(move || {
            let answer = membership.hand_in(&packed, ask);
            Message::Answered(membership, answer)
        });
        sent.into()
    }

    pub fn button(&self) -> Element<'_, Message> {
        let label = if self.is_waiting { say!("handing-in") } else { say!("hand-in-now") };
        button(label, (!self.is_waiting).then_some(Message::HandIn)).tone(Tone::Quiet).padding([6, 9]).into()
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        Some(match self.shown.as_ref()? {
            Shown::Joining(refusal) => {
                let input = |place: usize, hint: &str| {
                    field(hint, &self.typed[place], false, move |typed| Message::Type(place, typed))
                        .on_submit(Message::Join)
                };
                let form = column![
                    quiet(say!("join-about")),
                    labelled(say!("class-address"), input(0, "192.168.1.20:7650").id(DIALOG_FIELD)),
                    labelled(say!("class-code"), input(1, "")),
                    labelled(say!("team-name"), input(2, "")),
                    refusal.as_ref().map(|word| word_view(Mood::Bad, word)),
                ];
                Dialog::new(say!("join-title"), form.spacing(GAP), Message::Close)
                    .width(600.0)
                    .button(button(say!("hand-in"), Message::Export))
                    .button(button(say!("cancel"), Message::Close))
                    .button(button(say!("join-and-hand-in"), (!self.is_waiting).then_some(Message::Join)).primary())
            }
            Shown::Answer(Err(question)) if question.is_question => self.question(question),
            Shown::Answer(answer) => {
                let word = match answer {
                    Ok(word) => word_view(if word.problems.is_empty() { Mood::Good } else { Mood::Warning }, word),
                    Err(word) => word_view(Mood::Bad, word),
                };
                let is_astray = answer.as_ref().is_err_and(|word| word.is_astray);
                let address = is_astray.then(|| {
                    let input =
                        field("", &self.typed[0], false, |typed| Message::Type(0, typed)).on_submit(Message::TryAgain);
                    labelled(say!("class-address"), input.id(DIALOG_FIELD))
                });
                let name = self.membership.as_ref().map(|own| own.name.clone()).unwrap_or_default();
                Dialog::new(
                    say!("team-titled", name = name),
                    column![iced::widget::container(scrolling(word)).max_height(280), address].spacing(GAP),
                    Message::Close,
                )
                .width(540.0)
                .button(button(say!("other-team"), Message::Leave))
                .button(button(say!("team-page"), Message::OpenPage))
                .button(match is_astray {
                    true => button(say!("try-again"), (!self.is_waiting).then_some(Message::TryAgain)).primary(),
                    false => button(say!("close"), Message::Close).primary(),
                })
            }
        })
    }

    fn question<'a>(&self, question: &'a Word) -> Dialog<'a, Message> {
        let mood = if question.is_for_the_worse { Mood::Warning } else { Mood::Tip };
        let words = iced::widget::container(scrolling(word_view(mood, question))).max_height(280);
        let confirm = (!self.is_waiting).then_some(Message::Confirm);
        let dialog = Dialog::new(say!("hand-in-now"), words, Message::Close)
            .width(600.0)
            .button(button(say!("we-are-another-team"), Message::Leave));
        if question.is_for_the_worse {
            dialog
                .button(button(say!("replace-anyway"), confirm))
                .button(button(say!("keep-entry"), Message::Close).primary())
        } else {
            dialog
                .button(button(say!("cancel"), Message::Close))
                .button(button(say!("hand-in-as-us"), confirm).primary())
        }
    }
}

fn word_view(mood: Mood, word: &Word) -> Element<'_, Message> {
    let problems =
        Column::with_children(word.problems.iter().map(|problem| body(problem).size(SMALL).into())).spacing(TIGHT);
    notice(mood, column![strong(&word.message), problems]).width(Fill).into()
}

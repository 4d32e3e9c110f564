//! Handing in from the editor: the team joins once, and then only confirms who it is.

use std::sync::Arc;

use super::link::Link;
use crate::base::job::Job;
use crate::base::text::{say, text};
use crate::engine::strategy;
use crate::games::catalog;
use crate::studio::editor::Editor;
use crate::studio::host::{AnswerKind, Ask, Membership, Network, ServerAnswer};
use crate::studio::reply::{Focus, Reply};
use crate::studio::request::Request;
use crate::studio::view::{
    ButtonSize, DIALOG_FIELD, Dialog, Gap, Group, Length, Mood, View, button, column, field, notice, quiet, scrolling,
    small, strong,
};

#[derive(Clone, Debug)]
pub enum Message {
    HandIn,
    /// Yes to the server's question.
    Confirm,
    TypeAddress(String),
    TypeCode(String),
    TypeName(String),
    Join,
    Joined(Result<Membership, ServerAnswer>),
    Answered(Membership, Result<ServerAnswer, ServerAnswer>),
    /// At the address that is typed now.
    TryAgain,
    /// Through a folder, where there is no server.
    Export,
    Link(Link),
    Leave,
    Close,
}

enum Shown {
    /// With why the last try failed.
    Joining(Option<ServerAnswer>),
    Accepted(ServerAnswer),
    Refused(ServerAnswer),
}

pub struct Member {
    network: Arc<dyn Network>,
    membership: Option<Membership>,
    address: String,
    code: String,
    name: String,
    shown: Option<Shown>,
    is_waiting: bool,
}

impl Member {
    pub fn new(network: Arc<dyn Network>) -> Self {
        let membership = network.recall_membership();
        let address = membership.as_ref().map(|known| known.address.clone()).unwrap_or_default();
        Self { network, membership, address, code: String::new(), name: String::new(), shown: None, is_waiting: false }
    }

    pub fn has_joined(&self) -> bool {
        self.membership.is_some()
    }

    pub fn team_name(&self) -> Option<&str> {
        Some(&self.membership.as_ref()?.name)
    }

    pub fn has_dialog(&self) -> bool {
        self.shown.is_some()
    }

    pub fn update(&mut self, message: Message, editor: &Editor) -> Reply<Message> {
        match message {
            Message::HandIn | Message::Confirm | Message::Join | Message::TryAgain | Message::Leave
                if self.is_waiting => {}
            Message::HandIn => return self.hand_in(editor, Ask::Always),
            Message::Confirm => return self.hand_in(editor, Ask::Never),
            Message::TypeAddress(typed) => self.address = typed,
            Message::TypeCode(typed) => self.code = typed,
            Message::TypeName(typed) => self.name = typed,
            Message::TryAgain => return self.try_again(editor),
            Message::Join => return self.join(),
            Message::Joined(Err(refusal)) => self.stop_waiting(Some(Shown::Joining(Some(refusal)))),
            Message::Joined(Ok(membership)) => {
                self.keep(Some(membership));
                self.stop_waiting(None);
                return self.hand_in(editor, Ask::IfWorse);
            }
            Message::Answered(_, Err(refusal)) if refusal.kind == AnswerKind::SignedOut => self.leave(Some(refusal)),
            Message::Answered(membership, answer) => {
                self.keep(Some(membership));
                self.stop_waiting(Some(answer.map_or_else(Shown::Refused, Shown::Accepted)));
            }
            Message::Link(link) => return link.follow().map(Message::Link),
            Message::Export => {
                self.shown = None;
                let name = self.name.trim();
                return Request::Export((!name.is_empty()).then(|| name.to_owned())).into();
            }
            Message::Leave => return self.sign_out(),
            Message::Close => self.shown = None,
        }
        Reply::none()
    }

    fn keep(&mut self, membership: Option<Membership>) {
        self.network.keep_membership(membership.as_ref());
        self.membership = membership;
    }

    fn stop_waiting(&mut self, shown: Option<Shown>) {
        self.shown = shown;
        self.is_waiting = false;
    }

    fn call(&self, call: impl FnOnce(&dyn Network) -> Option<Message> + Send + 'static) -> Reply<Message> {
        let network = self.network.clone();
        Reply::work(&Job::default(), move |_| async move { call(&*network) })
    }

    fn join(&mut self) -> Reply<Message> {
        self.is_waiting = true;
        let [address, code, name] = [&self.address, &self.code, &self.name].map(String::clone);
        self.call(move |network| Some(Message::Joined(network.join(&address, &code, &name))))
    }

    fn try_again(&mut self, editor: &Editor) -> Reply<Message> {
        if let Some(membership) = &mut self.membership {
            match self.network.read_address(&self.address) {
                Ok(address) => membership.address = address,
                Err(refusal) => {
                    self.shown = Some(Shown::Refused(refusal));
                    return Reply::none();
                }
            }
        }
        self.hand_in(editor, Ask::Always)
    }

    fn sign_out(&mut self) -> Reply<Message> {
        let membership = self.membership.take();
        self.leave(None);
        self.call(move |network| {
            network.sign_out(membership?);
            None
        })
    }

    fn leave(&mut self, why: Option<ServerAnswer>) {
        self.keep(None);
        self.code.clear();
        self.name.clear();
        self.stop_waiting(Some(Shown::Joining(why)));
    }

    fn hand_in(&mut self, editor: &Editor, ask: Ask) -> Reply<Message> {
        if editor.report().checked.is_none() {
            return Reply::tell(Mood::Warning, text!("why-needs-strategy"));
        }
        let Some(mut membership) = self.membership.clone() else {
            self.shown = Some(Shown::Joining(None));
            // It follows another dialog, and so does not get the focus by itself.
            return Focus::Field(DIALOG_FIELD).into();
        };
        let packed = match catalog::pack(&editor.source_to_send()) {
            Ok(packed) => strategy::to_yaml(&packed),
            Err(error) => return Reply::tell(Mood::Bad, error),
        };
        self.is_waiting = true;
        self.call(move |network| {
            let answer = network.hand_in(&mut membership, &packed, ask);
            Some(Message::Answered(membership, answer))
        })
    }

    fn unless_waiting(&self, message: Message) -> Option<Message> {
        (!self.is_waiting).then_some(message)
    }

    pub fn button(&self) -> View<'_, Message> {
        let label = if self.is_waiting { say!("handing-in") } else { say!("hand-in-now") };
        button(label, self.unless_waiting(Message::HandIn)).quiet().size(ButtonSize::Menu).into()
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        Some(match self.shown.as_ref()? {
            Shown::Joining(refusal) => self.join_dialog(refusal.as_ref()),
            Shown::Accepted(answer) if answer.problems.is_empty() => self.answer_dialog(Mood::Good, answer),
            Shown::Accepted(answer) => self.answer_dialog(Mood::Warning, answer),
            Shown::Refused(answer) => match answer.kind {
                AnswerKind::AsksWho => question_dialog(Mood::Tip, answer)
                    .button(button(say!("cancel"), Message::Close))
                    .button(button(say!("hand-in-as-us"), self.unless_waiting(Message::Confirm)).primary()),
                AnswerKind::AsksToWorsen => question_dialog(Mood::Warning, answer)
                    .button(button(say!("replace-anyway"), self.unless_waiting(Message::Confirm)))
                    .button(button(say!("keep-entry"), Message::Close).primary()),
                AnswerKind::Plain | AnswerKind::SignedOut | AnswerKind::NoClass => {
                    self.answer_dialog(Mood::Bad, answer)
                }
            },
        })
    }

    fn join_dialog(&self, refusal: Option<&ServerAnswer>) -> Dialog<'_, Message> {
        let address = field(say!("class-address"), &self.address, Message::TypeAddress);
        let form = column![
            quiet(say!("join-about")),
            address.placeholder("192.168.1.20:7650").id(DIALOG_FIELD).on_submit(Message::Join).labelled(),
            field(say!("class-code"), &self.code, Message::TypeCode).on_submit(Message::Join).labelled(),
            field(say!("team-name"), &self.name, Message::TypeName).on_submit(Message::Join).labelled(),
            refusal.map(|refusal| answer_view(Mood::Bad, refusal)),
        ];
        Dialog::new(say!("join-title"), form, Message::Close)
            .width(600.0)
            .button(button(say!("hand-in"), Message::Export))
            .button(button(say!("cancel"), Message::Close))
            .button(button(say!("join-and-hand-in"), self.unless_waiting(Message::Join)).primary())
    }

    fn answer_dialog(&self, mood: Mood, answer: &ServerAnswer) -> Dialog<'_, Message> {
        let mut content = column![scrolling(answer_view(mood, answer)).max_height(280.0)];
        let mut main_action = button(say!("close"), Message::Close);
        if answer.kind == AnswerKind::NoClass {
            let address = field(say!("class-address"), &self.address, Message::TypeAddress);
            content = content.push(address.on_submit(Message::TryAgain).id(DIALOG_FIELD).labelled());
            main_action = button(say!("try-again"), self.unless_waiting(Message::TryAgain));
        }
        let name = self.membership.as_ref().map(|own| own.name.clone()).unwrap_or_default();
        let open_page = self.membership.as_ref().map(|own| Message::Link(Link::Open(own.page())));
        Dialog::new(say!("team-titled", name = name), content, Message::Close)
            .width(540.0)
            .button(button(say!("other-team"), Message::Leave))
            .button(button(say!("team-page"), open_page))
            .button(main_action.primary())
    }
}

fn question_dialog<'a>(mood: Mood, question: &ServerAnswer) -> Dialog<'a, Message> {
    Dialog::new(say!("hand-in-now"), scrolling(answer_view(mood, question)).max_height(280.0), Message::Close)
        .width(600.0)
        .button(button(say!("we-are-another-team"), Message::Leave))
}

fn answer_view<'a>(mood: Mood, answer: &ServerAnswer) -> Group<'a, Message> {
    let problems = Group::column(answer.problems.iter().map(small)).gap(Gap::Tight);
    notice(mood, column![strong(&answer.message), problems].gap(Gap::Zero)).width(Length::Fill)
}

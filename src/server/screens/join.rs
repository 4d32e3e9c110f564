//! The way into the class, and what the leader's and the projector's pages say without their keys.

use std::sync::Arc;

use super::visitor::{Role, Visitor};
use crate::base::text::{Language, Text, say, text};
use crate::server::class::{Admission, JoinForm, KeyEnd};
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::server::state::ServerState;
use crate::studio::host::Preferences;
use crate::studio::reply::{Effect, Focus};
use crate::studio::view::{
    Align, ButtonSize, Gap, Group, Length, Mood, Page, Tint, body, button, card, choices, column, field, notice, quiet,
    row, scrolling, title,
};

const CODE_FIELD: &str = "join-code";
const NAME_FIELD: &str = "join-name";
/// More than any code or name has, so that a name that is too long is still refused as such.
const KEPT_CHARACTERS: usize = 2 * limits::NAME_CHARACTERS;
const WIDTH: f32 = 400.0;

#[derive(Clone, Debug)]
pub enum Message {
    Speak(Language),
    TypeCode(String),
    TypeName(String),
    Join,
    GoOn,
}

pub struct Join {
    state: Arc<ServerState>,
    visitor: Visitor,
    /// Then most teams are one person. It stays as it began, so that no field changes under the typing.
    is_for_live_play: bool,
    form: JoinForm,
    news: Option<(Mood, Text)>,
    wrong_field: Option<&'static str>,
    admission: Option<Admission>,
}

impl Join {
    pub fn new(state: Arc<ServerState>, visitor: Visitor) -> Self {
        let arrival = &visitor.arrival;
        let form = JoinForm { code: cut(&arrival.code), name: String::new(), attempt: arrival.attempt.clone() };
        let mood = |end| if end == KeyEnd::SignedOut { Mood::Good } else { Mood::Warning };
        let news = arrival.farewell.map(|end| (mood(end), end.message()));
        let class = state.snapshot().class;
        let is_for_live_play = class.is_in_lobby() || class.running_market().is_some();
        Self { state, visitor, is_for_live_play, form, news, wrong_field: None, admission: None }
    }

    /// Once the team is in, and has read what there is to read.
    pub fn new_key(&self) -> Option<&str> {
        self.admission.as_ref().filter(|_| self.news.is_none()).map(|admission| admission.key.as_str())
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        match message {
            Message::Speak(language) => {
                self.visitor.preferences = Preferences::new(Some(language), self.visitor.preferences.is_dark);
                return vec![Effect::KeepPreferences(self.visitor.preferences.clone())];
            }
            Message::TypeCode(typed) => self.form.code = cut(&typed),
            Message::TypeName(typed) => self.form.name = cut(&typed),
            Message::Join if self.admission.is_none() => {
                self.join();
                return self.wrong_field.map(|id| Effect::Focus(Focus::Field(id))).into_iter().collect();
            }
            Message::Join => {}
            Message::GoOn => self.news = None,
        }
        Vec::new()
    }

    fn join(&mut self) {
        // It would count as a wrong guess.
        if self.form.code.trim().is_empty() {
            self.news = Some((Mood::Bad, text!("join-code-needed")));
            self.wrong_field = Some(CODE_FIELD);
            return;
        }
        match self.state.admit(&self.form, self.visitor.address) {
            Ok(admission) => {
                let warning = text!("join-pushed-out", limit = limits::DEVICES);
                self.news = admission.has_pushed_out.then_some((Mood::Warning, warning));
                self.wrong_field = None;
                self.admission = Some(admission);
            }
            Err(refusal) => {
                let words = match &refusal {
                    Refusal::TeamNameNeeded if self.is_for_live_play => text!("live-name-needed"),
                    Refusal::TeamNameTaken { name } if self.is_for_live_play => text!("live-name-taken", name = name),
                    _ => refusal.message(),
                };
                self.news = Some((Mood::Bad, words));
                self.wrong_field = match refusal {
                    Refusal::WrongCode | Refusal::CodeEnded(_) => Some(CODE_FIELD),
                    Refusal::TeamNameNeeded | Refusal::TeamNameLong | Refusal::TeamNameTaken { .. } => Some(NAME_FIELD),
                    _ => None,
                };
            }
        }
    }

    pub fn view(&self) -> Page<'_, Message> {
        self.visitor.spoken().make_current();
        let content = match self.visitor.role {
            Role::Team => self.way_in(),
            Role::Leader => column![title(say!("leader-page")), body(say!("needs-leader-link"))],
            Role::Projector => column![title(say!("projector-page")), body(say!("needs-projector-link"))],
        };
        let languages = [("English", Language::English), ("Deutsch", Language::German)]
            .map(|(name, language)| (name.to_owned(), language == self.visitor.spoken(), Message::Speak(language)));
        let top = row![body("playgraph").tint(Tint::Muted).width(Length::Fill), choices(languages)];
        let content = card(content.gap(Gap::Wide).width(Length::Fill)).padding(Gap::Vast, Gap::Vast);
        let sheet = column![top.width(Length::Fill), content.width(Length::Fill)].width(Length::Fill).max_width(WIDTH);
        let page = column![sheet].width(Length::Fill).align_x(Align::Centre).padding(Gap::Vast, Gap::Wide);
        Page { screen: scrolling(page).height(Length::Fill).into(), dialog: None, toast: None }
    }

    fn way_in(&self) -> Group<'_, Message> {
        let news = self.news.as_ref().map(|(mood, words)| notice(*mood, body(words).width(Length::Fill)));
        let main = |label, message| button(label, message).primary().size(ButtonSize::Large);
        if self.admission.is_some() && news.is_some() {
            return column![title(say!("join-title")), news, main(say!("join-go-on"), Message::GoOn)];
        }
        let labelled = |name, value, on_input: fn(String) -> Message, id| {
            field(name, value, on_input).id(id).wrong(self.wrong_field == Some(id)).on_submit(Message::Join).labelled()
        };
        let (label, about, leader_sees) = if self.is_for_live_play {
            (say!("live-your-name"), say!("live-your-name-about"), say!("live-leader-sees"))
        } else {
            (say!("team-name"), say!("team-name-about"), say!("join-leader-sees"))
        };
        let name = labelled(label, &self.form.name, Message::TypeName, NAME_FIELD);
        column![
            title(say!("join-title")),
            news,
            labelled(say!("class-code"), &self.form.code, Message::TypeCode, CODE_FIELD),
            name.push(quiet(about)),
            notice(Mood::Tip, body(leader_sees).width(Length::Fill)),
            main(say!("join"), Message::Join),
        ]
    }
}

fn cut(typed: &str) -> String {
    typed.chars().take(KEPT_CHARACTERS).collect()
}

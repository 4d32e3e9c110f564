//! What is set once for a class: its game, its limit on steps, and the end of its data.

use super::message::{Message, Question};
use crate::base::text::{Language, say};
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;
use crate::studio::view::{
    Align, Button, Gap, Group, Icon, Length, Mood, body, button, card, choices, column, field, flow, heading, notice,
    quiet, row, title,
};

pub fn view<'a>(state: &ServerState, snapshot: &Snapshot, typed_steps: Option<&str>) -> Group<'a, Message> {
    let game = &snapshot.setup.game;
    let games = column![
        flow![
            menu(game.title(), Question::Game),
            game.market().map(|market| menu(market.scenario.title(), Question::Scenario)),
            game.listed_variant().map(|variant| menu(variant.title, Question::BoardSize)),
        ],
        quiet(say!("leader-game-about")),
    ];

    let present_steps = snapshot.class.max_steps.to_string();
    let apply = typed_steps.map(|_| Message::ApplySteps);
    let steps = field(say!("class-steps"), typed_steps.unwrap_or(&present_steps), Message::TypeSteps);
    let steps = column![
        row![steps.width(160.0).on_submit(apply.clone()), button(say!("rules-apply"), apply)].align_y(Align::End),
        quiet(say!("class-steps-about")),
    ];

    let languages = [("English", Language::English), ("Deutsch", Language::German)]
        .map(|(name, language)| (name.to_owned(), language == Language::current(), Message::Speak(language)));

    let data = column![
        state.kept_elsewhere().map(|place| notice(Mood::Tip, body(place)).width(Length::Fill)),
        button(say!("delete-class-first"), Message::Open(Question::DeleteClass)),
        quiet(say!("delete-class-about")),
    ];
    column![
        title(say!("leader-settings")),
        section(say!("leader-class-game"), games),
        section(say!("leader-language"), column![choices(languages)]),
        section(say!("class-steps"), steps),
        section(say!("leader-data"), data),
    ]
}

fn menu<'a>(words: impl ToString, question: Question) -> Button<'a, Message> {
    Button::new(row![body(words).one_line(), Icon::Down].gap(Gap::Snug), Message::Open(question))
}

fn section<'a>(name: String, content: Group<'a, Message>) -> Group<'a, Message> {
    card(column![heading(name), content]).padding(Gap::Wide, Gap::Wide).width(Length::Fill)
}

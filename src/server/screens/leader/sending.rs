//! The dialog in which the leader picks a lesson or a starting strategy for everyone.

use std::sync::Arc;

use super::message::{AssignmentKind, Message};
use super::status::Status;
use crate::arena::workshop::{self, Listed};
use crate::base::text::{Text, say, text};
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog::{self, Ability, AnyGame};
use crate::server::refusal::Refusal;
use crate::server::room::Assignment;
use crate::server::state::ServerState;
use crate::studio::view::{
    Dialog, Gap, Length, body, button, column, list_item, name_and_about, quiet, row, scrolling, tabs,
};
use crate::teach::game_lessons::{self, GameLesson};
use crate::teach::lessons::{self, Lesson};

/// The list stays as it was when the dialog opened, so that nothing moves under a finger.
pub struct Sending {
    kind: AssignmentKind,
    offers: Vec<Offer>,
    pub chosen: Option<usize>,
}

struct Offer {
    /// The heading that it stands under.
    group: Option<Text>,
    title: String,
    about: String,
    content: Content,
}

enum Content {
    Lesson(Arc<Lesson>),
    GameLesson(Arc<GameLesson>),
    Strategy(Arc<Source>),
    /// A file with a mistake, which `about` names.
    Unreadable,
}

impl Sending {
    pub fn new(kind: AssignmentKind, state: &ServerState) -> Self {
        let game = &state.snapshot().setup.game;
        let offers = match kind {
            AssignmentKind::Lesson => lessons_for(game, state),
            AssignmentKind::Strategy => strategies_for(game, state),
        };
        Self { kind, offers, chosen: None }
    }

    /// `None` until one is chosen. A strategy is packed, since a team can read no file but its own.
    pub fn assignment(&self) -> Result<Option<Assignment>, Refusal> {
        Ok(match self.chosen.and_then(|index| self.offers.get(index)).map(|offer| &offer.content) {
            Some(Content::Lesson(lesson)) => Some(Assignment::Lesson(lesson.clone())),
            Some(Content::GameLesson(lesson)) => Some(Assignment::GameLesson(lesson.clone())),
            Some(Content::Strategy(source)) => {
                let packed = catalog::pack(source).map_err(|error| Refusal::Unplayable {
                    cause: text!("leader-not-sent"),
                    rejected: error.problems,
                })?;
                Some(Assignment::Strategy(Arc::new(packed)))
            }
            Some(Content::Unreadable) | None => None,
        })
    }

    pub fn dialog(&self) -> Dialog<'_, Message> {
        let kinds =
            [(say!("leader-a-lesson"), AssignmentKind::Lesson), (say!("leader-a-strategy"), AssignmentKind::Strategy)];
        let kinds = tabs(kinds.map(|(name, kind)| (name, kind == self.kind, Message::ListAssignments(kind))));
        let mut list = column![self.offers.is_empty().then(|| body(say!("leader-nothing-to-send")))];
        let mut group = None;
        for (index, offer) in self.offers.iter().enumerate() {
            if offer.group.as_ref() != group {
                group = offer.group.as_ref();
                list = list.push(group.map(|title| row![quiet(title)].padding(Gap::Snug, Gap::Normal)));
            }
            let choose = (!matches!(offer.content, Content::Unreadable)).then_some(Message::ChooseAssignment(index));
            list = list.push(list_item(name_and_about(&offer.title, &offer.about), self.chosen == Some(index), choose));
        }
        let content =
            column![kinds, scrolling(list.gap(Gap::Zero)).height(Length::Fill), quiet(say!("leader-send-about"))];
        Dialog::new(say!("leader-send-title"), content, Message::CloseDialog)
            .width(620.0)
            .button(button(say!("cancel"), Message::CloseDialog))
            .button(button(say!("leader-send-now"), self.chosen.map(|_| Message::Send)).primary())
    }
}

/// Managers see no board games, and pupils no markets.
fn lessons_for(game: &AnyGame, state: &ServerState) -> Vec<Offer> {
    let mut offers = Vec::new();
    let mut finale = None;
    for lesson in lessons::all(&state.store.workshop) {
        match lesson {
            Ok(lesson) if lesson.game.has(Ability::Market) != game.has(Ability::Market) => {}
            Ok(lesson) if lesson.key == game_lessons::FINALE => finale = Some(lesson),
            Ok(lesson) => offers.push(Offer {
                group: (lesson.game != *game).then(|| text!("leader-lessons-in", game = lesson.game.full_title())),
                title: format!("{}. {}", offers.len() + 1, lesson.title()),
                about: lesson.task(),
                content: Content::Lesson(lesson),
            }),
            Err(error) => offers.push(unreadable(None, error.to_string())),
        }
    }
    if let Some(finale) = finale {
        offers.extend(inventing(&finale, state));
    }
    offers
}

/// The steps of "Invent a game", and then the leader's own lessons about games.
fn inventing(finale: &Arc<Lesson>, state: &ServerState) -> Vec<Offer> {
    let group = || Some(text!("series-invent"));
    let offer = |title, about, content| Offer { group: group(), title, about, content };
    let mut offers = Vec::new();
    for lesson in game_lessons::all(&state.store.workshop) {
        offers.push(match lesson {
            Ok(lesson) => offer(lesson.title(), lesson.task(), Content::GameLesson(lesson)),
            Err(error) => unreadable(group(), error.to_string()),
        });
    }
    offers.insert(game_lessons::bundled().len(), offer(finale.title(), finale.task(), Content::Lesson(finale.clone())));
    for (number, offer) in (1..).zip(&mut offers) {
        offer.title = format!("{number}. {}", offer.title);
    }
    offers
}

/// One with gaps or errors is offered too, since mending it may be the task.
fn strategies_for(game: &AnyGame, state: &ServerState) -> Vec<Offer> {
    let folder = &state.store.workshop;
    let mut offers = Vec::new();
    for file in catalog::strategy_files(folder).unwrap_or_default() {
        let group = Some(text!("leader-from-folder"));
        match Source::load(&file) {
            Ok(source) if !catalog::plays(&source, game) => {}
            Ok(source) => {
                let title = source.document.name.clone();
                offers.push(Offer { group, title, about: file.file_name(), content: Content::Strategy(source.into()) });
            }
            Err(problem) => offers.push(unreadable(group, problem.to_string())),
        }
    }
    for Listed { group, candidate, title, about, .. } in workshop::roster(folder, game, &Origin::Upload, None) {
        if group == workshop::Group::Bundled
            && let Some(strategy) = candidate.spec.as_ref().ok().and_then(|spec| spec.checked())
        {
            let content = Content::Strategy(strategy.source.clone());
            offers.push(Offer { group: Some(group.title()), title, about, content });
        }
    }
    let room = state.room.now();
    for team in &state.snapshot().class.teams {
        if let Some(source) = Status::of(team, &room).strategy().filter(|source| catalog::plays(source, game)) {
            offers.push(Offer {
                group: Some(text!("leader-from-teams")),
                title: team.name.clone(),
                about: source.document.name.clone(),
                content: Content::Strategy(source.clone()),
            });
        }
    }
    offers
}

fn unreadable(group: Option<Text>, cause: String) -> Offer {
    Offer { group, title: say!("leader-unreadable"), about: cause, content: Content::Unreadable }
}

//! The room: a card for each team, with those first who ask for help or may be stuck.

use std::time::Instant;

use super::message::{Message, Question};
use super::status::Status;
use super::thumbnails::Thumbnails;
use crate::base::text::say;
use crate::games::catalog::AnyGame;
use crate::server::class::Class;
use crate::server::room::{RoomState, Stuck};
use crate::server::screens::way_in;
use crate::server::state::ServerState;
use crate::studio::desk::cards::{Card, Grid};
use crate::studio::view::{
    Align, Frame, Gap, Group, Length, Mood, Tint, TypeSize, View, body, button, card, column, flow, quiet, row,
    scrolling, small, strong, title,
};

/// Beside the reason for a mark.
const ROOM_FOR_BUTTON: f32 = 90.0;

pub fn view<'a>(
    state: &ServerState,
    class: &Class,
    room: &RoomState,
    thumbnails: &'a Thumbnails,
    width: f32,
) -> View<'a, Message> {
    let game = state.snapshot().setup.game.clone();
    let cards = Cards { grid: Grid::new(width), thumbnails, game, now: Instant::now() };
    let (mut asking, mut stuck, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for team in &class.teams {
        let status = Status::of(team, room);
        if status.asked_for_help_at().is_some() {
            asking.push(status);
        } else if status.stuck(cards.now).is_some() {
            stuck.push(status);
        } else {
            others.push(status);
        }
    }
    asking.sort_by_key(|status| status.asked_for_help_at());

    let rule = say!("leader-stuck-about", errors = Stuck::MINUTES_WITH_ERRORS, lesson = Stuck::MINUTES_IN_LESSON);
    let rule = (!stuck.is_empty()).then(|| quiet(rule));
    let grid = Grid::of([asking, stuck, others].concat().into_iter().map(|status| cards.card(status)));
    let mut page = column![head(class), assignment(class, room), grid, rule];
    if class.teams.is_empty() {
        let welcome = column![body(say!("leader-nobody-yet")), way_in::view(&state.invitation())].gap(Gap::Wide);
        page = page.push(card(welcome).padding(Gap::Vast, Gap::Vast).width(Length::Fill).align_x(Align::Centre));
    }
    scrolling(page.gap(Gap::Wide).padding(Gap::Wide, Gap::Wide).width(Length::Fill)).height(Length::Fill).into()
}

fn head<'a>(class: &Class) -> Group<'a, Message> {
    let [teams, entries] = class.head_count();
    let count = if teams == 0 { say!("leader-no-teams") } else { say!("head-count", teams = teams, entries = entries) };
    let facts = flow![
        title(count),
        (teams > 0).then(|| body(say!("leader-code-is", code = &class.code)).tint(Tint::Muted)),
        class.is_closed.then(|| body(say!("leader-hand-ins-closed")).tint(Tint::Warning)),
    ];
    let facts = facts.gap(Gap::Wide).align_y(Align::Centre).width(Length::Fill);
    row![facts, button(say!("leader-send"), Message::Open(Question::Send))].turning()
}

fn assignment<'a>(class: &Class, room: &RoomState) -> Option<Group<'a, Message>> {
    let title = room.assignment.as_ref()?.title();
    let have = class.teams.iter().filter(|team| room.teams.get(&team.id).is_some_and(|live| live.has_assignment));
    let words = say!("leader-sent", title = title, have = have.count(), teams = class.teams.len());
    let stop = button(say!("leader-stop-sending"), Message::StopSending).small();
    Some(flow![body(words).tint(Tint::Muted), stop].gap(Gap::Normal).align_y(Align::Centre).width(Length::Fill))
}

struct Cards<'a> {
    grid: Grid,
    thumbnails: &'a Thumbnails,
    game: AnyGame,
    now: Instant,
}

impl<'a> Cards<'a> {
    fn card(&self, status: Status<'_>) -> Group<'a, Message> {
        let team = status.team;
        let figure = if status.has_errors() {
            Some(small(say!("leader-errors")).tint(Tint::Bad))
        } else {
            status.strength().map(|strength| strong(strength).tint(Tint::Accent))
        };
        let progress = status.progress().unwrap_or_else(|| "\u{a0}".to_owned());
        let mut shown = self.grid.card(Card {
            name: team.name.clone(),
            face: self.game.market().is_none().then(|| team.face()),
            figure,
            thumbnail: self.thumbnails.of(team.id),
            lines: vec![small(status.doing()), quiet(progress), status.entry()],
            on_press: Message::Open(Question::Team(team.id)),
        });
        if let Some(need) = status.need(self.now) {
            let helped = button(say!("leader-helped"), Message::Helped(team.id)).small();
            let helped = helped.named(say!("leader-helped-team", name = &team.name));
            let (mood, mark) = if status.asked_for_help_at().is_some() {
                (Mood::Tip, say!("leader-asking"))
            } else {
                (Mood::Warning, say!("leader-stuck"))
            };
            let words = column![strong(mark).size(TypeSize::Small), small(need)].gap(Gap::Zero);
            let words = words.width(self.grid.inner_width - ROOM_FOR_BUTTON);
            let line = row![words, View::Spacer, helped].gap(Gap::Zero).padding(Gap::Snug, Gap::Normal);
            shown = shown.push(View::Divider).push(line);
            shown.frame = Some(Frame::Notice(mood));
        }
        shown
    }
}

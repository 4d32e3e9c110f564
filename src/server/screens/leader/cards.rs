//! The room: a card for each team, with those first who ask for help or may be stuck.

use std::time::Instant;

use super::message::{Message, Question};
use super::status::Status;
use super::thumbnails::Thumbnails;
use crate::base::scene::{Font, Size};
use crate::base::text::say;
use crate::server::class::Class;
use crate::server::room::{RoomState, Stuck};
use crate::server::screens::way_in;
use crate::server::state::ServerState;
use crate::studio::view::{
    Align, Button, ButtonSize, Frame, Gap, Group, Length, Mood, Tint, TypeSize, View, body, button, card, column, flow,
    quiet, row, scrolling, shortened, small, strong, title,
};

const NARROWEST_CARD: f32 = 184.0;
const THUMBNAIL_HEIGHT: f32 = 84.0;
/// Beside the grid: its padding, and a scroll bar.
const PAGE_MARGINS: f32 = 48.0;
/// Inside a card: its border and its padding.
const CARD_MARGINS: f32 = 22.0;
/// Beside the name, and beside the reason for a mark.
const ROOM_FOR_FIGURE: f32 = 44.0;
const ROOM_FOR_BUTTON: f32 = 90.0;

pub fn view<'a>(
    state: &ServerState,
    class: &Class,
    room: &RoomState,
    thumbnails: &'a Thumbnails,
    width: f32,
) -> View<'a, Message> {
    let grid = Grid::new(thumbnails, width);
    let (mut asking, mut stuck, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for team in &class.teams {
        let status = Status::of(team, room);
        if status.asked_for_help_at().is_some() {
            asking.push(status);
        } else if status.stuck(grid.now).is_some() {
            stuck.push(status);
        } else {
            others.push(status);
        }
    }
    asking.sort_by_key(|status| status.asked_for_help_at());

    let rule = say!("leader-stuck-about", errors = Stuck::MINUTES_WITH_ERRORS, lesson = Stuck::MINUTES_IN_LESSON);
    let rule = (!stuck.is_empty()).then(|| quiet(rule));
    let mut page = column![head(class), assignment(class, room), grid.of(&[asking, stuck, others].concat()), rule];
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

struct Grid<'a> {
    thumbnails: &'a Thumbnails,
    /// Of what is in a card.
    inner_width: f32,
    now: Instant,
}

impl<'a> Grid<'a> {
    fn new(thumbnails: &'a Thumbnails, page_width: f32) -> Self {
        let gap = Gap::Normal.points();
        let room = (page_width - PAGE_MARGINS).max(NARROWEST_CARD) + gap;
        let columns = ((room / (NARROWEST_CARD + gap)) as usize).clamp(1, 16);
        let inner_width = (room / columns as f32 - gap - CARD_MARGINS).floor();
        Self { thumbnails, inner_width, now: Instant::now() }
    }

    fn of(&self, teams: &[Status<'_>]) -> Group<'a, Message> {
        Group::flow(teams.iter().map(|status| self.card(*status))).gap(Gap::Normal).width(Length::Fill)
    }

    /// Its lines are cut to fit, so that all cards are as high.
    fn card(&self, status: Status<'_>) -> Group<'a, Message> {
        let team = status.team;
        let cut = |words: &str| Font::regular(TypeSize::Small.points()).shortened(words, self.inner_width);
        let figure = if status.has_errors() {
            Some(small(say!("leader-errors")).tint(Tint::Bad))
        } else {
            status.strength().map(|strength| strong(strength).tint(Tint::Accent))
        };
        let room_for_name = self.inner_width - ROOM_FOR_FIGURE;
        let mut entry = status.entry().one_line();
        entry.words = cut(&entry.words);
        let face = column![
            row![
                strong(shortened(&team.name, room_for_name)).one_line(),
                View::Spacer,
                figure.map(|one| one.one_line())
            ]
            .gap(Gap::Tight),
            self.thumbnails.picture(team.id, Size { width: self.inner_width, height: THUMBNAIL_HEIGHT }),
            small(cut(&status.doing())).one_line(),
            entry,
        ];
        let face = face.gap(Gap::Hair).padding(Gap::Snug, Gap::Snug).width(Length::Fill);
        let open = Button::new(face, Message::Open(Question::Team(team.id))).quiet().size(ButtonSize::Bare);
        let mut shown = card(open.width(Length::Fill)).padding(Gap::Zero, Gap::Zero).gap(Gap::Zero);
        if let Some(need) = status.need(self.now) {
            let helped = button(say!("leader-helped"), Message::Helped(team.id)).small();
            let helped = helped.named(say!("leader-helped-team", name = &team.name));
            let (mood, mark) = if status.asked_for_help_at().is_some() {
                (Mood::Tip, say!("leader-asking"))
            } else {
                (Mood::Warning, say!("leader-stuck"))
            };
            let words = column![strong(mark).size(TypeSize::Small), small(need)].gap(Gap::Zero);
            let words = words.width(self.inner_width - ROOM_FOR_BUTTON);
            let line = row![words, View::Spacer, helped].gap(Gap::Zero).padding(Gap::Snug, Gap::Normal);
            shown = shown.push(View::Divider).push(line);
            shown.frame = Some(Frame::Notice(mood));
        }
        shown.width(self.inner_width + CARD_MARGINS)
    }
}

//! The dialog behind a team's card: its graph, its game and its entry, and what the leader can do with it.

use std::time::Instant;

use super::message::{Message, Question, TeamPart};
use super::status::Status;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::server::class::{Class, EntryStatus, Store, Team, TeamId};
use crate::server::room::{RoomState, Shown};
use crate::server::screens::versions::Versions;
use crate::studio::board::{Board, token};
use crate::studio::graph;
use crate::studio::request::Screen;
use crate::studio::view::{
    Align, Button, Dialog, Gap, Group, Length, Mood, View, body, button, column, flow, heading, notice, quiet, row,
    scrolling, strong, tabs,
};

const WIDEST: f32 = 980.0;
/// Around the graph, inside the dialog and beside it.
const MARGINS: f32 = 90.0;

pub struct TeamDetails {
    pub team: TeamId,
    pub part: TeamPart,
    versions: Versions,
}

impl TeamDetails {
    pub fn new(team: TeamId) -> Self {
        Self { team, part: TeamPart::Graph, versions: Versions::default() }
    }

    pub fn follow(&mut self, class: &Class, store: &Store) {
        if let Ok(team) = class.team(self.team) {
            self.versions.follow(team, store);
        }
    }

    pub fn dialog<'a>(&self, team: &Team, room: &RoomState, page_width: f32) -> Dialog<'a, Message> {
        let status = Status::of(team, room);
        let graph_width = page_width.min(WIDEST) - MARGINS;
        let parts = [
            (say!("leader-part-graph"), TeamPart::Graph),
            (say!("leader-part-game"), TeamPart::Game),
            (say!("leader-part-entry"), TeamPart::Entry),
        ];
        let parts = tabs(parts.map(|(name, part)| (name, part == self.part, Message::ShowPart(part))));
        let (shown, projector) = match (self.part, status.strategy()) {
            (TeamPart::Graph, Some(source)) => {
                let graph = match status.activity() {
                    Some(activity) => graph::whole(source, &activity.library, graph_width),
                    None => graph::of_entry(source, graph_width),
                };
                let graph = column![graph].width(Length::Fill);
                let put = projector_button(say!("leader-show-graph"), Shown::Graph(team.id), room);
                (scrolling(graph).height(Length::Fill).into(), Some(put))
            }
            (TeamPart::Graph, None) => (nothing_yet(say!("leader-nothing-to-see")), None),
            (TeamPart::Game, _) => match game(status) {
                Some(game) => (game, Some(projector_button(say!("leader-show-game"), Shown::Game(team.id), room))),
                None => (nothing_yet(say!("leader-no-game")), None),
            },
            (TeamPart::Entry, _) => (scrolling(self.entry(status, graph_width)).height(Length::Fill).into(), None),
        };
        let content = column![facts(status), row![parts, View::Spacer, projector], View::Divider, shown];
        Dialog::new(team.name.clone(), content.width(Length::Fill).height(Length::Fill), Message::CloseDialog)
            .width(WIDEST)
            .max_height(860.0)
            .button(button(say!("rename"), Message::Open(Question::Rename(team.id))))
            .button(button(say!("let-back-in"), Message::Open(Question::LetBackIn(team.id))))
            .button(button(say!("leader-remove"), Message::Open(Question::Remove(team.id))))
    }

    fn entry<'a>(&self, status: Status<'_>, graph_width: f32) -> Group<'a, Message> {
        let team = status.team;
        if team.entry.is_none() {
            return column![body(say!("entry-none"))];
        }
        let causes = match team.status() {
            Some(EntryStatus::LeftOut(causes)) => causes.clone(),
            Some(EntryStatus::Forfeits(cause)) => vec![cause.clone()],
            Some(EntryStatus::Plays) | None => Vec::new(),
        };
        let causes = causes.iter().take(5).map(|cause| notice(Mood::Bad, body(cause)).width(Length::Fill));
        Group::column(causes)
            .push(status.near_copy().map(|words| notice(Mood::Warning, body(words)).width(Length::Fill)))
            .push(team.strategy().map(|strategy| graph::of_entry(&strategy.source, graph_width)))
            .push(heading(say!("tool-versions")))
            .push(self.versions.view(|number| Message::DownloadVersion(team.id, number), |_| None))
            .width(Length::Fill)
    }
}

fn facts<'a>(status: Status<'_>) -> Group<'a, Message> {
    let now = Instant::now();
    let strength = status.strength().map(|strength| say!("leader-strength", strength = strength));
    let errors = status.has_errors().then(|| say!("leader-has-errors"));
    let facts = [Some(status.doing()), errors, strength, status.progress(), status.last_progress(now)];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let words = column![body(facts.join(" · ")), status.entry()].gap(Gap::Hair).width(Length::Fill);
    let need = status
        .need(now)
        .map(|need| row![strong(need), button(say!("leader-helped"), Message::Helped(status.team.id)).small()]);
    row![words, need].turning()
}

fn projector_button<'a>(label: String, shown: Shown, room: &RoomState) -> Button<'a, Message> {
    if room.on_projector == Some(shown) {
        button(say!("leader-take-off"), Message::PutOnProjector(None))
    } else {
        button(label, Message::PutOnProjector(Some(shown))).primary()
    }
}

fn game<'a>(status: Status<'_>) -> Option<View<'a, Message>> {
    let activity = status.activity()?;
    let play = &activity.play;
    if play.moves.is_empty() && activity.screen != Screen::Play {
        return None;
    }
    let players = Seat::ALL.into_iter().zip(&play.players).map(|(seat, player)| {
        let name = player.as_ref().unwrap_or(&status.team.name);
        row![token(&play.game, seat, 20.0), body(name)].gap(Gap::Snug)
    });
    let board = Board { viewer: play.lone_person(), hides_choices: true, ..Board::new(&play.game, &play.moves) };
    let board = board.view(Length::Fill, |_| Message::ClassChanged);
    let players = flow![].extend(players).gap(Gap::Wide);
    Some(column![players, board].align_x(Align::Centre).width(Length::Fill).height(Length::Fill).into())
}

fn nothing_yet<'a>(words: String) -> View<'a, Message> {
    column![quiet(words)].height(Length::Fill).into()
}

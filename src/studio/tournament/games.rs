//! Each pairing, its games, and any of them move by move.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill, FillPortion};

use super::Played;

use crate::arena::report::tables;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::player::{Effort, PlayerSpec, Record};
use crate::engine::scoreboard::{self, Score};
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request};
use crate::window::look::{self, GAP, TIGHT};
use crate::window::old::background::{self, Running};
use crate::window::old::{
    Board, BoardEvent, Icon, Mood, body, button, filler, list_item, quiet, scrolling, shortened, strong, token, tool,
};

const PAGE: usize = 50;

#[derive(Clone, Debug)]
pub enum Message {
    Pairing(usize),
    Game(usize),
    Step(isize),
    Board(BoardEvent),
    Inspect,
    /// The scores behind each move of this game of this pairing.
    Reviewed([usize; 2], Vec<Vec<Score>>),
}

#[derive(Default)]
pub struct Games {
    pairing: usize,
    game: usize,
    plies: usize,
    moved_at: Option<Instant>,
    /// For each move, what its player thought of the position before it.
    scores: Vec<Vec<Score>>,
    reviewing: Option<Running>,
}

impl Games {
    pub fn has_begun(&self) -> bool {
        self.reviewing.is_some()
    }

    fn record<'a>(&self, played: &'a Played) -> Option<&'a Record> {
        played.games(self.pairing).get(self.game)
    }

    /// Who made the last move shown, unless it was part of the random opening.
    fn last_mover<'a>(&self, played: &'a Played) -> Option<&'a PlayerSpec> {
        let record = self.record(played).filter(|record| played.results.can_explain(record))?;
        Some(&played.results.mover(record, self.plies.checked_sub(1)?)?.spec)
    }

    fn show(&mut self, pairing: usize, game: usize, played: &Arc<Played>) -> Reply<Message> {
        *self = Self { pairing, game, ..Self::default() };
        self.go_to(usize::MAX, played);
        let (job, played) = (self.reviewing.insert(Running::default()).0.clone(), played.clone());
        let review = background::work(move || {
            let opinions = played.results.opinions(played.games(pairing).get(game)?, Effort::ANY, &job);
            (!job.is_cancelled())
                .then(|| Message::Reviewed([pairing, game], opinions.iter().map(scoreboard::scores).collect()))
        });
        review.and_then(iced::Task::done).into()
    }

    fn go_to(&mut self, plies: usize, played: &Played) {
        let plies = plies.min(self.record(played).map_or(0, |record| record.moves.len()));
        (self.moved_at, self.plies) = ((plies == self.plies + 1).then(Instant::now), plies);
    }

    pub fn update(&mut self, message: Message, played: &Arc<Played>) -> Reply<Message> {
        let (game, moves) = (
            played.results.setup.game.clone(),
            self.record(played).map_or(&[][..], |record| &record.moves[..self.plies]),
        );
        match message {
            Message::Pairing(pairing) => return self.show(pairing, 0, played),
            Message::Game(game) => return self.show(self.pairing, game, played),
            Message::Reviewed(shown, scores) if shown == [self.pairing, self.game] => self.scores = scores,
            Message::Step(by) => self.go_to(self.plies.saturating_add_signed(by), played),
            Message::Inspect => {
                return Request::Do(Intent::Inspect {
                    source: None,
                    game,
                    moves: moves.to_vec(),
                    explain: None,
                    seed: None,
                })
                .into();
            }
            Message::Board(BoardEvent::Explain { rated, .. }) => {
                let source = self.last_mover(played).and_then(PlayerSpec::checked).cloned();
                let caveat = self
                    .last_mover(played)
                    .filter(|mover| mover.uses_chance())
                    .map(|_| Reply::tell(Mood::Tip, say!("chance-differs")));
                return Reply::from(Request::Do(Intent::Inspect {
                    source,
                    game,
                    moves: moves[..moves.len().saturating_sub(1)].to_vec(),
                    explain: Some(rated),
                    seed: None,
                }))
                .and(caveat.unwrap_or_else(Reply::none));
            }
            Message::Board(BoardEvent::Play(_)) | Message::Reviewed(..) => {}
        }
        Reply::none()
    }

    pub fn view<'a>(&'a self, played: &'a Played) -> Element<'a, Message> {
        let results = &played.results;
        let pairing = |index: usize| {
            let pairing = &results.pairings[index];
            let names = say!(
                "versus",
                a = shortened(results.name(pairing.a), 150.0),
                b = shortened(results.name(pairing.b), 150.0)
            );
            let detail = tables::decision(results, pairing)
                .map_or_else(|| say!("distinct", count = pairing.distinct), |decision| decision.to_string());
            let lower = row![
                quiet(format!("{} · {detail}", results.round_title(pairing.round))).width(Fill),
                body(tables::tally_in_figures(pairing.tally))
            ];
            let upper =
                row![strong(names).width(Fill), quiet(tables::share(results, pairing))].spacing(GAP).align_y(Center);
            list_item(column![upper, lower.spacing(GAP)], index == self.pairing, Message::Pairing(index)).into()
        };
        let records = played.games(self.pairing);
        let game = |index: usize| {
            let verdict = body(shortened(&tables::verdict(results, &records[index]).to_string(), 300.0));
            list_item(
                row![quiet((records[index].number + 1).to_string()).width(34), verdict].align_y(Center),
                index == self.game,
                Message::Game(index),
            )
            .into()
        };
        let card = |content: Element<'a, Message>, share| {
            container(content).padding(GAP).width(FillPortion(share)).height(Fill).style(look::card)
        };
        row![
            card(paged(say!("column-result"), results.pairings.len(), self.pairing, pairing, Message::Pairing), 7),
            card(paged(say!("count-games", count = records.len()), records.len(), self.game, game, Message::Game), 5),
            card(self.replay(played), 9),
        ]
        .spacing(GAP + 2.0)
        .into()
    }

    fn replay<'a>(&'a self, played: &'a Played) -> Element<'a, Message> {
        let Some(record) = self.record(played) else { return quiet(say!("not-played")).into() };
        let (results, game, length) = (&played.results, played.results.setup.game.clone(), record.moves.len());
        let player = |seat: Seat| {
            row![token(&game, seat, 20.0), strong(shortened(results.name(record.players[seat.index()]), 160.0))]
                .spacing(6)
                .align_y(Center)
        };
        let board = Board {
            scores: self.plies.checked_sub(1).and_then(|last| self.scores.get(last)).cloned().unwrap_or_default(),
            moved_at: self.moved_at,
            ..Board::new(&game, &record.moves[..self.plies])
        };
        let step = |icon, name, by: isize| {
            tool(icon, name, (if by < 0 { self.plies > 0 } else { self.plies < length }).then_some(Message::Step(by)))
        };
        let controls = row![
            step(Icon::First, say!("replay-first"), isize::MIN),
            step(Icon::Back, say!("replay-back"), -1),
            step(Icon::Forward, say!("replay-forward"), 1),
            step(Icon::Last, say!("replay-last"), isize::MAX),
        ];
        let caption = tables::caption(results, record, self.plies);
        let why = record.moves[..self.plies]
            .last()
            .filter(|_| self.last_mover(played).is_some_and(|spec| spec.checked().is_some()));
        let why = button(
            say!("why-that-move"),
            why.map(|rated| Message::Board(BoardEvent::Explain { rated: *rated, compare: false })),
        );
        let inspect = (game == game.under_todays_rules()).then_some(Message::Inspect);
        let links =
            row![why.padding([3, 9]), button(say!("position-to-build"), inspect).padding([3, 9])].spacing(TIGHT).wrap();
        let players = row![player(Seat::First), filler(), player(Seat::Second)];
        column![players, board.view(Fill, Message::Board), strong(caption).center(), controls.align_y(Center), links]
            .spacing(GAP)
            .align_x(Center)
            .into()
    }
}

/// Shows the page that holds the chosen item, since a list may have a hundred thousand.
fn paged<'a>(
    head: String,
    count: usize,
    chosen: usize,
    item: impl Fn(usize) -> Element<'a, Message>,
    choose: fn(usize) -> Message,
) -> Element<'a, Message> {
    let page: Range<usize> = chosen / PAGE * PAGE..count.min((chosen / PAGE + 1) * PAGE);
    let turner = (count > PAGE).then(|| {
        row![
            tool(Icon::Back, say!("page-back"), page.start.checked_sub(PAGE).map(choose)),
            quiet(format!("{}–{}", page.start + 1, page.end)).width(Fill).center(),
            tool(Icon::Forward, say!("page-forward"), (page.end < count).then(|| choose(page.end))),
        ]
        .align_y(Center)
    });
    column![
        container(quiet(head)).padding([0, 8]),
        scrolling(Column::with_children(page.map(item))).height(Fill),
        turner
    ]
    .spacing(TIGHT)
    .into()
}

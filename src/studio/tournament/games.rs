//! Each pairing, its games, and any of them move by move.

use std::sync::Arc;

use super::played::PlayedTournament;
use crate::arena::report::tables;
use crate::base::text::say;
use crate::engine::game::{Move, Seat};
use crate::engine::player::{Effort, PlayerSpec, Record};
use crate::engine::scoreboard::{self, Score};
use crate::studio::board::{Board, BoardEvent, BoardState, token};
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request};
use crate::studio::running::Running;
use crate::studio::view::{
    Align, Gap, Icon, Length, Mood, View, body, button, card, column, flow, list_item, quiet, row, scrolling,
    shortened, steps, strong, tool,
};

/// The lines on one page of a list.
const PAGE: usize = 50;

#[derive(Clone, Debug)]
pub enum Message {
    Pairing(usize),
    Game(usize),
    /// Shows the position after so many plies.
    GoTo(usize),
    Board(BoardEvent),
    Inspect,
    /// The scores behind each move of a game.
    Reviewed {
        pairing: usize,
        game: usize,
        scores: Vec<Vec<Score>>,
    },
}

#[derive(Default)]
pub struct Games {
    pairing: usize,
    game: usize,
    plies: usize,
    board: BoardState,
    /// For each move, what its player thought of the position before it.
    scores: Vec<Vec<Score>>,
    reviewing: Option<Running>,
}

impl Games {
    pub fn has_begun(&self) -> bool {
        self.reviewing.is_some()
    }

    pub fn step_back(&self) -> Message {
        Message::GoTo(self.plies.saturating_sub(1))
    }

    pub fn step_forward(&self) -> Message {
        Message::GoTo(self.plies + 1)
    }

    fn record<'a>(&self, played: &'a PlayedTournament) -> Option<&'a Record> {
        played.games(self.pairing).get(self.game)
    }

    fn moves_shown<'a>(&self, played: &'a PlayedTournament) -> &'a [Move] {
        self.record(played).map_or(&[], |record| &record.moves[..self.plies])
    }

    /// Who made the last move shown, unless it was part of the random opening.
    fn last_mover<'a>(&self, played: &'a PlayedTournament) -> Option<&'a PlayerSpec> {
        let record = self.record(played).filter(|record| played.results.can_explain(record))?;
        Some(&played.results.mover(record, self.plies.checked_sub(1)?)?.spec)
    }

    pub fn update(&mut self, message: Message, played: &Arc<PlayedTournament>) -> Reply<Message> {
        match message {
            Message::Pairing(pairing) => return self.show(pairing, 0, played),
            Message::Game(game) => return self.show(self.pairing, game, played),
            Message::Reviewed { pairing, game, scores } => {
                if pairing == self.pairing && game == self.game {
                    self.scores = scores;
                }
            }
            Message::GoTo(plies) => self.go_to(plies, played),
            Message::Inspect => {
                let game = played.results.setup.game.clone();
                let moves = self.moves_shown(played).to_vec();
                return Request::Do(Intent::Inspect { source: None, game, moves, explain: None, seed: None }).into();
            }
            Message::Board(event) => {
                self.board.follow(event);
                if let BoardEvent::Explain { rated, .. } = event {
                    return self.explain(rated, played);
                }
            }
        }
        Reply::none()
    }

    /// Shows a game at its end, and works out its scores meanwhile.
    fn show(&mut self, pairing: usize, game: usize, played: &Arc<PlayedTournament>) -> Reply<Message> {
        *self = Self { pairing, game, ..Self::default() };
        self.go_to(usize::MAX, played);
        let played = played.clone();
        Reply::work(&self.reviewing.insert(Running::default()).job, move |job| async move {
            let opinions = played.results.opinions(played.games(pairing).get(game)?, Effort::ANY, &job).await;
            if job.is_cancelled() {
                return None;
            }
            Some(Message::Reviewed { pairing, game, scores: opinions.iter().map(scoreboard::scores).collect() })
        })
    }

    fn go_to(&mut self, plies: usize, played: &PlayedTournament) {
        let plies = plies.min(self.record(played).map_or(0, |record| record.moves.len()));
        self.board = if plies == self.plies + 1 { BoardState::arriving() } else { BoardState::default() };
        self.plies = plies;
    }

    /// Opens the last mover's strategy on the position before its move.
    fn explain(&self, rated: Move, played: &PlayedTournament) -> Reply<Message> {
        let mover = self.last_mover(played);
        let mut moves = self.moves_shown(played).to_vec();
        moves.pop();
        let inspect = Reply::from(Request::Do(Intent::Inspect {
            source: mover.and_then(PlayerSpec::checked).cloned(),
            game: played.results.setup.game.clone(),
            moves,
            explain: Some(rated),
            seed: None,
        }));
        if mover.is_some_and(PlayerSpec::uses_chance) {
            inspect.and(Reply::tell(Mood::Tip, say!("chance-differs")))
        } else {
            inspect
        }
    }

    pub fn view<'a>(&'a self, played: &'a PlayedTournament) -> View<'a, Message> {
        let pairings = paged(
            say!("column-result"),
            played.results.pairings.len(),
            self.pairing,
            |index| self.pairing_line(index, played),
            Message::Pairing,
        );
        let records = played.games(self.pairing);
        let game_line = |index: usize| {
            let record = &records[index];
            let verdict = shortened(&tables::verdict(&played.results, record).to_string(), 300.0);
            let line = row![quiet(record.number + 1).width(34.0), body(verdict)].gap(Gap::Zero);
            list_item(line, index == self.game, Message::Game(index)).into()
        };
        let games =
            paged(say!("count-games", count = records.len()), records.len(), self.game, game_line, Message::Game);
        let part =
            |content: View<'a, Message>, shares| card(content).width(Length::Shares(shares)).height(Length::Fill);
        row![part(pairings, 7), part(games, 5), part(self.replay(played), 9)].into()
    }

    fn pairing_line<'a>(&self, index: usize, played: &PlayedTournament) -> View<'a, Message> {
        let results = &played.results;
        let pairing = &results.pairings[index];
        let name = |entrant| shortened(results.name(entrant), 150.0);
        let detail = match tables::decision(results, pairing) {
            Some(decision) => decision.to_string(),
            None => say!("distinct", count = pairing.distinct),
        };
        let upper = row![
            strong(say!("versus", a = name(pairing.a), b = name(pairing.b))).width(Length::Fill),
            quiet(tables::share(results, pairing))
        ];
        let lower = row![
            quiet(format!("{} · {detail}", results.round_title(pairing.round))).width(Length::Fill),
            body(tables::tally_in_figures(pairing.tally))
        ];
        list_item(column![upper, lower].gap(Gap::Zero), index == self.pairing, Message::Pairing(index)).into()
    }

    fn replay<'a>(&'a self, played: &'a PlayedTournament) -> View<'a, Message> {
        let Some(record) = self.record(played) else { return quiet(say!("not-played")).into() };
        let results = &played.results;
        let game = &results.setup.game;
        let moves = self.moves_shown(played);
        let player = |seat: Seat| {
            let name = results.name(record.players[seat.index()]);
            row![token(game, seat, 20.0), strong(shortened(name, 160.0))].gap(Gap::Snug)
        };
        let board = Board {
            scores: self.plies.checked_sub(1).and_then(|last| self.scores.get(last)).cloned().unwrap_or_default(),
            state: self.board,
            ..Board::new(game, moves)
        };
        let was_strategy = self.last_mover(played).is_some_and(|mover| mover.checked().is_some());
        let explain = match moves.last() {
            Some(&rated) if was_strategy => Some(Message::Board(BoardEvent::Explain { rated, compare: false })),
            _ => None,
        };
        let inspect = (*game == game.under_todays_rules()).then_some(Message::Inspect);
        let links =
            flow![button(say!("why-that-move"), explain).small(), button(say!("position-to-build"), inspect).small()];
        column![
            row![player(Seat::First), View::Spacer, player(Seat::Second)],
            board.view(Length::Fill, Message::Board),
            strong(tables::caption(results, record, self.plies)).align(Align::Centre),
            steps(self.plies, record.moves.len(), Message::GoTo),
            links.gap(Gap::Tight)
        ]
        .align_x(Align::Centre)
        .into()
    }
}

/// Shows the page that holds the chosen line, since a list may have a hundred thousand.
fn paged<'a>(
    head: String,
    count: usize,
    chosen: usize,
    line: impl Fn(usize) -> View<'a, Message>,
    choose: fn(usize) -> Message,
) -> View<'a, Message> {
    let start = chosen / PAGE * PAGE;
    let end = count.min(start + PAGE);
    let turner = (count > PAGE).then(|| {
        row![
            tool(Icon::Back, say!("page-back"), start.checked_sub(PAGE).map(choose)),
            quiet(format!("{}–{end}", start + 1)).width(Length::Fill).align(Align::Centre),
            tool(Icon::Forward, say!("page-forward"), (end < count).then(|| choose(end))),
        ]
    });
    let lines = column![].extend((start..end).map(line)).gap(Gap::Hair);
    column![row![quiet(head)].padding(Gap::Zero, Gap::Normal), scrolling(lines).height(Length::Fill), turner]
        .gap(Gap::Tight)
        .into()
}

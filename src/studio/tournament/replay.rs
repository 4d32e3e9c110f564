//! One of a tournament's games, move by move.

use std::sync::Arc;
use std::time::Duration;

use super::markets;
use super::played::PlayedTournament;
use crate::arena::report::tables;
use crate::arena::tournament::Pairing;
use crate::base::text::{say, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{PlayerSpec, Record, Thought};
use crate::engine::scoreboard;
use crate::studio::board::{Board, BoardEvent, BoardState, portrait};
use crate::studio::reply::Reply;
use crate::studio::request::{FromGame, Intent, Request};
use crate::studio::running::{Running, Ticker};
use crate::studio::view::{Align, Gap, Length, Mood, View, button, column, flow, quiet, row, shortened, steps, strong};

/// Between two moves, while it plays by itself.
const PACE: Duration = Duration::from_millis(900);

#[derive(Clone, Debug)]
pub enum Message {
    Pairing(usize),
    /// At tables: this entrant's markets.
    Firm(usize),
    /// To the page of the list that begins with this pairing, or at tables with this entrant.
    TurnTo(usize),
    /// Back to the list of pairings, where there is no room beside the board.
    Choose,
    Game(usize),
    PlayOrPause,
    /// The time for the next move has come.
    Due,
    /// Shows the position after so many plies.
    GoTo(usize),
    Board(BoardEvent),
    Inspect,
    /// The scores behind each move of a game.
    Reviewed {
        pairing: usize,
        game: usize,
        thoughts: Vec<Thought>,
    },
}

#[derive(Default)]
pub struct Replay {
    pub pairing: usize,
    pub game: usize,
    /// At tables: the entrant whose markets are listed.
    pub firm: usize,
    pub is_choosing: bool,
    is_playing: bool,
    ticker: Ticker,
    plies: usize,
    board: BoardState,
    /// For each move, what its player thought of the position before it.
    thoughts: Vec<Thought>,
    reviewing: Option<Running>,
}

impl Replay {
    pub fn has_begun(&self) -> bool {
        self.reviewing.is_some()
    }

    pub fn step_back(&self) -> Message {
        Message::GoTo(self.plies.saturating_sub(1))
    }

    pub fn step_forward(&self) -> Message {
        Message::GoTo(self.plies + 1)
    }

    pub fn record<'a>(&self, played: &'a PlayedTournament) -> Option<&'a Record> {
        played.games(self.pairing).get(self.game)
    }

    fn moves_shown<'a>(&self, played: &'a PlayedTournament) -> &'a [Move] {
        self.record(played).and_then(|record| record.moves.get(..self.plies)).unwrap_or_default()
    }

    /// Who made the last move shown, unless it was part of the random opening.
    fn last_mover<'a>(&self, played: &'a PlayedTournament) -> Option<&'a PlayerSpec> {
        let record = self.record(played).filter(|record| played.results.can_explain(record))?;
        Some(&played.results.mover(record, self.plies.checked_sub(1)?)?.spec)
    }

    fn may_read_last_mover(&self, played: &PlayedTournament) -> bool {
        let (Some(record), Some((_, before))) = (self.record(played), self.moves_shown(played).split_last()) else {
            return false;
        };
        let seat = played.results.setup.game.rules.position(before).mover;
        played.may_read(record.players[seat.index()])
    }

    fn length(&self, played: &PlayedTournament) -> usize {
        self.record(played).map_or(0, |record| record.moves.len())
    }

    pub fn update(&mut self, message: Message, played: &Arc<PlayedTournament>) -> Reply<Message> {
        let has_tables = played.results.setup.has_tables();
        match message {
            Message::Pairing(pairing) if has_tables => {
                let Some(&Pairing { a, b, .. }) = played.results.pairings.get(pairing) else { return Reply::none() };
                return self.show_market(&[a, b], played);
            }
            Message::Pairing(pairing) => return self.show(pairing, 0, played),
            Message::Firm(entrant) => return self.show_market(&[entrant], played),
            Message::TurnTo(first) => {
                let reply = if has_tables { self.show_market(&[first], played) } else { self.show(first, 0, played) };
                self.is_choosing = true;
                return reply;
            }
            Message::Choose => {
                self.is_choosing = true;
                self.is_playing = false;
            }
            Message::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.is_playing && self.plies == self.length(played) {
                    self.go_to(0, played);
                }
                return self.ticker.next(self.is_playing, PACE, Message::Due);
            }
            Message::Due => {
                self.ticker.has_come();
                if self.is_playing {
                    self.go_to(self.next_stop(played), played);
                    self.is_playing = self.plies < self.length(played);
                }
                return self.ticker.next(self.is_playing, PACE, Message::Due);
            }
            Message::Game(game) => return self.show(self.pairing, game, played),
            Message::Reviewed { pairing, game, thoughts } => {
                if pairing == self.pairing && game == self.game {
                    self.thoughts = thoughts;
                }
            }
            Message::GoTo(plies) => {
                self.is_playing = false;
                self.go_to(plies, played);
            }
            Message::Inspect => {
                let game = played.results.setup.game.clone();
                let moves = self.moves_shown(played).to_vec();
                return Request::Do(Intent::Inspect { source: None, game, moves, explain: None, from: None }).into();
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

    /// Plays the game with this number from its start.
    pub fn watch(&mut self, pairing: usize, number: u64, played: &Arc<PlayedTournament>) -> Reply<Message> {
        let game = played.games(pairing).iter().position(|record| record.number == number).unwrap_or(0);
        self.show(pairing, game, played).and(self.update(Message::PlayOrPause, played))
    }

    /// While it plays by itself. With many firms, move by move would be too slow.
    fn next_stop(&self, played: &PlayedTournament) -> usize {
        let setup = &played.results.setup;
        let Some(record) = self.record(played).filter(|_| setup.has_tables()) else { return self.plies + 1 };
        let mut stages = setup.game.rules.open_stages(&record.moves).into_iter();
        stages.find(|plies| *plies > self.plies).unwrap_or(record.moves.len())
    }

    /// After the last comes the first again.
    fn next_game(&self, played: &PlayedTournament) -> Option<usize> {
        let next = if played.results.setup.has_tables() {
            let firm = [self.firm];
            let later = markets::with(played, &firm).find(|place| *place > self.game);
            later.or(markets::with(played, &firm).next())
        } else {
            (self.game + 1).checked_rem(played.games(self.pairing).len())
        };
        next.filter(|next| *next != self.game)
    }

    /// The first market that has all these entrants, among those of the first of them.
    fn show_market(&mut self, entrants: &[usize], played: &Arc<PlayedTournament>) -> Reply<Message> {
        self.firm = entrants[0];
        let first = markets::with(played, entrants).next().or(markets::with(played, &entrants[..1]).next());
        self.show(0, first.unwrap_or(usize::MAX), played)
    }

    /// Shows a game at its end, and works out its scores meanwhile.
    fn show(&mut self, pairing: usize, game: usize, played: &Arc<PlayedTournament>) -> Reply<Message> {
        *self = Self { pairing, game, firm: self.firm, ticker: std::mem::take(&mut self.ticker), ..Self::default() };
        self.go_to(usize::MAX, played);
        let effort = played.effort();
        let played = played.clone();
        Reply::work(&self.reviewing.insert(Running::default()).job, move |job| async move {
            let thoughts = played.results.thoughts(played.games(pairing).get(game)?, effort, &job).await;
            if job.is_cancelled() {
                return None;
            }
            Some(Message::Reviewed { pairing, game, thoughts })
        })
    }

    fn go_to(&mut self, plies: usize, played: &PlayedTournament) {
        let plies = plies.min(self.length(played));
        self.board = if plies == self.plies + 1 { BoardState::arriving() } else { BoardState::default() };
        self.plies = plies;
    }

    /// Opens the last mover's strategy on the position before its move.
    fn explain(&self, rated: Move, played: &PlayedTournament) -> Reply<Message> {
        if !self.may_read_last_mover(played) {
            return Reply::tell(Mood::Tip, text!("graph-hidden"));
        }
        let mover = self.last_mover(played);
        let mut moves = self.moves_shown(played).to_vec();
        let made = moves.pop().map(|made| played.results.setup.game.rules.without_luck(made));
        let chance = self.thoughts.get(moves.len()).and_then(|thought| thought.chance.clone());
        let differs = chance.is_none() && mover.is_some_and(PlayerSpec::uses_chance);
        let inspect = Reply::from(Request::Do(Intent::Inspect {
            source: mover.and_then(PlayerSpec::checked).cloned(),
            game: played.results.setup.game.clone(),
            moves,
            explain: Some(rated),
            from: made.map(|made| FromGame::Move(made, chance)),
        }));
        if differs { inspect.and(Reply::tell(Mood::Tip, say!("chance-differs"))) } else { inspect }
    }

    pub fn view<'a>(&'a self, played: &'a PlayedTournament, board_height: Length) -> View<'a, Message> {
        let Some(record) = self.record(played) else { return quiet(say!("not-played")).into() };
        let results = &played.results;
        let game = &results.setup.game;
        let moves = self.moves_shown(played);
        let name_width = if board_height == Length::Fill { 160.0 } else { 110.0 };
        let player = |seat: Seat| {
            let name = results.name(record.players[seat.index()]);
            let mut face = results.lineup.entrants[record.players[seat.index()]].face();
            if let Outcome::Won(winner) = record.outcome
                && self.plies == record.moves.len()
            {
                face = if winner == seat { face.glad() } else { face.sad() };
            }
            row![portrait(game, seat, Some(face), 40.0), strong(shortened(name, name_width))].gap(Gap::Snug)
        };
        let thought = self.plies.checked_sub(1).and_then(|last| self.thoughts.get(last));
        let board = Board {
            scores: thought.map(|thought| scoreboard::scores(&thought.opinion)).unwrap_or_default(),
            state: self.board,
            viewer: record.seat_of(self.firm).filter(|_| results.setup.has_tables()),
            ..Board::new(game, moves)
        };
        let was_strategy = self.last_mover(played).is_some_and(|mover| mover.checked().is_some());
        let explain = match moves.last() {
            Some(&rated) if was_strategy && self.may_read_last_mover(played) => {
                Some(Message::Board(BoardEvent::Explain { rated, compare: false }))
            }
            _ => None,
        };
        let inspect = (*game == game.under_todays_rules()).then_some(Message::Inspect);
        let links = played.has_editor().then(|| {
            flow![button(say!("why-that-move"), explain).small(), button(say!("position-to-build"), inspect).small()]
                .gap(Gap::Tight)
                .align_x(Align::Centre)
        });
        let (players, next) = if results.setup.has_tables() {
            (markets::firms(results, record, self.plies, Message::GoTo), say!("tables-next-market"))
        } else {
            (row![player(Seat::First), View::Spacer, player(Seat::Second)], say!("next-game"))
        };
        let controls = flow![
            quiet(tables::game_title(results, record)).one_line(),
            steps(self.plies, record.moves.len(), Message::GoTo),
            button(if self.is_playing { say!("pause") } else { say!("replay-play") }, Message::PlayOrPause).small(),
            button(next, self.next_game(played).map(Message::Game)).small(),
        ];
        column![
            players,
            board.view(board_height, Message::Board),
            strong(tables::caption(results, record, self.plies)).align(Align::Centre),
            controls.align_x(Align::Centre).align_y(Align::Centre),
            links
        ]
        .align_x(Align::Centre)
        .into()
    }
}

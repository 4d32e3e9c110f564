//! A game on the designer's own board, to try the rules out.

use std::time::Duration;

use crate::base::chance::Seed;
use crate::base::limits;
use crate::base::text::Text;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Decision, PlayerSpec};
use crate::games::catalog::AnyGame;
use crate::studio::board::{Board, BoardEvent, BoardState};
use crate::studio::game_in_progress::GameInProgress;
use crate::studio::play::work;
use crate::studio::reply::Reply;
use crate::studio::running::Running;

/// A machine waits this long, so that the move before its own can be followed.
const PAUSE: Duration = Board::DROP.saturating_add(Duration::from_millis(120));

#[derive(Clone, Debug)]
pub enum Message {
    Board(BoardEvent),
    Against(Opponent),
    Restart,
    TakeBack,
    SwapSeats,
    /// Both are about the machine's turn with this number.
    Decided(u64, Result<Decision, Text>),
    PauseOver(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Easy,
    Hard,
    Friend,
    /// Two machines play.
    Watch,
}

struct Thinking {
    running: Running,
    decision: Option<Result<Decision, Text>>,
    is_pause_over: bool,
}

pub struct Trial {
    /// With the game that it is of. `None` while the rules cannot be played.
    pub playing: Option<(AnyGame, GameInProgress)>,
    pub board: BoardState,
    pub opponent: Opponent,
    /// Against a machine.
    pub person: Seat,
    is_on_show: bool,
    thinking: Option<Thinking>,
    turns: u64,
    seed: Seed,
}

impl Trial {
    pub fn new(seed: Seed) -> Self {
        Self {
            playing: None,
            board: BoardState::default(),
            opponent: Opponent::Easy,
            person: Seat::First,
            is_on_show: false,
            thinking: None,
            turns: 0,
            seed,
        }
    }

    /// Other rules begin another game. A machine moves only while the board is on show.
    pub fn follow(&mut self, game: Option<&AnyGame>, is_on_show: bool) -> Reply<Message> {
        let rules_of = |game: &AnyGame| game.definition().map(|definition| definition.rules.clone());
        let is_same = game.map(rules_of) == self.playing.as_ref().map(|(game, _)| rules_of(game));
        if is_same && is_on_show == self.is_on_show {
            return Reply::none();
        }
        if !is_same {
            self.playing = game.map(|game| (game.clone(), GameInProgress::new(game)));
        }
        self.is_on_show = is_on_show;
        self.board = BoardState::default();
        self.begin_turn()
    }

    pub fn machine_in(&self, seat: Seat) -> Option<PlayerSpec> {
        let [_, easy, middling, hard, _] = PlayerSpec::LEVELS;
        match self.opponent {
            Opponent::Watch => Some(PlayerSpec::Mcts(middling)),
            Opponent::Easy if seat != self.person => Some(PlayerSpec::Mcts(easy)),
            Opponent::Hard if seat != self.person => Some(PlayerSpec::Mcts(hard)),
            _ => None,
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        let people: Vec<Seat> = Seat::BOTH.into_iter().filter(|seat| self.machine_in(*seat).is_none()).collect();
        let Some((_, current)) = &mut self.playing else { return Reply::none() };
        match message {
            Message::Board(BoardEvent::Play(chosen)) if people.contains(&current.mover()) => return self.play(chosen),
            Message::Board(event) => {
                self.board.follow(event);
                return Reply::none();
            }
            Message::Decided(turn, decision) => return self.hear(turn, |thinking| thinking.decision = Some(decision)),
            Message::PauseOver(turn) => return self.hear(turn, |thinking| thinking.is_pause_over = true),
            Message::Against(opponent) => self.opponent = opponent,
            Message::Restart => current.go_back_to(0),
            Message::TakeBack => current.take_back(&people),
            Message::SwapSeats => {
                self.person = self.person.other();
                current.go_back_to(0);
            }
        }
        self.board = BoardState::default();
        self.begin_turn()
    }

    fn play(&mut self, chosen: Move) -> Reply<Message> {
        let Some((_, current)) = &mut self.playing else { return Reply::none() };
        let position = current.position();
        if current.is_over() || !position.legal.contains(&chosen) {
            return Reply::none();
        }
        current.play(chosen, self.seed);
        let has_won = current.outcome() == Some(Outcome::Won(position.mover));
        self.board = if has_won { BoardState::celebrating() } else { BoardState::arriving() };
        self.begin_turn()
    }

    fn begin_turn(&mut self) -> Reply<Message> {
        self.thinking = None;
        self.turns += 1;
        let Some((_, current)) = &self.playing else { return Reply::none() };
        let Some(machine) = self.machine_in(current.mover()).filter(|_| self.is_on_show && !current.is_over()) else {
            return Reply::none();
        };
        let (number, running) = (self.turns, Running::default());
        let turn = current.turn_for(&machine, self.seed.with(number));
        let work = work::start(&running, move |job| async move {
            let decision = turn.decide(limits::STEPS, &job).await;
            (!job.is_cancelled()).then_some(Message::Decided(number, decision))
        });
        self.thinking = Some(Thinking { running, decision: None, is_pause_over: false });
        work.and(Reply::after(PAUSE, Message::PauseOver(number)))
    }

    /// Notes what has come for a turn, and lets the machine move if nothing else is to come.
    fn hear(&mut self, turn: u64, note: impl FnOnce(&mut Thinking)) -> Reply<Message> {
        let Some(thinking) = self.thinking.as_mut().filter(|_| turn == self.turns) else { return Reply::none() };
        note(thinking);
        if !thinking.is_pause_over {
            return Reply::none();
        }
        let Some(decision) = thinking.decision.take() else {
            // A busy host may have refused the work, or stop it later.
            let is_lost = thinking.running.job.is_cancelled();
            return if is_lost { self.begin_turn() } else { Reply::after(PAUSE, Message::PauseOver(turn)) };
        };
        let machine = self.playing.as_ref().and_then(|(_, current)| self.machine_in(current.mover()));
        if let (Some((_, current)), Some(machine)) = (&mut self.playing, machine) {
            match decision {
                Ok(decision) => current.carry_out(&machine, decision, self.seed),
                Err(reason) => current.give_up(reason),
            }
        }
        self.board = BoardState::arriving();
        self.begin_turn()
    }
}

//! The machine on the bench, and its games.

use crate::base::chance::Seed;
use crate::base::text::say;
use crate::engine::game::{Game, Move, Outcome, Playthrough, Rules, Seat};
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::Slips;
use crate::studio::board::BoardEvent;
use crate::studio::lab::parts::open_learned;
use crate::studio::lab::seeds::Seeds;
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::studio::running::{TICK, Ticker};
use crate::teach::learn::Opponent;
use crate::teach::learn::bags::{Bags, DrawnSlip, Safety, Settings};

const GAMES_PER_TICK: u32 = 5000;
const FIRST_SETTINGS: Settings = Settings {
    game: TicTacToe::Usual,
    slips: Slips::Cards,
    seat: Some(Seat::First),
    rewards: false,
    opponent: Opponent::Watchful,
};

#[derive(Clone, Debug)]
pub enum Message {
    Restart,
    /// What was learned stays, unless it is about other slips or another seat.
    Choose(Settings),
    NewGame,
    /// Games begin after these moves from now on. What was learned stays.
    StartFrom(Vec<Move>),
    /// The moves on a board that is being set up, or `None` to stop.
    SetUp(Option<Vec<Move>>),
    Board(BoardEvent),
    Practise(u32),
    RunOrPause,
    Tick,
    OpenIn(Screen),
}

pub(super) struct ShownGame {
    /// The machine's.
    pub seat: Seat,
    pub moves: Vec<Move>,
    pub draws: Vec<DrawnSlip>,
    pub is_over: bool,
    pub is_against_person: bool,
}

impl ShownGame {
    fn against_person(machine: &Bags) -> Self {
        Self {
            seat: machine.next_seat(),
            moves: machine.start().to_vec(),
            draws: Vec::new(),
            is_over: false,
            is_against_person: true,
        }
    }
}

pub struct BagsBench {
    pub machine: Bags,
    pub(super) game: ShownGame,
    pub(super) setting_up: Option<Vec<Move>>,
    /// Worked out after each game, as it takes a search.
    pub(super) safety: Safety,
    pub(super) is_running: bool,
    ticker: Ticker,
    seeds: Seeds,
}

impl BagsBench {
    pub fn new(seed: Seed) -> Self {
        let mut seeds = Seeds::new(seed);
        let machine = Bags::new(FIRST_SETTINGS, seeds.fresh());
        let mut bench = Self {
            game: ShownGame::against_person(&machine),
            safety: machine.safety(),
            machine,
            setting_up: None,
            is_running: false,
            ticker: Ticker::default(),
            seeds,
        };
        bench.let_machine_move();
        bench
    }

    pub fn restore(&mut self, machine: Bags) {
        self.safety = machine.safety();
        self.machine = machine;
        self.begin_game();
    }

    fn restart(&mut self, settings: Settings) {
        let seed = self.seeds.fresh();
        let mut machine = Bags::new(settings, seed);
        if settings.seat == self.machine.settings.seat {
            machine.start_from(self.machine.start());
        }
        self.restore(machine);
    }

    /// The beginnings of one game, for the machine's turns 1 to 4. In the last, only one of its moves does not lose.
    pub(super) fn ready_made_starts(&self) -> [Vec<Move>; 4] {
        let lines = match self.machine.settings.seat {
            Some(Seat::Second) => ["", "159", "15928", "1592873"],
            _ => ["", "52", "5219", "521937"],
        };
        lines.map(|line| self.machine.settings.game.read_moves(line).unwrap_or_default())
    }

    fn begin_game(&mut self) {
        self.game = ShownGame::against_person(&self.machine);
        self.setting_up = None;
        self.is_running = false;
        self.let_machine_move();
    }

    /// If it is its turn. It learns once the game is over.
    fn let_machine_move(&mut self) {
        let game = self.machine.settings.game;
        let mut playthrough = Playthrough::after(&game, &self.game.moves);
        let mut gives_up = false;
        if playthrough.outcome().is_none() && game.mover(playthrough.state()) == self.game.seat {
            match self.machine.draw(playthrough.state()) {
                Some(draw) => {
                    playthrough.play(&game, draw.square);
                    self.game.moves.push(draw.square);
                    self.game.draws.push(draw);
                }
                None => gives_up = true,
            }
        }
        if gives_up || playthrough.outcome().is_some() {
            self.game.is_over = true;
            self.machine.conclude(&self.game.draws, self.outcome() == Outcome::Won(self.game.seat.other()));
            self.safety = self.machine.safety();
        }
    }

    /// Of a game that is over. One that stops early was given up.
    pub(super) fn outcome(&self) -> Outcome {
        let outcome = Playthrough::after(&self.machine.settings.game, &self.game.moves).outcome();
        outcome.unwrap_or(Outcome::Won(self.game.seat.other()))
    }

    fn practise(&mut self, games: u32) {
        self.setting_up = None;
        for _ in 0..games {
            let seat = self.machine.next_seat();
            let (moves, draws) = self.machine.practise();
            self.game = ShownGame { seat, moves, draws, is_over: true, is_against_person: false };
        }
        self.safety = self.machine.safety();
        if self.safety != Safety::CanLose {
            self.is_running = false;
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        let before = self.machine.settings;
        match message {
            Message::Choose(settings) if settings.slips == before.slips && settings.seat == before.seat => {
                self.machine.settings = settings;
            }
            Message::Choose(settings) => self.restart(settings),
            Message::Restart => self.restart(before),
            Message::NewGame => self.begin_game(),
            Message::StartFrom(moves) => {
                self.machine.start_from(&moves);
                self.safety = self.machine.safety();
                self.begin_game();
            }
            Message::SetUp(moves) => {
                self.setting_up = moves;
                self.is_running = false;
            }
            Message::Board(BoardEvent::Play(square)) if self.setting_up.is_some() => {
                if let Some(moves) = &mut self.setting_up
                    && before.game.is_legal(Playthrough::after(&before.game, moves).state(), square)
                {
                    moves.push(square);
                }
            }
            Message::Board(BoardEvent::Play(square)) if !self.game.is_over && !self.game.moves.contains(&square) => {
                self.game.moves.push(square);
                self.let_machine_move();
            }
            Message::Board(_) => {}
            Message::Practise(games) => self.practise(games),
            Message::RunOrPause => self.is_running = !self.is_running,
            Message::Tick => {
                self.ticker.has_come();
                if self.is_running {
                    self.practise(GAMES_PER_TICK);
                }
            }
            Message::OpenIn(screen) => {
                let document = self.machine.to_document(&say!("lab-bags"));
                return open_learned(document, screen, before.seat.unwrap_or(Seat::Second));
            }
        }
        self.ticker.next(self.is_running, TICK / 3, Message::Tick)
    }
}

//! The bags: watch them empty, in practice games or while playing against them.

use super::parts::{bench, highlighted, open_buttons, open_learned, opponent_choices, small_board};
use super::seeds::Seeds;
use crate::base::chance::Seed;
use crate::base::text::say;
use crate::engine::game::{Game, Move, Outcome, Playthrough, Seat};
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::{Slips, card_title};
use crate::studio::board::{Board, BoardEvent};
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::studio::running::{TICK, Ticker};
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, Paragraph, Tint, TypeSize, View, body, button, card, centred, checkbox, choices,
    column, heading, labelled, notice, quiet, row, scrolling, small, strong,
};
use crate::teach::learn::bags::{Bags, DrawnSlip, Safety, Settings};
use crate::teach::learn::{Opponent, any_game};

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
    Board(BoardEvent),
    Practise(u32),
    RunOrPause,
    Tick,
    OpenIn(Screen),
}

struct ShownGame {
    /// The machine's.
    seat: Seat,
    moves: Vec<Move>,
    draws: Vec<DrawnSlip>,
    is_over: bool,
    is_against_person: bool,
}

impl ShownGame {
    fn against_person(seat: Seat) -> Self {
        Self { seat, moves: Vec::new(), draws: Vec::new(), is_over: false, is_against_person: true }
    }
}

pub struct BagsBench {
    pub machine: Bags,
    game: ShownGame,
    /// Worked out after each game, as it takes a search.
    safety: Safety,
    is_running: bool,
    ticker: Ticker,
    seeds: Seeds,
}

impl BagsBench {
    pub fn new(seed: Seed) -> Self {
        let mut seeds = Seeds::new(seed);
        let machine = Bags::new(FIRST_SETTINGS, seeds.fresh());
        let mut bench = Self {
            game: ShownGame::against_person(machine.next_seat()),
            safety: machine.safety(),
            machine,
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
        self.restore(Bags::new(settings, seed));
    }

    fn begin_game(&mut self) {
        self.game = ShownGame::against_person(self.machine.next_seat());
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
    fn outcome(&self) -> Outcome {
        let outcome = Playthrough::after(&self.machine.settings.game, &self.game.moves).outcome();
        outcome.unwrap_or(Outcome::Won(self.game.seat.other()))
    }

    fn practise(&mut self, games: u32) {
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

    fn controls(&self) -> Group<'_, Message> {
        let settings = self.machine.settings;
        let slips = [(Slips::Cards, say!("lab-cards")), (Slips::Squares, say!("bags-squares"))]
            .map(|(slips, name)| (name, slips == settings.slips, Message::Choose(Settings { slips, ..settings })));
        let seats = [
            (Some(Seat::First), say!("bags-first")),
            (Some(Seat::Second), say!("bags-second")),
            (None, say!("bags-in-turn")),
        ]
        .map(|(seat, name)| (name, seat == settings.seat, Message::Choose(Settings { seat, ..settings })));
        let run = if self.is_running { say!("pause") } else { say!("bags-run") };
        let practice = Group::flow([1, 100, 1000].map(|games| button(format!("+{games}"), Message::Practise(games))))
            .push(button(run, (self.safety == Safety::CanLose).then_some(Message::RunOrPause)));
        column![
            body(say!("bags-about")),
            labelled(say!("bags-practice"), practice),
            labelled(say!("bags-hold"), choices(slips)),
            labelled(say!("bags-seat"), choices(seats)),
            opponent_choices(settings.opponent, |opponent| Message::Choose(Settings { opponent, ..settings })),
            checkbox(
                say!("bags-reward"),
                settings.rewards,
                Message::Choose(Settings { rewards: !settings.rewards, ..settings })
            ),
            open_buttons(Message::OpenIn),
            button(say!("start-again"), Message::Restart),
        ]
    }

    pub fn view(&self) -> View<'_, Message> {
        let state = match self.outcome() {
            _ if !self.game.is_over => say!("your-turn"),
            Outcome::Drawn => say!("draw"),
            Outcome::Won(winner) if winner == self.game.seat => say!("bags-won"),
            Outcome::Won(_) if self.game.is_against_person => say!("bags-beaten"),
            Outcome::Won(_) => say!("bags-lost"),
        };
        let board = Board::new(&any_game(self.machine.settings.game), &self.game.moves);
        let table = column![
            heading(state),
            Board { takes_moves: !self.game.is_over, ..board }.view(400.0, Message::Board),
            button(say!("bags-play"), self.game.is_over.then_some(Message::NewGame)).primary()
        ];
        let mood = match self.safety {
            Safety::CanLose => Mood::Tip,
            Safety::Hopeless => Mood::Warning,
            Safety::Safe => Mood::Good,
        };
        let progress = column![strong(self.safety.in_words()), small(self.machine.in_words())].gap(Gap::Zero);
        let bags = column![notice(mood, progress).width(Length::Fill), quiet(say!("bags-of-this-game"))]
            .extend(self.game.draws.iter().enumerate().map(|(turn, draw)| self.bag_view(turn, draw)));
        let work = row![column![scrolling(table.align_x(Align::Centre))].max_width(400.0), scrolling(bags)];
        bench(self.controls(), work.gap(Gap::Wide).align_y(Align::Start).turning())
    }

    fn bag_view(&self, turn: usize, draw: &DrawnSlip) -> Group<'_, Message> {
        let slips = self.machine.settings.slips;
        let bag = self.machine.bag(&draw.grid);
        let mut words = match slips {
            Slips::Cards => say!("bags-drew-card", card = u32::from(draw.slip), name = card_title(draw.slip)),
            Slips::Squares => say!("bags-drew-square", square = u32::from(draw.slip)),
        };
        if bag[usize::from(draw.slip) - 1] == 0 {
            words = format!("{words} {}", say!("bags-taken-out"));
        }
        let contents = (1..=slips.count()).zip(bag).map(|(slip, copies)| slip_view(slip, copies, slip == draw.slip));
        let moves_before = self.game.moves[..2 * turn + self.game.seat.index()].to_vec();
        let board = small_board(&any_game(self.machine.settings.game), moves_before, 66.0);
        card(row![board, column![Group::flow(contents).gap(Gap::Hair), small(words)].gap(Gap::Tight)])
            .width(Length::Fill)
    }
}

fn slip_view<'a>(slip: u8, copies: u8, was_drawn: bool) -> Group<'a, Message> {
    let cell = |words: Paragraph| centred(words).width(28.0).height(28.0);
    match copies {
        0 if was_drawn => highlighted(Mood::Bad, cell(strong("×").tint(Tint::Bad))),
        0 => cell(quiet("·")),
        1 if was_drawn => highlighted(Mood::Good, cell(strong(slip))),
        1 => highlighted(Mood::Tip, cell(strong(slip))),
        _ => highlighted(Mood::Good, cell(strong(format!("{slip}×{copies}")).size(TypeSize::Tiny).one_line())),
    }
}

//! The bags: watch them empty, in practice games or while playing against them.

use iced::widget::{Column, Row, column, container, row};
use iced::{Center, Element, Fill};

use super::fresh_seed;
use super::parts::{bench, buttons, card, keep, keep_buttons, opponent_chips, small_board, switch};
use crate::base::text::say;
use crate::engine::game::{Game, Move, Outcome, Playthrough, Seat};
use crate::games::catalog::TicTacToe;
use crate::games::catalog::cards::{self, Slips};
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::teach::learn::bags::{Bag, Bags, Draw, Rules, verdict_in_words};
use crate::teach::learn::{Opponent, entry_of};
use crate::window::look::{self, GAP, SMALL, TIGHT, WIDE};
use crate::window::old::background::{self, Ticker};
use crate::window::old::{
    Board, BoardEvent, Mood, body, button, choices, heading, labelled, notice, quiet, scrolling, shaded, strong,
};

const GAMES_A_BEAT: u32 = 5000;

#[derive(Clone, Debug)]
pub enum Message {
    Restart(Rules),
    /// What was learned stays, unless it is about other slips or another seat.
    Choose(Rules),
    NewGame,
    Board(BoardEvent),
    Practise(u32),
    RunOrPause,
    Beat,
    Keep(Screen),
}

pub struct Reinforcement {
    pub machine: Bags,
    /// Of the game that is shown.
    seat: Seat,
    moves: Vec<Move>,
    draws: Vec<Draw>,
    is_over: bool,
    /// Whether a person played it.
    is_own: bool,
    verdict: Option<bool>,
    is_running: bool,
    ticker: Ticker,
}

impl Default for Reinforcement {
    fn default() -> Self {
        Self::new(Rules {
            game: TicTacToe::Usual,
            slips: Slips::Cards,
            seat: Some(Seat::First),
            rewards: false,
            opponent: Opponent::Watchful,
        })
    }
}

impl Reinforcement {
    fn new(rules: Rules) -> Self {
        Self::with(Bags::new(rules, fresh_seed()))
    }

    pub fn with(machine: Bags) -> Self {
        let (moves, draws, ticker) = Default::default();
        let verdict = machine.verdict();
        let mut bench = Self {
            machine,
            seat: Seat::First,
            moves,
            draws,
            is_over: false,
            is_own: true,
            verdict,
            is_running: false,
            ticker,
        };
        bench.begin_game();
        bench
    }

    fn begin_game(&mut self) {
        (self.seat, self.moves, self.draws) = (self.machine.next_seat(), Vec::new(), Vec::new());
        (self.is_over, self.is_own, self.is_running) = (false, true, false);
        self.go_on();
    }

    /// Lets the machine move if it is to, and learn once the game is over.
    fn go_on(&mut self) {
        let game = self.machine.rules.game;
        let mut course = Playthrough::after(&game, &self.moves);
        if course.outcome().is_none() && game.mover(course.state()) == self.seat {
            let draw = self.machine.draw(course.state());
            draw.iter().for_each(|draw| course.play(&game, draw.square));
            self.draws.extend(draw);
            (self.moves, self.is_over) = (course.moves().to_vec(), draw.is_none());
        }
        if self.is_over || course.outcome().is_some() {
            self.machine.conclude(&self.draws, self.outcome() == Outcome::Won(self.seat.other()));
            (self.is_over, self.verdict) = (true, self.machine.verdict());
        }
    }

    /// Of a game that is over. One that stops early was given up.
    fn outcome(&self) -> Outcome {
        Playthrough::after(&self.machine.rules.game, &self.moves).outcome().unwrap_or(Outcome::Won(self.seat.other()))
    }

    fn practise(&mut self, games: u32) {
        for _ in 0..games {
            self.seat = self.machine.next_seat();
            (self.moves, self.draws) = self.machine.practise();
        }
        (self.is_over, self.is_own, self.verdict) = (true, false, self.machine.verdict());
        self.is_running &= self.verdict.is_none();
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Choose(rules)
                if (rules.slips, rules.seat) == (self.machine.rules.slips, self.machine.rules.seat) =>
            {
                self.machine.rules = rules
            }
            Message::Restart(rules) | Message::Choose(rules) => {
                *self = Self { ticker: std::mem::take(&mut self.ticker), ..Self::new(rules) }
            }
            Message::NewGame => self.begin_game(),
            Message::Board(BoardEvent::Play(square)) if !self.is_over => {
                self.moves.push(square);
                self.go_on();
            }
            Message::Board(_) => {}
            Message::Practise(games) => self.practise(games),
            Message::RunOrPause => self.is_running = !self.is_running,
            Message::Beat => {
                self.ticker.has_come();
                if self.is_running {
                    self.practise(GAMES_A_BEAT);
                }
            }
            Message::Keep(then) => {
                return keep(
                    self.machine.to_document(&say!("lab-bags")),
                    then,
                    self.machine.rules.seat.unwrap_or(Seat::Second),
                );
            }
        }
        self.ticker.next(self.is_running, background::TICK / 3, Message::Beat).into()
    }

    fn controls(&self) -> Column<'_, Message> {
        let rules = self.machine.rules;
        let slips = [(Slips::Cards, say!("lab-cards")), (Slips::Squares, say!("bags-squares"))];
        let seats = [
            (Some(Seat::First), say!("bags-first")),
            (Some(Seat::Second), say!("bags-second")),
            (None, say!("bags-in-turn")),
        ];
        let run = if self.is_running { say!("pause") } else { say!("bags-run") };
        column![
            body(say!("bags-about")),
            labelled(
                say!("bags-practice"),
                buttons(
                    row([1, 100, 1000].map(|games| button(format!("+{games}"), Message::Practise(games)).into()))
                        .push(button(run, self.verdict.is_none().then_some(Message::RunOrPause)))
                )
            ),
            labelled(
                say!("bags-hold"),
                choices(slips.map(|(slips, name)| (
                    name,
                    slips == rules.slips,
                    Message::Choose(Rules { slips, ..rules })
                )))
            ),
            labelled(
                say!("bags-seat"),
                choices(seats.map(|(seat, name)| (name, seat == rules.seat, Message::Choose(Rules { seat, ..rules }))))
            ),
            opponent_chips(rules.opponent, |opponent| Message::Choose(Rules { opponent, ..rules })),
            switch(say!("bags-reward"), rules.rewards, Message::Choose(Rules { rewards: !rules.rewards, ..rules })),
            keep_buttons(Message::Keep),
            button(say!("start-again"), Message::Restart(rules)),
        ]
    }

    pub fn view(&self) -> Element<'_, Message> {
        let game = entry_of(self.machine.rules.game);
        let state = match self.outcome().place_for(self.seat) {
            _ if !self.is_over => say!("your-turn"),
            0 => say!("bags-won"),
            1 => say!("draw"),
            _ if self.is_own => say!("bags-beaten"),
            _ => say!("bags-lost"),
        };
        let board = Board { takes_moves: !self.is_over, ..Board::new(&game, &self.moves) };
        let table = column![
            heading(state),
            board.view(Fill, Message::Board),
            button(say!("bags-play"), self.is_over.then_some(Message::NewGame)).primary()
        ];
        let mood = [Mood::Tip, Mood::Warning, Mood::Good][self.verdict.map_or(0, |is_safe| 1 + usize::from(is_safe))];
        let bags = column![
            notice(
                mood,
                column![
                    strong(verdict_in_words(self.verdict).to_string()),
                    body(self.machine.in_words().to_string()).size(SMALL)
                ]
            )
            .width(Fill),
            quiet(say!("bags-of-this-game")),
        ];
        let bags = bags.extend(self.draws.iter().enumerate().map(|(turn, draw)| self.bag_view(turn, draw)));
        let work = row![
            container(table.spacing(GAP).align_x(Center)).max_width(400).max_height(480),
            scrolling(bags.spacing(GAP)).width(Fill)
        ];
        bench(self.controls(), work.spacing(WIDE))
    }

    fn bag_view(&self, turn: usize, draw: &Draw) -> Element<'_, Message> {
        let (slips, bag): (_, Bag) = (self.machine.rules.slips, self.machine.bag(&draw.grid));
        let slip = |(slip, copies): (u8, u8)| {
            let (words, mood) = match copies {
                0 if slip == draw.slip => (shaded(strong("×"), Mood::Bad.shade()), Some(Mood::Bad)),
                0 => (quiet("·"), None),
                1 => (strong(slip.to_string()), Some(if slip == draw.slip { Mood::Good } else { Mood::Tip })),
                _ => (strong(format!("{slip}×{copies}")).size(10), Some(Mood::Good)),
            };
            let cell = container(words).center(28);
            mood.map_or_else(|| container(quiet("·")).center(28), |mood| cell.style(look::tinted(mood.shade()))).into()
        };
        let drawn = match slips {
            Slips::Cards => say!("bags-drew-card", card = u32::from(draw.slip), name = cards::card_title(draw.slip)),
            Slips::Squares => say!("bags-drew-square", square = u32::from(draw.slip)),
        };
        let is_out = bag[usize::from(draw.slip) - 1] == 0;
        let words = column![
            Row::with_children((1..=slips.count()).zip(bag).map(slip)).spacing(3).wrap(),
            body(if is_out { format!("{drawn} {}", say!("bags-taken-out")) } else { drawn }).size(SMALL),
        ];
        let before = self.moves[..2 * turn + self.seat.index()].to_vec();
        card(
            row![small_board(&entry_of(self.machine.rules.game), before, 66.0), words.spacing(TIGHT)]
                .spacing(GAP + 2.0)
                .align_y(Center),
        )
        .width(Fill)
        .into()
    }
}

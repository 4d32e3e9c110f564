//! The game tree, one level at a time, with the map of the best moves.

use iced::widget::{Row, column, container, row};
use iced::{Center, Element, Fill};

use super::parts::{bench, buttons, game_chips, small_board, switch};
use crate::base::text::say;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::scoreboard::Score;
use crate::games::catalog::{self, Ability, AnyGame, TicTacToe};
use crate::studio::reply::Reply;
use crate::teach::learn::entry_of;
use crate::teach::learn::game_tree::{Branch, branches};
use crate::window::look::{GAP, SMALL, TIGHT, WIDE};
use crate::window::old::background::{self, Running};
use crate::window::old::{
    Board, BoardEvent, Icon, Mood, Press, body, button, heading, icon_and_label, quiet, scrolling, shaded, strong,
    token,
};

#[derive(Clone, Debug)]
pub enum Message {
    Game(AnyGame),
    Merge,
    Play(Move),
    BackTo(usize),
    /// For the request with this number.
    Grown(u64, Vec<Branch>),
}

pub struct Tree {
    game: AnyGame,
    moves: Vec<Move>,
    merges: bool,
    branches: Vec<Branch>,
    work: Option<Running>,
    requests: u64,
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            game: entry_of(TicTacToe::Usual),
            moves: Vec::new(),
            merges: true,
            branches: Vec::new(),
            work: None,
            requests: 0,
        }
    }
}

impl Tree {
    pub fn grow(&mut self) -> Reply<Message> {
        (self.branches, self.requests) = (Vec::new(), self.requests + 1);
        let (game, moves, merges, request) = (self.game.clone(), self.moves.clone(), self.merges, self.requests);
        let job = self.work.insert(Running::default()).0.clone();
        background::work(move || Some(Message::Grown(request, branches(&game, &moves, merges, &job)?)))
            .and_then(iced::Task::done)
            .into()
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Game(game) => (self.game, self.moves) = (game, Vec::new()),
            Message::Merge => self.merges = !self.merges,
            Message::Play(next) => {
                self.moves.extend(self.game.rules.position(&self.moves).legal.into_iter().find(|legal| *legal == next))
            }
            Message::BackTo(plies) => self.moves.truncate(plies),
            Message::Grown(request, branches) => {
                if request == self.requests {
                    (self.branches, self.work) = (branches, None);
                }
                return Reply::none();
            }
        }
        self.grow()
    }

    pub fn view(&self) -> Element<'_, Message> {
        let (position, back) = (self.game.rules.position(&self.moves), self.moves.len().checked_sub(1));
        let controls = column![
            body(say!("game-tree-about")),
            game_chips(
                catalog::games().iter().filter(|game| game.has(Ability::FewPositions)),
                &self.game,
                Message::Game
            ),
            switch(say!("game-tree-merge"), self.merges, Message::Merge),
            buttons(row![
                icon_and_label(Icon::Undo, say!("take-back"), back.map(Message::BackTo)),
                button(say!("replay-first"), back.map(|_| Message::BackTo(0)))
            ]),
        ];
        let best = self.branches.iter().map(|branch| branch.value.place_for(position.mover)).min();
        let scores = self.branches.iter().flat_map(|branch| {
            let result = branch.value.place_for(position.mover);
            branch.moves.iter().map(move |of| Score {
                of: *of,
                words: Some(result_in_words(result)),
                is_best: Some(result) == best,
                worth: None,
            })
        });
        let board = Board { scores: scores.collect(), takes_moves: true, ..Board::new(&self.game, &self.moves) };
        let board =
            board.view(280, |(BoardEvent::Play(next) | BoardEvent::Explain { rated: next, .. })| Message::Play(next));
        let state = match position.outcome {
            Some(outcome) => row![heading(self.game.outcome_in_words(outcome).to_string())],
            None => row![token(&self.game, position.mover, 22.0), heading(say!("game-tree-map"))],
        };
        let total = self.branches.iter().map(|branch| branch.games).reduce(|sum, games| {
            Some(std::array::from_fn(|result| sum.unwrap_or_default()[result] + games.unwrap_or_default()[result]))
                .filter(|_| games.is_some())
        });
        let facts = column![
            state.spacing(GAP).align_y(Center),
            quiet(say!("game-tree-map-about")),
            total.flatten().map(|games| column![
                strong(say!("game-tree-games", count = games.iter().sum::<u64>())),
                self.counts(games)
            ]
            .spacing(TIGHT)),
            self.work.is_some().then(|| quiet(say!("game-tree-counting"))),
        ];
        let work = column![
            row![container(board).width(290), facts.spacing(GAP).max_width(380)].spacing(WIDE).align_y(Center),
            Row::with_children(self.branches.iter().map(|branch| self.branch(branch, position.mover)))
                .spacing(TIGHT + 2.0)
                .wrap(),
        ];
        bench(controls, scrolling(work.spacing(WIDE).width(Fill)))
    }

    fn counts<'a>(&self, games: [u64; 3]) -> Element<'a, Message> {
        let line = |(outcome, count): (Outcome, u64)| {
            let sign = outcome
                .winner()
                .map_or_else(|| quiet("=").width(13).center().into(), |seat| token(&self.game, seat, 13.0));
            row![sign, body(count.to_string()).size(SMALL)].spacing(TIGHT + 2.0).align_y(Center).into()
        };
        iced::widget::column(Outcome::seen_by(Seat::First).into_iter().zip(games).map(line)).into()
    }

    fn branch<'a>(&self, branch: &Branch, mover: Seat) -> Element<'a, Message> {
        let result = branch.value.place_for(mover);
        let face = column![
            small_board(&self.game, [&self.moves[..], &branch.moves[..1]].concat(), 86.0),
            quiet(self.game.rules.names(&branch.moves).join(", ")),
            shaded(strong(result_in_words(result)), [Mood::Good, Mood::Tip, Mood::Bad][result].shade()),
            branch.games.map(|games| self.counts(games)),
        ];
        Press::new(face.spacing(2).width(86), Some(Message::Play(branch.moves[0]))).padding(GAP).into()
    }
}

fn result_in_words(result: usize) -> String {
    match result {
        0 => say!("result-win"),
        1 => say!("result-draw"),
        _ => say!("result-loss"),
    }
}

//! The game tree, one level at a time, with the map of the best moves.

use super::parts::{bench, game_choices, introduction, result_in_words, small_board};
use super::printing::Print;
use crate::base::text::say;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::scoreboard::Score;
use crate::games::catalog::{self, Ability, AnyGame};
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::board::{Board, BoardEvent, BoardState, token};
use crate::studio::reply::Reply;
use crate::studio::running::Running;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Tint, View, button, checkbox, column, flow, heading,
    icon_and_label, quiet, row, scrolling, small, strong,
};
use crate::teach::learn::any_game;
use crate::teach::learn::game_tree::{Branch, GameCounts, branches};

#[derive(Clone, Debug)]
pub enum Message {
    Game(AnyGame),
    Merge,
    Play(Move),
    Board(BoardEvent),
    BackTo(usize),
    /// For the request with this number.
    Grown(u64, Vec<Branch>),
}

pub struct TreeBench {
    game: AnyGame,
    moves: Vec<Move>,
    board: BoardState,
    merges: bool,
    branches: Vec<Branch>,
    growing: Option<Running>,
    requests: u64,
}

impl Default for TreeBench {
    fn default() -> Self {
        Self {
            game: any_game(TicTacToe::Usual),
            moves: Vec::new(),
            board: BoardState::default(),
            merges: true,
            branches: Vec::new(),
            growing: None,
            requests: 0,
        }
    }
}

impl TreeBench {
    pub fn grow(&mut self) -> Reply<Message> {
        self.branches.clear();
        self.board = BoardState::default();
        self.requests += 1;
        let game = self.game.clone();
        let moves = self.moves.clone();
        let merges = self.merges;
        let request = self.requests;
        Reply::work(&self.growing.insert(Running::default()).job, move |job| async move {
            Some(Message::Grown(request, branches(&game, &moves, merges, &job).await?))
        })
    }

    pub fn print(&self) -> Print {
        Print::Tree { game: self.game.clone(), moves: self.moves.clone(), merges: self.merges }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Game(game) => {
                self.game = game;
                self.moves.clear();
            }
            Message::Merge => self.merges = !self.merges,
            Message::Play(next) | Message::Board(BoardEvent::Play(next) | BoardEvent::Explain { rated: next, .. }) => {
                if self.game.rules.position(&self.moves).legal.contains(&next) {
                    self.moves.push(next);
                }
            }
            Message::Board(event @ BoardEvent::Pick(_)) => {
                self.board.follow(event);
                return Reply::none();
            }
            Message::BackTo(plies) => self.moves.truncate(plies),
            Message::Grown(request, branches) => {
                if request == self.requests {
                    self.branches = branches;
                    self.growing = None;
                }
                return Reply::none();
            }
        }
        self.grow()
    }

    fn controls(&self) -> Group<'_, Message> {
        let games = catalog::usual_games().into_iter().filter(|game| game.has(Ability::FewPositions));
        let has_moves = !self.moves.is_empty();
        column![
            introduction(say!("lab-tree"), say!("game-tree-about")),
            game_choices(games, &self.game, Message::Game),
            checkbox(say!("game-tree-merge"), self.merges, Message::Merge),
            flow![
                icon_and_label(Icon::Undo, say!("take-back"), self.moves.len().checked_sub(1).map(Message::BackTo)),
                button(say!("replay-first"), has_moves.then_some(Message::BackTo(0)))
            ],
        ]
    }

    pub fn view(&self) -> View<'_, Message> {
        let position = self.game.rules.position(&self.moves);
        let scores = self.scores(position.mover);
        let board = Board { scores, state: self.board, takes_moves: true, ..Board::new(&self.game, &self.moves) };
        let state = match position.outcome {
            Some(outcome) => row![heading(self.game.outcome_in_words(outcome))],
            None => row![token(&self.game, position.mover, 22.0), heading(say!("game-tree-map"))],
        };
        let all_games = self.all_games().map(|games| {
            column![strong(say!("game-tree-games", count = games.total())), self.counts_view(games)].gap(Gap::Tight)
        });
        let facts = column![
            state,
            quiet(say!("game-tree-map-about")),
            all_games,
            self.growing.is_some().then(|| quiet(say!("game-tree-counting"))),
        ];
        let work = column![
            row![column![board.view(330.0, Message::Board)].width(340.0), facts.max_width(380.0)]
                .gap(Gap::Wide)
                .turning(),
            Group::flow(self.branches.iter().map(|branch| self.branch_view(branch, position.mover)))
                .align_y(Align::Start),
        ];
        bench(self.controls(), scrolling(work.gap(Gap::Wide).width(Length::Fill)))
    }

    /// `None` until they are counted, and where the game has too many.
    fn all_games(&self) -> Option<GameCounts> {
        let (first, others) = self.branches.split_first()?;
        let mut games = first.games?;
        for branch in others {
            games += branch.games?;
        }
        Some(games)
    }

    fn scores(&self, mover: Seat) -> Vec<Score> {
        let is_reachable = |outcome: &Outcome| self.branches.iter().any(|branch| branch.value == *outcome);
        let best = Outcome::seen_by(mover).into_iter().find(is_reachable);
        let mut scores = Vec::new();
        for branch in &self.branches {
            for &of in &branch.moves {
                let words = Some(result_in_words(branch.value, mover));
                scores.push(Score { of, words, is_best: Some(branch.value) == best, worth: None });
            }
        }
        scores
    }

    fn counts_view(&self, games: GameCounts) -> Group<'_, Message> {
        let line = |sign: View<'static, Message>, count: u64| row![sign, small(count)].gap(Gap::Snug);
        column![
            line(token(&self.game, Seat::First, 13.0), games.first_wins),
            line(quiet("=").width(13.0).align(Align::Centre).into(), games.draws),
            line(token(&self.game, Seat::Second, 13.0), games.second_wins),
        ]
        .gap(Gap::Zero)
    }

    fn branch_view(&self, branch: &Branch, mover: Seat) -> Button<'_, Message> {
        let tint = match branch.value {
            Outcome::Won(winner) if winner == mover => Tint::Good,
            Outcome::Won(_) => Tint::Bad,
            Outcome::Drawn => Tint::Accent,
        };
        let face = column![
            small_board(&self.game, [&self.moves[..], &branch.moves[..1]].concat(), 104.0),
            quiet(self.game.rules.names(&branch.moves).join(", ")),
            strong(result_in_words(branch.value, mover)).tint(tint),
            branch.games.map(|games| self.counts_view(games)),
        ];
        let face = column![face.gap(Gap::Hair).max_width(120.0)].padding(Gap::Snug, Gap::Snug);
        Button::new(face, Message::Play(branch.moves[0])).size(ButtonSize::Bare)
    }
}

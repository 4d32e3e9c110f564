//! The board beside the canvas, and the tabs under it.

use crate::arena::pins::Pinned;
use crate::base::number;
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};
use crate::engine::interpreter::Step;
use crate::engine::player::Opinion;
use crate::engine::scoreboard::{self, Score};
use crate::engine::strategy::Pin;
use crate::engine::strategy::declaration::Kind;
use crate::studio::board::{Board, ScoreUse, token};
use crate::studio::build::market;
use crate::studio::build::message::{Message, TAB_CONTENT, Tab};
use crate::studio::build::state::Build;
use crate::studio::editor::Edit;
use crate::studio::view::{
    Gap, Group, Icon, Length, Mood, View, column, list_item, name_and_about, notice, quiet, row, scrolling, shortened,
    small, strong, tabs, tool,
};
use crate::teach::lessons::Word;

impl Build {
    pub(super) fn board_panel(&self) -> Group<'_, Message> {
        let content = match self.tab {
            Tab::Block => self.inspector(),
            Tab::Why => column![self.option_picker(), self.why()],
            Tab::Pins => self.pins(),
            Tab::Lost => self.lost_story(),
        };
        let failure = self.probe.evaluation.as_ref().and_then(|evaluation| evaluation.ratings.as_ref().err());
        let lower = column![
            failure.map(|failure| notice(Mood::Bad, small(failure)).width(Length::Fill)),
            self.lost_verdict(),
            self.tab_bar(),
            column![scrolling(content).height(Length::Fill)].id(TAB_CONTENT),
        ];
        let board_height = Length::Shares(self.shares_of_board());
        let (head, board) = match &self.lost.shown {
            Some(shown) if self.shown_step().is_none() => {
                (self.lost_head(&shown.game), self.lost_board(shown, self.board()))
            }
            _ => (self.board_head(), self.board()),
        };
        let market_bar = self.market_bar().filter(|_| self.lost.shown.is_none());
        let upper = column![head, board.view(Length::Fill, Message::Board), market_bar].gap(Gap::Tight);
        column![upper.height(board_height), lower.height(Length::Shares(12))].gap(Gap::Tight).turning()
    }

    /// The tabs below it have 12.
    fn shares_of_board(&self) -> u16 {
        let block = self.editor.selected_node().and_then(|(_, node)| self.editor.library().get(&node.block));
        let has_pattern = block.is_some_and(|block| block.parameters.iter().any(|one| one.kind == Kind::Pattern));
        if has_pattern && self.tab == Tab::Block && self.editor.uses_fingers() {
            // The brushes and the middle of the grid must be in view together.
            7
        } else if self.editor.game.rules.market_decisions().len() > 1 {
            // "Why?" has a line more for them.
            14
        } else if self.editor.game.market().is_some() {
            18
        } else if self.editor.game.definition().is_some_and(|definition| definition.rules.board.rows > 9) {
            // A finger must find one of many small cells.
            18
        } else if self.is_roomy() {
            10
        } else {
            14
        }
    }

    fn tab_bar(&self) -> Group<'_, Message> {
        let is_in_outline = self.outline.is_shown && self.editor.selected_node().is_some();
        let has_selection = !self.editor.selection().is_empty() || self.editor.selected_wire().is_some();
        let first = if has_selection && !is_in_outline { say!("tab-block") } else { say!("tab-strategy") };
        let mut pins = say!("tab-pins");
        let mut sign = None;
        if let Some(evaluation) = &self.probe.evaluation
            && !evaluation.pins.is_empty()
        {
            let holding = evaluation.pins.iter().filter(|verdict| matches!(verdict, Ok(true))).count();
            pins = format!("{pins} {holding}/{}", evaluation.pins.len());
            sign = Some(if holding == evaluation.pins.len() { Mood::Good } else { Mood::Bad });
        }
        // There is room for three.
        let shows_game = self.lost.shown.is_some() && self.tab != Tab::Pins;
        let last = if shows_game { (say!("tab-lost"), Tab::Lost) } else { (pins, Tab::Pins) };
        let sign = sign.filter(|_| !shows_game);
        let names = [(first, Tab::Block), (say!("tab-why"), Tab::Why), last];
        let names = names.into_iter().filter(|(_, tab)| *tab != Tab::Pins || self.shows_pins());
        row![tabs(names.map(|(name, tab)| (name, tab == self.tab, Message::Tab(tab)))), sign].gap(Gap::Tight)
    }

    /// They come with breakpoints, once a strategy is large enough to break unnoticed.
    pub(super) fn shows_pins(&self) -> bool {
        self.unlocked.has_word(Word::Breakpoint) || self.tab == Tab::Pins || !self.editor.document().pins.is_empty()
    }

    /// Where the debugger stands, while it is in view.
    fn shown_step(&self) -> Option<&Step> {
        if self.tab == Tab::Why { self.probe.current_step() } else { None }
    }

    /// While the debugger runs, it is the board as the current block sees it.
    fn board(&self) -> Board {
        let game = &self.editor.game;
        let decision = self.open_decision();
        let viewer = decision.as_ref().map(|_| game.rules.position(&self.probe.moves).mover);
        if let Some(step) = self.shown_step() {
            let score = Score { of: step.current, words: Some(number::brief(step.after)), is_best: false, worth: None };
            let imagined = Board { viewer, ..Board::new(game, &[&self.probe.moves[..], &step.imagined].concat()) };
            return Board { scores: vec![score], ringed: vec![step.current], preview: Some(step.current), ..imagined };
        }
        let mut board = Board { state: self.board, takes_moves: true, viewer, ..Board::new(game, &self.probe.moves) };
        board.hides_choices = decision.is_none();
        if let Some(evaluation) = &self.probe.evaluation
            && let Ok(ratings) = &evaluation.ratings
        {
            board.scores = scoreboard::scores(&Opinion::Scores(ratings.clone()));
        }
        if self.tab == Tab::Why {
            board.ringed = self.probe.explained.into_iter().chain(self.probe.compared).collect();
            board.preview = self.probe.explained;
        } else {
            board.score_use = ScoreUse::YieldsToMoves;
        }
        if decision.is_some_and(|decision| !decision.has_few_options()) {
            // A bar has no label of its own.
            board.preview = board.preview.or_else(|| self.favourite());
        }
        board
    }

    fn board_head(&self) -> Group<'_, Message> {
        let moves = &self.probe.moves;
        let (seat, words) = self.whose_turn();
        let back_to = |length| (!moves.is_empty()).then(|| Message::SetPosition(moves[..length].to_vec(), None));
        let take_back = match self.editor.game.market() {
            Some(_) => (!moves.is_empty()).then_some(Message::Market(market::Message::TakeBack)),
            None => back_to(moves.len().saturating_sub(1)),
        };
        row![
            seat.map(|seat| token(&self.editor.game, seat, 22.0)),
            row![strong(shortened(&words, 200.0))].padding(Gap::Zero, Gap::Snug),
            View::Spacer,
            tool(Icon::Undo, say!("take-back"), take_back),
            tool(Icon::Dice, say!("random-position"), Message::RandomPosition),
            tool(Icon::Close, say!("clear-board"), back_to(0)),
        ]
        .gap(Gap::Zero)
    }

    fn whose_turn(&self) -> (Option<Seat>, String) {
        let position = self.editor.game.rules.position(&self.probe.moves);
        if let Some(step) = self.shown_step() {
            if step.me != position.mover {
                return (Some(step.me), say!("imagined-their-turn"));
            }
            if !step.imagined.is_empty() {
                return (Some(step.me), say!("imagined-my-turn"));
            }
        }
        match position.outcome {
            Some(Outcome::Won(seat)) => (Some(seat), say!("has-won")),
            Some(Outcome::Drawn) => (None, say!("draw")),
            None if self.slow_query.is_some() => (Some(position.mover), say!("working")),
            None if self.editor.game.market().is_some() => {
                (Some(position.mover), say!("firm-chooses", firm = self.editor.game.seat_in_words(position.mover)))
            }
            None => (Some(position.mover), say!("my-turn")),
        }
    }

    fn pins(&self) -> Group<'_, Message> {
        let lines = self.editor.document().pins.iter().enumerate().map(|(index, pin)| self.pin_line(index, pin));
        Group::column(lines).push(quiet(say!("pins-about"))).gap(Gap::Tight)
    }

    fn pin_line(&self, index: usize, pin: &Pin) -> Group<'_, Message> {
        let (mood, state) = match self.probe.evaluation.as_ref().and_then(|evaluation| evaluation.pins.get(index)) {
            Some(Ok(true)) => (Mood::Good, say!("pin-holds")),
            Some(Ok(false)) => (Mood::Bad, say!("pin-fails")),
            Some(Err(cause)) => (Mood::Warning, cause.to_string()),
            None => (Mood::Warning, say!("pin-waits")),
        };
        let mut wish = pin.candidate.clone();
        let mut show = None;
        if let Ok(pinned) = Pinned::read(pin, &self.editor.source()) {
            wish = pinned.in_words().to_string();
            if pinned.game == self.editor.game {
                show = Some(Message::SetPosition(pinned.moves, Some(pinned.candidate)));
            }
        }
        row![
            list_item(row![mood, name_and_about(&wish, &format!("{state} · {}", pin.moves))], false, show),
            tool(
                Icon::Trash,
                format!("{}: {wish} · {}", say!("remove-pin"), pin.moves),
                Message::Edit(Edit::RemovePin(index))
            ),
        ]
        .gap(Gap::Zero)
    }
}

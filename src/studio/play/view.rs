//! How Play looks: the board, and the panel beside it.

use super::coaching::{self, Tab};
use super::message::Message;
use super::state::Play;
use crate::arena::report::business::yardsticks;
use crate::base::text::{say, text};
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::{Opinion, PlayerSpec};
use crate::engine::scoreboard;
use crate::studio::board::{Board, token};
use crate::studio::game_in_progress::MachineOpinion;
use crate::studio::view::{
    Align, Gap, Group, Icon, Length, Side, Tint, View, body, button, column, flow, heading, icon_and_label, labelled,
    quiet, row, scrolling, split, tabs, title,
};

impl Play {
    pub fn view(&self) -> View<'_, Message> {
        let tab = self.coaching.tab;
        let names = [(Tab::Game, say!("tab-game")), (Tab::Advice, say!("tab-advice")), (Tab::Tree, say!("tab-tree"))];
        let bar = tabs(names.map(|(one, name)| (name, one == tab, Message::Coach(coaching::Message::Show(one)))));
        let controls = match tab {
            Tab::Game => self.game_panel(),
            Tab::Advice => self.advice_panel(),
            Tab::Tree => self.tree_panel(),
        };
        let panel = column![self.game.coach.is_some().then_some(bar), scrolling(controls)];
        split(self.main_view())
            .panel_before(say!("panel-play"), panel, if tab == Tab::Advice { 360.0 } else { 320.0 })
            .into()
    }

    fn main_view(&self) -> Group<'_, Message> {
        if self.coaching.tab == Tab::Tree
            && let Some(explorer) = &self.coaching.explorer
        {
            return self.tree_view(explorer);
        }
        let board = match (&self.coaching.counsel, &self.coaching.film) {
            (Some(counsel), Some(film)) => self.film_view(counsel, film),
            _ => self.board_view(),
        };
        board.width(Length::Fill).align_x(Align::Centre).padding(Gap::Wide, Gap::Wide)
    }

    fn board_view(&self) -> Group<'_, Message> {
        let mut board = Board {
            state: self.board,
            takes_moves: self.awaits_person(),
            is_turned: self.is_turned(),
            ..Board::new(&self.game, &self.current.moves()[..self.shown_plies()])
        };
        let mut scored = None;
        // A market's buttons are the person's own, so the rival's scores would mislead there.
        if self.coaching.tab == Tab::Game
            && self.game.market().is_none()
            && let Some(last) = self.last_opinion()
        {
            board.scores = scoreboard::scores_in_play(&last.opinion);
            if !board.scores.is_empty() {
                scored = Some(last);
            }
        }
        if self.coaching.tab == Tab::Advice
            && let Some(counsel) = &self.coaching.counsel
        {
            board.tips = counsel.marked().map(|tip| tip.candidate).collect();
        }
        let head = match self.looking_back {
            Some(shown) => self.looking_back_bar(shown),
            None => self.status(),
        };
        // A space keeps the caption's line, so that the board does not jump.
        let caption = self.caption(scored).unwrap_or_else(|| " ".to_owned());
        column![head.height(36.0), board.view(Length::Fill, Message::Board), quiet(caption)]
    }

    /// `scored` is the opinion whose scores are on the board.
    fn caption(&self, scored: Option<&MachineOpinion>) -> Option<String> {
        if let Some(thinking) = &self.thinking
            && thinking.running.job.searched() > 0
        {
            return Some(thinking.running.job.search_in_words().to_string());
        }
        if let Some(reason) = self.current.forfeit() {
            return Some(say!("forfeits", name = self.name(self.current.mover()), reason = reason.clone()));
        }
        let MachineOpinion { machine, opinion, .. } = scored?;
        match opinion {
            Opinion::Scores(_) => Some(say!("scores-caption", name = machine.name())),
            Opinion::Chances(_) => Some(say!("chances-caption", name = machine.name())),
            Opinion::None => None,
        }
    }

    /// A person who plays second against the computer sits on that side of the board.
    pub(super) fn is_turned(&self) -> bool {
        self.lone_person() == Some(Seat::Second)
    }

    fn status(&self) -> Group<'_, Message> {
        let you = self.lone_person();
        let mover = self.current.mover();
        let is_market = self.game.market().is_some();
        let (seat, words) = match self.current.outcome() {
            Some(Outcome::Drawn) => (None, say!("draw")),
            Some(Outcome::Won(seat)) if you == Some(seat) => (you, say!("you-win")),
            Some(Outcome::Won(seat)) => (Some(seat), say!("wins", name = self.name(seat))),
            None if is_market && you.is_some() => (you, say!("your-choice")),
            None if you == Some(mover) => (you, say!("your-turn")),
            None if is_market && !self.has_person() => (None, say!("both-choose")),
            None if self.thinking.is_some() => (Some(mover), say!("is-thinking", name = self.name(mover))),
            None => (Some(mover), say!("is-to-move", name = self.name(mover))),
        };
        let comment = self.game.artist.comment_after(self.current.moves());
        row![
            seat.map(|seat| token(&self.game, seat, 30.0)),
            title(words),
            comment.map(|comment| heading(comment).tint(Tint::Accent))
        ]
    }

    fn game_panel(&self) -> Group<'_, Message> {
        let explain = match self.last_opinion() {
            Some(MachineOpinion { ply, machine: PlayerSpec::Graph(_), .. }) => Some(Message::Explain(*ply)),
            _ => None,
        };
        let links = flow![
            View::from(button(say!("why-that-move"), explain)).hint(say!("why-that-move-about"), Side::Above),
            self.game.pieces.is_some().then(|| button(say!("how-to-play"), Message::Rules)),
            button(say!("position-to-build"), Message::Inspect),
        ];
        column![
            self.seat_button(Seat::First),
            self.seat_button(Seat::Second),
            self.game.coach.is_some().then(|| self.levels()),
            self.game_buttons(),
            View::Divider,
            links,
            self.review_view(),
            self.market_view().or_else(|| self.history()),
        ]
        .gap(Gap::Wide)
    }

    pub(super) fn game_buttons(&self) -> Group<'_, Message> {
        let has_moves = !self.current.moves().is_empty();
        let pause_or_resume = if self.is_paused { say!("resume") } else { say!("pause") };
        flow![
            button(say!("new-game"), Message::NewGame).primary(),
            (self.coaching.tab == Tab::Game).then(|| button(say!("swap-seats"), Message::SwapSeats)),
            icon_and_label(Icon::Undo, say!("take-back"), has_moves.then_some(Message::TakeBack)),
            (!self.has_person()).then(|| button(pause_or_resume, Message::PauseOrResume)),
        ]
    }

    /// The scenario while the game goes on, and afterwards what there was to earn.
    fn market_view(&self) -> Option<Group<'_, Message>> {
        let scenario = &self.game.market()?.scenario;
        Some(if self.current.is_over() {
            labelled(say!("debrief"), Group::column(yardsticks(scenario).into_iter().map(body)))
        } else {
            labelled(scenario.title(), column![body(scenario.about()), body(text!("market-how"))])
        })
    }
}

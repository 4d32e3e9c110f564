//! How Play looks: the board, and the panel beside it.

use super::coaching::{self, Tab};
use super::message::Message;
use super::state::Play;
use crate::arena::report::business::yardsticks;
use crate::base::text::{say, text};
use crate::engine::ability::Ability;
use crate::engine::game::{Outcome, Seat};
use crate::engine::scoreboard;
use crate::studio::board::{Board, Players, ScoreUse};
use crate::studio::scenario::story;
use crate::studio::view::{
    Align, Gap, Group, Icon, Length, Side, View, announcement, body, button, column, flow, icon_and_label, labelled,
    quiet, row, scrolling, small, split, strong, tabs,
};

/// Above the board there is room for a button, and below it for two lines.
const HEAD: f32 = 44.0;
const FOOT: f32 = 36.0;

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
        let panel = column![self.has_coach().then_some(bar), scrolling(controls)];
        let screen = split(self.main_view())
            .panel_before(say!("panel-play"), panel, if tab == Tab::Advice { 360.0 } else { 320.0 })
            .with_sheet_shut();
        match self.guest_bar() {
            Some(bar) => column![bar, View::Divider, screen].gap(Gap::Zero).into(),
            None => screen.into(),
        }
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
        // A firm's turn may be several plies, of which a board must show no part.
        let plies = self.current.turn_start(self.shown_plies());
        let is_market = self.game.market().is_some();
        let mut board = Board {
            viewer: if is_market { self.lone_person().or_else(|| self.chooser()) } else { None },
            hides_choices: is_market && (self.decides_on_panel() || self.chooser().is_none()),
            state: self.board,
            takes_moves: self.awaits_person(),
            is_turned: self.is_turned(),
            players: self.players(),
            score_use: if self.explainable_ply().is_some() { ScoreUse::YieldsToMoves } else { ScoreUse::Nothing },
            ..Board::new(&self.game, &self.current.moves()[..plies])
        };
        let mut scored = None;
        // A market's buttons are the person's own, so the rival's scores would mislead there.
        if self.coaching.tab == Tab::Game
            && !is_market
            // So would they on cells that the person is about to choose among.
            && self.game.drawn_definition().is_none_or(|definition| definition.rules.only_drops())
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
        let foot: View<'_, Message> = if self.is_stalled {
            row![small(say!("thinking-stalled")), button(say!("think-again"), Message::TryAgain).primary().small()]
                .into()
        } else if let Some(reason) = self.long_comment() {
            strong(reason).into()
        } else {
            self.caption(scored).map(quiet).into()
        };
        let panel = self.decision_panel();
        let foot_height = if panel.is_some() && !self.is_stalled { Length::Fit } else { FOOT.into() };
        // Both keep their heights, so that the board does not jump.
        column![
            head.height(HEAD),
            board.view(Length::Fill, Message::Board),
            panel,
            row![foot, announcement(self.news())].height(foot_height)
        ]
        .gap(Gap::Tight)
    }

    fn players(&self) -> Option<Players> {
        let lit = match self.current.outcome() {
            _ if self.looking_back.is_some() => None,
            Some(Outcome::Won(winner)) => Some(winner),
            Some(Outcome::Drawn) => None,
            None => Some(self.current.mover()),
        };
        self.game.market().is_none().then(|| Players { faces: Seat::BOTH.map(|seat| self.face_in(seat)), lit })
    }

    /// Of the latest move whose reasons Build can show.
    fn explainable_ply(&self) -> Option<usize> {
        Some(self.current.turn_start(self.last_opinion()?.ply)).filter(|ply| self.can_explain(*ply))
    }

    /// A person who plays second against the computer sits on that side of the board.
    pub(super) fn is_turned(&self) -> bool {
        self.lone_person() == Some(Seat::Second)
    }

    fn game_panel(&self) -> Group<'_, Message> {
        let is_free = self.set.is_none();
        let why = button(say!("why-that-move"), self.explainable_ply().map(Message::Explain));
        let links = flow![
            is_free.then(|| View::from(why).hint(say!("why-that-move-about"), Side::Above)),
            self.game.pieces.is_some().then(|| button(say!("how-to-play"), Message::Rules)),
            is_free.then(|| button(say!("position-to-build"), Message::Inspect)),
        ];
        if self.has_many_firms() {
            let firms = self.firm_list();
            return column![
                self.final_standings(),
                self.closest_rules_view(),
                self.game_buttons(),
                firms,
                View::Divider,
                links,
                self.market_view()
            ]
            .gap(Gap::Wide);
        }
        column![
            self.final_standings(),
            self.closest_rules_view(),
            self.seat_button(Seat::First),
            self.seat_button(Seat::Second),
            (is_free && self.has_coach()).then(|| self.levels()),
            self.game_buttons(),
            View::Divider,
            links,
            self.review_view(),
            self.market_view().or_else(|| self.history()),
        ]
        .gap(Gap::Wide)
    }

    pub(super) fn game_buttons(&self) -> Option<Group<'_, Message>> {
        if self.set.is_some() {
            return None;
        }
        let has_moves = !self.current.moves().is_empty();
        let pause_or_resume = if self.is_paused { say!("resume") } else { say!("pause") };
        Some(flow![
            button(say!("new-game"), Message::NewGame).primary(),
            (self.coaching.tab == Tab::Game && !self.has_many_firms())
                .then(|| button(say!("swap-seats"), Message::SwapSeats)),
            icon_and_label(Icon::Undo, say!("take-back"), has_moves.then_some(Message::TakeBack)),
            self.game
                .market()
                .map(|_| button(say!("draw-rivals"), Message::DrawRivals).hint(say!("draw-rivals-about"))),
            (!self.has_person()).then(|| button(pause_or_resume, Message::PauseOrResume)),
        ])
    }

    /// The scenario while the game goes on, and afterwards what there was to earn, where that is known.
    fn market_view(&self) -> Option<Group<'_, Message>> {
        let scenario = &self.game.market()?.scenario;
        let is_browsing = self.set.is_none() && !scenario.is_own() && self.current.moves().is_empty();
        let own = is_browsing.then(|| icon_and_label(Icon::Plus, say!("market-own"), Message::NewMarket));
        Some(if self.game.has(Ability::Ventures) {
            column![own, story(scenario), body(say!("venture-how"))]
        } else if self.current.is_over() {
            labelled(say!("debrief"), Group::column(yardsticks(scenario).into_iter().map(body)))
        } else {
            let how = if self.has_many_firms() { text!("market-how-many") } else { text!("market-how") };
            column![own, story(scenario), body(how)]
        })
    }
}

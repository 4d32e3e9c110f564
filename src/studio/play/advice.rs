//! How the coach's advice looks, and a line that it shows.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::coaching::{Film, Message as Coach};

use super::{Message, Play};
use crate::base::scene::{Layer, point};
use crate::base::text::say;
use crate::engine::coach::{Counsel, Tip};
use crate::engine::scoreboard::draw_tip;
use crate::window::look::{self, GAP, SMALL, TIGHT, WIDE};
use crate::window::old::{Board, Mood, Picture, body, button, quiet, steps, strong, title, token};

impl Play {
    /// Why the coach has nothing to show yet.
    pub(super) fn coach_is_silent(&self) -> Element<'_, Message> {
        body(match self.coaching.subject {
            Some(_) => say!("coach-thinking"),
            None if self.outcome().is_some() => say!("coach-game-over"),
            None => say!("coach-waiting"),
        })
        .into()
    }

    pub(super) fn advice_view(&self) -> Column<'_, Message> {
        let Some(counsel) = &self.coaching.counsel else {
            return column![self.game_buttons(), self.coach_is_silent()].spacing(WIDE);
        };
        column![self.game_buttons()]
            .extend(counsel.marked().enumerate().map(|(place, tip)| self.tip_view(place, tip)))
            .push(quiet(counsel.source().to_string()))
            .spacing(GAP - 2.0)
    }

    fn tip_view(&self, place: usize, tip: &Tip) -> Element<'_, Message> {
        let badge = Picture::new(22, 22, move |_, palette, _| {
            let mut layer = Layer::default();
            draw_tip(&mut layer, place, point(11.0, 11.0), palette);
            layer.into()
        });
        let is_shown = self.coaching.film.as_ref().is_some_and(|film| film.line.first() == Some(&tip.candidate));
        let why = button(say!("see-why"), Message::Coach(Coach::SeeWhy(tip.candidate))).padding([2, 8]);
        let head = row![
            badge,
            strong(tip.title(self.game.move_in_words(tip.candidate)).to_string()).width(Fill),
            if is_shown { why.primary() } else { why }
        ];
        let card = container(column![head.spacing(GAP).align_y(Center), body(tip.reason()).size(SMALL)].spacing(TIGHT));
        let card = card.padding(GAP).width(Fill);
        if place == 0 { card.style(look::tinted(Mood::Good.shade())).into() } else { card.style(look::card).into() }
    }

    /// In place of the game's own board.
    pub(super) fn film_view(&self, counsel: &Counsel, film: &Film) -> Column<'_, Message> {
        let moves = [&counsel.moves[..], &film.line[..film.shown]].concat();
        let mover = self.game.rules.position(&moves[..moves.len() - film.shown.min(1)]).mover;
        let head = row![
            token(&self.game, mover, 30.0),
            title(
                counsel
                    .caption(self.game.rules.as_ref(), &film.line, film.shown, |named| self.game.move_in_words(named))
                    .to_string()
            )
        ];
        let board = Board { moved_at: film.moved_at, is_turned: self.is_turned(), ..Board::new(&self.game, &moves) };
        let controls = row![
            quiet(say!("line-progress", shown = film.shown, all = film.line.len())),
            steps(film.shown, film.line.len(), |shown| Message::Coach(Coach::Wind(shown))),
            button(say!("line-close"), Message::Coach(Coach::CloseLine)).primary(),
        ];
        column![
            head.spacing(GAP + 2.0).align_y(Center).height(36),
            board.view(Fill, Message::Board),
            controls.spacing(WIDE).align_y(Center)
        ]
    }
}

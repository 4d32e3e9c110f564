//! How the coach's advice looks, and a line that it shows.

use super::coaching::{Film, Message as Coach};
use super::message::Message;
use super::state::Play;
use crate::base::scene::{Layer, point};
use crate::base::text::say;
use crate::engine::coach::{Counsel, Tip};
use crate::engine::scoreboard::draw_tip;
use crate::studio::board::{Board, token};
use crate::studio::view::{
    Frame, Gap, Group, Length, Mood, Picture, Tone, announcement, body, button, card, column, flow, quiet, row, small,
    steps, strong, title,
};

impl Play {
    /// Why the coach has nothing to show yet.
    pub(super) fn coach_is_silent(&self) -> Group<'_, Message> {
        let words = body(match self.coaching.subject {
            Some(_) if self.coaching.is_stalled => say!("coach-stalled"),
            Some(_) => say!("coach-thinking"),
            None if self.current.is_over() => say!("coach-game-over"),
            None => say!("coach-waiting"),
        });
        column![words, self.coaching.is_stalled.then(|| button(say!("think-again"), Message::TryAgain))]
    }

    pub(super) fn advice_panel(&self) -> Group<'_, Message> {
        let Some(counsel) = &self.coaching.counsel else {
            return column![self.game_buttons(), self.coach_is_silent()].gap(Gap::Wide);
        };
        let tips = counsel.marked().enumerate().map(|(place, tip)| self.tip_card(place, tip));
        let stalled = self.coaching.is_stalled.then(|| self.coach_is_silent());
        column![self.game_buttons(), stalled].extend(tips).push(quiet(counsel.source())).gap(Gap::Snug)
    }

    /// The recommended move has place 0.
    fn tip_card(&self, place: usize, tip: &Tip) -> Group<'_, Message> {
        let badge = Picture::new(22.0, 22.0, move |surface| {
            let mut layer = Layer::default();
            draw_tip(&mut layer, place, point(11.0, 11.0), surface.palette);
            layer.into()
        });
        let is_shown = self.coaching.film.as_ref().is_some_and(|film| film.line.first() == Some(&tip.candidate));
        let tone = if is_shown { Tone::Primary } else { Tone::Plain };
        let head = row![
            badge,
            strong(tip.title(self.game.move_in_words(tip.candidate))).width(Length::Fill),
            button(say!("see-why"), Message::Coach(Coach::SeeWhy(tip.candidate)))
                .named(say!("see-why-of", played = self.game.move_in_words(tip.candidate)))
                .small()
                .tone(tone),
        ];
        let mut card = card(column![head, small(tip.reason())].gap(Gap::Tight)).width(Length::Fill);
        if place == 0 {
            card.frame = Some(Frame::Notice(Mood::Good));
        }
        card
    }

    /// In place of the game's own board.
    pub(super) fn film_view(&self, counsel: &Counsel, film: &Film) -> Group<'_, Message> {
        let moves = [&counsel.moves[..], &film.line[..film.shown]].concat();
        // Whoever made the move that is shown, or is to make the line's first.
        let mover = self.game.rules.position(&moves[..counsel.moves.len() + film.shown.saturating_sub(1)]).mover;
        let caption =
            counsel.caption(self.game.rules.as_ref(), &film.line, film.shown, |named| self.game.move_in_words(named));
        let head = row![token(&self.game, mover, 30.0), title(&caption), announcement(&caption)].height(44.0);
        let board = Board { state: film.board, is_turned: self.is_turned(), ..Board::new(&self.game, &moves) };
        let controls = flow![
            quiet(say!("line-progress", shown = film.shown, all = film.line.len())),
            steps(film.shown, film.line.len(), |shown| Message::Coach(Coach::Wind(shown))),
            button(say!("line-close"), Message::Coach(Coach::CloseLine)).primary(),
        ];
        column![head, board.view(Length::Fill, Message::Board), controls.gap(Gap::Wide)]
    }
}

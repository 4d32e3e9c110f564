//! The moves so far, to go back through, and where the game turned.

use iced::widget::{Row, column, row};
use iced::{Center, Element, Fill};

use super::{Message, Play};
use crate::arena::analysis::review::{Review, plain_mistake};
use crate::base::text::say;
use crate::engine::player::PlayerSpec;
use crate::window::look::{GAP, SMALL, TIGHT, WIDE};
use crate::window::old::{Mood, Press, Tone, body, button, labelled, quiet, shaded, steps, strong, title, token};

impl Play {
    fn turning_ply(&self) -> Option<usize> {
        if let Some(Review::Turned(slip, _)) = &self.review { Some(slip.before.len()) } else { None }
    }

    pub(super) fn history(&self) -> Option<Element<'_, Message>> {
        let (shown, all) = (self.open_moves().len(), self.moves.len());
        let movers = self.game.rules.movers(&self.moves);
        let chip = |ply: usize| {
            let name = self.game.rules.name(self.moves[ply]);
            let name = match self.turning_ply() == Some(ply) {
                true => shaded(strong(format!("[{name}]")), Mood::Bad.shade()),
                false => body(name),
            };
            let face = row![token(&self.game, movers[ply], 11.0), name.size(SMALL)];
            let tone = if ply + 1 == shown { Tone::Chosen } else { Tone::Quiet };
            Press::new(face.spacing(3).align_y(Center), Some(Message::View(ply + 1))).tone(tone).padding([1, 4]).into()
        };
        let head =
            row![quiet(say!("moves-count", count = all)).width(Fill), steps(shown, all, Message::View)].align_y(Center);
        (all > 0).then(|| column![head, Row::with_children((0..all).map(chip)).spacing(1).wrap()].spacing(TIGHT).into())
    }

    /// Above an earlier position.
    pub(super) fn looking_back(&self) -> Option<Element<'_, Message>> {
        let shown = self.viewed?;
        let head = row![
            title(say!("line-progress", shown = shown, all = self.moves.len())),
            button(say!("play-on-from-here"), Message::Retry(shown)).padding([3, 9]),
            button(say!("replay-last"), Message::View(self.moves.len())).padding([3, 9]),
        ];
        Some(head.spacing(WIDE).align_y(Center).height(36).into())
    }

    pub(super) fn review_view(&self) -> Option<Element<'_, Message>> {
        let words = match (&self.reviewing, &self.review) {
            (Some(running), _) => quiet(running.0.search_in_words().to_string()),
            (None, review) => body(review.as_ref()?.in_words(&self.game, |seat| self.name(seat)).to_string()),
        };
        let plain = plain_mistake(&self.game, &self.moves, self.review.as_ref()).map(|words| body(words.to_string()));
        let stop = self.reviewing.as_ref().map(|_| button(say!("cancel"), Message::StopReview).padding([3, 9]));
        let actions = self.turning_ply().map(|ply| {
            let action = match &self.opinions[ply] {
                Some((PlayerSpec::Graph(_), _)) => button(say!("beat-look"), Message::Explain(ply)),
                _ => button(say!("review-retry"), Message::Retry(ply)),
            };
            action.padding([3, 9])
        });
        Some(labelled(say!("turning-point"), column![words, plain, actions, stop].spacing(GAP)).into())
    }
}

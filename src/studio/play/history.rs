//! The moves so far, to go back through, and where the game turned.

use super::message::Message;
use super::state::Play;
use crate::arena::analysis::review::Review;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::player::PlayerSpec;
use crate::studio::board::token;
use crate::studio::view::{
    Button, ButtonSize, Gap, Group, Length, Tint, Tone, TypeSize, body, button, column, flow, labelled, quiet, row,
    small, steps, strong, title,
};

/// Of a longer game, only so many moves around the one shown have buttons.
const MOST_BUTTONS: usize = 60;

impl Play {
    fn turning_ply(&self) -> Option<usize> {
        let plain = self.story.as_ref().and_then(|story| story.turning_point());
        plain.map(|moment| moment.ply).or(self.review.as_ref().and_then(Review::ply))
    }

    pub(super) fn history(&self) -> Option<Group<'_, Message>> {
        let all = self.current.moves().len();
        if all == 0 {
            return None;
        }
        let shown = self.open_moves().len();
        let head = row![quiet(say!("moves-count", count = all)).width(Length::Fill), steps(shown, all, Message::Show)];
        let first = (shown + MOST_BUTTONS / 2).min(all).saturating_sub(MOST_BUTTONS);
        let mut moves = Vec::new();
        for (ply, mover) in
            self.game.rules.movers(self.current.moves()).into_iter().enumerate().skip(first).take(MOST_BUTTONS)
        {
            let tone = if ply + 1 == shown { Tone::Chosen } else { Tone::Quiet };
            moves.push(self.move_button(ply, mover).tone(tone));
        }
        let gap = |is_there: bool| is_there.then(|| quiet("…"));
        let moves = flow![gap(first > 0)].extend(moves).push(gap(first + MOST_BUTTONS < all));
        Some(column![head, moves.gap(Gap::Tight)].gap(Gap::Tight))
    }

    fn move_button(&self, ply: usize, mover: Seat) -> Button<'_, Message> {
        let name = self.game.rules.name(self.current.moves()[ply]);
        let name = if self.turning_ply() == Some(ply) {
            strong(format!("[{name}]")).size(TypeSize::Small).tint(Tint::Bad)
        } else {
            small(name)
        };
        let face = row![token(&self.game, mover, 11.0), name].gap(Gap::Tight);
        let played = self.game.move_in_words(self.current.moves()[ply]);
        let in_words = say!("move-made-by", number = ply + 1, name = self.name(mover), played = played);
        Button::new(face, Message::Show(ply + 1)).named(in_words).size(ButtonSize::Bare)
    }

    /// Above the earlier position after so many moves.
    pub(super) fn looking_back_bar(&self, shown: usize) -> Group<'_, Message> {
        let all = self.current.moves().len();
        flow![
            title(say!("line-progress", shown = shown, all = all)),
            self.set.is_none().then(|| button(say!("play-on-from-here"), Message::Retry(shown)).small()),
            button(say!("line-close"), Message::Show(all)).small(),
        ]
        .gap(Gap::Wide)
    }

    pub(super) fn review_view(&self) -> Option<Group<'_, Message>> {
        if self.story.is_none() && self.reviewing.is_none() {
            return None;
        }
        let point = self.story.as_ref().and_then(|story| story.turning_point());
        let plain = point.and_then(|moment| {
            let (what, better) =
                (moment.in_words(&self.game, self.name(moment.mover))?, moment.better_in_words(&self.game)?);
            Some(body(say!("story-at-move", number = moment.ply + 1, what = what, better = better)))
        });
        let perfect = match (&self.reviewing, &self.review) {
            (Some(running), _) => Some(quiet(running.job.search_in_words())),
            (None, Some(review)) if point.is_some_and(|moment| review.ply() == Some(moment.ply)) => None,
            (None, Some(review)) if point.is_some() => {
                Some(quiet(say!("story-perfect-play", verdict = review.in_words(&self.game, |seat| self.name(seat)))))
            }
            (None, Some(review)) => Some(body(review.in_words(&self.game, |seat| self.name(seat)))),
            (None, None) => point.is_none().then(|| body(say!("lost-unclear"))),
        };
        let action = self.turning_ply().map(|ply| match self.current.opinion_at(ply).map(|opinion| &opinion.machine) {
            Some(PlayerSpec::Graph(_)) => button(say!("beat-look"), Message::Explain(ply)).small(),
            _ => button(say!("review-retry"), Message::Retry(ply)).small(),
        });
        let stop = self.reviewing.is_some().then(|| button(say!("cancel"), Message::StopReview).small());
        Some(labelled(say!("turning-point"), column![plain, perfect, action, stop]))
    }
}

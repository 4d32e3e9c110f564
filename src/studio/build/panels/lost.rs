//! A lost game: who won it, what went wrong, and whether the strategy now does better.

use crate::arena::analysis::lost_game::{LostGame, Takeaway};
use crate::arena::analysis::story::move_in_sentence;
use crate::base::text::{Text, say, text};
use crate::engine::scoreboard::Correction;
use crate::studio::board::{Board, portrait};
use crate::studio::build::lost::{self, ShownGame};
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::view::{
    Align, Gap, Group, Icon, Length, Mood, Tint, View, announcement, body, button, column, flow, notice, quiet, row,
    small, steps, strong, tool,
};

/// With a narrower canvas, the button beside the meter is only an icon.
const ROOM_FOR_WORDS: f32 = 440.0;

fn go_to(plies: usize) -> Message {
    Message::Lost(lost::Message::GoTo(plies))
}

impl Build {
    /// Only board games have turning points.
    pub(super) fn find_lost(&self, rung: Option<usize>) -> Option<Message> {
        self.editor.game.coach.is_some().then_some(Message::Lost(lost::Message::Find(rung)))
    }

    /// Beside the meter. It is never disabled, so that it keeps the focus.
    pub(super) fn lost_game_button(&self) -> Option<View<'_, Message>> {
        let find = self.find_lost(None).filter(|_| self.exercise.is_none())?;
        let label = if self.lost.is_searching() { say!("lost-looking") } else { say!("lost-short") };
        Some(if self.editor.canvas_size().width > ROOM_FOR_WORDS {
            button(label, find).named(say!("lost-show")).small().into()
        } else {
            tool(Icon::Help, say!("lost-show"), find)
        })
    }

    pub(super) fn lost_head(&self, lost: &LostGame) -> Group<'_, Message> {
        let name = &lost.opponent;
        let (words, face) = if lost.played.is_lost() {
            (say!("lost-to", name = name), lost.face.glad())
        } else {
            (say!("lost-drew", name = name), lost.face)
        };
        row![
            portrait(&self.editor.game, lost.played.seat.other(), Some(face), 36.0),
            strong(words).width(Length::Fill),
            tool(Icon::Close, say!("lost-close"), Message::Lost(lost::Message::Close)),
        ]
        .gap(Gap::Snug)
    }

    /// `at_stop` is the board with the strategy's scores.
    pub(super) fn lost_board(&self, shown: &ShownGame, at_stop: Board) -> Board {
        let lost = &shown.game;
        if !shown.is_at_stop() {
            let board = Board::new(&self.editor.game, &lost.played.moves[..shown.plies]);
            return Board { state: self.board, viewer: Some(lost.played.seat), hides_choices: true, ..board };
        }
        let both = lost.chosen().zip(lost.takeaway.wanted().first());
        let correction = both.map(|(played, wanted)| Correction { played, wanted: *wanted });
        Board { takes_moves: false, correction, preview: self.probe.explained, ..at_stop }
    }

    pub(super) fn lost_story(&self) -> Group<'_, Message> {
        let Some(shown) = &self.lost.shown else { return column![] };
        let (lost, all) = (&shown.game, shown.game.played.moves.len());
        let action = if shown.is_at_stop() {
            (shown.plies < all).then(|| button(say!("lost-to-end"), Message::Lost(lost::Message::PlayToEnd)))
        } else if shown.plies < lost.stop() {
            Some(button(say!("lost-skip"), go_to(lost.stop())))
        } else {
            Some(button(say!("lost-back"), go_to(lost.stop())))
        };
        let words = if shown.is_at_stop() { self.takeaway(lost) } else { column![self.last_move(shown).map(body)] };
        // The controls come first, so that they stay under the finger while the words change.
        let controls = flow![steps(shown.plies, all, go_to), action.map(|action| action.small())];
        column![controls.gap(Gap::Tight).align_y(Align::Centre), words.gap(Gap::Tight)].gap(Gap::Snug)
    }

    fn last_move(&self, shown: &ShownGame) -> Option<Text> {
        let (game, lost) = (&self.editor.game, &shown.game);
        let moment = lost.story.moments.get(shown.plies.checked_sub(1)?)?;
        if moment.ply < lost.played.opening as usize {
            return Some(text!("lost-opening"));
        }
        let name = if moment.mover == lost.played.seat { say!("your-strategy") } else { lost.opponent.clone() };
        let plain = text!("lost-played", name = &name, named = move_in_sentence(game, moment.played));
        Some(moment.in_words(game, name).unwrap_or(plain))
    }

    fn takeaway(&self, lost: &LostGame) -> Group<'_, Message> {
        let game = &self.editor.game;
        let (what, instead) = lost.takeaway.in_words(game, &lost.played, text!("your-strategy"));
        let is_lit = self.probe.evaluation.as_ref().and_then(|evaluation| evaluation.account());
        let is_lit = is_lit.is_some_and(|account| !account.trace.steps.is_empty()) && !self.outline.is_shown;
        let lit = self.probe.explained.filter(|_| is_lit);
        column![
            strong(&what),
            instead.as_ref().map(|instead| strong(instead).tint(Tint::Good)),
            self.steps_idea(lost).map(body),
            self.luck_in_words(),
            lit.map(|rated| quiet(say!("lost-lit", named = move_in_sentence(game, rated)))),
            announcement(format!("{what} {}", instead.map(|words| words.to_string()).unwrap_or_default())),
        ]
    }

    /// A mistake is told as what happened on the board, which need not be what the step teaches.
    fn steps_idea(&self, lost: &LostGame) -> Option<String> {
        let Takeaway::Mistake(moment) = &lost.takeaway else { return None };
        let lesson = self.lesson().filter(|_| lost.is_guided)?;
        let named = move_in_sentence(&self.editor.game, *moment.better.first()?);
        Some(say!("lost-idea-finds", idea = lesson.title(), named = named))
    }

    /// It stays in view on every tab, so that an edit shows its effect at once.
    pub(super) fn lost_verdict(&self) -> Option<Group<'_, Message>> {
        let shown = self.lost.shown.as_ref()?;
        let wanted = shown.game.takeaway.wanted();
        let named = |one| move_in_sentence(&self.editor.game, one);
        let marked = named(*wanted.first()?);
        let evaluation = self.probe.evaluation.as_ref()?;
        let strategy = self.editor.report().checked.as_ref()?;
        if Some(strategy.fingerprint()) == shown.fingerprint || evaluation.ratings.is_err() {
            return None;
        }
        let mut possible = evaluation.luck.possible();
        // The marked move comes first, so that the words agree with the board.
        let found = wanted.iter().copied().find(|good| possible.clone().any(|own| own == *good));
        let (mood, words) = match found {
            None => (Mood::Tip, say!("lost-not-yet", named = marked)),
            Some(own) if possible.all(|own| wanted.contains(&own)) => {
                (Mood::Good, say!("lost-mended", named = named(own)))
            }
            Some(own) => (Mood::Warning, say!("lost-by-luck", named = named(own))),
        };
        let next = (mood == Mood::Good && self.exercise.is_some()).then(|| small(say!("lost-try-again")));
        Some(notice(mood, column![small(&words), next, announcement(&words)].gap(Gap::Zero)).width(Length::Fill))
    }
}

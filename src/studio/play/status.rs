//! The words above and below the board, and those that a screen reader is told.

use super::message::Message;
use super::state::Play;
use crate::arena::analysis::luck::Luck;
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::Opinion;
use crate::studio::board::portrait;
use crate::studio::game_in_progress::MachineOpinion;
use crate::studio::view::{Group, Tint, heading, row, title};

impl Play {
    pub(super) fn status(&self) -> Group<'_, Message> {
        let (seat, words) = self.status_in_words();
        let comment = self.game.artist.comment_after(self.current.moves()).filter(|_| !self.has_long_comment());
        row![
            seat.map(|seat| portrait(&self.game, seat, self.face_in(seat), 44.0)),
            title(words),
            comment.map(|comment| heading(comment).tint(Tint::Accent))
        ]
    }

    /// With the seat that they are about.
    fn status_in_words(&self) -> (Option<Seat>, String) {
        let you = self.lone_person();
        let mover = self.current.mover();
        let is_market = self.game.market().is_some();
        let own_rank = self.placings().iter().find(|placing| Some(placing.seat) == you).map(|placing| placing.rank);
        match self.current.outcome() {
            Some(Outcome::Won(seat)) if you == Some(seat) => (you, say!("you-win")),
            Some(_) if let Some(rank) = own_rank.filter(|_| self.has_many_firms()) => match rank {
                1 => (you, say!("you-share-first")),
                _ => (you, say!("you-rank", rank = rank, firms = self.seats.len())),
            },
            Some(Outcome::Drawn) => (None, say!("draw")),
            Some(Outcome::Won(seat)) => (Some(seat), say!("wins", name = self.name(seat))),
            None if is_market => self.market_status(),
            None if you == Some(mover) => (you, say!("your-turn")),
            None if self.thinking.is_some() => (Some(mover), say!("is-thinking", name = self.name(mover))),
            None => (Some(mover), say!("is-to-move", name = self.name(mover))),
        }
    }

    fn market_status(&self) -> (Option<Seat>, String) {
        match (self.chooser(), self.lone_person()) {
            (Some(you), Some(_)) => (Some(you), say!("your-choice")),
            (None, Some(you)) => (Some(you), say!("you-are-bust")),
            (Some(seat), None) => (Some(seat), say!("firm-chooses", firm = self.game.seat_in_words(seat))),
            (None, None) if self.has_many_firms() => (None, say!("all-choose")),
            (None, None) => (None, say!("both-choose")),
        }
    }

    /// Why a game is drawn takes a whole sentence, as all comments on a game file do.
    fn has_long_comment(&self) -> bool {
        self.current.outcome() == Some(Outcome::Drawn) || self.game.drawn_definition().is_some()
    }

    /// It stands below the board.
    pub(super) fn long_comment(&self) -> Option<String> {
        if self.looking_back.is_some() || !self.has_long_comment() {
            return None;
        }
        Some(self.game.artist.comment_after(self.current.moves())?.to_string())
    }

    /// `scored` is the opinion whose scores are on the board.
    pub(super) fn caption(&self, scored: Option<&MachineOpinion>) -> Option<String> {
        if let Some(thinking) = &self.thinking
            && thinking.running.job.searched() > 0
            && !self.is_secret(self.current.mover())
        {
            return Some(thinking.running.job.search_in_words().to_string());
        }
        if let Some(reason) = self.current.forfeit() {
            return Some(say!("forfeits", name = self.name(self.current.mover()), reason = reason.clone()));
        }
        let MachineOpinion { machine, opinion, ply } = scored?;
        match opinion {
            Opinion::Scores(ratings) => {
                let tie = Luck::of_ties(ratings).tie_in_words(&self.game, self.current.moves().get(*ply).copied());
                Some(match tie {
                    Some(tie) => say!("scores-caption-tie", name = machine.title(), tie = tie),
                    None => say!("scores-caption", name = machine.title()),
                })
            }
            Opinion::Chances(_) => Some(say!("chances-caption", name = machine.title())),
            Opinion::None => None,
        }
    }

    /// What has just happened on the board, and how the game stands.
    pub(super) fn news(&self) -> String {
        let moves = self.open_moves();
        let mut news = Vec::new();
        if let Some(person) = self.lone_person().filter(|_| moves.len() < 2) {
            news.push(say!("you-play", token = self.game.artist.token_in_words(person)));
        }
        if let Some(recap) = self.game.artist.recap_after(moves) {
            news.push(recap.to_string());
        } else if let (Some(last), Some(mover)) = (moves.last(), self.game.rules.movers(moves).pop()) {
            let played = self.game.move_in_words(*last);
            news.push(say!("move-made-by", number = moves.len(), name = self.name(mover), played = played));
        }
        if self.looking_back.is_none() {
            news.push(self.status_in_words().1);
            news.extend(self.game.artist.comment_after(moves).map(|comment| comment.to_string()));
            news.extend(self.current.forfeit().and_then(|_| self.caption(None)));
            news.extend(self.is_stalled.then(|| say!("thinking-stalled")));
        }
        news.join("\n")
    }
}

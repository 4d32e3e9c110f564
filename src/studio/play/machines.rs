//! Play's long work: a machine's turn, and the review of a finished game.

use std::time::Duration;

use super::message::Message;
use super::state::{Play, Thinking};
use crate::arena::analysis::review::review;
use crate::base::limits;
use crate::base::text::text;
use crate::engine::player::PlayerSpec;
use crate::studio::board::Board;
use crate::studio::reply::Reply;
use crate::studio::running::{Running, TICK};
use crate::studio::view::Mood;

/// A machine waits this long after the last token has landed, so that its move can be followed.
const PAUSE: Duration = Duration::from_millis(250);
/// In a market nothing drops, and there are many rounds.
const ROUND_PAUSE: Duration = Duration::from_millis(80);

impl Play {
    /// Call it whenever the position or the players have changed.
    pub(super) fn begin_turn(&mut self) -> Reply<Message> {
        self.thinking = None;
        self.requests += 1;
        if self.current.is_over() {
            return self.start_review();
        }
        if self.is_paused {
            return Reply::none();
        }
        let Some(listed) = self.machine_in(self.current.mover()) else { return Reply::none() };
        match listed.candidate.spec.clone() {
            Ok(machine) => self.start_thinking(machine),
            Err(_) => Reply::tell(Mood::Warning, text!("player-has-errors", name = &listed.title)),
        }
    }

    fn start_thinking(&mut self, machine: PlayerSpec) -> Reply<Message> {
        let request = self.requests;
        let turn = self.current.turn_for(&machine, self.seed_at(self.current.moves().len()));
        let running = Running::default();
        let work = Reply::work(&running.job, move |job| async move {
            let decision = turn.decide(limits::STEPS, &job).await;
            if job.is_cancelled() { None } else { Some(Message::Decided(request, decision)) }
        });
        self.thinking = Some(Thinking { machine, running, decision: None, is_pause_over: false });
        let pause = if self.game.market().is_some() { ROUND_PAUSE } else { Board::DROP + PAUSE };
        work.and(Reply::after(pause, Message::PauseOver(request))).and(self.tick())
    }

    /// Notes what has come for a request, and lets the machine move if nothing else is to come.
    pub(super) fn hear_of_turn(&mut self, request: u64, note: impl FnOnce(&mut Thinking)) -> Reply<Message> {
        if request != self.requests {
            return Reply::none();
        }
        let Some(thinking) = &mut self.thinking else { return Reply::none() };
        note(thinking);
        if !thinking.is_pause_over {
            return Reply::none();
        }
        let Some(decision) = thinking.decision.take() else { return Reply::none() };
        let machine = thinking.machine.clone();
        match decision {
            Ok(decision) => {
                if decision.choice.is_ok() {
                    self.show_move_arriving();
                }
                let luck = self.luck();
                self.current.carry_out(&machine, decision, luck);
            }
            Err(reason) => self.current.give_up(reason),
        }
        self.begin_turn()
    }

    fn start_review(&mut self) -> Reply<Message> {
        let is_played_out = self.current.position().outcome.is_some();
        if !is_played_out || self.game.oracle.is_none() || self.reviewing.is_some() || self.review.is_some() {
            return Reply::none();
        }
        let game = self.game.clone();
        let moves = self.current.moves().to_vec();
        let running = self.reviewing.insert(Running::default());
        let work = Reply::work(&running.job, move |job| async move {
            let found = review(&game, &moves, &job).await.ok()??;
            Some(Message::Reviewed(moves, found))
        });
        work.and(self.tick())
    }

    /// Keeps the count of searched positions moving.
    pub(super) fn tick(&mut self) -> Reply<Message> {
        let is_busy = self.thinking.is_some() || self.reviewing.is_some();
        self.ticker.next(is_busy, 2 * TICK, Message::Tick)
    }
}

//! Play's long work: a machine's turn, and the review of a finished game.

use std::time::Duration;

use super::message::Message;
use super::state::{Play, Thinking};
use super::work;
use crate::arena::analysis::review::review;
use crate::arena::analysis::story::Story;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::player::{Decision, NoMoveMade, Opinion, PlayerSpec};
use crate::studio::board::Board;
use crate::studio::reply::Reply;
use crate::studio::running::{Running, TICK};
use crate::studio::view::Mood;

/// A machine waits this long after the last token has landed, so that its move can be followed.
const PAUSE: Duration = Duration::from_millis(120);
/// In a market nothing drops, and there are many rounds. Only a round's first move waits.
const ROUND_PAUSE: Duration = Duration::from_millis(120);

impl Play {
    /// Call it whenever the position or the players have changed.
    pub(super) fn begin_turn(&mut self) -> Reply<Message> {
        self.thinking = None;
        self.is_stalled = false;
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
        let max_steps = self.entry_in(self.current.mover()).map_or(limits::STEPS, |entry| entry.max_steps);
        let running = Running::default();
        let work = work::start(&running, move |job| async move {
            let decision = turn.decide(max_steps, &job).await;
            if job.is_cancelled() { None } else { Some(Message::Decided(request, decision)) }
        });
        let plies = self.current.moves().len();
        let pause = match self.game.market() {
            Some(_) => (self.current.open_moves(plies).len() == plies).then_some(ROUND_PAUSE),
            None => Some(Board::DROP + PAUSE),
        };
        self.thinking = Some(Thinking { machine, running, decision: None, is_pause_over: pause.is_none() });
        let pause = pause.map_or_else(Reply::none, |pause| Reply::after(pause, Message::PauseOver(request)));
        work.and(pause).and(self.tick())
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
        let is_secret = self.is_secret(self.current.mover());
        match if is_secret { without_reasons(decision) } else { decision } {
            Ok(decision) => {
                if decision.choice.is_ok() {
                    self.show_move_arriving();
                }
                let (ply, luck) = (self.current.moves().len(), self.luck());
                self.current.carry_out(&machine, decision, luck);
                if is_secret {
                    self.current.forget_opinion_at(ply);
                }
            }
            Err(reason) => self.current.give_up(reason),
        }
        self.begin_turn()
    }

    /// First the story, and then what the solver says. A market has neither, but rules that are close to the play.
    pub(super) fn start_review(&mut self) -> Reply<Message> {
        let is_played_out = self.current.position().outcome.is_some();
        if self.set.is_some() {
            return Reply::none();
        }
        if self.game.market().is_some() {
            return self.find_closest_rules();
        }
        let is_told = self.story.is_some();
        let is_done = is_told && (self.game.oracle.is_none() || self.review.is_some());
        if !is_played_out || self.game.coach.is_none() || self.reviewing.is_some() || is_done {
            return Reply::none();
        }
        let game = self.game.clone();
        let moves = self.current.moves().to_vec();
        let running = self.reviewing.insert(Running::default());
        let work = work::start(running, move |job| async move {
            if !is_told {
                let story = Story::of(&game, &moves, 0, &job).await?;
                return Some(Message::Told(moves, story));
            }
            let found = review(&game, &moves, &job).await.ok()??;
            Some(Message::Reviewed(moves, found))
        });
        work.and(self.tick())
    }

    /// A busy host may refuse work, or stop it.
    pub(super) fn notice_lost_work(&mut self) -> Reply<Message> {
        if self
            .thinking
            .take_if(|thinking| thinking.decision.is_none() && thinking.running.job.is_cancelled())
            .is_some()
        {
            self.is_stalled = true;
        }
        self.coaching.notice_lost_work();
        match self.reviewing.take_if(|running| running.job.is_cancelled()) {
            Some(_) => Reply::tell(Mood::Tip, text!("review-stalled")),
            None => Reply::none(),
        }
    }

    /// Keeps the count of searched positions moving, and looks after the work.
    pub(super) fn tick(&mut self) -> Reply<Message> {
        let is_busy = self.thinking.is_some() || self.reviewing.is_some() || self.coaching.is_working();
        self.ticker.next(is_busy, 2 * TICK, Message::Tick)
    }
}

/// The reason for a forfeit may name a block. Only running out of steps tells nothing of the graph.
fn without_reasons(decision: Result<Decision, Text>) -> Result<Decision, Text> {
    match decision.map(|decision| decision.choice) {
        Ok(Err(NoMoveMade::Forfeit(forfeit))) if forfeit.is_out_of_steps() => Err(forfeit.into()),
        Ok(Err(NoMoveMade::Forfeit(_))) | Err(_) => Err(text!("forfeit-secret")),
        Ok(choice) => Ok(Decision { choice, opinion: Opinion::None }),
    }
}

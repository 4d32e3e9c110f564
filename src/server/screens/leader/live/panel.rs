//! What the tab for live play keeps, and what each message does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::aftermath::Aftermath;
use super::message::{Message, NEXT_STEP};
use super::seating::Seating;
use super::shock::ShockForm;
use crate::arena::live::{LiveMarket, Stage};
use crate::server::live::{self, Order};
use crate::server::refusal::Refusal;
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;
use crate::studio::editor::Command;
use crate::studio::reply::{Focus, Reply};
use crate::studio::shortcut::Shortcut;
use crate::studio::view::DIALOG_FIELD;

/// A key that comes sooner after the last one is held down, or was pressed twice.
const BETWEEN_KEYS: Duration = Duration::from_millis(700);

pub enum Question {
    Shock(ShockForm),
    End,
}

pub struct LivePanel {
    pub(super) state: Arc<ServerState>,
    pub(super) seating: Seating,
    pub(super) question: Option<Question>,
    pub(super) aftermath: Option<Aftermath>,
    last_key: Option<Instant>,
}

impl LivePanel {
    pub fn new(state: Arc<ServerState>) -> Self {
        Self { state, seating: Seating::default(), question: None, aftermath: None, last_key: None }
    }

    pub fn follow_class(&mut self, snapshot: &Snapshot) {
        if snapshot.class.running_market().is_none() {
            self.question = None;
        }
        let debrief = snapshot.live_debrief().map(|live| live.debrief());
        if debrief.map(Arc::as_ptr) != self.aftermath.as_ref().map(|own| Arc::as_ptr(&own.debrief)) {
            self.aftermath = snapshot.live_debrief().map(|live| Aftermath::new(live));
        }
    }

    fn slide(&self) -> usize {
        self.aftermath.as_ref().map_or(0, |aftermath| aftermath.slide(&self.state.room.now()))
    }

    pub fn update(&mut self, message: Message) -> Result<Reply<Message>, Refusal> {
        let snapshot = self.state.snapshot();
        let running = snapshot.class.running_market();
        match message {
            Message::Key(Shortcut::Onward | Shortcut::Edit(Command::Confirm)) => {
                let is_repeat = self.last_key.replace(Instant::now()).is_some_and(|last| last.elapsed() < BETWEEN_KEYS);
                return match running {
                    _ if is_repeat => Ok(Reply::none()),
                    Some(market) => self.update(Message::Order(next_step(market))),
                    None if snapshot.class.is_in_lobby() => self.update(Message::Begin),
                    None => self.update(Message::TurnTo(self.slide() + 1)),
                };
            }
            Message::Key(Shortcut::Backward) => {
                return self.update(Message::TurnTo(self.slide().saturating_sub(1)));
            }
            Message::Key(_) | Message::ChooseGame | Message::ChooseScenario => {}
            Message::Order(order) => {
                live::obey(&self.state, order)?;
                self.question = None;
                return Ok(Focus::Group(NEXT_STEP).into());
            }
            Message::Seating(change) => self.seating.change(change),
            Message::Begin => {
                return self.update(Message::Order(Order::Begin(self.seating.plan(&snapshot, &self.state.room.now()))));
            }
            Message::AskForShock => {
                self.question = Some(Question::Shock(ShockForm::default()));
                return Ok(Focus::Field(DIALOG_FIELD).into());
            }
            Message::Shock(change) => {
                if let Some(Question::Shock(form)) = &mut self.question {
                    form.change(change);
                }
            }
            Message::Spring => {
                if let (Some(Question::Shock(form)), Some(market)) = (&mut self.question, running) {
                    let shock = form.shock(market).map_err(Refusal::from);
                    match shock.and_then(|shock| live::obey(&self.state, Order::Spring(shock))) {
                        Ok(()) => return self.update(Message::CloseDialog),
                        Err(refusal) => form.complaint = Some(refusal.message()),
                    }
                }
            }
            Message::Debrief(message) => {
                if let Some(aftermath) = &mut self.aftermath {
                    return Ok(aftermath.screen.update(message).map(Message::Debrief));
                }
            }
            Message::TurnTo(slide) => {
                if self.aftermath.as_ref().is_some_and(|aftermath| slide < aftermath.slides) {
                    self.state.room.turn_debrief_to(slide);
                }
            }
            Message::AskToEnd => self.question = Some(Question::End),
            Message::CloseDialog => {
                self.question = None;
                return Ok(Focus::Group(NEXT_STEP).into());
            }
        }
        Ok(Reply::none())
    }
}

/// What the one key does.
pub fn next_step(market: &LiveMarket) -> Order {
    match market.stage {
        _ if market.is_paused => Order::Pause(false),
        Stage::Open => Order::Close(market.round),
        Stage::Closed | Stage::Ended => Order::Open(market.round + 1),
    }
}

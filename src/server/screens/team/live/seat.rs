//! What a person's page keeps of live play, and what each message does.

use std::sync::Arc;

use super::message::Message;
use crate::arena::archive::DebriefFile;
use crate::arena::live::LiveMarket;
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::server::class::{Class, TeamId};
use crate::server::live;
use crate::server::refusal::Refusal;
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;
use crate::studio::reply::{Effect, Reply};
use crate::studio::running::Running;
use crate::studio::shell::Studio;

pub struct LiveSeat {
    state: Arc<ServerState>,
    pub(super) team: TeamId,
    /// As it was last heard of.
    pub(super) snapshot: Snapshot,
    /// Why the last press did nothing.
    pub(super) complaint: Option<Text>,
    pub(super) printing: Option<Running>,
    has_stepped_out: bool,
}

impl LiveSeat {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { snapshot: state.snapshot(), state, team, complaint: None, printing: None, has_stepped_out: false }
    }

    pub fn update(&mut self, message: Message, studio: &mut Studio) -> Vec<Effect<Message>> {
        if !matches!(message, Message::ClassChanged) {
            self.complaint = None;
        }
        let outcome = self.handle(message, studio);
        let before = std::mem::replace(&mut self.snapshot, self.state.snapshot());
        let round = |snapshot: &Snapshot| snapshot.class.running_market().map(|market| market.round);
        if round(&before) != round(&self.snapshot) {
            self.complaint = None;
        }
        if self.occasion(&before.class) != self.occasion(&self.snapshot.class) {
            self.has_stepped_out = false;
            self.complaint = None;
        }
        match outcome {
            Ok(reply) => reply.effects,
            Err(refusal) => {
                self.complaint = Some(refusal.message());
                Vec::new()
            }
        }
    }

    fn handle(&mut self, message: Message, studio: &mut Studio) -> Result<Reply<Message>, Refusal> {
        match message {
            Message::ClassChanged => live::admit(&self.state, self.team)?,
            Message::Choose { round, decision, option } => {
                live::choose(&self.state, self.team, round, Some((decision, option)))?;
            }
            Message::Confirm { round } => live::choose(&self.state, self.team, round, None)?,
            Message::StepOut(steps_out) => self.has_stepped_out = steps_out,
            Message::OpenRule => {
                let rule = self.snapshot.live_debrief().and_then(|live| live.closest_rules.get(&self.team));
                if let Some(document) = rule.and_then(|rule| rule.document()) {
                    studio.open_as_own(Arc::new(document));
                    self.has_stepped_out = true;
                }
            }
            Message::Print => return Ok(self.print().unwrap_or_else(Reply::none)),
            Message::Printed(file) => {
                self.printing = None;
                return Ok(Effect::OpenFile(file?, None).into());
            }
        }
        Ok(Reply::none())
    }

    fn print(&mut self) -> Option<Reply<Message>> {
        let live = self.snapshot.live_debrief().filter(|_| self.printing.is_none())?;
        let (debrief, file) = (live.debrief().clone(), DebriefFile::Handouts(vec![live.participant_of(self.team)?]));
        let running = self.printing.insert(Running::default());
        Some(Reply::work(&running.job, move |job| async move {
            file.save_in(&debrief, &Location::in_memory(), &job).await.transpose().map(Message::Printed)
        }))
    }

    /// When it changes, someone who has stepped out is called back.
    fn occasion(&self, class: &Class) -> (bool, Option<(u32, bool, bool)>) {
        let market =
            |market: &Arc<LiveMarket>| (market.number, market.has_ended(), market.seat_of(self.team).is_some());
        (class.is_in_lobby(), class.shown_market().map(market))
    }

    /// The running market, or an ended one in which this team had a firm.
    pub(super) fn market(&self) -> Option<&Arc<LiveMarket>> {
        self.snapshot.class.shown_market().filter(|market| !market.has_ended() || market.seat_of(self.team).is_some())
    }

    pub(super) fn has_something_to_show(&self) -> bool {
        self.snapshot.class.is_in_lobby() || self.market().is_some()
    }

    pub fn takes_page(&self) -> bool {
        self.has_something_to_show() && !self.has_stepped_out
    }
}

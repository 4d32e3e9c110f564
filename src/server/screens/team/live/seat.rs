//! What a person's page keeps of live play, and what each message does.

use std::sync::Arc;

use crate::arena::live::LiveMarket;
use crate::base::text::Text;
use crate::server::class::{Class, TeamId};
use crate::server::live;
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    Choose {
        round: u32,
        decision: usize,
        option: usize,
    },
    Confirm {
        round: u32,
    },
    /// To the studio, and back.
    StepOut(bool),
}

pub struct LiveSeat {
    state: Arc<ServerState>,
    pub(super) team: TeamId,
    /// As it was last heard of.
    pub(super) snapshot: Snapshot,
    /// Why the last choice did not count.
    pub(super) complaint: Option<Text>,
    pub(super) has_stepped_out: bool,
}

impl LiveSeat {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { snapshot: state.snapshot(), state, team, complaint: None, has_stepped_out: false }
    }

    pub fn update(&mut self, message: Message) {
        let choose = |round, change| live::choose(&self.state, self.team, round, change).err();
        let refusal = match message {
            Message::ClassChanged => live::admit(&self.state, self.team).err(),
            Message::Choose { round, decision, option } => choose(round, Some((decision, option))),
            Message::Confirm { round } => choose(round, None),
            Message::StepOut(steps_out) => {
                self.has_stepped_out = steps_out;
                None
            }
        };
        let before = std::mem::replace(&mut self.snapshot, self.state.snapshot());
        let round = |snapshot: &Snapshot| snapshot.class.running_market().map(|market| market.round);
        if refusal.is_some() || !matches!(message, Message::ClassChanged) || round(&before) != round(&self.snapshot) {
            self.complaint = refusal.map(|refusal| refusal.message());
        }
        if self.occasion(&before.class) != self.occasion(&self.snapshot.class) {
            self.has_stepped_out = false;
        }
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

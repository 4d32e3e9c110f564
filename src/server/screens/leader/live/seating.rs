//! The form that says who sits at the tables, and how long a round is.

use super::message::{Message, SeatingChange};
use crate::arena::live::{Plan, StandIn, table_count};
use crate::base::text::say;
use crate::server::live::{bundled_stand_ins, handed_in_stand_ins};
use crate::server::room::RoomState;
use crate::server::snapshot::Snapshot;
use crate::studio::view::{Gap, Group, body, checkbox, choices, column, labelled, quiet, strong};

const TIMERS: [Option<u32>; 6] = [None, Some(15), Some(30), Some(60), Some(120), Some(300)];

#[derive(Default)]
pub struct Seating {
    /// With none, people may take every seat.
    most_at_a_table: Option<usize>,
    uses_hand_ins: bool,
    unused: Vec<StandIn>,
    leaves_out_offline: bool,
    seconds: Option<u32>,
}

impl Seating {
    pub fn change(&mut self, change: SeatingChange) {
        match change {
            SeatingChange::MostAtATable(most) => self.most_at_a_table = Some(most),
            SeatingChange::UseHandIns(uses) => self.uses_hand_ins = uses,
            SeatingChange::Use(stand_in, is_used) => {
                self.unused.retain(|other| *other != stand_in);
                self.unused.extend((!is_used).then_some(stand_in));
            }
            SeatingChange::LeaveOutOffline(leaves_out) => self.leaves_out_offline = leaves_out,
            SeatingChange::Timer(seconds) => self.seconds = seconds,
        }
    }

    pub fn plan(&self, snapshot: &Snapshot, room: &RoomState) -> Plan {
        let game = &snapshot.setup.game;
        let teams = snapshot.class.teams.iter().map(|team| team.id);
        let mut stand_ins = handed_in_stand_ins(&snapshot.class);
        if !self.uses_hand_ins || stand_ins.is_empty() {
            let bundled = bundled_stand_ins(game).into_iter().map(|(stand_in, _)| stand_in);
            stand_ins = bundled.filter(|stand_in| !self.unused.contains(stand_in)).collect();
        }
        Plan {
            people: teams.filter(|team| !self.leaves_out_offline || room.is_connected(*team)).collect(),
            most_at_a_table: self.most_at_a_table.unwrap_or(usize::MAX).min(game.rules.seats()),
            stand_ins,
            seconds: self.seconds,
        }
    }

    pub fn view<'a>(&self, snapshot: &Snapshot, room: &RoomState) -> Group<'a, Message> {
        let plan = self.plan(snapshot, room);
        let firms = snapshot.setup.game.rules.seats();
        let tables = table_count(plan.people.len(), plan.most_at_a_table, firms);
        let free = tables * firms - plan.people.len();
        let counts = (1..=firms).map(|most| {
            (most.to_string(), most == plan.most_at_a_table, Message::Seating(SeatingChange::MostAtATable(most)))
        });
        let offline = snapshot.class.teams.iter().filter(|team| !room.is_connected(team.id)).count();
        let leave_out = (offline > 0).then(|| {
            let change = Message::Seating(SeatingChange::LeaveOutOffline(!self.leaves_out_offline));
            checkbox(say!("live-leave-out", count = offline), self.leaves_out_offline, change)
        });
        let outcome = column![
            strong(say!("live-dealing", people = plan.people.len(), tables = tables, firms = firms)),
            body(say!("live-free-seats", count = free)),
        ];
        column![
            (tables > 0).then(|| outcome.gap(Gap::Hair)),
            labelled(say!("live-most-at-a-table"), choices(counts)),
            leave_out,
            self.stand_ins(snapshot),
            timer(self.seconds, |seconds| Message::Seating(SeatingChange::Timer(seconds))),
        ]
        .gap(Gap::Wide)
    }

    fn stand_ins<'a>(&self, snapshot: &Snapshot) -> Group<'a, Message> {
        let entries = handed_in_stand_ins(&snapshot.class).len();
        let uses_hand_ins = self.uses_hand_ins && entries > 0;
        let sources = [(say!("live-bundled"), false), (say!("live-hand-ins", count = entries), true)]
            .map(|(name, uses)| (name, uses == uses_hand_ins, Message::Seating(SeatingChange::UseHandIns(uses))));
        let bundled = bundled_stand_ins(&snapshot.setup.game).into_iter().map(|(stand_in, strategy)| {
            let is_used = !self.unused.contains(&stand_in);
            checkbox(strategy.title(), is_used, Message::Seating(SeatingChange::Use(stand_in, !is_used)))
        });
        column![
            quiet(say!("live-stand-ins")),
            (entries > 0).then(|| choices(sources)),
            (!uses_hand_ins).then(|| Group::flow(bundled).gap(Gap::Wide)),
        ]
        .gap(Gap::Tight)
    }
}

pub fn timer<'a>(chosen: Option<u32>, choose: impl Fn(Option<u32>) -> Message) -> Group<'a, Message> {
    let name = |seconds: Option<u32>| match seconds {
        None => say!("live-by-hand"),
        Some(seconds @ ..60) => say!("live-seconds", count = seconds),
        Some(seconds) => say!("live-minutes", count = seconds / 60),
    };
    labelled(say!("live-timer"), choices(TIMERS.map(|seconds| (name(seconds), seconds == chosen, choose(seconds)))))
}

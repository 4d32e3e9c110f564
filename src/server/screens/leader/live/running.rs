//! A running market as its leader sees it: who has chosen, and never what.

use super::message::{Message, NEXT_STEP};
use super::panel::next_step;
use super::seating::timer;
use crate::arena::live::{LiveMarket, Stage, TeamId};
use crate::base::text::say;
use crate::server::class::Class;
use crate::server::live::Order;
use crate::server::room::RoomState;
use crate::server::screens::live::section::section;
use crate::server::screens::live::trend::Trend;
use crate::server::screens::live::words;
use crate::server::snapshot::Snapshot;
use crate::studio::view::{
    ButtonSize, Gap, Group, Length, Mood, Picture, Table, Tint, TypeSize, View, announcement, body, button, column,
    flow, heading, labelled, notice, quiet, row, strong, title,
};

pub fn bar<'a>(market: &LiveMarket) -> Group<'a, Message> {
    let step = match market.stage {
        _ if market.is_paused => say!("live-resume"),
        Stage::Open => say!("live-close", round = market.round),
        Stage::Closed | Stage::Ended => say!("live-open", round = market.round + 1),
    };
    let clock = words::clock(market).map(|(time, is_short)| {
        let time = strong(time).size(TypeSize::Title);
        if is_short { time.tint(Tint::Warning) } else { time.tint(Tint::Muted) }
    });
    let pause = (!market.is_paused).then_some(Message::Order(Order::Pause(true)));
    flow![
        row![button(step, Message::Order(next_step(market))).primary().size(ButtonSize::Large)].id(NEXT_STEP),
        title(words::round(market)),
        clock,
        View::Spacer,
        flow![
            button(say!("live-pause"), pause),
            button(say!("live-shock-first"), Message::AskForShock),
            button(say!("live-end-first"), Message::AskToEnd),
        ],
    ]
}

pub fn view<'a>(market: &LiveMarket, snapshot: &Snapshot, room: &RoomState) -> Group<'a, Message> {
    let class = &snapshot.class;
    let trouble = snapshot.timer_error.clone().map(|cause| say!("live-timer-stands", cause = cause));
    let steering = column![
        timer(market.seconds, |seconds| Message::Order(Order::SetTimer(seconds))),
        quiet(say!("live-key-about")),
    ];
    let trend = Trend::of(market).map(|trend| {
        let name = trend.in_words();
        let chart =
            Picture::new(Length::Fill, 220.0, move |surface| trend.chart.draw(surface.size, surface.palette).into());
        section(column![heading(&name), chart.named(name)])
    });
    column![
        trouble.map(|words| notice(Mood::Bad, body(words).width(Length::Fill)).width(Length::Fill)),
        shock(market),
        section(column![attendance(market, class, room), View::Divider, steering].gap(Gap::Wide)),
        trend,
        section(column![heading(say!("live-tables")), tables(market, class)]),
    ]
}

fn shock<'a>(market: &LiveMarket) -> Option<Group<'a, Message>> {
    let shock = market.shock.as_ref()?;
    let is_secret = market.news().is_none();
    let lines = column![
        (!shock.news.is_empty()).then(|| strong(&shock.news)),
        body(words::effect(&market.game, shock)),
        is_secret.then(|| quiet(say!("live-shock-secret"))),
    ];
    let call_off = is_secret.then(|| button(say!("live-call-off"), Message::Order(Order::CallOffShock)).small());
    Some(notice(Mood::Tip, row![lines.gap(Gap::Hair).width(Length::Fill), call_off]).width(Length::Fill))
}

fn attendance<'a>(market: &LiveMarket, class: &Class, room: &RoomState) -> Group<'a, Message> {
    let list = |name: String, teams: Vec<TeamId>| {
        let mut names: Vec<String> = teams.into_iter().map(|team| class.name_of(team)).collect();
        names.sort_by_key(|name| name.to_lowercase());
        (!names.is_empty()).then(|| labelled(name, body(names.join(", "))))
    };
    let is_open = market.stage == Stage::Open;
    let awaited = market.people_trading().filter(|manager| is_open && !manager.is_ready).map(|manager| manager.team);
    let offline = market.people_trading().map(|manager| manager.team).filter(|team| !room.is_connected(*team));
    let unseated = class.teams.iter().map(|team| team.id).filter(|team| market.seat_of(*team).is_none());
    let [ready, all] = words::head_count(market);
    let status = words::standstill(market).unwrap_or_else(|| say!("live-have-chosen", ready = ready, all = all));
    column![
        heading(status),
        is_open.then(|| View::Progress(ready as f32 / all.max(1) as f32)),
        announcement(if is_open && ready == all { say!("live-all-chosen") } else { String::new() }),
        list(say!("live-yet-to-choose"), awaited.filter(|team| room.is_connected(*team)).collect()),
        list(say!("live-offline"), offline.collect()),
        list(say!("live-unseated"), unseated.collect()),
    ]
}

fn tables(market: &LiveMarket, class: &Class) -> Table {
    let mut rows = Vec::new();
    for (number, table) in (1_usize..).zip(&market.tables) {
        let runners: Vec<String> = table.firms.iter().map(|firm| words::runner(firm, class)).collect();
        let profit = table.takings().cents.iter().sum::<i64>() / table.firms.len() as i64;
        rows.push(vec![number.to_string(), runners.join(", "), words::money(&market.game, profit)]);
    }
    Table {
        head: vec![say!("live-table"), say!("live-firms"), say!("live-average-profit")],
        rows,
        faces: Vec::new(),
        word_columns: vec![0, 1],
        marked_row: None,
    }
}

//! Before a live market: the way to one, its lobby, and the earlier ones.

use super::message::{Message, NEXT_STEP};
use super::seating::Seating;
use crate::arena::live::LiveMarket;
use crate::base::text::say;
use crate::games::catalog::AnyGame;
use crate::server::class::{Class, LiveShown};
use crate::server::invitation::Invitation;
use crate::server::live::Order;
use crate::server::room::RoomState;
use crate::server::screens::live::section::section;
use crate::server::screens::live::words;
use crate::server::screens::way_in;
use crate::server::snapshot::Snapshot;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Mood, Paragraph, Tint, TypeSize, View, body, button, column,
    flow, heading, notice, quiet, row, strong, title,
};

pub fn overview<'a>(snapshot: &Snapshot) -> Group<'a, Message> {
    let game = &snapshot.setup.game;
    let start = game.market().map(|_| Message::Order(Order::Show(Some(LiveShown::Lobby))));
    let start = row![button(say!("live-start"), start).primary().size(ButtonSize::Large)].id(NEXT_STEP);
    let unreadable = snapshot.class.live_markets.unreadable.iter();
    column![
        column![title(say!("live-market")), body(say!("live-about"))].gap(Gap::Tight),
        section(column![market(game), start].gap(Gap::Wide)),
        earlier(&snapshot.class),
    ]
    .extend(unreadable.map(|problem| notice(Mood::Warning, body(problem).width(Length::Fill)).width(Length::Fill)))
}

pub fn lobby_bar<'a>(class: &Class) -> Group<'a, Message> {
    let begin = button(say!("live-open", round = 1_u32), Message::Begin);
    flow![
        row![begin.primary().size(ButtonSize::Large)].id(NEXT_STEP),
        title(say!("live-joined", count = class.teams.len())),
        View::Spacer,
        button(say!("cancel"), Message::Order(Order::Show(None))),
    ]
}

pub fn lobby<'a>(
    seating: &Seating,
    snapshot: &Snapshot,
    room: &RoomState,
    invitation: &Invitation,
) -> Group<'a, Message> {
    column![
        section(column![heading(say!("live-tables")), seating.view(snapshot, room)]),
        section(market(&snapshot.setup.game)),
        section(column![way_in::view(invitation)]),
    ]
}

fn market<'a>(game: &AnyGame) -> Group<'a, Message> {
    let menu = |words: String, message| Button::new(row![body(words).one_line(), Icon::Down].gap(Gap::Snug), message);
    let menus = flow![
        menu(game.title().to_string(), Message::ChooseGame),
        game.market().map(|market| menu(market.scenario.title().to_string(), Message::ChooseScenario)),
    ];
    if game.market().is_none() {
        return column![menus, body(say!("live-needs-market"))];
    }
    column![menus, body(words::story(game)), quiet(words::facts(game))]
}

fn earlier<'a>(class: &Class) -> Option<Group<'a, Message>> {
    let line = |market: &LiveMarket| {
        let people = market.managers().count();
        let about = column![
            strong(format!("{} · {}", market.number, market.title())),
            flow![
                Paragraph::of_moment(market.began).size(TypeSize::Small).tint(Tint::Muted),
                quiet(say!("live-in-brief", people = people, rounds = market.round)),
            ],
        ];
        let show = Message::Order(Order::Show(Some(LiveShown::Market(market.number))));
        let show = button(say!("live-show-debrief"), show).named(say!("live-show-debrief-of", number = market.number));
        row![about.gap(Gap::Hair).width(Length::Fill), show].align_y(Align::Centre)
    };
    let markets = &class.live_markets.all;
    let lines = markets.iter().rev().map(|market| line(market));
    (!markets.is_empty()).then(|| section(column![heading(say!("live-earlier"))].extend(lines)))
}

//! What a person takes from a market that has ended. The room's findings are for the leader to show.

use super::firm::wide_button;
use super::message::Message;
use crate::base::text::say;
use crate::server::class::TeamId;
use crate::server::live_debrief::LiveDebrief;
use crate::server::screens::live::section::section;
use crate::server::screens::live::words;
use crate::studio::view::{Group, Length, TypeSize, announcement, body, column, heading, labelled, quiet, row, strong};

pub fn view<'a>(live: &LiveDebrief, team: TeamId, is_printing: bool) -> Option<Group<'a, Message>> {
    let debrief = live.debrief();
    let participant = live.participant_of(team)?;
    let (place, _) = live.market.seat_of(team)?;
    let profit = words::money(&live.market.game, live.market.tables[place.table].takings().cents[place.seat]);
    let figure = |name, words: String| labelled(name, strong(words).size(TypeSize::Title)).width(Length::Fill);
    let rank = debrief.rank_of(participant).map(|[rank, all]| say!("take-home-rank-of", rank = rank, all = all));
    let making = is_printing.then(|| say!("debrief-making"));
    let outcome = column![
        row![figure(say!("live-final-profit"), profit), rank.map(|rank| figure(say!("live-rank"), rank))],
        wide_button(say!("live-own-pages"), Message::Print),
        making.as_ref().map(quiet),
        making.map(announcement),
    ];

    let closest = live.closest_rules.get(&team)?;
    let fit = closest.fit_in_words();
    let open = fit.is_some().then(|| wide_button(say!("live-open-rule"), Message::OpenRule).primary());
    let rule = column![
        heading(say!("debrief-own-closest")),
        body(closest.in_words()).size(TypeSize::Heading),
        fit.map(quiet),
        open,
    ];
    Some(column![section(outcome), section(rule)].width(Length::Fill))
}

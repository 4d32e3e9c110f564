//! Each pairing and its games, or each firm and its markets, to choose one for the replay.

use super::markets;
use super::played::PlayedTournament;
use super::replay::{Message, Replay};
use crate::arena::report::tables;
use crate::base::text::say;
use crate::studio::view::{
    Align, Gap, Icon, Length, View, body, card, column, icon_and_label, list_item, quiet, row, scrolling, shortened,
    strong, tool,
};

/// The lines on one page of a list.
const PAGE: usize = 50;
/// With less, the list of games is left out. "Next game" still reaches them all.
const ROOM_FOR_THREE: f32 = 880.0;
/// With less, the pairings and the replay take turns.
const ROOM_FOR_TWO: f32 = 640.0;
/// Of a board that is scrolled to.
const SMALL_BOARD: f32 = 280.0;

pub fn view<'a>(replay: &'a Replay, played: &'a PlayedTournament, width: f32) -> View<'a, Message> {
    let part = |content: View<'a, Message>, shares| card(content).width(Length::Shares(shares)).height(Length::Fill);
    if width >= ROOM_FOR_TWO {
        // A spectator has only a few sample games.
        let lists_games = width >= ROOM_FOR_THREE && played.spectator.is_none();
        let games = lists_games.then(|| part(games(replay, played), 4));
        row![part(pairings(replay, played), 6), games, part(replay.view(played, Length::Fill), 10)].into()
    } else if replay.is_choosing {
        row![part(pairings(replay, played), 1)].into()
    } else {
        let all = if played.results.setup.has_tables() { say!("tables-all-firms") } else { say!("all-pairings") };
        let back = icon_and_label(Icon::Back, all, Message::Choose).quiet();
        let shown = card(replay.view(played, SMALL_BOARD.into())).width(Length::Fill);
        scrolling(column![back, shown].gap(Gap::Tight)).height(Length::Fill).into()
    }
}

fn pairings<'a>(replay: &Replay, played: &PlayedTournament) -> View<'a, Message> {
    if played.results.setup.has_tables() {
        return firms(replay, played);
    }
    let order = &played.order;
    let chosen = order.iter().position(|pairing| *pairing == replay.pairing).unwrap_or(0);
    let line = |place: usize| pairing_line(replay, order[place], played);
    paged(say!("column-result"), order.len(), chosen, line, |place| Message::TurnTo(order[place]))
}

fn games<'a>(replay: &Replay, played: &PlayedTournament) -> View<'a, Message> {
    if played.results.setup.has_tables() {
        return markets_of_firm(replay, played);
    }
    let records = played.games(replay.pairing);
    let line = |index: usize| {
        let record = &records[index];
        let verdict = shortened(&tables::verdict(&played.results, record).to_string(), 300.0);
        let line = row![quiet(record.number + 1).width(34.0), body(verdict)].gap(Gap::Zero);
        let name = say!("game-numbered", number = record.number + 1);
        list_item(line, index == replay.game, Message::Game(index)).named(name).into()
    };
    paged(say!("count-games", count = records.len()), records.len(), replay.game, line, Message::Game)
}

fn firms<'a>(replay: &Replay, played: &PlayedTournament) -> View<'a, Message> {
    let standings = &played.results.standings;
    let chosen = standings.iter().position(|standing| standing.entrant == replay.firm).unwrap_or(0);
    let line = |place: usize| {
        let entrant = standings[place].entrant;
        let name = say!("tables-markets-of", name = played.results.name(entrant));
        let line = markets::firm_line(&played.results, &standings[place]);
        list_item(line, place == chosen, Message::Firm(entrant)).named(name).into()
    };
    let turn_to = |place: usize| Message::TurnTo(standings[place].entrant);
    paged(say!("tables-column-profit"), standings.len(), chosen, line, turn_to)
}

fn markets_of_firm<'a>(replay: &Replay, played: &PlayedTournament) -> View<'a, Message> {
    let places: Vec<usize> = markets::with(played, &[replay.firm]).collect();
    let chosen = places.iter().position(|place| *place == replay.game).unwrap_or(0);
    let line = |index: usize| {
        let record = &played.games(0)[places[index]];
        let line = markets::market_line(&played.results, record, replay.firm);
        list_item(line, index == chosen, Message::Game(places[index]))
            .named(tables::game_title(&played.results, record))
            .into()
    };
    let head = say!("count-markets", count = places.len());
    paged(head, places.len(), chosen, line, |index| Message::Game(places[index]))
}

fn pairing_line<'a>(replay: &Replay, index: usize, played: &PlayedTournament) -> View<'a, Message> {
    let results = &played.results;
    let pairing = &results.pairings[index];
    let name = |entrant| shortened(results.name(entrant), 150.0);
    let detail = match tables::decision(results, pairing) {
        Some(decision) => decision.to_string(),
        None => say!("distinct", count = pairing.distinct),
    };
    let upper = row![
        strong(say!("versus", a = name(pairing.a), b = name(pairing.b))).width(Length::Fill),
        quiet(tables::share(results, pairing))
    ];
    let lower = row![
        quiet(format!("{} · {detail}", results.round_title(pairing.round))).width(Length::Fill),
        body(tables::tally_in_figures(pairing.tally))
    ];
    list_item(column![upper, lower].gap(Gap::Zero), index == replay.pairing, Message::Pairing(index)).into()
}

/// Shows the page that holds the chosen line, since a list may have a hundred thousand.
fn paged<'a>(
    head: String,
    count: usize,
    chosen: usize,
    line: impl Fn(usize) -> View<'a, Message>,
    choose: impl Fn(usize) -> Message,
) -> View<'a, Message> {
    let start = chosen / PAGE * PAGE;
    let end = count.min(start + PAGE);
    let turner = (count > PAGE).then(|| {
        row![
            tool(Icon::Back, say!("page-back"), start.checked_sub(PAGE).map(&choose)),
            quiet(format!("{}–{end}", start + 1)).width(Length::Fill).align(Align::Centre),
            tool(Icon::Forward, say!("page-forward"), (end < count).then(|| choose(end))),
        ]
    });
    let lines = column![].extend((start..end).map(line)).gap(Gap::Hair);
    column![row![quiet(head)].padding(Gap::Zero, Gap::Normal), scrolling(lines).height(Length::Fill), turner]
        .gap(Gap::Tight)
        .into()
}

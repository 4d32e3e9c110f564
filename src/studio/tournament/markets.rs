//! With more than two firms in a market: the lines for each firm and each of its markets, and who sat in one.

use super::played::PlayedTournament;
use crate::arena::tournament::{Results, Standing};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::player::Record;
use crate::studio::board::portrait;
use crate::studio::view::{Align, Button, Gap, Group, Length, body, quiet, row, shortened, strong};

/// The places of the markets in which all of these entrants sat.
pub fn with<'a>(played: &'a PlayedTournament, entrants: &'a [usize]) -> impl Iterator<Item = usize> + 'a {
    let has_all = |record: &Record| entrants.iter().all(|entrant| record.players.contains(entrant));
    played.games(0).iter().enumerate().filter(move |(_, record)| has_all(record)).map(|(place, _)| place)
}

pub fn firm_line<'a, M: 'a>(results: &Results, standing: &Standing) -> Group<'a, M> {
    row![
        quiet(standing.rank_in_words()).width(24.0),
        strong(shortened(results.name(standing.entrant), 150.0)).width(Length::Fill),
        body(results.points_in_words(standing)).one_line(),
    ]
    .gap(Gap::Tight)
}

/// How it went for one of its firms.
pub fn market_line<'a, M: 'a>(results: &Results, record: &Record, entrant: usize) -> Group<'a, M> {
    let Some(own) = record.seat_of(entrant) else { return row![] };
    let place = if record.forfeit_of(own).is_some() {
        say!("tables-forfeited")
    } else {
        say!(
            "tables-place",
            rank = 1 + Seat::up_to(record.players.len()).filter(|seat| record.merit(*seat) > record.merit(own)).count()
        )
    };
    let profit = record.takings().map(|takings| results.show_points(takings.profits()[own.index()]));
    row![
        quiet(record.number + 1).width(44.0),
        body(place).width(Length::Fill),
        profit.map(|words| body(words).one_line())
    ]
    .gap(Gap::Zero)
}

/// Each firm with its token. A press goes to its choice in the round on show, by the plies after which that is made.
pub fn firms<'a, M: 'a>(results: &Results, record: &Record, plies: usize, go_to: fn(usize) -> M) -> Group<'a, M> {
    let game = &results.setup.game;
    let movers = game.rules.movers(&record.moves);
    let latest = plies.checked_sub(1).and_then(|last| movers.get(last)).copied();
    let firm = |seat: Seat| {
        let ply = if latest.is_some_and(|latest| seat.index() <= latest.index()) {
            movers[..plies].iter().rposition(|mover| *mover == seat)
        } else {
            (plies..movers.len()).find(|ply| movers[*ply] == seat)
        };
        let name = results.name(record.players[seat.index()]);
        let words = shortened(name, 110.0);
        let words = if latest == Some(seat) { strong(words) } else { body(words) };
        let content = row![portrait(game, seat, None, 20.0), words.one_line()].gap(Gap::Tight);
        Button::new(content, ply.map(|ply| go_to(ply + 1))).named(say!("tables-choice-of", name = name)).quiet().small()
    };
    Group::flow(Seat::up_to(record.players.len()).map(firm)).gap(Gap::Hair).align_x(Align::Centre)
}

//! The tables and the chart that the terminal, the page and the window all show.

use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::chart::Bar;
use crate::game::Outcome;
use crate::player::{Ending, Record};
use crate::tournament::{Pairing, Results, Standing, Tally};

pub struct Table {
    pub head: Vec<String>,
    /// The columns that hold words. The others hold numbers, and stand to the right.
    pub word_columns: &'static [usize],
    pub rows: Vec<Vec<String>>,
}

pub fn standings(results: &Results) -> Table {
    let row = |Standing { rank, entrant, points, tally }: &Standing| {
        let counts = [tally.played(), tally.won, tally.drawn, tally.lost].map(|count| count.to_string());
        [rank.to_string(), results.name(*entrant).to_owned(), number::show(*points)].into_iter().chain(counts).collect()
    };
    let head = vec![
        say!("column-rank"),
        say!("column-name"),
        say!("column-points"),
        say!("column-played"),
        say!("column-won"),
        say!("column-drawn"),
        say!("column-lost"),
    ];
    Table { head, word_columns: &[1], rows: results.standings.iter().map(row).collect() }
}

pub fn pairings(results: &Results) -> Table {
    let row = |pairing: &Pairing| {
        vec![
            results.round_title(pairing.round).to_string(),
            results.name(pairing.a).to_owned(),
            results.name(pairing.b).to_owned(),
            tally_in_figures(pairing.tally),
            pairing.distinct.to_string(),
            decision(results, pairing).map(|decision| decision.to_string()).unwrap_or_default(),
        ]
    };
    let head = vec![
        say!("column-round"),
        say!("column-name"),
        say!("column-against"),
        say!("column-result"),
        say!("column-distinct"),
        String::new(),
    ];
    Table { head, word_columns: &[0, 1, 2, 5], rows: results.pairings.iter().map(row).collect() }
}

pub fn tally_in_figures(Tally { won, drawn, lost }: Tally) -> String {
    format!("{won} – {drawn} – {lost}")
}

/// Who went on from a knockout pairing.
pub fn decision(results: &Results, pairing: &Pairing) -> Option<Text> {
    let name = results.name(pairing.winner?);
    Some(if pairing.by_lot { text!("wins-by-lot", name = name) } else { text!("wins", name = name) })
}

pub fn verdict(results: &Results, record: &Record) -> Text {
    let name = |seat: crate::game::Seat| results.name(record.players[seat.index()]);
    match (record.outcome, &record.ending) {
        (Outcome::Drawn, _) => text!("draw"),
        (Outcome::Won(seat), Ending::PlayedOut) => text!("wins", name = name(seat)),
        (Outcome::Won(seat), Ending::Forfeit(reason)) => {
            text!("forfeits", name = name(seat.other()), reason = (**reason).clone())
        }
    }
}

pub fn bars(results: &Results) -> Vec<Bar> {
    let bar = |Standing { entrant, tally, .. }: &Standing| Bar {
        name: results.name(*entrant).to_owned(),
        games: [tally.won, tally.drawn, tally.lost],
    };
    results.standings.iter().map(bar).collect()
}

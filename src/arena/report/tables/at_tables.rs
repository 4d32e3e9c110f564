//! The standings and the pairings of markets with more than two firms, where there are no duels.

use crate::arena::report::parts::{Part, Table};
use crate::arena::tournament::{NOTHING, Pairing, Results, Standing, Tally};
use crate::base::number;
use crate::base::text::say;

pub fn standings(results: &Results) -> Table {
    let has_busts = results.tables.busts.iter().any(|count| *count > 0);
    let row = |standing: &Standing| {
        let Standing { entrant, tally, .. } = *standing;
        let mut profit = results.points_in_words(standing);
        if let Some(margin) = results.statistics.profit_margins[entrant] {
            profit += &format!(" ± {}", results.show_margin(margin));
        }
        let mut cells = vec![standing.rank_in_words(), results.name(entrant).to_owned(), profit];
        cells.extend([tally.played().to_string(), share_ahead(tally)]);
        cells.extend(has_busts.then(|| results.busts(entrant).to_string()));
        cells
    };
    let mut head = vec![
        say!("column-rank"),
        say!("tables-column-firm"),
        say!("tables-column-profit"),
        say!("tables-column-markets"),
        say!("tables-column-ahead"),
    ];
    head.extend(has_busts.then(|| say!("column-bust")));
    Table { head, faces: Vec::new(), word_columns: &[1], rows: results.standings.iter().map(row).collect() }
}

/// The table, and how to read it.
pub fn standings_parts(results: &Results) -> Vec<Part> {
    let mut about = vec![results.setup.rules_in_words().to_string(), say!("tables-profits-about")];
    about.extend(results.statistics.profit_margins.iter().any(Option::is_some).then(|| say!("ratings-margin")));
    vec![Part::Table(standings(results)), Part::Caption(about.join(" "))]
}

/// In what share of its markets a firm earned more than every rival.
pub fn share_ahead(tally: Tally) -> String {
    if tally.played() == 0 { NOTHING.to_owned() } else { number::percent(tally.won as f64 / tally.played() as f64) }
}

/// Those of the pairings that have met.
pub fn pairings(results: &Results, pairings: &[Pairing]) -> Table {
    let row = |pairing: &Pairing| {
        let profits = pairing.profits()?.map(|profit| results.show_points(profit));
        let [a, b] = [pairing.a, pairing.b].map(|entrant| results.name(entrant).to_owned());
        Some(vec![a, b, pairing.tally.played().to_string(), profits.join(" : ")])
    };
    let head = vec![
        say!("tables-column-firm"),
        say!("tables-column-rival"),
        say!("tables-column-shared"),
        say!("tables-column-profit"),
    ];
    Table { head, faces: Vec::new(), word_columns: &[0, 1], rows: pairings.iter().filter_map(row).collect() }
}

//! The tables and the chart that the terminal, the page and the window all show.

pub mod at_tables;

use super::business;
pub use super::parts::Table;
use crate::arena::analysis::knobs::Sweep;
use crate::arena::analysis::progress::{Progress, TeamProgress};
use crate::arena::analysis::{Estimate, Unit};
use crate::arena::tournament::statistics::{Interval, Rating};
use crate::arena::tournament::{NOTHING, Pairing, Results, Standing, System, Tally};
use crate::base::chart::Bar;
use crate::base::face::Face;
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Ending, Record};
use crate::games::catalog::AnyGame;

pub fn standings(results: &Results) -> Table {
    if results.setup.has_tables() {
        return at_tables::standings(results);
    }
    if results.ranks_by_profit() {
        return business::standings_table(results);
    }
    let row = |standing: &Standing| {
        let Standing { entrant, tally, .. } = standing;
        let counts = [tally.played(), tally.won, tally.drawn, tally.lost].map(|count| count.to_string());
        let rating = match results.statistics.ratings[*entrant] {
            _ if tally.played() == 0 => NOTHING.to_owned(),
            Rating { elo, margin: Some(margin) } => format!("{elo:.0} ± {margin:.0}"),
            Rating { elo, margin: None } => format!("{elo:.0}"),
        };
        let points = if tally.played() > 0 { number::show(standing.points) } else { results.points_in_words(standing) };
        [standing.rank_in_words(), results.name(*entrant).to_owned(), points]
            .into_iter()
            .chain(counts)
            .chain([rating])
            .collect()
    };
    let head = vec![
        say!("column-rank"),
        say!("column-name"),
        say!("column-points"),
        say!("column-played"),
        say!("column-won"),
        say!("column-drawn"),
        say!("column-lost"),
        say!("column-rating"),
    ];
    Table { head, faces: faces(results), word_columns: &[1], rows: results.standings.iter().map(row).collect() }
}

/// In the order of the standings. A very long table would be slow to draw with them.
fn faces(results: &Results) -> Vec<Face> {
    const MOST: usize = 100;
    if results.standings.len() > MOST {
        return Vec::new();
    }
    results.standings.iter().filter_map(|standing| results.face(standing.entrant)).collect()
}

/// From the pairing at `first` on.
pub fn pairings(results: &Results, first: usize) -> Table {
    if results.setup.has_tables() {
        return at_tables::pairings(results, &results.pairings[first..]);
    }
    let is_knockout = results.setup.system == System::Knockout;
    let row = |pairing: &Pairing| {
        let mut cells = vec![
            if is_knockout { results.round_title(pairing.round).to_string() } else { (pairing.round + 1).to_string() },
            results.name(pairing.a).to_owned(),
            results.name(pairing.b).to_owned(),
            tally_in_figures(pairing.tally),
            share(results, pairing),
            pairing.distinct.to_string(),
        ];
        cells.extend(
            is_knockout.then(|| decision(results, pairing).map(|decision| decision.to_string()).unwrap_or_default()),
        );
        cells
    };
    let mut head = vec![
        say!("column-round"),
        say!("column-name"),
        say!("column-against"),
        say!("column-result"),
        Unit::of(&results.setup.game).title().to_string(),
        say!("column-distinct"),
    ];
    head.extend(is_knockout.then(String::new));
    Table {
        head,
        faces: Vec::new(),
        word_columns: &[0, 1, 2, 6],
        rows: results.pairings[first..].iter().map(row).collect(),
    }
}

/// The first side's share of the points, and how far to trust it; or both sides' profits.
pub fn share(results: &Results, pairing: &Pairing) -> String {
    if pairing.tally.played() == 0 {
        return String::new();
    }
    if let Some(profits) = pairing.profits() {
        return profits.map(|profit| results.show_points(profit)).join(" : ");
    }
    match results.interval(pairing) {
        Some(interval) => share_within(pairing.tally.share(), interval),
        None => say!("share-exact", share = number::percent(pairing.tally.share())),
    }
}

fn share_within(share: f64, Interval { low, high }: Interval) -> String {
    format!("{} ({:.0}–{:.0})", number::percent(share), low * 100.0, high * 100.0)
}

pub fn seats(results: &Results) -> Table {
    let mut by_seat = vec![[Tally::default(); 2]; results.standings.len()];
    for (pairing, seat) in results.pairings.iter().flat_map(|pairing| [(pairing, 0), (pairing, 1)]) {
        by_seat[pairing.a][seat] += pairing.by_seat[seat];
        by_seat[pairing.b][1 - seat] += pairing.by_seat[seat].reversed();
    }
    let row = |standing: &Standing| {
        let figures = by_seat[standing.entrant].map(|tally| [tally_in_figures(tally), number::percent(tally.share())]);
        [results.name(standing.entrant).to_owned()].into_iter().chain(figures.into_iter().flatten()).collect()
    };
    let head = vec![
        say!("column-name"),
        say!("column-starting"),
        say!("column-share"),
        say!("column-following"),
        say!("column-share"),
    ];
    Table { head, faces: faces(results), word_columns: &[0], rows: results.standings.iter().map(row).collect() }
}

pub fn progress(progress: &Progress) -> Table {
    let row = |team: &TeamProgress| {
        let shares = team
            .results
            .iter()
            .map(|day| day.map_or_else(|| "–".to_owned(), |result| with_margin(result, &progress.game)));
        let mut known = team.results.iter().flatten();
        let change = known
            .next()
            .zip(known.next_back())
            .map(|(first, last)| Estimate { value: last.value - first.value, ..*last }.change_in_words(&progress.game));
        [team.name.clone()].into_iter().chain(shares).chain([change.unwrap_or_default()]).collect()
    };
    let head = [say!("column-name")].into_iter().chain((1..=progress.tournaments.len()).map(|day| day.to_string()));
    Table {
        head: head.chain([say!("column-change")]).collect(),
        faces: Vec::new(),
        word_columns: &[0],
        rows: progress.teams.iter().map(row).collect(),
    }
}

fn with_margin(result: Estimate, game: &AnyGame) -> String {
    format!("{} {}", result.in_words(game), result.margin_in_words(game))
}

pub fn sweep(sweep: &Sweep) -> Table {
    let row = |(value, result): &(f64, Estimate)| vec![number::show(*value), with_margin(*result, &sweep.game)];
    Table {
        head: vec![sweep.knob.clone(), sweep.unit.title().to_string()],
        faces: Vec::new(),
        word_columns: &[],
        rows: sweep.points.iter().map(row).collect(),
    }
}

pub fn tally_in_figures(Tally { won, drawn, lost }: Tally) -> String {
    format!("{won} – {drawn} – {lost}")
}

/// Who went on from a knockout pairing.
pub fn decision(results: &Results, pairing: &Pairing) -> Option<Text> {
    let name = results.name(pairing.winner?);
    Some(if pairing.by_lot { text!("wins-by-lot", name = name) } else { text!("wins", name = name) })
}

/// With the reason, where the game gives one.
pub fn draw_in_words(game: &AnyGame, moves: &[Move]) -> Text {
    match game.artist.comment_after(moves) {
        Some(reason) => text!("draw-because", reason = reason),
        None => text!("draw"),
    }
}

/// "Game 3", or "Market 3".
pub fn game_title(results: &Results, record: &Record) -> String {
    if results.setup.has_tables() {
        say!("tables-market-numbered", number = record.number + 1)
    } else {
        say!("game-numbered", number = record.number + 1)
    }
}

pub fn verdict(results: &Results, record: &Record) -> Text {
    let name = |seat: Seat| results.name(record.players[seat.index()]);
    match (record.outcome, &record.ending) {
        (Outcome::Drawn, _) if results.setup.has_tables() => text!("tables-level"),
        (Outcome::Won(seat), _) if results.setup.has_tables() => text!("tables-earns-most", name = name(seat)),
        (Outcome::Drawn, _) => draw_in_words(&results.setup.game, &record.moves),
        (Outcome::Won(seat), Ending::Forfeit(reason)) => {
            text!("forfeits", name = name(seat.other()), reason = (**reason).clone())
        }
        (Outcome::Won(seat), _) => text!("wins", name = name(seat)),
    }
}

/// What has just happened, so many moves into a game.
pub fn caption(results: &Results, record: &Record, plies: usize) -> String {
    if plies == record.moves.len() && !record.replaced().is_empty() {
        // The chart shows what the stand-in earned, which does not count.
        let names: Vec<&str> =
            record.replaced().iter().map(|one| results.name(record.players[one.seat.index()])).collect();
        return say!("tables-verdict-with-forfeits", verdict = verdict(results, record), names = names.join(", "));
    }
    if plies == record.moves.len() {
        return verdict(results, record).to_string();
    }
    let Some(last) = plies.checked_sub(1) else {
        return if results.has_turns() {
            say!("starts", name = results.name(record.players[0]))
        } else if results.setup.has_tables() {
            say!("tables-all-choose")
        } else {
            say!("both-choose")
        };
    };
    let game = &results.setup.game;
    let place = if results.has_turns() {
        text!("move-of", ply = plies, plies = record.moves.len())
    } else {
        text!("round-number", number = game.rules.position(&record.moves[..last]).turn)
    };
    if last < results.setup.opening as usize {
        return format!("{place}: {}", text!("opening-move"));
    }
    let name = results.name(record.players[game.rules.position(&record.moves[..last]).mover.index()]);
    let mover =
        if results.mover(record, last).is_some() { name.to_owned() } else { say!("tables-stand-in", name = name) };
    format!("{place}: {mover}, {}", game.move_in_words(record.moves[last]))
}

pub fn bars(results: &Results) -> Vec<Bar> {
    let bar = |Standing { entrant, tally, .. }: &Standing| Bar {
        name: results.name(*entrant).to_owned(),
        games: [tally.won, tally.drawn, tally.lost],
    };
    results.standings.iter().map(bar).collect()
}

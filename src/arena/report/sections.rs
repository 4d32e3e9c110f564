//! What there is to say about a tournament, in an order and with no layout.

use std::collections::HashMap;

use super::bracket::Bracket;
use super::business;
use super::cross::Cross;
use super::figure::Lengths;
use super::parts::{MOST_IN_FIGURE, Table, note_on_cut};
pub use super::parts::{Part, Section};
use super::tables;
use crate::arena::analysis::Unit;
use crate::arena::analysis::knobs::Sweep;
use crate::arena::analysis::progress::{GAMES_EACH, Progress, TeamProgress};
use crate::arena::tournament::remarks::left_out_for_class;
use crate::arena::tournament::{Results, System, Tally};
use crate::base::chart::{self, Band, Line, LineChart};
use crate::base::number;
use crate::base::text::{say, text};

const MOST_ABOVE_TABLE: usize = 4;
const MOST_STEPS_IN_COURSE: usize = 40;

pub fn of_results(results: &Results) -> Vec<Section> {
    let mut sections = vec![standings(results)];
    if results.setup.system == System::Knockout {
        sections.push(bracket(results));
    } else {
        sections.push(cross_table(results));
        if !results.ranks_by_profit() && results.rounds() > 1 {
            sections.push(course(results));
        }
    }
    match results.setup.game.market() {
        Some(market) => sections.push(business::market(&market.scenario)),
        None => sections.extend([seats(results), endings(results)]),
    }
    sections
}

/// How many sections [`while_running`] gives. They are the first of those of the finished tournament.
pub const WHILE_RUNNING: usize = 2;

/// With no notes and findings, which only the end can justify.
pub fn while_running(results: &Results) -> Vec<Section> {
    let table = Section { title: say!("standings"), parts: vec![Part::Table(tables::standings(results))] };
    vec![table, if results.setup.system == System::Knockout { bracket(results) } else { cross_table(results) }]
}

fn standings(results: &Results) -> Section {
    let findings = results.lead_finding().into_iter().chain(results.duel_finding());
    let mut parts: Vec<Part> = findings.map(|finding| Part::Finding(finding.to_string())).collect();
    parts.extend(results.notes().iter().map(|note| Part::Warning(note.to_string())));
    let left_out =
        results.lineup.rejected.iter().map(|one| Part::Warning(say!("left-out", error = left_out_for_class(one))));
    let table = if results.setup.has_tables() {
        tables::at_tables::standings_parts(results)
    } else if results.ranks_by_profit() {
        business::standings_parts(results)
    } else {
        points_parts(results)
    };
    // Many would push the table out of view.
    if left_out.len() <= MOST_ABOVE_TABLE {
        parts.extend(left_out.chain(table));
    } else {
        parts.extend(table.into_iter().chain(left_out));
    }
    Section { title: say!("standings"), parts }
}

fn points_parts(results: &Results) -> Vec<Part> {
    let bars: Vec<chart::Bar> = tables::bars(results).into_iter().take(MOST_IN_FIGURE).collect();
    let cut = note_on_cut(bars.len(), results.standings.len());
    let mut parts = vec![Part::Table(tables::standings(results))];
    let margins =
        if results.setup.system == System::Knockout { text!("ratings-in-knockout") } else { text!("ratings-margin") };
    parts.push(Part::Caption(format!("{} {} {margins}", results.setup.rules_in_words(), text!("ratings-about"))));
    parts.extend([Part::Figure(Box::new(bars))].into_iter().chain(cut));
    parts
}

fn cross_table(results: &Results) -> Section {
    let circle = results.circle_finding().into_iter().map(|circle| Part::Finding(circle.to_string()));
    let about = if results.setup.has_tables() {
        say!("tables-cross-about")
    } else if results.ranks_by_profit() {
        say!("cross-profit-about")
    } else {
        say!("cross-about")
    };
    let parts = circle.chain([Part::Caption(about), Part::Figure(Box::new(Cross::of(results, MOST_IN_FIGURE)))]);
    Section {
        title: say!("cross-table"),
        parts: parts.into_iter().chain(note_on_cut(MOST_IN_FIGURE, results.standings.len())).collect(),
    }
}

fn bracket(results: &Results) -> Section {
    let mut parts = vec![Part::Caption(if results.ranks_by_profit() {
        say!("bracket-profit-about")
    } else {
        say!("bracket-about")
    })];
    parts.push(Part::Figure(Box::new(Bracket::of(results, MOST_IN_FIGURE, usize::MAX))));
    parts.extend(note_on_cut(MOST_IN_FIGURE, results.standings.len()));
    Section { title: say!("bracket"), parts }
}

fn course(results: &Results) -> Section {
    let last = results.rounds() - 1;
    let count = results.standings.len();
    let rounds: Vec<usize> = (0..last).step_by(last.div_ceil(MOST_STEPS_IN_COURSE)).chain([last]).collect();
    let places_after = |round: &usize| -> HashMap<usize, usize> {
        let standings = results.standings_after(*round);
        standings.iter().filter_map(|standing| Some((standing.entrant, standing.rank?))).collect()
    };
    let places: Vec<_> = rounds.iter().map(places_after).collect();
    let line = |entrant: usize| Line {
        name: results.name(entrant).to_owned(),
        values: places.iter().map(|after| after.get(&entrant).map(|rank| *rank as f64)).collect(),
    };
    let every = if count <= 12 { 1 } else { count.div_ceil(40) * 5 };
    let course = LineChart {
        lines: results.standings.iter().take(MOST_IN_FIGURE).map(|standing| line(standing.entrant)).collect(),
        steps: rounds.iter().map(|round| (round + 1).to_string()).collect(),
        steps_title: say!("column-round"),
        range: [count as f64, 1.0],
        marks: (1..=count)
            .filter(|place| *place == 1 || place % every == 0)
            .map(|place| (place as f64, format!("{place}.")))
            .collect(),
    };
    let parts = [Part::Caption(say!("course-about")), Part::Figure(Box::new(course))];
    Section { title: say!("course"), parts: parts.into_iter().chain(note_on_cut(MOST_IN_FIGURE, count)).collect() }
}

/// All games, as the starting side sees them.
fn of_starters(results: &Results) -> Tally {
    let mut all = Tally::default();
    for pairing in &results.pairings {
        all += pairing.by_seat[0];
        all += pairing.by_seat[1].reversed();
    }
    all
}

fn seats(results: &Results) -> Section {
    let starters = of_starters(results);
    let finding =
        (starters.played() > 0).then(|| Part::Finding(say!("seats-about", share = number::percent(starters.share()))));
    Section {
        title: say!("by-seat"),
        parts: finding.into_iter().chain([Part::Table(tables::seats(results))]).collect(),
    }
}

fn endings(results: &Results) -> Section {
    let starters = of_starters(results);
    let forfeits = results.forfeits.iter().flatten().map(|forfeits| forfeits.count).sum();
    let ways = [
        (say!("ending-first"), starters.won),
        (say!("ending-second"), starters.lost),
        (say!("ending-drawn"), starters.drawn),
        (say!("ending-forfeit"), forfeits),
    ];
    let row = |(way, count): (String, u64)| {
        vec![way, count.to_string(), number::percent(count as f64 / starters.played().max(1) as f64)]
    };
    let head = vec![say!("column-ending"), say!("field-games"), say!("column-share")];
    let parts = vec![
        Part::Table(Table { head, faces: Vec::new(), word_columns: &[0], rows: ways.map(row).into() }),
        Part::Caption(say!("lengths-about")),
        Part::Figure(Box::new(Lengths(results.lengths.clone()))),
    ];
    Section { title: say!("endings"), parts }
}

pub fn of_progress(progress: &Progress) -> Section {
    let values = |team: &TeamProgress| team.results.iter().map(|day| day.map(|result| result.value)).collect();
    let line = |team: &TeamProgress| Line { name: team.name.clone(), values: values(team) };
    let all = progress.teams.iter().flat_map(|team| team.results.iter().flatten());
    let [low, high] = all.fold([0.0, 1.0], |[low, high], result| [result.value.min(low), result.value.max(high)]);
    let marks = chart::round_marks(low, high);
    let course = LineChart {
        lines: progress.teams.iter().take(MOST_IN_FIGURE).map(line).collect(),
        steps: (1..=progress.tournaments.len()).map(|day| day.to_string()).collect(),
        steps_title: say!("screen-tournament"),
        range: [marks[0], marks[marks.len() - 1]],
        marks: marks.iter().map(|mark| (*mark, progress.unit.show(*mark, &progress.game))).collect(),
    };
    let about = say!(
        "progress-about",
        unit = progress.unit.name(),
        games = GAMES_EACH,
        opponents = progress.opponents.join(", ")
    );
    let days: Vec<String> = (1..).zip(&progress.tournaments).map(|(day, name)| format!("{day}: {name}")).collect();
    let mut parts = vec![Part::Caption(about), Part::Figure(Box::new(course))];
    parts.extend(note_on_cut(MOST_IN_FIGURE, progress.teams.len()));
    parts.extend([Part::Caption(days.join(" · ")), Part::Table(tables::progress(progress))]);
    Section { title: say!("progress"), parts }
}

pub fn of_sweep(sweep: &Sweep) -> Band {
    let points = sweep.points.iter().map(|(value, share)| [*value, share.value, share.margin]).collect();
    Band {
        points,
        mark: (sweep.now, say!("knob-now")),
        axis: say!("sweep-axis", name = &sweep.knob, unit = sweep.unit.name()),
        is_share: sweep.unit == Unit::Share,
    }
}

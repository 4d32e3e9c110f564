//! The table, the bracket and the replays, which all pages share.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::widgets::{picture, token};
use crate::arena::analysis::Unit;
use crate::arena::report::stages::{stage_caption, stage_scores, stages};
use crate::arena::report::{bracket_picture, tables};
use crate::arena::tournament::{Results, System};
use crate::base::job::{self, Job};
use crate::base::scene::Palette;
use crate::base::text::{printable, say};
use crate::engine::game::{Marks, Seat};
use crate::engine::player::Effort;
use crate::engine::scoreboard;
use crate::games::catalog::Ability;
use crate::server::class::{Class, Team};
use crate::server::snapshot::{LatestTournament, Snapshot};

const MOST_REPLAYS: usize = 500;
const MOST_IN_BRACKET: usize = 32;
const EFFORT: Effort = Effort { steps: 50_000, simulations: 1000 };

fn render(results: &Results) -> [Markup; 2] {
    let table = html! {
        div.card {
            @if results.setup.system == System::Knockout {
                @let (bracket, area) = bracket_picture(results, MOST_IN_BRACKET);
                div.bracket { (picture(bracket, area)) }
            }
            (standings(results))
            @if let Some(finding) = results.findings().first() { p.quiet.finding { (finding) } }
            p.quiet.summary { (results.summary()) }
        }
    };
    [table, html! { @if results.is_complete { (pairings(results)) } }]
}

pub fn parts(snapshot: &Snapshot) -> [(&'static str, Markup); 3] {
    let [table, pairings] =
        snapshot.shown_tournament().map(|tournament| render(&tournament.results)).unwrap_or_default();
    [("progress", progress(snapshot)), ("table", table), ("pairings", pairings)]
}

fn progress(snapshot: &Snapshot) -> Markup {
    html! {
        @if let Some(job) = &snapshot.running {
            @let (done, total) = job.progress();
            p.row { (say!("playing")) progress value=(done) max=(total.max(1)) {} }
        } @else if let Some(tournament) = snapshot.shown_tournament() {
            (headline(&tournament.results))
            (outdated(&snapshot.class, &tournament.results))
        } @else if snapshot.tournament.is_some() {
            p.quiet.waiting { (say!("no-tournament-in-this-game")) }
        } @else {
            p.quiet.waiting { (say!("no-tournament-yet")) }
        }
    }
}

/// That it was stopped, or who has won a knockout, whose bracket is hard to read from afar.
fn headline(results: &Results) -> Markup {
    html! {
        @if !results.is_complete {
            p.notice { (results.why_incomplete()) }
        } @else if let (System::Knockout, Some(first)) = (results.setup.system, results.standings.first()) {
            h2.notice.good { (say!("wins", name = results.name(first.entrant))) }
        }
    }
}

/// Names those in the table who could not play under the rules as they are now.
fn outdated(class: &Class, results: &Results) -> Markup {
    let has_played =
        |team: &Team| results.lineup.entrants.iter().any(|entrant| class.team_of(entrant) == Some(team.id));
    let left_out = class.teams.iter().filter(|team| team.is_left_out() && has_played(team));
    let names: Vec<&str> = left_out.map(|team| team.name.as_str()).collect();
    html! {
        @if !names.is_empty() { p.notice { (say!("table-before-new-rules", names = names.join(", "))) } }
    }
}

fn standings(results: &Results) -> Markup {
    let is_market = results.setup.game.has(Ability::Market);
    let points = if is_market { Unit::Profit.title().to_string() } else { say!("column-points") };
    let size = match results.standings.len() {
        0..=9 => "small",
        10..=16 => "middle",
        _ => "large",
    };
    html! {
        p.row.spread.quiet.head {
            span { (say!("standings")) }
            span { (say!("column-result")) " · " (points) }
        }
        ol.table data-size=(size) {
            @for standing in &results.standings {
                @let rank = standing.rank_in_words();
                li data-rank=(rank) {
                    span { (rank) }
                    b { (printable(results.name(standing.entrant))) }
                    small { (tables::tally_in_figures(standing.tally)) }
                    span { (results.points_in_words(standing)) }
                }
            }
        }
    }
}

/// The final, or the meeting of the best, comes first.
fn pairings(results: &Results) -> Markup {
    html! {
        @for place in results.pairings_by_interest().into_iter().take(MOST_REPLAYS) {
            @let pairing = &results.pairings[place];
            option value=(place) {
                (say!("versus", a = results.name(pairing.a), b = results.name(pairing.b)))
                // With the result in it, so that pages notice a new tournament of the same teams.
                " (" (tables::tally_in_figures(pairing.tally)) ")"
            }
        }
    }
}

/// Past the pairing's last sample game, `number` goes round to the first.
pub fn replay(tournament: &LatestTournament, pairing: usize, number: usize) -> Option<Value> {
    let results = &tournament.results;
    let game = &results.setup.game;
    let samples = &results.pairings.get(pairing)?.samples;
    let record = samples.get(number.checked_rem(samples.len())?)?;
    let scores = job::finish(stage_scores(&tournament.as_played, record, EFFORT, &Job::default()));
    let frame = |plies: usize| {
        let mut board = game.artist.board(&record.moves[..plies], Marks::default(), &Palette::LIGHT);
        let scores = plies.checked_sub(1).and_then(|last| scores.get(last));
        scoreboard::write_scores(&mut board, scores.map_or(&[], Vec::as_slice), &[], &Palette::LIGHT);
        json!({
            "board": picture(board.layer, board.area).into_string(),
            "caption": stage_caption(results, record, plies),
        })
    };
    let players = html! {
        @for seat in Seat::BOTH {
            b.player { (token(game, seat)) span { (printable(results.name(record.players[seat.index()]))) } }
        }
    };
    Some(json!({
        "pairing": pairing, "players": players.into_string(),
        "frames": stages(results, record).into_iter().map(frame).collect::<Value>(),
    }))
}

//! The table, the bracket and the replays, which all pages share.

use serde_json::{Value, json};

use super::board::token;
use super::html::{Html, html};
use crate::arena::analysis::Unit;
use crate::arena::report::stages::{stage_caption, stage_scores, stages};
use crate::arena::report::{bracket_picture, tables};
use crate::arena::tournament::{Results, Standing, System};
use crate::base::job::Job;
use crate::base::scene::Palette;
use crate::base::text::say;
use crate::engine::game::{Marks, Seat};
use crate::engine::player::Effort;
use crate::engine::scoreboard;
use crate::server::class::{Class, Team};
use crate::server::snapshot::{LatestTournament, ResultsHtml, Snapshot};

const MOST_REPLAYS: usize = 500;
const MOST_IN_BRACKET: usize = 32;
const EFFORT: Effort = Effort { steps: 50_000, simulations: 1000 };

pub fn render(results: &Results) -> ResultsHtml {
    let (summary, finding) = (results.summary(), results.findings().into_iter().next());
    let finding: Html =
        finding.map(|finding| html!(r#"<p class="quiet finding">{}</p>"#, finding)).into_iter().collect();
    let bracket = Html::when(results.setup.system == System::Knockout, || {
        let (layer, area) = bracket_picture(results, MOST_IN_BRACKET);
        html!(r#"<div class="bracket">{}</div>"#, Html::picture(layer, area))
    });
    ResultsHtml {
        table: html!(
            r#"<div class="card">{}{}{}<p class="quiet summary">{}</p></div>"#,
            bracket,
            table(results),
            finding,
            summary
        )
        .into_string(),
        pairings: Html::when(results.is_complete, || pairings(results)).into_string(),
    }
}

pub fn parts(snapshot: &Snapshot) -> [(&'static str, Html); 3] {
    let progress = match (&snapshot.running, snapshot.shown_tournament()) {
        (Some(job), _) => {
            let (done, total) = job.progress();
            html!(
                r#"<p class="row">{}<progress value="{}" max="{}"></progress></p>"#,
                say!("playing"),
                done,
                total.max(1)
            )
        }
        (None, None) if snapshot.tournament.is_some() => {
            html!(r#"<p class="quiet waiting">{}</p>"#, say!("no-tournament-in-this-game"))
        }
        (None, None) => html!(r#"<p class="quiet waiting">{}</p>"#, say!("no-tournament-yet")),
        (None, Some(tournament)) => {
            html!("{}{}", status(&tournament.results), outdated(&snapshot.class, &tournament.results))
        }
    };
    let html = snapshot.shown_tournament().map(|tournament| &tournament.html);
    let [table, pairings] =
        html.map(|html| [html.table.clone(), html.pairings.clone()]).unwrap_or_default().map(Html::trusted);
    [("progress", progress), ("table", table), ("pairings", pairings)]
}

/// That it was stopped, or who has won a knockout, whose bracket is hard to read from afar.
fn status(results: &Results) -> Html {
    match results.standings.first() {
        _ if !results.is_complete => html!(r#"<p class="notice">{}</p>"#, results.why_incomplete()),
        Some(first) if results.setup.system == System::Knockout => {
            html!(r#"<h2 class="notice good">{}</h2>"#, say!("wins", name = results.name(first.entrant)))
        }
        _ => Html::default(),
    }
}

/// Names those in the table who could not play under the rules as they are now.
fn outdated(class: &Class, results: &Results) -> Html {
    let has_played =
        |team: &&Team| results.lineup.entrants.iter().any(|entrant| class.team_of(entrant) == Some(team.id));
    let left_out = class.teams.iter().filter(|team| team.is_left_out()).filter(has_played);
    let names: Vec<&str> = left_out.map(|team| team.name.as_str()).collect();
    Html::when(!names.is_empty(), || {
        html!(r#"<p class="notice">{}</p>"#, say!("table-before-new-rules", names = names.join(", ")))
    })
}

fn table(results: &Results) -> Html {
    let row = |standing: &Standing| {
        let (rank, points) = (standing.rank_in_words(), results.points_in_words(standing));
        let (name, record) = (results.name(standing.entrant), tables::tally_in_figures(standing.tally));
        html!(
            r#"<li data-rank="{}"><span>{}</span><b>{}</b><small>{}</small><span>{}</span></li>"#,
            rank.clone(),
            rank,
            name,
            record,
            points
        )
    };
    let points = if results.is_business() { Unit::Profit.title().to_string() } else { say!("column-points") };
    let size = results.standings.len();
    html!(
        r#"<p class="row spread quiet head"><span>{}</span><span>{} · {}</span></p><ol class="table" data-size="{}">{}</ol>"#,
        say!("standings"),
        say!("column-result"),
        points,
        if size > 16 {
            "large"
        } else if size > 9 {
            "middle"
        } else {
            "small"
        },
        results.standings.iter().map(row).collect::<Html>()
    )
}

/// The final, or the meeting of the best, comes first.
fn pairings(results: &Results) -> Html {
    let option = |place: usize| {
        let [a, b] = [results.pairings[place].a, results.pairings[place].b].map(|entrant| results.name(entrant));
        // With the result in it, so that pages notice a new tournament of the same teams.
        let result = tables::tally_in_figures(results.pairings[place].tally);
        html!(r#"<option value="{}">{} ({})</option>"#, place, say!("versus", a = a, b = b), result)
    };
    results.pairings_by_interest().into_iter().take(MOST_REPLAYS).map(option).collect()
}

pub fn replay(tournament: &LatestTournament, pairing: usize, game: usize) -> Option<Value> {
    let (results, palette) = (&tournament.results, &Palette::LIGHT);
    let samples = &results.pairings.get(pairing)?.samples;
    let (record, entry) = (samples.get(game.checked_rem(samples.len())?)?, results.setup.game.clone());
    let scores = crate::base::job::finish(stage_scores(&tournament.as_played, record, EFFORT, &Job::default()));
    let frame = |plies: usize| {
        let mut board = entry.artist.board(&record.moves[..plies], Marks::default(), palette);
        let scores = plies.checked_sub(1).and_then(|last| scores.get(last));
        scoreboard::write_scores(&mut board, scores.map_or(&[], Vec::as_slice), &[], palette);
        json!({
            "board": Html::picture(board.layer, board.area).into_string(),
            "caption": stage_caption(results, record, plies),
        })
    };
    let player = |seat: Seat| {
        html!(
            r#"<b class="player">{}<span>{}</span></b>"#,
            token(&entry, seat),
            results.name(record.players[seat.index()])
        )
    };
    let players: Html = Seat::BOTH.map(player).into_iter().collect();
    Some(json!({
        "pairing": pairing, "players": players.into_string(),
        "frames": stages(results, record).into_iter().map(frame).collect::<Value>(),
    }))
}

//! A sample of games to step through. The boards are drawn here, so that the page's script knows no game.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::markup::element;
use crate::arena::report::stages::{stage_caption, stage_scores, stages};
use crate::arena::report::tables;
use crate::arena::tournament::Results;
use crate::base::job::{self, Job};
use crate::base::problem::Result;
use crate::base::scene::svg::{elements, escaped, svg};
use crate::base::scene::{Palette, Rect, Scene};
use crate::base::text::say;
use crate::engine::game::{Marks, Seat};
use crate::engine::player::{Effort, Record};
use crate::engine::scoreboard;

const MOST_GAMES: usize = 500;
/// With the tables and figures, the page then stays under 10 MB.
const MOST_BYTES: usize = 6_000_000;
/// More would make the page take longer to write than a tournament takes to play.
const EFFORT: Effort = Effort { steps: 100_000, simulations: 1000 };

/// A game with, for each position, the SVG elements of its board.
struct Drawn<'a> {
    record: &'a Record,
    frames: Vec<Vec<String>>,
    lacks_scores: bool,
}

pub fn section(results: &Results, job: &Job) -> Result<String> {
    let chosen = sample(results);
    let (mut shapes, mut games, mut bytes, mut lacks_scores) = (IndexSet::<String>::new(), Vec::new(), 0, false);
    job.announce(chosen.len() as u64);
    job::finish(job.run_in_order(
        chosen.iter(),
        || |record: &&Record| draw(results, record, job),
        |drawn: Drawn<'_>| {
            let known = shapes.len();
            let number = |frame: Vec<String>| frame.into_iter().map(|shape| shapes.insert_full(shape).0).collect();
            let game = describe(results, drawn.record, drawn.frames.into_iter().map(number).collect());
            bytes += game.to_string().len() + 2 * shapes.iter().skip(known).map(String::len).sum::<usize>();
            lacks_scores |= drawn.lacks_scores;
            games.push(game);
            job.advance(1);
            bytes < MOST_BYTES
        },
    ));
    let head = element("h2", say!("replays"));
    let Some(first) = chosen.first() else {
        return Ok(head + element("p class=\"caption\"", say!("not-played")).as_str());
    };
    let distinct: u64 = results.pairings.iter().map(|pairing| pairing.distinct).sum();
    let mut about = vec![match games.len() {
        shown if shown as u64 == distinct => say!("replays-all"),
        shown => say!("replays-sample", shown = shown, all = distinct),
    }];
    about.extend((!results.is_business()).then(|| say!("replays-about")));
    about.extend(lacks_scores.then(|| say!("replays-lack-scores")));
    // With no `<` in it, no name can end the script element.
    let data = json!({"shapes": shapes, "games": games}).to_string().replace('<', "\\u003c");
    Ok(format!(
        "{head}{}{}<script type=\"application/json\" id=\"replays\">{data}</script>\n<script>\n{}</script>\n",
        element("p class=\"caption\"", about.join(" ")),
        viewer(results, first),
        include_str!("replays.js"),
    ))
}

/// One game from each pairing, the best placed first, then a second from each, and so on.
fn sample(results: &Results) -> Vec<&Record> {
    let pairings: Vec<_> = results.pairings_by_interest().into_iter().map(|place| &results.pairings[place]).collect();
    let deepest = pairings.iter().map(|pairing| pairing.samples.len()).max().unwrap_or(0);
    let at_depth = |depth: usize| {
        pairings.iter().enumerate().filter_map(move |(order, pairing)| Some((order, pairing.samples.get(depth)?)))
    };
    let mut chosen: Vec<(usize, &Record)> = (0..deepest).flat_map(at_depth).take(MOST_GAMES).collect();
    chosen.sort_by_key(|(order, _)| *order);
    chosen.into_iter().map(|(_, record)| record).collect()
}

fn draw<'a>(results: &Results, record: &'a Record, job: &Job) -> Drawn<'a> {
    let (game, palette) = (results.setup.game.clone(), &Palette::LIGHT);
    let scores = crate::base::job::finish(stage_scores(results, record, EFFORT, job));
    let frame = |plies: usize| {
        let mut board = game.artist.board(&record.moves[..plies], Marks::default(), palette);
        let scores = plies.checked_sub(1).and_then(|last| scores.get(last));
        scoreboard::write_scores(&mut board, scores.map_or(&[], Vec::as_slice), &[], palette);
        elements(&board.layer).collect()
    };
    let is_unexplained = |ply: usize| {
        let has_figures =
            results.mover(record, ply).is_some_and(|mover| mover.spec.searches() || mover.spec.checked().is_some());
        has_figures && scores.get(ply).is_none_or(Vec::is_empty)
    };
    Drawn {
        record,
        frames: stages(results, record).into_iter().map(frame).collect(),
        lacks_scores: !results.is_business()
            && results.can_explain(record)
            && (0..record.moves.len()).any(is_unexplained),
    }
}

fn describe(results: &Results, record: &Record, frames: Vec<Vec<usize>>) -> Value {
    let [first, second] = record.players.map(|entrant| results.name(entrant));
    let [a, b] = [record.players[0].min(record.players[1]), record.players[0].max(record.players[1])];
    json!({
        "pairing": say!("versus", a = results.name(a), b = results.name(b)),
        "title": format!("{}: {}", say!("game-numbered", number = record.number + 1), tables::verdict(results, record)),
        "players": [first, second],
        "captions": stages(results, record).into_iter().map(|plies| stage_caption(results, record, plies)).collect::<Vec<_>>(),
        "frames": frames,
    })
}

/// As it looks with no script: the end of the first game.
fn viewer(results: &Results, record: &Record) -> String {
    let (artist, palette) = (&results.setup.game.artist, &Palette::LIGHT);
    let player = |seat: Seat| {
        let area = Rect::new(0.0, 0.0, 22.0, 22.0);
        let token = svg(&Scene::from(artist.token(seat, area, palette)), area, palette.surface);
        format!("<p class=\"player\">{token}{}</p>\n", element("b", results.name(record.players[seat.index()])))
    };
    let board = artist.board(&record.moves, Marks::default(), palette);
    let steps = [
        (-1000, "«", say!("replay-first")),
        (-1, "‹", say!("replay-back")),
        (1, "›", say!("replay-forward")),
        (1000, "»", say!("replay-last")),
    ];
    let button = |(by, sign, name): (i32, &str, String)| {
        element(&format!("button data-by=\"{by}\" title=\"{0}\" aria-label=\"{0}\"", escaped(&name)), sign)
    };
    format!(
        "<div class=\"replay\">\n<select size=\"16\" aria-label=\"{}\"></select>\n<div>\n{}{}<div class=\"board\">{}</div>\n{}<p class=\"steps\">{}</p>\n</div>\n</div>\n",
        escaped(&say!("replays")),
        player(Seat::First),
        player(Seat::Second),
        svg(&board.layer.into(), board.area, palette.surface),
        element("p class=\"move\" aria-live=\"polite\"", tables::verdict(results, record)),
        steps.map(button).concat(),
    )
}

//! A sample of games to step through. The boards are drawn here, so that the page's script knows no game.

use indexmap::IndexSet;
use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::markup::{caption, heading, picture};
use crate::arena::report::stages::{stage_caption, stage_scores, stages};
use crate::arena::report::tables;
use crate::arena::tournament::Results;
use crate::base::job::Job;
use crate::base::scene::svg::elements;
use crate::base::scene::{Palette, Rect, Scene};
use crate::base::text::{printable, say};
use crate::engine::game::{Marks, Seat};
use crate::engine::player::{Effort, Record};
use crate::engine::scoreboard;

const MOST_GAMES: usize = 500;
/// Of more than two firms. Each has a chart for every round.
const MOST_MARKETS: usize = 60;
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

pub async fn section(results: &Results, job: &Job) -> Markup {
    let chosen = sample(results);
    let Some(first) = chosen.first() else {
        return html! { (heading(&say!("replays"))) (caption(&say!("not-played"))) };
    };
    let mut shapes: IndexSet<String> = IndexSet::new();
    let mut games = Vec::new();
    let mut bytes = 0;
    let mut lacks_scores = false;
    let add = |drawn: Drawn<'_>| {
        let known = shapes.len();
        let number = |frame: Vec<String>| frame.into_iter().map(|shape| shapes.insert_full(shape).0).collect();
        let game = describe(results, drawn.record, drawn.frames.into_iter().map(number).collect());
        bytes += game.to_string().len() + 2 * shapes.iter().skip(known).map(String::len).sum::<usize>();
        lacks_scores |= drawn.lacks_scores;
        games.push(game);
        job.advance(1);
        bytes < MOST_BYTES
    };
    job.announce(chosen.len() as u64);
    job.run_in_order(chosen.iter().copied(), || async |record| draw(results, record, job).await, add).await;

    let distinct: u64 = results.pairings.iter().map(|pairing| pairing.distinct).sum();
    let mut about = Vec::new();
    if results.setup.has_tables() {
        about.push(say!("tables-replays", shown = games.len(), all = results.games_played()));
    } else if games.len() as u64 == distinct {
        about.push(say!("replays-all"));
    } else {
        about.push(say!("replays-sample", shown = games.len(), all = distinct));
    }
    if results.has_turns() {
        about.push(say!("replays-about"));
    }
    if lacks_scores {
        about.push(say!("replays-lack-scores"));
    }
    // With no `<` in it, no name can end the script element.
    let data = json!({"shapes": shapes, "games": games}).to_string().replace('<', "\\u003c");
    html! {
        (heading(&say!("replays")))
        (caption(&about.join(" ")))
        (viewer(results, first))
        script type="application/json" id="replays" { (PreEscaped(data)) } "\n"
        script { "\n" (PreEscaped(include_str!("replays.js"))) } "\n"
    }
}

/// One game from each pairing, the best placed first, then a second from each, and so on.
fn sample(results: &Results) -> Vec<&Record> {
    if results.setup.has_tables() {
        return results.samples().take(MOST_MARKETS).collect();
    }
    let pairings: Vec<_> = results.pairings_by_interest().into_iter().map(|place| &results.pairings[place]).collect();
    let deepest = pairings.iter().map(|pairing| pairing.samples.len()).max().unwrap_or(0);
    let at_depth = |depth: usize| {
        pairings.iter().enumerate().filter_map(move |(order, pairing)| Some((order, pairing.samples.get(depth)?)))
    };
    let mut chosen: Vec<(usize, &Record)> = (0..deepest).flat_map(at_depth).take(MOST_GAMES).collect();
    chosen.sort_by_key(|(order, _)| *order);
    chosen.into_iter().map(|(_, record)| record).collect()
}

/// Many firms need the room for their profits.
fn marks(results: &Results) -> Marks {
    Marks { hides_choices: results.setup.has_tables(), ..Marks::default() }
}

async fn draw<'a>(results: &Results, record: &'a Record, job: &Job) -> Drawn<'a> {
    let game = &results.setup.game;
    let palette = &Palette::LIGHT;
    let scores = stage_scores(results, record, EFFORT, job).await;
    let frame = |plies: usize| {
        let mut board = game.artist.board(&record.moves[..plies], marks(results), palette);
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
        lacks_scores: results.has_turns() && results.can_explain(record) && (0..record.moves.len()).any(is_unexplained),
    }
}

fn describe(results: &Results, record: &Record, frames: Vec<Vec<usize>>) -> Value {
    let group = if results.setup.has_tables() {
        results.setup.system_title().to_string()
    } else {
        let [first, second] = record.pair();
        say!("versus", a = results.name(first.min(second)), b = results.name(first.max(second)))
    };
    json!({
        "pairing": group,
        "title": format!("{}: {}", tables::game_title(results, record), tables::verdict(results, record)),
        "players": record.players.iter().map(|entrant| results.name(*entrant)).collect::<Vec<_>>(),
        "captions": stages(results, record).into_iter().map(|plies| stage_caption(results, record, plies)).collect::<Vec<_>>(),
        "frames": frames,
    })
}

/// As it looks with no script: the end of the first game.
fn viewer(results: &Results, record: &Record) -> Markup {
    let artist = &results.setup.game.artist;
    let token_area = Rect::new(0.0, 0.0, 22.0, 22.0);
    let token = |seat| picture(&Scene::from(artist.token(seat, token_area, &Palette::LIGHT)), token_area);
    let board = artist.board(&record.moves, marks(results), &Palette::LIGHT);
    let steps = [
        (-1000, "«", say!("replay-first")),
        (-1, "‹", say!("replay-back")),
        (1, "›", say!("replay-forward")),
        (1000, "»", say!("replay-last")),
    ];
    let players = html! {
        @for seat in Seat::up_to(record.players.len()) {
            p.player { (token(seat)) b { (printable(results.name(record.players[seat.index()]))) } "\n" } "\n"
        }
    };
    html! {
        div.replay { "\n"
            select size="16" aria-label=(say!("replays")) {} "\n"
            div { "\n"
                @if results.setup.has_tables() { div.firms { (players) } "\n" } @else { (players) }
                div.board { (picture(&board.layer.into(), board.area)) } "\n"
                p class="move" aria-live="polite" { (printable(&tables::verdict(results, record).to_string())) } "\n"
                p.steps {
                    @for (by, sign, name) in steps {
                        button data-by=(by) title=(name) aria-label=(name) { (sign) } "\n"
                    }
                } "\n"
            } "\n"
        } "\n"
    }
}

//! A game in the browser, drawn by the same code as in the window.

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::widgets::{picture, token};
use crate::base::scene::{Layer, Palette, Rect, Size, svg};
use crate::base::text::say;
use crate::engine::game::{Marks, Move, Outcome, Spot};
use crate::engine::player::Opinion;
use crate::engine::scoreboard;
use crate::games::catalog::AnyGame;
use crate::server::play::BrowserGame;

pub fn position(played: &BrowserGame, id: u32, room: [u16; 2]) -> Value {
    let game = played.current.game();
    let moves = played.current.moves();
    let palette = &Palette::LIGHT;
    let awaiting = played.awaiting_person();
    let [width, height] = room.map(|side| f32::from(side.clamp(280, 900)));
    let marks = Marks { room: Some(Size { width, height }), ..Marks::default() };
    let mut board = game.artist.board(awaiting.as_deref().unwrap_or(moves), marks, palette);
    // In a study, the opponent's chances would be advice too.
    let scores = if played.is_in_study() { Vec::new() } else { scoreboard::scores_in_play(opinion(played)) };
    scoreboard::write_scores(&mut board, &scores, &[], palette);
    let legal = awaiting.map(|moves| game.rules.position(&moves).legal).unwrap_or_default();
    board.spots.retain(|spot| legal.contains(&spot.stands_for));
    let area = board.area;
    let html = html! {
        (status(played))
        div.board {
            (picture(board.layer, area))
            div id="marks" {}
            svg.targets viewBox={ (area.x) " " (area.y) " " (area.width) " " (area.height) } {
                @for spots in board.spots.chunk_by(|a, b| a.from == b.from) {
                    (targets(game, moves, marks, spots))
                }
            }
        }
        p.quiet { (caption(played, !scores.is_empty())) }
    };
    let position = json!({
        "id": id, "moves": played.written_moves(), "waiting": !played.is_at_rest(), "over": played.current.is_over(),
        "coach": played.coach, "html": html.into_string(),
    });
    json!({"position": position})
}

/// Behind the opponent's latest turn in this request.
fn opinion(played: &BrowserGame) -> &Opinion {
    played.current.opinions().last().map_or(&Opinion::None, |last| &last.opinion)
}

/// For the moves of one piece, or for moves that pick no piece up.
fn targets(game: &AnyGame, moves: &[Move], marks: Marks, spots: &[Spot]) -> Markup {
    let destinations = html! {
        @for spot in spots {
            @let name = game.rules.name(spot.stands_for);
            (target(spot.target, &game.move_in_words(spot.stands_for).to_string(), Some(&name)))
        }
    };
    let Some(piece) = spots[0].from else { return destinations };
    let first = spots[0].stands_for;
    let shapes = |picked| game.artist.board(moves, Marks { picked, ..marks }, &Palette::LIGHT).layer.shapes;
    let hints = Layer { shapes: shapes(Some(first)).split_off(shapes(None).len()), labels: Vec::new() };
    html! {
        (target(piece, &say!("pick-up", named = game.rules.name(first)), None))
        // The page shows this group once the piece is picked up.
        g.moves {
            g.hints { @for element in svg::elements(&hints) { (PreEscaped(element)) } }
            (destinations)
        }
    }
}

/// Pressing it makes the move, or with none picks a piece up.
fn target(area: Rect, label: &str, move_name: Option<&str>) -> Markup {
    html! {
        rect x=(area.x) y=(area.y) width=(area.width) height=(area.height) rx="7"
            data-move=[move_name] data-pick[move_name.is_none()] role="button" tabindex="0" aria-label=(label) {}
    }
}

fn status(played: &BrowserGame) -> Markup {
    let person = played.person;
    let name = if played.is_in_study() { say!("the-computer") } else { played.opponent.name() };
    let (seat, words) = match played.current.outcome() {
        Some(Outcome::Drawn) => (None, say!("draw")),
        Some(Outcome::Won(seat)) if seat == person => (Some(seat), say!("you-win")),
        Some(Outcome::Won(seat)) => (Some(seat), say!("wins", name = name)),
        None if played.is_at_rest() => (Some(person), say!("your-turn")),
        None => (Some(person.other()), say!("is-thinking", name = name)),
    };
    html! {
        h2.player {
            @if let Some(seat) = seat { (token(played.current.game(), seat)) }
            span { (words) }
        }
    }
}

fn caption(played: &BrowserGame, has_scores: bool) -> String {
    let name = played.opponent.name();
    if let Some(reason) = played.current.forfeit() {
        return say!("forfeits", name = name, reason = reason.clone());
    }
    match opinion(played) {
        Opinion::Scores(_) if has_scores => say!("scores-of", name = name),
        Opinion::Chances(_) if has_scores => say!("chances-caption", name = name),
        _ => String::new(),
    }
}

//! A game in the browser, drawn by the same code as in the window.

use serde_json::{Value, json};

use super::html::{Html, html};
use crate::base::scene::{Layer, Palette, Rect, Size, svg};
use crate::base::text::say;
use crate::engine::game::{Marks, Outcome, Seat, Spot};
use crate::engine::player::Opinion;
use crate::engine::scoreboard;
use crate::games::catalog::AnyGame;
use crate::server::play::BrowserGame;

pub fn position(table: &BrowserGame, id: u32, room: [u16; 2]) -> Value {
    let (game, palette) = (table.game.clone(), &Palette::LIGHT);
    let awaiting = table.awaiting_person().filter(|_| table.is_at_rest());
    let [width, height] = room.map(|side| f32::from(side.clamp(280, 900)));
    let marks = Marks { room: Some(Size { width, height }), ..Marks::default() };
    let mut board = game.artist.board(awaiting.as_ref().unwrap_or(&table.moves), marks, palette);
    // In a study, the opponent's chances would be advice too.
    let scores = if table.is_in_study() { Vec::new() } else { scoreboard::scores_in_play(&table.opinion) };
    scoreboard::write_scores(&mut board, &scores, &[], palette);
    let legal = awaiting.map(|moves| game.rules.position(&moves).legal).unwrap_or_default();
    let target = |attribute: Html, words: String, Rect { x, y, width, height }: Rect| {
        let place = html!(r#"x="{}" y="{}" width="{}" height="{}" rx="7""#, x, y, width, height);
        html!(r#"<rect {} {} role="button" tabindex="0" aria-label="{}"/>"#, place, attribute, words)
    };
    let moves_of = |spots: &[Spot]| {
        let name = |spot: &Spot| game.rules.name(spot.stands_for);
        let moves: Html = spots
            .iter()
            .map(|spot| {
                target(
                    html!(r#"data-move="{}""#, name(spot)),
                    game.move_in_words(spot.stands_for).to_string(),
                    spot.target,
                )
            })
            .collect();
        let Some(from) = spots[0].from else { return moves };
        // The page shows a piece's group once that piece is picked up.
        let [plain, picked] = [None, Some(spots[0].stands_for)]
            .map(|picked| game.artist.board(&table.moves, Marks { picked, ..marks }, palette).layer.shapes);
        let hints = Layer { shapes: picked[plain.len()..].to_vec(), labels: Vec::new() };
        let piece = target(html!("data-pick"), say!("pick-up", named = name(&spots[0])), from);
        html!(
            r#"{}<g class="moves"><g class="hints">{}</g>{}</g>"#,
            piece,
            Html::trusted(svg::elements(&hints).collect()),
            moves
        )
    };
    board.spots.retain(|spot| legal.contains(&spot.stands_for));
    let targets: Html = board.spots.chunk_by(|a, b| a.from == b.from).map(moves_of).collect();
    let Rect { x, y, width, height } = board.area;
    let targets = html!(r#"<svg class="targets" viewBox="{} {} {} {}">{}</svg>"#, x, y, width, height, targets);
    let picture = Html::picture(board.layer, board.area);
    let html = html!(
        r#"{}<div class="board">{}<div id="marks"></div>{}</div><p class="quiet">{}</p>"#,
        status(table),
        picture,
        targets,
        caption(table, !scores.is_empty())
    );
    let moves = game.rules.names(&table.moves).join(" ");
    let position = json!({
        "id": id, "moves": moves, "waiting": !table.is_at_rest(), "over": table.is_over(), "coach": table.coach,
        "html": html.into_string(),
    });
    json!({"position": position})
}

pub fn token(game: &AnyGame, seat: Seat) -> Html {
    let area = Rect::new(0.0, 0.0, 24.0, 24.0);
    Html::picture(game.artist.token(seat, area, &Palette::LIGHT), area)
}

fn status(table: &BrowserGame) -> Html {
    let (person, name) = (table.person, if table.is_in_study() { say!("the-computer") } else { table.opponent.name() });
    let (seat, words) = match table
        .forfeit
        .as_ref()
        .map_or(table.game.rules.position(&table.moves).outcome, |_| Some(Outcome::Won(person)))
    {
        Some(Outcome::Drawn) => (None, say!("draw")),
        Some(Outcome::Won(seat)) if seat == person => (Some(seat), say!("you-win")),
        Some(Outcome::Won(seat)) => (Some(seat), say!("wins", name = name)),
        None if table.is_at_rest() => (Some(person), say!("your-turn")),
        None => (Some(person.other()), say!("is-thinking", name = name)),
    };
    html!(
        r#"<h2 class="player">{}<span>{}</span></h2>"#,
        seat.map(|seat| token(&table.game, seat)).unwrap_or_default(),
        words
    )
}

fn caption(table: &BrowserGame, has_scores: bool) -> String {
    let name = table.opponent.name();
    match (&table.forfeit, &table.opinion) {
        (Some(reason), _) => say!("forfeits", name = name, reason = reason.clone()),
        _ if !has_scores => String::new(),
        (None, Opinion::Scores(_)) => say!("scores-of", name = name),
        (None, Opinion::Chances(_)) => say!("chances-caption", name = name),
        (None, Opinion::None) => String::new(),
    }
}

//! The coach's advice in the browser, and a line that it shows.

use serde_json::{Value, json};

use super::html::{Html, html};
use crate::base::scene::{Layer, Palette, Rect, point};
use crate::base::text::say;
use crate::engine::coach::{Counsel, Tip};
use crate::engine::game::{BoardPicture, Marks, Move};
use crate::engine::scoreboard::{draw_tip, write_tips};
use crate::games::catalog::AnyGame;

/// `marks` lies over the board, and `tips` below it.
pub fn advice(game: &AnyGame, counsel: &Counsel, id: u32) -> Value {
    let palette = &Palette::LIGHT;
    let mut marks =
        BoardPicture { layer: Layer::default(), ..game.artist.board(&counsel.moves, Marks::default(), palette) };
    write_tips(&mut marks, &counsel.marked().map(|tip| tip.candidate).collect::<Vec<_>>(), palette);
    let card = |(place, tip): (usize, &Tip)| {
        let mut badge = Layer::default();
        draw_tip(&mut badge, place, point(12.0, 12.0), palette);
        html!(
            r#"<li>{}<b>{}</b><button data-why="{}">{}</button><p>{}</p></li>"#,
            Html::picture(badge, Rect::new(0.0, 0.0, 24.0, 24.0)),
            tip.title(game.move_in_words(tip.candidate)),
            game.rules.name(tip.candidate),
            say!("see-why"),
            tip.reason()
        )
    };
    let tips = html!(
        r#"<ul>{}</ul><p class="quiet">{}</p>"#,
        counsel.marked().enumerate().map(card).collect::<Html>(),
        counsel.source()
    );
    json!({
        "advice": {"id": id, "marks": Html::picture(marks.layer, marks.area).into_string(), "tips": tips.into_string()},
    })
}

pub fn line(game: &AnyGame, counsel: &Counsel, tip: &Tip, line: &[Move]) -> Value {
    let frame = |shown: usize| {
        let board =
            game.artist.board(&[&counsel.moves[..], &line[..shown]].concat(), Marks::default(), &Palette::LIGHT);
        html!(
            r#"<figure hidden>{}<figcaption><b>{}</b><br>{}</figcaption></figure>"#,
            Html::picture(board.layer, board.area),
            counsel.caption(&*game.rules, line, shown, |named| game.move_in_words(named)),
            say!("line-progress", shown = shown, all = line.len())
        )
    };
    let sheet = html!(
        r#"<h2>{}</h2><p>{}</p>{}<p class="row steps"><button data-wind="-1" aria-label="{}">‹</button><button data-wind="1" aria-label="{}">›</button></p>"#,
        tip.title(game.move_in_words(tip.candidate)),
        tip.reason(),
        (0..=line.len()).map(frame).collect::<Html>(),
        say!("replay-back"),
        say!("replay-forward")
    );
    json!({"sheet": sheet.into_string()})
}

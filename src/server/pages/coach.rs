//! The coach's advice in the browser, and a line that it shows.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::widgets::picture;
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
    let tips = html! {
        ul {
            @for (place, tip) in counsel.marked().enumerate() {
                li {
                    (badge(place))
                    b { (tip.title(game.move_in_words(tip.candidate))) }
                    button data-why=(game.rules.name(tip.candidate)) { (say!("see-why")) }
                    p { (tip.reason()) }
                }
            }
        }
        p.quiet { (counsel.source()) }
    };
    json!({"advice": {"id": id, "marks": picture(marks.layer, marks.area).into_string(), "tips": tips.into_string()}})
}

fn badge(place: usize) -> Markup {
    let mut badge = Layer::default();
    draw_tip(&mut badge, place, point(12.0, 12.0), &Palette::LIGHT);
    picture(badge, Rect::new(0.0, 0.0, 24.0, 24.0))
}

pub fn line(game: &AnyGame, counsel: &Counsel, tip: &Tip, line: &[Move]) -> Value {
    let dialog = html! {
        h2 { (tip.title(game.move_in_words(tip.candidate))) }
        p { (tip.reason()) }
        @for shown in 0..=line.len() {
            @let moves = [&counsel.moves[..], &line[..shown]].concat();
            @let board = game.artist.board(&moves, Marks::default(), &Palette::LIGHT);
            figure hidden {
                (picture(board.layer, board.area))
                figcaption {
                    b { (counsel.caption(&*game.rules, line, shown, |named| game.move_in_words(named))) }
                    br;
                    (say!("line-progress", shown = shown, all = line.len()))
                }
            }
        }
        p.row.steps {
            button data-wind="-1" aria-label=(say!("replay-back")) { "‹" }
            button data-wind="1" aria-label=(say!("replay-forward")) { "›" }
        }
    };
    json!({"sheet": dialog.into_string()})
}

//! The cards as pictures, on the screen and on paper.

use maud::{DOCTYPE, PreEscaped, html};

use super::deck::{Deck, TURNS};
use crate::base::scene::svg::svg;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Placement, Rect, Scene, point};
use crate::base::text::{Language, say};
use crate::engine::game::{Artist, Marks, Move, Playthrough, Rules};
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::{CARDS, allowed_by, card_title};

pub const CARD: Rect = Rect::new(0.0, 0.0, 100.0, 132.0);
/// For each card, a position that shows what it means. The crosses are to move.
const EXAMPLES: [&str; CARDS as usize] = ["1 4 2 8", "1 4 8 5", "1 5", "5 1", "1 5", "", "", "", "5 1 2 9", "1 5"];

/// The card's example, with a green dot on each square that it allows.
pub fn card_picture(card: u8, palette: &Palette) -> Scene {
    let game = TicTacToe::Usual;
    let mut face = Layer::default();
    face.fill(Outline::rounded(CARD.grown(-1.0), 9.0), palette.surface);
    face.stroke(Outline::rounded(CARD.grown(-1.0), 9.0), palette.muted, 1.2);
    let font = Font::bold(11.5);
    for (line, row) in font.wrapped(&card_title(card), CARD.width - 8.0, 3).into_iter().zip(0u8..) {
        face.label(line, point(CARD.centre().x, 93.0 + 13.5 * f32::from(row)), Align::Centre, font, palette.ink);
    }
    face.label(card.to_string(), point(13.0, 14.0), Align::Centre, Font::bold(14.0), palette.accent);
    let moves = game.read_moves(EXAMPLES[usize::from(card) - 1]).unwrap_or_default();
    let mut board = game.board(&moves, Marks { is_bare: true, ..Marks::default() }, palette).unlabelled();
    let allowed: Vec<Move> = allowed_by(card, Playthrough::after(&game, &moves).state()).map(Move::at).collect();
    for spot in board.spots.iter().filter(|spot| allowed.contains(&spot.stands_for)) {
        board.layer.fill(Outline::circle(spot.target.centre(), spot.target.width / 3.0), palette.good);
    }
    let place = Rect::new(24.0, 11.0, 68.0, 68.0);
    let example = Scene::from(board.layer).placed(Placement::into_area(board.area, place));
    face.append(example);
    face.into()
}

/// One page with the deck, if there is one, and then a set of all cards for each turn, to cut out.
pub fn print_page(deck: Option<&Deck>) -> String {
    const STYLE: &str = "@page { margin: 12mm } body { font-family: 'Noto Sans', sans-serif; margin: 0 }
@media screen { body { margin: 12mm } } h1 { font-size: 16pt; margin: 0 0 3mm }
h2 { font-size: 11pt; margin: 2mm 0 0 } svg { width: 34mm; height: auto; margin: 1mm } .deck svg { width: 30mm }
.deck { break-after: page } .deck div { break-inside: avoid } .set { line-height: 0; max-width: 186mm }";
    let picture = |card: u8| PreEscaped(svg(&card_picture(card, &Palette::LIGHT), CARD, Palette::LIGHT.surface));
    let set = html! { @for card in 1..=CARDS { (picture(card)) } };
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            meta charset="utf-8";
            title { (say!("lab-cards")) }
            style { (PreEscaped(STYLE)) }
            @if let Some(deck) = deck {
                section.deck {
                    h1 { (say!("my-deck")) }
                    p { (say!("deck-about")) }
                    @for (turn, pile) in deck.0.iter().enumerate() {
                        div {
                            h2 { (say!("deck-turn", turn = turn + 1)) }
                            @for card in pile { (picture(*card)) }
                        }
                    }
                }
            }
            section.set { @for _ in 0..TURNS { (set) } }
        }
    };
    page.into_string()
}

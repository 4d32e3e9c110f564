//! Rule cards to cut out, with all else that is needed to play a deck by hand.

use super::page::{BOLD, PALETTE, Page, Sheets, parts};
use crate::base::scene::{Align, Font, Placement, Rect, point};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::tic_tac_toe::invented::Squares;
use crate::teach::learn::cards::{CARD, CardFace, CardSet, Contestant, TURNS};

const COLUMNS: usize = 4;
const ROWS: usize = 4;
const LEAST_BLANK_CARDS: usize = 5;

/// The deck, if it has any cards, then all its set once for each turn, and a board.
pub fn cards_to_cut_out(deck: &Contestant) -> Sheets {
    let mut pages = Vec::new();
    if !deck.deck.is_empty() {
        pages.push(deck_page(deck));
    }
    pages.extend(card_pages(&deck.cards));
    pages.push(board_page());
    Sheets::new(say!("lab-cards"), pages)
}

fn deck_page(deck: &Contestant) -> Page {
    let mut page = Page::new(&deck.name, &say!("deck-about"));
    for (turn, (pile, row)) in deck.deck.0.iter().zip(parts(page.room, 1, TURNS)).enumerate() {
        page.line(row.top_left(), point(row.right(), row.y));
        page.write(&say!("deck-turn", turn = turn + 1), point(row.x, row.centre().y), Font::bold(14.0));
        let room = Rect { x: row.x + 56.0, width: row.width - 56.0, ..row }.grown(-5.0);
        let rows = if pile.len() > 8 { 2 } else { 1 };
        for (card, place) in pile.iter().zip(parts(room, pile.len().div_ceil(rows).max(5), rows)) {
            page.layer.append(CardFace::of(*card, &deck.cards).placed(place.grown(-2.0), Seat::First, PALETTE));
        }
    }
    page
}

fn card_pages(cards: &CardSet) -> Vec<Page> {
    let mut faces = Vec::new();
    for turn in 1..=TURNS {
        faces.extend(cards.numbers().map(|card| (CardFace::of(card, cards), Some(turn))));
    }
    faces.resize((faces.len() + LEAST_BLANK_CARDS).next_multiple_of(COLUMNS * ROWS), (CardFace::blank(), None));
    let mut pages = Vec::new();
    for on_page in faces.chunks(COLUMNS * ROWS) {
        let mut page = Page::new(&say!("lab-cards"), &say!("sheet-cards-about"));
        for ((face, turn), place) in on_page.iter().zip(parts(page.room, COLUMNS, ROWS)) {
            page.cutting_line(place);
            let placement = Placement::into_area(CARD, place.grown(-4.0));
            page.layer.append(face.placed(place.grown(-4.0), Seat::First, PALETTE));
            match turn {
                Some(turn) => {
                    let (words, at) = (say!("deck-turn", turn = *turn), placement.point(point(52.0, 12.5)));
                    page.layer.label(words, at, Align::Centre, Font::regular(10.0), PALETTE.ink);
                }
                None => {
                    for y in [103.0, 120.0] {
                        page.line(placement.point(point(10.0, y)), placement.point(point(90.0, y)));
                    }
                }
            }
        }
        pages.push(page);
    }
    pages
}

/// With number cards, which choose among the squares that a rule card allows.
fn board_page() -> Page {
    let mut page = Page::new(&say!("sheet-board"), &say!("sheet-board-about"));
    let room = page.take(470.0);
    page.board(&Squares::default(), Seat::First, Rect::around(room.centre(), 440.0, 440.0));
    let head = page.take(26.0);
    page.write(&say!("sheet-number-cards"), point(head.x, head.centre().y), BOLD);
    for (number, place) in (1..=9).zip(parts(page.room, 5, 2)) {
        page.cutting_line(place);
        page.write_centred(&number.to_string(), place.centre(), Font::bold(44.0));
        // So that a 6 is never taken for a 9.
        page.line(place.centre() + point(-14.0, 24.0), place.centre() + point(14.0, 24.0));
    }
    page
}

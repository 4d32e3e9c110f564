//! Score sheets: for ten games of deck against deck, and for an evolution by hand.

use super::page::{BOLD, PALETTE, Page, Sheets, WORDS, parts};
use crate::base::scene::{Align, Font, Outline, Rect, point};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::tic_tac_toe::invented::{Square, Squares};
use crate::teach::learn::cards::{CardSet, GAMES_IN_DUEL, TURNS, draw_square};

const GENERATIONS: usize = 8;
const MOST_IN_CHART: usize = 12;

pub fn duel_sheet(cards: &CardSet) -> Sheets {
    let title = say!("sheet-duel");
    let mut page = Page::new(&title, &say!("sheet-duel-about"));
    for seat in Seat::BOTH {
        let head = page.take(30.0);
        draw_mark(&mut page, seat, Rect::new(head.x, head.y + 2.0, 24.0, 24.0));
        page.blank(&say!("sheet-deck-of"), point(head.x + 30.0, head.centre().y), head.right());
        let piles = page.take(58.0);
        pile_table(&mut page, piles);
        page.take(10.0);
    }
    let games = page.take(310.0);
    for (number, place) in (1_usize..).zip(parts(games, GAMES_IN_DUEL / 2, 2)) {
        page.write_centred(&say!("sheet-game", number = number), point(place.centre().x, place.y + 14.0), BOLD);
        page.board(&Squares::default(), Seat::First, Rect::around(place.centre() - point(0.0, 4.0), 90.0, 90.0));
        let middle = point(place.centre().x, place.bottom() - 20.0);
        draw_mark(&mut page, Seat::First, Rect::around(middle - point(30.0, 0.0), 20.0, 20.0));
        page.write_centred("=", middle, Font::bold(16.0));
        draw_mark(&mut page, Seat::Second, Rect::around(middle + point(30.0, 0.0), 20.0, 20.0));
    }
    let totals = [say!("sheet-crosses-won"), say!("sheet-draws"), say!("sheet-circles-won")];
    for (words, place) in totals.iter().zip(parts(page.take(40.0), 3, 1)) {
        page.blank(words, point(place.x, place.centre().y), place.right() - 14.0);
    }
    card_key(&mut page, cards);
    Sheets::new(title, vec![page])
}

/// Slips for each deck's game, and a page to count and chart the generations.
pub fn evolution_sheets(cards: &CardSet) -> Sheets {
    let title = say!("sheet-evolution");
    let mut page = Page::new(&title, &say!("sheet-evolution-about"));
    let key_height = WORDS.line_height() * cards.numbers().count().div_ceil(3) as f32 + 12.0;
    let slips = page.take(page.room.height - key_height);
    for place in parts(slips, 2, 2) {
        record_slip(&mut page, place);
    }
    card_key(&mut page, cards);
    Sheets::new(title, vec![page, tally_page()])
}

fn draw_mark(page: &mut Page, seat: Seat, area: Rect) {
    draw_square(&mut page.layer, Square::Mine, seat, area, PALETTE);
}

/// A box for the card numbers of each turn.
fn pile_table(page: &mut Page, area: Rect) {
    for (turn, place) in (1_usize..).zip(parts(area, TURNS, 1)) {
        page.frame(place);
        page.write_centred(&say!("deck-turn", turn = turn), point(place.centre().x, place.y + 9.0), Font::bold(9.5));
        page.line(point(place.x, place.y + 18.0), point(place.right(), place.y + 18.0));
    }
}

/// What the numbers stand for, in the room that is left.
fn card_key(page: &mut Page, cards: &CardSet) {
    page.take(12.0);
    let rows = cards.numbers().count().div_ceil(3);
    let area = Rect { height: page.room.height.min(WORDS.line_height() * rows as f32), ..page.room };
    let font = Font::regular(8.5);
    for (card, place) in cards.numbers().zip(parts(area, 3, rows)) {
        let at = point(place.x + 12.0, place.centre().y);
        page.layer.label(card.to_string(), at, Align::Right, Font::bold(8.5), PALETTE.ink);
        page.write(&font.shortened(&cards.title(card), place.width - 18.0), at + point(5.0, 0.0), font);
    }
}

fn record_slip(page: &mut Page, place: Rect) {
    page.cutting_line(place);
    let inner = place.grown(-12.0);
    let middle = inner.centre().x;
    page.blank(&say!("evolution-generations"), point(inner.x, inner.y + 10.0), middle - 6.0);
    page.blank(&say!("sheet-deck-number"), point(middle + 6.0, inner.y + 10.0), inner.right());
    page.blank(&say!("sheet-parents"), point(inner.x, inner.y + 34.0), inner.right());
    let side = inner.height - 160.0;
    page.board(&Squares::default(), Seat::First, Rect::new(middle - side / 2.0, inner.y + 54.0, side, side));
    pile_table(page, Rect { y: inner.bottom() - 96.0, height: 68.0, ..inner });
    page.blank(&say!("sheet-points"), point(middle, inner.bottom() - 8.0), inner.right());
}

fn tally_page() -> Page {
    let mut page = Page::new(&say!("lab-curve"), &say!("sheet-tally-about"));
    let heads = [
        (say!("evolution-generations"), None),
        (say!("sheet-win-in", moves = 3_u32), Some(4_u32)),
        (say!("sheet-win-in", moves = 4_u32), Some(3)),
        (say!("sheet-win-in", moves = 5_u32), Some(2)),
        (say!("draw"), Some(1)),
        (say!("evolution-lost"), Some(0)),
    ];
    for ((words, points), place) in heads.iter().zip(parts(page.take(36.0), heads.len(), 1)) {
        page.frame(place);
        page.write_centred(words, point(place.centre().x, place.y + 12.0), Font::bold(9.5));
        if let Some(points) = points {
            let words = say!("evolution-deck-points", points = *points);
            page.write_centred(&words, point(place.centre().x, place.y + 26.0), Font::regular(9.0));
        }
    }
    for (cell, place) in parts(page.take(230.0), heads.len(), GENERATIONS).into_iter().enumerate() {
        page.frame(place);
        if cell.is_multiple_of(heads.len()) {
            page.write_centred(&(cell / heads.len() + 1).to_string(), place.centre(), BOLD);
        }
    }
    page.take(18.0);
    page.paragraph(&say!("sheet-chart-about"));
    page.take(16.0);
    draw_chart(&mut page);
    page
}

/// It reaches below 0, since a generation may lose more games than it wins.
fn draw_chart(page: &mut Page) {
    let room = page.room;
    let chart = Rect::new(room.x + 26.0, room.y, room.width - 32.0, room.height - 32.0);
    for step in 0..=2 * MOST_IN_CHART {
        let y = chart.y + chart.height * step as f32 / (2 * MOST_IN_CHART) as f32;
        let width = if step == MOST_IN_CHART { 1.4 } else { 0.3 };
        page.layer.stroke(Outline::Line(vec![point(chart.x, y), point(chart.right(), y)]), PALETTE.muted, width);
        if step.is_multiple_of(2) {
            let value = (MOST_IN_CHART as i32 - step as i32).to_string().replace('-', "−");
            page.layer.label(value, point(chart.x - 6.0, y), Align::Right, Font::regular(9.0), PALETTE.ink);
        }
    }
    for generation in 0..GENERATIONS {
        let x = chart.x + chart.width * generation as f32 / (GENERATIONS - 1) as f32;
        page.line(point(x, chart.y), point(x, chart.bottom()));
        page.write_centred(&(generation + 1).to_string(), point(x, chart.bottom() + 11.0), Font::regular(9.0));
    }
    page.write_centred(&say!("evolution-generations"), point(chart.centre().x, chart.bottom() + 26.0), BOLD);
}

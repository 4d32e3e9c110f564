//! The market's picture in words. Like the picture, they hold only rounds that are over.

use super::plot::{AXIS, Round};
use crate::base::number;
use crate::base::scene::Rect;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, NamedCell, Notation, Seat, Spot};
use crate::games::business::rules::{Books, Business};
use crate::games::business::trade::Trade;

pub fn firm(seat: Seat) -> Text {
    if seat == Seat::First { text!("firm-first") } else { text!("firm-second") }
}

pub fn head(title: String, books: &Books, area: Rect) -> NamedCell {
    let [first, second] =
        Seat::BOTH.map(|seat| books.firms[seat.index()]).map(|firm| number::money(firm.cents as f64 / 100.0));
    NamedCell { name: text!("cell-market", title = title, first = first, second = second), area }
}

/// Each covers its round's strip of the charts, whose axis has `most` rounds.
pub fn rounds(business: &Business, rounds: &[Round], most: u16, charts: Rect) -> Vec<NamedCell> {
    let width = (charts.width - AXIS) / f32::from(most);
    let cell = |(before, round): (usize, &Round)| NamedCell {
        name: round_in_words(business, round),
        area: Rect { x: charts.x + AXIS + width * before as f32, width, ..charts },
    };
    rounds.iter().enumerate().map(cell).collect()
}

pub fn round_in_words(business: &Business, round: &Round) -> Text {
    let [first, second] = Seat::BOTH.map(|seat| {
        if !round.took_part[seat.index()] {
            return text!("market-bust");
        }
        let firm = round.books.firms[seat.index()];
        let profit = number::money(firm.last.cents as f64 / 100.0);
        text!("cell-firm", choice = choice(business, Move(firm.last_choice.into())), profit = profit)
    });
    text!("cell-round", number = u32::from(round.books.rounds), first = first, second = second)
}

pub fn choices(business: &Business, spots: &[Spot]) -> Vec<NamedCell> {
    spots.iter().map(|spot| NamedCell { name: choice(business, spot.stands_for), area: spot.target }).collect()
}

fn choice(business: &Business, chosen: Move) -> Text {
    match business.economy.trade {
        Trade::Prices => text!("move-in-price-war", name = business.name(chosen)),
        Trade::Quantities => text!("move-in-quantity-war", name = business.name(chosen)),
        Trade::Dilemma => text!("move-in-prisoners-dilemma", name = business.name(chosen)),
    }
}

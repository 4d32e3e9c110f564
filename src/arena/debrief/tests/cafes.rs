//! A trainer's own market, which has a story and today's price.

use super::legibility::assert_all_legible;
use super::tournaments::{debrief_of, played};
use super::{headlines, live, words};
use crate::arena::debrief::{Content, Debrief, Role, Rule};
use crate::base::scene::{Palette, Size};
use crate::base::text::Language;

const CAFES: &str = "name=Cafés,story=Three cafés share a square.,currency=€,firms=3,cost=1.1,today-price=2.8,\
    today-sales=200,loses=15,lowest-price=2,highest-price=4,price-step=0.1";

/// Bravo opens with this price, and the others come down from 3.50.
fn opening_with(price: &str) -> Debrief {
    live(&format!("price-war:{CAFES}"), &[&format!("3.50 {price} 3.50  2.90 {price} 3.20  2.90 {price} 2.90")])
}

fn tournament() -> Debrief {
    let players = "[cost-plus, best-reply, undercutter, forgiving-punisher, premium]";
    debrief_of(&played(&format!("game: price-war\nscenario: '{CAFES},rounds=6'\ngames: 1\nplayers: {players}")))
}

#[test]
fn an_opening_is_a_cut_only_below_todays_price() {
    for price in ["2.80", "3.00"] {
        let debrief = opening_with(price);
        assert_eq!(headlines(&debrief)[2], "Bravo opened with the lowest price, and rivals came down");
        let handout = words(&debrief.handout(1));
        assert!(handout.contains("you opened with the lowest price") && !handout.contains("you cut"), "{handout}");
    }
    let debrief = opening_with("2.70");
    assert_eq!(headlines(&debrief)[2], "Bravo was first to cut, in round 1");
    assert!(words(&debrief.handout(1)).contains("you cut the price first"));
}

#[test]
fn with_nothing_before_it_an_opening_is_no_cut_and_no_rise() {
    assert!(headlines(&live("price-war", &["5 6 5 5"]))[2].starts_with("Alpha opened with the lowest price"));
    assert!(headlines(&live("quantity-war", &["22 15 22 20"]))[2].starts_with("Alpha opened with the largest"));
    assert_eq!(headlines(&live("prisoners-dilemma", &["d c d d"]))[2], "Alpha was first to defect, in round 1");
}

#[test]
fn a_firm_that_keeps_one_price_is_not_told_that_it_cut_and_reads_that_price_in_its_rule() {
    let debrief = tournament();
    let place = debrief.participants.iter().position(|one| one.name == "Cost-plus").unwrap();
    let starts = debrief.starts()[place];
    assert!(starts.started > 0 && starts.opened == starts.started);
    let handout = words(&debrief.handout(place));
    let expected =
        ["you asked €2.90,", "list margin (€2.90 in all).", "The list margin, €2.40, is", "you opened with the lowest"];
    assert!(expected.iter().all(|one| handout.contains(one)) && !handout.contains("you cut"), "{handout}");
    let pages = words(&debrief.pages());
    for expected in
        ["The list price, €3.50, is", "The fighting price is", "A step is €0.10.", "Each round, ask the price"]
    {
        assert!(pages.contains(expected), "{expected}: {pages}");
    }
    for language in Language::ALL {
        language.make_current();
        assert_all_legible(&debrief);
    }
}

#[test]
fn pages_and_handouts_give_the_story_todays_price_and_the_cost() {
    let debrief = opening_with("3.00");
    for pages in [debrief.pages(), debrief.handout(0)].map(|pages| words(&pages)) {
        let expected =
            ["Three cafés share a square.", "Today’s price: €2.80 · Cost of a sale: €1.10", "Today’s price €2.80"];
        assert!(expected.iter().all(|one| pages.contains(one)), "{pages}");
    }
    assert_eq!(live("prisoners-dilemma", &["c c"]).starting_figures(), None);
}

#[test]
fn the_chart_of_a_table_names_its_firms() {
    let debrief = opening_with("3.00");
    for room in [Size { width: 1280.0, height: 720.0 }, Size { width: 390.0, height: 760.0 }] {
        let slide = words(&[debrief.draw_slide(&debrief.slides()[2], room, &Palette::LIGHT)]);
        assert!(slide.contains("Alpha") && slide.contains("Charlie"), "{slide}");
    }
}

#[test]
fn too_few_rounds_are_the_only_reason_given_for_a_missing_rule() {
    let mut debrief = opening_with("3.00");
    debrief.participants[0].rule = Rule::TooFewRounds;
    debrief.participants[1].rule = Rule::TooFewRounds;
    debrief.participants[2].role = Role::Bundled;
    let rules = debrief.exhibits(None).pop().unwrap();
    assert!(matches!(&rules.content, Content::Rules(cards) if cards.len() == 1));
    assert_eq!(rules.headline, "Too few rounds to tell which rules people followed");
    assert!(rules.caption.contains("2 people are left out, since they chose in fewer than 5 rounds."));
    assert!(!rules.caption.contains("describes") && !words(&debrief.handout(0)).contains("describes"));
}

#[test]
fn the_margins_of_the_standings_all_have_cents_or_none_has() {
    let mut results = played("game: price-war\nscenario: currency=€,rounds=2\ngames: 2\nplayers: [matcher, premium]");
    results.statistics.profit_margins = vec![Some(130.2), Some(54.91)];
    assert_eq!([130.2, 54.91].map(|margin| results.show_margin(margin)), ["€130", "€55"]);
}

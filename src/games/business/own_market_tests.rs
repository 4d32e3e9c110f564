//! The trainer's words, currency and figures.

use proptest::prelude::*;

use super::{Dial, Economy, Label, Scenario, Trade};
use crate::base::text::Language;
use crate::base::yaml::{self, Reader};
use crate::engine::game::Seat;
use crate::testing::{cases, text_from};

const CAFES: &str = "firms=3,cost=0.9,today-price=2.8,today-sales=200,loses=15";

fn prices(typed: &str) -> Scenario {
    Scenario::parse(Trade::Prices, typed).unwrap()
}

fn fault(typed: &str) -> String {
    Scenario::parse(Trade::Prices, typed).unwrap_err().to_string()
}

/// Of each firm, by the rules that the games use, if the first asks `mine` and the others `theirs`.
fn sales(scenario: &Scenario, mine: f64, theirs: f64) -> Vec<f64> {
    let economy = Economy::of(scenario);
    let choices = economy.against(Seat::First, [mine, theirs].map(|price| economy.steps.nearest(price)));
    Seat::up_to(economy.firms).map(|seat| economy.earnings(seat, 1, &choices, 0, None).sales as f64 / 100.0).collect()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_market_from_todays_figures_has_those_sales_and_that_loss(
        model in prop::sample::select(vec!["linear", "choice"]),
        firms in 2..=12_u32,
        price in 1..=100_u32,
        today in 20..=900_u32,
        dearer in 5..=50_u32,
        loses in 5..=90_u32,
        to_rivals in 5..=95_u32,
    ) {
        let (price, today) = (f64::from(price), f64::from(today));
        let scenario = prices(&format!(
            "model={model},firms={firms},today-price={price},today-sales={today},dearer-by={dearer},loses={loses},\
             to-rivals={to_rivals},lowest-price={price},highest-price={},price-step={}",
            2.0 * price,
            price / 100.0,
        ));
        prop_assert_eq!(sales(&scenario, price, price), vec![today; firms as usize]);
        let after = sales(&scenario, price * (1.0 + f64::from(dearer) / 100.0), price);
        let lost = today * f64::from(loses) / 100.0;
        prop_assert!((today - after[0] - lost).abs() < 0.011, "{after:?}");
        let won: f64 = after[1..].iter().map(|sales| sales - today).sum();
        prop_assert!((won - lost * f64::from(to_rivals) / 100.0).abs() < 0.1, "{after:?}");
        prop_assert_eq!(&prices(&scenario.in_short()), &scenario);
        prop_assert_eq!(sales(&scenario.without_today(), price, price), vec![today; firms as usize]);
    }

    #[test]
    fn suggested_prices_hold_todays_price_the_equilibrium_and_the_best_common_price(
        model in prop::sample::select(vec!["linear", "choice"]),
        firms in 2..=12_u32,
        cents in 50..=90_000_u32,
        cost_share in 0.0..0.9_f64,
        loses in 10..=50_u32,
        to_rivals in 20..=80_u32,
    ) {
        let price = f64::from(cents) / 100.0;
        let cost = (price * cost_share * 100.0).round() / 100.0;
        let scenario = prices(&format!(
            "model={model},firms={firms},today-price={price},today-sales=200,cost={cost},loses={loses},to-rivals={to_rivals}"
        ));
        let steps = scenario.steps();
        prop_assert!((8..=35).contains(&steps.count), "{}", scenario.in_short());
        prop_assert_eq!(steps.value(steps.nearest(price)), price);
        for odd in scenario.oddities() {
            prop_assert!(["odd-too-cheap", "odd-no-war"].contains(&odd.key()), "{odd} in {}", scenario.in_short());
        }
    }

    #[test]
    fn any_words_come_back_from_a_line_and_from_a_file(
        story in text_from("ab é,:=\"'\\#“”„\n\r\t{}[]-%&*!|>~\u{a0}咖ق👩", 24),
        name in text_from("a ,:=\"'#“”1.-~", 6),
    ) {
        let mut scenario = prices("cost=3");
        for (label, typed) in [(Label::Story, story), (Label::Name, name)] {
            scenario = scenario.with_label(label, label.read(&typed).unwrap());
        }
        prop_assert_eq!(&prices(&scenario.in_short()), &scenario);
        // Settings and links hold the line in a file, and a tournament holds the map.
        for written in [scenario.to_json(), scenario.in_short().into()] {
            let file = yaml::write::to_string(&yaml::write::Texts(&serde_json::json!({"scenario": written})));
            let root = yaml::parse("", &file).unwrap();
            let mut reader = Reader::new("");
            let node = reader.fields(&root, &["scenario"]).get("scenario").unwrap();
            prop_assert_eq!(&Scenario::standard(Trade::Prices).read(&mut reader, node), &scenario, "{}", file);
        }
    }
}

#[test]
fn the_longest_words_fit_on_a_line_and_longer_ones_are_refused() {
    let mut scenario = prices(CAFES);
    for label in Label::ALL {
        scenario = scenario.with_label(label, label.read(&"👩".repeat(label.most_letters())).unwrap());
        assert_eq!(label.read(&"a".repeat(label.most_letters() + 1)).unwrap_err().key(), "label-too-long");
    }
    assert_eq!(prices(&scenario.in_short()), scenario);
}

#[test]
fn money_is_written_as_each_language_does() {
    let shown = |currency: &str| {
        let scenario = prices(&format!("currency={currency},price-step=0.1"));
        let all = [scenario.price(2.8), scenario.price(3.0), scenario.money(-12.5), scenario.money(1_234_567.8)];
        all.join(" | ").replace('\u{a0}', " ")
    };
    assert_eq!(shown("€"), "€2.80 | €3.00 | −€12.50 | €1,234,568");
    assert_eq!(shown("CHF"), "CHF 2.80 | CHF 3.00 | −CHF 12.50 | CHF 1,234,568");
    assert_eq!(shown(""), "2.80 | 3.00 | −12.5 | 1,234,568");
    assert_eq!(prices("currency=€").money(-0.001), "€0");
    Language::German.make_current();
    assert_eq!(shown("€"), "2,80 € | 3,00 € | −12,50 € | 1.234.568 €");
}

#[test]
fn an_amount_is_read_as_people_type_it_or_refused_with_the_cure() {
    for typed in ["2.80", "2,80", "2.80 €", "€2,80", "2,80\u{a0}EUR", "$ 2.8", "CHF 2.80"] {
        assert_eq!(prices(&format!("cost=\"{typed}\"")).value(Dial::Cost), 2.8, "{typed}");
    }
    for typed in ["10 cents", "10¢", "1,200.50 €"] {
        assert!(fault(&format!("cost=\"{typed}\"")).contains("such as 0.10"), "{typed}");
    }
}

#[test]
fn todays_figures_are_whole_and_stand_alone() {
    assert!(fault("today-price=3,loses=15").contains("“today-sales” is missing"));
    assert!(fault(&format!("{CAFES},demand=70")).contains("Leave out either"));
    assert!(fault("today-price=3,today-sales=90000,loses=15").contains("Count sales in tens"));
    let (cafes, poorer) = (prices(CAFES), prices(CAFES).with(Dial::Demand, Some(300.0)));
    assert_eq!((poorer.today(), poorer.value(Dial::PriceEffect)), (None, cafes.value(Dial::PriceEffect)));
    assert_eq!(prices(&poorer.in_short()), poorer);
}

#[test]
fn what_is_odd_is_said() {
    let odd =
        |typed: &str| prices(typed).oddities().iter().map(|odd| odd.key().to_owned()).collect::<Vec<_>>().join(" ");
    for (typed, expected) in [
        ("lowest-price=2,highest-price=4,price-step=0.1", ""),
        ("lowest-price=2,highest-price=3,price-step=0.1", "odd-common-outside"),
        ("lowest-price=3,highest-price=4,price-step=0.1", "odd-today-not-offered odd-equilibrium-outside"),
        ("lowest-price=2,highest-price=4.1,price-step=0.2", "odd-steps-end-early"),
        ("loses=5", "odd-too-cheap"),
        ("cost=3", "odd-no-margin"),
        ("to-rivals=1", "odd-no-war"),
    ] {
        assert_eq!(odd(&format!("{CAFES},{typed}")), expected, "{typed}");
    }
    assert_eq!([odd("rival-effect=15"), odd("cost=9")], ["odd-no-ceiling", "odd-no-profit"]);
    for trade in [Trade::Prices, Trade::Quantities] {
        assert!(Scenario::bundled(trade).iter().all(|(_, scenario)| scenario.oddities().is_empty()));
    }
}

#[test]
fn the_smooth_curve_has_the_equilibria_of_calvano_and_others() {
    for (firms, expected) in [(2, [1.473, 1.925]), (3, [1.370, 2.0]), (4, [1.331, 2.054])] {
        let curve = prices(&format!("model=choice,appeal=2,spread=0.25,firms={firms}")).demand_curve();
        let found = [curve.equilibrium(1.0), curve.best_common(1.0)].map(|price| (price.unwrap() * 1e3).round() / 1e3);
        assert_eq!(found, expected);
    }
}

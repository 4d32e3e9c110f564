//! The form, as a trainer uses it.

use crate::base::storage::Location;
use crate::games::catalog::{self, AnyGame, Dial, market_file};
use crate::studio::host::UploadPiece;
use crate::studio::shell::Message;
use crate::studio::testing::Driver;
use crate::testing::file;

const STORY: &str =
    "Three cafés share the station square: \"Bean\", \"Brew\" and yours.\nEach morning you set the price of a cup.";
const MANUAL: &str = include_str!("../../../docs/own-market.md");

fn in_form(folder: &Location, game: &str) -> Driver {
    let mut driver = Driver::start_in(folder, None);
    driver.send(Message::ChooseGame(catalog::game(game).unwrap())).send(Message::EditScenario);
    driver
}

/// Types what the manual's table says, field by field.
fn type_cafes(driver: &mut Driver) -> &mut Driver {
    let table = MANUAL.lines().skip_while(|line| !line.starts_with("| Field")).skip(2);
    for line in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        driver.type_into(cells[1], cells[2]);
    }
    driver
}

fn saved_cafes(folder: &Location) -> AnyGame {
    market_file::load(&folder.join("markets/station-cafés.yaml")).unwrap()
}

#[test]
fn a_trainer_with_only_the_manual_models_three_cafes() {
    let folder = Location::in_memory();
    let mut driver = Driver::arrive(&folder, None);
    driver.press("I train managers").press("Model your own market").see("Give one firm’s figures*");
    type_cafes(&mut driver).check_page("cafes");
    driver.see("Today each firm sells 200 cups of coffee at €2.80, and earns €380 a round. One that alone asks €3.08 sells 170*");
    driver.see("equilibrium €2.80").see("best for all €3.70");
    driver.see("At the equilibrium (price €2.80) nobody gains by changing alone, and a round earns each €380.");
    driver.press("Save market").see("Saved as markets/station-cafés.yaml.").press("Apply");
    driver
        .see("Three cafés share the station square*")
        .see("3 firms sell cups of coffee · today each sells 200 at €2.80 · prices from €2.00 to €4.00*");

    let game = saved_cafes(&folder);
    let prices = &game.rules.market_decisions()[0].options;
    assert_eq!(game.rules.seats(), 3);
    assert_eq!(
        (prices.len(), &*prices[0].label, &*prices[8].label, &*prices[20].label),
        (21, "€2.00", "€2.80", "€4.00")
    );
    let in_manual = MANUAL.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(market_file::read("cafes.yaml", in_manual).unwrap(), game);
}

#[test]
fn only_the_fields_that_apply_are_shown() {
    let mut driver = in_form(&Location::in_memory(), "price-war");
    let shown = |driver: &Driver, dials: &[Dial]| -> Vec<bool> {
        dials.iter().map(|dial| driver.offers(&dial.title().to_string())).collect()
    };
    let demands = [Dial::PriceEffect, Dial::Spread, Dial::Loses];
    assert_eq!(shown(&driver, &demands), [true, false, false]);
    assert_eq!(shown(driver.press("Customers choose"), &demands), [false, true, false]);
    assert_eq!(shown(driver.press("From today’s figures"), &demands), [false, false, true]);
    let rare = [Dial::Noise, Dial::SecondCost, Dial::Loyalty];
    assert_eq!(shown(&driver, &rare), [false; 3]);
    assert_eq!(shown(driver.press("More settings"), &rare), [true, true, false]);
    assert_eq!(shown(driver.type_into("Firms", "3"), &rare), [true, false, false]);
    assert_eq!(shown(driver.press("Recession"), &[Dial::ShockRound]), [true], "what is set is not hidden");
}

#[test]
fn every_market_has_a_form_that_gives_its_bundled_scenarios_back() {
    for game in catalog::usual_games() {
        let Some(market) = game.market() else { continue };
        let mut driver = in_form(&Location::in_memory(), game.name);
        for (name, scenario) in catalog::Scenario::bundled(market.scenario.trade) {
            let title = scenario.title().to_string();
            assert!(driver.press(&title).check_page(name).is_chosen(&title), "{name}");
            let named = scenario.clone().with_label(catalog::Label::Name, title);
            let named = game.under(named);
            assert_eq!(market_file::read("", &market_file::to_yaml(&named)).unwrap(), named);
        }
    }
}

#[test]
fn a_saved_market_is_listed_and_comes_back_as_typed() {
    let folder = Location::in_memory();
    let mut driver = in_form(&folder, "price-war");
    driver.press("Save market").see("Give the market a name first.");
    type_cafes(driver.press("New market")).type_into("Story", STORY).press("Save market");
    let mut driver = in_form(&folder, "price-war");
    driver.press("Station cafés").see(STORY).see("2.80");
    assert!(!driver.is_enabled("Save market"));
    driver.type_into("Sales a round", "300").press("Save over the old one");
    assert_eq!(saved_cafes(&folder).market().unwrap().scenario.value(Dial::TodaySales), 300.0);
    driver.press("From a formula").see("525").press("Delete the saved market");
    assert!(folder.join("markets/station-cafés.yaml").exists());
    driver.press("Delete the saved market");
    assert!(!folder.join("markets/station-cafés.yaml").exists());
}

#[test]
fn a_broken_file_is_explained_and_never_replaced() {
    let folder = Location::in_memory();
    let broken = file(&folder, "markets/station-cafés.yaml", "name: Station cafés\nfirms: 30\n");
    let mut driver = in_form(&folder, "price-war");
    driver.press("station-cafés.yaml").see("station-cafés.yaml:2:*");
    driver.type_into("Name", "Station cafés").press("Save market").see("Saved as markets/station-cafés-2.yaml.");
    assert!(broken.read_text().unwrap().contains("30"));
}

#[test]
fn typed_words_outlast_a_look_at_another_market_and_a_slip_of_the_hand() {
    let mut driver = in_form(&Location::in_memory(), "price-war");
    driver.type_into("Name", "Kiosks").press("Recession").press("Kiosks").type_into("Story", STORY);
    driver.press("Close").see("What you have typed is neither*").see(STORY).press("Close").see_no(STORY);
}

#[test]
fn a_browser_uploads_a_market_into_the_form_or_among_its_files() {
    let upload = |content: &str| {
        let bytes = content.as_bytes().to_vec();
        Message::Upload(UploadPiece {
            path: "kiosks.yaml".to_owned(),
            file_size: bytes.len() as u64,
            bytes,
            ..UploadPiece::default()
        })
    };
    let folder = Location::in_memory();
    let mut driver = Driver::start_in_browser(&folder, "a");
    driver.send(Message::ChooseGame(catalog::game("price-war").unwrap())).send(Message::EditScenario);
    driver.send(upload("cost: lots")).see("kiosks.yaml:1:*");
    driver.send(upload("game: quantity-war\ncost: 3")).see("“kiosks.yaml” is a market for another game*");
    driver.send(upload("story: Ice cream\ncost: 2,50 €")).see("Ice cream").see("2.50");
    driver.press("Download").see("Your browser is downloading kiosks.yaml.").press("Cancel");
    driver.send(upload("story: Ice cream"));
    assert!(folder.join("markets/kiosks.yaml").is_file());
}

#[test]
fn the_window_opens_on_a_markets_file() {
    let folder = Location::in_memory();
    let path = file(&folder, "markets/wells.yaml", "game: quantity-war\nstory: Two wells in a desert.");
    Driver::start_in(&folder, Some(path)).see("Capacity").see("Two wells in a desert.");
}

#[test]
fn a_shock_is_added_to_ones_own_market_and_a_bundled_one_says_that_it_replaces_it() {
    let folder = Location::in_memory();
    let mut driver = in_form(&folder, "price-war");
    driver.press("Recession").see_no("Back to my market").see_no("Add a cost shock");
    type_cafes(driver.press("New market")).press("Save market");
    let calm = saved_cafes(&folder).market().unwrap().scenario.clone();
    driver
        .press("Recession")
        .press("Cost shock")
        .see("This is another market, with its own prices and costs. It replaces “Station cafés”*")
        .check_page("cafes-left");
    driver.press("Back to my market").see_no("Back to my market").press("Add a recession").press("Add a cost shock");
    driver.see("From round 6 on: demand −20%, a sale costs €1.35*").check_page("cafes-shocked");
    driver.press("Save over the old one");
    let shocked = calm.clone().with(Dial::ShockRound, Some(6.0)).with(Dial::ShockDemand, Some(-20.0));
    assert_eq!(saved_cafes(&folder).market().unwrap().scenario, shocked.with(Dial::ShockCost, Some(0.45)));
    driver.press("Remove the shock").press("Save over the old one");
    assert_eq!(saved_cafes(&folder).market().unwrap().scenario, calm);
}

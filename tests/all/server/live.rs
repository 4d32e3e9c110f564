//! Live play, from the leader's page, the phones and the projector.

use serde_json::{Value, json};

use super::{Class, Tab, ask_to_delete, delete, hand_in, remove, rename, serve};
use crate::support::{Place, files_under, project};

const MARKET_FILE: &str = "work/.playgraph/class/live/market-1.json";

/// It asks the lowest price, whatever happens.
const DUMPER: &str =
    "name: Dumper\ngame: price-war\nstart: low\nnodes: {low: {block: set-price, with: {to: number, price: 2}}}";

fn serve_market(place: &Place, scenario: &str) -> Class {
    serve(place, &format!("--game price-war --scenario {scenario}"))
}

fn phone(class: &Class, key: &str) -> Tab {
    Tab::open(class.host(), "team", key)
}

/// Leaves the leader in the lobby, with everyone there.
fn gather<const N: usize>(class: &Class, names: [&str; N]) -> (Tab, [String; N], [Tab; N]) {
    let mut leader = class.leader();
    leader.press("Live").press("Start a live market");
    let keys = names.map(|name| class.join(name));
    let mut phones = keys.each_ref().map(|key| phone(class, key));
    for phone in &mut phones {
        phone.see("You are in");
    }
    leader.see(&if N == 1 { "One has joined".to_owned() } else { format!("{N} have joined") }).see_no("Give no seat");
    (leader, keys, phones)
}

fn next_round(leader: &mut Tab) {
    leader.press("Close round*").press("Open round*");
}

fn stored(place: &Place) -> Value {
    serde_json::from_str(&place.read(MARKET_FILE)).unwrap()
}

/// The cells after its name in the table of the last round.
fn row_of(phone: &Tab, name: &str) -> Vec<String> {
    let words = phone.words();
    let is_row =
        |line: &&str| line.split_once(' ').is_some_and(|(seat, rest)| seat.parse::<u8>().is_ok() && rest == name);
    words.lines().skip_while(|line| !is_row(line)).skip(1).take(3).map(str::to_owned).collect()
}

#[test]
fn a_choice_can_change_and_is_sealed_until_its_round_closes() {
    let place = Place::new();
    let class = serve_market(&place, "rounds=3");
    let (mut leader, _, [mut ann, mut bob]) = gather(&class, ["Ann", "Bob"]);
    let mut projector = class.projector();
    projector.see("2 have joined").see(class.fact("code"));
    leader.see("2 people at one table of 2 firms").press("Open round 1");

    ann.press("8").see("Price 8. You can change it");
    leader.see("1 of 2 have chosen").see("Yet to choose\nBob");
    projector.see("Round 1 of 3").see("1 of 2 have chosen").see(class.fact("code"));
    bob.press("6");
    let others_pages = |leader: &mut Tab, projector: &mut Tab, bob: &mut Tab| {
        // Any event makes a page up to date.
        [leader, projector, bob].map(|tab| tab.send(json!({"key": {"key": "Escape"}})).html())
    };
    leader.see("2 of 2 have chosen");
    projector.see("2 of 2 have chosen");
    let before = others_pages(&mut leader, &mut projector, &mut bob);
    ann.press("5").see("Price 5. You can change it");
    std::thread::sleep(std::time::Duration::from_millis(600));
    assert_eq!(others_pages(&mut leader, &mut projector, &mut bob), before);

    leader.press("Close round 1");
    bob.see("Round 1 is closed");
    assert_eq!([row_of(&bob, "Ann"), row_of(&bob, "Bob")], [["5", "35", "105"], ["6", "10", "40"]]);
    projector.see("Average price").see("5.50");
}

#[test]
fn a_press_or_a_key_that_comes_twice_acts_once() {
    let place = Place::new();
    let class = serve_market(&place, "standard");
    let (mut leader, _, _phones) = gather(&class, ["Ann"]);
    let mut tablet = class.leader();
    let [begin, begin_there] = [&leader, &tablet].map(|tab| tab.press_of("Open round 1").unwrap());
    leader.send(begin.clone()).send(begin);
    tablet.send(begin_there);
    let close = leader.press_of("Close round 1").unwrap();
    leader.send(close.clone()).send(close).see("Open round 2");
    let space = json!({"key": {"key": " "}});
    leader.post(&space).send(space).see("Close round 2");
    assert_eq!((&stored(&place)["round"], &stored(&place)["stage"]), (&json!(2), &json!("open")));
    assert_eq!(files_under(&place.path("work/.playgraph/class/live")).len(), 1);
}

#[test]
fn a_killed_server_goes_on_with_the_choices_the_timer_and_the_shock() {
    let place = Place::new();
    let class = serve_market(&place, "standard");
    let (mut leader, keys, [mut ann, mut bob]) = gather(&class, ["Ann", "Bob"]);
    leader.press("5 min").press("Open round 1").see("4:58");
    ann.press("3").see("Price 3.");
    bob.press("7").see("Price 7.");
    leader.press("Shock …").fill("Change of demand*", "-20").fill("A line of news", "<b>Roadworks</b>");
    leader.press("Spring it").see("Only you know of it").press("Pause").see("Paused");
    ann.see("Paused");
    assert!(ann.press_of("4").is_none() && !ann.shows("Roadworks"));
    let left = stored(&place)["seconds-left"].as_u64().unwrap();
    drop(class);

    let class = serve_market(&place, "standard");
    let (mut leader, mut ann) = (class.leader(), phone(&class, &keys[0]));
    ann.see("Paused").see(&format!("{}:{:02}", left / 60, left % 60));
    leader.press("Go on").see("2 of 2 have chosen").see("Offline. Their last choice holds\nBob");
    ann.see("Price 3.").see(&format!("{}:{:02}", (left - 2) / 60, (left - 2) % 60));
    leader.press("Close round 1");
    // The timer opens the next round.
    ann.see("Round 2 of 20").see("<b>Roadworks</b>").see("Demand is down 20%");
    class.projector().see("<b>Roadworks</b>");
    assert_eq!(row_of(&ann, "Ann"), ["3", "75", "75"]);
    leader.press("By hand").press("Close round 2");
    assert_eq!(row_of(ann.see("Round 2 is closed"), "Ann"), ["3", "65", "65"]);
    assert_eq!(row_of(&ann, "Bob")[0], "7");
    leader.press("Shock …").see("has had its shock, in round 2");
}

#[test]
fn a_shock_that_makes_no_sense_is_refused_with_the_cause() {
    let place = Place::new();
    let class = serve_market(&place, "recession");
    let (mut leader, _, _phones) = gather(&class, ["Ann"]);
    leader.press("Open round 1").press("Shock …").see("replaces the scenario’s own shock");
    leader.press("Spring it").see("Change the demand, the cost or both");
    leader.fill("Change of demand*", "-150").press("Spring it").see("-150");
    leader.fill("Change of demand*", "+10 %").fill("Change of cost*", "much").press("Spring it").see("“much”");
    leader
        .fill("Change of cost*", "−0,5")
        .fill("A line of news", &"x".repeat(141))
        .press("Spring it")
        .see("140 letters");
    leader.fill("A line of news", "").press("Spring it").see("Demand is up 10%. Each sale costs a firm 0.50 less.");
    leader.press("Call it off").see_no("Demand is up");
    assert_eq!(stored(&place)["shock"], Value::Null);
}

#[test]
fn a_latecomer_takes_over_from_a_strategy_or_is_told_and_gets_a_seat_that_comes_free() {
    let place = Place::new();
    let class = serve_market(&place, "standard");
    let (mut leader, _, [mut ann]) = gather(&class, ["Ann"]);
    leader.see("A strategy takes the one empty seat").press("Open round 1");
    next_round(&mut leader);
    assert_eq!(row_of(ann.see("Round 2 of 20"), "Computer").len(), 3);

    let mut door = Tab::knock(class.host(), json!({"arrival": {"code": class.fact("code")}}));
    door.fill("Your name", "ann").press("Join").see("Add an initial");
    let key = door.fill("Your name", "Bob").press("Join").notice("key");
    phone(&class, key.as_str().unwrap()).see("taken this firm over").press("2").see("Price 2.");
    let mut cem = phone(&class, &class.join("Cem"));
    cem.see("Every firm has its manager");
    leader.see("Without a seat\nCem");
    remove(&mut leader, "Bob");
    cem.see("taken this firm over");
    ann.see("Cem").see_no("Bob");
}

#[test]
fn hand_ins_can_fill_the_empty_seats_and_those_offline_can_be_left_out() {
    let place = Place::new();
    let class = serve_market(&place, "firms=3");
    let (mut leader, _, [mut ann]) = gather(&class, ["Ann"]);
    let (status, answer) = hand_in(&class, &class.join("Away"), DUMPER);
    assert_eq!(status, 200, "{answer}");
    leader.press("Give no seat to the one who is offline").press("The class’s hand-ins (1)");
    leader.see("One person at one table").press("Open round 1").press("Close round 1");
    assert_eq!(row_of(ann.see("Round 1 is closed"), "Computer")[0], "2");
    // Its strategy goes with it.
    remove(&mut leader, "Away");
    leader.press("Live").press("Open round 2").press("Close round 2").see("Open round 3");
    assert_eq!(stored(&place)["tables"][0]["moves"].as_str().unwrap().split(' ').count(), 6);
}

#[test]
fn a_hundred_people_have_a_seat_each() {
    let place = Place::new();
    let class = serve_market(&place, "firms=6");
    let keys: Vec<String> = (1..=100).map(|number| class.join(&format!("Manager {number}"))).collect();
    let mut leader = class.leader();
    leader.press("Live").press("Start a live market").see("100 people at 17 tables").press("Open round 1");
    phone(&class, &keys[99]).press("4").see("Price 4.");
    leader.see("1 of 100 have chosen").press("Close round 1").see("Average price");
}

#[test]
fn a_market_that_ends_before_a_round_has_closed_leaves_nothing() {
    let place = Place::new();
    let class = serve_market(&place, "standard");
    let (mut leader, _, [mut ann]) = gather(&class, ["Ann"]);
    leader.press("Open round 1").press("End early …").see("nothing is kept").press("End the market");
    leader.see("Start a live market");
    ann.see_no("Round 1 of 20");
    assert!(!place.path(MARKET_FILE).exists());
}

#[test]
fn a_choice_that_cannot_be_saved_is_not_shown_as_made() {
    let place = Place::new();
    let class = serve_market(&place, "standard");
    let (mut leader, _, [mut ann]) = gather(&class, ["Ann"]);
    leader.press("Open round 1");
    std::fs::remove_file(place.path(MARKET_FILE)).unwrap();
    place.write(&format!("{MARKET_FILE}/in-the-way"), "");
    assert!(!ann.press("8").shows("Price 8.") && ann.shows("Nothing was changed"), "{}", ann.words());
    std::fs::remove_dir_all(place.path(MARKET_FILE)).unwrap();
    ann.press("8").see("Price 8.");
}

#[test]
fn a_latecomer_whose_seat_cannot_be_saved_is_told_so_and_gets_it_later() {
    let place = Place::new();
    let class = serve_market(&place, "standard");
    let (mut leader, _, _phones) = gather(&class, ["Ann"]);
    leader.press("Open round 1");
    std::fs::remove_file(place.path(MARKET_FILE)).unwrap();
    place.write(&format!("{MARKET_FILE}/in-the-way"), "");
    let mut bob = phone(&class, &class.join("Bob"));
    assert!(!bob.see("Nothing was changed").shows("Every firm has its manager"));
    std::fs::remove_dir_all(place.path(MARKET_FILE)).unwrap();
    leader.press("15 s");
    assert!(!bob.see("Your choice").shows("Nothing was changed"));
}

#[test]
fn the_slides_can_still_be_turned_when_fewer_are_left() {
    let place = Place::new();
    let class = serve_market(&place, "rounds=6");
    let (mut leader, _, _phones) = play_to_the_end(&class);
    let mut projector = class.projector();
    for slide in 2..=4 {
        leader.press("Next slide").see(&format!("Projector: {slide} of 4"));
    }
    // Hers was the only rule.
    remove(&mut leader, "Ann");
    leader.press("Live").see("Projector: 3 of 3").press("Handouts").see("All in one file");
    assert!(leader.press_of("Handout for Rude").is_some() && leader.press_of("Handout for Removed*").is_none());
    projector.see("Table 1");
    leader.press("Back").see("Projector: 2 of 3");
}

/// Ann keeps to 5, and the other never chooses.
fn play_to_the_end(class: &Class) -> (Tab, [String; 2], [Tab; 2]) {
    let (mut leader, keys, mut phones) = gather(class, ["Ann", "Rude"]);
    for round in 1..=6 {
        leader.press(&format!("Open round {round}"));
        phones[0].see(&format!("Round {round} of 6")).press("5").see("Price 5. You can");
        leader.press(&format!("Close round {round}"));
    }
    leader.see("Projector: 1 of");
    (leader, keys, phones)
}

/// The name of the next file that the page is given.
fn download(tab: &mut Tab, button: &str) -> String {
    tab.commands.clear();
    let name =
        |tab: &Tab| tab.commands.iter().find_map(|command| command["download"]["name"].as_str().map(str::to_owned));
    tab.press(button).until("a download", name)
}

#[test]
fn afterwards_the_room_has_its_debrief_and_each_person_their_pages_and_rule() {
    let place = Place::new();
    let class = serve_market(&place, "firms=3,rounds=6");
    let (mut leader, _, [mut ann, mut absent]) = play_to_the_end(&class);
    let mut projector = class.projector();
    assert!(!projector.see("Prices").shows("Ann"));
    leader.press("Next slide").see("Projector: 2 of");
    projector.see("Ann");
    assert_eq!(
        [download(&mut leader, "Debrief as PDF"), download(&mut leader, "Data as CSV")],
        ["debrief.pdf", "rounds.csv"]
    );

    absent.see("To find a rule takes choices");
    assert!(absent.press_of("Open it in Build").is_none());
    assert_eq!(download(&mut ann, "My two pages as PDF"), "handout-ann.pdf");
    ann.see("6 of 6").press("Open it in Build").see("My rule").see("your results are ready");
    ann.press("Go to the market").see("The market is over");
    leader.press("Close the debrief");
    ann.see_no("The market is over");
    projector.see("Join code");
}

#[test]
fn earlier_markets_are_kept_follow_a_new_name_and_a_removal_and_go_with_the_class() {
    let place = Place::new();
    let class = serve_market(&place, "rounds=6");
    let (mut leader, keys, _) = play_to_the_end(&class);
    rename(&mut leader, "Rude", "Bob");
    assert!(!leader.press("Live").see("Projector: 1 of").see("Bob").shows("Rude"));
    leader.press("Close the debrief").press("Start a live market").press("Open round 1").press("Close round 1");
    leader.press("End early …").press("End the market").see("Projector: 1 of");
    drop(class);

    let class = serve_market(&place, "standard");
    let mut leader = class.leader();
    leader.press("Close the debrief").see("2 people, 6 rounds").see("2 people, one round");
    remove(&mut leader, "Bob");
    assert!(!leader.press("Live").press("Show the debrief of market 1").see("Removed team 2").shows("Bob"));
    phone(&class, &keys[0]).see("6 of 6");
    delete(ask_to_delete(&mut leader).see("2 live markets"));
    assert!(!place.path(MARKET_FILE).parent().unwrap().exists());
    assert!(!leader.press("Live").shows("Earlier live markets"));
}

/// The samples belong to the class of `1-browser`, whose teams have the keys `ANTS` and `BEES`.
#[test]
fn markets_of_format_1_open_whole_and_a_newer_one_is_left_as_it_is() {
    let place = Place::new();
    for (samples, copy) in [("tests/formats/1-browser", "work"), ("tests/formats/1-live", "work/.playgraph/class/live")]
    {
        for (path, content) in files_under(&project(samples)) {
            place.write(&format!("{copy}/{}", path.strip_prefix(project(samples)).unwrap().display()), content);
        }
    }
    let newer = "work/.playgraph/class/live/market-9.json";
    place.write(newer, r#"{"format": 2}"#);
    let class = serve(&place, "");
    let (mut leader, mut ants) = (class.leader(), phone(&class, "ANTS"));
    ants.see("Round 2 of 4").see("0:42").see("Paused").see("Roadworks");
    assert_eq!(row_of(&ants, "Ants"), ["5", "35", "105"]);
    leader.press("Go on").press("By hand").press("Close round 2");
    assert_eq!(row_of(ants.see("Round 2 is closed"), "Ants")[0], "3");

    leader.press("End early …").press("End the market").press("Close the debrief").see("market-9.json");
    leader.press("Show the debrief of market 1");
    ants.see("Your profit\n165");
    assert_eq!(place.read(newer), r#"{"format": 2}"#);
}

#[test]
fn in_a_venture_a_person_is_ready_once_they_confirm_and_a_change_counts_anyway() {
    let place = Place::new();
    let class = serve(&place, "--game venture --scenario firms=3");
    let (mut leader, _, [mut ann, mut bob]) = gather(&class, ["Ann", "Bob"]);
    leader.press("Open round 1");
    ann.see("Quality").press("5").press("Confirm").see("Quality 5, Price");
    bob.see("Quality").press("1");
    leader.see("1 of 2 have chosen").see("Yet to choose\nBob").press("Close round 1").see("Open round 2");
    let market = stored(&place);
    let moves: Vec<&str> = market["tables"][0]["moves"].as_str().unwrap().split(' ').collect();
    assert!(moves.len() == 3 * 5 && moves.contains(&"q5") && moves.contains(&"q1"), "{moves:?}");
}

const CAFES: &str =
    "currency=€,cost=0.9,today-price=2.8,today-sales=203,loses=15,lowest-price=2,highest-price=4,price-step=0.1";

#[test]
fn a_phone_starts_from_todays_price_and_its_chart_names_no_round_that_has_yet_to_open() {
    let place = Place::new();
    let class = serve_market(&place, CAFES);
    let (mut leader, _, [mut ann, _bob]) = gather(&class, ["Ann", "Bob"]);
    leader.press("Open round 1");
    ann.see("Round 1 of 20").see("today each sells 203 at €2.80").see_no("Keep").press("Confirm: Price*");
    ann.see("2.80. You can change it").press("Price: one step up").see("2.90. You can change it");
    leader.press("Close round 1");
    ann.see("Round 1 is closed");
    assert!(ann.html().contains("After one round") && !ann.html().contains("Round 2"));
    assert_eq!(row_of(&ann, "Ann")[1], "192");
    leader.press("Open round 2").press("Shock …").see("Change of cost for each sale in €, such as +0.2");
    ann.see("Keep: Price");
}

#[test]
fn the_leaders_error_goes_with_its_tab() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut leader = class.leader();
    leader.press("Tournament").press("Start the tournament").see("needs at least");
    leader.press("Settings").see_no("needs at least");
}

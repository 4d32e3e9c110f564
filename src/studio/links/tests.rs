use std::sync::Arc;
use std::time::Duration;

use super::shared::Shared;
use super::site_address;
use crate::arena::workshop::Filing;
use crate::base::link::{self, Kind, Link};
use crate::base::qr::QrCode;
use crate::base::storage::Location;
use crate::engine::strategy::{Source, to_yaml};
use crate::games::catalog;
use crate::studio::request::{Intent, Request};
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::testing::{adding, file};

const SITE: &str = "https://example.org/playgraph/";

fn link(kind: Kind, yaml: &str) -> String {
    Link { kind, yaml: yaml.to_owned() }.at("https://elsewhere.example/").unwrap()
}

fn owl() -> String {
    format!("name: Owl\n{}", adding(1))
}

fn paste<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    driver.clipboard = Some(text.to_owned());
    driver.key(Shortcut::Paste)
}

fn sharing(folder: &Location, opened: Location) -> Driver {
    let mut driver = Driver::start_in(folder, Some(opened));
    driver.call(|studio| studio.know_site(SITE)).press("Share");
    driver
}

fn copied(driver: &mut Driver) -> String {
    driver.press("Copy link").clipboard.clone().unwrap()
}

#[test]
fn a_link_holds_all_that_the_strategy_uses_and_leaves_the_receivers_blocks_alone() {
    let (home, away) = (Location::in_memory(), Location::in_memory());
    file(&home, "blocks/bonus.yaml", "exits: [next]\nscript: score += column;");
    file(&home, "helper.yaml", "start: a\nnodes: {a: {block: bonus}}");
    let own =
        file(&home, "own.yaml", "name: Owl\nstart: a\nnodes: {a: {block: use-strategy, with: {strategy: helper}}}");
    let link = copied(&mut sharing(&home, own));
    assert!(link.starts_with(&format!("{SITE}#play.1.")));

    let theirs = file(&away, "blocks/bonus.yaml", "exits: [next]\nscript: score -= column;");
    let mut other = Driver::start_in(&away, None);
    paste(&mut other, &format!("Try this: {link}.")).see("Can you beat “Owl”?").key(Shortcut::Digit(1));
    other.wait(Duration::from_secs(2)).finish_work().wait_for("Your turn");
    assert_eq!(other.studio.saved_game().moves, "1 7");
    other.press("Look inside");
    assert!(other.studio.open_strategy().document.blocks.contains_key("bonus"));
    assert!(theirs.read_text().unwrap().contains("-="));
}

#[test]
fn a_challenge_has_its_own_scenario_and_gives_the_users_game_back() {
    let game = catalog::game("price-war:cost=2.5").unwrap();
    let challenge = link(Kind::Play, &Shared::write(catalog::ladder(&game).next().unwrap(), &game).unwrap());
    let mut driver = Driver::start();
    driver.press("Play").key(Shortcut::Digit(4)).wait_for("Your turn");
    let (own_game, own_strategy) = (driver.studio.saved_game(), driver.studio.title());
    paste(&mut driver, &challenge).see("Can you beat*").press("Build").press("Play").see("Can you beat*");
    assert_eq!(driver.studio.play().game, game);
    driver.press("Leave this challenge").see_no("Can you beat*");
    assert_eq!((driver.studio.saved_game(), driver.studio.title()), (own_game, own_strategy));
}

#[test]
fn a_copy_waits_for_unsaved_work_and_copied_blocks_with_a_link_stay_blocks() {
    let mut driver = Driver::start();
    let title = driver.studio.title();
    let look = link(Kind::Look, &owl());
    paste(&mut driver, &format!("nodes: {{a: {{block: note, with: {{text: '{look}'}}}}}}"));
    assert_eq!(driver.studio.title(), title.replace(" –", " * –"));
    paste(&mut driver, &look).see_no("This is your own copy*").press("Cancel");
    assert_eq!(driver.studio.title(), title.replace(" –", " * –"));
}

#[test]
fn the_window_asks_for_the_sites_address_once_and_takes_none_from_a_link() {
    let folder = Location::in_memory();
    let mut driver = Driver::start_in(&folder, None);
    // A release has its address built in.
    if super::built_in_site().is_some() {
        return;
    }
    let foreign = link(Kind::Play, &owl());
    paste(&mut driver, &foreign).press("Build").press("Share");
    assert!(copied(&mut driver).starts_with("#play.1."));
    driver.type_into("Address of the website", &foreign).press("Keep").see("This is a link*");
    driver.type_into("Address of the website", " example.org/playgraph/ ").press("Keep");
    let mut later = Driver::start_in(&folder, None);
    assert!(copied(later.press("Share").see_no("So far, this link*")).starts_with(SITE));
    for wrong in ["", "javascript://x", "file:///a", "https://", "a b", "https://a/?b"] {
        assert!(site_address(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_private_strategy_is_held_back_also_as_a_part_of_another() {
    let folder = Location::in_memory();
    let secret = file(&folder, "secret.yaml", &format!("# Private: the entry of team 1\n{}", owl()));
    let user = file(&folder, "user.yaml", "start: a\nnodes: {a: {block: use-strategy, with: {strategy: secret}}}");
    let copy = to_yaml(&Filing::open(&secret).unwrap().1.document);
    for opened in [secret, user, file(&folder, "copy.yaml", &copy)] {
        sharing(&folder, opened)
            .see("This strategy, or one that it uses, is marked as private*")
            .see_no("Copy link")
            .press("Share all the same")
            .see("Copy link");
    }
}

#[test]
fn a_private_strategy_is_held_back_as_it_played_whatever_became_of_its_file() {
    let folder = Location::in_memory();
    let secret = file(&folder, "hand-ins/team-1.yaml", &format!("# Private: the entry of team 1\n{}", owl()));
    let source = catalog::check(Arc::new(Source::load(&secret).unwrap())).checked;
    secret.remove_file().unwrap();
    let inspect =
        Intent::Inspect { source, game: catalog::default_game(), moves: Vec::new(), explain: None, from: None };
    let mut driver = Driver::start_in(&folder, None);
    driver.call(|studio| studio.know_site(SITE)).send(Message::Request(Request::Do(inspect))).press("Share");
    driver.see("This strategy, or one that it uses, is marked as private*").see_no("Copy link");
}

#[test]
fn what_cannot_be_opened_says_why_and_changes_nothing() {
    let whole = link(Kind::Play, &owl());
    let refusals = [
        (whole[..whole.len() - 9].to_owned(), "cut off"),
        (link(Kind::Look, "name: Empty"), "no blocks"),
        (link(Kind::Look, &format!("game: quidditch\n{}", adding(1))), "quidditch"),
        (link(Kind::Play, "start: a\nnodes: {a: {block: no-such-block}}"), "no-such-block"),
        (link(Kind::Play, "start: a\nnodes: {a: {block: use-strategy, with: {strategy: mine}}}"), "mine"),
        (link(Kind::Class, "game: chess"), "Open it in a browser"),
    ];
    let folder = Location::in_memory();
    file(&folder, "mine.yaml", &owl());
    let mut driver = Driver::start_in(&folder, None);
    let title = driver.studio.title();
    for (text, cause) in refusals {
        driver.send(Message::OpenLink(text)).wait(Duration::from_millis(100)).see_no("Can you beat*");
        assert!(driver.words().iter().any(|words| words.contains(cause)), "{cause}: {:?}", driver.words());
        assert_eq!(driver.studio.title(), title);
    }
}

#[test]
fn a_large_strategy_goes_as_a_file_and_a_faulty_one_only_to_look_at() {
    let folder = Location::in_memory();
    let about: String = (0..900_u32).map(|number| format!("{:x}", number.wrapping_mul(2_654_435_761) >> 16)).collect();
    let large = file(&folder, "large.yaml", &format!("about: x{about}\n{}", owl()));
    sharing(&folder, large).see("This strategy is too large for a QR code*").press("Save as a file");
    assert!(Source::load(&folder.join("prints/owl.yaml")).unwrap().document.about.as_ref().unwrap().contains(&about));
    let faulty = file(&folder, "faulty.yaml", "start: a\nnodes: {a: {block: no-such-block}}");
    assert!(copied(sharing(&folder, faulty).see("Nobody can play against it yet*")).contains("#look.1."));
}

#[test]
fn the_usual_ladder_below_the_champion_fits_into_qr_codes() {
    let game = catalog::default_game();
    for source in catalog::ladder(&game).take_while(|source| source.label() != "champion") {
        let link = Link { kind: Kind::Play, yaml: Shared::write(source, &game).unwrap() }.at(SITE).unwrap();
        assert!(QrCode::of(&link).is_some(), "{} has {} signs", source.label(), link.len());
    }
}

#[test]
fn the_links_of_the_first_format_still_open() {
    let frozen = include_str!("../../../tests/formats/1-links/links.txt");
    let opened: Vec<_> =
        link::find(frozen).map(Result::unwrap).map(|link| (link.kind, Shared::read(&link.yaml).unwrap())).collect();
    let facts = opened.iter().map(|(kind, shared)| (*kind, shared.source.document.name.as_str(), shared.game.clone()));
    let game = |name| catalog::game(name).unwrap();
    let expected = [(Kind::Play, "Füchsin", game("connect-four")), (Kind::Look, "Shop", game("price-war:cost=2.5"))];
    assert_eq!(facts.collect::<Vec<_>>(), expected);
    for (_, shared) in &opened {
        shared.checked().unwrap();
    }
}

#[test]
fn a_challenge_is_answered_once_there_is_a_strategy_of_ones_own() {
    let mut driver = Driver::start_in_browser(&Location::in_memory(), "tab");
    driver.see_no("Share").call(|studio| studio.know_site(SITE));
    paste(&mut driver, &link(Kind::Play, &owl())).press("Answer with yours").see("Build your own strategy here*");
    driver.press("Prefer the centre").press("Play").press("Answer with yours");
    assert!(copied(&mut driver).starts_with(&format!("{SITE}#play.1.")));
    driver.type_into("Got a link? Paste it here", &link(Kind::Look, &owl())).see("This is your own copy of “Owl”*");
}

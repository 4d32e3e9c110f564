use std::sync::Arc;

use super::{A_WHILE, against_centrist};
use crate::base::text::say;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog;
use crate::studio::play::{Entry, EntryId};
use crate::studio::shell::Message;
use crate::studio::testing::Driver;

const CENTRE: &str = "{block: prefer-center}";
const FAILING: &str = "{block: veto}";

fn owls(version: usize, block: &str) -> Entry {
    let file = format!(
        "format: 1\nname: Owls\nabout: Our trick\ngame: tic-tac-toe\nno-move: forfeit\nstart: a\nnodes:\n  a: {block}\n"
    );
    let strategy = catalog::check(Arc::new(Source::parse(Origin::Upload, &file).unwrap())).into_checked().unwrap();
    Entry::new(EntryId { owner: 7, version }, "Owls".to_owned(), strategy)
}

fn earlier(mut entry: Entry) -> Entry {
    entry.is_latest = false;
    entry
}

fn offer<const N: usize>(driver: &mut Driver, entries: [Entry; N]) -> &mut Driver {
    driver.studio.offer_entries(entries.into());
    driver.send(Message::Woken)
}

fn against(entry: Entry) -> Driver {
    let mut driver = against_centrist();
    offer(&mut driver, [entry]).press("Centrist").see("Handed in").see_no("Our trick").press("Owls");
    driver
}

#[test]
fn an_entry_shows_its_reasons_only_for_moves_that_it_makes_while_it_is_open() {
    let mut driver = against(owls(1, CENTRE));
    driver.press("Square 1").wait_for("Moves: 2").see_no("The scores*").see_no("Our trick").check_page("play-entry");
    assert!(!driver.is_enabled("Why that move?"));
    // Nor once another player has its seat.
    driver.press("Owls").press("Lucky");
    assert!(!driver.is_enabled("Why that move?"));

    let mut open = owls(1, CENTRE);
    open.is_secret = false;
    offer(&mut driver, [open]).press("Lucky").press("Owls").press("Square 9").wait_for("Moves: 4");
    assert!(driver.see("The scores that Owls gave*").is_enabled("Why that move?"));
    assert!(!offer(&mut driver, [owls(1, CENTRE)]).see_no("Owls: *").is_enabled("Why that move?"));
}

#[test]
fn an_open_entrys_move_is_explained_in_build() {
    let mut open = owls(1, CENTRE);
    open.is_secret = false;
    let mut driver = against(open);
    driver.press("Square 1").wait_for("Moves: 2").press("Why that move?");
    assert!(driver.is_chosen("Build") && driver.studio.title().starts_with("Owls"));
}

#[test]
fn a_secret_entrys_forfeit_has_no_reason_but_the_limit_on_steps() {
    against(owls(1, FAILING)).press("Square 1").wait_for("You win!").see("Owls forfeits: It could not choose a move.");
    let mut limited = owls(1, CENTRE);
    limited.max_steps = 2;
    let reason = say!("forfeits", name = "Owls", reason = say!("too-many-steps", limit = 2u64));
    against(limited).press("Square 1").wait_for("You win!").see(&reason);
}

#[test]
fn a_game_is_finished_against_its_version_and_the_next_is_against_the_latest() {
    let mut driver = against(owls(1, CENTRE));
    driver.press("Square 1");
    offer(&mut driver, [owls(2, FAILING), earlier(owls(1, CENTRE))]).wait_for("Moves: 2");
    driver.press("New game").press("Square 1").wait_for("Owls forfeits*");
}

#[test]
fn an_entry_that_has_gone_finishes_its_game_and_then_leaves() {
    let mut driver = against(owls(1, CENTRE));
    driver.press("Square 1");
    offer(&mut driver, [earlier(owls(1, CENTRE))]).wait(A_WHILE).see("Moves: 2").see("Owls");
    driver.press("New game").see(&say!("opponent-gone")).see("Centrist").see_no("Owls");
}

#[test]
fn no_other_screen_gets_an_entry() {
    against(owls(1, CENTRE)).press("Tournament").see_no("Owls");
}

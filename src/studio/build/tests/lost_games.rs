use std::time::Duration;

use super::{CENTRE, editing};
use crate::arena::analysis::meter;
use crate::base::job::{Job, finish};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::interpreter::possible_moves;
use crate::engine::player::PlayerSpec;
use crate::games::catalog;
use crate::studio::request::{Intent, Request};
use crate::studio::shell::Message;
use crate::studio::testing::Driver;
use crate::testing::checked;

const NEVER_BLOCKS: &str = "start: a\nnodes:\n  a: {block: sudden-death, exits: {next: b}}\n  \
    b: {block: would-win, with: {who: opponent}, exits: {yes: c}}\n  c: {block: change-score, with: {value: -5}}\n";
const TOSSES: &str =
    "start: a\nnodes:\n  a: {block: chance, exits: {yes: b}}\n  b: {block: change-score, with: {value: 9}}\n";

#[test]
fn the_meter_leads_to_a_lost_game_which_stops_at_its_turning_point_and_follows_each_edit() {
    let mut driver = editing("tic-tac-toe", NEVER_BLOCKS);
    driver.press(&say!("lost-show")).wait_for("Lost to*").see_no("The lit blocks*");
    driver.wait_for("Your strategy did not block on square*").see("The lit blocks*").check_page("build-lost-game");
    driver.press("See how it ended").wait(Duration::from_secs(9)).see_no("The lit blocks*");
    driver.press("To the turning point").see("The lit blocks*").see_no("Your strategy does not find*");

    driver.click_on_canvas("Increase score*").type_into("Value", "-1").see("Your strategy does not find square*");
    driver.type_into("Value", "0").see("Now it is up to luck*");
    driver.type_into("Value", "5").see("Yes! Now your strategy plays square*");
    driver.press("Close the game").see_no("Lost to*").see("My turn");
}

#[test]
fn each_rung_of_the_ladder_leads_to_a_game_against_it() {
    let mut driver = editing("connect-four", CENTRE);
    let rung = catalog::rungs(&catalog::default_game()).nth(2).unwrap().title();
    driver.press("Strength*").press(&say!("lost-show-against", name = &rung)).wait_for(&say!("lost-to", name = &rung));
}

#[test]
fn a_market_has_no_lost_games() {
    editing("price-war", "").see_no(&say!("lost-short"));
}

#[test]
fn the_move_that_is_explained_had_the_tosses_of_the_game() {
    let (game, strategy) = (catalog::default_game(), checked(TOSSES));
    for rung in 0..3 {
        let spec = PlayerSpec::Graph(strategy.clone());
        let lost = finish(meter::find_lost_game(&game, &spec, Some(rung), &Job::default())).unwrap().unwrap();
        let before = &lost.played.moves[..lost.stop()];
        let mut chance = lost.chance.clone().unwrap();
        let best = possible_moves(&game.players.ratings_with(&strategy, before, chance.clone(), 1000).unwrap());
        // One toss for each move, and then the lot.
        for _ in game.rules.position(before).legal {
            chance.bits();
        }
        assert_eq!(chance.pick(&best), lost.chosen());
    }
}

#[test]
fn why_says_when_a_tie_or_a_toss_decides() {
    let mut driver = editing("connect-four", CENTRE);
    driver.press("To the start").press("Why?").see_no("6 moves share*");
    driver.click_on_canvas(super::CENTRE_CARD).type_into("Points", "-1").press("Why?");
    driver.see("6 moves share the top score, so luck decides.");
    editing("connect-four", TOSSES).press("Why?").see("A toss of the Chance block decides here.*");
    editing("connect-four", "start: a\nnodes:\n  a: {block: veto}\n").press("Why?").see("Every move is vetoed, so*");
}

#[test]
fn a_failed_try_stops_where_the_steps_solution_would_have_played_better() {
    let lessons = crate::teach::lessons::all(&crate::base::storage::Location::in_memory());
    let lesson = lessons.iter().flatten().find(|lesson| lesson.key == "3-block").unwrap().clone();
    let mut driver = Driver::start();
    driver.send(Message::Request(Request::Do(Intent::Lesson(lesson))));
    driver.press(&say!("match-start")).wait_for("Your strategy did not block in column*").see("The lit blocks*");
}

#[test]
fn play_says_that_a_tie_decided_and_why_names_the_move_that_was_made() {
    let mut driver = editing("connect-four", "start: a\nnodes:\n  a: {block: sudden-death}\n");
    driver.send(Message::Request(Request::Challenge(Seat::First)));
    driver.wait_for("The scores that Mine gave. 7 moves share the top score, so luck decided. It picked column*");
    driver.press(&say!("why-that-move")).see("7 moves share the top score, so luck decided. It picked column*");
}

#[test]
fn a_failed_try_names_the_steps_idea_beside_the_mistake() {
    for idea in ["Build rows", "Set a trap"] {
        let mut driver = Driver::start();
        driver.press("Lessons").press(idea).press(&say!("match-start")).wait_for("The lit blocks*");
        driver.see(&format!("This step’s idea, “{idea}”, finds column*"));
    }
}

//! What a pupil does on the class server's pages works on the site too.

use super::{Host, open};
use crate::browser::page::Page;
use crate::browser::webdriver::Engine;
use crate::browser::{TABLET, by_keyboard, by_touch, elsewhere, screens};

#[test]
#[ignore = "needs the site and Chromium"]
fn fingers_go_through_lessons_and_an_own_graph_to_a_tournament() {
    let host = Host::start();
    let page = open(TABLET, &host);
    by_touch::solve_lessons_and_build(&page);
    page.reload().see("Add 37");
    page.press("Tournament").press("Starter").fill("Games", "2").press("Start the tournament").see("Standings");
    page.press("Pairings and games").see("Next game");
}

#[test]
#[ignore = "needs the site and Chromium"]
fn keys_go_through_a_lesson_and_an_own_graph_to_a_game() {
    let host = Host::start();
    let page = open(Engine::Chromium, &host);
    by_keyboard::solve_lesson_and_build(&page);
    page.choose("Play").choose("Column 7*").see("Moves: 2");
}

fn build_play_and_reload(page: &Page) {
    elsewhere::solve_lesson(page);
    page.press("Play").press("Column 3, row 1*").see("Moves: 2").reload().see("Moves: 2").press("Build").see("Add 37");
}

#[test]
#[ignore = "needs the site, Firefox and geckodriver"]
fn firefox_builds_plays_and_keeps_the_work() {
    let host = Host::start();
    build_play_and_reload(&open(Engine::Firefox, &host));
}

#[test]
#[ignore = "needs the site, WebKitWebDriver and Xvfb"]
fn webkit_builds_plays_and_keeps_the_work() {
    let host = Host::start();
    build_play_and_reload(&open(Engine::WebKit, &host));
}

#[test]
#[ignore = "needs the site, Chromium and axe-core"]
fn every_screen_passes_axe_on_a_tablet() {
    let host = Host::start();
    screens::visit_studio(open(TABLET, &host).audit("Build"));
}

#[test]
#[ignore = "needs the site, Chromium and axe-core"]
fn the_screens_fit_a_small_phone() {
    let host = Host::start();
    let page = open(Engine::TouchChromium(320, 640), &host);
    screens::visit(page.audit("Build"), &["Outline", "Play", "Tournament", "Lessons", "Lab"]);
}

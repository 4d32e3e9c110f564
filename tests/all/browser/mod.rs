//! The class server's pages and the site, in real browsers.

mod by_keyboard;
mod by_touch;
mod elsewhere;
mod inventing;
mod live;
mod network;
mod page;
mod screens;
mod site;
mod webdriver;

use page::Page;
use webdriver::Engine;

use crate::server::{Class, hand_in, play};
use crate::support::fond_of;

const TABLET: Engine = Engine::TouchChromium(1024, 768);

/// As the QR code opens it.
fn join_page(engine: Engine, class: &Class) -> Page {
    Page::open(engine, &format!("{}/#code={}", class.fact("address"), class.fact("code")))
}

fn joined(engine: Engine, class: &Class, name: &str) -> Page {
    let page = join_page(engine, class);
    page.see("The leader can see").fill("Team name", name).press("Join").skip_welcome();
    page
}

/// The other team always plays the first column.
fn play_league_against_bees(class: &Class) {
    assert_eq!(hand_in(class, &class.join("Bees"), &fond_of(1, "Idea")).0, 200);
    play(&mut class.leader(), "League");
}

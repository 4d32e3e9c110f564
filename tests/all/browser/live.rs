//! A live market of thirty people, each on a page of their own in Chromium.

use serde_json::{Value, json};

use super::join_page;
use super::page::Page;
use super::webdriver::Engine;
use crate::server::{Class, serve};
use crate::support::Place;

const PHONE: Engine = Engine::TouchChromium(390, 844);
const MARKET: &str = "--game price-war --scenario firms=5,rounds=4";
const SPACE: &str = " ";

/// Many people in one browser, each in a tab of their own.
struct Crowd {
    page: Page,
    tabs: Vec<Value>,
}

impl Crowd {
    fn join(class: &Class, count: usize) -> Self {
        let page = Page::open(Engine::Chromium, "about:blank");
        let mut tabs = Vec::new();
        for number in 1..=count {
            page.open_tab(&format!("{}/#code={}", class.fact("address"), class.fact("code")));
            click(page.fill("Your name", &format!("Manager {number}")), "Join");
            // The tab has its key in memory, and the next must not find it.
            page.see(&format!("You are in, Manager {number}")).value_of("localStorage.clear()");
            tabs.push(page.browser.ask("/window"));
        }
        Self { page, tabs }
    }

    fn each(&self, act: impl Fn(&Page)) {
        for tab in &self.tabs {
            self.page.switch_to(tab.clone());
            act(&self.page);
        }
    }

    /// The last one leaves the page.
    fn lose_one(&mut self) {
        self.page.switch_to(self.tabs.pop().unwrap());
        self.page.browser.call("/url", json!({"url": "about:blank"}));
    }
}

/// Without the pauses of a finger.
fn click(page: &Page, label: &str) {
    let script =
        "const button = [...document.querySelectorAll('button:enabled')].find((one) => one.innerText === arguments[0]);
        button?.click();
        return button !== undefined;";
    page.until(label, || (page.browser.run(script, json!([label])) == true).then_some(()));
}

fn choose(page: &Page, round: u32, price: u32) {
    click(page.see(&format!("Round {round} of 4")).see("Your choice"), &price.to_string());
}

/// The prices that the team's firm asked, as the server has stored them, and the rounds in which it chose.
fn stored_play(place: &Place, name: &str) -> (Vec<String>, Value) {
    let read =
        |file: &str| serde_json::from_str::<Value>(&place.read(&format!("work/.playgraph/class/{file}"))).unwrap();
    let (class, market) = (read("class.json"), read("live/market-1.json"));
    let team = class["teams"].as_array().unwrap().iter().find(|team| team["name"] == name).unwrap();
    for table in market["tables"].as_array().unwrap() {
        if let Some(seat) =
            table["firms"].as_array().unwrap().iter().position(|firm| firm["manager"]["team"] == team["id"])
        {
            let prices = table["moves"].as_str().unwrap().split(' ').skip(seat).step_by(5).map(str::to_owned).collect();
            return (prices, table["firms"][seat]["manager"]["chosen-rounds"].clone());
        }
    }
    panic!("{name} has no seat");
}

#[test]
#[ignore = "needs Chromium and axe-core"]
fn thirty_people_play_on_when_one_drops_out_and_the_server_is_killed() {
    let place = Place::new();
    let class = serve(&place, MARKET);
    let leader = Page::open(Engine::Chromium, class.fact("leader"));
    let projector = Page::open(Engine::Chromium, class.fact("projector"));
    leader.press("Live").see("People join from their phones").audit("the tab").press("Start a live market");

    let [ann, bob] = ["Ann", "Bob"].map(|name| {
        let phone = join_page(PHONE, &class);
        phone.fill("Your name", name).press("Join").see("You are in");
        phone
    });
    let mut crowd = Crowd::join(&class, 28);
    ann.audit("a phone in the lobby");
    projector.see("30 have joined").audit("the projector's lobby");
    leader.see("30 people at 6 tables of 5 firms").audit("the lobby").keys(SPACE).see("0 of 30 have chosen");

    ann.see("Round 1 of 4").audit("the first choice").press("8").press("6").see("Price 6.");
    bob.press("6");
    crowd.each(|page| choose(page, 1, 6));
    projector.see("30 of 30 have chosen").audit("an open round");
    leader.see("30 of 30 have chosen").keys(SPACE).see("Round 1 is closed");
    // All ask 6, and sell 20 at a margin of 4.
    ann.see("Round 1 is closed").see("80").audit("a closed round");

    crowd.lose_one();
    leader.see("Offline").see("Manager 28").press("5 min").see("0 of 30 have chosen");
    ann.see("Round 2 of 4").press("3").see("Price 3.");
    crowd.each(|page| choose(page, 2, 5));
    leader.see("28 of 30 have chosen").see("Yet to choose").audit("a running market");

    let port = class.host().split(':').nth(1).unwrap().to_owned();
    drop(class);
    bob.see("Not connected");
    let _class = serve(&place, &format!("{MARKET} --port {port}"));
    for page in [&leader, &projector, &ann] {
        page.see_no("Not connected");
    }
    bob.see_no("Not connected").press("4").see("Price 4.");
    leader.see("29 of 30 have chosen").press("Shock …").audit("the shock's dialog");
    leader.fill("Change of demand*", "-20").fill("A line of news", "Roadworks").press("Spring it").see("Only you know");
    leader.press("By hand").press("Close round 2").press("Open round 3");

    ann.see("Roadworks").audit("the news").press("Keep: Price 3");
    crowd.each(|page| choose(page, 3, 4));
    projector.see("Roadworks").see("28 of 30 have chosen").audit("the room's prices");
    leader.press("Close round 3").press("Open round 4").press("Close round 4");

    ann.see("The market is over");
    for (name, prices, chosen) in [
        ("Ann", ["6", "3", "3", "3"], json!([1, 2, 3])),
        ("Bob", ["6", "4", "4", "4"], json!([1, 2])),
        ("Manager 1", ["6", "5", "4", "4"], json!([1, 2, 3])),
        ("Manager 28", ["6", "6", "6", "6"], json!([1])),
    ] {
        assert_eq!(stored_play(&place, name), (prices.map(str::to_owned).into(), chosen), "{name}");
    }
    ann.see("Your place in the room").audit("a person's result").press("My two pages as PDF");
    assert!(ann.download(".pdf").starts_with(b"%PDF"));
    leader.see("Projector: 1 of").audit("the debrief").press("Data as CSV");
    let rows = String::from_utf8(leader.download(".csv")).unwrap();
    assert_eq!(rows.lines().count(), 1 + 30 * 4);
    leader.press("Next slide");
    projector.see("Manager").audit("the debrief's slides");
    crowd.each(|page| _ = page.see("The market is over"));
}

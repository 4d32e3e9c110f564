//! The pages in real Chromium, through its WebDriver.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::class::agent;
use super::{serve, teams};
use crate::support::{Place, fond_of};

struct Browser {
    driver: Child,
    session: String,
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = agent().delete(&self.session).call();
        let _ = self.driver.kill().and_then(|()| self.driver.wait());
    }
}

impl Browser {
    fn open(link: &str) -> Self {
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn()
            .expect("chromedriver is installed");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| Some(line.split("successfully on port ").nth(1)?.trim_end_matches('.').to_owned()))
            .unwrap();
        let mut browser = Self { driver, session: format!("http://127.0.0.1:{port}/session") };
        let flags =
            ["--headless", "--no-sandbox", "--no-proxy-server", "--disable-dev-shm-usage", "--window-size=1280,900"];
        let wishes = json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": flags}}}});
        browser.session += &format!("/{}", browser.call("", wishes)["sessionId"].as_str().unwrap());
        browser.call("/url", json!({"url": link}));
        browser
    }

    fn call(&self, route: &str, body: Value) -> Value {
        let answer = agent()
            .post(format!("{}{route}", self.session))
            .send(body.to_string())
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap();
        serde_json::from_str::<Value>(&answer).unwrap()["value"].take()
    }

    fn script(&self, script: &str) -> Value {
        self.call("/execute/sync", json!({"script": format!("return {script}"), "args": []}))
    }

    fn wait(&self, what: &str, is_so: impl Fn() -> bool) {
        let start = Instant::now();
        while !is_so() {
            assert!(
                start.elapsed().as_secs() < 60,
                "waited in vain for {what} in {}",
                self.script("document.body.innerText")
            );
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    fn shows(&self, words: &str) -> bool {
        self.script("document.body.innerText").as_str().is_some_and(|shown| shown.contains(words))
    }

    fn see(&self, words: &str) {
        self.wait(words, || self.shows(words));
    }

    fn act(&self, path: &str, action: &str, body: Value) {
        self.wait(path, || {
            let found = self.call("/element", json!({"using": "xpath", "value": path}));
            let element = found
                .as_object()
                .and_then(|found| found.values().next()?.as_str())
                .filter(|_| found["error"].is_null());
            element.is_some_and(|element| self.call(&format!("/element/{element}/{action}"), body.clone()).is_null())
        });
    }

    fn click(&self, words: &str) {
        self.act(
            &format!("//*[self::button or self::option][.='{words}'] | //*[@aria-label='{words}']"),
            "click",
            json!({}),
        );
    }

    fn fill(&self, path: &str, text: &str) {
        self.act(path, "value", json!({"text": text}));
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_team_joins_hands_in_sees_a_tournament_and_plays_through_a_restart() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants"]);
    let pupil = Browser::open(&format!("{}/#code={}", class.fact("address"), class.fact("code")));
    pupil.fill("//input[@name='name']", "<b>Bees</b>");
    pupil.click("Join");
    pupil.see("Nothing handed in yet");
    for (content, verdict) in [
        ("start: a\nnodes:\n  a: {block: vetto}".to_owned(), "Line 3: Unknown block"),
        (fond_of(4, "Idea"), "Version 1 of <b>Bees</b> is handed in"),
    ] {
        place.write("idea.yaml", content);
        pupil.fill("//input[@id='file']", place.path("idea.yaml").to_str().unwrap());
        pupil.see(verdict);
    }

    let leader = Browser::open(class.fact("leader"));
    leader.see("2 teams, 2 handed in");
    assert_eq!(leader.script("location.hash"), "");
    leader.click("Close hand-ins");
    pupil.see("Hand-ins are closed");
    leader.click("Knockout");
    leader.click("Start the tournament");
    pupil.click("Tournament");
    pupil.see("Knockout");
    pupil.see("Move 2 of");
    leader.call("/url", json!({"url": class.fact("projector")}));
    leader.see("Final");
    leader.see(" starts");

    pupil.click("Play");
    pupil.click("Ants");
    pupil.click("Column 7");
    pupil.see("The scores that Ants gave");
    let port = class.host().split(':').nth(1).unwrap().to_owned();
    drop(class);
    pupil.see("Trying again");
    pupil.click("Column 7");
    let _class = serve(&place, &format!("--port {port}"));
    for moves in ["7 1 7 1", "7 1 7 1 7 1"] {
        pupil.wait(moves, || pupil.script("game.state.moves") == moves);
        pupil.click("Column 7");
    }
    pupil.see("You win");
    assert!(!pupil.shows("Trying again"));
    let foreign =
        "performance.getEntriesByType('resource').filter(one => !one.name.startsWith(location.origin)).length";
    assert_eq!(pupil.script(foreign), 0);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_study_is_played_through_with_advice_only_in_the_middle() {
    let place = Place::new();
    let class = serve(&place, "--game tic-tac-toe");
    let pupil = Browser::open(&format!("{}/#key={}", class.fact("address"), class.join("Ants")));
    let leader = Browser::open(class.fact("leader"));
    leader.see("Learning study");
    leader.script("document.querySelectorAll('#study input').forEach(field => field.value = 1)");
    leader.click("Begin the study");
    pupil.click("Play");
    for number in 1..=3 {
        if number > 1 {
            pupil.click("New game");
        }
        pupil.see(&format!("game {number} of 3"));
        pupil.see("Your turn");
        if number == 2 {
            pupil.click("See why");
            pupil.see("Your opponent: Square");
            pupil.click("Close");
        }
        while pupil.script("game.settled.over") == false {
            pupil.wait("the advice", || pupil.shows("Recommended") == (number == 2));
            pupil.act("//*[@data-move]", "click", json!({}));
            pupil.wait("the reply", || pupil.script("game.open").is_null());
        }
    }
    pupil.see("Thank you");
    leader.see("Begun: 1. Finished: 1.");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_team_is_asked_before_a_worse_hand_in_and_the_next_team_inherits_nothing() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants] = teams(&class, ["Ants"]);
    let pupil = Browser::open(&format!("{}/#key={ants}", class.fact("address")));
    place.write("idea.yaml", "start: a\nnodes: {a: {block: spin}}\nblocks: {spin: {script: 'loop {}'}}");
    pupil.see("Version 1 is your entry");
    pupil.fill("//input[@id='file']", place.path("idea.yaml").to_str().unwrap());
    pupil.see("has not replaced version 1");
    pupil.click("Replace it anyway");
    pupil.see("It fails in play");
    for words in ["Play", "Column 7", "Hand in", "Sign out"] {
        pupil.click(words);
    }
    pupil.call("/alert/accept", json!({}));
    pupil.see("You are signed out");
    assert_eq!(super::hand_in(&class, &ants, "").0, 401);
    pupil.fill("//input[@name='code']", class.fact("code"));
    pupil.fill("//input[@name='name']", "Bees");
    for words in ["Join", "Play"] {
        pupil.click(words);
    }
    pupil.see("Your turn");
    assert_eq!(pupil.script("game.state.moves"), "");

    let leader = Browser::open(class.fact("leader"));
    leader.click("Delete the class’s data …");
    leader.see("hand-ins/team-1.yaml");
    assert_eq!(leader.script("document.activeElement.tagName"), "H2");
    leader.click("Delete the class’s data");
    pupil.see("not signed in");
}

//! The class server, from the window.

use super::driver::Window;
use crate::support::Place;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_editor_joins_a_class_once_and_then_asks_whose_entry_to_replace() {
    let elsewhere = Place::new();
    let (class, mut window) = (crate::server::serve(&elsewhere, ""), Window::open(Place::new()));
    window.click("Hand in");
    window.click("Use the class server");
    window.see("Join the class");
    for (words, key) in [(class.host(), "Tab"), (class.fact("code"), "Tab"), ("Foxes", "Return")] {
        window.type_word(words);
        window.press(key);
    }
    window.see("Version 1 of Foxes is handed in.");
    window.kill_and_start("work");
    window.click("Hand in");
    window.see("This computer is signed in as Foxes. Replace their entry, version 1?");
    window.click("Yes, hand it in");
    // It is the same file.
    window.see("Version 1 of Foxes is handed in.");
    assert_eq!(elsewhere.json("score work/hand-ins/team-1.yaml --moves 4453145")["scores"]["5"], 1100);

    window.press("Escape");
    window.click("Hand in");
    window.click("We are another team");
    window.see("Join the class");
    assert!(!elsewhere.path("work/.playgraph/class/versions/team-1-2.yaml").exists());

    window.press("Escape");
    for words in ["Tournament", "Class server"] {
        window.click(words);
    }
    window.see("127.0.0.1:*");
    let kept: serde_json::Value = serde_json::from_str(&window.place.read("work/.playgraph/class/class.json")).unwrap();
    window.see(kept["code"].as_str().unwrap());
}

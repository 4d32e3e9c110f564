//! The business games in the real window.

use serde_json::json;

use super::driver::Window;
use crate::support::Place;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_scenario_applied_for_the_folder_holds_on_the_command_line() {
    let place = Place::new();
    place.write("work/tournament.yaml", "game: price-war\ngames: 2\nplayers: [matcher, premium]");
    let window = Window::open(place);
    for words in ["Standard", "Strong brands", "Apply for the folder"] {
        window.click(words);
    }
    window.wait_until("the file", |window| window.place.read("work/tournament.yaml").contains("loyalty"));
    assert_eq!(window.place.json("tournament work")["scenario"]["loyalty"], json!(50));
}

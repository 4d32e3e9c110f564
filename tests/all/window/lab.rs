//! The Lab, in the window.

use super::driver::Window;
use crate::support::Place;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_work_on_every_bench_survives_a_kill() {
    let mut window = Window::open(Place::new());
    for (words, result) in [
        ("Lab", "Print the cards"),
        ("The centre", "In turn 2, no card fits this board."),
        ("Evolution", "Generation 1"),
        ("Next step", "The decks are sorted*"),
        ("Next step", "Neighbours pair up*"),
        ("Next step", "Generation 2"),
        ("Bags", "Games: 0,*"),
        ("+100", "Games: 100,*"),
        ("Hoyle", "Take the test"),
        ("One game", "Games: 1. Draws in a row*"),
    ] {
        window.click(words);
        window.see(result);
    }
    window.wait_until("Hoyle's game on disk", |window| {
        let kept = std::fs::read_to_string(window.place.path("work/.playgraph/lab-1.json"));
        kept.is_ok_and(|kept| !kept.contains("\"contests\":[]"))
    });
    window.kill_and_start("work");
    for (bench, kept) in [
        ("Lab", "In turn 2, no card fits this board."),
        ("Evolution", "Generation 2"),
        ("Bags", "Games: 100,*"),
        ("Hoyle", "Games: 1. Draws in a row*"),
    ] {
        window.click(bench);
        window.see(kept);
    }
}

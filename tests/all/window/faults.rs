//! Awkward files and text, in the window.

use super::driver::Window;
use crate::support::{Place, assert_has, files_under, fond_of, project};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_file_that_once_failed_opens_or_is_refused_in_words_on_every_screen() {
    let mut window = Window::unstarted(Place::new());
    let files = files_under(&project("tests/faults"));
    assert!(files.len() >= 8);
    for (path, content) in &files {
        window.place.write(&format!("work/{}", path.file_name().unwrap().display()), content);
    }
    for (path, _) in &files {
        let name = path.file_name().unwrap().to_str().unwrap();
        window.kill_and_start(&format!("work/{name}"));
        match name {
            "two-paragraphs.yaml" => drop(window.see("Stars نجوم")),
            "many-scripts.yaml" => drop(window.see("نجوم כוכבים*")),
            "half-point.yaml" => drop(window.see("0.5")),
            _ => {}
        }
        // Each of these lists the folder's files by their names.
        for (keys, words) in [("ctrl+o", "Cancel"), ("Escape ctrl+2", "Swap seats"), ("ctrl+3", "Start the tournament")]
        {
            window.press(keys);
            window.see(words);
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_paragraphs_can_be_pasted_and_be_in_the_name_of_a_file_or_folder() {
    let mut window = Window::unstarted(Place::new());
    window.place.write("work/a.yaml", fond_of(2, "A"));
    window.place.write("work/x\u{2029}ب.yaml", "{ broken");
    window.place.write("work/y\u{2029}ب/b.yaml", fond_of(3, "B"));
    window.kill_and_start("work/a.yaml");
    window.put_on_clipboard("Stars\u{2029}نجوم");
    let (x, y) = window.see("Name");
    window.click_at((x, y + 26));
    window.press("ctrl+a ctrl+v");
    window.see("Stars نجوم");
    window.press("Return ctrl+s");
    window.see("Saved as*");
    assert_has(&window.place.read("work/a.yaml"), &["name: Stars نجوم"]);

    window.press("ctrl+o");
    for words in ["y ب", "B", "Save"] {
        window.click(words);
    }
    window.see(&format!("Saved as {}", window.place.path("work/y ب/b.yaml").display()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_win_that_a_later_rule_overrules_is_shown_on_a_board() {
    let mut window = Window::unstarted(Place::new());
    let nodes = "  rules: {block: in-turn, exits: {first: finish, second: flat}}
  finish: {block: sudden-death}
  flat: {block: change-score, with: {how: set, value: 5}}";
    window.place.write("work/a.yaml", format!("start: rules\nnodes:\n{nodes}"));
    window.kill_and_start("work/a.yaml");
    window.see("Your strategy can miss a win");
    window.click("Show me why");
    window.see("Step through it");
    window.click("Set score to 5");
    window.click("Switch off");
    window.wait_until("the card to go", |window| !window.shows("Your strategy can miss a win"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn too_large_a_paste_is_refused_in_words_and_erases_nothing() {
    let window = Window::open(Place::new());
    window.put_on_clipboard("a".repeat(3 << 20).leak());
    window.press("ctrl+s ctrl+a");
    window.type_word("Owls");
    window.press("ctrl+a ctrl+v");
    window.see("Nothing was pasted.*");
    window.see("The file will be owls.yaml.");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn once_a_block_that_was_searched_for_is_placed_all_are_on_offer_again() {
    let window = Window::open(Place::new());
    let (x, y) = window.see("Give points");
    window.click_at((x, y - 26));
    window.type_word("turn");
    assert!(!window.shows("Give points"));
    window.click("Rules in turn");
    window.see("Give points");
}

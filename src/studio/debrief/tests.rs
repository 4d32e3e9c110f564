use std::sync::Arc;

use super::{DebriefScreen, Message, Reader};
use crate::arena::archive::{DebriefFile, Dialect};
use crate::arena::debrief::tests::live;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::testing::Driver;
use crate::testing::{file, user_of};

/// Two teams and a bundled firm have played.
fn at_results() -> Driver {
    let folder = Location::in_memory();
    let rule = "start: a\nnodes: {a: {block: set-price, with: {to: number, price: 5}}}";
    file(&folder, "in/ants.yaml", &format!("name: Ants\ngame: price-war\n{rule}"));
    file(&folder, "in/bees.yaml", &format!("name: Bees\ngame: price-war\n{}", user_of("forgiving-punisher")));
    let yaml = "game: price-war\nscenario: {rounds: 5, currency: €}\ngames: 2\nplayers: [in/, matcher]";
    let mut driver = Driver::start_in(&folder, Some(file(&folder, "cup.yaml", yaml)));
    driver.press(&say!("run")).finish_work();
    driver
}

#[test]
fn a_markets_results_open_on_the_debrief() {
    let mut driver = at_results();
    assert!(driver.is_chosen("Debrief"));
    driver
        .see("The average price fell from €5.67 to*")
        .see("Ants opened lowest most often, with rivals following: in 100% of its markets");
    driver.see("Set price to €5.").see("Was I undercut*").check_page("debrief");
    driver.press(&say!("standings")).see_no("Set price to €5.").press("Debrief").see("Set price to €5.");
}

#[test]
fn the_trainer_gets_the_debrief_the_handouts_and_the_data() {
    let mut driver = at_results();
    driver.press("Handouts").see_no("Handout for Matcher");
    for name in ["Debrief as PDF", "All in one file", "Handout for Bees", "Data as CSV"] {
        driver.press(name).finish_work();
    }
    let names: Vec<String> = driver.opened_files.iter().map(Location::file_name).collect();
    assert_eq!(names, ["debrief.pdf", "handouts.pdf", "handout-bees.pdf", "rounds.csv"]);
    assert!(driver.opened_files.iter().all(|file| file.folder().file_name() == "prints"));
    assert_eq!(driver.opened_files[3].read_text().unwrap().lines().count(), 1 + 6 * 5 * 2);
}

#[test]
fn it_ends_with_the_two_questions_whose_answers_open() {
    let mut driver = at_results();
    for (action, tab) in
        [("Let the field breed", "What survives?"), ("Rerun it in other markets", "Would it still win?")]
    {
        driver.press("Debrief").press(action).finish_work();
        assert!(driver.is_chosen(tab));
    }
}

#[test]
fn a_question_can_be_cancelled_and_asked_again() {
    let mut driver = at_results();
    driver.press("Let the field breed").press("Cancel").finish_work();
    assert!(driver.is_chosen("Debrief"));
    assert!(driver.press("Let the field breed").finish_work().is_chosen("What survives?"));
}

#[test]
fn the_report_begins_with_the_debrief() {
    let mut driver = at_results();
    let page = driver.press(&say!("open-report")).finish_work().opened_files[0].read_text().unwrap();
    let places =
        ["The average price fell", "earned most", "opened lowest most often", "Set price to €5.", "<h2>Standings"];
    let places = places.map(|words| page.find(words).unwrap_or_else(|| panic!("{words}")));
    assert!(places.is_sorted(), "{places:?}");
}

#[test]
fn a_participant_gets_no_file_but_their_own_handout() {
    let mut screen = DebriefScreen::new(Arc::new(live("price-war", &["6 6"])), Reader::Participant(Some(1)));
    let mut is_made = |file: DebriefFile| !screen.update(Message::Make(file)).effects.is_empty();
    assert!(is_made(DebriefFile::Handouts(vec![1])));
    assert!(
        ![DebriefFile::Handouts(vec![0]), DebriefFile::Pages, DebriefFile::Data(Dialect::Comma)]
            .into_iter()
            .any(is_made)
    );
}

use crate::arena::workshop::Settings;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::host::Visit;
use crate::studio::testing::Driver;
use crate::testing::{adding, file};

const QUESTION: &str = "Who are you?";

fn tab(name: &str) -> Visit {
    Visit { tab: name.to_owned(), ..Visit::default() }
}

#[test]
fn each_answer_leads_straight_on_and_is_not_asked_for_again() {
    let new_workshop = say!("new-workshop");
    for (answer, then) in [
        ("I am a pupil", "Hint"),
        ("I lead a workshop or teach", new_workshop.as_str()),
        ("I train managers", "Price war"),
        ("Show everything", "Write a block"),
    ] {
        let folder = Location::in_memory();
        Driver::arrive(&folder, None).check_page("welcome").press(answer).see(then);
        Driver::arrive(&folder, None).see_no(QUESTION);
    }
}

#[test]
fn nobody_with_work_or_settings_is_asked() {
    let (with_work, with_settings) = (Location::in_memory(), Location::in_memory());
    file(&with_work, "mine.yaml", &adding(1));
    Settings::default().change(&with_settings, |settings| settings.zoom = Some(125)).unwrap();
    for folder in [with_work, with_settings] {
        Driver::arrive(&folder, None).see_no(QUESTION).see("Write a block");
        Driver::arrive(&folder, Some(tab("a"))).see_no(QUESTION).see("Write a block");
    }
}

#[test]
fn a_reload_keeps_the_welcome_only_until_it_is_left() {
    let folder = Location::in_memory();
    Driver::arrive(&folder, Some(tab("a"))).see(QUESTION);
    Driver::arrive(&folder, Some(tab("a"))).see(QUESTION).press("Play");
    Driver::arrive(&folder, Some(tab("a"))).see("Swap seats");
}

#[test]
fn a_team_in_a_class_is_a_pupil_already() {
    let mut driver = Driver::arrive(&Location::in_memory(), Some(Visit { is_in_class: true, ..tab("a") }));
    driver.see_no(QUESTION).press("Let’s go!").see("Hint");
}

#[test]
fn a_class_in_a_game_with_no_campaign_begins_in_build() {
    let mut driver = Driver::arrive(&Location::in_memory(), Some(Visit { is_in_class: true, ..tab("a") }));
    let market = crate::games::catalog::game("price-war").unwrap();
    driver.call(|studio| studio.follow_class(&market, &Default::default())).see_no("Let’s go!").see("Write a block");
}

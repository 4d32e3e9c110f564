//! Several teams in one workshop, all under one login.

use std::fs::File;

use super::driver::Window;
use crate::support::{Place, assert_has, fond_of};

fn workshop() -> Window {
    let mut window = Window::unstarted(Place::new());
    window.place.stdout("new club");
    (window.user, window.leads) = ("pupil", false);
    window
}

fn begin_as(window: &Window, team: &str) {
    window.see("Who is working here?");
    window.type_word(team);
    window.press("Return");
    window.see("Tournament");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_team_gets_its_own_work_back_and_cannot_replace_anothers_entry() {
    let mut window = workshop();
    for (team, block) in [("Ants", "Prefer the centre"), ("Bees", "Sudden death")] {
        window.kill_and_start("club");
        begin_as(&window, team);
        for words in ["New", block, "Hand in"] {
            window.click(words);
        }
        window.see(&format!("“{team}” is handed in*"));
        let autosave = window.place.path(&format!("club/teams/{team}/.playgraph/unsaved-1.yaml"));
        window.wait_until("the autosave", |_| autosave.exists());
    }
    window.click("More …");
    window.click("Export for hand-in");
    window.see("Team name");
    window.type_word("ants");
    window.press("Return");
    window.see("It was not handed in. The name “ants” is another team’s*");
    assert_has(&window.place.read("club/hand-ins/ants.yaml"), &["prefer-center"]);

    window.kill_and_start("club");
    window.press("Escape");
    for words in ["Ants", "Bring it back", "Save"] {
        window.click(words);
    }
    window.see("Give your strategy a name");
    window.press("Return");
    window.see("Saved as*");
    assert_has(&window.place.read("club/teams/Ants/my-strategy.yaml"), &["prefer-center"]);

    // The next team takes over the open window, with changes that are not saved.
    for words in ["Veto", "Ants", "Bees", "Later", "Open"] {
        window.click(words);
    }
    window.see("No strategies are saved here yet.");
    window.see("Example");
    for words in ["Cancel", "Bees", "Ants", "Bring it back"] {
        window.click(words);
    }
    window.press("ctrl+s");
    window.click("Replace it");
    window.wait_until("the changes", |window| window.place.read("club/teams/Ants/my-strategy.yaml").contains("veto"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_mistyped_hand_in_folder_is_named_and_not_made() {
    let mut window = workshop();
    window.kill_and_start("club");
    begin_as(&window, "Ants");
    window.click("More …");
    window.click("Export for hand-in");
    window.see("Team name");
    window.press("Tab End");
    window.type_word("s");
    window.click_rightmost("Hand in");
    let mistyped = window.place.path("club/hand-inss");
    window.see(&format!("There is no folder “{}”.", mistyped.display()));
    assert!(!mistyped.exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_workshop_is_shown_as_it_was_typed() {
    let window = Window::open(Place::new());
    for words in ["Tournament", "New workshop"] {
        window.click(words);
    }
    window.see("Create");
    window.press("C l a s s space 7 b Return");
    window.see("The workshop is in*");
    assert_has(&window.place.read("work/Class 7b/tournament.yaml"), &["name: Class 7b"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_work_in_the_lab_stays_with_its_team() {
    let mut window = workshop();
    window.kill_and_start("club");
    begin_as(&window, "Ants");
    for words in ["Lab", "Bags", "+100"] {
        window.click(words);
    }
    window.see("Games: 100,*");
    window.click("Ants");
    begin_as(&window, "Bees");
    let lock = File::open(window.place.path("club/teams/Ants/.playgraph/lab-1.lock")).unwrap();
    window.wait_until("the work to be free for another computer", |_| lock.try_lock().is_ok());
    drop(lock);
    for words in ["Lab", "Bags"] {
        window.click(words);
    }
    window.see("Games: 0,*");
    for words in ["Bees", "Ants", "Lab", "Bags"] {
        window.click(words);
    }
    window.see("Games: 100,*");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_team_tries_a_scenario_and_a_tournament_without_changing_those_of_the_class() {
    let mut window = workshop();
    window.place.stdout("new pricing --game price-war");
    let before = window.place.read("pricing/tournament.yaml");
    window.kill_and_start("pricing");
    begin_as(&window, "Ants");
    for words in ["Standard", "Strong brands"] {
        window.click(words);
    }
    assert!(window.shows("Apply") && !window.shows("Apply for the folder"));
    for words in ["Apply", "Tournament", "Matcher", "Save"] {
        window.click(words);
    }
    window.see("Save the tournament");
    window.press("Return");
    window.see("Saved as*");
    assert_has(&window.place.read("pricing/teams/Ants/pricing.yaml"), &["loyalty", "matcher"]);
    assert_eq!(window.place.read("pricing/tournament.yaml"), before);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_team_goes_on_with_its_work_and_its_entry_from_before_there_were_teams() {
    let mut window = workshop();
    for file in ["owls.yaml", "hand-ins/owls.yaml", "hand-ins/.playgraph/owls.yaml.good"] {
        window.place.write(&format!("club/{file}"), fond_of(2, "Owls"));
    }
    window.place.write("club/.playgraph/users/pupil/settings.yaml", "solved: [1-middle]");
    window.place.write("club/.playgraph/users/pupil/unsaved-1.yaml", format!("# owls.yaml\n{}", fond_of(3, "Owls")));
    window.kill_and_start("club");
    window.type_word("Owls");
    window.press("Return");
    for words in ["Bring it back", "Save", "Hand in"] {
        window.click(words);
    }
    window.see("This would replace the entry “Owls”, and it is not known who*");
    window.click("Replace it");
    window.see("“Owls” is handed in*");
    assert_has(&window.place.read("club/teams/Owls/owls.yaml"), &["name: Owls"]);
    window.click("Lessons");
    window.see("1 of 60 stars");
    window.press("ctrl+o");
    window.see("Saved in the workshop’s own folder");
}

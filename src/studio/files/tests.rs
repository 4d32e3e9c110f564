use crate::arena::workshop::{self, Team};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog;
use crate::studio::editor::Command;
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;

const CENTRIST: &str = "format: 1\nname: Centrist\ngame: connect-four\nstart: a\nnodes:\n  a: {block: prefer-center}\n";

fn with_centrist_open() -> (Driver, Location) {
    let folder = Location::in_memory();
    let file = folder.join("centrist.yaml");
    file.write(CENTRIST).unwrap();
    (Driver::start_in(&folder, Some(file.clone())), file)
}

fn delete_all_blocks(driver: &mut Driver) -> &mut Driver {
    driver.key(Shortcut::Edit(Command::SelectAll)).key(Shortcut::Edit(Command::Delete))
}

fn save_as<'a>(driver: &'a mut Driver, name: &str) -> &'a mut Driver {
    driver.key(Shortcut::SaveAs).type_into("Name", name).submit("Name")
}

#[track_caller]
fn assert_shows_document(driver: &Driver, title: &str) {
    assert_eq!(driver.studio.title(), format!("{title} – playgraph"));
}

fn new_workshop() -> Location {
    let folder = Location::in_memory().join("club");
    workshop::create(&folder, &catalog::default_game()).unwrap();
    folder
}

fn begin_as(workshop: &Location, team: &str) -> Driver {
    let mut driver = Driver::start_in(workshop, None);
    driver.type_into(&say!("who-new-team"), team).press(&say!("who-begin"));
    driver
}

#[test]
fn the_first_save_asks_for_a_name_and_later_ones_do_not() {
    let mut driver = Driver::start();
    driver.press("Save").see("My Average Joe").check_page("save").type_into("Name", "Plan B");
    driver.see("The file will be plan-b.yaml.").press("Save").see("Saved as*");
    let file = driver.folder.join("plan-b.yaml");
    assert!(file.read_text().unwrap().contains("count-tokens"));
    delete_all_blocks(&mut driver);
    assert_shows_document(&driver, "Plan B *");
    driver.press("Save");
    assert_shows_document(&driver, "Plan B");
    assert!(!file.read_text().unwrap().contains("count-tokens"));
}

#[test]
fn a_name_or_folder_that_will_not_do_is_explained_and_a_folder_can_be_made() {
    let mut driver = Driver::start();
    save_as(&mut driver, " ").see("Type a name.");
    driver.type_into("Name", "Average Joe").submit("Name").see("The name “Average Joe” is playgraph’s own*");
    let folder = driver.folder.join("later");
    driver.type_into("Name", "Mine").type_into(&say!("folder"), &folder.to_string()).submit("Name");
    driver.see("There is no folder*").check_page("save-no-folder");
    assert!(!folder.exists());
    driver.press(&say!("make-folder")).submit("Name").see("Saved as*");
    assert!(folder.join("mine.yaml").is_file());
}

#[test]
fn another_file_is_replaced_only_after_a_question() {
    let (_, file) = with_centrist_open();
    let mut driver = Driver::start_in(&file.folder(), None);
    save_as(&mut driver, "Centrist").see("There is a file centrist.yaml already.").check_page("replace");
    driver.press(&say!("other-name")).see(&say!("save-title")).press(&say!("cancel"));
    assert_eq!(file.read_text().unwrap(), CENTRIST);
    assert_shows_document(&driver, "Average Joe");
    save_as(&mut driver, "Centrist").press("Replace it");
    assert!(file.read_text().unwrap().contains("count-tokens"));
    assert_shows_document(&driver, "Centrist");
}

#[test]
fn a_file_that_has_changed_on_disk_is_not_saved_over_in_silence() {
    let (mut driver, file) = with_centrist_open();
    let changed = CENTRIST.replace("Centrist", "Theirs");
    file.write(&changed).unwrap();
    driver.key(Shortcut::Save).see("centrist.yaml has changed on disk*").key(Shortcut::Edit(Command::Escape));
    assert_eq!(file.read_text().unwrap(), changed);
}

#[test]
fn the_browser_goes_through_folders_and_opens_files_and_bundled_strategies() {
    let mut driver = Driver::start();
    driver.folder.join("old/centrist.yaml").write(CENTRIST).unwrap();
    driver.press("Open").see(&say!("no-strategies-here")).press("old").check_page("open").press("centrist.yaml");
    assert_shows_document(&driver, "Centrist");
    driver.press("Open").press(&say!("folder-up")).see_no("centrist.yaml").press("Chaos AI");
    assert_shows_document(&driver, "Chaos AI");
}

#[test]
fn a_picture_is_saved_beside_the_strategy_which_stays_as_it_is() {
    let (mut driver, file) = with_centrist_open();
    driver.press(&say!("more")).check_page("more").press(&say!("save-picture")).press("SVG");
    driver.check_page("save-picture").press("Save");
    assert!(file.with_extension("svg").read_text().unwrap().contains("<svg"));
    assert_eq!(file.read_text().unwrap(), CENTRIST);
}

#[test]
fn closing_with_changes_waits_for_an_answer() {
    let (mut driver, file) = with_centrist_open();
    delete_all_blocks(&mut driver).send(Message::Close).see("“Centrist” has changes that are not saved.");
    driver.check_page("save-first").press(&say!("cancel")).key(Shortcut::Save);
    assert!(!driver.has_quit, "a later save does not go on with what was cancelled");

    driver.key(Shortcut::Edit(Command::Undo)).send(Message::Close).press("Save");
    assert!(driver.has_quit && file.read_text().unwrap().contains("prefer-center"));
}

#[test]
fn work_that_was_given_up_on_closing_is_not_offered_again() {
    let (mut driver, file) = with_centrist_open();
    assert!(delete_all_blocks(&mut driver).send(Message::Close).press(&say!("do-not-save")).has_quit);
    drop(driver);
    Driver::start_in(&file.folder(), None).see_no(&say!("restore-title"));
    assert_eq!(file.read_text().unwrap(), CENTRIST);
}

#[test]
fn unsaved_work_is_offered_after_a_crash_until_it_is_thrown_away() {
    let (mut driver, file) = with_centrist_open();
    let folder = file.folder();
    delete_all_blocks(&mut driver);
    Driver::start_in(&folder, None).see_no(&say!("restore-title"));
    drop(driver);
    Driver::start_in(&folder, None).see("“Centrist” had changes*").check_page("restore").press("Later");
    assert_shows_document(Driver::start_in(&folder, None).press("Bring it back"), "Centrist *");
    Driver::start_in(&folder, None).press(&say!("throw-away"));
    Driver::start_in(&folder, None).see_no(&say!("restore-title"));
}

#[test]
fn a_damaged_file_is_rescued_but_one_of_a_newer_format_is_left_alone() {
    let (mut driver, file) = with_centrist_open();
    driver.key(Shortcut::Save).key(Shortcut::New);
    file.write(CENTRIST.replace("format: 1", "format: 99")).unwrap();
    driver.send(Message::Dropped(file.clone())).see_no(&say!("rescue"));
    assert!(driver.words().iter().any(|words| words.contains("Install a newer playgraph")));
    file.write("nodes: [").unwrap();
    driver.send(Message::Dropped(file)).see(&say!("rescue")).check_page("rescue").press(&say!("rescue-accept"));
    assert_shows_document(&driver, "Centrist *");
}

#[test]
fn a_workshop_insists_on_knowing_who_is_working_and_refuses_a_second_team_of_one_name() {
    let workshop = new_workshop();
    save_as(&mut begin_as(&workshop, "Ants"), "Plan");
    assert!(workshop.join("teams/Ants/plan.yaml").is_file());

    let mut driver = begin_as(&workshop, "ants");
    driver.see("There is a team “Ants” already*").check_page("who");
    driver.key(Shortcut::Edit(Command::Escape)).see("Who is working here?").press(&say!("who-lead"));
    driver.press("Leader").see("Who is working here?").key(Shortcut::Edit(Command::Escape)).see("Play");
    assert_eq!(Team::all(&workshop).len(), 1);
}

#[test]
fn a_team_that_takes_over_neither_sees_nor_loses_the_last_teams_work() {
    let workshop = new_workshop();
    let bees = Team::create(&workshop, "Bees").unwrap();
    let mut driver = begin_as(&workshop, "Ants");
    driver.key(Shortcut::SaveAs).type_into(&say!("folder"), &bees.folder.to_string()).submit("Name");
    driver.see("That folder is somebody else’s*").press(&say!("cancel"));
    save_as(&mut driver, "Secret");
    delete_all_blocks(&mut driver).press("Ants").press("Bees");
    assert_shows_document(&driver, "Average Joe");
    driver.key(Shortcut::Open).see_no("Secret").see("Example").press(&say!("cancel"));
    driver.press("Bees").press("Ants").press("Bring it back");
    assert_shows_document(&driver, "Secret *");
}

fn export(driver: &mut Driver) -> &mut Driver {
    driver.press(&say!("more")).press("Export for hand-in")
}

#[test]
fn one_press_hands_in_to_the_workshops_folder_and_replaces_the_teams_entry() {
    let workshop = new_workshop();
    let entry = workshop.join("hand-ins/ants.yaml");
    let mut ants = begin_as(&workshop, "Ants");
    ants.press("Hand in").see_no("Team name").check_page("hand-in-at-once").wait_for("“Ants” is handed in*");
    let first = entry.read_text().unwrap();
    workshop.join("teams/Ants/centrist.yaml").write(CENTRIST).unwrap();
    ants.key(Shortcut::Open).press("Centrist").press("Hand in").finish_work().see_no("Replace it");
    assert_ne!(entry.read_text().unwrap(), first);
    assert_eq!(workshop.join("hand-ins/.playgraph/replaced/ants.yaml").read_text().unwrap(), first);

    let mute = "name: Mute\nno-move: forfeit\nstart: a\nnodes: {a: {block: veto}}";
    workshop.join("teams/Ants/mute.yaml").write(mute).unwrap();
    ants.key(Shortcut::Open).press("Mute").press("Hand in").wait_for("Your team has handed in as “Ants” before*");
    assert!(!entry.read_text().unwrap().contains("veto"));
}

#[test]
fn an_entry_in_the_hand_in_folder_is_replaced_only_by_its_own_team_after_a_question() {
    let workshop = new_workshop();
    let entry = workshop.join("hand-ins/ants.yaml");
    let mut ants = begin_as(&workshop, "Ants");
    export(&mut ants).check_page("hand-in").submit("Team name").wait_for("“Ants” is handed in*");
    let first = entry.read_text().unwrap();

    let mut bees = begin_as(&workshop, "Bees");
    export(&mut bees).type_into("Team name", "ants").submit("Team name");
    bees.wait_for("It was not handed in. The name “ants” is another team’s*");

    workshop.join("teams/Ants/centrist.yaml").write(CENTRIST).unwrap();
    export(ants.key(Shortcut::Open).press("Centrist")).submit("Team name");
    ants.wait_for("Your team has handed in as “Ants” before*").check_page("replace-entry");
    assert_eq!(entry.read_text().unwrap(), first);
    ants.press(&say!("other-name")).submit("Team name").finish_work().press("Replace it");
    assert_ne!(entry.read_text().unwrap(), first);
}

#[test]
fn a_hand_in_that_is_cancelled_or_renamed_while_it_is_tried_out_writes_nothing() {
    let workshop = new_workshop();
    let mut driver = begin_as(&workshop, "Ants");
    export(&mut driver).submit("Team name").check_page("hand-in-busy");
    assert!(!driver.is_enabled(&say!("handing-in")));
    driver.press(&say!("cancel")).key(Shortcut::Open).finish_work().see(&say!("open-title")).press(&say!("cancel"));
    export(&mut driver).submit("Team name").type_into("Team name", "Antelopes").submit("Team name").finish_work();
    assert_eq!(workshop.join("hand-ins").yaml_files().unwrap(), [workshop.join("hand-ins/antelopes.yaml")]);
}

#[test]
fn outside_a_workshop_a_hand_in_is_a_file_to_pass_on_and_a_mistyped_folder_is_not_made() {
    let (mut driver, _) = with_centrist_open();
    let offered = driver.folder.join("hand-ins");
    let mistyped = driver.folder.join("hand-inn");
    driver.press(&say!("more")).press("Export for hand-in").type_into(&say!("folder"), &mistyped.to_string());
    driver.submit("Team name").see("There is no folder*").see_no(&say!("make-folder"));
    driver.type_into(&say!("folder"), &offered.to_string()).submit("Team name");
    driver.wait_for(&say!("exported", file = offered.join("centrist.yaml").to_string()));
    assert!(offered.join("centrist.yaml").is_file() && !mistyped.exists());
}

#[test]
fn outside_a_workshop_the_shared_folder_is_asked_for_once_and_then_one_press_hands_in() {
    let (mut driver, _) = with_centrist_open();
    let [_, _, shared, _] = workshop::create(&driver.folder.join("club"), &catalog::default_game()).unwrap();
    driver.press("Hand in").type_into(&say!("folder"), &shared.to_string()).type_into("Team name", "Ants");
    driver.submit("Team name").wait_for("“Ants” is handed in*");
    let first = shared.join("ants.yaml").read_text().unwrap();

    driver.press("Sudden death").press("Hand in").see_no("Team name").finish_work().see_no("Replace it");
    assert_ne!(shared.join("ants.yaml").read_text().unwrap(), first);

    // Another strategy may be another team's.
    driver.key(Shortcut::Save).press("New").press("Sudden death").press("Hand in").type_into("Team name", "Bees");
    driver.submit("Team name").wait_for("“Bees” is handed in*");
    assert_eq!(shared.yaml_files().unwrap().len(), 2);
}

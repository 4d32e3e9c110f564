use std::sync::Arc;
use std::time::Duration;

use crate::base::storage::Location;
use crate::base::text::say;
use crate::base::zip;
use crate::engine::strategy::{Document, Source, bundled};
use crate::games::catalog::{self, HouseRules};
use crate::studio::build;
use crate::studio::editor::{Command, Edit, Property};
use crate::studio::host::Visit;
use crate::studio::request::{Intent, Request};
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::teach::lessons::{self, Lesson};
use crate::testing::{adding, file, user_of};

const LESSON: &str = "Always play the middle";

fn start() -> Driver {
    Driver::start_in_browser(&Location::in_memory(), "first")
}

fn files(folder: &Location) -> Vec<String> {
    catalog::strategy_files(folder).unwrap().iter().map(Location::file_name).collect()
}

fn stored(folder: &Location, name: &str) -> Document {
    Document::clone(&Source::load(&folder.join(name)).unwrap().document)
}

fn first_lesson(folder: &Location) -> Arc<Lesson> {
    lessons::all(folder).remove(0).unwrap()
}

impl Driver {
    fn describe(&mut self, property: Property, words: &str) -> &mut Self {
        self.send(Message::Build(build::Message::Edit(Edit::Describe(property, words.to_owned()))))
    }

    fn begin_strategy(&mut self, name: &str) -> &mut Self {
        self.press("My strategies").press("New strategy").describe(Property::Name, name)
    }

    pub(super) fn act_on(&mut self, name: &str, action: &str) -> &mut Self {
        self.press(&format!("Actions for {name}")).press(action)
    }

    #[track_caller]
    pub(super) fn is_editing(&mut self, name: &str) -> &mut Self {
        assert_eq!(self.studio.title(), format!("{name} – playgraph"));
        self
    }
}

#[test]
fn an_edited_example_becomes_an_own_file_that_hides_no_bundled_strategy() {
    let mut driver = start();
    driver.see_no("Save").see_no("Open").key(Shortcut::Save).see("Every change is saved by itself.*");
    assert!(files(&driver.folder).is_empty());
    driver.describe(Property::Author, "Ada").is_editing("Average Joe (copy)");
    assert_eq!(stored(&driver.folder, "average-joe-copy.yaml").author.unwrap(), "Ada");
    driver.key(Shortcut::Edit(Command::Undo)).is_editing("Average Joe (copy)");
    assert_eq!(stored(&driver.folder, "average-joe-copy.yaml").author, bundled::all()["average-joe"].document.author);
    driver.key(Shortcut::Open).check_page("own-list").press("Examples").check_page("own-examples").press("Average Joe");
    driver.describe(Property::Author, "Bo").is_editing("Average Joe (copy) 2");
}

#[test]
fn strategies_are_renamed_duplicated_and_deleted_after_a_question() {
    let mut driver = start();
    driver.begin_strategy("Owls").press("Prefer the centre").begin_strategy("Bees").press("My strategies");
    driver.act_on("Bees", "Rename").type_into("Name", " owls").submit("Name").see("The name “owls” is taken.");
    driver.type_into("Name", "").press("Rename").see(&say!("name-needed")).check_page("own-rename");
    driver.type_into("Name", "Wasps").submit("Name").see("Wasps").is_editing("Wasps");
    driver.act_on("Owls", "Duplicate").see("Owls (copy)");
    driver.act_on("Owls (copy)", "Delete").check_page("own-delete").press("Cancel").see("Owls (copy)");
    driver.press("Delete").press("Delete").see_no("Owls (copy)");
    driver.act_on("Wasps", "Delete").press("Delete").is_editing("Owls");
    assert_eq!(files(&driver.folder), ["my-strategy.yaml"]);
}

#[test]
fn deleting_names_the_strategies_that_use_it_and_takes_its_versions_along() {
    let folder = Location::in_memory();
    file(&folder, "helper.yaml", &format!("name: Helper\n{}", adding(1)));
    let version = file(&folder, "versions/helper/monday.yaml", &adding(2));
    file(&folder, "user.yaml", &format!("name: User\n{}", user_of("helper")));
    let mut driver = Driver::start_in_browser(&folder, "first");
    driver.press("My strategies").act_on("Helper", "Delete").see("These use it, and cannot play without it: User.");
    driver.press("Delete");
    assert!(!version.folder().exists());
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_stays_solved() {
    let mut driver = start();
    driver.press("Lessons").press(LESSON).press("Prefer the centre").type_into("Points", "37");
    driver.begin_strategy("Other").press("Lessons").press(LESSON).see("Add 37 in the centre");
    driver.press("Start the match").wait_for("You beat*");
    let mut later = Driver::start_in_browser(&driver.folder, "second");
    later.press("Lessons").see("3 of*").press("Build").press("My strategies").press(LESSON).see("Start the match");
    assert_eq!(files(&driver.folder).len(), 2);
}

#[test]
fn a_tab_returns_to_its_strategy_lesson_and_screen_and_a_new_one_opens_the_latest_work() {
    let folder = Location::in_memory();
    let open = |tab| Driver::start_in_browser(&folder, tab);
    open("../../a").press("Lessons").press(LESSON).press("Prefer the centre").press("Play");
    open("b").press("My strategies").press("Examples").press("Fox");
    open("c").begin_strategy("Owls");
    let mut back = open("../../a");
    assert!(back.is_chosen("Play"));
    back.is_editing(LESSON).press("Build").see("Start the match").press(&say!("leave-lesson"));
    open("../../a").is_editing(LESSON).see_no("Start the match");
    open("b").is_editing("Fox");
    open("new").is_editing("Owls");
}

#[test]
fn a_tab_returns_to_its_game_in_play() {
    let mut driver = start();
    driver.begin_strategy("Owls").press("Prefer the centre").press("Play").press("Column 1*").finish_work();
    let left = driver.studio.saved_game();
    assert!(left.moves.starts_with('1'));
    assert_eq!(Driver::start_in_browser(&driver.folder, "first").studio.saved_game().moves, left.moves);
}

#[test]
fn damaged_files_never_block_the_start() {
    let mut driver = start();
    driver.begin_strategy("Owls").begin_strategy("Bees");
    let folder = driver.folder.clone();
    let [record] = &folder.join(".playgraph/tabs").entries().unwrap()[..] else { panic!() };
    assert!(record.read_text().unwrap().contains("\"format\":1"));
    let open_file = files(&folder).into_iter().find(|name| stored(&folder, name).name == "Bees").unwrap();
    file(&folder, &open_file, "{{{");
    let sound = record.read_text().unwrap();
    for content in [&sound, "[[[", r#"{"format": 2}"#, r#"{"strategy": "../x.yaml", "game": "?", "screen": "class"}"#] {
        record.write(content).unwrap();
        Driver::start_in_browser(&folder, "first").is_editing("Owls").press("My strategies").see("It is damaged*");
    }
}

#[test]
fn a_failure_to_save_stays_on_show_until_the_work_is_saved() {
    let mut driver = start();
    driver.begin_strategy("Owls");
    let own = driver.folder.join("my-strategy.yaml");
    own.remove_file().and_then(|()| own.make_folder()).unwrap();
    driver.describe(Property::Author, "Ada").wait(Duration::from_secs(60)).see("Your latest changes are not saved.*");
    driver.press("Lessons").see("Your latest changes are not saved.*").press(LESSON).see("Not saved");
    driver.press("Download").press("Cancel");
    assert!(driver.opened_files[0].read_text().unwrap().contains("Ada"));
    own.remove_folder().unwrap();
    driver.wait(Duration::from_secs(3)).see_no("Your latest changes are not saved.*");
    assert_eq!(stored(&driver.folder, "my-strategy.yaml").author.unwrap(), "Ada");
}

#[test]
fn two_tabs_share_an_example_that_one_edits_and_keep_their_own_screen() {
    let mut one = start();
    let mut other = Driver::start_in_browser(&one.folder, "second");
    other.press("Lessons");
    one.describe(Property::Author, "Ada").tell(&mut other);
    assert!(other.is_editing("Average Joe (copy)").is_chosen("Lessons"));
    other.press("Build").describe(Property::About, "Ours").tell(&mut one);
    one.key(Shortcut::Edit(Command::Undo)).tell(&mut other);
    let document = stored(&one.folder, "average-joe-copy.yaml");
    assert!(document.about.unwrap() == "Ours" && document.author.as_deref() != Some("Ada"));
    other.press("My strategies").act_on("Average Joe (copy)", "Delete").press("Delete").tell(&mut one);
    one.is_editing("Average Joe").see("“Average Joe (copy)” was deleted on another device.");
    assert!(files(&one.folder).is_empty());
}

#[test]
fn a_question_about_a_strategy_ends_when_another_tab_deletes_that() {
    let mut one = start();
    one.begin_strategy("Owls").begin_strategy("Bees");
    let mut other = Driver::start_in_browser(&one.folder, "second");
    let question = say!("delete-strategy-about", name = "Owls");
    other.press("My strategies").act_on("Owls", "Delete").see(&question);
    one.press("My strategies").act_on("Owls", "Delete").press("Delete").tell(&mut other);
    other.see_no(&question).see("New strategy");
}

#[test]
fn a_tab_that_has_not_heard_of_an_edit_does_not_overwrite_it() {
    let mut one = start();
    one.begin_strategy("Owls");
    let mut other = Driver::start_in_browser(&one.folder, "second");
    one.press("Prefer the centre");
    other.press("Sudden death").see("Add 100 in the centre");
    assert_eq!(stored(&one.folder, "my-strategy.yaml").main.nodes.len(), 2);
}

#[test]
fn language_and_colours_are_the_persons_and_not_the_teams() {
    let mut one = start();
    one.press(&say!("preferences")).press("Dark").press("Deutsch");
    let other = Driver::start_in_browser(&one.folder, "second");
    assert!(other.shows("My strategies") && other.studio.prefers_dark().is_none());
    let later = Driver::visit(&one.folder, Visit { preferences: one.preferences.clone(), ..Visit::default() });
    assert!(later.shows("Meine Strategien") && later.studio.prefers_dark() == Some(true));
}

#[test]
fn a_home_made_block_reaches_the_other_tab_and_no_path_is_shown() {
    let mut one = start();
    let mut other = Driver::start_in_browser(&one.folder, "second");
    one.press("Write a block").type_into("Name", "bonus").press("Save").see("The block is saved.*").tell(&mut other);
    other.type_into("Search blocks", "bonus").see_no("No block fits that.");
}

#[test]
fn a_download_plays_alike_in_any_folder() {
    let folder = Location::in_memory();
    file(&folder, "blocks/bonus.yaml", "exits: [next]\nscript: score += column;");
    file(&folder, "helper.yaml", "start: a\nnodes: {a: {block: bonus}}");
    file(&folder, "versions/user/monday.yaml", &adding(2));
    file(&folder, "user.yaml", &format!("name: Größte\n{}", user_of("helper")));
    let mut driver = Driver::visit(&folder, Visit { is_in_class: true, ..Visit::default() });
    driver.press("My strategies").act_on("Größte", "Download").press("Download all").press("Picture (PNG)");
    let [one, all, picture] = &driver.opened_files[..] else { panic!() };
    assert_eq!([one, all, picture].map(Location::file_name), ["größte.yaml", "playgraph.zip", "größte.png"]);
    assert!(catalog::check(Arc::new(Source::load(one).unwrap())).checked.is_some());
    let unpacked = zip::unpack(&all.read_whole().unwrap(), 9, 9999).unwrap();
    let paths = unpacked.iter().map(|entry| &entry.path);
    assert!(paths.eq(["blocks/bonus.yaml", "versions/user/monday.yaml", "helper.yaml", "user.yaml"]));
    assert_eq!(unpacked[3].bytes, one.read_whole().unwrap());
}

#[test]
fn a_picture_of_blocks_that_lie_far_apart_stays_small() {
    let mut driver = start();
    driver
        .upload("a.yaml", "nodes: {a: {block: sudden-death, at: [0, 0]}, b: {block: sudden-death, at: [4000, 4000]}}");
    let png = driver.press("Picture (PNG)").opened_files[0].read_whole().unwrap();
    let [width, height] = [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()));
    assert!((3_900_000..4_100_000).contains(&(width * height)), "{width} by {height}");
}

#[test]
fn what_the_leader_sends_opens_in_all_tabs_as_one_file_and_replaces_nothing() {
    let mut one = start();
    one.begin_strategy("Owls").press("Sudden death").press("My strategies");
    let mut other = Driver::start_in_browser(&one.folder, "second");
    let sent = bundled::all()["starter"].document.clone();
    for _ in 0..2 {
        one.call(|studio| studio.open_as_own(sent.clone())).see_no("New strategy").tell(&mut other);
    }
    other.is_editing(&format!("{} (copy)", sent.name));
    let lesson = first_lesson(&one.folder);
    one.call(|studio| studio.open_lesson(lesson)).tell(&mut other).press("Prefer the centre").tell(&mut other);
    other.see("Start the match").see("Add 100 in the centre");
    assert_eq!(files(&one.folder).len(), 3);
    assert_eq!(stored(&one.folder, "my-strategy.yaml").main.nodes.len(), 1);
}

#[test]
fn a_file_outside_the_folder_is_never_opened_or_written() {
    let mut driver = start();
    let entry = file(&Location::in_memory(), "entry.yaml", &adding(1));
    let played = catalog::check(Arc::new(Source::load(&entry).unwrap())).checked;
    driver.send(Message::Request(Request::Do(Intent::OpenFile(entry.clone())))).is_editing("Average Joe");
    let inspect =
        Intent::Inspect { source: played, game: catalog::default_game(), moves: Vec::new(), explain: None, from: None };
    driver.send(Message::Request(Request::Do(inspect))).describe(Property::Author, "Ada");
    assert_eq!(entry.folder().entries().unwrap().len(), 1);
    assert!(!entry.read_text().unwrap().contains("Ada") && files(&driver.folder) == ["entry.yaml"]);
}

#[test]
fn the_studio_follows_the_class_into_a_game_and_back_to_the_work_for_it() {
    let [usual, other] = ["connect-four", "tic-tac-toe"].map(|name| catalog::game(name).unwrap());
    let rules = HouseRules { forbid: vec!["sudden-death".to_owned(), "leaders-own".to_owned()], max_steps: 5000 };
    let mut driver = start();
    driver.see("Sudden death").call(|studio| studio.follow_class(&usual, &rules));
    driver.begin_strategy("Owls").see_no("Sudden death");
    driver.call(|studio| studio.follow_class(&other, &rules)).see(&other.title().to_string());
    let mut back = Driver::start_in_browser(&driver.folder, "first");
    back.call(|studio| studio.follow_class(&other, &rules)).see(&other.title().to_string());
    back.call(|studio| studio.follow_class(&usual, &rules)).is_editing("Owls");
}

#[test]
fn a_trial_tournament_gives_its_report_and_shows_nothing_of_folders() {
    let mut driver = start();
    driver.describe(Property::Author, "Ada").press("Tournament");
    for hidden in ["Class server", "New workshop", "Open", "Save", "Folder:*", "You can also drop*"] {
        driver.see_no(hidden);
    }
    driver.press("Fox").press("Starter").type_into(&say!("field-games"), "2").press(&say!("run")).finish_work();
    driver.press(&say!("open-report")).finish_work().see("Your browser is downloading report.html.");
    assert!(driver.opened_files[0].read_text().unwrap().contains("Fox"));
}

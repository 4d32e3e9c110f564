//! The leader's home-made blocks and examples, in a team's studio.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::{Tab, serve};
use crate::support::{Place, files_under, fond_of};

const TEAMS_FOLDER: &str = "work/.playgraph/class/work/1";

fn liking(column: u32) -> String {
    format!("exits: [next]\nscript: if column == {column} {{ score += 5; }}\n")
}

fn use_the_block(tab: &mut Tab) -> &mut Tab {
    tab.press("My strategies").press("New strategy").press("bonus")
}

#[test]
fn a_strategy_with_the_leaders_block_plays_as_an_entry_and_at_home() {
    let place = Place::new();
    place.write("work/blocks/bonus.yaml", liking(2));
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    use_the_block(&mut tab).press("Hand in").see("Handed in");
    tab.press("My strategies").press("Actions for My strategy").press("Download");
    let download = tab.commands.iter().find_map(|command| command.get("download")).unwrap();
    place.write("home/ours.yaml", STANDARD.decode(download["content"].as_str().unwrap()).unwrap());

    place.write("work/blocks/bonus.yaml", liking(6));
    for file in ["home/ours.yaml", "work/hand-ins/team-1.yaml"] {
        assert_eq!(place.json(&format!("score {file}"))["best"], json!(["2"]), "{file}");
    }
}

#[test]
fn a_team_can_copy_the_leaders_block_but_neither_change_nor_delete_it() {
    let place = Place::new();
    place.write("work/blocks/bonus.yaml", liking(2));
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    tab.press("My strategies").press("My blocks").see("no block of your own").send(json!("dismiss"));
    use_the_block(&mut tab).press("Open the script").see("not yours to change");
    tab.fill("The block’s file", &liking(3)).fill("Name", "bonus").press("Save").see("The name “bonus” is taken");
    tab.fill("Name", "ours").press("Save").see("The block is saved");
    assert_eq!(place.read(&format!("{TEAMS_FOLDER}/blocks/ours.yaml")), liking(3));
    assert_eq!(place.read("work/blocks/bonus.yaml"), liking(2));
}

#[test]
fn a_faulty_or_forbidden_block_is_not_on_offer_and_no_error_names_the_leaders_folder() {
    let place = Place::new();
    place.write("work/blocks/bonus.yaml", "exits: [next]\nscript: throw \"oops\";\n");
    place.write("work/blocks/unreadable.yaml", "exits: [");
    place.write("work/blocks/banned.yaml", liking(1));
    place.write("work/house-rules.yaml", "forbid: [banned]");
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    let html = use_the_block(&mut tab).see("oops").html();
    assert!(!html.contains("nreadable") && !html.contains("banned"));
    assert!(!html.contains("work/") && !html.contains(&*place.path("").to_string_lossy()));

    place.write("work/blocks/bonus.yaml", "exits: [");
    let html = tab.press("Prefer the centre").see_no("oops").html();
    assert!(!html.contains("work/"));
}

#[test]
fn an_example_comes_with_what_it_uses_and_becomes_the_teams_own_once_it_is_changed() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let mut tab = class.team(&key);
    let example = "name: Head start\nstart: a\nnodes: {a: {block: use-strategy, with: {strategy: helper}}}";
    place.write("work/examples/start.yaml", example);
    place.write("work/examples/helper.yaml", "name: Helper\nstart: a\nnodes: {a: {block: bonus}}");
    place.write("work/examples/other.yaml", "name: Noughts\ngame: tic-tac-toe");
    place.write("work/blocks/bonus.yaml", liking(2));
    tab.press("My strategies").press("Examples").see("From your leader").see("Fox").see_no("Noughts");
    tab.press("Head start").press("Hand in").see("Handed in");
    assert_eq!(place.json("score work/hand-ins/team-1.yaml")["best"], json!(["2"]));
    let own_file = format!("{TEAMS_FOLDER}/head-start.yaml");
    assert!(!place.path(&own_file).exists());

    // The tab's record follows within a second.
    let is_noted = || files_under(&place.path(TEAMS_FOLDER)).iter().any(|(_, content)| content.contains("Head start"));
    assert!((0..300).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        is_noted()
    }));
    drop(class);
    let class = serve(&place, "");
    let mut tab = Tab::resume(class.host(), "team", &key, &tab.session);
    tab.see("Head start").press("Prefer the centre").see("is your own copy");
    assert!(place.read(&own_file).contains("prefer-center"));
    assert_eq!(place.read("work/examples/start.yaml"), example);
}

#[test]
fn no_other_file_of_the_leaders_comes_along_with_an_example() {
    let place = Place::new();
    place.write("work/secret.yaml", fond_of(2, "Hidden"));
    place.write("work/examples/private.yaml", format!("# Private\n{}", fond_of(2, "Hidden")));
    place.write("work/examples/unreadable.yaml", "name: [Hidden");
    let needy = "name: Needy\nstart: a\nnodes: {a: {block: use-strategy, with: {strategy: secret}}}";
    place.write("work/examples/needy.yaml", needy);
    #[cfg(unix)]
    std::os::unix::fs::symlink(place.path("work/secret.yaml"), place.path("work/examples/secret.yaml")).unwrap();
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    assert!(!tab.press("My strategies").press("Examples").see("Needy").shows("Hidden"));
    let html = tab.press("Needy").press("Prefer the centre").see("is your own copy").html();
    assert!(!html.contains("work/"));
    assert!(!place.read(&format!("{TEAMS_FOLDER}/needy.yaml")).contains("column-is"));
}

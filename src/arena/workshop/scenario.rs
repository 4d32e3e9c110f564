//! The one scenario of a folder, for the window and the command line alike.

use serde_json::{Map, Value, json};

use super::creation::game_of;
use super::folders::around;
use super::settings::Settings;
use crate::arena::tournament::{self, HAND_INS, WORKSHOP_FILE};
use crate::base::problem::Problem;
use crate::base::spelling::canonical;
use crate::base::storage::Location;
use crate::base::yaml;
use crate::games::catalog::AnyGame;

/// The game in the scenario of the workshop that `path` is, or lies in.
pub fn in_scenario_of(path: &Location, game: &AnyGame) -> AnyGame {
    if game.market().is_none() {
        return game.clone();
    }
    let path = path.identity();
    let folder = if path.is_folder() { path } else { path.folder() };
    // A hand-in may lie in a folder of its own.
    let hand_ins = folder.ancestors().find(|above| above.ends_with(HAND_INS));
    let folder = &around(&hand_ins.unwrap_or(folder));
    match game_of(folder, &Settings::load(folder)) {
        Some(own) if own.name == game.name => own,
        _ => game.clone(),
    }
}

/// Whether a tournament is a folder's own, and so in its scenario. Any other file has only the scenario that it names.
pub fn follows_folder(tournament: &Location) -> bool {
    tournament.is_folder() || tournament.ends_with(WORKSHOP_FILE)
}

/// It goes into the folder's tournament file, which then plays the same anywhere. With none for this game, it goes
/// into the folder's settings.
pub fn apply_for_folder(folder: &Location, game: &AnyGame) -> Result<(), Problem> {
    let file = folder.join(WORKSHOP_FILE);
    let has_file = tournament::game_of(&file).is_some_and(|own| own.name == game.name);
    let scenario = match game.market() {
        Some(market) if has_file => &market.scenario,
        _ => return Settings::save_game(folder, Some(game.clone())),
    };
    let label = file.to_string();
    let content = file.read_text()?;
    let root = yaml::parse(&label, &content)?;
    let mut reader = yaml::Reader::new(&label);
    reader.check_format(&root)?;
    let mut changes = Map::new();
    changes.insert("game".to_owned(), json!(game.name));
    changes.insert("scenario".to_owned(), scenario.to_json());
    let longest = game.rules.most_opening_plies();
    let opening = reader.fields(&root, &tournament::FILE_KEYS).get("opening");
    if reader.whole(opening, 0, u64::MAX).is_some_and(|plies| plies > longest.into()) {
        changes.insert("opening".to_owned(), json!(longest));
    }
    file.write(with_changes(&content, reader.entries(Some(&root)), &changes))?;
    // A second copy could come to differ.
    if Settings::load(folder).game.is_some() { Settings::save_game(folder, None) } else { Ok(()) }
}

/// The other lines stay as they were typed, comments and all, unless the file is written in braces or the like.
fn with_changes(content: &str, entries: &[yaml::Entry], changes: &Map<String, Value>) -> String {
    let is_changed = |entry: &&yaml::Entry| changes.contains_key(&canonical(&entry.key));
    let mut edited = String::new();
    let written = yaml::write::to_string(&yaml::write::Texts(&Value::Object(changes.clone())));
    let mut new_lines = Some(written.clone());
    for (number, line) in (1..).zip(content.lines()) {
        let is_replaced = entries.iter().rfind(|entry| entry.line <= number).is_some_and(|entry| is_changed(&entry));
        if is_replaced && !line.starts_with('#') && !line.trim().is_empty() {
            edited.extend(new_lines.take());
        } else {
            edited.extend([line, "\n"]);
        }
    }
    let split = |entries: &[yaml::Entry]| -> (Vec<yaml::Entry>, Vec<yaml::Entry>) {
        entries.iter().cloned().partition(|entry| is_changed(&entry))
    };
    let read = |content: &str| Some(split(yaml::Reader::new("").entries(Some(&yaml::parse("", content).ok()?))));
    let others = yaml::Node { line: 1, value: yaml::Value::Map(split(entries).1) };
    let afresh = written + yaml::write::to_string(&others).as_str();
    if read(&edited) == read(&afresh) { edited } else { afresh }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::catalog;
    use crate::testing::file;

    fn game(name: &str) -> AnyGame {
        catalog::game(name).unwrap()
    }

    #[test]
    fn the_scenario_goes_into_the_tournament_file_and_all_else_there_stays() {
        let typed = "# Friday\nGame: price-war:noise=5\n\n# Mild\nscenario:\n  cost: 3\nopening: 2\nplayers: [matcher, premium] # two\n";
        for content in [typed, "{game: price-war, opening: 2, players: [matcher, premium]}"] {
            let folder = Location::in_memory();
            let path = file(&folder, WORKSHOP_FILE, content);
            Settings::save_game(&folder, Some(game("price-war:cost=1"))).unwrap();
            for (name, opening) in [("price-war:cost=2.125", 2), ("price-war:recession", 0), ("price-war", 0)] {
                apply_for_folder(&folder, &game(name)).unwrap();
                let (setup, players) = tournament::load(&path).unwrap();
                assert_eq!((setup.game, setup.opening, players.len()), (game(name), opening, 2));
                assert_eq!(in_scenario_of(&folder, &game("price-war")), game(name));
            }
            assert_eq!(path.read_text().unwrap().matches('#').count(), content.matches('#').count());
        }
    }

    #[test]
    fn with_no_tournament_file_for_the_game_the_folder_keeps_the_scenario() {
        let (folder, content) = (Location::in_memory(), "players: [starter, random]");
        let path = file(&folder, WORKSHOP_FILE, content);
        apply_for_folder(&folder, &game("price-war:recession")).unwrap();
        assert_eq!(path.read_text().unwrap(), content);
        let hand_in = file(&folder, "hand-ins/ants/a.yaml", "");
        assert_eq!(in_scenario_of(&hand_in, &game("price-war")), game("price-war:recession"));
        assert_eq!(in_scenario_of(&hand_in, &game("prisoners-dilemma")), game("prisoners-dilemma"));
    }
}

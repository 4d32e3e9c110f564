//! A workshop's teams. Each works in a folder of its own, so it does not matter who is logged in.

use serde::Deserialize;

use super::folders::{class_folder, own_folder};
use super::naming;
use super::settings::Settings;
use crate::base::format::{self, FORMAT};
use crate::base::name;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::teams::{TEAMS, team_folder};
use crate::base::text::text;
use crate::engine::strategy::{Source, free_name};
use crate::games::catalog;

/// It holds the name, since a folder's own cannot have every character.
const FILE: &str = "name.json";

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    pub name: String,
    pub folder: Location,
}

#[derive(Deserialize)]
struct Stored {
    name: String,
    /// The name that the folder had when a leader gave the team another.
    folder: Option<String>,
}

impl Team {
    /// The team whose folder this is, or lies in.
    pub fn of(folder: &Location) -> Option<Self> {
        let folder = team_folder(folder)?;
        let on_disk = name::tidy(&folder.file_name());
        // A folder that was renamed by hand gives the team its name.
        let name = match stored(&folder) {
            Some(stored) if stored.folder.as_ref() == Some(&on_disk) => stored.name,
            Some(stored) if is_with_number(&on_disk, &naming::folder_name(&stored.name)) => stored.name,
            _ => on_disk,
        };
        Some(Self { name, folder })
    }

    /// No other team of the workshop has it, and it outlasts a damaged name.
    pub(super) fn id(&self) -> String {
        name::composed(&self.folder.file_name())
    }

    pub(super) fn name_file(&self) -> Location {
        own_folder(&self.folder).join(FILE)
    }

    /// Its folder stays where it is.
    pub(super) fn rename(&self, name: &str) -> Result<(), Problem> {
        let form = serde_json::json!({"format": FORMAT, "name": name, "folder": name::tidy(&self.folder.file_name())});
        self.name_file().write(form.to_string())
    }

    /// Those in the workshop itself that bear the team's name. Teams saved there before they had folders.
    pub fn earlier_strategies(&self) -> Vec<Location> {
        let is_own = |source: Source| is_with_number(&name::key(&source.document.name), &name::key(&self.name));
        let mut files = catalog::strategy_files(&class_folder(&self.folder)).unwrap_or_default();
        files.retain(|path| Source::load(path).is_ok_and(is_own));
        files
    }

    pub fn all(workshop: &Location) -> Vec<Self> {
        let folders = workshop.join(TEAMS).visible_entries().unwrap_or_default();
        let mut teams: Vec<Self> = folders.iter().filter(|folder| folder.is_folder()).filter_map(Self::of).collect();
        // "Team 2" comes before "Team 10".
        teams.sort_by_cached_key(|team| {
            let key = name::key(&team.name);
            (key.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned(), key.len(), key)
        });
        teams
    }

    /// The team whose name is this one, or looks like it.
    pub fn named(workshop: &Location, name: &str) -> Option<Self> {
        Self::all(workshop).into_iter().find(|team| name::key(&team.name) == name::key(name))
    }

    pub fn create(workshop: &Location, typed: &str) -> Result<Self, Problem> {
        let name = naming::accept(typed)?;
        if let Some(other) = Self::named(workshop, &name) {
            return Err(text!("team-exists", name = other.name).into());
        }
        let teams = workshop.join(TEAMS);
        let is_taken = |folder: &str| teams.join(folder).in_any_case().is_some();
        let folder = teams.join(free_name(&naming::folder_name(&name), is_taken));
        let form = serde_json::json!({"format": FORMAT, "name": name});
        folder.make_folder().map_err(|error| Problem::cannot_write(workshop, &error))?;
        own_folder(&folder).join(FILE).write(form.to_string())?;
        Settings::hand_down(workshop, &folder)?;
        Ok(Self { name, folder })
    }
}

/// Whether `whole` is `name`, alone or as in `name-2` and `name 2`.
fn is_with_number(whole: &str, name: &str) -> bool {
    let is_number = |rest: &str| rest.strip_prefix(['-', ' ']).is_some_and(|number| number.parse::<u32>().is_ok());
    whole.strip_prefix(name).is_some_and(|rest| rest.is_empty() || is_number(rest))
}

fn stored(folder: &Location) -> Option<Stored> {
    let bytes = own_folder(folder).join(FILE).read_bytes().ok()?;
    let stored: Stored = format::read_json(&bytes).ok()?;
    Some(Stored { name: naming::accept(&stored.name).ok()?, ..stored })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::arena::workshop::{self, Autosave, Filing, Group, Unsaved, Work};
    use crate::base::paths;
    use crate::engine::strategy::{Origin, Source};
    use crate::games::catalog;
    use crate::studio::editor::Editor;
    use crate::testing::{adding, file, mutation::mutated, source};

    fn class() -> (Location, Location, Location) {
        let club = Location::in_memory();
        workshop::create(&club, &catalog::game("tic-tac-toe").unwrap()).unwrap();
        let [ants, bees] = ["Ants", "Bees"].map(|name| Team::create(&club, name).unwrap().folder);
        (club, ants, bees)
    }

    #[test]
    fn a_team_keeps_its_name_as_typed_and_no_other_can_take_it() {
        let (club, ..) = class();
        for name in ["a:b", "a/b", "CON", "Team 10", "Team 2"] {
            Team::create(&club, name).unwrap();
        }
        let names: Vec<String> = Team::all(&club).into_iter().map(|team| team.name).collect();
        assert_eq!(names, ["a/b", "a:b", "Ants", "Bees", "CON", "Team 2", "Team 10"]);
        assert_eq!(Team::create(&club, " ants").unwrap_err().message, text!("team-exists", name = "Ants"));
    }

    #[test]
    fn a_name_that_a_leader_gave_holds_until_the_folder_is_renamed_by_hand() {
        let (club, ants, _) = class();
        let wasps = club.join("teams/Wasps");
        for folder in [&ants, &wasps] {
            file(folder, ".playgraph/name.json", r#"{"format": 1, "name": "Antelopes", "folder": "Ants"}"#);
        }
        assert_eq!([ants, wasps].map(|folder| Team::of(&folder).unwrap().name), ["Antelopes", "Wasps"]);
    }

    #[test]
    fn with_one_login_each_team_gets_its_own_unsaved_work_back() {
        let (club, ants, bees) = class();
        let documents = [1, 2].map(|points| source(&adding(points)).document.clone());
        for (team, document) in [&ants, &bees].into_iter().zip(&documents) {
            Autosave::start(team).keep(Some(Work { document: document.clone(), ..Work::default() }));
        }
        let found = |folder: &Location| Unsaved::find(folder).map(|unsaved| unsaved.source.document.main.clone());
        assert_eq!([found(&ants), found(&bees)], documents.map(|document| Some(document.main.clone())));
        assert_eq!(found(&club), None);
    }

    #[test]
    fn each_team_is_offered_its_own_strategies_solutions_and_solved_lessons() {
        let (club, ants, bees) = class();
        let game = catalog::default_game();
        file(&ants, "ours.yaml", &adding(1));
        file(&bees, "theirs.yaml", &adding(2));
        file(&club, "hand-ins/cats.yaml", &adding(3));
        let roster = workshop::roster(&ants, &game, &Origin::Upload, None);
        let titles = |group| roster.iter().filter(move |one| one.group == group).map(|one| one.title.as_str());
        assert!(titles(Group::Own).eq(["ours"]) && titles(Group::HandIns).eq(["cats"]));

        let solution = workshop::keep_solution(&ants, &source(&adding(4))).unwrap();
        assert_eq!(workshop::around(&solution.folder()), ants);
        let mut settings = Settings::default();
        settings.change(&ants, |settings| settings.solved = ["1-middle".to_owned()].into()).unwrap();
        settings.move_to(&ants, &bees);
        assert!(settings.solved.is_empty() && Settings::load(&ants).solved.len() == 1);
    }

    #[test]
    fn a_team_has_the_workshops_game_blocks_and_lessons() {
        let (club, ants, _) = class();
        file(&club, "blocks/one-more.yaml", "script: score += 1;");
        file(&club, "lessons/a.yaml", "goal: {against: random, win: 80}\nwording:\n  en: name = Ours");
        assert_eq!(workshop::game_of(&ants, &Settings::load(&ants)).unwrap().name, "tic-tac-toe");
        let user = file(&ants, "user.yaml", "start: a\nnodes: {a: {block: one-more}}");
        assert_eq!(catalog::check(Arc::new(Source::load(&user).unwrap())).problems(), []);
        assert_eq!(crate::teach::lessons::all(&ants).pop().unwrap().unwrap().title(), "Ours");
    }

    #[test]
    fn what_is_not_a_teams_own_opens_as_a_copy_in_its_folder() {
        let (club, ants, bees) = class();
        let in_place = |own: &Location, path: &Location| {
            let (filing, source) = Filing::open_from(own, path).unwrap();
            assert!(filing.path.is_some() || source.origin == Origin::Draft(own.to_owned()));
            Editor::open(&source, own.to_owned(), &catalog::default_game());
            filing.path.is_some()
        };
        let folders = [ants.clone(), ants.join("solved"), bees, club.join("hand-ins"), club.to_owned()];
        let paths = folders.map(|folder| file(&folder, "a.yaml", &adding(1)));
        assert_eq!(paths.each_ref().map(|path| in_place(&ants, path)), [true, true, false, false, false]);
        assert_eq!(paths.each_ref().map(|path| in_place(&club, path)), [false, false, false, true, true]);
    }

    #[test]
    fn with_a_damaged_or_newer_name_or_a_renamed_folder_a_team_is_called_as_its_folder() {
        let (club, ants, bees) = class();
        let path = own_folder(&ants).join(FILE);
        let original = path.read_bytes().unwrap();
        let newer = br#"{"format": 2, "name": {"en": "Ants"}}"#.to_vec();
        for content in (0..150).map(|seed| mutated(&original, seed)).chain([newer]) {
            path.write(&content).unwrap();
            assert_eq!(Team::of(&ants).unwrap().name, "Ants");
            assert!(Team::create(&club, "Ants").is_err() && path.read_bytes().unwrap() == content);
        }
        let stored = own_folder(&bees).join(FILE);
        own_folder(&bees.with_file_name("Wasps")).join(FILE).write(stored.read_bytes().unwrap()).unwrap();
        stored.remove_file().unwrap();
        own_folder(&bees).remove_folder().unwrap();
        bees.remove_folder().unwrap();
        assert!(Team::all(&club).iter().map(|team| &team.name).eq(["Ants", "Wasps"]));
    }

    #[test]
    fn a_team_takes_up_what_its_login_left_before_there_were_teams_but_not_a_leaders_work() {
        let club = Location::in_memory();
        workshop::create(&club, &catalog::default_game()).unwrap();
        let login = workshop::personal_folder(&club);
        file(&login, "settings.yaml", "format: 1\nzoom: 125\nsolved: [1-middle]");
        file(&login, "unsaved-1.yaml", &format!("# ants.yaml\n{}", adding(1)));
        let saved = ["Ants", "ants 2", "Antsy", "Bees"].map(|name| {
            file(&club, &format!("{}.yaml", paths::safe_stem(name)), &format!("name: {name}\n{}", adding(2)))
        });
        let ants = Team::create(&club, "Ants").unwrap().folder;
        let mut earlier = Team::of(&ants).unwrap().earlier_strategies();
        earlier.sort_by_key(|path| path.stem());
        assert_eq!(earlier, saved[..2]);
        let unsaved = Unsaved::find(&ants).unwrap();
        assert_eq!(unsaved.source.origin, Origin::File(ants.join("ants.yaml")));
        unsaved.discard();

        Settings::default().change(&club, |settings| settings.zoom = Some(200)).unwrap();
        Autosave::start(&club).keep(Some(Work::default()));
        let bees = Team::create(&club, "Bees").unwrap().folder;
        assert!(Unsaved::find(&bees).is_none() && Unsaved::find(&club).is_some());
        assert_eq!(Settings::load(&bees), Settings::default());
        assert_eq!((Settings::load(&ants).zoom, Settings::load(&ants).solved.len()), (Some(125), 1));
    }
}

//! The user's choices, and the lessons solved.

use std::collections::{BTreeMap, BTreeSet};

use super::folders::{class_folder, is_set_up, own_folder, personal_folder};
use crate::base::face::{Face, FaceColor, Mascot};
use crate::base::format::FORMAT;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::teams::team_folder;
use crate::base::text::Language;
use crate::base::yaml::{self, Reader};
use crate::games::catalog::{self, AnyGame, OwnGames};

const FILE: &str = "settings.yaml";

/// What is `None` follows the system.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub language: Option<Language>,
    pub is_dark: Option<bool>,
    /// Whether the window plays animations. A page follows its browser.
    pub has_motion: Option<bool>,
    /// The size of everything, in per cent.
    pub zoom: Option<u64>,
    /// With its scenario. The window starts in it, for every user of the folder.
    pub game: Option<AnyGame>,
    pub solved: BTreeSet<String>,
    /// The most that each solved step of a campaign has earned.
    pub stars: BTreeMap<String, u8>,
    /// Blocks and words show only as the campaign needs them. `None` shows everything, and has not been chosen.
    pub is_beginner: Option<bool>,
    /// The address with which shared links begin.
    pub site: Option<String>,
    pub face: Option<Face>,
}

impl Settings {
    pub const ZOOMS: [u64; 4] = [100, 125, 150, 200];
    pub const MOST_STARS: u8 = 3;

    /// A later try with fewer stars takes none away.
    pub fn note_solved(&mut self, lesson: &str, stars: u8) {
        self.solved.insert(lesson.to_owned());
        if stars > self.stars.get(lesson).copied().unwrap_or(0) {
            self.stars.insert(lesson.to_owned(), stars);
        }
    }

    /// Adds the other's lessons and stars, and its face if there is none here.
    pub fn add_progress(&mut self, other: &Self) {
        self.face = self.face.or(other.face);
        for lesson in &other.solved {
            self.note_solved(lesson, other.stars.get(lesson).copied().unwrap_or(0));
        }
    }

    pub fn has_all_progress_of(&self, other: &Self) -> bool {
        let mut both = self.clone();
        both.add_progress(other);
        Self { face: self.face, ..both } == *self
    }

    /// Those of whoever works in the folder.
    pub(super) fn personal_file(folder: &Location) -> Location {
        personal_folder(folder).join(FILE)
    }

    /// What cannot be read counts as not set.
    pub fn load(folder: &Location) -> Self {
        let mut shared = Self::read(&Self::path(folder));
        // The settings carry the rules, which the game's file may have changed since.
        if let Some(game) = shared.game.as_mut().filter(|game| game.is_own())
            && let Some((_, today)) = OwnGames::of(folder).namesake(game)
        {
            *game = today.clone();
        }
        let personal = Self::personal_file(folder);
        if personal.exists() || team_folder(folder).is_some() {
            Self { game: shared.game, ..Self::read(&personal) }
        } else {
            shared
        }
    }

    /// Before there were teams, pupils kept theirs by login, where a leader's are now. A new team gets a copy.
    pub(super) fn hand_down(workshop: &Location, team: &Location) -> Result<(), Problem> {
        let of_login = personal_folder(workshop).join(FILE);
        let Ok(Some(root)) = Self::tree(&of_login) else { return Ok(()) };
        let is_leaders = Reader::new("").fields(&root, &["leader"]).get("leader").is_some();
        if is_leaders { Ok(()) } else { Self::read(&of_login).write(&personal_folder(team).join(FILE), false) }
    }

    /// Changes these and the file. What else the file sets stays, since another window may have written it.
    pub fn change(&mut self, folder: &Location, change: impl Fn(&mut Self)) -> Result<(), Problem> {
        let mut saved = self.overlaid_with(Self::load(folder));
        change(self);
        change(&mut saved);
        saved.write(&Self::personal_file(folder), is_set_up(folder))
    }

    /// For a window that comes from another folder. Only a workshop's preferences are surely this user's own.
    pub fn move_to(&mut self, from: &Location, folder: &Location) {
        // Somebody else is at the computer now.
        if team_folder(from) != team_folder(folder) {
            *self = Self { language: self.language, ..Self::default() };
        }
        let there = Self::load(folder);
        let taken = if is_set_up(&class_folder(folder)) {
            there
        } else {
            Self { language: None, is_dark: None, has_motion: None, zoom: None, site: None, ..there }
        };
        *self = self.overlaid_with(taken);
    }

    /// The game belongs to a folder, so it is always the other's.
    fn overlaid_with(&self, other: Self) -> Self {
        let mut both = Self {
            language: other.language.or(self.language),
            is_dark: other.is_dark.or(self.is_dark),
            has_motion: other.has_motion.or(self.has_motion),
            zoom: other.zoom.or(self.zoom),
            site: other.site.or_else(|| self.site.clone()),
            face: other.face.or(self.face),
            game: other.game,
            is_beginner: other.is_beginner.or(self.is_beginner),
            solved: other.solved,
            stars: other.stars,
        };
        both.add_progress(self);
        both
    }

    pub fn save_game(folder: &Location, game: Option<AnyGame>) -> Result<(), Problem> {
        Self { game, ..Self::read(&Self::path(folder)) }.write(&Self::path(folder), is_set_up(folder))
    }

    /// Those of one file.
    pub fn read(path: &Location) -> Self {
        let Ok(Some(root)) = Self::tree(path) else { return Self::default() };
        let mut reader = Reader::new("");
        let fields = reader.fields(
            &root,
            &["language", "dark", "motion", "zoom", "game", "solved", "stars", "beginner", "site", "mascot", "colour"],
        );
        let mut stars = BTreeMap::new();
        for entry in reader.entries(fields.get("stars")) {
            if let Some(count) = reader.whole(Some(&entry.node), 1, Self::MOST_STARS.into()) {
                stars.insert(entry.key.clone(), count as u8);
            }
        }
        let mascot = reader.choice(fields.get("mascot"), &Mascot::ALL);
        let color = reader.choice(fields.get("colour"), &FaceColor::ALL);
        Self {
            face: mascot.zip(color).map(|(mascot, color)| Face::new(mascot, color)),
            language: reader.text(fields.get("language")).and_then(|code| Language::from_code(&code)),
            is_dark: fields.get("dark").map(|node| reader.flag(Some(node))),
            has_motion: fields.get("motion").map(|node| reader.flag(Some(node))),
            zoom: reader.whole(fields.get("zoom"), Self::ZOOMS[0], Self::ZOOMS[3]),
            game: reader.text(fields.get("game")).and_then(|name| catalog::game(&name).ok()),
            stars,
            is_beginner: fields.get("beginner").map(|node| reader.flag(Some(node))),
            site: reader.text(fields.get("site")),
            solved: reader.list(fields.get("solved")).iter().filter_map(|node| reader.text(Some(node))).collect(),
        }
    }

    /// Refuses to replace those of a newer playgraph.
    fn write(&self, path: &Location, is_leaders: bool) -> Result<(), Problem> {
        Self::tree(path)?;
        let Self { language, is_dark, has_motion, zoom, game, solved, stars, is_beginner, site, face } = self;
        let language = language.map(Language::code);
        let game = game.as_ref().map(AnyGame::full_name);
        let mut form = serde_json::json!({
            "format": FORMAT, "language": language, "dark": is_dark, "zoom": zoom, "game": game, "solved": solved,
        });
        if !stars.is_empty() {
            form["stars"] = serde_json::json!(stars);
        }
        if let Some(is_beginner) = is_beginner {
            form["beginner"] = (*is_beginner).into();
        }
        if let Some(has_motion) = has_motion {
            form["motion"] = (*has_motion).into();
        }
        if let Some(site) = site {
            form["site"] = site.as_str().into();
        }
        if let Some(face) = face {
            form["mascot"] = face.mascot.word().into();
            form["colour"] = face.color.word().into();
        }
        if is_leaders {
            form["leader"] = true.into();
        }
        path.write(yaml::write::to_string(&form))
    }

    /// `None` if the file is missing or damaged. Only a newer format is an error.
    fn tree(path: &Location) -> Result<Option<yaml::Node>, Problem> {
        let file = path.to_string();
        let Ok(root) = path.read_text().and_then(|content| yaml::parse(&file, &content)) else { return Ok(None) };
        match Reader::new(&file).newer_format(&root) {
            Some(problem) => Err(problem),
            None => Ok(matches!(root.value, yaml::Value::Map(_)).then_some(root)),
        }
    }

    /// Of those that a whole class shares.
    pub fn path(folder: &Location) -> Location {
        own_folder(&class_folder(folder)).join(FILE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_come_back_as_saved() {
        let folder = Location::in_memory();
        assert_eq!(Settings::load(&folder), Settings::default());
        let settings = Settings {
            language: Some(Language::German),
            is_dark: Some(false),
            has_motion: Some(false),
            zoom: None,
            game: catalog::game("price-war:cost=2.5").ok(),
            solved: ["1-middle".to_owned()].into(),
            stars: [("1-middle".to_owned(), 2)].into(),
            is_beginner: Some(true),
            site: Some("https://example.org/playgraph/".to_owned()),
            face: Some(Face::new(Mascot::Owl, FaceColor::Teal)),
        };
        settings.clone().change(&folder, |saved| saved.game = settings.game.clone()).unwrap();
        assert_eq!(Settings::load(&folder), settings);
        Settings::default().change(&folder, |saved| saved.zoom = Some(150)).unwrap();
        assert_eq!(Settings::load(&folder), Settings { zoom: Some(150), ..settings });
    }

    #[test]
    fn the_choice_of_motion_is_read() {
        let folder = Location::in_memory();
        Settings::path(&folder).write("format: 1\nmotion: false\n").unwrap();
        assert_eq!(Settings::load(&folder).has_motion, Some(false));
    }

    #[test]
    fn stars_are_read_and_never_get_fewer() {
        let folder = Location::in_memory();
        let stored = "format: 1\nbeginner: true\nsolved: [a, b, c]\nstars: {a: 3, b: 1, c: 99}\n";
        Settings::path(&folder).write(stored).unwrap();
        let mut settings = Settings::load(&folder);
        settings.note_solved("a", 1);
        settings.note_solved("b", 2);
        assert_eq!(settings.stars, [("a".to_owned(), 3), ("b".to_owned(), 2)].into());
        assert_eq!(settings.is_beginner, Some(true));
    }
}

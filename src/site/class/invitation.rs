//! What a class's link holds: the game, the house rules and perhaps a lesson.

use std::sync::Arc;

use crate::base::format::FORMAT;
use crate::base::limits;
use crate::base::paths;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::base::yaml::{self, Reader};
use crate::games::catalog::{self, AnyGame, HouseRules, OwnGames};
use crate::teach::lessons::{self, Lesson};

/// Where a workshop has its own lessons.
pub const LESSONS: &str = "lessons";

#[derive(Clone, Debug)]
pub struct Invitation {
    /// With its scenario.
    pub game: AnyGame,
    pub rules: HouseRules,
    pub lesson: Option<SentLesson>,
}

#[derive(Clone, Debug)]
pub struct SentLesson {
    pub lesson: Arc<Lesson>,
    /// A bundled one needs only its key.
    pub content: Option<String>,
}

impl SentLesson {
    /// Those in this game that need nothing else of the folder.
    pub fn all(folder: &Location, game: &AnyGame) -> Vec<Self> {
        let mut all: Vec<Self> = Self::bundled().collect();
        for file in folder.join(LESSONS).yaml_files().unwrap_or_default() {
            all.extend(file.read_text().ok().and_then(|content| Self::home_made(&file.stem(), content, game).ok()));
        }
        all.retain(|sent| sent.lesson.game.is_version_of(game));
        all
    }

    fn bundled() -> impl Iterator<Item = Self> {
        lessons::all(&Location::in_memory()).into_iter().flatten().map(|lesson| Self { lesson, content: None })
    }

    /// It may name the class's game, and no other file.
    fn home_made(key: &str, content: String, game: &AnyGame) -> Result<Self> {
        let folder = Location::in_memory();
        if game.is_own() {
            OwnGames::of(&folder).add(game)?;
        }
        let file = folder.join(LESSONS).join(format!("{}.yaml", paths::safe_stem(key)));
        file.write(&content)?;
        Ok(Self { lesson: Arc::new(Lesson::load(&file)?), content: Some(content) })
    }
}

impl Invitation {
    pub fn to_yaml(&self) -> String {
        let mut form = serde_json::json!({"format": FORMAT, "game": self.game.full_name()});
        if !self.rules.forbid.is_empty() {
            form["forbid"] = self.rules.forbid.clone().into();
        }
        if self.rules.max_steps < limits::STEPS {
            form["max-steps"] = self.rules.max_steps.into();
        }
        if let Some(SentLesson { lesson, content }) = &self.lesson {
            form["lesson"] = lesson.key.clone().into();
            if let Some(content) = content {
                form["lesson-file"] = content.clone().into();
            }
        }
        yaml::write::to_string(&form)
    }

    pub fn read(content: &str) -> Result<Self> {
        let root = yaml::parse("", content)?;
        let mut reader = Reader::new("");
        reader.check_format(&root)?;
        let fields = reader.fields(&root, &["format", "game", "forbid", "max-steps", "lesson", "lesson-file"]);
        let game = reader.required(&fields, "game").and_then(|node| reader.parsed(node, catalog::game));
        let game = game.unwrap_or(catalog::default_game());
        // The names may be those of the leader's home-made blocks, which nobody else knows.
        let names = reader.list(fields.get("forbid")).iter().take(limits::HOME_MADE_BLOCKS);
        let rules = HouseRules {
            forbid: names.filter_map(|node| reader.text(Some(node))).collect(),
            max_steps: reader.whole(fields.get("max-steps"), 1, limits::STEPS).unwrap_or(limits::STEPS),
        };
        let lesson = match (reader.text(fields.get("lesson")), reader.text(fields.get("lesson-file"))) {
            (Some(key), Some(content)) => Some(SentLesson::home_made(&key, content, &game)?),
            (Some(key), None) => {
                let found = SentLesson::bundled().find(|sent| sent.lesson.key == key);
                Some(found.ok_or(text!("link-kind-too-new"))?)
            }
            (None, _) => None,
        };
        reader.finish(Self { game, rules, lesson })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::file;

    #[test]
    fn an_invitation_comes_back_with_its_scenario_rules_and_lesson() {
        let folder = Location::in_memory();
        let own = "game: price-war\nwording:\n  en: |\n    name = Ours\ngoal: {win: 50}\n";
        file(&folder, "lessons/ours.yaml", own);
        file(&folder, "lessons/needy.yaml", &own.replace("win: 50", "win: 50, against: neighbour"));
        let game = catalog::game("price-war:cost=2.5").unwrap();
        let rules = HouseRules { forbid: vec!["search".to_owned(), "our-block".to_owned()], max_steps: 900 };
        let mut keys = Vec::new();
        for lesson in SentLesson::all(&folder, &game) {
            let sent = Invitation { game: game.clone(), rules: rules.clone(), lesson: Some(lesson) };
            let read = Invitation::read(&sent.to_yaml()).unwrap();
            assert_eq!((&read.game, &read.rules, read.to_yaml()), (&game, &rules, sent.to_yaml()));
            keys.push(read.lesson.unwrap().lesson.key.clone());
        }
        assert_eq!(keys, ["price-1-match", "price-2-punish", "price-3-floor", "price-4-crowd", "ours"]);
    }

    #[test]
    fn an_unknown_game_or_lesson_is_refused() {
        for content in ["", "game: go", "game: chess\nlesson: later", "game: chess\nmax-steps: 0", "format: 2"] {
            assert!(Invitation::read(content).is_err(), "{content}");
        }
    }
}

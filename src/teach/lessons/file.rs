//! Reads lessons from their files.

use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentArgs;
use include_dir::{Dir, include_dir};

use super::lesson::Lesson;
use super::patch::patched;
use super::sections::Sections;
use crate::arena::workshop;
use crate::base::problem::Result;
use crate::base::spelling::with_hint;
use crate::base::storage::Location;
use crate::base::text::{Language, Text, text};
use crate::base::yaml::{self, Node, Reader, Value};
use crate::engine::strategy::Origin;
use crate::games::catalog;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");
const KEYS: [&str; 10] =
    ["format", "game", "follows", "palette", "unlocks", "words", "begin", "goal", "solution", "wording"];

/// The bundled lessons, with each campaign in the order of its steps. Then those of the folder or its workshop.
pub fn all(folder: &Location) -> Vec<Result<Arc<Lesson>>> {
    let mut lessons = bundled_for(folder);
    for path in workshop::class_folder(folder).join("lessons").yaml_files().unwrap_or_default() {
        lessons.push(Lesson::load(&path).map(Arc::new));
    }
    lessons
}

/// Each begins as a draft in this folder. No file is read.
pub fn bundled_for(folder: &Location) -> Vec<Result<Arc<Lesson>>> {
    let mut lessons = bundled().to_vec();
    for lesson in lessons.iter_mut().flatten() {
        Arc::make_mut(lesson).begin.origin = Origin::Draft(folder.clone());
    }
    lessons
}

/// They name nothing in a user's folder, so they are read only once for each language.
pub fn bundled() -> &'static [Result<Arc<Lesson>>] {
    static READ: [OnceLock<Vec<Result<Arc<Lesson>>>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    READ[Language::current() as usize].get_or_init(read_bundled)
}

/// A file's name is its key, which users have stored. So `follows` gives the order, whatever number a name begins with.
fn read_bundled() -> Vec<Result<Arc<Lesson>>> {
    let folder = Location::in_memory();
    let mut lessons = Vec::new();
    let mut waiting = Vec::new();
    for file in FILES.files() {
        let path = folder.at(file.path());
        match yaml::parse(&path.to_string(), file.contents_utf8().unwrap_or_default()) {
            Ok(root) => waiting.push((path, root)),
            Err(problem) => lessons.push(Err(problem.into())),
        }
    }
    waiting.sort_by_key(|(path, _)| path.stem());
    let mut last_key = None;
    while !waiting.is_empty() {
        let following = |key: &Option<String>| waiting.iter().position(|(_, root)| followed_key(root) == key.as_ref());
        let (path, root) = waiting.remove(following(&last_key).or_else(|| following(&None)).unwrap_or(0));
        lessons.push(Lesson::read(&path, &root, &folder, &lessons).map(Arc::new));
        last_key = Some(path.stem());
    }
    lessons
}

fn followed_key(root: &Node) -> Option<&String> {
    let Value::Map(entries) = &root.value else { return None };
    let Value::Scalar(key) = &entries.iter().find(|entry| entry.key == "follows")?.node.value else { return None };
    Some(key)
}

impl Lesson {
    /// The file lies in the `lessons` folder of the workshop whose strategies and blocks it may name.
    pub fn load(path: &Location) -> Result<Self> {
        let root = yaml::parse(&path.to_string(), &path.read_text()?)?;
        let lesson = Self::read(path, &root, &path.identity().folder().folder(), bundled())?;
        Ok(Self { step: None, ..lesson })
    }

    /// It may follow a step among the `earlier` lessons.
    fn read(path: &Location, root: &Node, folder: &Location, earlier: &[Result<Arc<Self>>]) -> Result<Self> {
        let file = path.to_string();
        let mut reader = Reader::new(&file);
        reader.check_format(root)?;
        let fields = reader.fields(root, &KEYS);
        let previous = fields.get("follows").and_then(|node| reader.parsed(node, |key| find_step(key, earlier)));
        let game = fields.get("game").and_then(|node| reader.parsed(node, |name| catalog::find_game(name, folder)));
        let game = game.or_else(|| Some(previous?.game.clone())).unwrap_or(catalog::default_game());
        let wording = reader.required(&fields, "wording");
        let wording = reader.wording(wording);
        let name = wording.say("name", &FluentArgs::new()).unwrap_or_else(|| path.stem());
        let mut sections = Sections { reader, file: &file, folder, game: game.clone(), name: &name };

        let step = sections.step(&fields, previous);
        let solved_before = previous.and_then(|previous| previous.solution_tree.as_ref());
        let solution_tree = fields.get("solution").map(|changes| match solved_before {
            Some(before) => patched(before, changes),
            None => changes.clone(),
        });
        let goal = sections.reader.required(&fields, "goal");
        let opponent_name = wording.say("opponent", &FluentArgs::new());
        let lesson = Self {
            key: path.stem(),
            game,
            palette: sections.palette(fields.get("palette"), step.as_ref(), previous),
            step,
            begin: sections.strategy(fields.get("begin").or(solved_before)),
            solution: solution_tree.as_ref().map(|tree| sections.strategy(Some(tree))),
            solution_tree,
            goal: sections.goal(goal.unwrap_or(&Node { line: root.line, value: Value::Empty }), opponent_name),
            wording: Arc::new(wording),
        };
        sections.reader.finish(lesson)
    }
}

fn find_step<'a>(key: &str, lessons: &'a [Result<Arc<Lesson>>]) -> Result<&'a Arc<Lesson>, Text> {
    let steps = || lessons.iter().flatten().filter(|lesson| lesson.step.is_some());
    let unknown = || with_hint(text!("unknown-step", name = key), key, steps().map(|step| step.key.as_str()));
    steps().find(|step| step.key == key).ok_or_else(unknown)
}

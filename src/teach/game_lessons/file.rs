//! Reads lessons from their files.

use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentArgs;
use include_dir::{Dir, include_dir};

use super::lesson::GameLesson;
use super::read_goal;
use crate::arena::workshop;
use crate::base::problem::Result;
use crate::base::storage::{Location, Shared};
use crate::base::text::Language;
use crate::base::wording::Wording;
use crate::base::yaml::{self, Node, Reader};
use crate::base::{name, paths};
use crate::games::catalog::{self, AnyGame};
use crate::games::defined::definition::{Board, OWN_GAME, Rulebook, Shape, Words};
use crate::games::defined::{self, Definition};

/// Inside a workshop's `lessons`.
pub const FOLDER: &str = "inventing";

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons/inventing");
const KEYS: [&str; 5] = ["format", "begin", "goal", "solution", "wording"];

/// The steps of "Invent a game", in the order of their keys.
pub fn bundled() -> &'static [Arc<GameLesson>] {
    static READ: LazyLock<Vec<Arc<GameLesson>>> = LazyLock::new(|| {
        let read = |file: &include_dir::File<'_>| {
            let lesson = GameLesson::read(&file.path().to_string_lossy(), file.contents_utf8().unwrap_or_default());
            Arc::new(lesson.expect("a bundled lesson is valid"))
        };
        let mut lessons: Vec<_> = FILES.files().map(read).collect();
        lessons.sort_by(|one, other| one.key.cmp(&other.key));
        lessons
    });
    &READ
}

pub fn folder_in(workshop: &Location) -> Location {
    workshop.join("lessons").join(FOLDER)
}

/// The bundled ones, and then those of the folder, its workshop or its class server.
pub fn all(folder: &Location) -> Vec<Result<Arc<GameLesson>>> {
    let mut lessons: Vec<_> = bundled().iter().cloned().map(Ok).collect();
    for path in folder_in(&workshop::class_folder(folder)).yaml_files().unwrap_or_default() {
        lessons.push(GameLesson::load(&path).map(Arc::new));
    }
    // Pupils could do nothing about a mistake in the leader's file.
    for file in folder.storage().shared_files(Shared::GameLessons) {
        lessons.extend(GameLesson::read(&file.name, &file.content).ok().map(Arc::new).map(Ok));
    }
    lessons
}

impl GameLesson {
    pub fn load(path: &Location) -> Result<Self> {
        Self::read(&path.to_string(), &path.read_text()?)
    }

    /// It needs no other file, since its game can be based only on a bundled one.
    pub(super) fn read(file: &str, content: &str) -> Result<Self> {
        let root = yaml::parse(file, content)?;
        let mut reader = Reader::new(file);
        reader.check_format(&root)?;
        let fields = reader.fields(&root, &KEYS);
        let key = paths::stem(file).to_string();
        let wording = reader.required(&fields, "wording");
        let wording = reader.wording(wording);
        let goal = reader.required(&fields, "goal").map(|node| read_goal::goal(&mut reader, node));
        let begin = reader.required(&fields, "begin").and_then(|node| {
            let base = base_of(&mut reader, node, name_in(&wording, &key))?;
            game(&mut reader, file, node, base)
        });
        let solution = fields.get("solution").and_then(|node| {
            let begun = begin.as_ref()?.definition()?.clone();
            game(&mut reader, file, node, begun)
        });
        let (Some(begin), Some(goal)) = (begin, goal) else { return Err(reader.problems.into()) };
        reader.finish(Self { key, begin, solution, goal, wording: Arc::new(wording) })
    }
}

/// A game with no name of its own is called after its lesson.
fn name_in(wording: &Wording, key: &str) -> Words {
    let said = Language::ALL.map(|language| wording.say_in(language, "name", &FluentArgs::new()));
    let any = said.iter().flatten().next().cloned().unwrap_or_else(|| key.to_owned());
    Words(said.map(|said| name::tidy(said.as_ref().unwrap_or(&any)).chars().take(Words::LONGEST_NAME).collect()))
}

fn base_of(reader: &mut Reader, node: &Node, name: Words) -> Option<Definition> {
    let (family, rules) = match Reader::new("").fields(node, &["based-on"]).get("based-on") {
        Some(named) => reader.parsed(named, defined::bundled::definition).map(|base| (base.family, base.rules))?,
        None => (OWN_GAME, Rulebook::on(Board::new(Shape::Square, 8))),
    };
    Some(Definition { family, name, about: Words::default(), rules })
}

/// What the keys leave out stays as it is in `base`.
fn game(reader: &mut Reader, file: &str, keys: &Node, base: Definition) -> Option<AnyGame> {
    match defined::file::read_over(file, keys, base) {
        Ok(definition) => reader.accept(keys.line, catalog::defined_game(definition).map_err(|fault| fault.cause)),
        Err(error) => {
            reader.problems.extend(error.problems);
            None
        }
    }
}

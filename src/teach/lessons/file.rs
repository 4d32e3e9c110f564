//! Reads lessons from their files.

use std::sync::Arc;

use fluent_bundle::FluentArgs;
use include_dir::{Dir, include_dir};

use super::goal::Goal;
use super::lesson::Lesson;
use crate::arena::workshop;
use crate::base::problem::{Error, Problem, Result};
use crate::base::spelling::{canonical, with_hint};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Node, Reader};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog::{self, AnyGame, Resolved};

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");
const MOST_GAMES: u64 = 10_000;

/// The bundled lessons and then those of the folder or its workshop, each by file name.
pub fn all(folder: &Location) -> Vec<Result<Arc<Lesson>>> {
    let mut bundled: Vec<_> = BUNDLED.files().collect();
    bundled.sort_by_key(|file| file.path());
    let mut lessons = Vec::new();
    for file in bundled {
        lessons.push(Lesson::parse(&folder.at(file.path()), file.contents_utf8().unwrap_or_default(), folder));
    }
    for path in workshop::class_folder(folder).join("lessons").yaml_files().unwrap_or_default() {
        lessons.push(Lesson::load(&path));
    }
    lessons.into_iter().map(|lesson| lesson.map(Arc::new)).collect()
}

impl Lesson {
    /// The file lies in the `lessons` folder of the workshop whose strategies and blocks it may name.
    pub fn load(path: &Location) -> Result<Self> {
        Self::parse(path, &path.read_text()?, &path.identity().folder().folder())
    }

    fn parse(path: &Location, content: &str, folder: &Location) -> Result<Self> {
        let file = path.to_string();
        let root = yaml::parse(&file, content)?;
        let mut reader = Reader::new(&file);
        reader.check_format(&root)?;
        let fields = reader.fields(&root, &["format", "game", "palette", "begin", "goal", "solution", "wording"]);
        let game =
            fields.get("game").and_then(|node| reader.parsed(node, catalog::game)).unwrap_or(catalog::default_game());
        let wording = reader.required(&fields, "wording");
        let wording = reader.wording(wording);
        let name = wording.say("name", &FluentArgs::new()).unwrap_or_else(|| path.stem());
        let mut sections = Sections { reader, file: &file, folder, game: game.clone(), name: &name };
        let goal = sections.reader.required(&fields, "goal");
        let lesson = Self {
            key: path.stem(),
            game,
            palette: sections.palette(fields.get("palette")),
            begin: sections.strategy(fields.get("begin")),
            solution: fields.get("solution").map(|node| sections.strategy(Some(node))),
            goal: sections.goal(goal.unwrap_or(&Node { line: root.line, value: yaml::Value::Empty })),
            wording,
        };
        sections.reader.finish(lesson)
    }
}

/// Reads the sections of one lesson.
struct Sections<'a> {
    reader: Reader,
    file: &'a str,
    folder: &'a Location,
    game: AnyGame,
    name: &'a str,
}

impl Sections<'_> {
    /// With no list, every block is on offer.
    fn palette(&mut self, list: Option<&Node>) -> Vec<String> {
        let library = BlockLibrary::of_folder(self.folder);
        if list.is_none() {
            return library.names().map(str::to_owned).collect();
        }
        let known = |typed: &str| match canonical(typed) {
            name if library.get(&name).is_some() => Ok(name),
            _ => Err(with_hint(text!("unknown-block", name = typed), typed, library.names())),
        };
        self.reader.list(list).iter().filter_map(|node| self.reader.parsed(node, known)).collect()
    }

    /// An empty one, if it is missing or cannot be read.
    fn strategy(&mut self, node: Option<&Node>) -> Source {
        let origin = Origin::Draft(self.folder.to_owned());
        let mut source = Source::new(origin.clone(), Arc::default());
        if let Some(node) = node {
            match Source::from_tree(origin, node) {
                Ok(read) => source = read,
                Err(problem) => self.note(problem.into()),
            }
        }
        self.note(std::mem::take(&mut source.problems).into());
        let document = Arc::make_mut(&mut source.document);
        document.name = self.name.to_owned();
        document.game = self.game.name.to_owned();
        source
    }

    fn goal(&mut self, node: &Node) -> Goal {
        let fields = self.reader.fields(node, &["against", "games", "opening", "win", "like"]);
        if fields.get("win").is_none() && fields.get("like").is_none() {
            self.reader.complain(node.line, text!("goal-needs-test"));
        }
        let find_opponent = |name: &str| opponent(name, self.folder, &self.game);
        let against = fields.get("against").and_then(|node| self.reader.parsed(node, find_opponent));
        let model = fields.get("like").map(|node| catalog::check(Arc::new(self.strategy(Some(node)))).into_checked());
        let longest_opening = self.game.rules.most_plies() - 1;
        let mut goal = Goal {
            against: against.unwrap_or(PlayerSpec::Random),
            games: self.reader.whole(fields.get("games"), 2, MOST_GAMES).unwrap_or(100),
            opening: self.reader.whole(fields.get("opening"), 0, longest_opening.into()).unwrap_or(0) as u32,
            win_percent: self.reader.whole(fields.get("win"), 1, 100),
            model: None,
        };
        match model {
            Some(Ok(model)) => goal.model = Some(model),
            Some(Err(error)) => self.note(error),
            None => {}
        }
        goal
    }

    fn note(&mut self, error: Error) {
        for problem in error.problems {
            self.reader.problems.push(Problem { file: Some(self.file.to_owned()), ..problem });
        }
    }
}

fn opponent(name: &str, folder: &Location, game: &AnyGame) -> Result<PlayerSpec, Text> {
    let Resolved::Player(named) = catalog::resolve(name, folder)? else { return Err(text!("io-is-folder")) };
    let spec = named.spec().map_err(|error| error.problems[0].message.clone())?;
    game.players.admit(&spec)?;
    Ok(spec)
}

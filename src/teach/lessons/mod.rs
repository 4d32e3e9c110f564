//! Short challenges. Each is a file, bundled or in a workshop's `lessons` folder.

mod goal;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use fluent_bundle::FluentArgs;
use include_dir::{Dir, include_dir};

pub use goal::Verdict;

use crate::base::problem::{Error, Result};
use crate::base::spelling::{canonical, with_hint};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::base::wording::Wording;
use crate::base::yaml::{self, Node, Reader};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog::{self, AnyGame, Resolved};
use goal::Goal;

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");
const MOST_GAMES: u64 = 10_000;

#[derive(Debug)]
pub struct Lesson {
    /// Its file's stem.
    pub key: String,
    pub game: AnyGame,
    /// The blocks on offer.
    pub palette: Vec<String>,
    /// The graph that the pupil begins with.
    pub begin: Source,
    /// Proof that it can be done. Pupils never see it.
    pub solution: Option<Source>,
    goal: Goal,
    wording: Wording,
}

/// The bundled lessons and then those of the folder or its workshop, each by file name.
pub fn all(folder: &Location) -> Vec<Result<Arc<Lesson>>> {
    let mut bundled: Vec<_> = BUNDLED.files().collect();
    bundled.sort_by_key(|file| file.path());
    let bundled = bundled
        .into_iter()
        .map(|file| Lesson::parse(&folder.at(file.path()), file.contents_utf8().unwrap_or_default(), folder));
    let class = crate::arena::workshop::class_folder(folder);
    let own = class.join("lessons").yaml_files().unwrap_or_default().into_iter().map(|path| Lesson::load(&path));
    bundled.chain(own).map(|lesson| lesson.map(Arc::new)).collect()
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
        let mut parts = Parts { reader, file: &file, folder, game: game.clone(), name: &name };
        let goal = parts.reader.required(&fields, "goal");
        let lesson = Self {
            key: path.stem(),
            game,
            palette: parts.palette(fields.get("palette")),
            begin: parts.strategy(fields.get("begin")),
            solution: fields.get("solution").map(|node| parts.strategy(Some(node))),
            goal: parts.goal(goal.unwrap_or(&Node { line: root.line, value: yaml::Value::Empty })),
            wording,
        };
        parts.reader.finish(lesson)
    }

    pub fn title(&self) -> String {
        self.wording.say("name", &FluentArgs::new()).unwrap_or_else(|| self.key.clone())
    }

    pub fn task(&self) -> String {
        self.wording.say("task", &FluentArgs::new()).unwrap_or_default()
    }

    pub fn hints(&self) -> Vec<String> {
        (1..).map_while(|number| self.wording.say(&format!("hint-{number}"), &FluentArgs::new())).collect()
    }
}

/// Reads the sections of one lesson.
struct Parts<'a> {
    reader: Reader,
    file: &'a str,
    folder: &'a Location,
    game: AnyGame,
    name: &'a str,
}

impl Parts<'_> {
    /// With no list, every block is on offer.
    fn palette(&mut self, list: Option<&Node>) -> Vec<String> {
        let library = BlockLibrary::of_folder(self.folder);
        let known = |typed: &str| match canonical(typed) {
            name if library.get(&name).is_some() => Ok(name),
            _ => Err(with_hint(text!("unknown-block", name = typed), typed, library.names())),
        };
        match list {
            Some(_) => self.reader.list(list).iter().filter_map(|node| self.reader.parsed(node, known)).collect(),
            None => library.names().map(str::to_owned).collect(),
        }
    }

    fn strategy(&mut self, node: Option<&Node>) -> Source {
        let origin = Origin::Draft(self.folder.to_owned());
        let read =
            node.map(|node| Source::from_tree(origin.clone(), node).map_err(|problem| self.note(problem.into())));
        let mut source = read.and_then(Result::ok).unwrap_or_else(|| Source::new(origin, Arc::default()));
        self.note(std::mem::take(&mut source.problems).into());
        let document = Arc::make_mut(&mut source.document);
        (document.name, document.game) = (self.name.to_owned(), self.game.name.to_owned());
        source
    }

    fn goal(&mut self, node: &Node) -> Goal {
        let fields = self.reader.fields(node, &["against", "games", "opening", "win", "like"]);
        if fields.get("win").or(fields.get("like")).is_none() {
            self.reader.complain(node.line, text!("goal-needs-test"));
        }
        let against = fields.get("against").and_then(|node| {
            let spec = |name: &str| match catalog::resolve(name, self.folder)? {
                Resolved::Player(named) => named.spec().map_err(|error| error.problems[0].message.clone()),
                Resolved::Folder(_) => Err(text!("io-is-folder")),
            };
            self.reader.parsed(node, |name| spec(name).and_then(|spec| self.game.players.admit(&spec).map(|()| spec)))
        });
        let model = fields.get("like").map(|node| catalog::check(Arc::new(self.strategy(Some(node)))).into_checked());
        Goal {
            against: against.unwrap_or(PlayerSpec::Random),
            games: self.reader.whole(fields.get("games"), 2, MOST_GAMES).unwrap_or(100),
            opening: self.reader.whole(fields.get("opening"), 0, (self.game.rules.most_plies() - 1).into()).unwrap_or(0)
                as u32,
            win_percent: self.reader.whole(fields.get("win"), 1, 100),
            model: model.and_then(|model| model.map_err(|error| self.note(error)).ok()),
        }
    }

    fn note(&mut self, error: Error) {
        let in_this_file = |problem| crate::base::problem::Problem { file: Some(self.file.to_owned()), ..problem };
        self.reader.problems.extend(error.problems.into_iter().map(in_this_file));
    }
}

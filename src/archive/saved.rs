//! `tournament.json`: the settings and a copy of every entrant, so that results outlive the files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::games::{GAMES, Reader};
use super::json::{fingerprint, header_json};
use crate::base::chance::Seed;
use crate::base::problem::{Problem, Result};
use crate::base::text::{Language, Text, printable, text};
use crate::base::{limits, store};
use crate::catalog::{self, HouseRules};
use crate::player::Recipe;
use crate::strategy::{self, Origin, Source};
use crate::tournament::{Entrant, Ledger, Lineup, Rejected, Setup, System};

pub const TOURNAMENT: &str = "tournament.json";
/// Where a workshop folder keeps the results of the tournaments run in the window.
const RESULTS_FOLDER: &str = "results";

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Form {
    name: String,
    game: String,
    #[serde(default)]
    scenario: IndexMap<String, f64>,
    system: String,
    games: u64,
    opening: u32,
    seed: u64,
    forbid: Vec<String>,
    max_steps: u64,
    entrants: Vec<Entry>,
    rejected: Vec<LeftOut>,
    warnings: Vec<[String; 2]>,
}

#[derive(Deserialize, Serialize)]
struct Entry {
    name: String,
    file: String,
    bundled: bool,
    /// A strategy file with all that it uses inside. An engine has none.
    strategy: Option<String>,
    /// The bytes of a net's file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    net: Option<Vec<u8>>,
}

#[derive(Deserialize, Serialize)]
struct LeftOut {
    file: String,
    causes: Vec<[String; 2]>,
}

pub fn to_json(setup: &Setup, lineup: &Lineup) -> Result<Value> {
    let copy = |entrant: &Entrant| -> Result<Entry> {
        let packed = entrant.recipe.checked().map(|strategy| strategy::pack(&strategy.source)).transpose()?;
        let (name, file) = (entrant.name.clone(), entrant.file.clone());
        let net = entrant.recipe.net_file().map(|file| file.bytes.clone());
        Ok(Entry { name, file, net, bundled: !entrant.is_team(), strategy: packed.as_ref().map(strategy::to_yaml) })
    };
    let worded = |message: &Text| Language::ALL.map(|language| message.in_language(language));
    let cause = |problem: Problem| worded(&problem.message).map(|words| problem.place() + words.as_str());
    let left_out = |one: &Rejected| LeftOut { file: one.file.clone(), causes: one.causes().map(cause).collect() };
    let mut form = header_json(setup, lineup);
    form.as_object_mut().map(|fields| fields.shift_remove("complete"));
    form["entrants"] = json!(lineup.entrants.iter().map(copy).collect::<Result<Vec<_>>>()?);
    form["rejected"] = json!(lineup.rejected.iter().map(left_out).collect::<Vec<_>>());
    form["warnings"] = json!(lineup.warnings.iter().map(worded).collect::<Vec<_>>());
    Ok(form)
}

/// A tournament as it was when it was played.
#[derive(Clone, Debug)]
pub struct Saved {
    pub folder: PathBuf,
    pub setup: Setup,
    pub lineup: Lineup,
}

impl Saved {
    pub fn load(folder: &Path) -> Result<Self> {
        let form: Form = read(folder)?;
        let damaged =
            |detail: &str| Problem::with_file(&folder.join(TOURNAMENT), text!("results-damaged", detail = detail));
        let system =
            System::ALL.into_iter().find(|system| system.name() == form.system).ok_or_else(|| damaged("system"))?;
        let changes: Vec<String> = form.scenario.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let game = if changes.is_empty() { form.game } else { format!("{}:{}", form.game, changes.join(",")) };
        let game = catalog::game(&game).map_err(|cause| damaged(&cause.to_string()))?;
        let setup = Setup {
            games: Setup::even_games(form.games.max(1)).map_err(|_| damaged("games"))?,
            opening: form.opening,
            seed: Seed(form.seed),
            rules: HouseRules { forbid: form.forbid, max_steps: form.max_steps.min(limits::STEPS) },
            ..Setup::new(&printable(&form.name), game, system)
        };
        let entrant = |Entry { name, file, bundled, strategy, net }| -> Result<Entrant> {
            let origin = if bundled { Origin::Bundled(file.clone()) } else { Origin::Draft(folder.to_owned()) };
            let recipe = match (strategy, catalog::engine_with(&file, |_| net.ok_or_else(|| text!("io-not-found")))) {
                (Some(copy), _) => {
                    Recipe::Graph(catalog::check(Arc::new(Source::parse(origin, &copy)?)).into_checked()?)
                }
                (None, engine) => engine.ok_or_else(|| damaged(&file))??,
            };
            setup.game.players.admit(&recipe)?;
            Ok(Entrant { name: printable(&name), file, recipe })
        };
        let rejected = |LeftOut { file, causes }| Rejected {
            file,
            error: causes.into_iter().map(|cause| Text::verbatim(cause).into()).collect::<Vec<Problem>>().into(),
        };
        let lineup = Lineup {
            entrants: form.entrants.into_iter().map(entrant).collect::<Result<_>>()?,
            rejected: form.rejected.into_iter().map(rejected).collect(),
            warnings: form.warnings.into_iter().map(Text::verbatim).collect(),
        };
        Ok(Self { folder: folder.to_owned(), setup, lineup })
    }

    /// A ledger that recalls the games, and changes nothing.
    pub fn games(&self) -> Result<impl Ledger> {
        let path = self.folder.join(GAMES);
        let file = File::open(&path).map_err(|error| store::cannot_read(&path, &error))?;
        Ok(Reader::new(file, &self.setup, &self.lineup))
    }
}

/// Enough of a saved tournament to list it.
#[derive(Clone, Debug, Deserialize)]
pub struct Summary {
    #[serde(skip)]
    pub folder: PathBuf,
    pub name: String,
    pub game: String,
    pub system: String,
    fingerprint: String,
    entrants: Vec<IgnoredAny>,
}

impl Summary {
    pub(super) fn load(folder: &Path) -> Result<Self, Problem> {
        Ok(Self { folder: folder.to_owned(), ..read(folder)? })
    }

    pub(super) fn is_of(&self, setup: &Setup, lineup: &Lineup) -> bool {
        self.name == setup.name && self.fingerprint == fingerprint(setup, lineup)
    }

    pub fn players(&self) -> usize {
        self.entrants.len()
    }
}

fn read<T: DeserializeOwned>(folder: &Path) -> Result<T, Problem> {
    let path = folder.join(TOURNAMENT);
    let damaged =
        |error: serde_json::Error| Problem::with_file(&path, text!("results-damaged", detail = error.to_string()));
    let bytes = fs::read(&path).map_err(|error| store::cannot_read(&path, &error))?;
    let form: Value = serde_json::from_str(&store::decoded(&bytes)).map_err(damaged)?;
    match form["format"].as_u64() {
        Some(found) if found > limits::FORMAT => {
            Err(Problem::with_file(&path, text!("format-too-new", found = found, known = limits::FORMAT)))
        }
        _ => serde_json::from_value(form).map_err(damaged),
    }
}

pub fn results_folder(workshop: &Path) -> PathBuf {
    workshop.join(RESULTS_FOLDER)
}

/// The results folder that `path` is, or that it is one of the files of.
pub fn results_of(path: &Path) -> Option<&Path> {
    let folder = if path.is_dir() { path } else { store::folder_of(path) };
    (folder.join(TOURNAMENT).is_file() && !store::is_yaml(path)).then_some(folder)
}

/// The folder whose list of saved tournaments holds this one.
pub fn workshop_of(results: &Path) -> &Path {
    let above = store::folder_of(results);
    if above.ends_with(RESULTS_FOLDER) { store::folder_of(above) } else { above }
}

/// The saved tournaments in a workshop folder and in its `results`, by their folders' names.
pub fn results_in(workshop: &Path) -> Vec<Summary> {
    let places = [workshop.to_owned(), results_folder(workshop)];
    let folders = places.iter().flat_map(|place| store::visible_entries(place).unwrap_or_default());
    folders.filter_map(|folder| Summary::load(&folder).ok()).collect()
}

/// The workshop's folder for this very tournament: the one that it has, or else the next by number.
pub fn place_for(workshop: &Path, setup: &Setup, lineup: &Lineup) -> PathBuf {
    let all = results_folder(workshop);
    let folders = store::visible_entries(&all).unwrap_or_default();
    let is_same = |folder: &&PathBuf| Summary::load(folder).is_ok_and(|saved| saved.is_of(setup, lineup));
    let numbers = folders.iter().filter_map(|folder| store::file_name(folder).split('-').next()?.parse::<u32>().ok());
    let next =
        || all.join(format!("{:03}-{}", u64::from(numbers.max().unwrap_or(0)) + 1, store::safe_stem(&setup.name)));
    folders.iter().find(is_same).cloned().unwrap_or_else(next)
}

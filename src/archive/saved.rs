//! `tournament.json`: the settings and a copy of every entrant, so that results outlive the files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use indexmap::IndexMap;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::games::{GAMES, Reader};
use super::json::{fingerprint, header_json};
use crate::base::chance::Seed;
use crate::base::problem::{Problem, Result};
use crate::base::text::{Language, Text, printable, text};
use crate::base::{format, limits, store};
use crate::catalog::{self, Entry, HouseRules};
use crate::player::Recipe;
use crate::strategy::{self, Origin, Source};
use crate::tournament::{Entrant, Ledger, Lineup, Rejected, Setup, System};

pub const TOURNAMENT: &str = "tournament.json";

#[derive(Deserialize)]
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
    entrants: Vec<SavedEntrant>,
    rejected: Vec<LeftOut>,
    warnings: Vec<[String; 2]>,
}

#[derive(Deserialize, Serialize)]
struct SavedEntrant {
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
    let copy = |entrant: &Entrant| -> Result<SavedEntrant> {
        let packed = entrant.recipe.checked().map(|strategy| strategy::pack(&strategy.source)).transpose()?;
        let (name, file) = (entrant.name.clone(), entrant.file.clone());
        let net = entrant.recipe.net_file().map(|file| file.bytes.clone());
        Ok(SavedEntrant {
            name,
            file,
            net,
            bundled: !entrant.is_team(),
            strategy: packed.as_ref().map(strategy::to_yaml),
        })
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
        let system = System::named(&form.system).ok_or_else(|| damaged("system"))?;
        let game = game_in(&form.game, &form.scenario).map_err(|cause| damaged(&cause.to_string()))?;
        let setup = Setup {
            games: Setup::even_games(form.games.max(1)).map_err(|_| damaged("games"))?,
            opening: form.opening,
            seed: Seed(form.seed),
            rules: HouseRules { forbid: form.forbid, max_steps: form.max_steps.min(limits::STEPS) },
            ..Setup::new(&printable(&form.name), game, system)
        };
        let entrant = |SavedEntrant { name, file, bundled, strategy, net }| -> Result<Entrant> {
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
        lineup.check_playable(&setup).map_err(|cause| damaged(&cause.to_string()))?;
        Ok(Self { folder: folder.to_owned(), setup, lineup })
    }

    /// A ledger that recalls the games, and changes nothing.
    pub fn games(&self) -> Result<impl Ledger> {
        let path = self.folder.join(GAMES);
        let file = File::open(&path).map_err(|error| store::cannot_read(&path, &error))?;
        Ok(Reader::new(file, &self.setup, &self.lineup))
    }
}

fn game_in(name: &str, scenario: &IndexMap<String, f64>) -> Result<&'static Entry, Text> {
    let changes: Vec<String> = scenario.iter().map(|(key, value)| format!("{key}={value}")).collect();
    catalog::game(&if changes.is_empty() { name.to_owned() } else { format!("{name}:{}", changes.join(",")) })
}

/// Enough of a saved tournament to list it.
#[derive(Clone, Debug, Deserialize)]
pub struct Summary {
    #[serde(skip)]
    pub folder: PathBuf,
    /// When its last game was written, where the drive says so.
    #[serde(skip)]
    pub played: Option<SystemTime>,
    pub name: String,
    game: String,
    #[serde(default)]
    scenario: IndexMap<String, f64>,
    pub system: String,
    fingerprint: String,
    entrants: Vec<IgnoredAny>,
}

impl Summary {
    pub(super) fn load(folder: &Path) -> Result<Self, Problem> {
        let played = folder.join(GAMES).metadata().and_then(|file| file.modified()).ok();
        Ok(Self { folder: folder.to_owned(), played, ..read(folder)? })
    }

    pub(super) fn is_of(&self, setup: &Setup, lineup: &Lineup) -> bool {
        let print = fingerprint(setup, lineup);
        // Another version may have worked out the stored one in another way.
        let is_alike = |saved: Saved| fingerprint(&saved.setup, &saved.lineup) == print;
        let may_be = || self.game() == Some(setup.game) && self.players() == lineup.entrants.len();
        self.name == setup.name
            && (self.fingerprint == print || may_be() && Saved::load(&self.folder).is_ok_and(is_alike))
    }

    pub fn game(&self) -> Option<&'static Entry> {
        game_in(&self.game, &self.scenario).ok()
    }

    pub fn players(&self) -> usize {
        self.entrants.len()
    }
}

fn read<T: DeserializeOwned>(folder: &Path) -> Result<T, Problem> {
    let path = folder.join(TOURNAMENT);
    let bytes = fs::read(&path).map_err(|error| store::cannot_read(&path, &error))?;
    format::read_json(&bytes, |detail| text!("results-damaged", detail = detail))
        .map_err(|message| Problem::with_file(&path, message))
}

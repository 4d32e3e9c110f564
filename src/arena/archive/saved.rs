//! `tournament.json`: the settings and a copy of every entrant, so that results outlive the files.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::edition;
use super::games::{GAMES, Reader};
use super::json::header_json;
use super::observer::{Observed, Observer};
use crate::arena::tournament::remarks::tells_of_likeness;
use crate::arena::tournament::{self, Entrant, Lineup, Past, Rejected, Results, Setup, System, Today};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::{Problem, Result};
use crate::base::storage::{Location, PRIVATE_MARK};
use crate::base::text::{Language, Text, printable, say, text};
use crate::base::{encoding, format, limits};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{self, Document, Origin, Source};
use crate::games::catalog::{self, AnyGame, HouseRules};

pub const TOURNAMENT: &str = "tournament.json";
const MOST_BYTES: usize = 64 * 1024 * 1024;

#[derive(Deserialize)]
struct TournamentJson {
    edition: Option<u64>,
    name: String,
    game: String,
    #[serde(default)]
    scenario: IndexMap<String, Value>,
    system: String,
    games: u64,
    opening: u32,
    seed: u64,
    forbid: Vec<String>,
    #[serde(default)]
    folder_forbid: Vec<String>,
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
    /// Only once it is renamed. See [`Past`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seeds: Vec<u64>,
    /// The copy has parts, and none came from another file. Earlier releases did not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    own_parts: bool,
}

impl SavedEntrant {
    fn spec(&self, folder: &Location, game: &AnyGame) -> Result<PlayerSpec> {
        let spec = if let Some(copy) = &self.strategy {
            let origin =
                if self.bundled { Origin::Bundled(self.file.clone()) } else { Origin::Draft(folder.to_owned()) };
            PlayerSpec::Graph(catalog::check_saved(Arc::new(Source::parse(origin, copy)?)).into_checked()?)
        } else {
            let engine = catalog::engine_with(&self.file, |_| self.net.clone().ok_or_else(|| text!("io-not-found")));
            engine.ok_or_else(|| text!("unknown-player", name = &self.file))??
        };
        game.players.admit(&spec)?;
        Ok(spec)
    }
}

#[derive(Deserialize, Serialize)]
struct LeftOut {
    file: String,
    causes: Vec<[String; 2]>,
}

/// A private strategy keeps its mark, so that nobody shares the copy unwarned.
pub(super) fn copy_of(document: &Document, is_private: bool) -> String {
    let yaml = strategy::to_yaml(document);
    if is_private { format!("{PRIVATE_MARK}\n{yaml}") } else { yaml }
}

pub fn to_json(setup: &Setup, lineup: &Lineup) -> Result<String> {
    let copy = |entrant: &Entrant| -> Result<SavedEntrant> {
        let packed = entrant.spec.checked().map(|strategy| catalog::pack(&strategy.source)).transpose()?;
        let name = entrant.name.clone();
        let file = entrant.file.clone();
        let net = entrant.spec.net_file().map(|file| file.bytes.clone());
        Ok(SavedEntrant {
            name,
            file,
            net,
            seeds: entrant.past.seeds.iter().map(|seed| seed.0).collect(),
            bundled: !entrant.is_team(),
            own_parts: packed.as_ref().is_some_and(|copy| !copy.parts.is_empty()) && !entrant.may_hold_others_work(),
            strategy: packed.map(|document| copy_of(&document, entrant.is_private())),
        })
    };
    let worded = |message: &Text| Language::ALL.map(|language| message.in_language(language));
    let cause = |problem: Problem| worded(&problem.message).map(|words| problem.place() + words.as_str());
    let left_out = |one: &Rejected| LeftOut { file: one.file.clone(), causes: one.causes().map(cause).collect() };
    let mut form = header_json(setup, lineup);
    form.as_object_mut().map(|fields| fields.shift_remove("complete"));
    if !lineup.folder_forbid.is_empty() {
        form["folder_forbid"] = json!(lineup.folder_forbid);
    }
    form["entrants"] = json!(lineup.entrants.iter().map(copy).collect::<Result<Vec<_>>>()?);
    form["rejected"] = json!(lineup.rejected.iter().map(left_out).collect::<Vec<_>>());
    form["warnings"] = json!(lineup.warnings.iter().map(worded).collect::<Vec<_>>());
    to_text(&form)
}

/// A tournament as it was when it was played.
#[derive(Clone, Debug)]
pub struct Saved {
    pub folder: Location,
    pub setup: Setup,
    pub lineup: Lineup,
}

impl Saved {
    pub fn load(folder: &Location) -> Result<Self> {
        let form: TournamentJson = read(folder)?;
        let damaged =
            |detail: &str| Problem::with_file(folder.join(TOURNAMENT), text!("results-damaged", detail = detail));
        let system = System::named(&form.system).ok_or_else(|| damaged("system"))?;
        let game = game_in(&form.game, &form.scenario).map_err(|cause| damaged(&cause.to_string()))?;
        let mut setup = Setup {
            games: form.games.max(1),
            opening: form.opening,
            seed: Seed(form.seed),
            rules: HouseRules { forbid: form.forbid, max_steps: form.max_steps.min(limits::STEPS) },
            ..Setup::new(&printable(&form.name), &game, system)
        };
        if form.entrants.len() > limits::ENTRANTS {
            return Err(damaged(&say!("too-many-entrants", limit = limits::ENTRANTS)).into());
        }
        let edition = form.edition.unwrap_or(edition::FIRST);
        let entrant = |saved: SavedEntrant| -> Result<Entrant> {
            let (spec, today) = match saved.spec(folder, &setup.game) {
                Ok(spec) => (spec, Today::PlaysAsThen),
                // Today's check refuses some strategies that played then. Their games need only their names.
                Err(_) if edition < edition::CURRENT && saved.strategy.is_some() => {
                    (PlayerSpec::Random, Today::Refused)
                }
                Err(error) => return Err(damaged(&error.to_string()).into()),
            };
            let has_parts = spec.checked().is_some_and(|strategy| !strategy.document().parts.is_empty());
            let has_foreign_parts = has_parts && !saved.own_parts;
            let past = Past { seeds: saved.seeds.into_iter().map(Seed).collect(), today, has_foreign_parts };
            Ok(Entrant { name: printable(&saved.name), file: saved.file, spec, past })
        };
        let rejected = |LeftOut { file, causes }| Rejected {
            file,
            team: None,
            error: causes.into_iter().map(|cause| Text::verbatim(cause).into()).collect::<Vec<Problem>>().into(),
        };
        let mut lineup = Lineup {
            entrants: form.entrants.into_iter().map(entrant).collect::<Result<_>>()?,
            rejected: form.rejected.into_iter().map(rejected).collect(),
            // Earlier releases saved likenesses among these.
            warnings: form.warnings.into_iter().map(Text::verbatim).filter(|one| !tells_of_likeness(one)).collect(),
            likenesses: Vec::new(),
            folder_forbid: form.folder_forbid,
        };
        lineup.check_playable(&setup).map_err(|cause| damaged(&cause.to_string()))?;
        edition::go_back_to(edition, &mut setup, &mut lineup);
        Ok(Self { folder: folder.to_owned(), setup, lineup })
    }

    /// Counted anew from the games. It changes nothing in the folder.
    pub async fn results(&self, observer: &mut dyn Observer, job: &Job) -> Result<Results> {
        let path = self.folder.join(GAMES);
        let file = path.open().map_err(|error| Problem::cannot_read(&path, &error))?;
        let mut reader = Reader::new(file, &self.folder, &self.setup, &self.lineup);
        tournament::recount(&self.setup, &self.lineup, job, &mut Observed { log: &mut reader, observer }).await
    }
}

pub(super) fn game_in(name: &str, scenario: &IndexMap<String, Value>) -> Result<AnyGame, Text> {
    let changes: Vec<String> = scenario.iter().map(|(key, value)| format!("{key}={value}")).collect();
    catalog::game(&if changes.is_empty() { name.to_owned() } else { format!("{name}:{}", changes.join(",")) })
}

/// `T` is read straight from the text, so that memory grows only with what it keeps.
pub(super) fn read<T: DeserializeOwned>(folder: &Location) -> Result<T, Problem> {
    #[derive(Deserialize)]
    struct Numbers {
        format: Option<u64>,
        edition: Option<u64>,
    }
    let path = folder.join(TOURNAMENT);
    let refusal = |message| Problem::with_file(&path, message);
    let damaged = |error: serde_json::Error| refusal(text!("results-damaged", detail = error.to_string()));
    let bytes = path.read_up_to(MOST_BYTES).map_err(|error| Problem::cannot_read(&path, &error))?;
    let bytes = bytes.ok_or_else(|| refusal(too_large()))?;
    let content = encoding::decoded(&bytes);
    // These come first, since a newer file need not fit `T`.
    let numbers: Numbers = serde_json::from_str(&content).map_err(damaged)?;
    format::check(numbers.format).map_err(refusal)?;
    if numbers.edition > Some(edition::CURRENT) {
        return Err(refusal(text!("results-newer-rules")));
    }
    serde_json::from_str(&content).map_err(damaged)
}

/// Nothing is saved that could not be opened again.
pub(super) fn to_text(form: &Value) -> Result<String> {
    let content = format!("{form:#}\n");
    if content.len() > MOST_BYTES { Err(too_large().into()) } else { Ok(content) }
}

fn too_large() -> Text {
    text!("results-too-large", megabytes = MOST_BYTES >> 20)
}

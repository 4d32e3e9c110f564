//! Tournament files, bundled tournaments, and folders that stand for one.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::candidates::{Candidate, CandidateList, HAND_INS, is_own_folder};
use super::setup::{Setup, System};
use crate::base::chance::Seed;
use crate::base::problem::{Problem, Result};
use crate::base::spelling::with_hint;
use crate::base::storage::Location;
use crate::base::text::{printable, text};
use crate::base::yaml::{self, Fields, Node, Reader, Value};
use crate::base::{limits, number, paths};
use crate::engine::strategy::{ANY_GAME, GAME_RULES};
use crate::games::catalog::{self, AnyGame, HouseRules, Resolved, TOURNAMENTS, market_file};

/// Where a workshop keeps its tournament.
pub use crate::base::teams::WORKSHOP_FILE;

pub const FILE_KEYS: [&str; 12] = [
    "format",
    "name",
    "game",
    GAME_RULES,
    "scenario",
    "system",
    "games",
    "opening",
    "seed",
    "forbid",
    "max-steps",
    "players",
];

pub fn bundled_stems() -> Vec<String> {
    TOURNAMENTS.files().map(|file| paths::stem(file.path())).collect()
}

/// The stem and the name of each bundled tournament in this game.
pub fn bundled(game: &AnyGame) -> Vec<(String, String)> {
    let named = |file: &include_dir::File<'_>| {
        let root = yaml::parse("", file.contents_utf8()?).ok()?;
        let mut reader = Reader::new("");
        let fields = reader.fields(&root, &FILE_KEYS);
        catalog::game(&reader.text(fields.get("game"))?)
            .ok()?
            .is_version_of(game)
            .then_some((paths::stem(file.path()), reader.text(fields.get("name"))?))
    };
    TOURNAMENTS.files().filter_map(named).collect()
}

/// What a workshop's folder stands for: its tournament, or else its hand-ins. Any other path stands for itself.
pub fn locate(path: &Location) -> Location {
    let [file, hand_ins] = [WORKSHOP_FILE, HAND_INS].map(|name| path.join(name));
    // A team may have called its strategy "Tournament".
    if file.is_file() && !catalog::has_key(&file, &["nodes"]) {
        file
    } else if hand_ins.is_folder() {
        hand_ins
    } else {
        path.to_owned()
    }
}

/// Whether it is no workshop, but a folder with enough strategies for a tournament.
pub fn is_collection(path: &Location) -> bool {
    let count = |contents: catalog::Contents| {
        contents.yaml_files.iter().filter(|file| catalog::has_key(file, &["nodes"])).take(2).count()
    };
    path.is_folder() && locate(path) == *path && catalog::walk(path, is_own_folder).map_or(0, count) == 2
}

/// Reads a file, a folder of strategies, or a bundled tournament by its stem.
pub fn load(path: &Location) -> Result<(Setup, Vec<Candidate>)> {
    let path = &locate(path);
    let label = path.to_string();
    if path.is_folder() {
        return of_folder(path);
    }
    if !path.exists() && path.extension().is_none() && path.path().components().count() == 1 {
        let stems = bundled_stems();
        let unknown = || with_hint(text!("unknown-tournament"), &label, stems.iter().map(String::as_str));
        let file = TOURNAMENTS.get_file(format!("{label}.yaml")).ok_or_else(|| Problem::with_file(path, unknown()))?;
        return read(&label, file.contents_utf8().unwrap_or_default(), &path.at(""));
    }
    read(&label, &path.read_text()?, &path.parent().unwrap_or_else(|| path.at("")))
}

/// A tournament file's game, without loading its players.
pub fn game_of(path: &Location) -> Option<AnyGame> {
    let root = yaml::parse("", &path.read_text().ok()?).ok()?;
    let mut reader = Reader::new("");
    let fields = reader.fields(&root, &FILE_KEYS);
    Some(read_game(&mut reader, &fields, &path.folder()))
}

/// Its `game` as it was typed, if that says all.
pub(super) fn typed_game(path: &Location) -> Option<String> {
    let root = yaml::parse("", &path.read_text().ok()?).ok().filter(|root| !root.has_key(GAME_RULES))?;
    let mut reader = Reader::new("");
    let named = reader.fields(&root, &FILE_KEYS).get("game");
    reader.text(named)
}

/// The folders among a tournament file's players, also those that are still empty.
pub fn folders_in(path: &Location) -> Vec<Location> {
    let Ok(root) = path.read_text().and_then(|content| yaml::parse("", &content)) else { return Vec::new() };
    let mut reader = Reader::new("");
    let folder = &path.folder();
    let players = reader.fields(&root, &FILE_KEYS).get("players");
    let names = reader.list(players).iter().flat_map(|node| player_names(&mut reader, node, folder));
    let as_folder = |name: String| match catalog::resolve(&name, folder) {
        Ok(Resolved::Folder(inner)) => Some(inner),
        _ => None,
    };
    names.filter_map(as_folder).collect()
}

/// An all-vs-all in the game, and on the board, that most of the folder's strategies are for.
fn of_folder(folder: &Location) -> Result<(Setup, Vec<Candidate>)> {
    let mut candidates = CandidateList::new(folder);
    let added = candidates.add_contents("./", folder, catalog::walk(folder, is_own_folder)?);
    added.map_err(|cause| Problem::with_file(folder, cause))?;
    let candidates = candidates.finish();
    let name = folder.identity().file_name();
    let usual = Setup::new(&printable(&name), &most_played(&candidates), System::AllVsAll);
    Ok((Setup { rules: steps_in(folder)?, ..usual }, candidates))
}

fn most_played(candidates: &[Candidate]) -> AnyGame {
    let sources = candidates.iter().filter_map(|candidate| Some(&candidate.spec.as_ref().ok()?.checked()?.source));
    let games: Vec<AnyGame> = sources
        .filter(|source| source.document.game != ANY_GAME)
        .filter_map(|source| catalog::game_of(source).ok())
        .collect();
    let mut by_game: HashMap<&str, usize> = HashMap::new();
    let mut by_board: HashMap<String, usize> = HashMap::new();
    for game in &games {
        *by_game.entry(game.name).or_default() += 1;
        *by_board.entry(game.name_in_files()).or_default() += 1;
    }
    let votes = |game: &AnyGame| {
        let place = catalog::usual_games().iter().position(|known| known.name == game.name);
        (by_game[game.name], Reverse(place), by_board[&game.name_in_files()], game.name_in_files())
    };
    games.into_iter().max_by_key(votes).unwrap_or(catalog::default_game())
}

fn read(file: &str, content: &str, folder: &Location) -> Result<(Setup, Vec<Candidate>)> {
    let root = yaml::parse(file, content)?;
    let mut reader = Reader::new(file);
    reader.check_format(&root)?;
    if root.has_key("nodes") {
        return Err(Problem::error(file, None, text!("strategy-not-tournament")).into());
    }
    let fields = reader.fields(&root, &FILE_KEYS);
    let name = reader.text(fields.get("name")).unwrap_or_else(|| paths::stem(file));
    let game = read_game(&mut reader, &fields, folder);
    let system = reader.choice(fields.get("system"), &System::ALL.map(|system| (system.name(), system)));
    let usual = Setup::new(printable(&name).trim(), &game, system.unwrap_or(System::AllVsAll));
    let games = |typed: &str| number::parse_whole(typed, 1, limits::GAMES).and_then(|games| usual.check_games(games));
    let setup = Setup {
        games: fields.get("games").and_then(|node| reader.parsed(node, games)).unwrap_or(usual.games),
        opening: fields
            .get("opening")
            .and_then(|node| reader.parsed(node, |typed| usual.read_opening(typed)))
            .unwrap_or(0),
        seed: reader.whole(fields.get("seed"), 0, u64::MAX).map_or(usual.seed, Seed),
        rules: HouseRules::read(&mut reader, &fields, folder).and(&steps_in(folder)?),
        ..usual
    };
    let players = reader.required(&fields, "players");
    let mut candidates = CandidateList::new(folder);
    for node in reader.list(players) {
        let locate = |message| Problem::error(file, Some(node.line), message);
        let names = player_names(&mut reader, node, folder);
        if let Err(cause) = names.iter().try_for_each(|name| candidates.add(name, locate)) {
            reader.complain(node.line, cause);
            break;
        }
    }
    reader.finish((setup, candidates.finish()))
}

fn read_game(reader: &mut Reader, fields: &Fields<'_>, folder: &Location) -> AnyGame {
    let game = match fields.get("game") {
        named if let Some(rules) = fields.get(GAME_RULES) => {
            let name = reader.text(named).unwrap_or_default();
            reader.accept(rules.line, catalog::carried_game(&name, rules))
        }
        Some(node) => reader.parsed(node, |name| catalog::find_game(name, folder)),
        // A market's file says its game.
        None => match fields.get("scenario") {
            Some(Node { line, value: Value::Scalar(typed) }) => {
                reader.accept(*line, market_file::game_named_in(typed, folder).unwrap_or(Ok(catalog::default_game())))
            }
            _ => Some(catalog::default_game()),
        },
    };
    let Some(game) = game else { return catalog::default_game() };
    let Some(node) = fields.get("scenario") else { return game };
    let find = |trade, name: &str| market_file::scenario(trade, name, folder);
    match game.market() {
        Some(market) => game.under(market.scenario.clone().read_with(reader, node, &find)),
        None => {
            reader.complain(node.line, text!("no-scenarios", game = game.label()));
            game
        }
    }
}

/// What its writer meant by one item of `players`.
fn player_names(reader: &mut Reader, node: &Node, folder: &Location) -> Vec<String> {
    let name = match &node.value {
        // With a space after its colon, `mcts: 1000` is a map to YAML.
        Value::Map(entries) if entries.len() == 1 => {
            reader.text(Some(&entries[0].node)).map(|count| format!("{}:{count}", entries[0].key))
        }
        _ => reader.text(Some(node)),
    };
    // In double quotes, the `\t` of `hand-ins\team.yaml` is a tab.
    let as_typed = |letter: char| match "\x07\x08\x1b\x0c\n\r\t\x0b\0".find(letter) {
        Some(place) => format!("/{}", &"abefnrtv0"[place..=place]),
        None => letter.to_string(),
    };
    let Some(name) = name.map(|name| name.chars().map(as_typed).collect::<String>()) else { return Vec::new() };
    match name.as_str() {
        _ if folder.join(&name).exists() => vec![name],
        _ if name.len() == 3 && name.bytes().all(|digit| digit.is_ascii_digit()) => {
            reader.complain(node.line, text!("number-split", digits = &name));
            Vec::new()
        }
        list => list.split(", ").map(str::to_owned).collect(),
    }
}

/// Each file keeps to its own folder's `forbid`. Only the limit on steps needs the referee.
fn steps_in(folder: &Location) -> Result<HouseRules> {
    HouseRules::of_folder(folder).map(|rules| HouseRules { forbid: Vec::new(), ..rules })
}

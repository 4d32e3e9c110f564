//! Tournament files, bundled tournaments, and folders that stand for one.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Candidate, Setup, System};
use crate::base::chance::Seed;
use crate::base::problem::{Problem, Result};
use crate::base::spelling::with_hint;
use crate::base::text::{printable, text};
use crate::base::yaml::{self, Node, Reader, Value};
use crate::base::{limits, number, store};
use crate::catalog::{self, HouseRules};
use crate::strategy::Source;

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tournaments");
const KEYS: [&str; 10] =
    ["format", "name", "game", "system", "games", "opening", "seed", "forbid", "max-steps", "players"];

pub fn bundled_stems() -> Vec<String> {
    BUNDLED.files().map(|file| store::stem(file.path())).collect()
}

/// Reads a file, a folder of strategies, or a bundled tournament by its stem.
pub fn load(path: &Path) -> Result<(Setup, Vec<Candidate>)> {
    let label = path.display().to_string();
    if path.is_dir() {
        return of_folder(path);
    }
    if !path.exists() && path.extension().is_none() && path.components().count() == 1 {
        let stems = bundled_stems();
        let unknown = || with_hint(text!("unknown-tournament"), &label, stems.iter().map(String::as_str));
        let file = BUNDLED.get_file(format!("{label}.yaml")).ok_or_else(|| Problem::with_file(path, unknown()))?;
        return read(&label, file.contents_utf8().unwrap_or_default(), Path::new(""));
    }
    read(&label, &store::read_text(path)?, path.parent().unwrap_or(Path::new("")))
}

/// An all-vs-all in the game that most of the folder's strategies are for.
fn of_folder(folder: &Path) -> Result<(Setup, Vec<Candidate>)> {
    let files = catalog::strategy_files(folder)?;
    let games: Vec<String> =
        files.iter().filter_map(|path| Some(Source::load(path).ok()?.document.game.clone())).collect();
    let most_played =
        catalog::games().iter().rev().max_by_key(|game| games.iter().filter(|name| *name == game.name).count());
    let name = store::file_name(&store::identity(folder));
    let usual = Setup::new(&printable(&name), most_played.unwrap_or(catalog::default_game()), System::AllVsAll);
    let candidate =
        |path: &std::path::PathBuf| Candidate { folder: Some("./".to_owned()), ..Candidate::file(path, folder) };
    Ok((Setup { rules: steps_in(folder)?, ..usual }, files.iter().map(candidate).collect()))
}

fn read(file: &str, content: &str, folder: &Path) -> Result<(Setup, Vec<Candidate>)> {
    let root = yaml::parse(file, content)?;
    let mut reader = Reader::new(file);
    reader.check_format(&root)?;
    if root.has_key("nodes") {
        return Err(Problem::error(file, None, text!("strategy-not-tournament")).into());
    }
    let fields = reader.fields(&root, &KEYS);
    let name = reader.text(fields.get("name")).unwrap_or_else(|| store::stem(Path::new(file)));
    let game =
        fields.get("game").and_then(|node| reader.parsed(node, catalog::game)).unwrap_or(catalog::default_game());
    let system = reader.choice(fields.get("system"), &System::ALL.map(|system| (system.name(), system)));
    let usual = Setup::new(printable(&name).trim(), game, system.unwrap_or(System::AllVsAll));
    let games = |typed: &str| number::parse_whole(typed, 1, limits::GAMES).and_then(Setup::even_games);
    let setup = Setup {
        games: fields.get("games").and_then(|node| reader.parsed(node, games)).unwrap_or(usual.games),
        opening: reader.whole(fields.get("opening"), 0, usual.longest_opening().into()).unwrap_or(0) as u32,
        seed: reader.whole(fields.get("seed"), 0, u64::MAX).map_or(usual.seed, Seed),
        rules: HouseRules::read(&mut reader, &fields, folder).and(&steps_in(folder)?),
        ..usual
    };
    let players = reader.required(&fields, "players");
    let mut candidates = Vec::new();
    for node in reader.list(players) {
        if let Some(name) = player_name(&mut reader, node) {
            candidates
                .extend(Candidate::named(&name, folder, |message| Problem::error(file, Some(node.line), message)));
        }
        // A long list of folders could otherwise take for ever to be refused.
        if candidates.len() > 4 * limits::ENTRANTS {
            reader.complain(node.line, text!("too-many-entrants", limit = limits::ENTRANTS));
            break;
        }
    }
    reader.finish((setup, candidates))
}

/// With a space after its colon, `mcts: 1000` is a map to YAML.
fn player_name(reader: &mut Reader, node: &Node) -> Option<String> {
    match &node.value {
        Value::Map(entries) if entries.len() == 1 => {
            Some(format!("{}:{}", entries[0].key, reader.text(Some(&entries[0].node))?))
        }
        _ => reader.text(Some(node)),
    }
}

/// Each file keeps to its own folder's `forbid`. Only the limit on steps needs the referee.
fn steps_in(folder: &Path) -> Result<HouseRules> {
    HouseRules::of_folder(folder).map(|rules| HouseRules { forbid: Vec::new(), ..rules })
}

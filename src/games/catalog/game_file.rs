//! A board game as a user's file.

use super::games::{defined_game, game};
use super::own_files::{self, first_fault};
use crate::base::paths;
use crate::base::problem::{Problem, Result};
use crate::base::spelling::{canonical, nearest, with_hint};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Node, Reader};
use crate::games::business::{BASED_ON, Label, Scenario, Trade};
use crate::games::defined::definition::OWN_GAME;
use crate::games::defined::{Definition, bundled, file};
use crate::games::family::AnyGame;

/// Where a workshop keeps them.
pub const FOLDER: &str = "games";
/// Files that are based on one another.
const LONGEST_CHAIN: usize = 8;
const RULE_KEYS: [&str; 10] =
    ["shape", "holes", "start", "in-hand", "moves", "takes", "must-take", "pass", "ends", "longest"];
/// A file such as `hand-ins/ants/best.yaml` finds the games of its workshop.
const FOLDERS_ABOVE: usize = 3;

/// Whether a file is meant as a game, sound or not.
pub fn is_game(root: &Node) -> bool {
    let has_any = |keys: &[&str]| keys.iter().any(|key| root.has_key(key));
    if has_any(&["nodes", "goal", "script", "graph", "system"]) || (root.has_key("players") && !root.has_key("ends")) {
        return false;
    }
    if has_any(&["shape", "size", "columns", "rows", "holes", "in-hand", "takes", "must-take", "ends", "line"]) {
        return true;
    }
    if !root.has_key(BASED_ON) {
        return root.has_key("moves");
    }
    // A market is based on a scenario, and changes figures of its own.
    let mut reader = Reader::new("");
    let base = reader.fields(root, &[BASED_ON]).get(BASED_ON);
    let is_scenario = reader.text(base).is_some_and(|name| Scenario::named(Trade::Prices, &name).is_ok());
    let mut market_keys = Trade::Prices.keys().filter(|key| *key != Label::Name.key());
    !is_scenario && !root.has_key("game") && !market_keys.any(|key| root.has_key(key))
}

/// In a workshop's folder for them, a file that cannot be read counts too.
pub fn is_file(path: &Location) -> bool {
    own_files::is_of_kind(path, FOLDER, is_game)
}

pub fn load(path: &Location) -> Result<AnyGame> {
    built(load_definition(path, &[])?)
}

/// A file from elsewhere, such as a link. It can be based only on a bundled game, and opens no file.
pub fn read(file: &str, content: &str) -> Result<AnyGame> {
    built(file::read(file, content, &|name| definition_of(game(name)?))?)
}

/// It needs no other file.
pub fn to_yaml(game: &AnyGame) -> String {
    game.definition().map(file::to_yaml).unwrap_or_default()
}

/// The file that a name stands for, seen from `folder`: a path, or the stem of a file among its games.
pub fn locate(name: &str, folder: &Location) -> Option<Location> {
    if paths::is_yaml(name.trim()) {
        return Some(own_files::at_path(name, folder, FOLDER));
    }
    if name.contains(['/', '\\']) {
        return Some(own_files::at_path(&format!("{}.yaml", name.trim()), folder, FOLDER));
    }
    let wanted = canonical(name);
    let find = |inner: &Location| {
        let mut files = inner.yaml_files().unwrap_or_default().into_iter();
        files.find(|file| canonical(&file.stem()) == wanted && is_file(file))
    };
    // Outside the folder for games, no file hides a bundled game.
    folders_for(folder).iter().find_map(find).or_else(|| if game(name).is_ok() { None } else { find(folder) })
}

/// The folders of games that count in `folder`, from the nearest.
pub(super) fn folders_for(folder: &Location) -> Vec<Location> {
    let folder = if folder.is_blank() { folder.at(".") } else { folder.clone() };
    let own = if folder.path().as_os_str() == "." { folder.at(FOLDER) } else { folder.join(FOLDER) };
    let whole = folder.identity();
    let above = whole.ancestors().skip(1).take(FOLDERS_ABOVE).map(|above| above.join(FOLDER));
    [own].into_iter().chain(above).filter(Location::is_folder).collect()
}

/// Such a name needs no file, and must open none.
pub(super) fn has_all_rules(typed: &str) -> bool {
    typed.split_once(':').is_some_and(|(_, rest)| rest.trim_start().starts_with('{'))
}

/// The file that a name with any parameters stands for, and those parameters.
pub fn locate_with_parameters<'a>(typed: &'a str, folder: &Location) -> Option<(Location, Option<&'a str>)> {
    if has_all_rules(typed) {
        return None;
    }
    // A path may have a colon of its own, as in `C:\games\y.yaml`.
    let (name, parameters) = match typed.rsplit_once(':') {
        Some((name, parameters)) if !paths::is_yaml(typed.trim()) => (name, Some(parameters)),
        _ => (typed, None),
    };
    Some((locate(name, folder)?, parameters))
}

/// The game in a file, with the parameters that followed its name.
pub(super) fn load_with(path: &Location, parameters: Option<&str>, chain: &[Location]) -> Result<AnyGame, Text> {
    let game = load_definition(path, chain).and_then(built).map_err(first_fault)?;
    match parameters {
        Some(typed) => game.with_notation(typed),
        None => Ok(game),
    }
}

/// The cause why no game has this name, with a hint at the folder's files if that is the better one.
pub(super) fn unknown(typed: &str, folder: &Location, cause: Text) -> Text {
    let name = typed.split(':').next().unwrap_or(typed);
    let files = folders_for(folder).into_iter().flat_map(|games| own_files::listed(&games));
    let stems: Vec<String> = files.map(|file| file.stem()).collect();
    match nearest(name, stems.iter().map(String::as_str)) {
        Some(stem) if game(name).is_err() => with_hint(text!("unknown-game", name = name), name, [stem]),
        _ => cause,
    }
}

/// `chain` has the files that are based on this one.
fn load_definition(path: &Location, chain: &[Location]) -> Result<Definition> {
    let (label, content) = (path.to_string(), path.read_text()?);
    let root = yaml::parse(&label, &content)?;
    if !is_game(&root) && ["nodes", "players", "goal", "script"].iter().any(|key| root.has_key(key)) {
        return Err(Problem::error(&label, None, text!("not-a-game")).into());
    }
    let chain = [chain, &[path.identity()]].concat();
    // A file that gives every rule takes only its family from a bundled game, so no file of that name bears on it.
    let says_all = RULE_KEYS.iter().all(|key| root.has_key(key));
    let find_base = |name: &str| match bundled::definition(name) {
        Ok(family) if says_all => Ok(family),
        _ => base(name, &path.folder(), &chain),
    };
    let definition = file::read(&label, &content, &find_base)?;
    // A changed copy of a bundled file keeps its family, and so its strategies.
    Ok(match bundled::definition(&path.stem()) {
        Ok(hidden) if definition.family == OWN_GAME && !root.has_key(BASED_ON) => {
            Definition { family: hidden.family, ..definition }
        }
        _ => definition,
    })
}

fn base(typed: &str, folder: &Location, chain: &[Location]) -> Result<Definition, Text> {
    let Some((path, parameters)) = locate_with_parameters(typed, folder) else {
        return definition_of(game(typed).map_err(|cause| unknown(typed, folder, cause))?);
    };
    if chain.contains(&path.identity()) {
        // A file that hides a bundled game may be based on that game.
        return definition_of(game(typed).map_err(|_| text!("game-based-on-itself", name = typed))?);
    }
    if chain.len() >= LONGEST_CHAIN {
        return Err(text!("game-chain-too-long", limit = LONGEST_CHAIN));
    }
    definition_of(load_with(&path, parameters, chain)?)
}

fn definition_of(game: AnyGame) -> Result<Definition, Text> {
    let names = || bundled::stems().filter(|stem| *stem != OWN_GAME).collect::<Vec<_>>().join(", ");
    game.definition().cloned().ok_or_else(|| text!("game-has-no-file", game = game.name, names = names()))
}

fn built(definition: Definition) -> Result<AnyGame> {
    Ok(defined_game(definition).map_err(|fault| fault.cause)?)
}

//! A workshop folder's game and tournament, and a new folder.

use std::sync::Arc;

use super::folders::{EXAMPLES, around, class_folder, is_set_up};
use super::naming;
use super::settings::Settings;
use crate::arena::tournament::{self, Candidate, HAND_INS, Listing, Plan, Setup, System, WORKSHOP_FILE};
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{printable, text};
use crate::base::yaml;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Document, Source, to_yaml};
use crate::games::catalog::{self, AnyGame, HouseRules, OwnGames};

const MOST_EXAMPLES: usize = 3;

/// Makes house rules, examples, a folder for hand-ins and a league of them. Returns what it made.
pub fn create(folder: &Location, game: &AnyGame) -> Result<[Location; 4]> {
    set_up(folder, &name_of(folder), game)
}

/// Makes a workshop inside `parent`, and returns its folder.
pub fn create_named(parent: &Location, typed: &str, game: &AnyGame) -> Result<Location> {
    let name = naming::accept(typed)?;
    let folder = parent.join(naming::folder_name(&name));
    let folder = folder.in_any_case().unwrap_or(folder);
    set_up(&folder, &name, game).map(|_| folder)
}

/// The name of its tournament, or else of the folder.
pub fn name_of(folder: &Location) -> String {
    let named = || {
        let root = yaml::parse("", &folder.join(WORKSHOP_FILE).read_text().ok()?).ok()?;
        let mut reader = yaml::Reader::new("");
        let fields = reader.fields(&root, &["name"]);
        reader.text(fields.get("name"))
    };
    printable(&named().unwrap_or_else(|| folder.identity().file_name()))
}

fn set_up(folder: &Location, name: &str, game: &AnyGame) -> Result<[Location; 4]> {
    let rules = folder.join(HouseRules::FILE);
    let league = folder.join(WORKSHOP_FILE);
    let hand_ins = folder.join(HAND_INS);
    let examples = folder.join(EXAMPLES);
    if let Some(taken) = [&rules, &league].into_iter().find(|path| path.exists()) {
        return Err(Problem::with_file(taken, text!("workshop-exists")).into());
    }
    // The workshop itself is shared only if its leader says so: it may hold a class server's secrets.
    let made = folder.make_unshared_folder().and_then(|()| hand_ins.make_folder());
    made.map_err(|error| Problem::cannot_write(&hand_ins, &error))?;
    if game.is_own() {
        OwnGames::of(folder).add(game)?;
    }
    let house_rules = HouseRules::for_new_workshop(game);
    write_examples(&examples, game, &house_rules)?;
    house_rules.save(&rules)?;
    let setup = usual_setup(name, game);
    Plan { setup, players: vec![Listing::Path(hand_ins.clone())] }.save(&league)?;
    Ok([rules, league, hand_ins, examples])
}

/// The first bundled strategies that keep the rules. The number keeps a copy from taking its original's place.
fn write_examples(folder: &Location, game: &AnyGame, rules: &HouseRules) -> Result<()> {
    let strategies = catalog::rungs(game).filter_map(|rung| rung.checked().cloned());
    let allowed = strategies.filter(|one| !rules.forbid.contains(&one.source.label()) && rules.admit(one).is_ok());
    let (name, game_rules) = catalog::name_for(game, folder.parent().as_ref());
    for (number, strategy) in (1..).zip(allowed.take(MOST_EXAMPLES)) {
        let source = &strategy.source;
        let copy = Document {
            game: name.clone(),
            game_rules: game_rules.clone(),
            about: source.about(),
            ..(*source.document).clone()
        };
        let path = folder.join(format!("{number}-{}.yaml", source.label()));
        if !path.exists() {
            path.write(to_yaml(&copy))?;
        }
    }
    Ok(())
}

fn usual_setup(name: &str, game: &AnyGame) -> Setup {
    match game.market() {
        Some(_) => Setup::new(name, game, System::AllVsAll),
        None => Setup {
            games: 20,
            opening: game.rules.most_opening_plies().min(2),
            ..Setup::new(name, game, System::League)
        },
    }
}

/// The folder's tournament if that is in this game, or else what a new workshop's would be.
pub fn setup_for(folder: &Location, game: &AnyGame) -> Result<Setup> {
    let file = folder.join(WORKSHOP_FILE);
    if file.exists() {
        let (own, _) = tournament::load(&file)?;
        if own.game.is_version_of(game) {
            return Ok(own.moved_to(game));
        }
    }
    Ok(usual_setup(&name_of(folder), game).moved_to(game))
}

/// Why its workshop's tournament would be played without this strategy among the hand-ins, if it would.
pub fn why_left_out(hand_ins: &Location, strategy: Arc<Source>) -> Option<Problem> {
    let folder = &around(hand_ins);
    if !is_set_up(folder) {
        return None;
    }
    let setup = setup_for(folder, &game_of(folder, &Settings::load(folder))?).ok()?;
    Candidate::new(strategy.label(), catalog::check(strategy).into_checked().map(PlayerSpec::Graph))
        .admitted(&setup)
        .err()?
        .problems
        .into_iter()
        .next()
}

/// The game last chosen in this folder or that of its tournament file, whichever was set later.
pub fn game_of(folder: &Location, settings: &Settings) -> Option<AnyGame> {
    let folder = &class_folder(folder);
    let file = folder.join(WORKSHOP_FILE);
    match &settings.game {
        Some(chosen) if Settings::path(folder).modified() >= file.modified() => Some(chosen.clone()),
        _ => tournament::game_of(&file),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_workshop_is_called_as_typed_in_every_game() {
        let parent = Location::in_memory();
        for (typed, folder_name) in [("Class 7b", "Class 7b"), ("7b/7c #1", "7b-7c #1")] {
            let folder = create_named(&parent, typed, &catalog::default_game()).unwrap();
            assert_eq!((name_of(&folder).as_str(), &folder), (typed, &parent.join(folder_name)));
            for game in ["connect-four", "chess"] {
                assert_eq!(setup_for(&folder, &catalog::game(game).unwrap()).unwrap().name, typed);
            }
        }
        assert!(create_named(&parent, "class 7B", &catalog::default_game()).is_err());
    }
}

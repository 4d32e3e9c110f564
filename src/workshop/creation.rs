//! A new workshop folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::HAND_INS;
use crate::base::problem::{Problem, Result};
use crate::base::store;
use crate::base::text::{printable, text};
use crate::catalog::{Entry, HouseRules};
use crate::tournament::{Listing, Plan, Setup, System, WORKSHOP_FILE};

/// Makes house rules, a folder for hand-ins and a league of them. Returns what it made.
pub fn create(folder: &Path, game: &'static Entry) -> Result<[PathBuf; 3]> {
    let [rules, league, hand_ins] = [HouseRules::FILE, WORKSHOP_FILE, HAND_INS].map(|name| folder.join(name));
    if let Some(taken) = [&rules, &league].into_iter().find(|path| path.exists()) {
        return Err(Problem::with_file(taken, text!("workshop-exists")).into());
    }
    fs::create_dir_all(&hand_ins).map_err(|error| store::cannot_write(&hand_ins, &error))?;
    HouseRules::for_new_workshop(game).save(&rules)?;
    let name = printable(&store::file_name(&store::identity(folder)));
    let setup = match game.business {
        Some(_) => Setup::new(&name, game, System::AllVsAll),
        None => Setup { games: 20, opening: 2, ..Setup::new(&name, game, System::League) },
    };
    Plan { setup, players: vec![Listing::Path(hand_ins.clone())] }.save(&league)?;
    Ok([rules, league, hand_ins])
}

//! The markets that a workshop keeps.

use crate::base::paths;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::games::catalog::{AnyGame, Label, Scenario, market_file, own_files};

pub struct Markets {
    folder: Location,
    /// Of every game, in the order of their files.
    pub sound: Vec<(Location, Scenario)>,
    pub broken: Vec<Location>,
}

impl Markets {
    pub fn of(workshop: &Location) -> Self {
        let mut markets = Self { folder: workshop.join(market_file::FOLDER), sound: Vec::new(), broken: Vec::new() };
        for file in own_files::listed(&markets.folder) {
            match market_file::load(&file).ok().as_ref().and_then(AnyGame::market) {
                Some(market) => markets.sound.push((file, market.scenario.clone())),
                None => markets.broken.push(file),
            }
        }
        markets
    }

    /// The market of this game and name, which saving would replace.
    pub fn namesake(&self, scenario: &Scenario) -> Option<&(Location, Scenario)> {
        let is_namesake =
            |own: &Scenario| (own.trade, own.label(Label::Name)) == (scenario.trade, scenario.label(Label::Name));
        self.sound.iter().find(|(_, own)| is_namesake(own))
    }

    /// It replaces only its namesake, and never a file that cannot be read.
    pub fn save(&mut self, game: &AnyGame) -> Result<Location, Problem> {
        let workshop = self.folder.folder();
        // Someone may have changed the files since they were listed.
        *self = Self::of(&workshop);
        let namesake = game.market().and_then(|market| self.namesake(&market.scenario));
        let file = namesake.map_or_else(|| self.free_file(game), |(file, _)| file.clone());
        file.write(market_file::to_yaml(game))?;
        *self = Self::of(&workshop);
        Ok(file)
    }

    pub fn remove(&mut self, file: &Location) -> Result<(), Problem> {
        file.remove_file().map_err(|error| Problem::cannot_write(file, &error))?;
        *self = Self::of(&self.folder.folder());
        Ok(())
    }

    fn free_file(&self, game: &AnyGame) -> Location {
        own_files::free_file(&self.folder, &stem_for(game), |_| false)
    }
}

pub fn stem_for(game: &AnyGame) -> String {
    paths::safe_stem(name_of(game).filter(|name| name.contains(char::is_alphanumeric)).unwrap_or("market"))
}

fn name_of(game: &AnyGame) -> Option<&str> {
    game.market()?.scenario.label(Label::Name)
}

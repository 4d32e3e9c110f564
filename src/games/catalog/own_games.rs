//! The game files that a folder keeps.

use std::collections::HashSet;

use super::games::game;
use super::{game_file, own_files};
use crate::base::paths;
use crate::base::problem::{Error, Problem};
use crate::base::spelling::canonical;
use crate::base::storage::Location;
use crate::engine::strategy::ANY_GAME;
use crate::games::family::AnyGame;

#[derive(Clone, Debug)]
pub struct OwnGames {
    workshop: Location,
    /// Its own in the order of their files, and then those of the folders above it.
    pub sound: Vec<(Location, AnyGame)>,
    /// Its own only, with the first thing that is wrong.
    pub broken: Vec<(Location, Problem)>,
}

impl OwnGames {
    pub fn of(workshop: &Location) -> Self {
        let mut games = Self { workshop: workshop.clone(), sound: Vec::new(), broken: Vec::new() };
        let own_folder = workshop.join(game_file::FOLDER).identity();
        let mut stems = HashSet::new();
        for folder in game_file::folders_for(workshop) {
            let is_own = folder.identity() == own_folder;
            for file in own_files::listed(&folder).into_iter().filter(game_file::is_file) {
                // A nearer file of the same stem hides one further up.
                if !stems.insert(canonical(&file.stem())) && !is_own {
                    continue;
                }
                match game_file::load(&file) {
                    Ok(game) => games.sound.push((file, game)),
                    Err(error) if is_own => {
                        games.broken.extend(error.problems.into_iter().next().map(|problem| (file, problem)))
                    }
                    Err(_) => {}
                }
            }
        }
        games
    }

    /// The file with these very rules.
    pub fn file_of(&self, game: &AnyGame) -> Option<&Location> {
        self.sound.iter().find(|(_, own)| own == game).map(|(file, _)| file)
    }

    /// The folder's own file of a game with this title.
    pub fn namesake(&self, game: &AnyGame) -> Option<&(Location, AnyGame)> {
        let folder = self.workshop.join(game_file::FOLDER).identity();
        self.sound.iter().find(|(file, own)| own.title() == game.title() && file.folder().identity() == folder)
    }

    /// It replaces no file.
    pub fn add(&mut self, game: &AnyGame) -> Result<Location, Problem> {
        *self = Self::of(&self.workshop);
        if let Some(file) = self.file_of(game) {
            return Ok(file.clone());
        }
        let file = self.free_file(game);
        self.save_as(game, &file).map(|()| file)
    }

    /// The same for an uploaded file, which keeps its comments and its layout.
    pub fn add_file(&mut self, name: &str, content: &str) -> Result<AnyGame, Error> {
        let game = game_file::read(name, content)?;
        *self = Self::of(&self.workshop);
        if self.file_of(&game).is_none() {
            let file = self.free_file(&game);
            file.write(content)?;
            // Under its new stem, or among these files, the text may mean another game.
            self.save_as(&game, &file)?;
        }
        Ok(game)
    }

    /// A file for someone else: as it was typed, if that needs no other file.
    pub fn text_to_send(&self, game: &AnyGame) -> String {
        let typed = self.file_of(game).and_then(|file| file.read_text().ok());
        let stands_alone = |typed: &String| game_file::read(&game.stem(), typed).is_ok_and(|read| read == *game);
        typed.filter(stands_alone).unwrap_or_else(|| game_file::to_yaml(game))
    }

    /// A file that means these rules already keeps what was typed into it.
    pub fn save_as(&mut self, game: &AnyGame, file: &Location) -> Result<(), Problem> {
        if !game_file::load(file).is_ok_and(|saved| saved == *game) {
            file.write(game_file::to_yaml(game))?;
        }
        *self = Self::of(&self.workshop);
        Ok(())
    }

    pub fn remove(&mut self, file: &Location) -> Result<(), Problem> {
        file.remove_file().map_err(|error| Problem::cannot_write(file, &error))?;
        *self = Self::of(&self.workshop);
        Ok(())
    }

    /// Its stem hides no other game.
    pub fn free_file(&self, new: &AnyGame) -> Location {
        let is_taken = |stem: &str| game(stem).is_ok() || game_file::locate(stem, &self.workshop).is_some();
        own_files::free_file(&self.workshop.join(game_file::FOLDER), &new.stem(), is_taken)
    }
}

impl AnyGame {
    /// For the name of a file.
    pub fn stem(&self) -> String {
        let name = if self.is_own() { self.label() } else { self.label().split(':').next().unwrap_or(self.name) };
        // A strategy for `any` game would mean something else.
        let is_usable = name.contains(char::is_alphanumeric) && paths::safe_stem(name) != ANY_GAME;
        paths::safe_stem(if is_usable { name } else { "game" })
    }
}

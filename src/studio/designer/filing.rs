//! A game's tie to its file. It writes over nothing that it has not itself written, unless it is told to.

use crate::arena::workshop::own_folder;
use crate::base::chance::Seed;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::games::catalog::{AnyGame, OwnGames, game_file};

#[derive(Clone, Debug)]
pub struct Filing {
    pub file: Location,
    /// Of the file as it was last read or written here.
    pub print: u64,
    /// It holds more than the rules: comments, a layout of its own, or a tie to another file.
    pub is_hand_written: bool,
}

#[derive(Clone, Debug)]
pub enum Obstacle {
    HandWritten,
    ChangedOnDisk,
    Failed(Problem),
}

fn print_of(content: &str) -> u64 {
    Seed(0).with_text(content).0
}

impl Filing {
    pub fn open(file: &Location) -> Result<(Self, AnyGame)> {
        let (content, game) = (file.read_text()?, game_file::load(file)?);
        let is_hand_written = !content.lines().eq(game_file::to_yaml(&game).lines());
        Ok((Self { file: file.clone(), print: print_of(&content), is_hand_written }, game))
    }

    /// In a file that is not there yet.
    pub fn create(folder: &Location, game: &AnyGame) -> Result<Self, Problem> {
        Self::write(OwnGames::of(folder).free_file(game), game)
    }

    fn write(file: Location, game: &AnyGame) -> Result<Self, Problem> {
        let content = game_file::to_yaml(game);
        file.write(&content)?;
        Ok(Self { file, print: print_of(&content), is_hand_written: false })
    }

    /// A file that is gone counts as unchanged, since writing it anew loses nothing.
    pub fn has_changed_on_disk(&self) -> bool {
        self.file.exists() && !self.file.read_text().is_ok_and(|content| print_of(&content) == self.print)
    }

    pub fn save(&self, game: &AnyGame) -> Result<Self, Obstacle> {
        if self.has_changed_on_disk() {
            return Err(Obstacle::ChangedOnDisk);
        }
        if self.is_hand_written && self.file.exists() {
            return Err(Obstacle::HandWritten);
        }
        Self::write(self.file.clone(), game).map_err(Obstacle::Failed)
    }

    /// What the file held stays in the hidden folder beside it, as for a strategy.
    pub fn replace(&self, game: &AnyGame) -> Result<Self, Problem> {
        if let Ok(before) = self.file.read_whole() {
            own_folder(&self.file.folder()).join(format!("{}.before", self.file.file_name())).write(before)?;
        }
        Self::write(self.file.clone(), game)
    }
}

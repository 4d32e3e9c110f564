//! A family is a name, what its games can do, and a way to build one for each value of its parameters.

use super::parts::GameParts;
use crate::base::text::Text;
use crate::engine::ability::GameProfile;

pub trait Family: Send + Sync + 'static {
    type Parameters: Parameters;

    /// What the family's bare name stands for.
    fn usual(&self) -> Self::Parameters;

    /// Its name and abilities. The abilities decide which blocks a game gets.
    fn profile(&self, parameters: &Self::Parameters) -> GameProfile;

    fn build(&self, profile: GameProfile, parameters: &Self::Parameters) -> GameParts;
}

/// What tells the games of a family apart, such as a board's size or a scenario.
pub trait Parameters: PartialEq + Sized + Send + Sync + 'static {
    /// Reads what follows the colon in `name:parameters`.
    fn read_notation(&self, typed: &str) -> Result<Self, ParameterError>;

    /// What [`Parameters::read_notation`] reads back.
    fn notation(&self) -> String;

    /// In place of the family's name with the notation, where the registry reads a shorter one back.
    fn short_name(&self) -> Option<String> {
        None
    }

    /// Whether it is a user's game, and no bundled one with other settings.
    fn is_own(&self) -> bool {
        false
    }

    /// In place of the family's.
    fn own_title(&self) -> Option<Text> {
        None
    }

    /// In place of the family's.
    fn own_about(&self) -> Option<Text> {
        None
    }

    /// Whether the `game` key of a file has the notation, listed or not.
    fn is_in_files(&self) -> bool {
        false
    }

    /// The words to show beside the game's title, if any are needed.
    fn subtitle(&self) -> Option<Text>;

    /// What a menu offers in its place, if anything. Files may name each one as their `game`.
    fn listed(&self) -> Vec<Variant> {
        Vec::new()
    }
}

/// One of the values that a family lists for its parameters.
pub struct Variant {
    pub title: String,
    pub notation: String,
    /// It is the one that listed it.
    pub is_current: bool,
}

pub enum ParameterError {
    /// The family has no parameters.
    NotTaken,
    Invalid(Text),
}

/// For a family of one game.
#[derive(PartialEq)]
pub struct NoParameters;

impl Parameters for NoParameters {
    fn read_notation(&self, _: &str) -> Result<Self, ParameterError> {
        Err(ParameterError::NotTaken)
    }

    fn notation(&self) -> String {
        String::new()
    }

    fn subtitle(&self) -> Option<Text> {
        None
    }
}

//! One game of any family.

use std::any::Any;
use std::ops::Deref;
use std::sync::Arc;

use super::definition::{Family, ParameterError, Parameters, Variant};
use super::parts::GameParts;
use crate::base::problem::Problem;
use crate::base::text::{Language, Text, text};
use crate::engine::ability::Ability;
use crate::engine::coach::Coach;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Oracle, PlayerSpec};
use crate::engine::strategy::declaration::Declaration;

/// A game with its parameters set. A clone shares everything, also a solver's table.
#[derive(Clone)]
pub struct AnyGame {
    parts: Arc<GameParts>,
    member: Arc<dyn AnyMember>,
}

/// A family, with one value of its parameters.
struct Member<F: Family> {
    family: Arc<F>,
    parameters: F::Parameters,
}

/// [`Member`] for callers that are not generic.
trait AnyMember: Send + Sync {
    fn parameters(&self) -> &dyn Any;
    fn has_parameters(&self, other: &dyn Any) -> bool;
    /// `None` for the usual value.
    fn unusual_notation(&self) -> Option<String>;
    fn short_name(&self) -> Option<String>;
    fn is_own(&self) -> bool;
    fn own_title(&self) -> Option<Text>;
    fn own_about(&self) -> Option<Text>;
    fn is_in_files(&self) -> bool;
    fn subtitle(&self) -> Option<Text>;
    fn variants(&self) -> Vec<Variant>;
    fn with_notation(&self, typed: &str) -> Result<AnyGame, ParameterError>;
    fn with_parameters(&self, parameters: Box<dyn Any>) -> Option<AnyGame>;
}

impl<F: Family> AnyMember for Member<F> {
    fn parameters(&self) -> &dyn Any {
        &self.parameters
    }

    fn has_parameters(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(&self.parameters)
    }

    fn unusual_notation(&self) -> Option<String> {
        let notation = self.parameters.notation();
        if notation == self.family.usual().notation() { None } else { Some(notation) }
    }

    fn short_name(&self) -> Option<String> {
        self.parameters.short_name()
    }

    fn is_own(&self) -> bool {
        self.parameters.is_own()
    }

    fn own_title(&self) -> Option<Text> {
        self.parameters.own_title()
    }

    fn own_about(&self) -> Option<Text> {
        self.parameters.own_about()
    }

    fn is_in_files(&self) -> bool {
        self.parameters.is_in_files()
    }

    fn subtitle(&self) -> Option<Text> {
        self.parameters.subtitle()
    }

    fn variants(&self) -> Vec<Variant> {
        self.parameters.listed()
    }

    fn with_notation(&self, typed: &str) -> Result<AnyGame, ParameterError> {
        Ok(AnyGame::build(self.family.clone(), self.parameters.read_notation(typed)?))
    }

    fn with_parameters(&self, parameters: Box<dyn Any>) -> Option<AnyGame> {
        Some(AnyGame::build(self.family.clone(), *parameters.downcast().ok()?))
    }
}

impl Deref for AnyGame {
    type Target = GameParts;

    fn deref(&self) -> &GameParts {
        &self.parts
    }
}

impl AnyGame {
    /// The game that the family's bare name stands for.
    pub fn usual(family: impl Family) -> Self {
        let parameters = family.usual();
        Self::build(Arc::new(family), parameters)
    }

    fn build<F: Family>(family: Arc<F>, parameters: F::Parameters) -> Self {
        let own_title = parameters.own_title().map(|title| title.in_language(Language::ALL[0]));
        let mut profile = family.profile(&parameters);
        profile.label = parameters.short_name().or(own_title).unwrap_or(profile.label);
        let parts = family.build(profile, &parameters);
        Self { parts: Arc::new(parts), member: Arc::new(Member { family, parameters }) }
    }

    /// What messages call it: the name to type for a bundled game, and the title of a user's.
    pub fn label(&self) -> &str {
        &self.profile.label
    }

    pub fn has(&self, ability: Ability) -> bool {
        self.profile.has(ability)
    }

    /// Whether the block may be used in this game.
    pub fn allows(&self, block: &Declaration) -> bool {
        block.works_in(&self.profile)
    }

    /// Whether the block is of use in this game, so that a palette shows it.
    pub fn offers(&self, block: &Declaration) -> bool {
        block.is_useful_in(&self.profile)
    }

    /// The game of this family with other parameters. `None` if the family's are of another type.
    pub fn with_parameters(&self, parameters: impl Parameters) -> Option<Self> {
        self.member.with_parameters(Box::new(parameters))
    }

    /// The game of this family with the parameters that follow the colon in `name:parameters`.
    pub fn with_notation(&self, typed: &str) -> Result<Self, Text> {
        self.member.with_notation(typed).map_err(|error| match error {
            ParameterError::NotTaken => text!("no-scenarios", game = self.label()),
            ParameterError::Invalid(cause) => cause,
        })
    }

    /// What a menu offers for this family. Empty if its parameters are not listed.
    pub fn variants(&self) -> Vec<Variant> {
        self.member.variants()
    }

    /// Which of [`AnyGame::variants`] this game is.
    pub fn listed_variant(&self) -> Option<Variant> {
        self.variants().into_iter().find(|variant| variant.is_current)
    }

    /// Whether a user wrote its rules.
    pub fn is_own(&self) -> bool {
        self.member.is_own()
    }

    /// Whether users would call the two the same game: only a board's size, a scenario or an amended rule sets
    /// them apart. Moves of one need not be moves of the other.
    pub fn is_version_of(&self, other: &Self) -> bool {
        self.name == other.name
            && self.member.own_title() == other.member.own_title()
            && self.is_own() == other.is_own()
    }

    /// The name with any parameters that are not the usual ones. That of a user's game holds all its rules.
    pub fn full_name(&self) -> String {
        if let Some(name) = self.member.short_name() {
            return name;
        }
        match self.member.unusual_notation() {
            Some(notation) => format!("{}:{notation}", self.name),
            None => self.name.to_owned(),
        }
    }

    /// As the `game` key of a file has it. Parameters that are not listed need a key of their own.
    pub fn name_in_files(&self) -> String {
        if self.member.is_in_files() || self.listed_variant().is_some() {
            self.full_name()
        } else {
            self.name.to_owned()
        }
    }

    pub fn title(&self) -> Text {
        self.member.own_title().unwrap_or_else(|| Text::new(format!("game-{}", self.name)))
    }

    /// Its parameters in words, where they are worth showing.
    pub fn subtitle(&self) -> Option<Text> {
        self.member.subtitle()
    }

    pub fn full_title(&self) -> Text {
        match self.subtitle() {
            Some(subtitle) => text!("game-in-scenario", game = self.title(), scenario = subtitle),
            None => self.title(),
        }
    }

    pub fn about(&self) -> Text {
        self.member.own_about().unwrap_or_else(|| Text::new(format!("game-{}-about", self.name)))
    }

    /// A move as it was chosen, in words such as "column 4".
    pub fn move_in_words(&self, named: Move) -> Text {
        let name = self.rules.name(self.rules.without_luck(named));
        self.artist.gloss_of(named).unwrap_or_else(|| Text::new(format!("move-in-{}", self.name)).with("name", name))
    }

    pub fn seat_in_words(&self, seat: Seat) -> Text {
        self.artist.side_of(seat).unwrap_or_else(|| text!("player-number", number = u32::from(seat.number())))
    }

    pub fn outcome_in_words(&self, outcome: Outcome) -> Text {
        outcome.winner().map_or(text!("draw"), |seat| text!("wins", name = self.seat_in_words(seat)))
    }

    /// For a button: its name, unless that is a bare letter.
    pub fn move_in_brief(&self, named: Move) -> String {
        let name = self.rules.name(named);
        if name.contains(|letter: char| letter.is_ascii_digit()) { name } else { self.move_in_words(named).to_string() }
    }

    /// Refuses a player that cannot play this game, and names its file.
    pub fn admit(&self, player: &PlayerSpec) -> Result<(), Problem> {
        let file = player.checked().map(|strategy| strategy.source.label());
        self.players.admit(player).map_err(|message| Problem { file, ..message.into() })
    }

    /// Why there is none, if there is none.
    pub fn coach(&self) -> Result<&dyn Coach, Text> {
        self.coach.as_deref().ok_or_else(|| text!("engine-needs-open-game", game = self.label()))
    }

    /// The stronger of the game's tree searches, which is the net where there is one.
    pub fn engine(&self, simulations: u32) -> PlayerSpec {
        let net = PlayerSpec::Net(simulations, None);
        if self.players.admit(&net).is_ok() { net } else { PlayerSpec::Mcts(simulations) }
    }

    /// Opponents for a person, from the easiest to the hardest. A game that cannot be searched has none.
    pub fn levels(&self) -> Vec<PlayerSpec> {
        if self.coach.is_none() {
            return Vec::new();
        }
        let (easy, hard) = PlayerSpec::LEVELS.split_at(3);
        let easy = easy.iter().map(|simulations| PlayerSpec::Mcts(*simulations));
        easy.chain(hard.iter().map(|simulations| self.engine(*simulations))).collect()
    }

    /// Plain MCTS at each level, and then the levels that have a net.
    pub fn engines(&self) -> Vec<PlayerSpec> {
        let levels = self.levels();
        let mut engines: Vec<_> = levels.iter().filter_map(PlayerSpec::simulations).map(PlayerSpec::Mcts).collect();
        engines.extend(levels.into_iter().filter(|level| matches!(level, PlayerSpec::Net(..))));
        engines
    }

    /// Why a tool that needs perfect play cannot be used, if it cannot.
    pub fn solver(&self) -> Result<&dyn Oracle, Text> {
        match &self.oracle {
            Some(oracle) => Ok(&**oracle),
            None if self.has(Ability::Turns) => Err(text!("no-solver")),
            None => Err(text!("no-perfect-play", game = self.label())),
        }
    }
}

impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.member.has_parameters(other.member.parameters())
    }
}

impl std::fmt::Debug for AnyGame {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.full_name())
    }
}

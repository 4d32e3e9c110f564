//! Registers the business games, and gives reports and forms their market.

use std::sync::Arc;

use super::blocks;
use super::rules::Business;
use super::scenario::Scenario;
use super::trade::Trade;
use super::venture::{self, Venture};
use crate::base::text::Text;
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::player::PlayerFactory;
use crate::engine::strategy::declaration::Terms;
use crate::games::family::{AnyGame, Family, GameParts, ParameterError, Parameters};

/// What a game with [`Ability::Market`] offers.
pub struct Market {
    pub scenario: Scenario,
}

impl Family for Trade {
    type Parameters = Scenario;

    fn usual(&self) -> Scenario {
        Scenario::standard(*self)
    }

    fn profile(&self, _: &Scenario) -> GameProfile {
        match self {
            Self::Prices => GameProfile::new("price-war", &[Ability::Market, Ability::Sales, Ability::Prices]),
            Self::Quantities => {
                GameProfile::new("quantity-war", &[Ability::Market, Ability::Sales, Ability::Quantities])
            }
            Self::Dilemma => GameProfile::new("prisoners-dilemma", &[Ability::Market, Ability::Dilemma]),
            Self::Venture => GameProfile::new("venture", &[Ability::Market, Ability::Ventures]),
        }
    }

    fn build(&self, profile: GameProfile, scenario: &Scenario) -> GameParts {
        let parts = if *self == Self::Venture {
            let game = Arc::new(Venture::new(scenario.clone()));
            GameParts::new(Arc::new(PlayerFactory::new(profile, game, venture::make_block)))
        } else {
            let game = Arc::new(Business::new(scenario.clone()));
            GameParts::new(Arc::new(PlayerFactory::new(profile, game, blocks::make)))
        };
        parts.with_extension(Market { scenario: scenario.clone() })
    }
}

impl Parameters for Scenario {
    fn read_notation(&self, typed: &str) -> Result<Self, ParameterError> {
        Self::parse(self.trade, typed).map_err(ParameterError::Invalid)
    }

    fn notation(&self) -> String {
        self.in_short()
    }

    fn subtitle(&self) -> Option<Text> {
        Some(self.title())
    }
}

impl AnyGame {
    pub fn market(&self) -> Option<&Market> {
        self.extension()
    }

    /// How blocks read in this game.
    pub fn terms(&self) -> Terms {
        let terms = |scenario: &Scenario| Terms { currency: scenario.currency(), firms: self.rules.seats() };
        self.market().map(|market| terms(&market.scenario)).unwrap_or_default()
    }

    /// This game in another scenario. A game that takes none stays as it is.
    pub fn under(&self, scenario: Scenario) -> Self {
        self.with_parameters(scenario).unwrap_or_else(|| self.clone())
    }

    /// This game for new play. Only the market of old results differs from it.
    pub fn under_todays_rules(&self) -> Self {
        match self.market() {
            Some(Market { scenario }) if scenario.has_old_loyalty() => {
                self.under(scenario.clone().under_todays_rules())
            }
            _ => self.clone(),
        }
    }
}

//! A game, as handles that are not generic.

use std::sync::{Arc, Mutex, PoisonError};

use crate::base::text::{Text, text};
use crate::game::{Artist, Move, OpenGame, Pictured, Rules};
use crate::games::business::{self, Business, Scenario, Trade};
use crate::interpreter::BlockMaker;
use crate::player::{Consulted, Kit, Oracle, Players};
use crate::search::solver::Solver;

pub struct Entry {
    pub name: &'static str,
    pub rules: Arc<dyn Rules>,
    pub artist: Arc<dyn Artist>,
    pub players: Arc<dyn Players>,
    /// Only a game that can be solved has one.
    pub oracle: Option<Arc<dyn Oracle>>,
    /// Only a game that has scenarios, and ranks by profit.
    pub business: Option<Arc<Business>>,
}

impl Entry {
    pub(super) fn board_game<G: OpenGame + Pictured>(
        name: &'static str,
        game: G,
        own_blocks: BlockMaker<G>,
        solver: fn(Arc<G>) -> Arc<dyn Solver<G>>,
    ) -> Self {
        let game = Arc::new(game);
        let solver = solver(game.clone());
        Self {
            name,
            rules: game.clone(),
            artist: game.clone(),
            players: Arc::new(Kit::new(name, game.clone(), own_blocks).with_engine().with_solver(solver.clone())),
            oracle: Some(Arc::new(Consulted { game, solver })),
            business: None,
        }
    }

    pub(super) fn business_game(name: &'static str, scenario: Scenario) -> Self {
        let game = Arc::new(Business::new(scenario));
        let players = Arc::new(Kit::new(name, game.clone(), business::blocks::make));
        Self { name, rules: game.clone(), artist: game.clone(), players, oracle: None, business: Some(game) }
    }

    pub fn scenario(&self) -> Option<&Scenario> {
        self.business.as_ref().map(|business| &business.scenario)
    }

    pub fn trade(&self) -> Result<Trade, Text> {
        self.scenario().map(|scenario| scenario.trade).ok_or_else(|| text!("no-scenarios", game = self.name))
    }

    /// This business game in another scenario. Each is made once and then kept, since it is under a kilobyte.
    pub fn under(&self, scenario: Scenario) -> &'static Self {
        static MADE: Mutex<Vec<&'static Entry>> = Mutex::new(Vec::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        made.iter().copied().find(|entry| entry.scenario() == Some(&scenario)).unwrap_or_else(|| {
            let entry: &'static Self = Box::leak(Box::new(Self::business_game(self.name, scenario)));
            made.push(entry);
            entry
        })
    }

    /// The name with any scenario after it, as [`super::game`] reads it back.
    pub fn full_name(&self) -> String {
        match self.scenario().map(Scenario::in_short).filter(|changes| !changes.is_empty()) {
            Some(changes) => format!("{}:{changes}", self.name),
            None => self.name.to_owned(),
        }
    }

    pub fn title(&self) -> Text {
        Text::new(format!("game-{}", self.name))
    }

    pub fn title_with_scenario(&self) -> Text {
        self.scenario().map_or(self.title(), |scenario| {
            text!("game-in-scenario", game = self.title(), scenario = scenario.title())
        })
    }

    pub fn about(&self) -> Text {
        Text::new(format!("game-{}-about", self.name))
    }

    /// A move as it was chosen, in words such as "column 4".
    pub fn move_in_words(&self, named: Move) -> Text {
        Text::new(format!("move-in-{}", self.name)).with("name", self.rules.name(self.rules.without_luck(named)))
    }

    /// For a button: its name, unless that is a bare letter.
    pub fn move_in_brief(&self, named: Move) -> String {
        let name = self.rules.name(named);
        if name.contains(|letter: char| letter.is_ascii_digit()) { name } else { self.move_in_words(named).to_string() }
    }

    /// Why a tool that needs perfect play cannot be used, if it cannot.
    pub fn solver(&self) -> Result<&dyn Oracle, Text> {
        self.oracle.as_deref().ok_or_else(|| match self.business {
            Some(_) => text!("no-perfect-play", game = self.name),
            None => text!("no-solver", game = self.name),
        })
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.scenario()) == (other.name, other.scenario())
    }
}

impl std::fmt::Debug for Entry {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.full_name())
    }
}

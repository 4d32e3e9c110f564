//! A game, as handles that are not generic.

use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use crate::base::problem::Problem;
use crate::base::text::{Text, text};
use crate::engine::blocks::advisors::Advisors;
use crate::engine::coach::{Coach, Coached};
use crate::engine::game::{Artist, Move, Outcome, Pieced, Pieces, Rules, Seat};
use crate::engine::interpreter::BlockMaker;
use crate::engine::player::{Consulted, Oracle, PlayerFactory, PlayerSpec, Players};
use crate::engine::search::solver::Exhaustive;
use crate::engine::strategy::declaration::Declaration;
use crate::games::business::{self, Business, Scenario, Trade};
use crate::games::dots_and_boxes::{self, BoardSize, DotsAndBoxes, SmallBoards};

/// What a game states about itself, so that nothing has to ask for its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// Firms choose at once, and rank by profit.
    Market,
    /// All its positions can be listed in a moment.
    FewPositions,
}

/// One game with its parameters set. A clone shares everything, also a solver's table.
#[derive(Clone)]
pub struct AnyGame(Arc<GameParts>);

impl Deref for AnyGame {
    type Target = GameParts;

    fn deref(&self) -> &GameParts {
        &self.0
    }
}

impl From<GameParts> for AnyGame {
    fn from(parts: GameParts) -> Self {
        Self(Arc::new(parts))
    }
}

pub struct GameParts {
    pub name: &'static str,
    pub rules: Arc<dyn Rules>,
    pub artist: Arc<dyn Artist>,
    pub players: Arc<dyn Players>,
    /// Only a game that can be solved has one.
    pub oracle: Option<Arc<dyn Oracle>>,
    /// Only a game that has scenarios, and ranks by profit.
    business: Option<Arc<Business>>,
    /// Only a game with nothing hidden has one.
    pub coach: Option<Arc<dyn Coach>>,
    /// Only a game in which tokens are placed on cells, so that Hoyle can remember its boards.
    pub advisors: Option<Arc<dyn Advisors>>,
    /// Only a board game.
    pub pieces: Option<Arc<dyn Pieces>>,
    /// Solved positions to grade players by.
    pub exam: Option<&'static str>,
    /// All its positions can be listed in a moment.
    is_small: bool,
    /// Only a game whose board comes in several.
    size: Option<BoardSize>,
}

impl GameParts {
    pub(super) fn board_game<G: Coached + Pieced>(factory: PlayerFactory<G>) -> Self {
        let (factory, game) = (Arc::new(factory.with_engine()), |factory: &PlayerFactory<G>| factory.game.clone());
        Self {
            name: factory.name,
            rules: game(&factory),
            artist: game(&factory),
            oracle: factory.solver.clone().map(|solver| Arc::new(Consulted { game: game(&factory), solver }) as _),
            coach: Some(factory.clone()),
            pieces: Some(game(&factory)),
            advisors: factory.game.cells(&factory.game.start(), Move(0)).landing.map(|_| game(&factory) as _),
            players: factory,
            business: None,
            exam: None,
            is_small: false,
            size: None,
        }
    }

    /// One whose positions can all be listed.
    pub(super) fn small_game<G: Coached + Pieced>(name: &'static str, game: G, own_blocks: BlockMaker<G>) -> Self {
        let game = Arc::new(game);
        let factory =
            PlayerFactory::new(name, game.clone(), own_blocks).with_solver(Some(Arc::new(Exhaustive::new(game))));
        Self { is_small: true, ..Self::board_game(factory) }
    }

    pub(super) fn business_game(name: &'static str, scenario: Scenario) -> Self {
        let game = Arc::new(Business::new(scenario));
        let players = Arc::new(PlayerFactory::new(name, game.clone(), business::blocks::make));
        Self {
            name,
            rules: game.clone(),
            artist: game.clone(),
            players,
            oracle: None,
            coach: None,
            pieces: None,
            advisors: None,
            business: Some(game),
            exam: None,
            is_small: false,
            size: None,
        }
    }

    pub(super) fn dots_and_boxes(size: BoardSize) -> Self {
        let game = Arc::new(DotsAndBoxes::new(size));
        let factory = PlayerFactory::new("dots-and-boxes", game.clone(), dots_and_boxes::blocks::make);
        Self {
            size: Some(size),
            ..Self::board_game(factory.with_solver(SmallBoards::solver(game)).with_net(dots_and_boxes::net::load))
        }
    }

    pub(super) fn with_exam(self, exam: &'static str) -> Self {
        Self { exam: Some(exam), ..self }
    }
}

impl AnyGame {
    pub fn has(&self, ability: Ability) -> bool {
        match ability {
            Ability::Market => self.business.is_some(),
            Ability::FewPositions => self.is_small,
        }
    }

    pub fn market(&self) -> Option<&Business> {
        self.business.as_deref()
    }

    /// Whether the block may be used in this game.
    pub fn allows(&self, block: &Declaration) -> bool {
        block.works_in(self.name)
    }

    /// Whether the block is of use in this game, so that a palette shows it.
    pub fn offers(&self, block: &Declaration) -> bool {
        block.is_useful_in(self.name)
    }

    /// This game on each of its boards, with the board's title. Empty if it has only one.
    pub fn boards(&self) -> Vec<(String, Self)> {
        match self.size {
            Some(_) => BoardSize::all().map(|size| (size.title(), self.resized(size))).collect(),
            None => Vec::new(),
        }
    }

    /// The title of its board, if it has several.
    pub fn board_title(&self) -> Option<String> {
        self.size.map(|size| size.title())
    }

    pub(super) fn has_sizes(&self) -> bool {
        self.size.is_some()
    }

    /// This game on a board of another size.
    pub(super) fn resized(&self, size: BoardSize) -> Self {
        static MADE: LazyLock<Vec<OnceLock<AnyGame>>> =
            LazyLock::new(|| BoardSize::all().map(|_| OnceLock::new()).collect());
        let made = &MADE[BoardSize::all().position(|known| known == size).unwrap_or(0)];
        made.get_or_init(|| GameParts::dots_and_boxes(size).into()).clone()
    }

    /// As a tournament's `game` has it.
    pub fn name_with_size(&self) -> String {
        self.unusual_size().map_or(self.name.to_owned(), |size| format!("{}:{size}", self.name))
    }

    fn unusual_size(&self) -> Option<BoardSize> {
        self.size.filter(|size| *size != BoardSize::USUAL)
    }

    pub fn scenario(&self) -> Option<&Scenario> {
        self.business.as_ref().map(|business| &business.scenario)
    }

    pub fn trade(&self) -> Result<Trade, Text> {
        self.scenario().map(|scenario| scenario.trade).ok_or_else(|| text!("no-scenarios", game = self.name))
    }

    /// This business game in another scenario.
    pub fn under(&self, scenario: Scenario) -> Self {
        GameParts::business_game(self.name, scenario).into()
    }

    /// This game for new play. Only the market of old results differs from it.
    pub fn under_todays_rules(&self) -> Self {
        match self.scenario() {
            Some(scenario) if scenario.has_old_loyalty() => self.under(scenario.clone().under_todays_rules()),
            _ => self.clone(),
        }
    }

    /// The name with any scenario or size after it, as [`super::game`] reads it back.
    pub fn full_name(&self) -> String {
        match self.scenario().map(Scenario::in_short).filter(|changes| !changes.is_empty()) {
            Some(changes) => format!("{}:{changes}", self.name),
            None => self.name_with_size(),
        }
    }

    pub fn title(&self) -> Text {
        Text::new(format!("game-{}", self.name))
    }

    /// Its scenario, or the size of a board that is not the usual one.
    pub fn variant(&self) -> Option<Text> {
        let size = || self.unusual_size().map(|size| Text::verbatim([size.title(), size.title()]));
        self.scenario().map(Scenario::title).or_else(size)
    }

    pub fn title_with_scenario(&self) -> Text {
        self.variant()
            .map_or_else(|| self.title(), |name| text!("game-in-scenario", game = self.title(), scenario = name))
    }

    pub fn about(&self) -> Text {
        Text::new(format!("game-{}-about", self.name))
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
        self.coach.as_deref().ok_or_else(|| text!("engine-needs-open-game", game = self.name))
    }

    /// The stronger of the game's tree searches, which is the net where there is one.
    pub fn engine(&self, simulations: u32) -> PlayerSpec {
        Some(PlayerSpec::Net(simulations, None))
            .filter(|net| self.players.admit(net).is_ok())
            .unwrap_or(PlayerSpec::Mcts(simulations))
    }

    /// Opponents for a person, from the easiest to the hardest. A business game has none.
    pub fn levels(&self) -> Vec<PlayerSpec> {
        let levels =
            [10, 100, 1000].map(PlayerSpec::Mcts).into_iter().chain([10_000, 70_000].map(|effort| self.engine(effort)));
        levels.filter(|_| self.coach.is_some()).collect()
    }

    /// The levels, and the plain MCTS of those that have a net.
    pub fn engines(&self) -> Vec<PlayerSpec> {
        let (levels, is_net) = (self.levels(), |level: &&PlayerSpec| matches!(level, PlayerSpec::Net(..)));
        let plain = levels.iter().filter_map(PlayerSpec::simulations).map(PlayerSpec::Mcts);
        plain.chain(levels.iter().filter(is_net).cloned()).collect()
    }

    /// Why a tool that needs perfect play cannot be used, if it cannot.
    pub fn solver(&self) -> Result<&dyn Oracle, Text> {
        self.oracle.as_deref().ok_or_else(|| match self.business {
            Some(_) => text!("no-perfect-play", game = self.name),
            None => text!("no-solver", game = self.name),
        })
    }
}

impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.scenario(), self.size) == (other.name, other.scenario(), other.size)
    }
}

impl std::fmt::Debug for AnyGame {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.full_name())
    }
}

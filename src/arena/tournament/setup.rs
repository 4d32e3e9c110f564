//! A tournament's settings.

use super::dealer::markets_each;
use super::entrant::Entrant;
use super::pairing::{Pairing, Tally};
use crate::base::chance::Seed;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::engine::game::PerSeat;
use crate::engine::player::Fixture;
use crate::games::catalog::{Ability, AnyGame, HouseRules};

/// Enough for an interval, and few enough that the meetings even out within each.
const LOTS_AT_TABLES: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    AllVsAll,
    League,
    Knockout,
}

impl System {
    pub const ALL: [Self; 3] = [Self::AllVsAll, Self::League, Self::Knockout];

    pub fn name(self) -> &'static str {
        match self {
            Self::AllVsAll => "all-vs-all",
            Self::League => "league",
            Self::Knockout => "knockout",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|system| system.name() == name)
    }

    pub fn title(self) -> Text {
        Text::new(format!("system-{}", self.name()))
    }

    /// What games count for in a table, or in a knockout's pairing.
    pub fn points(self, tally: Tally) -> f64 {
        if self == Self::League { (3 * tally.won + tally.drawn) as f64 } else { tally.points() }
    }

    pub fn usual_games(self) -> u64 {
        if self == Self::AllVsAll { 100 } else { 2 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub name: String,
    pub game: AnyGame,
    pub system: System,
    /// For each pairing. At tables, the markets for each entrant.
    pub games: u64,
    pub opening: u32,
    pub seed: Seed,
    pub rules: HouseRules,
}

impl Setup {
    pub fn new(name: &str, game: &AnyGame, system: System) -> Self {
        Self {
            name: name.to_owned(),
            game: game.clone(),
            system,
            games: if game.rules.seats() > 2 { System::AllVsAll } else { system }.usual_games(),
            opening: 0,
            seed: Seed(0),
            rules: HouseRules::default(),
        }
    }

    /// Whether more than two firms share a market, so that the entrants are dealt to tables.
    pub fn has_tables(&self) -> bool {
        self.seats() > 2
    }

    pub fn seats(&self) -> usize {
        self.game.rules.seats()
    }

    /// At tables any number will do.
    pub fn check_games(&self, games: u64) -> Result<u64, Text> {
        if self.has_tables() { Ok(games) } else { Self::even_games(games) }
    }

    /// Each player starts half of the games, so there must be an even number.
    pub fn even_games(games: u64) -> Result<u64, Text> {
        if games.is_multiple_of(2) {
            Ok(games)
        } else {
            Err(text!("games-odd", games = games, more = games.saturating_add(1)))
        }
    }

    /// The longest opening after which the game can still be going on.
    pub fn longest_opening(&self) -> u32 {
        self.game.rules.most_opening_plies()
    }

    /// In another game or scenario, with settings that fit it.
    pub fn moved_to(self, game: &AnyGame) -> Self {
        let mut moved = Self { game: game.clone(), opening: self.opening.min(game.rules.most_opening_plies()), ..self };
        if !moved.has_tables() {
            moved.games = moved.games.next_multiple_of(2);
        } else if moved.system != System::AllVsAll {
            if moved.games == moved.system.usual_games() {
                moved.games = System::AllVsAll.usual_games();
            }
            moved.system = System::AllVsAll;
        }
        moved
    }

    pub fn check_opening(&self) -> Result<(), Text> {
        if self.opening > self.longest_opening() {
            return Err(text!("opening-too-long", most = self.longest_opening()));
        }
        Ok(())
    }

    /// That a player forfeited so many games, and why it did so first.
    pub fn forfeits_in_words(&self, name: &str, count: u64, reason: Text) -> Text {
        let games = self.games_in_words(count);
        if self.has_tables() {
            text!("tables-note-forfeits", name = name, games = games, reason = reason)
        } else {
            text!("note-forfeits", name = name, games = games, reason = reason)
        }
    }

    pub fn read_opening(&self, typed: &str) -> Result<u32, Text> {
        match number::parse_whole(typed, 0, self.longest_opening().into()) {
            Err(_) if self.longest_opening() == 0 && self.game.market().is_some() => Err(text!("no-opening-with-ruin")),
            read => read.map(|plies| plies as u32),
        }
    }

    pub fn system_title(&self) -> Text {
        if self.has_tables() { text!("tables-system", firms = self.seats()) } else { self.system.title() }
    }

    /// "600 games", or "600 markets".
    pub fn games_in_words(&self, count: u64) -> Text {
        if self.has_tables() { text!("count-markets", count = count) } else { text!("count-games", count = count) }
    }

    /// What a form calls `games`, and its hint.
    pub fn games_field(&self) -> [Text; 2] {
        if self.has_tables() {
            [text!("tables-field-markets"), text!("tables-field-markets-about")]
        } else {
            [text!("field-games"), text!("field-games-about")]
        }
    }

    pub fn rules_in_words(&self) -> Text {
        if self.has_tables() {
            text!("tables-rules", firms = self.seats())
        } else if !self.ranks_by_profit() {
            Text::new(format!("system-{}-rules", self.system.name()))
        } else if self.system == System::Knockout {
            text!("business-knockout-rules")
        } else {
            text!("business-rules")
        }
    }

    /// Whether profit takes the place of points.
    pub fn ranks_by_profit(&self) -> bool {
        self.game.has(Ability::Market)
    }

    /// Whether its market is one that only saved results still have.
    pub(super) fn has_old_market(&self) -> bool {
        self.game.market().is_some_and(|market| market.scenario.has_old_loyalty())
    }

    /// Goes by the two names, so that a newcomer changes nobody else's games.
    pub fn pairing_seed(&self, entrants: &[Entrant], pairing: &Pairing) -> Seed {
        let a = &entrants[pairing.a];
        let b = &entrants[pairing.b];
        let before_renaming = a.past.seeds.get(pairing.b).or(b.past.seeds.get(pairing.a));
        before_renaming.copied().unwrap_or_else(|| self.seed.with_text(&a.name).with_text(&b.name))
    }

    /// All pairings meet the same markets, or the longest games would decide the table.
    pub fn fixture(&self, entrants: [usize; 2], pairing_seed: Seed, number: u64) -> Fixture {
        Fixture {
            luck: self.seed.with(number / 2),
            ..Fixture::in_rotation(&entrants, self.opening, pairing_seed, number)
        }
    }

    /// The market with this number, from 0, in a tournament of so many entrants.
    ///
    /// A deal's markets share their luck and their opening, so everyone meets those once from each seat.
    pub fn fixture_at_table(&self, table: PerSeat<usize>, number: u64, entrants: usize) -> Fixture {
        let deal = number / entrants as u64;
        Fixture {
            players: table,
            opening: self.opening,
            opening_seed: self.seed.with_text("openings").with(deal),
            seed: self.seed.with_text("markets").with(number),
            luck: self.seed.with(deal),
            number,
        }
    }

    /// Games that share their luck are in one lot, so that intervals can count each lot as one result.
    ///
    /// At tables, a lot is a run of deals. A short last deal joins the one before it.
    pub fn lot_of(&self, number: u64, entrants: usize) -> u64 {
        if !self.has_tables() {
            return number / 2;
        }
        let whole_deals = (self.markets_each(entrants) / self.seats() as u64).max(1);
        let deal = (number / entrants as u64).min(whole_deals - 1);
        deal * whole_deals.min(LOTS_AT_TABLES) / whole_deals
    }

    /// At tables. It is a little more than `games` where that would leave a seat empty.
    pub fn markets_each(&self, entrants: usize) -> u64 {
        markets_each(self.games, entrants, self.seats())
    }

    /// Without the further games that level knockout pairings play.
    pub fn planned_games(&self, entrants: usize) -> u64 {
        if self.has_tables() {
            return self.markets_each(entrants).saturating_mul(entrants as u64) / self.seats() as u64;
        }
        let others = entrants.saturating_sub(1) as u64;
        let pairings = if self.system == System::Knockout { others } else { entrants as u64 * others / 2 };
        pairings.saturating_mul(self.games)
    }
}

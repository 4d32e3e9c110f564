//! A live market as JSON. It holds teams' numbers and no names, so a name that is struck is never in it.

use serde::{Deserialize, Serialize};

use super::firm::Firm;
use super::market::{LiveMarket, Stage};
use super::shock::Shock;
use super::table::Table;
use crate::base::chance::Seed;
use crate::base::format::{self, FORMAT};
use crate::base::text::{Text, text};
use crate::games::catalog::{self, AnyGame, Dial};

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
struct StoredMarket {
    #[serde(default)]
    format: u64,
    began: u64,
    /// Without the leader's shock.
    game: String,
    seed: u64,
    stage: Stage,
    round: u32,
    is_paused: bool,
    seconds: Option<u32>,
    seconds_left: Option<u32>,
    shock: Option<Shock>,
    tables: Vec<StoredTable>,
}

#[derive(Deserialize, Serialize)]
struct StoredTable {
    firms: Vec<Firm>,
    moves: String,
}

impl LiveMarket {
    pub fn to_json(&self) -> String {
        let table = |table: &Table| StoredTable {
            firms: table.firms.clone(),
            moves: self.game.rules.names(table.moves()).join(" "),
        };
        let stored = StoredMarket {
            format: FORMAT,
            began: self.began,
            game: self.game_as_set.full_name(),
            seed: self.seed.0,
            stage: self.stage,
            round: self.round,
            is_paused: self.is_paused,
            seconds: self.seconds,
            seconds_left: self.seconds_left,
            shock: self.shock.clone(),
            tables: self.tables.iter().map(table).collect(),
        };
        format!("{}\n", serde_json::json!(stored))
    }

    pub fn from_json(number: u32, bytes: &[u8]) -> Result<Self, Text> {
        let stored: StoredMarket = format::read_json(bytes).map_err(|error| error.into_text(damaged))?;
        let game_as_set = catalog::game(&stored.game)?;
        let game = match &stored.shock {
            Some(shock) => shock.applied_to(&game_as_set)?,
            None => game_as_set.clone(),
        };
        if !(1.0..=Dial::Rounds.range()[1]).contains(&stored.round.into()) {
            return Err(damaged("round".to_owned()));
        }
        let market = Self {
            number,
            began: stored.began,
            tables: stored.tables.into_iter().map(|table| read_table(table, &game)).collect::<Result<_, _>>()?,
            game,
            stage: stored.stage,
            round: stored.round,
            is_paused: stored.is_paused,
            seconds: stored.seconds,
            seconds_left: stored.seconds_left,
            shock: stored.shock,
            game_as_set,
            seed: Seed(stored.seed),
        };
        let settled = market.rounds_settled() as usize;
        let is_in_step = |table: &Table| table.is_over() || table.rounds().len() == settled;
        let longest = market.tables.iter().map(|table| table.rounds().len()).max();
        if longest != Some(settled) || !market.tables.iter().all(is_in_step) {
            return Err(damaged("tables".to_owned()));
        }
        Ok(market)
    }
}

fn read_table(stored: StoredTable, game: &AnyGame) -> Result<Table, Text> {
    let decisions = game.rules.market_decisions();
    let can_be = |firm: &Firm| {
        firm.choice.len() == decisions.len()
            && firm.choice.iter().zip(&decisions).all(|(option, decision)| *option < decision.options.len())
    };
    if decisions.is_empty() || stored.firms.len() != game.rules.seats() || !stored.firms.iter().all(can_be) {
        return Err(damaged("firms".to_owned()));
    }
    let moves = game.rules.read_moves(&stored.moves)?;
    if game.rules.position(&moves).is_sealed {
        return Err(damaged("moves".to_owned()));
    }
    Ok(Table::new(game, stored.firms, moves))
}

fn damaged(detail: String) -> Text {
    text!("live-damaged", detail = detail)
}

//! Finds the games of the registered families by name.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::any_game::AnyGame;
use super::definition::Family;
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::engine::strategy::Source;
use crate::engine::strategy::check::{KnownGames, Report, check};

#[derive(Default)]
pub struct Registry {
    /// One for each family, in the order of registration.
    usual_games: Vec<AnyGame>,
    /// By full name. Each is kept once it is built, so that its solver's table is filled only once.
    variants: HashMap<String, OnceLock<AnyGame>>,
    known: KnownGames,
}

impl Registry {
    pub fn register(&mut self, family: impl Family) {
        let game = AnyGame::usual(family);
        assert!(self.known.profile(game.name).is_none(), "two families are named {}", game.name);
        self.known.profiles.push(game.profile.clone());
        for variant in game.variants() {
            let name = format!("{}:{}", game.name, variant.notation);
            self.variants.insert(name.clone(), OnceLock::new());
            self.known.variant_names.push(name);
        }
        self.usual_games.push(game);
    }

    pub fn usual_games(&self) -> &[AnyGame] {
        &self.usual_games
    }

    pub fn known(&self) -> &KnownGames {
        &self.known
    }

    /// A name may have parameters after a colon.
    pub fn game(&self, name: &str) -> Result<AnyGame, Text> {
        let Some((family, notation)) = name.split_once(':') else { return self.usual_game(name) };
        let game = self.usual_game(family)?.with_notation(notation)?;
        match self.variants.get(&game.full_name()) {
            Some(kept) => Ok(kept.get_or_init(|| game).clone()),
            None => Ok(game),
        }
    }

    fn usual_game(&self, name: &str) -> Result<AnyGame, Text> {
        let plain = canonical(name).replace(['\'', '’'], "");
        match self.usual_games.iter().find(|game| game.name == plain) {
            Some(game) => Ok(game.clone()),
            None => {
                let names = self.usual_games.iter().map(|game| game.name);
                Err(with_hint(text!("unknown-game", name = name), name, names))
            }
        }
    }

    pub fn check(&self, source: Arc<Source>) -> Report {
        check(source, &self.known)
    }
}

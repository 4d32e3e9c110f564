//! Finds the games of the registered families by name.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::any_game::AnyGame;
use super::definition::Family;
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::engine::strategy::check::KnownGames;

#[derive(Default)]
pub struct Registry {
    /// One for each family, in the order of registration.
    usual_games: Vec<AnyGame>,
    /// By full name. Each is kept once it is built, so that its solver's table is filled only once.
    variants: HashMap<String, OnceLock<AnyGame>>,
    /// Games that go by a name of their own, though they are of another's family.
    offshoots: Vec<(&'static str, AnyGame)>,
    /// Families whose usual game is in no list.
    unlisted: Vec<AnyGame>,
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

    pub fn register_unlisted(&mut self, family: impl Family) {
        self.unlisted.push(AnyGame::usual(family));
    }

    pub fn register_offshoot(&mut self, name: &'static str, game: AnyGame) {
        self.known.variant_names.push(name.to_owned());
        self.offshoots.push((name, game));
    }

    pub fn offshoots(&self) -> impl Iterator<Item = &AnyGame> {
        self.offshoots.iter().map(|(_, game)| game)
    }

    /// The usual game of a family, listed or not.
    pub fn family(&self, name: &str) -> Option<&AnyGame> {
        self.usual_games.iter().chain(&self.unlisted).find(|game| game.name == name)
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
        let offshoot = || self.offshoots.iter().find(|(name, _)| *name == plain).map(|(_, game)| game);
        match self.family(&plain).or_else(offshoot) {
            Some(game) => Ok(game.clone()),
            None => {
                let names = self.usual_games.iter().map(|game| game.name);
                let names = names.chain(self.offshoots.iter().map(|(name, _)| *name));
                Err(with_hint(text!("unknown-game", name = name), name, names))
            }
        }
    }
}

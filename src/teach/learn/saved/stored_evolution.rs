//! An evolution as it is stored.

use serde::{Deserialize, Serialize};

use crate::base::chance::Seed;
use crate::engine::game::Rules;
use crate::games::tic_tac_toe::TicTacToe;
use crate::teach::learn::cards::{CardSet, Deck};
use crate::teach::learn::evolution::{Evolution, Generation, GenerationStats, Individual, Round, Settings, Splice};

const MOST_DECKS: usize = 1000;

/// A deck, with the moves of its game and its points.
type StoredGame = (Deck, String, u32);

#[derive(Serialize, Deserialize)]
pub struct StoredEvolution {
    rules: Settings,
    #[serde(default)]
    cards: CardSet,
    first: StoredGeneration,
    latest: StoredGeneration,
    round: Option<StoredRound>,
    history: Vec<GenerationStats>,
}

#[derive(Serialize, Deserialize)]
struct StoredGeneration {
    played: Vec<StoredGame>,
    ranking: Vec<usize>,
    splices: Vec<Splice>,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    played: Vec<StoredGame>,
    deck: Deck,
    moves: String,
    waiting: Vec<Deck>,
    adds_cards: bool,
}

impl StoredEvolution {
    pub fn of(evolution: &Evolution) -> Self {
        Self {
            rules: evolution.settings,
            cards: evolution.cards.clone(),
            first: StoredGeneration::of(&evolution.first),
            latest: StoredGeneration::of(&evolution.latest),
            round: evolution.round.as_ref().map(StoredRound::of),
            history: evolution.history.clone(),
        }
    }

    pub fn read(self, seed: Seed) -> Option<Evolution> {
        let Self { rules, cards, first, latest, round, history } = self;
        let is_sound = |stats: &GenerationStats| {
            let shares = [stats.test_won, stats.test_lost];
            stats.decks <= rules.population
                && stats.wins.max(stats.losses) <= stats.decks
                && shares.iter().all(|share| (0.0..=1.0).contains(share))
        };
        let has_begun = !history.is_empty() || round.is_some();
        if !(2..=MOST_DECKS).contains(&rules.population) || !has_begun || !history.iter().all(is_sound) {
            return None;
        }
        let round = match round {
            Some(round) => Some(round.read(&cards).filter(|round| round.size() <= rules.population)?),
            None => None,
        };
        Some(Evolution {
            settings: rules,
            first: first.read(&cards)?,
            latest: latest.read(&cards)?,
            cards: Some(cards).filter(CardSet::is_sound)?,
            round,
            history,
            chance: seed.chance(),
        })
    }
}

fn store_games(played: &[Individual]) -> Vec<StoredGame> {
    played.iter().map(|one| (one.deck.clone(), TicTacToe::Usual.names(&one.moves).concat(), one.fitness)).collect()
}

fn read_games(stored: Vec<StoredGame>, cards: &CardSet) -> Option<Vec<Individual>> {
    let mut played = Vec::new();
    for (deck, moves, fitness) in stored {
        if !deck.is_made_of(cards) {
            return None;
        }
        played.push(Individual { deck, moves: TicTacToe::Usual.read_moves(&moves).ok()?, fitness });
    }
    Some(played)
}

impl StoredGeneration {
    fn of(Generation { played, ranking, splices }: &Generation) -> Self {
        Self { played: store_games(played), ranking: ranking.clone(), splices: splices.clone() }
    }

    fn read(self, cards: &CardSet) -> Option<Generation> {
        let Self { played, ranking, splices } = self;
        let mut places = ranking.iter().chain(splices.iter().flat_map(|splice| &splice.parents));
        let mut children = splices.iter().flat_map(|splice| &splice.children);
        let longest = played.len().max(ranking.len()).max(splices.len());
        if longest > MOST_DECKS
            || places.any(|place| *place >= played.len())
            || children.any(|child| !child.is_made_of(cards))
        {
            return None;
        }
        Some(Generation { played: read_games(played, cards)?, ranking, splices })
    }
}

impl StoredRound {
    fn of(round: &Round) -> Self {
        Self {
            played: store_games(&round.played),
            deck: round.deck.clone(),
            moves: TicTacToe::Usual.names(&round.moves).concat(),
            waiting: round.waiting.clone(),
            adds_cards: round.adds_cards,
        }
    }

    fn read(self, cards: &CardSet) -> Option<Round> {
        let Self { played, deck, moves, waiting, adds_cards } = self;
        if !waiting.iter().chain([&deck]).all(|deck| deck.is_made_of(cards)) {
            return None;
        }
        let moves = TicTacToe::Usual.read_moves(&moves).ok()?;
        Some(Round { played: read_games(played, cards)?, deck, moves, waiting, adds_cards })
    }
}

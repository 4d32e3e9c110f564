//! A population of decks, from one generation to the next.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::breeding::Splice;
use super::fitness::{Individual, mean_fitness, play, test_shares};
use crate::base::chance::{Chance, Seed};
use crate::base::chart::{Line, LineChart};
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::teach::learn::cards::Deck;
use crate::teach::learn::sparring::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub population: usize,
    pub opponent: Opponent,
    /// Without, each pair has two children and no more, as in the classroom.
    pub refills: bool,
    pub mutates: bool,
    pub keeps_best: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { population: 24, opponent: Opponent::Random, refills: true, mutates: false, keeps_best: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Generation {
    pub played: Vec<Individual>,
    /// Places in `played`, from the fittest on.
    pub ranking: Vec<usize>,
    pub splices: Vec<Splice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GenerationStats {
    pub decks: usize,
    /// In the one game that each deck plays for the breeding.
    pub wins: usize,
    pub losses: usize,
    /// The shares of test games, which have no part in the breeding.
    pub test_won: f64,
    pub test_lost: f64,
}

#[derive(Clone, Debug)]
pub struct Evolution {
    pub settings: Settings,
    pub first: Generation,
    pub latest: Generation,
    /// One for each generation.
    pub history: Vec<GenerationStats>,
    pub(in crate::teach::learn) chance: Chance,
}

impl Generation {
    /// Each deck's mean fitness in games that had no part in the breeding.
    fn on_fresh_games(&self, opponent: Opponent, seed: Seed) -> Vec<f64> {
        let mut chance = seed.with_text("fresh").chance();
        self.played.iter().map(|played| mean_fitness(&played.deck, opponent, &mut chance)).collect()
    }

    pub fn fresh_fitness(&self, opponent: Opponent, seed: Seed) -> f64 {
        self.on_fresh_games(opponent, seed).iter().sum::<f64>() / self.played.len().max(1) as f64
    }

    /// One game says little, so it is the best on fresh ones.
    pub fn best(&self, opponent: Opponent, seed: Seed) -> Option<&Deck> {
        let decks = self.on_fresh_games(opponent, seed).into_iter().zip(&self.played);
        decks.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, played)| &played.deck)
    }
}

impl Evolution {
    pub fn new(settings: Settings, seed: Seed) -> Self {
        let mut evolution = Self {
            settings,
            first: Generation::default(),
            latest: Generation::default(),
            history: Vec::new(),
            chance: seed.chance(),
        };
        evolution.play_and_breed(Vec::new());
        evolution.first = evolution.latest.clone();
        evolution
    }

    pub fn has_died_out(&self) -> bool {
        !self.settings.refills && self.latest.splices.is_empty()
    }

    /// The parents retire, and their children play.
    pub fn advance(&mut self) {
        if self.has_died_out() {
            return;
        }
        let Generation { played, ranking, splices } = &self.latest;
        let mut decks = Vec::new();
        if self.settings.keeps_best
            && let Some(&best) = ranking.first()
            && played[best].fitness > 0
        {
            decks.push(played[best].deck.clone());
        }
        decks.extend(splices.iter().flat_map(|splice| splice.children.clone()));
        self.play_and_breed(decks);
    }

    /// With no pair among the decks, new ones join them, which draw their cards as they play.
    fn play_and_breed(&mut self, mut decks: Vec<Deck>) {
        let Settings { population, opponent, refills, mutates, .. } = self.settings;
        let is_new = decks.len() < 2;
        if is_new {
            decks.resize(population, Deck::default());
        }
        decks.truncate(population);
        let played: Vec<Individual> =
            decks.into_iter().map(|deck| play(deck, opponent, is_new, &mut self.chance)).collect();
        let mut ranking: Vec<usize> = (0..played.len()).collect();
        ranking.sort_by_key(|place| Reverse(played[*place].fitness));

        let fit: Vec<usize> = ranking.iter().copied().filter(|place| played[*place].fitness > 0).collect();
        let (pairs, _) = fit.as_chunks::<2>();
        // To refill, the pairs breed again, from the best on.
        let matings = if refills { population.div_ceil(2) } else { pairs.len() };
        let mut splices = Vec::new();
        for pair in pairs.iter().cycle().take(matings) {
            splices.push(Splice::of(pair.map(|place| (place, &played[place].deck)), mutates, &mut self.chance));
        }

        let wins = played.iter().filter(|played| played.fitness > 1).count();
        let (test_won, test_lost) = test_shares(&played, opponent);
        self.history.push(GenerationStats {
            decks: played.len(),
            wins,
            losses: played.len() - fit.len(),
            test_won,
            test_lost,
        });
        self.latest = Generation { played, ranking, splices };
    }

    /// How the first generation and the latest did in their test games.
    pub fn progress(&self) -> Option<Text> {
        let (first, later) = self.history.split_first()?;
        let start = text!(
            "evolution-tested-first",
            won = number::percent(first.test_won),
            lost = number::percent(first.test_lost)
        );
        let Some(last) = later.last() else { return Some(start) };
        Some(text!(
            "evolution-tested-latest",
            start = start,
            number = self.history.len(),
            won = number::percent(last.test_won),
            lost = number::percent(last.test_lost)
        ))
    }

    /// The test games, and how many decks are left where they dwindle.
    pub fn curve(&self) -> LineChart {
        let line = |name: String, share: &dyn Fn(&GenerationStats) -> f64| Line {
            name,
            values: self.history.iter().map(|stats| Some(share(stats))).collect(),
        };
        let mut lines = vec![
            line(say!("evolution-won"), &|stats| stats.test_won),
            line(say!("evolution-lost"), &|stats| stats.test_lost),
        ];
        if !self.settings.refills {
            lines.push(line(say!("evolution-left"), &|stats| stats.decks as f64 / self.settings.population as f64));
        }
        LineChart {
            lines,
            steps: (1..=self.history.len().max(10)).map(|generation| generation.to_string()).collect(),
            steps_title: say!("evolution-generations"),
            range: [0.0, 1.0],
            marks: [0.0, 0.5, 1.0].map(|mark| (mark, number::percent(mark))).to_vec(),
        }
    }
}

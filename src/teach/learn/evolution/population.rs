//! A population of decks, from one generation to the next.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::breeding::Splice;
use super::fitness::{Individual, mean_fitness, play, test_shares};
use super::round::Round;
use crate::base::chance::{Chance, Seed};
use crate::base::chart::{Line, LineChart};
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::engine::game::Move;
use crate::teach::learn::cards::{CardSet, Deck};
use crate::teach::learn::sparring::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub population: usize,
    pub opponent: Opponent,
    /// Without, each pair has two children and no more, as in the classroom.
    pub refills: bool,
    pub mutates: bool,
    pub keeps_best: bool,
    /// A person plays the games. `opponent` still plays the test games, and those that the person leaves.
    #[serde(default)]
    pub against_person: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            population: 24,
            opponent: Opponent::Random,
            refills: true,
            mutates: false,
            keeps_best: false,
            against_person: false,
        }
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
    /// Those that it began with.
    pub cards: CardSet,
    pub first: Generation,
    pub latest: Generation,
    /// The generation after the latest, while a person plays it.
    pub round: Option<Round>,
    /// One for each generation that has played.
    pub history: Vec<GenerationStats>,
    pub(in crate::teach::learn) chance: Chance,
}

impl Evolution {
    pub fn new(settings: Settings, cards: CardSet, seed: Seed) -> Self {
        let mut evolution = Self {
            settings,
            cards,
            first: Generation::default(),
            latest: Generation::default(),
            round: None,
            history: Vec::new(),
            chance: seed.chance(),
        };
        evolution.play(Vec::new());
        evolution
    }

    /// Each deck's mean fitness in games that had no part in the breeding.
    fn on_fresh_games(&self, generation: &Generation, seed: Seed) -> Vec<f64> {
        let mut chance = seed.with_text("fresh").chance();
        let fitness = |one: &Individual| mean_fitness(&one.deck, &self.cards, self.settings.opponent, &mut chance);
        generation.played.iter().map(fitness).collect()
    }

    pub fn fresh_fitness(&self, generation: &Generation, seed: Seed) -> f64 {
        self.on_fresh_games(generation, seed).iter().sum::<f64>() / generation.played.len().max(1) as f64
    }

    /// Of the latest generation. One game says little, so it is the best on fresh ones.
    pub fn best(&self, seed: Seed) -> Option<&Deck> {
        let decks = self.on_fresh_games(&self.latest, seed).into_iter().zip(&self.latest.played);
        decks.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, played)| &played.deck)
    }

    pub fn has_died_out(&self) -> bool {
        self.round.is_none() && !self.settings.refills && self.latest.splices.is_empty()
    }

    /// The parents retire, and their children play.
    pub fn advance(&mut self) {
        if self.has_died_out() || self.round.is_some() {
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
        self.play(decks);
    }

    /// With no pair among the decks, new ones join them, which draw their cards as they play.
    fn play(&mut self, mut decks: Vec<Deck>) {
        let Settings { population, opponent, against_person, .. } = self.settings;
        let is_new = decks.len() < 2;
        if is_new {
            decks.resize(population, Deck::default());
        }
        decks.truncate(population);
        if against_person {
            self.round = Some(Round::new(decks, is_new, &self.cards, &mut self.chance));
        } else {
            let played = decks.into_iter().map(|deck| play(deck, &self.cards, opponent, is_new, &mut self.chance));
            let played = played.collect();
            self.breed(played);
        }
    }

    /// The person's move against the deck that they face.
    pub fn answer(&mut self, square: Move) {
        if let Some(round) = &mut self.round {
            round.play(square, &self.cards, &mut self.chance);
        }
    }

    pub fn call_next_deck(&mut self) {
        if let Some(round) = &mut self.round {
            round.go_on(&self.cards, &mut self.chance);
        }
    }

    /// The computer plays whatever games the person has left, and the generation breeds.
    pub fn finish_round(&mut self) {
        if let Some(round) = self.round.take() {
            let played = round.finish(self.settings.opponent, &self.cards, &mut self.chance);
            self.breed(played);
        }
    }

    fn breed(&mut self, played: Vec<Individual>) {
        let Settings { population, opponent, refills, mutates, .. } = self.settings;
        let mut ranking: Vec<usize> = (0..played.len()).collect();
        ranking.sort_by_key(|place| Reverse(played[*place].fitness));

        let fit: Vec<usize> = ranking.iter().copied().filter(|place| played[*place].fitness > 0).collect();
        let (pairs, _) = fit.as_chunks::<2>();
        // To refill, the pairs breed again, from the best on.
        let matings = if refills { population.div_ceil(2) } else { pairs.len() };
        let mut splices = Vec::new();
        for pair in pairs.iter().cycle().take(matings) {
            splices.push(Splice::of(
                pair.map(|place| (place, &played[place].deck)),
                mutates,
                &self.cards,
                &mut self.chance,
            ));
        }

        let wins = played.iter().filter(|played| played.fitness > 1).count();
        let (test_won, test_lost) = test_shares(&played, &self.cards, opponent);
        self.history.push(GenerationStats {
            decks: played.len(),
            wins,
            losses: played.len() - fit.len(),
            test_won,
            test_lost,
        });
        self.latest = Generation { played, ranking, splices };
        if self.history.len() == 1 {
            self.first = self.latest.clone();
        }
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

    /// The test games or those against a person, and how many decks are left where they dwindle.
    pub fn curve(&self) -> LineChart {
        let line = |name: String, share: &dyn Fn(&GenerationStats) -> f64| Line {
            name,
            values: self.history.iter().map(|stats| Some(share(stats))).collect(),
        };
        let share = |games: usize, stats: &GenerationStats| games as f64 / stats.decks.max(1) as f64;
        let mut lines = if self.settings.against_person {
            vec![
                line(say!("evolution-won"), &|stats| share(stats.wins, stats)),
                line(say!("evolution-lost"), &|stats| share(stats.losses, stats)),
            ]
        } else {
            vec![
                line(say!("evolution-won"), &|stats| stats.test_won),
                line(say!("evolution-lost"), &|stats| stats.test_lost),
            ]
        };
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

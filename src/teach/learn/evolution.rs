//! Decks that breed: each plays one game as the first player, and those that do not lose are spliced in pairs.

use serde::{Deserialize, Serialize};

use super::cards::{Deck, TURNS};
use super::sparring::{Opponent, pick};
use crate::base::chance::{Chance, Seed};
use crate::base::chart::{Line, LineChart};
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::engine::game::{Game, Move, Outcome, Seat};
use crate::games::catalog::TicTacToe;
use crate::games::catalog::cards::CARDS;

const GAME: TicTacToe = TicTacToe::Usual;
const DIE: usize = 6;
/// In per cent of the children.
const MUTANTS: usize = 25;
/// For each deck, when a generation is measured and not bred.
const FRESH_GAMES: u32 = 200;
/// For the curve, by all of a generation's decks together. Chance then moves it by a point or two.
const TEST_GAMES: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub population: usize,
    pub opponent: Opponent,
    /// Without, each pair has two children and no more, as in the classroom.
    pub refills: bool,
    pub mutates: bool,
    pub keeps_best: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { population: 24, opponent: Opponent::Random, refills: true, mutates: false, keeps_best: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub deck: Deck,
    pub moves: Vec<Move>,
    /// 4, 3 or 2 for a win in 3, 4 or 5 moves, 1 for a draw, and 0 for a loss or a forfeit.
    pub fitness: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splice {
    /// Places in their generation.
    pub parents: [usize; 2],
    /// The cut comes after this turn.
    pub die: usize,
    pub children: [Deck; 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Generation {
    pub played: Vec<Played>,
    /// Places in `played`, from the fittest on.
    pub ranking: Vec<usize>,
    pub splices: Vec<Splice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Census {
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
    pub rules: Rules,
    pub first: Generation,
    pub latest: Generation,
    /// One for each generation.
    pub history: Vec<Census>,
    pub(super) chance: Chance,
}

pub fn splice([one, other]: [&Deck; 2], die: usize) -> [Deck; 2] {
    [[one, other], [other, one]]
        .map(|parents| Deck(std::array::from_fn(|turn| parents[usize::from(turn >= die)].0[turn].clone())))
}

/// With `draws`, a turn in which no card applies draws cards until one does, and the deck keeps them.
fn play(mut deck: Deck, opponent: Opponent, draws: bool, chance: &mut Chance) -> Played {
    let (mut grid, mut moves) = (GAME.start(), Vec::new());
    while GAME.outcome(&grid).is_none() {
        let (turn, is_own) = (moves.len() / 2, GAME.mover(&grid) == Seat::First);
        while draws && is_own && deck.squares(turn, &grid).0 == 0 {
            deck.add(turn, random_card(chance));
        }
        let Some(next) =
            (if is_own { pick(deck.squares(turn, &grid), chance) } else { opponent.choose(GAME, &grid, chance) })
        else {
            break;
        };
        grid = GAME.play(&grid, next);
        moves.push(next);
    }
    let fitness = match GAME.outcome(&grid) {
        Some(Outcome::Won(Seat::First)) => 7 - GAME.moves_made(&grid, Seat::First),
        Some(Outcome::Drawn) => 1,
        _ => 0,
    };
    Played { deck, moves, fitness }
}

fn random_card(chance: &mut Chance) -> u8 {
    1 + chance.below(CARDS.into()) as u8
}

/// One pile loses a card, or gets one somewhere.
fn mutate(deck: &mut Deck, chance: &mut Chance) {
    let (pile, card) = (&mut deck.0[chance.below(TURNS)], random_card(chance));
    match pile.iter().position(|own| *own == card) {
        Some(place) => drop(pile.remove(place)),
        None => pile.insert(chance.below(pile.len() + 1), card),
    }
}

/// The shares of won and lost test games. Every generation is tested with the same chance.
fn test(played: &[Played], opponent: Opponent) -> [f64; 2] {
    let (mut chance, mut won, mut lost) = (Seed(0).with_text("test").chance(), 0, 0);
    let games = TEST_GAMES.next_multiple_of(played.len().max(1));
    for one in played.iter().cycle().take(games) {
        match play(one.deck.clone(), opponent, false, &mut chance).fitness {
            0 => lost += 1,
            1 => {}
            _ => won += 1,
        }
    }
    [won, lost].map(|count: u32| f64::from(count) / games as f64)
}

impl Generation {
    /// Each deck's mean fitness in games that had no part in the breeding.
    fn on_fresh_games(&self, opponent: Opponent, seed: Seed) -> Vec<f64> {
        let mut chance = seed.with_text("fresh").chance();
        let mut mean = |deck: &Deck| {
            (0..FRESH_GAMES).map(|_| f64::from(play(deck.clone(), opponent, false, &mut chance).fitness)).sum::<f64>()
        };
        self.played.iter().map(|played| mean(&played.deck) / f64::from(FRESH_GAMES)).collect()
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
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let (first, latest) = Default::default();
        let mut evolution = Self { rules, first, latest, history: Vec::new(), chance: seed.chance() };
        evolution.live(Vec::new());
        evolution.first = evolution.latest.clone();
        evolution
    }

    pub fn has_died_out(&self) -> bool {
        !self.rules.refills && self.latest.splices.is_empty()
    }

    /// The parents retire, and their children play.
    pub fn advance(&mut self) {
        if !self.has_died_out() {
            let Generation { played, ranking, splices } = &self.latest;
            let best =
                ranking.first().map(|best| &played[*best]).filter(|best| self.rules.keeps_best && best.fitness > 0);
            let children =
                best.map(|best| &best.deck).into_iter().chain(splices.iter().flat_map(|splice| &splice.children));
            self.live(children.take(self.rules.population).cloned().collect());
        }
    }

    /// With no decks, random ones are drawn as they play.
    fn live(&mut self, decks: Vec<Deck>) {
        let (Rules { population, opponent, refills, mutates, .. }, chance) = (self.rules, &mut self.chance);
        let is_new = decks.len() < 2;
        let decks = decks
            .into_iter()
            .chain(std::iter::repeat_n(Deck::default(), if is_new { population } else { 0 }))
            .take(population);
        let played: Vec<Played> = decks.map(|deck| play(deck, opponent, is_new, chance)).collect();
        let mut ranking: Vec<usize> = (0..played.len()).collect();
        ranking.sort_by_key(|place| std::cmp::Reverse(played[*place].fitness));
        let fit: Vec<usize> = ranking.iter().copied().filter(|place| played[*place].fitness > 0).collect();
        let pairs = fit.as_chunks::<2>().0;
        // To refill, the pairs breed again, from the best on.
        let breed = |parents: &[usize; 2]| {
            let die = 1 + chance.below(DIE);
            let mut children = splice(parents.map(|parent| &played[parent].deck), die);
            for child in &mut children {
                if mutates && chance.below(100) < MUTANTS {
                    mutate(child, chance);
                }
            }
            Splice { parents: *parents, die, children }
        };
        let splices =
            pairs.iter().cycle().take(if refills { population.div_ceil(2) } else { pairs.len() }).map(breed).collect();
        let wins = played.iter().filter(|played| played.fitness > 1).count();
        let [test_won, test_lost] = test(&played, opponent);
        self.history.push(Census { decks: played.len(), wins, losses: played.len() - fit.len(), test_won, test_lost });
        self.latest = Generation { played, ranking, splices };
    }

    /// How the first generation and the latest did in their test games.
    pub fn progress(&self) -> Option<Text> {
        let (first, last) = (self.history.first()?, self.history.last()?);
        let [first_won, first_lost, won, lost] =
            [first.test_won, first.test_lost, last.test_won, last.test_lost].map(number::percent);
        let start = text!("evolution-tested-first", won = first_won, lost = first_lost);
        Some(match self.history.len() {
            1 => start,
            number => text!("evolution-tested-latest", start = start, number = number, won = won, lost = lost),
        })
    }

    /// The test games, and how many decks are left where they dwindle.
    pub fn curve(&self) -> LineChart {
        let line = |name: String, share: &dyn Fn(&Census) -> f64| Line {
            name,
            values: self.history.iter().map(|census| Some(share(census))).collect(),
        };
        let mut lines = vec![
            line(say!("evolution-won"), &|census| census.test_won),
            line(say!("evolution-lost"), &|census| census.test_lost),
        ];
        if !self.rules.refills {
            lines.push(line(say!("evolution-left"), &|census| census.decks as f64 / self.rules.population as f64));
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

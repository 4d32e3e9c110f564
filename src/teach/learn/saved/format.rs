//! The Lab's work as it is stored. All that a bench relies on is checked when it is read.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored_evolution::StoredEvolution;
use super::work::LabWork;
use crate::base::chance::Seed;
use crate::base::format::{self, FORMAT, JsonError};
use crate::base::limits;
use crate::base::storage::Location;
use crate::engine::game::{Outcome, Rules, Seat};
use crate::engine::strategy::{Document, Origin, Source, to_yaml};
use crate::games::catalog;
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::Slips;
use crate::teach::learn::bags::{self, Bag, Bags};
use crate::teach::learn::cards::{CardSet, Deck, NamedDeck, Shelf};
use crate::teach::learn::hoyle::{Contest, Hoyle, Test};
use crate::teach::learn::{Opponent, any_game};

#[derive(Serialize, Deserialize)]
struct StoredWork {
    format: u64,
    deck: Deck,
    #[serde(default)]
    deck_name: String,
    #[serde(default)]
    more_decks: Vec<NamedDeck>,
    #[serde(default)]
    cards: CardSet,
    evolution: StoredEvolution,
    bags: StoredBags,
    hoyle: StoredHoyle,
    own_test: Option<StoredTest>,
    net_games: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredBags {
    game: String,
    slips: Slips,
    seat: Option<u8>,
    rewards: bool,
    opponent: Opponent,
    /// The moves with which its games begin.
    #[serde(default)]
    start: String,
    games: u64,
    losses: u64,
    contents: BTreeMap<String, Bag>,
}

#[derive(Serialize, Deserialize)]
struct StoredHoyle {
    /// A strategy, in YAML, unless it is the bundled one.
    graph: Option<String>,
    learns: bool,
    test: StoredTest,
}

#[derive(Serialize, Deserialize)]
struct StoredTest {
    game: String,
    /// The moves of each. The learner takes the seats in turn, and has given up a game that stops early.
    contests: Vec<String>,
    /// A strategy with nothing else, in YAML.
    knowledge: String,
}

/// `None` if a strategy in it is too large to be read again.
pub fn to_json(work: &LabWork) -> Option<String> {
    let LabWork { shelf, evolution, bags, hoyle, own_test, net_games } = work;
    let is_bundled = Arc::ptr_eq(&hoyle.graph.document, &catalog::hoyle().document);
    let (first, more_decks) = shelf.decks.split_first()?;
    let stored = StoredWork {
        format: FORMAT,
        deck: first.deck.clone(),
        deck_name: first.name.clone(),
        more_decks: more_decks.to_vec(),
        cards: shelf.cards.clone(),
        evolution: StoredEvolution::of(evolution),
        bags: StoredBags::of(bags),
        hoyle: StoredHoyle {
            graph: if is_bundled { None } else { Some(readable_yaml(&hoyle.graph.document)?) },
            learns: hoyle.learns,
            test: StoredTest::of(&hoyle.test)?,
        },
        own_test: match own_test {
            Some(test) => Some(StoredTest::of(test)?),
            None => None,
        },
        net_games: *net_games,
    };
    serde_json::to_string(&stored).ok()
}

/// `folder` is where a pupil's Hoyle finds the strategies that it uses.
pub fn from_json(bytes: &[u8], folder: &Location, seed: Seed) -> Result<LabWork, JsonError> {
    let damaged = |part: &str| JsonError::Damaged { detail: part.to_owned() };
    let stored: StoredWork = format::read_json(bytes)?;
    let mut decks = vec![NamedDeck { name: stored.deck_name, deck: stored.deck }];
    decks.extend(stored.more_decks);
    Ok(LabWork {
        shelf: Some(Shelf { cards: stored.cards, decks }).filter(Shelf::is_sound).ok_or_else(|| damaged("cards"))?,
        evolution: stored.evolution.read(seed).ok_or_else(|| damaged("evolution"))?,
        bags: stored.bags.read(seed).ok_or_else(|| damaged("bags"))?,
        hoyle: stored.hoyle.read(folder, seed).ok_or_else(|| damaged("hoyle"))?,
        own_test: stored.own_test.map(|test| test.read().ok_or_else(|| damaged("own_test"))).transpose()?,
        net_games: stored.net_games,
    })
}

fn readable_yaml(document: &Document) -> Option<String> {
    let yaml = to_yaml(document);
    (yaml.len() <= limits::FILE_BYTES).then_some(yaml)
}

impl StoredBags {
    fn of(machine: &Bags) -> Self {
        let bags::Settings { game, slips, seat, rewards, opponent } = machine.settings;
        Self {
            game: any_game(game).name.to_owned(),
            slips,
            seat: seat.map(Seat::number),
            rewards,
            opponent,
            start: game.names(machine.start()).concat(),
            games: machine.games,
            losses: machine.losses,
            contents: machine.contents(),
        }
    }

    fn read(self, seed: Seed) -> Option<Bags> {
        let Self { game, slips, seat, rewards, opponent, start, games, losses, contents } = self;
        let game = [TicTacToe::Usual, TicTacToe::Lose].into_iter().find(|known| any_game(*known).name == game)?;
        let seat = match seat {
            Some(number) => Some(Seat::BOTH.into_iter().find(|seat| seat.number() == number)?),
            None => None,
        };
        let mut machine = Bags::new(bags::Settings { game, slips, seat, rewards, opponent }, seed).filled(contents)?;
        machine.games = games;
        machine.losses = losses;
        let goes_on = machine.start_from(&game.read_moves(&start).ok()?);
        // Counting on must not overflow.
        (goes_on && losses <= games && games < u64::MAX / 2).then_some(machine)
    }
}

impl StoredHoyle {
    fn read(self, folder: &Location, seed: Seed) -> Option<Hoyle> {
        let graph = match self.graph {
            Some(yaml) => Arc::new(Source::parse(Origin::Draft(folder.to_owned()), &yaml).ok()?),
            None => catalog::hoyle().clone(),
        };
        let test = self.test.read()?;
        let mut hoyle = Hoyle::new(&test.game, graph, self.learns, seed);
        hoyle.test = test;
        Some(hoyle)
    }
}

impl StoredTest {
    fn of(test: &Test) -> Option<Self> {
        let mut document = Document::new("Knowledge", test.game.name);
        document.main.knowledge = Some(Arc::new(test.knowledge.clone()));
        Some(Self {
            game: test.game.full_name(),
            contests: test.contests.iter().map(|contest| test.game.rules.names(&contest.moves).join(" ")).collect(),
            knowledge: readable_yaml(&document)?,
        })
    }

    fn read(self) -> Option<Test> {
        let game = catalog::game(&self.game).ok().filter(|game| game.advisors.is_some())?;
        let source = Source::parse(Origin::Upload, &self.knowledge).ok().filter(|source| source.problems.is_empty())?;
        let mut test = Test::new(&game);
        test.knowledge = source.document.main.knowledge.as_deref().cloned().unwrap_or_default();
        for typed in &self.contests {
            let moves = game.rules.read_moves(typed).ok()?;
            let seat = test.next_seat();
            let outcome = game.rules.position(&moves).outcome.unwrap_or(Outcome::Won(seat.other()));
            test.contests.push(Contest { moves, seat, outcome });
        }
        Some(test)
    }
}

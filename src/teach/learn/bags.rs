//! Learning by losing: a bag of slips for each board, from which what lost or did not apply is taken out.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::nodes::node;
use super::sparring::{Opponent, any_game, legal_squares, pick};
use crate::base::chance::{Chance, Seed};
use crate::base::text::{Text, text};
use crate::engine::game::{Bits, Game, Move, Outcome, Playthrough, Seat};
use crate::engine::strategy::knowledge::Knowledge;
use crate::engine::strategy::{Document, Graph, NoMove};
use crate::games::tic_tac_toe::cards::{CARDS, Slips};
use crate::games::tic_tac_toe::{Grid, TicTacToe};

/// Of one slip. With more, the others would hardly ever be tried again.
const MOST_COPIES: u8 = 9;

/// Games without a loss, after which one that can still be lost is looked for and played. Chance alone needs millions
/// of games to find the last few.
const PATIENCE: u64 = 100;

/// The copies of each slip.
pub type Bag = [u8; CARDS as usize];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub game: TicTacToe,
    pub slips: Slips,
    /// `None` takes both in turn.
    pub seat: Option<Seat>,
    /// Adds a copy of each slip that was drawn in a game that it did not lose.
    pub rewards: bool,
    pub opponent: Opponent,
}

/// One of the machine's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnSlip {
    pub grid: Grid,
    pub slip: u8,
    pub square: Move,
}

#[derive(Clone, Debug)]
pub struct Bags {
    pub settings: Settings,
    /// The moves with which every game begins.
    start: Vec<Move>,
    bags: HashMap<Grid, Bag>,
    pub games: u64,
    pub losses: u64,
    games_since_loss: u64,
    chance: Chance,
}

impl Bags {
    pub fn new(settings: Settings, seed: Seed) -> Self {
        let chance = seed.chance();
        Self { settings, start: Vec::new(), bags: HashMap::new(), games: 0, losses: 0, games_since_loss: 0, chance }
    }

    pub fn start(&self) -> &[Move] {
        &self.start
    }

    fn start_grid(&self) -> Grid {
        *Playthrough::after(&self.settings.game, &self.start).state()
    }

    /// From now on, games begin after these moves. What it has learned stays. It refuses a game that is over.
    pub fn start_from(&mut self, moves: &[Move]) -> bool {
        let goes_on = Playthrough::after(&self.settings.game, moves).outcome().is_none();
        if goes_on {
            self.start = moves.to_vec();
        }
        goes_on
    }

    /// Each bag that has been used, under its board's key.
    pub(super) fn contents(&self) -> BTreeMap<String, Bag> {
        self.bags.iter().map(|(grid, bag)| (self.settings.slips.key(grid), *bag)).collect()
    }

    /// Takes back what [`Bags::contents`] gave. `None` if there is a bag that no game could have led to.
    pub(super) fn filled(mut self, mut contents: BTreeMap<String, Bag>) -> Option<Self> {
        let Settings { game, slips, .. } = self.settings;
        let mut seen = HashSet::new();
        let mut waiting = vec![game.start()];
        while !contents.is_empty() {
            let grid = waiting.pop()?;
            if let Some(bag) = contents.remove(&slips.key(&grid)) {
                if bag.iter().zip(self.full()).any(|(copies, at_first)| *copies > at_first * MOST_COPIES) {
                    return None;
                }
                self.bags.insert(grid, bag);
            }
            for place in legal_squares(game, &grid) {
                let next = slips.bag_of(&game.play(&grid, Move::at(place)));
                if seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
        Some(self)
    }

    fn full(&self) -> Bag {
        std::array::from_fn(|slip| u8::from(slip < self.settings.slips.count().into()))
    }

    pub fn bag(&self, grid: &Grid) -> Bag {
        self.bags.get(&self.settings.slips.bag_of(grid)).copied().unwrap_or(self.full())
    }

    fn bag_mut(&mut self, grid: &Grid) -> &mut Bag {
        let full = self.full();
        self.bags.entry(self.settings.slips.bag_of(grid)).or_insert(full)
    }

    pub fn bags_used(&self) -> usize {
        self.bags.len()
    }

    /// How many kinds of slip have been taken out, in all bags together.
    pub fn slips_removed(&self) -> usize {
        let missing =
            |bag: &Bag| bag[..self.settings.slips.count().into()].iter().filter(|copies| **copies == 0).count();
        self.bags.values().map(missing).sum()
    }

    pub fn in_words(&self) -> Text {
        text!("bags-so-far", games = self.games, lost = self.losses, removed = self.slips_removed())
    }

    pub fn next_seat(&self) -> Seat {
        match self.settings.seat {
            Some(seat) => seat,
            None if self.games.is_multiple_of(2) => Seat::First,
            None => Seat::Second,
        }
    }

    /// Draws until a slip applies. With an empty bag, it gives the game up.
    pub fn draw(&mut self, grid: &Grid) -> Option<DrawnSlip> {
        loop {
            let bag = self.bag(grid);
            let mut slips = (1..).zip(bag).flat_map(|(slip, copies)| std::iter::repeat_n(slip, copies.into()));
            let slip: u8 = slips.nth(self.chance.below(bag.iter().map(|copies| usize::from(*copies)).sum()))?;
            match pick(self.settings.slips.allowed_by(slip, grid), &mut self.chance) {
                Some(square) => return Some(DrawnSlip { grid: *grid, slip, square }),
                None => self.bag_mut(grid)[usize::from(slip) - 1] = 0,
            }
        }
    }

    /// After a loss the last slip goes, and the one before it too if that empties the bag.
    pub fn conclude(&mut self, draws: &[DrawnSlip], is_lost: bool) {
        self.games += 1;
        if is_lost {
            self.losses += 1;
            // A game that is lost before the first draw teaches nothing, so it must not put off the search for one that does.
            self.games_since_loss = if draws.is_empty() { self.games_since_loss + 1 } else { 0 };
            for draw in draws.iter().rev() {
                let bag = self.bag_mut(&draw.grid);
                bag[usize::from(draw.slip) - 1] = 0;
                if bag.iter().any(|copies| *copies > 0) {
                    break;
                }
            }
            return;
        }
        self.games_since_loss += 1;
        if self.settings.rewards {
            for draw in draws {
                let copies = &mut self.bag_mut(&draw.grid)[usize::from(draw.slip) - 1];
                *copies = MOST_COPIES.min(*copies + 1);
            }
        }
    }

    /// Plays one game against its opponent, and learns from it.
    pub fn practise(&mut self) -> (Vec<Move>, Vec<DrawnSlip>) {
        let Settings { game, opponent, .. } = self.settings;
        let me = self.next_seat();
        // Twice in a row, so that it happens in each seat.
        let is_time_to_look = self.games_since_loss % PATIENCE >= PATIENCE - 2;
        if is_time_to_look && let Some(line) = self.losing_line(me) {
            let draws = self.draws_along(&line, me);
            self.conclude(&draws, true);
            return (line, draws);
        }
        let mut grid = self.start_grid();
        let mut moves = self.start.clone();
        let mut draws = Vec::new();
        while game.outcome(&grid).is_none() {
            let next = if game.mover(&grid) == me {
                let draw = self.draw(&grid);
                draws.extend(draw);
                draw.map(|draw| draw.square)
            } else {
                opponent.choose(game, &grid, &mut self.chance)
            };
            let Some(next) = next else { break };
            grid = game.play(&grid, next);
            moves.push(next);
        }
        self.conclude(&draws, game.outcome(&grid).is_none_or(|outcome| outcome == Outcome::Won(me.other())));
        (moves, draws)
    }

    /// The slips with which it would make its moves of this game.
    fn draws_along(&self, line: &[Move], me: Seat) -> Vec<DrawnSlip> {
        let game = self.settings.game;
        let mut grid = self.start_grid();
        let mut draws = Vec::new();
        for &square in line.iter().skip(self.start.len()) {
            if game.mover(&grid) == me {
                let allowing = self.favourites(&grid).find(|(_, squares)| squares.contains(square.0.into()));
                draws.extend(allowing.map(|(slip, _)| DrawnSlip { grid, slip, square }));
            }
            grid = game.play(&grid, square);
        }
        draws
    }

    /// What the saved strategy may play: the slips that apply and have the most copies, with their squares.
    fn favourites(&self, grid: &Grid) -> impl Iterator<Item = (u8, Bits)> {
        let mut favourites = Vec::new();
        let mut most_copies = 1;
        for (slip, copies) in (1..=self.settings.slips.count()).zip(self.bag(grid)) {
            if copies < most_copies {
                continue;
            }
            let squares = self.settings.slips.allowed_by(slip, grid);
            if squares.0 == 0 {
                continue;
            }
            if copies > most_copies {
                most_copies = copies;
                favourites.clear();
            }
            favourites.push((slip, squares));
        }
        favourites.into_iter()
    }

    /// Visits each board that can come up with the machine in this seat, until `is_sought` holds, and gives the moves
    /// to that board. `is_sought` is told whether the machine is out of slips there.
    fn line_to(&self, me: Seat, is_sought: impl Fn(&Grid, bool) -> bool) -> Option<Vec<Move>> {
        let game = self.settings.game;
        let mut seen = HashSet::new();
        let mut waiting = vec![(self.start_grid(), self.start.clone())];
        while let Some((grid, line)) = waiting.pop() {
            let is_over = game.outcome(&grid).is_some();
            let squares = if is_over {
                Bits(0)
            } else if game.mover(&grid) == me {
                Bits(self.favourites(&grid).fold(0, |all, (_, squares)| all | squares.0))
            } else {
                legal_squares(game, &grid)
            };
            if is_sought(&grid, !is_over && squares.0 == 0) {
                return Some(line);
            }
            for square in squares.map(Move::at) {
                let next = game.play(&grid, square);
                if seen.insert(next) {
                    waiting.push((next, [&line[..], &[square]].concat()));
                }
            }
        }
        None
    }

    /// A game that it can lose and would learn from, which leaves out those lost before its first move.
    fn losing_line(&self, me: Seat) -> Option<Vec<Move>> {
        let game = self.settings.game;
        let made_at_start = game.moves_made(&self.start_grid(), me);
        self.line_to(me, |grid, is_stuck| {
            (is_stuck || self.has_lost(me, grid)) && game.moves_made(grid, me) > made_at_start
        })
    }

    fn has_lost(&self, me: Seat, grid: &Grid) -> bool {
        self.settings.game.outcome(grid) == Some(Outcome::Won(me.other()))
    }

    pub fn safety(&self) -> Safety {
        let seats = match self.settings.seat {
            Some(seat) => vec![seat],
            None => Seat::BOTH.to_vec(),
        };
        if seats.iter().any(|me| self.losing_line(*me).is_some()) {
            Safety::CanLose
        } else if seats
            .iter()
            .any(|me| self.line_to(*me, |grid, is_stuck| is_stuck || self.has_lost(*me, grid)).is_some())
        {
            Safety::Hopeless
        } else {
            Safety::Safe
        }
    }

    pub fn to_document(&self, name: &str) -> Document {
        let slips = self.settings.slips;
        let mut knowledge = Knowledge::default();
        for (grid, bag) in &self.bags {
            for (count, copies) in knowledge.entry(slips.table(), slips.key(grid)).iter_mut().zip(bag) {
                *count = (*copies).into();
            }
        }
        let bag = if slips == Slips::Cards { "cards" } else { "squares" };
        let nodes = [
            ("bag", node("in-bag", &[("bag", bag.to_owned())], &[("no", "not-in-bag")])),
            ("not-in-bag", node("veto", &[], &[])),
        ];
        let main = Graph {
            start: Some("bag".to_owned()),
            nodes: nodes.map(|(id, node)| (id.to_owned(), node)).into(),
            knowledge: Some(Arc::new(knowledge)),
        };
        Document { no_move: NoMove::Forfeit, main, ..Document::new(name, any_game(self.settings.game).name) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Safety {
    CanLose,
    Safe,
    /// It still loses, but only before its first move, as by an empty first bag. So there is nothing left to learn.
    Hopeless,
}

impl Safety {
    pub fn in_words(self) -> Text {
        match self {
            Self::CanLose => text!("bags-can-lose"),
            Self::Safe => text!("bags-safe"),
            Self::Hopeless => text!("bags-hopeless"),
        }
    }
}

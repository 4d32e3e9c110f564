//! Learning by losing: a bag of slips for each board, from which what lost or did not apply is taken out.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::node;
use super::sparring::{Opponent, entry_of, pick};
use crate::base::chance::{Chance, Seed};
use crate::base::text::{Text, text};
use crate::engine::game::{Game, Move, MoveSet, Outcome, Seat};
use crate::engine::strategy::knowledge::Knowledge;
use crate::engine::strategy::{Document, Graph, NoMove};
use crate::games::catalog::cards::{CARDS, Slips};
use crate::games::catalog::{Grid, TicTacToe};

/// Of one slip. With more, the others would hardly ever be tried again.
const MOST_COPIES: u8 = 9;

/// Games without a loss, after which one that can still be lost is looked for and played. Chance alone needs millions
/// of games to find the last few.
const PATIENCE: u64 = 100;

/// The copies of each slip.
pub type Bag = [u8; CARDS as usize];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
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
pub struct Draw {
    pub grid: Grid,
    pub slip: u8,
    pub square: Move,
}

#[derive(Clone, Debug)]
pub struct Bags {
    pub rules: Rules,
    bags: HashMap<Grid, Bag>,
    pub games: u64,
    pub losses: u64,
    games_since_loss: u64,
    chance: Chance,
}

impl Bags {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self { rules, bags: HashMap::new(), games: 0, losses: 0, games_since_loss: 0, chance: seed.chance() }
    }

    /// Each bag that has been used, under its board's key.
    pub(super) fn contents(&self) -> BTreeMap<String, Bag> {
        self.bags.iter().map(|(grid, bag)| (self.rules.slips.key(grid), *bag)).collect()
    }

    /// Takes back what [`Bags::contents`] gave. `None` if there is a bag that no game could have led to.
    pub(super) fn filled(mut self, mut contents: BTreeMap<String, Bag>) -> Option<Self> {
        let (Rules { game, slips, .. }, full) = (self.rules, self.full());
        let (mut seen, mut waiting) = (HashSet::new(), vec![game.start()]);
        while let Some(grid) = waiting.pop().filter(|_| !contents.is_empty()) {
            if let Some(bag) = contents.remove(&slips.key(&grid)) {
                if bag.iter().zip(full).any(|(copies, at_first)| *copies > at_first * MOST_COPIES) {
                    return None;
                }
                self.bags.insert(grid, bag);
            }
            let next = game.move_set(&grid)?.map(|place| slips.bag_of(&game.play(&grid, Move::at(place))));
            waiting.extend(next.filter(|next| seen.insert(*next)));
        }
        contents.is_empty().then_some(self)
    }

    fn full(&self) -> Bag {
        std::array::from_fn(|slip| u8::from(slip < self.rules.slips.count().into()))
    }

    pub fn bag(&self, grid: &Grid) -> Bag {
        self.bags.get(&self.rules.slips.bag_of(grid)).copied().unwrap_or(self.full())
    }

    fn bag_mut(&mut self, grid: &Grid) -> &mut Bag {
        let full = self.full();
        self.bags.entry(self.rules.slips.bag_of(grid)).or_insert(full)
    }

    /// How many bags there are, and how many kinds of slip have been taken out of them in all.
    pub fn size(&self) -> [usize; 2] {
        let missing = |bag: &Bag| bag[..self.rules.slips.count().into()].iter().filter(|copies| **copies == 0).count();
        [self.bags.len(), self.bags.values().map(missing).sum()]
    }

    pub fn in_words(&self) -> Text {
        let [bags, removed] = self.size();
        text!("bags-so-far", games = self.games, lost = self.losses, bags = bags, removed = removed)
    }

    pub fn next_seat(&self) -> Seat {
        self.rules.seat.unwrap_or(Seat::BOTH[(self.games % 2) as usize])
    }

    /// Draws until a slip applies. With an empty bag, it gives the game up.
    pub fn draw(&mut self, grid: &Grid) -> Option<Draw> {
        loop {
            let bag = self.bag(grid);
            let mut slips = (1..).zip(bag).flat_map(|(slip, copies)| std::iter::repeat_n(slip, copies.into()));
            let slip: u8 = slips.nth(self.chance.below(bag.iter().map(|copies| usize::from(*copies)).sum()))?;
            match pick(self.rules.slips.allowed_by(slip, grid), &mut self.chance) {
                Some(square) => return Some(Draw { grid: *grid, slip, square }),
                None => self.bag_mut(grid)[usize::from(slip) - 1] = 0,
            }
        }
    }

    /// After a loss the last slip goes, and the one before it too if that empties the bag.
    pub fn conclude(&mut self, draws: &[Draw], is_lost: bool) {
        (self.games, self.losses) = (self.games + 1, self.losses + u64::from(is_lost));
        self.games_since_loss = if is_lost { 0 } else { self.games_since_loss + 1 };
        let rewards = self.rules.rewards;
        for Draw { grid, slip, .. } in draws.iter().rev().filter(|_| is_lost || rewards) {
            let bag = self.bag_mut(grid);
            let copies = &mut bag[usize::from(*slip) - 1];
            *copies = if is_lost { 0 } else { MOST_COPIES.min(*copies + 1) };
            if is_lost && bag.iter().any(|copies| *copies > 0) {
                break;
            }
        }
    }

    /// Plays one game against its opponent, and learns from it.
    pub fn practise(&mut self) -> (Vec<Move>, Vec<Draw>) {
        let (Rules { game, opponent, .. }, me) = (self.rules, self.next_seat());
        let (mut grid, mut moves, mut draws) = (game.start(), Vec::new(), Vec::new());
        // Twice in a row, so that it happens in each seat.
        let is_time_to_look = self.games_since_loss % PATIENCE >= PATIENCE - 2;
        if is_time_to_look && let Some(line) = self.losing_line(me) {
            for &square in &line {
                if game.mover(&grid) == me {
                    let slip = self
                        .favourites(&grid)
                        .find(|(_, squares)| squares.into_iter().any(|place| Move::at(place) == square));
                    draws.extend(slip.map(|(slip, _)| Draw { grid, slip, square }));
                }
                grid = game.play(&grid, square);
            }
            self.conclude(&draws, true);
            return (line, draws);
        }
        while game.outcome(&grid).is_none() {
            let next = match game.mover(&grid) == me {
                true => self.draw(&grid).inspect(|draw| draws.push(*draw)).map(|draw| draw.square),
                false => opponent.choose(game, &grid, &mut self.chance),
            };
            let Some(next) = next else { break };
            grid = game.play(&grid, next);
            moves.push(next);
        }
        self.conclude(&draws, game.outcome(&grid).is_none_or(|outcome| outcome == Outcome::Won(me.other())));
        (moves, draws)
    }

    /// What the saved strategy may play: the slips that apply and have the most copies, with their squares.
    fn favourites(&self, grid: &Grid) -> impl Iterator<Item = (u8, MoveSet)> {
        let slips = (1..=self.rules.slips.count()).zip(self.bag(grid)).filter(|(_, copies)| *copies > 0);
        let slips = slips.map(|(slip, copies)| (copies, slip, self.rules.slips.allowed_by(slip, grid)));
        let usable: Vec<_> = slips.filter(|(.., squares)| squares.0 != 0).collect();
        let most = usable.iter().map(|(copies, ..)| *copies).max();
        usable.into_iter().filter(move |(copies, ..)| Some(*copies) == most).map(|(_, slip, squares)| (slip, squares))
    }

    /// Visits each board that can come up with the machine in this seat, until `is_sought` holds, and gives the moves
    /// to that board. `is_sought` is told whether the machine is out of slips there.
    fn line_to(&self, me: Seat, is_sought: impl Fn(&Grid, bool) -> bool) -> Option<Vec<Move>> {
        let game = self.rules.game;
        let (mut seen, mut waiting) = (HashSet::new(), vec![(game.start(), Vec::new())]);
        while let Some((grid, line)) = waiting.pop() {
            let moves = match (game.outcome(&grid), game.mover(&grid) == me) {
                (Some(_), _) => None,
                (None, true) => Some(MoveSet(self.favourites(&grid).fold(0, |all, (_, squares)| all | squares.0))),
                (None, false) => game.move_set(&grid),
            };
            if is_sought(&grid, moves.is_some_and(|moves| moves.0 == 0)) {
                return Some(line);
            }
            let next = moves.into_iter().flatten().map(Move::at).map(|square| (game.play(&grid, square), square));
            let unseen = next.filter(|(next, _)| seen.insert(*next));
            waiting.extend(unseen.map(|(next, square)| (next, [&line[..], &[square]].concat())));
        }
        None
    }

    /// A game that it can lose and would learn from, which leaves out those given up before its first move.
    fn losing_line(&self, me: Seat) -> Option<Vec<Move>> {
        let game = self.rules.game;
        self.line_to(me, |grid, is_stuck| {
            game.outcome(grid) == Some(Outcome::Won(me.other())) || (is_stuck && game.moves_made(grid, me) > 0)
        })
    }

    pub fn safety(&self) -> Safety {
        let seats = match self.rules.seat {
            Some(seat) => vec![seat],
            None => Seat::BOTH.to_vec(),
        };
        if seats.iter().any(|me| self.losing_line(*me).is_some()) {
            Safety::CanLose
        } else if seats.iter().any(|me| self.line_to(*me, |_, is_stuck| is_stuck).is_some()) {
            Safety::Hopeless
        } else {
            Safety::Safe
        }
    }

    pub fn to_document(&self, name: &str) -> Document {
        let (slips, mut knowledge) = (self.rules.slips, Knowledge::default());
        for (grid, bag) in &self.bags {
            knowledge
                .entry(slips.table(), slips.key(grid))
                .iter_mut()
                .zip(bag)
                .for_each(|(count, copies)| *count = (*copies).into());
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
        Document { no_move: NoMove::Forfeit, main, ..Document::new(name, entry_of(self.rules.game).name) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Safety {
    CanLose,
    Safe,
    /// It still loses, but only by an empty first bag, so there is nothing left to learn.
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

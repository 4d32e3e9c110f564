//! What the coach has to say about one position.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Rules};
use crate::engine::player::PlayerSpec;
use crate::engine::search::mcts::{Advice, Tree};

/// As messages select on them.
pub const RESULTS: [&str; 3] = ["win", "draw", "loss"];
/// Two guesses that are nearer than this say nothing about which move is better.
pub const NOISE: f64 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Recommended,
    Neutral,
    Avoided,
}

#[derive(Clone, Debug)]
pub struct Counsel {
    /// Those that led to the position.
    pub moves: Vec<Move>,
    /// In a solved endgame its shares are the exact ones.
    pub advice: Advice,
    /// One for each legal move: the recommended one first, and the worst last.
    pub tips: Vec<Tip>,
    pub tree: Arc<Tree>,
    pub engine: PlayerSpec,
    /// Sure mistakes for which the moves to avoid had no room.
    pub(super) unmarked_mistakes: usize,
    pub(super) seed: Seed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub candidate: Move,
    pub stance: Stance,
    pub fact: Option<Text>,
    pub outlook: Text,
    /// For a move to avoid: what the recommended one would bring.
    pub contrast: Option<Text>,
}

impl Tip {
    /// `named` is its move in words.
    pub fn title(&self, named: Text) -> Text {
        match self.stance {
            Stance::Recommended => text!("tip-recommended", named = named),
            Stance::Avoided => text!("tip-avoided", named = named),
            Stance::Neutral => named,
        }
    }

    pub fn reason(&self) -> String {
        self.fact
            .iter()
            .chain([&self.outlook])
            .chain(&self.contrast)
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Counsel {
    /// What to think of the moves that are not marked, and where its figures come from.
    pub fn source(&self) -> Text {
        let is_all_one = self.tips.len() > 1 && self.marked().count() == 1;
        if self.unmarked_mistakes > 0 {
            text!("counsel-more-mistakes", count = self.unmarked_mistakes, source = self.method())
        } else if is_all_one && self.is_exact() {
            text!("counsel-all-alike", source = self.method())
        } else if is_all_one {
            text!("counsel-no-worse", source = self.method())
        } else {
            self.method()
        }
    }

    fn is_exact(&self) -> bool {
        self.advice.estimates.iter().all(|estimate| estimate.proven)
    }

    fn method(&self) -> Text {
        match self.engine {
            _ if self.is_exact() => text!("counsel-exact"),
            PlayerSpec::Net(..) => text!("counsel-by-net", simulations = self.advice.simulations),
            _ => text!("counsel-by-playouts", simulations = self.advice.simulations),
        }
    }

    /// What happens with the last of the first `shown` moves of a line. `words` names a move.
    pub fn caption(&self, rules: &dyn Rules, line: &[Move], shown: usize, words: impl Fn(Move) -> Text) -> Text {
        let Some(last) = shown.checked_sub(1) else { return text!("line-start") };
        let after = |plies: usize| rules.position(&[&self.moves[..], &line[..plies]].concat());
        let me = rules.position(&self.moves).mover;
        let played = if after(last).mover == me {
            text!("line-mine", named = words(line[last]))
        } else {
            text!("line-theirs", named = words(line[last]))
        };
        let Some(outcome) = after(shown).outcome else { return played };
        text!("line-end", played = played, result = RESULTS[outcome.place_for(me)])
    }

    pub fn tip(&self, candidate: Move) -> Option<&Tip> {
        self.tips.iter().find(|tip| tip.candidate == candidate)
    }

    /// The recommended move, and then those to avoid, from the worst on.
    pub fn marked(&self) -> impl Iterator<Item = &Tip> {
        self.tips.iter().take(1).chain(self.tips.iter().rev().filter(|tip| tip.stance == Stance::Avoided))
    }
}

//! Each rule as a strategy. Its numbers are knobs, so that they can be swept and tuned.

use super::rule::{Anchor, Kind, Rule, value_of};
use crate::arena::analysis::knobs;
use crate::base::number;
use crate::engine::strategy::{Document, Knob, Node};
use crate::games::catalog::AnyGame;

/// The word for each of the dilemma's options.
const DILEMMA: [&str; 2] = ["cooperate", "defect"];
const LONGEST_WAR: f64 = 10.0;

impl Rule {
    pub fn to_document(&self, game: &AnyGame, name: &str) -> Document {
        let mut builder =
            Builder { game, kind: Kind::of(game), document: crate::games::catalog::new_strategy(name, game, None) };
        match *self {
            Self::Fixed(option) => builder.set(builder.kind.name(), option),
            Self::CostPlus(margin) => {
                let plus = builder.knob("margin", margin, [0.0, builder.range()[1]]);
                builder.add("price", "set-price", &[("to", "my-cost"), ("plus", &plus)], &[]);
            }
            Self::Follow { anchor, steps, opening, limit } => {
                if let Some(limit) = limit {
                    builder.guard(limit);
                }
                builder.follow(anchor, steps, opening);
            }
            Self::Punish { peace, war, rounds } => {
                builder.ask_if_provoked(rounds);
                builder.set("war", war);
                builder.set("peace", peace);
            }
            Self::Bundled(ref strategy, ref setting) => {
                builder.document = Document { name: name.to_owned(), ..strategy.document().clone() };
                knobs::apply(setting, &mut builder.document);
            }
        }
        builder.document
    }
}

struct Builder<'a> {
    game: &'a AnyGame,
    kind: Kind,
    document: Document,
}

impl Builder<'_> {
    /// The first block is the start.
    fn add(&mut self, id: &str, block: &str, with: &[(&str, &str)], exits: &[(&str, &str)]) {
        let owned =
            |pairs: &[(&str, &str)]| pairs.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
        let node = Node { block: block.to_owned(), with: owned(with), exits: owned(exits), ..Node::default() };
        self.document.main.start.get_or_insert_with(|| id.to_owned());
        self.document.main.nodes.insert(id.to_owned(), node);
    }

    /// Gives the parameter's value that names it.
    fn knob(&mut self, name: &str, value: f64, [min, max]: [f64; 2]) -> String {
        let knob = Knob { value, min: Some(min.min(value)), max: Some(max.max(value)) };
        self.document.knobs.insert(name.to_owned(), knob);
        format!("${name}")
    }

    fn range(&self) -> [f64; 2] {
        let count = self.game.market().map_or(1, |market| market.scenario.steps().count as usize);
        [0, count - 1].map(|place| value_of(self.game, place))
    }

    fn option_knob(&mut self, name: &str, option: usize) -> String {
        self.knob(name, value_of(self.game, option), self.range())
    }

    fn set(&mut self, id: &str, option: usize) {
        if self.kind == Kind::Dilemma {
            return self.add(id, "choose", &[("to", DILEMMA[option])], &[]);
        }
        let (word, value) = (self.kind.name(), self.option_knob(id, option));
        self.add(id, &format!("set-{word}"), &[("to", "number"), (word, &value)], &[]);
    }

    /// Vetoes what is past the limit, so that the nearest choice wins.
    fn guard(&mut self, limit: usize) {
        let value = self.option_knob("limit", limit);
        let (block, is) =
            if self.kind == Kind::Price { ("this-price", "at-least") } else { ("this-quantity", "at-most") };
        let with = [("is", is), ("than", "number"), ("value", &value)];
        self.add("limit", block, &with, &[("yes", "follow"), ("no", "too-far")]);
        self.add("too-far", "veto", &[], &[]);
    }

    fn follow(&mut self, anchor: Anchor, steps: i32, opening: usize) {
        if self.kind == Kind::Dilemma {
            return self.add("follow", "choose", &[("to", "copy-rival"), ("first", DILEMMA[opening])], &[]);
        }
        let to = match (anchor, self.kind) {
            (Anchor::Average, _) => "rival-last",
            (Anchor::Least, Kind::Price) => "cheapest-rival",
            (Anchor::Least, _) => "smallest-rival",
            (Anchor::Most, Kind::Price) => "dearest-rival",
            (Anchor::Most, _) => "largest-rival",
            (Anchor::Own, _) => "my-last",
            (Anchor::BestReply, _) => "best-reply",
        };
        let [lowest, highest] = self.range();
        let gap = number::rounded(f64::from(steps) * (value_of(self.game, 1) - lowest), 9);
        let reach = number::rounded((highest - lowest) / 2.0, 9);
        let plus = self.knob("gap", gap, [-reach, reach]);
        let opening = self.option_knob("opening", opening);
        let with = [("to", to), ("plus", &plus), ("first", "number"), ("opening", &opening)];
        self.add("follow", &format!("set-{}", self.kind.name()), &with, &[]);
    }

    fn ask_if_provoked(&mut self, rounds: usize) {
        let rounds =
            if rounds == 0 { "0".to_owned() } else { self.knob("war-rounds", rounds as f64, [1.0, LONGEST_WAR]) };
        let (block, mut with) = match self.kind {
            Kind::Price => ("was-undercut", Vec::new()),
            Kind::Quantity => ("rival-offers", vec![("what", "offered-more"), ("times", "1")]),
            _ => ("choice-count", vec![("whose", "rivals"), ("what", "defected"), ("times", "1")]),
        };
        with.push(("rounds", &rounds));
        self.add("provoked", block, &with, &[("yes", "war"), ("no", "peace")]);
    }
}

//! "Why this move?": a trace put into words.

use crate::base::number;
use crate::base::text::{printable, say};
use crate::engine::interpreter::{DIRECTIONS, FALLBACK_POINTS, Step, Trace};
use crate::engine::strategy::Node;
use crate::engine::strategy::check::{Checked, CheckedBlock};
use crate::engine::strategy::declaration::{Roles, Terms};

/// One reason for a move's score.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// `None` for the game's fallback, which is no block.
    pub step: Option<usize>,
    pub words: String,
    /// What it adds to the final score. `None` is the veto.
    pub points: Option<f64>,
}

impl Reason {
    pub fn amount(&self) -> String {
        self.points.map_or_else(|| say!("veto"), number::signed)
    }
}

/// Two moves' reasons, without those that both have.
pub fn difference([mut one, mut other]: [Vec<Reason>; 2]) -> [Vec<Reason>; 2] {
    one.retain(|reason| {
        let shared = other.iter().position(|twin| (&twin.words, twin.points) == (&reason.words, reason.points));
        shared.map(|place| other.remove(place)).is_none()
    });
    [one, other]
}

#[derive(Clone, Copy)]
pub struct Account<'a> {
    pub strategy: &'a Checked,
    pub trace: &'a Trace,
}

impl<'a> Account<'a> {
    pub fn block(self, step: usize) -> &'a CheckedBlock {
        let Step { graph, block, .. } = self.trace.steps[step];
        &self.strategy.graphs[graph].blocks[block]
    }

    /// The loops and sub-strategies that a step ran in, from the innermost outwards.
    pub fn around(self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.trace.steps[step].parent, move |outer| self.trace.steps[*outer].parent)
    }

    pub fn roles(self, step: usize) -> Roles {
        if self.trace.steps[step].me == self.trace.steps[0].me { Roles::Plain } else { Roles::Swapped }
    }

    pub fn exit(self, step: usize) -> Option<&'a str> {
        self.block(step).declaration.exits.get(self.trace.steps[step].exit?).map(String::as_str)
    }

    /// The step's block as a sentence, with the real side and the loop's direction filled in.
    pub fn sentence(self, step: usize) -> String {
        self.sentence_in(step, Terms::PLAIN)
    }

    pub fn sentence_in(self, step: usize, terms: &Terms) -> String {
        self.block(step).declaration.sentence_in(&self.node(step), self.roles(step), terms)
    }

    /// What the step itself adds to the final score. The shares of all steps, and any fallback, sum to that score.
    pub fn share(self, step: usize) -> f64 {
        let block = self.block(step);
        let Step { before, after, is_overruled, is_idle, .. } = self.trace.steps[step];
        if block.uses.is_some() || !block.declaration.passes.is_empty() || is_overruled || is_idle {
            return 0.0;
        }
        let weight = |outer: usize| match self.block(outer).uses {
            // A block's body has no weight: its score only picks an exit.
            Some(_) if self.exit(outer) == Some("error") => 0.0,
            Some(_) => self.block(outer).arguments.find_number("weight").unwrap_or(0.0),
            None => 1.0,
        };
        let before = if block.declaration.decides() { 0.0 } else { before };
        let weight: f64 = self.around(step).map(weight).product();
        if weight == 0.0 { 0.0 } else { (after - before) * weight }
    }

    /// The final score, or the word for a veto.
    pub fn total(self) -> String {
        self.trace.score.map_or_else(|| say!("veto"), number::show)
    }

    /// The steps that changed the score, in order; or the veto alone.
    pub fn reasons(self) -> Vec<Reason> {
        self.reasons_in(Terms::PLAIN)
    }

    pub fn reasons_in(self, terms: &Terms) -> Vec<Reason> {
        let steps = 0..self.trace.steps.len();
        let reason = |step, points| Reason { step: Some(step), words: self.words(step, terms), points };
        match self.trace.score {
            None if self.trace.left_out == 0 => steps.last().map(|step| reason(step, None)).into_iter().collect(),
            None => Vec::new(),
            Some(_) => {
                let scoring = steps.filter(|step| self.share(*step) != 0.0);
                let fallback = self.trace.fallback.as_ref().map(|words| Reason {
                    step: None,
                    words: words.to_string(),
                    points: Some(FALLBACK_POINTS),
                });
                scoring.map(|step| reason(step, Some(self.share(step)))).chain(fallback).collect()
            }
        }
    }

    /// The nearest finding on the way to a step, or else the step's own sentence.
    fn words(self, step: usize, terms: &Terms) -> String {
        let finding = |earlier| {
            self.block(earlier).declaration.because(
                &self.node(earlier),
                self.roles(earlier),
                self.exit(earlier)?,
                terms,
            )
        };
        let way_back = std::iter::successors(Some(step), |later| self.wired_from(*later));
        // A block that gave points of its own has told its story already.
        let mut unspent = way_back.take_while(|earlier| *earlier == step || !self.is_scoring(*earlier));
        let found = match unspent.find_map(finding) {
            Some(cause) if self.block(step).declaration.decides() => {
                format!("{} ({cause})", self.sentence_in(step, terms))
            }
            found => found.unwrap_or_else(|| self.sentence_in(step, terms)),
        };
        self.node(step).label.map_or(found.clone(), |label| format!("{}: {found}", printable(&label)))
    }

    fn is_scoring(self, step: usize) -> bool {
        !self.is_passed_by(step) && (self.block(step).declaration.exits.len() == 1 || self.share(step) != 0.0)
    }

    /// A block for another decision lets a finding through, unless other ways join after it.
    fn is_passed_by(self, step: usize) -> bool {
        let Step { graph, is_idle, .. } = self.trace.steps[step];
        let wires = self.strategy.graphs[graph].blocks.iter().flat_map(|block| &block.exits);
        is_idle && wires.filter(|target| Some(*target) == self.block(step).exits.first()).count() == 1
    }

    /// The step whose wire led to this one. The first of a pass or a graph has none.
    pub fn wired_from(self, step: usize) -> Option<usize> {
        let here = &self.trace.steps[step];
        let before = step.checked_sub(1)?;
        let sibling = [before]
            .into_iter()
            .chain(self.around(before))
            .find(|other| self.trace.steps[*other].parent == here.parent)?;
        (*self.block(sibling).exits.get(self.trace.steps[sibling].exit?)? == Some(here.block)).then_some(sibling)
    }

    fn node(self, step: usize) -> Node {
        let Step { graph, block, direction, .. } = self.trace.steps[step];
        let mut node = self.strategy.graphs[graph].node(block).unwrap_or_default();
        if let Some(direction) = direction
            && self.block(step).arguments.find_word("direction") == Some("current")
        {
            node.with.insert("direction".to_owned(), DIRECTIONS[usize::from(direction)].to_owned());
        }
        node
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::chance::Seed;
    use crate::engine::game::property_tests::check;
    use crate::engine::strategy::random::{Blocks, random_moves, random_strategy};
    use crate::games::catalog;
    use crate::testing::{bundled, checked};

    fn reasons(strategy: &Checked, moves: &str, rated: u16) -> Vec<String> {
        let game = catalog::game("connect-four").unwrap();
        let moves = game.rules.read_moves(moves).unwrap();
        let trace = &game.players.trace(strategy, &moves, crate::engine::game::Move(rated - 1), Seed(0)).unwrap();
        Account { strategy, trace }
            .reasons()
            .iter()
            .map(|reason| format!("{} {}", reason.words, reason.amount()))
            .collect()
    }

    #[test]
    fn the_papers_1100_points_are_explained() {
        assert_eq!(
            reasons(&bundled("average-joe"), "4453145", 5),
            ["one of mine to the west +100", "two of mine to the south-west +1000"]
        );
    }

    #[test]
    fn one_finding_explains_only_the_first_change_after_it() {
        let strategy = checked(
            "start: a\nnodes:\n  a: {block: would-win, with: {who: opponent}, exits: {yes: b}}\n  \
 b: {block: change-score, with: {value: 1000}, exits: {next: c}}\n  c: {block: change-score, with: {how: multiply, value: 2}}",
        );
        assert_eq!(reasons(&strategy, "12121", 1), ["my opponent would win here +1000", "Multiply score by 2 +1000"]);
    }

    #[test]
    fn only_the_last_price_set_is_a_reason() {
        let strategy = &*checked(
            "game: price-war\nstart: a\nnodes:\n  a: {block: use-strategy, with: {strategy: premium}, exits: {next: b}}\n  b: {block: set-price}",
        );
        let trace = &catalog::game("price-war")
            .unwrap()
            .players
            .trace(strategy, &[], crate::engine::game::Move(3), Seed(0))
            .unwrap();
        let reasons = Account { strategy, trace }.reasons();
        assert_eq!(
            reasons.iter().map(|reason| (&*reason.words, reason.points)).collect::<Vec<_>>(),
            [("Set price to 5", Some(100.0))]
        );
    }

    #[test]
    fn after_a_mock_throw_in_the_real_side_is_named() {
        let strategy = checked(
            "start: a\nnodes:\n  a: {block: mock-throw-in, exits: {next: b}}\n  b: {block: can-win, exits: {yes: c}}\n  c: {block: veto}",
        );
        assert_eq!(reasons(&strategy, "12121", 7), ["my opponent can win at once veto"]);
    }

    #[test]
    fn the_shares_sum_to_the_score() {
        check(400, proptest::num::u64::ANY, |seed| {
            let game = catalog::game(["connect-four", "price-war"][seed as usize % 2]).unwrap();
            let mut chance = Seed(seed).chance();
            let strategy = &random_strategy(&mut chance, game.name, Blocks::Tame);
            let moves = random_moves(&mut chance, &*game.rules);
            let rated = chance.pick(&game.rules.position(&moves).legal).unwrap();
            let Ok(trace) = &game.players.trace(strategy, &moves, rated, Seed(seed)) else { return };
            let reasons = Account { strategy, trace }.reasons();
            let (sum, size) = reasons
                .iter()
                .filter_map(|reason| reason.points)
                .fold((0.0, 1.0), |(sum, size), points| (sum + points, size + points.abs()));
            if let Some(score) = trace.score
                && trace.left_out == 0
            {
                assert!((sum - score).abs() <= size * 1e-9, "seed {seed}: {sum} is not {score}");
            }
        });
    }
}

//! What the words of a rule, such as "the fighting price", come to in one market.

use std::collections::BTreeSet;

use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::strategy::check::CheckedBlock;
use crate::engine::strategy::declaration::Category;
use crate::games::catalog::{AnyGame, Dial, Economy, Landmarks, Scenario, Trade};

/// A word that a manager needs explained, in the order of the glossary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    ListPrice,
    ListMargin,
    FightingPrice,
    Step,
    BestReply,
    ThisPrice,
    Points,
}

/// All amounts are those at the start, before any shock.
pub struct RuleTerms {
    scenario: Scenario,
    economy: Economy,
    landmarks: Landmarks,
}

impl RuleTerms {
    /// Only a price war has them.
    pub fn of(game: &AnyGame) -> Option<Self> {
        let scenario = game.market().filter(|market| market.scenario.trade == Trade::Prices)?.scenario.clone();
        let economy = Economy::of(&scenario);
        Some(Self { landmarks: Landmarks::of(&economy), economy, scenario })
    }

    /// The block's `sentence` for a reader who has seen no blocks. `is_alone` says that it is the whole rule.
    pub fn reword(&self, block: &CheckedBlock, sentence: String, is_alone: bool) -> String {
        if is_alone && is_best_reply(block) {
            return say!("debrief-rule-best-reply", firms = self.scenario.firms());
        }
        if block.declaration.name == "veto" {
            return say!("debrief-rule-veto");
        }
        let Some(amount) = self.amount(block) else { return sentence };
        let words = sentence.trim_end_matches(['.', '?']);
        let (price, end) = (self.scenario.price(amount), &sentence[words.len()..]);
        // After "+75% of the list margin", a bare amount would be taken for that margin.
        let is_sum = !has_opening(block) && block.arguments.find_number("plus") != Some(0.0);
        let amount = if is_sum { say!("debrief-rule-sum", price = price) } else { price };
        format!("{words} ({amount}){end}")
    }

    /// The price that the block's sentence ends on, unless that depends on the play.
    fn amount(&self, block: &CheckedBlock) -> Option<f64> {
        let arguments = &block.arguments;
        let target = target_of(block)?;
        if has_opening(block) {
            return self.price_named(arguments.find_word("first")?);
        }
        let price = self.price_named(target)?;
        let plus = arguments.find_number("plus")?;
        let steps = self.scenario.steps();
        let added = match arguments.find_word("unit")? {
            "steps" => plus * steps.step(),
            "percent" => plus * price / 100.0,
            "list-margin" => plus * self.landmarks.list_margin / 100.0,
            _ => plus,
        };
        // A firm can only ask a price on offer.
        Some(if block.declaration.decides() { steps.value(steps.nearest(price + added)) } else { price + added })
    }

    fn price_named(&self, word: &str) -> Option<f64> {
        let steps = self.scenario.steps();
        match word {
            "list-price" => Some(self.landmarks.list_price),
            "best-common" => Some(self.landmarks.best_common(0)),
            "lowest" => Some(steps.value(0)),
            "highest" => Some(steps.value(steps.nearest(self.scenario.value(Dial::HighestPrice)))),
            // The others would differ from seat to seat.
            _ if self.scenario.get(Dial::SecondCost).is_some() => None,
            "my-cost" => Some(self.economy.cost(Seat::First, 0)),
            "fighting-price" => Some(self.landmarks.fighting_price(&self.economy, Seat::First, 0)),
            "equilibrium" => self.landmarks.equilibrium(Seat::First, 0),
            _ => None,
        }
    }

    /// A sentence for each term. `None` if there is nothing to explain.
    pub fn glossary(&self, used: &BTreeSet<Term>) -> Option<String> {
        let price = |amount: f64| self.scenario.price(amount);
        let explain = |term: &Term| match term {
            Term::ListPrice => say!("debrief-term-list-price", price = price(self.landmarks.list_price)),
            Term::ListMargin => say!("debrief-term-list-margin", margin = price(self.landmarks.list_margin)),
            Term::FightingPrice => say!("debrief-term-fighting-price"),
            Term::Step => say!("debrief-term-step", step = price(self.scenario.steps().step())),
            Term::BestReply => say!("debrief-term-best-reply"),
            Term::ThisPrice => say!("debrief-term-this-price"),
            Term::Points => say!("debrief-term-points"),
        };
        let mut sentences: Vec<String> = used.iter().map(explain).collect();
        if self.economy.shock_round.is_some() {
            sentences.push(say!("debrief-term-before-shock"));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

/// Those that the block's sentence has, once it is reworded.
pub fn terms_in(block: &CheckedBlock, is_alone: bool) -> Vec<Term> {
    let (name, arguments) = (block.declaration.name.as_str(), &block.arguments);
    let target = target_of(block);
    let opening = if has_opening(block) { arguments.find_word("first") } else { None };
    let has_offset = target.is_some_and(|target| target != "number") && arguments.find_number("plus") != Some(0.0);
    let unit = if has_offset { arguments.find_word("unit") } else { None };
    let gives_points = block.declaration.category == Category::Score && name != "veto";
    let all = [
        (Term::ListPrice, [target, opening].contains(&Some("list-price")) || unit == Some("list-margin")),
        (Term::ListMargin, unit == Some("list-margin")),
        (Term::FightingPrice, target == Some("fighting-price")),
        (Term::Step, unit == Some("steps")),
        (Term::BestReply, target == Some("best-reply")),
        (Term::ThisPrice, ["this-price", "margin", "veto"].contains(&name)),
        (Term::Points, gives_points && !(is_alone && is_best_reply(block))),
    ];
    all.into_iter().filter_map(|(term, is_used)| is_used.then_some(term)).collect()
}

/// The price that the block sets, or compares with.
fn target_of(block: &CheckedBlock) -> Option<&str> {
    match block.declaration.name.as_str() {
        "set-price" => block.arguments.find_word("to"),
        "this-price" | "rival-price" => block.arguments.find_word("than"),
        _ => None,
    }
}

/// Whether it sets a price from the rounds before, and so needs another for the first.
fn has_opening(block: &CheckedBlock) -> bool {
    const FROM_PLAY: [&str; 6] =
        ["rival-last", "cheapest-rival", "dearest-rival", "rival-average", "my-last", "best-reply"];
    block.declaration.name == "set-price" && target_of(block).is_some_and(|target| FROM_PLAY.contains(&target))
}

fn is_best_reply(block: &CheckedBlock) -> bool {
    block.declaration.name == "expected-profit" && block.arguments.find_number("weight") > Some(0.0)
}

//! Reads the `goal` of a lesson's file.

use super::goal::{Demand, Part};
use crate::base::text::text;
use crate::base::yaml::{Node, Reader};
use crate::games::defined::definition::Rulebook;

const KEYS: [&str; 10] = [
    "new",
    "most-wins",
    "most-draws",
    "least-thinking",
    "least-length",
    "most-length",
    "least-choices",
    "all-rules-used",
    "no-doubts",
    "keep",
];
const MOST_CHOICES: u64 = 1000;

pub fn goal(reader: &mut Reader, node: &Node) -> Vec<Demand> {
    let known_problems = reader.problems.len();
    let fields = reader.fields(node, &KEYS);
    let mut number = |key, least, most| reader.whole(fields.get(key), least, most).map(|number| number as u32);
    let longest = Rulebook::MOST_LONGEST.into();
    let figures = [
        number("most-wins", 50, 100).map(Demand::MostWins),
        number("most-draws", 0, 100).map(Demand::MostDraws),
        number("least-thinking", 50, 100).map(Demand::LeastThinking),
        number("least-length", 1, longest).map(Demand::LeastLength),
        number("most-length", 1, longest).map(Demand::MostLength),
        number("least-choices", 1, MOST_CHOICES).map(Demand::LeastChoices),
    ];
    let mut goal: Vec<Demand> = figures.into_iter().flatten().collect();
    for (key, demand) in
        [("all-rules-used", Demand::AllRulesUsed), ("no-doubts", Demand::NoDoubts), ("new", Demand::New)]
    {
        goal.extend(reader.flag(fields.get(key)).then_some(demand));
    }
    if goal.is_empty() && reader.problems.len() == known_problems {
        reader.complain(node.line, text!("game-goal-empty"));
    }
    for part in reader.list(fields.get("keep")) {
        let kept = reader.choice(Some(part), &Part::WORDS).map(Demand::Keep);
        goal.extend(kept.filter(|kept| !goal.contains(kept)));
    }
    goal
}

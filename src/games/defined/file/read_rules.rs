//! Reads the rules in a game file's lists. A rule is a word, or a word with its details after a colon.

use super::read_words::{area, directions, words_in};
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::text;
use crate::base::yaml::{Entry, Fields, Node, Reader, Value};
use crate::engine::game::Seat;
use crate::games::defined::definition::{
    Board, Capture, Condition, Directions, Effect, Ending, Kind, MoveRule, Part, Rulebook, Taking, Verdict, Victims,
    Way,
};

pub const PLAYERS: [(&str, Seat); 2] = [("first", Seat::First), ("second", Seat::Second)];
pub const PLAIN_CONDITIONS: [(&str, &Condition); 2] =
    [("no-move", &Condition::NoMove), ("most-pieces", &Condition::MostPieces)];
pub const MOVE_KEYS: [&str; 5] = ["piece", "onto", "directions", "capture", "again"];
pub const TAKING_KEYS: [&str; 2] = ["what", "directions"];
pub const ENDING_KEYS: [&str; 10] =
    ["line", "connect", "reach", "captured", "pieces-left", "with", "count", "player", "piece", "directions"];

/// A rule's first word, and all else as a map.
struct Written<T> {
    head: T,
    details: Node,
}

pub(super) fn move_rules(reader: &mut Reader, node: &Node) -> Vec<MoveRule> {
    let written = split(reader, node, &Way::WORDS, "directions");
    written.iter().map(|rule| move_rule(reader, rule)).collect()
}

pub(super) fn takings(reader: &mut Reader, node: &Node) -> Vec<Taking> {
    let written = split(reader, node, &Effect::WORDS, "what");
    written.iter().filter_map(|rule| taking(reader, rule)).collect()
}

pub(super) fn endings(reader: &mut Reader, node: &Node) -> Vec<Ending> {
    let written = split(reader, node, &Verdict::WORDS, "with");
    written.iter().filter_map(|rule| ending(reader, rule)).collect()
}

/// The lines on which the rules begin.
pub(super) fn lines(node: &Node) -> Vec<u32> {
    let heads = [&Way::WORDS.map(|(word, _)| word)[..], &Verdict::WORDS.map(|(word, _)| word)].concat();
    entries(node)
        .iter()
        .filter(|(entry, _)| heads.contains(&&*canonical(&entry.key)))
        .map(|(entry, _)| entry.line)
        .collect()
}

/// All that stands in the list, each with whether it begins an item.
fn entries(node: &Node) -> Vec<(Entry, bool)> {
    let items = if let Value::List(items) = &node.value { items } else { std::slice::from_ref(node) };
    let mut found = Vec::new();
    for item in items {
        if let Value::Map(entries) = &item.value {
            found.extend(entries.iter().enumerate().map(|(place, entry)| (entry.clone(), place == 0)));
            continue;
        }
        for word in words_in(item) {
            let key = if let Value::Scalar(typed) = word.value { typed } else { "[…]".to_owned() };
            found.push((Entry { key, line: word.line, node: Node { line: word.line, value: Value::Empty } }, true));
        }
    }
    found
}

/// People forget the dash before a rule, or to indent its details, and the meaning is plain all the same.
/// A lone word after the colon is the detail `main_key`.
fn split<T: Copy>(reader: &mut Reader, node: &Node, heads: &[(&str, T)], main_key: &str) -> Vec<Written<T>> {
    let mut rules: Vec<(Option<T>, u32, Vec<Entry>)> = Vec::new();
    for (entry, begins_item) in entries(node) {
        let word = canonical(&entry.key);
        let head = heads.iter().find(|(known, _)| *known == word).map(|(_, head)| *head);
        if head.is_none() && !begins_item {
            rules.iter_mut().last().into_iter().for_each(|(_, _, details)| details.push(entry.clone()));
            continue;
        }
        if word == "none" {
            continue;
        }
        if head.is_none() {
            let complaint = text!("rules-unknown-rule", word = &entry.key);
            reader.complain(entry.line, with_hint(complaint, &word, heads.iter().map(|(known, _)| *known)));
        }
        let details = match entry.node.value {
            Value::Map(details) => details,
            Value::Empty => Vec::new(),
            _ => vec![Entry { key: main_key.to_owned(), ..entry }],
        };
        rules.push((head, entry.line, details));
    }
    if rules.len() > Rulebook::MOST_RULES {
        reader.complain(node.line, text!("rules-too-many", limit = Rulebook::MOST_RULES));
        return Vec::new();
    }
    let written =
        |(head, line, details)| Some(Written { head: head?, details: Node { line, value: Value::Map(details) } });
    rules.into_iter().filter_map(|rule: (Option<T>, u32, Vec<Entry>)| written(rule)).collect()
}

/// Complains of details that mean nothing for this rule.
fn refuse(reader: &mut Reader, fields: &Fields<'_>, keys: &[&str]) {
    for key in keys {
        if let Some(node) = fields.get(key) {
            reader.complain(node.line, text!("rules-detail-unused", key = *key));
        }
    }
}

fn move_rule(reader: &mut Reader, written: &Written<Way>) -> MoveRule {
    let fields = reader.fields(&written.details, &MOVE_KEYS);
    match written.head {
        Way::Place | Way::Drop => refuse(reader, &fields, &["directions", "capture", "again"]),
        Way::Step | Way::Slide => refuse(reader, &fields, &["again"]),
        Way::Hop => {}
    }
    let usual = MoveRule::new(written.head);
    MoveRule {
        way: written.head,
        piece: reader.choice(fields.get("piece"), &Kind::WORDS),
        onto: fields.get("onto").map_or(usual.onto, |node| area(reader, node)),
        directions: directions(reader, fields.get("directions")).unwrap_or(usual.directions),
        capture: reader.choice(fields.get("capture"), &Capture::WORDS).unwrap_or(usual.capture),
        again: reader.flag(fields.get("again")),
    }
}

fn taking(reader: &mut Reader, written: &Written<Effect>) -> Option<Taking> {
    let fields = reader.fields(&written.details, &TAKING_KEYS);
    let what = fields.get("what").ok_or_else(|| text!("rules-take-what"));
    let what = reader.accept(written.details.line, what)?;
    let victims = reader.choice(Some(what), &Victims::WORDS)?;
    let directions = directions(reader, fields.get("directions")).unwrap_or(victims.usual_directions());
    Some(Taking { effect: written.head, victims, directions })
}

fn ending(reader: &mut Reader, written: &Written<Verdict>) -> Option<Ending> {
    let problems = reader.problems.len();
    // Between braces, a comma ends the value, so the areas after it look like keys.
    let is_stray_area = |entry: &Entry| entry.node.value == Value::Empty && Part::read(&entry.key).is_ok();
    if reader.entries(Some(&written.details)).iter().any(is_stray_area) {
        return reader.accept(written.details.line, Err(text!("rules-areas-need-brackets")));
    }
    let fields = reader.fields(&written.details, &ENDING_KEYS);
    let mut conditions = conditions(reader, &fields);
    if reader.problems.len() > problems {
        return None;
    }
    let (Some(condition), None) = (conditions.pop(), conditions.pop()) else {
        return reader.accept(written.details.line, Err(text!("rules-one-condition")));
    };
    let unused = match condition {
        Condition::Line(_) | Condition::Connect(_) => &["count"][..],
        Condition::Reach { .. } => &["directions"],
        Condition::PiecesLeft(_) | Condition::MostPieces => &["count", "directions"],
        Condition::Captured(_) | Condition::NoMove => &["count", "directions", "piece"],
    };
    refuse(reader, &fields, unused);
    Some(Ending {
        verdict: written.head,
        condition,
        player: reader.choice(fields.get("player"), &PLAYERS),
        piece: reader.choice(fields.get("piece"), &Kind::WORDS),
        directions: directions(reader, fields.get("directions")).unwrap_or(Directions::ALL),
    })
}

fn conditions(reader: &mut Reader, fields: &Fields<'_>) -> Vec<Condition> {
    let mut whole = |key, least, most: u8| reader.whole(fields.get(key), least, most.into()).map(|count| count as u8);
    let count = whole("count", 1, u8::MAX).unwrap_or(1);
    let mut found = Vec::new();
    found.extend(whole("line", 2, Board::LARGEST).map(Condition::Line));
    found.extend(whole("captured", 1, u8::MAX).map(Condition::Captured));
    found.extend(whole("pieces-left", 0, u8::MAX).map(Condition::PiecesLeft));
    found.extend(fields.get("reach").map(|node| Condition::Reach { area: area(reader, node), count }));
    if let Some(node) = fields.get("connect") {
        // Each item of a list is one area, however many cells it names.
        let sides = if let Value::List(items) = &node.value { items.clone() } else { words_in(node) };
        found.push(Condition::Connect(sides.iter().map(|side| area(reader, side)).collect()));
    }
    if let Some(node) = fields.get("with") {
        found.extend(reader.parsed(node, |typed| {
            let plain = PLAIN_CONDITIONS.iter().find(|(word, _)| *word == canonical(typed));
            plain
                .map(|(_, condition)| (*condition).clone())
                .ok_or_else(|| text!("rules-unknown-condition", word = typed))
        }));
    }
    found
}

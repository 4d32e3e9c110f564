//! Writes a game as its file has it.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::read_rules::PLAYERS;
use crate::base::format::FORMAT;
use crate::base::yaml;
use crate::base::yaml::write::{FlowMap, FlowSeq, Texts};
use crate::games::defined::definition::{
    Area, Capture, Condition, Definition, Directions, Effect, Ending, Forcing, Kind, MoveRule, OWN_GAME, Passing,
    Rulebook, Shape, Taking, Verdict, Victims, Way, Words, cell_name, word_for,
};

/// With every key, so that it means the same whatever it is read over.
pub fn to_json(game: &Definition) -> Value {
    let rules = &game.rules;
    let mut form = json!({"name": words(&game.name), "about": words(&game.about), "shape": word_for(&Shape::WORDS, rules.board.shape)});
    if let Some(size) = rules.board.size() {
        form["size"] = size.into();
    } else {
        form["columns"] = rules.board.columns.into();
        form["rows"] = rules.board.rows.into();
    }
    form["holes"] = rules.board.holes.iter().map(|hole| cell_name(*hole)).collect();
    form["start"] = start(rules);
    form["in-hand"] = rules.in_hand.unwrap_or(0).into();
    form["moves"] = rules.moves.iter().map(move_rule).collect();
    form["takes"] = rules.takings.iter().map(taking).collect();
    form["must-take"] = word_for(&Forcing::WORDS, rules.forcing).into();
    form["pass"] = word_for(&Passing::WORDS, rules.passing).into();
    form["ends"] = rules.endings.iter().map(ending).collect();
    form["longest"] = rules.longest.into();
    form
}

/// A game that is based on no other leaves out the keys that say nothing.
pub fn to_yaml(game: &Definition) -> String {
    let blank = Definition { about: Words::default(), rules: Rulebook::on(game.rules.board.clone()), ..game.clone() };
    let blank = to_json(&blank);
    let mut form = json!({"format": FORMAT});
    if game.family != OWN_GAME {
        form["based-on"] = game.family.into();
    }
    for (key, value) in to_json(game).as_object().into_iter().flatten() {
        let is_needed = ["name", "shape", "size", "columns", "rows"].contains(&key.as_str());
        let says_something = *value != blank[key] || key == "holes" && !game.rules.board.holes.is_empty();
        if is_needed || says_something || game.family != OWN_GAME && key != "about" {
            form[key] = value.clone();
        }
    }
    yaml::write::to_string(&InLines { value: &form, depth: 0 })
}

/// Gives each key and each rule a line of its own.
struct InLines<'a> {
    value: &'a Value,
    depth: usize,
}

impl Serialize for InLines<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let inner = |value| InLines { value, depth: self.depth + 1 };
        match self.value {
            Value::Object(map) if !map.is_empty() && self.depth < 3 => {
                serializer.collect_map(map.iter().map(|(key, value)| (key, inner(value))))
            }
            Value::Object(_) => FlowMap(self.value).serialize(serializer),
            Value::Array(items) if items.iter().any(Value::is_object) => {
                serializer.collect_seq(items.iter().map(inner))
            }
            Value::Array(_) => FlowSeq(self.value).serialize(serializer),
            word => Texts(word).serialize(serializer),
        }
    }
}

fn words(Words([english, german]): &Words) -> Value {
    if english == german { json!(english) } else { json!({"en": english, "de": german}) }
}

fn list(mut items: Vec<Value>) -> Value {
    if items.len() == 1 { items.remove(0) } else { items.into() }
}

fn area(area: &Area) -> Value {
    list(area.0.iter().map(|part| part.written().into()).collect())
}

fn directions(set: Directions) -> Value {
    list(set.words().into_iter().map(Value::from).collect())
}

fn start(rules: &Rulebook) -> Value {
    let mut form = json!({});
    for (key, seat) in PLAYERS {
        let own: Vec<_> = rules.start.iter().filter(|placement| placement.owner == seat).collect();
        for placement in &own {
            if own.len() == 1 && placement.kind == Kind::Token {
                form[key] = area(&placement.area);
            } else {
                form[key][word_for(&Kind::WORDS, placement.kind)] = area(&placement.area);
            }
        }
    }
    if !rules.left_empty.0.is_empty() {
        form["empty"] = area(&rules.left_empty);
    }
    form
}

fn move_rule(rule: &MoveRule) -> Value {
    let usual = MoveRule::new(rule.way);
    let mut details = Value::Null;
    if let Some(kind) = rule.piece {
        details["piece"] = word_for(&Kind::WORDS, kind).into();
    }
    if rule.directions != usual.directions {
        details["directions"] = directions(rule.directions);
    }
    if rule.capture != usual.capture {
        details["capture"] = word_for(&Capture::WORDS, rule.capture).into();
    }
    if rule.again {
        details["again"] = true.into();
    }
    if rule.onto != usual.onto {
        details["onto"] = area(&rule.onto);
    }
    let way = word_for(&Way::WORDS, rule.way);
    if details.is_null() { json!(way) } else { json!({way: details}) }
}

fn taking(taking: &Taking) -> Value {
    let mut details = json!(word_for(&Victims::WORDS, taking.victims));
    if taking.directions != taking.victims.usual_directions() {
        details = json!({"what": details, "directions": directions(taking.directions)});
    }
    json!({word_for(&Effect::WORDS, taking.effect): details})
}

fn ending(ending: &Ending) -> Value {
    let mut details = match &ending.condition {
        Condition::Line(length) => json!({"line": length}),
        Condition::Connect(areas) => json!({"connect": areas.iter().map(area).collect::<Value>()}),
        Condition::Reach { area: goal, count: 1 } => json!({"reach": area(goal)}),
        Condition::Reach { area: goal, count } => json!({"reach": area(goal), "count": count}),
        Condition::Captured(count) => json!({"captured": count}),
        Condition::PiecesLeft(count) => json!({"pieces-left": count}),
        Condition::NoMove => json!({"with": "no-move"}),
        Condition::MostPieces => json!({"with": "most-pieces"}),
    };
    if let Some(seat) = ending.player {
        details["player"] = word_for(&PLAYERS, seat).into();
    }
    if let Some(kind) = ending.piece {
        details["piece"] = word_for(&Kind::WORDS, kind).into();
    }
    if ending.directions != Directions::ALL {
        details["directions"] = directions(ending.directions);
    }
    if let Some(plain) = details.get("with").filter(|_| details.as_object().is_some_and(|keys| keys.len() == 1)) {
        details = plain.clone();
    }
    json!({word_for(&Verdict::WORDS, ending.verdict): details})
}

//! Writes a game as its file has it.

use serde_json::{Value, json};

use super::read_rules::PLAYERS;
use crate::base::format::FORMAT;
use crate::base::yaml;
use crate::games::defined::definition::{
    Area, Capture, Condition, Definition, Directions, Effect, Ending, Forcing, Kind, MoveRule, OWN_GAME, Passing,
    Rulebook, Shape, Taking, Verdict, Victims, Way, Words, cell_name,
};

/// With every key, so that it means the same whatever it is read over.
pub fn to_json(game: &Definition) -> Value {
    let rules = &game.rules;
    let mut form = json!({"name": words(&game.name), "about": words(&game.about), "shape": word(&Shape::WORDS, rules.board.shape)});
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
    form["must-take"] = word(&Forcing::WORDS, rules.forcing).into();
    form["pass"] = word(&Passing::WORDS, rules.passing).into();
    form["ends"] = rules.endings.iter().map(ending).collect();
    form["longest"] = rules.longest.into();
    form
}

pub fn to_yaml(game: &Definition) -> String {
    let mut form = json!({"format": FORMAT});
    if game.family != OWN_GAME {
        form["based-on"] = game.family.into();
    }
    for (key, value) in to_json(game).as_object().into_iter().flatten() {
        form[key] = value.clone();
    }
    yaml::write::to_string(&yaml::write::Texts(&form))
}

fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, named)| *named == value).map_or("", |(word, _)| word)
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
                form[key][word(&Kind::WORDS, placement.kind)] = area(&placement.area);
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
        details["piece"] = word(&Kind::WORDS, kind).into();
    }
    if rule.directions != usual.directions {
        details["directions"] = directions(rule.directions);
    }
    if rule.capture != usual.capture {
        details["capture"] = word(&Capture::WORDS, rule.capture).into();
    }
    if rule.again {
        details["again"] = true.into();
    }
    if rule.onto != usual.onto {
        details["onto"] = area(&rule.onto);
    }
    let way = word(&Way::WORDS, rule.way);
    if details.is_null() { json!(way) } else { json!({way: details}) }
}

fn taking(taking: &Taking) -> Value {
    let mut details = json!(word(&Victims::WORDS, taking.victims));
    if taking.directions != taking.victims.usual_directions() {
        details = json!({"what": details, "directions": directions(taking.directions)});
    }
    json!({word(&Effect::WORDS, taking.effect): details})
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
        details["player"] = word(&PLAYERS, seat).into();
    }
    if let Some(kind) = ending.piece {
        details["piece"] = word(&Kind::WORDS, kind).into();
    }
    if ending.directions != Directions::ALL {
        details["directions"] = directions(ending.directions);
    }
    if let Some(plain) = details.get("with").filter(|_| details.as_object().is_some_and(|keys| keys.len() == 1)) {
        details = plain.clone();
    }
    json!({word(&Verdict::WORDS, ending.verdict): details})
}

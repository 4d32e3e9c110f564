//! Reads one rule of a game file's lists.

use crate::base::text::text;
use crate::base::yaml::{Node, Reader, Value};
use crate::engine::game::Seat;
use crate::games::defined::definition::{
    Area, Board, Capture, Condition, Directions, Effect, Ending, Kind, MoveRule, Part, Taking, Verdict, Victims, Way,
};

pub(super) const PLAYERS: [(&str, Seat); 2] = [("first", Seat::First), ("second", Seat::Second)];
const PLAIN_CONDITIONS: [(&str, &Condition); 2] =
    [("no-move", &Condition::NoMove), ("most-pieces", &Condition::MostPieces)];

pub(super) fn area(reader: &mut Reader, node: &Node) -> Area {
    Area(reader.list(Some(node)).iter().filter_map(|part| reader.parsed(part, Part::read)).collect())
}

fn directions(reader: &mut Reader, node: Option<&Node>) -> Option<Directions> {
    let sets = reader.list(node).iter().filter_map(|word| reader.choice(Some(word), &Directions::WORDS));
    sets.reduce(|some, more| Directions(some.0 | more.0))
}

/// A rule is a word, or a word with its details after a colon.
fn head<'a, T: Copy>(reader: &mut Reader, node: &'a Node, words: &[(&str, T)]) -> Option<(T, &'a Node)> {
    static NO_DETAILS: Node = Node { line: 0, value: Value::Empty };
    match &node.value {
        Value::Map(entries) if let [entry] = &entries[..] => {
            let word = Node { line: entry.line, value: Value::Scalar(entry.key.clone()) };
            Some((reader.choice(Some(&word), words)?, &entry.node))
        }
        _ => Some((reader.choice(Some(node), words)?, &NO_DETAILS)),
    }
}

pub(super) fn move_rule(reader: &mut Reader, node: &Node) -> Option<MoveRule> {
    let (way, details) = head(reader, node, &Way::WORDS)?;
    let keys = match way {
        Way::Place | Way::Drop => &["piece", "onto"][..],
        Way::Step | Way::Slide => &["piece", "onto", "directions", "capture"],
        Way::Hop => &["piece", "onto", "directions", "capture", "again"],
    };
    let fields = reader.fields(details, keys);
    let usual = MoveRule::new(way);
    Some(MoveRule {
        way,
        piece: reader.choice(fields.get("piece"), &Kind::WORDS),
        onto: fields.get("onto").map_or(usual.onto, |node| area(reader, node)),
        directions: directions(reader, fields.get("directions")).unwrap_or(usual.directions),
        capture: reader.choice(fields.get("capture"), &Capture::WORDS).unwrap_or(usual.capture),
        again: reader.flag(fields.get("again")),
    })
}

pub(super) fn taking(reader: &mut Reader, node: &Node) -> Option<Taking> {
    let (effect, details) = head(reader, node, &Effect::WORDS)?;
    let (what, along) = if matches!(details.value, Value::Map(_)) {
        let fields = reader.fields(details, &["what", "directions"]);
        (reader.required(&fields, "what")?, fields.get("directions"))
    } else {
        (details, None)
    };
    let victims = reader.choice(Some(what), &Victims::WORDS)?;
    Some(Taking { effect, victims, directions: directions(reader, along).unwrap_or(victims.usual_directions()) })
}

pub(super) fn ending(reader: &mut Reader, node: &Node) -> Option<Ending> {
    let (verdict, details) = head(reader, node, &Verdict::WORDS)?;
    if !matches!(details.value, Value::Map(_)) {
        return Some(Ending::new(verdict, reader.choice(Some(details), &PLAIN_CONDITIONS)?.clone()));
    }
    let keys =
        ["line", "connect", "reach", "count", "captured", "pieces-left", "with", "player", "piece", "directions"];
    let fields = reader.fields(details, &keys);
    let mut whole = |key, least, most: u8| reader.whole(fields.get(key), least, most.into()).map(|count| count as u8);
    let count = whole("count", 1, u8::MAX).unwrap_or(1);
    let conditions = [
        whole("line", 2, Board::LARGEST).map(Condition::Line),
        whole("captured", 1, u8::MAX).map(Condition::Captured),
        whole("pieces-left", 0, u8::MAX).map(Condition::PiecesLeft),
        fields.get("reach").map(|node| Condition::Reach { area: area(reader, node), count }),
        fields
            .get("connect")
            .map(|node| Condition::Connect(reader.list(Some(node)).iter().map(|side| area(reader, side)).collect())),
        reader.choice(fields.get("with"), &PLAIN_CONDITIONS).cloned(),
    ];
    let mut conditions = conditions.into_iter().flatten();
    let (Some(condition), None) = (conditions.next(), conditions.next()) else {
        return reader.accept(node.line, Err(text!("rules-one-condition")));
    };
    Some(Ending {
        verdict,
        condition,
        player: reader.choice(fields.get("player"), &PLAYERS),
        piece: reader.choice(fields.get("piece"), &Kind::WORDS),
        directions: directions(reader, fields.get("directions")).unwrap_or(Directions::ALL),
    })
}

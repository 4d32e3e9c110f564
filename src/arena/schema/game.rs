//! A game file.

use serde_json::{Value, json};

use super::shapes::{closed, format, list_of, record, suggesting, whole, words};
use crate::games::defined::bundled;
use crate::games::defined::definition::{
    Board, Capture, Directions, Effect, Forcing, Kind, Passing, Region, Rulebook, Shape, Verdict, Victims, Way,
};
use crate::games::defined::file::{ENDING_KEYS, KEYS, MOVE_KEYS, PLAIN_CONDITIONS, PLAYERS, TAKING_KEYS};

pub fn file() -> Value {
    let length = || whole(2, Board::LARGEST.into());
    let translated = || json!({"anyOf": [words(), closed(["en", "de"].map(|code| (code.to_owned(), words())))]});
    let mut file = record(
        KEYS,
        &[],
        [
            format(),
            ("based-on", "The game whose keys it keeps, unless it changes them.", suggesting(bundled::stems())),
            ("name", "Its title, or one for each language.", translated()),
            ("about", "A sentence about it, or one for each language.", translated()),
            ("shape", "Square, or one of the boards of hexagons.", choice(&Shape::WORDS)),
            ("size", "The cells along each side.", length()),
            ("columns", "For a square board or a rhombus.", length()),
            ("rows", "For a square board or a rhombus.", length()),
            ("holes", "Cells that are left out.", area()),
            ("start", "The pieces on the board before the first move.", start()),
            ("in-hand", "How many pieces each places before moving any. 0 is no limit.", whole(0, u8::MAX.into())),
            ("moves", "What a player may do in a turn.", rules(&Way::WORDS, move_details())),
            (
                "takes",
                "What happens to the opponent's pieces where a piece arrives.",
                rules(&Effect::WORDS, taking_details()),
            ),
            ("must-take", "Whether a move must capture or flip something.", choice(&Forcing::WORDS)),
            ("pass", "When a player may pass.", choice(&Passing::WORDS)),
            ("ends", "After each move, the first that holds ends the game.", rules(&Verdict::WORDS, ending_details())),
            ("line", "Changes the length of the first line under `ends`.", length()),
            ("longest", "So many moves of both players are a draw.", whole(2, Rulebook::MOST_LONGEST.into())),
        ],
    );
    let part = suggesting(Region::WORDS.map(|(word, _)| word).into_iter().chain(["dark", "light"]));
    file["definitions"] = json!({"area": one_or_more(part), "directions": one_or_more(choice(&Directions::WORDS))});
    file
}

fn choice<T>(words: &[(&str, T)]) -> Value {
    json!({"enum": words.iter().map(|(word, _)| *word).collect::<Vec<_>>()})
}

fn one_or_more(item: Value) -> Value {
    json!({"anyOf": [item.clone(), list_of(item)]})
}

fn area() -> Value {
    json!({"$ref": "#/definitions/area"})
}

fn directions() -> Value {
    json!({"$ref": "#/definitions/directions"})
}

fn start() -> Value {
    let pieces = json!({"anyOf": [area(), closed(Kind::WORDS.map(|(kind, _)| (kind.to_owned(), area())))]});
    let players = PLAYERS.map(|(player, _)| (player.to_owned(), pieces.clone()));
    closed(players.into_iter().chain([("empty".to_owned(), area())]))
}

/// Each rule is one of the words, with or without details.
fn rules<T>(heads: &[(&str, T)], details: Value) -> Value {
    let detailed = json!({"type": "object", "propertyNames": choice(heads), "additionalProperties": details});
    json!({"type": "array", "maxItems": Rulebook::MOST_RULES, "items": {"anyOf": [choice(heads), detailed]}})
}

fn move_details() -> Value {
    let fields = [
        ("piece", "The kind of piece that moves, or is added.", choice(&Kind::WORDS)),
        ("onto", "Where it may land.", area()),
        ("directions", "As the mover sees them.", directions()),
        ("capture", "Of the piece that it lands on or hops over.", choice(&Capture::WORDS)),
        ("again", "A hop may go on in the same direction.", json!({"enum": [true, false, "yes", "no"]})),
    ];
    json!({"anyOf": [directions(), record(MOVE_KEYS, &[], fields)]})
}

fn taking_details() -> Value {
    let fields =
        [("what", "Which pieces.", choice(&Victims::WORDS)), ("directions", "In which it counts.", directions())];
    json!({"anyOf": [choice(&Victims::WORDS), record(TAKING_KEYS, &["what"], fields)]})
}

fn ending_details() -> Value {
    let count = |least| whole(least, u8::MAX.into());
    let fields = [
        ("line", "So many pieces in a line, or more.", whole(2, Board::LARGEST.into())),
        ("connect", "One chain touches each of these.", list_of(area())),
        ("reach", "Pieces stand there.", area()),
        ("captured", "The player has captured so many.", count(1)),
        ("pieces-left", "The player has so many, or fewer.", count(0)),
        ("with", "Having no move, or more pieces when play stops.", choice(&PLAIN_CONDITIONS)),
        ("count", "How many pieces must reach the cells.", count(1)),
        ("player", "It holds for this player alone.", choice(&PLAYERS)),
        ("piece", "Only this kind counts.", choice(&Kind::WORDS)),
        ("directions", "Along which a line or chain may run.", directions()),
    ];
    json!({"anyOf": [choice(&PLAIN_CONDITIONS), record(ENDING_KEYS, &[], fields)]})
}

//! Reads a game file's keys over those of the game that it is based on.

use super::read_rules::{self, PLAYERS};
use super::read_words::area;
use crate::base::problem::Result;
use crate::base::text::{Language, Text, text};
use crate::base::yaml::{self, Fields, Node, Reader, Value};
use crate::base::{name, paths};
use crate::engine::game::Seat;
use crate::games::defined::definition::{
    Board, Definition, Fault, Forcing, Kind, OWN_GAME, Passing, Placement, Region, Rulebook, Shape, Words,
};
use crate::games::defined::rules::DefinedGame;

pub const KEYS: [&str; 18] = [
    "format",
    "based-on",
    "name",
    "about",
    "shape",
    "size",
    "columns",
    "rows",
    "holes",
    "start",
    "in-hand",
    "moves",
    "takes",
    "must-take",
    "pass",
    "ends",
    "line",
    "longest",
];

/// Finds the game that `based-on` names.
pub type FindBase<'a> = &'a dyn Fn(&str) -> Result<Definition, Text>;

/// A game with no name is called after its `file`.
pub fn read(file: &str, content: &str, find_base: FindBase<'_>) -> Result<Definition> {
    let root = yaml::parse(file, content)?;
    let mut reader = Reader::new(file);
    reader.check_format(&root)?;
    let named = Reader::new("").fields(&root, &["based-on"]).get("based-on");
    let (family, rules) = match named.and_then(|node| reader.parsed(node, find_base)) {
        Some(base) => (base.family, base.rules),
        None => (OWN_GAME, Rulebook::on(Board::new(Shape::Square, 8))),
    };
    reader.finish(())?;
    let stem: String = name::tidy(&paths::stem(file)).chars().take(Words::LONGEST_NAME).collect();
    read_over(file, &root, Definition { family, name: Words::same(&stem), about: Words::default(), rules })
}

/// What the keys leave out stays as it is in `game`. The result can be played.
pub fn read_over(file: &str, root: &Node, game: Definition) -> Result<Definition> {
    let game = read_unchecked(file, root, game)?;
    let mut reader = Reader::new(file);
    let fields = reader.fields(root, &KEYS);
    for fault in faults(&game.rules) {
        reader.complain(line_of(&fault, &fields).unwrap_or(root.line), fault.cause);
    }
    reader.finish(game)
}

/// The same for a game that is still being designed, and may have faults.
pub fn read_unchecked(file: &str, root: &Node, mut game: Definition) -> Result<Definition> {
    let mut reader = Reader::new(file);
    let fields = reader.fields(root, &KEYS);
    for (key, old, limit) in
        [("name", &mut game.name, Words::LONGEST_NAME), ("about", &mut game.about, Words::LONGEST_ABOUT)]
    {
        let Some(node) = fields.get(key) else { continue };
        let given = words(&mut reader, node);
        if given.0.iter().any(|words| words.chars().count() > limit) {
            reader.complain(node.line, text!("rules-words-too-long", key = key, limit = limit));
        } else if key == "about" || given.text().is_some() {
            *old = given;
        }
    }
    read_board(&mut reader, &fields, &mut game.rules.board);
    read_rules(&mut reader, &fields, &mut game.rules);
    reader.finish(game)
}

fn faults(rules: &Rulebook) -> Vec<Fault> {
    let faults = rules.faults();
    if faults.is_empty() { DefinedGame::new(rules).err().into_iter().collect() } else { faults }
}

/// A fault in what the file took over from another is blamed on what it changed.
fn line_of(fault: &Fault, fields: &Fields<'_>) -> Option<u32> {
    let Some(node) = fields.get(fault.key) else {
        let changed = ["line", "shape", "size", "columns", "rows", "holes", "start", "moves", "ends"];
        return changed.into_iter().find_map(|key| fields.get(key)).map(|node| node.line);
    };
    Some(fault.rule.and_then(|place| read_rules::lines(node).get(place).copied()).unwrap_or(node.line))
}

fn words(reader: &mut Reader, node: &Node) -> Words {
    if !matches!(node.value, Value::Map(_)) {
        return Words::same(&name::tidy(&reader.text(Some(node)).unwrap_or_default()));
    }
    let fields = reader.fields(node, &Language::ALL.map(Language::code));
    let given = Language::ALL.map(|language| reader.text(fields.get(language.code())).map(|typed| name::tidy(&typed)));
    let given = given.map(|words| words.filter(|words| !words.is_empty()));
    let any = given.iter().flatten().next().cloned().unwrap_or_default();
    Words(given.map(|words| words.unwrap_or(any.clone())))
}

fn read_board(reader: &mut Reader, fields: &Fields<'_>, board: &mut Board) {
    let shape = reader.choice(fields.get("shape"), &Shape::WORDS).unwrap_or(board.shape);
    let size = reader.whole(fields.get("size"), 2, shape.largest().into()).map(|size| size as u8);
    if size.is_some() || shape != board.shape {
        let size = size.unwrap_or(board.size().unwrap_or(board.rows).min(shape.largest()));
        *board = Board { holes: board.holes.clone(), ..Board::new(shape, size) };
    }
    for (key, count) in [("columns", &mut board.columns), ("rows", &mut board.rows)] {
        let Some(node) = fields.get(key) else { continue };
        if shape.is_regular() {
            reader.complain(node.line, text!("rules-only-size", key = key));
        } else if let Some(given) = reader.whole(Some(node), 2, Board::LARGEST.into()) {
            *count = given as u8;
        }
    }
    if let Some(node) = fields.get("holes") {
        let holes = area(reader, node);
        board.holes.clear();
        let mut cells: Vec<_> = board.cells().filter(|cell| holes.contains(board, Seat::First, *cell)).collect();
        // One that lies off the board is kept, to be reported as a fault.
        for part in holes.0 {
            if let Region::Cell(cell) = part.region {
                cells.push(cell);
            }
        }
        board.holes.extend(cells);
    }
}

fn read_rules(reader: &mut Reader, fields: &Fields<'_>, rules: &mut Rulebook) {
    if let Some(node) = fields.get("start") {
        read_start(reader, node, rules);
    }
    if let Some(count) = reader.whole(fields.get("in-hand"), 0, u8::MAX.into()) {
        rules.in_hand = (count > 0).then_some(count as u8);
    }
    if let Some(node) = fields.get("moves") {
        rules.moves = read_rules::move_rules(reader, node);
    }
    if let Some(node) = fields.get("takes") {
        rules.takings = read_rules::takings(reader, node);
    }
    if let Some(node) = fields.get("ends") {
        rules.endings = read_rules::endings(reader, node);
    }
    rules.forcing = reader.choice(fields.get("must-take"), &Forcing::WORDS).unwrap_or(rules.forcing);
    rules.passing = reader.choice(fields.get("pass"), &Passing::WORDS).unwrap_or(rules.passing);
    if let Some(plies) = reader.whole(fields.get("longest"), 2, Rulebook::MOST_LONGEST.into()) {
        rules.longest = plies as u16;
    }
    if let Some(node) = fields.get("line")
        && let Some(length) = reader.whole(Some(node), 2, Board::LARGEST.into())
        && !rules.set_line(length as u8)
    {
        reader.complain(node.line, text!("rules-no-line"));
    }
}

fn read_start(reader: &mut Reader, node: &Node, rules: &mut Rulebook) {
    let fields = reader.fields(node, &["first", "second", "empty"]);
    rules.start.clear();
    for (key, owner) in PLAYERS {
        let Some(node) = fields.get(key) else { continue };
        if !matches!(node.value, Value::Map(_)) {
            rules.start.push(Placement { owner, kind: Kind::Token, area: area(reader, node) });
            continue;
        }
        let kinds = reader.fields(node, &Kind::WORDS.map(|(word, _)| word));
        for (word, kind) in Kind::WORDS {
            rules.start.extend(kinds.get(word).map(|node| Placement { owner, kind, area: area(reader, node) }));
        }
    }
    rules.left_empty = fields.get("empty").map(|node| area(reader, node)).unwrap_or_default();
}

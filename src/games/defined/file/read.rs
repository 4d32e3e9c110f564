//! Reads a game file's keys over those of the game that it is based on.

use super::read_rules::{PLAYERS, area, ending, move_rule, taking};
use crate::base::problem::{Problem, Result};
use crate::base::text::{Language, Text, text};
use crate::base::yaml::{self, Fields, Node, Reader, Value};
use crate::base::{name, paths};
use crate::games::defined::definition::{
    Board, Definition, Forcing, Kind, OWN_GAME, Passing, Placement, Rulebook, Shape, Words, read_cell,
};
use crate::games::defined::rules::DefinedGame;

const KEYS: [&str; 18] = [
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
    read_over(file, &root, Definition { family, name: Words::same(&paths::stem(file)), about: Words::default(), rules })
}

/// What the keys leave out stays as it is in `game`. The result can be played.
pub fn read_over(file: &str, root: &Node, mut game: Definition) -> Result<Definition> {
    let mut reader = Reader::new(file);
    let fields = reader.fields(root, &KEYS);
    for (key, old) in [("name", &mut game.name), ("about", &mut game.about)] {
        if let Some(node) = fields.get(key) {
            *old = words(&mut reader, node);
        }
    }
    read_board(&mut reader, &fields, &mut game.rules.board);
    read_rules(&mut reader, &fields, &mut game.rules);
    reader.finish(())?;
    if let Err(fault) = DefinedGame::new(&game.rules) {
        let line = fields.get(fault.key).map(|node| match (&node.value, fault.rule) {
            (Value::List(rules), Some(place)) => rules.get(place).unwrap_or(node).line,
            _ => node.line,
        });
        return Err(Problem::error(file, line.or(Some(root.line)), fault.cause).into());
    }
    Ok(game)
}

fn words(reader: &mut Reader, node: &Node) -> Words {
    if !matches!(node.value, Value::Map(_)) {
        return Words::same(&name::tidy(&reader.text(Some(node)).unwrap_or_default()));
    }
    let fields = reader.fields(node, &Language::ALL.map(Language::code));
    let given = Language::ALL.map(|language| reader.text(fields.get(language.code())).map(|typed| name::tidy(&typed)));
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
        let cell = |typed: &str| read_cell(&typed.to_lowercase()).ok_or_else(|| text!("area-unknown", area = typed));
        board.holes = reader.list(Some(node)).iter().filter_map(|hole| reader.parsed(hole, cell)).collect();
    }
}

fn read_rules(reader: &mut Reader, fields: &Fields<'_>, rules: &mut Rulebook) {
    if let Some(node) = fields.get("start") {
        read_start(reader, node, rules);
    }
    if let Some(count) = reader.whole(fields.get("in-hand"), 0, u8::MAX.into()) {
        rules.in_hand = (count > 0).then_some(count as u8);
    }
    read_list(reader, fields.get("moves"), move_rule, &mut rules.moves);
    read_list(reader, fields.get("takes"), taking, &mut rules.takings);
    read_list(reader, fields.get("ends"), ending, &mut rules.endings);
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

fn read_list<T>(
    reader: &mut Reader,
    node: Option<&Node>,
    read: fn(&mut Reader, &Node) -> Option<T>,
    rules: &mut Vec<T>,
) {
    let Some(node) = node else { return };
    let items = reader.list(Some(node));
    if items.len() > Rulebook::MOST_RULES {
        return reader.complain(node.line, text!("rules-too-many", limit = Rulebook::MOST_RULES));
    }
    *rules = items.iter().filter_map(|item| read(reader, item)).collect();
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

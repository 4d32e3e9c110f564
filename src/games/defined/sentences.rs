//! A rulebook in words.

use super::definition::{
    Area, Board, Capture, Colour, Condition, Directions, Effect, Ending, Forcing, Kind, MoveRule, Part, Passing,
    Region, Rulebook, Shape, Taking, Verdict, Victims, Way, cell_name, word_for,
};
use crate::base::text::{Language, Text, text};
use crate::engine::game::Seat;

/// One rule after another, in the order in which a person would explain them.
pub fn all(rules: &Rulebook) -> Vec<Text> {
    let mut sentences = vec![board(&rules.board)];
    sentences.extend(start(rules));
    sentences.push(text!("rulebook-turns"));
    sentences.extend(rules.in_hand.map(|count| in_hand(count, rules)));
    sentences.extend(rules.moves.iter().map(move_rule));
    sentences.extend(rules.takings.iter().map(taking));
    sentences.extend(forcing(rules.forcing));
    sentences.extend(passing(rules.passing));
    sentences.extend(rules.endings.iter().map(ending));
    sentences.extend(draws(rules));
    sentences
}

pub fn board(board: &Board) -> Text {
    let (columns, rows) = (u32::from(board.columns), u32::from(board.rows));
    let size = u32::from(board.size().unwrap_or(0));
    let outline = match board.shape {
        Shape::Square => text!("rulebook-board-square", columns = columns, rows = rows),
        Shape::Rhombus => text!("rulebook-board-rhombus", columns = columns, rows = rows),
        Shape::Triangle => text!("rulebook-board-triangle", size = size),
        Shape::Hexagon => text!("rulebook-board-hexagon", size = size),
    };
    if board.holes.is_empty() {
        return outline;
    }
    let holes = all_of(board.holes.iter().map(|hole| plain(cell_name(*hole))));
    then(outline, text!("rulebook-holes", holes = holes, count = board.holes.len()))
}

/// None for an empty board.
pub fn start(rules: &Rulebook) -> Vec<Text> {
    let mut sentences = Vec::new();
    for placement in &rules.start {
        let cells = rules.board.cells().filter(|cell| placement.area.contains(&rules.board, placement.owner, *cell));
        let cells: Vec<_> = cells.collect();
        // A few cells are easier to find by their names.
        let (count, is_few) = (cells.len(), (1..=4).contains(&cells.len()));
        let place =
            if is_few { all_of(cells.into_iter().map(|cell| plain(cell_name(cell)))) } else { area(&placement.area) };
        let pieces = text!("rulebook-start-pieces", kind = kind(Some(placement.kind)), many = yes_no(count != 1));
        sentences.push(text!("rulebook-start", player = player(Some(placement.owner)), pieces = pieces, area = place));
    }
    if !rules.left_empty.0.is_empty() {
        sentences.push(text!("rulebook-start-empty", area = area(&rules.left_empty)));
    }
    sentences
}

pub fn in_hand(count: u8, rules: &Rulebook) -> Text {
    text!("rulebook-in-hand", count = u32::from(count), moving = yes_no(rules.moves_pieces()))
}

pub fn move_rule(rule: &MoveRule) -> Text {
    let piece = text!("rulebook-a-piece", kind = kind(rule.piece));
    let added = text!("rulebook-added-piece", kind = kind(rule.piece));
    let along = directions(rule.directions);
    let capture = word_for(&Capture::WORDS, rule.capture);
    let mut sentence = match rule.way {
        Way::Place => text!("rulebook-place", piece = added),
        Way::Drop => text!("rulebook-drop", piece = added),
        Way::Step => text!("rulebook-step", piece = piece, directions = along, capture = capture),
        Way::Slide => text!("rulebook-slide", piece = piece, directions = along, capture = capture),
        Way::Hop => text!("rulebook-hop", piece = piece, directions = along, capture = capture),
    };
    if rule.way == Way::Hop && rule.again {
        sentence = then(sentence, text!("rulebook-hop-again"));
    }
    if rule.onto != Area::of(Region::Everywhere) {
        sentence = then(sentence, text!("rulebook-onto", area = any_of(rule.onto.0.iter().map(part))));
    }
    sentence
}

pub fn taking(taking: &Taking) -> Text {
    let effect = word_for(&Effect::WORDS, taking.effect);
    let sentence = match taking.victims {
        Victims::EnclosedRow => text!("rulebook-take-row", effect = effect),
        Victims::EnclosedPiece => text!("rulebook-take-piece", effect = effect),
        Victims::EnclosedPair => text!("rulebook-take-pair", effect = effect),
        Victims::SurroundedGroup => text!("rulebook-take-group", effect = effect),
        Victims::Neighbours => text!("rulebook-take-neighbours", effect = effect),
    };
    only_along(sentence, taking.directions)
}

pub fn forcing(forcing: Forcing) -> Option<Text> {
    match forcing {
        Forcing::Never => None,
        Forcing::IfPossible => Some(text!("rulebook-must-take-if-possible")),
        Forcing::Always => Some(text!("rulebook-must-take-always")),
    }
}

pub fn passing(passing: Passing) -> Option<Text> {
    match passing {
        Passing::Never => None,
        Passing::WhenStuck => Some(text!("rulebook-pass-when-stuck")),
        Passing::Always => Some(text!("rulebook-pass-always")),
    }
}

pub fn ending(ending: &Ending) -> Text {
    let pieces = |count: u8| text!("rulebook-pieces", kind = kind(ending.piece), count = u32::from(count));
    let kinds = text!("rulebook-kinds", kind = kind(ending.piece));
    let how = match &ending.condition {
        Condition::Line(length) => text!("rulebook-by-line", pieces = pieces(*length)),
        Condition::Connect(areas) => {
            let sides = all_of(areas.iter().map(|side| any_of(side.0.iter().map(part))));
            text!("rulebook-by-connection", kinds = kinds, sides = sides)
        }
        Condition::Reach { area, count } => {
            text!("rulebook-by-reaching", pieces = pieces(*count), area = any_of(area.0.iter().map(part)))
        }
        Condition::Captured(count) => text!("rulebook-by-captures", count = u32::from(*count)),
        Condition::PiecesLeft(0) => text!("rulebook-by-none-left", kind = kind(ending.piece)),
        Condition::PiecesLeft(count) => text!("rulebook-by-few-left", pieces = pieces(*count)),
        Condition::NoMove => text!("rulebook-by-no-move"),
        Condition::MostPieces => text!("rulebook-by-most", kinds = kinds),
    };
    let verdict = word_for(&Verdict::WORDS, ending.verdict);
    let sentence = text!("rulebook-ending", player = player(ending.player), verdict = verdict, how = how);
    match ending.condition {
        Condition::Line(_) | Condition::Connect(_) => only_along(sentence, ending.directions),
        _ => sentence,
    }
}

/// The draws that every game has, as far as these rules can lead to them.
pub fn draws(rules: &Rulebook) -> Vec<Text> {
    let ends_so = |wanted| rules.endings.iter().any(|ending| ending.condition == wanted && ending.player.is_none());
    let mut sentences = Vec::new();
    if ends_so(Condition::MostPieces) {
        sentences.push(text!("rulebook-draw-level"));
    } else if !ends_so(Condition::NoMove) && !always_connects(rules) || rules.passing == Passing::Always {
        sentences.push(text!("rulebook-draw-stopped"));
    }
    let always_captures = rules.moves.iter().all(|rule| !rule.way.adds_piece() && rule.capture == Capture::Must);
    let frees_cells = rules.takings.iter().any(|taking| taking.effect == Effect::Capture);
    let can_repeat = !always_captures && (rules.moves_pieces() || frees_cells);
    if can_repeat {
        sentences.push(text!("rulebook-draw-repetition"));
    }
    if can_repeat || rules.longest != Rulebook::USUAL_LONGEST {
        sentences.push(text!("rulebook-draw-longest", count = u32::from(rules.longest)));
    }
    sentences
}

/// A full board of hexagons always has a chain between opposite sides of a rhombus, or all sides of a triangle.
fn always_connects(rules: &Rulebook) -> bool {
    let is_ended_by = |seat: Seat, sides: &[Region]| {
        rules.endings.iter().any(|ending| {
            let Condition::Connect(areas) = &ending.condition else { return false };
            let is_plain = ending.piece.is_none() && ending.directions == Directions::ALL;
            let has_sides = areas.iter().all(|area| sides.iter().any(|side| *area == Area::of(*side)));
            is_plain && has_sides && ending.player.is_none_or(|player| player == seat)
        })
    };
    let (upright, across) = ([Region::Bottom, Region::Top], [Region::Left, Region::Right]);
    let connects = match rules.board.shape {
        Shape::Rhombus => {
            Seat::BOTH.iter().any(|seat| is_ended_by(*seat, &upright) && is_ended_by(seat.other(), &across))
        }
        Shape::Triangle => {
            Seat::BOTH.iter().all(|seat| is_ended_by(*seat, &[Region::Bottom, Region::Left, Region::Right]))
        }
        Shape::Square | Shape::Hexagon => false,
    };
    let fills =
        rules.moves == [MoveRule::new(Way::Place)] && rules.in_hand.is_none() && rules.forcing != Forcing::Always;
    connects && fills && rules.board.holes.is_empty()
}

/// It follows "on", and in German "auf" with the dative.
pub fn area(area: &Area) -> Text {
    all_of(area.0.iter().map(part))
}

fn part(part: &Part) -> Text {
    let region = match part.region {
        Region::Cell(cell) => plain(cell_name(cell)),
        Region::Row(row) => text!("rulebook-row", number = u32::from(row) + 1),
        Region::Column(column) => text!("rulebook-column", letter = char::from(b'a' + column).to_string()),
        Region::HomeRows(count) => text!("rulebook-home-rows", count = u32::from(count)),
        named => text!("rulebook-region", region = word_for(&Region::WORDS, named)),
    };
    let colour = match part.colour {
        Some(Colour::Dark) => "dark",
        Some(Colour::Light) => "light",
        None => return region,
    };
    if part.region == Region::Everywhere {
        text!("rulebook-colour", colour = colour)
    } else {
        text!("rulebook-region-of-colour", region = region, colour = colour)
    }
}

/// Such as "forward or sideways".
pub fn directions(set: Directions) -> Text {
    any_of(set.words().into_iter().map(|word| text!("rulebook-direction", word = word)))
}

fn only_along(sentence: Text, set: Directions) -> Text {
    if set == Directions::ALL {
        sentence
    } else {
        then(sentence, text!("rulebook-only-along", directions = directions(set)))
    }
}

fn player(seat: Option<Seat>) -> Text {
    text!("rulebook-player", seat = seat.map_or("any", |seat| if seat == Seat::First { "first" } else { "second" }))
}

fn kind(kind: Option<Kind>) -> &'static str {
    kind.map_or("any", |kind| word_for(&Kind::WORDS, kind))
}

fn yes_no(holds: bool) -> &'static str {
    if holds { "yes" } else { "no" }
}

fn plain(words: String) -> Text {
    Text::verbatim([words.clone(), words])
}

fn then(first: Text, second: Text) -> Text {
    text!("rulebook-then", first = first, second = second)
}

fn all_of(items: impl Iterator<Item = Text>) -> Text {
    listed(items, |first, second| text!("rulebook-and", first = first, second = second))
}

fn any_of(items: impl Iterator<Item = Text>) -> Text {
    listed(items, |first, second| text!("list-or", first = first, second = second))
}

fn listed(items: impl Iterator<Item = Text>, join: fn(Text, Text) -> Text) -> Text {
    let mut items: Vec<Text> = items.collect();
    let last = items.pop().unwrap_or(text!("rulebook-nowhere"));
    if items.is_empty() {
        return last;
    }
    let with_commas = |language| items.iter().map(|item| item.in_language(language)).collect::<Vec<_>>().join(", ");
    join(Text::verbatim(Language::ALL.map(with_commas)), last)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::defined::{bundled, file};

    fn worded(rules: &Rulebook, language: Language) -> String {
        all(rules).iter().map(|sentence| sentence.in_language(language)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn reversi_is_told_in_both_languages() {
        let rules = bundled::definition("reversi").unwrap().rules;
        let english = worded(&rules, Language::English);
        assert!(english.contains("The first player starts with tokens on d5 and e4."), "{english}");
        assert!(english.contains("Every move must capture or flip something.") && !english.contains("third time"));
        assert!(worded(&rules, Language::German).contains("Der zweite Spieler beginnt mit Steinen auf d4 und e5."));
    }

    #[test]
    fn hex_has_no_draw_unless_it_has_a_hole() {
        let mut rules = bundled::definition("hex").unwrap().rules;
        assert_eq!(draws(&rules), []);
        let middle = rules.board.cells().nth(60);
        rules.board.holes.extend(middle);
        assert_eq!(draws(&rules).len(), 1);
    }

    #[test]
    fn each_detail_of_a_rule_is_told() {
        let content = "start: {first: {king: e1, token: dark row 2}, second: 2 home rows}\n\
            moves: [hop: {piece: king, directions: [forward, sideways], capture: must, again: yes, onto: edge}, step]\n\
            ends: [win: {reach: corners, piece: king, player: first}, draw: {line: 3, directions: diagonal}]";
        let rules = file::read("test", content, &bundled::definition).unwrap().rules;
        assert_eq!(
            move_rule(&rules.moves[0]).to_string(),
            "A king may hop sideways or forward over one of the opponent's pieces, and captures it. \
             It may hop on in the same direction. It must land on the edge."
        );
        assert_eq!(ending(&rules.endings[0]).to_string(), "The first player wins with a king on a corner.");
        assert!(ending(&rules.endings[1]).to_string().ends_with("a line of 3 pieces. This counts only diagonally."));
        assert!(worded(&rules, Language::English).contains("third time"));
    }
}

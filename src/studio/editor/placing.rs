//! Where a block goes that was added with no place. Each point is the middle of its upper edge.

use super::context::Ids;
use crate::base::scene::{Curve, Point, Rect, point};
use crate::engine::diagram::{self, Card, Diagram, Port, ROW_GAP, WIDTH};

/// Between blocks that stand side by side.
const GAP: f32 = 20.0;
const STEP: f32 = 12.0;
const MOST_STEPS: i16 = 80;
const MOST_ROWS: u8 = 4;
/// A place is not checked against more blocks or wires than this, so that a huge graph stays quick.
const MOST_NEIGHBOURS: usize = 150;

pub fn beside(diagram: &Diagram) -> Point {
    point(diagram.bounds().right() + 24.0 + WIDTH / 2.0, diagram.start.bottom() + 30.0)
}

/// The blocks that must move to the right, and how far, so that one more fits between those of the neighbouring exits.
pub fn in_the_way(diagram: &Diagram, port: &Port) -> Option<(Ids, i32)> {
    if follower(diagram, port).is_some() {
        return None;
    }
    let [left, right] = siblings(diagram, port);
    let (left, right) = (left?.area, right?.area);
    let lacking = left.right() + WIDTH + 2.0 * GAP - right.x;
    if right.x <= left.x || lacking <= 0.0 {
        return None;
    }
    let top = diagram.socket(port)?.y;
    let cards = diagram.cards.iter().filter(|card| card.area.x >= right.x && card.area.bottom() > top + 1.0);
    Some((cards.map(|card| card.id.clone()).collect(), lacking.ceil() as i32))
}

/// The nearest place that is free, keeps the order of the exits, and hides no wire.
/// `followers` come after the new block, and will move down to make room for it.
pub fn under(diagram: &Diagram, port: &Port, height: f32, followers: &Ids) -> Point {
    let Some(socket) = diagram.socket(port) else { return beside(diagram) };
    let wanted = match follower(diagram, port) {
        Some(card) => point(card.inlet().x, socket.y + if *port == Port::Start { 30.0 } else { ROW_GAP }),
        None => point(middle_of_chain(diagram, port).unwrap_or(socket.x), socket.y + ROW_GAP + 6.0),
    };
    let reach = STEP * f32::from(MOST_STEPS) + WIDTH;
    let around = Rect::new(wanted.x - reach, socket.y, 2.0 * reach, ROW_GAP * f32::from(MOST_ROWS + 2) + height);
    let stays = |card: &Card| !followers.contains(&card.id);
    let cards = diagram.cards.iter().filter(|card| card.area.overlaps(around) && stays(card));
    let cards: Vec<Rect> = cards.map(|card| card.area).take(MOST_NEIGHBOURS).collect();
    let wires = diagram.wires.iter().filter(|wire| {
        let begins_at_follower = wire.from.node().is_some_and(|id| followers.contains(id));
        wire.from != *port && !begins_at_follower && wire.curve.hull().grown(1.0).overlaps(around)
    });
    let wires: Vec<Curve> = wires.map(|wire| wire.curve).take(MOST_NEIGHBOURS).collect();
    let [left, right] = siblings(diagram, port);

    let area_at = |at: &Point| Rect::new(at.x - WIDTH / 2.0, at.y, WIDTH, height);
    let is_free = |at: &Point| !cards.iter().any(|card| card.grown(GAP - STEP / 2.0 - 1.0).overlaps(area_at(at)));
    let is_in_order =
        |at: &Point| left.is_none_or(|card| card.inlet().x < at.x) && right.is_none_or(|card| at.x < card.inlet().x);
    let hides_no_wire = |at: &Point| {
        let own = diagram::curve(socket, *at);
        !cards.iter().any(|card| runs_under(own, *card)) && !wires.iter().any(|wire| runs_under(*wire, area_at(at)))
    };
    let places = places_around(wanted);
    let free = || places.iter().copied().filter(is_free);
    let best = free().filter(is_in_order).find(hides_no_wire);
    best.or_else(|| free().find(is_in_order)).or_else(|| free().next()).unwrap_or(wanted)
}

/// A block with only one usual way on gets the next right under it, so that a chain stays straight.
fn middle_of_chain(diagram: &Diagram, port: &Port) -> Option<f32> {
    let card = diagram.card(port.node()?)?;
    let mut others = card.exits.iter().filter(|tab| Port::exit(&card.id, &tab.name) != *port);
    others.all(|tab| tab.name == "error" && !tab.is_wired).then(|| card.inlet().x)
}

/// The best first. To go down a row is worse than to go a block's width aside.
fn places_around(wanted: Point) -> Vec<Point> {
    let mut places = Vec::new();
    for row in 0..MOST_ROWS {
        for steps in -MOST_STEPS..=MOST_STEPS {
            places.push(point(-STEP * f32::from(steps), ROW_GAP * f32::from(row)));
        }
    }
    let cost = |offset: &Point| offset.x.abs() + 6.0 * offset.y;
    places.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    places.into_iter().map(|offset| wanted + offset).collect()
}

fn runs_under(wire: Curve, area: Rect) -> bool {
    let inner = area.grown(-1.0);
    wire.hull().grown(1.0).overlaps(inner) && wire.samples().any(|at| inner.contains(at))
}

fn follower<'a>(diagram: &'a Diagram, port: &Port) -> Option<&'a Card> {
    diagram.cards.get(diagram.wires.iter().find(|wire| wire.from == *port)?.to)
}

/// The blocks that hang just under the nearest such exit on the left, and on the right.
fn siblings<'a>(diagram: &'a Diagram, port: &Port) -> [Option<&'a Card>; 2] {
    let Port::Exit { node, exit } = port else { return [None, None] };
    let Some(card) = diagram.card(node) else { return [None, None] };
    let hanging_at = |name: &String| {
        let sibling = follower(diagram, &Port::exit(node, name))?;
        (0.0..3.0 * ROW_GAP).contains(&(sibling.area.y - card.area.bottom())).then_some(sibling)
    };
    let names = || card.exits.iter().map(|tab| &tab.name);
    let left = names().take_while(|name| *name != exit).filter_map(hanging_at).last();
    let right = names().skip_while(|name| *name != exit).skip(1).find_map(hanging_at);
    [left, right]
}

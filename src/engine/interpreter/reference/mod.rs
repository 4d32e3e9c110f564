//! The plain walk of a document, as slow and as literal as can be. The compiled program must agree with it.

mod grid;

pub use grid::Grid;

use std::collections::HashMap;

use crate::base::chance::Chance;
use crate::engine::strategy::declaration::{BlockLibrary, Body, Pattern};
use crate::engine::strategy::{Document, Graph, Node, bundled};

const COMPASS: [(&str, (i32, i32)); 7] = [
    ("west", (-1, 0)),
    ("east", (1, 0)),
    ("south", (0, -1)),
    ("south-west", (-1, -1)),
    ("south-east", (1, -1)),
    ("north-west", (-1, 1)),
    ("north-east", (1, 1)),
];

#[derive(Clone)]
struct Copy<'a> {
    document: &'a Document,
    graph: &'a Graph,
    grid: Grid,
    before_mocks: Vec<Grid>,
    current: i32,
    direction: &'a str,
    is_repeated: bool,
}

pub struct Walk {
    score: f64,
    memory: HashMap<String, f64>,
    chance: Chance,
    turn_tosses: HashMap<*const Node, bool>,
    pub steps: u64,
    /// A search or a script ran, whose own steps are not counted here.
    pub took_more_steps: bool,
}

impl Walk {
    pub fn new(chance: Chance) -> Self {
        Self {
            score: 0.0,
            memory: HashMap::new(),
            chance,
            turn_tosses: HashMap::new(),
            steps: 0,
            took_more_steps: false,
        }
    }

    /// Runs a graph from 0 with an empty memory, and returns its score.
    fn apart(&mut self, copy: Copy<'_>) -> Option<f64> {
        let own = (std::mem::take(&mut self.score), std::mem::take(&mut self.memory));
        self.follow(copy.graph.start.as_ref(), Copy { is_repeated: false, ..copy })?;
        let theirs = self.score;
        (self.score, self.memory) = own;
        Some(theirs)
    }

    fn add(&mut self, points: f64) -> &'static str {
        if points != 0.0 {
            self.set(self.score + points);
        }
        "next"
    }

    fn remembered(&self, name: &str, value: f64) -> f64 {
        match name {
            "score" => self.score,
            "value" => value,
            slot => self.memory.get(slot).copied().unwrap_or(0.0),
        }
    }

    /// `None` is a veto.
    pub fn rate(&mut self, document: &Document, grid: &Grid, current: i32) -> Option<f64> {
        self.apart(Copy {
            document,
            graph: &document.main,
            grid: grid.clone(),
            before_mocks: Vec::new(),
            current,
            direction: "",
            is_repeated: false,
        })
    }

    fn follow<'a>(&mut self, mut next: Option<&'a String>, mut copy: Copy<'a>) -> Option<()> {
        while let Some(node) = next.map(|id| &copy.graph.nodes[id]) {
            let block = BlockLibrary::bundled().get(&node.block).unwrap();
            if node.is_off {
                next = block.onward_exit().and_then(|exit| node.exits.get(exit));
                continue;
            }
            self.steps += 1;
            self.took_more_steps |= block.searches || matches!(block.body, Body::Script { .. });
            next = node.exits.get(self.block(node, &mut copy)?);
        }
        Some(())
    }

    fn set(&mut self, score: f64) -> &'static str {
        self.score = if score.is_finite() { score } else { self.score };
        if score.is_finite() { "next" } else { "error" }
    }

    fn block<'a>(&mut self, node: &'a Node, copy: &mut Copy<'a>) -> Option<&'static str> {
        let word = |name: &str| BlockLibrary::bundled().get(&node.block)?.parameter(name)?.typed_in(node);
        let number = |name: &str| match word(name).unwrap().strip_prefix('$') {
            Some(knob) => copy.document.knobs[knob].value,
            None => word(name).unwrap().parse().unwrap(),
        };
        let answer = |yes| if yes { "yes" } else { "no" };
        let grid = &copy.grid;
        let current = copy.current;
        let me = copy.grid.mover();
        let who = if word("who") == Some("opponent") { 1 - me } else { me };
        let landing = grid.landing(current);
        let side =
            |winner: Option<usize>| winner.map_or("nobody", |winner| if winner == me { "me" } else { "opponent" });
        Some(match node.block.as_str() {
            "change-score" => self.set(match word("how")? {
                "increase" => self.score + number("value"),
                "decrease" => self.score - number("value"),
                "multiply" => self.score * number("value"),
                _ => number("value"),
            }),
            "veto" => return None,
            "board-empty" => answer(grid.cells.is_empty()),
            "start-player" => answer(me == 0),
            "turn-is" => answer((grid.cells.len() / 2 + 1) as f64 == number("turn")),
            "would-win" => answer(grid.would_win(current, who)),
            "can-win" => answer(grid.legal().iter().any(|legal| grid.would_win(*legal, who))),
            "rule-card" => answer(grid.card_allows(number("card") as u32, current)),
            "sudden-death" if grid.would_win(current, me) => {
                self.score = number("points");
                "win"
            }
            "sudden-death" => "next",
            "prefer-center" => self.add(if current == grid.centre() { number("points") } else { 0.0 }),
            "center-distance" => {
                self.add(-number("points") * f64::from((grid.column_of(current) - grid.last_column() / 2).abs()))
            }
            "open-lines" => {
                self.add(number("points") * grid.open_lines(current, who, number("tokens") as usize) as f64)
            }
            "stay-low" => {
                self.score -= landing.map_or(0.0, |(_, row)| number("points") * f64::from(row));
                "next"
            }
            "neighbours" => {
                let around =
                    landing.into_iter().flat_map(|(x, y)| (0..9).map(move |at| (x + at / 3 - 1, y + at % 3 - 1)));
                for cell in around {
                    if grid.owner(cell) == Some(who) {
                        self.score += number("points");
                    }
                }
                "next"
            }
            "mirrors-them" => {
                answer(landing.is_some_and(|(x, y)| grid.owner((grid.last_column() - x, y)) == Some(1 - me)))
            }
            "column-is" => answer(f64::from(grid.column_of(current) + 1) == number("column")),
            "row-is" => answer(landing.is_some_and(|(_, row)| (row % 2 == 0) == (word("row") == Some("odd")))),
            "follows-last-move" => answer(
                landing.is_some() && grid.cells.last().is_some_and(|(column, _)| *column == grid.column_of(current)),
            ),
            "pattern" => {
                let painted = Pattern::parse(word("pattern")?).unwrap();
                let shapes = match word("turned")? {
                    "mirrored" => painted.mirrored(),
                    "all-directions" => painted.in_all_directions(),
                    _ => [painted].into(),
                };
                answer(landing.is_some_and(|cell| shapes.iter().any(|shape| grid.fits(shape, cell))))
            }
            "chance" => {
                let mut toss = || (self.chance.below(100) as f64) < number("percent");
                let is_rule = landing_of(copy.graph, node).is_some_and(|rule| std::ptr::eq(rule, node));
                answer(if is_rule && !copy.is_repeated {
                    *self.turn_tosses.entry(node).or_insert_with(toss)
                } else {
                    toss()
                })
            }
            "who-won" => side(grid.winner()),
            "look-ahead" => side(landing.and_then(|_| grid.after(current).forced_winner(number("plies") as u32 - 1))),
            "playouts" => {
                let games = if landing.is_some() { number("games") as u32 } else { 0 };
                let result = |winner: Option<usize>| winner.map_or(0.5, |winner| f64::from(u8::from(winner == me)));
                let won: f64 = (0..games).map(|_| result(grid.after(current).play_out(&mut self.chance))).sum();
                if games > 0 {
                    self.set(self.score + number("points") * (won / f64::from(games)));
                }
                "next"
            }
            "remember" => {
                let new = match word("how")? {
                    "increase" => self.remembered(word("slot")?, 0.0) + number("value"),
                    "set" => number("value"),
                    _ => self.score,
                };
                self.memory.extend(new.is_finite().then_some((word("slot")?.to_owned(), new)));
                "next"
            }
            "recall" => {
                self.set(self.score + number("weight") * self.remembered(word("slot")?, 0.0));
                "next"
            }
            "compare" => {
                let a = self.remembered(word("what")?, 0.0);
                let b = self.remembered(word("to")?, number("value"));
                let holding =
                    [("above", a > b), ("at-least", a >= b), ("equal", a == b), ("at-most", a <= b), ("below", a < b)];
                answer(holding.contains(&(word("is")?, true)))
            }
            "take-back" => copy.before_mocks.pop().map_or("nothing", |before| {
                copy.grid = before;
                "next"
            }),
            "in-turn" => {
                for exit in ["first", "second", "third", "fourth"] {
                    self.follow(node.exits.get(exit), copy.clone())?;
                }
                "done"
            }
            name if let Body::Graph(body) = &BlockLibrary::bundled().get(name)?.body => {
                let score =
                    self.apart(Copy { document: &body.document, graph: &body.document.main, ..copy.clone() })?;
                if name == "count-threats" {
                    ["none", "one", "two", "three"][score.min(3.0) as usize]
                } else {
                    answer(score > 0.0)
                }
            }
            "mock-throw-in" if grid.landing(current).is_none() => "blocked",
            "mock-throw-in" => {
                copy.before_mocks.push(copy.grid.clone());
                copy.grid.play(current);
                if copy.grid.legal().is_empty() { "game-over" } else { "next" }
            }
            "count-tokens" => {
                let direction = word("direction").filter(|name| *name != "current").unwrap_or(copy.direction);
                let step = COMPASS.iter().find(|(name, _)| *name == direction).unwrap().1;
                ["none", "one", "two", "three"]
                    [grid.landing(current).map_or(0, |cell| grid.row(cell, step, who).min(3)) as usize]
            }
            "for-each-direction" => {
                for (direction, _) in COMPASS {
                    self.follow(node.exits.get("each"), Copy { direction, is_repeated: true, ..copy.clone() })?;
                }
                "done"
            }
            "for-each-move" => {
                for current in grid.legal() {
                    self.follow(node.exits.get("each"), Copy { current, is_repeated: true, ..copy.clone() })?;
                }
                "done"
            }
            "use-strategy" => {
                let name = word("strategy")?;
                let document =
                    if copy.document.parts.contains_key(name) { copy.document } else { &bundled::all()[name].document };
                let graph = copy.document.parts.get(name).unwrap_or(&document.main);
                let theirs = self.apart(Copy { document, graph, ..copy.clone() })?;
                self.set(self.score + number("weight") * theirs)
            }
            other => panic!("the reference walk does not know {other}"),
        })
    }
}

/// The first block from this one on that does more than hand out points.
fn landing_of<'a>(graph: &'a Graph, node: &'a Node) -> Option<&'a Node> {
    let after = |exit: &str| landing_of(graph, &graph.nodes[node.exits.get(exit)?]);
    let is_veto = |landing: Option<&Node>| landing.is_some_and(|node| node.block == "veto");
    match node.block.as_str() {
        name if node.is_off => after(BlockLibrary::bundled().get(name)?.onward_exit()?),
        "change-score" => after("next"),
        "chance" => match (after("yes"), after("no")) {
            (yes, no) if is_veto(no) || yes.map(std::ptr::from_ref) == no.map(std::ptr::from_ref) => yes,
            (yes, no) if is_veto(yes) => no,
            _ => Some(node),
        },
        _ => Some(node),
    }
}

//! The plain walk of a document, as slow and as literal as can be. The compiled program must agree with it.

mod grid;

pub use grid::Grid;

use crate::strategy::declaration::Shelf;
use crate::strategy::{Document, Graph, Node, bundled};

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
    current: i32,
    direction: &'a str,
}

#[derive(Default)]
pub struct Walk {
    score: f64,
    pub steps: u64,
}

impl Walk {
    /// `None` is a veto.
    pub fn rate(&mut self, document: &Document, grid: &Grid, current: i32) -> Option<f64> {
        self.score = 0.0;
        self.follow(
            document.main.start.as_ref(),
            Copy { document, graph: &document.main, grid: grid.clone(), current, direction: "" },
        )?;
        Some(self.score)
    }

    fn follow<'a>(&mut self, mut next: Option<&'a String>, mut copy: Copy<'a>) -> Option<()> {
        while let Some(node) = next.map(|id| &copy.graph.nodes[id]) {
            self.steps += 1;
            next = node.exits.get(self.block(node, &mut copy)?);
        }
        Some(())
    }

    fn set(&mut self, score: f64) -> &'static str {
        self.score = if score.is_finite() { score } else { self.score };
        if score.is_finite() { "next" } else { "error" }
    }

    fn block<'a>(&mut self, node: &'a Node, copy: &mut Copy<'a>) -> Option<&'static str> {
        let word = |name: &str| Shelf::bundled().get(&node.block)?.parameter(name)?.typed_in(node);
        let number = |name: &str| match word(name).unwrap().strip_prefix('$') {
            Some(knob) => copy.document.knobs[knob].value,
            None => word(name).unwrap().parse().unwrap(),
        };
        let answer = |yes| if yes { "yes" } else { "no" };
        let (grid, current, me) = (&copy.grid, copy.current, copy.grid.mover());
        let who = if word("who") == Some("opponent") { 1 - me } else { me };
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
            "prefer-center" if current == grid.centre() => {
                self.set(self.score + number("points"));
                "next"
            }
            "sudden-death" | "prefer-center" => "next",
            "mock-throw-in" if grid.landing(current).is_none() => "blocked",
            "mock-throw-in" => {
                copy.grid.play(current);
                if copy.grid.legal().is_empty() { "game-over" } else { "next" }
            }
            "count-tokens" => {
                let direction = word("direction").filter(|name| *name != "current").unwrap_or(copy.direction);
                let step = COMPASS.iter().find(|(name, _)| *name == direction).unwrap().1;
                ["none", "one", "two", "three"]
                    [grid.landing(current).map_or(0, |cell| grid.row(cell, step, who)) as usize]
            }
            "for-each-direction" => {
                COMPASS.iter().try_for_each(|(direction, _)| {
                    self.follow(node.exits.get("each"), Copy { direction, ..copy.clone() })
                })?;
                "done"
            }
            "for-each-move" => {
                grid.legal()
                    .into_iter()
                    .try_for_each(|current| self.follow(node.exits.get("each"), Copy { current, ..copy.clone() }))?;
                "done"
            }
            "use-strategy" => {
                let name = word("strategy")?;
                let document =
                    if copy.document.parts.contains_key(name) { copy.document } else { &bundled::all()[name].document };
                let graph = copy.document.parts.get(name).unwrap_or(&document.main);
                let own = std::mem::take(&mut self.score);
                self.follow(graph.start.as_ref(), Copy { document, graph, ..copy.clone() })?;
                let theirs = std::mem::replace(&mut self.score, own);
                self.set(own + number("weight") * theirs)
            }
            other => panic!("the reference walk does not know {other}"),
        })
    }
}

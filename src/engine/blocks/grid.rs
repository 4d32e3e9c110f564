//! The blocks that read a grid of any size. A game may have faster code of its own for them.

use std::collections::BTreeSet;

use crate::engine::game::{Cell, Game, HasGrid, Move, Offset, Seat};
use crate::engine::interpreter::{Block, Cursor, DIRECTIONS, Run, Stop, Who, question, scoring, yes_or_no};
use crate::engine::strategy::declaration::{self, Arguments, Pattern};

/// From a cell to its neighbour, in the order of [`DIRECTIONS`].
const STEPS: [Offset; DIRECTIONS.len()] = [(-1, 0), (1, 0), (0, -1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
/// The last exit of `count-tokens`.
const MOST_COUNTED: i32 = 3;

pub fn make<G: Game>(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>> {
    Some(match name {
        "count-tokens" => Box::new(CountTokens {
            who: Who::of(arguments),
            direction: DIRECTIONS.iter().position(|known| *known == arguments.word("direction")),
        }),
        "pattern" => Box::new(Matches(pattern_shapes(arguments)?)),
        "open-lines" => {
            let who = Who::of(arguments);
            let tokens = arguments.number("tokens") as usize;
            let points = arguments.number("points");
            scoring(move |game: &G, at| points * open_lines(game, at, who.seat(game, &at.state), tokens) as f64)
        }
        "center-distance" => {
            let points = arguments.number("points");
            scoring(move |game: &G, at| -points * f64::from(columns_from_centre(game, at.current).unwrap_or(0)))
        }
        "column-is" => {
            let column = arguments.number("column") as i32 - 1;
            question(move |game: &G, at| column_of(game, at.current) == Some(column))
        }
        "row-is" => {
            // Users count rows from 1.
            let remainder = if arguments.word("row") == "odd" { 0 } else { 1 };
            question(move |game: &G, at| landing(game, at).is_some_and(|cell| cell.row % 2 == remainder))
        }
        "follows-last-move" => question(|game: &G, at| {
            let last_column = at.last.and_then(|last| column_of(game, last));
            landing(game, at).is_some_and(|cell| Some(cell.column) == last_column)
        }),
        _ => return None,
    })
}

/// Every way in which a `pattern` block's painting may lie.
pub fn pattern_shapes(arguments: &Arguments) -> Option<BTreeSet<Pattern>> {
    let painted = Pattern::parse(arguments.word("pattern")).ok()?;
    Some(match arguments.word("turned") {
        "mirrored" => painted.mirrored(),
        "all-directions" => painted.in_all_directions(),
        _ => [painted].into(),
    })
}

fn landing<G: Game>(game: &G, at: &Cursor<G>) -> Option<Cell> {
    game.abilities().landing(&at.state, at.current)
}

fn column_of<G: Game>(game: &G, candidate: Move) -> Option<i32> {
    game.abilities().grid?.column_of(candidate)
}

/// An even number of columns has two in the centre.
fn columns_from_centre<G: Game>(game: &G, candidate: Move) -> Option<i32> {
    let last = i32::from(game.abilities().grid?.columns()) - 1;
    Some((2 * column_of(game, candidate)? - last).abs() / 2)
}

/// The winning lines through the move's cell that hold exactly `tokens` of `seat`'s, and no other.
fn open_lines<G: Game>(game: &G, at: &Cursor<G>, seat: Seat, tokens: usize) -> usize {
    let abilities = game.abilities();
    let (Some(grid), Some(lines), Some(cell)) = (abilities.grid, abilities.lines, landing(game, at)) else { return 0 };
    let count = |cells: &[Cell], seat| cells.iter().filter(|cell| grid.owner(&at.state, **cell) == Some(seat)).count();
    let through = lines.lines().through(cell);
    through.filter(|line| count(&line.cells, seat.other()) == 0 && count(&line.cells, seat) == tokens).count()
}

struct CountTokens {
    who: Who,
    /// `None` is the direction of the loop around the block.
    direction: Option<usize>,
}

impl<G: Game> Block<G> for CountTokens {
    fn run(&self, game: &G, at: &Cursor<G>, _: &mut Run<'_>) -> Result<usize, Stop> {
        let (Some(grid), Some(start)) = (game.abilities().grid, landing(game, at)) else { return Ok(0) };
        let (right, up) = STEPS[self.direction.or(at.direction.map(usize::from)).unwrap_or(0)];
        let seat = self.who.seat(game, &at.state);
        let row = (1..=MOST_COUNTED).map(|far| start.moved((far * right, far * up)));
        Ok(row.take_while(|cell| grid.contains(*cell) && grid.owner(&at.state, *cell) == Some(seat)).count())
    }
}

struct Matches(BTreeSet<Pattern>);

impl<G: Game> Block<G> for Matches {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let (Some(grid), Some(centre)) = (game.abilities().grid, landing(game, at)) else {
            return Ok(yes_or_no(false));
        };
        let me = game.mover(&at.state);
        let mut holds = |cell: Cell, wanted: declaration::Cell| match wanted {
            _ if !grid.contains(cell) => false,
            declaration::Cell::Mine => grid.owner(&at.state, cell) == Some(me),
            declaration::Cell::Theirs => grid.owner(&at.state, cell) == Some(me.other()),
            declaration::Cell::Empty => grid.owner(&at.state, cell).is_none(),
            declaration::Cell::Playable => is_playable(game, grid, &at.state, cell, run.moves),
        };
        let fits = |shape: &Pattern| {
            shape.0.iter().all(|(&(right, up), &wanted)| holds(centre.moved((right.into(), up.into())), wanted))
        };
        Ok(yes_or_no(self.0.iter().any(fits)))
    }
}

fn is_playable<G: Game>(
    game: &G,
    grid: &dyn HasGrid<G::State>,
    state: &G::State,
    cell: Cell,
    stack: &mut Vec<Move>,
) -> bool {
    let first = stack.len();
    game.legal_moves(state, stack);
    let is_playable = stack[first..].iter().any(|legal| grid.landing(state, *legal) == Some(cell));
    stack.truncate(first);
    is_playable
}

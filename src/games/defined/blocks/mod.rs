//! The blocks of the games that are written as files.

#[cfg(test)]
mod tests;
mod ways;

use super::rules::{Action, DefinedGame, State};
use super::sight::{Landing, moves_of};
use crate::engine::game::{Game, HasGrid, Move, Seat, Tactics};
use crate::engine::interpreter::{
    Block, Cursor, Run, Stop, Who, about_position, measuring, question, scoring, yes_or_no,
};
use crate::engine::strategy::declaration::Arguments;
use ways::{NearerToGoal, OnShortestWay};

type At = Cursor<DefinedGame>;
type Code = Box<dyn Block<DefinedGame>>;

pub fn make(name: &str, arguments: &Arguments) -> Option<Code> {
    about_the_cell(name, arguments).or_else(|| about_the_result(name, arguments))
}

/// The blocks that look around the cell where the move lands.
fn about_the_cell(name: &str, arguments: &Arguments) -> Option<Code> {
    Some(match name {
        "neighbours" => for_each(arguments, |landing, seat| landing.neighbours(seat)),
        "open-lines" => {
            let tokens = arguments.number("tokens") as u32;
            for_each(arguments, move |landing, seat| landing.open_lines(seat, tokens))
        }
        "makes-line" => {
            let length = arguments.number("length") as usize;
            let open_ends = match arguments.word("ends") {
                "both-open" => 2,
                "one-open" => 1,
                _ => 0,
            };
            for_each(arguments, move |landing, seat| {
                landing.rows(seat).filter(|row| row.length >= length && row.open_ends >= open_ends).count()
            })
        }
        "groups" if arguments.word("count") == "groups" => {
            for_each(arguments, |landing, seat| landing.groups(seat).count())
        }
        "groups" => for_each(arguments, |landing, seat| landing.groups(seat).sum::<u32>() as usize),
        "bridges" if arguments.word("does") == "builds" => {
            for_each(arguments, |landing, seat| landing.bridges_built(seat))
        }
        "bridges" => for_each(arguments, |landing, seat| landing.bridges_saved(seat)),
        "cell-is" => {
            let fits: fn(&Landing<'_>) -> bool = match arguments.word("place") {
                "corner" => |landing| landing.terrain.corners.contains(landing.place),
                "edge" => |landing| landing.terrain.edge.contains(landing.place),
                _ => |landing| landing.is_beside_empty_corner(),
            };
            question(move |game, at| Landing::of(game, &at.state, at.current).is_some_and(|landing| fits(&landing)))
        }
        "center-distance" => {
            let points = arguments.number("points");
            scoring(move |game, at: &At| -points * f64::from(steps_from_centre(game, at.current)))
        }
        "stay-low" => {
            let points = arguments.number("points");
            scoring(move |game, at| -points * tokens_below(game, at) as f64)
        }
        "shortest-way" => Box::new(OnShortestWay(Who::of(arguments))),
        _ => return None,
    })
}

/// The blocks that look at the position after the move, or at a player's other moves.
fn about_the_result(name: &str, arguments: &Arguments) -> Option<Code> {
    let points = || arguments.number("points");
    Some(match name {
        "captures" => measuring(points(), |game, at: &At| {
            let them = at.state.mover().other();
            pieces(&at.state, them) - pieces(&after(game, at).unwrap_or(at.state), them)
        }),
        "advances" => measuring(points(), rows_forward),
        "material" => {
            let points = points();
            scoring(move |game, at: &At| {
                let (me, after) = (at.state.mover(), after(game, at).unwrap_or(at.state));
                points * (pieces(&after, me) - pieces(&after, me.other()))
            })
        }
        "mobility" => {
            let (who, points) = (Who::of(arguments), points());
            scoring(move |game, at: &At| {
                let after = after(game, at).unwrap_or(at.state);
                points * moves_of(game, &after, who.seat(game, &at.state)).len() as f64
            })
        }
        "is-attacked" => question(is_attacked),
        "goal-distance" => Box::new(NearerToGoal { who: Who::of(arguments), points: points() }),
        "would-lose" => {
            let who = Who::of(arguments);
            question(move |game: &DefinedGame, at| game.would_lose(&at.state, who.seat(game, &at.state), at.current))
        }
        // The usual code of these two tries only the mover's moves, and here the other side's may differ.
        "can-win" => {
            let who = Who::of(arguments);
            about_position(move |game, state| yes_or_no(wins(game, state, who.seat(game, state)) > 0))
        }
        "count-threats" => Box::new(CountThreats),
        _ => return None,
    })
}

/// A block that adds `points` for each thing of `who`'s that it counts.
fn for_each(arguments: &Arguments, count: impl Fn(&Landing<'_>, Seat) -> usize + Send + Sync + 'static) -> Code {
    let (who, points) = (Who::of(arguments), arguments.number("points"));
    scoring(move |game, at: &At| {
        let landing = Landing::of(game, &at.state, at.current);
        landing.map_or(0.0, |landing| points * count(&landing, who.seat(game, &at.state)) as f64)
    })
}

fn after(game: &DefinedGame, at: &At) -> Option<State> {
    game.is_legal(&at.state, at.current).then(|| game.play(&at.state, at.current))
}

fn pieces(state: &State, seat: Seat) -> f64 {
    state.pieces(seat).count().into()
}

fn wins(game: &DefinedGame, state: &State, seat: Seat) -> usize {
    let mut moves = Vec::new();
    game.winning_moves(state, seat, &mut moves);
    moves.len()
}

/// Where tokens drop, only the column counts. An even number of columns has two in the centre.
fn steps_from_centre(game: &DefinedGame, candidate: Move) -> u8 {
    match game.action(candidate) {
        Action::Drop { column } => (2 * column as u8 + 1).abs_diff(game.columns()) / 2,
        Action::Place { to } | Action::Shift { to, .. } => game.terrain().from_centre[to],
        Action::Pass => 0,
    }
}

fn tokens_below(game: &DefinedGame, at: &At) -> usize {
    let Some(cell) = game.landing(&at.state, at.current) else { return 0 };
    (1..=cell.row).filter(|down| game.owner(&at.state, cell.moved((0, -down))).is_some()).count()
}

fn rows_forward(game: &DefinedGame, at: &At) -> f64 {
    match game.action(at.current) {
        Action::Shift { from, to } if game.is_legal(&at.state, at.current) => {
            let rows = f64::from(game.layout.cell(to).row - game.layout.cell(from).row);
            if at.state.mover() == Seat::First { rows } else { -rows }
        }
        _ => 0.0,
    }
}

/// Whether some answer captures or flips the piece.
fn is_attacked(game: &DefinedGame, at: &At) -> bool {
    let Some(cell) = game.landing(&at.state, at.current) else { return false };
    let (me, after) = (at.state.mover(), game.play(&at.state, at.current));
    let takes_it = |answer: &Move| game.owner(&game.play(&after, *answer), cell) != Some(me);
    moves_of(game, &after, me.other()).iter().any(takes_it)
}

struct CountThreats;

impl Block<DefinedGame> for CountThreats {
    fn run(&self, game: &DefinedGame, at: &At, _: &mut Run<'_>) -> Result<usize, Stop> {
        const LAST_EXIT: usize = 3;
        Ok(after(game, at).map_or(0, |after| wins(game, &after, at.state.mover()).min(LAST_EXIT)))
    }
}

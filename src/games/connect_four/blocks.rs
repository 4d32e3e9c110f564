//! The blocks that only connect-four has.

use super::{Board, ConnectFour};
use crate::game::MoveSet;
use crate::interpreter::{Block, Cursor, DIRECTIONS, Exits, Run, Scores, Stop, Who};
use crate::strategy::declaration::Arguments;

/// From a cell to its neighbour, in the order of [`DIRECTIONS`].
const STEPS: [i32; 7] = [-8, 8, -1, -9, 7, -7, 9];

pub fn make(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<ConnectFour>>> {
    let direction = DIRECTIONS.iter().position(|known| *known == arguments.word("direction")).map(|place| place as u8);
    match name {
        "count-tokens" => Some(Box::new(CountTokens { who: Who::of(arguments), direction })),
        _ => None,
    }
}

struct CountTokens {
    who: Who,
    /// `None` is the direction of the loop around the block.
    direction: Option<u8>,
}

impl CountTokens {
    /// Those of `cells` that have at least one, two and three tokens in a row beside them.
    #[inline]
    fn rows(&self, board: &Board, loop_direction: Option<u8>, cells: u64) -> [u64; 3] {
        let step = STEPS[usize::from(self.direction.or(loop_direction).unwrap_or(0))];
        let tokens = board.tokens(self.who.seat(&ConnectFour, board));
        // A row that leaves the board meets an empty bit first, so wrapping round does no harm.
        let beside = |distance: i32| tokens.rotate_right((step * distance) as u32);
        let one = cells & beside(1);
        let two = one & beside(2);
        [one, two, two & beside(3)]
    }
}

impl Block<ConnectFour> for CountTokens {
    fn run(&self, _: &ConnectFour, at: &Cursor<ConnectFour>, _: &mut Run<'_>) -> Result<usize, Stop> {
        Ok(self.rows(&at.state, at.direction, at.state.landing(at.current)).iter().filter(|cells| **cells != 0).count())
    }

    fn run_all(
        &self,
        _: &ConnectFour,
        at: &Cursor<ConnectFour>,
        moves: MoveSet,
        _: &mut Scores,
        _: &mut Run<'_>,
    ) -> Exits {
        let [one, two, three] = self.rows(&at.state, at.direction, moves.0);
        [moves.0 ^ one, one ^ two, two ^ three, three].map(MoveSet)
    }
}

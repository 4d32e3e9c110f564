//! What lies around the cell where a move lands.

use crate::engine::game::{Game, HasGrid, Move, Seat};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::rules::{Action, DefinedGame, State};
use crate::games::defined::terrain::Terrain;

/// The board just before the piece is put down. It has left its old cell, and nothing around has been taken yet.
pub struct Landing<'a> {
    pub terrain: &'a Terrain,
    pub place: usize,
    state: &'a State,
    board: CellSet,
    /// The board but for the cell that the piece leaves and the one where it lands.
    elsewhere: CellSet,
}

/// An unbroken line through the cell where a move lands.
pub struct Row {
    pub length: usize,
    /// The empty cells right beyond its two ends.
    pub open_ends: usize,
}

impl<'a> Landing<'a> {
    /// `None` for a pass, and for a move that is not legal.
    pub fn of(game: &'a DefinedGame, state: &'a State, candidate: Move) -> Option<Self> {
        let place = game.layout.place(game.landing(state, candidate)?);
        let mut elsewhere = game.layout.all & !CellSet::single(place);
        if let Action::Shift { from, .. } = game.action(candidate) {
            elsewhere &= !CellSet::single(from);
        }
        Some(Self { terrain: game.terrain(), place, state, board: game.layout.all, elsewhere })
    }

    fn pieces(&self, seat: Seat) -> CellSet {
        self.state.pieces(seat) & self.elsewhere
    }

    fn empty(&self) -> CellSet {
        self.board & !(self.state.occupied() & self.elsewhere)
    }

    fn touched(&self, steps: &[i32]) -> CellSet {
        CellSet::single(self.place).neighbours(steps)
    }

    /// How many of `cells` follow one another from here in this direction, up to `most`.
    fn run(&self, cells: CellSet, step: i32, most: usize) -> usize {
        (1..=most).take_while(|far| cells.contains(moved(self.place, step * *far as i32))).count()
    }

    pub fn neighbours(&self, seat: Seat) -> usize {
        let own = self.pieces(seat);
        self.terrain.around.iter().filter(|step| own.contains(moved(self.place, **step))).count()
    }

    pub fn is_beside_empty_corner(&self) -> bool {
        self.touched(&self.terrain.around).overlaps(self.terrain.corners & self.empty())
    }

    /// The size of each of `seat`'s groups that the cell touches.
    pub fn groups(&self, seat: Seat) -> impl Iterator<Item = u32> {
        let own = self.pieces(seat);
        let mut left = self.touched(&self.terrain.joining) & own;
        std::iter::from_fn(move || {
            let group = CellSet::single(left.places().next()?).grown(own, &self.terrain.joining);
            left &= !group;
            Some(group.count())
        })
    }

    /// The lines of full length through the cell that hold exactly `tokens` of `seat`'s pieces, and nothing else.
    pub fn open_lines(&self, seat: Seat, tokens: u32) -> usize {
        let Some(rule) = &self.terrain.lines[seat.index()] else { return 0 };
        let own = self.state.pieces_of(seat, rule.piece) & self.elsewhere;
        let open = own | self.empty();
        let mut found = 0;
        for &step in &rule.steps {
            let [behind, ahead] = [-step, step].map(|step| self.run(open, step, rule.length - 1));
            // One bit for each cell of the stretch in which such a line can lie.
            let mut stretch = 0u64;
            for far in -(behind as i32)..=ahead as i32 {
                stretch = stretch << 1 | u64::from(own.contains(moved(self.place, step * far)));
            }
            let starts = 0..(behind + ahead + 2).saturating_sub(rule.length);
            found +=
                starts.filter(|start| (stretch >> start & ((1 << rule.length) - 1)).count_ones() == tokens).count();
        }
        found
    }

    /// For each way that a line may run: the row that a piece of `seat`'s would make here.
    pub fn rows(&self, seat: Seat) -> impl Iterator<Item = Row> {
        let rule = self.terrain.lines[seat.index()].as_ref();
        let own = self.state.pieces_of(seat, rule.and_then(|rule| rule.piece)) & self.elsewhere;
        let empty = self.empty();
        rule.into_iter().flat_map(|rule| &rule.steps).map(move |&step| {
            let mut row = Row { length: 1, open_ends: 0 };
            for step in [-step, step] {
                let pieces = self.run(own, step, usize::MAX);
                row.length += pieces;
                row.open_ends += usize::from(empty.contains(moved(self.place, step * (pieces as i32 + 1))));
            }
            row
        })
    }

    /// On hexagons: the pieces and sides of `seat`'s that the cell is linked to by two empty cells.
    pub fn bridges_built(&self, seat: Seat) -> usize {
        let empty = self.empty();
        let is_bridge = |[left, right, _]: &[i32; 3]| {
            let gap = [moved(self.place, *left), moved(self.place, *right)];
            gap.iter().all(|place| empty.contains(*place)) && self.holds_bridge(seat, moved(gap[0], *right), gap)
        };
        self.fans().filter(is_bridge).count()
    }

    /// On hexagons: the bridges of `seat`'s with the other player on one of their two cells, and this as the other.
    pub fn bridges_saved(&self, seat: Seat) -> usize {
        let theirs = self.pieces(seat.other());
        let is_saved = |fan: &[i32; 3]| {
            let [left, intruder, right] = fan.map(|step| moved(self.place, step));
            theirs.contains(intruder)
                && [left, right].iter().all(|end| self.holds_bridge(seat, *end, [self.place, intruder]))
        };
        self.fans().filter(is_saved).count()
    }

    /// The steps to each three neighbours that lie side by side.
    fn fans(&self) -> impl Iterator<Item = [i32; 3]> {
        let around = &self.terrain.around;
        (0..around.len()).map(|first| [0, 1, 2].map(|next| around[(first + next) % around.len()]))
    }

    /// Whether a bridge over `gap` can end here: on a piece, or beyond a side that the player has to join.
    fn holds_bridge(&self, seat: Seat, end: usize, gap: [usize; 2]) -> bool {
        if self.board.contains(end) {
            return self.pieces(seat).contains(end);
        }
        let mut sides = self.terrain.goals[seat.index()].iter().flat_map(|goal| goal.sides());
        sides.any(|side| gap.iter().all(|place| side.contains(*place)))
    }
}

/// A place before the first wraps round to one that no set contains.
fn moved(place: usize, step: i32) -> usize {
    place.wrapping_add_signed(step as isize)
}

/// The moves that `seat` would have if it were its turn, but for a pass.
pub fn moves_of(game: &DefinedGame, state: &State, seat: Seat) -> Vec<Move> {
    let mut moves = Vec::with_capacity(64);
    game.legal_moves(&state.with_mover(seat), &mut moves);
    moves.retain(|legal| game.action(*legal) != Action::Pass);
    moves
}

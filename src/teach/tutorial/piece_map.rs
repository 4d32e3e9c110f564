//! Where the pieces stand.

use crate::engine::game::{Piece, Place, Seat, Walk};

const SIDE: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PieceMap {
    pub size: Place,
    cells: [[Option<(u8, Seat)>; SIDE]; SIDE],
}

pub fn shifted(place: Place, by: Place, times: i8) -> Place {
    (place.0 + times * by.0, place.1 + times * by.1)
}

impl PieceMap {
    pub fn of(walk: &dyn Walk, size: Place) -> Self {
        let mut board = Self { size, cells: [[None; SIDE]; SIDE] };
        walk.each_piece(&mut |piece| board.set(piece.place, Some(piece)));
        board
    }

    pub fn at(&self, place: Place) -> Option<Piece> {
        let column = self.cells.get(usize::try_from(place.0).ok()?)?;
        let (kind, owner) = (*column.get(usize::try_from(place.1).ok()?)?)?;
        Some(Piece { place, kind, owner })
    }

    fn set(&mut self, (column, row): Place, piece: Option<Piece>) {
        self.cells[column as usize][row as usize] = piece.map(|piece| (piece.kind, piece.owner));
    }

    pub fn moved(mut self, piece: Piece, to: Place) -> Self {
        self.set(piece.place, None);
        self.set(to, Some(piece));
        self
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (columns, rows) = self.size;
        (0..columns).flat_map(move |column| (0..rows).map(move |row| (column, row)))
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.places().filter_map(|place| self.at(place))
    }

    /// Its row as its owner counts them.
    pub fn rank(&self, place: Place, owner: Seat) -> i8 {
        if owner == Seat::First { place.1 } else { self.size.1 - 1 - place.1 }
    }

    /// Whether a piece stands between two places on one line.
    pub fn is_blocked(&self, from: Place, to: Place) -> bool {
        let across = to.0 - from.0;
        let along = to.1 - from.1;
        let is_line = across == 0 || along == 0 || across.abs() == along.abs();
        is_line
            && (1..across.abs().max(along.abs()))
                .any(|steps| self.at(shifted(from, (across.signum(), along.signum()), steps)).is_some())
    }

    /// The longest unbroken row of pieces like this one through it.
    pub fn longest_row(&self, piece: Piece) -> Vec<Place> {
        let is_alike =
            |place: &Place| self.at(*place).is_some_and(|other| (other.kind, other.owner) == (piece.kind, piece.owner));
        let row = |step: Place| {
            let backwards = (0..).map(|steps| shifted(piece.place, step, -steps));
            let first = backwards.take_while(is_alike).last().unwrap_or(piece.place);
            (0..).map(move |steps| shifted(first, step, steps)).take_while(is_alike)
        };
        let rows = [(1, 0), (0, 1), (1, 1), (1, -1)].map(row);
        rows.into_iter().max_by_key(|row| row.clone().count()).into_iter().flatten().collect()
    }
}

//! Games of tokens in a row on a plain grid, sharing nothing with the bitboards.

use crate::base::chance::Chance;
use crate::engine::strategy::declaration::{Cell, Pattern};

#[derive(Clone)]
pub struct Grid {
    columns: i32,
    rows: i32,
    /// So many in a row win.
    length: i32,
    /// Tokens fall, as in connect-four.
    gravity: bool,
    /// By rows.
    owners: Vec<Option<usize>>,
    /// The cell of each move so far, as column and row.
    pub cells: Vec<(i32, i32)>,
    is_won: bool,
}

impl Grid {
    pub fn new(columns: i32, rows: i32, length: i32) -> Self {
        let owners = vec![None; (columns * rows) as usize];
        Self { columns, rows, length, gravity: false, owners, cells: Vec::new(), is_won: false }
    }

    pub fn connect_four() -> Self {
        Self { gravity: true, ..Self::new(7, 6, 4) }
    }

    fn is_on_board(&self, (column, row): (i32, i32)) -> bool {
        (0..self.columns).contains(&column) && (0..self.rows).contains(&row)
    }

    fn move_count(&self) -> i32 {
        if self.gravity { self.columns } else { self.columns * self.rows }
    }

    pub fn column_of(&self, candidate: i32) -> i32 {
        candidate % self.columns
    }

    pub fn mover(&self) -> usize {
        self.cells.len() % 2
    }

    pub fn owner(&self, cell: (i32, i32)) -> Option<usize> {
        if self.is_on_board(cell) { self.owners[(cell.1 * self.columns + cell.0) as usize] } else { None }
    }

    pub fn centre(&self) -> i32 {
        self.move_count() / 2
    }

    pub fn landing(&self, candidate: i32) -> Option<(i32, i32)> {
        let cells = if self.gravity {
            (0..self.rows).map(|row| (candidate, row)).collect()
        } else {
            vec![(candidate % self.columns, candidate / self.columns)]
        };
        cells.into_iter().find(|cell| self.owner(*cell).is_none() && !self.is_won)
    }

    pub fn legal(&self) -> Vec<i32> {
        (0..self.move_count()).filter(|candidate| self.landing(*candidate).is_some()).collect()
    }

    pub fn row(&self, (column, row): (i32, i32), (right, up): (i32, i32), seat: usize) -> i32 {
        (1..).take_while(|far| self.owner((column + far * right, row + far * up)) == Some(seat)).count() as i32
    }

    pub fn would_win(&self, candidate: i32, seat: usize) -> bool {
        let Some(cell) = self.landing(candidate) else { return false };
        let length = |(right, up)| 1 + self.row(cell, (right, up), seat) + self.row(cell, (-right, -up), seat);
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|line| length(line) >= self.length)
    }

    pub fn play(&mut self, legal: i32) {
        let cell = self.landing(legal).unwrap();
        self.is_won = self.would_win(legal, self.mover());
        self.owners[(cell.1 * self.columns + cell.0) as usize] = Some(self.mover());
        self.cells.push(cell);
    }

    pub fn after(&self, legal: i32) -> Self {
        let mut next = self.clone();
        next.play(legal);
        next
    }

    pub fn winner(&self) -> Option<usize> {
        self.is_won.then_some(1 - self.mover())
    }

    pub fn last_column(&self) -> i32 {
        self.columns - 1
    }

    pub fn forced_winner(&self, plies: u32) -> Option<usize> {
        if plies == 0 || self.legal().is_empty() {
            return self.winner();
        }
        let winners = self.legal().into_iter().map(|legal| self.after(legal).forced_winner(plies - 1));
        winners.max_by_key(|winner| winner.map_or(1, |winner| if winner == self.mover() { 2 } else { 0 }))?
    }

    pub fn play_out(mut self, chance: &mut Chance) -> Option<usize> {
        while let Some(legal) = chance.pick(&self.legal()) {
            self.play(legal);
        }
        self.winner()
    }

    pub fn open_lines(&self, candidate: i32, seat: usize, count: usize) -> usize {
        let Some((x, y)) = self.landing(candidate) else { return 0 };
        let mut found = 0;
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            for back in 0..self.length {
                let line = (0..self.length).map(|at| (x + (at - back) * right, y + (at - back) * up));
                let is_open = line.clone().all(|cell| self.is_on_board(cell) && self.owner(cell) != Some(1 - seat));
                if is_open && line.filter(|cell| self.owner(*cell) == Some(seat)).count() == count {
                    found += 1;
                }
            }
        }
        found
    }

    pub fn fits(&self, pattern: &Pattern, (x, y): (i32, i32)) -> bool {
        pattern.0.iter().all(|(&(right, up), wanted)| {
            let cell = (x + i32::from(right), y + i32::from(up));
            self.is_on_board(cell)
                && match wanted {
                    Cell::Mine => self.owner(cell) == Some(self.mover()),
                    Cell::Theirs => self.owner(cell) == Some(1 - self.mover()),
                    Cell::Empty => self.owner(cell).is_none(),
                    Cell::Playable => self.legal().into_iter().any(|legal| self.landing(legal) == Some(cell)),
                }
        })
    }

    pub fn card_allows(&self, card: u32, candidate: i32) -> bool {
        let Some((x, y)) = self.landing(candidate) else { return false };
        let (me, them) = (self.mover(), 1 - self.mover());
        let is_corner = |(x, y): (i32, i32)| x != 1 && y != 1;
        let last_corner =
            |seat| self.cells.iter().copied().rfind(|cell| is_corner(*cell) && self.owner(*cell) == Some(seat));
        let is_edge = (x == 1) != (y == 1);
        match card {
            1 => self.would_win(candidate, me),
            2 => self.would_win(candidate, them),
            3 => last_corner(me) == Some((2 - x, 2 - y)),
            4 => last_corner(them) == Some((2 - x, 2 - y)),
            5 => true,
            6 => is_corner((x, y)),
            7 => (x, y) == (1, 1),
            8 => is_edge,
            9 => {
                is_edge
                    && [[(0, 0), (2, 2)], [(0, 2), (2, 0)]]
                        .iter()
                        .any(|pair| pair.map(|cell| self.owner(cell)) == [Some(them); 2])
            }
            _ => is_corner((x, y)) && last_corner(me).is_some_and(|corner| corner.0 == x || corner.1 == y),
        }
    }
}

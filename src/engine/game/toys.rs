//! Games that hold the interface to extra turns, repetition, hidden choices, payoffs and large boards.

use super::*;

/// Take 0, 1 or 2 sticks; the last one wins. Taking 2 earns another turn; a third repetition draws.
pub struct Sticks(pub u16);

impl Game for Sticks {
    type State = (u16, Seat, [u32; 2], Option<Seat>);

    fn start(&self) -> Self::State {
        (self.0, Seat::First, [0; 2], None)
    }
    fn mover(&self, state: &Self::State) -> Seat {
        state.1
    }
    fn outcome(&self, state: &Self::State) -> Option<Outcome> {
        state.3.map(Outcome::Won)
    }
    fn legal_moves(&self, state: &Self::State, moves: &mut Vec<Move>) {
        moves.extend((0..3).map(Move).filter(|take| self.is_legal(state, *take)));
    }
    fn is_legal(&self, state: &Self::State, take: Move) -> bool {
        state.0 > 0 && take.0 <= state.0
    }
    fn play(&self, &(left, seat, mut made, _): &Self::State, take: Move) -> Self::State {
        made[seat.index()] += 1;
        (left - take.0, if take.0 == 2 { seat } else { seat.other() }, made, (left == take.0).then_some(seat))
    }
    fn moves_made(&self, state: &Self::State, seat: Seat) -> u32 {
        state.2[seat.index()]
    }
    fn most_plies(&self) -> u32 {
        5 * u32::from(self.0)
    }
    fn is_repetition_draw(&self, earlier: &[Self::State], state: &Self::State) -> bool {
        earlier.iter().filter(|before| (before.0, before.1) == (state.0, state.1)).count() >= 2
    }
}

impl Notation for Sticks {
    fn name(&self, take: Move) -> String {
        take.0.to_string()
    }
}

impl Tactics for Sticks {
    fn would_win(&self, state: &Self::State, _: Seat, take: Move) -> bool {
        state.0 > 0 && take.0 == state.0
    }

    fn is_centre(&self, take: Move) -> bool {
        take.0 == 1
    }
}

impl OpenGame for Sticks {}

/// Both show a coin at once. The second seat earns a point if they match, the first if not.
pub struct Pennies;

/// The plies made, and the coin of each seat.
type Coins = (u32, [u16; 2]);

impl Game for Pennies {
    type State = Coins;

    fn start(&self) -> Self::State {
        (0, [0; 2])
    }
    fn mover(&self, state: &Self::State) -> Seat {
        Seat::BOTH[state.0 as usize % 2]
    }
    fn outcome(&self, &(plies, [a, b]): &Self::State) -> Option<Outcome> {
        (plies == 2).then(|| Outcome::Won(Seat::BOTH[usize::from(a == b)]))
    }
    fn legal_moves(&self, state: &Self::State, moves: &mut Vec<Move>) {
        if state.0 < 2 {
            moves.extend([Move(0), Move(1)]);
        }
    }
    fn is_legal(&self, state: &Self::State, _: Move) -> bool {
        state.0 < 2
    }
    fn play(&self, &(plies, mut coins): &Self::State, coin: Move) -> Self::State {
        coins[plies as usize] = coin.0;
        (plies + 1, coins)
    }
    fn moves_made(&self, state: &Self::State, _: Seat) -> u32 {
        state.0 / 2
    }
    fn most_plies(&self) -> u32 {
        2
    }
    fn abilities(&self) -> Abilities<'_, Coins> {
        Abilities { hidden_information: Some(self), payoffs: Some(self), ..Abilities::NONE }
    }
}

impl Notation for Pennies {
    fn name(&self, coin: Move) -> String {
        ["h", "t"][usize::from(coin.0)].to_owned()
    }
}

impl Tactics for Pennies {
    fn would_win(&self, state: &Self::State, seat: Seat, coin: Move) -> bool {
        state.0 == 1 && self.outcome(&self.play(state, coin)) == Some(Outcome::Won(seat))
    }
}

impl HasHiddenInformation<Coins> for Pennies {
    fn view(&self, state: &Coins) -> Coins {
        if state.0 == 1 { (1, [2, 0]) } else { *state }
    }
}

impl HasPayoffs<Coins> for Pennies {
    fn payoffs(&self, state: &Coins) -> PerSeat<f64> {
        Seat::up_to(2).map(|seat| f64::from(self.outcome(state) == Some(Outcome::Won(seat)))).collect()
    }
}

/// Gomoku on a board of up to 19 × 19. Moves count the cells by rows, from the bottom left.
pub struct InARow {
    columns: u8,
    rows: u8,
    lines: Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stones {
    owners: [Option<Seat>; 19 * 19],
    plies: u32,
    winner: Option<Seat>,
}

impl InARow {
    pub fn new(columns: u8, rows: u8, length: u8) -> Self {
        let axes = [Axis::Up, Axis::Across, Axis::Rising, Axis::Falling];
        Self { columns, rows, lines: Lines::new(columns, rows, length, &axes) }
    }

    fn cell(&self, of: Move) -> Cell {
        Cell { column: i32::from(of.0) % i32::from(self.columns), row: i32::from(of.0) / i32::from(self.columns) }
    }
}

impl Game for InARow {
    type State = Stones;

    fn start(&self) -> Stones {
        Stones { owners: [None; _], plies: 0, winner: None }
    }
    fn mover(&self, stones: &Stones) -> Seat {
        Seat::BOTH[stones.plies as usize % 2]
    }
    fn outcome(&self, stones: &Stones) -> Option<Outcome> {
        match stones.winner {
            Some(seat) => Some(Outcome::Won(seat)),
            None => (stones.plies as usize == self.code_count()).then_some(Outcome::Drawn),
        }
    }
    fn legal_moves(&self, stones: &Stones, moves: &mut Vec<Move>) {
        moves.extend((0..self.code_count()).map(Move::at).filter(|candidate| self.is_legal(stones, *candidate)));
    }
    fn is_legal(&self, stones: &Stones, candidate: Move) -> bool {
        let code = usize::from(candidate.0);
        stones.winner.is_none() && code < self.code_count() && stones.owners[code].is_none()
    }
    fn play(&self, stones: &Stones, legal: Move) -> Stones {
        let mover = self.mover(stones);
        let winner = self.would_win(stones, mover, legal).then_some(mover);
        let mut next = Stones { plies: stones.plies + 1, winner, ..*stones };
        next.owners[usize::from(legal.0)] = Some(mover);
        next
    }
    fn moves_made(&self, stones: &Stones, seat: Seat) -> u32 {
        (stones.plies + u32::from(seat == Seat::First)) / 2
    }
    fn most_plies(&self) -> u32 {
        self.code_count() as u32
    }
    fn abilities(&self) -> Abilities<'_, Stones> {
        Abilities { grid: Some(self), lines: Some(self), numbered_moves: Some(self), ..Abilities::NONE }
    }
}

impl OpenGame for InARow {}

impl Notation for InARow {
    fn name(&self, named: Move) -> String {
        let Cell { column, row } = self.cell(named);
        format!("{}{}", char::from(b'a' + column as u8), row + 1)
    }
}

impl Tactics for InARow {
    fn would_win(&self, stones: &Stones, seat: Seat, candidate: Move) -> bool {
        let Some(landing) = self.landing(stones, candidate) else { return false };
        let is_own = |cell: &Cell| *cell == landing || self.owner(stones, *cell) == Some(seat);
        self.lines.through(landing).any(|line| line.cells.iter().all(is_own))
    }
    fn is_centre(&self, candidate: Move) -> bool {
        candidate == Move::at(self.code_count() / 2)
    }
}

impl HasGrid<Stones> for InARow {
    fn columns(&self) -> u8 {
        self.columns
    }
    fn rows(&self) -> u8 {
        self.rows
    }
    fn owner(&self, stones: &Stones, cell: Cell) -> Option<Seat> {
        stones.owners[(cell.row * i32::from(self.columns) + cell.column) as usize]
    }
    fn landing(&self, stones: &Stones, candidate: Move) -> Option<Cell> {
        self.is_legal(stones, candidate).then(|| self.cell(candidate))
    }
    fn column_of(&self, candidate: Move) -> Option<i32> {
        Some(self.cell(candidate).column)
    }
}

impl HasLines for InARow {
    fn lines(&self) -> &Lines {
        &self.lines
    }
}

impl HasNumberedMoves<Stones> for InARow {
    fn code_count(&self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }
    fn legal_from(&self, stones: &Stones, first: Move) -> Bits {
        Batch { first, places: Bits(u64::MAX) }.places_where(|candidate| self.is_legal(stones, candidate))
    }
}

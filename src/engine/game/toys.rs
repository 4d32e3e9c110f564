//! Tiny games that hold the interface to extra turns, repetition, hidden choices and payoffs.

use super::{Game, Move, OpenGame, Outcome, Seat};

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
    fn would_win(&self, state: &Self::State, _: Seat, take: Move) -> bool {
        state.0 > 0 && take.0 == state.0
    }
    fn is_centre(&self, take: Move) -> bool {
        take.0 == 1
    }
    fn move_name(&self, take: Move) -> String {
        take.0.to_string()
    }
    fn longest_game(&self) -> u32 {
        5 * u32::from(self.0)
    }
    fn is_repetition_draw(&self, earlier: &[Self::State], state: &Self::State) -> bool {
        earlier.iter().filter(|before| (before.0, before.1) == (state.0, state.1)).count() >= 2
    }
}

impl OpenGame for Sticks {}

/// Both show a coin at once. The second seat earns a point if they match, the first if not.
pub struct Pennies;

impl Game for Pennies {
    type State = (u32, [u16; 2]);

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
        moves.extend((0..2).map(Move).filter(|_| state.0 < 2));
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
    fn would_win(&self, state: &Self::State, seat: Seat, coin: Move) -> bool {
        state.0 == 1 && self.outcome(&self.play(state, coin)) == Some(Outcome::Won(seat))
    }
    fn is_centre(&self, _: Move) -> bool {
        false
    }
    fn move_name(&self, coin: Move) -> String {
        ["h", "t"][usize::from(coin.0)].to_owned()
    }
    fn longest_game(&self) -> u32 {
        2
    }
    fn view(&self, state: &Self::State) -> Self::State {
        if state.0 == 1 { (1, [2, 0]) } else { *state }
    }
    fn payoffs(&self, state: &Self::State) -> Option<[f64; 2]> {
        Some(Seat::BOTH.map(|seat| f64::from(u8::from(self.outcome(state) == Some(Outcome::Won(seat))))))
    }
}

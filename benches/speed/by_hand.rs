//! Empathic Joe and Chaos AI written by hand on bitboards, one column at a time: the yardstick for the interpreter.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const BOTTOM: u64 = 0x0001_0101_0101_0101;
const STEPS: [i32; 7] = [-8, 8, -1, -9, 7, -7, 9];
const OWN_POINTS: [f64; 4] = [0.0, 100.0, 1000.0, 10000.0];
const OTHER_POINTS: [f64; 4] = [0.0, 50.0, 500.0, 5000.0];

/// Rates dropping into `cell`, for the owner of `mine`.
pub fn empathic_joe(cell: u64, mine: u64, theirs: u64) -> f64 {
    rows(cell, mine, &OWN_POINTS) + rows(cell, theirs, &OTHER_POINTS)
}

pub fn chaos_ai(cell: u64, mine: u64, theirs: u64) -> f64 {
    if has_four(mine | cell) {
        return 1e6;
    }
    if mine | theirs == 0 {
        return if cell == 1 << 24 { 100.0 } else { 0.0 };
    }
    let above = |cell: u64| cell << 1 & (BOTTOM * 0x3f);
    let wins = |tokens: u64, cell: u64| cell != 0 && has_four(tokens | cell);
    let score = empathic_joe(cell, mine, theirs);
    match () {
        _ if wins(theirs, above(cell)) => 0.0,
        _ if !wins(mine | cell, above(cell)) => score,
        _ if wins(mine | cell, above(above(cell))) => score - 200.0 + 4000.0,
        _ => score - 200.0,
    }
}

/// Lets a strategy play itself, and returns how many games were drawn.
pub fn play(rate: impl Fn(u64, u64, u64) -> f64, games: u64, opening: u32) -> u64 {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..games).filter(|_| is_drawn(&rate, opening, &mut chance)).count() as u64
}

fn is_drawn(rate: impl Fn(u64, u64, u64) -> f64, opening: u32, chance: &mut Xoshiro256PlusPlus) -> bool {
    let (mut mine, mut theirs) = (0u64, 0u64);
    for ply in 0..42 {
        let (mut best, mut ties, mut count) = (f64::NEG_INFINITY, [0u64; 7], 0);
        for column in 0..7 {
            let cell = ((mine | theirs) + BOTTOM) & (0x3f << (8 * column));
            if cell == 0 {
                continue;
            }
            let score = if ply < opening { 0.0 } else { rate(cell, mine, theirs) };
            if score > best {
                (best, count) = (score, 0);
            }
            if score == best {
                ties[count] = cell;
                count += 1;
            }
        }
        mine |= ties[((u64::from(chance.next_u32()) * count as u64) >> 32) as usize];
        if has_four(mine) {
            return false;
        }
        (mine, theirs) = (theirs, mine);
    }
    true
}

fn rows(cell: u64, tokens: u64, points: &[f64; 4]) -> f64 {
    let length = |step: i32| {
        let one = cell.rotate_left(step as u32) & tokens;
        let two = one.rotate_left(step as u32) & tokens;
        let three = two.rotate_left(step as u32) & tokens;
        usize::from(one != 0) + usize::from(two != 0) + usize::from(three != 0)
    };
    STEPS.iter().map(|step| points[length(*step)]).sum()
}

fn has_four(tokens: u64) -> bool {
    [1, 7, 8, 9].into_iter().any(|step| {
        let pairs = tokens & (tokens >> step);
        pairs & (pairs >> (2 * step)) != 0
    })
}

//! On random strategies and positions, both runners give the reference's scores bit for bit.

use std::cell::Cell;

use proptest::prelude::any;
use proptest::sample::Index;

use super::reference::{Grid, Walk};
use super::tests::rate;
use super::walk::Unobserved;
use super::*;
use crate::base::chance::Seed;
use crate::base::limits;
use crate::engine::blocks;
use crate::engine::game::property_tests::{check, choices, unfinished_game};
use crate::engine::game::toys::InARow;
use crate::engine::game::{Playthrough, Tactics};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::random::{Blocks, random_strategy};
use crate::games::{connect_four, tic_tac_toe};

struct Comparison<'a, G: Tactics> {
    game: &'a G,
    /// The game whose blocks the strategies are made of.
    blocks_of: &'a str,
    makers: &'a [BlockMaker<G>],
    empty_grid: Grid,
    /// The reference is too slow for a turn that takes more.
    most_steps: u64,
    most_plies: usize,
}

/// How many positions were worth comparing, in each way.
#[derive(Clone, Copy, Debug, Default)]
struct Coverage {
    varied: u32,
    swept: u32,
    swept_beyond_64_moves: u32,
}

fn bits(scores: impl IntoIterator<Item = Option<f64>>) -> Vec<Option<u64>> {
    scores.into_iter().map(|score| score.map(f64::to_bits)).collect()
}

impl<G: Tactics> Comparison<'_, G> {
    fn run(&self, strategies: u32) -> Coverage {
        let coverage = Cell::new(Coverage::default());
        let positions = proptest::array::uniform4((choices(self.most_plies), any::<Index>()));
        check(strategies, (any::<u64>(), positions), |(seed, positions)| {
            let strategy = random_strategy(&mut Seed(seed).chance(), self.blocks_of, Blocks::Wild);
            let mut so_far = coverage.get();
            for (choices, traced) in positions {
                self.compare(&strategy, &unfinished_game(self.game, &choices), traced, &mut so_far);
            }
            coverage.set(so_far);
        });
        coverage.get()
    }

    fn compare(&self, strategy: &Checked, playthrough: &Playthrough<G>, traced: Index, coverage: &mut Coverage) {
        let game = self.game;
        let moves = playthrough.moves();
        let rate_within = |steps| rate(game, self.makers, strategy, moves, steps).map(bits);
        if self.most_steps < limits::STEPS && matches!(rate_within(self.most_steps), Err(RunError::TooManySteps { .. }))
        {
            return;
        }
        let mut grid = self.empty_grid.clone();
        for played in moves {
            grid.play(played.0.into());
        }
        let mut walk = Walk::new(Seed(0).chance());
        let plain = bits(grid.legal().into_iter().map(|legal| walk.rate(strategy.document(), &grid, legal)));

        assert_eq!(rate_within(limits::STEPS).unwrap(), plain);
        if !walk.took_more_steps && walk.steps > 0 {
            assert_eq!(rate_within(walk.steps).unwrap(), plain);
            assert_eq!(rate_within(walk.steps - 1), Err(RunError::TooManySteps { limit: walk.steps - 1 }));
        }

        let program = Program::compile(game, strategy, self.makers, limits::STEPS).unwrap();
        let mut chance = Seed(0).chance();
        let mut turn = Turn::next_in(game, playthrough, &mut chance);
        let mut scratch = Scratch::default();
        program.walk_each(&mut turn, &mut scratch, Unobserved).unwrap();
        assert_eq!(bits(scratch.ratings().iter().map(|rating| rating.score)), plain);

        coverage.varied += u32::from(plain.iter().any(|score| *score != plain[0]));
        coverage.swept += u32::from(program.can_sweep(&turn));
        coverage.swept_beyond_64_moves += u32::from(program.can_sweep(&turn) && plain.len() > 64);

        *turn.chance = Seed(0).chance();
        let trace = program.trace(&mut turn, *traced.get(&playthrough.legal_moves(game))).unwrap();
        assert_eq!(trace.score.map(f64::to_bits), *traced.get(&plain));
        for step in trace.steps.iter().take(50) {
            let imagined = Playthrough::after(game, &[moves, &step.imagined].concat());
            assert_eq!(imagined.moves().len(), moves.len() + step.imagined.len());
            assert_eq!(game.mover(imagined.state()), step.me);
        }
    }
}

fn in_connect_four(makers: &[BlockMaker<connect_four::ConnectFour>], strategies: u32) -> Coverage {
    Comparison {
        game: &connect_four::ConnectFour,
        blocks_of: "connect-four",
        makers,
        empty_grid: Grid::connect_four(),
        most_steps: limits::STEPS,
        most_plies: 63,
    }
    .run(strategies)
}

#[test]
fn random_connect_four_graphs_agree_with_the_plain_walk() {
    let coverage = in_connect_four(&[connect_four::blocks::make, blocks::make], 800);
    assert!(coverage.varied > 300 && coverage.swept > 400, "{coverage:?}");
}

#[test]
fn the_blocks_for_any_grid_can_take_the_place_of_connect_fours_own() {
    let coverage = in_connect_four(&[blocks::make], 200);
    assert!(coverage.varied > 75 && coverage.swept > 100, "{coverage:?}");
}

#[test]
fn random_tic_tac_toe_graphs_agree_with_the_plain_walk() {
    let comparison = Comparison {
        game: &tic_tac_toe::TicTacToe::Usual,
        blocks_of: "tic-tac-toe",
        makers: &[tic_tac_toe::blocks::make, blocks::make],
        empty_grid: Grid::new(3, 3, 3),
        most_steps: limits::STEPS,
        most_plies: 13,
    };
    let coverage = comparison.run(800);
    assert!(coverage.varied > 300 && coverage.swept > 400, "{coverage:?}");
}

#[test]
fn random_graphs_agree_with_the_plain_walk_on_a_large_board() {
    let comparison = Comparison {
        game: &InARow::new(13, 11, 4),
        blocks_of: "connect-four",
        makers: &[blocks::make],
        empty_grid: Grid::new(13, 11, 4),
        most_steps: 10_000,
        most_plies: 90,
    };
    let coverage = comparison.run(120);
    assert!(coverage.varied > 50 && coverage.swept_beyond_64_moves > 50, "{coverage:?}");
}

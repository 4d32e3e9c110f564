//! Seeded property tests over random games.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

use super::core_rules::Game;
use super::playthrough::Playthrough;

/// Runs a test on so many cases, which are the same every time. A case that fails is shrunk.
pub fn check<S: Strategy>(cases: u32, inputs: S, test: impl Fn(S::Value)) {
    let mut runner = TestRunner::new(crate::testing::cases(cases));
    let result = runner.run(&inputs, |input| {
        test(input);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

/// For each of fewer than `plies` turns, which of the legal moves is made.
pub fn choices(plies: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..plies)
}

/// Makes the chosen moves, but for those that would end the game.
pub fn unfinished_game<G: Game>(game: &G, choices: &[Index]) -> Playthrough<G> {
    let mut playthrough = Playthrough::new(game);
    for choice in choices {
        let next = *choice.get(&playthrough.legal_moves(game));
        playthrough.play(game, next);
        if playthrough.outcome().is_some() {
            playthrough.take_back();
        }
    }
    playthrough
}

//! Whether a strategy keeps the promises that its author pinned to it.

use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::engine::game::Move;
use crate::engine::player::PlayerError;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Pin, Source};
use crate::games::catalog::{self, AnyGame};

/// A pin with its game and its moves read.
#[derive(Clone, Debug, PartialEq)]
pub struct Pinned {
    pub game: AnyGame,
    pub moves: Vec<Move>,
    pub candidate: Move,
    pub should_play: bool,
}

/// Why nobody can tell whether a pin holds.
#[derive(Clone, Debug, PartialEq)]
pub enum PinError {
    /// Its game or its moves are wrong, as the words say.
    Unreadable(Text),
    Player(PlayerError),
}

impl PinError {
    pub fn is_out_of_steps(&self) -> bool {
        matches!(self, Self::Player(error) if error.is_out_of_steps())
    }
}

impl From<PinError> for Text {
    fn from(error: PinError) -> Self {
        match error {
            PinError::Unreadable(cause) => cause,
            PinError::Player(error) => error.into(),
        }
    }
}

impl Pinned {
    pub fn read(pin: &Pin, source: &Source) -> Result<Self, Text> {
        let game = match &pin.game {
            Some(name) => catalog::game_of_pin(name, source)?,
            None => catalog::game_of(source)?,
        };
        let with_candidate = game.rules.read_moves(&format!("{} {}", pin.moves, pin.candidate))?;
        let plies = game.rules.read_moves(&pin.moves)?.len();
        match with_candidate.split_last() {
            Some((candidate, moves)) if moves.len() == plies => {
                Ok(Self { game, moves: moves.to_vec(), candidate: *candidate, should_play: pin.should_play })
            }
            _ => Err(text!("pin-needs-move")),
        }
    }

    pub fn to_pin(&self, document: &Document) -> Pin {
        let game = self.game.full_name();
        Pin {
            game: if game == document.game && document.game_rules.is_none() { None } else { Some(game) },
            moves: self.game.rules.names(&self.moves).join(" "),
            candidate: self.game.rules.name(self.candidate),
            should_play: self.should_play,
        }
    }

    pub fn in_words(&self) -> Text {
        let place = self.game.move_in_words(self.candidate);
        if self.should_play { text!("pin-play", place = place) } else { text!("pin-avoid", place = place) }
    }

    /// It must hold however tosses fall and ties are broken. Where several moves are pinned as right, any will do.
    fn holds(&self, strategy: &Checked, all: &[Self], max_steps: u64) -> Result<bool, PlayerError> {
        let possible = self.game.players.options(strategy, &self.moves, max_steps)?;
        if !self.should_play {
            return Ok(!possible.contains(&self.candidate));
        }
        let here = all.iter().filter(|pin| pin.should_play && pin.game == self.game && pin.moves == self.moves);
        let wanted: Vec<Move> = here.map(|pin| pin.candidate).collect();
        Ok(possible.iter().all(|chosen| wanted.contains(chosen)))
    }
}

/// Whether each of the strategy's pins holds. `None` if the job was cancelled.
pub async fn check(strategy: &Checked, max_steps: u64, job: &Job) -> Option<Vec<Result<bool, PinError>>> {
    let pins: Vec<_> = strategy.document().pins.iter().map(|pin| Pinned::read(pin, &strategy.source)).collect();
    let readable: Vec<Pinned> = pins.iter().flatten().cloned().collect();
    let mut results = Vec::new();
    for pin in pins {
        results.push(match pin {
            Ok(pin) => pin.holds(strategy, &readable, max_steps).map_err(PinError::Player),
            Err(cause) => Err(PinError::Unreadable(cause)),
        });
        job.pause().await;
        if job.is_cancelled() {
            return None;
        }
    }
    Some(results)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::chance::Seed;
    use crate::base::job::finish;
    use crate::testing::pausing::check_pausing;
    use crate::testing::{cases, checked, nested_loops, user_of};

    const PINS: &str = "pins:
  - {moves: 4 4 5 3 1 4 5, play: 5}
  - {moves: 4 4 5 3 1 4 5, avoid: 4}
  - {moves: '', play: 4}
  - {avoid: 1}
  - {moves: 1 7, play: 1}
  - {moves: 1 7, play: 2}
  - {moves: 1 1 1 1 1 1, play: 1}
";

    fn results(yaml: &str) -> Vec<Result<bool, PinError>> {
        finish(check(&checked(yaml), 1000, &Job::default())).unwrap()
    }

    #[test]
    fn a_pin_holds_only_if_no_tie_can_break_it() {
        let results = results(&(user_of("average-joe") + PINS));
        assert_eq!(results[..6], [true, true, false, false, true, true].map(Ok));
        assert!(matches!(&results[6], Err(PinError::Unreadable(cause)) if cause.key() == "move-illegal"));
    }

    #[test]
    fn a_pin_holds_only_if_no_toss_can_break_it() {
        for (percent, holds) in [(99, false), (100, true)] {
            let nodes = format!(
                "a: {{block: chance, with: {{percent: {percent}}}, exits: {{yes: b}}}}, b: {{block: prefer-center}}"
            );
            assert_eq!(results(&format!("start: a\nnodes: {{{nodes}}}\npins: [{{play: 4}}]")), [Ok(holds)]);
        }
    }

    #[test]
    fn too_few_steps_are_told_from_a_wrong_pin() {
        let results = results(&(nested_loops(5) + "pins: [{play: 4}, {moves: 1 1 1 1 1 1, play: 1}]"));
        let out_of_steps: Vec<bool> = results.into_iter().map(|result| result.unwrap_err().is_out_of_steps()).collect();
        assert_eq!(out_of_steps, [true, false]);
    }

    #[test]
    fn each_pin_is_a_slice() {
        let strategy = checked(&(user_of("average-joe") + PINS));
        check_pausing(7, async |job| check(&strategy, 1000, job).await);
    }

    proptest! {
        #![proptest_config(cases(64))]

        #[test]
        fn a_pin_is_read_as_it_was_written(
            game in proptest::sample::select(catalog::usual_games()),
            seed: u64,
            should_play: bool,
        ) {
            let mut chance = Seed(seed).chance();
            let moves = game.rules.random_position(&mut chance);
            let legal = game.rules.position(&moves).legal;
            let pinned = Pinned { game, moves, candidate: legal[chance.below(legal.len())], should_play };
            let document = Document { game: "connect-four".to_owned(), ..Document::default() };
            let source = Source::new(crate::engine::strategy::Origin::Upload, document.into());
            prop_assert_eq!(Pinned::read(&pinned.to_pin(&source.document), &source), Ok(pinned));
        }
    }
}

//! Whether a strategy keeps the promises that its author pinned to it.

use crate::base::text::{Text, text};
use crate::engine::game::Move;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Pin};
use crate::games::catalog::{self, AnyGame};

/// A pin with its game and its moves read.
#[derive(Clone, Debug, PartialEq)]
pub struct Pinned {
    pub game: AnyGame,
    pub moves: Vec<Move>,
    pub candidate: Move,
    pub should_play: bool,
}

impl Pinned {
    pub fn read(pin: &Pin, document: &Document) -> Result<Self, Text> {
        let game = pin.game.as_deref().map_or_else(|| catalog::game_of(document), catalog::game)?;
        let mut moves = game.rules.read_moves(&format!("{} {}", pin.moves, pin.candidate))?;
        let is_one_more = moves.len() == game.rules.read_moves(&pin.moves)?.len() + 1;
        let candidate = moves.pop().filter(|_| is_one_more).ok_or_else(|| text!("pin-needs-move"))?;
        Ok(Self { game, moves, candidate, should_play: pin.should_play })
    }

    pub fn to_pin(&self, document: &Document) -> Pin {
        Pin {
            game: Some(self.game.full_name()).filter(|name| *name != document.game),
            moves: self.game.rules.names(&self.moves).join(" "),
            candidate: self.game.rules.name(self.candidate),
            should_play: self.should_play,
        }
    }

    pub fn wish(&self) -> Text {
        let place = self.game.move_in_words(self.candidate);
        if self.should_play { text!("pin-play", place = place) } else { text!("pin-avoid", place = place) }
    }

    /// It must hold however tosses fall and ties are broken. Where several moves are pinned as right, any of them will do.
    pub fn holds(&self, strategy: &Checked, all: &[Self], max_steps: u64) -> Result<bool, Text> {
        let possible = self.game.players.possible_moves(strategy, &self.moves, max_steps)?;
        let is_wanted = |chosen: &Move| {
            all.iter().any(|pin| {
                pin.should_play
                    && (pin.game.clone(), &pin.moves, pin.candidate) == (self.game.clone(), &self.moves, *chosen)
            })
        };
        Ok(if self.should_play { possible.iter().all(is_wanted) } else { !possible.contains(&self.candidate) })
    }
}

/// For each of the strategy's pins: whether it holds, or why that cannot be told.
pub fn verdicts(strategy: &Checked, max_steps: u64) -> Vec<Result<bool, Text>> {
    let document = strategy.document();
    let pins: Vec<_> = document.pins.iter().map(|pin| Pinned::read(pin, document)).collect();
    let readable: Vec<Pinned> = pins.iter().flatten().cloned().collect();
    pins.into_iter().map(|pin| pin?.holds(strategy, &readable, max_steps)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{checked, user_of};

    #[test]
    fn a_pin_holds_only_if_no_tie_can_break_it() {
        let pins = "pins:
  - {moves: 4 4 5 3 1 4 5, play: 5}
  - {moves: 4 4 5 3 1 4 5, avoid: 4}
  - {moves: '', play: 4}
  - {avoid: 1}
  - {moves: 1 7, play: 1}
  - {moves: 1 7, play: 2}
  - {moves: 1 1 1 1 1 1, play: 1}
";
        let verdicts = verdicts(&checked(&(user_of("average-joe") + pins)), 1000);
        assert_eq!(verdicts[..6], [true, true, false, false, true, true].map(Ok));
        assert_eq!(verdicts[6].as_ref().unwrap_err().key(), "move-illegal");
    }

    #[test]
    fn a_pin_holds_only_if_no_toss_can_break_it() {
        for (percent, holds) in [(99, false), (100, true)] {
            let nodes = format!(
                "a: {{block: chance, with: {{percent: {percent}}}, exits: {{yes: b}}}}, b: {{block: prefer-center}}"
            );
            let strategy = checked(&format!("start: a\nnodes: {{{nodes}}}\npins: [{{play: 4}}]"));
            assert_eq!(verdicts(&strategy, 1000), [Ok(holds)]);
        }
    }
}

//! What Hoyle keeps from a contest, and how well each Advisor foresees a player's moves.

use super::{ALL, Council};
use crate::engine::game::{Game, Move, Outcome, Playthrough, Seat};
use crate::engine::strategy::knowledge::{Knowledge, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Agreement {
    /// The positions with more than one move.
    pub choices: u32,
    /// Those in which the Advisor preferred some moves to others.
    pub comments: u32,
    /// Those of them in which the move that was made was among the ones it liked best.
    pub agreed: u32,
}

impl Agreement {
    pub fn relevance(self) -> Option<f64> {
        (self.choices > 0).then(|| f64::from(self.comments) / f64::from(self.choices))
    }

    pub fn significance(self) -> Option<f64> {
        (self.comments > 0).then(|| f64::from(self.agreed) / f64::from(self.comments))
    }

    /// For each Advisor, as [`Advisors::watch`] has noted it.
    pub fn all_in(knowledge: &Knowledge) -> [Self; ALL.len()] {
        ALL.map(|(_, name)| {
            let counts = knowledge.get(Table::Advisors, || name.to_owned()).unwrap_or(&[0; 3]);
            Self { choices: counts[0], comments: counts[1], agreed: counts[2] }
        })
    }
}

/// For callers that are not generic.
pub trait Advisors: Send + Sync {
    /// For each Advisor, its comment on each legal move, from -1 to 1.
    fn comments(&self, knowledge: &Knowledge, moves: &[Move]) -> [Vec<f64>; ALL.len()];

    /// Notes how well each Advisor agrees with the moves that `seat` made.
    fn watch(&self, knowledge: &mut Knowledge, moves: &[Move], seat: Seat);

    /// Learns from a contest that `me` has played.
    fn reflect(&self, knowledge: &mut Knowledge, moves: &[Move], me: Seat, outcome: Outcome);
}

/// Each move with the position that it was made in.
fn steps<G: Game>(game: &G, moves: &[Move]) -> Vec<(G::State, Move)> {
    moves
        .iter()
        .scan(game.start(), |state, next| Some((std::mem::replace(state, game.play(state, *next)), *next)))
        .collect()
}

fn comments<G: Game>(council: &Council<'_, G>, state: &G::State) -> [Vec<f64>; ALL.len()] {
    ALL.map(|(advisor, _)| council.moves(state).map(|legal| council.comment(advisor, state, legal)).collect())
}

impl<G: Game> Advisors for G {
    fn comments(&self, knowledge: &Knowledge, moves: &[Move]) -> [Vec<f64>; ALL.len()] {
        comments(&Council::new(self, knowledge), Playthrough::after(self, moves).state())
    }

    fn watch(&self, knowledge: &mut Knowledge, moves: &[Move], seat: Seat) {
        for (state, played) in steps(self, moves).into_iter().filter(|(state, _)| self.mover(state) == seat) {
            let council = Council::new(self, knowledge);
            let Some(place) =
                council.moves(&state).position(|legal| legal == played).filter(|_| council.moves(&state).len() > 1)
            else {
                continue;
            };
            for ((_, name), strengths) in ALL.into_iter().zip(comments(&council, &state)) {
                let has_spoken = strengths.iter().any(|strength| *strength != strengths[0]);
                let agrees = has_spoken && strengths.iter().all(|strength| *strength <= strengths[place]);
                for (count, is_so) in
                    knowledge.entry(Table::Advisors, name.to_owned()).iter_mut().zip([true, has_spoken, agrees])
                {
                    *count = count.saturating_add(is_so.into());
                }
            }
        }
    }

    fn reflect(&self, knowledge: &mut Knowledge, moves: &[Move], me: Seat, outcome: Outcome) {
        let end = *Playthrough::after(self, moves).state();
        note_if_significant(self, knowledge, &end);
        // From the end backwards, so that each state that is found to be sure helps with the one before it.
        for (state, played) in steps(self, moves).into_iter().rev() {
            note_if_significant(self, knowledge, &state);
            let (council, mover) = (Council::new(self, knowledge), self.mover(&state));
            let is_opening = mover != me && self.moves_made(&state, mover) == 0;
            let tables =
                if mover == me { [Table::MyMoves, Table::Places] } else { [Table::TheirMoves, Table::Openings] };
            let tables =
                tables.into_iter().filter(|table| *table != Table::Openings || is_opening).chain([Table::Patterns]);
            let mut entries: Vec<_> = tables.map(|table| (table, council.key(table, &state, played))).collect();
            entries.extend(
                council
                    .fork(&state, played)
                    .filter(|_| outcome == Outcome::Won(mover))
                    .map(|kind| (Table::Forks, kind)),
            );
            for (table, key) in entries {
                let count = &mut knowledge.entry(table, key)[outcome.place_for(mover)];
                *count = count.saturating_add(1);
            }
        }
    }
}

fn note_if_significant<G: Game>(game: &G, knowledge: &mut Knowledge, state: &G::State) {
    let council = Council::new(game, knowledge);
    let is_won = council.moves(state).any(|legal| council.wins(state, legal));
    if game.outcome(state).is_none() && (is_won || council.is_lost(state)) {
        let key = council.board(state);
        knowledge.entry(Table::SignificantStates, key)[if is_won { 0 } else { 2 }] = 1;
    }
}

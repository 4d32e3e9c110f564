//! What Hoyle keeps from a contest, and how well each Advisor foresees a player's moves.

use super::advisor::ALL;
use super::council::Council;
use crate::base::job::Job;
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::game::{Game, Move, Outcome, Playthrough, Seat, Tactics};
use crate::engine::search::Sliced;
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

    /// For each Advisor, as [`Advisors::note_agreement`] has noted it.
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
    fn note_agreement<'a>(
        &'a self,
        knowledge: &'a mut Knowledge,
        moves: &'a [Move],
        seat: Seat,
        job: &'a Job,
    ) -> Sliced<'a, ()>;

    /// Learns from a contest that `me` has played.
    fn learn<'a>(
        &'a self,
        knowledge: &'a mut Knowledge,
        moves: &'a [Move],
        me: Seat,
        outcome: Outcome,
        job: &'a Job,
    ) -> Sliced<'a, ()>;
}

/// Hoyle remembers boards and plans lines, so it needs a game in which tokens are placed in lines.
pub fn can_learn(game: &GameProfile) -> bool {
    game.has(Ability::Placing) && game.has(Ability::Lines)
}

/// Each move with the position that it was made in.
fn steps<G: Game>(game: &G, moves: &[Move]) -> Vec<(G::State, Move)> {
    let mut state = game.start();
    let mut steps = Vec::new();
    for &next in moves {
        steps.push((state, next));
        state = game.play(&state, next);
    }
    steps
}

fn comments<G: Tactics>(council: &Council<'_, G>, state: &G::State) -> [Vec<f64>; ALL.len()] {
    ALL.map(|(advisor, _)| council.moves(state).map(|legal| council.comment(advisor, state, legal)).collect())
}

impl<G: Tactics> Advisors for G {
    fn comments(&self, knowledge: &Knowledge, moves: &[Move]) -> [Vec<f64>; ALL.len()] {
        comments(&Council::new(self, knowledge), Playthrough::after(self, moves).state())
    }

    fn note_agreement<'a>(
        &'a self,
        knowledge: &'a mut Knowledge,
        moves: &'a [Move],
        seat: Seat,
        job: &'a Job,
    ) -> Sliced<'a, ()> {
        Box::pin(async move {
            for (state, played) in steps(self, moves) {
                if self.mover(&state) == seat {
                    note_choice(self, knowledge, &state, played);
                    job.pause().await;
                }
            }
        })
    }

    fn learn<'a>(
        &'a self,
        knowledge: &'a mut Knowledge,
        moves: &'a [Move],
        me: Seat,
        outcome: Outcome,
        job: &'a Job,
    ) -> Sliced<'a, ()> {
        Box::pin(async move {
            note_if_significant(self, knowledge, Playthrough::after(self, moves).state());
            // From the end backwards, so that each state that is found to be sure helps with the one before it.
            for (state, played) in steps(self, moves).into_iter().rev() {
                note_if_significant(self, knowledge, &state);
                note_experience(self, knowledge, &state, played, me, outcome);
                job.pause().await;
            }
        })
    }
}

fn note_choice<G: Tactics>(game: &G, knowledge: &mut Knowledge, state: &G::State, played: Move) {
    let council = Council::new(game, knowledge);
    if council.moves(state).len() < 2 {
        return;
    }
    let Some(place) = council.moves(state).position(|legal| legal == played) else { return };
    for ((_, name), strengths) in ALL.into_iter().zip(comments(&council, state)) {
        let has_spoken = strengths.iter().any(|strength| *strength != strengths[0]);
        let agrees = has_spoken && strengths.iter().all(|strength| *strength <= strengths[place]);
        let counts = knowledge.entry(Table::Advisors, name.to_owned());
        for (count, is_so) in counts.iter_mut().zip([true, has_spoken, agrees]) {
            *count = count.saturating_add(is_so.into());
        }
    }
}

fn note_experience<G: Tactics>(
    game: &G,
    knowledge: &mut Knowledge,
    state: &G::State,
    played: Move,
    me: Seat,
    outcome: Outcome,
) {
    let council = Council::new(game, knowledge);
    let mover = game.mover(state);
    let tables: &[Table] = if mover == me {
        &[Table::MyMoves, Table::Places, Table::Patterns]
    } else if game.moves_made(state, mover) == 0 {
        &[Table::TheirMoves, Table::Openings, Table::Patterns]
    } else {
        &[Table::TheirMoves, Table::Patterns]
    };
    let mut entries: Vec<_> = tables.iter().map(|&table| (table, council.key(table, state, played))).collect();
    if outcome == Outcome::Won(mover)
        && let Some(kind) = council.fork(state, played)
    {
        entries.push((Table::Forks, kind));
    }
    for (table, key) in entries {
        let count = &mut knowledge.entry(table, key)[outcome.place_for(mover)];
        *count = count.saturating_add(1);
    }
}

fn note_if_significant<G: Tactics>(game: &G, knowledge: &mut Knowledge, state: &G::State) {
    let council = Council::new(game, knowledge);
    let is_won = council.moves(state).any(|legal| council.wins(state, legal));
    if game.outcome(state).is_none() && (is_won || council.is_lost(state)) {
        let key = council.board(state);
        knowledge.entry(Table::SignificantStates, key)[if is_won { 0 } else { 2 }] = 1;
    }
}

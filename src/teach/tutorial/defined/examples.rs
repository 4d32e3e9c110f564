//! Keeps, for each rule, the clearest move in which it has taken effect.

use std::collections::BTreeMap;

use super::marks::{crossed_out, marks};
use super::topics::Topic;
use crate::base::text::{Text, text};
use crate::engine::game::{Game, Move, Playthrough, Seat};
use crate::games::defined::definition::{Condition, Ending, Forcing, Verdict};
use crate::games::defined::{Action, Cause, DefinedGame, State, Step, simpler_games};
use crate::teach::tutorial::illustration::{Illustration, Mark};

pub struct Examples<'a> {
    game: &'a DefinedGame,
    /// See [`simpler_games`].
    lenient: Vec<DefinedGame>,
    /// The moves up to the one that shows the topic, with how clear that is.
    clearest: BTreeMap<Topic, (i64, Vec<Move>)>,
}

impl<'a> Examples<'a> {
    pub fn new(game: &'a DefinedGame) -> Self {
        Self { game, lenient: simpler_games(&game.rules).unwrap_or_default(), clearest: BTreeMap::new() }
    }

    pub fn has(&self, topic: Topic) -> bool {
        topic == Topic::Longest || self.clearest.contains_key(&topic)
    }

    /// At a whole game.
    pub fn look_at(&mut self, moves: &[Move]) {
        /// Later positions are crowded, and count only for rules that the early ones did not show.
        const EARLY: usize = 30;
        let mut played = Playthrough::new(self.game);
        for (ply, &next) in moves.iter().enumerate() {
            let before = *played.state();
            played.play(self.game, next);
            let is_over = played.outcome().is_some();
            for topic in self.topics_of(&before, next, &played) {
                if ply >= EARLY && !is_over && self.has(topic) {
                    continue;
                }
                let Some(clarity) = self.clarity(topic, &before, next) else { continue };
                let is_ending = topic >= Topic::Ending(0);
                let clarity = clarity - ply as i64 - if is_over && !is_ending { 1000 } else { 0 };
                if self.clearest.get(&topic).is_none_or(|(best, _)| clarity > *best) {
                    self.clearest.insert(topic, (clarity, moves[..=ply].to_vec()));
                }
            }
        }
    }

    /// Those that a move may show. `played` ends with it.
    fn topics_of(&self, before: &State, next: Move, played: &Playthrough<DefinedGame>) -> Vec<Topic> {
        let rules = &self.game.rules;
        let mut topics = Vec::new();
        match self.game.step(before, next) {
            Some(step) => {
                topics.push(Topic::Move(step.rule));
                topics.extend((played.moves().len() == 2).then_some(Topic::Turns));
                topics.extend((before.in_hand(before.mover()) == 1).then_some(Topic::InHand));
                topics.extend((rules.forcing != Forcing::Never).then_some(Topic::Forcing));
                let left = |game: &DefinedGame| game.play(before, next).pieces(before.mover().other());
                for (index, pair) in self.lenient.windows(2).enumerate() {
                    topics.extend((left(&pair[0]) != left(&pair[1])).then_some(Topic::Taking(index)));
                }
            }
            None => topics.push(Topic::Pass),
        }
        match played.state().cause() {
            Some(Cause::Ending(index, _)) => topics.push(Topic::Ending(index.into())),
            Some(Cause::Stopped) => topics.push(Topic::Stopped),
            Some(Cause::Longest) => {}
            None => topics.extend(played.outcome().map(|_| Topic::Repetition)),
        }
        topics
    }

    /// `None` if the position does not show the topic after all.
    fn clarity(&self, topic: Topic, before: &State, next: Move) -> Option<i64> {
        let count =
            |is_it: fn(&Mark) -> bool| self.marks(topic, before, next).iter().filter(|mark| is_it(mark)).count() as i64;
        let taken = || count(|mark| matches!(mark, Mark::Faded(_) | Mark::Flipped(..))).min(3);
        let clarity = match topic {
            Topic::Move(_) => {
                20 * count(|mark| matches!(mark, Mark::Arrow(..))).min(8)
                    + if self.game.rules.moves_pieces() { 30 * taken() } else { 0 }
            }
            Topic::Taking(_) => 10 * taken(),
            Topic::Forcing => self.forbidden(before, next).map(|_| 0)?,
            _ => 0,
        };
        // The first player's moves go up the page.
        Some(clarity + if before.mover() == Seat::First { 40 } else { 0 })
    }

    /// A move like `next` that is not allowed only because it takes nothing.
    fn forbidden(&self, before: &State, next: Move) -> Option<Move> {
        let wanted = self.game.step(before, next)?;
        let cell = |place| self.game.layout.cell(place);
        let away =
            |to: usize| cell(to).column.abs_diff(cell(wanted.to).column) + cell(to).row.abs_diff(cell(wanted.to).row);
        let mut steps = steps(self.lenient.last()?, before);
        // Its cross must not lie on the allowed move.
        steps.retain(|step| step.to != wanted.to);
        steps.sort_by_key(|step| away(step.to));
        steps.iter().map(|step| self.game.code(step.action)).find(|other| !self.game.is_legal(before, *other))
    }

    /// For a rule that moves pieces, all that it allows this piece.
    fn shown(&self, topic: Topic, before: &State, next: Move) -> Vec<Move> {
        let (Topic::Move(rule), Action::Shift { from: piece, .. }) = (topic, self.game.action(next)) else {
            return vec![next];
        };
        let mut steps = steps(self.game, before);
        steps.retain(|step| step.rule == rule && matches!(step.action, Action::Shift { from, .. } if from == piece));
        steps.iter().map(|step| self.game.code(step.action)).collect()
    }

    fn marks(&self, topic: Topic, before: &State, next: Move) -> Vec<Mark> {
        let mut all: Vec<Mark> =
            self.shown(topic, before, next).into_iter().flat_map(|shown| marks(self.game, before, shown)).collect();
        if let (Topic::Forcing, Some(lenient)) = (topic, self.lenient.last()) {
            all.extend(self.forbidden(before, next).into_iter().flat_map(|other| crossed_out(lenient, before, other)));
        }
        all.sort();
        all.dedup();
        all
    }

    /// None if no game has shown the topic.
    pub fn pictures(&self, topic: Topic, sentence: &Text) -> Vec<Illustration> {
        let Some((_, moves)) = self.clearest.get(&topic) else { return Vec::new() };
        let plain = |moves: Vec<Move>, caption| Illustration { moves, shown: Vec::new(), marks: Vec::new(), caption };
        let moves = if self.is_cluttered(topic) { self.thinned(topic, moves.clone()) } else { moves.clone() };
        let Some((&last, earlier)) = moves.split_last().filter(|_| topic < Topic::Ending(0)) else {
            return vec![plain(moves, sentence.clone())];
        };
        let before = *Playthrough::after(self.game, earlier).state();
        let caption = if topic == Topic::Turns {
            text!("tutorial-first-moves", rule = sentence.clone())
        } else {
            sentence.clone()
        };
        let (shown, marks) = (self.shown(topic, &before, last), self.marks(topic, &before, last));
        let mut pictures = vec![Illustration { moves: earlier.to_vec(), shown, marks, caption }];
        if matches!(topic, Topic::Taking(_)) {
            pictures.push(plain(moves, text!("tutorial-after-move")));
        }
        pictures
    }

    /// Whether the topic is about a few pieces, which the others of a random game would hide.
    fn is_cluttered(&self, topic: Topic) -> bool {
        let is_local = |ending: &Ending| {
            matches!(ending.condition, Condition::Line(_) | Condition::Connect(_)) && ending.verdict != Verdict::Draw
        };
        matches!(topic, Topic::Ending(index) if is_local(&self.game.rules.endings[index]))
    }

    /// Leaves out one move of each player at a time, as long as the game still ends in the same way.
    fn thinned(&self, topic: Topic, mut moves: Vec<Move>) -> Vec<Move> {
        let ends_so = |moves: &[Move]| {
            let played = Playthrough::after(self.game, moves);
            let is_same =
                matches!(played.state().cause(), Some(Cause::Ending(index, _)) if Topic::Ending(index.into()) == topic);
            is_same && played.moves().len() == moves.len()
        };
        for ply in (0..moves.len()).rev() {
            // Two neighbouring plies are one of each player.
            let (Some(earlier), Some(later)) = (moves.get(..ply), moves.get(ply + 2..)) else { continue };
            let shorter = [earlier, later].concat();
            if ends_so(&shorter) {
                moves = shorter;
            }
        }
        moves
    }
}

/// All legal moves but a pass.
fn steps(game: &DefinedGame, state: &State) -> Vec<Step> {
    let mut legal = Vec::new();
    game.legal_moves(state, &mut legal);
    legal.into_iter().filter_map(|candidate| game.step(state, candidate)).collect()
}

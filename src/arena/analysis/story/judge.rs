//! Works out what happened at one move.

use super::boxes::{self, Trade};
use super::lead;
use super::moment::{Event, Moment};
use crate::arena::analysis::lookahead::Lookahead;
use crate::arena::analysis::mistake::{MistakeKind, followed_by, threats};
use crate::base::job::Job;
use crate::engine::coach::Scores;
use crate::engine::game::{Move, Outcome, Seat};
use crate::games::catalog::{Ability, AnyGame};

pub struct Turn<'a> {
    pub game: &'a AnyGame,
    pub before: &'a [Move],
    pub played: Move,
    /// Empty unless the position is solved.
    pub exact: Scores,
    /// Of the whole game.
    pub outcome: Option<Outcome>,
}

impl Turn<'_> {
    /// `None` if the job was cancelled.
    pub async fn judge(&self, was_chosen: bool, job: &Job) -> Option<Moment> {
        let mover = self.game.rules.position(self.before).mover;
        let mut moment = Moment {
            ply: self.before.len(),
            mover,
            played: self.played,
            event: Event::Quiet,
            boxes: 0,
            better: Vec::new(),
            is_proven: false,
            is_decisive: false,
            foregone: score_of(&self.exact, self.played).map(|score| outcome_of(score, mover)),
        };
        if self.game.has(Ability::Boxes) {
            self.judge_line(&mut moment, was_chosen);
        } else if let Some(mut ahead) = Lookahead::after(self.game, self.before) {
            if was_chosen {
                self.look_for_mistake(&mut moment, &mut ahead, job).await;
            }
            if moment.mistake().is_none() {
                moment.event = self.tactic(&mut ahead);
            }
        }
        match self.game.rules.position(&self.after()).outcome {
            Some(Outcome::Won(winner)) if winner == mover => moment.event = Event::Won,
            Some(Outcome::Drawn) if moment.mistake().is_none() => moment.event = Event::Drew,
            _ => {}
        }
        if self.exact.is_empty() && moment.is_proven && moment.better.len() > 1 {
            lead::put_best_first(self.game, self.before, &mut moment.better, job).await;
        }
        job.pause().await;
        if job.is_cancelled() { None } else { Some(moment) }
    }

    fn after(&self) -> Vec<Move> {
        followed_by(self.before, self.played)
    }

    async fn look_for_mistake(&self, moment: &mut Moment, ahead: &mut Lookahead<'_>, job: &Job) {
        let mover = moment.mover;
        let mut scores = self.exact.clone();
        if scores.is_empty() {
            let plies = Lookahead::usual_plies(self.game);
            let score = ahead.score(self.played, plies);
            if score != 0 {
                moment.foregone = Some(outcome_of(score, mover));
            }
            // Most moves neither lose nor pass a win by, and then the others need not be tried.
            if score >= 0 && !ahead.wins_within(mover, plies) {
                return;
            }
            for legal in self.game.rules.position(self.before).legal {
                job.pause().await;
                scores.push((legal, ahead.score(legal, plies)));
            }
        }
        let (Some(played), Some(best)) = (score_of(&scores, self.played), best_score(&scores)) else { return };
        if played >= best {
            return;
        }
        let changes_result = played.signum() < best.signum();
        // A win that the search has lost sight of may only take longer.
        let may_still_win = self.exact.is_empty() && played == 0 && self.outcome == Some(Outcome::Won(mover));
        let kind = match MistakeKind::of(self.game, self.before, self.played) {
            MistakeKind::DoubleThreat | MistakeKind::Deeper if !changes_result || may_still_win => return,
            MistakeKind::Deeper if best > 0 => MistakeKind::MissedTrap,
            kind => kind,
        };
        scores.sort_by_key(|(_, score)| -score);
        for (legal, score) in scores {
            let avoids_it = match kind {
                MistakeKind::MissedWin => score == best,
                _ if changes_result => score.signum() == best.signum(),
                // All moves lose, so only those count that hold out beyond the next move.
                _ => score > played && ahead.score(legal, 1) == 0,
            };
            if avoids_it {
                moment.better.push(legal);
            }
        }
        if !moment.better.is_empty() {
            moment.event = Event::Mistake(kind);
            moment.is_proven = true;
            moment.is_decisive = changes_result && !may_still_win;
        }
    }

    /// What a move did that was no mistake.
    fn tactic(&self, ahead: &mut Lookahead<'_>) -> Event {
        let (mover, opponent) = (ahead.mover(), ahead.mover().other());
        ahead.play(self.played);
        if ahead.wins_within(opponent, 1) {
            return Event::Quiet;
        }
        let [old, new] = [self.before, &self.after()].map(|moves| threats(self.game, moves, mover).len());
        if new >= 2 && ahead.wins_within(mover, 2) {
            Event::DoubleThreat
        } else if !threats(self.game, self.before, opponent).is_empty() {
            Event::Blocked
        } else if new > old {
            Event::Threat
        } else {
            Event::Quiet
        }
    }

    fn judge_line(&self, moment: &mut Moment, was_chosen: bool) {
        let trade = Trade::of(self.game, self.before, self.played);
        (moment.event, moment.boxes) = match trade {
            Trade { taken: 1.., .. } => (Event::TookBoxes, trade.taken),
            Trade { given: 1.., .. } => (Event::OpenedBoxes, trade.given),
            _ => (Event::Quiet, 0),
        };
        if !was_chosen || (self.exact.is_empty() && trade.given == 0) {
            return;
        }
        let trade_of = |legal: Move| Trade::of(self.game, self.before, legal);
        let mut better: Vec<Move> = self.game.rules.position(self.before).legal;
        if let (Some(played), Some(best)) = (score_of(&self.exact, self.played), best_score(&self.exact)) {
            better.retain(|legal| best > played && score_of(&self.exact, *legal) == Some(best));
            moment.is_decisive = played.signum() < best.signum();
        } else {
            better.retain(|legal| trade_of(*legal).given == 0);
        }
        let most = better.iter().map(|legal| trade_of(*legal).balance()).max();
        // Unless they are proven, a line that gives nothing is not as good as one that takes a box.
        better.retain(|legal| !self.exact.is_empty() || Some(trade_of(*legal).balance()) == most);
        better.sort_by_cached_key(|legal| -trade_of(*legal).balance());
        let Some(named) = better.first().map(|legal| trade_of(*legal)) else { return };
        let kind = if named.taken > 0 && trade.taken == 0 {
            moment.boxes = boxes::run(self.game, self.before);
            MistakeKind::LeftBoxes
        } else if named.given < trade.given {
            MistakeKind::GaveBoxes
        } else if moment.is_decisive {
            MistakeKind::Deeper
        } else {
            return;
        };
        moment.event = Event::Mistake(kind);
        moment.is_proven = !self.exact.is_empty();
        moment.better = better;
    }
}

fn score_of(scores: &Scores, legal: Move) -> Option<i32> {
    scores.iter().find(|(scored, _)| *scored == legal).map(|(_, score)| *score)
}

fn best_score(scores: &Scores) -> Option<i32> {
    scores.iter().map(|(_, score)| *score).max()
}

fn outcome_of(score: i32, mover: Seat) -> Outcome {
    Outcome::of_lead(if mover == Seat::First { score } else { -score })
}

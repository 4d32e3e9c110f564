//! Finds the clearest position for each rule that a survey has seen.

use std::collections::{BTreeMap, BTreeSet};

use super::captions::Captions;
use super::change::{Action, distance};
use super::endings::{Ending, ending_of};
use super::forbidden::{Ban, bans};
use super::illustration::{Illustration, Mark, marks_of};
use super::piece_map::PieceMap;
use super::survey::Survey;
use super::walks::{Preview, preview, walk_to};
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Piece, Place, Seat};

/// About so many positions have all their moves looked at, to find where a piece shows the most.
const POSITIONS: usize = 4000;
/// They take about as long as one game of the survey, which is the unit of the job's progress.
const POSITIONS_PER_SLICE: usize = 10;

/// The clearest illustration so far of each subject.
struct Clearest<S>(BTreeMap<S, (i64, Illustration)>);

impl<S: Ord> Clearest<S> {
    fn new() -> Self {
        Self(BTreeMap::new())
    }

    fn offer(&mut self, subject: S, clarity: i64, illustration: impl FnOnce() -> Illustration) {
        if self.0.get(&subject).is_none_or(|(best, _)| clarity > *best) {
            self.0.insert(subject, (clarity, illustration()));
        }
    }

    fn all(&self) -> Vec<Illustration> {
        self.0.values().map(|(_, illustration)| illustration.clone()).collect()
    }
}

pub struct Illustrator<'a> {
    survey: &'a Survey<'a>,
    captions: Captions<'a>,
    /// By the kind of piece.
    moves: Clearest<u8>,
    captures: Clearest<u8>,
    bans: Clearest<Ban>,
    wins: Clearest<Ending>,
    draws: Clearest<Ending>,
}

impl<'a> Illustrator<'a> {
    /// What [`Illustrator::of`] adds to a job's progress.
    pub const WORK: u64 = (POSITIONS / POSITIONS_PER_SLICE) as u64;

    /// `None` if the job was cancelled.
    pub async fn of(survey: &'a Survey<'a>, job: &Job) -> Option<Self> {
        let mut illustrator = Self {
            survey,
            captions: Captions { observations: &survey.observations, pieces: survey.pieces },
            moves: Clearest::new(),
            captures: Clearest::new(),
            bans: Clearest::new(),
            wins: Clearest::new(),
            draws: Clearest::new(),
        };
        illustrator.look_at_positions(job).await;
        illustrator.look_at_endings(job).await;
        (!job.is_cancelled()).then_some(illustrator)
    }

    pub fn start(&self) -> Vec<Illustration> {
        let Survey { pieces, observations, games } = self.survey;
        let has_pieces = PieceMap::of(&*pieces.walk(), pieces.size()).pieces().next().is_some();
        let caption = if has_pieces { text!("start-with-pieces") } else { text!("start-empty") };
        let has_extra_turns = observations.kinds.keys().any(|kind| kind.keeps_turn);
        let turns = if has_extra_turns { text!("turns-mostly") } else { text!("turns-always") };
        let opening: Vec<Move> = games.first().into_iter().flat_map(|game| &game.moves).take(2).copied().collect();
        vec![
            Illustration { moves: Vec::new(), shown: Vec::new(), marks: Vec::new(), caption },
            self.last_move(&opening, turns),
        ]
    }

    pub fn placements(&self) -> Vec<Illustration> {
        self.examples(|action, _| matches!(action, Action::Placement(_)))
    }

    pub fn moves(&self) -> Vec<Illustration> {
        self.moves.all()
    }

    pub fn captures(&self) -> Vec<Illustration> {
        self.captures.all()
    }

    pub fn special_moves(&self) -> Vec<Illustration> {
        self.examples(|action, is_bound_to_row| match action {
            Action::Placement(_) => false,
            Action::Move(_) | Action::Jump(_) | Action::Capture(_) => is_bound_to_row,
            Action::CaptureInPassing(_) | Action::Promotion(_) | Action::Together(..) => true,
        })
    }

    pub fn bans(&self) -> Vec<Illustration> {
        self.bans.all()
    }

    pub fn wins(&self) -> Vec<Illustration> {
        self.wins.all()
    }

    pub fn draws(&self) -> Vec<Illustration> {
        self.draws.all()
    }

    pub fn endings_met(&self) -> Vec<Ending> {
        self.wins.0.keys().chain(self.draws.0.keys()).copied().collect()
    }

    /// Kinds of move that read the same, as all promotions do, share one picture.
    fn examples(&self, is_wanted: impl Fn(Action, bool) -> bool) -> Vec<Illustration> {
        let observations = &self.survey.observations;
        let mut examples: Vec<Illustration> = Vec::new();
        for (kind, stats) in &observations.kinds {
            if !is_wanted(kind.action, observations.is_bound_to_row(kind.piece, stats)) {
                continue;
            }
            let caption = self.captions.single(*kind, stats);
            if examples.iter().all(|example| example.caption != caption) {
                examples.push(self.last_move(&stats.example, caption));
            }
        }
        examples
    }

    /// The position before the last of the moves, with that one marked.
    fn last_move(&self, moves: &[Move], caption: Text) -> Illustration {
        let Some((&last, before)) = moves.split_last() else {
            return Illustration { moves: Vec::new(), shown: Vec::new(), marks: Vec::new(), caption };
        };
        let mut walk = walk_to(self.survey.pieces, before);
        let board = PieceMap::of(&*walk, self.survey.pieces.size());
        let marks = marks_of(&preview(&mut *walk, &board, last).change);
        let mut shown = vec![last];
        // The choices of a promotion look the same.
        for other in walk.legal() {
            if other != last && !marks.is_empty() && marks_of(&preview(&mut *walk, &board, other).change) == marks {
                shown.push(other);
            }
        }
        Illustration { moves: before.to_vec(), shown, marks, caption }
    }

    async fn look_at_endings(&mut self, job: &Job) {
        let observations = &self.survey.observations;
        for games in self.survey.games.chunks(POSITIONS_PER_SLICE) {
            if job.is_cancelled() {
                return;
            }
            for game in games {
                let ending = ending_of(observations, game);
                let bonus = if game.outcome.winner() == Some(Seat::First) { 1000 } else { 0 };
                let clearest = if ending.is_draw() { &mut self.draws } else { &mut self.wins };
                clearest.offer(ending, bonus - game.board.pieces().count() as i64, || Illustration {
                    moves: game.moves.clone(),
                    shown: Vec::new(),
                    marks: game.marks(observations, ending),
                    caption: self.captions.ending(ending),
                });
            }
            job.pause().await;
        }
    }

    /// Goes through some of the games again, and looks at all of the first player's moves in some positions.
    async fn look_at_positions(&mut self, job: &Job) {
        let survey = self.survey;
        let mut looked_at = 0;
        for game in &survey.games {
            let turns_apart = 1 + game.moves.len() / 60;
            let mut walk = survey.pieces.walk();
            for (ply, played) in game.moves.iter().enumerate() {
                if walk.mover() == Seat::First && (ply / 2).is_multiple_of(turns_apart) {
                    let board = PieceMap::of(&*walk, survey.pieces.size());
                    let legal: Vec<_> = walk.legal().into_iter().map(|one| preview(&mut *walk, &board, one)).collect();
                    self.look_at(&game.moves[..ply], &board, &legal);
                    looked_at += 1;
                    if looked_at > POSITIONS || job.is_cancelled() {
                        return;
                    }
                    if looked_at.is_multiple_of(POSITIONS_PER_SLICE) {
                        job.advance(1);
                        job.pause().await;
                    }
                }
                walk.play(*played);
            }
        }
    }

    fn look_at(&mut self, moves: &[Move], board: &PieceMap, legal: &[Preview]) {
        let clutter = board.pieces().count() as i64;
        for piece in board.pieces() {
            let (captures, quiet): (Vec<&Preview>, Vec<&Preview>) = legal
                .iter()
                .filter(|one| one.change.lifted.first() == Some(&piece) && self.is_ordinary(one))
                .partition(|one| !one.change.taken.is_empty());
            if let Some(arrows) = Arrows::of(piece, quiet) {
                let clarity = arrows.clarity(usize::MAX) - clutter;
                self.moves.offer(piece.kind, clarity, || arrows.illustration(moves, self.captions.moving(piece.kind)));
            }
            if let Some(arrows) = Arrows::of(piece, captures) {
                let illustration = || arrows.illustration(moves, self.captions.capturing(piece.kind));
                self.captures.offer(piece.kind, arrows.clarity(2) - clutter, illustration);
            }
        }
        for (ban, marks) in bans(&self.survey.observations, board, legal) {
            let mut clarity = -(clutter - 6).abs();
            for mark in &marks {
                if let Mark::Attempt(from, to) = mark {
                    clarity -= i64::from(distance(*from, *to));
                }
            }
            self.bans.offer(ban, clarity, || Illustration {
                moves: moves.to_vec(),
                shown: Vec::new(),
                marks,
                caption: self.captions.ban(ban),
            });
        }
    }

    /// Whether it is a move or capture that the piece can make from anywhere.
    fn is_ordinary(&self, legal: &Preview) -> bool {
        let observations = &self.survey.observations;
        let Some(kind) = legal.kind else { return false };
        matches!(kind.action, Action::Move(_) | Action::Jump(_) | Action::Capture(_))
            && observations.kinds.get(&kind).is_some_and(|stats| !observations.is_bound_to_row(kind.piece, stats))
    }
}

/// Moves of one piece. Of several along one line, only the longest gets an arrow.
struct Arrows<'a> {
    all: Vec<&'a Preview>,
    longest: Vec<&'a Preview>,
    directions: usize,
    shortest_arrow: i8,
}

impl<'a> Arrows<'a> {
    /// `None` if there are no moves.
    fn of(piece: Piece, all: Vec<&'a Preview>) -> Option<Self> {
        let length = |one: &Preview| distance(piece.place, one.change.landed[0].place);
        let direction = |one: &Preview| -> Place {
            let to = one.change.landed[0].place;
            ((to.0 - piece.place.0) * 2 / length(one), (to.1 - piece.place.1) * 2 / length(one))
        };
        let mut longest = all.clone();
        longest
            .retain(|one| all.iter().all(|other| direction(other) != direction(one) || length(other) <= length(one)));
        let shortest_arrow = longest.iter().map(|one| length(one)).min()?;
        let directions = all.iter().map(|one| direction(one)).collect::<BTreeSet<_>>().len();
        Some(Self { all, longest, directions, shortest_arrow })
    }

    /// More directions are clearer, up to `enough`, and then longer arrows.
    fn clarity(&self, enough: usize) -> i64 {
        1000 * self.directions.min(enough) as i64 + 20 * i64::from(self.shortest_arrow.min(3))
    }

    fn illustration(&self, moves: &[Move], caption: Text) -> Illustration {
        Illustration {
            moves: moves.to_vec(),
            shown: self.all.iter().map(|one| one.of).collect(),
            marks: self.longest.iter().flat_map(|one| marks_of(&one.change)).collect(),
            caption,
        }
    }
}

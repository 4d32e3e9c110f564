//! Puzzles from the ends of random games, each searched to have exactly one answer.

use super::booklet::{Booklet, Chapter, Panel};
use super::illustration::{Illustration, marks_of};
use super::piece_map::PieceMap;
use super::walks::{pieces_of, play_randomly, preview, walk_to};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::scene::{Palette, Rect};
use crate::base::text::{Text, say, text};
use crate::engine::game::{Move, Outcome, Pieces, Seat, Walk};
use crate::games::catalog::AnyGame;

const PUZZLES_PER_KIND: usize = 3;
const MOST_GAMES: u64 = 1500;
/// How far before a game's end a puzzle is looked for.
const MOST_PLIES_BACK: usize = 8;
/// With fewer, guessing would do.
const LEAST_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleKind {
    WinInOne,
    WinInTwo,
    StopTheThreat,
}

pub struct Puzzle {
    pub kind: PuzzleKind,
    pub moves: Vec<Move>,
    pub answer: Move,
    board: PieceMap,
}

/// Whether `seat` wins within so many plies, whatever the other does.
fn wins(walk: &mut dyn Walk, seat: Seat, plies: u32) -> bool {
    if walk.outcome().is_some() || plies == 0 {
        return walk.outcome() == Some(Outcome::Won(seat));
    }
    let mut legal = walk.legal().into_iter();
    if walk.mover() == seat {
        legal.any(|next| wins_after(walk, next, seat, plies))
    } else {
        legal.all(|next| wins_after(walk, next, seat, plies))
    }
}

fn wins_after(walk: &mut dyn Walk, next: Move, seat: Seat, plies: u32) -> bool {
    walk.play(next);
    let answer = wins(walk, seat, plies - 1);
    walk.take_back();
    answer
}

impl PuzzleKind {
    const ALL: [Self; 3] = [Self::WinInOne, Self::WinInTwo, Self::StopTheThreat];

    fn title(self) -> Text {
        match self {
            Self::WinInOne => text!("puzzle-one"),
            Self::WinInTwo => text!("puzzle-two"),
            Self::StopTheThreat => text!("puzzle-stop"),
        }
    }

    /// The move that solves it, if there is just one.
    fn answer(self, walk: &mut dyn Walk) -> Option<Move> {
        let me = walk.mover();
        let legal = walk.legal();
        if legal.len() < LEAST_MOVES || (self != Self::WinInOne && wins(walk, me, 1)) {
            return None;
        }
        let mut answers = legal.into_iter().filter(|next| match self {
            Self::WinInOne => wins_after(walk, *next, me, 1),
            Self::WinInTwo => wins_after(walk, *next, me, 3),
            Self::StopTheThreat => !wins_after(walk, *next, me.other(), 2),
        });
        let answer = answers.next()?;
        answers.next().is_none().then_some(answer)
    }
}

/// A game may have no puzzle of some kind. `None` if the job was cancelled.
pub async fn find(pieces: &dyn Pieces, seed: Seed, job: &Job) -> Option<Vec<Puzzle>> {
    let mut found = Vec::new();
    job.announce(MOST_GAMES);
    for number in 0..MOST_GAMES {
        let mut walk = pieces.walk();
        let mut chance = seed.with_text("puzzles").with(number).chance();
        while play_randomly(&mut *walk, &mut chance).is_some() {}
        // One puzzle from a game, so that none gives another away.
        if walk.outcome() != Some(Outcome::Drawn)
            && let Some(puzzle) = new_puzzle_near_end(pieces, &mut *walk, &found, job).await
        {
            found.push(puzzle);
        }
        job.advance(1);
        job.pause().await;
        if job.is_cancelled() {
            return None;
        }
        if found.len() == PUZZLES_PER_KIND * PuzzleKind::ALL.len() {
            break;
        }
    }
    found.sort_by_key(|puzzle| puzzle.kind);
    Some(found)
}

async fn new_puzzle_near_end(pieces: &dyn Pieces, walk: &mut dyn Walk, found: &[Puzzle], job: &Job) -> Option<Puzzle> {
    for _ in 0..MOST_PLIES_BACK {
        walk.take_back();
        let board = PieceMap::of(walk, pieces.size());
        if found.iter().any(|puzzle| puzzle.board == board) {
            continue;
        }
        for kind in PuzzleKind::ALL {
            let is_wanted = found.iter().filter(|puzzle| puzzle.kind == kind).count() < PUZZLES_PER_KIND;
            if is_wanted && let Some(answer) = kind.answer(walk) {
                return Some(Puzzle { kind, moves: walk.moves().to_vec(), answer, board });
            }
        }
        job.pause().await;
    }
    None
}

/// `None` if the job was cancelled.
pub async fn puzzle_sheet(game: &AnyGame, seed: Seed, job: &Job) -> Result<Option<Booklet>, Text> {
    let pieces = pieces_of(game)?;
    let Some(puzzles) = find(pieces, seed, job).await else { return Ok(None) };
    let mut chapters = Vec::new();
    let mut answers = Chapter { starts_page: true, ..Chapter::new(say!("puzzle-answers"), Vec::new()) };
    for kind in PuzzleKind::ALL {
        let mut questions = Vec::new();
        for puzzle in puzzles.iter().filter(|puzzle| puzzle.kind == kind) {
            let number = answers.panels.len() + 1;
            let mut walk = walk_to(pieces, &puzzle.moves);
            let answer = Illustration {
                moves: puzzle.moves.clone(),
                shown: vec![puzzle.answer],
                marks: marks_of(&preview(&mut *walk, &puzzle.board, puzzle.answer).change),
                caption: game.move_in_words(puzzle.answer),
            };
            let question = Illustration { shown: Vec::new(), marks: Vec::new(), ..answer.clone() };
            questions.push(panel(game, &question, walk.mover(), format!("{number}. {}", say!("puzzle-your-move"))));
            answers.panels.push(panel(game, &answer, walk.mover(), format!("{number}. {}", answer.words())));
        }
        chapters.push(Chapter::new(kind.title().to_string(), questions));
    }
    chapters.push(answers);
    chapters.retain(|chapter| !chapter.panels.is_empty());
    Ok(Some(Booklet {
        title: say!("puzzles-of", game = game.full_title()),
        intro: say!("puzzles-intro"),
        chapters,
        foot: if puzzles.is_empty() { say!("puzzles-none") } else { String::new() },
    }))
}

/// With the mover's token under the board.
fn panel(game: &AnyGame, illustration: &Illustration, mover: Seat, caption: String) -> Panel {
    let (mut scene, area) = illustration.picture(game);
    let token = Rect::new(area.x, area.bottom() + 4.0, 0.08 * area.width, 0.08 * area.width);
    scene.layers.push(game.artist.token(mover, token, &Palette::LIGHT));
    Panel::new((scene, area.union(token)), caption)
}

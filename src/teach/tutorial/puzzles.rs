//! Puzzles from the ends of random games, each searched to have exactly one answer.

use super::booklet::{Booklet, Chapter, Panel};
use super::layout::Layout;
use super::plate::{Plate, marks_of};
use super::survey::{peek, play_randomly, walk_to};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::scene::{Palette, Rect};
use crate::base::text::{Text, say, text};
use crate::engine::game::{Move, Outcome, Seat, Walk};
use crate::games::catalog::AnyGame;

const EACH: usize = 3;
const MOST_GAMES: u64 = 1500;
/// With fewer, guessing would do.
const LEAST_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    WinInOne,
    WinInTwo,
    StopTheThreat,
}

pub struct Puzzle {
    pub task: Task,
    pub moves: Vec<Move>,
    pub answer: Move,
}

/// Whether `seat` wins within so many plies, whatever the other does.
fn wins(walk: &mut dyn Walk, seat: Seat, plies: u32) -> bool {
    if walk.outcome().is_some() || plies == 0 {
        return walk.outcome() == Some(Outcome::Won(seat));
    }
    let (is_own, mut legal) = (walk.mover() == seat, walk.legal().into_iter());
    if is_own {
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

impl Task {
    pub const ALL: [Self; 3] = [Self::WinInOne, Self::WinInTwo, Self::StopTheThreat];

    fn title(self) -> Text {
        match self {
            Self::WinInOne => text!("puzzle-one"),
            Self::WinInTwo => text!("puzzle-two"),
            Self::StopTheThreat => text!("puzzle-stop"),
        }
    }

    /// The move that solves it, if there is just one.
    fn answer(self, walk: &mut dyn Walk) -> Option<Move> {
        let (me, legal) = (walk.mover(), walk.legal());
        if legal.len() < LEAST_MOVES || self != Self::WinInOne && wins(walk, me, 1) {
            return None;
        }
        let mut answers = legal.into_iter().filter(|next| match self {
            Self::WinInOne => wins_after(walk, *next, me, 1),
            Self::WinInTwo => wins_after(walk, *next, me, 3),
            Self::StopTheThreat => !wins_after(walk, *next, me.other(), 2),
        });
        answers.next().filter(|_| answers.next().is_none())
    }
}

/// A game may have no puzzle of some task.
pub fn find(game: &AnyGame, seed: Seed, job: &Job) -> Result<Vec<Puzzle>, Text> {
    let (pieces, mut found, mut layouts) = (super::pieces_of(game)?, Vec::<Puzzle>::new(), Vec::new());
    job.announce(MOST_GAMES);
    for number in (0..MOST_GAMES).take_while(|_| !job.is_cancelled()) {
        let (mut walk, mut chance) = (pieces.walk(), seed.with_text("puzzles").with(number).chance());
        while play_randomly(&mut *walk, false, &mut chance).is_some() {}
        let is_won = walk.outcome() != Some(Outcome::Drawn);
        // One puzzle from a game, so that none gives another away.
        'game: for _ in 0..if is_won { 8 } else { 0 } {
            walk.take_back();
            let wanted = Task::ALL
                .map(|task| (found.iter().filter(|puzzle| puzzle.task == task).count() < EACH).then_some(task));
            for task in wanted.into_iter().flatten() {
                let layout = Layout::of(&*walk, pieces.size());
                if let Some(answer) = task.answer(&mut *walk).filter(|_| !layouts.contains(&layout)) {
                    layouts.push(layout);
                    found.push(Puzzle { task, moves: walk.moves().to_vec(), answer });
                    break 'game;
                }
            }
        }
        job.advance(1);
        if found.len() == EACH * Task::ALL.len() {
            break;
        }
    }
    found.sort_by_key(|puzzle| puzzle.task as usize);
    Ok(found)
}

pub fn puzzle_sheet(game: &AnyGame, seed: Seed, job: &Job) -> Result<Booklet, Text> {
    let (pieces, puzzles) = (super::pieces_of(game)?, find(game, seed, job)?);
    let panel = |(puzzle, number): (&Puzzle, usize), is_answer: bool| {
        let mut walk = walk_to(pieces, &puzzle.moves);
        let (layout, mover) = (Layout::of(&*walk, pieces.size()), walk.mover());
        let deed = peek(&mut *walk, &layout, puzzle.answer).0;
        let (shown, marks) =
            if is_answer { (vec![puzzle.answer], marks_of(&deed).collect()) } else { Default::default() };
        let plate = Plate { moves: puzzle.moves.clone(), shown, marks, caption: game.move_in_words(puzzle.answer) };
        let (mut scene, mut area) = plate.picture(game);
        let sign = Rect::new(area.x, area.bottom() + 4.0, 0.08 * area.width, 0.08 * area.width);
        scene.layers.push(game.artist.token(mover, sign, &Palette::LIGHT));
        area = area.union(sign);
        Panel::new(
            (scene, area),
            format!("{number}. {}", if is_answer { plate.words() } else { say!("puzzle-your-move") }),
        )
    };
    let numbered = || puzzles.iter().zip(1..);
    let chapter = |task: Task| {
        Chapter::new(
            task.title().to_string(),
            numbered().filter(|(puzzle, _)| puzzle.task == task).map(|one| panel(one, false)).collect(),
        )
    };
    let answers = Chapter {
        starts_page: true,
        ..Chapter::new(say!("puzzle-answers"), numbered().map(|one| panel(one, true)).collect())
    };
    Ok(Booklet {
        title: say!("puzzles-of", game = game.title_with_scenario()),
        intro: say!("puzzles-intro"),
        chapters: Task::ALL
            .map(chapter)
            .into_iter()
            .chain([answers])
            .filter(|chapter| !chapter.panels.is_empty())
            .collect(),
        foot: if puzzles.is_empty() { say!("puzzles-none") } else { String::new() },
    })
}

//! A sheet of puzzles, and their answers.

use super::contents::{Booklet, Chapter, Panel, paper_palette};
use super::defined;
use super::illustration::{Illustration, marks_of};
use super::puzzle_search::find;
use super::walks::{pieces_of, preview, walk_to};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::scene::{Align, Font, Outline, Rect, point};
use crate::base::text::{Text, say};
use crate::engine::game::Seat;
use crate::games::catalog::AnyGame;

/// `None` if the job was cancelled.
pub async fn puzzle_sheet(game: &AnyGame, seed: Seed, job: &Job) -> Result<Option<Booklet>, Text> {
    let pieces = pieces_of(game)?;
    let Some(puzzles) = find(pieces, game.drawn_definition(), seed, job).await else { return Ok(None) };
    let mut chapters = Vec::new();
    let mut answers = Chapter { starts_page: true, ..Chapter::new(say!("puzzle-answers"), Vec::new()) };
    for of_kind in puzzles.chunk_by(|one, next| one.kind == next.kind) {
        let mut questions = Vec::new();
        for puzzle in of_kind {
            let number = answers.panels.len() + 1;
            let mut walk = walk_to(pieces, &puzzle.moves);
            let marks = match game.drawn_definition() {
                Some(definition) => defined::marks_after(&definition.rules, &puzzle.moves, puzzle.answer),
                None => marks_of(&preview(&mut *walk, &puzzle.board, puzzle.answer).change),
            };
            let answer = Illustration {
                moves: puzzle.moves.clone(),
                shown: vec![puzzle.answer],
                marks,
                caption: game.move_in_words(puzzle.answer),
            };
            let question = Illustration { shown: Vec::new(), marks: Vec::new(), ..answer.clone() };
            questions.push(question_panel(game, &question, number, walk.mover()));
            answers.panels.push(Panel::new(answer.picture(game), format!("{number}. {}", answer.words())));
        }
        chapters.push(Chapter::new(of_kind[0].kind.title().to_string(), questions));
    }
    chapters.push(answers);
    chapters.retain(|chapter| !chapter.panels.is_empty());
    Ok(Some(Booklet {
        title: say!("puzzles-of", game = game.full_title()),
        intro: say!("puzzles-intro"),
        chapters,
        foot: if puzzles.is_empty() { say!("puzzles-none") } else { String::new() },
        is_one_page: false,
    }))
}

/// Under the board are the puzzle's number, the mover's token, and a line for the answer.
fn question_panel(game: &AnyGame, illustration: &Illustration, number: usize, mover: Seat) -> Panel {
    let palette = &paper_palette();
    let (mut scene, area) = illustration.picture(game);
    let side = 0.12 * area.width;
    let token = Rect::new(area.x + side, area.bottom() + 0.3 * side, side, side);
    let mut layer = game.artist.token(mover, token, palette);
    let font = Font::bold(0.75 * side);
    layer.label(format!("{number}."), point(area.x, token.centre().y), Align::Left, font, palette.ink);
    let line = vec![token.bottom_right() + point(0.4 * side, 0.0), point(area.right(), token.bottom())];
    layer.stroke(Outline::Line(line), palette.muted, 0.04 * side);
    scene.layers.push(layer);
    Panel::new((scene, area.union(token)), String::new())
}

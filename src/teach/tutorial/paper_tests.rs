//! What comes out of the printer.

use super::contents::{Booklet, Chapter, Panel};
use super::pages::pages;
use super::puzzle_search::{self, PuzzleKind};
use super::walks::{count_pieces, pieces_of, walk_to};
use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::scene::{Rect, Scene};
use crate::base::storage::Location;
use crate::engine::game::Move;
use crate::games::catalog;
use crate::testing::file;

/// A file as the first release with rewording wrote it. It is never edited.
const SAMPLE: &str = r#"{
  "format": 1,
  "captions": {
    "tic-tac-toe": {
      "The board is empty at the start.": "<i>Nine</i> & { $empty }"
    }
  }
}"#;

fn tutorial() -> Tutorial {
    finish(Tutorial::learn(&catalog::game("tic-tac-toe").unwrap(), Seed(0), &Job::default())).unwrap().unwrap()
}

fn has(page: &Scene, words: &str) -> bool {
    page.labels().any(|label| label.text == words)
}

fn booklet_of(sizes: &[usize]) -> Booklet {
    let chapters = sizes.iter().enumerate().map(|(chapter, size)| {
        let panel = |_| Panel::new((Scene::default(), Rect::new(0.0, 0.0, 300.0, 300.0)), format!("in {chapter}"));
        Chapter::new(format!("Chapter {chapter}"), (0..*size).map(panel).collect())
    });
    let (title, intro, foot) = ("Title".to_owned(), "Intro".to_owned(), "Foot".to_owned());
    Booklet { title, intro, chapters: chapters.collect(), foot, is_one_page: false }
}

#[test]
fn no_page_ends_inside_a_chapter_that_fits_on_one_and_a_poster_holds_all() {
    proptest::proptest!(crate::testing::cases(60), |(sizes in proptest::collection::vec(1..=12_usize, 1..7))| {
        let booklet = booklet_of(&sizes);
        let all = pages(&booklet);
        for chapter in 0..sizes.len() {
            let holding: Vec<_> = all.iter().filter(|page| has(page, &format!("in {chapter}"))).collect();
            assert!(holding.len() == 1 && has(holding[0], &format!("Chapter {chapter}")));
        }
        assert!(all.iter().all(|page| page.labels().any(|label| label.text.starts_with("in "))));
        let poster = pages(&Booklet { is_one_page: true, ..booklet });
        let captions = poster[0].labels().filter(|label| label.text.starts_with("in ")).count();
        assert_eq!((poster.len(), captions), (1, sizes.iter().sum()));
    });
    assert!(has(&pages(&booklet_of(&[30]))[1], "Chapter 0 (continued)"));
}

#[test]
fn dots_and_boxes_has_a_full_sheet_of_puzzles_with_one_answer_each() {
    let game = catalog::game("dots-and-boxes").unwrap();
    let found = finish(puzzle_search::find(pieces_of(&game).unwrap(), None, Seed(0), &Job::default())).unwrap();
    assert_eq!(found.len(), 9);
    for puzzle in found {
        let position = game.rules.position(&puzzle.moves);
        let solves = |next: &Move| {
            let moves = [&puzzle.moves[..], &[*next]].concat();
            let after = game.rules.position(&moves);
            let passes_turn =
                |reply: &Move| game.rules.position(&[&moves[..], &[*reply]].concat()).mover == position.mover;
            match puzzle.kind {
                PuzzleKind::MoveAgain => after.mover == position.mover,
                PuzzleKind::GiveNothing => after.mover == position.mover || after.legal.iter().all(passes_turn),
                _ => {
                    // The line, and two boxes.
                    let count =
                        |moves: &[Move]| count_pieces(&*walk_to(pieces_of(&game).unwrap(), moves), position.mover);
                    count(&moves) == count(&puzzle.moves) + 3
                }
            }
        };
        assert_eq!(position.legal.iter().copied().filter(solves).collect::<Vec<_>>(), [puzzle.answer]);
    }
    assert_eq!(pages(&finish(puzzle_sheet(&game, Seed(0), &Job::default())).unwrap().unwrap()).len(), 2);
}

#[test]
fn a_reworded_caption_reaches_the_booklet_and_the_poster_and_stays_text() {
    let folder = Location::in_memory();
    Rewordings::file_in(&folder).write(SAMPLE).unwrap();
    let (tutorial, rewordings) = (tutorial(), Rewordings::own(&folder).unwrap());
    for booklet in [tutorial.booklet(&rewordings), tutorial.poster(&rewordings)] {
        let first = &pages(&booklet)[0];
        assert!(has(first, "<i>Nine</i> & { $empty }") && !has(first, "The board is empty at the start."));
        let [page, _] = booklet.save(&folder, "rules").unwrap();
        let page = page.read_text().unwrap();
        assert!(page.contains("&lt;i&gt;Nine&lt;/i&gt; &amp; { $empty }") && !page.contains("<i>"));
    }
}

#[test]
fn a_damaged_or_newer_file_of_captions_is_named_and_never_replaced() {
    let tutorial = tutorial();
    let first = tutorial.illustrations().next().unwrap();
    for (content, key) in [(SAMPLE[..40].to_owned(), "captions-damaged"), (SAMPLE.replace('1', "2"), "format-too-new")]
    {
        let folder = Location::in_memory();
        let path = file(&folder, "lessons/captions.json", &content);
        let problem = Rewordings::change(&folder, &tutorial.game, first, Some("New")).unwrap_err();
        assert_eq!((problem.message.key(), path.read_text().unwrap()), (key, content));
    }
}

#[test]
fn a_team_in_a_shared_folder_gets_the_leaders_captions_and_keeps_its_own_to_itself() {
    let tutorial = tutorial();
    let (game, first) = (&tutorial.game, tutorial.illustrations().next().unwrap());
    let class = Location::in_memory();
    crate::arena::workshop::create(&class, game).unwrap();
    let team = class.join("teams").join("Ants");
    Rewordings::change(&class, game, first, Some("The leader's")).unwrap();
    assert_eq!(Rewordings::inherited(&team).caption(game, first), "The leader's");
    let own = Rewordings::change(&team, game, first, Some("Ours")).unwrap();
    assert_eq!(own.over(&Rewordings::inherited(&team)).caption(game, first), "Ours");
    assert_eq!(Rewordings::own(&class).unwrap().caption(game, first), "The leader's");
}

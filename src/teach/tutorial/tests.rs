use std::collections::HashSet;

use super::change::{Action, Direction, Movement};
use super::endings::Ending;
use super::illustration::{Mark, marks_of};
use super::piece_map::PieceMap;
use super::puzzle_search::{self, PuzzleKind};
use super::walks::{pieces_of, preview, walk_to};
use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::scene::Color;
use crate::base::scene::svg::svg;
use crate::base::storage::Location;
use crate::engine::game::{Move, Outcome};
use crate::games::catalog;
use crate::teach::testing::assert_stops_midway;
use crate::testing::{bundled, checked};

fn learned(name: &str) -> Tutorial {
    let tutorial = finish(Tutorial::learn(&catalog::game(name).unwrap(), Seed(0), &Job::default())).unwrap().unwrap();
    let game = tutorial.game.clone();
    let pieces = pieces_of(&game).unwrap();
    let mut pictures = HashSet::new();
    for (title, illustration) in tutorial
        .chapters
        .iter()
        .flat_map(|(title, illustrations)| illustrations.iter().map(move |illustration| (title.key(), illustration)))
    {
        let about = format!("{name}: {}", illustration.words());
        assert_eq!(
            game.rules.read_moves(&game.rules.names(&illustration.moves).join(" ")).unwrap(),
            illustration.moves,
            "{about}"
        );
        let position = game.rules.position(&illustration.moves);
        let mut walk = walk_to(pieces, &illustration.moves);
        let board = PieceMap::of(&*walk, pieces.size());
        let mut marks = |moves: &[Move]| {
            moves.iter().flat_map(|legal| marks_of(&preview(&mut *walk, &board, *legal).change)).collect::<Vec<_>>()
        };
        assert!(illustration.shown.iter().all(|shown| position.legal.contains(shown)), "{about}");
        let shown = marks(&illustration.shown);
        let possible = marks(&position.legal);
        let is_right = |mark: &Mark| match *mark {
            Mark::Attempt(from, to) => !possible.contains(&Mark::Arrow(from, to)),
            Mark::Cross(place) => !possible.contains(&Mark::Ring(place)),
            _ => illustration.shown.is_empty() || shown.contains(mark),
        };
        assert!(illustration.marks.iter().all(is_right), "{about}");
        assert_eq!(
            illustration.marks.iter().any(|mark| matches!(mark, Mark::Cross(_))),
            title == "chapter-bans",
            "{about}"
        );
        assert_eq!(
            position.outcome.map(|outcome| outcome == Outcome::Drawn),
            [("chapter-wins", false), ("chapter-draws", true)]
                .iter()
                .find(|(key, _)| *key == title)
                .map(|(_, is_draw)| *is_draw),
            "{about}"
        );
        let (scene, area) = illustration.picture(&game);
        assert!(pictures.insert(svg(&scene, area, Color::WHITE)), "{about} is there twice");
        assert!(!illustration.words().contains(['{', '$']) && !illustration.words().contains("piece-"), "{about}");
    }
    assert!(tutorial.endings.iter().all(|ending| *ending != Ending::Unexplained), "{name}");
    tutorial
}

fn captions(tutorial: &Tutorial) -> String {
    tutorial.illustrations().map(Illustration::words).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_picture_of_the_small_games_is_true_to_the_rules_and_none_is_there_twice() {
    for (name, said) in [
        ("connect-four", &["4 in a row, diagonally", "4 in a row, across", "cannot go here yet", "board is full"][..]),
        ("tic-tac-toe", &["Whoever makes 3 in a row, up and down, wins", "board is full"]),
        ("lose-tic-tac-toe", &["3 in a row, across, loses"]),
        ("achi", &["first 4 turns", "any empty place", "comes for the third time"]),
        ("dots-and-boxes", &["moves again", "more boxes"]),
        ("dots-and-boxes:2x2", &["as many boxes"]),
        (
            "breakthrough",
            &[
                "one step forwards or diagonally forwards",
                "captures diagonally forwards",
                "cannot capture this way",
                "never moves backwards",
                "far side",
                "captures the last",
            ],
        ),
    ] {
        let captions = captions(&learned(name));
        assert!(said.iter().all(|words| captions.contains(words)), "{name}:\n{captions}");
    }
}

#[test]
fn chess_is_learned_with_all_its_special_moves_and_ends() {
    let tutorial = learned("chess");
    let has =
        |piece: u8, action: Action| tutorial.kinds.iter().any(|kind| (kind.piece, kind.action) == (piece, action));
    let movement = |direction, is_far| Movement { direction, is_far };
    assert!(
        has(0, Action::Move(movement(Direction::Forwards, true)))
            && has(0, Action::CaptureInPassing(movement(Direction::DiagonallyForwards, false)))
    );
    assert!(
        (1..=4).all(|kind| has(0, Action::Promotion(kind)))
            && [2, 3].iter().all(|steps| has(5, Action::Together(3, [2, *steps])))
    );
    assert_eq!(
        tutorial.endings,
        [Ending::Trapped, Ending::Stuck, Ending::Repetition, Ending::Quiet(100), Ending::TooFewPieces]
    );
    let moves: Vec<String> = tutorial.chapters[1].1.iter().map(Illustration::words).collect();
    let said = [
        "one step forwards.",
        "leaps 2",
        "bishop moves diagonally, as far",
        "rook moves straight, as far",
        "straight or diagonally, as far",
        "one step straight or diagonally",
    ];
    assert!(moves.len() == 6 && moves.iter().zip(said).all(|(caption, words)| caption.contains(words)), "{moves:?}");
    let captions = captions(&tutorial);
    let castling = ["moved before", "between them", "The king must not be attacked where it starts, on its way or"];
    for (start, count, conditions) in [
        ("Castling. The king", 2, &castling[..]),
        ("En passant. A pawn", 1, &["diagonally forwards", "a pawn that has just moved 2 steps"]),
        ("Promotion. When", 1, &["a knight, a bishop, a rook or a queen"]),
        ("From this row only", 1, &["way must be free"]),
        ("Check. ", 1, &["must not be attacked"]),
        ("Checkmate. ", 1, &["no move saves it"]),
        ("Stalemate. ", 1, &["is not attacked"]),
        ("Threefold repetition. ", 1, &["same player"]),
        ("Fifty-move rule. ", 1, &["100 moves by both sides"]),
        ("Insufficient material. ", 1, &[]),
    ] {
        let is_whole = |line: &&str| line.starts_with(start) && conditions.iter().all(|words| line.contains(words));
        assert_eq!(captions.lines().filter(is_whole).count(), count, "{start}\n{captions}");
    }
}

#[test]
fn each_puzzle_has_exactly_one_answer() {
    for name in ["tic-tac-toe", "connect-four", "breakthrough"] {
        let game = catalog::game(name).unwrap();
        let each = |moves: &[Move]| {
            game.rules.position(moves).legal.into_iter().map(|next| [moves, &[next]].concat()).collect::<Vec<_>>()
        };
        let is_won =
            |moves: &Vec<Move>| game.rules.position(moves).outcome.is_some_and(|outcome| outcome != Outcome::Drawn);
        let can_win = |moves: &Vec<Move>| each(moves).iter().any(is_won);
        let found = finish(puzzle_search::find(pieces_of(&game).unwrap(), None, Seed(1), &Job::default())).unwrap();
        assert_eq!(found.len(), 9, "{name}");
        for puzzle in found {
            let solves = |after: &&Vec<Move>| match puzzle.kind {
                PuzzleKind::WinInOne => is_won(after),
                PuzzleKind::WinInTwo => is_won(after) || !each(after).is_empty() && each(after).iter().all(can_win),
                PuzzleKind::StopTheThreat => !can_win(after),
                other => panic!("{other:?} is no puzzle of {name}"),
            };
            assert!(
                each(&puzzle.moves).iter().filter(solves).map(|after| after[after.len() - 1]).eq([puzzle.answer]),
                "{name}"
            );
        }
    }
}

#[test]
fn a_tutorial_puzzles_and_a_poster_can_each_stop_midway() {
    let game = catalog::game("tic-tac-toe").unwrap();
    assert_stops_midway(100, async |job| Tutorial::learn(&game, Seed(0), job).await.unwrap().is_some());
    assert_stops_midway(5, async |job| puzzle_sheet(&game, Seed(0), job).await.unwrap().is_some());
    let joe = bundled("average-joe");
    let game = catalog::default_game();
    assert_stops_midway(5, async |job| poster(&game, &joe, Seed(0), job).await.unwrap().is_some());
}

#[test]
fn a_name_on_a_poster_stays_text() {
    let strategy = checked("name: <b>Bold & Co</b>\ngame: tic-tac-toe\nstart: a\nnodes: {a: {block: prefer-center}}");
    let game = catalog::game("tic-tac-toe").unwrap();
    let booklet = finish(poster(&game, &strategy, Seed(0), &Job::default())).unwrap().unwrap();
    let [page, _] = booklet.save(&Location::in_memory(), "poster").unwrap();
    let page = String::from_utf8(page.read_whole().unwrap()).unwrap();
    assert!(page.contains("<h1>&lt;b&gt;Bold &amp; Co&lt;/b&gt;</h1>") && !page.contains("<b>"));
    assert!(page.contains("<div class=\"wide\"><figure><svg"));
}

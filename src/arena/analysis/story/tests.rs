use super::*;
use crate::arena::analysis::mistake::{MistakeKind, followed_by};
use crate::base::chance::Seed;
use crate::base::job::{finish, run_slice};
use crate::base::text::Language;
use crate::games::catalog;

fn story(game: &AnyGame, moves: &[Move]) -> Story {
    finish(Story::of(game, moves, 0, &Job::default())).unwrap()
}

fn told(game: &str, typed: &str) -> (AnyGame, Story) {
    let game = catalog::game(game).unwrap();
    let story = story(&game, &game.rules.read_moves(typed).unwrap());
    (game, story)
}

fn sentences(game: &str, typed: &str) -> Vec<String> {
    let (game, story) = told(game, typed);
    let name = |moment: &Moment| ["Ann", "Ben"][moment.mover.index()];
    story.moments.iter().filter_map(|moment| moment.in_words(&game, name(moment))).map(|it| it.to_string()).collect()
}

fn random_game(game: &AnyGame, seed: u64) -> Vec<Move> {
    let (mut chance, mut moves) = (Seed(seed).chance(), Vec::new());
    while let Some(next) = chance.pick(&game.rules.position(&moves).legal) {
        moves.push(next);
    }
    moves
}

/// By the solver, for the player who makes the move.
fn worth(game: &AnyGame, before: &[Move], legal: Move) -> i32 {
    let after = followed_by(before, legal);
    let score = finish(game.solver().unwrap().perfect_score(&after, &Job::default())).unwrap();
    if game.rules.position(before).mover == game.rules.position(&after).mover { score } else { -score }
}

#[test]
fn a_game_is_told_move_by_move() {
    assert_eq!(
        sentences("connect-four", "3 1 3 1 3 7 7 6 3"),
        [
            "Ann threatened to win by playing in column 3.",
            "Ben did not block in column 3.",
            "Ann missed a win in column 3.",
            "Ben did not block in column 3.",
            "Ann won in column 3!"
        ]
    );
    let trap = sentences("connect-four", "4 4 3 3 5 2 6");
    assert_eq!(trap[..2], ["Ben walked into a trap in column 3.", "Ann made a double threat in column 5!"]);
    assert!(sentences("tic-tac-toe", "5 1 2 8").contains(&"Ben blocked just in time on square 8.".to_owned()));
    assert_eq!(
        sentences("dots-and-boxes", "a1-b1 a1-a2 b1-b2 e5-f5 a2-b2"),
        ["Ann gave away a box.", "Ben could have taken a box.", "Ann took a box."]
    );
}

#[test]
fn the_turning_point_is_the_last_chance_and_not_the_last_move() {
    let (game, story) = told("connect-four", "4 4 3 3 5 2 6");
    let point = story.turning_point().unwrap();
    assert_eq!((point.ply, point.mistake()), (3, Some(MistakeKind::DoubleThreat)));
    let mut better = game.rules.names(&point.better);
    better.sort();
    assert_eq!(better, ["2", "5"]);
    assert!(point.better_in_words(&game).unwrap().in_language(Language::German).starts_with("Spalte"));
}

#[test]
fn a_flawless_game_has_no_turning_point_and_a_random_opening_is_nobodys_fault() {
    assert_eq!(told("tic-tac-toe", "5 1 2 8 7 3 6 4 9").1.turning_point(), None);
    let (game, story) = told("tic-tac-toe", "5 2 1 9 7 3 4");
    assert_eq!(story.turning_point().map(|point| point.ply), Some(1));
    let moves: Vec<Move> = story.moments.iter().map(|moment| moment.played).collect();
    assert_eq!(finish(Story::of(&game, &moves, 2, &Job::default())).unwrap().turning_point(), None);
}

#[test]
fn in_small_games_the_solver_agrees_with_every_better_move_and_turning_point() {
    for name in ["tic-tac-toe", "lose-tic-tac-toe", "achi", "dots-and-boxes:2x2"] {
        let game = catalog::game(name).unwrap();
        let mut mistakes = 0;
        for seed in 0..25 {
            let moves = random_game(&game, seed);
            for moment in story(&game, &moves).moments {
                let before = &moves[..moment.ply];
                let played = worth(&game, before, moment.played);
                let best = game.rules.position(before).legal.into_iter().map(|legal| worth(&game, before, legal)).max();
                assert_eq!(moment.is_decisive, played.signum() < best.unwrap().signum(), "{name} {seed} {moment:?}");
                assert_eq!(moment.mistake().is_some(), !moment.better.is_empty(), "{name} {seed} {moment:?}");
                assert!(moment.better.iter().all(|better| worth(&game, before, *better) > played), "{name} {seed}");
                mistakes += moment.better.len().min(1);
            }
        }
        assert!(mistakes > 20, "{name}");
    }
}

#[test]
fn late_in_connect_four_the_solver_agrees_with_every_better_move() {
    let game = catalog::game("connect-four").unwrap();
    let mut checked = 0;
    for moves in (0..40).map(|seed| random_game(&game, seed)).filter(|moves| moves.len() > 24) {
        for moment in finish(Story::of(&game, &moves, 22, &Job::default())).unwrap().moments {
            let before = &moves[..moment.ply];
            for better in &moment.better {
                assert!(worth(&game, before, *better) > worth(&game, before, moment.played), "{moves:?} {moment:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 20);
}

#[test]
fn the_lead_starts_level_and_ends_with_the_winner() {
    let (game, story) = told("connect-four", "4 4 3 3 5 2 6");
    let leads = finish(story.leads(&game, &Job::default())).unwrap();
    assert_eq!((leads.len(), leads[0], &leads[4..]), (8, 0.5, &[1.0; 4][..]));
    assert!(leads[1] > 0.5 && leads[1] < 1.0);
    assert_eq!(finish(story.leads(&game, &Job::default())), Some(leads));
}

#[test]
fn a_story_pauses_at_every_move_and_can_be_cancelled() {
    let game = catalog::game("connect-four").unwrap();
    let (moves, job) = (game.rules.read_moves("4 4 3 3 5 2 6").unwrap(), Job::default());
    let mut work = std::pin::pin!(Story::of(&game, &moves, 0, &job));
    for _ in 0..5 {
        assert_eq!(run_slice(work.as_mut()), None);
    }
    job.cancel();
    assert_eq!(finish(work), None);
}

#[test]
fn a_story_stops_at_an_illegal_move_and_a_market_has_none() {
    let game = catalog::game("tic-tac-toe").unwrap();
    assert_eq!(story(&game, &[Move(4), Move(4), Move(1)]).moments.len(), 1);
    assert_eq!(told("price-war", "4 5").1.moments, []);
    let (_, fools_mate) = told("chess", "f2f3 e7e5 g2g4 d8h4");
    assert_eq!(fools_mate.turning_point().map(|point| point.ply), Some(2));
}

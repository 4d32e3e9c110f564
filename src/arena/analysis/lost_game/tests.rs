use super::*;
use crate::base::job::finish;
use crate::games::catalog;
use crate::testing::checked;

const DRAW: &str = "5 1 2 8 7 3 6 4 9";
const LOSS: &str = "5 2 1 9 7 3 4";
const WIN: &str = "1 5 2 3 9 7";

/// Of games of tic-tac-toe from the second seat.
fn most_telling(games: &[&str], opening: u32, guide: Option<&str>) -> Option<LostGame> {
    let game = catalog::game("tic-tac-toe").unwrap();
    let duel = |typed: &&str| {
        let moves = game.rules.read_moves(typed).unwrap();
        let outcome = game.rules.position(&moves).outcome.unwrap();
        let played = PlayedGame { moves, opening, seat: Seat::Second, outcome, seed: Seed(0) };
        Duel { played, own: PlayerSpec::Random, opponent: PlayerSpec::Random, opponent_name: String::new() }
    };
    let (duels, guide) = (games.iter().map(duel).collect(), guide.map(checked));
    finish(LostGame::most_telling(&game, duels, guide.as_ref(), Effort::ANY, &Job::default()))
}

#[test]
fn a_loss_comes_before_a_draw_and_a_win_is_never_shown() {
    assert!(most_telling(&[WIN, DRAW, LOSS], 0, None).unwrap().played.is_lost());
    let draw = most_telling(&[WIN, DRAW], 0, None).unwrap();
    assert_eq!((draw.played.outcome, draw.takeaway), (Outcome::Drawn, Takeaway::Unclear));
    assert_eq!(most_telling(&[WIN], 0, None), None);
}

#[test]
fn a_game_that_the_random_opening_lost_is_not_held_against_the_strategy() {
    assert_eq!(most_telling(&[LOSS], 0, None).unwrap().stop(), 1);
    assert_eq!(most_telling(&[LOSS], 2, None).unwrap().takeaway, Takeaway::BadOpening);
}

#[test]
fn a_guide_picks_the_mistake_that_it_would_not_have_made() {
    let (game, centre) = (["1 2 4 9 7"], "game: any\nstart: a\nnodes: {a: {block: prefer-center}}");
    let blocks = "game: any\nstart: a\nnodes: {a: {block: would-win, with: {who: opponent}, exits: {yes: b}}, b: {block: change-score, with: {value: 1}}}";
    assert_eq!(most_telling(&game, 0, Some(centre)).unwrap().stop(), 1);
    assert_eq!(most_telling(&game, 0, Some(blocks)).unwrap().stop(), 3);
}

use super::figures::{Assessment, Finish, Games, Rung};
use super::{Share, applies_to, first_stage, next_stage};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::engine::game::{Outcome, Seat};
use crate::games::catalog::{self, AnyGame, game_file};
use crate::games::defined::RuleInBook;
use crate::testing::pausing::check_pausing;

fn invented(rules: &str) -> AnyGame {
    game_file::read("mine.yaml", &format!("format: 1\nname: Mine\n{rules}")).unwrap()
}

fn assess(game: &AnyGame) -> Assessment {
    finish(first_stage(game, Seed(1), &Job::default())).unwrap()
}

fn verdict(found: &Assessment) -> Vec<String> {
    found.verdict().iter().map(|(_, words)| words.to_string()).collect()
}

/// The verdict on these results of the first player, and these of the stronger engine on each rung.
fn verdict_on(results: [u32; 3], rungs: &[[u32; 3]]) -> Vec<String> {
    let ladder = rungs.iter().map(|&results| Rung { stronger: 400, weaker: 100, results }).collect();
    verdict(&Assessment { games: Games { results, ..Games::default() }, ladder, ..Assessment::default() })
}

#[test]
fn a_game_that_the_first_player_cannot_lose_is_seen_through() {
    let game = invented("size: 3\nmoves: [place]\nends: [{win: {line: 2}}]");
    let found = assess(&game);
    let count = found.games.count();
    assert_eq!((found.games.results, found.solved), ([count, 0, 0], Some(Outcome::Won(Seat::First))));
    assert_eq!((found.games.length.mean(), found.games.choices.mean()), (3.0, 8.0));
    assert_eq!(found.games.finishes, [(Finish::Rule(0), count)]);
    let heat = found.games.heat.values();
    assert_eq!(heat.fold((0, 0), |sum, heat| (sum.0 + heat.all, sum.1 + heat.of_winners)), (3 * count, 2 * count));
    let said = verdict(&found);
    assert_eq!(said[..2], ["Solved: a perfect first player always wins.", "The first player wins far more often."]);
    assert!(said.contains(&"The game is over very quickly.".to_owned()));
}

#[test]
fn rules_that_never_come_into_play_are_named() {
    // The first rule allows all that the second does, and a line of two ends the game before a pair can be enclosed.
    let game = invented(
        "columns: 2\nrows: 4\nmoves: [place, drop]\ntakes: [{flip: enclosed-pair}]\nmust-take: if-possible
pass: when-stuck\nends: [{win: {line: 2}}, {lose: no-move}]",
    );
    let found = assess(&game);
    use RuleInBook::*;
    assert_eq!(found.unused, [Move(1), Taking(0), Forcing, Passing, Ending(1)]);
    assert_eq!(found.unused_in_words(&game).len(), 5);
    assert_eq!(assess(&catalog::game("reversi:size=4").unwrap()).unused, []);
}

#[test]
fn a_rule_that_good_players_avoid_still_comes_into_play() {
    let found = assess(&invented("size: 3\nmoves: [place]\nends: [{win: {line: 3}}]"));
    assert_eq!((found.solved, &found.unused[..]), (Some(Outcome::Drawn), &[][..]));
    assert!(verdict(&found).contains(&"Most games end in a draw.".to_owned()));
}

#[test]
fn games_that_go_nowhere_end_by_repetition_or_by_length() {
    let rules = "size: 3\nstart: {first: a1, second: c3}\nmoves: [step]\nends: [{lose: no-move}]\nlongest: 30";
    let found = assess(&invented(rules));
    let finishes: Vec<_> = found.games.finishes.iter().map(|(finish, _)| finish).collect();
    assert!(finishes.len() == 2 && finishes.contains(&&Finish::Longest) && finishes.contains(&&Finish::Repetition));
    assert_eq!(found.solved, Some(Outcome::Drawn));
}

#[test]
fn a_later_stage_plays_more_games_with_more_thinking_and_finds_that_it_helps() {
    let game = catalog::game("connect-four").unwrap();
    let first = assess(&game);
    let second = finish(next_stage(&game, &first, Seed(1), &Job::default())).unwrap();
    assert!(second.games.count() > first.games.count() && second.simulations > first.simulations);
    assert!(second.ladder.iter().all(|rung| rung.points().seen > 0.5), "{:?}", second.ladder);
    assert_eq!(second.solved, Some(Outcome::Won(Seat::First)));
    let moves_to = |cell| second.games.heat[&cell].all;
    assert!(moves_to((3, 2)) > moves_to((0, 5)));
}

#[test]
fn every_board_game_is_assessed_and_every_market_refused() {
    for game in catalog::usual_games() {
        if game.market().is_some() {
            assert!(applies_to(&game).err().unwrap().to_string().contains("is a market"));
            continue;
        }
        let games = assess(&game).games;
        let (plies, heat): (u32, u32) = (
            games.lengths.iter().map(|(plies, count)| *plies as u32 * count).sum(),
            games.heat.values().map(|heat| heat.all).sum(),
        );
        // Only a pass goes to no cell.
        assert!(games.count() >= 12 && heat <= plies && heat > plies * 9 / 10, "{game:?}");
    }
}

#[test]
fn it_pauses_after_each_game_and_is_the_same_with_threads() {
    let game = catalog::game("hex:size=5").unwrap();
    check_pausing(40, async |job| first_stage(&game, Seed(3), job).await);
}

#[test]
fn the_verdict_on_the_seats_claims_only_what_the_interval_allows() {
    for (results, said) in [
        ([8, 0, 4], "It is not clear yet whether the game is fair."),
        ([6, 0, 6], "It is not clear yet whether the game is fair."),
        ([52, 0, 48], "Both players win about equally often."),
        ([560, 0, 440], "It is nearly fair: the first player wins a little more often."),
        ([30, 0, 70], "The second player wins more often."),
        ([10, 50, 90], "The second player wins far more often."),
        ([1, 99, 0], "Most games end in a draw."),
    ] {
        assert_eq!(verdict_on(results, &[]), [said, "It is not clear yet whether thinking helps."]);
    }
}

#[test]
fn the_verdict_on_thinking_claims_only_what_the_intervals_allow() {
    let (clear, unclear, level) = ([40, 0, 10], [6, 0, 2], [5, 190, 5]);
    for (rungs, said) in [
        ([clear, clear], "More thinking keeps winning."),
        ([clear, unclear], "Whoever thinks more does better."),
        ([clear, level], "A little thinking helps, but more adds little."),
        ([level, level], "More thinking hardly helps."),
        ([unclear, level], "It is not clear yet whether thinking helps."),
    ] {
        assert_eq!(verdict_on([50, 0, 50], &rungs)[1], said);
    }
}

#[test]
fn a_shares_interval_holds_the_truth_about_19_times_in_20() {
    let mut chance = Seed(0).chance();
    for (games, percent) in [(12, 50), (40, 10), (200, 70)] {
        let mut covers = || {
            let share = Share::of((0..games).filter(|_| chance.below(100) < percent).count() as f64, games);
            (share.low..=share.high).contains(&(percent as f64 / 100.0))
        };
        let covered = (0..2000).filter(|_| covers()).count();
        assert!((1860..1960).contains(&covered), "{games} games: {covered}");
    }
    assert_eq!(Share::of(0.0, 12).range(), "0–25%");
}

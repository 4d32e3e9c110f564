use fluent_bundle::FluentArgs;

use super::goal::Demand;
use super::{GameLesson, all, bundled};
use crate::arena::analysis::assessment::{Assessment, Rung};
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::base::text::Language;
use crate::games::catalog::AnyGame;
use crate::testing::file;

const STORED: &str = include_str!("../../../tests/formats/1-games/lessons/inventing/cramped.yaml");

/// Harder by so many points of a share, or per cent of a length. A goal of no draws at all stays as it is.
fn harder(demand: Demand, by: i32) -> Demand {
    let plus = |number: u32, more: i32| number.saturating_add_signed(more);
    match demand {
        Demand::MostDraws(most) => Demand::MostDraws(plus(most, -by)),
        Demand::MostWins(most) => Demand::MostWins(plus(most, -by)),
        Demand::LeastThinking(least) => Demand::LeastThinking(plus(least, by)),
        Demand::LeastLength(least) => Demand::LeastLength(least * plus(100, 3 * by) / 100),
        Demand::MostLength(most) => Demand::MostLength(most * plus(100, -3 * by) / 100),
        Demand::LeastChoices(least) => Demand::LeastChoices(least * plus(100, 3 * by) / 100),
        other => other,
    }
}

/// What the game lacks for a goal that is so much harder.
fn missing(lesson: &GameLesson, game: &AnyGame, by: i32) -> Vec<String> {
    let figures = finish(lesson.figures_of(game, &Job::default())).unwrap();
    let [begun, rules] = [&lesson.begin, game].map(|game| &game.definition().unwrap().rules);
    let findings: Vec<_> = lesson.goal.iter().map(|it| harder(*it, by).check(begun, rules, game, &figures)).collect();
    println!("{}: {:?}", lesson.key, findings.iter().map(|finding| finding.words.to_string()).collect::<Vec<_>>());
    findings.into_iter().filter(|finding| !finding.is_met).map(|finding| finding.words.to_string()).collect()
}

/// The solution passes a harder goal, and the beginning fails an easier one.
fn play(step: usize) {
    let lesson = &bundled()[step - 1];
    assert_eq!(missing(lesson, lesson.solution.as_ref().unwrap(), 7), [""; 0]);
    assert_ne!(missing(lesson, &lesson.begin, -7), [""; 0]);
}

#[test]
fn connect_four_needs_a_change_to_be_short() {
    play(1);
}

#[test]
fn the_unfair_game_can_be_mended() {
    play(2);
}

#[test]
fn tic_tac_toe_can_lose_its_draws() {
    play(3);
}

#[test]
fn the_sleeping_rule_can_be_woken() {
    play(4);
}

#[test]
fn thinking_can_be_made_to_pay() {
    play(5);
}

#[test]
fn the_endless_game_can_be_given_an_end() {
    play(6);
}

#[test]
fn a_good_new_game_can_be_invented() {
    play(7);
    assert_eq!(bundled().len(), 7);
}

#[test]
fn every_step_speaks_both_languages() {
    for lesson in bundled() {
        let has = |language, key: &str| lesson.wording.say_in(language, key, &FluentArgs::new()).is_some();
        for key in ["name", "task", "hint-1", "hint-2", "learned"] {
            assert!(Language::ALL.into_iter().all(|language| has(language, key)), "{} lacks {key}", lesson.key);
        }
        assert_eq!(has(Language::English, "hint-3"), has(Language::German, "hint-3"), "{}", lesson.key);
    }
}

#[test]
fn each_figure_passes_at_its_limit_and_fails_past_it() {
    let game = &bundled()[0].begin;
    let rules = &game.definition().unwrap().rules;
    let ladder = vec![Rung { stronger: 4, weaker: 1, results: [6, 2, 2] }];
    let mut figures = Assessment { ladder, ..Assessment::default() };
    figures.games.results = [50, 1, 150];
    figures.games.length.add(12.0, 1.0);
    figures.games.choices.add(5.0, 1.0);
    let check = |demand: Demand, figures: &Assessment| demand.check(rules, rules, game, figures);
    for (met, unmet, found) in [
        (Demand::MostWins(75), Demand::MostWins(74), "The second player got 75% of the wins."),
        (Demand::MostDraws(1), Demand::MostDraws(0), "1 of 201 games (1%) ended in a draw."),
        (Demand::LeastThinking(70), Demand::LeastThinking(71), "The player who thinks more got 70% of the points."),
        (Demand::LeastLength(12), Demand::LeastLength(13), "A game lasted 12 moves on average."),
        (Demand::MostLength(12), Demand::MostLength(11), "A game lasted 12 moves on average."),
        (Demand::LeastChoices(5), Demand::LeastChoices(6), "A player had 5 moves to choose from on average."),
    ] {
        assert!(check(met, &figures).is_met && !check(unmet, &figures).is_met, "{met:?}");
        assert_eq!(check(unmet, &figures).words.to_string(), found);
    }
    let mut all_drawn = Assessment::default();
    all_drawn.games.results = [0, 9, 0];
    assert!(!check(Demand::MostWins(100), &all_drawn).is_met && !check(Demand::LeastThinking(50), &all_drawn).is_met);
}

#[test]
fn a_stored_lesson_still_opens_whole() {
    let lesson = GameLesson::read("cramped.yaml", STORED).unwrap();
    let goal: Vec<_> = lesson.goal_in_words().iter().map(ToString::to_string).collect();
    assert_eq!((goal.len(), goal[1].as_str(), lesson.hints().len()), (11, "At most 10% draws", 1));
    let rules = &lesson.solution.as_ref().unwrap().definition().unwrap().rules;
    assert_eq!((rules.board.rows, rules.line(), lesson.learned()), (4, Some(3), Some("A goal has to fit.".into())));
}

#[test]
fn a_teacher_is_told_of_each_mistake_with_its_line() {
    let sound = "begin: {based-on: hex, size: 4}\ngoal: {most-draws: 0}\nsolution: {size: 5}\nwording: {de: name = A}";
    let read = |content: &str| {
        let folder = Location::in_memory();
        file(&folder, "lessons/inventing/a.yaml", content);
        all(&folder).pop().unwrap().map_err(|error| error.to_string())
    };
    let lesson = read(sound).unwrap();
    assert_eq!(lesson.begin.title().to_string(), "A");
    assert_eq!(lesson.solution.as_ref().unwrap().definition().unwrap().rules.board.rows, 5);
    for (right, wrong, line, cause) in [
        ("hex", "hax", 1, "“hex”"),
        ("based-on: hex, ", "", 1, ""),
        ("most-draws", "most-draw", 2, "“most-draws”"),
        ("most-draws: 0", "most-wins: 20", 2, "50"),
        ("most-draws: 0", "keep: board", 2, "asks for nothing"),
        ("size: 5", "size: 50", 3, "15"),
        ("begin: {based-on: hex, size: 4}", "format: 1", 1, "begin"),
    ] {
        let error = read(&sound.replace(right, wrong)).unwrap_err();
        assert!(error.contains(&format!("a.yaml:{line}: ")) && error.contains(cause), "{wrong}: {error}");
    }
}

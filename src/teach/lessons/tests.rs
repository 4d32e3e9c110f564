use std::sync::Arc;

use fluent_bundle::FluentArgs;
use proptest::prelude::*;

use super::{Assessment, Lesson, all};
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::base::text::Language;
use crate::engine::strategy::Source;
use crate::games::catalog;
use crate::testing::pausing::check_pausing;
use crate::testing::{bundled, cases, checked, file};

fn lessons() -> Vec<Arc<Lesson>> {
    all(&Location::in_memory()).into_iter().map(|lesson| lesson.unwrap_or_else(|error| panic!("{error}"))).collect()
}

fn assess(lesson: &Lesson, source: &Source) -> Option<Assessment> {
    finish(lesson.judge(&catalog::check(Arc::new(source.clone())).checked?, &Job::default()))
}

#[test]
fn each_lesson_outside_the_campaigns_is_solved_by_its_solution_and_not_by_its_beginning() {
    let others: Vec<_> = lessons().into_iter().filter(|lesson| lesson.step.is_none()).collect();
    assert_eq!(others.len(), 7);
    for lesson in others {
        let solved = assess(&lesson, lesson.solution.as_ref().unwrap()).unwrap();
        let begun = assess(&lesson, &lesson.begin).unwrap();
        println!("{}, before: {} After: {}", lesson.key, begun.message, solved.message);
        assert!(solved.is_solved && !begun.is_solved, "{}", lesson.key);
        for (language, key) in Language::ALL
            .into_iter()
            .flat_map(|language| ["name", "task", "hint-1", "hint-2"].map(|key| (language, key)))
        {
            assert!(lesson.wording.say_in(language, key, &FluentArgs::new()).is_some(), "{} lacks {key}", lesson.key);
        }
    }
}

#[test]
fn a_slip_comes_with_its_position() {
    let lesson = lesson_with_goal("like: {start: a, nodes: {a: {block: sudden-death}}}");
    let (moves, slip) = finish(lesson.judge(&bundled("starter"), &Job::default())).unwrap().evidence.unwrap();
    let wins = |played| lesson.game.rules.position(&[&moves[..], &[played]].concat()).outcome.is_some();
    assert!(!wins(slip) && lesson.game.rules.position(&moves).legal.into_iter().any(wins));
}

#[test]
fn a_borrowed_champion_does_not_solve_a_lesson() {
    let boss = lessons().remove(7);
    for strategy in [bundled("owl"), checked(&crate::testing::user_of("fox"))] {
        assert_eq!(finish(boss.judge(&strategy, &Job::default())).unwrap().message.key(), "lesson-foreign-block");
    }
}

#[test]
fn a_teacher_can_add_a_lesson_and_is_told_of_mistakes_in_it() {
    let folder = Location::in_memory();
    file(&folder, "lessons/a.yaml", "goal: {against: random, win: 80}\nwording:\n  de: name = Zufall schlagen");
    file(
        &folder,
        "lessons/b.yaml",
        "palette: [vetto]\ngoal:\n  like: {start: a, nodes: {a: {block: nonsense}}}\nwording: {en: name = B}",
    );
    let mut own = all(&folder).into_iter().skip(lessons().len());
    let lesson = own.next().unwrap().unwrap();
    assert_eq!(
        (lesson.title().as_str(), finish(lesson.judge(&bundled("chaos-ai"), &Job::default())).unwrap().is_solved),
        ("Zufall schlagen", true)
    );
    let error = own.next().unwrap().unwrap_err().to_string();
    assert!(
        error.contains("b.yaml:1: Unknown block “vetto”") && error.contains("b.yaml:3: Unknown block “nonsense”"),
        "{error}"
    );
}

#[test]
fn a_teachers_lesson_can_branch_off_a_step_with_an_opponent_of_its_own() {
    let yaml = "\
follows: 2-win
unlocks: [column-is, change-score]
goal:
  games: 4
  unbeaten: 100
  against:
    mascot: pig
    start: a
    nodes: {a: {block: center-distance, with: {points: -10}}}
solution:
  nodes:
    centre: {exits: {next: a}}
    a: {block: column-is, with: {column: 1}}
wording:
  en: |
    name = Ours
    opponent = Mr Smith
    taunt = Try me.
";
    let folder = Location::in_memory();
    let lesson = Lesson::load(&file(&folder, "lessons/ours.yaml", yaml)).unwrap();
    assert_eq!((&lesson.step, lesson.palette.len(), lesson.begin.document.main.nodes.len()), (&None, 4, 2));
    assert_eq!((lesson.opponent().title(), lesson.taunt()), ("Mr Smith".into(), Some("Try me.".into())));
    assert_eq!(lesson.goal_in_words().unwrap().to_string(), "Win or draw 4 of 4 games.");
    assert_eq!(lesson.star_limits().unwrap().three, 3);

    let mistaken = yaml.replace("2-win", "2-wim").replace("games: 4", "win: 50");
    let error = Lesson::load(&file(&folder, "lessons/bad.yaml", &mistaken)).unwrap_err().to_string();
    assert!(
        error.contains("bad.yaml:1: No step of a campaign is called “2-wim”") && error.contains("only one of"),
        "{error}"
    );
}

fn lesson_with_goal(goal: &str) -> Lesson {
    let yaml = format!("goal: {{{goal}}}\nwording: {{en: name = A}}");
    Lesson::load(&file(&Location::in_memory(), "lessons/a.yaml", &yaml)).unwrap()
}

/// Three firms for two rounds, and a pupil who always asks `price`.
fn at_a_table(settings: &str, goal: &str, price: u32) -> Assessment {
    let asking = |price| format!("start: a, nodes: {{a: {{block: set-price, with: {{to: number, price: {price}}}}}}}");
    let goal = format!("{{against: [{{{}}}, {{{}}}], games: 4, {goal}}}", asking(4), asking(6));
    let yaml = format!("game: price-war:firms=3,rounds=2{settings}\ngoal: {goal}\nwording: {{en: name = A}}");
    let lesson = Lesson::load(&file(&Location::in_memory(), "lessons/a.yaml", &yaml)).unwrap();
    finish(lesson.judge(&checked(&format!("{{game: price-war, {}}}", asking(price))), &Job::default())).unwrap()
}

#[test]
fn a_goal_at_a_table_can_be_a_profit_or_survival() {
    // Against a mean price of 5, asking 4 brings 80 a round, and asking 5 brings 75.
    assert_eq!([4, 5].map(|price| at_a_table("", "profit: 160", price).is_solved), [true, false]);
    assert_eq!([4, 2].map(|price| at_a_table(",cash=0,fixed-cost=1", "survive: 100", price).is_solved), [true, false]);
    let seats: Vec<u8> = at_a_table("", "win: 50", 4).games.iter().map(|game| game.seat.number()).collect();
    assert_eq!(seats, [1, 2, 3, 1, 2, 3]);
}

#[test]
fn a_board_game_has_no_profit_and_one_opponent() {
    let yaml = "goal: {against: [random, owl], profit: 5}\nwording: {en: name = A}";
    let error = Lesson::load(&file(&Location::in_memory(), "lessons/a.yaml", yaml)).unwrap_err().to_string();
    assert!(error.contains("has no firms") && error.contains("room for one rival"), "{error}");
}

#[test]
fn judging_pauses_after_each_game_and_each_comparison_with_the_model() {
    let strategy = bundled("starter");
    let to_win = lesson_with_goal("games: 10, win: 50");
    check_pausing(10, async |job| to_win.judge(&strategy, job).await);
    let to_copy = lesson_with_goal("games: 4, like: {start: a, nodes: {a: {block: board-empty}}}");
    check_pausing(16, async |job| to_copy.judge(&strategy, job).await);
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn a_strategy_is_like_itself_and_unlike_its_opposite(points in 1..1000i32, games in 2..6u32, opening in 0..5u32) {
        let centre = |points| format!("{{start: a, nodes: {{a: {{block: prefer-center, with: {{points: {points}}}}}}}}}");
        let lesson = lesson_with_goal(&format!("games: {games}, opening: {opening}, like: {}", centre(points)));
        let judge = |points| finish(lesson.judge(&checked(&centre(points)), &Job::default())).unwrap();
        prop_assert!(judge(points).is_solved);
        let opposite = judge(-points);
        prop_assert!(!opposite.is_solved && opposite.evidence.is_some());
    }
}

#[test]
fn a_mistake_in_an_inherited_solution_is_reported_in_the_teachers_own_lines() {
    let content = "follows: 2-win\ngoal: {win: 50}\nsolution: {nodes: {centre: }}\nwording: {en: name = A}";
    let lesson = Lesson::load(&file(&Location::in_memory(), "lessons/a.yaml", content)).unwrap();
    let error = catalog::check(Arc::new(lesson.solution.unwrap())).into_checked().unwrap_err();
    assert_eq!(error.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [Some(3)]);
}

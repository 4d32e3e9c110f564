use super::*;
use crate::base::job::Job;
use crate::base::storage::Location;
use crate::base::text::Language;
use crate::testing::{bundled, checked, file};

fn lessons() -> Vec<Arc<Lesson>> {
    all(&Location::in_memory()).into_iter().map(|lesson| lesson.unwrap_or_else(|error| panic!("{error}"))).collect()
}

fn verdict(lesson: &Lesson, source: &Source) -> Option<Verdict> {
    crate::base::job::finish(lesson.judge(&catalog::check(Arc::new(source.clone())).checked?, &Job::default()))
}

#[test]
fn each_lesson_is_solved_by_its_solution_and_not_by_its_beginning() {
    assert_eq!(lessons().len(), 10);
    for lesson in lessons() {
        let solved = verdict(&lesson, lesson.solution.as_ref().unwrap()).unwrap();
        assert!(solved.is_solved, "{}: {}", lesson.key, solved.message);
        let begun = verdict(&lesson, &lesson.begin);
        assert!(
            begun.map_or(lesson.begin.document.main.nodes.is_empty(), |verdict| !verdict.is_solved),
            "{}",
            lesson.key
        );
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
    let lesson = &lessons()[1];
    let (moves, slip) = verdict(lesson, &lesson.begin).unwrap().evidence.unwrap();
    let wins = |played| lesson.game.rules.position(&[&moves[..], &[played]].concat()).outcome.is_some();
    assert!(!wins(slip) && lesson.game.rules.position(&moves).legal.into_iter().any(wins));
}

#[test]
fn a_borrowed_champion_does_not_solve_a_lesson() {
    let last = lessons().remove(7);
    for strategy in [bundled("owl"), checked(&crate::testing::user_of("fox"))] {
        assert_eq!(
            crate::base::job::finish(last.judge(&strategy, &Job::default())).unwrap().message.key(),
            "lesson-foreign-block"
        );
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
    let mut own = all(&folder).into_iter().skip(10);
    let lesson = own.next().unwrap().unwrap();
    assert_eq!(
        (
            lesson.title().as_str(),
            crate::base::job::finish(lesson.judge(&bundled("chaos-ai"), &Job::default())).unwrap().is_solved
        ),
        ("Zufall schlagen", true)
    );
    let error = own.next().unwrap().unwrap_err().to_string();
    assert!(
        error.contains("b.yaml:1: Unknown block “vetto”") && error.contains("b.yaml:3: Unknown block “nonsense”"),
        "{error}"
    );
}

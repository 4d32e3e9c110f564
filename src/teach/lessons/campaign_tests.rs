//! The bundled campaigns are really played, and their words are held against the palette.

use std::sync::Arc;

use fluent_bundle::FluentArgs;

use super::assessment::Score;
use super::patch::patched;
use super::{Assessment, Lesson, Word, bundled, count_blocks};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::text::Language;
use crate::base::yaml;
use crate::engine::strategy::declaration::{BlockLibrary, Declaration, Kind};
use crate::engine::strategy::{Node, Source};
use crate::games::catalog;

fn steps() -> Vec<&'static Arc<Lesson>> {
    let lessons = bundled().iter().map(|lesson| lesson.as_ref().unwrap_or_else(|error| panic!("{error}")));
    lessons.filter(|lesson| lesson.step.is_some()).collect()
}

fn campaign(game: &str) -> Vec<&'static Arc<Lesson>> {
    steps().into_iter().filter(|step| step.game.name == game).collect()
}

fn step(key: &str) -> &'static Lesson {
    steps().into_iter().find(|step| step.key == key).unwrap()
}

fn solution(step: &Lesson) -> &Source {
    step.solution.as_ref().unwrap()
}

/// The blocks of its solution that the one before lacks.
fn added(step: &Lesson) -> Vec<&Node> {
    let is_new = |id: &String| !step.begin.document.main.nodes.contains_key(id);
    solution(step).document.main.nodes.iter().filter(|(id, _)| is_new(id)).map(|(_, node)| node).collect()
}

fn declaration(block: &str) -> &'static Declaration {
    BlockLibrary::bundled().get(block).unwrap()
}

fn assess(step: &Lesson, source: &Source) -> Assessment {
    let strategy = catalog::check(Arc::new(source.clone())).into_checked().unwrap_or_else(|error| panic!("{error}"));
    finish(step.judge(&strategy, &Job::default())).unwrap()
}

/// A pupil who has the solution of step `from`, and makes these changes, tries step `key`. The luck is not the usual one.
fn try_changes(key: &str, from: &str, changes: &str) -> Assessment {
    let tree = patched(step(from).solution_tree.as_ref().unwrap(), &yaml::parse("pupil", changes).unwrap());
    let mut step = step(key).clone();
    step.goal.series = Seed(7);
    let mut source = Source::from_tree(step.begin.origin.clone(), &tree).unwrap();
    Arc::make_mut(&mut source.document).game = step.game.name.to_owned();
    assess(&step, &source)
}

/// Each solution passes and the one before fails, neither by less than one game in 50.
fn play(steps: &[&Arc<Lesson>]) {
    let mut faults = Vec::new();
    for step in steps {
        let solved = assess(step, solution(step));
        let Score { reached, needed, games } = solved.score.unwrap_or_else(|| panic!("{}", solved.message));
        let margin = games.div_ceil(50);
        if solved.stars != 3 || reached < games.min(needed + margin) || solved.game_to_show().unwrap().is_lost() {
            faults.push(format!("{}, its solution: {}", step.key, solved.message));
        }
        println!("{}, after: {}", step.key, solved.message);
        if step.begin.document.main.nodes.is_empty() {
            continue;
        }
        let begun = assess(step, &step.begin);
        println!("{}, before: {}", step.key, begun.message);
        if begun.stars != 0 || begun.score.unwrap().reached + margin > needed {
            faults.push(format!("{}, the solution before: {}", step.key, begun.message));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_first_ten_steps_of_connect_four_each_need_their_idea() {
    play(&campaign("connect-four")[..10]);
}

#[test]
fn the_middle_steps_of_connect_four_each_need_their_idea() {
    play(&campaign("connect-four")[10..19]);
}

#[test]
fn the_last_step_of_connect_four_needs_its_idea() {
    play(&campaign("connect-four")[19..]);
}

#[test]
fn the_steps_of_the_other_games_each_need_their_idea() {
    for game in ["tic-tac-toe", "dots-and-boxes"] {
        assert_eq!(campaign(game).len(), 6);
        play(&campaign(game));
    }
}

#[test]
fn each_solution_grows_out_of_the_one_before_and_uses_what_the_step_unlocks() {
    for game in ["connect-four", "tic-tac-toe", "dots-and-boxes"] {
        let mut before: Option<&Arc<Lesson>> = None;
        for (number, lesson) in (1..).zip(campaign(game)) {
            let (key, step, added) = (&lesson.key, lesson.step.as_ref().unwrap(), added(lesson));
            assert_eq!((step.number, step.previous.as_ref()), (number, before.map(|before| &before.key)));
            assert!((1..=if number <= 10 { 3 } else { 5 }).contains(&added.len()), "{key}");
            assert!(step.unlocks.iter().all(|block| added.iter().any(|node| node.block == *block)), "{key}");
            assert!(catalog::check(Arc::new(solution(lesson).clone())).findings.is_empty(), "{key}");
            if let Some(before) = before {
                assert_eq!(lesson.begin.document.main, solution(before).document.main);
                assert_eq!(lesson.palette, [&before.palette[..], &step.unlocks].concat());
                let kept = count_blocks(&solution(lesson).document) - added.len();
                assert!(2 * kept >= count_blocks(&lesson.begin.document), "{key}");
            }
            before = Some(lesson);
        }
    }
}

#[test]
fn the_first_step_is_one_block_as_it_comes_from_the_palette() {
    for game in ["connect-four", "tic-tac-toe"] {
        let first = campaign(game)[0];
        let [block] = &first.palette[..] else { panic!("{:?}", first.palette) };
        assert_eq!(added(first), [&declaration(block).node()]);
    }
}

#[test]
fn other_ways_to_put_the_same_idea_pass_too() {
    let ways = [
        ("2-win", "1-middle", "nodes: {centre: {exits: {next: a}}, a: {block: sudden-death}}"),
        ("3-block", "3-block", "nodes: {block-it: {with: {how: set, value: 500}}}"),
        ("4-rules", "4-rules", "nodes:\n  centre:\n  finish: {exits: {next: danger}}\n  near: {with: {points: 100}}"),
        ("5-rows", "5-rows", "nodes: {friends: {with: {points: 25}}}"),
        ("6-swap", "6-swap", "nodes: {never: {block: change-score, with: {how: decrease, value: 1000}}}"),
        ("7-trap", "7-trap", "nodes: {trap: {with: {value: 100}}}"),
        ("8-chaos", "8-chaos", "nodes: {pair: {with: {pattern: xttp}}}"),
        ("8-chaos", "8-chaos", "nodes: {pair: {with: {pattern: ttx}}}"),
        ("9-gap", "9-gap", "nodes: {gap: {exits: {yes: trap}}}"),
        ("10-patience", "10-patience", "nodes: {wait: {with: {value: 500}}}"),
        ("12-around", "12-around", "nodes: {crowd: {with: {value: 200}}}"),
        ("squares-4-trap", "squares-4-trap", "nodes: {trap: {with: {value: 100}}}"),
        (
            "squares-6-edge",
            "squares-6-edge",
            "nodes: {edge: {exits: {yes: a}}, a: {block: change-score, with: {value: 100}}}",
        ),
        ("boxes-2-third", "boxes-2-third", "nodes: {take-it: {with: {value: 100}}, avoid: {with: {value: 1}}}"),
    ];
    let tried = ways.map(|(key, from, changes)| (key, try_changes(key, from, changes)));
    let failed: Vec<_> =
        tried.iter().filter(|(_, it)| !it.is_solved).map(|(key, it)| format!("{key}: {}", it.message)).collect();
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn a_block_on_the_wrong_exit_fails_with_a_lost_game_to_show() {
    let changes = "nodes: {block-it: {exits: {next: near}}, near: {block: center-distance}}";
    let assessment = try_changes("4-rules", "3-block", changes);
    assert!(!assessment.is_solved && assessment.game_to_show().unwrap().is_lost());
    assert_eq!(assessment.games.len() as u64, assessment.score.unwrap().games);
}

#[test]
fn blocks_that_are_no_longer_needed_cost_stars_and_notes_do_not() {
    let stars = |changes: &str| try_changes("boxes-3-few", "boxes-2-third", changes).stars;
    let few = "nodes: {third: {exits: {no: gift}}, avoid: {exits: {next: gift}}, gift: {block: chain-given}";
    assert_eq!(stars(&format!("{few}}}")), 2);
    let more = format!("{few}, take-it: {{exits: {{next: a}}}}, a: {{block: change-score, with: {{value: 1}}}}}}");
    assert_eq!(stars(&more), 1);
    let mut noted = (*solution(step("1-middle")).document).clone();
    noted.main.nodes.insert("note".into(), declaration("note").node());
    assert_eq!(count_blocks(&noted), 1);
}

#[test]
fn the_keys_that_pupils_have_stored_are_the_first_steps() {
    let stored = ["1-middle", "2-win", "3-block", "4-rules", "5-rows", "6-swap", "7-trap", "8-chaos"];
    let keys: Vec<_> = campaign("connect-four").iter().map(|step| step.key.as_str()).collect();
    assert_eq!(keys[..8], stored);
}

#[test]
fn a_word_stays_once_it_has_appeared() {
    let words = |key| step(key).step.clone().unwrap().words;
    assert_eq!((words("10-patience"), words("13-lines")), (vec![], vec![Word::Seed, Word::Breakpoint]));
}

/// All that the screen calls a block, its exits, its settings and their choices.
fn words_of(block: &Declaration) -> Vec<String> {
    let mut names = block.exits.clone();
    for parameter in &block.parameters {
        names.push(parameter.name.clone());
        if let Kind::Choice(choices) = &parameter.kind {
            names.extend(choices.clone());
        }
    }
    names.iter().map(|name| block.word(name)).chain([block.title()]).collect()
}

#[test]
fn every_step_speaks_both_languages_and_names_blocks_as_the_palette_does() {
    for (language, open, close) in [(Language::English, '“', '”'), (Language::German, '„', '“')] {
        language.make_current();
        for step in steps() {
            let said = |language, key: &str| step.wording.say_in(language, key, &FluentArgs::new());
            for key in ["name", "taunt", "beaten", "task", "hint-1", "hint-2"] {
                assert!(said(language, key).is_some(), "{} lacks {key}", step.key);
            }
            for key in ["opponent", "hint-3", "hint-4"] {
                assert_eq!(said(Language::English, key).is_some(), said(Language::German, key).is_some());
            }
            assert!(step.task().chars().count() <= 135, "{}", step.key);
            let known: Vec<_> = step.palette.iter().flat_map(|block| words_of(declaration(block))).collect();
            let help = [step.task(), step.hints().concat()].concat();
            let quoted: Vec<_> = help.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0)).collect();
            for words in &quoted {
                assert!(known.iter().any(|known| known == words), "{}: no block says {words}", step.key);
            }
            for block in &step.step.as_ref().unwrap().unlocks {
                assert!(quoted.contains(&declaration(block).title().as_str()), "{}: no hint names {block}", step.key);
            }
        }
    }
}

#[test]
fn no_two_opponents_of_a_campaign_look_alike() {
    for game in ["connect-four", "tic-tac-toe", "dots-and-boxes"] {
        let faces: Vec<_> = campaign(game).iter().map(|step| step.opponent().face()).collect();
        assert!((0..faces.len()).all(|index| !faces[..index].contains(&faces[index])), "{game}");
    }
}

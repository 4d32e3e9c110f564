use std::sync::Arc;

use super::*;
use crate::base::limits;
use crate::base::problem::Severity;
use crate::base::storage::Location;
use crate::engine::strategy::{Detail, Place, Source};
use crate::games::catalog;
use crate::testing::{adding, checked, file, nested_loops, report, user_of};

fn findings(report: &Report) -> Vec<(u32, String)> {
    report
        .findings
        .iter()
        .map(|finding| (finding.problem.line.unwrap_or(0), finding.problem.message.to_string()))
        .collect()
}

fn keys(yaml: &str) -> Vec<String> {
    report(yaml).findings.iter().map(|finding| finding.problem.message.key().to_owned()).collect()
}

fn check_file(path: &Location) -> Report {
    catalog::check(Arc::new(Source::load(path).unwrap()))
}

fn first_score(report: Report) -> f64 {
    let strategy = report.into_checked().unwrap();
    catalog::default_game().players.rate(&strategy, &[], crate::base::chance::Seed(0)).unwrap()[0].score.unwrap()
}

#[test]
fn every_problem_is_reported_at_once_with_its_line() {
    let report = report(
        "nmae: Typos
start: a
nodes:
  a:
    block: count-tokens
    with:
      woh: me
      direction: wets
    exits:
      tow: b
      one: c
      three: dd
  b: {block: chnage-score}
  c: {block: use-strategy, with: {strategy: avrage-joe, weight: $care}}
  d: {block: rule-card}
  e: {block: change-score}",
    );
    let expected = [
        (1, "Did you mean “name”?"),
        (7, "no parameter “woh”. Did you mean “who”?"),
        (8, "Did you mean “west”?"),
        (10, "no exit “tow”. Did you mean “two”?"),
        (12, "no block with the key “dd”. Did you mean “d”?"),
        (13, "Did you mean “change-score”?"),
        (14, "Unknown knob “care”"),
        (14, "Did you mean “average-joe”?"),
        (15, "“d” is unreachable"),
        (15, "works only in tic-tac-toe"),
        (16, "“e” is unreachable"),
        (16, "needs the parameter “value”"),
    ];
    let found = findings(&report);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for ((line, message), (expected_line, part)) in found.iter().zip(expected) {
        assert!(*line == expected_line && message.contains(part), "{line}: {message}");
    }
    assert!(report.checked.is_none());
}

#[test]
fn a_join_is_no_cycle_and_a_loose_block_is_only_a_warning() {
    let report = report(
        "start: a\nnodes:\n  a: {block: board-empty, exits: {yes: b, no: c}}\n  b: {block: board-empty, exits: {yes: c}}\n  c: {block: veto}\n  d: {block: veto}",
    );
    assert_eq!(report.findings.iter().map(|finding| finding.problem.severity).collect::<Vec<_>>(), [Severity::Warning]);
    assert_eq!(report.checked.unwrap().graphs[0].blocks.len(), 3);
}

#[test]
fn cycles_are_errors_that_suggest_the_loop_blocks() {
    assert_eq!(keys("start: a\nnodes:\n  a: {block: board-empty, exits: {no: a}}"), ["cycle"]);
    let found = findings(&report(
        "start: a\nnodes:\n  a: {block: for-each-move, exits: {each: b}}\n  b: {block: board-empty, exits: {no: a}}",
    ));
    assert!(
        matches!(&found[..], [(4, message)] if message.contains("a, b") && message.contains("for-each-move")),
        "{found:?}"
    );
}

#[test]
fn a_block_is_inside_a_pass_or_outside_it() {
    assert_eq!(
        keys("start: a\nnodes:\n  a: {block: for-each-move, exits: {each: b, done: b}}\n  b: {block: veto}"),
        ["inside-and-outside"]
    );
    let shared = "start: a\nnodes:\n  a: {block: for-each-move, exits: {each: c, done: b}}\n  b: {block: for-each-move, exits: {each: c}}\n  c: {block: veto}";
    assert_eq!(keys(shared), ["inside-and-outside"]);
}

#[test]
fn the_current_direction_needs_a_loop_in_the_same_graph() {
    let count = "  c: {block: count-tokens}";
    assert_eq!(
        keys(&format!("start: a\nnodes:\n  a: {{block: for-each-direction, exits: {{done: c}}}}\n{count}")),
        ["needs-loop"]
    );
    let through_moves = "start: a\nnodes:\n  a: {block: for-each-direction, exits: {each: b}}\n  b: {block: for-each-move, exits: {each: c}}\n";
    assert_eq!(keys(&format!("{through_moves}{count}")), [""; 0]);
    let in_part = "start: a\nnodes:\n  a: {block: for-each-direction, exits: {each: b}}\n  b: {block: use-strategy, with: {strategy: p}}\nparts:\n  p: {start: c, nodes: {c: {block: count-tokens}}}";
    assert_eq!(keys(in_part), ["needs-loop"]);
}

#[test]
fn a_finding_says_what_kind_it_is() {
    let kinds = |yaml: &str| report(yaml).findings.iter().map(|finding| finding.kind).collect::<Vec<_>>();
    assert_eq!(kinds("nodes: {}"), [FindingKind::NoBlocks]);
    assert_eq!(kinds("start: a\nnodes: {a: {block: prefer-center, exits: {next: a}}}"), [FindingKind::Cycle]);
    assert_eq!(kinds("start: a\nnodes: {a: {block: veto}, b: {block: veto}}"), [FindingKind::Unreachable]);
    assert_eq!(kinds("start: a\nnodes: {a: {block: closes-box}}"), [FindingKind::WrongGame]);
}

#[test]
fn games_must_fit() {
    assert_eq!(keys("game: any\nstart: a\nnodes:\n  a: {block: for-each-direction}"), ["wrong-game-block"]);
    assert_eq!(keys(&format!("game: tic-tac-toe\n{}", user_of("chaos-ai"))), ["wrong-game-strategy"]);
    assert_eq!(keys(&format!("game: any\n{}", user_of("chaos-ai"))), ["wrong-game-strategy"]);
    assert_eq!(keys(&format!("game: tic-tac-toe\n{}", user_of("starter"))), [""; 0]);
    assert_eq!(keys(&format!("game: conect-four\n{}", adding(1))), ["did-you-mean"]);
}

#[test]
fn a_name_is_a_part_then_a_neighbour_then_bundled() {
    let folder = Location::in_memory();
    let user = file(&folder, "user.yaml", &user_of("average-joe"));
    assert_eq!(first_score(check_file(&user)), 0.0);
    file(&folder, "average-joe.yaml", &adding(7));
    assert_eq!(first_score(check_file(&user)), 7.0);
    let part = "parts:\n  average-joe: {start: a, nodes: {a: {block: change-score, with: {value: 9}}}}";
    assert_eq!(first_score(check_file(&file(&folder, "user.yaml", &(user_of("average-joe") + part)))), 9.0);
    // A bundled strategy uses only bundled ones.
    assert_eq!(first_score(check_file(&file(&folder, "user.yaml", &user_of("chaos-ai")))), 0.0);
}

#[test]
fn a_name_cannot_reach_outside_the_folder() {
    let folder = Location::in_memory();
    file(&folder, "secret.yaml", &adding(7));
    let report = check_file(&file(&folder, "class/user.yaml", &user_of("../secret")));
    assert!(findings(&report)[0].1.contains("is not in this file"));
}

#[test]
fn self_use_is_found_at_any_remove() {
    let folder = Location::in_memory();
    let own = check_file(&file(&folder, "own.yaml", &user_of("own")));
    assert_eq!(findings(&own), [(3, "“own” uses itself. No strategy may.".to_owned())]);
    file(&folder, "b.yaml", &user_of("c"));
    file(&folder, "c.yaml", &user_of("a"));
    let ring = check_file(&file(&folder, "a.yaml", &user_of("b")));
    assert_eq!(findings(&ring), [(3, "“a” uses itself, through “b”. No strategy may.".to_owned())]);
}

#[test]
fn a_problem_in_a_used_file_names_that_file() {
    let folder = Location::in_memory();
    file(&folder, "helper.yaml", "start: a\nnodes:\n\n  a: {block: nonsense}");
    let error = check_file(&file(&folder, "user.yaml", &user_of("helper"))).into_checked().unwrap_err();
    assert!(error.to_string().contains("helper.yaml:4: Unknown block"), "{error}");
}

#[test]
fn the_limits_on_blocks_and_nesting_are_exact() {
    let chain = |count: usize| {
        let links: String = (1..count)
            .map(|at| format!("  n{at}: {{block: board-empty, exits: {{yes: n{0}, no: n{0}}}}}\n", at + 1))
            .collect();
        format!("start: n1\nnodes:\n{links}  n{count}: {{block: veto}}\n")
    };
    assert_eq!(checked(&chain(limits::BLOCKS)).graphs[0].blocks.len(), limits::BLOCKS);
    assert_eq!(keys(&chain(limits::BLOCKS + 1)), ["too-many-blocks"]);
    assert_eq!(keys(&nested_loops(limits::NESTING)), [""; 0]);
    assert_eq!(keys(&nested_loops(limits::NESTING + 1)), ["nested-too-deep"]);
}

#[test]
fn parts_that_double_at_each_level_are_compiled_once_and_stopped_by_the_step_limit() {
    let tower = |height: usize| {
        let part = |at: usize| {
            let using = format!("block: use-strategy, with: {{strategy: p{}}}", at + 1);
            format!("  p{at}: {{start: a, nodes: {{a: {{{using}, exits: {{next: b}}}}, b: {{{using}}}}}}}\n")
        };
        format!(
            "{}parts:\n{}  p{height}: {{start: a, nodes: {{a: {{block: board-empty}}}}}}",
            user_of("p1"),
            (1..height).map(part).collect::<String>()
        )
    };
    let failure =
        catalog::default_game().players.rate(&checked(&tower(32)), &[], crate::base::chance::Seed(0)).unwrap_err();
    assert_eq!(failure.key(), "too-many-steps");
    assert_eq!(keys(&tower(33)), ["nested-too-deep"]);
    assert_eq!(keys(&tower(2000)), ["nested-too-deep"]);
}

#[test]
fn the_fingerprint_ignores_names_and_places_but_not_numbers() {
    let print = |yaml: &str| checked(yaml).fingerprint();
    assert_eq!(
        print(&adding(5)),
        print(
            "name: Other\nstart: z\nnodes:\n  z: {block: change-score, with: {how: increase, value: 5.0}, at: [9, 9]}"
        )
    );
    assert_ne!(print(&adding(5)), print(&adding(6)));
}

#[test]
fn a_carried_block_with_a_reserved_name_is_warned_of_and_each_reserved_name_is_bundled() {
    assert_eq!(
        keys("start: a\nnodes: {a: {block: veto}}\nblocks: {veto: {script: 'score = 1.0'}}"),
        ["block-name-taken"]
    );
    let library = crate::engine::strategy::declaration::BlockLibrary::bundled();
    assert!(include_str!("../declaration/reserved.txt").lines().all(|name| library.get(name).is_some()));
}

/// The exits at which a firm with these nodes is warned that it would choose at random.
fn left_to_chance(nodes: &str) -> Vec<String> {
    let report = report(&format!(
        "game: price-war\nstart: a\nnodes:\n  low: {{block: set-price}}\n  {nodes}
parts: {{half: {{start: a, nodes: {{a: {{block: was-undercut, exits: {{yes: b}}}}, b: {{block: set-price}}}}}}}}"
    ));
    assert!(report.checked.is_some(), "{nodes}");
    let warnings = report.findings.into_iter().filter(|finding| finding.problem.message.key() == "chooses-at-random");
    let exit = |place: Place| match place.detail {
        Detail::Exit(exit) => {
            format!("{} {} {exit}", place.part.unwrap_or_default(), place.node.unwrap()).trim().to_owned()
        }
        other => panic!("{other:?}"),
    };
    warnings.map(|finding| exit(finding.place.unwrap())).collect()
}

#[test]
fn an_exit_that_leaves_the_price_to_chance_is_pointed_out() {
    let cases: [(&str, &[&str]); 11] = [
        ("a: {block: was-undercut, exits: {yes: low}}", &["a no"]),
        ("a: {block: was-undercut, exits: {yes: low, no: low}}", &[]),
        (
            "a: {block: chance, exits: {no: b}}\n  b: {block: profit-trend, exits: {level: low}}",
            &["a yes", "b falling", "b rising"],
        ),
        ("a: {block: set-price, exits: {next: b}}\n  b: {block: was-undercut, exits: {yes: low}}", &[]),
        ("a: {block: margin, with: {value: 1}, exits: {yes: low}}", &[]),
        ("a: {block: in-turn, exits: {first: low, second: b}}\n  b: {block: was-undercut}", &[]),
        ("a: {block: in-turn, exits: {first: b}}\n  b: {block: was-undercut, exits: {yes: low}}", &["a done"]),
        (
            "a: {block: change-score, with: {value: 1}, exits: {next: b}}\n  b: {block: was-undercut, exits: {yes: low}}",
            &["b no"],
        ),
        ("a: {block: use-strategy, with: {strategy: half}}", &["half a no"]),
        ("a: {block: use-strategy, with: {strategy: half}, exits: {next: low}}", &[]),
        ("a: {block: use-strategy, with: {strategy: matcher}}", &[]),
    ];
    for (nodes, exits) in cases {
        let mut found = left_to_chance(nodes);
        found.sort();
        assert_eq!(found, exits, "{nodes}");
    }
}

#[test]
fn a_file_is_found_however_its_accents_are_stored() {
    for (stored, typed) in [("ka\u{308}fer", "käfer"), ("käfer", "Ka\u{308}fer")] {
        let folder = Location::in_memory();
        file(&folder, &format!("{stored}.yaml"), &adding(7));
        assert_eq!(first_score(check_file(&file(&folder, "user.yaml", &user_of(typed)))), 7.0);
        let part =
            format!("parts: {{{stored}: {{start: a, nodes: {{a: {{block: change-score, with: {{value: 8}}}}}}}}}}");
        assert_eq!(first_score(report(&(user_of(&typed.to_lowercase()) + part.as_str()))), 8.0);
    }
}

#[test]
fn a_parameter_is_never_passed_over_for_a_slip_in_its_colon() {
    let with = |typed: &str| format!("start: a\nnodes:\n  a: {{block: prefer-center, with: {{{typed}}}}}\n");
    assert_eq!(checked(&with("points:5")).fingerprint(), checked(&with("points: 5")).fingerprint());
    for typed in ["points 5", "points=5", "500", "points: 0, 5", "points: ０,５"] {
        assert_eq!(keys(&with(typed)), ["stray-words"], "{typed}");
    }
    assert!(keys(&with("points: ")).is_empty());
    assert!(findings(&report(&with("points: 10.000")))[0].1.contains("10000 or 10?"));
}

#[test]
fn what_a_strategy_carries_has_its_limits() {
    let many = |count: usize, item: &str| (0..count).map(|at| item.replace('@', &at.to_string())).collect::<String>();
    type Maker<'a> = &'a dyn Fn(usize) -> String;
    let sized: [(usize, &str, Maker<'_>); 5] = [
        (limits::NAME, "strategy-name-too-long", &|size| format!("name: {}", "ä".repeat(size))),
        (limits::PINS, "too-many-pins", &|size| format!("pins: [{}]", many(size, "{play: 1},"))),
        (limits::HOME_MADE_BLOCKS, "too-many-home-made", &|size| {
            format!("blocks: {{{}}}", many(size, "b@: {script: ''},"))
        }),
        (limits::PARAMETERS, "too-many-parameters", &|size| {
            format!(
                "  b: {{block: b}}\nblocks: {{b: {{script: '', parameters: {{{}}}}}}}",
                many(size, "p@: {default: 1},")
            )
        }),
        (limits::SCRIPT_VALUE, "too-many-parameters", &|size| {
            format!(
                "  b: {{block: b}}\nblocks: {{b: {{script: '', parameters: {{p: {{kind: text, default: {}}}}}}}}}",
                "x".repeat(size)
            )
        }),
    ];
    for (limit, refusal, more) in sized {
        assert!(report(&(adding(1) + more(limit).as_str())).checked.is_some(), "{refusal}");
        assert!(keys(&(adding(1) + more(limit + 1).as_str())).contains(&refusal.to_owned()), "{refusal}");
    }
    let slips = format!(
        "start: a\nnodes:\n  a: {{block: veto, exits: {{{}}}}}\n{}",
        many(3000, "e@: z,"),
        many(3000, "k@: 1\n")
    );
    assert_eq!(keys(&slips).len(), limits::PROBLEMS);
}

//! Each tool finds what is known to be so.

use std::sync::Arc;

use super::examples::{MIXED, four, graph, moves, three};
use crate::arena::analysis::compare::{self, Verdict};
use crate::arena::analysis::mistake::MistakeKind;
use crate::arena::analysis::prove::{self, Proof};
use crate::arena::analysis::review::{self, Review};
use crate::arena::analysis::worth::{self, Contribution};
use crate::arena::analysis::{Gauntlet, exam, grade, knobs, meter};
use crate::arena::tournament::Setup;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::{self, Ability, AnyGame};
use crate::testing::{bundled, checked};

/// The first card that allows a square decides. Each of `decks` is for one turn.
fn deck(decks: &[&[u8]]) -> Arc<Checked> {
    let mut yaml = "game: tic-tac-toe\nstart: t0\nnodes:\n".to_owned();
    for (turn, cards) in decks.iter().enumerate() {
        let onward = |key: String, exists: bool| if exists { format!(", no: {key}") } else { String::new() };
        let later = onward(format!("t{}", turn + 1), turn + 1 < decks.len());
        yaml +=
            format!("  t{turn}: {{block: turn-is, with: {{turn: {}}}, exits: {{yes: c{turn}-0{later}}}}}\n", turn + 1)
                .as_str();
        for (place, card) in cards.iter().enumerate() {
            let next = onward(format!("c{turn}-{}", place + 1), place + 1 < cards.len());
            yaml += format!(
                "  c{turn}-{place}: {{block: rule-card, with: {{card: {card}}}, exits: {{yes: s{turn}-{place}{next}}}}}\n  \
                 s{turn}-{place}: {{block: change-score, with: {{value: {}}}}}\n",
                10 - place
            )
            .as_str();
        }
    }
    checked(&yaml)
}

fn proof(game: &AnyGame, strategy: &Arc<Checked>, seat: Seat, budget: usize) -> Proof {
    let proof = finish(prove::prove(game, strategy, seat, budget, &Job::default())).unwrap().unwrap();
    if let Proof::CanLose { moves, is_shortest: true } = &proof {
        assert_eq!(game.rules.position(moves).outcome, Some(Outcome::Won(seat.other())));
        for ply in (0..moves.len()).filter(|ply| game.rules.position(&moves[..*ply]).mover == seat) {
            assert!(game.players.options(strategy, &moves[..ply], u64::MAX).unwrap().contains(&moves[ply]));
        }
    }
    proof
}

fn shortest_loss(game: &AnyGame, strategy: &Arc<Checked>, seat: Seat) -> Option<usize> {
    match proof(game, strategy, seat, prove::usual_budget(strategy)) {
        Proof::CanLose { moves, is_shortest: true } => Some(moves.len()),
        Proof::NeverLoses { .. } => None,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_known_shortest_losses_and_the_safe_deck_are_found() {
    assert_eq!(Seat::BOTH.map(|seat| shortest_loss(&four(), &bundled("chaos-ai"), seat)), [Some(12), Some(7)]);
    assert_eq!(
        shortest_loss(&three(), &deck(&[&[6], &[3, 6], &[1, 2, 6], &[1, 2, 6, 5], &[1, 2, 5]]), Seat::First),
        None
    );
    assert_eq!(shortest_loss(&three(), &deck(&[&[7, 6], &[2, 9, 6], &[1, 2, 6], &[1, 2, 5]]), Seat::Second), Some(7));
}

/// Never plays a losing move in tic-tac-toe, if the run starts at `a`.
fn seer(start: &str, more_nodes: &str) -> Arc<Checked> {
    checked(&format!(
        "game: tic-tac-toe\nstart: {start}\nnodes:\n  b: {{block: veto}}
  a: {{block: look-ahead, with: {{plies: 6}}, exits: {{opponent: b, nobody: c}}}}\n  {more_nodes}"
    ))
}

#[test]
fn a_proof_covers_every_toss() {
    let noisy = seer("a", "c: {block: chance, exits: {yes: d}}\n  d: {block: change-score, with: {value: 1}}");
    assert_eq!(shortest_loss(&three(), &noisy, Seat::First), None);
    let careless = |percent: u32| {
        seer(
            "coin",
            &format!(
                "c: {{block: prefer-center}}\n  coin: {{block: chance, with: {{percent: {percent}}}, exits: {{no: a}}}}"
            ),
        )
    };
    assert_eq!(shortest_loss(&three(), &careless(0), Seat::First), None);
    assert_eq!(shortest_loss(&three(), &careless(1), Seat::First), Some(6));
}

#[test]
fn with_too_many_tosses_a_loss_is_still_found_but_nothing_is_proved() {
    let tosses: String =
        (0..30).map(|at| format!("t{at}: {{block: chance, exits: {{yes: t{0}, no: t{0}}}}}\n  ", at + 1)).collect();
    let tossing = |then: &str| {
        seer(
            "t0",
            &format!(
                "c: {{block: prefer-center}}\n  {tosses}t30: {{block: board-empty, exits: {{yes: {then}, no: {then}}}}}"
            ),
        )
    };
    assert!(matches!(proof(&three(), &tossing("a"), Seat::First, 10_000), Proof::Unknown { plies: 0, .. }));
    assert!(matches!(proof(&three(), &tossing("c"), Seat::First, 10_000), Proof::CanLose { is_shortest: false, .. }));
}

#[test]
fn no_proof_is_claimed_past_the_budget_or_with_playouts() {
    let (safe, dicey) = (seer("a", "c: {block: prefer-center}"), seer("a", "c: {block: playouts, with: {games: 1}}"));
    assert!(matches!(proof(&three(), &safe, Seat::First, 10_000), Proof::NeverLoses { .. }));
    assert!(matches!(proof(&three(), &safe, Seat::First, 10), Proof::Unknown { has_playouts: false, .. }));
    assert!(matches!(proof(&three(), &dicey, Seat::First, 10_000), Proof::Unknown { has_playouts: true, .. }));
    assert!(matches!(proof(&three(), &bundled("starter"), Seat::Second, 1), Proof::CanLose { is_shortest: false, .. }));
}

fn verdicts(specs: [PlayerSpec; 2], games: u64, seeds: u64) -> Vec<Verdict> {
    let verdict = |seed| {
        let setup = Setup { games, ..compare::usual_setup(&four(), Seed(seed)) };
        finish(compare::compare(&setup, specs.clone(), &Job::default())).unwrap().unwrap().verdict
    };
    (0..seeds).map(verdict).collect()
}

#[test]
fn a_strategy_is_seldom_found_to_differ_from_itself() {
    let decided = verdicts([graph("empathic-joe"), graph("empathic-joe")], 400, 300)
        .into_iter()
        .filter(|verdict| *verdict != Verdict::Undecided)
        .count();
    println!("{decided} of 300");
    // 5% of 300, and two standard deviations.
    assert!(decided <= 22, "{decided}");
}

#[test]
fn chaos_ai_is_found_better_than_empathic_joe_from_either_side() {
    let better = verdicts([graph("chaos-ai"), graph("empathic-joe")], 400, 100)
        .into_iter()
        .filter(|verdict| *verdict == Verdict::Better)
        .count();
    println!("{better} of 100");
    assert!(better >= 95, "{better}");
    assert_eq!(verdicts([graph("empathic-joe"), graph("chaos-ai")], 400, 1), [Verdict::Worse]);
}

#[test]
fn each_kind_of_mistake_is_told_from_the_others() {
    let cases = [("121212", 7), ("12121", 7), ("11227373", 4), ("334", 1), ("", 1)];
    assert_eq!(
        cases.map(|(before, played)| MistakeKind::of(&four(), &moves(&four(), before), Move(played - 1)).name()),
        ["missed-win", "no-block", "cell-above", "double-threat", "deeper"]
    );
}

#[test]
fn the_turning_point_is_the_last_move_that_changed_the_result() {
    let turn = |typed| finish(review::review(&three(), &moves(&three(), typed), &Job::default())).unwrap().unwrap();
    let Review::Turned(mistake, Outcome::Drawn) = turn("5 2 1 9 7 3 4") else { panic!() };
    assert_eq!((mistake.before.len(), mistake.kind), (1, MistakeKind::Deeper));
    assert_eq!(
        finish(three().solver().unwrap().perfect_outcome(&[mistake.before[0], mistake.better], &Job::default())),
        Some(Outcome::Drawn)
    );
    assert_eq!(turn("5 1 2 8 7 3 6 4 9"), Review::Foregone(Outcome::Drawn));
    assert!(finish(review::review(&three(), &moves(&three(), "5 2"), &Job::default())).is_err());
    let story =
        finish(crate::arena::analysis::story::Story::of(&four(), &moves(&four(), "2141513"), 0, &Job::default()));
    let plain = review::plain_mistake(&four(), &story.unwrap(), &Review::Foregone(Outcome::Drawn)).unwrap();
    assert_eq!(plain.to_string(), "Easy to see: move 6 (Column 1), did not block.");
}

#[test]
fn the_bundled_exams_agree_with_the_solver() {
    for game in catalog::usual_games().iter().filter(|game| game.oracle.is_some()) {
        let (tests, oracle) = (exam::bundled(game).unwrap(), game.solver().unwrap());
        let quick: Vec<_> = tests
            .iter()
            .filter(|test| game.has(Ability::FewPositions) || test.moves.len() + 20 >= game.rules.most_plies() as usize)
            .collect();
        assert!(quick.len() > 50);
        for test in quick {
            assert_eq!(finish(exam::solve(game, oracle, &test.moves, &Job::default())).as_ref(), Some(test));
        }
    }
}

#[test]
fn grades_rise_with_strength_and_name_what_is_missing() {
    let grade = |game: &AnyGame, spec| finish(grade::grade(game, &spec, Seed(0), &Job::default())).unwrap().unwrap();
    assert_eq!(grade(&three(), PlayerSpec::Perfect).accuracy(), 1.0);
    let [random, joe, fox] = [PlayerSpec::Random, graph("average-joe"), graph("fox")].map(|spec| grade(&four(), spec));
    assert!(
        (random.accuracy() - random.by_chance).abs() < 0.05
            && random.accuracy() < joe.accuracy()
            && joe.accuracy() < fox.accuracy()
    );
    let has = |grade: &grade::Grade, kind| grade.mistakes.iter().any(|mistakes| mistakes.example.kind == kind);
    assert!(
        has(&joe, MistakeKind::NoBlock)
            && [MistakeKind::MissedWin, MistakeKind::NoBlock, MistakeKind::CellAbove]
                .iter()
                .all(|kind| !has(&fox, *kind))
    );
}

#[test]
fn perfect_never_loses_a_small_game() {
    let setup = Setup { opening: 0, ..compare::usual_setup(&three(), Seed(0)) };
    let tally = finish(compare::compare(&setup, [PlayerSpec::Perfect, PlayerSpec::Random], &Job::default()))
        .unwrap()
        .unwrap()
        .tally;
    assert!(tally.lost == 0 && tally.won > 300, "{tally:?}");
}

fn short_gauntlet() -> Gauntlet {
    Gauntlet { rotations: 40, ..Gauntlet::usual(&four(), &PlayerSpec::Random) }
}

#[test]
fn blocks_are_found_to_help_to_harm_to_change_nothing_or_never_to_run() {
    let worths = finish(worth::weigh(&checked(MIXED), &short_gauntlet(), &Job::default())).unwrap().unwrap();
    let effect = |id: &str| worths.iter().find(|worth| worth.node == id).map(|worth| worth.effect);
    assert!(matches!(effect("win"), Some(Contribution::Adds(gain)) if gain.value > 0.0));
    assert!(matches!(effect("guard"), Some(Contribution::Adds(gain)) if gain.value < 0.0));
    assert_eq!(
        ["flat", "never", "danger"].map(effect),
        [Some(Contribution::NoChoiceChanged), Some(Contribution::NeverRan), None]
    );
}

#[test]
fn a_knob_with_the_wrong_sign_is_seen_in_a_sweep_and_mended_by_tuning() {
    let (strategy, job) = (checked(MIXED), Job::default());
    let all = knobs::chosen(strategy.document(), &[]).unwrap();
    let points = finish(knobs::sweep(&strategy, &all[0], 3, &short_gauntlet(), &job)).unwrap().unwrap().points;
    assert_eq!(points.iter().map(|(value, _)| *value).collect::<Vec<_>>(), [-1000.0, -500.0, 0.0, 1000.0]);
    assert!(points[3].1.value > points[0].1.value + 0.1);
    let tuning = finish(knobs::tune(&strategy, &all, &short_gauntlet(), &job)).unwrap().unwrap();
    assert!(tuning.is_confirmed() && tuning.setting["guard"] > 0.0);
    assert_eq!(job.progress().0, job.progress().1);
    assert!(knobs::chosen(strategy.document(), &["gard".to_owned()]).unwrap_err().to_string().contains("“guard”"));
}

#[test]
fn a_knob_for_a_whole_number_takes_only_whole_values() {
    let strategy = checked(
        "knobs:\n  n: {value: 2, min: 0, max: 3}\nstart: a\nnodes:\n  a: {block: open-lines, with: {tokens: $n}}",
    );
    let knob = &knobs::chosen(strategy.document(), &[]).unwrap()[0];
    let sweep =
        finish(knobs::sweep(&strategy, knob, 11, &Gauntlet { rotations: 1, ..short_gauntlet() }, &Job::default()))
            .unwrap()
            .unwrap();
    assert_eq!(sweep.points.iter().map(|(value, _)| *value).collect::<Vec<_>>(), [0.0, 1.0, 2.0, 3.0]);
}

#[test]
fn the_meter_has_a_figure_after_one_pair_each_and_then_sharpens() {
    let (job, mut readings) = (Job::default(), Vec::new());
    assert!(
        finish(meter::measure(&three(), &graph("watchdog"), &job, |so_far| readings.extend(so_far.mean()))).unwrap()
    );
    assert_eq!(readings.len() as u64, job.progress().1 + 1 - catalog::rungs(&three()).count() as u64);
    assert!(readings[0].margin > 10.0 * readings.last().unwrap().margin);
}

#[test]
fn a_block_for_the_first_move_counts_and_a_narrow_knob_keeps_its_steps() {
    let opener = checked(
        "knobs: {n: {value: 1000, min: 1000, max: 1004}}\nstart: a\nnodes:\n  a: {block: board-empty, exits: {yes: b}}\n  b: {block: prefer-center, with: {points: $n}}",
    );
    let worths = finish(worth::weigh(&opener, &short_gauntlet(), &Job::default())).unwrap().unwrap();
    assert!(matches!(worths[0].effect, Contribution::Adds(_)));
    let knob = &knobs::chosen(opener.document(), &[]).unwrap()[0];
    let sweep =
        finish(knobs::sweep(&opener, knob, 11, &Gauntlet { rotations: 1, ..short_gauntlet() }, &Job::default()))
            .unwrap()
            .unwrap();
    assert_eq!((sweep.points.len(), sweep.points[1].0), (11, 1000.4));
}

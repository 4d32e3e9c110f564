//! The commands that say how good a strategy is.

use serde_json::json;

use crate::support::{Place, assert_has};

#[test]
fn solve_answers_every_good_line_and_names_the_bad_one() {
    let output = Place::new().fed("solve", "\u{feff}4\r\n4 4\n\n1 2 1 2 1 2\n448\n121212 18\n7 2\n-\n");
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "4 -1\n44 1\n121212 18\n121212 18\n7 2\n- 1\n");
    assert_eq!(output.status.code(), Some(1));
    assert_has(&String::from_utf8(output.stderr).unwrap(), &["stdin:5", "8"]);
}

#[test]
fn compare_prove_grade_and_review_answer_in_the_agreed_form() {
    let here = Place::new();
    let compared = here.json("compare average-joe chaos-ai --games 40 --opening 2");
    assert_eq!(compared["verdict"], "worse");
    assert_eq!(["won", "drawn", "lost"].map(|key| compared[key].as_u64().unwrap()).iter().sum::<u64>(), 40);
    assert_has(&here.refusal(1, "compare random random --games 3"), &["4"]);
    let moves = ["2", "1", "4", "1", "5", "1", "3"];
    assert_eq!(
        here.json("prove chaos-ai --seat 2"),
        json!({"verdict": "can-lose", "moves": moves, "shortest": true, "forfeits": false})
    );
    here.refusal(2, "prove chaos-ai --seat 3");
    assert_eq!(
        here.json("grade perfect --game tic-tac-toe"),
        json!({"positions": 300, "accuracy": 1.0, "mistakes": []})
    );
    assert_has(&here.stdout("grade average-joe"), &["1000 positions", "did not block", "would-win"]);
    assert_eq!(here.json("review --game tic-tac-toe --moves 5219734")["turning_point"]["played"], "2");
    assert_eq!(here.json("advise --player perfect")["best"], "4");
}

#[test]
fn a_tuned_strategy_is_written_to_a_new_file_and_beats_the_old_one() {
    let here = Place::new();
    here.write("shy.yaml", "knobs: {middle: {value: -5, min: -5, max: 5}}\nstart: a\nnodes:\n  a: {block: prefer-center, with: {points: $middle}}");
    let trial = "shy.yaml --against random --games 200";
    assert_eq!(here.json(&format!("sweep {trial} --points 3 --chart chart.svg"))["points"][1]["value"], 0);
    assert_has(&here.read("chart.svg"), &["by middle"]);
    assert_eq!(here.json(&format!("tune {trial} --out bold.yaml"))["confirmed"], true);
    assert_eq!(here.json("compare bold.yaml shy.yaml")["verdict"], "better");
    assert_has(&here.refusal(1, &format!("tune {trial} --out shy.yaml")), &["--overwrite"]);
    assert_has(&here.refusal(1, "sweep starter"), &["no knobs"]);
}

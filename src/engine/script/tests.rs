use super::*;

fn situation() -> Situation {
    let mut cells = Cells { columns: 3, rows: 3, has_hexagons: false, contents: vec![Some(None); 9] };
    cells.contents[0] = Some(Some(Seat::First));
    cells.contents[1] = Some(Some(Seat::Second));
    let landing = Some(Cell { column: 2, row: 0 });
    Situation {
        cells: Some(cells),
        landing,
        figures: Vec::new(),
        me: Seat::Second,
        turn: 2,
        is_legal: true,
        would_win: [false, true],
    }
}

fn run(source: &str) -> Result<(Answer, f64), Failure> {
    let mut score = 1.0;
    let script = Script::compile(source, ["points"].into_iter()).map_err(Failure::Error)?;
    script
        .run(situation(), &[("points".to_owned(), Value::Number(5.0))], &mut score, &mut 10_000)
        .map(|answer| (answer, score))
}

#[test]
fn a_name_that_is_not_given_has_no_value() {
    assert!(situation().value_of("scores", 1.0).is_none());
}

#[test]
fn each_given_variable_has_its_own_value_also_alone_and_inside_a_text() {
    let values = [
        ("score", "1.0"),
        ("board.rows", "3"),
        ("market", "#{}"),
        ("column", "3"),
        ("row", "1"),
        ("legal", "true"),
        ("turn", "2"),
        ("i_would_win", "false"),
        ("they_would_win", "true"),
    ];
    assert!(values.iter().map(|(read, _)| read.split('.').next().unwrap()).eq(VARIABLES));
    for (read, value) in values {
        assert_eq!(run(&format!("`is ${{{read}}}`")), Ok((Answer::Word(format!("is {value}")), 1.0)), "{read}");
    }
}

#[test]
fn a_script_reads_the_board_and_changes_the_score() {
    assert_eq!(run("score += points * column; board.at(1, 1)"), Ok((Answer::Word("opponent".into()), 16.0)));
    assert_eq!(run("score = turn; they_would_win"), Ok((Answer::Word("yes".into()), 2.0)));
    assert_eq!(run("board.at(0, 9)"), Ok((Answer::Word("outside".into()), 1.0)));
}

#[test]
fn a_misspelt_variable_is_found_before_any_move_and_the_small_library_works() {
    assert!(Script::compile("score += colum;", [].into_iter()).unwrap_err().to_string().contains("colum"));
    let sum = "score = abs(-2) + min(1, 3) + max(0, 1) + [7, 8].len() + round(1.6).to_int() + sqrt(floor(9.5)) + row.to_float();";
    assert_eq!(run(sum), Ok((Answer::Nothing, 12.0)));
}

#[test]
fn an_endless_script_runs_out_of_steps_even_if_it_catches_errors() {
    for source in ["loop {}", "loop { try { loop {} } catch {} }"] {
        assert_eq!(run(source), Err(Failure::OutOfSteps));
    }
}

#[test]
fn nothing_outside_the_sandbox_is_within_reach() {
    let sources = [
        "import \"notes\" as notes;",
        "eval(\"1\")",
        "sleep(1)",
        "timestamp()",
        "let s = \"x\"; loop { s += s; }",
        "fn down() { down() } down()",
        "score = 1.0 / 0.0;",
        "score = \"many\";",
    ];
    for source in sources {
        assert!(matches!(run(source), Err(Failure::Error(_))), "{source}");
    }
}

fn value_of(sum: &str) -> f64 {
    run(&format!("score = {sum};")).unwrap_or_else(|failure| panic!("{sum}: {failure:?}")).1
}

fn refusal(source: &str) -> String {
    match run(source) {
        Err(Failure::Error(cause)) => cause.key().to_owned(),
        other => panic!("{source}: {other:?}"),
    }
}

#[test]
fn scripts_calculate_as_pupils_do_at_school() {
    let sums = [
        ("1 / 2", 0.5),
        ("column / board.columns / 4", 0.25),
        ("-7 / 2", -3.5),
        ("{ let a = 3; a /= 2; a }", 1.5),
        ("{ let a = [3]; a[0] /= 4; a[0] }", 0.75),
        ("-1 % 7", 6.0),
        ("{ let a = -1; a %= 7; a }", 6.0),
        ("-0.5 % 2", 1.5),
        ("2 * 3 ^ 2 + 1", 19.0),
        ("2 ** -1", 0.5),
        ("9 ^ 0.5", 3.0),
        ("10 ^ 20", 1e20),
        ("10_000_000_000 * 10_000_000_000", 1e20),
        ("switch column / 2 * 2 { 3 => 1, _ => 0 }", 1.0),
        ("if board.at(board.columns / 2 + 0.5, 1) != \"outside\" { 1 } else { 0 }", 1.0),
        ("{ let s = \"a\"; s += \"b\"; if s + \"c\" == \"abc\" { 1 } else { 0 } }", 1.0),
        (
            "[#{x: 1, y: 0}, #{x: 2, y: 0}, #{x: 3, y: 0}, #{x: 4, y: 0}, #{x: 5, y: 0}, #{x: 6, y: 0}, #{x: 7, y: 0}, #{x: 8, y: 0}, #{x: 9, y: 0}][8].x",
            9.0,
        ),
        ("(-3) ^ 2 - 3 ^ 2", 0.0),
        ("sqrt(9) + round(5 / 2) + floor(7 / 2) + floor(4 / 2)", 11.0),
        ("max(1 / 2, 0) + min(1, 3 / 2) + abs(-1 / 4)", 1.75),
        ("[10, 20, 30][4 / 2] + [10, 20][floor(3 / 2)]", 50.0),
        ("if 0.1 + 0.2 == 0.3 && 4 / 2 == 2.0 { 1 } else { 0 }", 1.0),
    ];
    for (sum, value) in sums {
        assert_eq!(value_of(sum), value, "{sum}");
    }
}

#[test]
fn a_quotient_times_its_divisor_is_the_dividend() {
    let mut chance = crate::base::chance::Seed(0).chance();
    for _ in 0..200 {
        let a = chance.below(200) as i64 - 100;
        let b = chance.below(12) + 1;
        assert!((value_of(&format!("{a} / {b} * {b}")) - a as f64).abs() < 1e-9, "{a} / {b}");
        assert_eq!(value_of(&format!("floor({a} / {b}) * {b} + {a} % {b}")), a as f64, "{a} % {b}");
    }
}

#[test]
fn what_has_no_value_or_two_is_refused() {
    for sum in ["-3 ^ 2", "-column ** 2", "1 + -(row + 1) ^ 2", "-1.5 ^ 2", "-board.rows ^ 2"] {
        assert_eq!(refusal(sum), "script-minus-power", "{sum}");
    }
    for source in ["board.at(1 / 2, 1)", "for i in 0..3 / 2 {}"] {
        assert_eq!(refusal(source), "script-needs-whole", "{source}");
    }
    for source in ["score\u{3000}= 1;", "max(1，2)"] {
        assert_eq!(refusal(source), "false-punctuation", "{source}");
    }
    assert_eq!(refusal("score = 10.000;"), "ambiguous-number");
    for sum in ["1 / 0", "1 % 0", "let a = 1; a /= 0;", "0 ^ -1"] {
        assert_eq!(refusal(sum), "script-arithmetic", "{sum}");
    }
}

#[test]
fn a_function_may_call_itself_up_to_the_limit() {
    let count = |depth: usize| {
        format!("fn count(n) {{ if n == 1 {{ 1 }} else {{ 1 + count(n - 1) }} }} score = count({depth});")
    };
    assert_eq!(run(&count(limits::SCRIPT_CALLS)), Ok((Answer::Nothing, limits::SCRIPT_CALLS as f64)));
    assert_eq!(refusal(&count(limits::SCRIPT_CALLS + 1)), "script-too-deep");
}

#[test]
fn a_script_ends_with_a_message_when_the_hosts_stack_is_full() {
    watch_stack(|| false);
    assert_eq!(value_of("1 + 2"), 3.0);
    let endless = "fn down(n) { try { 1 + (1 + down(n + 1)); } catch {} } down(0);";
    assert_eq!(refusal(endless), "script-too-deep-here");
    watch_stack(|| true);
    assert_eq!(refusal("fn down(n) { 1 + down(n + 1) } down(0);"), "script-too-deep");
}

#[test]
fn every_way_to_hold_more_and_more_ends_in_an_error() {
    let growing = [
        "let a = [1]; loop { a = [a, a]; }",
        "let a = [1, 2]; loop { a[0] = a; a[1] = a; }",
        "let a = [[1]]; loop { try { a[0][0] = a; } catch {} }",
        "let a = #{ b: 1, c: 2 }; loop { a.b = a; a.c = a; }",
        "loop { market[\"a\"] = market; }",
        "let m = #{}; for i in 0..1000 { m[`${i}`] = 1; }",
        "let s = \"x\"; loop { s = `${s}${s}`; }",
        "fn grow(a) { a[0] = a; a[1] = a; grow(a) } grow([1, 2])",
    ];
    for source in growing {
        assert_eq!(refusal(source), "script-too-large", "{source}");
    }
    for call in ["f.curry(f)", "curry(f, f)", "call(Fn(\"curry\"), f, f)", "f.call(Fn(\"curry\"), f)"] {
        let refusal = refusal(&format!("let f = Fn(\"x\"); for i in 0..12 {{ f = {call}; }}"));
        assert_eq!(refusal, if call.contains("Fn(") { "script-error" } else { "script-curry" }, "{call}");
    }
    assert_eq!(refusal("fn grow() { this[0] = this; }"), "script-syntax");
    assert_eq!(refusal("max(1, 2, 3, 4, 5, 6, 7, 8, 9)"), "script-too-many-arguments");
    assert_eq!(value_of("max([1, 2, 3, 4, 5, 6, 7, 8, 9].len(), 1)"), 9.0);
}

#[test]
fn using_a_long_list_costs_more_steps() {
    let copying = |items: usize| run(&format!("let a = [{}]; for i in 0..500 {{ let b = a; }}", "[], ".repeat(items)));
    assert!(copying(7).is_ok());
    assert_eq!(copying(250), Err(Failure::OutOfSteps));
}

#[test]
fn no_long_chain_overflows_the_stack() {
    for link in ["(", "[", "{", "-", "!", "1+", "row.", "#{a:", "if true {} else ", "`${", "|| ", "row[0]", "abs("] {
        let source = link.repeat(limits::CODE_BYTES / link.len() - 1) + "1";
        assert_eq!(refusal(&source), "script-syntax", "{link}");
    }
    assert_eq!(refusal(&" ".repeat(limits::CODE_BYTES + 1)), "code-too-long");
}

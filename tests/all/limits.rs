//! Each limit from both sides, with little memory and a small stack; and disks and pipes that fail.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::{Place, assert_has, fond_of};

const MEGABYTE: usize = 1024 * 1024;
/// In kilobytes: 320 MB of data, which leaves the search tree its 256, and 1 MB of stack.
const CAP: &str = "ulimit -d 327680 && ulimit -s 1024";
/// The same with half of the 8 MB of stack that the program gives its threads.
const WORKER: &str = "ulimit -d 327680 && ulimit -s 4096";

fn restricted(here: &Place, restriction: &str, line: &str) -> Command {
    here.through(&["sh", "-c", &format!("{restriction} && exec \"$0\" \"$@\"")], &format!("{line} --threads 2"))
}

#[track_caller]
fn ends(mut command: Command, status: i32, words: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && said.contains(words), "{command:?}: {} {said}", output.status);
}

/// Runs `line` on `file`, first with what is just within the limit and then with what is just past it.
#[track_caller]
fn is_the_limit(line: &str, file: &str, [within, past]: [String; 2], refusal: &str) {
    let here = Place::new();
    here.write(file, within);
    ends(restricted(&here, CAP, &format!("{line} {file}")), 0, "");
    here.write(file, past);
    ends(restricted(&here, CAP, &format!("{line} {file}")), 1, refusal);
}

#[test]
fn the_cap_on_memory_holds() {
    let here = Place::new();
    let output = restricted(&here, CAP, "book --out book.txt --plies 0 --megabytes 1024").output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), &["memory allocation"]);
}

#[test]
fn a_file_of_each_kind_may_have_two_megabytes() {
    let kinds = [
        ("score", fond_of(1, "A")),
        ("tournament", "players: [random, starter]\n".to_owned()),
        ("check", "script: score = 1.0\n".to_owned()),
    ];
    for (line, content) in kinds {
        let padded = |size: usize| format!("{content}{}", "#".repeat(size - content.len()));
        let file = if line == "check" { "blocks/a.yaml" } else { "a.yaml" };
        is_the_limit(line, file, [2 * MEGABYTE, 2 * MEGABYTE + 1].map(padded), "limit of 2 MB");
    }
}

#[test]
fn yaml_may_be_nested_sixteen_deep() {
    // No kind of file has a use for such depth, so the one within the limit gets as far as its key.
    let here = Place::new();
    for (depth, words) in [(16, "Unknown key"), (17, "limit of 16"), (500_000, "limit of 16")] {
        here.write("a.yaml", format!("{}deep: {}{}", fond_of(1, "A"), "[".repeat(depth - 1), "]".repeat(depth - 1)));
        ends(restricted(&here, CAP, "score a.yaml"), 1, words);
    }
}

#[test]
fn aliases_may_expand_to_two_megabytes() {
    let twice = |size: usize| format!("{}about: &words {}\nauthor: *words\n", fond_of(1, "A"), "a".repeat(size));
    is_the_limit("score", "a.yaml", [MEGABYTE - 200, MEGABYTE + 1].map(twice), "limit of 2 MB");
    let levels = (1..12).map(|level| format!("k{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9)));
    let bomb = format!("k0: &a0 [x]\n{}", levels.collect::<String>());
    is_the_limit("score", "a.yaml", [fond_of(1, "A"), bomb], "limit of 2 MB");
}

/// Blocks in a row: loops, each of whose passes goes on to the next block, and others.
fn row(are_loops: impl IntoIterator<Item = bool>) -> String {
    let mut nodes: Vec<(&str, &str)> = are_loops
        .into_iter()
        .map(|is_loop| if is_loop { ("for-each-move", "each") } else { ("prefer-center", "next") })
        .collect();
    let last = nodes.pop().unwrap().0;
    let node = |(at, (block, exit)): (usize, &(&str, &str))| {
        format!("  n{at}: {{block: {block}, exits: {{{exit}: n{}}}}}\n", at + 1)
    };
    format!(
        "start: n0\nnodes:\n{}  n{}: {{block: {last}}}\n",
        nodes.iter().enumerate().map(node).collect::<String>(),
        nodes.len()
    )
}

#[test]
fn a_strategy_may_have_five_thousand_blocks() {
    for line in ["score --trace", "export --overwrite --out b.yaml", "compare --games 2 random"] {
        is_the_limit(line, "a.yaml", [5000, 5001].map(|count| row(vec![false; count])), "5000");
    }
}

#[test]
fn loops_and_sub_strategies_may_be_nested_thirty_two_deep() {
    let with_one_move_left = "score --trace --game tic-tac-toe --moves 12354687";
    let loops = |depth: usize| format!("game: any\n{}", row([vec![true; depth], vec![false]].concat()));
    is_the_limit(with_one_move_left, "a.yaml", [32, 33].map(loops), "32");
    let tower = |height: usize| {
        let user =
            |at: usize| format!("start: a, nodes: {{a: {{block: use-strategy, with: {{strategy: p{}}}}}}}", at + 1);
        let parts: String = (1..height).map(|at| format!("p{at}: {{{}}}, ", user(at))).collect();
        format!("{{{}, parts: {{{parts}p{height}: {{start: a, nodes: {{a: {{block: prefer-center}}}}}}}}}}", user(0))
    };
    is_the_limit("score --trace", "a.yaml", [32, 33].map(tower), "32");
}

#[test]
fn a_turn_may_take_ten_million_steps() {
    // Five moves are legal, so a block inside `n` loops is entered 5 × 5ⁿ times. The digits of a fifth of the steps,
    // in base 5, say how many blocks stand at each depth. Where a loop needs the place of a 0, the depth below lends 5.
    let taking = |steps: usize| {
        let (mut left, mut blocks) = (steps / 5, Vec::new());
        while left > 5 {
            let here = (left - 1) % 5 + 1;
            blocks.extend(vec![false; here - 1].into_iter().chain([true]));
            left = (left - here) / 5;
        }
        format!("game: any\n{}", row([blocks, vec![false; left]].concat()))
    };
    is_the_limit("score --game tic-tac-toe --moves 1234", "a.yaml", [10_000_000, 10_000_005].map(taking), "10000000");
}

fn scripted(script: &str) -> String {
    format!("start: a\nnodes: {{a: {{block: mine}}}}\nblocks: {{mine: {{script: '{script}'}}}}")
}

#[test]
#[ignore = "takes about a minute"]
fn a_script_may_be_fifty_calls_deep_with_all_that_it_can_hold() {
    let here = Place::new();
    let variables: String = (0..70).map(|at| format!("let v{at} = a; ")).collect();
    let list = format!("[{}]", "board, ".repeat(254));
    // Each way to nest, as deep as a function may.
    for (before, after) in [
        ("f(a, a, a, a, a, a, a, ", ")"),
        ("[a, ", "]"),
        ("{ ", " }"),
        ("if true { ", " }"),
        ("- ", ""),
        ("for i in a { ", " }"),
        ("a.g(", ")"),
        ("a[", "]"),
        ("switch 1 { 1 => ", " }"),
        ("`${", "}`"),
    ] {
        let script = |depth: usize| {
            let call = format!("{}down(a){}", before.repeat(depth), after.repeat(depth));
            scripted(&format!("fn down(a) {{ {variables} {call} }} down({list})"))
        };
        let refusal = |depth: usize| {
            here.write("a.yaml", script(depth));
            let output = restricted(&here, WORKER, "score a.yaml").output().unwrap();
            assert_eq!(output.status.code(), Some(1), "{depth} of {before}: {output:?}");
            String::from_utf8(output.stderr).unwrap()
        };
        let depths: Vec<usize> = (1..40).collect();
        let deepest = depths.partition_point(|depth| !refusal(*depth).contains("has a mistake"));
        assert_has(&refusal(deepest), &["limit of 50 calls"]);
    }
}

#[test]
fn the_deepest_script_fits_into_a_tournaments_threads_and_a_callers_small_one() {
    let here = Place::new();
    here.write("a.yaml", scripted(&format!("fn down(a) {{ {}down(a) }} down(1)", "- ".repeat(26))));
    here.write("cup.yaml", "games: 2\nplayers: [a.yaml, random]");
    assert_has(&here.stdout("tournament cup.yaml --threads 2"), &["limit of 50 calls"]);
    let strategy = playgraph::Strategy::load(here.path("a.yaml")).unwrap();
    let small = std::thread::Builder::new().stack_size(MEGABYTE / 2);
    let refusal = small.spawn(move || strategy.score("").unwrap_err().to_string()).unwrap().join().unwrap();
    assert_has(&refusal, &["limit of 50 calls"]);
}

#[test]
fn a_wording_may_open_two_hundred_brackets() {
    let worded = |depth: usize| {
        let name = format!("name = {}x{}", "{ $a ->\\n *[a] ".repeat(depth), "\\n }".repeat(depth));
        format!(
            "start: a\nnodes: {{a: {{block: mine}}}}\nblocks: {{mine: {{script: '', wording: {{en: \"{name}\"}}}}}}"
        )
    };
    is_the_limit("score --trace", "a.yaml", [200, 201].map(worded), "limit of 200");
}

#[test]
fn thousands_of_different_scenarios_fit_into_memory() {
    let here = Place::new();
    for file in 0..11 {
        let pin = |cash| format!("  - {{game: 'price-war:cash={cash},cost={file}', play: 5}}\n");
        let pins: String = (1..=1000).map(pin).collect();
        let nodes = "nodes: {a: {block: set-price, with: {price: 5}}}";
        here.write(&format!("many/{file}.yaml"), format!("game: price-war\nstart: a\n{nodes}\npins:\n{pins}"));
    }
    ends(restricted(&here, CAP, "check many"), 0, "");
}

#[test]
#[ignore = "takes about a minute"]
fn two_megabytes_of_the_smallest_things_fit_into_memory() {
    let here = Place::new();
    let filled = |before: &str, item: &str, after: &str| {
        let mut content = format!("{}{before}", fond_of(1, "A"));
        for at in 0.. {
            if content.len() > 2 * MEGABYTE - 100 {
                break;
            }
            content += &item.replace('@', &format!("{at:x}"));
        }
        content + after
    };
    let long = "k".repeat(256);
    for content in [
        filled("pins: [", "a,", "]"),
        filled("pins: &a [&b [&c [&d [", "a,", "]]]]"),
        filled("parts: {", "@,", "}"),
        filled("blocks: {", "b@: {script: a},", "}"),
        filled(&format!("parts: {{{long}: {{nodes: {{"), "@,", "}}}"),
        filled(&format!("parts: {{{long}: {{nodes: {{{long}: {{block: veto, with: {{"), "@: 1,", "}}}}}"),
    ] {
        here.write("a.yaml", content);
        ends(restricted(&here, CAP, "check a.yaml"), 1, "");
    }
}

#[test]
fn a_tournament_may_have_512_entrants() {
    let field = |count: usize| format!("game: tic-tac-toe\nsystem: league\nplayers: [{}]", "random, ".repeat(count));
    is_the_limit("tournament --json --out out", "a.yaml", [512, 513].map(field), "512");
}

#[test]
fn a_tournament_may_have_a_hundred_million_games() {
    let duel = |games: u64| format!("game: tic-tac-toe\ngames: {games}\nplayers: [random, starter]");
    is_the_limit("check", "a.yaml", [100_000_000, 100_000_002].map(duel), "100000000");
    let crowd = |games: u64| format!("game: tic-tac-toe\ngames: {games}\nplayers: [{}]", "random, ".repeat(5));
    is_the_limit("check", "a.yaml", [10_000_000, 10_000_002].map(crowd), "limit of 100 million");
    // Playing them all takes minutes. It is enough that they are not laid out beforehand.
    let here = Place::new();
    here.write("a.yaml", duel(100_000_000));
    let mut run = restricted(&here, CAP, "tournament a.yaml --out out").spawn().unwrap();
    while !std::fs::metadata(here.path("out/games.jsonl")).is_ok_and(|games| games.len() > 20 * MEGABYTE as u64) {
        assert_eq!(run.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    run.kill().and_then(|()| run.wait()).unwrap();
}

#[test]
#[ignore = "takes about a minute"]
fn the_engine_may_run_ten_million_simulations() {
    let here = Place::new();
    ends(restricted(&here, CAP, "advise --json --player mcts:10000000"), 0, "");
    ends(restricted(&here, CAP, "advise --json --player mcts:10000001"), 1, "10000000");
}

/// No file can grow past so many blocks of 512 bytes, as on a disk that is full.
fn with_room_for(blocks: u32) -> String {
    format!("trap '' XFSZ && ulimit -f {blocks}")
}

#[test]
fn a_full_disk_costs_nothing_that_was_saved() {
    let here = Place::new();
    here.write("home/mine.yaml", fond_of(1, "Mine"));
    ends(restricted(&here, &with_room_for(1), "export champion --out home/mine.yaml --overwrite"), 1, "mine.yaml");
    assert_eq!(here.read("home/mine.yaml"), fond_of(1, "Mine"));
    assert_eq!(std::fs::read_dir(here.path("home")).unwrap().count(), 1);

    here.write("cup.yaml", "games: 2000\nplayers: [random, starter]");
    here.stdout("tournament cup.yaml --out unbroken");
    ends(restricted(&here, &with_room_for(100), "tournament cup.yaml --out out"), 1, "games.jsonl");
    let kept = here.read("out/games.jsonl");
    assert!(kept.lines().count() > 100 && here.read("unbroken/games.jsonl").starts_with(&kept));
    here.stdout("tournament cup.yaml --out out");
    // With no room at all, a second run leaves the finished one whole.
    ends(restricted(&here, &with_room_for(0), "tournament cup.yaml --out out"), 1, "out/");
    for file in ["games.jsonl", "results.json", "tournament.json", "standings.csv", "report.html"] {
        assert!(here.read(&format!("out/{file}")) == here.read(&format!("unbroken/{file}")), "{file}");
    }
}

#[test]
fn output_that_cannot_be_written_costs_no_result() {
    let here = Place::new();
    let mut command = here.command("tournament knockout --out full");
    command.stdout(std::fs::File::create("/dev/full").unwrap());
    ends(command, 1, "The disk is full");
    for line in ["tournament knockout --out closed", "blocks", "completions bash", "schema strategy", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = here.command(line).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
    for out in ["full", "closed"] {
        assert_has(&here.read(&format!("{out}/results.json")), &["\"complete\": true"]);
    }
}

#[test]
fn a_machine_that_stalls_plays_the_same_games() {
    let here = Place::new();
    here.write("cup.yaml", "games: 300\nplayers: [mcts:100, chaos-ai]");
    let mut run = here.command("tournament cup.yaml --out stalled --threads 8").stdout(Stdio::piped()).spawn().unwrap();
    let stall = format!("kill -STOP {0} && sleep 0.05 && kill -CONT {0} && sleep 0.005", run.id());
    let mut stalls = 0;
    while run.try_wait().unwrap().is_none() {
        stalls += usize::from(Command::new("sh").args(["-c", &stall]).status().unwrap().success());
    }
    assert!(stalls > 1 && BufReader::new(run.stdout.take().unwrap()).lines().count() > 3);
    here.stdout("tournament cup.yaml --out calm --threads 1");
    assert!(here.read("stalled/games.jsonl") == here.read("calm/games.jsonl"));
}

//! What text editors and shells are given: the JSON Schemas, and the completions.

use std::path::Path;
use std::process::Command;

use crate::support::{Place, assert_has, files_under, fond_of, project};

#[test]
fn the_schemas_are_current() {
    for kind in ["strategy", "tournament", "block", "market", "game"] {
        let shipped = std::fs::read_to_string(project(&format!("schemas/{kind}.json"))).unwrap();
        let made = Place::new().stdout(&format!("schema {kind}"));
        assert!(shipped == made, "run `cargo run -- schema {kind} --lang en > schemas/{kind}.json`");
    }
}

/// `CHECK_JSONSCHEMA` names the program.
fn complaints<'a>(kind: &str, files: impl IntoIterator<Item = &'a Path>) -> Option<String> {
    let mut validator = Command::new(std::env::var("CHECK_JSONSCHEMA").unwrap_or("check-jsonschema".to_owned()));
    let output =
        validator.arg("--schemafile").arg(project(&format!("schemas/{kind}.json"))).args(files).output().unwrap();
    (!output.status.success()).then(|| String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

#[test]
#[ignore = "needs check-jsonschema"]
fn the_schemas_accept_what_is_bundled_or_saved_and_refuse_what_the_checker_does() {
    let sample = |name: &str| project(&format!("tests/formats/1/{name}.yaml"));
    let bundled = |folder: &str| files_under(&project(folder)).into_iter().map(|(path, _)| path).collect::<Vec<_>>();
    for (kind, files) in [
        ("strategy", [bundled("strategies"), ["team", "hoyle", "bags", "firm"].map(sample).into()].concat()),
        ("tournament", [bundled("tournaments"), ["tournament", "market"].map(sample).into()].concat()),
        ("game", bundled("games")),
        ("block", vec![sample("blocks/on-top")]),
        ("market", vec![project("tests/formats/1-markets/markets/cafes.yaml")]),
    ] {
        assert_eq!(complaints(kind, files.iter().map(|path| &**path)), None);
    }
    let (here, strategy) = (Place::new(), fond_of(1, "A"));
    for (kind, wrong, named) in [
        ("strategy", strategy.replace("yes:", "maybe:"), "maybe"),
        ("strategy", strategy.replace("column: 1", "column: 16"), "column"),
        ("strategy", strategy.replace("value: 1", "value: 1, how: halve"), "halve"),
        ("strategy", format!("format: 2\n{strategy}"), "format"),
        ("tournament", "games: 3\nplayers: [random, starter]".to_owned(), "games"),
        ("tournament", "game: price-war\nscenario: {noise: 101}\nplayers: [random, premium]".to_owned(), "scenario"),
        ("game", "moves: [jump]\nends: [win: {line: 3}]".to_owned(), "jump"),
        ("block", "script: 'true'\nexits: [a, b, c, d, e]".to_owned(), "exits"),
    ] {
        here.write("wrong.yaml", wrong);
        here.refusal(1, "check wrong.yaml");
        assert_has(&complaints(kind, [&*here.path("wrong.yaml")]).unwrap(), &[named]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_commands_options_and_values() {
    let here = Place::new();
    here.write("completions", here.stdout("completions bash"));
    for (typed, offered) in
        [("tourn", "tournament"), ("learn evolve --keep", "--keep-best"), ("tournament --csv s", "semicolon")]
    {
        let ask = format!(
            "source completions; COMP_WORDS=(playgraph {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _playgraph playgraph \"${{COMP_WORDS[-1]}}\" \"${{COMP_WORDS[-2]}}\"; echo \"${{COMPREPLY[@]}}\""
        );
        let output = Command::new("bash").args(["-c", &ask]).current_dir(here.path("")).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), offered);
    }
    for shell in ["zsh", "fish", "powershell"] {
        assert_has(&here.stdout(&format!("completions {shell}")), &["what-if", "keep-best"]);
    }
}

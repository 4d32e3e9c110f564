//! The manual is true: its commands run, its files are valid, its links lead somewhere, and what is generated is current.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::support::{Place, assert_has, files_under, project};

fn pages() -> Vec<(PathBuf, String)> {
    let readme = (project("README.md"), std::fs::read_to_string(project("README.md")).unwrap());
    let pages = files_under(&project("docs")).into_iter().chain([readme]);
    pages.filter(|(path, _)| path.extension().is_some_and(|ending| ending == "md")).collect()
}

/// Each with its language.
fn fenced(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

/// As a shell splits it, up to a comment.
fn words(line: &str) -> Vec<String> {
    let pieces = line.split(" #").next().unwrap().split('"').enumerate();
    let split = |(place, piece): (usize, &str)| match place % 2 {
        0 => piece.split_whitespace().map(str::to_owned).collect(),
        _ => vec![piece.to_owned()],
    };
    pieces.flat_map(split).collect()
}

fn run(here: &Place, line: &str) {
    let mut words = words(line).split_off(1);
    let target = words.iter().position(|word| word == ">").map(|place| words.split_off(place).remove(1));
    let mut command = here.command("");
    if words.first().is_some_and(|first| first == "serve") {
        // A test keeps to this computer, and to a port that is free.
        command.args(words.iter().filter(|word| *word != "--room")).args(["--json", "--port", "0"]);
        #[cfg(feature = "server")]
        crate::server::Class::start(command).join("Ants");
        return;
    }
    let output = command.args(&words).output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    let is_for_window = words.len() < 2 && complaint.starts_with("The window cannot open");
    assert!(output.status.success() || is_for_window, "{line}: {complaint}");
    target.into_iter().for_each(|file| here.write(file.trim_start_matches("~/"), &output.stdout));
}

/// A page's `sh` blocks run in order, in a folder of its own. A `yaml` block that begins with its file's name is saved there.
#[test]
#[cfg_attr(
    not(all(target_os = "linux", feature = "gui", feature = "train")),
    ignore = "needs every feature, and no display"
)]
fn every_command_and_file_that_a_page_shows_works() {
    let (mut commands, mut files) = (0, 0);
    for (_, page) in pages() {
        let here = Place::new();
        for (language, block) in fenced(&page) {
            if let Some(name) =
                block.lines().next().and_then(|line| line.strip_prefix("# ")).filter(|_| language == "yaml")
            {
                here.write(name, block);
                assert!(!here.stdout(&format!("check {name}")).contains("warning"), "{name}");
                files += 1;
            }
            for line in block.lines().filter(|line| language == "sh" && line.split(' ').next() == Some("playgraph")) {
                run(&here, line);
                commands += 1;
            }
        }
    }
    assert!(commands > 30 && files >= 5, "{commands} commands, {files} files");
}

/// Those in running text, in tables and in `console` blocks have placeholders or take too long to run.
#[test]
#[cfg_attr(not(all(feature = "gui", feature = "train")), ignore = "needs every feature")]
fn every_command_is_in_the_manual_and_every_option_there_exists() {
    let (here, reference) = (Place::new(), std::fs::read_to_string(project("docs/commands.md")).unwrap());
    let listed = |line: &str| -> Vec<String> {
        let help = here.stdout(&format!("{line} --help"));
        let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names = lines.map(|line| line.split_whitespace().next().unwrap()).filter(|name| *name != "help");
        names.map(|name| format!("{line} {name}").trim().to_owned()).collect()
    };
    let commands = [listed("learn"), listed(""), vec!["book".to_owned(), "exam".to_owned()]].concat();
    assert!(commands.len() > 25);
    commands.iter().for_each(|command| assert_has(&reference, &[&format!("`{command}")]));
    let mut mentions = BTreeSet::new();
    for (_, page) in pages() {
        let spans =
            page.split('`').flat_map(|span| span.split(['\n', '|']).map(|piece| piece.trim().trim_start_matches("$ ")));
        for span in spans.map(|span| span.strip_prefix("playgraph ").unwrap_or(span)) {
            let command = commands.iter().find(|command| span.starts_with(&format!("{command} ")));
            let options = span.split([' ', '[', ']', ',']).filter(|word| word.starts_with("--"));
            mentions.extend(options.filter_map(|option| Some((command?.clone(), option.to_owned()))));
        }
    }
    assert!(mentions.len() > 30);
    for (command, option) in mentions {
        let help = here.stdout(&format!("{command} --help"));
        assert!(help.split_whitespace().any(|word| word == option), "{command} has no {option}");
    }
}

#[test]
fn every_link_leads_to_a_page_and_its_heading() {
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        kept.chars().filter(|letter| letter.is_alphanumeric() || *letter == '-').collect::<String>()
    };
    for (path, page) in pages() {
        let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let content = std::fs::read_to_string(&target).unwrap_or_default();
            let has_heading = content.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            assert!(target.exists() && (heading.is_empty() || has_heading), "{}: {link}", path.display());
        }
    }
}

#[test]
fn each_fault_in_the_list_names_a_test_that_exists() {
    let code = [project("src"), project("tests")].into_iter().flat_map(|folder| files_under(&folder));
    let code: String = code.map(|(_, content)| content).collect();
    let page = std::fs::read_to_string(project("docs/testing.md")).unwrap();
    let names: Vec<&str> = page.split('`').skip(1).step_by(2).filter(|span| span.matches('_').count() > 2).collect();
    assert!(names.len() >= 27);
    names.iter().for_each(|name| assert!(code.contains(&format!("fn {name}(")), "{name}"));
}

#[test]
fn the_block_reference_is_current() {
    let page = std::fs::read_to_string(project("docs/blocks.md")).unwrap();
    assert!(page == Place::new().stdout("blocks"), "run `cargo run -- blocks --lang en > docs/blocks.md`");
}

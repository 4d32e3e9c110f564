//! Measures playgraph beside its peers in one run, and prints the ratios. See `docs/performance.md`.
//!
//! With names after `--`, only those parts run.

mod assessing;
mod by_hand;
mod engines;
mod graphs;
mod markets;
mod measure;
#[cfg(target_os = "linux")]
mod window;

use std::process::ExitCode;

use measure::Outcome;

type Part = (&'static str, fn() -> Outcome<()>);

const PARTS: &[Part] = &[
    ("graphs", graphs::against_hand),
    ("script", graphs::script_against_built_in),
    ("threads", graphs::two_threads),
    #[cfg(target_os = "linux")]
    ("growth", graphs::ten_times_the_games),
    ("tables", markets::tables_of_five),
    ("mcts", engines::simulations),
    ("game-file", engines::file_against_hand),
    ("games", engines::files_against_open_spiel),
    ("strength", engines::strength),
    ("net", engines::net),
    ("solver", engines::solver),
    ("assess", assessing::first_figures),
    #[cfg(target_os = "linux")]
    ("window", window::start_and_rest),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let Some(unknown) = wanted.iter().find(|word| PARTS.iter().all(|(name, _)| name != word)) {
        eprintln!(
            "There is no part {unknown}. There are: {:?}",
            PARTS.iter().map(|(name, _)| name).collect::<Vec<_>>()
        );
        return ExitCode::FAILURE;
    }
    let mut status = ExitCode::SUCCESS;
    for (name, run) in PARTS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name)) {
        if let Err(error) = run() {
            eprintln!("{name} was not measured: {error}");
            status = ExitCode::FAILURE;
        }
    }
    status
}

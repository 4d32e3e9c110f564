//! The command line.

mod advise;
mod analysis;
mod arguments;
mod assess;
mod check;
mod choices;
mod commands;
mod debrief;
mod export;
mod learn;
mod market;
mod position;
mod reference;
mod score;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod terminal;
mod tournament;
mod tutorial;
mod what_if;
mod workshop;

use std::io::Write;
use std::process::ExitCode;

use clap::CommandFactory;

use crate::base::link;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Language, text};
use crate::native::processor;
use arguments::GameArgument;
use commands::{Command, CommandLine};

/// The program itself. It is no part of the library's interface.
pub fn main() -> ExitCode {
    let CommandLine { command, path, options } = CommandLine::read();
    options.lang.unwrap_or_else(crate::native::system::language).make_current();
    processor::choose();
    let done = match command {
        None => open_window(path.as_ref(), options.lang),
        Some(Command::Check { paths }) => check::run(&paths, &options),
        Some(Command::Score { strategy, position, trace }) => score::run(&strategy, &position, trace, &options),
        Some(Command::Position { position }) => position::show(&position, &options),
        Some(Command::Perft { position, depth }) => position::perft(&position, depth.into(), &options),
        Some(Command::Tournament(arguments)) => tournament::run(&arguments, &options),
        Some(Command::Progress { paths }) => workshop::progress(&paths, &options),
        Some(Command::Debrief { path, out, csv }) => debrief::run(&path, &out, csv, &options),
        Some(Command::WhatIf { path, game, chart }) => what_if::run(&path, &game, chart.as_ref(), &options),
        Some(Command::Assess { game, stages }) => assess::run(&GameArgument::named(game, None), stages, &options),
        Some(Command::Market { game, scenario }) => market::show(&GameArgument::named(game, scenario), &options),
        Some(Command::New { folder, game }) => workshop::create(&folder, &game, &options),
        #[cfg(feature = "server")]
        Some(Command::Serve(arguments)) => serve::run(&arguments, &options),
        Some(Command::Advise { position, player }) => advise::run(&position, player.as_deref(), &options),
        Some(Command::Learn(command)) => learn::run(command, &options),
        Some(Command::Analysis(command)) => analysis::run(command, &options),
        Some(Command::Exam { game, positions }) => solve::exam(&game, positions.into(), &options),
        Some(Command::Solve { no_book }) => solve::solve(!no_book),
        Some(Command::Book { out, plies, megabytes }) => solve::book(&out, plies, megabytes, &options),
        Some(Command::Draw { strategy, part, out }) => export::draw(&strategy, part.as_deref(), &out, &options),
        Some(Command::Export { strategy, out, overwrite }) => export::pack(&strategy, &out, overwrite, &options),
        Some(Command::Tutorial(arguments)) => tutorial::run(&arguments, &options),
        Some(Command::Blocks) => reference::blocks(&options),
        Some(Command::Schema { kind }) => reference::schema(kind, &options),
        Some(Command::Completions { shell }) => reference::completions(shell, CommandLine::command(), &options),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With no stderr either, the exit status is all that is left to say it.
            let _ = writeln!(std::io::stderr(), "{error}");
            ExitCode::FAILURE
        }
    }
}

fn open_window(path: Option<&Location>, language: Option<Language>) -> Result<()> {
    let (path, link) = match path {
        Some(typed) if !typed.exists() => (None, Some(link_in(typed)?)),
        _ => (path, None),
    };
    #[cfg(windows)]
    if restarted_without_console() {
        return Ok(());
    }
    #[cfg(feature = "gui")]
    let opened = crate::window::run(path, link, language);
    #[cfg(not(feature = "gui"))]
    let opened = Err((path, link, language, text!("built-without-window")).3);
    Ok(opened.map_err(|cause| text!("no-window", cause = cause, commands = CommandLine::command_names().join(", ")))?)
}

/// An argument that names no file may be a link.
fn link_in(typed: &Location) -> Result<String> {
    let text = typed.path().to_string_lossy().into_owned();
    match link::find(&text).next() {
        Some(Ok(_)) => Ok(text),
        Some(Err(cause)) => Err(cause.into()),
        None => Err(Problem::with_file(typed, text!("no-such-path")).into()),
    }
}

/// A double click opens a console, which stays for as long as this process does.
/// The program keeps its console all the same, so that commands print and a shell waits for them.
#[cfg(windows)]
fn restarted_without_console() -> bool {
    use std::os::windows::process::CommandExt;
    const DETACHED_PROCESS: u32 = 8;
    const MARK: &str = "PLAYGRAPH_DETACHED";
    let restart = |program| {
        std::process::Command::new(program)
            .args(std::env::args_os().skip(1))
            .env(MARK, "1")
            .creation_flags(DETACHED_PROCESS)
            .spawn()
    };
    cfg!(feature = "gui") && std::env::var_os(MARK).is_none() && std::env::current_exe().and_then(restart).is_ok()
}

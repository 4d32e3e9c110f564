//! The commands that print what the program knows about itself.

use std::any::TypeId;

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use serde_json::json;

use super::arguments::Options;
use crate::arena::schema::FileKind;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::reference;
use crate::games::catalog;

pub fn blocks(options: &Options) -> Result<()> {
    let page = reference::markdown(BlockLibrary::bundled(), &catalog::profiles());
    options.answer(|| json!({"markdown": page}), || page.clone())
}

pub fn schema(kind: FileKind, options: &Options) -> Result<()> {
    options.answer(|| kind.schema(), || format!("{:#}", kind.schema()))
}

pub fn completions(shell: Shell, program: Command, options: &Options) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_path_hints(program), "playgraph", &mut script);
    let script = String::from_utf8_lossy(&script);
    options.answer(|| json!({"script": script}), || script.to_string())
}

/// Tells the shell where to offer files. clap does so by itself only for a `PathBuf`.
fn with_path_hints(command: Command) -> Command {
    let hinted = |argument: Arg| {
        let is_path = argument.get_value_parser().type_id() == TypeId::of::<Location>();
        if is_path { argument.value_hint(ValueHint::AnyPath) } else { argument }
    };
    command.mut_args(hinted).mut_subcommands(with_path_hints)
}

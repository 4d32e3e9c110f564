//! `playgraph learn net`

use clap::Args;
use serde_json::json;

use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::base::{limits, number};
use crate::cli::arguments::Options;
use crate::cli::terminal::finish_with_progress;
use crate::teach::learn::net::{NET_FILE, Training, USUAL_GAMES};

#[derive(Args)]
pub struct Net {
    /// Write net.safetensors, loss.csv and loss.svg here; the same command resumes a stopped run
    #[arg(long, value_name = "DIR")]
    out: Location,
    /// How many games to learn from
    #[arg(long, default_value_t = USUAL_GAMES, value_parser = clap::value_parser!(u64).range(1..=limits::GAMES))]
    games: u64,
    /// Draw the games from a results folder or a games.jsonl, in place of self-play; may be given several times
    #[arg(long, value_name = "PATH")]
    saved: Vec<Location>,
    /// Begin with this net, in place of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<Location>,
    /// Start afresh, whatever net that folder holds
    #[arg(long)]
    overwrite: bool,
}

pub fn run(Net { out, games, saved, from, overwrite }: Net, options: &Options) -> Result<()> {
    let training = Training { games, saved, from, seed: options.seed() };
    let losses = finish_with_progress(options, async |job| training.run(&out, overwrite, job, |_| {}).await)?;
    let file = out.join(NET_FILE).to_string();
    let [first, last] = [losses.first(), losses.last()].map(|loss| number::show(loss.copied().unwrap_or_default()));
    options.answer(
        || json!({"file": file, "games": games, "losses": losses}),
        || say!("net-trained", games = games, first = first, last = last, file = &file),
    )
}

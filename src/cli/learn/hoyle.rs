//! `playgraph learn hoyle`

use clap::Args;
use serde_json::{Value, json};

use super::output::Output;
use crate::arena::report::tables::Table;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::say;
use crate::cli::arguments::{GameArgument, Options, find_player, hidden};
use crate::cli::terminal::{aligned, finish_with_progress};
use crate::engine::blocks::advisors::{self, Agreement};
use crate::engine::game::Outcome;
use crate::engine::strategy::{ANY_GAME, Document};
use crate::games::catalog;
use crate::games::tic_tac_toe::TicTacToe;
use crate::teach::learn::any_game;
use crate::teach::learn::hoyle;

#[derive(Args)]
#[command(mut_arg("scenario", hidden))]
#[command(mut_arg("game", |game| game.help("The game [default: that of --from, else tic-tac-toe]")))]
pub struct Hoyle {
    #[command(flatten)]
    game: GameArgument,
    /// A rewired or half-taught Hoyle to begin with [default: the bundled one]
    #[arg(long, value_name = "STRATEGY")]
    from: Option<String>,
    /// Give up after so many [default: 300, or 20 at connect-four]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    contests: Option<u16>,
    /// Keep nothing from the contests
    #[arg(long)]
    no_learning: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Hoyle, options: &Options) -> Result<()> {
    arguments.output.check(None)?;
    let graph = match &arguments.from {
        Some(name) => find_player(name)?.source()?,
        None => catalog::hoyle().clone(),
    };
    catalog::check(graph.clone()).into_checked()?;
    // Connect-four, which other commands default to, has no draws against a perfect first player.
    let usual = if graph.document.game == ANY_GAME { any_game(TicTacToe::Usual) } else { catalog::game_of(&graph)? };
    let game = arguments.game.in_place_of(&usual)?;
    let most = arguments.contests.map_or(hoyle::Hoyle::usual_patience(&game), usize::from);
    let mut learner = hoyle::Hoyle::new(&game, graph, !arguments.no_learning, options.seed());
    finish_with_progress(options, async |job| -> Result<()> {
        job.announce(most as u64);
        while learner.test.contests.len() < most && !learner.test.is_passed() && learner.contest(job).await? {
            job.advance(1);
        }
        Ok(())
    })?;
    arguments.output.save(|name| Ok(Document { name: name.to_owned(), ..catalog::pack(&learner.source())? }))?;
    let test = &learner.test;
    let agreements = Agreement::all_in(&test.knowledge);
    let results = test.contests.iter().map(|contest| match contest.outcome {
        Outcome::Won(winner) if winner == contest.seat => "win",
        Outcome::Won(_) => "loss",
        Outcome::Drawn => "draw",
    });
    let each = || advisors::ALL.into_iter().zip(agreements);
    let json = || {
        let advisors = each().map(
            |((_, name), one)| json!({"name": name, "relevance": one.relevance(), "significance": one.significance()}),
        );
        json!({
            "contests": test.is_passed().then_some(test.contests.len()), "results": results.collect::<Value>(),
            "advisors": advisors.collect::<Value>(),
        })
    };
    let share = |share: Option<f64>| share.map_or("–".to_owned(), number::percent);
    let rows = each()
        .map(|((advisor, _), one)| vec![hoyle::title_of(advisor), share(one.relevance()), share(one.significance())]);
    let table = Table {
        head: vec![say!("advisor"), say!("relevance"), say!("significance")],
        faces: Vec::new(),
        word_columns: &[0],
        rows: rows.collect(),
    };
    options.answer(json, || {
        format!(
            "{}\n{}\n\n{}\n{}",
            test.in_words(),
            test.knowledge_in_words(),
            aligned(&table),
            say!("agreement-about")
        )
    })
}

//! `playgraph tutorial`

use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::arguments::{GameArgument, Options, find_player};
use super::terminal::finish_with_progress;
use crate::base::paths;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::{self, AnyGame, Named, game_file};
use crate::native::disk;
use crate::teach::tutorial::{Rewordings, Tutorial, poster, puzzle_sheet};

#[derive(Args)]
pub struct Arguments {
    /// A game, for its rules and puzzles, or a strategy, for its poster
    #[arg(value_name = "GAME_OR_STRATEGY")]
    subject: String,
    /// Write each as a web page and as a PDF here
    #[arg(long, value_name = "DIR")]
    out: Location,
    /// Use the reworded captions in this file, such as lessons/captions.json
    #[arg(long, value_name = "FILE")]
    captions: Option<Location>,
    /// For a strategy that plays any game
    #[command(flatten)]
    game: GameArgument,
}

pub fn run(Arguments { subject, out, captions, game }: &Arguments, options: &Options) -> Result<()> {
    let rewordings = captions.as_ref().map(Rewordings::read).transpose()?.unwrap_or_default();
    match (catalog::find_game(subject, &disk::working_folder()), find_player(subject)) {
        (Ok(named), _) if game.in_place_of(&named)? != named => Err(text!("tutorial-one-game").into()),
        (Ok(named), _) => write_rules(&named, &rewordings, out, options),
        (Err(cause), Ok(Named::File(path))) if game_file::is_file(&path) => Err(cause.into()),
        (Err(_), Ok(named)) => {
            let strategy = named.checked()?;
            let game = game.read_for(&[PlayerSpec::Graph(strategy.clone())])?;
            write_poster(&game, &strategy, out, options)
        }
        (Err(no_game), Err(no_strategy)) => {
            Err(text!("tutorial-unknown", game = no_game.to_string(), strategy = no_strategy.to_string()).into())
        }
    }
}

fn write_rules(game: &AnyGame, rewordings: &Rewordings, out: &Location, options: &Options) -> Result<()> {
    let seed = options.seed();
    let Some(tutorial) = finish_with_progress(options, async |job| Tutorial::learn(game, seed, job).await)? else {
        return Ok(());
    };
    let Some(puzzles) = finish_with_progress(options, async |job| puzzle_sheet(game, seed, job).await)? else {
        return Ok(());
    };
    let stem = game.stem();
    let files = [
        tutorial.booklet(rewordings).save(out, &format!("{stem}-tutorial"))?,
        puzzles.save(out, &format!("{stem}-puzzles"))?,
        tutorial.poster(rewordings).save(out, &format!("{stem}-poster"))?,
    ]
    .concat();
    options.answer(
        || json!({"games": tutorial.games, "pictures": pictures(&tutorial, rewordings), "files": names(&files)}),
        || format!("{}\n{}", tutorial.coverage(), saved_as(&files)),
    )
}

fn write_poster(game: &AnyGame, strategy: &Arc<Checked>, out: &Location, options: &Options) -> Result<()> {
    let seed = options.seed();
    let Some(poster) = finish_with_progress(options, async |job| poster(game, strategy, seed, job).await)? else {
        return Ok(());
    };
    let files = poster.save(out, &format!("poster-{}", paths::safe_stem(&strategy.document().name)))?;
    options.answer(|| json!({"files": names(&files)}), || saved_as(&files))
}

fn names(files: &[Location]) -> Vec<String> {
    files.iter().map(Location::to_string).collect()
}

fn saved_as(files: &[Location]) -> String {
    files.iter().map(|file| say!("saved-as", file = file.to_string()) + "\n").collect()
}

fn pictures(tutorial: &Tutorial, rewordings: &Rewordings) -> Vec<Value> {
    let mut pictures = Vec::new();
    for (title, illustrations) in &tutorial.chapters {
        for illustration in illustrations {
            pictures.push(json!({
                "chapter": title.to_string(),
                "caption": rewordings.caption(&tutorial.game, illustration),
                "moves": tutorial.game.rules.names(&illustration.moves),
                "shown": tutorial.game.rules.names(&illustration.shown),
            }));
        }
    }
    pictures
}

//! `playgraph tutorial`

use clap::Args;
use serde_json::{Value, json};

use super::arguments::{GameArgument, Options, find_player};
use super::terminal::with_progress;
use crate::base::paths;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::player::PlayerSpec;
use crate::games::catalog;
use crate::teach::tutorial::{Plate, Tutorial, poster, puzzle_sheet};

#[derive(Args)]
pub struct Arguments {
    /// A game, for its rules and puzzles, or a strategy, for its poster
    #[arg(value_name = "GAME_OR_STRATEGY")]
    subject: String,
    /// Write each as a web page and as a PDF here
    #[arg(long, value_name = "DIR")]
    out: Location,
    /// For a strategy that plays any game
    #[command(flatten)]
    game: GameArgument,
}

pub fn run(Arguments { subject, out, game }: &Arguments, options: &Options) -> Result<()> {
    let seed = options.seed();
    let (files, mut answer, coverage) = match (catalog::game(subject), find_player(subject)) {
        (Ok(named), _) if game.in_place_of(&named)? != named => return Err(text!("tutorial-one-game").into()),
        (Ok(game), _) => {
            let Some(tutorial) = with_progress(options, |job| Tutorial::learn(&game, seed, job))? else {
                return Ok(());
            };
            let puzzles = with_progress(options, |job| puzzle_sheet(&game, seed, job))?;
            let stem = |kind: &str| format!("{}-{kind}", paths::safe_stem(game.name));
            let files =
                [tutorial.booklet().save(out, &stem("tutorial"))?, puzzles.save(out, &stem("puzzles"))?].concat();
            (files, to_json(&tutorial), tutorial.coverage().to_string() + "\n")
        }
        (Err(_), Ok(named)) => {
            let strategy = named.checked()?;
            let game = game.read_for(&[PlayerSpec::Graph(strategy.clone())])?;
            let Some(poster) = with_progress(options, |job| poster(&game, &strategy, seed, job))? else {
                return Ok(());
            };
            (
                poster.save(out, &format!("poster-{}", paths::safe_stem(&strategy.document().name)))?.to_vec(),
                json!({}),
                String::new(),
            )
        }
        (Err(no_game), Err(no_strategy)) => {
            return Err(
                text!("tutorial-unknown", game = no_game.to_string(), strategy = no_strategy.to_string()).into()
            );
        }
    };
    answer["files"] = json!(files.iter().map(|file| file.to_string()).collect::<Vec<_>>());
    let saved = files.iter().map(|file| say!("saved-as", file = file.to_string()) + "\n");
    options.answer(|| answer, || [coverage].into_iter().chain(saved).collect())
}

fn to_json(tutorial: &Tutorial) -> Value {
    let pictures = tutorial.chapters.iter().flat_map(|(title, plates)| {
        let picture = move |plate: &Plate| {
            let [moves, shown] = [&plate.moves, &plate.shown].map(|moves| tutorial.game.rules.names(moves));
            json!({"chapter": title.to_string(), "caption": plate.words(), "moves": moves, "shown": shown})
        };
        plates.iter().map(picture)
    });
    json!({"games": tutorial.games, "pictures": pictures.collect::<Value>()})
}

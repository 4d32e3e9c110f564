//! `playgraph grade` and `playgraph review`, which find mistakes by comparing with perfect play.

use serde_json::{Value, json};

use crate::arena::analysis::grade::{self, Grade, Mistakes};
use crate::arena::analysis::mistake::Mistake;
use crate::arena::analysis::review::{self, Review};
use crate::arena::analysis::story::Story;
use crate::base::job::{self, Job};
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::say;
use crate::cli::arguments::{GameArgument, Options, PositionArguments, find_player};
use crate::cli::terminal::{finish_with_progress, lines};
use crate::games::catalog::AnyGame;

pub fn review(position: &PositionArguments, options: &Options) -> Result<()> {
    let (game, moves) = position.read(None)?;
    let review = finish_with_progress(options, async |job| review::review(&game, &moves, job).await)?;
    let Some(review) = review else { return Ok(()) };
    let json = || match &review {
        Review::Turned(mistake, _) => json!({"turning_point": mistake_json(&game, mistake)}),
        Review::Foregone(_) => json!({"turning_point": null}),
    };
    let words = || {
        let mut words = vec![review.in_words(&game, |seat| game.seat_in_words(seat).to_string())];
        let story = job::finish(Story::of(&game, &moves, 0, &Job::default()));
        words.extend(story.and_then(|story| review::plain_mistake(&game, &story, &review)));
        lines(words)
    };
    options.answer(json, words)
}

pub fn grade(name: &str, game: &GameArgument, options: &Options) -> Result<()> {
    let spec = find_player(name)?.spec()?;
    let game = game.read_for(std::slice::from_ref(&spec))?;
    let grade = finish_with_progress(options, async |job| grade::grade(&game, &spec, options.seed(), job).await)?;
    let Some(grade) = grade else { return Ok(()) };
    options.answer(|| grade_json(&game, &grade), || grade_in_words(&game, &grade))
}

fn mistake_json(game: &AnyGame, mistake: &Mistake) -> Value {
    json!({
        "kind": mistake.kind.name(), "moves": game.rules.names(&mistake.before),
        "played": game.rules.name(mistake.played), "better": game.rules.name(mistake.better),
    })
}

fn grade_json(game: &AnyGame, grade: &Grade) -> Value {
    let mut kinds = Vec::new();
    for Mistakes { count, example } in &grade.mistakes {
        let mut kind = mistake_json(game, example);
        kind["count"] = json!(count);
        kind["blocks"] = json!(example.kind.remedies_in(game));
        kinds.push(kind);
    }
    json!({"positions": grade.positions, "accuracy": grade.accuracy(), "mistakes": kinds})
}

fn grade_in_words(game: &AnyGame, grade: &Grade) -> String {
    let mut words = vec![format!("{} {}", number::percent(grade.accuracy()), grade.in_words())];
    if let Some(failures) = grade.failures_in_words() {
        words.push(failures.to_string());
    }
    for Mistakes { count, example } in &grade.mistakes {
        let moves = game.rules.names(&example.before).join(" ");
        words.push(format!("\n{count} × {}", example.kind.title()));
        words.push(format!("  {}", say!("grade-example", moves = moves, slip = example.in_words(game))));
        words.push(format!("  {} {}", say!("grade-remedies"), example.kind.remedies_in(game).join(", ")));
    }
    lines(words)
}

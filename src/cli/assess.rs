//! `playgraph assess`

use serde_json::{Value, json};

use super::arguments::{GameArgument, Options};
use super::terminal::{aligned, finish_with_progress, lines};
use crate::arena::analysis::assessment::{Assessment, Share, applies_to, first_stage, next_stage, player_in_words};
use crate::arena::report::tables::Table;
use crate::arena::tournament::statistics::Spread;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::{Text, say, text};
use crate::engine::game::{Cell, Outcome, Seat};
use crate::games::catalog::{self, AnyGame};

pub const USUAL_STAGES: u32 = 5;
const OUTCOMES: [Outcome; 3] = [Outcome::Won(Seat::First), Outcome::Won(Seat::Second), Outcome::Drawn];

pub fn run(game: &GameArgument, stages: u32, options: &Options) -> Result<()> {
    let game = game.in_place_of(&catalog::default_game())?;
    applies_to(&game)?;
    let found = finish_with_progress(options, async |job| {
        let mut found = first_stage(&game, options.seed(), job).await?;
        while found.stage < stages {
            found = next_stage(&game, &found, options.seed(), job).await?;
        }
        Some(found)
    });
    let Some(found) = found else { return Ok(()) };
    options.answer(|| to_json(&game, &found), || to_words(&game, &found))
}

fn to_json(game: &AnyGame, found: &Assessment) -> Value {
    let games = &found.games;
    let [first, second, draw] = OUTCOMES.map(|outcome| games.share_of(outcome));
    let of_share = |share: Share| [share.low, share.high];
    let of_mean = |spread: Spread| spread.margin().map(|margin| [spread.mean() - margin, spread.mean() + margin]);
    let ladder = found.ladder.iter().map(|rung| {
        let [won, drawn, lost] = rung.results;
        json!({
            "simulations": rung.stronger, "against": rung.weaker, "won": won, "drawn": drawn, "lost": lost,
            "share": rung.points().seen, "interval": of_share(rung.points()),
        })
    });
    let endings = games
        .finishes
        .iter()
        .map(|(finish, count)| json!({"ending": finish.in_words(game).to_string(), "share": games.share(*count).seen}));
    let heat = games.heat.iter().map(|((column, row), heat)| {
        json!({"column": column + 1, "row": row + 1, "moves": heat.all, "by_winners": heat.of_winners})
    });
    json!({
        "first": first.seen,
        "second": second.seen,
        "draw": draw.seen,
        "length": games.length.mean(),
        "choices": games.choices.mean(),
        "solved": found.solved.map(|outcome| outcome.winner().map_or(json!("draw"), |seat| json!(seat.number()))),
        "games": games.count(),
        "simulations": found.simulations,
        "intervals": {
            "first": of_share(first), "second": of_share(second), "draw": of_share(draw),
            "length": of_mean(games.length), "choices": of_mean(games.choices),
        },
        "ladder": ladder.collect::<Value>(),
        "endings": endings.collect::<Value>(),
        "heat": heat.collect::<Value>(),
        "unused": found.unused_in_words(game).iter().map(Text::to_string).collect::<Value>(),
        "verdict": found.verdict().iter().map(|(_, words)| words.to_string()).collect::<Value>(),
    })
}

fn to_words(game: &AnyGame, found: &Assessment) -> String {
    let games = &found.games;
    let verdict = found.verdict().into_iter().map(|(_, words)| words);
    let unused = found.unused_in_words(game).into_iter().map(|rule| format!("  {rule}"));
    let finishes = games.finishes.iter().map(|(finish, count)| (finish.in_words(game), games.share(*count)));
    let mut parts = vec![
        lines([game.full_title(), found.source()]),
        lines(verdict.chain(found.unsolved_in_words()).chain(found.use_of_rules(game))) + lines(unused).as_str(),
        shares(text!("assess-seats"), OUTCOMES.map(|outcome| (player_in_words(outcome), games.share_of(outcome)))),
        lines([found.length_in_words(), found.choices_in_words()]),
        shares(text!("assess-finishes"), finishes),
    ];
    if !found.ladder.is_empty() {
        let rungs = found.ladder.iter().map(|rung| (rung.in_words(), rung.points()));
        parts.push(shares(text!("assess-ladder"), rungs) + lines([text!("assess-ladder-about")]).as_str());
    }
    parts.push(lines([text!("assess-heat-digits")]) + heat_map(game, found).as_str());
    parts.join("\n")
}

fn shares(title: Text, rows: impl IntoIterator<Item = (Text, Share)>) -> String {
    let row = |(name, share): (Text, Share)| vec![name.to_string(), number::percent(share.seen), share.range()];
    let head = vec![title.to_string(), say!("assess-column-share"), say!("assess-column-interval")];
    aligned(&Table { head, faces: Vec::new(), word_columns: &[0], rows: rows.into_iter().map(row).collect() })
}

/// A digit for each cell, laid out as the board is.
fn heat_map(game: &AnyGame, found: &Assessment) -> String {
    let Some(pieces) = &game.pieces else { return String::new() };
    let board = game.definition().map(|definition| &definition.rules.board);
    let most = found.games.heat.values().map(|heat| heat.all).max().unwrap_or(1);
    let (columns, rows) = pieces.size();
    let mut map = String::new();
    for row in (0..rows).rev() {
        let mut line = " ".repeat(if board.is_some_and(|board| board.shape.has_hexagons()) { row as usize } else { 0 });
        for column in 0..columns {
            let cell = Cell { column: column.into(), row: row.into() };
            line += &match found.games.heat.get(&(column, row)) {
                Some(heat) => format!(" {}", (9 * heat.all).div_ceil(most)),
                None if board.is_none_or(|board| board.contains(cell)) => " .".to_owned(),
                None => "  ".to_owned(),
            };
        }
        map += &lines([line.trim_end()]);
    }
    map
}

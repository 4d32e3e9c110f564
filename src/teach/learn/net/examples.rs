//! Positions with the results to learn for them: from the net's games against itself, or from saved games.

use std::io::BufReader;

use serde::Deserialize;

use crate::base::chance::Chance;
use crate::base::encoding;
use crate::base::job::Job;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::coach::Coached;
use crate::engine::game::{Game, Move, Outcome, Playthrough, Rules, Seat};
use crate::games::dots_and_boxes::net::{Net, OUTPUTS};
use crate::games::dots_and_boxes::{DotsAndBoxes, Sheet};

/// How much of a position's target comes from the rest of the game, and not from the next position alone.
const LAMBDA: f32 = 0.5;
/// In choosing a move, not in its target. Without it, the net's noise outweighs a box, and it never meets careful play.
const BOX_BONUS: f32 = 0.05;
/// In per cent. The search asks about positions after bad moves too, so the net must have met such.
const RANDOM_MOVES: usize = 6;
const LONGEST_RANDOM_OPENING: usize = 30;
/// Of saved games, which are all held in memory.
const MOST_GAMES: usize = 1_000_000;
const LINE_BYTES: usize = 100_000;
const LINES_PER_SLICE: u64 = 100;

/// Of a win, a draw and a loss.
type Chances = [f32; OUTPUTS];

pub struct Example {
    pub sheet: Sheet,
    /// For its mover.
    pub target: Chances,
}

fn seen_by(seat: Seat, [win, draw, loss]: Chances, owner: Seat) -> Chances {
    if seat == owner { [win, draw, loss] } else { [loss, draw, win] }
}

fn certain(outcome: Outcome, seat: Seat) -> Chances {
    Outcome::seen_by(seat).map(|possible| f32::from(possible == outcome))
}

/// One game in which each side looks one line ahead. The targets are those of TD(λ), cut off at each random move.
pub fn self_play(game: &DotsAndBoxes, net: &Net, chance: &mut Chance) -> Vec<Example> {
    let opening = chance.below(2) * chance.below(LONGEST_RANDOM_OPENING);
    let mut sheet = game.start();
    let mut legal = Vec::new();
    let mut steps = Vec::new();
    for ply in 0.. {
        legal.clear();
        game.legal_moves(&sheet, &mut legal);
        let Some(any) = chance.pick(&legal) else { break };
        if ply < opening {
            sheet = game.play(&sheet, any);
            continue;
        }
        let mover = game.mover(&sheet);
        let judged = |line: &Move| {
            let next = game.play(&sheet, *line);
            let guess = || seen_by(mover, net.chances(game, &next), game.mover(&next));
            let chances = game.outcome(&next).map_or_else(guess, |outcome| certain(outcome, mover));
            (next, chances, chances[0] - chances[2] + BOX_BONUS * game.quick_gain(&sheet, *line) as f32)
        };
        let best = legal.iter().map(judged).max_by(|a, b| a.2.total_cmp(&b.2));
        let Some((next, target, _)) = best else { break };
        let is_random = chance.below(100) < RANDOM_MOVES;
        steps.push((Example { sheet, target }, is_random));
        sheet = if is_random { game.play(&sheet, any) } else { next };
    }
    for later in (1..steps.len()).rev() {
        let from_later = steps[later].0.target;
        let owner = game.mover(&steps[later].0.sheet);
        let (Example { sheet, target }, is_random) = &mut steps[later - 1];
        if !*is_random {
            let from_later = seen_by(game.mover(sheet), from_later, owner);
            *target = std::array::from_fn(|result| (1.0 - LAMBDA) * target[result] + LAMBDA * from_later[result]);
        }
    }
    steps.into_iter().map(|(example, _)| example).collect()
}

/// Each position of a whole game, with how that game ended.
pub fn of_saved(game: &DotsAndBoxes, moves: &[Move]) -> Vec<Example> {
    let outcome = Playthrough::after(game, moves).outcome().unwrap_or(Outcome::Drawn);
    let mut sheet = game.start();
    let mut examples = Vec::new();
    for &line in moves {
        examples.push(Example { sheet, target: certain(outcome, game.mover(&sheet)) });
        sheet = game.play(&sheet, line);
    }
    examples
}

/// Adds the games of a `games.jsonl`, or of the one in a folder, that were played to the end.
pub async fn read_games(game: &DotsAndBoxes, path: &Location, games: &mut Vec<Vec<Move>>, job: &Job) -> Result<()> {
    let path = &if path.is_folder() { path.join(crate::arena::archive::GAMES) } else { path.to_owned() };
    let file = path.open().map_err(|error| Problem::cannot_read(path, &error))?;
    let before = games.len();
    for (line, number) in encoding::lines(BufReader::new(file), LINE_BYTES).zip(1u64..) {
        if number.is_multiple_of(LINES_PER_SLICE) {
            job.pause().await;
            if job.is_cancelled() {
                return Ok(());
            }
        }
        let refusal = |cause| Problem::error(&path.to_string(), u32::try_from(number).ok(), cause);
        let line = line.map_err(|error| Problem::cannot_read(path, &error))?.map_err(refusal)?;
        if line.trim().is_empty() {
            continue;
        }
        let moves = read_game(game, &line).map_err(refusal)?;
        if game.position(&moves).outcome.is_some() {
            games.push(moves);
        }
        if games.len() > MOST_GAMES {
            return Err(refusal(text!("too-many-saved-games", limit = MOST_GAMES)).into());
        }
    }
    if games.len() == before { Err(Problem::with_file(path, text!("no-games-to-learn")).into()) } else { Ok(()) }
}

fn read_game(game: &DotsAndBoxes, line: &str) -> Result<Vec<Move>, Text> {
    #[derive(Deserialize)]
    struct Line {
        moves: Vec<String>,
    }
    let Line { moves } =
        serde_json::from_str(line).map_err(|error| text!("not-a-saved-game", detail = error.to_string()))?;
    game.read_moves(&moves.join(" "))
}

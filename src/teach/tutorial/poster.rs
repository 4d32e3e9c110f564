//! A strategy's poster: its graph, and for each block that gives points a position in which that decided the move.

use std::sync::Arc;

use super::contents::{Booklet, Chapter, Panel, paper_palette};
use crate::arena::analysis::{Gauntlet, without_block};
use crate::arena::report::graph_picture;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::scene::Palette;
use crate::base::text::{printable, say};
use crate::engine::game::{Marks, Move};
use crate::engine::interpreter::best_moves;
use crate::engine::player::{Opinion, PlayerSpec};
use crate::engine::scoreboard;
use crate::engine::strategy::check::{Checked, Lookup};
use crate::engine::strategy::declaration::Roles;
use crate::games::catalog::AnyGame;

const PAIRS: u64 = 8;
const MOST_POSITIONS: usize = 600;
const MOST_BLOCKS: usize = 60;
const MOST_GRAPHS: usize = 8;

/// With a block switched off, the strategy might play a move that it now rates lower.
struct Difference {
    before: Vec<Move>,
    with: Move,
    without: Move,
}

/// A node that gives points.
struct ScoringNode<'a> {
    part: Option<&'a str>,
    id: &'a str,
    sentence: String,
}

/// `None` if the job was cancelled.
pub async fn poster(game: &AnyGame, strategy: &Arc<Checked>, seed: Seed, job: &Job) -> Result<Option<Booklet>> {
    let Some(positions) = sample_positions(game, strategy, seed, job).await? else { return Ok(None) };
    let mut panels = Vec::new();
    let mut idle = Vec::new();
    for ScoringNode { part, id, sentence } in scoring_nodes(strategy) {
        let lacking = without_block(strategy, part, id)?;
        let difference = match lacking.checked() {
            Some(lacking) => first_difference(game, strategy, lacking, &positions, job).await,
            None => None,
        };
        if job.is_cancelled() {
            return Ok(None);
        }
        match difference {
            Some(difference) => panels.push(panel(game, strategy, &difference, &sentence)?),
            None => idle.push(format!("“{sentence}”")),
        }
    }
    let document = strategy.document();
    let facts = [Some(game.full_title().to_string()), document.author.clone(), strategy.source.about()];
    let mut chapters = vec![graphs(strategy), Chapter::new(say!("poster-decisions"), panels)];
    chapters.retain(|chapter| !chapter.panels.is_empty());
    Ok(Some(Booklet {
        title: document.name.clone(),
        intro: facts.iter().flatten().map(|words| printable(words)).collect::<Vec<_>>().join(" · "),
        chapters,
        foot: if idle.is_empty() {
            String::new()
        } else {
            say!("poster-idle", positions = positions.len(), blocks = idle.join(", "))
        },
        is_one_page: false,
    }))
}

/// From the strategy's own games. The emptiest boards come first, as they are the easiest to read.
async fn sample_positions(
    game: &AnyGame,
    strategy: &Arc<Checked>,
    seed: Seed,
    job: &Job,
) -> Result<Option<Vec<Vec<Move>>>> {
    let spec = PlayerSpec::Graph(strategy.clone());
    let gauntlet = Gauntlet { rotations: PAIRS, seed, ..Gauntlet::usual(game, &spec) };
    job.announce(gauntlet.games());
    let Some(played) = gauntlet.play(&spec, job).await? else { return Ok(None) };
    let mut positions: Vec<&[Move]> = Vec::new();
    for moves in played.moves() {
        positions.extend((0..moves.len()).map(|plies| &moves[..plies]));
    }
    seed.chance().shuffle(&mut positions);
    positions.truncate(MOST_POSITIONS);
    positions.sort_by_key(|moves| moves.len());
    Ok(Some(positions.into_iter().map(<[Move]>::to_vec).collect()))
}

fn scoring_nodes(strategy: &Checked) -> Vec<ScoringNode<'_>> {
    let document = strategy.document();
    let library = Lookup::default().library(&strategy.source);
    let mut nodes = Vec::new();
    for (part, graph) in document.graphs() {
        for (id, node) in &graph.nodes {
            let Some(block) = library.get(&node.block) else { continue };
            if block.can_score() && !node.is_off && nodes.len() < MOST_BLOCKS {
                let sentence = block.sentence(&node.with_values(&document.knobs), Roles::Plain);
                nodes.push(ScoringNode { part, id, sentence });
            }
        }
    }
    nodes
}

async fn first_difference(
    game: &AnyGame,
    whole: &Checked,
    lacking: &Checked,
    positions: &[Vec<Move>],
    job: &Job,
) -> Option<Difference> {
    for before in positions {
        job.pause().await;
        if job.is_cancelled() {
            return None;
        }
        if let Some(difference) = difference_at(game, whole, lacking, before) {
            return Some(difference);
        }
    }
    None
}

fn difference_at(game: &AnyGame, whole: &Checked, lacking: &Checked, before: &[Move]) -> Option<Difference> {
    let best = |strategy| Some(best_moves(&game.players.rate(strategy, before, Seed(0)).ok()?).collect::<Vec<_>>());
    let with = best(whole)?;
    let without = best(lacking)?;
    let other = without.iter().copied().find(|other| !with.contains(other))?;
    let is_clear = with.len() <= 2 || with.iter().all(|own| !without.contains(own));
    if !is_clear {
        return None;
    }
    Some(Difference { before: before.to_vec(), with: *with.first()?, without: other })
}

fn graphs(strategy: &Checked) -> Chapter {
    let document = strategy.document();
    let library = Lookup::default().library(&strategy.source);
    let mut panels = Vec::new();
    for (part, graph) in document.graphs().take(MOST_GRAPHS) {
        let picture = graph_picture(&graph.with_values(&document.knobs), &library);
        panels.push(Panel::new(picture, part.map(printable).unwrap_or_default()));
    }
    Chapter { is_wide: true, ..Chapter::new(say!("poster-graph"), panels) }
}

fn panel(game: &AnyGame, strategy: &Checked, difference: &Difference, sentence: &str) -> Result<Panel> {
    let Difference { before, with, without } = difference;
    let scores = scoreboard::scores(&Opinion::Scores(game.players.rate(strategy, before, Seed(0))?));
    let mut board = game.artist.board(before, Marks { preview: Some(*with), ..Marks::default() }, &paper_palette());
    scoreboard::write_scores(&mut board, &scores, &[], &Palette::LIGHT);
    // Two moves of one piece share a place on the board, so the caption gives both scores.
    let with_score =
        |one: Move| match scores.iter().find(|score| score.of == one).and_then(|score| score.words.as_ref()) {
            Some(score) => format!("{} ({score})", game.move_in_words(one)),
            None => game.move_in_words(one).to_string(),
        };
    let caption = say!("poster-decided", block = sentence, with = with_score(*with), without = with_score(*without));
    Ok(Panel::new((board.layer.into(), board.area), caption))
}

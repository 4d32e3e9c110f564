//! A strategy's poster: its graph, and for each block that gives points a position in which that decided the move.

use std::sync::Arc;

use super::booklet::{Booklet, Chapter, Panel};
use crate::arena::analysis::{Gauntlet, altered};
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

/// With the block switched off, the strategy might play a move that it now rates lower.
pub struct Decision {
    pub before: Vec<Move>,
    pub with: Move,
    pub without: Move,
}

pub fn decision(game: &AnyGame, [whole, lacking]: [&Checked; 2], positions: &[&[Move]]) -> Option<Decision> {
    positions.iter().find_map(|before| {
        let best = |strategy| Some(best_moves(&game.players.rate(strategy, before, Seed(0)).ok()?).collect::<Vec<_>>());
        let (with, without) = (best(whole)?, best(lacking)?);
        let other = without.iter().copied().find(|other| !with.contains(other))?;
        (with.len() <= 2 || with.iter().all(|own| !without.contains(own)))
            .then(|| Some(Decision { before: before.to_vec(), with: *with.first()?, without: other }))?
    })
}

pub fn poster(game: &AnyGame, strategy: &Arc<Checked>, seed: Seed, job: &Job) -> Result<Option<Booklet>> {
    let (spec, document, library) =
        (PlayerSpec::Graph(strategy.clone()), strategy.document(), Lookup::default().library(&strategy.source));
    let gauntlet = Gauntlet { pairs: PAIRS, seed, ..Gauntlet::usual(game, &spec) };
    job.announce(gauntlet.games());
    let Some(passage) = gauntlet.run(&spec, job)? else { return Ok(None) };
    let mut positions: Vec<&[Move]> =
        passage.moves().flat_map(|moves| (0..moves.len()).map(move |plies| &moves[..plies])).collect();
    seed.chance().shuffle(&mut positions);
    positions.truncate(MOST_POSITIONS);
    // The emptiest board is the easiest to read.
    positions.sort_by_key(|moves| moves.len());
    let (mut panels, mut idle) = (Vec::new(), Vec::new());
    let nodes = document.graphs().flat_map(|(part, graph)| graph.nodes.iter().map(move |(id, node)| (part, id, node)));
    let scoring = nodes.filter_map(|(part, id, node)| {
        Some((part, id, node, library.get(&node.block).filter(|block| block.can_score() && !node.is_off)?))
    });
    for (part, id, node, block) in scoring.take(MOST_BLOCKS).take_while(|_| !job.is_cancelled()) {
        let lacking = altered(strategy, |document| {
            document
                .graph_mut(part)
                .and_then(|graph| graph.nodes.get_mut(id))
                .into_iter()
                .for_each(|node| node.is_off = true)
        })?;
        let sentence = block.sentence(&node.with_values(&document.knobs), Roles::Plain);
        match lacking.checked().and_then(|lacking| decision(game, [strategy, lacking], &positions)) {
            Some(found) => panels.push(panel(game, strategy, &found, &sentence)?),
            None => idle.push(format!("“{sentence}”")),
        }
    }
    let graph = |(part, graph): (Option<&str>, &crate::engine::strategy::Graph)| {
        Panel::new(
            graph_picture(&graph.with_values(&document.knobs), &library),
            part.map(printable).unwrap_or_default(),
        )
    };
    let graphs = Chapter {
        is_wide: true,
        ..Chapter::new(say!("poster-graph"), document.graphs().take(MOST_GRAPHS).map(graph).collect())
    };
    Ok((!job.is_cancelled()).then(|| Booklet {
        title: document.name.clone(),
        intro: [Some(game.title_with_scenario().to_string()), document.author.clone(), strategy.source.about()]
            .into_iter()
            .flatten()
            .map(|words| printable(&words))
            .collect::<Vec<_>>()
            .join(" · "),
        chapters: [graphs, Chapter::new(say!("poster-decisions"), panels)]
            .into_iter()
            .filter(|chapter| !chapter.panels.is_empty())
            .collect(),
        foot: if idle.is_empty() {
            String::new()
        } else {
            say!("poster-idle", positions = positions.len(), blocks = idle.join(", "))
        },
    }))
}

fn panel(
    game: &AnyGame,
    strategy: &Checked,
    Decision { before, with, without }: &Decision,
    sentence: &str,
) -> Result<Panel> {
    let (palette, ratings) = (&Palette::LIGHT, game.players.rate(strategy, before, Seed(0))?);
    let mut board = game.artist.board(before, Marks { preview: Some(*with), ..Marks::default() }, palette);
    let scores = scoreboard::scores(&Opinion::Scores(ratings));
    scoreboard::write_scores(&mut board, &scores, &[], palette);
    // Two moves of one piece share a place on the board, so the caption gives both scores.
    let with_score =
        |one: Move| match scores.iter().find(|score| score.of == one).and_then(|score| score.words.as_ref()) {
            Some(score) => format!("{} ({score})", game.move_in_words(one)),
            None => game.move_in_words(one).to_string(),
        };
    let caption = say!("poster-decided", block = sentence, with = with_score(*with), without = with_score(*without));
    Ok(Panel::new((board.layer.into(), board.area), caption))
}

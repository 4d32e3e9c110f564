//! The last slide: the winner's graph, and why it chose some of its moves.

use std::collections::HashMap;

use super::close_ups;
use super::explanation::{Example, Explanation};
use super::painter::{GAP, SlidePainter};
use crate::base::scene::{Align, Font, Placement, Rect, point};
use crate::base::text::say;
use crate::engine::diagram::{Highlights, Port};
use crate::engine::explain::{Account, Reason};
use crate::engine::game::Marks;
use crate::engine::scoreboard;
use crate::engine::strategy::check::Checked;

const MOST_REASONS: usize = 3;
const REASON_HEIGHT: f32 = 58.0;

impl SlidePainter<'_> {
    /// The first step only announces it, so that a leader can keep a graph secret.
    pub(super) fn graph(&mut self, explanation: &Explanation, step: usize) {
        let Self { results, palette, body, .. } = *self;
        let name = results.name(explanation.entrant);
        let Some(strategy) = results.lineup.entrants[explanation.entrant].spec.checked() else { return };
        if step == 0 {
            self.head(&say!("show-secret"), "");
            let card = Rect::around(body.centre() - point(0.0, 60.0), 600.0, 520.0);
            self.card(card, palette.surface);
            self.portrait(self.results.face(explanation.entrant), name, card);
            let foot = Rect { y: card.bottom() + GAP, height: 100.0, ..body };
            return self.write_in(&say!("show-graph-next"), foot, Font::bold(50.0), palette.accent);
        }
        let Some(example) = step.checked_sub(2).and_then(|index| explanation.examples.get(index)) else {
            self.head(&say!("show-how-plays", name = name), "");
            return self.diagram(strategy, &Highlights::default(), body);
        };
        let Some(played) = example.moves.last() else { return };
        self.head(&say!("show-why", made = results.setup.game.move_in_words(*played)), name);
        let account = Account { strategy, trace: &example.trace };
        let reasons = largest_reasons(account);
        let height = REASON_HEIGHT * reasons.len() as f32;
        let foot = Rect { y: body.bottom() - height, height, ..body };
        let upper = Rect { height: body.height - height - GAP, ..body };
        let (board, graph) = if self.is_upright() {
            let board = Rect { height: 320.0, ..upper };
            (board, Rect { y: board.bottom() + GAP, height: upper.height - board.height - GAP, ..upper })
        } else {
            let board = Rect { width: 420.0, ..upper };
            (board, Rect { x: board.right() + GAP, width: upper.width - board.width - GAP, ..upper })
        };
        self.example_board(example, board);
        self.diagram(strategy, &highlights(account), graph);
        for (reason, cell) in reasons.iter().zip(self.lines(reasons.len(), foot, 1)) {
            let at = point(cell.x + 170.0, cell.centre().y);
            let color = if reason.points > Some(0.0) { palette.good } else { palette.bad };
            self.write(&reason.amount(), at, 160.0, Align::Right, Font::bold(36.0), color);
            let room = cell.width - 204.0;
            self.write(&reason.words, at + point(24.0, 0.0), room, Align::Left, Font::regular(36.0), palette.ink);
        }
    }

    /// As the winner saw it, with the score that it gave each move.
    fn example_board(&mut self, example: &Example, area: Rect) {
        let game = &self.results.setup.game;
        let Some((played, before)) = example.moves.split_last() else { return };
        let preview = Some(game.rules.without_luck(*played));
        let marks = Marks { preview, hides_last_move: true, ..Marks::default() };
        let mut board = game.artist.board(before, marks, self.palette);
        scoreboard::write_scores(&mut board, &example.scores, &[], self.palette);
        self.place(board.layer, board.area, area);
    }

    /// Of a large graph's run, only what leads to the block that gave the most points.
    fn diagram(&mut self, strategy: &Checked, highlights: &Highlights, area: Rect) {
        let diagram = close_ups::laid_out(strategy);
        let placement = close_ups::fit(&diagram, area.size());
        if placement.scale < close_ups::READABLE
            && let Some(window) = close_ups::around_most_points(&diagram, highlights, area.size())
        {
            return self.place(close_ups::part(&diagram, window, highlights, self.palette), window, area);
        }
        let scene = diagram.scene(highlights, diagram.bounds().grown(12.0), placement.scale, self.palette);
        self.in_front.extend(scene.placed(Placement { shift: placement.shift + area.top_left(), ..placement }).layers);
    }
}

fn largest_reasons(account: Account<'_>) -> Vec<Reason> {
    let size = |reason: &Reason| reason.points.unwrap_or(0.0).abs();
    let mut reasons = account.reasons();
    let mut largest = Vec::new();
    while largest.len() < MOST_REASONS
        && let Some(place) = (0..reasons.len()).rev().max_by(|a, b| size(&reasons[*a]).total_cmp(&size(&reasons[*b])))
    {
        largest.push(reasons.remove(place));
    }
    largest
}

/// The way of the run through the main graph. Points earned inside a sub-strategy show on the block that uses it.
fn highlights(account: Account<'_>) -> Highlights {
    let steps = &account.trace.steps;
    let is_in_main = |step: &usize| steps[*step].graph == steps[0].graph;
    let mut highlights = Highlights::default();
    let mut run: HashMap<String, f64> = HashMap::new();
    highlights.taken.insert(Port::Start);
    for (step, taken) in steps.iter().enumerate() {
        if let Some(credited) = [step].into_iter().chain(account.around(step)).find(is_in_main) {
            *run.entry(account.block(credited).id.clone()).or_default() += account.share(step);
        }
        if !is_in_main(&step) {
            continue;
        }
        let block = account.block(step);
        highlights.taken.extend(account.exit(step).map(|exit| Port::exit(&block.id, exit)));
        if let Some(pass) = block.within {
            let looper = &account.strategy.graphs[taken.graph].blocks[pass.looper];
            highlights.taken.insert(Port::exit(&looper.id, &looper.declaration.exits[pass.exit]));
        }
    }
    Highlights { run: Some(run), ..highlights }
}

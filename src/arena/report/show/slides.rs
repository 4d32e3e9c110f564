//! Draws the slide that a show has come to.

use super::guesses::Guesses;
use super::painter::{SlidePainter, TALLEST_LINE};
use super::sequence::{Show, Slide};
use super::timing::{Place, plies_a_step};
use crate::arena::tournament::Results;
use crate::base::scene::{Palette, Placement, Rect, Scene, Size};
use crate::base::text::say;

impl Show {
    /// `unfinished` is how much of the step's motion is still to come. There are `guesses` where teams have devices.
    pub fn draw(
        &self,
        results: &Results,
        Place { slide, step }: Place,
        guesses: Option<&Guesses>,
        unfinished: f32,
        room: Size,
        palette: &Palette,
    ) -> Scene {
        let mut painter = SlidePainter { unfinished, ..SlidePainter::new(results, palette, room) };
        match &self.slides[slide] {
            Slide::Entrants(entrants) => painter.entrants(entrants.clone()),
            Slide::Bracket(round) => painter.bracket(*round),
            Slide::Boards(round, games) => {
                painter.head_of_round(*round);
                painter.boards(games, step * plies_a_step(games));
            }
            Slide::Pairings(round, pairings) => {
                painter.head_of_round(*round);
                let Rect { width, height, .. } = painter.body;
                let height = height.min(TALLEST_LINE * pairings.len() as f32);
                painter.pairings(pairings, Rect::around(painter.body.centre(), width, height));
            }
            Slide::Table { round, now, before } => painter.leaders(*round, now, before),
            Slide::Guess(number) => painter.question(&self.features[*number], *number, guesses),
            Slide::Feature(number) if results.setup.has_tables() => painter.market(&self.features[*number], step),
            Slide::Feature(number) => painter.feature(&self.features[*number], *number, step, guesses),
            Slide::Podium(places) => painter.podium(&places[..step.min(places.len())], step >= places.len()),
            Slide::Standings(lines) => {
                painter.head(&say!("standings"), &results.setup.name);
                painter.table(&results.standings[lines.clone()], &[]);
            }
            Slide::Debrief(slide) => {
                return self
                    .debrief
                    .as_ref()
                    .map(|debrief| debrief.draw_slide(slide, room, palette))
                    .unwrap_or_default();
            }
            Slide::BestGuessers => painter.best_guessers(&self.features, guesses.unwrap_or(&Guesses::default())),
            Slide::Graph => {
                if let Some(explanation) = &self.explanation {
                    // The close-ups come after the announcement and the whole graph.
                    let parts = self.close_ups.len();
                    match step {
                        0 | 1 => painter.graph(explanation, step),
                        _ if step - 2 < parts => painter.close_up(explanation.entrant, &self.close_ups, step - 2),
                        _ => painter.graph(explanation, step - parts),
                    }
                }
            }
        }
        let placement = Placement::fitting(painter.page, room, 0.05..=10.0);
        painter.into_scene().placed(placement)
    }
}

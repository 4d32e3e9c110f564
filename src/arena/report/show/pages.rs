//! A tournament's table or bracket, in pages that can be read from the back of a room.

use std::ops::Range;

use super::painter::{SlidePainter, font_for};
use super::slides::MOST_IN_BRACKET;
use crate::arena::analysis::Unit;
use crate::arena::report::bracket::Bracket;
use crate::arena::report::figure::Figure;
use crate::arena::report::tables;
use crate::arena::tournament::{Pairing, Results, System};
use crate::base::scene::{Align, Font, Layer, Palette, Rect, Scene, point};
use crate::base::text::say;

const MOST_LINES: usize = 10;
/// How many times larger a bracket is than in a report.
const BRACKET_SCALE: f32 = 2.1;
/// Beside the table, for the games won, drawn and lost.
const TALLY_WIDTH: f32 = 230.0;

#[derive(Clone, Debug, PartialEq)]
pub enum ResultsPage {
    /// A knockout's last rounds, with the final.
    Bracket,
    /// Some pairings of an earlier round, by their places in the results.
    Round(usize, Vec<usize>),
    Standings(Range<usize>),
}

/// As few as hold `count` lines, and about equally full.
fn split(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lines = count.div_ceil(count.div_ceil(MOST_LINES).max(1)).max(1);
    (0..count).step_by(lines).map(move |first| first..count.min(first + lines))
}

impl ResultsPage {
    /// Between them they show every rank, and every pairing of a knockout.
    pub fn all(results: &Results) -> Vec<Self> {
        let mut pages = Vec::new();
        if results.setup.system == System::Knockout {
            let earlier_rounds = (results.bracket.len() / MOST_IN_BRACKET).max(1).ilog2() as usize;
            // Until then it would be empty.
            if results.rounds() >= earlier_rounds {
                pages.push(Self::Bracket);
            }
            for round in (0..earlier_rounds).rev() {
                let is_played = |pairing: &Pairing| pairing.round == round && pairing.tally.played() > 0;
                let places: Vec<usize> =
                    (0..results.pairings.len()).filter(|place| is_played(&results.pairings[*place])).collect();
                pages.extend(split(places.len()).map(|lines| Self::Round(round, places[lines].to_vec())));
            }
        }
        pages.extend(split(results.standings.len()).map(Self::Standings));
        pages
    }

    pub fn title(&self, results: &Results) -> String {
        match self {
            Self::Bracket => say!("bracket"),
            Self::Round(round, _) => results.round_title(*round).to_string(),
            Self::Standings(_) => say!("standings"),
        }
    }

    /// In the units of a slide. The heads of its columns are just above `area`.
    pub fn draw(&self, results: &Results, area: Rect, palette: &Palette) -> Scene {
        let mut painter = SlidePainter { results, palette, layer: Layer::default(), pictures: Vec::new() };
        match self {
            Self::Bracket => {
                let bracket = Bracket::of(results, MOST_IN_BRACKET, usize::MAX);
                let width = (area.width / BRACKET_SCALE).min(bracket.usual_width());
                let content = Rect::new(
                    0.0,
                    0.0,
                    width,
                    (area.height / BRACKET_SCALE).clamp(bracket.height(), 1.4 * bracket.height()),
                );
                painter.place_picture(bracket.draw(content.size(), palette), content, area);
            }
            Self::Round(_, places) => {
                painter.cards(places, area, 1, |painter, place, cell| painter.result(&results.pairings[*place], cell));
            }
            Self::Standings(lines) => painter.table(lines.clone(), area),
        }
        Scene { layers: [painter.layer].into_iter().chain(painter.pictures).collect() }
    }
}

impl SlidePainter<'_> {
    fn table(&mut self, lines: Range<usize>, area: Rect) {
        let Self { results, palette, .. } = *self;
        let cards = Rect { width: area.width - TALLY_WIDTH, ..area };
        let middle = area.right() - TALLY_WIDTH / 2.0;
        let points = if results.ranks_by_profit() { Unit::Profit.title().to_string() } else { say!("column-points") };
        let font = Font::regular(24.0);
        let y = area.y - 26.0;
        self.write(&points, point(cards.right() - 16.0, y), 300.0, Align::Right, font, palette.muted);
        self.write(&say!("column-result"), point(middle, y), TALLY_WIDTH - 16.0, Align::Centre, font, palette.muted);
        self.cards(&results.standings[lines], cards, 1, |painter, standing, cell| {
            painter.standing(standing, None, cell);
            let tally = tables::tally_in_figures(standing.tally);
            let size = font_for(cell, false).size.min(30.0);
            let size = size.min(size * (TALLY_WIDTH - 20.0) / Font::regular(size).width(&tally));
            painter.layer.label(
                tally,
                point(middle, cell.centre().y),
                Align::Centre,
                Font::regular(size),
                palette.muted,
            );
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_hold_every_line_once_and_none_is_too_full() {
        for count in 0..=300 {
            let pages: Vec<_> = split(count).collect();
            assert!(pages.iter().all(|page| (1..=MOST_LINES).contains(&page.len())));
            assert_eq!(pages.len(), count.div_ceil(MOST_LINES));
            assert!(pages.into_iter().flatten().eq(0..count));
        }
    }
}

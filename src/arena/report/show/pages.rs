//! A tournament's table or bracket, in pages that can be read from the back of a room.

use std::ops::Range;

use super::choice::pages as pages_of;
use super::painter::{SlidePainter, font_for};
use super::sequence::MOST_IN_BRACKET;
use crate::arena::analysis::Unit;
use crate::arena::report::bracket::Bracket;
use crate::arena::report::figure::Figure;
use crate::arena::report::tables::{self, at_tables};
use crate::arena::tournament::{Pairing, Results, System};
use crate::base::scene::{Align, Font, Palette, Rect, Scene, point};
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
                pages
                    .extend(pages_of(places.len(), MOST_LINES).map(|lines| Self::Round(round, places[lines].to_vec())));
            }
        }
        pages.extend(pages_of(results.standings.len(), MOST_LINES).map(Self::Standings));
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
        let mut painter = SlidePainter::new(results, palette, area.size());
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
                let frame = Rect::around(area.centre(), area.width.min(2.9 * width), area.height);
                painter.place(bracket.draw(content.size(), palette), content, frame);
            }
            Self::Round(_, places) => painter.pairings(places, area),
            Self::Standings(lines) => painter.table_with_tallies(lines.clone(), area),
        }
        painter.into_scene()
    }
}

impl SlidePainter<'_> {
    fn table_with_tallies(&mut self, lines: Range<usize>, area: Rect) {
        let Self { results, palette, .. } = *self;
        let cards = Rect { width: area.width - TALLY_WIDTH, ..area };
        let middle = area.right() - TALLY_WIDTH / 2.0;
        let has_tables = results.setup.has_tables();
        let (points, tallies) = if has_tables {
            (say!("tables-column-profit"), say!("tables-column-ahead"))
        } else if results.ranks_by_profit() {
            (Unit::Profit.title().to_string(), say!("column-result"))
        } else {
            (say!("column-points"), say!("column-result"))
        };
        let font = Font::regular(24.0);
        let y = area.y - 26.0;
        self.write(&points, point(cards.right() - 16.0, y), 300.0, Align::Right, font, palette.muted);
        self.write(&tallies, point(middle, y), TALLY_WIDTH - 16.0, Align::Centre, font, palette.muted);
        let standings = &results.standings[lines];
        for (standing, cell) in standings.iter().zip(self.lines(standings.len(), cards, 1)) {
            self.standing(standing, None, cell);
            let tally = if has_tables {
                at_tables::share_ahead(standing.tally)
            } else {
                tables::tally_in_figures(standing.tally)
            };
            let size = font_for(cell, false).size.min(30.0);
            let size = size.min(size * (TALLY_WIDTH - 20.0) / Font::regular(size).width(&tally));
            self.layer.label(tally, point(middle, cell.centre().y), Align::Centre, Font::regular(size), palette.muted);
        }
    }
}

//! The slides that list: who plays, how pairings ended, the bracket and the table.

use std::ops::Range;

use super::choice::winner_of;
use super::painter::{SlidePainter, TALLEST_LINE, font_for, grid};
use super::sequence::MOST_IN_BRACKET;
use crate::arena::report::bracket::Bracket;
use crate::arena::report::figure::Figure;
use crate::arena::tournament::{Pairing, Standing};
use crate::base::scene::{Align, Font, Outline, Rect, point};
use crate::base::text::say;

/// In a table during the show. Nobody needs to be told more than once that they are last.
const MOST_LEADERS: usize = 12;

impl SlidePainter<'_> {
    pub(super) fn entrants(&mut self, entrants: Range<usize>) {
        let results = self.results;
        let setup = &results.setup;
        self.head(&setup.name, &format!("{} · {}", setup.game.full_title(), setup.system_title()));
        let has_faces = self.results.face(entrants.start).is_some();
        let has_portraits = has_faces && entrants.len() <= 15;
        let cells = if has_portraits {
            grid(self.body, entrants.len(), 1.0, 460.0)
        } else {
            grid(self.body, entrants.len(), 0.22, 700.0)
        };
        for (entrant, cell) in entrants.zip(cells) {
            self.card(cell, self.palette.surface);
            if has_portraits {
                self.portrait(self.results.face(entrant), results.name(entrant), cell);
                continue;
            }
            let mut words = cell.grown(-2.0);
            if let Some(face) = self.results.face(entrant) {
                face.draw(&mut self.layer, Rect { width: cell.height, ..cell }.grown(-5.0));
                words = Rect { x: cell.x + cell.height, width: cell.width - cell.height - 8.0, ..words };
            }
            self.write_in(results.name(entrant), words, Font::bold((cell.height * 0.48).min(48.0)), self.palette.ink);
        }
    }

    pub(super) fn bracket(&mut self, round: usize) {
        self.head(&say!("show-coming", round = self.round_title(round)), &self.results.setup.name);
        // An upright screen has room only for the rounds that are still to come.
        let most = if self.is_upright() { self.results.bracket.len() >> round } else { MOST_IN_BRACKET };
        let bracket = Bracket::of(self.results, most, round);
        let width = if self.is_upright() { bracket.least_width() } else { 1.3 * bracket.least_width() };
        let area = Rect::new(0.0, 0.0, width, bracket.height());
        self.place(bracket.draw(area.size(), self.palette), area, self.body);
    }

    pub(super) fn head_of_round(&mut self, round: usize) {
        let results = self.results;
        let byes: Vec<&str> = results.byes().map(|entrant| results.name(entrant)).collect();
        let aside = match byes.len() {
            1..=2 if round == 0 => say!("byes", names = byes.join(", ")),
            count @ 3.. if round == 0 => say!("show-byes", count = count),
            _ => results.setup.name.clone(),
        };
        self.head(&self.round_title(round), &aside);
    }

    pub(super) fn pairings(&mut self, pairings: &[usize], area: Rect) {
        for (place, cell) in pairings.iter().zip(self.lines(pairings.len(), area, 1)) {
            self.result(&self.results.pairings[*place], cell);
        }
    }

    pub(super) fn leaders(&mut self, round: usize, now: &[Standing], before: &[Standing]) {
        let title = if now.len() > MOST_LEADERS { say!("show-leaders") } else { say!("show-table-so-far") };
        self.head(&title, &say!("show-after-matchday", number = round + 1, all = self.results.rounds()));
        self.table(&now[..now.len().min(MOST_LEADERS)], before);
    }

    pub(super) fn table(&mut self, standings: &[Standing], before: &[Standing]) {
        let columns = if standings.len() > 7 && !self.is_upright() { 2 } else { 1 };
        let width = self.body.width.min(1100.0 * columns as f32);
        let height = self.body.height.min(TALLEST_LINE * standings.len().div_ceil(columns) as f32);
        let area = Rect::around(self.body.centre(), width, height);
        for (standing, cell) in standings.iter().zip(self.lines(standings.len(), area, columns)) {
            let was = before.iter().find(|was| was.entrant == standing.entrant);
            self.standing(standing, was.and_then(|was| was.rank), cell);
        }
    }

    fn result(&mut self, pairing: &Pairing, cell: Rect) {
        let Self { results, palette, .. } = *self;
        let score = results.points_in(pairing).map(|points| results.show_points(points)).join(" : ");
        let score = if pairing.by_lot { say!("by-lot", points = score) } else { score };
        let middle = cell.centre();
        let font = font_for(cell, true);
        let gap = font.width(&score).max(font.width("00 : 00")) / 2.0 + 24.0;
        self.layer.label(score, middle, Align::Centre, font, palette.accent);
        for (entrant, align, way) in [(pairing.a, Align::Right, -1.0), (pairing.b, Align::Left, 1.0)] {
            let has_won = winner_of(pairing) == Some(entrant);
            let ink = if has_won { palette.ink } else { palette.muted };
            let at = middle + point(way * gap, 0.0);
            self.write(results.name(entrant), at, cell.width / 2.0 - gap - 14.0, align, font_for(cell, has_won), ink);
        }
    }

    pub(super) fn standing(&mut self, standing: &Standing, rank_before: Option<usize>, cell: Rect) {
        let Self { results, palette, .. } = *self;
        let y = cell.centre().y;
        let font = font_for(cell, standing.rank == Some(1));
        if standing.rank == Some(1) {
            self.layer.fill(Outline::rounded(cell, 12.0), self.winners_color());
        }
        self.write(&standing.rank_in_words(), point(cell.x + 62.0, y), 58.0, Align::Right, font, palette.muted);
        if standing.rank.is_some() && rank_before.is_some() && standing.rank != rank_before {
            let (way, color) = if standing.rank < rank_before { (-1.0, palette.good) } else { (1.0, palette.bad) };
            let corners = [point(0.0, 10.0 * way), point(-11.0, -9.0 * way), point(11.0, -9.0 * way)];
            self.layer.fill(Outline::Polygon(corners.map(|corner| corner + point(cell.x + 82.0, y)).into()), color);
        }
        let mut x = cell.x + 104.0;
        if let Some(face) = self.results.face(standing.entrant) {
            let side = (cell.height - 6.0).min(84.0);
            face.draw(&mut self.layer, Rect::new(x, y - side / 2.0, side, side));
            x += side + 14.0;
        }
        let points = results.points_in_words(standing);
        let bold = Font { bold: true, ..font };
        let room = cell.right() - 36.0 - bold.width(&points) - x;
        let name = results.name(standing.entrant);
        // Everyone must find their own name, so a long one shrinks further than other words before it is cut.
        let font = Font { size: font.size * (room / font.width(name)).clamp(0.8, 1.0), ..font };
        self.write(name, point(x, y), room, Align::Left, font, palette.ink);
        self.layer.label(points, point(cell.right() - 18.0, y), Align::Right, bold, palette.ink);
    }
}

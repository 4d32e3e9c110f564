//! How each slide looks.

use super::painter::{BODY, SlidePainter, font_for};
use super::sequence::{FinalGame, Show, Slide};
use crate::arena::report::bracket::Bracket;
use crate::arena::report::figure::Figure;
use crate::arena::report::stages::stage_caption;
use crate::arena::report::tables;
use crate::arena::tournament::{Pairing, Results, Standing, System};
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Placement, Rect, Scene, Size, point};
use crate::base::text::say;
use crate::engine::game::{Marks, Seat};
use crate::engine::scoreboard;

const SLIDE: Rect = Rect::new(0.0, 0.0, 1600.0, 860.0);
pub const MOST_IN_BRACKET: usize = 8;

impl Show {
    /// `unfinished` is how much of its way the last move has still to go.
    pub fn draw(&self, results: &Results, slide: usize, unfinished: f32, room: Size, palette: &Palette) -> Scene {
        let mut painter = SlidePainter { results, palette, layer: Layer::default(), pictures: Vec::new() };
        match self.slides[slide] {
            Slide::Entrants => painter.entrants(),
            Slide::Round(round) => painter.round(round),
            Slide::Final { game, plies } => painter.game(&self.finals[game], plies, unfinished),
            Slide::Podium => painter.podium(),
            Slide::Standings => painter.standings(),
        }
        let layers = [painter.layer].into_iter().chain(painter.pictures).collect();
        Scene { layers }.placed(Placement::fitting(SLIDE, room, 0.05..=10.0))
    }
}

impl SlidePainter<'_> {
    fn entrants(&mut self) {
        let setup = &self.results.setup;
        let results = self.results;
        let names: Vec<&str> = (0..results.lineup.entrants.len()).map(|entrant| results.name(entrant)).collect();
        self.head(&setup.name, &format!("{} · {}", setup.game.full_title(), setup.system.title()));
        self.cards(&names, BODY, names.len().div_ceil(9).clamp(2, 4), |painter, name, cell| {
            painter.write(
                name,
                cell.centre(),
                cell.width - 24.0,
                Align::Centre,
                font_for(cell, true),
                painter.palette.ink,
            );
        });
    }

    fn round(&mut self, round: usize) {
        let results = self.results;
        let byes: Vec<&str> = results.byes().map(|entrant| results.name(entrant)).collect();
        let aside = if round > 0 || byes.is_empty() {
            results.setup.name.clone()
        } else {
            say!("byes", names = byes.join(", "))
        };
        self.head(&results.round_title(round).to_string(), &aside);
        let pairings: Vec<&Pairing> =
            results.pairings.iter().filter(|pairing| pairing.round == round && pairing.tally.played() > 0).collect();
        let places = results.bracket.len() >> round.min(32);
        match results.setup.system {
            System::Knockout if places <= MOST_IN_BRACKET => {
                let bracket = Bracket::of(results, MOST_IN_BRACKET, round + 1);
                let area = Rect::new(0.0, 0.0, bracket.usual_width(), bracket.height());
                self.place_picture(bracket.draw(area.size(), self.palette), area, BODY);
            }
            System::Knockout => {
                self.cards(&pairings, BODY, pairings.len().div_ceil(8).clamp(1, 2), |painter, pairing, cell| {
                    painter.result(pairing, cell)
                })
            }
            System::League | System::AllVsAll => {
                self.cards(&pairings, Rect { width: 860.0, ..BODY }, 1, |painter, pairing, cell| {
                    painter.result(pairing, cell)
                });
                let before = round.checked_sub(1).map(|before| results.standings_after(before)).unwrap_or_default();
                let table = Rect { x: BODY.x + 910.0, width: BODY.width - 910.0, ..BODY };
                self.cards(&results.standings_after(round), table, 1, |painter, standing, cell| {
                    let was = before.iter().find(|was| was.entrant == standing.entrant);
                    painter.standing(standing, was.and_then(|was| was.rank), cell);
                });
            }
        }
    }

    fn standings(&mut self) {
        let standings = &self.results.standings;
        self.head(&say!("standings"), &self.results.setup.name);
        self.cards(standings, BODY, standings.len().div_ceil(11).min(3), |painter, standing, cell| {
            painter.standing(standing, None, cell)
        });
    }

    pub fn result(&mut self, pairing: &Pairing, cell: Rect) {
        let points = self.results.points_in(pairing);
        let score = points.map(|points| self.results.show_points(points)).join(" : ");
        let score = if pairing.by_lot { say!("by-lot", points = score) } else { score };
        let middle = cell.centre();
        let font = font_for(cell, true);
        let gap = font.width(&score).max(font.width("00 : 00")) / 2.0 + 24.0;
        self.layer.label(score, middle, Align::Centre, font, self.palette.accent);
        for (side, entrant, align, way) in [(0, pairing.a, Align::Right, -1.0), (1, pairing.b, Align::Left, 1.0)] {
            let has_won = pairing.winner.map_or(points[side] > points[1 - side], |winner| winner == entrant);
            let ink = if has_won { self.palette.ink } else { self.palette.muted };
            let at = middle + point(way * gap, 0.0);
            self.write(
                self.results.name(entrant),
                at,
                cell.width / 2.0 - gap - 14.0,
                align,
                font_for(cell, has_won),
                ink,
            );
        }
    }

    pub fn standing(&mut self, standing: &Standing, rank_before: Option<usize>, cell: Rect) {
        let palette = self.palette;
        let y = cell.centre().y;
        let font = font_for(cell, standing.rank == Some(1));
        if standing.rank == Some(1) {
            self.layer.fill(Outline::rounded(cell, 10.0), palette.surface.mixed(palette.seats[0], 0.3));
        }
        if standing.rank.is_some() && rank_before.is_some() && standing.rank != rank_before {
            let (way, color) = if standing.rank < rank_before { (-1.0, palette.good) } else { (1.0, palette.bad) };
            let corners = [point(0.0, 8.0 * way), point(-9.0, -7.0 * way), point(9.0, -7.0 * way)];
            self.layer.fill(Outline::Polygon(corners.map(|corner| corner + point(cell.x + 78.0, y)).into()), color);
        }
        let points = self.results.points_in_words(standing);
        let room = cell.width - 130.0 - font.width(&points);
        self.write(&standing.rank_in_words(), point(cell.x + 56.0, y), 52.0, Align::Right, font, palette.muted);
        self.write(self.results.name(standing.entrant), point(cell.x + 100.0, y), room, Align::Left, font, palette.ink);
        self.layer.label(points, point(cell.right() - 16.0, y), Align::Right, Font { bold: true, ..font }, palette.ink);
    }

    fn game(&mut self, FinalGame { record, scores }: &FinalGame, plies: usize, unfinished: f32) {
        let Self { results, palette, .. } = *self;
        let game = &results.setup.game;
        let moves = &record.moves[..plies];
        let title = if results.setup.system == System::Knockout { say!("round-final") } else { say!("top-match") };
        self.write(&title, point(BODY.x, 76.0), 620.0, Align::Left, Font::bold(64.0), palette.ink);
        let number = say!("game-numbered", number = record.number + 1);
        self.write(&number, point(BODY.x, 146.0), 620.0, Align::Left, Font::regular(32.0), palette.muted);
        let mut board = game.artist.board(moves, Marks { unfinished, ..Marks::default() }, palette);
        let scores = plies.checked_sub(1).and_then(|last| scores.get(last));
        scoreboard::write_scores(&mut board, scores.map_or(&[], Vec::as_slice), &[], palette);
        self.place_picture(board.layer, board.area, Rect::new(720.0, 30.0, 820.0, 820.0));
        let is_over = plies == record.moves.len();
        let marked_seat = if is_over {
            record.outcome.winner()
        } else if plies > 0 && results.has_turns() {
            Some(game.rules.position(&moves[..plies - 1]).mover)
        } else {
            None
        };
        for (seat, top) in [(Seat::First, 230.0), (Seat::Second, 370.0)] {
            let card = Rect::new(BODY.x, top, 610.0, 116.0);
            self.layer.fill(Outline::rounded(card, 16.0), palette.surface);
            if Some(seat) == marked_seat {
                self.layer.stroke(
                    Outline::rounded(card, 16.0),
                    if is_over { palette.good } else { palette.accent },
                    5.0,
                );
            }
            self.pictures.push(game.artist.token(seat, Rect::new(card.x + 22.0, top + 22.0, 72.0, 72.0), palette));
            let name = results.name(record.players[seat.index()]);
            self.write(name, point(card.x + 116.0, card.centre().y), 476.0, Align::Left, Font::bold(48.0), palette.ink);
        }
        let (font, ink) = if is_over { (Font::bold(46.0), palette.good) } else { (Font::regular(36.0), palette.muted) };
        let caption = if !results.has_turns() {
            stage_caption(results, record, plies)
        } else if is_over || plies == 0 {
            tables::caption(results, record, plies)
        } else if results.mover(record, plies - 1).is_some() {
            // Not out of how many, which would give the end away.
            say!("slide-move-made", ply = plies, made = game.move_in_words(moves[plies - 1]))
        } else {
            say!("opening-move")
        };
        for (line, words) in font.wrapped(&caption, 610.0, 4).into_iter().enumerate() {
            self.layer.label(words, point(BODY.x, 570.0 + font.line_height() * line as f32), Align::Left, font, ink);
        }
    }
}

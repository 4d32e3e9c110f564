//! How each slide looks.

use super::{Show, Slide};
use crate::arena::report::bracket::Bracket;
use crate::arena::report::figure::Figure;
use crate::arena::report::stages::stage_caption;
use crate::arena::report::tables;
use crate::arena::tournament::{Pairing, Results, Standing, System};
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Placement, Point, Rect, Scene, Size, point};
use crate::base::text::say;
use crate::engine::game::{Marks, Seat};
use crate::engine::scoreboard;

const SLIDE: Rect = Rect::new(0.0, 0.0, 1600.0, 860.0);
pub(super) const BODY: Rect = Rect::new(60.0, 150.0, 1480.0, 700.0);
/// More lines would be too small for the back row.
const MOST_LINES: usize = 16;
const MOST_IN_BRACKET: usize = 8;

impl Show {
    /// `unfinished` is how much of its way the last move has still to go.
    pub fn draw(&self, results: &Results, slide: usize, unfinished: f32, room: Size, palette: &Palette) -> Scene {
        let mut easel = Easel { results, palette, layer: Layer::default(), pictures: Vec::new() };
        match self.slides[slide] {
            Slide::Entrants => easel.entrants(),
            Slide::Round(round) => easel.round(round),
            Slide::Final { game, plies } => easel.game(self, game, plies, unfinished),
            Slide::Podium => easel.podium(),
            Slide::Table => easel.table(),
        }
        let layers = [easel.layer].into_iter().chain(easel.pictures).collect();
        Scene { layers }.placed(Placement::fitting(SLIDE, room, 0.05..=10.0))
    }
}

pub(super) struct Easel<'a> {
    pub results: &'a Results,
    pub palette: &'a Palette,
    pub layer: Layer,
    pictures: Vec<Layer>,
}

/// `count` cells, filled column by column.
fn cells(area: Rect, count: usize, columns: usize) -> impl Iterator<Item = Rect> {
    let rows = count.div_ceil(columns).max(1);
    let (width, height) = ((area.width + 24.0) / columns as f32, (area.height / rows as f32).min(92.0));
    (0..count).map(move |index| {
        Rect::new(
            area.x + width * (index / rows) as f32,
            area.y + height * (index % rows) as f32,
            width - 24.0,
            height - 6.0,
        )
    })
}

fn font_for(cell: Rect, bold: bool) -> Font {
    Font { size: (cell.height * 0.66).min(40.0), bold }
}

impl Easel<'_> {
    /// Shrinks a little, and then cuts, to fit.
    pub fn write(&mut self, words: &str, at: Point, width: f32, align: Align, font: Font, color: Color) {
        let font = Font { size: font.size * (width * 0.99 / font.width(words).max(1.0)).clamp(0.75, 1.0), ..font };
        self.layer.label(font.shortened(words, width), at, align, font, color);
    }

    pub fn head(&mut self, title: &str, aside: &str) {
        let aside_width = Font::regular(30.0).width(aside).min(900.0);
        self.write(
            title,
            point(BODY.x, 76.0),
            BODY.width - aside_width - 40.0,
            Align::Left,
            Font::bold(64.0),
            self.palette.ink,
        );
        self.write(aside, point(BODY.right(), 86.0), 900.0, Align::Right, Font::regular(30.0), self.palette.muted);
    }

    fn hang(&mut self, layer: Layer, content: Rect, frame: Rect) {
        let placement = Placement::fitting(content, frame.size(), 0.05..=2.9);
        self.pictures.extend(
            Scene::from(layer).placed(Placement { shift: placement.shift + frame.top_left(), ..placement }).layers,
        );
    }

    /// Leaves the last cell for saying how many more there are.
    fn cards<T>(&mut self, items: &[T], area: Rect, columns: usize, mut draw: impl FnMut(&mut Self, &T, Rect)) {
        let shown = items.len().min(columns * MOST_LINES);
        for (index, (item, cell)) in items.iter().zip(cells(area, shown, columns)).enumerate() {
            if index + 1 == shown && shown < items.len() {
                let more = say!("and-more", count = items.len() - index);
                self.write(&more, cell.centre(), cell.width, Align::Centre, font_for(cell, false), self.palette.muted);
            } else {
                self.layer.fill(Outline::rounded(cell, 10.0), self.palette.surface);
                draw(self, item, cell);
            }
        }
    }

    fn entrants(&mut self) {
        let (setup, entrants) = (&self.results.setup, &self.results.lineup.entrants);
        self.head(&setup.name, &format!("{} · {}", setup.game.title_with_scenario(), setup.system.title()));
        self.cards(entrants, BODY, entrants.len().div_ceil(9).clamp(2, 4), |easel, entrant, cell| {
            easel.write(
                &entrant.name,
                cell.centre(),
                cell.width - 24.0,
                Align::Centre,
                font_for(cell, true),
                easel.palette.ink,
            );
        });
    }

    fn round(&mut self, round: usize) {
        let results = self.results;
        let byes: Vec<&str> = results.byes().filter(|_| round == 0).map(|entrant| results.name(entrant)).collect();
        let aside = if byes.is_empty() { results.setup.name.clone() } else { say!("byes", names = byes.join(", ")) };
        self.head(&results.round_title(round).to_string(), &aside);
        let pairings: Vec<&Pairing> =
            results.pairings.iter().filter(|pairing| pairing.round == round && pairing.tally.played() > 0).collect();
        let places = results.bracket.len() >> round.min(32);
        match results.setup.system {
            System::Knockout if places <= MOST_IN_BRACKET => {
                let bracket = Bracket::of(results, MOST_IN_BRACKET, round + 1);
                let area = Rect::new(0.0, 0.0, bracket.usual_width(), bracket.height());
                self.hang(bracket.draw(area.size(), self.palette), area, BODY);
            }
            System::Knockout => {
                self.cards(&pairings, BODY, pairings.len().div_ceil(8).clamp(1, 2), |easel, pairing, cell| {
                    easel.result(pairing, cell)
                })
            }
            System::League | System::AllVsAll => {
                self.cards(&pairings, Rect { width: 860.0, ..BODY }, 1, |easel, pairing, cell| {
                    easel.result(pairing, cell)
                });
                let before = round.checked_sub(1).map(|before| results.standings_after(before)).unwrap_or_default();
                let table = Rect { x: BODY.x + 910.0, width: BODY.width - 910.0, ..BODY };
                self.cards(&results.standings_after(round), table, 1, |easel, standing, cell| {
                    let was = before.iter().find(|was| was.entrant == standing.entrant);
                    easel.standing(standing, was.and_then(|was| was.rank), cell);
                });
            }
        }
    }

    fn table(&mut self) {
        let standings = &self.results.standings;
        self.head(&say!("standings"), &self.results.setup.name);
        self.cards(standings, BODY, standings.len().div_ceil(11).min(3), |easel, standing, cell| {
            easel.standing(standing, None, cell)
        });
    }

    fn result(&mut self, pairing: &Pairing, cell: Rect) {
        let points = self.results.points_in(pairing);
        let score = points.map(|points| self.results.show_points(points)).join(" : ");
        let score = if pairing.by_lot { say!("by-lot", points = score) } else { score };
        let (middle, font) = (cell.centre(), font_for(cell, true));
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

    fn standing(&mut self, standing: &Standing, rank_before: Option<usize>, cell: Rect) {
        let (palette, y, font) = (self.palette, cell.centre().y, font_for(cell, standing.rank == Some(1)));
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

    fn game(&mut self, show: &Show, game: usize, plies: usize, unfinished: f32) {
        let (results, palette, (record, scores)) = (self.results, self.palette, &show.finals[game]);
        let (entry, moves) = (results.setup.game.clone(), &record.moves[..plies]);
        let title = if results.setup.system == System::Knockout { say!("round-final") } else { say!("top-match") };
        self.write(&title, point(BODY.x, 76.0), 620.0, Align::Left, Font::bold(64.0), palette.ink);
        let number = say!("game-numbered", number = record.number + 1);
        self.write(&number, point(BODY.x, 146.0), 620.0, Align::Left, Font::regular(32.0), palette.muted);
        let mut board = entry.artist.board(moves, Marks { unfinished, ..Marks::default() }, palette);
        let scores = plies.checked_sub(1).and_then(|last| scores.get(last));
        scoreboard::write_scores(&mut board, scores.map_or(&[], Vec::as_slice), &[], palette);
        self.hang(board.layer, board.area, Rect::new(720.0, 30.0, 820.0, 820.0));
        let is_over = plies == record.moves.len();
        let last_mover = plies
            .checked_sub(1)
            .filter(|_| !results.is_business())
            .map(|before| entry.rules.position(&moves[..before]).mover);
        for (seat, top) in [(Seat::First, 230.0), (Seat::Second, 370.0)] {
            let card = Rect::new(BODY.x, top, 610.0, 116.0);
            self.layer.fill(Outline::rounded(card, 16.0), palette.surface);
            if Some(seat) == if is_over { record.outcome.winner() } else { last_mover } {
                self.layer.stroke(
                    Outline::rounded(card, 16.0),
                    if is_over { palette.good } else { palette.accent },
                    5.0,
                );
            }
            self.pictures.push(entry.artist.token(seat, Rect::new(card.x + 22.0, top + 22.0, 72.0, 72.0), palette));
            let name = results.name(record.players[seat.index()]);
            self.write(name, point(card.x + 116.0, card.centre().y), 476.0, Align::Left, Font::bold(48.0), palette.ink);
        }
        let (font, ink) = if is_over { (Font::bold(46.0), palette.good) } else { (Font::regular(36.0), palette.muted) };
        let caption = match moves.last().filter(|_| !is_over && results.mover(record, plies - 1).is_some()) {
            _ if results.is_business() => stage_caption(results, record, plies),
            // Not out of how many, which would give the end away.
            Some(last) => say!("move-made", ply = plies, made = entry.move_in_words(*last)),
            None if plies > 0 && !is_over => say!("opening-move"),
            None => tables::caption(results, record, plies),
        };
        for (line, words) in font.wrapped(&caption, 610.0, 4).into_iter().enumerate() {
            self.layer.label(words, point(BODY.x, 570.0 + font.line_height() * line as f32), Align::Left, font, ink);
        }
    }
}

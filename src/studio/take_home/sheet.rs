//! The page that shows a team's work: its record, its graph, its best game, and a link to play against it.

use super::graph::{PrintedGraph, scale};
use super::paper::{PALETTE, ink, muted, placed, square};
use super::praise::meetings;
use super::team::Team;
use crate::arena::analysis::team_record::{TeamGame, best_game};
use crate::arena::report::tables::at_tables;
use crate::base::link::{Kind, Link};
use crate::base::qr::QrCode;
use crate::base::scene::pdf::A4;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Rect, Scene, point};
use crate::base::text::{printable, say};
use crate::engine::game::Marks;
use crate::studio::links::shared::Shared;

const MARGIN: f32 = 36.0;
const WIDTH: f32 = A4.width - 2.0 * MARGIN;
const GAP: f32 = 10.0;
/// Below the name and the record.
const BODY: Rect = Rect::new(MARGIN, 176.0, WIDTH, 630.0);
/// What the small panels take of the body, beside the graph or below it.
const SIDE_WIDTH: f32 = 168.0;
const BOTTOM_HEIGHT: f32 = 210.0;
const BESIDE: Rect = Rect { width: BODY.width - SIDE_WIDTH - GAP, ..BODY };
const ABOVE: Rect = Rect { height: BODY.height - BOTTOM_HEIGHT - GAP, ..BODY };
const CAPTION_HEIGHT: f32 = 30.0;
const LINE_HEIGHT: f32 = 15.0;

pub fn page(team: &Team<'_>, site: Option<&str>) -> Scene {
    let mut sheet = Sheet { team, words: Layer::default(), pictures: Vec::new() };
    sheet.head();
    sheet.record();
    let graph = PrintedGraph::of(team.strategy, [BESIDE, ABOVE].map(|room| room.grown(-2.0 * GAP).size()));
    let code = site.and_then(|site| qr_code(team, site));
    // A market's game is a chart, which needs more room than a board.
    let mut shares = vec![if team.face.is_some() { 1.0 } else { 1.8 }, 1.0];
    shares.extend(code.as_ref().map(|_| 1.0));
    let (main, panels) = arrange(graph.picture.1, &shares);
    sheet.graph(graph, main);
    let mut panels = panels.into_iter();
    if let Some(area) = panels.next() {
        if team.results.setup.has_tables() { sheet.best_market(area) } else { sheet.best_game(area) }
    }
    if let Some(area) = panels.next() {
        sheet.opponents(area);
    }
    if let Some((area, code)) = panels.next().zip(code) {
        sheet.link(&code, area);
    }
    Scene { layers: [sheet.words].into_iter().chain(sheet.pictures).collect() }
}

/// The graph's panel and a small one for each share, in the way that leaves the graph largest.
fn arrange(graph: Rect, shares: &[f32]) -> (Rect, Vec<Rect>) {
    let is_beside = scale(graph, BESIDE.size()) > scale(graph, ABOVE.size());
    let unit = (if is_beside { BODY.height } else { BODY.width } + GAP) / shares.iter().sum::<f32>();
    let mut panels = Vec::new();
    let mut start = 0.0;
    for share in shares {
        let length = share * unit - GAP;
        panels.push(if is_beside {
            Rect::new(BESIDE.right() + GAP, BODY.y + start, SIDE_WIDTH, length)
        } else {
            Rect::new(BODY.x + start, ABOVE.bottom() + GAP, length, BOTTOM_HEIGHT)
        });
        start += length + GAP;
    }
    (if is_beside { BESIDE } else { ABOVE }, panels)
}

/// `None` if the strategy is too large for one, or if the link could give a rival's graph away.
fn qr_code(team: &Team<'_>, site: &str) -> Option<QrCode> {
    if team.results.lineup.entrants.get(team.standing.entrant)?.may_hold_others_work() {
        return None;
    }
    let yaml = Shared::write(&team.strategy.source, &team.results.setup.game).ok()?;
    QrCode::of(&Link { kind: Kind::Play, yaml }.at(site).ok()?)
}

struct Sheet<'a> {
    team: &'a Team<'a>,
    words: Layer,
    /// In front of the panels.
    pictures: Vec<Layer>,
}

impl Sheet<'_> {
    fn head(&mut self) {
        let mut left = MARGIN;
        if let Some(face) = self.team.face {
            face.draw(&mut self.words, Rect::new(MARGIN, MARGIN, 68.0, 68.0));
            left += 80.0;
        }
        let line = |y: f32, height: f32| Rect::new(left, y, MARGIN + WIDTH - left, height);
        ink(&self.team.name, Font::bold(28.0)).write(&mut self.words, line(MARGIN, 44.0), Align::Left);
        let occasion = format!("{} · {}", self.team.occasion(), self.team.date);
        muted(&occasion, Font::regular(11.0)).write(&mut self.words, line(MARGIN + 42.0, 30.0), Align::Left);
    }

    fn record(&mut self) {
        let Team { results, standing, .. } = self.team;
        let rank = say!("take-home-rank-of", rank = standing.rank_in_words(), all = results.standings.len());
        let mut figures = vec![(rank, say!("take-home-rank"))];
        if results.setup.has_tables() {
            figures.extend([
                (results.show_points(standing.points), say!("tables-sheet-profit")),
                (standing.tally.played().to_string(), say!("tables-sheet-markets")),
                (at_tables::share_ahead(standing.tally), say!("tables-sheet-ahead")),
            ]);
        } else {
            if results.ranks_by_profit() {
                figures.push((results.show_points(standing.points), say!("take-home-profit")));
            }
            figures.extend([
                (standing.tally.won.to_string(), say!("take-home-won")),
                (standing.tally.drawn.to_string(), say!("take-home-drawn")),
                (standing.tally.lost.to_string(), say!("take-home-lost")),
            ]);
        }
        let share = (WIDTH + GAP) / figures.len() as f32;
        let ground = Color::WHITE.mixed(self.team.color(), if self.team.face.is_some() { 0.25 } else { 0.1 });
        for (place, (figure, caption)) in figures.iter().enumerate() {
            let tile = Rect::new(MARGIN + place as f32 * share, 114.0, share - GAP, 52.0);
            self.words.fill(Outline::rounded(tile, 10.0), ground);
            let line =
                |y: f32, height: f32| Rect::around(point(tile.centre().x, tile.y + y), tile.width - 10.0, height);
            ink(figure, Font::bold(21.0)).write(&mut self.words, line(19.0, 28.0), Align::Centre);
            ink(caption, Font::regular(10.0)).write(&mut self.words, line(40.0, 13.0), Align::Centre);
        }
    }

    /// Gives the room inside it.
    fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.words.stroke(Outline::rounded(area, 10.0), self.team.color(), 1.2);
        let inside = area.grown(-GAP);
        ink(title, Font::bold(12.0)).write(&mut self.words, Rect { height: 16.0, ..inside }, Align::Left);
        Rect { y: inside.y + 20.0, height: inside.height - 20.0, ..inside }
    }

    /// Gives the room that is left above it.
    fn caption(&mut self, room: Rect, words: &str) -> Rect {
        let line = Rect { y: room.bottom() - CAPTION_HEIGHT + 4.0, height: CAPTION_HEIGHT, ..room };
        muted(words, Font::regular(9.5)).write(&mut self.words, line, Align::Centre);
        Rect { height: room.height - CAPTION_HEIGHT + 4.0, ..room }
    }

    fn graph(&mut self, graph: PrintedGraph, area: Rect) {
        let mut room = self.panel(area, &say!("take-home-graph"));
        let document = self.team.strategy.document();
        let mut notes = Vec::new();
        notes.extend(
            graph.only_first.map(|shown| say!("take-home-beginning", shown = shown, all = document.main.nodes.len())),
        );
        if !document.parts.is_empty() {
            notes.push(say!("take-home-parts", count = document.parts.len()));
        }
        if !notes.is_empty() {
            room = self.caption(room, &notes.join(" "));
        }
        self.pictures.extend(placed(graph.picture, room, 1.3).layers);
    }

    fn best_game(&mut self, area: Rect) {
        let Team { results, standing, .. } = self.team;
        let room = self.panel(area, &say!("take-home-best-game"));
        let Some(TeamGame { opponent, played, .. }) = best_game(results, standing.entrant) else { return };
        let name = Font::regular(9.5).shortened(&printable(results.name(opponent)), (room.width - 60.0).max(100.0));
        let caption = if self.team.face.is_none() {
            say!("take-home-game-against", name = name)
        } else if played.is_won() {
            say!("take-home-game-won", name = name)
        } else if played.is_lost() {
            say!("take-home-game-lost", name = name)
        } else {
            say!("take-home-game-drawn", name = name)
        };
        let room = self.caption(room, &caption);
        let marks = Marks { room: Some(room.size()), is_bare: true, ..Marks::default() };
        let board = results.setup.game.artist.board(&played.moves, marks, PALETTE);
        self.pictures.extend(placed((board.layer.into(), board.area), room, 4.0).layers);
    }

    /// Of the sample markets, the one in which it earned most.
    fn best_market(&mut self, area: Rect) {
        let Team { results, standing, .. } = self.team;
        let room = self.panel(area, &say!("tables-sheet-market"));
        let own = results.samples().filter_map(|record| Some((record, record.seat_of(standing.entrant)?)));
        let Some((record, seat)) = own.max_by_key(|(record, seat)| record.merit(*seat)) else { return };
        let profit = results.show_points(record.merit(seat).1 as f64 / 100.0);
        let room =
            self.caption(room, &say!("tables-sheet-market-about", seat = u32::from(seat.number()), profit = profit));
        let marks = Marks { room: Some(room.size()), is_bare: true, viewer: Some(seat), ..Marks::default() };
        let board = results.setup.game.artist.board(&record.moves, marks, PALETTE);
        self.pictures.extend(placed((board.layer.into(), board.area), room, 4.0).layers);
    }

    fn opponents(&mut self, area: Rect) {
        let results = self.team.results;
        let room = self.panel(area, &say!("take-home-opponents"));
        let about =
            if results.setup.has_tables() { say!("tables-sheet-rivals") } else { say!("take-home-opponents-about") };
        let room = self.caption(room, &about);
        let all: Vec<_> = meetings(self.team).collect();
        let lines = (room.height / LINE_HEIGHT) as usize;
        let shown = if all.len() > lines { lines.saturating_sub(1) } else { all.len() };
        let font = Font::regular(9.5);
        let y = |line: usize| room.y + LINE_HEIGHT * (line as f32 + 0.5);
        for (line, (other, tally)) in all.iter().take(shown).enumerate() {
            let mut left = room.x;
            if let Some(face) = results.face(other.entrant) {
                face.draw(&mut self.words, square(point(left + 7.0, y(line)), 14.0));
                left += 18.0;
            }
            let games = format!("{} · {} · {}", tally.won, tally.drawn, tally.lost);
            let name = printable(results.name(other.entrant));
            let name = font.shortened(&name, room.right() - left - font.width(&games) - 6.0);
            self.words.label(name, point(left, y(line)), Align::Left, font, PALETTE.ink);
            self.words.label(games, point(room.right(), y(line)), Align::Right, font, PALETTE.ink);
        }
        if shown < all.len() {
            let more = say!("and-more", count = all.len() - shown);
            self.words.label(more, point(room.x, y(shown)), Align::Left, font, PALETTE.muted);
        }
    }

    fn link(&mut self, code: &QrCode, area: Rect) {
        let room = self.panel(area, &say!("take-home-link"));
        let room = self.caption(room, &say!("take-home-link-about"));
        let (layer, side) = code.drawn(room.width);
        self.pictures.extend(placed((layer.into(), side), room, f32::MAX).layers);
    }
}

//! What the projector's slides are drawn with.

use crate::arena::report::figure::write_fitted;
use crate::base::face::Face;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Placement, Point, Rect, Scene, Size, point};
use crate::engine::game::{Marks, Move, Seat};
use crate::engine::scoreboard::{self, Score};
use crate::games::catalog::AnyGame;
use crate::server::invitation::Invitation;

const WIDTH: f32 = 1600.0;
const MARGIN: f32 = 50.0;
const HEAD: f32 = 120.0;

/// It is always equally wide in its own units, so that words take the same share of any screen.
pub struct Slide {
    pub palette: &'static Palette,
    /// Below the head.
    pub body: Rect,
    pub layer: Layer,
    /// From its units to the screen's.
    pub placement: Placement,
    /// In front of `layer`, and in the screen's units.
    pub pictures: Vec<Layer>,
}

/// A game as far as it is shown.
pub struct GameShown<'a> {
    pub game: &'a AnyGame,
    pub moves: &'a [Move],
    /// By seat.
    pub names: Vec<&'a str>,
    /// A market has none.
    pub faces: [Option<Face>; 2],
    pub scores: &'a [Score],
    pub caption: String,
    pub is_over: bool,
}

impl Slide {
    pub fn new(room: Size, palette: &'static Palette) -> Self {
        let height = (WIDTH * room.height / room.width.max(1.0)).clamp(780.0, 1200.0);
        let placement = Placement::fitting(Rect::new(0.0, 0.0, WIDTH, height), room, 0.01..=10.0);
        let body = Rect::new(MARGIN, HEAD, WIDTH - 2.0 * MARGIN, height - HEAD - 12.0);
        Self { palette, body, layer: Layer::default(), placement, pictures: Vec::new() }
    }

    pub fn into_scene(self) -> Scene {
        let mut scene = Scene::from(self.layer).placed(self.placement);
        scene.layers.extend(self.pictures);
        scene
    }

    pub fn add(&mut self, scene: impl Into<Scene>) {
        self.pictures.extend(scene.into().placed(self.placement).layers);
    }

    /// In the screen's own units, so that no seams show.
    pub fn qr_code(&mut self, invitation: &Invitation, top_left: Point, side: f32) {
        let (qr_code, _) = invitation.qr_code(side * self.placement.scale);
        let corner = self.placement.point(top_left);
        let shift = point(corner.x.round(), corner.y.round());
        self.pictures.extend(Scene::from(qr_code).placed(Placement { scale: 1.0, shift }).layers);
    }

    pub fn write(&mut self, words: &str, at: Point, width: f32, align: Align, font: Font, color: Color) {
        write_fitted(&mut self.layer, words, at, width, align, font, color);
    }

    /// From the top of `area`, on as many lines as it has room for.
    pub fn write_lines(&mut self, words: &str, area: Rect, align: Align, font: Font, color: Color) {
        // A long name is one word, and should not be cut.
        let longest = words.split(' ').map(|word| font.width(word)).fold(1.0, f32::max);
        let font = Font { size: font.size * (0.99 * area.width / longest).clamp(0.75, 1.0), ..font };
        let most = ((area.height / font.line_height()) as usize).max(1);
        let x = if align == Align::Centre { area.centre().x } else { area.x };
        for (index, line) in font.wrapped(words, area.width, most).into_iter().enumerate() {
            self.layer.label(line, point(x, area.y + font.line_height() * (index as f32 + 0.5)), align, font, color);
        }
    }

    /// With `alert`, that stands out in place of `aside`.
    pub fn head(&mut self, title: &str, aside: &str, alert: Option<&str>) {
        let Self { palette, body, .. } = *self;
        let y = HEAD / 2.0;
        let taken = match alert {
            Some(alert) => {
                let font = Font::bold(52.0);
                let width = font.width(alert) + 80.0;
                let sign = Rect::new(body.right() - width, y - 42.0, width, 84.0);
                self.layer.fill(Outline::rounded(sign, 42.0), palette.accent);
                self.layer.label(alert, sign.centre(), Align::Centre, font, palette.on_accent);
                width
            }
            None => {
                let font = Font::regular(32.0);
                self.write(aside, point(body.right(), y + 6.0), 560.0, Align::Right, font, palette.muted);
                font.width(aside).min(560.0)
            }
        };
        self.write(title, point(body.x, y), body.width - taken - 40.0, Align::Left, Font::bold(60.0), palette.ink);
    }

    /// Two stand one below the other, and more in two columns.
    pub fn players(&mut self, shown: &GameShown<'_>, whole: Rect) {
        let columns = if shown.names.len() > 2 { 2 } else { 1 };
        let line = whole.height / shown.names.len().div_ceil(columns) as f32;
        let width = whole.width / columns as f32;
        let side = line * 0.8;
        for seat in Seat::up_to(shown.names.len()) {
            let top = whole.y + line * (seat.index() / columns) as f32;
            let area = Rect::new(whole.x + width * (seat.index() % columns) as f32, top, width - 8.0, line);
            let token = Rect::new(area.x, top + (line - side) / 2.0, side, side);
            self.add(shown.game.artist.token(seat, token, self.palette));
            let mut at = point(token.right() + 14.0, token.centre().y);
            if let Some(Some(face)) = shown.faces.get(seat.index()) {
                self.add(face.scene(Rect::new(at.x, top, line, line)));
                at.x += line + 10.0;
            }
            let font = Font::bold(line * 0.62);
            self.write(shown.names[seat.index()], at, area.right() - at.x, Align::Left, font, self.palette.ink);
        }
    }

    /// At the top of `area`. Gives the room that is left below it.
    pub fn board(&mut self, shown: &GameShown<'_>, area: Rect) -> f32 {
        // The charts of many firms fill the area, and are drawn large enough for a room.
        let room = (shown.names.len() > 2).then_some(Size { width: area.width / 1.5, height: area.height / 1.5 });
        let marks = Marks { room, hides_choices: room.is_some(), ..Marks::default() };
        let mut board = shown.game.artist.board(shown.moves, marks, self.palette);
        scoreboard::write_scores(&mut board, shown.scores, &[], self.palette);
        let height = area.height.min(area.width * board.area.height / board.area.width);
        self.add(Scene::from(board.layer).placed(Placement::into_area(board.area, Rect { height, ..area })));
        area.height - height
    }

    pub fn caption(&mut self, shown: &GameShown<'_>, area: Rect, align: Align, size: f32) {
        let color = if shown.is_over { self.palette.ink } else { self.palette.muted };
        self.write_lines(&shown.caption, area, align, Font { size, bold: shown.is_over }, color);
    }
}

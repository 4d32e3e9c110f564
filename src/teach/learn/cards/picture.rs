//! The cards as pictures, on the screen and on paper. Every sign differs in shape, so grey print loses nothing.

use super::deck::grid_after;
use super::set::CardSet;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Placement, Rect, Scene, point};
use crate::engine::game::{Artist, Rules, Seat};
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::{CARDS, allowed_by, card_title};
use crate::games::tic_tac_toe::invented::{InventedCard, Square, Squares, squares_of};

pub const CARD: Rect = Rect::new(0.0, 0.0, 100.0, 132.0);
pub const STRIP: Rect = Rect::new(0.0, 0.0, 116.0, 52.0);
const BOARD: Rect = Rect::new(19.0, 22.0, 62.0, 62.0);
/// For each usual card, a position that shows what it means.
const EXAMPLES: [&str; CARDS as usize] = ["1 4 2 8", "1 4 8 5", "1 5", "5 1", "1 5", "", "", "", "5 1 2 9", "1 5"];

/// What is drawn on a card.
#[derive(Clone, Debug)]
pub struct CardFace {
    pub number: Option<u8>,
    pub title: String,
    squares: Squares,
    /// Its place among the palette's bright colours.
    color: usize,
    turns: bool,
}

impl CardFace {
    pub fn of(card: u8, cards: &CardSet) -> Self {
        if let Some(invented) = cards.0.get(&card) {
            return Self::invented(card, invented);
        }
        let example = EXAMPLES.get(usize::from(card).wrapping_sub(1)).copied().unwrap_or_default();
        let grid = grid_after(&TicTacToe::Usual.read_moves(example).unwrap_or_default());
        // Cards that look at the marks, cards that only name a place, and cards about corners.
        let color = match card {
            1 | 2 => 4,
            5..=8 => 1,
            _ => 2,
        };
        let squares = squares_of(&grid, allowed_by(card, &grid));
        Self { number: Some(card), title: card_title(card), squares, color, turns: false }
    }

    pub fn invented(number: u8, card: &InventedCard) -> Self {
        Self { number: Some(number), title: card.name.clone(), squares: card.squares, color: 5, turns: card.turns }
    }

    /// To be filled in with a pen.
    pub fn blank() -> Self {
        Self { number: None, title: String::new(), squares: Squares::default(), color: 5, turns: false }
    }

    /// In the units of [`CARD`], with the marks of `me` for those of whoever plays it.
    pub fn draw(&self, me: Seat, palette: &Palette) -> Layer {
        let color = palette.brights[self.color];
        let mut layer = card_frame(color, palette);
        layer.fill(Outline::circle(point(15.0, 14.0), 10.0), color);
        if let Some(number) = self.number {
            layer.label(number.to_string(), point(15.0, 14.0), Align::Centre, Font::bold(11.5), Color::BLACK);
        }
        if self.turns {
            draw_turning_arrow(&mut layer, palette.muted);
        }
        draw_squares(&mut layer, &self.squares, me, BOARD, palette);
        self.write_title(&mut layer, Rect::new(5.0, 88.0, 90.0, 38.0), 11.0, palette);
        layer
    }

    /// Small and on its side, so that a whole pile is in view. It is in the units of [`STRIP`].
    pub fn draw_strip(&self, palette: &Palette) -> Layer {
        let color = palette.brights[self.color];
        let mut layer = Layer::default();
        layer.fill(Outline::rounded(STRIP.grown(-1.0), 8.0), palette.surface);
        layer.stroke(Outline::rounded(STRIP.grown(-1.0), 8.0), color, 2.0);
        draw_squares(&mut layer, &self.squares, Seat::First, Rect::new(6.0, 16.0, 31.0, 31.0), palette);
        if let Some(number) = self.number {
            layer.fill(Outline::rounded(Rect::new(1.0, 1.0, 22.0, 13.0), 6.5), color);
            layer.label(number.to_string(), point(12.0, 7.5), Align::Centre, Font::bold(10.0), Color::BLACK);
        }
        self.write_title(&mut layer, Rect::new(40.0, 4.0, 71.0, 44.0), 10.5, palette);
        layer
    }

    /// A long word is set smaller before it is cut.
    fn write_title(&self, layer: &mut Layer, area: Rect, size: f32, palette: &Palette) {
        let mut font = Font::bold(size);
        while font.size > 7.5 && font.wrapped(&self.title, area.width, 3).iter().any(|line| line.ends_with('…')) {
            font.size -= 0.5;
        }
        let lines = font.wrapped(&self.title, area.width, 3);
        let top = area.centre().y - 6.25 * (lines.len() as f32 - 1.0);
        for (line, row) in lines.into_iter().zip(0u8..) {
            layer.label(line, point(area.centre().x, top + 12.5 * f32::from(row)), Align::Centre, font, palette.ink);
        }
    }

    pub fn placed(&self, area: Rect, me: Seat, palette: &Palette) -> Scene {
        Scene::from(self.draw(me, palette)).placed(Placement::into_area(CARD, area))
    }
}

/// An empty card with a rim of this colour.
pub fn card_frame(color: Color, palette: &Palette) -> Layer {
    let mut layer = Layer::default();
    layer.fill(Outline::rounded(CARD.grown(-1.5), 10.0), palette.surface);
    layer.stroke(Outline::rounded(CARD.grown(-1.5), 10.0), color, 2.5);
    layer
}

/// In the card's top right corner.
fn draw_turning_arrow(layer: &mut Layer, color: Color) {
    let at = |step: u8| {
        let angle = 0.5 * f32::from(step);
        point(87.0, 13.0) + point(libm::cosf(angle), libm::sinf(angle)) * 5.0
    };
    layer.stroke(Outline::Line((1..=9).map(at).collect()), color, 1.3);
    layer.arrow(at(9), at(9) + point(5.0, 1.0), color, 1.4);
}

pub fn square_area(board: Rect, place: usize) -> Rect {
    let side = board.width / 3.0;
    Rect::new(board.x + side * (place % 3) as f32, board.y + side * (place / 3) as f32, side, side)
}

/// A board in thin lines, which takes little ink.
pub fn draw_squares(layer: &mut Layer, squares: &Squares, me: Seat, board: Rect, palette: &Palette) {
    let width = (board.width / 70.0).clamp(0.8, 2.5);
    layer.stroke(Outline::rounded(board, board.width / 20.0), palette.muted, width);
    for third in [board.width / 3.0, 2.0 * board.width / 3.0] {
        let down = vec![point(board.x + third, board.y), point(board.x + third, board.bottom())];
        let across = vec![point(board.x, board.y + third), point(board.right(), board.y + third)];
        layer.stroke(Outline::Line(down), palette.muted, width);
        layer.stroke(Outline::Line(across), palette.muted, width);
    }
    for (place, square) in squares.iter().enumerate() {
        draw_square(layer, *square, me, square_area(board, place), palette);
    }
}

pub fn draw_square(layer: &mut Layer, square: Square, me: Seat, area: Rect, palette: &Palette) {
    let inner = area.grown(-0.14 * area.width);
    match square {
        Square::Any => {}
        Square::Mine => layer.append(TicTacToe::Usual.token(me, inner, palette)),
        Square::Theirs => layer.append(TicTacToe::Usual.token(me.other(), inner, palette)),
        Square::Empty => {
            let arm = point(0.2 * area.width, 0.0);
            let dash = Outline::Line(vec![area.centre() - arm, area.centre() + arm]);
            layer.stroke(dash, palette.muted, 0.09 * area.width);
        }
        Square::Play => layer.fill(Outline::circle(area.centre(), 0.29 * area.width), palette.good),
    }
}

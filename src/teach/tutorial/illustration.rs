//! One picture of a tutorial: a position, and marks on it.

use super::change::BoardChange;
use super::contents::paper_palette;
use crate::base::scene::{Color, Layer, Outline, Palette, Point, Rect, Scene, point};
use crate::base::text::Text;
use crate::engine::game::{Marks, Move, Place, Seat};
use crate::games::catalog::AnyGame;

/// The width of the white rim that sets a mark off from the board.
const RIM: f32 = 2.0;

/// In the order in which they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A piece that is captured.
    Faded(Place),
    /// A piece that goes over to the seat with this index.
    Flipped(Place, usize),
    Ring(Place),
    Arrow(Place, Place),
    /// An arrow for what is not allowed.
    Attempt(Place, Place),
    /// Only ever for what is not allowed.
    Cross(Place),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Illustration {
    /// Those that led to the position.
    pub moves: Vec<Move>,
    /// The legal moves that the marks show.
    pub shown: Vec<Move>,
    pub marks: Vec<Mark>,
    pub caption: Text,
}

pub fn marks_of(change: &BoardChange) -> Vec<Mark> {
    let mut marks: Vec<Mark> = change.taken.iter().map(|piece| Mark::Faded(piece.place)).collect();
    marks.extend(change.steps().map(|(from, to)| Mark::Arrow(from, to)));
    if change.is_placement() {
        marks.extend(change.landed.iter().map(|piece| Mark::Ring(piece.place)));
    }
    marks
}

impl Illustration {
    /// Its caption. A piece's name is written small, so one that begins a sentence gets its capital here.
    pub fn words(&self) -> String {
        let mut words = String::new();
        let mut begins_sentence = true;
        for letter in self.caption.to_string().chars() {
            words.push(if begins_sentence { letter.to_uppercase().next().unwrap_or(letter) } else { letter });
            if letter != ' ' {
                begins_sentence = letter == '.';
            }
        }
        words
    }

    /// A move that puts a new piece down, to be shown faintly.
    fn preview(&self) -> Option<Move> {
        let is_placement =
            self.marks.iter().all(|mark| matches!(mark, Mark::Ring(_) | Mark::Faded(_) | Mark::Flipped(..)));
        if is_placement { self.shown.first().copied() } else { None }
    }

    /// In the units of the game's picture. The colours are the same in either theme, since the boards' are.
    pub fn overlay(&self, game: &AnyGame) -> Layer {
        let mut layer = Layer::default();
        let Some(pieces) = &game.pieces else { return layer };
        let Palette { good, bad, .. } = Palette::LIGHT;
        let at = |place| pieces.point(place);
        let cell = at((0, 0)).distance(at((1, 0))).min(70.0);
        let mut marks = self.marks.clone();
        marks.sort();
        for mark in marks {
            match mark {
                Mark::Faded(place) => {
                    for _ in 0..2 {
                        layer.fill(Outline::circle(at(place), 0.48 * cell), Color::WHITE.faded(0.4));
                    }
                }
                Mark::Flipped(place, seat) => {
                    layer.fill(Outline::circle(at(place), 0.2 * cell + RIM / 2.0), Color::WHITE);
                    layer.append(game.artist.token(
                        Seat::BOTH[seat],
                        Rect::around(at(place), 0.45 * cell, 0.45 * cell),
                        &paper_palette(),
                    ));
                }
                Mark::Ring(place) => {
                    layer.stroke(Outline::circle(at(place), 0.5 * cell), Color::WHITE, 3.5 + RIM);
                    layer.stroke(Outline::circle(at(place), 0.5 * cell), good, 3.5);
                }
                Mark::Arrow(from, to) => draw_arrow(&mut layer, at(from), at(to), 0.0, cell, good),
                Mark::Attempt(from, to) => draw_arrow(&mut layer, at(from), at(to), 0.22, cell, bad),
                Mark::Cross(place) => draw_cross(&mut layer, at(place), cell, bad),
            }
        }
        layer
    }

    pub fn picture(&self, game: &AnyGame) -> (Scene, Rect) {
        let marks = Marks { preview: self.preview(), hides_last_move: !self.marks.is_empty(), ..Marks::default() };
        let mut board = game.artist.board(&self.moves, marks, &paper_palette());
        board.layer.append(self.overlay(game));
        (board.layer.into(), board.area)
    }
}

/// It stops `cells_short` of its end.
fn draw_arrow(layer: &mut Layer, from: Point, to: Point, cells_short: f32, cell: f32, color: Color) {
    let one_cell = (to - from) * (cell / from.distance(to));
    let start = from + one_cell * 0.3;
    let end = to - one_cell * cells_short;
    layer.arrow(start, end + one_cell * (RIM / cell), Color::WHITE, 0.1 * cell + RIM / 2.0);
    layer.arrow(start, end, color, 0.1 * cell);
}

/// On a disc at the cell's corner, it neither hides the piece nor passes for a player's cross.
fn draw_cross(layer: &mut Layer, at: Point, cell: f32, color: Color) {
    let middle = at + point(0.3, -0.3) * cell;
    layer.fill(Outline::circle(middle, 0.28 * cell + RIM), Color::WHITE);
    layer.fill(Outline::circle(middle, 0.28 * cell), color);
    // Twice, which makes the soft edges of the thin lines whiter.
    for _ in 0..2 {
        for direction in [point(1.0, 1.0), point(1.0, -1.0)] {
            let arm = direction * (0.12 * cell);
            layer.stroke(Outline::Line(vec![middle - arm, middle + arm]), Color::WHITE, 0.08 * cell);
        }
    }
}

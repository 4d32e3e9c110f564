//! One picture of a tutorial: a position, and marks on it.

use super::deed::Deed;
use crate::base::scene::{Color, Layer, Outline, Palette, Rect, Scene, point};
use crate::base::text::Text;
use crate::engine::game::{Marks, Move, Place};
use crate::games::catalog::AnyGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A piece that is captured.
    Faded(Place),
    Ring(Place),
    Arrow(Place, Place),
    /// An arrow for what is not allowed.
    Attempt(Place, Place),
    /// Only ever for what is not allowed.
    Cross(Place),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plate {
    /// Those that led to the position.
    pub moves: Vec<Move>,
    /// The legal moves that the marks show.
    pub shown: Vec<Move>,
    pub marks: Vec<Mark>,
    pub caption: Text,
}

pub fn marks_of(deed: &Deed) -> impl Iterator<Item = Mark> {
    let placed = deed.landed.iter().filter(|_| deed.lifted.is_empty()).map(|piece| Mark::Ring(piece.place));
    deed.taken
        .iter()
        .map(|piece| Mark::Faded(piece.place))
        .chain(deed.steps().map(|(from, to)| Mark::Arrow(from, to)))
        .chain(placed)
}

impl Plate {
    /// Its caption. A piece's name may begin a sentence, and is written small.
    pub fn words(&self) -> String {
        let mut is_first = true;
        let letters = self.caption.to_string().chars().collect::<Vec<_>>();
        let capital = |letter: char| {
            let was_first = is_first && letter != ' ';
            is_first = letter == '.' || is_first && letter == ' ';
            if was_first { letter.to_uppercase().next().unwrap_or(letter) } else { letter }
        };
        letters.into_iter().map(capital).collect()
    }

    /// A move that puts a new piece down, to be shown faintly.
    pub fn preview(&self) -> Option<Move> {
        self.shown.first().copied().filter(|_| self.marks.iter().all(|mark| matches!(mark, Mark::Ring(_))))
    }

    /// In the units of the game's picture. The colours are the same in either theme, since the boards' are.
    pub fn overlay(&self, game: &AnyGame) -> Layer {
        let (mut layer, mut marks, Palette { good, bad, .. }) = (Layer::default(), self.marks.clone(), Palette::LIGHT);
        let Some(pieces) = &game.pieces else { return layer };
        let (at, cell) = (|place| pieces.point(place), pieces.point((0, 0)).distance(pieces.point((1, 0))).min(70.0));
        marks.sort();
        let mut outlined = |draw: &dyn Fn(&mut Layer, Color, f32), color| {
            draw(&mut layer, Color::WHITE, 2.0);
            draw(&mut layer, color, 0.0);
        };
        for mark in marks {
            match mark {
                Mark::Faded(place) => outlined(
                    &|layer, _, _| layer.fill(Outline::circle(at(place), 0.48 * cell), Color::WHITE.faded(0.4)),
                    good,
                ),
                Mark::Ring(place) => outlined(
                    &|layer, color, more| layer.stroke(Outline::circle(at(place), 0.5 * cell), color, 3.5 + more),
                    good,
                ),
                Mark::Arrow(from, to) | Mark::Attempt(from, to) => {
                    let along = (at(to) - at(from)) * (cell / at(from).distance(at(to)));
                    let (color, short) = if matches!(mark, Mark::Arrow(..)) { (good, 0.0) } else { (bad, 0.22) };
                    let (start, end) = (at(from) + along * 0.3, at(to) - along * short);
                    outlined(
                        &|layer, color, more| {
                            layer.arrow(start, end + along * (more / cell), color, 0.1 * cell + more / 2.0)
                        },
                        color,
                    );
                }
                Mark::Cross(place) => {
                    // On a disc at the corner, it neither hides the piece nor passes for a player's cross.
                    let middle = at(place) + point(0.3, -0.3) * cell;
                    outlined(&|layer, color, more| layer.fill(Outline::circle(middle, 0.28 * cell + more), color), bad);
                    let arms = [point(1.0, 1.0), point(1.0, -1.0)]
                        .map(|arm| arm * (0.12 * cell))
                        .map(|arm| vec![middle - arm, middle + arm]);
                    let stroke = |layer: &mut Layer, arm: &Vec<_>| {
                        layer.stroke(Outline::Line(arm.clone()), Color::WHITE, 0.08 * cell)
                    };
                    outlined(&|layer, _, _| arms.iter().for_each(|arm| stroke(layer, arm)), bad);
                }
            }
        }
        layer
    }

    pub fn picture(&self, game: &AnyGame) -> (Scene, Rect) {
        let mut board = game.artist.board(
            &self.moves,
            Marks { preview: self.preview(), hides_last_move: !self.marks.is_empty(), ..Marks::default() },
            &Palette::LIGHT,
        );
        board.layer.append(self.overlay(game));
        (board.layer.into(), board.area)
    }
}

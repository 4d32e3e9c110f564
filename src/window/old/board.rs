//! A game's board, with scores to read and click, and tokens that drop.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use iced::{Element, Fill, Length, mouse};

use super::Picture;
use crate::base::scene::{Layer, Palette, Placement, Point, Rect, Scene, Size};
use crate::base::text::say;
use crate::engine::game::{BoardPicture, Marks, Move, Seat};
use crate::engine::scoreboard::{Score, gather_on_pieces, write_scores, write_tips};
use crate::games::catalog::AnyGame;
use crate::studio::view::{Grip, Pointer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardEvent {
    Play(Move),
    /// A score was clicked. With Shift, it is to be compared with the one chosen before.
    Explain {
        rated: Move,
        compare: bool,
    },
}

#[derive(Clone, Copy)]
enum Target {
    Move(Move),
    Score(Move),
    /// A piece, by one of its moves.
    Pick(Move),
}

pub struct Board {
    pub game: AnyGame,
    pub moves: Vec<Move>,
    pub scores: Vec<Score>,
    pub ringed: Vec<Move>,
    /// The recommended move, and then those to avoid.
    pub tips: Vec<Move>,
    /// When the last move was made, if it is to be seen arriving.
    pub moved_at: Option<Instant>,
    pub takes_moves: bool,
    pub is_turned: bool,
    /// Shown as a faint token while the pointer is elsewhere.
    pub preview: Option<Move>,
    /// Drawn over the board, in its units.
    pub overlay: Layer,
    /// A move of the piece that has been picked up. The widget keeps it from one view to the next.
    pub picked: Rc<Cell<Option<Move>>>,
}

impl Board {
    pub const DROP: Duration = Duration::from_millis(260);

    pub fn new(game: &AnyGame, moves: &[Move]) -> Self {
        Self {
            game: game.clone(),
            moves: moves.to_vec(),
            scores: Vec::new(),
            ringed: Vec::new(),
            tips: Vec::new(),
            moved_at: None,
            takes_moves: false,
            is_turned: false,
            preview: None,
            overlay: Layer::default(),
            picked: Rc::default(),
        }
    }

    pub fn view<'a, M: 'a>(self, height: impl Into<Length>, on_event: impl Fn(BoardEvent) -> M + 'a) -> Element<'a, M> {
        let board = Rc::new(self);
        let (drawn, clicked, pointed, stopped) = (board.clone(), board.clone(), board.clone(), board.clone());
        Picture::new(Fill, height, move |size, palette, hover| drawn.scene(size, palette, hover))
            .on_pointer(move |pointer, size| match pointer {
                Pointer::Down(at, grip) => {
                    let target = clicked.target_at(at, size);
                    clicked.picked.set(if let Some(Target::Pick(of_piece)) = target {
                        Some(of_piece)
                    } else {
                        clicked.picked.get().filter(|_| matches!(target, Some(Target::Score(_))))
                    });
                    match target? {
                        Target::Move(played) => Some(on_event(BoardEvent::Play(played))),
                        Target::Score(rated) => {
                            Some(on_event(BoardEvent::Explain { rated, compare: grip == Grip::Select }))
                        }
                        Target::Pick(_) => None,
                    }
                }
                _ => None,
            })
            .cursor(move |at, size| {
                pointed.target_at(at, size).map_or(mouse::Interaction::None, |_| mouse::Interaction::Pointer)
            })
            .stops(move |size| {
                stopped
                    .targets(size)
                    .into_iter()
                    .map(|(event, area)| (stopped.name_of(event), area.centre()))
                    .rev()
                    .collect()
            })
            .remembering(board.picked.clone())
            .moving_until(board.moved_at.map(|moved_at| moved_at + Self::DROP))
            .into()
    }

    fn name_of(&self, target: Target) -> String {
        match target {
            Target::Move(played) => self.game.move_in_words(played).to_string(),
            Target::Score(rated) => say!("score-of", place = self.game.move_in_words(rated)),
            Target::Pick(of_piece) => say!("pick-up", named = self.game.rules.name(of_piece)),
        }
    }

    /// Once a piece is picked up, only its moves have spots. Also gives the squares of the pieces that can be.
    fn picture(&self, marks: Marks, palette: &Palette) -> (BoardPicture, Vec<(Move, Rect)>) {
        let hides_last_move = !self.overlay.shapes.is_empty();
        let marks = Marks { picked: self.picked.get(), is_turned: self.is_turned, hides_last_move, ..marks };
        let mut picture = self.game.artist.board(&self.moves, marks, palette);
        let mut pieces: Vec<(Move, Rect)> =
            picture.spots.iter().filter_map(|spot| Some((spot.stands_for, spot.from?))).collect();
        pieces.dedup_by_key(|(_, square)| *square);
        write_tips(&mut picture, &self.tips, palette);
        if let Some(from) =
            picture.spots.iter().find(|spot| Some(spot.stands_for) == self.picked.get()).map(|spot| spot.from)
        {
            picture.spots.retain(|spot| spot.from == from);
        }
        (picture, pieces)
    }

    /// What can be clicked, with what lies on top first.
    fn targets(&self, size: Size) -> Vec<(Target, Rect)> {
        let (mut picture, pieces) = self.picture(Marks { room: Some(size), ..Marks::default() }, &Palette::LIGHT);
        let (placement, legal) = (placement(picture.area, size), self.game.rules.position(&self.moves).legal);
        let is_picked = picture.spots.iter().any(|spot| Some(spot.stands_for) == self.picked.get());
        gather_on_pieces(&mut picture, &self.scores);
        let scored = picture
            .spots
            .iter()
            .filter(|spot| spot.label.width > 0.0 && self.scores.iter().any(|score| score.of == spot.stands_for));
        let playable = picture
            .spots
            .iter()
            .filter(|spot| self.takes_moves && legal.contains(&spot.stands_for) && (spot.from.is_none() || is_picked));
        scored
            .map(|spot| (Target::Score(spot.stands_for), spot.label.grown(2.0)))
            .chain(playable.map(|spot| (Target::Move(spot.stands_for), spot.target)))
            .chain(
                pieces
                    .into_iter()
                    .filter(|_| self.takes_moves)
                    .map(|(of_piece, square)| (Target::Pick(of_piece), square)),
            )
            .map(|(target, area)| (target, placement.rect(area)))
            .collect()
    }

    fn target_at(&self, at: Point, size: Size) -> Option<Target> {
        self.targets(size).into_iter().find(|(_, area)| area.contains(at)).map(|(target, _)| target)
    }

    fn scene(&self, size: Size, palette: &Palette, hover: Option<Point>) -> Scene {
        let (mut preview, mut ringed) = (self.preview, self.ringed.clone());
        match hover.and_then(|at| self.target_at(at, size)) {
            Some(Target::Move(candidate)) => preview = Some(candidate),
            Some(Target::Score(rated)) => ringed.push(rated),
            Some(Target::Pick(_)) | None => {}
        }
        let unfinished =
            self.moved_at.map_or(0.0, |moved_at| (1.0 - moved_at.elapsed().div_duration_f32(Self::DROP)).max(0.0));
        let marks =
            Marks { preview: preview.filter(|_| unfinished == 0.0), unfinished, room: Some(size), ..Marks::default() };
        let (mut picture, _) = self.picture(marks, palette);
        picture.layer.append(self.overlay.clone());
        write_scores(&mut picture, &self.scores, &ringed, palette);
        Scene::from(picture.layer).placed(placement(picture.area, size))
    }
}

fn placement(board: Rect, size: Size) -> Placement {
    Placement::fitting(board.grown(2.0), size, 0.1..=4.0)
}

pub fn token<'a, M: 'a>(game: &AnyGame, seat: Seat, side: f32) -> Element<'a, M> {
    let game = game.clone();
    Picture::new(side, side, move |size, palette, _| game.artist.token(seat, Rect::of_size(size), palette).into())
        .into()
}

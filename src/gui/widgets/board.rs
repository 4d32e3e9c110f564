//! A game's board, with scores to read and click, and tokens that drop.

use std::rc::Rc;
use std::time::{Duration, Instant};

use iced::{Element, Fill, Length, mouse};

use super::Picture;
use crate::base::text::say;
use crate::catalog::Entry;
use crate::editor::{Grip, Pointer};
use crate::game::{Marks, Move, Seat};
use crate::scene::{Palette, Placement, Point, Rect, Scene, Size};
use crate::scoreboard::{Score, write_scores, write_tips};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardEvent {
    Play(Move),
    /// A score was clicked. With Shift, it is to be compared with the one chosen before.
    Explain {
        rated: Move,
        compare: bool,
    },
}

pub struct Board {
    pub game: &'static Entry,
    pub moves: Vec<Move>,
    pub scores: Vec<Score>,
    pub ringed: Vec<Move>,
    /// The recommended move, and then those to avoid.
    pub tips: Vec<Move>,
    /// When the last move was made, if it is to be seen arriving.
    pub moved_at: Option<Instant>,
    pub takes_moves: bool,
    /// Shown as a faint token while the pointer is elsewhere.
    pub preview: Option<Move>,
}

impl Board {
    pub const DROP: Duration = Duration::from_millis(260);

    pub fn new(game: &'static Entry, moves: &[Move]) -> Self {
        Self {
            game,
            moves: moves.to_vec(),
            scores: Vec::new(),
            ringed: Vec::new(),
            tips: Vec::new(),
            moved_at: None,
            takes_moves: false,
            preview: None,
        }
    }

    pub fn view<'a, M: 'a>(self, height: impl Into<Length>, on_event: impl Fn(BoardEvent) -> M + 'a) -> Element<'a, M> {
        let board = Rc::new(self);
        let (drawn, clicked, pointed, stopped) = (board.clone(), board.clone(), board.clone(), board.clone());
        Picture::new(Fill, height, move |size, palette, hover| drawn.scene(size, palette, hover))
            .on_pointer(move |pointer, size| match pointer {
                Pointer::Down(at, grip) => clicked.event_at(at, size, grip == Grip::Select).map(&on_event),
                _ => None,
            })
            .cursor(move |at, size| {
                pointed.event_at(at, size, false).map_or(mouse::Interaction::None, |_| mouse::Interaction::Pointer)
            })
            .stops(move |size| {
                stopped
                    .targets(size)
                    .into_iter()
                    .map(|(event, area)| (stopped.name_of(event), area.centre()))
                    .rev()
                    .collect()
            })
            .moving_until(board.moved_at.map(|moved_at| moved_at + Self::DROP))
            .into()
    }

    fn name_of(&self, event: BoardEvent) -> String {
        match event {
            BoardEvent::Play(played) => self.game.move_in_words(played).to_string(),
            BoardEvent::Explain { rated, .. } => say!("score-of", place = self.game.move_in_words(rated)),
        }
    }

    /// What can be clicked, with what lies on top first.
    fn targets(&self, size: Size) -> Vec<(BoardEvent, Rect)> {
        let picture =
            self.game.artist.board(&self.moves, Marks { room: Some(size), ..Marks::default() }, &Palette::LIGHT);
        let (placement, legal) = (placement(picture.area, size), self.game.rules.position(&self.moves).legal);
        let scored = picture.spots.iter().filter(|spot| self.scores.iter().any(|score| score.of == spot.stands_for));
        let scores =
            scored.map(|spot| (BoardEvent::Explain { rated: spot.stands_for, compare: false }, spot.label.grown(2.0)));
        let playable = picture.spots.iter().filter(|spot| self.takes_moves && legal.contains(&spot.stands_for));
        scores
            .chain(playable.map(|spot| (BoardEvent::Play(spot.stands_for), spot.target)))
            .map(|(event, area)| (event, placement.rect(area)))
            .collect()
    }

    fn event_at(&self, at: Point, size: Size, compare: bool) -> Option<BoardEvent> {
        match self.targets(size).into_iter().find(|(_, area)| area.contains(at))?.0 {
            BoardEvent::Explain { rated, .. } => Some(BoardEvent::Explain { rated, compare }),
            play => Some(play),
        }
    }

    fn scene(&self, size: Size, palette: &Palette, hover: Option<Point>) -> Scene {
        let (mut preview, mut ringed) = (self.preview, self.ringed.clone());
        match hover.and_then(|at| self.event_at(at, size, false)) {
            Some(BoardEvent::Play(candidate)) => preview = Some(candidate),
            Some(BoardEvent::Explain { rated, .. }) => ringed.push(rated),
            None => {}
        }
        let unfinished =
            self.moved_at.map_or(0.0, |moved_at| (1.0 - moved_at.elapsed().div_duration_f32(Self::DROP)).max(0.0));
        let mut picture = self.game.artist.board(
            &self.moves,
            Marks { preview: preview.filter(|_| unfinished == 0.0), unfinished, room: Some(size), is_bare: false },
            palette,
        );
        write_scores(&mut picture, &self.scores, &ringed, palette);
        write_tips(&mut picture, &self.tips, palette);
        Scene::from(picture.layer).placed(placement(picture.area, size))
    }
}

fn placement(board: Rect, size: Size) -> Placement {
    Placement::fitting(board.grown(2.0), size, 0.1..=4.0)
}

pub fn token<'a, M: 'a>(game: &'static Entry, seat: Seat, side: f32) -> Element<'a, M> {
    Picture::new(side, side, move |size, palette, _| game.artist.token(seat, Rect::of_size(size), palette).into())
        .into()
}

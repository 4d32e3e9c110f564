//! A game's board, with scores to read and press, and tokens that drop.

use std::rc::Rc;
use std::time::Duration;

use super::view::{Animation, Length, Picture, Surface, Target, View};
use crate::base::scene::{Layer, Palette, Placement, Point, Rect, Scene, Size};
use crate::base::text::say;
use crate::engine::game::{BoardPicture, Marks, Move, Seat};
use crate::engine::scoreboard::{Score, gather_on_pieces, write_scores, write_tips};
use crate::games::catalog::AnyGame;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardEvent {
    Play(Move),
    /// A score was pressed. With Shift, it is to be compared with the one chosen before.
    Explain {
        rated: Move,
        compare: bool,
    },
    /// A piece was picked up, by one of its moves, or put down again.
    Pick(Option<Move>),
}

/// What a screen keeps for its board from one view to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardState {
    picked: Option<Move>,
    animation: Option<Animation>,
}

impl BoardState {
    /// For a position whose last move is to be seen arriving.
    pub fn arriving() -> Self {
        Self { picked: None, animation: Some(Animation::new(Board::DROP)) }
    }

    /// Call it with every event of the board.
    pub fn follow(&mut self, event: BoardEvent) {
        match event {
            BoardEvent::Pick(picked) => self.picked = picked,
            BoardEvent::Play(_) => self.picked = None,
            BoardEvent::Explain { .. } => {}
        }
    }
}

pub struct Board {
    pub game: AnyGame,
    pub moves: Vec<Move>,
    pub state: BoardState,
    pub scores: Vec<Score>,
    pub ringed: Vec<Move>,
    /// The recommended move, and then those to avoid.
    pub tips: Vec<Move>,
    pub takes_moves: bool,
    pub is_turned: bool,
    /// Shown as a faint token while the pointer is elsewhere.
    pub preview: Option<Move>,
    /// Drawn over the board, in its units.
    pub overlay: Layer,
}

impl Board {
    pub const DROP: Duration = Duration::from_millis(260);

    pub fn new(game: &AnyGame, moves: &[Move]) -> Self {
        Self {
            game: game.clone(),
            moves: moves.to_vec(),
            state: BoardState::default(),
            scores: Vec::new(),
            ringed: Vec::new(),
            tips: Vec::new(),
            takes_moves: false,
            is_turned: false,
            preview: None,
            overlay: Layer::default(),
        }
    }

    pub fn view<'a, M: 'a>(self, height: impl Into<Length>, on_event: impl Fn(BoardEvent) -> M + 'a) -> View<'a, M> {
        let board = Rc::new(self);
        let drawn = board.clone();
        let put_down = board.state.picked.map(|_| on_event(BoardEvent::Pick(None)));
        Picture::new(Length::Fill, height, move |surface| drawn.scene(surface))
            .named(board.game.title())
            .animation(board.state.animation)
            .on_miss(put_down)
            .targets(move |size| {
                let mut targets = Vec::new();
                for (event, area) in board.events(size) {
                    let mut target = Target::new(board.name_of(event), area, on_event(event));
                    if let BoardEvent::Explain { rated, .. } = event {
                        target.on_second_press = Some(on_event(BoardEvent::Explain { rated, compare: true }));
                    }
                    targets.push(target);
                }
                targets
            })
            .into()
    }

    fn name_of(&self, event: BoardEvent) -> String {
        match event {
            BoardEvent::Play(played) => self.game.move_in_words(played).to_string(),
            BoardEvent::Explain { rated, .. } => say!("score-of", place = self.game.move_in_words(rated)),
            BoardEvent::Pick(of_piece) => {
                say!("pick-up", named = of_piece.map(|of_piece| self.game.rules.name(of_piece)).unwrap_or_default())
            }
        }
    }

    /// Once a piece is picked up, only its moves have spots. Also gives the squares of the pieces that can be.
    fn picture(&self, marks: Marks, palette: &Palette) -> (BoardPicture, Vec<(Move, Rect)>) {
        let hides_last_move = !self.overlay.shapes.is_empty();
        let marks = Marks { picked: self.state.picked, is_turned: self.is_turned, hides_last_move, ..marks };
        let mut picture = self.game.artist.board(&self.moves, marks, palette);
        let mut pieces: Vec<(Move, Rect)> =
            picture.spots.iter().filter_map(|spot| Some((spot.stands_for, spot.from?))).collect();
        pieces.dedup_by_key(|(_, square)| *square);
        write_tips(&mut picture, &self.tips, palette);
        let picked = picture.spots.iter().find(|spot| Some(spot.stands_for) == self.state.picked);
        if let Some(from) = picked.map(|spot| spot.from) {
            picture.spots.retain(|spot| spot.from == from);
        }
        (picture, pieces)
    }

    /// What a press does in each area, with what lies on top first.
    fn events(&self, size: Size) -> Vec<(BoardEvent, Rect)> {
        let (mut picture, pieces) = self.picture(Marks { room: Some(size), ..Marks::default() }, &Palette::LIGHT);
        let placement = placement(picture.area, size);
        let is_picked = picture.spots.iter().any(|spot| Some(spot.stands_for) == self.state.picked);
        gather_on_pieces(&mut picture, &self.scores);
        let mut events = Vec::new();
        for spot in &picture.spots {
            if spot.label.width > 0.0 && self.scores.iter().any(|score| score.of == spot.stands_for) {
                let explain = BoardEvent::Explain { rated: spot.stands_for, compare: false };
                events.push((explain, placement.rect(spot.label.grown(2.0))));
            }
        }
        if !self.takes_moves {
            return events;
        }
        let legal = self.game.rules.position(&self.moves).legal;
        for spot in &picture.spots {
            if legal.contains(&spot.stands_for) && (spot.from.is_none() || is_picked) {
                events.push((BoardEvent::Play(spot.stands_for), placement.rect(spot.target)));
            }
        }
        for (of_piece, square) in pieces {
            events.push((BoardEvent::Pick(Some(of_piece)), placement.rect(square)));
        }
        events
    }

    fn event_at(&self, at: Point, size: Size) -> Option<BoardEvent> {
        self.events(size).into_iter().find(|(_, area)| area.contains(at)).map(|(event, _)| event)
    }

    fn scene(&self, Surface { size, palette, hover, unfinished }: Surface) -> Scene {
        let mut preview = self.preview;
        let mut ringed = self.ringed.clone();
        match hover.and_then(|at| self.event_at(at, size)) {
            Some(BoardEvent::Play(candidate)) => preview = Some(candidate),
            Some(BoardEvent::Explain { rated, .. }) => ringed.push(rated),
            Some(BoardEvent::Pick(_)) | None => {}
        }
        if unfinished > 0.0 {
            preview = None;
        }
        let (mut picture, _) =
            self.picture(Marks { preview, unfinished, room: Some(size), ..Marks::default() }, palette);
        picture.layer.append(self.overlay.clone());
        write_scores(&mut picture, &self.scores, &ringed, palette);
        Scene::from(picture.layer).placed(placement(picture.area, size))
    }
}

fn placement(board: Rect, size: Size) -> Placement {
    Placement::fitting(board.grown(2.0), size, 0.1..=4.0)
}

pub fn token<'a, M>(game: &AnyGame, seat: Seat, side: f32) -> View<'a, M> {
    let game = game.clone();
    Picture::new(side, side, move |surface| {
        game.artist.token(seat, Rect::of_size(surface.size), surface.palette).into()
    })
    .into()
}

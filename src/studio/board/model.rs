//! What a board shows, and what a press does in each of its areas.

use std::time::Duration;

use super::players::Players;
use crate::base::scene::celebration::{CONFETTI_TIME, confetti};
use crate::base::scene::{Layer, Palette, Placement, Rect, Scene, Size};
use crate::engine::game::{BoardPicture, Marks, Move, Seat, Spot};
use crate::engine::scoreboard::{
    Correction, Score, gather_on_pieces, lies_on_cell, write_correction, write_scores, write_tips,
};
use crate::games::catalog::AnyGame;
use crate::studio::view::{Animation, Surface};

/// Of a celebration's time. The move arrives before it.
const CONFETTI_SHARE: f32 = 0.8125;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardEvent {
    Play(Move),
    /// A score was pressed. With Shift, it is to be compared with the one chosen before.
    Explain {
        rated: Move,
        compare: bool,
    },
    /// A piece was picked up, or put down again.
    Pick(Option<Picked>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picked {
    /// One of the piece's moves.
    pub by: Move,
    /// That move's square is chosen too, but several moves share it, as promotions do.
    pub is_placed: bool,
}

/// What a press on a score does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScoreUse {
    Explains,
    /// Where a score lies on its move, as on a line between dots, the press makes the move.
    YieldsToMoves,
    Nothing,
}

/// What a screen keeps for its board from one view to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardState {
    pub(super) picked: Option<Picked>,
    pub(super) animation: Option<Animation>,
    /// Confetti follows the last move.
    celebrates: bool,
}

impl BoardState {
    /// For a position whose last move is to be seen arriving.
    pub fn arriving() -> Self {
        Self { animation: Some(Animation::new(Board::DROP)), ..Self::default() }
    }

    /// For a position whose last move has won the game for a person.
    pub fn celebrating() -> Self {
        let animation = Animation::new(CONFETTI_TIME.div_f32(CONFETTI_SHARE));
        Self { animation: Some(animation), celebrates: true, picked: None }
    }

    /// Call it with every event of the board.
    pub fn follow(&mut self, event: BoardEvent) {
        match event {
            BoardEvent::Pick(picked) => self.picked = picked,
            BoardEvent::Play(_) => self.picked = None,
            BoardEvent::Explain { .. } => {}
        }
    }

    pub(super) fn is_placed(&self) -> bool {
        self.picked.is_some_and(|picked| picked.is_placed)
    }
}

pub struct Board {
    pub game: AnyGame,
    pub moves: Vec<Move>,
    pub state: BoardState,
    pub scores: Vec<Score>,
    pub score_use: ScoreUse,
    pub ringed: Vec<Move>,
    /// The recommended move, and then those to avoid.
    pub tips: Vec<Move>,
    pub correction: Option<Correction>,
    pub takes_moves: bool,
    pub is_turned: bool,
    /// Shown as a faint token while the pointer is elsewhere.
    pub preview: Option<Move>,
    /// Drawn over the board, in its units.
    pub overlay: Layer,
    /// They are shown where there is room beside the board.
    pub players: Option<Players>,
    /// See [`Marks::viewer`].
    pub viewer: Option<Seat>,
    /// See [`Marks::hides_choices`].
    pub hides_choices: bool,
}

/// The board as it lies in its room. Areas are in the room's units.
pub(super) struct Layout {
    pub placement: Placement,
    /// What a press does in each area, with what lies on top first.
    pub events: Vec<(BoardEvent, Rect)>,
    /// Scores that are shown but cannot be pressed, each with its move's area.
    pub bare_scores: Vec<(Move, Rect)>,
    /// Scores that fill their cells, and so are pressed and read as cells.
    pub cell_scores: Vec<(Move, Rect)>,
}

impl Board {
    pub const DROP: Duration = Duration::from_millis(400);

    pub fn new(game: &AnyGame, moves: &[Move]) -> Self {
        Self {
            game: game.clone(),
            moves: moves.to_vec(),
            state: BoardState::default(),
            scores: Vec::new(),
            score_use: ScoreUse::Explains,
            ringed: Vec::new(),
            tips: Vec::new(),
            correction: None,
            takes_moves: false,
            is_turned: false,
            preview: None,
            overlay: Layer::default(),
            players: None,
            viewer: None,
            hides_choices: false,
        }
    }

    pub(super) fn marks(&self, room: Size) -> Marks {
        Marks {
            room: Some(room),
            picked: self.state.picked.map(|picked| picked.by),
            is_placed: self.state.is_placed(),
            is_turned: self.is_turned,
            hides_last_move: !self.overlay.shapes.is_empty(),
            viewer: self.viewer,
            hides_choices: self.hides_choices,
            ..Marks::default()
        }
    }

    /// Once a piece is picked up, only its moves have spots. Also gives the squares of the pieces that can be.
    fn picture(&self, marks: Marks, palette: &Palette) -> (BoardPicture, Vec<(Move, Rect)>) {
        let mut picture = self.game.artist.board(&self.moves, marks, palette);
        if marks.is_placed {
            return (picture, Vec::new());
        }
        let mut pieces: Vec<(Move, Rect)> =
            picture.spots.iter().filter_map(|spot| Some((spot.stands_for, spot.from?))).collect();
        pieces.dedup_by_key(|(_, square)| *square);
        write_tips(&mut picture, &self.tips, palette);
        let picked = picture.spots.iter().find(|spot| Some(spot.stands_for) == marks.picked);
        if let Some(from) = picked.map(|spot| spot.from) {
            picture.spots.retain(|spot| spot.from == from);
        }
        (picture, pieces)
    }

    pub(super) fn layout(&self, size: Size) -> Layout {
        let (mut picture, pieces) = self.picture(self.marks(size), &Palette::LIGHT);
        let placement = placement(picture.area, size);
        let mut moves = if self.takes_moves { self.move_events(&picture.spots, pieces) } else { Vec::new() };
        gather_on_pieces(&mut picture, &self.scores);
        let mut layout = Layout { placement, events: Vec::new(), bare_scores: Vec::new(), cell_scores: Vec::new() };
        for spot in &picture.spots {
            if spot.label.width == 0.0 || self.score_of(spot.stands_for).is_none() {
                continue;
            }
            let is_pressable = match self.score_use {
                ScoreUse::YieldsToMoves if spot.has_bar() => true,
                ScoreUse::Explains => true,
                ScoreUse::YieldsToMoves => !moves.iter().any(|(_, area)| spot.label.contains(area.centre())),
                ScoreUse::Nothing => false,
            };
            if is_pressable {
                let explain = BoardEvent::Explain { rated: spot.stands_for, compare: false };
                let area = if spot.has_bar() || lies_on_cell(spot) { spot.target } else { spot.label.grown(2.0) };
                layout.events.push((explain, placement.rect(area)));
                if lies_on_cell(spot) {
                    moves.retain(|(_, target)| *target != area);
                    layout.cell_scores.push((spot.stands_for, placement.rect(area)));
                }
            } else {
                layout.bare_scores.push((spot.stands_for, placement.rect(spot.target)));
            }
        }
        layout.events.extend(moves.into_iter().map(|(event, area)| (event, placement.rect(area))));
        layout
    }

    /// In the board's units.
    fn move_events(&self, spots: &[Spot], pieces: Vec<(Move, Rect)>) -> Vec<(BoardEvent, Rect)> {
        let legal = self.game.rules.position(&self.moves).legal;
        let is_picked = self.state.picked.is_some_and(|picked| spots.iter().any(|spot| spot.stands_for == picked.by));
        let mut events = Vec::new();
        for alike in spots.chunk_by(|a, b| a.from == b.from && a.target == b.target) {
            let Spot { stands_for, from, target, .. } = alike[0];
            // A bar is too narrow to make a move with.
            if alike[0].has_bar() || !legal.contains(&stands_for) || (from.is_some() && !is_picked) {
                continue;
            }
            let placed = BoardEvent::Pick(Some(Picked { by: stands_for, is_placed: true }));
            events.push((if alike.len() == 1 { BoardEvent::Play(stands_for) } else { placed }, target));
        }
        for (by, square) in pieces {
            events.push((BoardEvent::Pick(Some(Picked { by, is_placed: false })), square));
        }
        events
    }

    pub(super) fn score_of(&self, rated: Move) -> Option<&Score> {
        self.scores.iter().find(|score| score.of == rated)
    }

    pub(super) fn scene(&self, Surface { size, palette, hover, unfinished }: Surface) -> Scene {
        let mut preview = self.preview;
        let mut ringed = self.ringed.clone();
        match hover.and_then(|at| self.layout(size).events.into_iter().find(|(_, area)| area.contains(at))) {
            Some((BoardEvent::Play(candidate), _)) => preview = Some(candidate),
            Some((BoardEvent::Explain { rated, .. }, _)) => {
                ringed.push(rated);
                // A bar has no label of its own.
                preview = if self.game.rules.market_decisions().is_empty() { preview } else { Some(rated) };
            }
            Some((BoardEvent::Pick(_), _)) | None => {}
        }
        if unfinished > 0.0 {
            preview = None;
        }
        let confetti_share = if self.state.celebrates { CONFETTI_SHARE } else { 0.0 };
        let of_move = ((unfinished - confetti_share) / (1.0 - confetti_share)).max(0.0);
        let (mut picture, _) = self.picture(Marks { preview, unfinished: of_move, ..self.marks(size) }, palette);
        picture.layer.append(self.overlay.clone());
        if let Some(correction) = self.correction {
            write_correction(&mut picture, correction, palette);
        }
        write_scores(&mut picture, &self.scores, &ringed, palette);
        let placement = placement(picture.area, size);
        let mut scene = Scene::from(picture.layer).placed(placement);
        if let (Some(players), Some(layer)) = (self.players, scene.layers.last_mut()) {
            layer.append(players.beside(&self.game, placement.rect(picture.area), size, palette));
        }
        if unfinished > 0.0 && unfinished <= confetti_share {
            scene.layers.push(confetti(Rect::of_size(size), unfinished / confetti_share, palette));
        }
        scene
    }
}

fn placement(board: Rect, size: Size) -> Placement {
    Placement::fitting(board.grown(2.0), size, 0.1..=4.0)
}

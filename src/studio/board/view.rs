//! A board as a picture whose targets and cells have names.

use std::rc::Rc;

use super::model::{Board, BoardEvent, Layout, Picked};
use crate::base::scene::{Rect, Size};
use crate::base::text::say;
use crate::engine::game::{Move, NamedCell, Seat};
use crate::games::catalog::AnyGame;
use crate::studio::view::{Cell, Length, Picture, Target, View};

impl Board {
    pub fn view<'a, M: 'a>(self, height: impl Into<Length>, on_event: impl Fn(BoardEvent) -> M + 'a) -> View<'a, M> {
        let board = Rc::new(self);
        let (drawn, read) = (board.clone(), board.clone());
        let put_down = board.state.picked.map(|_| on_event(BoardEvent::Pick(None)));
        Picture::new(Length::Fill, height, move |surface| drawn.scene(surface))
            .named(board.game.title())
            .animation(board.state.animation)
            .on_miss(put_down)
            .grid(board.moves.len(), move |size| read.cells(size))
            .targets(move |size| {
                let layout = board.layout(size);
                layout.events.iter().map(|(event, area)| board.target(*event, *area, &layout, &on_event)).collect()
            })
            .into()
    }

    fn target<M>(
        &self,
        event: BoardEvent,
        area: Rect,
        layout: &Layout,
        on_event: impl Fn(BoardEvent) -> M,
    ) -> Target<M> {
        let mut target = Target::new(self.name_of(event), area, on_event(event));
        if let BoardEvent::Explain { rated, .. } = event {
            target.value = Some(self.score_in_words(rated));
            target.on_second_press = Some(on_event(BoardEvent::Explain { rated, compare: true }));
            target.is_on_grid = layout.cell_scores.contains(&(rated, area));
        } else {
            target.is_on_grid = true;
        }
        target
    }

    fn name_of(&self, event: BoardEvent) -> String {
        match event {
            BoardEvent::Play(played) => self.game.move_in_words(played).to_string(),
            BoardEvent::Explain { rated, .. } => say!("score-of", place = self.game.move_in_words(rated)),
            BoardEvent::Pick(Some(Picked { by, is_placed: true })) => {
                say!("choose-promotion", named = self.game.rules.name(by))
            }
            BoardEvent::Pick(picked) => {
                say!("pick-up", named = picked.map(|picked| self.game.rules.name(picked.by)).unwrap_or_default())
            }
        }
    }

    fn score_in_words(&self, rated: Move) -> String {
        self.score_of(rated).and_then(|score| score.words.clone()).unwrap_or_else(|| say!("score-vetoed"))
    }

    fn cells(&self, size: Size) -> Vec<Vec<Cell>> {
        let layout = self.layout(size);
        if self.state.is_placed() {
            // The choices cover the board.
            let choices = layout.events.iter().filter(|(event, _)| matches!(event, BoardEvent::Play(_)));
            return vec![choices.map(|(event, area)| Cell { name: self.name_of(*event), area: *area }).collect()];
        }
        let rows = self.game.artist.cells_after(&self.moves, self.marks(size));
        rows.into_iter().map(|row| row.into_iter().map(|cell| self.cell(cell, &layout)).collect()).collect()
    }

    /// Its name also says what the marks on it say to the eye.
    fn cell(&self, cell: NamedCell, layout: &Layout) -> Cell {
        let area = layout.placement.rect(cell.area);
        let mut moves = layout.events.iter().filter(|(event, _)| !matches!(event, BoardEvent::Explain { .. }));
        let mut name = match moves.find(|(_, target)| target.contains(area.centre())).map(|(event, _)| *event) {
            Some(BoardEvent::Pick(picked)) if picked == self.state.picked => say!("cell-picked", cell = cell.name),
            Some(BoardEvent::Pick(Some(Picked { is_placed: false, .. }))) => say!("cell-can-move", cell = cell.name),
            Some(_) if self.state.picked.is_some() => say!("cell-move-here", cell = cell.name),
            _ => cell.name.to_string(),
        };
        let mut scores = layout.bare_scores.iter().chain(&layout.cell_scores);
        if let Some(&(rated, _)) = scores.find(|(_, target)| target.contains(area.centre())) {
            let score = self.name_of(BoardEvent::Explain { rated, compare: false });
            name = say!("cell-scored", cell = name, score = score, value = self.score_in_words(rated));
        }
        Cell { name, area }
    }
}

pub fn token<'a, M>(game: &AnyGame, seat: Seat, side: f32) -> View<'a, M> {
    let game = game.clone();
    Picture::new(side, side, move |surface| {
        game.artist.token(seat, Rect::of_size(surface.size), surface.palette).into()
    })
    .into()
}

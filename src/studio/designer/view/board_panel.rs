//! The board's shape and size, and whole starting positions.

use super::diagram;
use super::parts::{complaints, stepper, thumbnail, tile};
use crate::base::text::say;
use crate::games::defined::definition::{Fault, Shape};
use crate::studio::designer::message::Message;
use crate::studio::designer::model::painting::Pattern;
use crate::studio::designer::model::{Dimension, Edit};
use crate::studio::designer::state::Designer;
use crate::studio::view::{Gap, Group, Length, body, column, heading, row};

pub fn is_about_board(fault: &Fault) -> bool {
    ["shape", "size", "columns", "rows", "holes", "start"].contains(&fault.key)
}

impl Designer {
    pub(super) fn board_panel(&self) -> Group<'_, Message> {
        let board = &self.design.rules().board;
        let shapes = Shape::WORDS.map(|(word, shape)| {
            let (picture, name) = (diagram::of_shape(shape, 48.0, 38.0), say!("design-shape-name", shape = word));
            tile(picture, name, shape == board.shape, Message::Edit(Edit::Shape(shape)))
        });
        let dimensions = if board.shape.is_regular() {
            vec![(Dimension::Side, say!("design-side"))]
        } else {
            vec![(Dimension::Columns, say!("design-columns")), (Dimension::Rows, say!("design-rows"))]
        };
        let sizes = dimensions.into_iter().map(|(dimension, name)| {
            let grow = |by| dimension.grown(board, by).map(|_| Message::Edit(Edit::Grow(dimension, by)));
            row![body(&name).width(Length::Fill), stepper(&name, dimension.of(board), grow(-1), grow(1))]
        });
        let faults = complaints(self.design.faults().iter().filter(|fault| is_about_board(fault)));
        column![
            column![heading(say!("design-shape")), Group::flow(shapes)].extend(sizes),
            column![heading(say!("design-start"))].extend(faults).push(self.patterns()),
        ]
        .gap(Gap::Vast)
    }

    fn patterns(&self) -> Group<'_, Message> {
        let rules = self.design.rules();
        let fitting = Pattern::WORDS.into_iter().filter(|(_, pattern)| pattern.suits(&rules.board));
        Group::flow(fitting.map(|(word, pattern)| {
            let mut filled = rules.clone();
            pattern.fill(&mut filled, self.kind);
            let (is_chosen, name) = (filled == *rules, say!("design-pattern", pattern = word));
            tile(thumbnail(filled, 78.0, 60.0), name, is_chosen, Message::Edit(Edit::Fill(pattern, self.kind)))
        }))
    }
}

//! The board beside the canvas, and the panel of tabs under it.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill, FillPortion};

use super::{Build, Message, Tab};
use crate::arena::pins::Pinned;
use crate::base::text::{Text, say};
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::Opinion;
use crate::engine::scoreboard;
use crate::studio::editor::Edit;
use crate::window::look::{GAP, TIGHT};
use crate::window::old::{
    Board, Icon, Mood, body, filler, list_item, name_and_about, notice, panel, quiet, scrolling, shortened, strong,
    tabs, token, tool,
};

/// The first control after this mark is the panel's first.
pub const PANEL_START: &str = "panel-start";

impl Build {
    pub(super) fn side(&self) -> Element<'_, Message> {
        let pins =
            self.probe.evaluation.as_ref().map(|evaluation| &evaluation.pins[..]).filter(|pins| !pins.is_empty());
        let kept = pins
            .map(|pins| format!(" {}/{}", pins.iter().filter(|pin| **pin == Ok(true)).count(), pins.len()))
            .unwrap_or_default();
        let first = if self.editor.selection().is_empty() && self.editor.selected_wire().is_none() {
            say!("tab-strategy")
        } else {
            say!("tab-block")
        };
        let names =
            [(first, Tab::Block), (say!("tab-why"), Tab::Why), (format!("{}{kept}", say!("tab-pins")), Tab::Pins)];
        let pin_sign =
            pins.map(|pins| if pins.iter().all(|pin| *pin == Ok(true)) { Mood::Good } else { Mood::Bad }.sign());
        let content = match self.tab {
            Tab::Block => self.inspector(),
            Tab::Why => self.why(),
            Tab::Pins => self.pins(),
        };
        let failure = self.probe.evaluation.as_ref().and_then(|evaluation| evaluation.ratings.as_ref().err());
        let lower = column![
            failure.map(
                |failure| notice(Mood::Bad, body(failure.to_string()).size(crate::window::look::SMALL)).width(Fill)
            ),
            tabs(names.map(|(name, tab)| (name, tab == self.tab, Message::Tab(tab)))).push(pin_sign),
            container(scrolling(content).height(Fill)).id(PANEL_START),
        ];
        panel(
            column![
                self.board_head(),
                self.board().view(FillPortion(if self.is_roomy() { 9 } else { 13 }), Message::Board),
                lower.spacing(GAP).height(FillPortion(12))
            ]
            .spacing(TIGHT),
            348,
        )
        .into()
    }

    /// While the debugger runs, it is the board as the current block sees it.
    fn board(&self) -> Board {
        let game = self.editor.game.clone();
        if let Some(step) = self.probe.current_step().filter(|_| self.tab == Tab::Why) {
            let score = scoreboard::Score {
                of: step.current,
                words: Some(crate::base::number::brief(step.after)),
                is_best: false,
                worth: None,
            };
            let imagined = Board::new(&game, &[&self.probe.moves[..], &step.imagined].concat());
            return Board { scores: vec![score], ringed: vec![step.current], preview: Some(step.current), ..imagined };
        }
        let ratings = self.probe.evaluation.as_ref().and_then(|evaluation| evaluation.ratings.clone().ok());
        let explained = self.probe.explained.map(|explained| explained.filter(|_| self.tab == Tab::Why));
        Board {
            scores: scoreboard::scores(&ratings.map_or(Opinion::None, Opinion::Scores)),
            ringed: explained.into_iter().flatten().collect(),
            preview: explained[0],
            moved_at: self.moved_at,
            takes_moves: true,
            ..Board::new(&game, &self.probe.moves)
        }
    }

    fn board_head(&self) -> Element<'_, Message> {
        let (game, moves) = (self.editor.game.clone(), &self.probe.moves);
        let position = game.rules.position(moves);
        let (seat, words): (Option<Seat>, String) =
            match (self.probe.current_step().filter(|_| self.tab == Tab::Why), position.outcome) {
                (Some(step), _) if step.me != position.mover => (Some(step.me), say!("imagined-their-turn")),
                (Some(step), _) if !step.imagined.is_empty() => (Some(step.me), say!("imagined-my-turn")),
                (_, Some(Outcome::Won(seat))) => (Some(seat), say!("has-won")),
                (_, Some(Outcome::Drawn)) => (None, say!("draw")),
                _ if self.is_evaluating => (Some(position.mover), say!("working")),
                _ if position.is_sealed => (Some(position.mover), say!("rival-has-chosen")),
                _ => (Some(position.mover), say!("my-turn")),
            };
        let shorter = |length| (!moves.is_empty()).then(|| Message::SetPosition(moves[..length].to_vec(), None));
        row![
            seat.map(|seat| token(&game, seat, 22.0)),
            container(strong(shortened(&words, 200.0))).padding([0, 6]),
            filler(),
            tool(Icon::Undo, say!("take-back"), shorter(moves.len().saturating_sub(1))),
            tool(Icon::Dice, say!("random-position"), Message::RandomPosition),
            tool(Icon::Close, say!("clear-board"), shorter(0)),
        ]
        .align_y(Center)
        .into()
    }

    fn pins(&self) -> Element<'_, Message> {
        let document = self.editor.document();
        let item = |(index, pin): (usize, &crate::engine::strategy::Pin)| {
            let verdict = self.probe.evaluation.as_ref().and_then(|evaluation| evaluation.pins.get(index).cloned());
            let pinned: Result<Pinned, Text> = Pinned::read(pin, document);
            let (mood, state) = match verdict {
                Some(Ok(true)) => (Mood::Good, say!("pin-holds")),
                Some(Ok(false)) => (Mood::Bad, say!("pin-fails")),
                Some(Err(cause)) => (Mood::Warning, cause.to_string()),
                None => (Mood::Warning, say!("pin-waits")),
            };
            let wish = pinned.as_ref().map_or_else(|_| pin.candidate.clone(), |pinned| pinned.wish().to_string());
            let show = pinned
                .ok()
                .filter(|pinned| pinned.game == self.editor.game)
                .map(|pinned| Message::SetPosition(pinned.moves, Some(pinned.candidate)));
            let line = row![mood.sign(), name_and_about(&wish, &format!("{state} · {}", pin.moves))]
                .spacing(GAP)
                .align_y(Center);
            row![
                list_item(line, false, show),
                tool(Icon::Trash, say!("remove-pin"), Message::Edit(Edit::RemovePin(index)))
            ]
            .align_y(Center)
            .into()
        };
        Column::with_children(document.pins.iter().enumerate().map(item))
            .push(quiet(say!("pins-about")))
            .spacing(TIGHT)
            .into()
    }
}

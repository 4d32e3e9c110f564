//! The card on the canvas that shows a win which the strategy would miss.

use iced::widget::{column, container, opaque, row};
use iced::{Bottom, Center, Element, Fill, Right, Task};

use super::{Build, Message};
use crate::base::chance::Seed;
use crate::base::text::say;
use crate::games::catalog::AnyGame;
use crate::studio::editor::missed_win::MissedWin;
use crate::window::look::{self, GAP, SMALL, TIGHT};
use crate::window::old::background::{self, Running};
use crate::window::old::{Board, Icon, Mood, body, button, strong, tool};

/// A strategy by its fingerprint, and the game that it plays.
pub type Subject = (Seed, AnyGame);

#[derive(Default)]
pub struct Watch {
    /// The last search, which may be over.
    search: Option<(Subject, Running)>,
    /// It stays during the next search, so that the card does not flicker.
    found: Option<MissedWin>,
    /// Until the strategy misses no win.
    pub is_closed: bool,
}

impl Watch {
    pub fn take(&mut self, subject: Subject, found: Option<MissedWin>) {
        if self.search.as_ref().is_some_and(|(wanted, _)| *wanted == subject) {
            self.is_closed &= found.is_some();
            self.found = found;
        }
    }
}

impl Build {
    pub(super) fn look_for_missed_win(&mut self) -> Task<Message> {
        let (game, strategy) = (self.editor.game.clone(), self.editor.report().checked.clone());
        let Some(strategy) = strategy.filter(|strategy| MissedWin::is_possible(strategy, &game)) else {
            self.watch = Watch::default();
            return Task::none();
        };
        let subject = (strategy.fingerprint(), game.clone());
        if self.watch.search.as_ref().is_some_and(|(searched, _)| *searched == subject) {
            return Task::none();
        }
        let job = self.watch.search.insert((subject.clone(), Running::default())).1.0.clone();
        background::work(move || {
            let found = MissedWin::find(&strategy, &game, &job);
            (!job.is_cancelled()).then_some(Message::MissedWin(subject, found))
        })
        .and_then(Task::done)
    }

    pub(super) fn missed_win(&self) -> Option<&MissedWin> {
        self.watch.found.as_ref()
    }

    /// The block on the canvas that takes a win's points away.
    pub(super) fn win_spoiler(&self) -> Option<String> {
        let part = self.editor.trail().last().and_then(|view| view.part.as_ref());
        let place = self.missed_win()?.culprit.as_ref().filter(|_| !self.editor.is_read_only())?;
        place.node.clone().filter(|_| place.part.as_ref() == part)
    }

    pub(super) fn missed_win_card(&self) -> Option<Element<'_, Message>> {
        let (missed, game) = (self.missed_win().filter(|_| !self.watch.is_closed)?, self.editor.game.clone());
        let board =
            Board { preview: Some(missed.winning), tips: vec![missed.winning], ..Board::new(&game, &missed.moves) };
        let head = row![
            Mood::Warning.sign(),
            strong(say!("missed-win")).width(Fill),
            tool(Icon::Close, say!("close"), Message::CloseMissedWin)
        ];
        let words = column![
            head.spacing(GAP).align_y(Center),
            body(missed.in_words(&game).to_string()).size(SMALL),
            button(say!("missed-win-why"), Message::SetPosition(missed.moves.clone(), Some(missed.winning)))
                .padding([3, 9]),
        ];
        let content = row![container(board.view(120, Message::Board)).width(130), words.spacing(TIGHT)];
        let card = container(content.spacing(GAP).align_y(Center))
            .padding(GAP)
            .max_width(500)
            .style(look::tinted(Mood::Warning.shade()));
        Some(container(opaque(card)).width(Fill).height(Fill).align_x(Right).align_y(Bottom).padding(GAP).into())
    }
}

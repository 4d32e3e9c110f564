//! The strategy against the ladder, and which edit helped.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill, Right};

use super::history::Version;
use super::view::gain;
use crate::arena::analysis::Unit;
use crate::base::number;
use crate::base::text::{say, text};
use crate::games::catalog;
use crate::studio::build::{Build, Message};
use crate::studio::editor::{Edit, change};
use crate::window::look::{GAP, SMALL};
use crate::window::old::{body, labelled, list_item, progress, quiet, shortened, strong, title};

impl Build {
    pub(super) fn ladder_view(&self) -> Column<'_, Message> {
        let history = &self.strength.history;
        let earlier = history.versions.iter().rev().map(|version| self.history_line(version));
        let earlier = labelled(say!("history"), Column::with_children(earlier).spacing(1));
        let Some(Version { marks, .. }) = history.current() else {
            return column![quiet(say!("why-needs-strategy")), (!history.versions.is_empty()).then_some(earlier)];
        };
        let head = marks.mean().map(|share| {
            let games = text!("count-games", count = marks.games());
            let about = say!("strength-about", margin = share.plus_minus(), games = games, unit = share.unit.name());
            row![title(share.show()), quiet(about).width(Fill)].spacing(GAP + 2.0).align_y(Center)
        });
        let unit = Unit::of(&self.editor.game);
        let names = if unit == Unit::Share { 96 } else { 164 };
        let rungs = catalog::rungs(&self.editor.game).enumerate().map(|(rung, opponent)| {
            let share = marks.against(rung);
            let figure =
                body(share.map(|share| unit.show(share)).unwrap_or_default()).size(SMALL).width(44).align_x(Right);
            row![body(opponent.name()).size(SMALL).width(names), progress(self.bar_length(share)), figure]
                .spacing(GAP)
                .align_y(Center)
                .into()
        });
        let state = match history.is_measuring() {
            true => say!("strength-sharpening", share = number::percent(history.share_measured().into())),
            false => say!("strength-hint"),
        };
        column![head, Column::with_children(rungs).spacing(3), container(quiet(state)).height(36), earlier]
    }

    fn history_line<'a>(&'a self, version: &'a Version) -> Element<'a, Message> {
        let words = version.before.as_ref().map_or_else(
            || say!("history-start"),
            |(before, _)| change::in_words(before, &version.document, self.editor.library()),
        );
        let share = version.marks.mean().map(|share| strong(share.show()).size(SMALL).width(44).align_x(Right));
        let line = row![body(shortened(&words, 420.0)).size(SMALL).width(Fill), version.gain().map(gain), share];
        let back = Message::Edit(Edit::Restore(version.document.clone()));
        list_item(line.spacing(GAP).align_y(Center), self.strength.history.is_current(version), back).into()
    }
}

//! The strategy against the ladder, and which edit helped.

use super::parts::gain;
use crate::arena::analysis::{Scorecard, Unit};
use crate::base::face::Face;
use crate::base::number;
use crate::base::text::{say, text};
use crate::games::catalog;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::build::strength::{self, Analysis, Version};
use crate::studio::editor::{Edit, change};
use crate::studio::view::{
    Align, Button, Gap, Group, Icon, Length, TypeSize, View, button, column, face, labelled, list_item, quiet, row,
    shortened, small, strong, title, tool,
};

impl Build {
    pub(super) fn ladder_tool(&self) -> Group<'_, Message> {
        let game = &self.editor.game;
        let history = &self.strength.history;
        let lines = history.versions.iter().rev().map(|version| self.history_line(version));
        let edits = labelled(say!("history"), Group::column(lines).gap(Gap::Hair));
        let Some(Version { scorecard, .. }) = history.current() else {
            return column![quiet(say!("why-needs-strategy")), (!history.versions.is_empty()).then_some(edits)];
        };
        let head = scorecard.mean().map(|mean| {
            let games = text!("count-games", count = scorecard.games());
            let about =
                say!("strength-about", margin = mean.margin_in_words(game), games = games, unit = mean.unit.name());
            row![title(mean.in_words(game)), quiet(about).width(Length::Fill)]
        });
        let state = match history.share_measured() {
            Some(share) => say!("strength-sharpening", share = number::percent(share.into())),
            None => say!("strength-hint"),
        };
        let label = if self.lost.is_searching() { say!("lost-looking") } else { say!("lost-show") };
        let lost = self.find_lost(None).map(|find| button(label, find));
        let firms = game.rules.seats();
        let at_tables = (firms > 2).then(|| quiet(say!("strength-at-tables", firms = firms)));
        column![head, self.rungs(scorecard), at_tables, lost, column![quiet(state)].height(36.0), edits]
    }

    fn rungs(&self, scorecard: &Scorecard) -> Group<'_, Message> {
        let unit = Unit::of(&self.editor.game);
        let name_width = if unit == Unit::Share { 96.0 } else { 132.0 };
        let mut list = column![].gap(Gap::Hair);
        for (rung, opponent) in catalog::rungs(&self.editor.game).enumerate() {
            let result = scorecard.against(rung);
            let figure = result.map(|result| unit.show(result, &self.editor.game)).unwrap_or_default();
            let line = row![
                self.editor.game.market().is_none().then(|| face(face_after(opponent.face(), result), 28.0)),
                small(opponent.title()).width(name_width),
                View::Progress(self.bar_length(result)),
                small(figure).width(self.figure_width()).align(Align::End),
            ];
            let (name, find) = if unit == Unit::Profit {
                let find = Message::Strength(strength::Message::Run(Analysis::PoorestGame(rung)));
                (say!("poorest-game-show", name = opponent.title()), Some(find))
            } else {
                (say!("lost-show-against", name = opponent.title()), self.find_lost(Some(rung)))
            };
            list = list.push(line.push(find.map(|find| tool(Icon::Help, name, find))));
        }
        list
    }

    /// Money needs room for its currency and its thousands.
    fn figure_width(&self) -> f32 {
        if self.editor.game.market().is_some() { 68.0 } else { 44.0 }
    }

    fn history_line(&self, version: &Version) -> Button<'_, Message> {
        let game = &self.editor.game;
        let words = match &version.before {
            Some((before, _)) => change::in_words(before, &version.document, self.editor.library()),
            None => say!("history-start"),
        };
        let mean = version.scorecard.mean().map(|mean| strong(mean.in_words(game)).size(TypeSize::Small));
        let line = row![
            small(shortened(&words, 420.0)).width(Length::Fill),
            version.gain().map(|change| gain(change, game)),
            mean.map(|mean| mean.width(self.figure_width()).align(Align::End)),
        ];
        let go_back = Message::Edit(Edit::Restore(version.document.clone()));
        list_item(line, self.strength.history.is_current(version), go_back)
    }
}

/// An opponent looks sad once the strategy takes more than half the points from it.
fn face_after(face: Face, share: Option<f64>) -> Face {
    if share.is_some_and(|share| share > 0.5) { face.sad() } else { face }
}

//! The desk's dialogs: all about one team, its new name, and which entries are alike.

use super::mending::Mending;
use super::message::Message;
use super::state::{Desk, OpenDialog};
use super::view::is_left_out;
use crate::arena::workshop::Participant;
use crate::base::problem::Problem;
use crate::base::text::say;
use crate::studio::graph;
use crate::studio::view::{
    Align, Dialog, Gap, Group, Length, Mood, View, body, button, column, face, flow, notice, quiet, scrolling, small,
};

const WIDEST: f32 = 860.0;
const GRAPH_WIDTH: f32 = 770.0;
const MOST_PROBLEMS: usize = 3;

impl Desk {
    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        Some(match self.dialog.as_ref()? {
            OpenDialog::Details(_, mending) => self.details(self.shown()?.1, mending.as_ref()),
            OpenDialog::Rename(place, renaming) => {
                let back = Message::Show(place.clone());
                renaming.dialog(&self.shown()?.1.name, Message::TypeName, Message::Rename, back)
            }
            OpenDialog::Likenesses => {
                let notes = Group::column(self.register.as_ref()?.likenesses.iter().map(body));
                let content = column![quiet(say!("desk-likenesses-about")), scrolling(notes)];
                Dialog::new(say!("desk-likenesses"), content, Message::Close).width(600.0)
            }
        })
    }

    fn details<'a>(&self, shown: &Participant, mending: Option<&Mending>) -> Dialog<'a, Message> {
        let unit = if self.setup.game.market().is_some() { say!("market-profit") } else { say!("tool-strength") };
        let strength =
            self.strength_of(shown).map(|strength| format!("{unit}: {}", strength.in_words(&self.setup.game)));
        let facts = flow![
            self.face_of(shown).map(|own| face(own, 48.0)),
            self.entry_of(shown),
            self.progress_of(shown).map(small),
            strength.map(small)
        ];
        let problems = shown.entry.iter().flat_map(|entry| &entry.problems).take(MOST_PROBLEMS);
        let problem = |problem: &Problem| {
            let words = match problem.line.filter(|_| mending.is_some()) {
                Some(line) => format!("{}: {}", say!("desk-line", number = line), problem.message),
                None => problem.message.to_string(),
            };
            notice(Mood::Bad, body(words)).width(Length::Fill)
        };
        let work: View<'a, Message> = match (mending, &shown.strategy) {
            (Some(mending), _) => column![quiet(say!("desk-mend-about")), mending.view()].into(),
            (None, Some(source)) => graph::of_entry(source, GRAPH_WIDTH),
            (None, None) if shown.entry.is_some() => View::Nothing,
            (None, None) => quiet(say!("desk-nothing-saved")).into(),
        };
        let content = Group::column(problems.map(problem)).push(work).width(Length::Fill);
        let content = column![facts.gap(Gap::Wide).align_y(Align::Centre).width(Length::Fill), scrolling(content)];
        let open = (shown.strategy.is_some() && mending.is_none()).then(|| {
            let label = if is_left_out(shown) { say!("desk-open-at-mistake") } else { say!("desk-open") };
            button(label, Message::OpenInBuild).primary()
        });
        Dialog::new(shown.name.clone(), content, Message::Close)
            .width(WIDEST)
            .max_height(860.0)
            .button(button(say!("rename"), Message::AskForName))
            .button(open)
    }
}

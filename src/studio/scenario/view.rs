//! The dialog around the fields: the markets on offer, what the figures imply, and the buttons.

use super::draft::Fault;
use super::form::{Change, Message, ScenarioForm};
use crate::base::text::say;
use crate::games::catalog::{Scenario, Trade};
use crate::studio::host::UPLOAD_GROUP;
use crate::studio::section;
use crate::studio::view::{
    Align, Dialog, Gap, Group, Icon, Length, Mood, Tone, View, button, column, flow, icon_and_label, notice, quiet,
    row, scrolling, shortened, small, tool,
};

/// A phone's style sheet keeps it in view.
const NOTE: &str = "market-note";

impl ScenarioForm {
    pub fn dialog(&self) -> Dialog<'_, Message> {
        let if_sound = |message| self.reading.is_ok().then_some(message);
        let middle = match &self.payoffs {
            Some(payoffs) => column![section::view(payoffs, None), self.other_view()].height(Length::Fill).into(),
            None => self.fields_and_outlook(),
        };
        let note = self.note.as_ref().map(|(mood, words)| notice(*mood, small(words)).width(Length::Fill).id(NOTE));
        let mut dialog = Dialog::new(
            say!("scenario"),
            column![self.offers(), self.notice_of_leaving(), middle, note],
            self.dismissal(),
        )
        .width(980.0)
        .max_height(760.0)
        .button(self.file_buttons())
        .button(button(say!("cancel"), Message::Close));
        if self.reach.can_set_folder {
            let for_folder = button(say!("scenario-for-folder"), if_sound(Message::Apply { is_for_folder: true }));
            dialog = dialog.button(for_folder.hint(say!("scenario-for-folder-about")));
        }
        dialog.button(button(say!("rules-apply"), if_sound(Message::Apply { is_for_folder: false })).primary())
    }

    fn fields_and_outlook(&self) -> View<'_, Message> {
        let outlook = match &self.reading {
            Ok(outlook) => {
                let scenario = &outlook.scenario;
                let about = (!scenario.is_own()).then(|| quiet(scenario.about()));
                column![about, self.shock_buttons(), outlook.view(), self.other_view()]
            }
            Err(fault) => {
                let mood = if matches!(fault, Fault::Unfinished(_)) { Mood::Tip } else { Mood::Bad };
                column![notice(mood, small(fault.in_words())).width(Length::Fill)]
            }
        };
        let panes = row![pane(self.fields(), 4), pane(outlook.width(Length::Fill), 3)];
        panes.gap(Gap::Vast).align_y(Align::Start).height(Length::Fill).turning().into()
    }

    fn other_view(&self) -> View<'_, Message> {
        if self.draft.trade == Trade::Venture {
            return View::Nothing;
        }
        let words = if self.payoffs.is_some() { say!("scenario-settings") } else { say!("scenario-payoffs") };
        button(words, Message::Change(Change::ShowPayoffs(self.payoffs.is_none()))).small().into()
    }

    /// The saved markets, those that were only applied or typed, and the bundled ones.
    fn offers(&self) -> Group<'_, Message> {
        let bundled = Scenario::bundled(self.draft.trade).iter().map(|(_, scenario)| scenario);
        let mut offers = flow![icon_and_label(Icon::Plus, say!("market-new"), Message::Change(Change::New)).small()];
        let mut titles: Vec<String> = Vec::new();
        for offered in self.saved().chain(&self.unsaved).chain(bundled) {
            let title = shortened(&offered.title().to_string(), 220.0);
            let namesakes = titles.iter().filter(|earlier| **earlier == title).count();
            let words = if namesakes == 0 { title.clone() } else { format!("{title} {}", namesakes + 1) };
            titles.push(title);
            let tone = if self.scenario() == Some(offered) { Tone::Chosen } else { Tone::Quiet };
            offers = offers.push(button(words, Message::Change(Change::Take(offered.clone()))).tone(tone).small());
        }
        for file in &self.markets.broken {
            let explain = Message::Change(Change::Explain(file.clone()));
            offers = offers.push(icon_and_label(Icon::Warning, file.file_name(), explain).quiet().small());
        }
        column![scrolling(offers.gap(Gap::Hair).width(Length::Fill)).max_height(96.0), View::Divider].gap(Gap::Snug)
    }

    fn file_buttons(&self) -> Group<'_, Message> {
        let if_sound = |change| self.reading.is_ok().then_some(Message::Change(change));
        let namesake = self.scenario().and_then(|scenario| self.markets.namesake(scenario));
        let is_saved = namesake.is_some_and(|(_, saved)| Some(saved) == self.scenario());
        let words = if namesake.is_some() && !is_saved { say!("market-replace") } else { say!("market-save") };
        let mut buttons = row![button(words, if_sound(Change::Save).filter(|_| !is_saved))].gap(Gap::Tight);
        if let Some((file, _)) = namesake {
            buttons = buttons.push(tool(Icon::Trash, say!("market-delete"), if_sound(Change::Delete(file.clone()))));
        }
        if self.reach.is_in_browser {
            let upload = button(say!("upload-strategy"), Message::Change(Change::ChooseUpload));
            buttons = buttons.push(button(say!("download"), if_sound(Change::Download)));
            buttons = buttons.push(row![upload].id(UPLOAD_GROUP));
        }
        buttons
    }
}

fn pane(content: Group<'_, Message>, shares: u16) -> Group<'_, Message> {
    column![scrolling(content).height(Length::Fill)].width(Length::Shares(shares))
}

//! How the file browser looks.

use super::browser::{self, Browser, Purpose};
use super::message::Message;
use crate::arena::tournament;
use crate::base::text::{printable, say};
use crate::games::catalog;
use crate::studio::request::Intent;
use crate::studio::view::{
    Align, Button, DIALOG_FIELD, Dialog, Gap, Group, Icon, Length, Mood, Paragraph, body, button, choices, column,
    field, labelled, list_item, name_and_about, notice, quiet, row, scrolling, tool,
};

fn item<'a>(name: &str, about: &str, message: Message) -> Button<'a, Message> {
    list_item(name_and_about(name, about), false, message)
}

impl Browser {
    pub fn dialog(&self) -> Dialog<'_, Message> {
        if self.purpose == Purpose::Open { self.dialog_to_open() } else { self.dialog_to_save(false) }
    }

    fn folder_field(&self) -> Group<'_, Message> {
        let path = field(say!("folder"), &self.typed_folder, |typed| Message::Browser(browser::Message::Folder(typed)));
        let up = self.folder.parent().map(|parent| Message::Browser(browser::Message::Enter(parent)));
        labelled(say!("folder"), row![path, tool(Icon::Up, say!("folder-up"), up)].gap(Gap::Tight))
    }

    fn folder_items(&self) -> impl Iterator<Item = Button<'_, Message>> {
        self.listing.folders.iter().map(|folder| {
            let enter = Message::Browser(browser::Message::Enter(folder.clone()));
            list_item(row![Icon::Folder, body(printable(&folder.file_name()))], false, enter)
        })
    }

    pub fn dialog_to_save(&self, is_busy: bool) -> Dialog<'_, Message> {
        let (title, accept) = match self.purpose {
            Purpose::HandIn => (say!("hand-in"), say!("hand-in-now")),
            Purpose::Picture => (say!("save-picture"), say!("save")),
            Purpose::Tournament => (say!("save-tournament"), say!("save")),
            Purpose::Workshop => (say!("new-workshop"), say!("create")),
            Purpose::Open | Purpose::SaveAs => (say!("save-title"), say!("save")),
        };
        let mut dialog = Dialog::new(title, self.form_to_save(), Message::Cancel);
        // A new folder would be of no use for a hand-in, since nobody looks there.
        if self.purpose == Purpose::HandIn {
            dialog = dialog.button(button(say!("use-class-server"), Message::JoinClass));
        } else if self.complaint.is_some() && self.lacks_folder() {
            dialog = dialog.button(button(say!("make-folder"), Message::Browser(browser::Message::MakeFolder)));
        }
        let accept = if is_busy { button(say!("handing-in"), None) } else { button(accept, Message::Accept) };
        dialog.button(button(say!("cancel"), Message::Cancel)).button(accept.primary())
    }

    fn form_to_save(&self) -> Group<'_, Message> {
        let about = match self.purpose {
            Purpose::HandIn => Some(say!("hand-in-about")),
            Purpose::Workshop => Some(say!("new-workshop-about", game = self.game.title())),
            _ => None,
        };
        let label = if self.purpose == Purpose::HandIn { say!("team-name") } else { say!("name") };
        let name = field(label, &self.name, |name| Message::Browser(browser::Message::Name(name)))
            .id(DIALOG_FIELD)
            .on_submit(Message::Accept);
        let endings = ["png", "svg"].map(|ending| {
            (ending.to_uppercase(), ending == self.ending, Message::Browser(browser::Message::Ending(ending)))
        });
        let folders = scrolling(Group::column(self.folder_items()).gap(Gap::Zero)).height(100.0);
        column![
            about.map(body),
            name.labelled().push(self.target_note()),
            (self.purpose == Purpose::Picture).then(|| choices(endings)),
            self.folder_field(),
            (!self.listing.folders.is_empty()).then_some(folders),
            self.complaint.as_ref().map(|complaint| notice(Mood::Bad, body(complaint)).width(Length::Fill)),
        ]
    }

    fn target_note(&self) -> Option<Paragraph> {
        let name = self.target().ok()?.file_name();
        match self.purpose {
            // An entry gets the first file name that is free.
            Purpose::HandIn => None,
            Purpose::Workshop => Some(quiet(say!("folder-is", folder = name))),
            _ => Some(quiet(say!("file-is", file = name))),
        }
    }

    fn dialog_to_open(&self) -> Dialog<'_, Message> {
        let own = column![self.folder_field(), scrolling(self.own_list()).height(340.0)];
        let bundled = labelled(say!("group-bundled"), scrolling(self.bundled_list()).height(378.0)).width(290.0);
        let lists = row![own, bundled].gap(Gap::Vast).align_y(Align::Start);
        let mut dialog = Dialog::new(say!("open-title"), lists, Message::Cancel).width(780.0);
        if self.listing.strategies.len() >= 2 || self.has_tournament_file {
            dialog = dialog.button(button(say!("folder-as-tournament"), Message::Accept));
        }
        dialog.button(button(say!("cancel"), Message::Cancel))
    }

    fn own_list(&self) -> Group<'_, Message> {
        let mut list = column![].gap(Gap::Zero);
        for found in &self.listing.tournaments {
            list = list.push(item(&found.name, &found.about, Message::OpenTournament(found.opens.clone())));
        }
        for found in &self.listing.strategies {
            list = list.push(item(&found.name, &found.about, Message::Do(Intent::OpenFile(found.opens.clone()))));
        }
        if list.children.is_empty() {
            list = list.push(quiet(say!("no-strategies-here")));
        }
        if self.is_in_offered_folder() {
            for found in &self.from_elsewhere {
                list = list.push(item(&found.name, &found.about, Message::Do(found.opens.clone())));
            }
        }
        list.extend(self.folder_items())
    }

    fn bundled_list(&self) -> Group<'_, Message> {
        let strategies = catalog::bundled(&self.game).map(|source| {
            let about = source.about().unwrap_or_default();
            item(&source.document.name, &about, Message::Do(Intent::OpenBundled(source.clone())))
        });
        let tournaments = tournament::bundled(&self.game)
            .into_iter()
            .map(|(stem, name)| item(&name, &say!("screen-tournament"), Message::OpenTournament(self.folder.at(stem))));
        let list = column![].gap(Gap::Zero);
        if self.prefers_tournaments {
            list.extend(tournaments).extend(strategies)
        } else {
            list.extend(strategies).extend(tournaments)
        }
    }
}

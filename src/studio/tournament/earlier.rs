//! The folder's saved tournaments: to open, or to tick and compare.

use std::collections::HashSet;

use crate::arena::archive::{self, Summary};
use crate::base::storage::Location;
use crate::base::teams;
use crate::base::text::{Text, printable, say};
use crate::games::catalog::AnyGame;
use crate::studio::desk::parts::ago;
use crate::studio::view::{
    Align, Button, Gap, Group, Icon, Length, View, body, column, heading, list_item, name_and_about, quiet, row,
    scrolling, shortened, strong, tool,
};

#[derive(Clone, Debug)]
pub enum Message {
    Open(Location),
    Toggle(Location),
    AskToDelete(Location),
    /// Shows how the teams have grown over the ticked tournaments.
    Compare,
}

#[derive(Default)]
pub struct Earlier {
    /// Oldest first.
    saved: Vec<Summary>,
    /// Their game is not known, so they are listed for every game.
    damaged: Vec<Location>,
    ticks: HashSet<Location>,
}

impl Earlier {
    pub fn read(&mut self, folder: &Location, game: &AnyGame) {
        let folders = teams::workshop_above(folder).into_iter().chain([folder.to_owned()]);
        self.saved.clear();
        self.damaged.clear();
        for folder in folders.flat_map(|folder| archive::results_in(&folder)) {
            match Summary::load(&folder).ok().and_then(|saved| Some((saved.game()?, saved))) {
                Some((own, saved)) if own.is_version_of(game) => self.saved.push(saved),
                Some(_) => {}
                None => self.damaged.push(folder),
            }
        }
    }

    pub fn toggle(&mut self, folder: Location) {
        if !self.ticks.remove(&folder) {
            self.ticks.insert(folder);
        }
    }

    pub fn ticked(&self) -> Vec<Location> {
        self.saved.iter().map(|saved| saved.folder.clone()).filter(|folder| self.ticks.contains(folder)).collect()
    }

    pub fn view(&self, can_delete: bool) -> Group<'_, Message> {
        let head = heading(say!("earlier"));
        if self.saved.is_empty() && self.damaged.is_empty() {
            return column![head, quiet(say!("no-earlier"))];
        }
        let mut lines = column![].gap(Gap::Hair);
        let with_delete = |line: View<'static, Message>, folder: &Location| {
            let name = say!("delete-named", name = printable(&folder.file_name()));
            row![line, can_delete.then(|| tool(Icon::Trash, name, Message::AskToDelete(folder.clone())))].gap(Gap::Zero)
        };
        for saved in self.saved.iter().rev() {
            lines = lines.push(with_delete(self.line(saved), &saved.folder));
        }
        for folder in self.damaged.iter().rev() {
            let words = name_and_about(&printable(&folder.file_name()), &say!("earlier-damaged"));
            lines = lines.push(with_delete(list_item(words, false, Message::Open(folder.clone())).into(), folder));
        }
        let label = body(say!("show-progress")).width(Length::Fill).align(Align::Centre);
        let compare = Button::new(label, (self.ticked().len() >= 2).then_some(Message::Compare));
        column![head, scrolling(lines).height(Length::Fill), quiet(say!("earlier-hint")), compare.width(Length::Fill)]
    }

    fn line(&self, saved: &Summary) -> View<'static, Message> {
        let folder_name = printable(&saved.folder.file_name());
        let mut about = Vec::new();
        if !saved.is_finished {
            about.push(say!("earlier-unfinished"));
        }
        if let Some(subtitle) = saved.game().and_then(|game| game.subtitle()) {
            about.push(subtitle.to_string());
        }
        let name = printable(&saved.name);
        about.extend(Some(Text::new(format!("system-{}", saved.system)).to_string()).filter(|system| *system != name));
        about.push(match folder_name.split_once('-').and_then(|(number, _)| number.parse::<u32>().ok()) {
            Some(number) => say!("earlier-about", number = number, players = saved.players()),
            None => shortened(&folder_name, 300.0),
        });
        about.extend(saved.age().map(ago));
        let icon = if self.ticks.contains(&saved.folder) { Icon::Ticked } else { Icon::Unticked };
        // The panel is narrow, so each fact has a line.
        let about = Group::column(about.iter().map(quiet)).gap(Gap::Zero);
        let words = column![strong(shortened(&name, 520.0)), about].gap(Gap::Zero).width(Length::Fill);
        row![
            tool(icon, say!("earlier-tick", folder = folder_name), Message::Toggle(saved.folder.clone())),
            list_item(words, false, Message::Open(saved.folder.clone()))
        ]
        .gap(Gap::Zero)
        .width(Length::Fill)
        .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_that_do_not_open_are_listed_too() {
        let folder = Location::in_memory();
        let mut earlier = Earlier::default();
        crate::testing::file(&folder, "results/001-cup/tournament.json", "{");
        earlier.read(&folder, &crate::games::catalog::default_game());
        assert_eq!(earlier.damaged, [folder.join("results/001-cup")]);
    }
}

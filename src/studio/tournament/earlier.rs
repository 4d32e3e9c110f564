//! The folder's saved tournaments: to open, or to tick and compare.

use std::collections::HashSet;
use std::time::Duration;

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::Message;
use crate::arena::archive::{self, Summary};
use crate::base::storage::Location;
use crate::base::teams;
use crate::base::text::{Text, printable, say};
use crate::games::catalog::AnyGame;
use crate::window::look::GAP;
use crate::window::old::{Icon, Press, body, heading, list_item, name_and_about, quiet, scrolling, tool};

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
        (self.saved, self.damaged) = (Vec::new(), Vec::new());
        for folder in folders.flat_map(|folder| archive::results_in(&folder)) {
            match Summary::load(&folder).ok().and_then(|saved| Some((saved.game()?, saved))) {
                Some((own, saved)) if own.name == game.name => self.saved.push(saved),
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

    pub fn view(&self) -> Element<'_, Message> {
        let head = heading(say!("earlier"));
        if self.saved.is_empty() && self.damaged.is_empty() {
            return column![head, quiet(say!("no-earlier"))].spacing(GAP).into();
        }
        let line = |saved: &Summary| {
            let (folder, name) = (saved.folder.clone(), printable(&saved.folder.file_name()));
            let icon = if self.ticks.contains(&folder) { Icon::Ticked } else { Icon::Unticked };
            let about = say!(
                "earlier-about",
                system = Text::new(format!("system-{}", saved.system)),
                players = saved.players(),
                folder = &name
            );
            let (variant, age) =
                (saved.game().as_ref().and_then(AnyGame::variant), saved.played.and_then(|at| at.elapsed().ok()));
            let about = variant.map(|name| name.to_string()).into_iter().chain([about]).chain(age.map(ago));
            let about = about.collect::<Vec<_>>().join(" · ");
            row![
                tool(icon, say!("earlier-tick", folder = name), Message::TickSaved(folder.clone())),
                list_item(name_and_about(&printable(&saved.name), &about), false, Message::OpenSaved(folder))
            ]
            .align_y(Center)
            .into()
        };
        let damaged = |folder: &Location| {
            let words = name_and_about(&printable(&folder.file_name()), &say!("earlier-damaged"));
            list_item(words, false, Message::OpenSaved(folder.clone())).into()
        };
        let lines = self.saved.iter().rev().map(line).chain(self.damaged.iter().rev().map(damaged));
        let measure = (self.ticked().len() >= 2).then_some(Message::Measure);
        column![
            head,
            scrolling(Column::with_children(lines)).height(Fill),
            quiet(say!("earlier-hint")),
            Press::new(body(say!("show-progress")).width(Fill).center(), measure).width(Fill)
        ]
        .spacing(GAP)
        .into()
    }
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => say!("ago-now"),
        minutes @ ..60 => say!("ago-minutes", count = minutes),
        minutes @ ..1440 => say!("ago-hours", count = minutes / 60),
        minutes => say!("ago-days", count = (minutes + 720) / 1440),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_that_do_not_open_are_listed_too() {
        let (folder, mut earlier) = (Location::in_memory(), Earlier::default());
        crate::testing::file(&folder, "results/001-cup/tournament.json", "{");
        earlier.read(&folder, &crate::games::catalog::default_game());
        assert_eq!(earlier.damaged, [folder.join("results/001-cup")]);
    }
}

//! The question before the class's data is deleted, with all that goes and all that stays.

use super::message::Message;
use crate::base::storage::Location;
use crate::base::text::{Text, say, text};
use crate::server::class::{Class, Store};
use crate::server::commands::Command;
use crate::studio::view::{Align, Dialog, Gap, Group, Icon, Length, body, button, column, quiet, row, scrolling};

/// A paragraph's length is limited, so a long list is several.
const FILES_IN_A_PARAGRAPH: usize = 8;

pub struct Deletion {
    deleted: Vec<Item>,
    /// Tournaments that were run without the server.
    kept: Item,
    has_study_games: bool,
}

struct Item {
    words: Text,
    files: Vec<String>,
}

impl Deletion {
    pub fn new(class: &Class, store: &Store) -> Self {
        let short = |path: &Location| path.path_from(&store.home).unwrap_or(path.path()).display().to_string();
        let item = |words, paths: &[Location]| Item { words, files: paths.iter().map(short).collect() };
        let mut deleted = vec![item(text!("deleted-teams", count = class.teams.len()), &[])];
        let entries = store.entry_paths(class);
        if !entries.is_empty() {
            deleted.push(item(text!("deleted-entries", count = entries.len()), &entries));
        }
        let versions = store.version_paths().len();
        if versions > 0 {
            deleted.push(item(text!("deleted-versions", count = versions), &[]));
        }
        let work = store.team_work_paths(class);
        if !work.is_empty() {
            deleted.push(item(text!("deleted-work", count = work.len()), &[]));
        }
        let results = store.own_results(class);
        if !results.is_empty() {
            deleted.push(item(text!("deleted-results", count = results.len()), &results));
        }
        let markets = store.live_paths().len();
        if markets > 0 {
            deleted.push(item(text!("live-deleted", count = markets), &[]));
        }
        let games: usize = class.studies.iter().map(|study| study.all_games().count()).sum();
        if !class.studies.is_empty() {
            deleted.push(item(text!("deleted-studies", count = class.studies.len(), games = games), &[]));
        }
        Self {
            deleted,
            kept: item(text!("results-that-stay"), &store.others_results(class)),
            has_study_games: games > 0,
        }
    }

    pub fn dialog(&self) -> Dialog<'_, Message> {
        let lines = self.deleted.iter().map(|item| row![Icon::Trash, item.view()].align_y(Align::Start));
        let content = Group::column(lines)
            .push(body(say!("deleted-nothing-else")))
            .push((!self.kept.files.is_empty()).then(|| self.kept.view()));
        let download =
            self.has_study_games.then(|| button(say!("download-studies"), Message::DownloadStudies).primary());
        Dialog::new(say!("delete-class-question"), scrolling(content), Message::CloseDialog)
            .width(640.0)
            .button(button(say!("cancel"), Message::CloseDialog))
            .button(download)
            .button(button(say!("delete-class"), Message::Do(Command::DeleteClass)))
    }
}

impl Item {
    fn view<'a>(&self) -> Group<'a, Message> {
        let files = self.files.chunks(FILES_IN_A_PARAGRAPH).map(|files| quiet(files.join(", ")));
        column![body(&self.words)].extend(files).gap(Gap::Hair).width(Length::Fill)
    }
}

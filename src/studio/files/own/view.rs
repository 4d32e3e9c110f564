//! How "My strategies" looks, and the warning that work is not saved.

use super::copies::Uncopied;
use super::keeper::{ListDialog, Page};
use super::list::{self, Stored};
use super::message::{BlockMessage, Message as Own};
use super::upload::arrival::Arrival;
use super::upload::batch::{in_words, shown};
use super::{blocks_view, copies_view, examples};
use crate::base::spelling::shortened;
use crate::base::text::{printable, say};
use crate::engine::strategy::ANY_GAME;
use crate::games::catalog;
use crate::studio::build::Build;
use crate::studio::files::message::Message;
use crate::studio::files::state::Files;
use crate::studio::host::{UPLOAD_GROUP, UploadLimits};
use crate::studio::request::Intent;
use crate::studio::view::{
    Button, ButtonSize, DIALOG_FIELD, Dialog, Gap, Group, Icon, Length, Mood, Tone, View, body, button, column, field,
    flow, icon_and_label, labelled, list_item, name_and_about, notice, quiet, row, scrolling,
};

fn action<'a>(label: String, message: Own) -> Button<'a, Message> {
    button(label, Message::Own(message))
}

pub fn list_button<'a>() -> View<'a, Message> {
    icon_and_label(Icon::Folder, say!("my-strategies"), Message::Own(Own::ShowList))
        .quiet()
        .size(ButtonSize::Menu)
        .into()
}

impl Files {
    /// For as long as the work in the editor cannot be saved.
    pub fn save_warning<'a>(&self) -> View<'a, Message> {
        let Some((_, problem)) = &self.keeper.failure else { return View::Nothing };
        let words = body(say!("not-saved", cause = problem.message.clone())).width(Length::Fill);
        let warning = notice(Mood::Bad, row![words, action(say!("download"), Own::DownloadOpen).small()]);
        column![warning.width(Length::Fill)].padding(Gap::Tight, Gap::Wide).width(Length::Fill).into()
    }

    /// Before work that cannot be saved gives way to other work.
    pub(in crate::studio::files) fn not_saved_dialog<'a>(&self, build: &Build) -> Dialog<'a, Message> {
        let cause = self.keeper.failure.as_ref().map(|(_, problem)| quiet(&problem.message));
        let words = column![body(say!("not-saved-question", name = &build.editor.document().name)), cause];
        Dialog::new(say!("not-saved-title"), words, Message::Cancel)
            .button(button(say!("throw-away"), Message::Decline))
            .button(action(say!("download"), Own::DownloadOpen))
            .button(button(say!("cancel"), Message::Cancel).primary())
    }

    pub(in crate::studio::files) fn list_dialog<'a>(&self, dialog: &ListDialog, build: &Build) -> Dialog<'a, Message> {
        let outcome = dialog.outcome.as_ref().map(|(mood, words)| notice(*mood, body(words)).width(Length::Fill));
        let back = Message::Own(Own::ShowList);
        let nothing = Uncopied::default();
        let uncopied = self.keeper.uncopied.as_ref().unwrap_or(&nothing);
        match &dialog.page {
            Page::List => {
                let state = self.keeper.upload.as_ref().map(progress).or(outcome);
                let content = column![
                    details(dialog),
                    commands(dialog, self.keeper.upload_limits),
                    self.strategies(dialog),
                    View::Divider,
                    prints(build)
                ];
                // The outcome stays in view, however long the list.
                let content = column![state, scrolling(content.gap(Gap::Wide))];
                Dialog::new(say!("my-strategies"), content, Message::Cancel).width(620.0)
            }
            Page::Uploading => {
                Dialog::new(say!("upload-strategy"), self.keeper.upload.as_ref().map(progress), Message::Cancel)
                    .button(button(say!("cancel"), Message::Cancel))
            }
            Page::Copies(usage) => copies_view::dialog(uncopied, usage, outcome),
            Page::Remove(removal) => copies_view::question(*removal, uncopied, outcome),
            Page::Blocks(blocks) => blocks_view::list(blocks, outcome, build),
            Page::DeleteBlock(block, loss) => blocks_view::question(block, loss, outcome),
            Page::Examples(leaders) => {
                Dialog::new(say!("examples"), scrolling(examples::view(leaders, &build.editor.game)), Message::Cancel)
                    .button(icon_and_label(Icon::Back, say!("my-strategies"), back))
                    .width(620.0)
            }
            Page::Rename { name, .. } => {
                let name = field(say!("name"), name, |typed| Message::Own(Own::TypeName(typed)));
                let name = name.id(DIALOG_FIELD).wrong(outcome.is_some()).on_submit(Message::Own(Own::Rename));
                Dialog::new(say!("rename-strategy"), column![name.labelled(), outcome], back.clone())
                    .button(button(say!("cancel"), back))
                    .button(action(say!("rename"), Own::Rename).primary())
            }
            Page::Delete { name, users, .. } => {
                let warning = (!users.is_empty())
                    .then(|| notice(Mood::Warning, body(say!("delete-strategy-used", names = users.join(", ")))));
                let words = column![body(say!("delete-strategy-about", name = name)), warning, outcome];
                Dialog::new(say!("delete-strategy"), words, back.clone())
                    .button(action(say!("delete"), Own::Delete))
                    .button(button(say!("cancel"), back).primary())
            }
        }
    }

    fn strategies<'a>(&self, dialog: &ListDialog) -> Group<'a, Message> {
        let mut lines = column![].gap(Gap::Hair);
        for stored in &dialog.strategies {
            let name = stored.name();
            let is_expanded = dialog.expanded.as_ref() == Some(&stored.file);
            let open = stored.source.is_ok().then(|| Message::Do(Intent::OpenFile(stored.file.clone())));
            let is_open = self.filing.path.as_ref() == Some(&stored.file);
            let toggle = Message::Own(Own::Toggle(stored.file.clone()));
            let more = Button::new(Icon::Down, toggle).size(ButtonSize::Tool);
            let more = more.tone(if is_expanded { Tone::Chosen } else { Tone::Quiet });
            let has_no_copy = self.keeper.uncopied.as_ref().is_some_and(|all| all.has_strategy(&stored.file));
            let about = if has_no_copy { say!("no-copy-yet", about = about(stored)) } else { about(stored) };
            let item = list_item(name_and_about(&name, &about), is_open, open);
            lines = lines.push(row![item, more.named(say!("actions-for", name = &name))].gap(Gap::Hair));
            if is_expanded {
                lines = lines.push(actions(stored));
            }
        }
        let hint = if dialog.strategies.is_empty() { say!("no-own-strategies") } else { say!("saved-by-itself") };
        column![lines, quiet(hint)]
    }
}

fn details<'a>(dialog: &ListDialog) -> Option<Group<'a, Message>> {
    let lines = dialog.details.iter().map(|(mood, words)| notice(*mood, body(words)).width(Length::Fill));
    (!dialog.details.is_empty()).then(|| Group::column(lines).gap(Gap::Tight).width(Length::Fill))
}

fn commands<'a>(dialog: &ListDialog, limits: UploadLimits) -> Group<'a, Message> {
    let download_all = (!dialog.strategies.is_empty()).then_some(Message::Own(Own::DownloadAll));
    let buttons = flow![
        icon_and_label(Icon::Plus, say!("new-strategy"), Message::Do(Intent::New)).primary(),
        action(say!("examples"), Own::ShowExamples),
        action(say!("my-blocks"), Own::Blocks(BlockMessage::ShowList)),
        row![action(say!("upload-strategy"), Own::ChooseUpload)].id(UPLOAD_GROUP),
        button(say!("download-all"), download_all),
    ];
    let about = say!("upload-about", one = in_words(limits.file_bytes), all = in_words(limits.all_bytes));
    column![buttons.gap(Gap::Normal), quiet(about)].gap(Gap::Tight)
}

fn progress<'a>(upload: &Arrival) -> Group<'a, Message> {
    column![body(say!("uploading", file = shown(&upload.path))), View::Progress(upload.share_done())]
        .width(Length::Fill)
}

fn about(stored: &Stored) -> String {
    let Some(document) = stored.document() else { return say!("strategy-damaged") };
    let blocks: usize = document.graphs().map(|(_, graph)| graph.nodes.len()).sum();
    let game = stored.source.as_ref().ok().filter(|_| document.game != ANY_GAME).map(|source| catalog::game_of(source));
    let kind = match game {
        _ if list::is_lesson(&stored.file) => say!("kind-lesson"),
        Some(Ok(game)) => game.title().to_string(),
        Some(Err(_)) => shortened(&printable(&document.game)),
        None => say!("kind-any-game"),
    };
    say!("own-strategy-about", kind = kind, count = blocks)
}

fn actions<'a>(stored: &Stored) -> Group<'a, Message> {
    let file = || stored.file.clone();
    let if_readable = |label, message| stored.source.is_ok().then(|| action(label, message).small());
    let buttons = flow![
        if_readable(say!("rename"), Own::AskName(file())),
        if_readable(say!("duplicate"), Own::Duplicate(file())),
        if_readable(say!("download"), Own::Download(file())),
        action(say!("delete"), Own::AskDelete(file())).small(),
    ];
    buttons.gap(Gap::Normal).padding(Gap::Tight, Gap::Normal)
}

fn prints<'a>(build: &Build) -> Group<'a, Message> {
    let picture =
        |kind: &str, extension| action(say!("picture-as", kind = kind), Own::DownloadPicture(extension)).small();
    let buttons = flow![picture("PNG", "png"), picture("SVG", "svg"), button(say!("poster"), Message::Poster).small()];
    labelled(say!("show-strategy", name = &build.editor.document().name), buttons.gap(Gap::Normal))
}

//! How the chooser looks: a tile for each game, in groups.

use super::sample::sample;
use super::sizes::{self, MOST_IN_A_ROW};
use super::state::{Change, GameChooser, Message, Tile};
use crate::base::storage::Location;
use crate::base::text::{printable, say};
use crate::studio::host::UPLOAD_GROUP;
use crate::studio::view::{
    Align, Dialog, Gap, Group, Icon, Length, View, body, button, choices, column, flow, heading, list_item, notice,
    quiet, row, scrolling, shortened, small, strong, tool,
};

const WIDTH: f32 = 1180.0;
const NARROWEST_TILE: f32 = 225.0;
const PICTURE_SIDE: f32 = 56.0;

impl GameChooser {
    /// `width` is the page's.
    pub fn dialog(&self, width: f32) -> Dialog<'_, Message> {
        if let Some((file, users)) = &self.deleting {
            return deletion(file, users);
        }
        let in_a_row = (((width.min(WIDTH) - 80.0) / NARROWEST_TILE) as usize).max(1);
        let (business, boards): (Vec<&Tile>, _) = self.bundled.iter().partition(|tile| tile.game.market().is_some());
        let tiles = |tiles: Vec<&Tile>| tiles.into_iter().map(|tile| self.tile(tile)).collect();
        let mut own: Vec<_> = self.own.iter().map(|tile| self.own_tile(tile)).collect();
        own.extend(self.broken_tiles());
        let has_own = !own.is_empty();
        own.extend(self.offers.designer.then(invention));
        let mut groups = vec![
            (say!("chooser-board-games"), tiles(boards)),
            (say!("chooser-business"), tiles(business)),
            (say!("chooser-own"), own),
        ];
        // Whoever has games of their own has come for those.
        if has_own {
            groups.rotate_right(1);
        }
        let groups = groups.into_iter().filter(|(_, tiles)| !tiles.is_empty());
        let list =
            Group::column(groups.map(|(name, tiles)| column![heading(name), grid(tiles, in_a_row)].gap(Gap::Tight)));
        let note = self.note.as_ref().map(|(mood, words)| notice(*mood, small(words)).width(Length::Fill));
        let content = column![note, scrolling(list)];
        Dialog::new(say!("choose-game"), content, Message::Close).width(WIDTH).max_height(860.0).button(self.tools())
    }

    /// For the present game, and for files.
    fn tools(&self) -> Group<'_, Message> {
        let boards = sizes::options(&self.present, Message::ChooseSize);
        let can_change = self.offers.designer && self.present.definition().is_some();
        let upload = button(say!("chooser-upload"), Message::Change(Change::ChooseUpload));
        flow![
            (1..=MOST_IN_A_ROW).contains(&boards.len()).then(|| choices(boards)),
            can_change.then(|| button(say!("chooser-change-rules"), Message::ChangeRules)),
            self.offers.transfers.then(|| row![upload].id(UPLOAD_GROUP)),
        ]
    }

    fn tile<'a>(&self, tile: &Tile) -> View<'a, Message> {
        let game = &tile.game;
        let is_chosen = if game.is_own() || tile.file.is_some() {
            *game == self.present
        } else {
            game.is_version_of(&self.present)
        };
        let title = if tile.file.is_some() { game.full_title() } else { game.title() }.to_string();
        let title = self.told_apart(tile, title);
        let content =
            with_words(sample(game, &tile.moves, PICTURE_SIDE, PICTURE_SIDE).into(), &title, &game.about().to_string());
        list_item(content, is_chosen, Message::Choose(game.clone())).named(title).into()
    }

    /// With its file's stem, where another of the user's games has the same title.
    fn told_apart(&self, tile: &Tile, title: String) -> String {
        let namesakes = self.own.iter().filter(|other| other.game.title() == tile.game.title()).count();
        match &tile.file {
            Some(file) if namesakes > 1 => format!("{title} ({})", printable(&file.stem())),
            _ => title,
        }
    }

    fn own_tile<'a>(&self, tile: &Tile) -> View<'a, Message> {
        let (game, name) = (|| tile.game.clone(), self.told_apart(tile, tile.game.title().to_string()));
        let action = |words: String, message| button(&words, message).quiet().small().named(format!("{words}: {name}"));
        let download = Message::Change(Change::Download(game()));
        let actions = flow![
            tile.file.is_none().then(|| action(say!("chooser-keep"), Message::Change(Change::Keep(game())))),
            self.offers.links.then(|| action(say!("sharing"), Message::Share(game()))),
            self.offers.transfers.then(|| action(say!("download"), download)),
            tile.file.as_ref().and_then(|file| self.delete_button(file, &name)),
        ];
        column![self.tile(tile), actions.gap(Gap::Zero)].gap(Gap::Zero).width(Length::Fill).into()
    }

    fn broken_tiles<'a>(&self) -> impl Iterator<Item = View<'a, Message>> {
        self.files.broken.iter().map(|(file, problem)| {
            let name = printable(&file.file_name());
            let content = with_words(symbol(Icon::Warning), &name, &say!("chooser-broken"));
            let tile = list_item(content, false, Message::Change(Change::Explain(problem.clone()))).named(&name);
            column![tile, self.delete_button(file, &name)].gap(Gap::Zero).width(Length::Fill).into()
        })
    }

    fn delete_button<'a>(&self, file: &Location, name: &str) -> Option<View<'a, Message>> {
        let ask = Message::Change(Change::AskToDelete(Some(file.clone())));
        self.may_delete(file).then(|| tool(Icon::Trash, say!("delete-named", name = name), ask))
    }
}

fn invention<'a>() -> View<'a, Message> {
    let content = with_words(symbol(Icon::Plus), &say!("chooser-invent"), &say!("chooser-invent-about"));
    list_item(content, false, Message::Invent).named(say!("chooser-invent")).into()
}

fn deletion<'a>(file: &Location, users: &[String]) -> Dialog<'a, Message> {
    let back = Message::Change(Change::AskToDelete(None));
    let content = column![
        body(say!("chooser-delete-about", file = printable(&file.file_name()))),
        (!users.is_empty()).then(|| body(say!("delete-strategy-used", names = users.join(", ")))),
    ];
    Dialog::new(say!("chooser-delete"), content, back.clone())
        .button(button(say!("cancel"), back))
        .button(button(say!("delete"), Message::Change(Change::Delete(file.clone()))))
}

fn grid(tiles: Vec<View<'_, Message>>, in_a_row: usize) -> Group<'_, Message> {
    let mut rows = column![].gap(Gap::Zero);
    let mut tiles = tiles.into_iter().peekable();
    while tiles.peek().is_some() {
        let mut line = row![].gap(Gap::Tight).align_y(Align::Start);
        for _ in 0..in_a_row {
            line = line.push(column![tiles.next()].width(Length::Shares(1)));
        }
        rows = rows.push(line);
    }
    rows
}

fn with_words<'a>(picture: View<'a, Message>, title: &str, about: &str) -> Group<'a, Message> {
    let words = column![strong(shortened(title, 260.0)), quiet(shortened(about, 520.0))];
    row![picture, words.gap(Gap::Zero).width(Length::Fill)].align_y(Align::Start)
}

/// In the place of a picture.
fn symbol<'a>(icon: Icon) -> View<'a, Message> {
    column![icon].width(PICTURE_SIDE).padding(Gap::Wide, Gap::Zero).align_x(Align::Centre).into()
}

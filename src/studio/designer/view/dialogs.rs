//! The games and the rules to choose from, and the questions before something is lost.

use super::diagram;
use super::parts::thumbnail;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::game::Move;
use crate::games::catalog::{AnyGame, OwnGames};
use crate::games::defined::definition::OWN_GAME;
use crate::studio::designer::filing::Obstacle;
use crate::studio::designer::message::{Message, Start};
use crate::studio::designer::model::{Edit, List};
use crate::studio::designer::state::{Designer, Question};
use crate::studio::game_chooser::sample;
use crate::studio::view::{
    Align, Button, ButtonSize, Dialog, Gap, Group, Icon, Length, body, button, column, heading, list_item,
    name_and_about, row, scrolling, shortened, strong, tool,
};

impl Designer {
    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        let asking = |title, words: String| {
            Dialog::new(title, body(words), Message::CloseDialog).button(button(say!("cancel"), Message::CloseDialog))
        };
        let accept = |words: String| button(words, Message::Accept);
        Some(match self.question.as_ref()? {
            Question::Games(own, bundled) => self.games_dialog(own, bundled),
            Question::Rules(list) => rules_dialog(*list),
            Question::SaveFirst(_) if self.design.game().is_none() => {
                asking(say!("save-first-title"), say!("design-unplayable-changes", name = self.name()))
                    .button(button(say!("design-discard"), Message::Decline))
            }
            Question::SaveFirst(_) => asking(say!("save-first-title"), say!("save-first", name = self.name()))
                .button(button(say!("design-discard"), Message::Decline))
                .button(accept(say!("save")).primary()),
            Question::Replace(obstacle, _) => {
                let is_hand_written = matches!(obstacle, Obstacle::HandWritten);
                let words = if is_hand_written { say!("design-hand-written") } else { say!("design-changed-on-disk") };
                asking(say!("design-replace-title", file = self.filing.as_ref()?.file.file_name()), words)
                    .button(accept(say!("design-replace")))
                    .button(button(say!("design-save-copy"), Message::SaveCopy).primary())
            }
        })
    }

    fn games_dialog<'a>(&self, games: &OwnGames, bundled: &[(AnyGame, Vec<Move>)]) -> Dialog<'a, Message> {
        let bundled = bundled.iter().map(|(game, moves)| starter(game, moves));
        let sound = games.sound.iter().map(|(file, game)| self.own_game(file, game));
        let own = Group::column(sound).gap(Gap::Zero).width(Length::Fill);
        let own = (!own.children.is_empty()).then(|| column![heading(say!("design-your-games")), own]);
        let content = column![own, column![heading(say!("design-start-from")), Group::flow(bundled).gap(Gap::Normal)]];
        Dialog::new(say!("design-invent"), scrolling(content.gap(Gap::Wide)), Message::CloseDialog).width(780.0)
    }

    fn own_game<'a>(&self, file: &Location, game: &AnyGame) -> Group<'a, Message> {
        let name = game.title().to_string();
        let picture = game.definition().map(|definition| thumbnail(definition.rules.clone(), 56.0, 44.0));
        let is_open = self.filing.as_ref().is_some_and(|filing| filing.file == *file);
        let open = if is_open { Message::CloseDialog } else { Message::Start(Start::File(file.clone())) };
        let words = row![picture, name_and_about(&name, &file.file_name())].gap(Gap::Wide);
        row![
            list_item(words, is_open, open).named(say!("design-open", name = &name)),
            tool(Icon::Plus, say!("design-copy", name = &name), Message::Start(Start::From(game.clone()))),
        ]
        .gap(Gap::Zero)
    }
}

fn starter<'a>(game: &AnyGame, moves: &[Move]) -> Button<'a, Message> {
    const WIDTH: f32 = 112.0;
    let name = if game.name == OWN_GAME { say!("design-blank") } else { game.title().to_string() };
    let picture = sample(game, moves, WIDTH, 84.0);
    let content =
        column![picture, strong(shortened(&name, WIDTH + 8.0)).one_line()].align_x(Align::Centre).width(WIDTH + 8.0);
    Button::new(content.gap(Gap::Tight), Message::Start(Start::From(game.clone()))).size(ButtonSize::Item).named(name)
}

fn rules_dialog<'a>(list: List) -> Dialog<'a, Message> {
    let ideas = list.ideas().into_iter().map(|idea| {
        let (name, about) = (say!("design-idea", idea = idea.word()), say!("design-idea-about", idea = idea.word()));
        let content = row![diagram::of_idea(idea, 56.0), name_and_about(&name, &about)].gap(Gap::Wide);
        list_item(content, false, Message::Edit(Edit::Add(idea)))
    });
    let content = scrolling(Group::column(ideas).gap(Gap::Zero));
    Dialog::new(say!("design-add", list = list.key()), content, Message::CloseDialog).width(440.0)
}

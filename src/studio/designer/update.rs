//! Takes the designer's messages and keys.

use super::message::{Message, Start, Tab};
use super::model::Edit;
use super::model::painting::Brush;
use super::state::{Designer, Question};
use crate::engine::game::Move;
use crate::games::catalog::{self, AnyGame, OwnGames};
use crate::games::defined::bundled;
use crate::games::defined::definition::OWN_GAME;
use crate::studio::editor::Command;
use crate::studio::game_chooser::sample_moves;
use crate::studio::reply::{Focus, Reply};
use crate::studio::shortcut::Shortcut;

/// The id of the open blank's choices. The last rule of a list has the list's key for one.
pub(super) const CHOICES: &str = "choices";

impl Designer {
    pub fn update(&mut self, message: Message) -> Reply<Message> {
        let reply = match message {
            Message::Trial(message) => return self.trial.update(message).map(Message::Trial),
            Message::Assessment(message) => return self.assessment.update(message).map(Message::Assessment),
            Message::Start(start) => self.ask_to_start(start),
            Message::Save => self.save(None),
            Message::SaveCopy => self.save_copy(),
            Message::Accept => self.accept(),
            Message::Decline => self.decline(),
            Message::LeadOn(screen) => self.lead_on(screen),
            message => {
                let focus = focus_after(&message);
                self.change(message);
                focus.map_or_else(Reply::none, Reply::from)
            }
        };
        reply.and(self.follow_design())
    }

    /// Those that touch no file.
    fn change(&mut self, message: Message) {
        match message {
            Message::Edit(edit) => {
                if matches!(edit, Edit::Add(_) | Edit::Remove(..) | Edit::Swap(..) | Edit::RemoveSide(..)) {
                    (self.open, self.question) = (None, None);
                }
                self.design.edit(edit);
            }
            Message::Write(caption, typed) => self.design.write(caption, &typed),
            Message::Undo => self.design.undo(),
            Message::Redo => self.design.redo(),
            Message::Show(tab) => (self.tab, self.open) = (tab, None),
            Message::Open(blank) => self.open = blank,
            Message::TakeBrush(brush) => self.brush = brush,
            Message::TakeKind(kind) => {
                self.kind = kind;
                if let Brush::Piece(owner, _) = self.brush {
                    self.brush = Brush::Piece(owner, kind);
                }
            }
            Message::Mirror(is_mirrored) => self.is_mirrored = is_mirrored,
            Message::EnlargeBoard(is_large) => self.is_board_large = is_large,
            Message::OfferRules(list) => self.question = Some(Question::Rules(list)),
            Message::OfferGames => self.question = Some(Question::Games(OwnGames::of(&self.folder), starters())),
            Message::CloseDialog => self.question = None,
            _ => {}
        }
    }

    /// Call it whenever the screen is shown or left. Nothing is worked out while nobody looks.
    pub fn set_on_show(&mut self, is_on_show: bool) -> Reply<Message> {
        self.is_on_show = is_on_show;
        self.is_file_new &= is_on_show;
        self.take_in_file();
        self.follow_design()
    }

    /// Goes on with the game's own file if the folder has one, and with a copy otherwise.
    pub fn change_rules(&mut self, game: &AnyGame) -> Reply<Message> {
        self.open_or_start(game, Start::From)
    }

    /// The same for a game that goes on being played as it is, so a copy gets another name.
    pub fn make_variant(&mut self, game: &AnyGame) -> Reply<Message> {
        self.open_or_start(game, Start::Variant)
    }

    fn open_or_start(&mut self, game: &AnyGame, copy: fn(AnyGame) -> Start) -> Reply<Message> {
        if self.is_about(game) {
            self.shared = Some(game.clone());
            return Reply::none();
        }
        let file = OwnGames::of(&self.folder).file_of(game).cloned();
        self.start_at_rules(file.map_or(copy(game.clone()), Start::File))
    }

    pub fn start_at_rules(&mut self, start: Start) -> Reply<Message> {
        let reply = self.update(Message::Start(start));
        if self.question.is_none() {
            self.tab = Tab::Rules;
        }
        reply.and(self.follow_design())
    }

    /// Brings all that follows from the design up to date.
    fn follow_design(&mut self) -> Reply<Message> {
        let kept = self.keep();
        let game = self.design.game();
        let trial = self.trial.follow(game, self.is_on_show && self.tab != Tab::Board).map(Message::Trial);
        let assessment = self.assessment.follow(game.filter(|_| self.is_on_show)).map(Message::Assessment);
        kept.and(trial).and(assessment)
    }

    pub fn key(&mut self, shortcut: Shortcut) -> Reply<Message> {
        self.update(match shortcut {
            Shortcut::Edit(Command::Undo) => Message::Undo,
            Shortcut::Edit(Command::Redo) => Message::Redo,
            Shortcut::Edit(Command::Escape) => Message::Open(None),
            Shortcut::New | Shortcut::Open => Message::OfferGames,
            Shortcut::Save => Message::Save,
            Shortcut::SaveAs => Message::SaveCopy,
            _ => return Reply::none(),
        })
    }
}

/// What has just appeared may lie below the panel's edge. The focus brings it into view.
fn focus_after(message: &Message) -> Option<Focus> {
    match message {
        Message::Open(Some(_)) => Some(Focus::Group(CHOICES)),
        Message::Edit(Edit::Add(idea)) => Some(Focus::Group(idea.list().key())),
        _ => None,
    }
}

/// The empty board comes first, and has no moves.
fn starters() -> Vec<(AnyGame, Vec<Move>)> {
    let mut starters = Vec::new();
    for game in bundled::stems().filter_map(|stem| catalog::game(stem).ok()) {
        if game.name == OWN_GAME {
            starters.insert(0, (game, Vec::new()));
        } else {
            starters.push((game.clone(), sample_moves(&game)));
        }
    }
    starters
}

//! "How to play": a game's tutorial, in which each move can be tried, and the booklets to print.

mod captions;
mod print;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::board::{Board, BoardEvent, BoardState};
use super::reply::{Effect, Reply};
use super::request::{Request, Screen};
use super::running::{Running, TICK, Ticker};
use super::view::{
    Align, Gap, Group, Length, Mood, View, body, button, centred, column, flow, heading, list_item, notice, quiet, row,
    scrolling, small, split, strong,
};
use crate::arena::workshop::PRINTS;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::game::Move;
use crate::games::catalog::AnyGame;
use crate::games::defined::{Definition, sentences};
use crate::teach::tutorial::{Illustration, Tutorial};
use captions::Captions;
pub use print::Print;
use print::SEED;

#[derive(Clone, Debug)]
pub enum Message {
    Learned(Arc<Tutorial>),
    Show(usize),
    ShowWords,
    Board(BoardEvent),
    Caption(captions::Message),
    Print(Print),
    Printed(Result<Location>),
    CancelPrinting,
    CancelLearning,
    Tick,
}

#[derive(Default)]
pub struct HowToPlay {
    game: Option<AnyGame>,
    tutorial: Option<Arc<Tutorial>>,
    learning: Option<Running>,
    printing: Option<Running>,
    /// A poster is asked for in Build, so its progress is shown on every screen.
    prints_poster: bool,
    shown: usize,
    /// A game file's rules in words take the picture's place.
    shows_words: bool,
    /// The move that the learner has tried in the picture.
    tried: Option<Move>,
    board: BoardState,
    captions: Captions,
    ticker: Ticker,
}

impl HowToPlay {
    pub fn enter(&mut self, game: &AnyGame, folder: &Location) -> Reply<Message> {
        let reading = self.captions.read(folder).map(Message::Caption);
        if self.game.as_ref() == Some(game) {
            return reading;
        }
        self.game = Some(game.clone());
        self.tutorial = None;
        self.show(0);
        self.shows_words = game.drawn_definition().is_some();
        let game = game.clone();
        let learning = Reply::work(&self.learning.insert(Running::default()).job, |job| async move {
            let tutorial = Tutorial::learn(&game, SEED, &job).await.ok()??;
            Some(Message::Learned(Arc::new(tutorial)))
        });
        learning.and(reading).and(self.tick())
    }

    fn show(&mut self, place: usize) {
        self.shown = place;
        self.shows_words = false;
        self.tried = None;
        self.captions.stop_typing();
        self.board = BoardState::default();
    }

    fn tick(&mut self) -> Reply<Message> {
        self.ticker.next(self.learning.is_some() || self.printing.is_some(), TICK, Message::Tick)
    }

    /// `game` is the studio's.
    pub fn update(&mut self, message: Message, game: &AnyGame, folder: &Location) -> Reply<Message> {
        match message {
            Message::Learned(tutorial) => {
                if self.game.as_ref() == Some(&tutorial.game) {
                    self.tutorial = Some(tutorial);
                    self.learning = None;
                }
            }
            Message::Show(place) => self.show(place),
            Message::ShowWords => self.shows_words = true,
            Message::Board(BoardEvent::Play(tried)) => {
                self.tried = Some(tried);
                self.board = BoardState::arriving();
            }
            Message::Board(event) => self.board.follow(event),
            Message::Caption(message) => {
                if let Some(tutorial) = &self.tutorial
                    && let Some(shown) = tutorial.illustrations().nth(self.shown)
                {
                    return self.captions.update(message, &tutorial.game, shown, folder).map(Message::Caption);
                }
            }
            Message::Print(print) => return self.print(print, game.clone(), folder.join(PRINTS)),
            Message::Printed(printed) => {
                self.printing = None;
                return match printed {
                    // With no viewer, the toast still says where the file is.
                    Ok(file) => Reply::from(Request::Printed(file.clone())).and(Effect::OpenFile(file, None)),
                    Err(error) => Reply::tell(Mood::Bad, error),
                };
            }
            Message::CancelPrinting => self.printing = None,
            Message::CancelLearning => {
                self.game = None;
                self.learning = None;
                return Request::Go(Screen::Lessons).into();
            }
            Message::Tick => self.ticker.has_come(),
        }
        self.tick()
    }

    fn print(&mut self, print: Print, game: AnyGame, folder: Location) -> Reply<Message> {
        let tutorial = self.tutorial.clone();
        let rewordings = self.captions.all();
        self.prints_poster = matches!(print, Print::Poster(_));
        let printing = Reply::work(&self.printing.insert(Running::default()).job, |job| async move {
            print.save(&game, tutorial.as_deref(), &rewordings, &folder, &job).await.transpose().map(Message::Printed)
        });
        let toast = if self.prints_poster { Reply::none() } else { Reply::tell(Mood::Tip, text!("printing")) };
        printing.and(toast).and(self.tick())
    }

    pub fn poster_progress(&self) -> View<'_, Message> {
        let Some(printing) = self.printing.as_ref().filter(|_| self.prints_poster) else { return View::Nothing };
        let cancel = button(say!("cancel"), Message::CancelPrinting).small().named(say!("cancel-poster"));
        row![body(say!("printing")), View::Progress(printing.share_done()), cancel].padding(Gap::Snug, Gap::Wide).into()
    }

    pub fn view(&self) -> View<'_, Message> {
        if let Some(tutorial) = &self.tutorial
            && let Some(illustration) = tutorial.illustrations().nth(self.shown)
        {
            let main = match tutorial.game.definition().filter(|_| self.shows_words) {
                Some(definition) => rules_in_words(&tutorial.game, definition),
                None => self.illustration_view(tutorial, illustration),
            };
            return split(main)
                .panel_before(say!("panel-contents"), self.contents(tutorial), 340.0)
                .with_sheet_shut()
                .into();
        }
        let waiting = column![
            heading(say!("tutorial-learning")).align(Align::Centre),
            View::Progress(self.learning.as_ref().map_or(0.0, Running::share_done)),
            button(say!("cancel"), Message::CancelLearning)
        ];
        centred(waiting.gap(Gap::Wide).align_x(Align::Centre).max_width(420.0)).padding(Gap::Wide, Gap::Wide).into()
    }

    fn contents(&self, tutorial: &Tutorial) -> Group<'_, Message> {
        let mut list = column![].gap(Gap::Zero);
        if tutorial.game.definition().is_some() {
            list = list.push(list_item(strong(say!("tutorial-in-words")), self.shows_words, Message::ShowWords));
        }
        let mut place = 0;
        let rewordings = self.captions.all();
        for (title, illustrations) in &tutorial.chapters {
            list = list.push(column![strong(title)].padding(Gap::Snug, Gap::Normal));
            for illustration in illustrations {
                let caption = small(rewordings.caption(&tutorial.game, illustration));
                list = list.push(list_item(caption, place == self.shown && !self.shows_words, Message::Show(place)));
                place += 1;
            }
        }
        list = list.push(column![quiet(tutorial.coverage())].padding(Gap::Normal, Gap::Normal));
        let prints = match &self.printing {
            Some(printing) => {
                row![View::Progress(printing.share_done()), button(say!("cancel"), Message::CancelPrinting)]
            }
            None => flow![
                button(say!("print-rules"), Message::Print(Print::Rules)),
                button(say!("print-rules-poster"), Message::Print(Print::RulesPoster)),
                button(say!("print-puzzles"), Message::Print(Print::Puzzles))
            ],
        };
        column![scrolling(list).height(Length::Fill), prints.gap(Gap::Snug)]
    }

    fn illustration_view(&self, tutorial: &Tutorial, illustration: &Illustration) -> Group<'_, Message> {
        let game = &tutorial.game;
        let is_over = game.rules.position(&illustration.moves).outcome.is_some();
        let mut board = Board { state: self.board, ..Board::new(game, &illustration.moves) };
        match self.tried {
            Some(tried) => board.moves.push(tried),
            None => {
                board.overlay = illustration.overlay(game);
                board.takes_moves = !is_over;
            }
        }
        let (mood, words) = match self.tried {
            Some(tried) if illustration.shown.contains(&tried) => (Mood::Good, say!("try-right")),
            Some(_) if illustration.shown.is_empty() => (Mood::Good, say!("try-allowed")),
            Some(_) => (Mood::Tip, say!("try-other")),
            None if is_over => (Mood::Tip, say!("tree-final")),
            None if illustration.shown.is_empty() => (Mood::Tip, say!("try-any")),
            None => (Mood::Tip, say!("try-shown")),
        };
        let has_next = self.shown + 1 < tutorial.illustrations().count();
        let foot = row![
            notice(mood, body(words)),
            button(say!("try-again"), self.tried.is_some().then_some(Message::Show(self.shown))),
            button(say!("try-next"), has_next.then_some(Message::Show(self.shown + 1))).primary()
        ];
        let caption = self.captions.view(game, illustration).map(Message::Caption);
        column![caption, board.view(Length::Fill, Message::Board), foot]
            .padding(Gap::Wide, Gap::Wide)
            .align_x(Align::Centre)
    }
}

fn rules_in_words<'a>(game: &AnyGame, definition: &Definition) -> Group<'a, Message> {
    let rule = |sentence| row![strong("•"), body(sentence).width(Length::Fill)].align_y(Align::Start);
    let rules = sentences::all(&definition.rules).into_iter().map(rule);
    let words = column![heading(game.full_title()), definition.about.text().map(quiet)].extend(rules).max_width(640.0);
    let next = button(say!("tutorial-see-pictures"), Message::Show(0)).primary();
    column![scrolling(words).height(Length::Fill), row![View::Spacer, next]].padding(Gap::Wide, Gap::Wide)
}

//! "How to play": a game's tutorial, in which each move can be tried, and the booklets to print.

use std::sync::Arc;
use std::time::Instant;

use iced::widget::{Column, center, column, container, row};
use iced::{Center, Element, Fill};

use crate::arena::workshop::PRINTS;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::paths;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::game::Move;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;
use crate::studio::reply::Reply;
use crate::studio::request::{Request, Screen};
use crate::teach::tutorial::{Plate, Tutorial, poster, puzzle_sheet};
use crate::window::look::{GAP, SMALL, TIGHT, WIDE};
use crate::window::old::background::{self, Running, Ticker};
use crate::window::old::{
    Board, BoardEvent, Mood, body, button, heading, list_item, notice, panel, progress, quiet, rule_down, scrolling,
    strong,
};

#[derive(Clone, Debug)]
pub enum Message {
    Learned(Arc<Tutorial>),
    Show(usize),
    Board(BoardEvent),
    Print(Print),
    Printed(Result<Option<Location>>),
    Cancel,
    /// Stops learning the rules.
    GiveUp,
    Tick,
}

#[derive(Clone, Debug)]
pub enum Print {
    Rules,
    Puzzles,
    Poster(Arc<Checked>),
}

#[derive(Default)]
pub struct HowToPlay {
    game: Option<AnyGame>,
    tutorial: Option<Arc<Tutorial>>,
    learning: Option<Running>,
    printing: Option<Running>,
    shown: usize,
    /// The move that the learner has tried in the picture, and when.
    tried: Option<(Move, Instant)>,
    ticker: Ticker,
}

impl HowToPlay {
    pub fn enter(&mut self, game: &AnyGame) -> Reply<Message> {
        if self.game.replace(game.clone()) == Some(game.clone()) {
            return Reply::none();
        }
        (self.tutorial, self.shown, self.tried) = (None, 0, None);
        let job = self.learning.insert(Running::default()).0.clone();
        let game = game.clone();
        let learned =
            background::work(move || Some(Message::Learned(Arc::new(Tutorial::learn(&game, Seed(0), &job).ok()??))));
        Reply::from(learned.and_then(iced::Task::done)).and(self.tick())
    }

    fn tick(&mut self) -> iced::Task<Message> {
        self.ticker.next(self.learning.is_some() || self.printing.is_some(), background::TICK, Message::Tick)
    }

    /// `game` is the window's.
    pub fn update(&mut self, message: Message, game: &AnyGame, folder: &Location) -> Reply<Message> {
        match message {
            Message::Learned(tutorial) if Some(tutorial.game.clone()) == self.game => {
                (self.tutorial, self.learning) = (Some(tutorial), None)
            }
            Message::Show(place) => (self.shown, self.tried) = (place, None),
            Message::Board(BoardEvent::Play(tried)) => self.tried = Some((tried, Instant::now())),
            Message::Learned(_) | Message::Board(_) => {}
            Message::Print(print) => {
                let (job, tutorial, folder) =
                    (self.printing.insert(Running::default()).0.clone(), self.tutorial.clone(), folder.join(PRINTS));
                let game = game.clone();
                let printed =
                    background::work(move || Message::Printed(print.save(&game, tutorial.as_deref(), &folder, &job)));
                return Reply::from(printed).and(Reply::tell(Mood::Tip, text!("printing"))).and(self.tick());
            }
            Message::Printed(printed) => {
                self.printing = None;
                match printed {
                    Ok(Some(file)) => {
                        // With no viewer, the toast still says where the file is.
                        let _ = open::that_detached(file.path());
                        return Reply::tell(Mood::Good, text!("saved-as", file = file.to_string()));
                    }
                    Ok(None) => {}
                    Err(error) => return Reply::tell(Mood::Bad, error),
                }
            }
            Message::Cancel => self.printing = None,
            Message::GiveUp => {
                (self.game, self.learning) = (None, None);
                return Request::Go(Screen::Lessons).into();
            }
            Message::Tick => self.ticker.has_come(),
        }
        self.tick().into()
    }

    pub fn view(&self) -> Element<'_, Message> {
        let Some((tutorial, plate)) =
            self.tutorial.as_ref().and_then(|tutorial| Some((tutorial, tutorial.plates().nth(self.shown)?)))
        else {
            let share = self.learning.as_ref().map_or(0.0, Running::share_done);
            let state =
                column![heading(say!("tutorial-learning")), progress(share), button(say!("cancel"), Message::GiveUp)];
            return center(state.spacing(WIDE).align_x(Center).max_width(420)).into();
        };
        let (mut list, mut places) = (Column::new(), 0..);
        for (title, plates) in &tutorial.chapters {
            list = list.push(container(strong(title.to_string())).padding([6, 8]));
            list = list.extend(plates.iter().zip(&mut places).map(|(plate, place)| {
                list_item(body(plate.words()).size(SMALL), place == self.shown, Message::Show(place))
                    .padding([3, 8])
                    .into()
            }));
        }
        let prints = match &self.printing {
            Some(printing) => row![progress(printing.share_done()), button(say!("cancel"), Message::Cancel)],
            None => row![
                button(say!("print-rules"), Message::Print(Print::Rules)),
                button(say!("print-puzzles"), Message::Print(Print::Puzzles))
            ],
        };
        let list = scrolling(list.push(container(quiet(tutorial.coverage().to_string())).padding(GAP))).height(Fill);
        let side = column![list, prints.spacing(TIGHT + 2.0).align_y(Center)].spacing(GAP);
        row![panel(side, 340), rule_down(), self.plate_view(tutorial, plate)].into()
    }

    fn plate_view(&self, tutorial: &Tutorial, plate: &Plate) -> Element<'_, Message> {
        let game = tutorial.game.clone();
        let is_open = game.rules.position(&plate.moves).outcome.is_none();
        let board = match self.tried {
            Some((tried, at)) => {
                Board { moved_at: Some(at), ..Board::new(&game, &[&plate.moves[..], &[tried]].concat()) }
            }
            None => Board { overlay: plate.overlay(&game), takes_moves: is_open, ..Board::new(&game, &plate.moves) },
        };
        let (mood, words) = match self.tried {
            Some((tried, _)) if plate.shown.contains(&tried) => (Mood::Good, say!("try-right")),
            Some(_) if !plate.shown.is_empty() => (Mood::Tip, say!("try-other")),
            Some(_) => (Mood::Good, say!("try-allowed")),
            None if !is_open => (Mood::Tip, say!("tree-final")),
            None if plate.shown.is_empty() => (Mood::Tip, say!("try-any")),
            None => (Mood::Tip, say!("try-shown")),
        };
        let onwards = (self.shown + 1 < tutorial.plates().count()).then_some(Message::Show(self.shown + 1));
        let foot = row![
            notice(mood, body(words)),
            button(say!("try-again"), self.tried.map(|_| Message::Show(self.shown))),
            button(say!("try-next"), onwards).primary()
        ];
        column![heading(plate.words()).center(), board.view(Fill, Message::Board), foot.spacing(GAP).align_y(Center)]
            .spacing(GAP)
            .padding(WIDE)
            .align_x(Center)
            .into()
    }
}

impl Print {
    /// Gives the PDF, unless the job was cancelled.
    fn save(
        self,
        game: &AnyGame,
        tutorial: Option<&Tutorial>,
        folder: &Location,
        job: &Job,
    ) -> Result<Option<Location>> {
        let (booklet, stem) = match self {
            Self::Rules => (tutorial.map(Tutorial::booklet), format!("{} tutorial", game.full_name())),
            Self::Puzzles => (Some(puzzle_sheet(game, Seed(0), job)?), format!("{} puzzles", game.full_name())),
            Self::Poster(strategy) => {
                (poster(game, &strategy, Seed(0), job)?, format!("poster {}", strategy.document().name))
            }
        };
        let files = booklet
            .filter(|_| !job.is_cancelled())
            .map(|booklet| booklet.save(folder, &paths::safe_stem(&stem)))
            .transpose()?;
        Ok(files.map(|[_, pdf]| pdf))
    }
}

//! The form's state, and all that can be done in it.

use super::draft::{Draft, Entry, Fault};
use super::outlook::Outlook;
use crate::arena::report::business::payoffs;
use crate::arena::report::sections::Section;
use crate::arena::workshop::markets::{self, Markets};
use crate::base::encoding;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, say, text};
use crate::games::catalog::{AnyGame, Dial, Label, Scenario, market_file};
use crate::studio::host::UploadPiece;
use crate::studio::reply::{Effect, Reply};
use crate::studio::view::Mood;

/// Of the trainer's unsaved scenarios from earlier on, so many are offered.
const MOST_UNSAVED: usize = 3;

#[derive(Clone, Debug)]
pub enum Message {
    Change(Change),
    /// For everyone who works in the folder, or only here and now.
    Apply {
        is_for_folder: bool,
    },
    Close,
}

#[derive(Clone, Debug)]
pub enum Change {
    Take(Scenario),
    New,
    Type(Entry, String),
    /// Its round, and its changes to demand and cost.
    Shock([Option<f64>; 3]),
    FromToday(bool),
    ShowRare(bool),
    ShowPayoffs(bool),
    Save,
    /// The first time, it only asks.
    Delete(Location),
    Explain(Location),
    Download,
    /// The browser asks for a file by itself.
    ChooseUpload,
    Upload(UploadPiece),
    /// A press beside the dialog would lose words that were typed.
    WarnOfLoss,
}

/// What the host lets the form do.
#[derive(Clone, Copy)]
pub struct Reach {
    /// A team cannot set the market for the whole folder, and a browser has no such folder.
    pub can_set_folder: bool,
    pub is_in_browser: bool,
}

pub struct ScenarioForm {
    game: AnyGame,
    pub(super) reach: Reach,
    pub(super) markets: Markets,
    /// The trainer's own that have no file, the latest first.
    pub(super) unsaved: Vec<Scenario>,
    pub(super) draft: Draft,
    /// The trainer's own, if a bundled market has taken its place.
    pub(super) left_market: Option<Scenario>,
    pub(super) reading: Result<Outlook, Fault>,
    pub(super) shows_rare: bool,
    /// While they are shown in place of the fields.
    pub(super) payoffs: Option<Section>,
    /// About the last action.
    pub(super) note: Option<(Mood, Text)>,
    kept_words: [String; 4],
}

impl ScenarioForm {
    /// `None` if the game has no scenarios. `used` are the games that the studio has been in, the latest last.
    pub fn new(game: &AnyGame, used: &[AnyGame], workshop: &Location, reach: Reach) -> Option<Self> {
        let now = &game.market()?.scenario;
        let mut form = Self {
            game: game.clone(),
            reach,
            markets: Markets::of(workshop),
            unsaved: Vec::new(),
            draft: Draft::of(now),
            left_market: None,
            reading: Err(Fault::Unfinished(Vec::new())),
            shows_rare: false,
            payoffs: None,
            note: None,
            kept_words: Default::default(),
        };
        for market in used.iter().filter_map(AnyGame::market) {
            form.keep_on_offer(market.scenario.clone());
        }
        form.take(Draft::of(now));
        form.read_again(false);
        Some(form)
    }

    pub fn change(&mut self, change: Change) -> Reply<Message> {
        let mut shows_payoffs = self.payoffs.is_some();
        let note_before = self.note.take();
        match change {
            Change::Take(scenario) => {
                let own = self.left_market.take().or_else(|| self.scenario().filter(|now| now.is_own()).cloned());
                self.take(Draft::of(&scenario));
                self.left_market = own.filter(|_| !scenario.is_own());
            }
            Change::Shock(values) => {
                for (dial, value) in [Dial::ShockRound, Dial::ShockDemand, Dial::ShockCost].into_iter().zip(values) {
                    self.draft.show(dial, value);
                }
                self.shows_rare = true;
            }
            Change::New => {
                self.take(Draft::blank(self.draft.trade));
                shows_payoffs = false;
            }
            Change::Type(entry, typed) => self.draft.set(entry, typed),
            Change::FromToday(true) => self.draft.start_from_today(),
            Change::FromToday(false) => self.draft.set_demand_directly(),
            Change::ShowRare(is_shown) => self.shows_rare = is_shown,
            Change::ShowPayoffs(is_shown) => shows_payoffs = is_shown,
            Change::Save => self.attempt(Self::save),
            Change::Delete(file) => {
                let question = (Mood::Warning, text!("market-delete-question", file = file.file_name()));
                if note_before.as_ref() == Some(&question) {
                    self.attempt(|form| form.delete(&file));
                } else {
                    self.note = Some(question);
                }
            }
            Change::Explain(file) => self.attempt(|form| form.open(&file.file_name(), &file.read_text()?)),
            Change::Download => return self.download(),
            Change::ChooseUpload => {}
            Change::Upload(piece) => self.attempt(|form| form.upload(&piece)),
            Change::WarnOfLoss => self.note = Some((Mood::Warning, text!("market-not-kept"))),
        }
        self.read_again(shows_payoffs);
        Reply::none()
    }

    fn read_again(&mut self, shows_payoffs: bool) {
        self.reading = match (self.draft.read(), &self.reading) {
            (Ok(scenario), Ok(before)) if scenario == before.scenario => Ok(before.clone()),
            (read, _) => read.map(Outlook::of),
        };
        let shown = self.scenario().filter(|_| shows_payoffs);
        self.payoffs = shown.map(|scenario| Section { title: say!("scenario-payoffs"), parts: payoffs(scenario) });
    }

    /// What was typed stays on offer, so that a look at another market loses nothing.
    fn take(&mut self, draft: Draft) {
        if let Some(typed) = self.scenario().cloned() {
            self.keep_on_offer(typed);
        }
        self.draft = draft;
        self.left_market = None;
        self.kept_words = self.draft.words();
        let is_set = |scenario: Scenario| scenario.changes().any(|(dial, _)| dial.is_rare(scenario.trade));
        self.shows_rare = self.draft.read().is_ok_and(is_set);
    }

    fn keep_on_offer(&mut self, scenario: Scenario) {
        let is_offered = self.saved().any(|saved| *saved == scenario) || self.unsaved.contains(&scenario);
        if scenario.trade == self.draft.trade && scenario.is_own() && !is_offered {
            self.unsaved.insert(0, scenario);
            self.unsaved.truncate(MOST_UNSAVED);
        }
    }

    /// Those of this game.
    pub(super) fn saved(&self) -> impl Iterator<Item = &Scenario> {
        let all = self.markets.sound.iter().map(|(_, scenario)| scenario);
        all.filter(|scenario| scenario.trade == self.draft.trade)
    }

    /// As typed, if that is sound.
    pub(super) fn scenario(&self) -> Option<&Scenario> {
        self.reading.as_ref().ok().map(|outlook| &outlook.scenario)
    }

    /// The game in the scenario as typed, if that is sound.
    pub fn game(&self) -> Option<AnyGame> {
        self.scenario().map(|scenario| self.game.under(scenario.clone()))
    }

    /// For Escape, and for a press beside the dialog.
    pub fn dismissal(&self) -> Message {
        let is_warned = self.note.as_ref().is_some_and(|(_, note)| note.key() == "market-not-kept");
        let would_lose_words = self.draft.words() != self.kept_words;
        if would_lose_words && !is_warned { Message::Change(Change::WarnOfLoss) } else { Message::Close }
    }

    fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Result<Text>) {
        self.note = Some(match action(self) {
            Ok(news) => (Mood::Good, news),
            Err(error) => (Mood::Bad, text!("verbatim", words = error.to_string())),
        });
    }

    fn save(&mut self) -> Result<Text> {
        let has_name = self.scenario().is_some_and(|scenario| scenario.label(Label::Name).is_some());
        let game = self.game().filter(|_| has_name).ok_or(text!("market-needs-name"))?;
        let file = self.markets.save(&game)?;
        self.kept_words = self.draft.words();
        let saved: Vec<Scenario> = self.saved().cloned().collect();
        self.unsaved.retain(|scenario| !saved.contains(scenario));
        Ok(text!("market-saved", file = format!("{}/{}", market_file::FOLDER, file.file_name())))
    }

    fn delete(&mut self, file: &Location) -> Result<Text> {
        self.markets.remove(file)?;
        Ok(text!("market-deleted", file = file.file_name()))
    }

    fn download(&mut self) -> Reply<Message> {
        let Some(game) = self.game() else { return Reply::none() };
        let file = Location::in_memory().join(format!("{}.yaml", markets::stem_for(&game)));
        self.attempt(|_| {
            file.write(market_file::to_yaml(&game))?;
            Ok(text!("downloading", file = file.file_name()))
        });
        Effect::OpenFile(file, None).into()
    }

    /// A market is far smaller than one piece of an upload.
    fn upload(&mut self, piece: &UploadPiece) -> Result<Text> {
        let in_file = |cause| Problem::with_file(&piece.path, cause);
        if piece.bytes.len() as u64 != piece.file_size {
            return Err(in_file(text!("not-a-market")).into());
        }
        self.open(&piece.path, &encoding::text_of(&piece.bytes).map_err(in_file)?)
    }

    fn open(&mut self, file: &str, content: &str) -> Result<Text> {
        let game = market_file::read(file, content)?;
        let scenario = game.market().map(|market| &market.scenario).filter(|_| game.name == self.game.name);
        let scenario = scenario.ok_or_else(|| text!("market-of-other-game", name = file, game = game.title()))?;
        self.take(Draft::of(scenario));
        Ok(text!("market-opened", file = file))
    }
}

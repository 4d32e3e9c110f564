//! The debrief from top to bottom, and the making of its files.

use std::sync::{Arc, OnceLock};

use super::exhibits;
use crate::arena::archive::{DebriefFile, Dialect};
use crate::arena::debrief::{Debrief, Exhibit};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Language, say};
use crate::studio::host::MakeFolder;
use crate::studio::reply::{Effect, Reply};
use crate::studio::request::Request;
use crate::studio::running::Running;
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, Tint, View, announcement, body, button, column, complaint, flow, notice, quiet,
    shortened, small,
};

/// Wider lines are hard to follow from name to figure.
const WIDEST: f32 = 1400.0;
/// More would push the first chart out of view.
const MOST_WARNINGS: usize = 3;

#[derive(Clone, Debug)]
pub enum Message {
    Make(DebriefFile),
    Made(Result<Location>),
    ToggleNames,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reader {
    /// Gets every file.
    Trainer,
    /// Gets only their own handout, if they have played.
    Participant(Option<usize>),
}

/// Where a host keeps prints.
#[derive(Clone)]
pub struct PrintFolder {
    pub folder: Location,
    /// For when that cannot be written.
    pub temporary: MakeFolder,
}

pub struct DebriefScreen {
    debrief: Arc<Debrief>,
    reader: Reader,
    /// With none, a file is only downloaded, and no reply has a request.
    pub print_folder: Option<PrintFolder>,
    /// The participants that the trainer gets handouts for.
    pub readers: Vec<usize>,
    /// For each language. They are worded when they are first looked at.
    exhibits: [OnceLock<Vec<Exhibit>>; Language::ALL.len()],
    shows_names: bool,
    making: Option<Running>,
    failure: Option<String>,
}

impl DebriefScreen {
    pub fn new(debrief: Arc<Debrief>, reader: Reader) -> Self {
        Self {
            readers: debrief.readers(),
            debrief,
            reader,
            print_folder: None,
            exhibits: Default::default(),
            shows_names: false,
            making: None,
            failure: None,
        }
    }

    fn own(&self) -> Option<usize> {
        match self.reader {
            Reader::Trainer => None,
            Reader::Participant(own) => own.filter(|own| self.readers.contains(own)),
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::ToggleNames => self.shows_names = !self.shows_names,
            Message::Make(file) => {
                let is_own = self.own().is_some_and(|own| file == DebriefFile::Handouts(vec![own]));
                if self.reader == Reader::Trainer || is_own {
                    return self.make(file);
                }
            }
            Message::Made(made) => {
                self.making = None;
                match made {
                    Ok(file) if self.print_folder.is_some() => {
                        return Reply::from(Request::Printed(file.clone())).and(Effect::OpenFile(file, None));
                    }
                    Ok(file) => return Effect::OpenFile(file, None).into(),
                    Err(error) => self.failure = Some(error.to_string()),
                }
            }
        }
        Reply::none()
    }

    fn make(&mut self, file: DebriefFile) -> Reply<Message> {
        self.failure = None;
        let (debrief, folder) = (self.debrief.clone(), self.print_folder.clone());
        let running = self.making.insert(Running::default());
        Reply::work(&running.job, move |job| async move {
            save(&file, &debrief, folder, &job).await.transpose().map(Message::Made)
        })
    }

    /// It does not scroll by itself. `more` comes after the rules.
    pub fn view<'a, M: 'a>(&'a self, width: f32, wrap: fn(Message) -> M, more: Vec<View<'a, M>>) -> View<'a, M> {
        let warnings = self.debrief.warnings.iter().take(MOST_WARNINGS);
        let warnings = warnings.map(|words| notice(Mood::Warning, small(words)).width(Length::Fill));
        let mut parts = Group::column(warnings).gap(Gap::Vast).width(Length::Fill).max_width(WIDEST);
        if !self.debrief.has_figures() {
            return parts.push(body(say!("debrief-nothing")).tint(Tint::Muted)).into();
        }
        let (story, figures) = (self.debrief.story(), self.debrief.starting_figures());
        if story.is_some() || figures.is_some() {
            parts = parts.push(column![story.map(body), figures.map(quiet)].gap(Gap::Tight).width(Length::Fill));
        }
        let all = self.exhibits[Language::current() as usize].get_or_init(|| self.debrief.exhibits(self.own()));
        parts = parts.extend(all.iter().map(|exhibit| exhibits::view(exhibit, width.min(WIDEST)))).extend(more);
        column![self.buttons().map(wrap), parts].width(Length::Fill).into()
    }

    /// They are never disabled, so that they keep the focus.
    fn buttons(&self) -> Group<'_, Message> {
        let make = |label: String, file: DebriefFile| button(label, Message::Make(file)).small();
        let mut buttons = match self.reader {
            Reader::Participant(_) => {
                flow![self.own().map(|own| make(say!("debrief-own-handout"), DebriefFile::Handouts(vec![own])))]
            }
            Reader::Trainer => {
                let data = if self.debrief.is_sample() { say!("debrief-data-sample") } else { say!("debrief-data") };
                flow![
                    make(say!("debrief-print"), DebriefFile::Pages),
                    (!self.readers.is_empty()).then(|| button(say!("debrief-handouts"), Message::ToggleNames).small()),
                    make(data, DebriefFile::Data(Dialect::of_language())),
                ]
            }
        };
        let news = self.making.as_ref().map(|_| say!("debrief-making"));
        buttons = buttons.push(news.as_ref().map(quiet)).push(news.map(announcement));
        buttons = buttons.push(self.failure.as_ref().map(complaint));
        let names = (self.shows_names && self.reader == Reader::Trainer).then(|| {
            let one = |place: &usize| {
                let name = &self.debrief.participants[*place].name;
                make(shortened(name, 200.0), DebriefFile::Handouts(vec![*place]))
                    .named(say!("debrief-handout-for", name = name))
            };
            let all = make(say!("debrief-all-handouts"), DebriefFile::Handouts(self.readers.clone())).primary();
            column![quiet(say!("debrief-handouts-about")), flow![all].extend(self.readers.iter().map(one))]
        });
        column![buttons.gap(Gap::Normal).align_y(Align::Centre), names].width(Length::Fill)
    }
}

async fn save(
    file: &DebriefFile,
    debrief: &Debrief,
    folder: Option<PrintFolder>,
    job: &Job,
) -> Result<Option<Location>> {
    let Some(PrintFolder { folder, temporary }) = folder else {
        return file.save_in(debrief, &Location::in_memory(), job).await;
    };
    match file.save_in(debrief, &folder, job).await {
        Err(_) => file.save_in(debrief, &temporary()?, job).await,
        saved => saved,
    }
}

//! The dialog that checks a team's strategy, and gives it as a link or a file for the leader.

use std::sync::Arc;

use super::invitation::Invitation;
use super::parts::{self, MadeLink};
use super::stored::Team;
use crate::arena::workshop::{SentEntry, Stamp, naming};
use crate::base::job::Job;
use crate::base::link::Kind;
use crate::base::paths;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Text, printable, say, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Document, Origin, Source};
use crate::games::catalog::{self, Trial};
use crate::studio::reply::{Effect, Focus, Reply};
use crate::studio::running::Running;
use crate::studio::shell::Studio;
use crate::studio::view::{
    DIALOG_FIELD, Dialog, Gap, Length, Mood, body, button, column, complaint, field, flow, notice, quiet, row,
    scrolling, shortened, small,
};

/// In letters. It has to fit into a table on the projector.
const LONGEST_NAME: usize = 40;
const LARGEST_QR: f32 = 336.0;

#[derive(Clone, Debug)]
pub enum Message {
    TypeName(String),
    KeepName,
    ChangeName,
    Checked(Stamp, Result<Ready>),
    Copy,
    Download,
    Close,
}

#[derive(Clone, Debug)]
pub struct Ready {
    yaml: String,
    link: MadeLink,
    /// Why it would forfeit games.
    caution: Option<Text>,
}

enum Step {
    Naming {
        typed: String,
        fault: Option<Text>,
    },
    /// An answer about another stamp is for an earlier try.
    Checking {
        stamp: Stamp,
        _work: Running,
    },
    Checked(Result<Ready>),
}

pub struct HandingIn {
    source: Arc<Source>,
    /// Says so if the strategy was built in another game than the class's.
    other_game: Option<Text>,
    class: Invitation,
    team: Team,
    folder: Location,
    site: String,
    step: Step,
}

impl HandingIn {
    pub fn begin(
        studio: &Studio,
        class: Invitation,
        team: Team,
        folder: &Location,
        site: &str,
    ) -> (Self, Reply<Message>) {
        let step = Step::Naming { typed: String::new(), fault: None };
        let (source, other_game) = (studio.open_strategy(), studio.other_game_warning(&class.game));
        let mut begun = Self { source, other_game, class, team, folder: folder.clone(), site: site.to_owned(), step };
        let reply = match begun.team.name.clone() {
            Some(name) => begun.check(name),
            None => Focus::Field(DIALOG_FIELD).into(),
        };
        (begun, reply)
    }

    /// Whoever holds it closes it.
    pub fn update(&mut self, message: Message, studio: &mut Studio) -> Reply<Message> {
        match (message, &mut self.step) {
            (Message::TypeName(typed), Step::Naming { .. }) => self.step = Step::Naming { typed, fault: None },
            (Message::KeepName, Step::Naming { typed, fault }) => match accept_name(typed) {
                Ok(name) => return self.check(name),
                Err(cause) => *fault = Some(cause),
            },
            (Message::ChangeName, _) => {
                self.step = Step::Naming { typed: self.team.name.clone().unwrap_or_default(), fault: None };
                return Focus::Field(DIALOG_FIELD).into();
            }
            (Message::Checked(checked, result), Step::Checking { stamp, .. }) if checked == *stamp => {
                self.step = Step::Checked(result);
            }
            (Message::Copy, Step::Checked(Ok(ready))) => return ready.link.copy(studio).into(),
            (Message::Download, Step::Checked(Ok(ready))) => {
                let stem = paths::safe_stem(self.team.name.as_deref().unwrap_or_default());
                let file = Location::in_memory().join(format!("{stem}.yaml"));
                if file.write(&ready.yaml).is_ok() {
                    parts::tell(studio, Mood::Good, say!("downloading", file = file.file_name()));
                    return Effect::OpenFile(file, None).into();
                }
            }
            _ => {}
        }
        Reply::none()
    }

    fn check(&mut self, name: String) -> Reply<Message> {
        self.team.name = Some(name.clone());
        let stamp = self.team.next_stamp(&self.folder);
        // With a full storage, the entry counts all the same.
        let _ = self.team.save(&self.folder);
        let running = Running::default();
        let (source, class, site, own_stamp) =
            (self.source.clone(), self.class.clone(), self.site.clone(), stamp.clone());
        let reply = Reply::work(&running.job, move |job| async move {
            let ready = prepare(&source, name, own_stamp.clone(), &class, &site, &job).await;
            Some(Message::Checked(own_stamp, ready))
        });
        self.step = Step::Checking { stamp, _work: running };
        reply
    }

    /// `width` is the page's.
    pub fn dialog(&self, width: f32) -> Dialog<'_, Message> {
        let title = say!("hand-in-now");
        let strategy = shortened(&printable(&self.source.document.name), 300.0);
        match &self.step {
            Step::Naming { typed, fault } => {
                let input = field(say!("team-name"), typed, Message::TypeName).on_submit(Message::KeepName);
                let content = column![
                    input.id(DIALOG_FIELD).wrong(fault.is_some()).labelled(),
                    fault.as_ref().map(complaint),
                    quiet(if self.team.name.is_some() { say!("entry-other-name") } else { say!("entry-name-about") })
                ];
                Dialog::new(title, content, Message::Close)
                    .button(button(say!("cancel"), Message::Close))
                    .button(button(say!("entry-make"), Message::KeepName).primary())
            }
            Step::Checking { .. } => Dialog::new(title, body(say!("entry-checking", name = strategy)), Message::Close),
            Step::Checked(Err(error)) => {
                let causes = error.problems.iter().take(3).map(|problem| body(&problem.message));
                let content = column![
                    body(say!("entry-refused", name = strategy)),
                    self.other_game.as_ref().map(body),
                    notice(Mood::Bad, column![].extend(causes).width(Length::Fill)).width(Length::Fill)
                ];
                Dialog::new(title, content, Message::Close).button(button(say!("entry-back"), Message::Close).primary())
            }
            Step::Checked(Ok(Ready { link, caution, .. })) => {
                let team = self.team.name.as_deref().unwrap_or_default();
                let words = column![
                    row![
                        body(say!("entry-ready", name = strategy, team = team)).width(Length::Fill),
                        button(say!("entry-change-name"), Message::ChangeName).small()
                    ],
                    self.other_game.as_ref().map(|why| notice(Mood::Warning, small(why)).width(Length::Fill)),
                    caution.as_ref().map(|why| notice(Mood::Warning, small(why)).width(Length::Fill)),
                    body(if link.has_qr_code() { say!("entry-send-or-scan") } else { say!("entry-send") }),
                    flow![
                        button(say!("sharing-copy"), Message::Copy).primary(),
                        button(say!("entry-as-file"), Message::Download)
                    ],
                    quiet(say!("entry-about")),
                ];
                let content = link.beside(words.gap(Gap::Wide), (0.85 * width).min(LARGEST_QR));
                Dialog::new(title, scrolling(content), Message::Close).width(if link.has_qr_code() {
                    780.0
                } else {
                    520.0
                })
            }
        }
    }
}

fn accept_name(typed: &str) -> Result<String, Text> {
    match naming::accept(typed) {
        Ok(name) if name.chars().count() <= LONGEST_NAME => Ok(name),
        Err(cause) if typed.chars().count() <= LONGEST_NAME => Err(cause),
        _ => Err(text!("team-name-long", limit = LONGEST_NAME)),
    }
}

/// Refuses what the class's tournament would leave out.
async fn prepare(
    source: &Arc<Source>,
    team: String,
    stamp: Stamp,
    class: &Invitation,
    site: &str,
    job: &Job,
) -> Result<Ready> {
    let document = Arc::new(Document { name: team, ..catalog::pack(source)? });
    let checked = catalog::check(Arc::new(Source::new(Origin::Upload, document.clone()))).into_checked()?;
    class.game.players.admit(&PlayerSpec::Graph(checked.clone()))?;
    class.rules.admit(&checked)?;
    let yaml = SentEntry { document, stamp: Some(stamp) }.to_yaml();
    // As the leader's browser will.
    SentEntry::read("", &yaml)?;
    let caution = Trial::of(&class.game).find_forfeit(&checked, class.rules.max_steps, job).await;
    Ok(Ready { link: MadeLink::new(Kind::HandIn, yaml.clone(), site)?, yaml, caution })
}

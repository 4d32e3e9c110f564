//! What can be made of the class's results: the report for anyone, the show for the leader, and certificates.
//!
//! All are for others to see, so they hold only the public results, whoever asks. A team gets only its own certificate.

use std::sync::Arc;

use crate::arena::archive;
use crate::arena::report::save_page_with_rules;
use crate::arena::report::show::Show;
use crate::arena::tournament::{Entrant, Results};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Language, Text, say, text};
use crate::server::class::{Class, User};
use crate::server::show;
use crate::server::snapshot::{LatestTournament, Snapshot};
use crate::server::state::ServerState;
use crate::studio::reply::{Effect, Reply};
use crate::studio::running::Running;
use crate::studio::take_home::{self, TakeHome};
use crate::studio::tournament::PlayedTournament;
use crate::studio::view::{Align, Gap, Group, announcement, body, button, centred, column, complaint, flow, quiet};

#[derive(Clone, Debug)]
pub enum Message {
    Begin(Product),
    /// The results that are kept for the show.
    Reveal,
    /// With the number of the work.
    Done(u64, Result<Made>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Product {
    Report,
    Show,
    Certificates,
}

#[derive(Clone, Debug)]
pub enum Made {
    File(Location),
    Show(Arc<Show>),
}

/// One piece of work, which is cancelled when it is dropped.
struct Making {
    product: Product,
    from: Arc<LatestTournament>,
    _running: Running,
}

#[derive(Default)]
pub struct ReportAndShow {
    making: Option<Making>,
    works_begun: u64,
    /// Why the latest came to nothing.
    failure: Option<Text>,
}

impl ReportAndShow {
    pub fn update(&mut self, message: Message, state: &ServerState, user: User) -> Reply<Message> {
        let snapshot = state.snapshot();
        let latest = if user == User::Leader { snapshot.tournament_for_show() } else { snapshot.ended_tournament() };
        let Some(latest) = latest.cloned() else {
            self.making = None;
            return Reply::none();
        };
        match message {
            Message::Reveal => {
                show::keep_secret(state, false);
                Reply::none()
            }
            Message::Begin(product) if self.making.as_ref().is_some_and(|making| making.product == product) => {
                Reply::none()
            }
            Message::Begin(product) => self.begin(product, latest, state, user),
            Message::Done(number, made) => {
                let Some(making) = self.making.take_if(|_| number == self.works_begun) else { return Reply::none() };
                // A name may have been struck meanwhile.
                if !Arc::ptr_eq(&making.from, &latest) {
                    return self.begin(making.product, latest, state, user);
                }
                match made {
                    Ok(Made::File(file)) => return Effect::OpenFile(file, None).into(),
                    Ok(Made::Show(show)) => show::begin(state, latest.public.clone(), show),
                    Err(error) => self.failure = Some(text!("report-not-written", cause = error.to_string())),
                }
                Reply::none()
            }
        }
    }

    fn begin(
        &mut self,
        product: Product,
        latest: Arc<LatestTournament>,
        state: &ServerState,
        user: User,
    ) -> Reply<Message> {
        if product != Product::Report && !latest.public.is_complete {
            return Reply::none();
        }
        self.failure = None;
        self.works_begun += 1;
        let number = self.works_begun;
        let running = Running::default();
        let from = latest.clone();
        let readable = readable(&latest, state);
        let class = state.snapshot().class;
        let certificates = certificates(&latest, state, user);
        let work = Reply::work(&running.job, move |job| async move {
            let made = match product {
                Product::Report => report(&latest, &class, &job).await.map(Made::File),
                Product::Show => {
                    let rules = open_rules(&class, &latest.public);
                    Ok(Made::Show(Arc::new(Show::with_rules(&latest.public, &readable, &rules, &job).await)))
                }
                Product::Certificates => {
                    certificates?.save_in(&Location::in_memory(), &job).await.transpose()?.map(Made::File)
                }
            };
            (!job.is_cancelled()).then_some(Message::Done(number, made))
        });
        self.making = Some(Making { product, from, _running: running });
        work
    }

    /// For the leader, in place of results that are kept for the show.
    pub fn view_of_secret<'a>(&self, snapshot: &Snapshot) -> Group<'a, Message> {
        let is_complete = snapshot.tournament_for_show().is_some_and(|latest| latest.public.is_complete);
        let news = self.making.as_ref().map(|_| say!("preparing-show"));
        let content = column![
            body(if is_complete { say!("show-kept") } else { say!("show-stopped") }).align(Align::Centre),
            is_complete.then(|| button(say!("start-show"), Message::Begin(Product::Show)).primary()),
            button(say!("show-reveal"), Message::Reveal).quiet(),
            quiet(news.clone().unwrap_or_default()),
            news.map(announcement),
        ];
        centred(content.gap(Gap::Wide).align_x(Align::Centre).max_width(420.0))
    }

    /// The buttons are never disabled, so that they keep the focus.
    pub fn view<'a>(&self, user: User, played: &PlayedTournament) -> Group<'a, Message> {
        let news = self.making.as_ref().map(|making| match making.product {
            Product::Report => say!("writing-report"),
            Product::Show => say!("preparing-show"),
            Product::Certificates => say!("take-home-writing"),
        });
        let has_show = user == User::Leader && played.results.is_complete;
        let certificates = match user {
            User::Leader => Some(say!("take-home")),
            User::Team(_) | User::Projector => played.own_name().map(|_| say!("take-home-own")),
        };
        let certificates = certificates.filter(|_| take_home::is_on_offer(&played.results));
        flow![
            has_show.then(|| button(say!("start-show"), Message::Begin(Product::Show)).small().primary()),
            button(say!("open-report"), Message::Begin(Product::Report)).small(),
            certificates.map(|label| button(label, Message::Begin(Product::Certificates)).small()),
            news.as_ref().map(quiet),
            news.map(announcement),
            self.failure.as_ref().map(complaint),
        ]
        .gap(Gap::Normal)
        .align_y(Align::Centre)
    }
}

/// `None` for a team that has not played.
fn certificates(latest: &LatestTournament, state: &ServerState, user: User) -> Option<TakeHome> {
    let class = state.snapshot().class;
    let only = match user {
        User::Leader => None,
        User::Projector => return None,
        User::Team(team) => {
            Some(latest.public.lineup.entrants.iter().position(|one| class.team_of(one) == Some(team))?)
        }
    };
    let folder = class.results.last().map(|name| state.store.results_path(name));
    let time = take_home::time_of(folder.as_ref().unwrap_or(&state.store.workshop));
    let without = removed(&class, &latest.public);
    Some(TakeHome { results: latest.public.clone(), only, without, time, site: state.site_address() })
}

/// The entrants whose teams have left the class.
pub fn removed(class: &Class, results: &Results) -> Vec<usize> {
    let entrants = &results.lineup.entrants;
    let is_removed = |place: &usize| class.team_of(&entrants[*place]).is_some_and(|team| class.team(team).is_err());
    (0..entrants.len()).filter(is_removed).collect()
}

/// The entrants whose rules the whole room may read.
fn open_rules(class: &Class, results: &Results) -> Vec<usize> {
    let is_open = |entrant: &Entrant| {
        !entrant.is_team() || class.team_of(entrant).is_some_and(|team| class.readable(team, User::Projector).is_ok())
    };
    let entrants = &results.lineup.entrants;
    (0..entrants.len()).filter(|place| is_open(&entrants[*place])).collect()
}

async fn report(latest: &LatestTournament, class: &Class, job: &Job) -> Result<Location> {
    // One that tells the teams' rules is not kept, since the graphs may be hidden again.
    let tells_secrets = class.is_revealed && latest.public.ranks_by_profit();
    let kept = &latest.reports[Language::current() as usize];
    if let Some(file) = kept.get().filter(|_| !tells_secrets) {
        return Ok(file.clone());
    }
    let file = Location::in_memory().join(archive::PAGE);
    save_page_with_rules(&latest.public, &open_rules(class, &latest.public), None, &file, job).await?;
    // One that was cut short lacks replays.
    if !job.is_cancelled() && !tells_secrets {
        kept.get_or_init(|| file.clone());
    }
    Ok(file)
}

/// A player that the leader has added from a file is never revealed.
fn readable(latest: &LatestTournament, state: &ServerState) -> Vec<usize> {
    let class = state.snapshot().class;
    let entrants = &latest.public.lineup.entrants;
    (0..entrants.len())
        .filter(|place| !entrants[*place].is_team() || class.team_of(&entrants[*place]).is_some())
        .collect()
}

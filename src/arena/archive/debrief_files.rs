//! The files that a debrief gives: its own pages, the participants' handouts, and its data.

use super::csv::{Dialect, as_text};
use crate::arena::debrief::{Debrief, Role};
use crate::base::job::Job;
use crate::base::paths;
use crate::base::problem::{Problem, Result};
use crate::base::scene::{Scene, pdf};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::game::{MarketDecision, Trading};

#[derive(Clone, Debug, PartialEq)]
pub enum DebriefFile {
    Pages,
    /// Two pages for each of these participants, so that printing on both sides gives each a leaf.
    Handouts(Vec<usize>),
    /// One row for each firm and round.
    Data(Dialect),
}

impl DebriefFile {
    /// Gives the file, or `None` if the job was cancelled.
    pub async fn save_in(&self, debrief: &Debrief, folder: &Location, job: &Job) -> Result<Option<Location>> {
        let file = folder.join(self.name(debrief));
        let content = match self {
            Self::Pages => as_pdf(&say!("debrief-of", title = debrief.title()), debrief.pages()),
            Self::Handouts(participants) => as_pdf(&debrief.title(), handouts(debrief, participants, job).await),
            Self::Data(dialect) => {
                data(debrief, *dialect, job).await.map_err(|error| Problem::cannot_write(&file, &error))?
            }
        };
        if job.is_cancelled() {
            return Ok(None);
        }
        file.write(content)?;
        Ok(Some(file))
    }

    fn name(&self, debrief: &Debrief) -> String {
        match self {
            Self::Pages => "debrief.pdf".to_owned(),
            Self::Handouts(participants) => match participants[..] {
                [only] => paths::safe_stem(&format!("handout {}", debrief.participants[only].name)) + ".pdf",
                _ => "handouts.pdf".to_owned(),
            },
            Self::Data(_) if debrief.is_sample() => "rounds-sample.csv".to_owned(),
            Self::Data(_) => "rounds.csv".to_owned(),
        }
    }
}

async fn handouts(debrief: &Debrief, participants: &[usize], job: &Job) -> Vec<Scene> {
    let mut pages = Vec::new();
    for participant in participants.iter().take_while(|_| !job.is_cancelled()) {
        pages.extend(debrief.handout(*participant));
        job.pause().await;
    }
    pages
}

fn as_pdf(title: &str, mut pages: Vec<Scene>) -> Vec<u8> {
    pdf::keep_printable_letters(&mut pages);
    pdf::pdf(title, &pages)
}

async fn data(debrief: &Debrief, dialect: Dialect, job: &Job) -> std::io::Result<Vec<u8>> {
    let rules = &debrief.game.rules;
    let decisions = rules.market_decisions();
    let has_own_price = decisions.iter().any(|decision| decision.key == "price");
    let mut writer = dialect.writer();
    let mut head = vec!["market", "round", "seat", "name", "played_by"];
    head.extend(decisions.iter().map(|decision| decision.key));
    head.extend((!has_own_price).then_some("price"));
    writer.write_record(head.into_iter().chain(["sales", "profit", "cash", "bust"]))?;
    for (market, record) in (1_usize..).zip(&debrief.markets).take_while(|_| !job.is_cancelled()) {
        let mut plies = 0;
        for (round, firms) in (1_usize..).zip(rules.market_rounds(&record.moves)) {
            for (seat, (trading, player)) in firms.iter().zip(&record.players).enumerate() {
                let Some(trading) = trading else { continue };
                let participant = &debrief.participants[*player];
                plies += decisions.len();
                let is_replaced = record.replaced().iter().any(|one| one.seat.index() == seat && one.plies < plies);
                let played_by = match participant.role {
                    _ if is_replaced => "stand-in",
                    Role::Person if participant.was_absent_in(round - 1) => "absent",
                    Role::Person => "person",
                    Role::Team | Role::Bundled => "strategy",
                };
                let mut row = [market, round, seat + 1].map(|number| number.to_string()).to_vec();
                row.extend([as_text(&participant.name), played_by.to_owned()]);
                row.extend(figures(trading, &decisions, has_own_price, dialect));
                writer.write_record(row)?;
            }
        }
        if market % 50 == 0 {
            job.pause().await;
        }
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn figures(trading: &Trading, decisions: &[MarketDecision], has_own_price: bool, dialect: Dialect) -> Vec<String> {
    let mut figures: Vec<Option<f64>> = Vec::new();
    for (decision, option) in decisions.iter().zip(&trading.options) {
        figures.push(Some(decision.options[*option].value));
    }
    if !has_own_price {
        figures.push(trading.price);
    }
    let money = |cents: i64| cents as f64 / 100.0;
    figures.extend([Some(trading.sales), Some(money(trading.cents)), trading.cash_in_cents.map(money)]);
    figures.push(Some(f64::from(trading.went_bust)));
    figures.into_iter().map(|figure| figure.map(|figure| dialect.figure(figure)).unwrap_or_default()).collect()
}

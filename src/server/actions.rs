//! What a page can ask for, and who may.

use std::net::SocketAddr;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::class::{Class, Study, StudyGames, TeamId, Who};
use super::hall::Hall;
use super::lanes::{Lane, blocking};
use super::refusal::{Answer, Ground, Refusal};
use super::study::{self, Sitting};
use super::{contest, limits, pages, play, renaming, secret};
use crate::arena::tournament::{Setup, System};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::engine::coach;

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    Play(play::Request),
    /// About the position with this number on the page. With `why`, the line after that move.
    Advice {
        id: u32,
        moves: String,
        why: Option<String>,
    },
    /// One of a pairing's games, which go round.
    Replay {
        pairing: usize,
        game: usize,
    },
    Graph {
        team: TeamId,
    },
    /// A code that lets another computer in.
    Invite {
        team: TeamId,
    },
    /// What removing the team would mean.
    AskRemove {
        team: TeamId,
    },
    /// What deleting the class's data would remove.
    AskDelete,
    #[serde(untagged)]
    Order(Order),
}

/// The leader's alone. Numbers are as typed.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Order {
    Close { closed: bool },
    Reveal { revealed: bool },
    OtherNetworks { admitted: bool },
    Rename { team: TeamId, name: String },
    Remove { team: TeamId, games: Option<StudyGames> },
    Start { system: String, games: String, opening: String },
    Limit { steps: String },
    BeginStudy { opponent: String, before: String, advised: String, after: String },
    EndStudy,
    Cancel,
    NewCode,
    Prefer { address: SocketAddr },
    Delete,
}

pub fn check_permission(action: &Action, who: Who, is_this_computer: bool) -> Answer<()> {
    match (action, who) {
        // A key that has crossed the network may have been overheard.
        (
            Action::AskDelete | Action::Order(Order::Delete | Order::Remove { games: Some(StudyGames::Delete), .. }),
            Who::Leader,
        ) if !is_this_computer => Err(Ground::Forbidden.because(text!("only-on-servers-computer"))),
        (_, Who::Leader)
        | (Action::Replay { .. }, _)
        | (Action::Play(_) | Action::Advice { .. } | Action::Graph { .. }, Who::Team(_)) => Ok(()),
        (Action::Invite { team }, Who::Team(own)) if *team == own => Ok(()),
        _ => Err(Ground::Forbidden.because(text!("leader-only"))),
    }
}

pub async fn replay(hall: &Arc<Hall>, who: Who, pairing: usize, game: usize) -> Answer<Value> {
    let contest = hall.now().shown_contest().cloned().ok_or_else(|| Ground::Missing.because(text!("not-played")))?;
    let replay = hall.lanes.run(Lane::Slow, who, move || pages::results::replay(&contest, pairing, game)).await?;
    Ok(json!({"replay": replay.ok_or_else(|| Ground::Missing.because(text!("not-played")))?}))
}

/// The same position always gets the same advice, so a line can be worked out when it is asked for.
pub async fn advice(hall: &Arc<Hall>, who: Who, id: u32, moves: String, why: Option<String>) -> Answer<Value> {
    let game = match Sitting::of(hall, who) {
        Some(sitting) if !sitting.has_advice => return Err(Ground::Forbidden.because(text!("no-advice-now"))),
        sitting => sitting.map_or(hall.now(), |sitting| sitting.now).setup.game.clone(),
    };
    let work = move || {
        let (coach, job, lost) = (game.coach()?, Job::default(), || text!("server-lost-work"));
        let counsel = coach
            .counsel(&game.engine(coach::SIMULATIONS), &game.rules.read_moves(&moves)?, Seed(0), &job)?
            .ok_or_else(lost)?;
        let Some(name) = why else { return Ok(pages::coach::advice(&game, &counsel, id)) };
        let tip = counsel
            .tips
            .iter()
            .find(|tip| game.rules.name(tip.candidate) == name)
            .ok_or_else(|| text!("move-not-possible"))?;
        Ok::<_, Text>(pages::coach::line(
            &game,
            &counsel,
            tip,
            &coach.line(&counsel, tip.candidate, &job).ok_or_else(lost)?,
        ))
    };
    Ok(hall.lanes.run(Lane::Slow, who, work).await??)
}

pub async fn graph(hall: &Arc<Hall>, who: Who, team: TeamId) -> Answer<Value> {
    let team = hall.now().class.readable(team, who)?.clone();
    Ok(json!({"sheet": hall.lanes.run(Lane::Slow, who, move || pages::sheets::graph(&team)).await?}))
}

pub async fn invite(hall: &Arc<Hall>, who: Who, team: TeamId) -> Answer<Value> {
    let is_leader = who == Who::Leader;
    if !is_leader {
        hall.expect_writing(team)?;
    }
    let code = hall.change(move |class, _| class.invite(team, is_leader)).await?;
    let invitation = super::Invitation { code, ..hall.invitation() };
    Ok(json!({"sheet": pages::sheets::return_code(hall.now().class.team(team)?, &invitation, is_leader)}))
}

pub fn ask_remove(hall: &Hall, team: TeamId) -> Answer<Value> {
    let class = hall.now().class;
    Ok(json!({"sheet": pages::sheets::removal(class.team(team)?, class.games_in_study(team))}))
}

pub async fn ask_delete(hall: &Arc<Hall>) -> Answer<Value> {
    let hall = hall.clone();
    Ok(json!({"sheet": blocking(move || pages::sheets::deletion(&hall.now().class, &hall.store)).await?}))
}

pub async fn obey(hall: &Arc<Hall>, order: Order) -> Answer<()> {
    let changes_names = matches!(order, Order::Rename { .. } | Order::Remove { .. });
    match order {
        Order::Close { closed } => set(hall, move |class| class.is_closed = closed).await?,
        Order::Reveal { revealed } => set(hall, move |class| class.is_revealed = revealed).await?,
        Order::OtherNetworks { admitted } => set(hall, move |class| class.admits_other_networks = admitted).await?,
        Order::NewCode => {
            let code = secret::code()?;
            set(hall, |class| class.code = code).await?;
        }
        Order::Prefer { address } => hall.prefer(address),
        Order::Limit { steps } => {
            let steps = number::parse_whole(&steps, 1, crate::base::limits::STEPS)?;
            set(hall, move |class| class.max_steps = steps).await?;
        }
        Order::Rename { team, name } => hall.change(move |class, store| class.rename(team, &name, store)).await?,
        Order::Remove { team, games } => hall.change(move |class, store| class.remove(team, games, store)).await?,
        Order::Start { system, games, opening } => {
            contest::start(hall, settings(&hall.now().setup, &system, &games, &opening)?).await?;
        }
        Order::BeginStudy { opponent, before, advised, after } => {
            let game = hall.now().setup.game.clone();
            hall.change(move |class, _| study::begin(class, &game, &opponent, &[before, advised, after])).await?;
        }
        Order::EndStudy => set(hall, |class| class.studies.iter_mut().for_each(Study::close)).await?,
        Order::Cancel => hall.now().running.iter().for_each(|job| job.cancel()),
        Order::Delete => {
            let hall = hall.clone();
            blocking(move || delete(&hall)).await??;
        }
    }
    hall.new_terms.notify_one();
    if changes_names {
        let hall = hall.clone();
        blocking(move || {
            contest::take_new_names(&hall);
            renaming::change_saved_results(&hall);
        })
        .await?;
    }
    Ok(())
}

fn delete(hall: &Hall) -> Answer<()> {
    if hall.now().running.is_some() {
        return Err(Ground::Conflict.because(text!("tournament-running")));
    }
    let _alone = limits::locked(&hall.writing_results);
    hall.change_now(|class, store| {
        let unfinished =
            |problem| Refusal { problems: vec![problem], ..Ground::Failed.because(text!("not-all-deleted")) };
        store.delete(class).map_err(unfinished)?;
        *class = class.emptied()?;
        Ok(())
    })?;
    hall.now.send_modify(|now| (now.contest, now.trouble, now.name_trouble) = (None, None, None));
    Ok(())
}

async fn set(hall: &Arc<Hall>, change: impl FnOnce(&mut Class) + Send + 'static) -> Answer<()> {
    hall.change(|class, _| {
        change(class);
        Ok(())
    })
    .await
}

fn settings(usual: &Setup, system: &str, games: &str, opening: &str) -> Result<Setup, Text> {
    let named = |field: Text| move |cause| text!("in-field", field = field, cause = cause);
    Ok(Setup {
        system: System::named(system).ok_or_else(|| text!("unknown-choice", value = system))?,
        games: number::parse_whole(games, 1, limits::GAMES_EACH)
            .and_then(Setup::even_games)
            .map_err(named(text!("field-games")))?,
        opening: usual.read_opening(opening).map_err(named(text!("field-opening")))?,
        ..usual.clone()
    })
}

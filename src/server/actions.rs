//! What a page can ask for, and who may.

use std::net::SocketAddr;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::class::{Class, StudyGames, TeamId, User};
use super::invitation::Invitation;
use super::refusal::Refusal;
use super::scheduler::{Queue, blocking};
use super::state::ServerState;
use super::study::{self, Participant};
use super::{latest_results, limits, pages, play, renaming, secret, tournament};
use crate::arena::tournament::{Setup, System};
use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::base::number;
use crate::base::text::{Text, text};
use crate::engine::coach;
use crate::games::catalog::AnyGame;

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
    Command(Command),
}

/// The leader's alone. Numbers are as typed.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Command {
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

pub fn check_permission(action: &Action, user: User, is_this_computer: bool) -> Result<(), Refusal> {
    match (action, user) {
        // A key that has crossed the network may have been overheard.
        (
            Action::AskDelete
            | Action::Command(Command::Delete | Command::Remove { games: Some(StudyGames::Delete), .. }),
            User::Leader,
        ) if !is_this_computer => Err(Refusal::OnlyOnServersComputer),
        (_, User::Leader)
        | (Action::Replay { .. }, _)
        | (Action::Play(_) | Action::Advice { .. } | Action::Graph { .. }, User::Team(_)) => Ok(()),
        (Action::Invite { team }, User::Team(own)) if *team == own => Ok(()),
        _ => Err(Refusal::LeaderOnly),
    }
}

pub async fn replay(state: &Arc<ServerState>, user: User, pairing: usize, game: usize) -> Result<Value, Refusal> {
    let tournament = state.snapshot().shown_tournament().cloned().ok_or(Refusal::NotPlayed)?;
    let replay =
        state.scheduler.run(Queue::Slow, user, move || pages::results::replay(&tournament, pairing, game)).await?;
    Ok(json!({"replay": replay.ok_or(Refusal::NotPlayed)?}))
}

/// The same position always gets the same advice, so a line can be worked out when it is asked for.
pub async fn advice(
    state: &Arc<ServerState>,
    user: User,
    id: u32,
    moves: String,
    why: Option<String>,
) -> Result<Value, Refusal> {
    let game = match Participant::of(state, user) {
        Some(participant) if !participant.has_advice => return Err(Refusal::NoAdviceNow),
        Some(participant) => participant.snapshot.setup.game.clone(),
        None => state.snapshot().setup.game.clone(),
    };
    state.scheduler.run(Queue::Slow, user, move || consult_coach(&game, id, &moves, why)).await?
}

fn consult_coach(game: &AnyGame, id: u32, moves: &str, why: Option<String>) -> Result<Value, Refusal> {
    let coach = game.coach()?;
    let moves = game.rules.read_moves(moves)?;
    let job = Job::default();
    let engine = game.engine(coach::SIMULATIONS);
    let counsel = job::finish(coach.advise(&engine, &moves, Seed(0), &job))?.ok_or(Refusal::ServerLostWork)?;
    let Some(name) = why else { return Ok(pages::coach::advice(game, &counsel, id)) };
    let tip = counsel.tips.iter().find(|tip| game.rules.name(tip.candidate) == name);
    let tip = tip.ok_or_else(|| text!("move-not-possible"))?;
    let line = job::finish(coach.expected_line(&counsel, tip.candidate, &job)).ok_or(Refusal::ServerLostWork)?;
    Ok(pages::coach::line(game, &counsel, tip, &line))
}

pub async fn graph(state: &Arc<ServerState>, user: User, team: TeamId) -> Result<Value, Refusal> {
    let team = state.snapshot().class.readable(team, user)?.clone();
    Ok(json!({"sheet": state.scheduler.run(Queue::Slow, user, move || pages::dialogs::graph(&team)).await?}))
}

pub async fn invite(state: &Arc<ServerState>, user: User, team: TeamId) -> Result<Value, Refusal> {
    let is_leader = user == User::Leader;
    if !is_leader {
        state.expect_writing(team)?;
    }
    let code = state.change(move |class, _| class.invite(team, is_leader)).await?;
    let invitation = Invitation { code, ..state.invitation() };
    Ok(json!({"sheet": pages::dialogs::return_code(state.snapshot().class.team(team)?, &invitation, is_leader)}))
}

pub fn ask_remove(state: &ServerState, team: TeamId) -> Result<Value, Refusal> {
    let class = state.snapshot().class;
    Ok(json!({"sheet": pages::dialogs::removal(class.team(team)?, class.games_in_study(team))}))
}

pub async fn ask_delete(state: &Arc<ServerState>) -> Result<Value, Refusal> {
    let state = state.clone();
    Ok(json!({"sheet": blocking(move || pages::dialogs::deletion(&state.snapshot().class, &state.store)).await?}))
}

pub async fn execute(state: &Arc<ServerState>, command: Command) -> Result<(), Refusal> {
    let changes_names = matches!(command, Command::Rename { .. } | Command::Remove { .. });
    match command {
        Command::Close { closed } => set(state, move |class| class.is_closed = closed).await?,
        Command::Reveal { revealed } => set(state, move |class| class.is_revealed = revealed).await?,
        Command::OtherNetworks { admitted } => set(state, move |class| class.admits_other_networks = admitted).await?,
        Command::NewCode => {
            let code = secret::code()?;
            set(state, |class| class.code = code).await?;
        }
        Command::Prefer { address } => state.prefer(address),
        Command::Limit { steps } => {
            let steps = number::parse_whole(&steps, 1, crate::base::limits::STEPS)?;
            set(state, move |class| class.max_steps = steps).await?;
        }
        Command::Rename { team, name } => state.change(move |class, store| class.rename(team, &name, store)).await?,
        Command::Remove { team, games } => state.change(move |class, store| class.remove(team, games, store)).await?,
        Command::Start { system, games, opening } => {
            tournament::start(state, settings(&state.snapshot().setup, &system, &games, &opening)?).await?;
        }
        Command::BeginStudy { opponent, before, advised, after } => {
            let game = state.snapshot().setup.game.clone();
            state.change(move |class, _| study::begin(class, &game, &opponent, &[before, advised, after])).await?;
        }
        Command::EndStudy => {
            set(state, |class| {
                for study in &mut class.studies {
                    study.close();
                }
            })
            .await?
        }
        Command::Cancel => {
            if let Some(job) = state.snapshot().running {
                job.cancel();
            }
        }
        Command::Delete => {
            let state = state.clone();
            blocking(move || delete(&state)).await??;
        }
    }
    state.requirements_changed.notify_one();
    if changes_names {
        let state = state.clone();
        blocking(move || {
            latest_results::take_new_names(&state);
            renaming::change_saved_results(&state);
        })
        .await?;
    }
    Ok(())
}

fn delete(state: &ServerState) -> Result<(), Refusal> {
    if state.snapshot().running.is_some() {
        return Err(Refusal::TournamentRunning);
    }
    let _alone = limits::locked(&state.writing_results);
    state.change_blocking(|class, store| {
        store.delete(class).map_err(Refusal::NotAllDeleted)?;
        *class = class.emptied()?;
        Ok(())
    })?;
    state.snapshots.send_modify(|snapshot| {
        snapshot.tournament = None;
        snapshot.tournament_error = None;
        snapshot.renaming_error = None;
    });
    Ok(())
}

async fn set(state: &Arc<ServerState>, change: impl FnOnce(&mut Class) + Send + 'static) -> Result<(), Refusal> {
    state
        .change(|class, _| {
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

//! What a page can ask for, and who may.

use std::net::SocketAddr;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::class::{StudyGames, TeamId, User};
use super::invitation::Invitation;
use super::refusal::Refusal;
use super::scheduler::{Queue, blocking};
use super::state::ServerState;
use super::study::Participant;
use super::{commands, limits, pages, play};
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
    use commands::Command as Typed;
    let command = match command {
        Command::Close { closed } => Typed::CloseHandIns(closed),
        Command::Reveal { revealed } => Typed::RevealGraphs(revealed),
        Command::OtherNetworks { admitted } => Typed::AdmitOtherNetworks(admitted),
        Command::NewCode => Typed::NewCode,
        Command::Prefer { address } => Typed::Prefer(address),
        Command::Limit { steps } => Typed::LimitSteps(number::parse_whole(&steps, 1, crate::base::limits::STEPS)?),
        Command::Rename { team, name } => Typed::Rename(team, name),
        Command::Remove { team, games } => Typed::Remove(team, games),
        Command::Start { system, games, opening } => {
            Typed::StartTournament(Box::new(settings(&state.snapshot().setup, &system, &games, &opening)?))
        }
        Command::BeginStudy { opponent, before, advised, after } => {
            Typed::BeginStudy { opponent, phases: [before, advised, after] }
        }
        Command::EndStudy => Typed::EndStudy,
        Command::Cancel => Typed::StopTournament,
        Command::Delete => Typed::DeleteClass,
    };
    let state = state.clone();
    // `check_permission` has asked where the leader is.
    blocking(move || commands::execute(&state, command, true)).await?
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

//! What the leader can change in the class. Each command waits until its change is on disk.

use std::net::SocketAddr;
use std::sync::Arc;

use super::class::{Class, Study, StudyGames, TeamId};
use super::refusal::Refusal;
use super::state::ServerState;
use super::{latest_results, limits, live, renaming, secret, study, tournament};
use crate::arena::tournament::Setup;
use crate::arena::workshop;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug)]
pub enum Command {
    CloseHandIns(bool),
    RevealGraphs(bool),
    AdmitOtherNetworks(bool),
    NewCode,
    /// Puts another of this computer's addresses into the invitation.
    Prefer(SocketAddr),
    LimitSteps(u64),
    ChangeGame(AnyGame),
    Rename(TeamId, String),
    /// With what becomes of its games in the open study, if it has any.
    Remove(TeamId, Option<StudyGames>),
    StartTournament(Box<Setup>),
    /// Its results are kept for the show.
    StartAsShow(Box<Setup>),
    StopTournament,
    /// The number of games in each phase is as typed.
    BeginStudy {
        opponent: String,
        phases: [String; 3],
    },
    EndStudy,
    DeleteClass,
}

/// A key that has crossed the network may have been overheard, so it destroys nothing.
pub fn check_may_delete(is_this_computer: bool) -> Result<(), Refusal> {
    if is_this_computer { Ok(()) } else { Err(Refusal::OnlyOnServersComputer) }
}

/// `is_this_computer` says where the leader is.
pub fn execute(state: &Arc<ServerState>, command: Command, is_this_computer: bool) -> Result<(), Refusal> {
    if destroys_work(state, &command) {
        check_may_delete(is_this_computer)?;
    }
    match command {
        Command::CloseHandIns(is_closed) => set(state, |class| class.is_closed = is_closed)?,
        Command::RevealGraphs(is_revealed) => set(state, |class| class.is_revealed = is_revealed)?,
        Command::AdmitOtherNetworks(admits) => set(state, |class| class.admits_other_networks = admits)?,
        Command::NewCode => {
            let code = secret::code()?;
            set(state, |class| class.code = code)?;
        }
        Command::Prefer(address) => state.prefer(address),
        Command::LimitSteps(steps) => set(state, |class| class.max_steps = steps)?,
        Command::ChangeGame(game) => change_game(state, &game)?,
        Command::Rename(team, name) => {
            state.change_blocking(|class, store| class.rename(team, &name, store))?;
            take_old_names_out(state);
        }
        Command::Remove(team, games) => {
            state.change_blocking(|class, store| class.remove(team, games, store))?;
            state.room.forget(team);
            take_old_names_out(state);
        }
        Command::StartTournament(setup) => start_tournament(state, *setup, false)?,
        Command::StartAsShow(setup) => start_tournament(state, *setup, true)?,
        Command::StopTournament => {
            if let Some(job) = state.snapshot().running {
                job.cancel();
            }
        }
        Command::BeginStudy { opponent, phases } => {
            let game = state.snapshot().setup.game.clone();
            state.change_blocking(|class, _| study::begin(class, &game, &opponent, &phases))?;
        }
        Command::EndStudy => set(state, |class| class.studies.iter_mut().for_each(Study::close))?,
        Command::DeleteClass => delete(state)?,
    }
    state.requirements_changed.notify_one();
    Ok(())
}

fn destroys_work(state: &ServerState, command: &Command) -> bool {
    match command {
        Command::DeleteClass | Command::Remove(_, Some(StudyGames::Delete)) => true,
        // What a team has built in a browser has no other copy.
        Command::Remove(team, _) => state.store.team_folder(*team).yaml_files().is_ok_and(|files| !files.is_empty()),
        _ => false,
    }
}

fn set(state: &ServerState, change: impl FnOnce(&mut Class)) -> Result<(), Refusal> {
    state.change_blocking(|class, _| {
        change(class);
        Ok(())
    })
}

fn start_tournament(state: &Arc<ServerState>, setup: Setup, as_show: bool) -> Result<(), Refusal> {
    tournament::start(state, setup, as_show)?;
    // A live market's lobby or debrief would hide it.
    if state.snapshot().class.live_shown.is_some() { live::obey(state, live::Order::Show(None)) } else { Ok(()) }
}

fn take_old_names_out(state: &ServerState) {
    latest_results::take_new_names(state);
    renaming::change_saved_results(state);
}

/// The folder remembers it, so that a restart is in the same game.
fn change_game(state: &ServerState, game: &AnyGame) -> Result<(), Refusal> {
    if state.snapshot().running.is_some() {
        return Err(Refusal::TournamentRunning);
    }
    let folder = &state.store.workshop;
    let setup = workshop::setup_for(folder, game).map_err(|error| Refusal::MendFilesFirst(error.problems))?;
    workshop::apply_for_folder(folder, game)?;
    // A latecomer should not be handed a task from the game before.
    if !game.is_version_of(&state.snapshot().setup.game) {
        state.room.send(None);
    }
    state.room.end_show();
    state.follow(setup);
    if game.market().is_none() && state.snapshot().class.live_shown.is_some() {
        live::obey(state, live::Order::Show(None))?;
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
    state.room.clear();
    state.snapshots.send_modify(|snapshot| {
        snapshot.tournament = None;
        snapshot.tournament_error = None;
        snapshot.renaming_error = None;
    });
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::testing::{join, state_in};
    use crate::testing::DiskFolder;

    #[test]
    fn a_leader_on_another_computer_can_do_all_but_delete() {
        let folder = DiskFolder::new();
        let state = state_in(&folder);
        assert_eq!(execute(&state, Command::CloseHandIns(true), false), Ok(()));
        for command in [Command::DeleteClass, Command::Remove(1, Some(StudyGames::Delete))] {
            assert_eq!(execute(&state, command, false), Err(Refusal::OnlyOnServersComputer));
        }
        let [idle, busy] = ["Ants", "Bees"].map(|name| join(&state, name).team.id);
        state.store.team_folder(busy).join("idea.yaml").write("name: Idea").unwrap();
        assert_eq!(execute(&state, Command::Remove(idle, None), false), Ok(()));
        assert_eq!(execute(&state, Command::Remove(busy, None), false), Err(Refusal::OnlyOnServersComputer));
        assert!(state.snapshot().class.is_closed);
        assert_eq!(execute(&state, Command::DeleteClass, true), Ok(()));
        assert!(!state.snapshot().class.is_closed);
    }
}

//! Runs the class's live market: the leader's orders, people's choices and the timer. Each waits for the disk.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::MissedTickBehavior;

use super::blocking::blocking;
use super::class::{Class, Entry, LiveShown, TeamId, seconds_now};
use super::refusal::Refusal;
use super::state::ServerState;
use super::{limits, secret};
use crate::arena::live::{LiveMarket, Plan, Shock, StandIn, Thinkers};
use crate::base::chance::Seed;
use crate::base::text::text;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::Origin;
use crate::games::catalog::{self, AnyGame};

#[derive(Clone, Debug)]
pub enum Order {
    /// `None` gives the screens back to the studio.
    Show(Option<LiveShown>),
    Begin(Plan),
    /// Both with the round's number.
    Open(u32),
    Close(u32),
    Pause(bool),
    SetTimer(Option<u32>),
    Spring(Shock),
    CallOffShock,
    End,
}

pub fn obey(state: &ServerState, order: Order) -> Result<(), Refusal> {
    match order {
        Order::Show(shown) => show(state, shown),
        Order::Begin(plan) => begin(state, &plan),
        Order::Open(round) => change(state, |market| market.open(round)),
        Order::Close(round) => change_with_thinkers(state, |market, thinkers| market.close(round, thinkers)),
        Order::Pause(is_paused) => change(state, |market| market.pause(is_paused)),
        Order::SetTimer(seconds) => change(state, |market| market.set_timer(seconds)),
        Order::Spring(shock) => state.change_live(|market| Ok(market.spring(shock)?)),
        Order::CallOffShock => change(state, LiveMarket::call_off_shock),
        Order::End => change(state, LiveMarket::end),
    }
}

/// `change` is a decision and its option. With none, the team confirms its choice as it stands.
pub fn choose(state: &ServerState, team: TeamId, round: u32, change: Option<(usize, usize)>) -> Result<(), Refusal> {
    state.expect_choice(team)?;
    state.change_live(|market| Ok(market.choose(team, round, change)?))
}

/// Gives a latecomer a strategy's seat, if there is one.
pub fn admit(state: &ServerState, team: TeamId) -> Result<(), Refusal> {
    let class = state.snapshot().class;
    let is_wanted = |market: &Arc<LiveMarket>| market.seat_of(team).is_none() && market.free_seat().is_some();
    if !class.running_market().is_some_and(is_wanted) {
        return Ok(());
    }
    change(state, |market| {
        // A team's page can outlast its removal by a moment, and would take its seat back for good.
        if state.snapshot().class.team(team).is_ok() {
            market.admit(team);
        }
    })
}

/// Runs for as long as the server does.
pub async fn keep_time(state: Arc<ServerState>) {
    let mut seconds = tokio::time::interval(Duration::from_secs(1));
    seconds.set_missed_tick_behavior(MissedTickBehavior::Delay);
    // The first comes at once.
    seconds.tick().await;
    loop {
        seconds.tick().await;
        let is_counting = state.snapshot().class.running_market().is_some_and(|market| market.is_counting_down());
        // Nobody can choose while all screens are paused.
        let error = if is_counting && !state.room.is_paused() {
            let shared = state.clone();
            blocking(move || change_with_thinkers(&shared, LiveMarket::tick)).await.flatten().err()
        } else {
            None
        };
        let error = error.map(|refusal| refusal.message());
        state
            .snapshots
            .send_if_modified(|snapshot| std::mem::replace(&mut snapshot.timer_error, error.clone()) != error);
    }
}

fn change(state: &ServerState, change: impl FnOnce(&mut LiveMarket)) -> Result<(), Refusal> {
    state.change_live(|market| {
        change(market);
        Ok(())
    })
}

fn change_with_thinkers(state: &ServerState, work: impl FnOnce(&mut LiveMarket, &Thinkers<'_>)) -> Result<(), Refusal> {
    change(state, |market| {
        let snapshot = state.snapshot();
        let game = market.game.clone();
        // A removed team's strategy is deleted, and its seats go to a bundled one.
        let find = |stand_in: &StandIn| strategy_of(state, &game, stand_in).or_else(|| catalog::rungs(&game).next());
        work(
            market,
            &Thinkers { find: &find, max_steps: snapshot.class.max_steps.min(snapshot.setup.rules.max_steps) },
        );
    })
}

fn show(state: &ServerState, shown: Option<LiveShown>) -> Result<(), Refusal> {
    state.change_blocking(|class, _| {
        if class.running_market().is_none() {
            class.live_shown = shown;
        }
        Ok(())
    })?;
    state.room.turn_debrief_to(0);
    // Either would hide it.
    if shown.is_some() {
        state.room.put_on_projector(None);
        state.room.end_show();
    }
    Ok(())
}

fn begin(state: &ServerState, plan: &Plan) -> Result<(), Refusal> {
    let game = state.snapshot().setup.game.clone();
    let seed = Seed(0).with_text(&secret::token()?);
    let mut written = None;
    let begun = state.change_blocking(|class, store| {
        // Another of the leader's devices may have been first.
        if !class.is_in_lobby() {
            return Ok(());
        }
        let number = store.next_live_number().ok_or_else(|| text!("live-too-many", limit = limits::LIVE_MARKETS))?;
        let mut market = LiveMarket::begin(number, seconds_now(), &game, plan, seed)?;
        market.let_go(|team| class.team(team).is_err());
        store.save_live(&market)?;
        written = Some(number);
        class.live_markets.all.push(Arc::new(market));
        class.live_shown = Some(LiveShown::Market(number));
        Ok(())
    });
    if let (Err(_), Some(number)) = (&begun, written) {
        // Or the next start would run it.
        let _ = state.store.remove_live(number);
    }
    begun
}

/// The bundled strategies of a game, each with its name.
pub fn bundled_stand_ins(game: &AnyGame) -> Vec<(StandIn, PlayerSpec)> {
    let stand_in = |strategy: PlayerSpec| match &strategy.checked()?.source.origin {
        Origin::Bundled(stem) => Some((StandIn::Bundled(stem.to_string()), strategy.clone())),
        _ => None,
    };
    catalog::rungs(game).filter_map(stand_in).collect()
}

/// The latest version of each entry that takes part.
pub fn handed_in_stand_ins(class: &Class) -> Vec<StandIn> {
    let teams = class.teams.iter().filter(|team| team.takes_part());
    teams.map(|team| StandIn::HandIn { team: team.id, version: team.versions.len() }).collect()
}

/// `None` if it is gone.
pub fn strategy_of(state: &ServerState, game: &AnyGame, stand_in: &StandIn) -> Option<PlayerSpec> {
    match stand_in {
        StandIn::Bundled(_) => {
            bundled_stand_ins(game).into_iter().find(|(own, _)| own == stand_in).map(|(_, spec)| spec)
        }
        StandIn::HandIn { team, version } => {
            state.snapshot().class.team(*team).ok()?;
            let content = state.store.version_path(*team, *version).read_text().ok()?;
            Entry::read(content).strategy.ok().map(PlayerSpec::Graph)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::commands::{Command, execute};
    use crate::server::testing::{join, state_in};
    use crate::testing::DiskFolder;

    #[test]
    fn a_removed_team_does_not_get_its_seat_back() {
        let folder = DiskFolder::new();
        let state = state_in(&folder);
        let game = catalog::game("price-war").unwrap();
        execute(&state, Command::ChangeGame(game), true).unwrap();
        let [stays, goes] = ["Ann", "Bob"].map(|name| join(&state, name).team.id);
        let stand_ins = vec![StandIn::Bundled("matcher".to_owned())];
        obey(&state, Order::Show(Some(LiveShown::Lobby))).unwrap();
        obey(&state, Order::Begin(Plan { people: vec![stays, goes], most_at_a_table: 2, stand_ins, seconds: None }))
            .unwrap();
        execute(&state, Command::Remove(goes, None), true).unwrap();
        let late = join(&state, "Cem").team.id;
        for team in [goes, late] {
            admit(&state, team).unwrap();
        }
        let market = state.snapshot().class.running_market().unwrap().clone();
        assert_eq!([stays, goes, late].map(|team| market.seat_of(team).is_some()), [true, false, true]);
    }
}

//! Sessions through panics, breaks and their limits.

mod memory;
mod rig;
mod unsaved;

use std::time::Instant;

use self::rig::{GUESTS, Page, Rig, TEAM, endless};
use super::Sessions;
use super::protocol::Notice;
use crate::base::job::Job;
use crate::server::class::{Class, KeyEnd, Store};
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::server::screens::Message;
use crate::studio::reply::{Effect, Reply};

#[test]
fn a_panic_starts_only_its_own_session_again() {
    let mut rig = Rig::new(TEAM);
    let [mut one, mut other] = ["one", "other"].map(|session| rig.open(session));
    rig.send(&one);
    rig.worker.with_session(&one.id, |_| panic!("on purpose"));
    assert_eq!([one.has_restarted(), other.has_restarted()], [true, false]);
    rig.send(&one);
    assert_eq!(one.read().1, [2]);
}

#[test]
fn a_job_that_panics_starts_its_session_again_but_not_for_ever() {
    let mut rig = Rig::new(GUESTS);
    let mut page = rig.open("one");
    for restarts in [true, false] {
        rig.carry_out(&page, Reply::work(&Job::default(), |_| async { panic!("on purpose") }).effects);
        rig.wait_for_job();
        let notices = page.read().0;
        assert_eq!(notices.contains(&Notice::Restarted(true)), restarts);
        assert!(matches!(notices.last(), Some(Notice::Tell(_))));
    }
}

#[test]
fn a_short_job_ends_beside_an_endless_one_which_ends_with_its_session() {
    let mut rig = Rig::new(GUESTS);
    let page = rig.open("one");
    rig.carry_out(&page, endless());
    rig.carry_out(&page, Reply::work(&Job::default(), |_| async { None }).effects);
    rig.wait_for_job();
    assert!(rig.calls.try_recv().is_err());
    rig.worker.sessions.clear();
    rig.wait_for_job();
}

#[test]
fn a_session_with_too_many_jobs_starts_again() {
    let mut rig = Rig::new(GUESTS);
    let mut page = rig.open("one");
    for _ in 0..limits::RUNNING_JOBS + limits::WAITING_JOBS {
        rig.carry_out(&page, endless());
    }
    assert!(!page.has_restarted());
    rig.carry_out(&page, endless());
    assert!(page.has_restarted());
    for _ in 0..limits::RUNNING_JOBS {
        rig.wait_for_job();
    }
}

#[test]
fn a_session_without_a_page_sleeps_and_is_dropped_in_the_end() {
    let mut rig = Rig::new(GUESTS);
    let page = rig.open("one");
    let half = limits::IDLE_GUEST_SESSION / 2;
    rig.carry_out(&page, vec![Effect::After(half, Message::ClassChanged)]);
    let start = Instant::now();
    assert!(rig.worker.time_to_sleep(start) <= half);
    rig.close(&page);
    assert!(rig.worker.time_to_sleep(start) >= limits::IDLE_GUEST_SESSION);
    rig.worker.catch_up(start + half);
    assert_eq!(rig.worker.sessions.len(), 1);
    rig.worker.catch_up(Instant::now() + limits::IDLE_GUEST_SESSION);
    assert!(rig.worker.sessions.is_empty());
}

#[test]
fn a_page_that_does_not_read_is_sent_little_and_then_catches_up_at_once() {
    let mut rig = Rig::new(GUESTS);
    let mut page = rig.open("one");
    for _ in 0..100 {
        rig.send(&page);
    }
    assert!(page.read().1.len() <= limits::OUTBOX / 2);
    rig.worker.catch_up(Instant::now());
    assert_eq!(page.read().1, [100]);
}

#[test]
fn what_comes_late_over_an_earlier_connection_is_not_applied() {
    let mut rig = Rig::new(GUESTS);
    let earlier = rig.open("one");
    rig.send(&earlier);
    let mut later = rig.open("one");
    rig.send(&earlier);
    rig.close(&earlier);
    rig.send(&later);
    let (notices, patches) = later.read();
    assert_eq!((&notices[0], patches), (&Notice::welcome(Some(1)), vec![1, 2]));
}

#[test]
fn a_page_that_has_missed_its_first_welcome_is_welcomed_as_new_again() {
    let mut rig = Rig::new(GUESTS);
    rig.open("one");
    assert_eq!(rig.open("one").read().0[0], Notice::welcome(None));
}

#[test]
fn an_address_has_only_so_many_join_pages_and_a_closed_one_makes_room() {
    let mut rig = Rig::new(GUESTS);
    let pages: Vec<Page> = (0..limits::PEOPLE_AT_ADDRESS).map(|number| rig.open(&number.to_string())).collect();
    assert_eq!(rig.open("more").refusal().as_deref(), Some("too-many-guests"));
    rig.close(&pages[3]);
    assert_eq!(rig.open("more").refusal(), None);
}

#[test]
fn a_session_ends_with_its_team_and_says_why() {
    type End = fn(&mut Class, &Store) -> Result<(), Refusal>;
    let remove: End = |class, store| class.remove(1, None, store);
    let delete: End = |class, _| {
        *class = class.emptied()?;
        Ok(())
    };
    for (end, reason) in [(remove, KeyEnd::TeamRemoved), (delete, KeyEnd::ClassDeleted)] {
        let mut rig = Rig::new(TEAM);
        let mut page = rig.open("one");
        page.read();
        rig.shared.state.change_blocking(end).unwrap();
        rig.send(&page);
        assert_eq!(page.read(), (vec![Notice::Ended(reason)], Vec::new()));
        assert!(rig.worker.sessions.is_empty());
    }
}

#[test]
fn the_class_has_only_so_many_sessions() {
    let mut rig = Rig::new(TEAM);
    let others = rig.shared.team_places.clone().try_acquire_many_owned(limits::SESSIONS as u32).unwrap();
    assert_eq!(rig.open("one").refusal().as_deref(), Some("too-many-sessions"));
    drop(others);
    assert_eq!(rig.open("one").refusal(), None);
}

#[test]
fn waiting_events_are_limited_and_the_threads_stop_with_the_server() {
    let mut rig = Rig::new(GUESTS);
    let sessions = Sessions::new(rig.shared.state.clone());
    let (visitor, connection, mut page) = rig.newcomer("one");
    let inbox = sessions.connect(GUESTS, visitor, connection).unwrap();
    let waiting: Vec<_> = (0..2 * limits::QUEUED_EVENTS).map_while(|_| sessions.admit(&inbox, 1).ok()).collect();
    assert_eq!(waiting.len(), limits::QUEUED_EVENTS);
    drop(waiting);
    let flood = (0..100_000).find_map(|_| sessions.admit(&inbox, limits::EVENT_BYTES).err());
    assert!(matches!(flood, Some(Refusal::TooManyRequests { .. })));

    drop(sessions);
    // The outbox closes only once the thread has dropped its sessions.
    while page.outgoing.blocking_recv().is_some() {}
}

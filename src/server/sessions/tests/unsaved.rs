//! Edits that cannot be saved, after their page has gone.

use std::time::{Duration, Instant};

use super::rig::{Page, Rig, TEAM};
use crate::base::storage::Location;
use crate::server::class::KeyEnd;
use crate::server::limits;
use crate::server::sessions::protocol::{Call, Notice};
use crate::studio::editor::Command;

const MINUTE: Duration = Duration::from_secs(60);

/// A team whose folder has no room for another file, and one of the files that fill it.
fn team_with_full_folder() -> (Rig, Location) {
    let rig = Rig::new(TEAM);
    let folder = rig.shared.state.store.team_folder(1);
    let filler = |number: usize| folder.join(format!("filler-{number}"));
    let mut count = 0;
    while filler(count).make_folder().is_ok() {
        count += 1;
    }
    (rig, filler(0))
}

/// It has changed the example that a team begins with.
fn page_with_edit(rig: &mut Rig, name: &str) -> Page {
    let page = rig.open(name);
    rig.press_key(&page, Command::SelectAll);
    rig.press_key(&page, Command::Duplicate);
    assert!(rig.worker.sessions[&page.id].has_unsaved_work());
    page
}

fn is_saved(rig: &Rig) -> bool {
    rig.shared.state.store.team_folder(1).join("average-joe-copy.yaml").exists()
}

#[test]
fn they_wait_until_there_is_room_and_are_then_saved_with_no_page() {
    let (mut rig, filler) = team_with_full_folder();
    let page = page_with_edit(&mut rig, "one");
    rig.close(&page);
    // So long ago that the page's own timers rest.
    rig.worker.with_session(&page.id, |session| session.idle_since = Some(Instant::now() - MINUTE));
    let later = Instant::now() + 6 * limits::IDLE_SESSION;
    rig.worker.catch_up(later);
    assert!(rig.worker.sessions.len() == 1 && !is_saved(&rig));
    let sleep = rig.worker.time_to_sleep(later);
    assert!(!sleep.is_zero() && sleep < MINUTE, "{sleep:?}");

    filler.remove_folder().unwrap();
    rig.worker.catch_up(later + sleep);
    assert!(rig.worker.sessions.is_empty() && is_saved(&rig));
}

#[test]
fn they_are_given_up_after_a_day() {
    let (mut rig, _) = team_with_full_folder();
    let page = page_with_edit(&mut rig, "one");
    let start = Instant::now();
    rig.close(&page);
    rig.worker.catch_up(start + limits::IDLE_UNSAVED_SESSION - MINUTE);
    assert_eq!(rig.worker.sessions.len(), 1);
    rig.worker.catch_up(Instant::now() + limits::IDLE_UNSAVED_SESSION);
    assert!(rig.worker.sessions.is_empty());
}

#[test]
fn they_give_way_to_a_new_page_only_when_they_would_keep_the_team_out() {
    let (mut rig, _) = team_with_full_folder();
    let unsaved: Vec<Page> =
        (0..=limits::UNSAVED_SESSIONS).map(|number| page_with_edit(&mut rig, &format!("edited-{number}"))).collect();
    let others: Vec<Page> =
        (unsaved.len()..limits::SESSIONS_OF_USER).map(|number| rig.open(&number.to_string())).collect();
    for page in unsaved.iter().chain(&others[..1]) {
        rig.close(page);
    }
    let kept = |rig: &Rig| unsaved.iter().filter(|page| rig.worker.sessions.contains_key(&page.id)).count();
    assert_eq!((rig.open("first").refusal(), kept(&rig)), (None, limits::UNSAVED_SESSIONS + 1));
    assert_eq!((rig.open("second").refusal(), kept(&rig)), (None, limits::UNSAVED_SESSIONS));
    assert_eq!(rig.open("third").refusal().as_deref(), Some("too-many-pages"));
}

#[test]
fn they_outlast_the_key_of_their_device() {
    let (mut rig, filler) = team_with_full_folder();
    let mut page = page_with_edit(&mut rig, "one");
    page.read();
    let sign_out = rig.shared.state.change_blocking(|class, _| {
        class.sign_out(&rig.key);
        Ok(())
    });
    sign_out.unwrap();
    rig.call(Call::ClassChanged);
    assert_eq!(page.read(), (vec![Notice::Ended(KeyEnd::SignedOut)], Vec::new()));
    assert_eq!(rig.open("one").read(), (vec![Notice::Ended(KeyEnd::SignedOut)], Vec::new()));

    filler.remove_folder().unwrap();
    rig.worker.catch_up(Instant::now() + MINUTE);
    rig.call(Call::ClassChanged);
    assert!(rig.worker.sessions.is_empty() && is_saved(&rig));
}

#[test]
fn they_go_with_their_team() {
    let (mut rig, _) = team_with_full_folder();
    page_with_edit(&mut rig, "one");
    rig.shared.state.change_blocking(|class, store| class.remove(1, None, store)).unwrap();
    rig.call(Call::ClassChanged);
    assert!(rig.worker.sessions.is_empty());
}

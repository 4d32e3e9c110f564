//! What all of a user's sessions may hold together.

use std::time::{Duration, Instant};

use super::rig::{GUESTS, Page, Rig, TEAM, endless};
use crate::base::job::Job;
use crate::server::limits;
use crate::server::sessions::protocol::Notice;
use crate::studio::editor::Command;
use crate::studio::reply::Reply;

fn running(rig: &Rig) -> usize {
    rig.worker.sessions.values().map(|session| session.jobs.count_running()).sum()
}

/// Pages that ask for more jobs than their user may run.
fn busy_pages(rig: &mut Rig) -> [Page; 3] {
    ["a", "b", "c"].map(|name| {
        let page = rig.open(name);
        for _ in 0..limits::RUNNING_JOBS {
            rig.carry_out(&page, endless());
        }
        page
    })
}

#[test]
fn a_job_past_the_users_limit_waits_and_its_page_is_told_once() {
    let mut rig = Rig::new(GUESTS);
    let [first, ..] = busy_pages(&mut rig);
    let mut page = rig.open("late");
    rig.carry_out(&page, Reply::work(&Job::default(), |_| async { None }).effects);
    assert_eq!(running(&rig), limits::RUNNING_JOBS_OF_USER);
    page.read();
    let later = Instant::now() + Duration::from_secs(10);
    assert!(rig.worker.time_to_sleep(later).is_zero());
    rig.worker.catch_up(later);
    rig.worker.catch_up(later);
    assert!(matches!(&page.read().0[..], [Notice::Tell(words)] if words.contains("16 long tasks")));

    rig.worker.sessions.remove(&first.id);
    rig.worker.catch_up(later);
    assert_eq!(rig.worker.sessions[&page.id].jobs.count_running(), 1);
}

#[test]
fn a_job_that_is_stopped_while_it_waits_ends_at_once() {
    let mut rig = Rig::new(GUESTS);
    busy_pages(&mut rig);
    let page = rig.open("late");
    let job = Job::default();
    rig.carry_out(&page, Reply::work(&job, |_| async { None }).effects);
    job.cancel();
    rig.worker.catch_up(Instant::now());
    rig.wait_for_job();
    assert_eq!(running(&rig), limits::RUNNING_JOBS_OF_USER);
    assert_eq!(rig.worker.sessions[&page.id].jobs.time_to_tell(), None);
}

#[test]
fn a_teams_pages_share_the_room_for_undo_steps() {
    const STEPS: usize = 40;
    let steps_left_among = |pages: usize| {
        let mut rig = Rig::new(TEAM);
        let page = rig.open("editing");
        // Each step then counts as 200 KB.
        rig.upload(
            &page,
            &format!("name: Idea\nabout: {}\nstart: a\nnodes: {{a: {{block: prefer-center}}}}", "x".repeat(200_000)),
        );
        rig.press_key(&page, Command::Escape);
        rig.press_key(&page, Command::SelectAll);
        for _ in 0..STEPS {
            rig.press_key(&page, Command::Duplicate);
        }
        let others: Vec<Page> = (1..pages).map(|number| rig.open(&number.to_string())).collect();
        for other in others {
            rig.worker.sessions.remove(&other.id);
        }
        for _ in 0..STEPS {
            rig.press_key(&page, Command::Undo);
        }
        let saved = rig.shared.state.store.team_folder(1).join("idea.yaml").read_text().unwrap();
        STEPS + 1 - saved.matches("prefer-center").count()
    };
    assert_eq!(steps_left_among(1), STEPS);
    assert!((20..=28).contains(&steps_left_among(limits::SESSIONS_OF_USER)));
}

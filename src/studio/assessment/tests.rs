use super::{Assessor, Message};
use crate::base::job::{Job, finish};
use crate::games::catalog::{AnyGame, game_file};
use crate::studio::reply::{Effect, Reply, Work};
use crate::studio::testing::words;

fn game(name: &str, line: u8) -> AnyGame {
    let rules = format!("size: 3\nmoves: [place]\npass: when-stuck\nends: [{{win: {{line: {line}}}}}]");
    game_file::read("mine.yaml", &format!("format: 1\nname: {name}\n{rules}")).unwrap()
}

fn work_in(reply: Reply<Message>) -> Option<Work<Message>> {
    reply.effects.into_iter().find_map(|effect| if let Effect::Work(work) = effect { Some(work) } else { None })
}

/// Even if it has been cancelled, as when it ended just before.
fn result_of(work: Work<Message>) -> Message {
    finish((work.begin)(Job::default())).unwrap()
}

fn shows(assessor: &Assessor, wanted: &str) -> bool {
    words(&assessor.view()).iter().any(|shown| shown.contains(wanted))
}

#[test]
fn new_rules_cancel_the_work_and_its_late_result_is_dropped() {
    let mut assessor = Assessor::default();
    let old = work_in(assessor.follow(Some(&game("Mine", 3)))).unwrap();
    let new = work_in(assessor.follow(Some(&game("Mine", 2)))).unwrap();
    assert!(old.job.is_cancelled() && !new.job.is_cancelled());
    _ = assessor.update(result_of(old));
    assert!(shows(&assessor, "The computer is playing itself") && !shows(&assessor, "Solved"));
    _ = assessor.update(result_of(new));
    assert!(shows(&assessor, "a perfect first player always wins") && shows(&assessor, "never came into play"));

    assert!(work_in(assessor.follow(Some(&game("Renamed", 2)))).is_none() && shows(&assessor, "Solved"));
    let next = work_in(assessor.update(Message::Tick)).unwrap();
    assert!(work_in(assessor.follow(None)).is_none() && next.job.is_cancelled() && !shows(&assessor, "Solved"));
}

#[test]
fn work_that_is_stopped_waits_until_it_is_asked_for_again() {
    let mut assessor = Assessor::default();
    work_in(assessor.follow(Some(&game("Mine", 2)))).unwrap().job.cancel();
    assert!(assessor.update(Message::Tick).effects.is_empty() && shows(&assessor, "has stopped"));
    let again = work_in(assessor.update(Message::LookCloser)).unwrap();
    _ = assessor.update(Message::Stop);
    assert!(again.job.is_cancelled() && work_in(assessor.update(Message::Tick)).is_none());
}

//! Devices and one-time codes.

use super::ended::{CodeEnd, KeyEnd};
use super::team::seconds_now;
use super::{Admission, Class, JoinForm, User};
use crate::server::limits;
use crate::server::refusal::Refusal;

fn enter(class: &mut Class, code: &str, attempt: &str) -> Result<Admission, Refusal> {
    class.admit(&JoinForm { code: code.to_owned(), name: "Ants".to_owned(), attempt: attempt.to_owned() }, |_| true)
}

/// With the first device's key.
fn with_ants() -> (Class, String) {
    let mut class = Class::new().unwrap();
    let code = class.code.clone();
    let key = enter(&mut class, &code, "").unwrap().key;
    (class, key)
}

#[test]
fn one_device_too_many_signs_the_oldest_out_and_both_are_told() {
    let (mut class, first) = with_ants();
    let attempt = |device: usize| format!("{device:024}");
    let mut code = String::new();
    for device in 2..=limits::DEVICES + 1 {
        assert_eq!(class.identify(&first), Some(User::Team(1)));
        code = class.invite(1, false).unwrap();
        assert_eq!(enter(&mut class, &code, &attempt(device)).unwrap().has_pushed_out, device > limits::DEVICES);
    }
    assert_eq!((class.identify(&first), class.end_of(&first)), (None, Some(KeyEnd::PushedOut)));

    let others = class.teams[0].key_hashes[..limits::DEVICES - 1].to_vec();
    assert!(enter(&mut class, &code, &attempt(limits::DEVICES + 1)).unwrap().has_pushed_out);
    assert!(class.teams[0].key_hashes.starts_with(&others), "a second try pushes nobody else out");
}

#[test]
fn a_one_time_code_says_whether_it_was_used_cancelled_or_too_old() {
    let (mut class, first) = with_ants();
    let cancelled = class.invite(1, false).unwrap();
    let used = class.invite(1, true).unwrap();
    enter(&mut class, &used, "").unwrap();
    assert_eq!(class.end_of(&first), Some(KeyEnd::LetBackIn));
    let expired = class.invite(1, false).unwrap();
    class.teams[0].return_code.as_mut().unwrap().until = seconds_now() - 1;
    for (code, end) in [(cancelled, CodeEnd::Cancelled), (used, CodeEnd::Used), (expired, CodeEnd::Expired)] {
        let refusal = enter(&mut class, &code, "").unwrap_err();
        assert_eq!((refusal.code().as_str(), &refusal), ("wrong-code", &Refusal::CodeEnded(end)));
    }
}

#[test]
fn an_attempt_that_could_be_guessed_gives_no_second_try() {
    let mut class = Class::new().unwrap();
    let code = class.code.clone();
    enter(&mut class, &code, "1234").unwrap();
    assert!(matches!(enter(&mut class, &code, "1234"), Err(Refusal::TeamNameTaken { .. })));
}

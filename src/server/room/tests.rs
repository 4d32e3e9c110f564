use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Waker};
use std::time::{Duration, Instant};

use super::{Assignment, Room, RoomState, Shown, Stuck};
use crate::arena::analysis::Estimate;
use crate::base::storage::Location;
use crate::engine::strategy::{Document, Origin, Source};
use crate::games::catalog;
use crate::server::class::User;
use crate::studio::play::WatchedGame;
use crate::studio::request::Screen;
use crate::studio::shell::{Activity, MeterReading};
use crate::teach::lessons;

fn building() -> Activity {
    Activity {
        screen: Screen::Build,
        source: Arc::new(Source::new(Origin::Upload, Arc::new(Document::default()))),
        library: Arc::default(),
        has_errors: false,
        meter: MeterReading::Off,
        lesson: None,
        is_lesson_solved: false,
        game_lesson: None,
        lessons_solved: 0,
        progress: Default::default(),
        play: WatchedGame {
            game: catalog::default_game(),
            moves: Vec::new(),
            players: vec![None, None],
            faces: [None, None],
        },
    }
}

fn with_errors() -> Activity {
    Activity { has_errors: true, ..building() }
}

fn in_lesson(index: usize) -> Activity {
    Activity { lesson: lessons::all(&Location::in_memory()).remove(index).ok(), ..building() }
}

/// Team 1 in a room, with a clock that the test winds on.
struct Hour {
    room: RoomState,
    now: Instant,
}

impl Hour {
    fn new() -> Self {
        let mut room = RoomState::default();
        room.team_mut(1).open_pages = 1;
        Self { room, now: Instant::now() }
    }

    fn spend(&mut self, minutes: u64, activity: Activity) -> Option<Stuck> {
        self.room.report(1, Arc::new(activity), self.now);
        self.room.count_time(self.now);
        self.now += Duration::from_secs(60 * minutes);
        self.room.teams[&1].stuck(self.now)
    }
}

#[test]
fn a_team_may_be_stuck_after_five_minutes_of_errors_however_much_it_edits() {
    let mut hour = Hour::new();
    assert_eq!(hour.spend(4, with_errors()), None);
    assert_eq!(hour.spend(1, with_errors()), Some(Stuck::WithErrors { minutes: 5 }));
    assert_eq!(hour.spend(30, building()), None);
    assert_eq!(hour.spend(4, with_errors()), None);
}

#[test]
fn a_team_may_be_stuck_after_ten_minutes_in_one_lesson_that_it_has_not_solved() {
    let mut hour = Hour::new();
    assert_eq!(hour.spend(9, in_lesson(0)), None);
    assert_eq!(hour.spend(9, in_lesson(1)), None);
    assert_eq!(hour.spend(2, in_lesson(1)), Some(Stuck::InLesson { minutes: 11 }));
    assert_eq!(hour.spend(20, Activity { is_lesson_solved: true, lessons_solved: 1, ..in_lesson(1) }), None);
}

#[test]
fn time_that_is_paused_or_spent_elsewhere_does_not_count() {
    let mut hour = Hour::new();
    hour.spend(3, with_errors());
    hour.room.is_paused = true;
    assert_eq!(hour.spend(20, with_errors()), None);
    hour.room.is_paused = false;
    assert_eq!(hour.spend(20, Activity { screen: Screen::Play, ..with_errors() }), None);
    hour.room.team_mut(1).open_pages = 0;
    assert_eq!(hour.spend(20, with_errors()), None);
    hour.room.team_mut(1).open_pages = 1;
    assert_eq!(hour.spend(2, with_errors()), Some(Stuck::WithErrors { minutes: 5 }));
}

#[test]
fn only_a_new_best_strength_is_progress_and_the_figure_stays_while_the_next_is_measured() {
    let measured =
        |value| Activity { meter: MeterReading::Measured(Estimate { value, ..Estimate::default() }), ..building() };
    let mut hour = Hour::new();
    for value in [0.5, 0.3, 0.4] {
        hour.spend(1, measured(value));
    }
    hour.spend(1, Activity { meter: MeterReading::Measuring, ..building() });
    let progress = &hour.room.teams[&1].progress;
    assert_eq!((progress.made_at, progress.strength.map(|strength| strength.value)), (None, Some(0.4)));
    let then = hour.now;
    hour.spend(1, measured(0.6));
    assert_eq!(hour.room.teams[&1].progress.made_at, Some(then));
}

#[test]
fn each_team_gets_the_latest_of_what_was_sent_once() {
    let room = Room::default();
    let send = |name| room.send(Some(Assignment::Strategy(Arc::new(Document::new(name, "connect-four")))));
    let take = |team| room.take_assignment(team).map(|sent| sent.title()).unwrap_or_default();
    send("First");
    assert_eq!([take(1), take(1)], ["First", ""]);
    send("Second");
    assert_eq!([take(1), take(2), take(2)], ["Second", "Second", ""]);
    room.send(None);
    assert_eq!([take(1), take(3)], ["", ""]);
}

/// Whether a page that is open meanwhile is woken by `change`.
fn wakes(room: &Room, user: User, change: impl FnOnce()) -> bool {
    let mut page = room.attend(Some(user));
    change();
    pin!(page.changed()).poll(&mut Context::from_waker(Waker::noop())).is_ready()
}

#[test]
fn an_edit_wakes_the_leader_but_no_team_and_the_projector_only_if_it_shows_that_team() {
    let room = Room::default();
    let edit = || room.report(1, Arc::new(building()));
    let users = [User::Leader, User::Projector, User::Team(1), User::Team(2)];
    assert_eq!(users.map(|user| wakes(&room, user, edit)), [true, false, false, false]);
    room.put_on_projector(Some(Shown::Graph(1)));
    assert_eq!(users.map(|user| wakes(&room, user, edit)), [true, true, false, false]);
    assert!(!wakes(&room, User::Team(2), || room.ask_for_help(1, true)));
    assert!(wakes(&room, User::Team(1), || room.mark_as_helped(1)));
    assert!(wakes(&room, User::Team(2), || room.pause(true)));
}

//! The server without its network.

use std::net::IpAddr;

use super::class::{EntryStatus, TeamId, User};
use super::commands::{self, Command};
use super::refusal::Refusal;
use super::screens::{Arrival, Role, Screen, Visitor};
use super::testing::{HERE, join, state_in, try_join};
use super::*;
use crate::arena::tournament::System;
use crate::base::job::{self, Job};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog;
use crate::studio::host::Ask;
use crate::studio::{request, shell};
use crate::testing::DiskFolder;
use crate::testing::{adding, file};
use crate::web::Tab;

const NO_FILE: [Location; 0] = [];
const SPINNING: &str = include_str!("../../tests/all/server/spinning.yaml");

fn order(state: &Arc<ServerState>, command: Command) {
    commands::execute(state, command, true).unwrap();
}

fn first_screen(state: &Arc<ServerState>, user: User) -> Screen {
    let visitor = Visitor {
        role: Role::of(user),
        key: String::new(),
        session: "tab".to_owned(),
        language: Language::English,
        preferences: Default::default(),
        address: HERE,
        is_this_computer: true,
        arrival: Arrival::default(),
    };
    Screen::start(state.clone(), Some(user), visitor).0
}

/// The HTML of the first screen that the user gets.
fn page(state: &Arc<ServerState>, user: User) -> String {
    let screen = first_screen(state, user);
    Tab::default().patch(&screen.view(), screen.head()).parts.into_values().collect()
}

/// Teams 1, 2 and so on, whose entries play alike.
async fn class_of(names: &[&str]) -> (DiskFolder, Arc<ServerState>) {
    let folder = DiskFolder::new();
    let state = state_in(&folder);
    for name in names {
        let team = join(&state, name).team;
        state.hand_in(team.id, adding(1).into(), Ask::IfWorse).await.unwrap();
    }
    (folder, state)
}

async fn play_league(state: &Arc<ServerState>) {
    let setup = Setup { system: System::League, games: 2, opening: 0, ..Setup::clone(&state.snapshot().setup) };
    order(state, Command::StartTournament(Box::new(setup)));
    state.snapshots.subscribe().wait_for(|snapshot| snapshot.running.is_none()).await.unwrap();
    assert_eq!(state.snapshot().tournament_error, None);
}

#[tokio::test]
async fn a_class_plays_a_game_file_of_its_leaders_also_once_that_is_gone() {
    let (folder, state) = class_of(&[]).await;
    let game = catalog::game_file::load(&file(&folder, "games/three.yaml", crate::testing::THREE)).unwrap();
    order(&state, Command::ChangeGame(game.clone()));
    for name in ["Ants", "Bees"] {
        let team = join(&state, name).team;
        assert!(page(&state, User::Team(team.id)).contains("Three"));
        state.hand_in(team.id, format!("game: three\n{}", adding(1)).into(), Ask::IfWorse).await.unwrap();
    }
    folder.join("games").remove_all();
    play_league(&state).await;
    assert_eq!(table(&state).len(), 2);
    assert_eq!(state.snapshot().tournament.unwrap().results.setup.game, game);
}

fn table(state: &ServerState) -> Vec<String> {
    let mut names: Vec<String> = state
        .snapshot()
        .tournament
        .unwrap()
        .results
        .lineup
        .entrants
        .iter()
        .map(|entrant| entrant.name.clone())
        .collect();
    names.sort();
    names
}

fn files_with(words: &str, folder: &Location) -> Vec<Location> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| folder.at(entry.unwrap().path()));
    files.filter(|path| std::fs::read_to_string(path).is_ok_and(|content| content.contains(words))).collect()
}

fn status(state: &ServerState, team: TeamId) -> EntryStatus {
    watcher::judge_entries(state);
    state.snapshot().class.team(team).unwrap().status().unwrap().clone()
}

#[tokio::test]
async fn a_room_behind_one_address_gets_in_despite_its_typing_mistakes_but_guessing_is_stopped() {
    let (_folder, state) = class_of(&[]).await;
    let code = &state.snapshot().class.code;
    let hotel = IpAddr::from([192, 0, 2, 1]);
    for person in 0..100 {
        if person % 2 == 0 {
            assert!(matches!(try_join(&state, "AAAAAA", "Typo", hotel), Err(Refusal::WrongCode)));
        }
        assert!(try_join(&state, code, &person.to_string(), hotel).is_ok());
    }
    // Those who came in have saved up no guesses.
    assert!((0..15).any(|_| matches!(try_join(&state, "AAAAAA", "Guess", hotel), Err(Refusal::TooManyGuesses { .. }))));
}

#[tokio::test]
async fn one_computer_cannot_fill_the_class_or_lock_another_out() {
    let (_folder, state) = class_of(&[]).await;
    let code = &state.snapshot().class.code;
    let [one, other] = [1, 2].map(|last| IpAddr::from([192, 0, 2, last]));
    let mut joined = 0;
    let refusal = loop {
        match try_join(&state, code, &joined.to_string(), one) {
            Ok(_) => joined += 1,
            Err(refusal) => break refusal,
        }
    };
    assert!(joined >= 200 && matches!(refusal, Refusal::TooManyJoins { .. }));
    while !matches!(try_join(&state, "", "", one), Err(Refusal::TooManyGuesses { .. })) {}
    assert!(try_join(&state, code, "Others", other).is_ok());
}

#[tokio::test]
async fn a_struck_name_is_in_no_file_and_removed_teams_can_be_told_apart() {
    let (folder, state) = class_of(&["Rude One", "Rude Two", "Rude Three", "Rude Four"]).await;
    play_league(&state).await;
    // Teams 3 and 4 are left out of the next one, in which another team's file has the number 3.
    state.hand_in(1, format!("game: any\n{}", adding(1)).into(), Ask::Never).await.unwrap();
    state.hand_in(2, format!("game: any\n{}", adding(2)).into(), Ask::Never).await.unwrap();
    file(&folder, "hand-ins/team-3.yaml", &format!("name: Guests\ngame: any\n{}", adding(3)));
    state.follow(crate::arena::workshop::setup_for(&folder, &catalog::game("tic-tac-toe").unwrap()).unwrap());
    play_league(&state).await;
    assert!(files_with("Rude Four", &folder.join("results")).len() > 5);

    for (team, name) in [(3, "Cats"), (4, "Dogs")] {
        order(&state, Command::Rename(team, name.to_owned()));
    }
    for team in [1, 2] {
        order(&state, Command::Remove(team, None));
    }
    assert_eq!(files_with("Rude", &folder), NO_FILE);
    assert_eq!(table(&state), ["Guests", "Removed team 1", "Removed team 2"]);
    assert_eq!(
        files_with("Cats", &folder.join("results")).iter().filter(|path| path.ends_with("report.html")).count(),
        2
    );
}

#[tokio::test]
async fn a_struck_name_is_in_no_strategy_of_the_public_results() {
    let (_folder, state) = class_of(&["Rude", "Bees"]).await;
    play_league(&state).await;
    order(&state, Command::Rename(1, "Ants".to_owned()));
    let public = state.snapshot().tournament.unwrap().public.clone();
    let mut names: Vec<_> = public.lineup.entrants.iter().map(|entrant| entrant.spec.name()).collect();
    names.sort();
    assert_eq!(names, ["Ants", "Bees"]);
}

#[tokio::test]
async fn a_name_that_cannot_be_changed_at_once_is_changed_after_a_restart() {
    let (folder, state) = class_of(&["Rude", "Bees"]).await;
    play_league(&state).await;
    let games = state.store.own_results(&state.snapshot().class)[0].join("games.jsonl");
    let held = std::fs::File::open(games).unwrap();
    held.lock().unwrap();
    order(&state, Command::Rename(1, "Ants".to_owned()));
    assert!(state.snapshot().renaming_error.is_some() && table(&state) == ["Ants", "Bees"]);
    drop(held);
    renaming::change_saved_results(&state_in(&folder));
    assert_eq!(files_with("Rude", &folder), NO_FILE);
}

#[tokio::test]
async fn the_leaders_own_results_of_the_same_tournament_are_private_and_outlast_the_class() {
    let (folder, state) = class_of(&["Ants", "Bees"]).await;
    play_league(&state).await;
    let saved = crate::arena::archive::Saved::load(&state.store.own_results(&state.snapshot().class)[0]).unwrap();
    order(&state, Command::DeleteClass);
    assert_eq!(files_with("Ants", &folder), NO_FILE);

    let (folder, state) = class_of(&["Ants", "Bees"]).await;
    let setup = Setup { name: state.snapshot().setup.name.clone(), ..saved.setup };
    let lineup = crate::arena::tournament::Lineup::new(
        &setup,
        crate::arena::tournament::load(&state.store.hand_ins()).unwrap().1,
    );
    let leaders = crate::arena::archive::place_for(&folder, &setup, &lineup);
    drop(crate::arena::archive::Folder::open(&leaders, &setup, &lineup, false).unwrap());
    play_league(&state).await;
    assert!(leaders.is_private() && state.store.own_results(&state.snapshot().class)[0].is_private());
    assert_eq!(state.store.others_results(&state.snapshot().class), std::slice::from_ref(&leaders));
    order(&state, Command::DeleteClass);
    assert!(files_with("Ants", &folder).contains(&leaders.join("tournament.json")));
}

#[tokio::test]
async fn results_that_are_kept_for_the_show_stay_secret_after_a_restart() {
    let (folder, state) = class_of(&["Ants", "Bees"]).await;
    order(&state, Command::StartAsShow(Box::new(Setup { games: 2, ..Setup::clone(&state.snapshot().setup) })));
    state.snapshots.subscribe().wait_for(|snapshot| snapshot.running.is_none()).await.unwrap();
    let restarted = || {
        let state = state_in(&folder);
        latest_results::reopen(&state);
        state.snapshot()
    };
    assert!(restarted().has_secret_results() && restarted().shown_tournament().is_none());
    show::keep_secret(&state, false);
    assert!(restarted().shown_tournament().is_some());
}

#[tokio::test]
async fn a_class_with_fewer_teams_than_firms_plays_with_bundled_ones() {
    let (_folder, state) = class_of(&[]).await;
    let market = catalog::game("price-war:firms=10,rounds=2").unwrap();
    state.follow(Setup::clone(&state.snapshot().setup).moved_to(&market));
    let entry = format!("game: price-war\n{}", crate::testing::user_of("matcher"));
    state.hand_in(join(&state, "Ants").team.id, entry.into(), Ask::IfWorse).await.unwrap();
    play_league(&state).await;
    let names = table(&state);
    assert!(names.len() == 10 && names.contains(&"Ants".to_owned()), "{names:?}");
    assert!(state.snapshot().tournament.unwrap().results.is_complete);
}

#[tokio::test]
async fn entries_are_judged_anew_when_the_game_or_the_rules_change() {
    let (folder, state) = class_of(&["Ants", "Bees"]).await;
    play_league(&state).await;
    let usual = Setup::clone(&state.snapshot().setup);
    let is_left_out = |status| matches!(status, EntryStatus::LeftOut(_));
    state.follow(usual.clone().moved_to(&catalog::game("achi").unwrap()));
    assert!(is_left_out(status(&state, 1)) && state.snapshot().shown_tournament().is_none());
    assert_eq!(state.snapshot().class.head_count(), [2, 0]);
    state.follow(usual);
    assert!(status(&state, 1) == EntryStatus::Plays && state.snapshot().shown_tournament().is_some());

    order(&state, Command::LimitSteps(1));
    assert!(matches!(status(&state, 1), EntryStatus::Forfeits(_)));
    file(&folder, "house-rules.yaml", "forbid: [change-score]");
    assert!(is_left_out(status(&state, 1)));
}

#[tokio::test]
async fn a_hand_in_that_would_forfeit_replaces_a_working_entry_only_when_the_team_insists() {
    let (folder, state) = class_of(&["Ants"]).await;
    for ask in [Ask::IfWorse, Ask::Always] {
        let question = state.hand_in(1, SPINNING.into(), ask).await.err().unwrap();
        assert!(matches!(question, Refusal::WouldReplaceWorkingEntry { warnings, .. } if !warnings.is_empty()));
    }
    assert_eq!(status(&state, 1), EntryStatus::Plays);
    for (ask, version) in [(Ask::Never, 2), (Ask::IfWorse, 3)] {
        let answer = state.hand_in(1, format!("# Try {version}\n{SPINNING}").into(), ask).await.unwrap();
        assert!(answer.forfeits && answer.version == version);
    }
    assert!(matches!(status(&state_in(&folder), 1), EntryStatus::Forfeits(_)));
}

#[tokio::test]
async fn devices_that_hand_the_same_file_in_at_once_make_one_version() {
    let (_folder, state) = class_of(&["Ants"]).await;
    let hand_in = |upload: String| {
        job::finish(state.hand_in_as_job(1, upload.as_bytes(), Ask::IfWorse, &Job::default())).unwrap().version
    };
    let versions = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| hand_in(adding(2)))).map(|device| device.join().unwrap())
    });
    assert_eq!((versions, state.store.version_paths().len()), ([2; 4], 2));
    assert_eq!(hand_in(adding(1)), 3, "going back to an earlier file is a new version");
}

#[tokio::test]
async fn a_computer_that_may_be_shared_is_told_whose_entry_it_would_replace() {
    let (_folder, state) = class_of(&["Ants"]).await;
    let question = state.hand_in(1, adding(2).into(), Ask::Always).await.err().unwrap().message().to_string();
    assert!(question.contains("Ants") && question.contains("version 1"), "{question}");
    assert_eq!(state.snapshot().class.teams[0].versions.len(), 1);
}

#[tokio::test]
async fn a_studys_seed_holds_for_one_run_and_nothing_that_is_stored_gives_it() {
    let (folder, state) = class_of(&["Ants"]).await;
    order(&state, Command::BeginStudy { opponent: "mcts:10".to_owned(), phases: ["1"; 3].map(str::to_owned) });
    let seed_of_new_page = |state: &Arc<ServerState>| {
        let mut screen = first_screen(state, User::Team(1));
        if let Screen::Team(team) = &mut screen {
            team.studio.send(shell::Message::Go(request::Screen::Play));
        }
        screen.update(screens::Message::ClassChanged);
        let Screen::Team(team) = screen else { panic!("it is not a team's screen") };
        team.studio.play().set_game().unwrap().seed
    };
    assert_eq!(seed_of_new_page(&state), seed_of_new_page(&state));
    assert_ne!(seed_of_new_page(&state), seed_of_new_page(&state_in(&folder)));
}

#[tokio::test]
async fn the_leader_is_told_of_a_struck_name_in_results_that_do_not_open() {
    let (_folder, state) = class_of(&["Rude", "Bees"]).await;
    play_league(&state).await;
    let results = &state.store.own_results(&state.snapshot().class)[0];
    file(results, "tournament.json", "{");
    order(&state, Command::Rename(1, "Ants".to_owned()));
    assert!(state.snapshot().renaming_error.unwrap().contains("damaged"));
    std::fs::remove_dir_all(results).unwrap();
    renaming::change_saved_results(&state);
    assert_eq!(state.snapshot().renaming_error, None);
}

#[tokio::test]
async fn an_entry_that_is_left_out_goes_by_its_teams_present_name() {
    let (folder, state) = class_of(&["Ants", "Bees", "Cats"]).await;
    state.hand_in(3, "start: a\nnodes: {a: {block: prefer-center}}".into(), Ask::Never).await.unwrap();
    file(&folder, "house-rules.yaml", "forbid: [prefer-center]");
    file(&folder, "hand-ins/team-1-2.yaml", "start: a\nnodes: {a: {block: prefer-center}}");
    play_league(&state).await;
    let left_out = || -> Vec<String> {
        let results = state.snapshot().tournament.unwrap().results.clone();
        results.lineup.rejected.iter().map(crate::arena::tournament::remarks::left_out_for_class).collect()
    };
    assert!(left_out()[0].starts_with("hand-ins/team-1-2.yaml"), "{:?}", left_out());
    assert!(left_out()[1].starts_with("Cats · hand-ins/team-3.yaml"), "{:?}", left_out());
    order(&state, Command::Rename(3, "Dogs".to_owned()));
    assert!(left_out()[1].starts_with("Dogs · "), "{:?}", left_out());
}

#[tokio::test]
async fn only_the_leader_is_told_of_a_near_copy_and_before_it_plays() {
    let (folder, state) = class_of(&["Ants", "Bees"]).await;
    file(&folder, "house-rules.yaml", "forbid: [chaos-ai]");
    let copy = crate::engine::strategy::to_yaml(crate::testing::bundled("chaos-ai").document()).replace("4000", "3999");
    state.hand_in(1, copy.into(), Ask::IfWorse).await.unwrap();
    let are_told = |state: &Arc<ServerState>| {
        let is_told = |user| page(state, user).contains(&say!("leader-near-copy"));
        [User::Leader, User::Projector, User::Team(1), User::Team(2)].map(is_told)
    };
    assert_eq!(are_told(&state), [true, false, false, false]);
    play_league(&state).await;
    assert_eq!(files_with("Much like", &folder), NO_FILE);
    let restarted = state_in(&folder);
    watcher::judge_entries(&restarted);
    assert_eq!([are_told(&state), are_told(&restarted)], [[true, false, false, false]; 2]);
}

#[tokio::test]
async fn the_leader_sees_that_another_network_was_turned_away_and_can_let_it_in() {
    let (folder, state) = class_of(&[]).await;
    let admits = |state: &ServerState| state.admits([203, 0, 113, 5].into(), [198, 51, 100, 7].into());
    let is_offered = || page(&state, User::Leader).contains("Let other networks in");
    assert_eq!([is_offered(), admits(&state), is_offered()], [false, false, true]);
    for admitted in [true, false] {
        order(&state, Command::AdmitOtherNetworks(admitted));
        assert_eq!([admits(&state), admits(&state_in(&folder))], [admitted; 2]);
    }
}

#[test]
fn the_servers_threads_speak_the_language_that_it_was_started_in() {
    Language::German.make_current();
    let folder = DiskFolder::new();
    let setup = crate::arena::workshop::setup_for(&folder, &catalog::default_game()).unwrap();
    let server = Server::start(&folder, setup, Options { port: Some(0), ..Options::default() }).unwrap();
    Language::English.make_current();
    let runtime = server.runtime.as_ref().unwrap();
    let languages = [
        runtime.spawn(async { Language::current() }),
        runtime.spawn(async { blocking::blocking(Language::current).await.unwrap() }),
        runtime.spawn_blocking(Language::current),
    ];
    assert_eq!(languages.map(|task| runtime.block_on(task).unwrap()), [Language::German; 3]);
}

#[tokio::test]
async fn a_name_from_a_file_is_printable_text_on_every_page() {
    let (_folder, state) = class_of(&["Ants"]).await;
    let name = "<i a=\"b\">\u{1b}&";
    state.follow(Setup { name: name.to_owned(), ..Setup::clone(&state.snapshot().setup) });
    state.change_in_memory(|class| {
        class.teams[0].name = name.to_owned();
        class.is_revealed = true;
    });
    for user in [User::Leader, User::Projector, User::Team(1)] {
        let page = page(&state, user);
        assert!(page.contains("&lt;i a=&quot;b&quot;&gt; &amp;"), "{page}");
        assert!(!page.contains("<i ") && !page.contains('\u{1b}'), "{page}");
    }
}

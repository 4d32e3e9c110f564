//! The server without its network and its pages.

use std::net::{IpAddr, Ipv4Addr};

use super::actions::{self, Action, Order};
use super::class::{Opened, StudyGames, TeamId, Verdict, Who};
use super::refusal::Ground;
use super::*;
use crate::base::storage::Location;
use crate::games::catalog;
use crate::studio::host::Ask;
use crate::testing::DiskFolder;
use crate::testing::{adding, file};

const NO_FILE: [Location; 0] = [];
const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const SPINNING: &str = "start: a\nnodes: {a: {block: spin}}\nblocks: {spin: {script: 'loop {}'}}";

fn hall_in(folder: &Location) -> Arc<Hall> {
    let Opened { store, class, .. } = class::open(folder).unwrap();
    let setup = crate::arena::workshop::setup_for(folder, &catalog::default_game()).unwrap();
    Arc::new(Hall::new(store, class, setup, network::addresses(false, 1), Some(1)).unwrap())
}

/// Teams 1, 2 and so on, whose entries play alike.
async fn class_of(names: &[&str]) -> (DiskFolder, Arc<Hall>) {
    let folder = DiskFolder::new();
    let hall = hall_in(&folder);
    for name in names {
        let (team, _) = hall.join(hall.now().class.code.clone(), (*name).to_owned(), HERE).await.unwrap();
        hall.hand_in(team.id, adding(1).into(), Ask::IfWorse).await.unwrap();
    }
    (folder, hall)
}

async fn play_league(hall: &Arc<Hall>) {
    let [system, games, opening] = ["league", "2", "0"].map(str::to_owned);
    actions::obey(hall, Order::Start { system, games, opening }).await.unwrap();
    hall.now.subscribe().wait_for(|now| now.running.is_none()).await.unwrap();
    assert_eq!(hall.now().trouble, None);
}

fn table(hall: &Hall) -> Vec<String> {
    let mut names: Vec<String> =
        hall.now().contest.unwrap().results.lineup.entrants.iter().map(|entrant| entrant.name.clone()).collect();
    names.sort();
    names
}

fn files_with(words: &str, folder: &Location) -> Vec<Location> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| folder.at(entry.unwrap().path()));
    files.filter(|path| std::fs::read_to_string(path).is_ok_and(|content| content.contains(words))).collect()
}

fn verdict(hall: &Hall, team: TeamId) -> Verdict {
    upkeep::judge_entries(hall);
    hall.now().class.team(team).unwrap().verdict().unwrap().clone()
}

#[tokio::test]
async fn one_computer_cannot_fill_the_class_or_lock_another_out() {
    let (_folder, hall) = class_of(&[]).await;
    let (code, [one, other]) = (&hall.now().class.code, [1, 2].map(|last| IpAddr::from([192, 0, 2, last])));
    let mut joined = 0;
    let refusal = loop {
        match hall.join(code.clone(), joined.to_string(), one).await {
            Ok(_) => joined += 1,
            Err(refusal) => break refusal,
        }
    };
    assert!(joined >= 40 && refusal.message.key() == "too-many-joins");
    while hall.join(String::new(), String::new(), one).await.unwrap_err().ground != Ground::TooOften {}
    assert!(hall.join(code.clone(), "Others".to_owned(), other).await.is_ok());
}

#[tokio::test]
async fn a_struck_name_is_in_no_file_and_removed_teams_can_be_told_apart() {
    let (folder, hall) = class_of(&["Rude One", "Rude Two", "Rude Three", "Rude Four"]).await;
    play_league(&hall).await;
    // Teams 3 and 4 are left out of the next one, in which another team's file has the number 3.
    hall.hand_in(1, format!("game: any\n{}", adding(1)).into(), Ask::Never).await.unwrap();
    hall.hand_in(2, format!("game: any\n{}", adding(2)).into(), Ask::Never).await.unwrap();
    file(&folder, "hand-ins/team-3.yaml", &format!("name: Guests\ngame: any\n{}", adding(3)));
    hall.follow(crate::arena::workshop::setup_for(&folder, &catalog::game("tic-tac-toe").unwrap()).unwrap());
    play_league(&hall).await;
    assert!(files_with("Rude Four", &folder.join("results")).len() > 5);

    for (team, name) in [(3, "Cats"), (4, "Dogs")] {
        actions::obey(&hall, Order::Rename { team, name: name.to_owned() }).await.unwrap();
    }
    for team in [1, 2] {
        actions::obey(&hall, Order::Remove { team, games: None }).await.unwrap();
    }
    assert_eq!(files_with("Rude", &folder), NO_FILE);
    assert_eq!(table(&hall), ["Guests", "Removed team 1", "Removed team 2"]);
    assert_eq!(
        files_with("Cats", &folder.join("results")).iter().filter(|path| path.ends_with("report.html")).count(),
        2
    );
}

#[tokio::test]
async fn a_name_that_cannot_be_changed_at_once_is_changed_after_a_restart() {
    let (folder, hall) = class_of(&["Rude", "Bees"]).await;
    play_league(&hall).await;
    let games = hall.store.own_results(&hall.now().class)[0].join("games.jsonl");
    let held = std::fs::File::open(games).unwrap();
    held.lock().unwrap();
    actions::obey(&hall, Order::Rename { team: 1, name: "Ants".to_owned() }).await.unwrap();
    assert!(hall.now().name_trouble.is_some() && table(&hall) == ["Ants", "Bees"]);
    drop(held);
    renaming::change_saved_results(&hall_in(&folder));
    assert_eq!(files_with("Rude", &folder), NO_FILE);
}

#[tokio::test]
async fn the_leaders_own_results_of_the_same_tournament_are_private_and_outlast_the_class() {
    let (folder, hall) = class_of(&["Ants", "Bees"]).await;
    play_league(&hall).await;
    let saved = crate::arena::archive::Saved::load(&hall.store.own_results(&hall.now().class)[0]).unwrap();
    actions::obey(&hall, Order::Delete).await.unwrap();
    assert_eq!(files_with("Ants", &folder), NO_FILE);

    let (folder, hall) = class_of(&["Ants", "Bees"]).await;
    let setup = Setup { name: hall.now().setup.name.clone(), ..saved.setup };
    let lineup = crate::arena::tournament::Lineup::new(
        &setup,
        crate::arena::tournament::load(&hall.store.hand_ins()).unwrap().1,
    );
    let leaders = crate::arena::archive::place_for(&folder, &setup, &lineup);
    drop(crate::arena::archive::Folder::open(&leaders, &setup, &lineup, false).unwrap());
    play_league(&hall).await;
    assert!(leaders.is_private() && hall.store.own_results(&hall.now().class)[0].is_private());
    assert_eq!(hall.store.others_results(&hall.now().class), std::slice::from_ref(&leaders));
    actions::obey(&hall, Order::Delete).await.unwrap();
    assert!(files_with("Ants", &folder).contains(&leaders.join("tournament.json")));
}

#[tokio::test]
async fn entries_are_judged_anew_when_the_game_or_the_rules_change() {
    let (folder, hall) = class_of(&["Ants", "Bees"]).await;
    play_league(&hall).await;
    let (usual, is_left_out) = (Setup::clone(&hall.now().setup), |verdict| matches!(verdict, Verdict::LeftOut(_)));
    hall.follow(usual.clone().moved_to(&catalog::game("achi").unwrap()));
    assert!(is_left_out(verdict(&hall, 1)) && hall.now().shown_contest().is_none());
    assert_eq!(hall.now().class.head_count(), [2, 0]);
    hall.follow(usual);
    assert!(verdict(&hall, 1) == Verdict::Plays && hall.now().shown_contest().is_some());

    actions::obey(&hall, Order::Limit { steps: "1".to_owned() }).await.unwrap();
    assert!(matches!(verdict(&hall, 1), Verdict::Forfeits(_)));
    file(&folder, "house-rules.yaml", "forbid: [change-score]");
    assert!(is_left_out(verdict(&hall, 1)));
}

#[tokio::test]
async fn a_hand_in_that_would_forfeit_replaces_a_working_entry_only_when_the_team_insists() {
    let (folder, hall) = class_of(&["Ants"]).await;
    for ask in [Ask::IfWorse, Ask::Always] {
        let question = hall.hand_in(1, SPINNING.into(), ask).await.err().unwrap();
        assert!(question.message.key() == "would-replace-working-entry" && !question.problems.is_empty());
    }
    assert_eq!(verdict(&hall, 1), Verdict::Plays);
    for (ask, version) in [(Ask::Never, 2), (Ask::IfWorse, 3)] {
        let answer = hall.hand_in(1, SPINNING.into(), ask).await.unwrap();
        assert!(answer.forfeits && answer.version == version);
    }
    assert!(matches!(verdict(&hall_in(&folder), 1), Verdict::Forfeits(_)));
}

#[tokio::test]
async fn a_computer_that_may_be_shared_is_told_whose_entry_it_would_replace() {
    let (_folder, hall) = class_of(&["Ants"]).await;
    let question = hall.hand_in(1, adding(2).into(), Ask::Always).await.err().unwrap().message.to_string();
    assert!(question.contains("Ants") && question.contains("version 1"), "{question}");
    assert_eq!(hall.now().class.teams[0].versions.len(), 1);
}

#[tokio::test]
async fn nothing_that_is_stored_gives_a_studys_seed() {
    let (folder, hall) = class_of(&["Ants"]).await;
    let [opponent, before, advised, after] = ["mcts:10", "1", "1", "1"].map(str::to_owned);
    actions::obey(&hall, Order::BeginStudy { opponent, before, advised, after }).await.unwrap();
    let seed = |hall: &Hall| {
        let request =
            serde_json::json!({"id": 1, "opponent": "", "starts": true, "seed": 0, "moves": "", "room": [1, 1]});
        study::Sitting::of(hall, Who::Team(1)).unwrap().restrict(serde_json::from_value(request).unwrap()).seed
    };
    assert_eq!(seed(&hall), seed(&hall));
    assert_ne!(seed(&hall), seed(&hall_in(&folder)));
}

#[test]
fn a_leaders_key_from_another_computer_deletes_nothing() {
    let orders = [Order::Delete, Order::Remove { team: 1, games: Some(StudyGames::Delete) }, Order::Cancel];
    let allowed = orders.map(Action::Order).map(|action| {
        [true, false].map(|is_this_computer| actions::check_permission(&action, Who::Leader, is_this_computer).is_ok())
    });
    assert_eq!(allowed, [[true, false], [true, false], [true, true]]);
}

#[tokio::test]
async fn the_leader_is_told_of_a_struck_name_in_results_that_do_not_open() {
    let (_folder, hall) = class_of(&["Rude", "Bees"]).await;
    play_league(&hall).await;
    let results = &hall.store.own_results(&hall.now().class)[0];
    file(results, "tournament.json", "{");
    actions::obey(&hall, Order::Rename { team: 1, name: "Ants".to_owned() }).await.unwrap();
    assert!(hall.now().name_trouble.unwrap().contains("damaged"));
    std::fs::remove_dir_all(results).unwrap();
    renaming::change_saved_results(&hall);
    assert_eq!(hall.now().name_trouble, None);
}

#[tokio::test]
async fn only_the_leader_is_told_of_a_near_copy_and_before_it_plays() {
    let (folder, hall) = class_of(&["Ants", "Bees"]).await;
    file(&folder, "house-rules.yaml", "forbid: [chaos-ai]");
    let copy = crate::engine::strategy::to_yaml(crate::testing::bundled("chaos-ai").document()).replace("4000", "3999");
    hall.hand_in(1, copy.into(), Ask::IfWorse).await.unwrap();
    let are_told = |hall: &Hall| {
        let is_told = |who| pages::parts(hall, who).iter().any(|(_, part)| part.contains("Much like"));
        [Who::Leader, Who::Projector, Who::Team(1), Who::Team(2)].map(is_told)
    };
    assert_eq!(are_told(&hall), [true, false, false, false]);
    play_league(&hall).await;
    assert_eq!(files_with("Much like", &folder), NO_FILE);
    let restarted = hall_in(&folder);
    upkeep::judge_entries(&restarted);
    assert_eq!([are_told(&hall), are_told(&restarted)], [[true, false, false, false]; 2]);
}

#[tokio::test]
async fn the_leader_sees_that_another_network_was_turned_away_and_can_let_it_in() {
    let (folder, hall) = class_of(&[]).await;
    let admits = |hall: &Hall| hall.admits([203, 0, 113, 5].into(), [198, 51, 100, 7].into());
    let is_offered = || pages::parts(&hall, Who::Leader).iter().any(|(_, part)| part.contains("Let other networks in"));
    assert_eq!([is_offered(), admits(&hall), is_offered()], [false, false, true]);
    for admitted in [true, false] {
        actions::obey(&hall, Order::OtherNetworks { admitted }).await.unwrap();
        assert_eq!([admits(&hall), admits(&hall_in(&folder))], [admitted; 2]);
    }
}

use std::sync::Arc;

use super::*;
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog::cards::Slips;
use crate::games::catalog::{self, TicTacToe};
use crate::teach::learn::{Opponent, bags, entry_of, evolution};
use crate::testing::file;
use crate::testing::mutation::mutated;

/// A file of format 1, which every later release must open. It is never edited.
const FIRST_FORMAT: &str = r#"{"format": 1, "deck": "6 / 3 6",
"evolution": {"rules": {"population": 2, "opponent": "random", "refills": true, "mutates": true, "keeps_best": true},
"first": {"played": [["5 / 5 / 5", "14253", 4], ["7", "51", 0]], "ranking": [0, 1], "splices": []},
"latest": {"played": [["5 / 5 / 5", "14253", 4], ["7 / 6 / 1", "52139", 4]], "ranking": [0, 1],
"splices": [{"parents": [0, 1], "die": 1, "children": ["5 / 6 / 1", "7 / 5 / 5"]}]},
"history": [{"decks": 2, "wins": 1, "losses": 1, "test_won": 0.25, "test_lost": 0.75}]},
"bags": {"game": "tic-tac-toe", "slips": "squares", "seat": 1, "rewards": true, "opponent": "watchful",
"games": 3, "losses": 1, "contents": {".../.../...": [1, 0, 2, 1, 1, 1, 1, 1, 1, 0]}},
"hoyle": {"graph": "start: a\nnodes: {a: {block: advisor-again}}", "learns": true,
"test": {"game": "tic-tac-toe", "contests": ["1 5 2 3 7 4 6 8 9", "5 2"],
"knowledge": "knowledge: {forks: {across up: [1, 0, 0]}, advisors: {win: [3, 2, 1]}}"}},
"own_test": null, "net_games": 2000}"#;

fn some_work(slips: Slips) -> Work {
    let mut evolution = Evolution::new(evolution::Rules { population: 12, ..Default::default() }, Seed(1));
    evolution.advance();
    let rules = bags::Rules { game: TicTacToe::Usual, slips, seat: None, rewards: true, opponent: Opponent::Random };
    let mut bags = Bags::new(rules, Seed(1));
    (0..200).for_each(|_| drop(bags.practise()));
    let mut hoyle = Hoyle::new(&entry_of(TicTacToe::Lose), catalog::hoyle().clone(), true, Seed(1));
    (0..3).for_each(|_| assert!(finish(hoyle.contest(&Job::default())).unwrap()));
    let own_test = Some(Test::new(&catalog::game("achi").unwrap()));
    Work { deck: Deck::parse("6 / / 1 10").unwrap(), evolution, bags, hoyle, own_test, net_games: Some(2000) }
}

fn with_deck(typed: &str) -> Work {
    let work = form::from_json(FIRST_FORMAT.as_bytes(), &Location::in_memory(), Seed(0)).unwrap();
    Work { deck: Deck::parse(typed).unwrap(), ..work }
}

#[test]
fn every_benchs_work_is_there_again_after_the_window_is_closed() {
    for slips in [Slips::Cards, Slips::Squares] {
        let (folder, mut work) = (Location::in_memory(), some_work(slips));
        if slips == Slips::Squares {
            let mut rewired = work.hoyle.to_document();
            rewired.main.nodes[0].is_off = true;
            work.hoyle.graph = Arc::new(Source::new(Origin::Upload, Arc::new(rewired)));
        }
        let (keeper, found) = Keeper::open(&folder, Seed(2));
        assert!(found.is_none() && folder.entries().unwrap().is_empty());
        keeper.keep(work.clone());
        drop(keeper);
        let found = Keeper::open(&folder, Seed(2)).1.unwrap();
        let population = |Work { evolution, .. }: &Work| {
            (evolution.rules, evolution.first.clone(), evolution.latest.clone(), evolution.history.clone())
        };
        let bags = |Work { bags, .. }: &Work| (bags.rules, bags.in_words(), bags.to_document("Bags"));
        let hoyle = |Work { hoyle, .. }: &Work| (hoyle.learns, hoyle.test.contests.clone(), hoyle.to_document());
        assert_eq!(population(&found), population(&work));
        assert_eq!(bags(&found), bags(&work));
        assert_eq!(hoyle(&found), hoyle(&work));
        assert_eq!((found.deck, found.own_test.unwrap().game.name, found.net_games), (work.deck, "achi", Some(2000)));
    }
}

#[test]
fn two_windows_never_replace_each_others_work() {
    let folder = Location::in_memory();
    let open = || Keeper::open(&folder, Seed(0));
    open().0.keep(with_deck("1"));
    let [(first, own), (second, none)] = [open(), open()];
    assert!(own.is_some() && none.is_none());
    first.keep(with_deck("6"));
    second.keep(with_deck("7"));
    drop((first, second));
    let mut decks = [open(), open()].map(|(_, work)| work.unwrap().deck.pile_in_words(0));
    decks.sort();
    assert_eq!(decks, ["6", "7"]);
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_left_as_it_is() {
    for (content, key) in [
        (FIRST_FORMAT[..200].to_owned(), "lab-work-damaged"),
        (FIRST_FORMAT.replace("\"format\": 1", "\"format\": 2"), "format-too-new"),
        ("[".repeat(100_000), "lab-work-damaged"),
        (" ".repeat((MEGABYTES << 20) + 1), "file-over-megabytes"),
    ] {
        let folder = Location::in_memory();
        let path = file(&workshop::personal_folder(&folder), "lab-1.json", &content);
        let (mut keeper, found) = Keeper::open(&folder, Seed(0));
        assert!(found.is_none());
        assert_eq!(keeper.take_problem().unwrap().message.key(), key);
        keeper.keep(with_deck("6"));
        drop(keeper);
        assert!(path.read_whole().unwrap() == content.as_bytes() && Keeper::open(&folder, Seed(0)).1.is_some());
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let folder = Location::in_memory();
    let (mut keeper, _) = Keeper::open(&file(&folder, "home", ""), Seed(0));
    keeper.keep(with_deck("6"));
    assert!(keeper.take_problem().unwrap().file.unwrap().contains("home"));
}

#[test]
fn damaged_work_is_refused_or_can_be_gone_on_with() {
    let whole = with_deck("");
    assert_eq!((whole.bags.size(), whole.hoyle.test.contests.len()), ([1, 1], 2));
    let mut refused = 0;
    for seed in 0..300 {
        match form::from_json(&mutated(FIRST_FORMAT.as_bytes(), seed), &Location::in_memory(), Seed(0)) {
            Ok(mut work) => {
                work.evolution.advance();
                work.evolution.curve();
                work.bags.practise();
                let _ = finish(work.hoyle.contest(&Job::default()));
                assert!(
                    form::from_json(form::to_json(&work).unwrap().as_bytes(), &Location::in_memory(), Seed(0)).is_ok()
                );
            }
            Err(message) => {
                assert!(["lab-work-damaged", "format-too-new"].contains(&message.key()), "seed {seed}");
                refused += 1;
            }
        }
    }
    assert!((100..290).contains(&refused), "{refused}");
}

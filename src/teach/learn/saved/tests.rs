use std::sync::Arc;

use proptest::prelude::*;

use super::store::MEGABYTES;
use super::*;
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog;
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::Slips;
use crate::teach::learn::bags::Bags;
use crate::teach::learn::cards::{CardSet, Deck, NamedDeck, Shelf};
use crate::teach::learn::evolution::Evolution;
use crate::teach::learn::hoyle::{Hoyle, Test};
use crate::teach::learn::{Opponent, any_game, bags, evolution};
use crate::testing::{cases, file, mutated};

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

/// With invented cards, a second deck, a person's game in evolution, and bags that start late. It is never edited.
const WITH_INVENTED_CARDS: &str = r#"{"format": 1, "deck": "12 6", "deck_name": "Fox",
"more_decks": [{"name": "", "deck": "7 / 12"}],
"cards": {"12": {"name": "Trap", "turns": true,
"squares": ["mine", "empty", "play", "any", "theirs", "any", "any", "any", "any"]}},
"evolution": {"rules": {"population": 3, "opponent": "random", "refills": true, "mutates": true, "keeps_best": false,
"against_person": true},
"cards": {"11": {"name": "Top", "turns": false,
"squares": ["play", "play", "play", "any", "any", "any", "any", "any", "any"]}},
"first": {"played": [], "ranking": [], "splices": []}, "latest": {"played": [], "ranking": [], "splices": []},
"round": {"played": [["11 / 11 / 11", "14253", 4]], "deck": "7", "moves": "5", "waiting": [""], "adds_cards": true},
"history": []},
"bags": {"game": "tic-tac-toe", "slips": "cards", "seat": 1, "rewards": false, "opponent": "watchful",
"start": "521937", "games": 0, "losses": 0, "contents": {}},
"hoyle": {"graph": null, "learns": true, "test": {"game": "tic-tac-toe", "contests": [], "knowledge": "name: K"}},
"own_test": null, "net_games": null}"#;

fn shelf_with(typed: &str) -> Shelf {
    Shelf { decks: vec![NamedDeck { name: String::new(), deck: Deck::parse(typed).unwrap() }], ..Shelf::default() }
}

#[test]
fn invented_cards_a_persons_game_and_a_late_start_are_read_and_written_again() {
    let read = |json: &str| format::from_json(json.as_bytes(), &Location::in_memory(), Seed(0));
    let again = format::to_json(&read(WITH_INVENTED_CARDS).unwrap()).unwrap();
    let LabWork { shelf, evolution, bags, .. } = read(&again).unwrap();
    assert_eq!([shelf.deck_name(0), shelf.deck_name(1), shelf.cards.title(12)], ["Fox", "My deck 2", "Trap"]);
    let round = evolution.round.unwrap();
    assert_eq!((round.size(), round.moves.len(), evolution.cards.title(11)), (3, 1, "Top".to_owned()));
    assert_eq!(bags.start().len(), 6);
    for (sound, damaged) in [("12 6", "13 6"), ("\"12\":", "\"2\":"), ("11 / 11 /", "12 / 11 /"), ("521937", "14253")] {
        assert!(read(&WITH_INVENTED_CARDS.replace(sound, damaged)).is_err(), "{damaged}");
    }
}

fn some_work(slips: Slips) -> LabWork {
    let mut evolution =
        Evolution::new(evolution::Settings { population: 12, ..Default::default() }, CardSet::default(), Seed(1));
    evolution.advance();
    let rules = bags::Settings { game: TicTacToe::Usual, slips, seat: None, rewards: true, opponent: Opponent::Random };
    let mut bags = Bags::new(rules, Seed(1));
    for _ in 0..200 {
        bags.practise();
    }
    let mut hoyle = Hoyle::new(&any_game(TicTacToe::Lose), catalog::hoyle().clone(), true, Seed(1));
    for _ in 0..3 {
        assert!(finish(hoyle.contest(&Job::default())).unwrap());
    }
    let own_test = Some(Test::new(&catalog::game("achi").unwrap()));
    LabWork { shelf: shelf_with("6 / / 1 10"), evolution, bags, hoyle, own_test, net_games: Some(2000) }
}

fn with_deck(typed: &str) -> LabWork {
    let work = format::from_json(FIRST_FORMAT.as_bytes(), &Location::in_memory(), Seed(0)).unwrap();
    LabWork { shelf: shelf_with(typed), ..work }
}

#[test]
fn every_benchs_work_is_there_again_after_the_window_is_closed() {
    for slips in [Slips::Cards, Slips::Squares] {
        let folder = Location::in_memory();
        let mut work = some_work(slips);
        if slips == Slips::Squares {
            let mut rewired = work.hoyle.to_document();
            rewired.main.nodes[0].is_off = true;
            work.hoyle.graph = Arc::new(Source::new(Origin::Upload, Arc::new(rewired)));
        }
        let (store, found) = LabStore::open(&folder, Seed(2));
        assert!(found.is_none() && folder.entries().unwrap().is_empty());
        store.save(work.clone());
        drop(store);
        let found = LabStore::open(&folder, Seed(2)).1.unwrap();
        let population = |LabWork { evolution, .. }: &LabWork| {
            (evolution.settings, evolution.first.clone(), evolution.latest.clone(), evolution.history.clone())
        };
        let bags = |LabWork { bags, .. }: &LabWork| (bags.settings, bags.in_words(), bags.to_document("Bags"));
        let hoyle = |LabWork { hoyle, .. }: &LabWork| (hoyle.learns, hoyle.test.contests.clone(), hoyle.to_document());
        assert_eq!(population(&found), population(&work));
        assert_eq!(bags(&found), bags(&work));
        assert_eq!(hoyle(&found), hoyle(&work));
        assert_eq!((found.shelf, found.own_test.unwrap().game.name, found.net_games), (work.shelf, "achi", Some(2000)));
    }
}

#[test]
fn two_windows_never_replace_each_others_work() {
    let folder = Location::in_memory();
    let open = || LabStore::open(&folder, Seed(0));
    open().0.save(with_deck("1"));
    let [(first, own), (second, copy)] = [open(), open()];
    assert_eq!([own, copy].map(|work| work.unwrap().shelf.decks[0].deck.pile_in_words(0)), ["1", "1"]);
    first.save(with_deck("6"));
    second.save(with_deck("7"));
    drop((first, second));
    let mut decks = [open(), open()].map(|(_, work)| work.unwrap().shelf.decks[0].deck.pile_in_words(0));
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
        let (mut store, found) = LabStore::open(&folder, Seed(0));
        assert!(found.is_none());
        assert_eq!(store.take_problem().unwrap().message.key(), key);
        store.save(with_deck("6"));
        drop(store);
        assert!(path.read_whole().unwrap() == content.as_bytes() && LabStore::open(&folder, Seed(0)).1.is_some());
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let folder = Location::in_memory();
    let (mut store, _) = LabStore::open(&file(&folder, "home", ""), Seed(0));
    store.save(with_deck("6"));
    assert!(store.take_problem().unwrap().file.unwrap().contains("home"));
}

#[test]
fn damaged_work_is_refused_or_can_be_gone_on_with() {
    let whole = with_deck("");
    assert_eq!((whole.bags.bags_used(), whole.bags.slips_removed(), whole.hoyle.test.contests.len()), (1, 1, 2));
    let read = |bytes: &[u8]| format::from_json(bytes, &Location::in_memory(), Seed(0));
    let refused = std::cell::Cell::new(0);
    proptest!(cases(300), |(seed: u64, is_old: bool)| {
        let sample = if is_old { FIRST_FORMAT } else { WITH_INVENTED_CARDS };
        if let Ok(mut work) = read(&mutated(sample.as_bytes(), seed)) {
            work.evolution.finish_round();
            work.evolution.advance();
            work.evolution.curve();
            work.bags.practise();
            let _ = finish(work.hoyle.contest(&Job::default()));
            prop_assert!(read(format::to_json(&work).unwrap().as_bytes()).is_ok());
        } else {
            refused.update(|count| count + 1);
        }
    });
    assert!((100..290).contains(&refused.get()), "{refused:?}");
}

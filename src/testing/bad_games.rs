//! Damaged decks, notation, names of games, books and knowledge are used or refused.

use std::sync::Arc;

use super::mutation::mutated;
use super::stored::samples;
use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog;
use crate::teach::learn::cards::{CardSet, Deck};
use crate::teach::learn::hoyle::Hoyle;
use crate::testing::DiskFolder;

fn mutants(valid: &str, count: u64) -> impl Iterator<Item = String> {
    (0..count).map(|seed| String::from_utf8_lossy(&mutated(valid.as_bytes(), seed)).into_owned())
}

/// `is_used` checks one mutant. Some must be used and some refused, or the damage has missed the reader.
#[track_caller]
fn try_mutants(valid: &str, count: u64, is_used: impl Fn(&str) -> bool) {
    assert!(is_used(valid));
    let used = mutants(valid, count).filter(|mutant| is_used(mutant)).count() as u64;
    assert!(0 < used && used < count, "{used} of {count}");
}

#[test]
fn a_damaged_deck_is_refused_or_is_a_strategy() {
    try_mutants("[6] [3,6] [1,2,6] [1,2,6,10] [1,2,5]", 300, |typed| {
        let Ok(deck) = Deck::parse(typed) else { return false };
        assert_eq!(Deck::parse(&deck.to_string()).as_ref(), Ok(&deck));
        let cards = CardSet::default();
        assert_eq!(Deck::of(&deck.to_document("Deck", &cards)), Some((deck, cards)));
        true
    });
}

#[test]
fn damaged_chess_notation_is_refused_or_gives_legal_moves() {
    let rules = &catalog::game("chess").unwrap().rules;
    let valid = "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=Q Bb4 6. Sf3 O-O 7. Bf1-e2!? Bxd2+ 8. Nbxd2 1-0";
    try_mutants(valid, 300, |typed| {
        let Ok(moves) = rules.read_moves(typed) else { return false };
        assert_eq!(rules.read_moves(&rules.names(&moves).join(" ")), Ok(moves));
        true
    });
}

#[test]
fn a_refusal_quotes_only_the_start_of_an_endless_word() {
    let word = "ä".repeat(100_000);
    for game in catalog::usual_games() {
        assert!(game.rules.read_moves(&word).unwrap_err().to_string().len() < 1000, "{game:?}");
    }
    assert!(Deck::parse(&word).unwrap_err().to_string().len() < 1000);
}

#[test]
fn a_damaged_name_is_refused_or_gives_a_game_that_can_be_played() {
    for valid in ["dots-and-boxes:2x3", "price-war:noise=20,mistakes=20,most-rounds=30,cash=50"] {
        try_mutants(valid, 300, |name| {
            let Ok(game) = catalog::game(name) else { return false };
            assert_eq!(catalog::game(&game.full_name()), Ok(game.clone()), "{name}");
            assert!(!game.rules.position(&[]).legal.is_empty(), "{name}");
            true
        });
    }
}

#[test]
fn a_book_past_its_limit_or_with_an_impossible_score_is_refused_and_left_as_it_is() {
    let (folder, job) = (DiskFolder::new(), Job::default());
    job.cancel();
    for (content, key) in [("- 4 22\n".to_owned(), "not-a-book"), ("4".repeat((32 << 20) + 1), "file-over-megabytes")] {
        let path = super::file(&folder, "book.txt", &content);
        assert_eq!(
            job::finish(catalog::default_game().book.as_ref().unwrap().build(&path, 0, 2, &job)).unwrap_err().problems
                [0]
            .message
            .key(),
            key
        );
        assert!(std::fs::read_to_string(path).unwrap() == content);
    }
}

#[test]
fn hoyle_learns_on_from_damaged_knowledge_or_refuses_it() {
    let taught = std::fs::read_to_string(samples(1).join("hoyle.yaml")).unwrap();
    let (graph, knowledge) = taught.split_at(taught.find("knowledge:").unwrap());
    try_mutants(knowledge, 60, |knowledge| {
        let Ok(source) = Source::parse(Origin::Upload, &format!("{graph}{knowledge}")).map(Arc::new) else {
            return false;
        };
        let Ok(checked) = catalog::check(source.clone()).into_checked() else { return false };
        let mut hoyle = Hoyle::new(&catalog::game_of(&checked.source).unwrap(), source, true, Seed(0));
        assert_eq!(job::finish(hoyle.contest(&Job::default())), Ok(true));
        true
    });
}

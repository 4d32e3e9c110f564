//! Damaged files and move lists are used or refused in words. `PLAYGRAPH_MUTANTS` asks for a longer search.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::mutation::mutated;
use super::stored::{copy_of, kinds, samples};
use crate::base::chance::Seed;
use crate::base::format::FORMAT;
use crate::base::scene::Palette;
use crate::base::text::{Language, Text};
use crate::engine::game::Marks;
use crate::games::catalog;

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("PLAYGRAPH_MUTANTS").map_or(150, |count| count.parse().unwrap())
}

fn assert_is_worded(message: &Text) {
    for words in Language::ALL.map(|language| message.in_language(language)) {
        assert!(words.contains(' ') && words != message.key(), "{message:?}");
    }
}

#[test]
fn a_damaged_file_of_any_kind_is_used_or_refused_in_words() {
    let mut panics = Vec::new();
    for (file, open) in kinds() {
        let folder = copy_of(&samples(FORMAT));
        let path = folder.join(file);
        let original = fs::read(&path).unwrap();
        let (whole, mut noticed) = (open(&folder, &path), 0);
        for seed in seeds() {
            fs::write(&path, mutated(&original, seed)).unwrap();
            let Ok(opened) = catch_unwind(AssertUnwindSafe(|| open(&folder, &path))) else {
                panics.push((file, seed));
                continue;
            };
            if let Err(error) = &opened {
                assert!(!error.problems.is_empty(), "{file}, seed {seed}");
                error.problems.iter().for_each(|problem| assert_is_worded(&problem.message));
            }
            noticed += usize::from(opened != whole);
        }
        assert!(noticed > 10, "the damage to {file} hardly reached its reader");
    }
    assert_eq!(panics, []);
}

#[test]
#[cfg(feature = "server")]
fn a_study_of_impossible_length_is_called_damaged() {
    let folder = copy_of(&samples(FORMAT));
    let path = folder.join(".playgraph/class/class.json");
    let mut class: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    class["studies"][0]["phases"][0] = u64::MAX.into();
    fs::write(&path, class.to_string()).unwrap();
    assert_eq!(crate::server::Store::new(&folder).load().unwrap_err().problems[0].message.key(), "class-damaged");
}

#[test]
fn a_damaged_list_of_moves_gives_a_position_or_is_refused_in_words() {
    let noisy = catalog::game("price-war:noise=20,mistakes=20,most-rounds=30,cash=50").unwrap();
    for game in catalog::usual_games().iter().chain([&noisy]) {
        let mut refused = 0;
        for seed in seeds() {
            let mut moves = Vec::new();
            for chosen in game.rules.random_position(&mut Seed(seed).chance()) {
                if game.rules.position(&moves).outcome.is_none() {
                    moves.push(game.rules.with_luck(&moves, chosen, Seed(seed)));
                }
            }
            let typed = mutated(game.rules.names(&moves).join(" ").as_bytes(), seed);
            match game.rules.read_moves(&String::from_utf8_lossy(&typed)) {
                Ok(moves) => {
                    assert_eq!(game.rules.read_moves(&game.rules.names(&moves).join(" ")), Ok(moves.clone()));
                    game.artist.board(&moves, Marks::default(), &Palette::LIGHT);
                }
                Err(message) => {
                    assert_is_worded(&message);
                    refused += 1;
                }
            }
        }
        assert!(refused > 10 && refused < seeds().end, "{game:?}");
    }
}

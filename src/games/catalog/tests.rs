//! Naming games, and finding their files.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::base::storage::Location;
use crate::base::text::Language;
use crate::engine::strategy::{Origin, Source, to_yaml};
use crate::testing::{THREE, adding, cases, file, source};

fn found(typed: &str, folder: &Location) -> AnyGame {
    find_game(typed, folder).unwrap()
}

fn refusal(typed: &str, folder: &Location) -> String {
    find_game(typed, folder).unwrap_err().to_string()
}

fn strategy(folder: &Location, path: &str, game: &str, block: &str) -> Arc<Source> {
    let yaml = format!("game: '{game}'\nstart: a\nnodes: {{a: {{block: {block}}}}}");
    Arc::new(Source::load(&file(folder, path, &yaml)).unwrap())
}

#[test]
fn a_game_file_is_no_strategy_market_or_tournament() {
    let folder = Location::in_memory();
    for content in [THREE, "based-on: hex", "based-on: hex\nname: Mine", "ends: []\nplayers: 2", "Size: 99"] {
        let path = file(&folder, "a.yaml", content);
        assert!(game_file::is_file(&path), "{content}");
        assert!(!is_strategy_file(&path) && !market_file::is_file(&path) && !is_tournament_file(&path), "{content}");
    }
    for content in ["based-on: recession", "based-on: recesion\ncost: 3", "players: [a]", &adding(1), "start: a"] {
        assert!(!game_file::is_file(&file(&folder, "a.yaml", content)), "{content}");
    }
    let broken = file(&folder, "games/broken.yaml", "{ size");
    assert!(game_file::is_file(&broken) && !is_strategy_file(&broken));
}

#[test]
fn a_path_or_a_stem_will_do_with_parameters_and_from_inner_folders() {
    let folder = Location::in_memory();
    let three = game_file::load(&file(&folder, "games/My Three.yml", THREE)).unwrap();
    for typed in ["my-three", " My Three ", "games/My Three.yml", "games\\My Three.yml", "My Three.yml"] {
        assert_eq!(found(typed, &folder), three, "{typed}");
        assert_eq!(found(&format!("{typed}: Size = 5"), &folder).definition().unwrap().rules.board.rows, 5);
    }
    assert_eq!(found("my-three", &file(&folder, "hand-ins/ants/a.yaml", "").folder()), three);
    assert_eq!((three.label(), three.stem().as_str()), ("Three", "three"));
    file(&folder, "inner/games/my-three.yaml", "based-on: hex");
    assert_eq!(OwnGames::of(&folder.join("inner")).sound.len(), 1);
    assert!(refusal("my-thre", &folder).contains("My Three"));
    assert!(refusal("games/gone.yaml:size=3", &folder).contains("gone.yaml"));
    file(&folder, "games/bad.yaml", "based-on: hex\nsize: 99");
    assert!(refusal("bad", &folder).contains("bad.yaml:2:"));
    assert!(game("my-three").is_err() && game("games/My Three.yml").is_err());
}

#[test]
fn a_file_is_based_on_a_bundled_game_or_another_file_but_never_on_itself() {
    let folder = Location::in_memory();
    file(&folder, "games/small.yaml", "based-on: connect-five:rows=6");
    file(&folder, "games/smaller.yaml", "based-on: small:columns=6\nline: 3");
    let smaller = found("smaller", &folder);
    let rules = &smaller.definition().unwrap().rules;
    assert_eq!((smaller.name, rules.board.size(), rules.line()), ("connect-four", Some(6), Some(3)));
    assert_eq!(game_file::read("", &game_file::to_yaml(&smaller)).unwrap(), smaller);
    assert!(game_file::read("", "based-on: games/small.yaml").is_err());

    file(&folder, "games/hen.yaml", "based-on: egg");
    file(&folder, "games/egg.yaml", "based-on: ../games/hen.yaml");
    assert!(refusal("hen", &folder).contains("cannot be based on itself"));
    for link in 0..9 {
        let base = if link == 0 { "hex".to_owned() } else { format!("link{}", link - 1) };
        file(&folder, &format!("games/link{link}.yaml"), &format!("based-on: {base}"));
    }
    assert!(find_game("link7", &folder).is_ok() && refusal("link8", &folder).contains("At most 8"));
    file(&folder, "games/fairy.yaml", "based-on: chess");
    assert!(refusal("fairy", &folder).contains("The rules of chess are not written as a file"));
}

#[test]
fn a_file_with_the_name_of_a_bundled_game_takes_its_place_and_keeps_its_strategies() {
    let folder = Location::in_memory();
    let bundled = game("hex").unwrap();
    for content in ["based-on: hex\nsize: 4", &include_str!("../../../games/hex.yaml").replace("11", "4")] {
        file(&folder, "games/hex.yaml", content);
        let own = found("hex", &folder);
        assert_eq!((own.name, own.definition().unwrap().rules.board.rows), ("hex", 4));
        // A file that means the bundled one then has to carry it.
        assert!(name_for(&bundled, Some(&folder)).1.is_some());
    }
    let changed = game_file::read("", "based-on: hex\nname: Reversi\nholes: [a1]").unwrap();
    assert_eq!(OwnGames::of(&folder).add(&changed).unwrap().file_name(), "reversi-2.yaml");
}

#[test]
fn parameters_are_read_in_any_spelling_and_shown_in_words() {
    let wide = game("connect-four:rows=7,columns=8,line=5").unwrap();
    for typed in ["Connect Four: Rows = 7, COLUMNS=8 ,line=5", "connect-four:7x8 line=5", "connect-four:7 × 8;line=5"]
    {
        assert_eq!(game(typed).unwrap(), wide, "{typed}");
    }
    let subtitle = wide.subtitle().unwrap();
    assert_eq!(
        Language::ALL.map(|one| subtitle.in_language(one)),
        ["7 × 8, five in a row", "7 × 8, fünf in einer Reihe"]
    );
    assert_eq!(game("yavalath:size=4").unwrap().full_title().to_string(), "Yavalath: sides of 4");
    for (typed, start) in
        [("hex:size=99", "size: "), ("gomoku:rows=9,line=x", "line: "), ("hex:colour=2", "“colour=2”")]
    {
        let cause = game(typed).unwrap_err().to_string();
        assert!(cause.starts_with(start), "{cause}");
    }
    for name in ["connect-five", "connect-five:line=4", "hex:size=7", "clobber:rows=4,columns=5", "connect-four"] {
        assert_eq!(game(name).unwrap().name_in_files(), name);
    }
    assert!(game("conect-five").unwrap_err().to_string().contains("connect-five"));
    assert!(game_names().contains(&"connect-five") && !game_names().contains(&"own-game"));
}

#[test]
fn two_games_of_one_family_are_versions_only_under_one_name() {
    let own = |content: &str| game_file::read("", content).unwrap();
    let [four, five, wide] = ["connect-four", "connect-five", "connect-four:columns=9"].map(|name| game(name).unwrap());
    assert!(wide.is_version_of(&four) && !five.is_version_of(&four));
    assert!(own(&THREE.replace("b2", "c2")).is_version_of(&own(THREE)));
    assert!(!own(&THREE.replace("name: Three", "name: Other")).is_version_of(&own(THREE)));
}

#[test]
fn a_strategy_is_checked_against_the_very_game_that_it_names() {
    let folder = Location::in_memory();
    file(&folder, "games/three.yaml", THREE);
    file(&folder, "games/falling.yaml", &THREE.replace("place", "drop").replace("Three", "Falling"));
    let errors = |game: &str, block| check(strategy(&folder, "a.yaml", game, block)).into_checked().err();
    for game in ["falling", "connect-five", "Connect-four: rows=7", "games/falling.yaml:size=5"] {
        assert_eq!(errors(game, "count-tokens, with: {who: me, direction: west}"), None, "{game}");
    }
    let refusal = errors("three", "count-tokens, with: {who: me, direction: west}").unwrap().to_string();
    assert!(refusal.contains("Three") && !refusal.contains("own-game"), "{refusal}");
    assert!(errors("hex:size=99", "veto").unwrap().to_string().contains("a.yaml:1: size: "));

    let plain = check(strategy(&folder, "a.yaml", "three", "veto")).into_checked().unwrap();
    assert!(plain.check_game(&found("falling", &folder).profile).is_ok());
    let refusal = plain.check_game(&game("hex").unwrap().profile).unwrap_err().to_string();
    assert_eq!(refusal, "“a” is a strategy for Three, but the game here is hex.");
}

#[test]
fn a_strategy_keeps_what_was_typed_and_is_packed_with_its_rules() {
    let folder = Location::in_memory();
    let path = file(&folder, "games/Three.yaml", THREE);
    let own = strategy(&folder, "a.yaml", "games/Three.yaml:Size=5", "veto");
    assert_eq!(source(&to_yaml(&own.document)).document.game, "games/Three.yaml:Size=5");
    let (played, packed) = (game_of(&own).unwrap(), to_yaml(&pack(&own).unwrap()));
    assert!(!packed.contains("own-game") && !packed.contains(".yaml"), "{packed}");

    path.write(THREE.replace("line: 3", "line: 4")).unwrap();
    assert!(check(own.clone()).checked.is_some() && game_of(&own).unwrap() != played);
    for origin in [Origin::Upload, Origin::File(folder.join("b.yaml"))] {
        assert_eq!(game_of(&Source::parse(origin, &packed).unwrap()).unwrap(), played);
    }
    // What came from elsewhere opens no file, though one is there.
    assert!(check(Arc::new(Source::new(Origin::Upload, own.document.clone()))).checked.is_none());
    assert!(check_saved(own.clone()).checked.is_none() && game_of_pin("games/Three.yaml", &own).is_err());
}

#[test]
fn adding_a_game_replaces_no_file_and_keeps_its_comments() {
    let folder = Location::in_memory();
    file(&folder, "games/three.yaml", "{ broken");
    let mut games = OwnGames::of(&folder);
    let three = games.add_file("upload.yaml", THREE).unwrap();
    let saved = games.add(&three).unwrap();
    assert_eq!((saved.file_name(), saved.read_text().unwrap()), ("three-2.yaml".to_owned(), THREE.to_owned()));
    assert_eq!(games.text_to_send(&three), THREE);
    let larger = three.with_notation("size=6").unwrap();
    assert_eq!(games.add(&larger).unwrap().file_name(), "three-3.yaml");
    assert_eq!((games.sound.len(), games.broken.len()), (2, 1));
}

#[test]
fn a_saved_variant_does_not_depend_on_a_file_that_hides_its_family() {
    let folder = Location::in_memory();
    let variant = game_file::read("", "based-on: connect-four\nname: Holes\nholes: [a1]").unwrap();
    OwnGames::of(&folder).add(&variant).unwrap();
    file(&folder, "games/connect-four.yaml", "based-on: connect-four\nlien: 5");
    assert_eq!(found("holes", &folder), variant);
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn a_full_name_and_a_carried_file_give_the_game_back(
        base in proptest::sample::select(vec!["hex", "connect-five", "clobber", "own-game"]),
        size in 5..9u8,
        title in proptest::option::of("[a-z:{}#,'\"\\\\. é/=-]{1,12}|true|null|007|a\\.yaml:b"),
    ) {
        let mut made = game(&format!("{base}:size={size}")).unwrap();
        if let Some(title) = title {
            made = made.with_notation(&serde_json::json!({"name": title}).to_string()).unwrap();
        }
        let folder = Location::in_memory();
        prop_assert_eq!(find_game(&made.full_name(), &folder), Ok(made.clone()));
        let carried = to_yaml(&new_strategy("Ours", &made, Some(&folder)));
        prop_assert_eq!(game_of(&source(&carried)), Ok(made));
    }
}

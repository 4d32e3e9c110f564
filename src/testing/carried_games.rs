//! What is stored about a user's game opens anywhere, whatever has become of the game's file.

use std::sync::Arc;

use super::stored::{copy_of, samples};
use super::{THREE, adding, file};
use crate::arena::archive::{SaveOptions, Saved, run_and_save};
use crate::arena::pins::Pinned;
use crate::arena::tournament::{self, Lineup, Listing, Plan};
use crate::arena::workshop::{self, HandIn, Sender, SentEntry, Settings};
use crate::base::job::{Job, finish};
use crate::base::link;
use crate::base::storage::Location;
use crate::engine::strategy::{Origin, Source, to_yaml};
use crate::games::catalog::{self, AnyGame, game_file};
use crate::teach::lessons::Lesson;

fn three() -> AnyGame {
    game_file::read("", THREE).unwrap()
}

/// A folder with the game's file, and a strategy that names it.
fn home() -> (Location, Arc<Source>) {
    let folder = Location::in_memory();
    file(&folder, "games/three.yaml", THREE);
    let own = file(&folder, "owl.yaml", &format!("game: three\n{}", adding(1)));
    (folder, Arc::new(Source::load(&own).unwrap()))
}

/// Goes on with the first half of the games, and gives all of them.
fn resumed(results: &Location) -> String {
    let games = results.join("games.jsonl").read_text().unwrap();
    results.join("games.jsonl").write(&games[..games.len() / 2]).unwrap();
    let Saved { setup, lineup, .. } = Saved::load(results).unwrap();
    assert_eq!(setup.game, three());
    let run = finish(run_and_save(&setup, &lineup, SaveOptions::in_folder(results.clone()), &mut (), &Job::default()));
    assert!(run.unwrap().save_error.is_none());
    assert_eq!(results.join("games.jsonl").read_text().unwrap(), games);
    games
}

#[test]
fn results_open_and_go_on_where_the_games_file_differs_or_is_missing() {
    let (folder, _) = home();
    let (setup, players) =
        tournament::load(&file(&folder, "cup.yaml", "game: three\ngames: 6\nplayers: [owl.yaml, random]")).unwrap();
    let (lineup, out) = (Lineup::new(&setup, players), folder.join("out"));
    finish(run_and_save(&setup, &lineup, SaveOptions::in_folder(out.clone()), &mut (), &Job::default())).unwrap();
    file(&folder, "games/three.yaml", "based-on: reversi");
    let away = Location::in_memory();
    for name in ["tournament.json", "games.jsonl"] {
        file(&away, name, &out.join(name).read_text().unwrap());
    }
    for results in [out, away] {
        assert_eq!(resumed(&results).lines().count(), 6);
        let report = results.join("report.html").read_text().unwrap();
        assert!(report.contains("Three") && !report.contains("own-game"));
    }
}

#[test]
fn a_new_workshop_gets_the_games_file_and_its_hand_ins_follow_the_leaders_rules() {
    let (club, (_, owl)) = (Location::in_memory(), home());
    let [_, league, hand_ins, _] = workshop::create(&club, &three()).unwrap();
    assert!(league.read_text().unwrap().contains("game: three\n"));
    let hand_in = finish(HandIn::prepare(&owl, "Owls", &club, Sender::working_in(&club), &Job::default())).unwrap();
    hand_in.deliver().unwrap();
    assert_eq!(hand_in.caution, None);

    file(&club, "games/three.yaml", &THREE.replace("size: 4", "size: 5"));
    let (setup, players) = tournament::load(&league).unwrap();
    assert!(setup.game != three() && players[0].admitted(&setup).is_ok());
    club.join("games").remove_all();
    assert_eq!(tournament::load(&hand_ins).unwrap().0.game, three());
}

#[test]
fn a_hand_in_from_a_link_may_not_name_a_file() {
    let (_, owl) = home();
    assert!(SentEntry::read("owl.yaml", &to_yaml(&catalog::pack(&owl).unwrap())).is_ok());
    let refusal = SentEntry::read("owl.yaml", &format!("game: ../notes.yaml\n{}", adding(1))).unwrap_err();
    assert_eq!(refusal.key(), "game-not-carried");
}

#[test]
fn a_tournament_file_keeps_its_spelling_or_else_carries_the_rules() {
    let (folder, _) = home();
    let cup = file(&folder, "cup.yaml", "game: games/three.yaml:size=5\nplayers: [random]");
    let plan = Plan { setup: tournament::load(&cup).unwrap().0, players: vec![Listing::Name("random".to_owned())] };
    let away = Location::in_memory().join("cup.yaml");
    for (path, line) in [(cup, "games/three.yaml:size=5"), (away, "game-rules:")] {
        plan.save(&path).unwrap();
        assert!(path.read_text().unwrap().contains(line));
        assert_eq!(tournament::load(&path).unwrap().0, plan.setup);
    }
}

#[test]
fn a_pin_keeps_its_rules_while_settings_and_lessons_follow_the_file() {
    let (folder, owl) = home();
    let (game, moves) = (three(), three().rules.read_moves("d4 a1").unwrap());
    let pinned = Pinned { game: game.clone(), moves: moves[..1].to_vec(), candidate: moves[1], should_play: true };
    let pin = pinned.to_pin(&owl.document);
    Settings::save_game(&folder, Some(game.clone())).unwrap();
    let lesson =
        file(&folder, "lessons/ours.yaml", "game: three\nwording:\n  en: |\n    name = Ours\ngoal: {win: 50}\n");

    let changed = game_file::load(&file(&folder, "games/three.yaml", &THREE.replace("size: 4", "size: 6"))).unwrap();
    assert_eq!(Pinned::read(&pin, &owl), Ok(pinned));
    assert_eq!(Settings::load(&folder).game, Some(changed.clone()));
    assert_eq!(catalog::game_of(&Lesson::load(&lesson).unwrap().begin), Ok(changed));
    folder.join("games").remove_all();
    assert_eq!(Settings::load(&folder).game, Some(game));
}

#[test]
fn the_frozen_samples_carry_their_game() {
    let folder = copy_of(&samples(1).with_file_name("1-games"));
    assert_eq!(game_file::load(&folder.join("games/three.yaml")).unwrap(), three());
    assert_eq!(catalog::game_of(&Source::load(&folder.join("owl.yaml")).unwrap()), Ok(three()));
    folder.join("games").remove_all();
    assert_eq!(catalog::game_of(&Source::load(&folder.join("hand-ins/owl.yaml")).unwrap()), Ok(three()));
    assert_eq!(tournament::load(&folder.join("cup.yaml")).unwrap().0.game, three());
    assert_eq!(resumed(&folder.join("results")).lines().count(), 4);
    let links: Vec<_> = link::find(&folder.join("links.txt").read_text().unwrap()).map(Result::unwrap).collect();
    assert_eq!((links[0].kind, game_file::read("", &links[0].yaml).unwrap()), (link::Kind::Game, three()));
    assert_eq!(catalog::game_of(&Source::parse(Origin::Upload, &links[1].yaml).unwrap()), Ok(three()));
}

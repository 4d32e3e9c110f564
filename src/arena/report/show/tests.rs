use std::collections::BTreeSet;
use std::time::Duration;

use super::choice::{Game, winner_of, winner_of_game};
use super::guesses::Voter;
use super::*;
use crate::arena::report::tests::{assert_legible, played, teams};
use crate::arena::tournament::{self, Lineup, Results, System};
use crate::base::face::Face;
use crate::base::job::{Job, finish};
use crate::base::scene::{Palette, Scene, Size};
use crate::base::storage::Location;
use crate::engine::game::Seat;
use crate::testing::file;

const WIDE: Size = Size { width: 1280.0, height: 670.0 };
const PHONE: Size = Size { width: 320.0, height: 560.0 };

fn show_of(results: &Results) -> Show {
    let everyone: Vec<usize> = (0..results.lineup.entrants.len()).collect();
    finish(Show::of(results, &everyone, &Job::default()))
}

fn told(system: System, count: usize) -> (Results, Show) {
    let results = played(system, &teams(count), &Job::default());
    let show = show_of(&results);
    (results, show)
}

fn of_file(yaml: &str) -> (Results, Show) {
    in_folder(&Location::in_memory(), yaml)
}

fn in_folder(folder: &Location, yaml: &str) -> (Results, Show) {
    let (setup, candidates) = tournament::load(&file(folder, "cup.yaml", yaml)).unwrap();
    let results = finish(tournament::run(&setup, &Lineup::new(&setup, candidates), &Job::default(), &mut ())).unwrap();
    let show = show_of(&results);
    (results, show)
}

fn places(show: &Show) -> Vec<Place> {
    let steps = |slide| (0..=show.last_step(slide)).map(move |step| Place { slide, step });
    (0..show.slides.len()).flat_map(steps).collect()
}

fn drawn(show: &Show, results: &Results, place: Place, guesses: Option<&Guesses>, room: Size) -> Scene {
    show.draw(results, place, guesses, 0.0, room, &Palette::LIGHT)
}

fn words(show: &Show, results: &Results, place: Place, guesses: Option<&Guesses>) -> String {
    drawn(show, results, place, guesses, WIDE).labels().map(|label| format!("{}|", label.text)).collect()
}

fn games_of(show: &Show) -> Vec<&Game> {
    let on_boards =
        show.slides.iter().flat_map(|slide| if let Slide::Boards(_, games) = slide { &games[..] } else { &[] });
    on_boards.chain(show.features.iter().map(|feature| &feature.game)).collect()
}

fn podium(show: &Show) -> usize {
    show.slides.iter().position(|slide| matches!(slide, Slide::Podium(_))).unwrap()
}

fn voter(id: u32) -> Voter {
    Voter { id, name: format!("Voter {id}"), face: Face::of_name("Voter") }
}

#[test]
fn at_tables_one_market_of_the_best_plays_with_all_its_firms() {
    let players = ["matcher", "premium", "undercutter", "cost-plus", "best-reply"].repeat(3).join(", ");
    for firms in [3, 12] {
        let (results, show) =
            of_file(&format!("game: price-war:firms={firms},rounds=3\ngames: 12\nplayers: [{players}]"));
        assert!(matches!(
            show.slides[..],
            [
                Slide::Entrants(_),
                Slide::Debrief(_),
                Slide::Feature(0),
                Slide::Podium(_),
                Slide::Debrief(_),
                ..,
                Slide::Graph
            ]
        ));
        let firms = show.features[0].game.record.players;
        assert!(firms.contains(&results.standings[0].entrant));
        let last = words(&show, &results, Place { slide: 2, step: show.last_step(2) }, None);
        assert!(firms.iter().all(|firm| last.contains(results.name(*firm))), "{last}");
        assert!(!show.explanation.as_ref().unwrap().examples.is_empty());
        for place in places(&show).into_iter().filter(|place| place.slide < 5) {
            for room in [WIDE, PHONE] {
                assert_legible(drawn(&show, &results, place, None, room).labels().collect(), room);
            }
        }
    }
}

#[test]
fn everyone_is_seen_in_a_real_game_within_ten_minutes_and_no_words_overlap() {
    const FOR_TALK: Duration = Duration::from_secs(10);
    for (system, counts) in [(System::League, [4, 13, 40]), (System::Knockout, [2, 5, 40])] {
        for count in counts {
            let (results, show) = told(system, count);
            let games = games_of(&show);
            assert!(games.iter().all(|game| results.pairings[game.pairing].samples.contains(&game.record)));
            let seen: BTreeSet<usize> = games.iter().flat_map(|game| game.record.players).collect();
            assert_eq!(seen.len(), count);
            let time: Duration = places(&show).into_iter().map(|place| show.wait(place).unwrap_or(FOR_TALK)).sum();
            assert!(time <= Duration::from_secs(600), "{time:?} for {count} in a {system:?}");

            let mut guesses = Guesses::default();
            (0..40).for_each(|id| guesses.add(0, voter(id), Seat::BOTH[id as usize % 2]));
            let is_telling =
                |place: &Place| place.step % 12 == 2 || place.step == 0 || place.step == show.last_step(place.slide);
            for place in places(&show).into_iter().filter(is_telling) {
                for room in [WIDE, PHONE] {
                    assert_legible(drawn(&show, &results, place, Some(&guesses), room).labels().collect(), room);
                }
            }
        }
    }
}

#[test]
fn a_featured_game_agrees_with_its_pairing_and_is_not_given_away_before() {
    for system in [System::AllVsAll, System::Knockout] {
        let (results, show) = told(system, 9);
        assert_eq!(show.features.len(), 3);
        for Game { pairing, record } in show.features.iter().map(|feature| &feature.game) {
            let whole = &results.pairings[*pairing];
            let could_agree = whole.samples.iter().any(|other| winner_of_game(other) == winner_of(whole));
            assert!(winner_of(whole).is_none() || !could_agree || winner_of_game(record) == winner_of(whole));
            assert_eq!(games_of(&show).iter().filter(|game| game.pairing == *pairing).count(), 1);
        }
        let last = Place { slide: podium(&show) - 1, step: show.last_step(podium(&show) - 1) };
        let ending = words(&show, &results, last, None);
        assert!(ending.contains("games together") || ending.contains("The lot picks"), "{ending}");
    }
}

#[test]
fn a_league_keeps_its_ending_for_the_end() {
    for count in [3, 6] {
        let (results, show) = told(System::League, count);
        for (index, slide) in show.slides.iter().enumerate() {
            match slide {
                Slide::Standings(_) => assert!(index > podium(&show)),
                Slide::Table { round, now, .. } => {
                    let games: u64 = now.iter().map(|standing| standing.tally.played()).sum();
                    assert!(3 * (round + 1) <= 2 * results.rounds() && games < 2 * results.games_played());
                }
                _ => {}
            }
        }
        let top_match = &show.features.last().unwrap().game.record;
        assert!(results.standings[..2].iter().all(|standing| top_match.players.contains(&standing.entrant)));
        assert_eq!(show.slides[podium(&show) - 1], Slide::Feature(show.features.len() - 1));
        assert_eq!(show.slides.last(), Some(&Slide::Graph));
    }
}

#[test]
fn the_podium_comes_in_stages_and_tells_of_shared_and_split_places() {
    let mut results = played(System::League, &["Ants", "Bees", "Cats", "Dogs"].map(str::to_owned), &Job::default());
    let names = [0, 1, 2].map(|place| results.name(results.standings[place].entrant).to_owned());
    let mut stages = |ranks: [usize; 4]| {
        for ((standing, rank), points) in results.standings.iter_mut().zip(ranks).zip([9.0, 6.0, 6.0, 0.0]) {
            (standing.rank, standing.points) = (Some(rank), points);
        }
        let show = show_of(&results);
        let steps = places(&show).into_iter().filter(|place| place.slide == podium(&show));
        steps.map(|place| (words(&show, &results, place, None), show.has_told_winner(place))).collect::<Vec<_>>()
    };
    let apart = stages([1, 2, 3, 4]);
    for (step, (words, has_told)) in apart.iter().enumerate() {
        assert_eq!(names.each_ref().map(|name| words.contains(name)), [step >= 3, step >= 2, step >= 1]);
        assert_eq!((*has_told, words.contains("points are level")), (step == 3, step == 3));
    }
    let shared = stages([1, 2, 2, 4]);
    let whole = &shared[2].0;
    assert!(whole.matches("|2|Shared · Points: 6|").count() == 2 && !whole.contains("|3|"), "{whole}");
}

#[test]
fn the_commentary_tells_what_happened_and_the_graph_says_why() {
    let (results, show) = of_file("games: 4\nopening: 2\nplayers: [average-joe, random]");
    let all: String = places(&show).into_iter().map(|place| words(&show, &results, place, None)).collect();
    for expected in
        ["Hands up", "random blocked just in time in column 6.", "How Average Joe plays", ": why?", "of mine"]
    {
        assert!(all.contains(expected), "{expected} in {all}");
    }
    assert_eq!(results.setup.game.rules.name(show.features[0].game.record.moves[5]), "6");
    let secret = finish(Show::of(&results, &[], &Job::default()));
    assert!(!secret.slides.contains(&Slide::Graph));
}

#[test]
fn every_game_has_a_show_and_a_markets_is_sober() {
    for game in crate::games::catalog::usual_games() {
        let (results, show) =
            of_file(&format!("game: {}\nsystem: knockout\nplayers: [random, random, random, random]", game.name));
        let is_market = game.market().is_some();
        assert_eq!(show.slides.iter().any(|slide| matches!(slide, Slide::Guess(_))), !is_market, "{}", game.name);
        assert_eq!(show.slides.iter().any(|slide| matches!(slide, Slide::Boards(..))), results.has_turns());
        for place in places(&show) {
            assert!(!is_market || show.motion(&results, place).is_none());
            if place.step <= 1 || place.step == show.last_step(place.slide) {
                assert!(!words(&show, &results, place, None).is_empty());
            }
        }
    }
}

#[test]
fn games_that_are_forfeited_before_a_move_have_a_show() {
    let gives_up = "game: any\nno-move: forfeit\nstart: a\nnodes: {a: {block: veto}}";
    for game in ["connect-four", "dots-and-boxes", "price-war"] {
        for (system, count) in [("league", 2), ("league", 5), ("knockout", 2), ("knockout", 3)] {
            let folder = Location::in_memory();
            for team in 0..count {
                file(&folder, &format!("in/{team}.yaml"), &format!("name: Team {team}\n{gives_up}"));
            }
            let (results, show) =
                in_folder(&folder, &format!("game: {game}\nsystem: {system}\ngames: 2\nplayers: [in]"));
            assert!(games_of(&show).iter().all(|game| game.record.moves.is_empty()) && !show.features.is_empty());
            for place in places(&show) {
                assert!(!words(&show, &results, place, None).is_empty());
                assert_ne!(show.wait(place), Some(Duration::ZERO));
            }
        }
    }
}

#[test]
fn the_best_guessers_are_those_who_were_right_in_time() {
    let (results, show) = told(System::Knockout, 2);
    let winner = show.features[0].game.record.outcome.winner().unwrap();
    let mut guesses = Guesses::default();
    for (id, seat) in [(1, winner.other()), (1, winner), (2, winner.other()), (3, winner)] {
        guesses.add(0, voter(id), seat);
    }
    guesses.close(0);
    guesses.add(0, voter(2), winner);
    guesses.renew_voters(|id| (id != 3).then(|| voter(id)));
    assert_eq!(guesses.split(0), [1, 1]);
    let slide = show.slides.iter().position(|slide| *slide == Slide::BestGuessers).unwrap();
    assert_eq!(
        words(&show, &results, Place { slide, step: 0 }, Some(&guesses)),
        "Who guessed best?|1 of 1 right|Voter 1|"
    );
}

#[test]
fn every_block_of_a_long_winning_graph_is_shown_large_enough_to_read() {
    let folder = Location::in_memory();
    let node =
        |n| format!("  n{n}: {{block: change-score, with: {{value: {}}}, exits: {{next: n{}}}}}\n", 700 + n, n + 1);
    let nodes: String = (1..=20).map(node).collect();
    let last = "n21: {block: use-strategy, with: {strategy: watchdog}}";
    file(&folder, "long.yaml", &format!("name: Long\nstart: n1\nnodes:\n{nodes}  {last}"));
    let (results, show) = in_folder(&folder, "games: 4\nplayers: [long.yaml, random]");
    let mut readable = String::new();
    for place in places(&show).into_iter().filter(|place| show.slides[place.slide] == Slide::Graph) {
        let scene = drawn(&show, &results, place, None, WIDE);
        assert_legible(scene.labels().collect(), WIDE);
        readable.extend(scene.labels().filter(|label| label.font.size >= 13.0).map(|label| label.text.as_str()));
    }
    let slide = show.slides.len() - 1;
    let why = drawn(&show, &results, Place { slide, step: show.last_step(slide) }, None, WIDE);
    assert!(why.labels().any(|label| label.text.contains("Increase score by") && label.font.size >= 11.0));
    for value in 701..=720 {
        assert!(readable.contains(&format!("by {value}")), "{value} in {readable}");
    }
}

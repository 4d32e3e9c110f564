use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::engine::game::{Move, Outcome};
use crate::games::catalog::{self, AnyGame};
use crate::games::defined::{bundled, file, sentences};
use crate::teach::tutorial::illustration::{Illustration, Mark};
use crate::teach::tutorial::puzzle_search::{self, PuzzleKind};
use crate::teach::tutorial::walks::pieces_of;
use crate::teach::tutorial::{Rewordings, Tutorial};

const HOPPING: &str = "size: 6\nstart: {first: dark, second: light, empty: [c3, d3]}\n\
    moves: [hop: {directions: straight, capture: must, again: yes}]\nends: [lose: no-move]";

fn written(content: &str) -> AnyGame {
    catalog::defined_game(file::read("test", content, &bundled::definition).unwrap()).unwrap()
}

/// Checks that its games are legal, and that it tells every rule.
fn learned(game: &AnyGame) -> Tutorial {
    let tutorial = finish(Tutorial::learn(game, Seed(0), &Job::default())).unwrap().unwrap();
    for Illustration { moves, shown, .. } in tutorial.illustrations() {
        assert_eq!(game.rules.read_moves(&game.rules.names(moves).join(" ")).unwrap(), *moves);
        assert!(shown.iter().all(|shown| game.rules.position(moves).legal.contains(shown)));
    }
    let captions: Vec<String> = tutorial.illustrations().map(Illustration::words).collect();
    let told = [captions.join(" "), tutorial.poster(&Rewordings::default()).foot].join(" ");
    for sentence in sentences::all(&game.definition().unwrap().rules) {
        assert!(told.contains(&sentence.to_string()), "{sentence} is not in {told}");
    }
    tutorial
}

fn picture<'a>(tutorial: &'a Tutorial, words: &str) -> &'a Illustration {
    tutorial.illustrations().find(|shown| shown.words().contains(words)).expect(words)
}

#[test]
fn flips_forced_moves_passes_and_counts_are_shown_where_they_happen() {
    let game = written("based-on: reversi\nsize: 4");
    let tutorial = learned(&game);
    assert!(picture(&tutorial, "they flip").marks.iter().any(|mark| matches!(mark, Mark::Flipped(..))));
    let pass = picture(&tutorial, "you pass");
    assert_eq!(game.rules.names(&game.rules.position(&pass.moves).legal), ["pass"]);
    let forced = picture(&tutorial, "Every move must");
    let Some(&Mark::Cross((column, row))) = forced.marks.last() else { panic!("{forced:?}") };
    let crossed = format!("{}{}", char::from(b'a' + column as u8), row + 1);
    assert!(!game.rules.names(&game.rules.position(&forced.moves).legal).contains(&crossed));
    assert_eq!(game.rules.position(&picture(&tutorial, "as many").moves).outcome, Some(Outcome::Drawn));
}

#[test]
fn a_losing_line_is_lost_by_the_player_who_made_it() {
    let game = written("based-on: yavalath\nsize: 3");
    let tutorial = learned(&game);
    for (words, wins) in [("wins with a line of 4", true), ("loses with a line of 3", false)] {
        let moves = &picture(&tutorial, words).moves;
        let winner = game.rules.position(moves).outcome.and_then(Outcome::winner);
        assert_eq!(winner == game.rules.movers(moves).pop(), wins, "{words}");
    }
}

#[test]
fn a_hop_shows_what_it_captures_and_a_rule_that_never_applies_is_still_told() {
    let tutorial = learned(&written(HOPPING));
    let marks = &picture(&tutorial, "may hop").marks;
    assert!(marks.iter().filter(|mark| matches!(mark, Mark::Faded(_))).count() > 1, "{marks:?}");
    let tutorial = learned(&written("size: 2\nmoves: [place]\nends: [win: {captured: 1}, win: {line: 2}]"));
    assert!(tutorial.unshown[0].to_string().contains("by capturing"));
}

#[test]
fn each_puzzle_has_exactly_one_answer() {
    let game = written("based-on: yavalath\nsize: 3");
    let found = finish(puzzle_search::find(pieces_of(&game).unwrap(), game.definition(), Seed(1), &Job::default()));
    let each = |moves: &[Move]| {
        game.rules.position(moves).legal.into_iter().map(|next| [moves, &[next]].concat()).collect::<Vec<_>>()
    };
    let winner = |moves: &[Move]| game.rules.position(moves).outcome.and_then(Outcome::winner);
    let avoiding: Vec<_> = found.unwrap().into_iter().filter(|puzzle| puzzle.kind == PuzzleKind::AvoidLoss).collect();
    assert_eq!(avoiding.len(), 3);
    for puzzle in avoiding {
        let other = Some(game.rules.position(&puzzle.moves).mover.other());
        let mut safe = each(&puzzle.moves);
        safe.retain(|after| winner(after) != other && each(after).iter().all(|reply| winner(reply) != other));
        assert_eq!(safe, [[&puzzle.moves[..], &[puzzle.answer]].concat()]);
    }
}

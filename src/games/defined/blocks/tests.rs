//! The blocks on boards of every kind, against counts that are made cell by cell.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::limits;
use crate::engine::explain::Account;
use crate::engine::game::{Cell, Game, HasGrid, Move, Playthrough, Rules, Seat};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog::{self, AnyGame};
use crate::games::defined::definition::Directions;
use crate::games::defined::sight::Way;
use crate::games::defined::{self, DefinedGame, State};
use crate::testing::checked;

const Y: &str = "own-game:{shape: triangle, size: 6, holes: [b2], ends: [{win: {connect: [bottom, left, right]}}]}";
const RACE: &str = "own-game:{size: 5, holes: [c3], start: {first: home-row, second: home-row}, \
    moves: [{step: {capture: may}}], ends: [{win: {reach: far-row}}, {win: {line: 4, directions: diagonal}}]}";

fn game(name: &str) -> AnyGame {
    catalog::game(name).unwrap_or_else(|cause| panic!("{cause}"))
}

fn compiled(game: &AnyGame) -> DefinedGame {
    DefinedGame::new(&game.definition().unwrap().rules).unwrap()
}

/// A question scores 1 for yes.
fn alone(game: &AnyGame, block: &str) -> Arc<Checked> {
    let name = block.split(',').next().unwrap();
    let asks = BlockLibrary::bundled().get(name).unwrap().exits[0] == "yes" && !block.contains("points");
    let rest = if asks { ", exits: {yes: b}}, b: {block: change-score, with: {value: 1}" } else { "" };
    let own = if game.name == "hex" { "hex" } else { "any" };
    checked(&format!("game: {own}\nstart: a\nnodes: {{a: {{block: {block}{rest}}}}}"))
}

fn scores(game: &AnyGame, strategy: &Checked, moves: &[Move]) -> Vec<f64> {
    let ratings = game.players.ratings(strategy, moves, Seed(0), limits::STEPS).unwrap();
    ratings.iter().map(|rating| rating.score.unwrap()).collect()
}

/// The moves that score at all, such as `a1=2`.
fn scoring(name: &str, moves: &str, block: &str) -> String {
    let game = game(name);
    let moves = game.rules.read_moves(moves).unwrap();
    let names = game.rules.names(&game.rules.position(&moves).legal);
    let scored = names.iter().zip(scores(&game, &alone(&game, block), &moves)).filter(|(_, score)| *score != 0.0);
    scored.map(|(name, score)| format!("{name}={score}")).collect::<Vec<_>>().join(" ")
}

fn positions(game: &AnyGame, count: u64) -> impl Iterator<Item = Vec<Move>> {
    (0..count).map(|seed| game.rules.random_position(&mut Seed(seed).chance()))
}

#[test]
fn lines_count_their_open_ends_and_stop_at_holes() {
    let threes =
        |name, with: &str| scoring(name, "b1 g7 c1 g5", &format!("makes-line, with: {{length: 3, points: 1, {with}}}"));
    assert_eq!(threes("gomoku:size=7", "ends: any"), "a1=1 d1=1");
    assert_eq!(threes("gomoku:size=7", "ends: both-open"), "d1=1");
    assert_eq!(threes("gomoku:{size: 7, holes: [e1]}", "ends: both-open"), "");
    assert_eq!(threes("gomoku:size=7", "who: opponent, ends: one-open"), "g6=1");
    let open = "open-lines, with: {tokens: 2, points: 1}";
    assert_eq!(scoring("gomoku:size=7", "b1 g7 c1 g5", open), "a1=1 d1=2 e1=2 f1=1");
    assert_eq!(scoring("gomoku:{size: 7, holes: [f1]}", "b1 g7 c1 g5", open), "a1=1 d1=1 e1=1");
}

#[test]
fn a_hexagon_has_six_neighbours_and_a_moving_piece_is_not_its_own() {
    let neighbours = "neighbours, with: {points: 1}";
    assert_eq!(scoring("hex:size=5", "c3 a1", neighbours), "b3=1 b4=1 c2=1 c4=1 d2=1 d3=1");
    assert!(scoring(RACE, "", neighbours).starts_with("a1a2=1 a1b2=2 b1a2=1 b1b2=2"));
}

#[test]
fn a_copy_of_the_neighbours_script_counts_as_the_block_does() {
    let script = BlockLibrary::bundled().script_file("neighbours").unwrap().replace('\n', "\n    ");
    let copy = checked(&format!("game: any\nstart: a\nnodes: {{a: {{block: copy}}}}\nblocks:\n  copy:\n    {script}"));
    for game in [Y, "yavalath", "reversi", "connect-five"].map(game) {
        for moves in positions(&game, 3) {
            assert_eq!(scores(&game, &copy, &moves), scores(&game, &alone(&game, "neighbours"), &moves), "{game:?}");
        }
    }
}

#[test]
fn corners_edges_and_the_centre_follow_the_boards_shape() {
    assert_eq!(scoring("yavalath", "", "cell-is"), "a5=1 a9=1 e1=1 e9=1 i1=1 i5=1");
    assert_eq!(scoring("yavalath", "", "cell-is, with: {place: edge}").split(' ').count(), 24);
    let beside = scoring("hex:size=4", "a1 d4 a4", "cell-is, with: {place: beside-corner}");
    assert_eq!(beside, "c1=1 c2=1 d2=1");
    let distances = scoring("hex:size=3", "", "center-distance, with: {points: -1}");
    assert_eq!(distances, "a1=2 a2=1 a3=1 b1=1 b3=1 c1=1 c2=1 c3=2");
}

#[test]
fn groups_and_bridges_are_counted() {
    let counted =
        |with: &str| scoring("hex:size=4", "a1 d4 a2 d3 c1 d1", &format!("groups, with: {{points: 1, {with}}}"));
    assert_eq!(counted("count: groups"), "a3=1 b1=2 b2=2 c2=1");
    assert_eq!(counted("count: pieces"), "a3=2 b1=3 b2=3 c2=1");
    let bridges =
        |moves, does: &str| scoring("hex:size=5", moves, &format!("bridges, with: {{points: 1, does: {does}}}"));
    assert_eq!(bridges("c3 e5", "builds"), "a2=1 a4=1 b2=2 b4=1 b5=1 c2=1 c4=1 d1=1 d2=1 d4=2 e2=1");
    assert_eq!(bridges("c3 c1 b2 b3", "saves"), "b1=1 c2=1");
}

#[test]
fn flips_captures_and_mobility_are_counted() {
    assert_eq!(
        scoring("reversi", "d3 c3 c4 e3", "captures, with: {points: 1}"),
        "b2=1 c2=1 d2=1 e2=1 f2=1 f3=1 f4=1 f5=1 f6=1"
    );
    assert_eq!(scoring("reversi", "", "material, with: {points: 1}"), "c4=3 d3=3 e6=3 f5=3");
    assert_eq!(scoring("reversi", "", "mobility, with: {who: opponent, points: 1}"), "c4=3 d3=3 e6=3 f5=3");
    assert_eq!(scoring(RACE, "a1a2 a5a4", "is-attacked"), "a2a3=1 a2b3=1");
    assert_eq!(scoring(RACE, "a1a2 a5a4", "goal-distance, with: {points: 1}"), "a2a1=-1 a2a3=1 a2b3=1");
}

#[test]
fn a_move_that_loses_at_once_is_found_for_either_side() {
    assert_eq!(scoring("yavalath", "e5 a5 f5 a7", "would-lose"), "d5=1 g5=1");
    assert_eq!(scoring("yavalath", "e5 a5 f5 a7", "would-lose, with: {who: opponent}"), "a6=1");
    assert_eq!(scoring("lose-connect-four", "1 2 1 2 1 3", "would-lose"), "1=1");
}

/// Tries every set of so many empty cells.
fn can_connect(game: &DefinedGame, state: &State, seat: Seat, pieces: u32, first: usize) -> bool {
    if game.outcome(state).is_some() || pieces == 0 {
        return game.outcome(state).and_then(|outcome| outcome.winner()) == Some(seat);
    }
    let state = state.with_mover(seat);
    let mut empty = (game.layout.all & !state.occupied()).places().filter(|place| *place >= first);
    empty.any(|place| can_connect(game, &game.play(&state, Move::at(place)), seat, pieces - 1, place))
}

#[test]
fn the_shortest_way_is_the_fewest_pieces_that_win_and_only_its_cells_shorten_it() {
    for any_game in [Y, "hex:{size: 4, holes: [b2]}"].map(game) {
        let game = compiled(&any_game);
        for moves in positions(&any_game, 25) {
            let state = *Playthrough::after(&game, &moves).state();
            for seat in Seat::BOTH {
                let way = |state: &State| Way::of(&game, state, seat);
                let Some(Way { length, cells }) = way(&state) else { continue };
                assert!(can_connect(&game, &state, seat, length, 0), "{any_game:?} {moves:?}");
                assert!(!can_connect(&game, &state, seat, length - 1, 0), "{any_game:?} {moves:?}");
                for place in (game.layout.all & !state.occupied()).places() {
                    let shorter = way(&game.play(&state.with_mover(seat), Move::at(place))).unwrap().length < length;
                    assert_eq!(cells.contains(place), shorter, "{any_game:?} {moves:?} {place}");
                }
            }
        }
    }
}

#[test]
fn blocking_the_only_short_way_sets_the_opponent_back() {
    let moves = "a1 a2 c1 b2";
    assert_eq!(scoring("hex:size=3", moves, "shortest-way, with: {who: opponent}"), "c2=1");
    assert_eq!(scoring("hex:size=3", moves, "goal-distance, with: {who: opponent, points: -1}"), "c2=1");
}

#[test]
fn open_lines_are_the_straight_stretches_of_cells_that_a_plain_count_finds() {
    for any_game in ["yavalath:{holes: [e5, c4]}", "gomoku:{rows: 15, columns: 6, holes: [c9]}"].map(game) {
        let game = compiled(&any_game);
        let (length, strategy) =
            (i32::from(game.rules.line().unwrap()), alone(&any_game, "open-lines, with: {tokens: 1, points: 1}"));
        for moves in positions(&any_game, 4) {
            let state = *Playthrough::after(&game, &moves).state();
            let is_open = |cells: &Vec<Cell>| {
                let owners = || cells.iter().filter_map(|cell| game.owner(&state, *cell));
                cells.iter().all(|cell| game.contains(*cell)) && owners().eq([state.mover()])
            };
            let count = |legal: &Move| {
                let mut found = 0;
                for (right, up) in Directions::ALL.offsets(game.rules.board.shape, Seat::First) {
                    let along = |far: i32| game.landing(&state, *legal).unwrap().moved((far * right, far * up));
                    let lines = (0..length).map(|back| (-back..length - back).map(along).collect());
                    found += lines.filter(is_open).count();
                }
                // Each line was found from both of its ends.
                found as f64 / 2.0
            };
            let counted: Vec<f64> = game.position(&moves).legal.iter().map(count).collect();
            assert_eq!(scores(&any_game, &strategy, &moves), counted, "{any_game:?}");
        }
    }
}

#[test]
fn threats_are_seen_where_the_sides_have_different_moves() {
    let moves = "a1a2 e5e4 a2a3 e4e3";
    let game = game(RACE);
    let nodes = "a: {block: count-threats, exits: {two: b, three: b}}, b: {block: veto}";
    let strategy = checked(&format!("game: any\nstart: a\nnodes: {{{nodes}}}"));
    let ratings = game.players.rate(&strategy, &game.rules.read_moves(moves).unwrap(), Seed(0)).unwrap();
    let vetoed: Vec<Move> =
        ratings.iter().filter(|rating| rating.score.is_none()).map(|rating| rating.candidate).collect();
    assert_eq!(game.rules.names(&vetoed), ["a3a4", "a3b4"]);
}

#[test]
fn connect_fours_ladder_scores_alike_on_the_file_and_on_the_hand_written_game() {
    let by_hand = catalog::default_game();
    let from_file = defined::parts(by_hand.profile.clone(), by_hand.definition().unwrap());
    for rung in catalog::rungs(&by_hand) {
        let strategy = rung.checked().unwrap();
        for moves in positions(&by_hand, if rung.searches() { 2 } else { 25 }) {
            let [one, other] =
                [&by_hand.players, &from_file.players].map(|players| players.rate(strategy, &moves, Seed(1)));
            assert_eq!(one.unwrap(), other.unwrap(), "{} after {moves:?}", strategy.document().name);
        }
    }
}

#[test]
fn the_palette_follows_the_rules() {
    let offered = |name: &str| {
        let blocks =
            ["count-tokens", "pattern", "makes-line", "would-lose", "mobility", "captures", "advances", "bridges"];
        let game = game(name);
        blocks.into_iter().filter(|block| game.offers(BlockLibrary::bundled().get(block).unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(offered("connect-four"), ["count-tokens", "pattern"]);
    assert_eq!(offered("yavalath"), ["makes-line", "would-lose"]);
    assert_eq!(offered("hex"), ["bridges"]);
    assert_eq!(offered("reversi"), ["pattern", "mobility", "captures"]);
    assert_eq!(offered("clobber"), ["pattern", "mobility", "captures", "advances"]);
}

#[test]
fn why_names_what_a_block_has_found() {
    let game = game("gomoku");
    let strategy = &alone(&game, "makes-line, with: {who: opponent, ends: both-open}");
    let moves = game.rules.read_moves("g8 a1 h8 i8").unwrap();
    let trace = &game.players.trace(strategy, &moves[..3], moves[3], Seed(0)).unwrap();
    assert_eq!(Account { strategy, trace }.reasons()[0].words, "it blocks their line of 3, with both ends open");
}

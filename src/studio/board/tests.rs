use std::collections::HashSet;
use std::convert::identity;

use proptest::prelude::*;

use super::{Board, BoardEvent, BoardState, Players, ScoreUse};
use crate::base::chance::Seed;
use crate::base::face::Face;
use crate::base::scene::{Outline, Palette, Rect, Size};
use crate::engine::scoreboard::Score;
use crate::games::catalog;
use crate::studio::view::{Length, Picture, Surface, View};

const PHONE: Size = Size { width: 296.0, height: 280.0 };

fn board(game: &str, moves: &str) -> Board {
    let game = catalog::game(game).unwrap();
    Board { takes_moves: true, ..Board::new(&game, &game.rules.read_moves(moves).unwrap()) }
}

fn picture(board: Board) -> Picture<'static, BoardEvent> {
    let View::Picture(picture) = board.view(Length::Fill, identity) else { panic!("a board is a picture") };
    picture
}

fn names(board: Board) -> Vec<Vec<String>> {
    let rows = picture(board).grid.unwrap()(PHONE);
    rows.into_iter().map(|row| row.into_iter().map(|cell| cell.name).collect()).collect()
}

/// What Enter does on each cell that takes it, with the cell's name and area.
fn presses(board: Board) -> Vec<(String, Rect, BoardEvent)> {
    let picture = picture(board);
    let targets = picture.targets_at(PHONE);
    let cells = picture.grid.unwrap()(PHONE).into_iter().flatten();
    let press = |area: Rect| targets.iter().find(|target| target.is_on_grid && target.area.contains(area.centre()));
    cells.filter_map(|cell| Some((cell.name, cell.area, press(cell.area)?.on_press))).collect()
}

#[test]
fn cells_say_where_they_are_and_what_they_hold() {
    assert_eq!(names(board("connect-four", "4 4"))[4][3], "Column 4, row 2: red");
    assert_eq!(names(board("tic-tac-toe", "3"))[0], ["Square 1: empty", "Square 2: empty", "Square 3: cross"]);
    assert_eq!(names(board("achi", "4"))[1][0], "Point 4: yellow");
    assert_eq!(names(board("chess", ""))[7][1], "b1: a knight, White, can move");
    assert_eq!(names(Board { is_turned: true, ..board("chess", "") })[0][0], "h1: a rook, White");
    let dots = names(board("dots-and-boxes:2x3", "b1-c1 b1-b2 c1-c2 b2-c2"));
    assert_eq!(dots[0][2..5], ["Dot b1", "Line b1-c1: blue", "Dot c1"]);
    assert_eq!(dots[1][1..4], ["Box at a1: empty", "Line b1-b2: red", "Box at b1: red"]);
    assert!(names(board("price-war", "3 4"))[1][0].starts_with("Round 1. Firm 1: Price 3, profit"));
}

#[test]
fn no_cell_tells_of_a_sealed_choice() {
    assert_eq!(names(board("price-war", "3 4 5")), names(board("price-war", "3 4 7")));
    assert_eq!(names(board("prisoners-dilemma", "c")), names(board("prisoners-dilemma", "d")));
}

#[test]
fn a_promotion_is_chosen_from_four_targets_that_a_finger_can_hit_on_a_phone() {
    let mut state = BoardState::default();
    let shown = |state| presses(Board { state, ..board("chess", "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6") });
    for wanted in ["b7: a pawn, White, can move", "a8: a rook, Black, move here"] {
        state.follow(shown(state).into_iter().find(|(name, ..)| name == wanted).unwrap().2);
    }
    let choices = shown(state);
    assert_eq!((choices.len(), choices[0].0.as_str()), (4, "Promotion b7a8 to a queen"));
    for (_, area, event) in choices {
        assert!(area.width >= 44.0 && area.height >= 44.0 && matches!(event, BoardEvent::Play(_)));
    }
}

#[test]
fn a_score_that_lies_on_its_move_yields_to_it_and_is_read_with_its_cell() {
    let scored = |score_use| {
        let board = board("dots-and-boxes:2x2", "");
        let of = board.game.rules.read_moves("a1-b1").unwrap()[0];
        Board { scores: vec![Score { of, words: None, is_best: false, worth: None }], score_use, ..board }
    };
    let has_score_to_press = |board| picture(board).targets_at(PHONE).iter().any(|target| target.value.is_some());
    assert!(has_score_to_press(scored(ScoreUse::Explains)) && !has_score_to_press(scored(ScoreUse::YieldsToMoves)));
    assert_eq!(names(scored(ScoreUse::YieldsToMoves))[0][1], "Line a1-b1: empty. Score of Line a1-b1: vetoed");
}

fn shapes(board: &Board, unfinished: f32) -> Vec<Outline> {
    let scene = board.scene(Surface { unfinished, ..Surface::still(PHONE, &Palette::LIGHT) });
    scene.layers.into_iter().flat_map(|layer| layer.shapes).map(|shape| shape.outline).collect()
}

#[test]
fn a_vetoed_square_of_tic_tac_toe_has_neither_a_cross_nor_a_ring() {
    let mut vetoed = board("tic-tac-toe", "");
    let of = vetoed.game.rules.read_moves("5").unwrap()[0];
    vetoed.scores = vec![Score { of, words: None, is_best: false, worth: None }];
    let shapes = shapes(&vetoed, 0.0);
    assert!(shapes.iter().any(|shape| matches!(shape, Outline::Polygon(corners) if corners.len() == 8)));
    assert!(!shapes.iter().any(|shape| matches!(shape, Outline::Line(_) | Outline::Circle { .. })));
}

#[test]
fn confetti_waits_for_the_winning_token_and_leaves_the_winning_line() {
    let won = |state| Board { state, ..board("connect-four", "1 2 1 2 1 2 1") };
    let lines =
        |board, unfinished| shapes(&board, unfinished).iter().filter(|shape| matches!(shape, Outline::Line(_))).count();
    let at_rest = lines(won(BoardState::default()), 0.0);
    let [falling, cheering, over] = [0.9, 0.5, 0.0].map(|unfinished| lines(won(BoardState::celebrating()), unfinished));
    assert!(falling == 0 && cheering > at_rest + 20 && over == at_rest && at_rest > 0);
}

#[test]
fn the_players_sit_beside_a_board_only_where_there_is_room() {
    let players = Some(Players { faces: [Some(Face::of_name("Ants")), None], lit: None });
    let shows_them = |size| {
        let scene =
            |players| Board { players, ..board("connect-four", "") }.scene(Surface::still(size, &Palette::LIGHT));
        scene(players) != scene(None)
    };
    assert!(shows_them(Size { width: 1000.0, height: 500.0 }) && !shows_them(PHONE));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn every_legal_move_of_every_game_can_be_made_through_its_cells(seed: u64, is_turned: bool) {
        for game in catalog::usual_games() {
            // One of many options is chosen with a slider.
            if game.rules.market_decisions().iter().any(|decision| !decision.has_few_options()) {
                continue;
            }
            let moves = game.rules.random_position(&mut Seed(seed).chance());
            let mut states = vec![BoardState::default()];
            let (mut seen, mut made) = (Vec::new(), HashSet::new());
            while let Some(mut state) = states.pop() {
                for (.., event) in presses(Board { state, is_turned, takes_moves: true, ..Board::new(&game, &moves) }) {
                    if let BoardEvent::Play(played) = event {
                        made.insert(played);
                    } else if !seen.contains(&event) {
                        seen.push(event);
                        state.follow(event);
                        states.push(state);
                    }
                }
            }
            prop_assert_eq!(made, game.rules.position(&moves).legal.into_iter().collect::<HashSet<_>>(), "{:?}", game);
        }
    }
}

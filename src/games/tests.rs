//! What every game must pass, and the known counts.

use super::connect_four::ConnectFour;
use super::dots_and_boxes::{BoardSize, DotsAndBoxes};
use super::tic_tac_toe::TicTacToe;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::game::{Artist, Course, Marks, Move, OpenGame, Outcome, Pictured, Rules, Seat};
use crate::scene::{Palette, Rect};

fn keeps_the_interfaces_promises<G: OpenGame + Pictured>(game: &G) {
    for seed in 0..200 {
        let (mut chance, mut course, mut made) = (Seed(seed).chance(), Course::new(game), [0, 0]);
        while let Some(next) = chance.pick(&course.legal_moves(game)) {
            let (state, legal) = (*course.state(), course.legal_moves(game));
            let mover = game.mover(&state);
            assert_eq!((0..70).map(Move).filter(|any| game.is_legal(&state, *any)).collect::<Vec<_>>(), legal);
            assert!(game.move_set(&state).is_none_or(|set| set.map(Move::at).eq(legal.iter().copied())));
            assert_eq!(Seat::BOTH.map(|seat| game.moves_made(&state, seat)), made);
            course.play(game, next);
            made[mover.index()] += 1;
            assert_eq!(game.would_win(&state, mover, next), course.outcome() == Some(Outcome::Won(mover)));
        }
        let (end, moves) = (course.state(), course.moves());
        assert!(moves.len() as u32 <= game.longest_game() && !(0..70).any(|any| game.is_legal(end, Move(any))));
        assert_eq!(Some(game.playout(*end, &mut chance, &mut Vec::new())), course.outcome());
        assert_eq!(game.read_moves(&game.names(moves).join(" ")).unwrap(), moves);

        let picture = game.board(moves, Marks::default(), &Palette::LIGHT);
        let inside = |area: Rect| picture.area.union(area) == picture.area;
        assert!(picture.spots.iter().all(|spot| inside(spot.target) && inside(spot.label)));
    }
    let outlines = |seat| {
        game.token(seat, Rect::new(0.0, 0.0, 20.0, 20.0), &Palette::LIGHT).shapes.into_iter().map(|shape| shape.outline)
    };
    assert!(outlines(Seat::First).ne(outlines(Seat::Second)), "tokens must differ by more than colour");
}

#[test]
fn every_game_keeps_the_interfaces_promises() {
    keeps_the_interfaces_promises(&ConnectFour);
    keeps_the_interfaces_promises(&TicTacToe);
    for size in ["1x1", "2x3", "5x5"] {
        keeps_the_interfaces_promises(&DotsAndBoxes::new(BoardSize::parse(size).unwrap()));
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    assert_eq!(ConnectFour.perft(&[], 8, &Job::default()), [7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234]);
    assert_eq!(
        TicTacToe.perft(&[], 10, &Job::default()),
        [9, 72, 504, 3024, 15120, 54720, 148_176, 200_448, 127_872, 0]
    );
}

#[test]
fn moves_are_read_in_every_notation_and_faults_are_named() {
    for typed in ["4 4 5 3", "4,4,5,3", "4453", " 44, 53 "] {
        assert_eq!(ConnectFour.read_moves(typed).unwrap(), [3, 3, 4, 2].map(Move));
    }
    let refusal = |typed| ConnectFour.read_moves(typed).unwrap_err().to_string();
    assert!(refusal("1111111").starts_with("Move number 7, “1”, is not legal"));
    assert!(refusal("4ä").starts_with("Move number 2, “ä”, is not legal"));
    assert!(refusal("12121212").contains("after the game is over"));
}

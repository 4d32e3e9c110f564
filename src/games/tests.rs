//! What every game must pass, and the known counts.

use super::achi::Achi;
use super::breakthrough::Breakthrough;
use super::chess::Chess;
use super::connect_four::ConnectFour;
use super::dots_and_boxes::{BoardSize, DotsAndBoxes};
use super::tic_tac_toe::TicTacToe;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::game::{Artist, Course, Game, Marks, Move, OpenGame, Outcome, Pictured, Rules, Seat};
use crate::scene::{Palette, Rect};

fn keeps_the_interfaces_promises<G: OpenGame + Pictured>(game: &G) {
    for seed in 0..200 {
        let (mut chance, mut course, mut made) = (Seed(seed).chance(), Course::new(game), [0, 0]);
        while let Some(next) = chance.pick(&course.legal_moves(game)) {
            let (state, legal) = (*course.state(), course.legal_moves(game));
            let mover = game.mover(&state);
            assert_eq!((0..100).map(Move).filter(|any| game.is_legal(&state, *any)).collect::<Vec<_>>(), legal);
            assert!(game.move_set(&state).is_none_or(|set| set.map(Move::at).eq(legal.iter().copied())));
            assert_eq!(Seat::BOTH.map(|seat| game.moves_made(&state, seat)), made);
            course.play(game, next);
            made[mover.index()] += 1;
            assert_eq!(game.would_win(&state, mover, next), course.outcome() == Some(Outcome::Won(mover)));
        }
        let (end, moves) = (course.state(), course.moves());
        assert!(moves.len() as u32 <= game.longest_game());
        if let Some(outcome) = game.outcome(end) {
            assert!(!(0..100).any(|any| game.is_legal(end, Move(any))));
            assert_eq!(game.playout(*end, &mut chance, &mut Vec::new()), outcome);
        }
        for mirror in 0..game.mirrors() {
            let mirrored: Vec<Move> = moves.iter().map(|played| game.mirrored(mirror, *played)).collect();
            assert_eq!(game.position(&mirrored), game.position(moves));
        }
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
    keeps_the_interfaces_promises(&TicTacToe::Usual);
    keeps_the_interfaces_promises(&TicTacToe::Lose);
    keeps_the_interfaces_promises(&Achi);
    for size in ["1x1", "2x3", "5x5"] {
        keeps_the_interfaces_promises(&DotsAndBoxes::new(BoardSize::parse(size).unwrap()));
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    assert_eq!(ConnectFour.perft(&[], 8, &Job::default()), [7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234]);
    assert_eq!(
        TicTacToe::Usual.perft(&[], 10, &Job::default()),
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

#[test]
fn achi_and_lose_tic_tac_toe_have_their_known_values() {
    let drawing = |name: &str| {
        let game = crate::catalog::game(name).unwrap();
        let is_drawn =
            |first: &Move| game.solver().unwrap().outcome(&[*first], &Job::default()) == Some(Outcome::Drawn);
        game.rules.names(&game.rules.position(&[]).legal.into_iter().filter(is_drawn).collect::<Vec<_>>()).concat()
    };
    assert_eq!([drawing("achi"), drawing("lose-tic-tac-toe")], ["123456789", "5"]);
    let (mut boards, mut waiting) = (std::collections::HashSet::new(), vec![Achi.start()]);
    while let Some(points) = waiting.pop() {
        let (tokens, mover, mut legal) = (Achi.cells(&points, Move(0)).tokens, Achi.mover(&points), Vec::new());
        if boards.insert([tokens[mover.index()], tokens[mover.other().index()]]) {
            Achi.legal_moves(&points, &mut legal);
            waiting.extend(legal.iter().map(|legal| Achi.play(&points, *legal)));
        }
    }
    assert_eq!(boards.len(), 5400);
}

#[test]
fn achi_is_drawn_when_a_position_comes_for_the_third_time() {
    let game = crate::catalog::game("achi").unwrap();
    let perfect = game.players.field(&[crate::player::Recipe::Perfect], 1).unwrap();
    let record =
        perfect.referee().play(&crate::player::Fixture::in_pairs([0, 0], 0, Seed(1), 0), &Job::default()).unwrap();
    let position = |plies: usize| *Course::after(&Achi, &record.moves[..plies]).state();
    let times = (0..=record.moves.len()).filter(|plies| position(*plies) == position(record.moves.len())).count();
    assert_eq!((record.outcome, times), (Outcome::Drawn, 3));
    assert_eq!(
        Achi.names(&Achi.position(&Achi.read_moves("1 2 3 5 4 6 8 7").unwrap()).legal),
        ["1-9", "3-9", "4-9", "8-9"]
    );
}

#[test]
fn breakthrough_and_chess_have_their_known_move_counts() {
    assert_eq!(Breakthrough.perft(&[], 5, &Job::default()), [22, 484, 11132, 256_036, 6_182_818]);
    assert_eq!(Chess.perft(&[], 4, &Job::default()), [20, 400, 8902, 197_281]);
}

#[test]
fn chess_knows_its_special_moves_and_its_ends() {
    let position = |moves: &str| Chess.position(&Chess.read_moves(moves).unwrap());
    let offers = |moves: &str, wanted: &str| Chess.names(&position(moves).legal).contains(&wanted.to_owned());
    let castling = "e2e4 d7d5 g1f3 b8c6 f1e2 c8e6 a2a3 d8d7";
    assert!(offers(castling, "e1g1") && !offers(castling, "e1h1") && offers(&format!("{castling} e1g1"), "e8c8"));
    assert!(offers("e2e4 a7a6 e4e5 d7d5", "e5d6") && !offers("e2e4 d7d5 e4e5 a7a6", "e5d6"));
    assert!(offers("a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6", "b7a8n"));
    let stalemate = "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6";
    let there_and_back = "g1f3 g8f6 f3g1 f6g8 ";
    assert_eq!(
        ["f2f3 e7e5 g2g4 d8h4", stalemate, there_and_back, &there_and_back.repeat(2)]
            .map(|moves| position(moves).outcome),
        [Some(Outcome::Won(Seat::Second)), Some(Outcome::Drawn), None, Some(Outcome::Drawn)]
    );
}

#[test]
fn moves_of_pieces_are_listed_by_name_and_no_other_is_legal() {
    fn check<G: Game>(game: &G) {
        for seed in 0..6 {
            let moves = game.random_position(&mut Seed(seed).chance());
            let course = Course::after(game, &moves);
            let legal: Vec<Move> = (0..=u16::MAX).map(Move).filter(|any| game.is_legal(course.state(), *any)).collect();
            assert!(legal == course.legal_moves(game) && game.names(&legal).is_sorted());
        }
    }
    check(&Breakthrough);
    check(&Chess);
}

use cozy_chess::util::display_san_move;

use super::*;
use crate::base::chance::Seed;
use crate::engine::game::{Playthrough, Rules};

fn from_fen(fen: &str) -> Position {
    let board: Board = fen.parse().unwrap();
    Position::of(&board, board.side_to_move() as u16)
}

fn mates(position: &Position, seat: Seat) -> Vec<String> {
    let mut moves = Vec::new();
    Chess.winning_moves(position, seat, &mut moves);
    moves.sort_unstable_by_key(|mate| mate.0);
    Chess.names(&moves)
}

/// Each position of a random game, with the move that was made in it.
fn random_game(seed: u64, plies: usize) -> Vec<(Position, Move)> {
    let mut playthrough = Playthrough::new(&Chess);
    let mut chance = Seed(seed).chance();
    let mut steps = Vec::new();
    while let Some(next) = chance.pick(&playthrough.legal_moves(&Chess))
        && steps.len() < plies
    {
        steps.push((*playthrough.state(), next));
        playthrough.play(&Chess, next);
    }
    steps
}

#[test]
fn the_waiting_sides_mates_are_seen_in_check_and_by_every_special_move() {
    for (fen, expected) in [
        // In check from the knight, with the back rank open and then with a square to flee to.
        ("6k1/4Nppp/8/8/8/8/8/R3K3 b - - 0 1", &["a1a8"][..]),
        ("6k1/4Npp1/7p/8/8/8/8/R3K3 b - - 0 1", &[]),
        // The rook is pinned.
        ("6k1/4Nppp/8/8/8/8/8/r1R1K3 b - - 0 1", &[]),
        // One ply before the fifty-move rule.
        ("6k1/5ppp/8/8/8/8/8/R3K3 b - - 99 80", &["a1a8"]),
        ("6k1/P4ppp/8/8/8/8/8/4K3 b - - 0 1", &["a7a8q", "a7a8r"]),
        ("4rkr1/4p1p1/8/8/8/8/8/4K2R b K - 0 1", &["e1g1", "h1f1"]),
        ("4rkr1/4p1p1/8/8/2b5/8/8/4K2R b K - 0 1", &[]),
        // A double step mates, unless the pawn can be taken en passant.
        ("8/8/6pp/6pk/8/7K/6P1/8 b - - 0 1", &["g2g4"]),
        ("8/8/6pp/6pk/5p2/7K/6P1/8 b - - 0 1", &[]),
    ] {
        assert_eq!(mates(&from_fen(fen), Seat::First), expected, "{fen}");
    }
}

#[test]
fn out_of_check_the_waiting_side_mates_as_it_would_after_a_pass() {
    let mut found = 0;
    for (position, _) in (0..30).flat_map(|seed| random_game(seed, 120)).step_by(3) {
        let Some(passed) = position.board().null_move() else { continue };
        let waiting = position.mover().other();
        let expected = mates(&Position::of(&passed, position.plies + 1), waiting);
        assert_eq!(mates(&position, waiting), expected, "{}", position.board());
        found += expected.len();
    }
    assert!(found > 0);
}

#[test]
fn moves_are_read_as_players_write_them() {
    let last = |typed: &str| Chess.read_moves(typed).map(|moves| Notation::name(&Chess, moves[moves.len() - 1]));
    let castling = "1. e4 d5 2.Nf3 Nc6 3. Be2 Be6 4. a3 Qd7";
    let promoting = "a4 b5 axb5 a6 bxa6 Bb7 axb7 h6";
    for (before, spellings, name) in [
        ("", "Nf3 nf3 NF3 Sf3 Ng1-f3 Ngf3 g1-f3 G1F3 1.Nf3!? g1f3+", "g1f3"),
        ("", "d4 D4 d2-d4", "d2d4"),
        (castling, "O-O 0-0 o-o OO e1h1 e1g1 Kg1", "e1g1"),
        (&format!("{castling} O-O"), "O-O-O 0-0-0 e8a8 5...O-O-O", "e8c8"),
        ("e4 a6 e5 d5", "exd6 ed6 e5xd6 exd6e.p.", "e5d6"),
        (promoting, "bxa8=Q bxa8Q bxa8D b7xa8=q", "b7a8q"),
        (promoting, "bxa8=B ba8L", "b7a8b"),
        ("e4 Nf6 d4 Nd5 Bd2 Nc3", "bxc3", "b2c3"),
        ("e4 Nf6 d4 Nd5 Bd2 Nc3", "Bxc3 Lxc3", "d2c3"),
    ] {
        for spelling in spellings.split(' ') {
            assert_eq!(last(&format!("{before} {spelling}")), Ok(name.to_owned()), "{spelling}");
        }
    }
    assert_eq!(last("1. f3 e5 2. g4?? Qh4# 0-1"), Ok("d8h4".to_owned()));
    for (typed, said) in [
        ("d4 d5 Nf3 Nf6 Nd2", "“Nd2”, could be any of these: b1d2 f3d2."),
        (&format!("{promoting} bxa8"), "b7a8b b7a8n b7a8q b7a8r"),
        ("O-O", "“O-O”, is not legal"),
        ("e4 d5 d5", "is not legal"),
        ("e4 e5 bc4", "is not legal"),
        ("e4=Q", "is not legal"),
        ("f3 e5 g4 Qh4 a3", "after the game is over"),
    ] {
        let refusal = last(typed).unwrap_err().to_string();
        assert!(refusal.contains(said), "{refusal}");
    }
}

#[test]
fn random_games_in_standard_notation_read_back() {
    for seed in 0..15 {
        let steps = random_game(seed, 200);
        let word = |(position, played): &(Position, Move)| {
            display_san_move(&position.board(), to_theirs(&position.board(), *played)).to_string()
        };
        let typed = steps.iter().map(word).collect::<Vec<_>>().join(" ");
        assert_eq!(Chess.read_moves(&typed), Ok(steps.iter().map(|(_, played)| *played).collect()), "{typed}");
    }
}

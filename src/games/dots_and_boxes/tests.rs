use std::collections::HashMap;
use std::sync::Arc;

use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::engine::game::{HasSymmetry, Playthrough, Rules};
use crate::engine::search::mcts::Guess;

fn board(size: &str) -> DotsAndBoxes {
    DotsAndBoxes::new(BoardSize::parse(size).unwrap())
}

fn sheet(game: &DotsAndBoxes, moves: &str) -> Sheet {
    *Playthrough::after(game, &game.read_moves(moves).unwrap()).state()
}

fn random_sheet(game: &DotsAndBoxes, plies: usize, seed: u64) -> Sheet {
    let mut lines = game.position(&[]).legal;
    Seed(seed).chance().shuffle(&mut lines);
    *Playthrough::after(game, &lines[..plies]).state()
}

#[test]
fn lines_are_named_from_the_top_left_and_a_box_keeps_the_turn() {
    let game = board("1x2");
    assert_eq!(game.names(&game.position(&[]).legal).join(" "), "a1-a2 a1-b1 a2-b2 b1-b2 b1-c1 b2-c2 c1-c2");
    let position = |moves| game.position(&game.read_moves(moves).unwrap());
    let closed = position("a1-a2 a1-b1 a2-b2 b1-b2");
    assert_eq!((closed.mover, closed.payoffs.unwrap().to_vec()), (Seat::Second, vec![0.0, 1.0]));
    let both = position("a1-a2 a1-b1 a2-b2 b1-c1 b2-c2 c1-c2 b1-b2");
    assert_eq!(
        (both.outcome, both.payoffs.unwrap().to_vec(), both.mover),
        (Some(Outcome::Won(Seat::First)), vec![2.0, 0.0], Seat::Second)
    );
    assert_eq!(BoardSize::parse(" 2 × 3"), BoardSize::parse("2X3"));
    assert!(["6x5", "0x1", "3", "", "2x3x4"].iter().all(|size| BoardSize::parse(size).is_err()));
}

#[test]
fn the_table_agrees_with_minimax_and_the_known_values() {
    fn lead(game: &DotsAndBoxes, sheet: &Sheet, known: &mut HashMap<(u64, Seat), i32>) -> i32 {
        let key = (sheet.drawn(), sheet.mover);
        if !known.contains_key(&key) {
            let leads = game.free(key.0).map(|line| lead(game, &game.play(sheet, Move::at(line)), known));
            let best = if sheet.mover == Seat::First { leads.max() } else { leads.min() };
            known.insert(key, best.map_or(0, |best| best - sheet.lead()));
        }
        sheet.lead() + known[&key]
    }
    let game = board("5x5");
    for seed in 0..20 {
        let sheet = random_sheet(&game, 50, seed);
        let table = finish(endgame::EndgameTable::of(&game, sheet.drawn(), &Job::default()));
        assert_eq!(table.lead(&sheet), lead(&game, &sheet, &mut HashMap::new()));
    }
    for (size, margin) in [("1x1", -1), ("2x2", 2)] {
        let game = Arc::new(board(size));
        let solver = endgame::SmallBoards::solver(game.clone()).unwrap();
        assert_eq!(finish(solver.score(&game.start(), &Job::default())), Some(margin));
    }
    assert!(endgame::SmallBoards::solver(Arc::new(board("3x4"))).is_none());
}

#[test]
fn chains_loops_and_double_deals_are_told_apart() {
    let game = board("5x5");
    let corridor = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2";
    let ring = "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3";
    let drawn = |moves: &str| sheet(&game, moves).drawn();
    let deals = |moves: String| {
        let lines = game.free(drawn(&moves)).filter(|line| game.is_double_deal(drawn(&moves), *line));
        lines.map(|line| Notation::name(&game, Move::at(line))).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([corridor, ring, &format!("{corridor} a1-a2")].map(|moves| game.long_chains(drawn(moves))), [1, 0, 0]);
    assert_eq!(
        [format!("{corridor} b1-b2"), format!("{ring} b1-b2")].map(|moves| game.run(drawn(&moves)).boxes),
        [3, 4]
    );
    assert_eq!(deals(format!("{corridor} a1-a2")), "");
    assert_eq!(deals(format!("{corridor} a1-a2 b1-b2")), "d1-d2");
    assert_eq!(deals(format!("{corridor} a1-a2 b1-b2 d1-d2")), "");
    assert_eq!(deals(format!("{ring} b1-b2")), "b2-b3");
}

#[test]
fn quick_playouts_end_as_plain_ones_do() {
    let (game, mut chance, mut wins) = (board("2x2"), Seed(1).chance(), [[0i32; 3]; 2]);
    let start = sheet(&game, "a1-a2 a1-b1 a2-b2");
    for _ in 0..4000 {
        let mut lines: Vec<Move> = game.free(start.drawn()).map(Move::at).collect();
        chance.shuffle(&mut lines);
        let plain = game.outcome(&lines.iter().fold(start, |sheet, line| game.play(&sheet, *line))).unwrap();
        for (counts, outcome) in wins.iter_mut().zip([plain, game.playout(start, &mut chance, &mut Vec::new())]) {
            counts[outcome.winner().map_or(2, Seat::index)] += 1;
        }
    }
    assert!(wins[0].iter().zip(wins[1]).all(|(plain, quick)| (plain - quick).abs() < 150), "{wins:?}");
}

#[test]
fn a_mirrored_game_is_the_games_mirror_image() {
    for game in ["5x5", "2x3"].map(board) {
        let mut lines = game.position(&[]).legal;
        Seed(2).chance().shuffle(&mut lines);
        lines.truncate(lines.len() - 3);
        for mirror in 0..game.mirrors() {
            let mirrored: Vec<Move> = lines.iter().map(|line| game.mirrored(mirror, *line)).collect();
            assert_eq!(
                *Playthrough::after(&game, &mirrored).state(),
                game.mirror_image(Playthrough::after(&game, &lines).state(), mirror)
            );
        }
    }
}

#[test]
fn the_bundled_net_knows_who_is_ahead_and_a_spoilt_file_is_refused() {
    let game = board("5x5");
    let net = net::load(&board("5x5"), None).unwrap();
    let decided = (0..200).map(|seed| random_sheet(&game, 56, seed)).filter(|sheet| sheet.lead().abs() > 10);
    let is_right = |sheet: Sheet| net.guess(&game, &sheet).wins[usize::from(sheet.lead() < 0)] > Guess::PARTS * 3 / 4;
    let verdicts: Vec<bool> = decided.map(is_right).collect();
    assert!(verdicts.len() > 10 && verdicts.iter().all(|is_right| *is_right), "{verdicts:?}");
    let refusal = |bytes: &[u8]| net::read(bytes).unwrap_err().key().to_owned();
    let not_a_number = [&net::BUNDLED[..net::BUNDLED.len() - 4], &[0xff; 4]].concat();
    assert_eq!([&net::BUNDLED[..999], b"", &not_a_number].map(refusal), ["net-damaged"; 3]);
    let mut newer = net::BUNDLED.to_vec();
    let place = newer.windows(10).position(|bytes| bytes == b"\"format\":\"").unwrap();
    newer[place + 10] = b'9';
    assert_eq!(refusal(&newer), "format-too-new");
}

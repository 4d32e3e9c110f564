//! The bundled games beside OpenSpiel's, at every ply of its random games. `OPEN_SPIEL` names a Python that has it.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::engine::game::{Move, Notation, Outcome, Playthrough, Seat};
use crate::games::defined::rules::DefinedGame;
use crate::games::defined::{bundled, file};

/// Of each size.
const GAMES: usize = 1000;

/// `keys` change the bundled game `stem`.
fn agrees(stem: &str, keys: &str, theirs: &str) {
    let content = format!("{{format: 1, name: Test, based-on: {stem}, {keys}}}");
    let game = DefinedGame::new(&file::read("test", &content, &bundled::definition).unwrap().rules).unwrap();
    let mut python = Command::new(std::env::var("OPEN_SPIEL").unwrap())
        .args([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/open_spiel_games.py"), theirs, &GAMES.to_string()])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut playthrough, mut finished) = (Playthrough::new(&game), 0);
    let mut named: HashMap<String, Move> = HashMap::new();
    for line in BufReader::new(python.stdout.take().unwrap()).lines() {
        let line = line.unwrap();
        let (first, rest) = line.split_once(' ').unwrap();
        if first == "winner" {
            let outcome = rest.parse().map_or(Outcome::Drawn, |seat: usize| Outcome::Won(Seat::BOTH[seat]));
            assert_eq!(playthrough.outcome(), Some(outcome), "{theirs}, game {finished}");
            playthrough.restart(&game);
            finished += 1;
            continue;
        }
        let legal = playthrough.legal_moves(&game);
        let mut their_legal = Vec::new();
        for name in rest.split(' ') {
            their_legal.push(named.get(name).copied().unwrap_or_else(|| {
                named.extend(legal.iter().map(|legal| (game.name(*legal), *legal)));
                *named.get(name).unwrap_or_else(|| panic!("{theirs}, game {finished}: {name} is not legal"))
            }));
        }
        their_legal.sort_by_key(|legal| legal.0);
        assert_eq!(legal, their_legal, "{theirs}, game {finished}");
        playthrough.play(&game, named[first]);
    }
    assert!(python.wait().unwrap().success() && finished == GAMES, "{theirs}");
}

#[test]
#[ignore = "needs OpenSpiel"]
fn hex_agrees() {
    for size in [3, 7, 11] {
        agrees("hex", &format!("size: {size}"), &format!("hex(board_size={size})"));
    }
}

/// OpenSpiel has it in one size.
#[test]
#[ignore = "needs OpenSpiel"]
fn reversi_agrees() {
    agrees("reversi", "size: 8", "othello");
}

#[test]
#[ignore = "needs OpenSpiel"]
fn gomoku_agrees() {
    for (columns, rows, line) in [(3, 3, 3), (9, 7, 4), (15, 15, 5)] {
        let keys = format!("columns: {columns}, rows: {rows}, line: {line}");
        agrees("gomoku", &keys, &format!("mnk(m={columns},n={rows},k={line})"));
    }
}

#[test]
#[ignore = "needs OpenSpiel"]
fn clobber_agrees() {
    for (columns, rows) in [(5, 4), (6, 5), (9, 8)] {
        let keys = format!("columns: {columns}, rows: {rows}");
        agrees("clobber", &keys, &format!("clobber(columns={columns},rows={rows})"));
    }
}

#[test]
#[ignore = "needs OpenSpiel"]
fn connect_four_agrees() {
    for (columns, rows, line) in [(5, 4, 4), (7, 6, 4), (9, 7, 5), (13, 12, 6)] {
        let keys = format!("columns: {columns}, rows: {rows}, line: {line}");
        agrees("connect-four", &keys, &format!("connect_four(columns={columns},rows={rows},x_in_row={line})"));
    }
}

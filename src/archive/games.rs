//! `games.jsonl`: one line for each game.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader};

use serde::{Deserialize, Serialize};

use crate::base::problem::Result;
use crate::base::text::{Language, Text};
use crate::game::{Outcome, Seat};
use crate::player::{Ending, Fixture, Record};
use crate::tournament::{Ledger, Lineup, Setup};

pub const GAMES: &str = "games.jsonl";
const FORFEIT: &str = "forfeit: ";

#[derive(Deserialize, Serialize)]
struct Line<'a> {
    first: Cow<'a, str>,
    second: Cow<'a, str>,
    moves: Vec<String>,
    winner: Option<u8>,
    /// In English on every machine, so that equal tournaments give equal files.
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason_de: Option<String>,
    /// In its pairing, from 1.
    number: u64,
    chance: bool,
}

pub fn lines(setup: &Setup, lineup: &Lineup, records: &[Record]) -> io::Result<Vec<u8>> {
    let mut lines = Vec::new();
    for record in records {
        let [first, second] = record.players.map(|entrant| lineup.entrants[entrant].name.as_str().into());
        let (reason, reason_de) = match (&record.ending, record.outcome) {
            (Ending::Forfeit(cause), _) => (
                format!("{FORFEIT}{}", cause.in_language(Language::English)),
                Some(cause.in_language(Language::German)),
            ),
            (Ending::PlayedOut, Outcome::Won(_)) => ("win".to_owned(), None),
            (Ending::PlayedOut, Outcome::Drawn) => ("draw".to_owned(), None),
        };
        let (moves, winner) = (setup.game.rules.names(&record.moves), record.outcome.winner().map(Seat::number));
        let (number, chance) = (record.number + 1, record.had_chance);
        serde_json::to_writer(&mut lines, &Line { first, second, moves, winner, reason, reason_de, number, chance })?;
        lines.push(b'\n');
    }
    Ok(lines)
}

/// Recalls games for as long as the lines are whole, in order and true to the rules.
pub struct Reader<'a> {
    file: BufReader<File>,
    setup: &'a Setup,
    lineup: &'a Lineup,
    pub bytes_recalled: u64,
}

impl<'a> Reader<'a> {
    pub fn new(file: File, setup: &'a Setup, lineup: &'a Lineup) -> Self {
        Self { file: BufReader::new(file), setup, lineup, bytes_recalled: 0 }
    }

    fn record(&self, line: Line<'_>, fixture: &Fixture) -> Option<Record> {
        let rules = &self.setup.game.rules;
        let names = fixture.players.map(|entrant| self.lineup.entrants[entrant].name.as_str());
        let moves = rules.read_moves(&line.moves.join(" ")).ok()?;
        let winner = [Seat::First, Seat::Second].into_iter().find(|seat| Some(seat.number()) == line.winner);
        let (outcome, position) = (winner.map_or(Outcome::Drawn, Outcome::Won), rules.position(&moves));
        let takings = position.payoffs.and_then(|_| rules.takings_after(&moves));
        let (ending, is_true) = match line.reason.strip_prefix(FORFEIT) {
            Some(cause) => {
                let cause = Text::verbatim([cause.to_owned(), line.reason_de?]);
                (Ending::Forfeit(Box::new(cause)), position.outcome.is_none() && winner == Some(position.mover.other()))
            }
            None => (Ending::PlayedOut, position.outcome == Some(outcome)),
        };
        (is_true && names == [&*line.first, &*line.second] && line.number == fixture.number + 1).then_some(Record {
            players: fixture.players,
            moves,
            outcome,
            takings,
            ending,
            number: fixture.number,
            had_chance: line.chance,
        })
    }
}

impl Ledger for Reader<'_> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        let mut line = String::new();
        let length = self.file.read_line(&mut line).ok().filter(|_| line.ends_with('\n'))?;
        let record = self.record(serde_json::from_str(&line).ok()?, fixture)?;
        self.bytes_recalled += length as u64;
        Some(record)
    }

    fn keep(&mut self, _: usize, _: &[Record], _: bool) -> Result<()> {
        Ok(())
    }
}

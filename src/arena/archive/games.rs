//! `games.jsonl`: one line for each game.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use serde::{Deserialize, Serialize};

use super::json::was_finished;
use crate::arena::tournament::{GameLog, Lineup, Setup};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Language, Text, text};
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::{Ending, Fixture, Record};

pub const GAMES: &str = "games.jsonl";
pub const FORFEIT: &str = "forfeit: ";
/// Far more than the longest game takes.
const MOST_BYTES_IN_LINE: u64 = 8 * 1024 * 1024;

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
        let [first, second] = record.pair().map(|entrant| lineup.entrants[entrant].name.as_str().into());
        let (reason, reason_de) = match (&record.ending, record.outcome) {
            (Ending::Forfeit(cause), _) => (
                format!("{FORFEIT}{}", cause.in_language(Language::English)),
                Some(cause.in_language(Language::German)),
            ),
            (Ending::PlayedOut, Outcome::Won(_)) => ("win".to_owned(), None),
            (Ending::PlayedOut, Outcome::Drawn) => ("draw".to_owned(), None),
        };
        let moves = setup.game.rules.names(&record.moves);
        let winner = record.outcome.winner().map(Seat::number);
        let number = record.number + 1;
        let chance = record.had_chance;
        serde_json::to_writer(&mut lines, &Line { first, second, moves, winner, reason, reason_de, number, chance })?;
        lines.push(b'\n');
    }
    Ok(lines)
}

/// With its line break, unless it is cut short or too long. It is empty at the end of the file.
pub fn next_line(file: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    file.take(MOST_BYTES_IN_LINE).read_until(b'\n', &mut line)?;
    Ok(line)
}

/// Recalls games for as long as the lines are whole, in order and true to the rules.
pub struct Reader<'a, F> {
    file: BufReader<F>,
    folder: Location,
    setup: &'a Setup,
    lineup: &'a Lineup,
    pub bytes_recalled: u64,
    lines_recalled: u64,
    has_met_false_line: bool,
}

impl<'a, F: Read> Reader<'a, F> {
    pub fn new(file: F, folder: &Location, setup: &'a Setup, lineup: &'a Lineup) -> Self {
        let file = BufReader::new(file);
        let folder = folder.to_owned();
        Self { file, folder, setup, lineup, bytes_recalled: 0, lines_recalled: 0, has_met_false_line: false }
    }

    pub fn file(&mut self) -> &mut F {
        self.file.get_mut()
    }

    fn record(&self, line: Line<'_>, fixture: &Fixture) -> Option<Record> {
        let rules = &self.setup.game.rules;
        // A renaming that was cut off leaves the former name here.
        let is_named = |(entrant, name): (usize, &str)| {
            let entrant = &self.lineup.entrants[entrant];
            entrant.name == name || !entrant.past.seeds.is_empty()
        };
        let has_players = fixture.players.into_iter().zip([&*line.first, &*line.second]).all(is_named);
        let moves = rules.read_moves(&line.moves.join(" ")).ok()?;
        let winner = [Seat::First, Seat::Second].into_iter().find(|seat| Some(seat.number()) == line.winner);
        let outcome = winner.map_or(Outcome::Drawn, Outcome::Won);
        let position = rules.position(&moves);
        let takings = position.payoffs.and_then(|_| rules.takings_after(&moves));
        let (ending, is_true) = match line.reason.strip_prefix(FORFEIT) {
            Some(cause) => {
                let cause = Text::verbatim([cause.to_owned(), line.reason_de?]);
                (Ending::Forfeit(Box::new(cause)), position.outcome.is_none() && winner == Some(position.mover.other()))
            }
            None => (Ending::PlayedOut, position.outcome == Some(outcome)),
        };
        (is_true && has_players && line.number == fixture.number + 1).then_some(Record {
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

impl<F: Read + Send> GameLog for Reader<'_, F> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        // A killed run may have left half a line.
        let line = next_line(&mut self.file).ok().filter(|line| line.ends_with(b"\n"))?;
        let Some(record) = serde_json::from_slice(&line).ok().and_then(|line| self.record(line, fixture)) else {
            self.has_met_false_line = true;
            return None;
        };
        self.bytes_recalled += line.len() as u64;
        self.lines_recalled += 1;
        Some(record)
    }

    fn damage(&self) -> Option<Text> {
        let is_damaged = self.has_met_false_line || was_finished(&self.folder);
        let line = self.lines_recalled + 1;
        let can_go_on = self.lineup.check_rules(self.setup).is_ok();
        is_damaged.then(|| text!("games-damaged", line = line.to_string(), resumable = u32::from(can_go_on)))
    }

    fn keep(&mut self, _: usize, _: &[Record], _: bool) -> Result<()> {
        Ok(())
    }
}

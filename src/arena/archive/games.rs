//! `games.jsonl`: one line for each game.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json::was_finished;
use crate::arena::tournament::{GameLog, Lineup, Setup};
use crate::base::number;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Language, Text, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Ending, Fixture, Forfeited, Record, settle_forfeits};

pub const GAMES: &str = "games.jsonl";
pub const FORFEIT: &str = "forfeit: ";
/// Far more than the longest game takes.
const MOST_BYTES_IN_LINE: u64 = 8 * 1024 * 1024;

#[derive(Deserialize, Serialize)]
struct Line<'a> {
    first: Cow<'a, str>,
    second: Cow<'a, str>,
    /// By seat, if there are more than two.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<Cow<'a, str>>,
    /// Their profits. They follow from the moves.
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    points: Vec<Value>,
    moves: Vec<String>,
    winner: Option<u8>,
    /// In English on every machine, so that equal tournaments give equal files.
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason_de: Option<String>,
    /// Those of more than two whose seats went to stand-ins.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forfeits: Vec<SavedForfeit>,
    /// In its pairing, or among all markets at tables, from 1.
    number: u64,
    chance: bool,
}

#[derive(Deserialize, Serialize)]
struct SavedForfeit {
    seat: u8,
    /// The moves before it.
    after: usize,
    reason: String,
    reason_de: String,
}

impl SavedForfeit {
    fn of(Forfeited { seat, plies, reason }: &Forfeited) -> Self {
        let [reason, reason_de] = Language::ALL.map(|language| reason.in_language(language));
        Self { seat: seat.number(), after: *plies, reason, reason_de }
    }

    /// `None` unless it was that seat's turn.
    fn read(self, setup: &Setup, moves: &[Move]) -> Option<Forfeited> {
        let position = setup.game.rules.position(moves.get(..self.after)?);
        let reason = Text::verbatim([self.reason, self.reason_de]);
        let is_true = position.outcome.is_none() && position.mover.number() == self.seat;
        is_true.then_some(Forfeited { seat: position.mover, plies: self.after, reason })
    }
}

pub fn lines(setup: &Setup, lineup: &Lineup, records: &[Record]) -> io::Result<Vec<u8>> {
    let mut lines = Vec::new();
    for record in records {
        let name = |entrant: usize| Cow::from(lineup.entrants[entrant].name.as_str());
        let forfeit = Seat::up_to(record.players.len()).find_map(|seat| record.forfeit_of(seat));
        let (reason, reason_de) = match (forfeit, record.outcome) {
            (Some(cause), _) => (
                format!("{FORFEIT}{}", cause.in_language(Language::English)),
                Some(cause.in_language(Language::German)),
            ),
            (None, Outcome::Won(_)) => ("win".to_owned(), None),
            (None, Outcome::Drawn) => ("draw".to_owned(), None),
        };
        let mut line = Line {
            first: name(record.players[0]),
            second: name(record.players[1]),
            players: Vec::new(),
            points: Vec::new(),
            moves: setup.game.rules.names(&record.moves),
            winner: record.outcome.winner().map(Seat::number),
            reason,
            reason_de,
            forfeits: record.replaced().iter().map(SavedForfeit::of).collect(),
            number: record.number + 1,
            chance: record.had_chance,
        };
        if setup.has_tables() {
            line.players = record.players.into_iter().map(name).collect();
            line.points = record.takings().unwrap_or_default().profits().into_iter().map(number::json).collect();
        }
        serde_json::to_writer(&mut lines, &line)?;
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
        let mut names = vec![&*line.first, &*line.second];
        names.extend(line.players.iter().skip(2).map(|name| &**name));
        let has_players = names.len() == fixture.players.len() && fixture.players.into_iter().zip(names).all(is_named);
        let moves = rules.read_moves(&line.moves.join(" ")).ok()?;
        let winner = Seat::up_to(fixture.players.len()).find(|seat| Some(seat.number()) == line.winner);
        let outcome = winner.map_or(Outcome::Drawn, Outcome::Won);
        let position = rules.position(&moves);
        let mut takings = position.payoffs.and_then(|_| rules.takings_after(&moves));
        let (ending, is_true) = match line.reason.strip_prefix(FORFEIT) {
            Some(_) if self.setup.has_tables() => {
                let forfeits = line.forfeits.into_iter().take(Seat::MOST).map(|one| one.read(self.setup, &moves));
                let forfeits: Vec<Forfeited> = forfeits.collect::<Option<_>>()?;
                let settled = settle_forfeits(&forfeits, moves.len(), |plies| rules.takings_after(&moves[..plies]))?;
                takings = Some(settled.1);
                let is_true = !forfeits.is_empty() && position.outcome.is_some() && settled.0 == outcome;
                (Ending::StandIns(forfeits), is_true)
            }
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
            takings: takings.map(Box::new),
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

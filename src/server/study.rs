//! Runs the learning study. While it is open, the server keeps each team's game, and a page can only add a move.

use std::sync::Arc;
use std::time::Instant;

use super::class::{ADVISED_PHASE, Class, Study, StudyGame, TeamId, User};
use super::limits::{self, locked};
use super::ongoing_games::OngoingGame;
use super::play::{BrowserGame, Request};
use super::refusal::Refusal;
use super::snapshot::Snapshot;
use super::state::ServerState;
use crate::arena::archive::Dialect;
use crate::arena::tournament::Setup;
use crate::base::chance::Seed;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::games::catalog::{self, AnyGame};

/// A team in the study, for the time of one request.
pub struct Participant {
    team: TeamId,
    ongoing: OngoingGame,
    seed: Seed,
    pub has_advice: bool,
    /// As it would be if the class were in the study's game.
    pub snapshot: Snapshot,
}

impl Participant {
    /// `None` unless the team has a game to play.
    pub fn of(state: &ServerState, user: User) -> Option<Self> {
        let (snapshot, User::Team(team)) = (state.snapshot(), user) else { return None };
        let study = snapshot.class.open_study()?;
        let place = [snapshot.class.studies.len(), study.next_game(team)?];
        let kept = locked(&state.ongoing_games.of_team).get(&team).filter(|ongoing| ongoing.place == place).cloned();
        let setup = Arc::new(Setup { game: catalog::game(&study.game).ok()?, ..Setup::clone(&snapshot.setup) });
        Some(Self {
            team,
            ongoing: kept.unwrap_or(OngoingGame {
                place,
                moves: String::new(),
                milliseconds: Vec::new(),
                shown_at: None,
            }),
            seed: state.ongoing_games.seed.with(team.into()).with(place[0] as u64).with(place[1] as u64),
            has_advice: study.phase_of(place[1]) == ADVISED_PHASE,
            snapshot: Snapshot { setup, ..snapshot },
        })
    }

    /// Of the page's wishes, only a move in the game's present position counts.
    pub fn restrict(&mut self, request: Request) -> Request {
        let chosen = request.chosen.filter(|_| request.moves == self.ongoing.moves && self.ongoing.shown_at.is_some());
        if let Some(shown_at) = self.ongoing.shown_at.take_if(|_| chosen.is_some()) {
            self.ongoing.milliseconds.push(shown_at.elapsed().as_millis().try_into().unwrap_or(u32::MAX));
        }
        Request {
            opponent: self.snapshot.class.open_study().map(|study| study.opponent.clone()).unwrap_or_default(),
            starts: self.ongoing.place[1].is_multiple_of(2),
            seed: self.seed.0,
            moves: self.ongoing.moves.clone(),
            chosen,
            back: false,
            ..request
        }
    }

    /// Keeps the game as it now stands, and a finished one on disk.
    pub async fn keep(self, state: &Arc<ServerState>, table: &BrowserGame) -> Result<(), Refusal> {
        let (Self { team, ongoing, .. }, position) = (self, table.game.rules.position(&table.moves));
        let moves = table.game.rules.names(&table.moves).join(" ");
        let Some(outcome) = position.outcome else {
            locked(&state.ongoing_games.of_team)
                .insert(team, OngoingGame { moves, shown_at: ongoing.shown_at.or(Some(Instant::now())), ..ongoing });
            return Ok(());
        };
        let game = StudyGame {
            started: table.person.index() == 0,
            result: outcome.place_for(table.person),
            score: position.payoffs.map(|points| [table.person, table.person.other()].map(|seat| points[seat.index()])),
            moves,
            milliseconds: ongoing.milliseconds,
        };
        let record = move |class: &mut Class, _: &_| {
            class.team(team)?;
            // Another of the team's pages may have finished it first.
            let study = class
                .studies
                .get_mut(ongoing.place[0] - 1)
                .filter(|study| study.next_game(team) == Some(ongoing.place[1]));
            Ok(study.map_or(Ok(()), |study| study.record(team, game))?)
        };
        state.change(record).await
    }
}

/// The leader's numbers are as typed.
pub fn begin(class: &mut Class, game: &AnyGame, opponent: &str, phases: &[String; 3]) -> Result<(), Refusal> {
    game.coach()?;
    let engine = game.levels().into_iter().find(|level| level.name() == opponent);
    let engine = engine.ok_or(Refusal::OpponentGone)?;
    let mut lengths = [0; 3];
    for (phase, typed) in phases.iter().enumerate() {
        let length = number::parse_whole(typed, 1, limits::STUDY_GAMES);
        lengths[phase] = length.map_err(|cause| text!("in-field", field = phase_title(phase), cause = cause))? as usize;
    }
    if class.open_study().is_some() {
        return Err(Refusal::StudyRunning);
    }
    class.studies.push(Study::new(game.full_name(), engine.name(), lengths));
    Ok(())
}

pub fn phase_title(phase: usize) -> Text {
    match phase {
        0 => text!("phase-before"),
        ADVISED_PHASE => text!("phase-advised"),
        _ => text!("phase-after"),
    }
}

/// A line for each game of each study.
pub fn csv(studies: &[Study], dialect: Dialect) -> std::io::Result<Vec<u8>> {
    let mut writer = dialect.writer();
    let head = "study game opponent pseudonym phase advice number started result score opponent_score seconds_per_move milliseconds moves";
    writer.write_record(head.split(' '))?;
    for (study, place) in studies.iter().zip(1usize..) {
        for (name, number, game) in study.all_games() {
            let phase = study.phase_of(number);
            let counts = [phase + 1, usize::from(phase == ADVISED_PHASE), number + 1, usize::from(game.started)];
            let times: Vec<String> = game.milliseconds.iter().map(ToString::to_string).collect();
            let cells = [place.to_string(), study.game.clone(), study.opponent.clone(), name.to_owned()]
                .into_iter()
                .chain(counts.map(|count| count.to_string()))
                .chain([["win", "draw", "loss"][game.result].to_owned()])
                .chain(game.score.map(|score| score.map(|points| dialect.figure(points))).unwrap_or_default())
                .chain([dialect.figure(seconds_per_move([game])), times.join(" "), game.moves.clone()]);
            writer.write_record(cells)?;
        }
    }
    writer.into_inner().map_err(|error| error.into_error())
}

pub fn seconds_per_move<'a>(games: impl IntoIterator<Item = &'a StudyGame>) -> f64 {
    let times: Vec<f64> =
        games.into_iter().flat_map(|game| &game.milliseconds).map(|time| f64::from(*time) / 1000.0).collect();
    times.iter().sum::<f64>() / times.len().max(1) as f64
}

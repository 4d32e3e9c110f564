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
use crate::engine::game::Seat;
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
        let User::Team(team) = user else { return None };
        let snapshot = state.snapshot();
        let study = snapshot.class.open_study()?;
        let number = snapshot.class.studies.len();
        let games_before = study.next_game(team)?;
        let kept = locked(&state.ongoing_games.of_team).get(&team).cloned();
        let ongoing = match kept {
            Some(kept) if kept.study == number && kept.games_before == games_before => kept,
            _ => OngoingGame {
                study: number,
                games_before,
                moves: String::new(),
                milliseconds: Vec::new(),
                shown_at: None,
            },
        };
        let setup = Arc::new(Setup { game: catalog::game(&study.game).ok()?, ..Setup::clone(&snapshot.setup) });
        Some(Self {
            team,
            ongoing,
            seed: state.ongoing_games.seed.with(team.into()).with(number as u64).with(games_before as u64),
            has_advice: study.phase_of(games_before) == ADVISED_PHASE,
            snapshot: Snapshot { setup, ..snapshot },
        })
    }

    /// Of all that the page asks for, only a move in the game's present position counts.
    pub fn restrict(&mut self, request: Request) -> Request {
        let mut chosen = None;
        if request.chosen.is_some()
            && request.moves == self.ongoing.moves
            && let Some(shown_at) = self.ongoing.shown_at.take()
        {
            chosen = request.chosen;
            self.ongoing.milliseconds.push(shown_at.elapsed().as_millis().try_into().unwrap_or(u32::MAX));
        }
        Request {
            opponent: self.snapshot.class.open_study().map(|study| study.opponent.clone()).unwrap_or_default(),
            starts: self.ongoing.games_before.is_multiple_of(2),
            seed: self.seed.0,
            moves: self.ongoing.moves.clone(),
            chosen,
            back: false,
            ..request
        }
    }

    /// Keeps the game as it now stands, and a finished one on disk.
    pub async fn keep(self, state: &Arc<ServerState>, played: &BrowserGame) -> Result<(), Refusal> {
        let Self { team, ongoing, .. } = self;
        let position = played.current.position();
        let moves = played.written_moves();
        let Some(outcome) = position.outcome else {
            let shown_at = ongoing.shown_at.or(Some(Instant::now()));
            locked(&state.ongoing_games.of_team).insert(team, OngoingGame { moves, shown_at, ..ongoing });
            return Ok(());
        };
        let person = played.person;
        let game = StudyGame {
            started: person == Seat::First,
            result: outcome.place_for(person),
            score: position.payoffs.map(|points| [points[person.index()], points[person.other().index()]]),
            moves,
            milliseconds: ongoing.milliseconds,
        };
        let record = move |class: &mut Class, _: &_| {
            class.team(team)?;
            // Another of the team's pages may have finished it first.
            if let Some(study) = class.studies.get_mut(ongoing.study - 1)
                && study.next_game(team) == Some(ongoing.games_before)
            {
                study.record(team, game)?;
            }
            Ok(())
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
    for (study_number, study) in (1usize..).zip(studies) {
        for (pseudonym, games_before, game) in study.all_games() {
            let phase = study.phase_of(games_before);
            let result = match game.result {
                0 => "win",
                1 => "draw",
                _ => "loss",
            };
            let [score, opponent_score] =
                game.score.map(|score| score.map(|points| dialect.figure(points))).unwrap_or_default();
            let times: Vec<String> = game.milliseconds.iter().map(ToString::to_string).collect();
            writer.write_record([
                study_number.to_string(),
                study.game.clone(),
                study.opponent.clone(),
                pseudonym.to_owned(),
                (phase + 1).to_string(),
                u8::from(phase == ADVISED_PHASE).to_string(),
                (games_before + 1).to_string(),
                u8::from(game.started).to_string(),
                result.to_owned(),
                score,
                opponent_score,
                dialect.figure(seconds_per_move([game])),
                times.join(" "),
                game.moves.clone(),
            ])?;
        }
    }
    writer.into_inner().map_err(|error| error.into_error())
}

pub fn seconds_per_move<'a>(games: impl IntoIterator<Item = &'a StudyGame>) -> f64 {
    let times: Vec<f64> =
        games.into_iter().flat_map(|game| &game.milliseconds).map(|time| f64::from(*time) / 1000.0).collect();
    times.iter().sum::<f64>() / times.len().max(1) as f64
}

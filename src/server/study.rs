//! Begins a learning study, and writes its games as CSV.

use super::class::{ADVISED_PHASE, Class, Study, StudyGame};
use super::limits;
use super::refusal::Refusal;
use crate::arena::archive::Dialect;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::games::catalog::AnyGame;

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

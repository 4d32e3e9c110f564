//! The learning study: where a team is in it, and the leader's form and findings.

use serde_json::json;

use super::html::{Html, careful_button, html};
use super::leader::field;
use crate::base::chart::{self, Bar};
use crate::base::number;
use crate::base::scene::{Palette, Rect};
use crate::base::text::say;
use crate::engine::player::PlayerSpec;
use crate::server::class::{ADVISED_PHASE, Class, Study, StudyGame, TeamId};
use crate::server::snapshot::Snapshot;
use crate::server::study::{phase_title, seconds_per_move};

const USUAL_GAMES: u64 = 4;
const USUAL_LEVEL: u32 = 3;

/// With the study's number in it, so that the page begins anew when one opens or ends.
pub fn banner(class: &Class, team: TeamId) -> Html {
    let Some(study) = class.open_study() else { return Html::default() };
    let next = study.next_game(team);
    let words = match next {
        Some(number) if study.phase_of(number) == ADVISED_PHASE => {
            say!("study-with", number = number + 1, all = study.length())
        }
        Some(number) => say!("study-without", number = number + 1, all = study.length()),
        None => say!("study-thanks"),
    };
    html!(
        r#"<p class="notice good" data-study="{}" data-playing="{}">{}</p>"#,
        class.studies.len(),
        next.is_some(),
        words
    )
}

pub fn form(snapshot: &Snapshot) -> Html {
    let level = |(engine, number): (PlayerSpec, u32)| {
        let mark = if number == USUAL_LEVEL { " selected" } else { "" };
        html!(
            r#"<option value="{}"{}>{}</option>"#,
            engine.name(),
            mark,
            say!("study-level", number = number, name = engine.name())
        )
    };
    let phases = ["before", "advised", "after"].into_iter().enumerate();
    let controls = match (snapshot.class.open_study(), snapshot.setup.game.coach()) {
        (Some(_), _) => careful_button(say!("study-end"), say!("study-end-question"), json!({"do": "end-study"})),
        (None, Err(why)) => html!("<p>{}</p>", why),
        (None, Ok(_)) => html!(
            r#"<form data-do="{}"><div class="row fields">{}</div><label>{}<select name="opponent">{}</select></label><button>{}</button></form>"#,
            json!({"do": "begin-study"}),
            phases.map(|(phase, name)| field(phase_title(phase).to_string(), name, USUAL_GAMES)).collect::<Html>(),
            say!("opponent"),
            snapshot.setup.game.levels().into_iter().zip(1..).map(level).collect::<Html>(),
            say!("study-begin")
        ),
    };
    html!(r#"<h2>{}</h2><p class="quiet">{}</p>{}"#, say!("study"), say!("study-about"), controls)
}

/// Of the latest study.
pub fn findings(class: &Class) -> Html {
    let Some(study) = class.studies.last() else { return Html::default() };
    let finished = study.games.values().filter(|games| games.len() == study.length()).count();
    let phases = [0, 1, 2].map(|phase| games_in(study, phase));
    let bar = |phase: usize| {
        let count = |result| phases[phase].iter().filter(|game| game.result == result).count() as u64;
        Bar { name: phase_title(phase).to_string(), games: [0, 1, 2].map(count) }
    };
    let area = Rect::new(0.0, 0.0, 460.0, chart::outcomes_height(phases.len()));
    let chart = chart::outcomes(&[0, 1, 2].map(bar), area.size(), &Palette::LIGHT);
    let row = |phase: usize| {
        let games = &phases[phase];
        let mean = |of: fn(&StudyGame) -> Option<f64>| {
            Some(games.iter().map(|game| of(game)).sum::<Option<f64>>()? / games.len() as f64)
        };
        let figures = [
            mean(|game| Some(f64::from(game.result == 0))).map(number::percent),
            mean(|game| Some(game.score?[0])).map(number::tenths),
            Some(number::tenths(seconds_per_move(games.iter().copied()))),
        ];
        let cell = |figure: Option<String>| {
            html!("<td>{}</td>", figure.filter(|_| !games.is_empty()).unwrap_or("–".to_owned()))
        };
        html!(
            "<tr><th>{}</th><td>{}</td>{}</tr>",
            phase_title(phase),
            games.len(),
            figures.map(cell).into_iter().collect::<Html>()
        )
    };
    let head = [String::new(), say!("field-games"), say!("column-won"), say!("study-score"), say!("study-seconds")];
    html!(
        r#"<div class="row spread"><h2>{}</h2><button data-download="study" data-name="study.csv">{}</button></div><p>{}</p>{}<table><tr>{}</tr>{}</table>"#,
        say!("study-findings"),
        say!("study-download"),
        say!("study-progress", begun = study.games.len(), finished = finished, opponent = &study.opponent),
        Html::picture(chart, area),
        head.map(|title| html!("<th>{}</th>", title)).into_iter().collect::<Html>(),
        [0, 1, 2].map(row).into_iter().collect::<Html>()
    )
}

fn games_in(study: &Study, phase: usize) -> Vec<&StudyGame> {
    // With the others, slow players would count before and not after, which would look like learning.
    let has_finished = |name: &str| study.games[name].len() == study.length();
    study
        .all_games()
        .filter(|(name, number, _)| has_finished(name) && study.phase_of(*number) == phase)
        .map(|(.., game)| game)
        .collect()
}

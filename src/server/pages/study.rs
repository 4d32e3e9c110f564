//! The learning study: where a team is in it, and the leader's form and findings.

use maud::{Markup, html};
use serde_json::json;

use super::widgets::{number_field, picture};
use crate::base::chart::{self, Bar};
use crate::base::number;
use crate::base::scene::{Palette, Rect};
use crate::base::text::say;
use crate::games::catalog::AnyGame;
use crate::server::class::{ADVISED_PHASE, Class, Study, StudyGame, TeamId};
use crate::server::snapshot::Snapshot;
use crate::server::study::{phase_title, seconds_per_move};

const USUAL_GAMES: u64 = 4;
const USUAL_LEVEL: u32 = 3;
const NO_FIGURE: &str = "–";

/// With the study's number in it, so that the page begins anew when one opens or ends.
pub fn banner(class: &Class, team: TeamId) -> Markup {
    let Some(study) = class.open_study() else { return Markup::default() };
    let next = study.next_game(team);
    let words = match next {
        Some(number) if study.phase_of(number) == ADVISED_PHASE => {
            say!("study-with", number = number + 1, all = study.length())
        }
        Some(number) => say!("study-without", number = number + 1, all = study.length()),
        None => say!("study-thanks"),
    };
    html! { p.notice.good data-study=(class.studies.len()) data-playing=(next.is_some()) { (words) } }
}

pub fn form(snapshot: &Snapshot) -> Markup {
    let game = &snapshot.setup.game;
    html! {
        h2 { (say!("study")) }
        p.quiet { (say!("study-about")) }
        @if snapshot.class.open_study().is_some() {
            button.danger type="button" data-do=(json!({"do": "end-study"})) data-confirm=(say!("study-end-question")) {
                (say!("study-end"))
            }
        } @else if let Err(why_no_coach) = game.coach() {
            p { (why_no_coach) }
        } @else {
            (settings(game))
        }
    }
}

fn settings(game: &AnyGame) -> Markup {
    html! {
        form data-do=(json!({"do": "begin-study"})) {
            div.row.fields {
                @for (phase, name) in ["before", "advised", "after"].into_iter().enumerate() {
                    (number_field(&phase_title(phase).to_string(), name, USUAL_GAMES))
                }
            }
            label {
                (say!("opponent"))
                select name="opponent" {
                    @for (engine, level) in game.levels().into_iter().zip(1u32..) {
                        option value=(engine.name()) selected[level == USUAL_LEVEL] {
                            (say!("study-level", number = level, name = engine.name()))
                        }
                    }
                }
            }
            button { (say!("study-begin")) }
        }
    }
}

/// Of the latest study.
pub fn findings(class: &Class) -> Markup {
    let Some(study) = class.studies.last() else { return Markup::default() };
    let finished = study.games.values().filter(|games| games.len() == study.length()).count();
    let phases: Vec<Phase> = (0..study.phases.len()).map(|phase| Phase::of(study, phase)).collect();
    let bars: Vec<Bar> = phases.iter().map(Phase::bar).collect();
    let area = Rect::new(0.0, 0.0, 460.0, chart::outcomes_height(bars.len()));
    html! {
        div.row.spread {
            h2 { (say!("study-findings")) }
            button data-download="study" data-name="study.csv" { (say!("study-download")) }
        }
        p { (say!("study-progress", begun = study.games.len(), finished = finished, opponent = &study.opponent)) }
        (picture(chart::outcomes(&bars, area.size(), &Palette::LIGHT), area))
        table {
            tr {
                th {}
                th { (say!("field-games")) }
                th { (say!("column-won")) }
                th { (say!("study-score")) }
                th { (say!("study-seconds")) }
            }
            @for phase in &phases { (phase.row()) }
        }
    }
}

struct Phase<'a> {
    title: String,
    games: Vec<&'a StudyGame>,
}

impl<'a> Phase<'a> {
    fn of(study: &'a Study, phase: usize) -> Self {
        let mut games = Vec::new();
        for (pseudonym, number, game) in study.all_games() {
            // Otherwise slow players would count before and not after, which would look like learning.
            let has_finished = study.games[pseudonym].len() == study.length();
            if has_finished && study.phase_of(number) == phase {
                games.push(game);
            }
        }
        Self { title: phase_title(phase).to_string(), games }
    }

    fn won_drawn_lost(&self) -> [u64; 3] {
        [0, 1, 2].map(|result| self.games.iter().filter(|game| game.result == result).count() as u64)
    }

    fn bar(&self) -> Bar {
        Bar { name: self.title.clone(), games: self.won_drawn_lost() }
    }

    fn row(&self) -> Markup {
        let count = self.games.len() as f64;
        let [won, ..] = self.won_drawn_lost();
        let points: Option<f64> = self.games.iter().map(|game| game.score.map(|[own, _]| own)).sum();
        html! {
            tr {
                th { (self.title) }
                td { (self.games.len()) }
                @if self.games.is_empty() {
                    td { (NO_FIGURE) }
                    td { (NO_FIGURE) }
                    td { (NO_FIGURE) }
                } @else {
                    td { (number::percent(won as f64 / count)) }
                    td { @if let Some(points) = points { (number::tenths(points / count)) } @else { (NO_FIGURE) } }
                    td { (number::tenths(seconds_per_move(self.games.iter().copied()))) }
                }
            }
        }
    }
}

//! The pages. Each is a fixed shell whose parts the server fills, so that the script knows no game and no words.
//!
//! maud escapes all text. A user's text also goes through `printable`, as a message's arguments do by themselves.

pub mod board;
pub mod coach;
pub mod dialogs;
mod leader;
pub mod results;
mod room;
mod study;
mod team;
mod widgets;

use maud::{Markup, html};

use super::class::User;
use super::state::ServerState;
use crate::arena::tournament::Setup;
use crate::base::problem::Problem;
use crate::base::text::{printable, say};
use crate::engine::strategy::UPLOAD;

const MOST_PROBLEMS: usize = 20;

/// By the id of the element that each fills.
pub fn parts(state: &ServerState, user: User) -> Vec<(&'static str, String)> {
    let snapshot = state.snapshot();
    let mut parts = match user {
        User::Team(id) => snapshot.class.team(id).map(|team| team::parts(&snapshot, team)).unwrap_or_default(),
        User::Leader => leader::parts(state, &snapshot),
        User::Projector => {
            vec![("invitation", room::invitation(&state.invitation())), ("teams", room::teams(&snapshot.class))]
        }
    };
    parts.push(("title", title(&snapshot.setup)));
    parts.extend(results::parts(&snapshot));
    parts.into_iter().map(|(id, html)| (id, html.into_string())).collect()
}

/// The checker's findings as lines, without the file, which is the team's own.
pub fn problems(problems: &[Problem]) -> Vec<String> {
    let line = |problem: &Problem| match (problem.line, problem.file.as_deref()) {
        (Some(line), Some(UPLOAD)) => say!("at-line", line = line, message = problem.message.clone()),
        (None, Some(UPLOAD)) => problem.message.to_string(),
        _ => problem.to_string(),
    };
    let mut lines: Vec<String> = problems.iter().take(MOST_PROBLEMS).map(line).collect();
    if problems.len() > MOST_PROBLEMS {
        lines.push(say!("and-more", count = problems.len() - MOST_PROBLEMS));
    }
    lines
}

fn title(setup: &Setup) -> Markup {
    html! {
        h1 { (printable(&setup.name)) }
        p { (setup.game.full_title()) }
    }
}

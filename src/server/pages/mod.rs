//! The pages. Each is a fixed shell whose parts the server fills, so that the script knows no game and no words.

pub mod board;
pub mod coach;
pub mod dialogs;
mod html;
mod leader;
pub mod results;
pub mod shell;
mod study;
mod team;

use super::Invitation;
use super::class::{Class, User};
use super::snapshot::Snapshot;
use super::state::ServerState;
use crate::base::problem::Problem;
use crate::base::text::say;
use crate::engine::strategy::UPLOAD;
use html::{Html, html};

/// By the id of the element that each fills.
pub fn parts(state: &ServerState, user: User) -> Vec<(&'static str, String)> {
    let snapshot = state.snapshot();
    let own = match user {
        User::Team(id) => snapshot.class.team(id).map(|team| team::parts(&snapshot, team)).unwrap_or_default(),
        User::Leader => leader::parts(state, &snapshot),
        User::Projector => vec![("invitation", invitation(&state.invitation())), ("teams", roll(&snapshot.class))],
    };
    let all = own.into_iter().chain([("title", title(&snapshot))]).chain(results::parts(&snapshot));
    all.map(|(id, html)| (id, html.into_string())).collect()
}

/// The checker's findings as lines, without the file, which is the team's own.
pub fn problems(problems: &[Problem]) -> Vec<String> {
    const MOST: usize = 20;
    let line = |problem: &Problem| match (problem.line, problem.file.as_deref()) {
        (Some(line), Some(UPLOAD)) => say!("at-line", line = line, message = problem.message.clone()),
        (_, Some(UPLOAD)) => problem.message.to_string(),
        _ => problem.to_string(),
    };
    let more = problems.len().checked_sub(MOST).filter(|more| *more > 0).map(|more| say!("and-more", count = more));
    problems.iter().take(MOST).map(line).chain(more).collect()
}

fn title(snapshot: &Snapshot) -> Html {
    html!("<h1>{}</h1><p>{}</p>", snapshot.setup.name, snapshot.setup.game.title_with_scenario())
}

fn qr_code(invitation: &Invitation) -> Html {
    let (layer, area) = invitation.qr_code(300.0);
    html!(r#"<div class="qr" role="img" aria-label="{}">{}</div>"#, say!("qr-code"), Html::picture(layer, area))
}

fn invitation(invitation: &Invitation) -> Html {
    let (address, code) = (say!("class-address"), say!("class-code"));
    let facts = html!(
        r#"<dt>{}</dt><dd>{}</dd><dt>{}</dt><dd class="code">{}</dd>"#,
        address,
        invitation.addresses[0],
        code,
        invitation.code
    );
    let caveat =
        Html::when(!invitation.reaches_room(), || html!(r#"<p class="quiet">{}</p>"#, say!("only-this-computer")));
    html!("{}<div><dl>{}</dl>{}</div>", qr_code(invitation), facts, caveat)
}

fn head_count(class: &Class) -> String {
    let [teams, entries] = class.head_count();
    say!("head-count", teams = teams, entries = entries)
}

/// Who is there, and who has handed in.
fn roll(class: &Class) -> Html {
    let state = |takes_part| if takes_part { "in" } else { "out" };
    let teams: Html = class
        .teams
        .iter()
        .map(|team| html!(r#"<li class="{}">{}</li>"#, state(team.takes_part()), team.name))
        .collect();
    let closed = Html::when(class.is_closed, || html!(r#"<p class="notice">{}</p>"#, say!("hand-ins-are-closed")));
    html!(
        r#"<h2>{}</h2>{}<ul class="roll" data-many="{}">{}</ul>"#,
        head_count(class),
        closed,
        class.teams.len() > 24,
        teams
    )
}

//! The parts of a team's page.

use serde_json::json;

use super::html::{Html, button, html};
use crate::base::text::{Text, say, text};
use crate::server::class::{EntryStatus, Team};
use crate::server::play::{self, Opponent};
use crate::server::snapshot::Snapshot;

pub fn parts(snapshot: &Snapshot, team: &Team) -> Vec<(&'static str, Html)> {
    let invite = button("", say!("add-device"), json!({"do": "invite", "team": team.id}));
    let leave =
        html!(r#"<button id="leave" data-confirm="{}">{}</button>"#, say!("leave-class-question"), say!("leave-class"));
    vec![
        ("who", html!("{}", team.name)),
        ("entry", entry(snapshot, team)),
        ("versions", Html::when(!team.versions.is_empty(), || html!(r#"<div class="card">{}</div>"#, versions(team)))),
        ("graphs", Html::when(snapshot.class.is_revealed, || graphs(snapshot))),
        ("devices", html!(r#"<p class="row">{}{}</p>"#, invite, leave)),
        ("study", super::study::banner(&snapshot.class, team.id)),
        ("opponents", opponents(snapshot)),
    ]
}

fn entry(snapshot: &Snapshot, team: &Team) -> Html {
    let closed = Html::when(snapshot.class.is_closed, || {
        html!(r#"<p class="notice closed">{}</p>"#, say!("hand-ins-are-closed"))
    });
    if team.entry.is_none() {
        return html!("<h2>{}</h2>{}", say!("entry-none"), closed);
    }
    let version = team.versions.len();
    let (title, flaw) = match team.status() {
        None => (say!("entry-being-checked", version = version), Html::default()),
        Some(EntryStatus::LeftOut(causes)) => {
            (say!("entry-left-out", version = version), notice("bad", say!("entry-left-out-about"), causes))
        }
        Some(EntryStatus::Forfeits(cause)) => {
            (say!("entry-is", version = version), notice("", say!("entry-forfeits"), std::slice::from_ref(cause)))
        }
        Some(EntryStatus::Plays) => (say!("entry-is", version = version), forfeits(snapshot, team).unwrap_or_default()),
    };
    let graph = button("", say!("show-graph"), json!({"do": "graph", "team": team.id}));
    html!(r#"<div class="row spread"><h2>{}</h2>{}</div>{}{}"#, title, graph, flaw, closed)
}

/// A trial can miss what a whole tournament finds.
fn forfeits(snapshot: &Snapshot, team: &Team) -> Option<Html> {
    let results = &snapshot.shown_tournament()?.results;
    let place = results.lineup.entrants.iter().position(|entrant| snapshot.class.team_of(entrant) == Some(team.id))?;
    let forfeits = results.forfeits[place].as_ref()?;
    let is_same = results.lineup.entrants[place].spec.checked()?.fingerprint() == team.strategy()?.fingerprint();
    let title = say!("entry-has-forfeited", games = text!("count-games", count = forfeits.count));
    is_same.then(|| notice("", title, std::slice::from_ref(&forfeits.first_reason)))
}

fn notice(mood: &str, title: String, causes: &[Text]) -> Html {
    const MOST: usize = 3;
    let causes: Html = causes.iter().take(MOST).map(|cause| html!("<p>{}</p>", cause)).collect();
    html!(r#"<div class="notice {}"><b>{}</b>{}</div>"#, mood, title, causes)
}

/// The latest first.
pub fn versions(team: &Team) -> Html {
    let line = |(index, seconds): (usize, &u64)| {
        let (id, number) = (team.id, index + 1);
        let file = html!(r#"data-download="version/{}/{}" data-name="team-{}-{}.yaml""#, id, number, id, number);
        let download = html!("<button {}>{}</button>", file, say!("download"));
        html!(
            r#"<li><span>{}</span><time class="quiet" data-at="{}"></time>{}</li>"#,
            say!("version-numbered", number = index + 1),
            seconds,
            download
        )
    };
    html!(
        r#"<h2>{}</h2><ul class="lines">{}</ul>"#,
        say!("tool-versions"),
        team.versions.iter().enumerate().rev().map(line).collect::<Html>()
    )
}

fn graphs(snapshot: &Snapshot) -> Html {
    let teams = snapshot.class.teams.iter().filter(|team| team.strategy().is_some());
    let buttons: Html = teams.map(|team| button("", &team.name, json!({"do": "graph", "team": team.id}))).collect();
    html!(r#"<div class="card"><h2>{}</h2><p class="row">{}</p></div>"#, say!("all-graphs"), buttons)
}

fn opponents(snapshot: &Snapshot) -> Html {
    let all: Vec<Opponent> = play::opponents(snapshot).collect();
    let group = |members: &[Opponent]| {
        let options: Html =
            members.iter().map(|one| html!(r#"<option value="{}">{}</option>"#, one.key, one.spec.name())).collect();
        // With the game in it, so that the page begins anew when that changes.
        html!(
            r#"<optgroup label="{}" data-game="{}">{}</optgroup>"#,
            members[0].group.title(),
            snapshot.setup.game.full_name(),
            options
        )
    };
    all.chunk_by(|a, b| a.group == b.group).map(group).collect()
}

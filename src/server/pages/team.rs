//! The parts of a team's page.

use maud::{Markup, html};
use serde_json::json;

use super::study;
use super::widgets::button;
use crate::base::text::{Text, printable, say, text};
use crate::server::class::{Class, EntryStatus, Team};
use crate::server::play::{self, Opponent};
use crate::server::snapshot::Snapshot;

const MOST_CAUSES: usize = 3;

pub fn parts(snapshot: &Snapshot, team: &Team) -> Vec<(&'static str, Markup)> {
    let class = &snapshot.class;
    vec![
        ("who", html! { (printable(&team.name)) }),
        ("entry", entry(snapshot, team)),
        ("versions", html! { @if !team.versions.is_empty() { div.card { (versions(team)) } } }),
        ("graphs", html! { @if class.is_revealed { (graphs(class)) } }),
        ("devices", devices(team)),
        ("study", study::banner(class, team.id)),
        ("opponents", opponents(snapshot)),
    ]
}

fn entry(snapshot: &Snapshot, team: &Team) -> Markup {
    let version = team.versions.len();
    let title = match team.status() {
        None => say!("entry-being-checked", version = version),
        Some(EntryStatus::LeftOut(_)) => say!("entry-left-out", version = version),
        Some(EntryStatus::Plays | EntryStatus::Forfeits(_)) => say!("entry-is", version = version),
    };
    html! {
        @if team.entry.is_some() {
            div.row.spread {
                h2 { (title) }
                (button(&say!("show-graph"), json!({"do": "graph", "team": team.id})))
            }
            @if let Some(flaw) = flaw(snapshot, team) { (flaw) }
        } @else {
            h2 { (say!("entry-none")) }
        }
        @if snapshot.class.is_closed { p.notice.closed { (say!("hand-ins-are-closed")) } }
    }
}

fn flaw(snapshot: &Snapshot, team: &Team) -> Option<Markup> {
    match team.status()? {
        EntryStatus::LeftOut(causes) => Some(notice("notice bad", &say!("entry-left-out-about"), causes)),
        EntryStatus::Forfeits(cause) => Some(notice("notice", &say!("entry-forfeits"), std::slice::from_ref(cause))),
        EntryStatus::Plays => forfeits_in_tournament(snapshot, team),
    }
}

/// A trial can miss what a whole tournament finds.
fn forfeits_in_tournament(snapshot: &Snapshot, team: &Team) -> Option<Markup> {
    let results = &snapshot.shown_tournament()?.results;
    let entrants = &results.lineup.entrants;
    let place = entrants.iter().position(|entrant| snapshot.class.team_of(entrant) == Some(team.id))?;
    let forfeits = results.forfeits[place].as_ref()?;
    if entrants[place].spec.checked()?.fingerprint() != team.strategy()?.fingerprint() {
        return None;
    }
    let title = say!("entry-has-forfeited", games = text!("count-games", count = forfeits.count));
    Some(notice("notice", &title, std::slice::from_ref(&forfeits.first_reason)))
}

fn notice(css_class: &str, title: &str, causes: &[Text]) -> Markup {
    html! {
        div class=(css_class) {
            b { (title) }
            @for cause in causes.iter().take(MOST_CAUSES) { p { (cause) } }
        }
    }
}

/// The latest first.
pub fn versions(team: &Team) -> Markup {
    html! {
        h2 { (say!("tool-versions")) }
        ul.lines {
            @for (index, seconds) in team.versions.iter().enumerate().rev() {
                @let number = index + 1;
                @let route = format!("version/{}/{number}", team.id);
                @let file_name = format!("team-{}-{number}.yaml", team.id);
                li {
                    span { (say!("version-numbered", number = number)) }
                    time.quiet data-at=(seconds) {}
                    button data-download=(route) data-name=(file_name) { (say!("download")) }
                }
            }
        }
    }
}

fn graphs(class: &Class) -> Markup {
    html! {
        div.card {
            h2 { (say!("all-graphs")) }
            p.row {
                @for team in &class.teams {
                    @if team.strategy().is_some() { (button(&team.name, json!({"do": "graph", "team": team.id}))) }
                }
            }
        }
    }
}

fn devices(team: &Team) -> Markup {
    html! {
        p.row {
            (button(&say!("add-device"), json!({"do": "invite", "team": team.id})))
            button id="leave" data-confirm=(say!("leave-class-question")) { (say!("leave-class")) }
        }
    }
}

fn opponents(snapshot: &Snapshot) -> Markup {
    let all: Vec<Opponent> = play::opponents(snapshot).collect();
    html! {
        @for members in all.chunk_by(|a, b| a.group == b.group) {
            // With the game in it, so that the page begins anew when that changes.
            optgroup label=(members[0].group.title()) data-game=(snapshot.setup.game.full_name()) {
                @for opponent in members { option value=(opponent.key) { (printable(&opponent.spec.name())) } }
            }
        }
    }
}

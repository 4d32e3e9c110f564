//! The parts of the leader's page. Each form is a part of its own, so that news elsewhere wipes no typing.

use maud::{Markup, html};
use serde_json::json;

use super::widgets::{button, danger_button, number_field};
use super::{room, study};
use crate::arena::tournament::{Results, Setup, System};
use crate::base::text::{printable, say};
use crate::server::class::{Class, EntryStatus, Team};
use crate::server::invitation::Invitation;
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;

pub fn parts(state: &ServerState, snapshot: &Snapshot) -> Vec<(&'static str, Markup)> {
    let invitation = &state.invitation();
    let class = &snapshot.class;
    vec![
        ("invitation", room::invitation(invitation)),
        ("switches", html! { (other_addresses(invitation)) (other_networks(snapshot)) (switches(class, invitation)) }),
        ("start", start(&snapshot.setup)),
        ("study", study::form(snapshot)),
        ("findings", study::findings(class)),
        ("limit", limit(class)),
        ("erase", erase(state)),
        ("teams", teams(class)),
        ("notes", notes(snapshot)),
    ]
}

fn erase(state: &ServerState) -> Markup {
    html! {
        @if let Some(place) = state.kept_elsewhere() { p.notice { (place) } }
        p.quiet { (say!("delete-class-about")) }
        (danger_button(&say!("delete-class-first"), json!({"do": "ask-delete"})))
    }
}

fn other_addresses(invitation: &Invitation) -> Markup {
    let others = &invitation.addresses[1..];
    html! {
        @if !others.is_empty() {
            p.row {
                span.quiet { (say!("try-other-address")) }
                @for address in others { (button(&address.to_string(), json!({"do": "prefer", "address": address}))) }
            }
        }
    }
}

fn other_networks(snapshot: &Snapshot) -> Markup {
    let admit = |admitted: bool| json!({"do": "other-networks", "admitted": admitted});
    html! {
        @if snapshot.class.admits_other_networks {
            div.notice { (say!("other-networks-admitted")) p { (button(&say!("refuse-other-networks"), admit(false))) } }
        } @else if snapshot.has_turned_away {
            div.notice { (say!("other-network-refused")) p { (button(&say!("admit-other-networks"), admit(true))) } }
        }
    }
}

fn switches(class: &Class, invitation: &Invitation) -> Markup {
    let close = if class.is_closed { say!("open-hand-ins") } else { say!("close-hand-ins") };
    let reveal = if class.is_revealed { say!("hide-graphs") } else { say!("reveal-graphs") };
    html! {
        p.row {
            a.button target="_blank" href=(invitation.projector_path()) { (say!("projector-page")) }
            (button(&say!("new-code"), json!({"do": "new-code"})))
        }
        p { (say!("class-state", closed = u32::from(class.is_closed), revealed = u32::from(class.is_revealed))) }
        p.row {
            (button(&close, json!({"do": "close", "closed": !class.is_closed})))
            (button(&reveal, json!({"do": "reveal", "revealed": !class.is_revealed})))
        }
    }
}

fn start(setup: &Setup) -> Markup {
    html! {
        h2 { (say!("screen-tournament")) }
        form data-do=(json!({"do": "start"})) {
            div.row.fields {
                label {
                    (say!("field-system"))
                    select name="system" {
                        @for system in System::ALL {
                            option value=(system.name()) selected[system == setup.system] { (system.title()) }
                        }
                    }
                }
                (number_field(&say!("field-games"), "games", setup.games))
                (number_field(&say!("field-opening"), "opening", setup.opening.into()))
            }
            button.primary { (say!("run")) }
        }
    }
}

fn limit(class: &Class) -> Markup {
    html! {
        form.row.fields data-do=(json!({"do": "limit"})) {
            (number_field(&say!("class-steps"), "steps", class.max_steps))
            button { (say!("rules-apply")) }
        }
        p.quiet { (say!("class-steps-about")) }
    }
}

fn teams(class: &Class) -> Markup {
    html! {
        (room::head_count(class))
        ul.lines { @for team in &class.teams { (team_line(team)) } }
    }
}

fn team_line(team: &Team) -> Markup {
    let action = |name: &str| json!({"do": name, "team": team.id});
    let name = printable(&team.name);
    let flaw = match team.status() {
        Some(EntryStatus::LeftOut(_)) => Some(say!("team-left-out")),
        Some(EntryStatus::Forfeits(_)) => Some(say!("team-forfeits")),
        Some(EntryStatus::Plays) | None => None,
    };
    let near_copy = match &team.entry {
        Some(entry) if !team.is_left_out() => entry.near_copy.as_ref(),
        _ => None,
    };
    html! {
        li {
            span {
                b { (name) }
                @if let Some(flaw) = flaw { " " small.flaw { (flaw) } }
            }
            span.row {
                @if team.entry.is_some() {
                    (button(&say!("version-numbered", number = team.versions.len()), action("graph")))
                } @else {
                    span.quiet { (say!("entry-none")) }
                }
                button data-do=(action("rename")) data-ask=(say!("team-name")) data-name=(name) { (say!("rename")) }
                (button(&say!("let-back-in"), action("invite")))
                (danger_button(&say!("remove-team"), action("ask-remove")))
            }
            @if let Some(near_copy) = near_copy { p.notice { (near_copy) } }
        }
    }
}

/// What the table does not say, and the room need not see.
fn notes(snapshot: &Snapshot) -> Markup {
    let is_running = snapshot.running.is_some();
    let mut notes = Vec::new();
    notes.extend(snapshot.tournament_error.clone());
    notes.extend(snapshot.renaming_error.clone());
    if !is_running && let Some(tournament) = snapshot.shown_tournament() {
        notes.extend(notes_on(&tournament.results));
    }
    html! {
        @if is_running { p { (button(&say!("stop-tournament"), json!({"do": "cancel"}))) } }
        @for note in notes { p.notice { (printable(&note)) } }
    }
}

fn notes_on(results: &Results) -> Vec<String> {
    let mut notes = results.notes();
    // Every page shows that above the table.
    notes.retain(|note| *note != results.why_incomplete());
    notes.extend(results.lineup.near_copies.clone());
    let left_out = results.lineup.rejected.iter().map(|one| say!("left-out", error = one.in_words()));
    notes.iter().map(ToString::to_string).chain(left_out).collect()
}

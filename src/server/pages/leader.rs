//! The parts of the leader's page. Each form is a part of its own, so that news elsewhere wipes no typing.

use std::net::SocketAddr;

use serde_json::json;

use super::html::{Html, button, html};
use crate::arena::tournament::{Setup, System};
use crate::base::text::say;
use crate::server::Invitation;
use crate::server::class::{Class, EntryStatus, Team};
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;

pub fn parts(state: &ServerState, snapshot: &Snapshot) -> Vec<(&'static str, Html)> {
    let invitation = &state.invitation();
    vec![
        ("invitation", super::invitation(invitation)),
        (
            "switches",
            html!(
                "{}{}{}",
                other_addresses(invitation),
                other_networks(snapshot),
                switches(&snapshot.class, invitation)
            ),
        ),
        ("start", start(&snapshot.setup)),
        ("study", super::study::form(snapshot)),
        ("findings", super::study::findings(&snapshot.class)),
        ("limit", limit(snapshot)),
        ("erase", erase(state)),
        ("teams", teams(&snapshot.class)),
        ("notes", notes(snapshot)),
    ]
}

fn erase(state: &ServerState) -> Html {
    let place: Html =
        state.kept_elsewhere().map(|place| html!(r#"<p class="notice">{}</p>"#, place)).into_iter().collect();
    let delete = button("danger", say!("delete-class-first"), json!({"do": "ask-delete"}));
    html!(r#"{}<p class="quiet">{}</p>{}"#, place, say!("delete-class-about"), delete)
}

fn other_addresses(invitation: &Invitation) -> Html {
    let offer = |address: &SocketAddr| button("", address, json!({"do": "prefer", "address": address}));
    let others: Html = invitation.addresses[1..].iter().map(offer).collect();
    Html::when(invitation.addresses.len() > 1, || {
        html!(r#"<p class="row"><span class="quiet">{}</span>{}</p>"#, say!("try-other-address"), others)
    })
}

fn other_networks(snapshot: &Snapshot) -> Html {
    let is_open = snapshot.class.admits_other_networks;
    let (state, change) = match is_open {
        true => (say!("other-networks-admitted"), say!("refuse-other-networks")),
        false => (say!("other-network-refused"), say!("admit-other-networks")),
    };
    let change = button("", change, json!({"do": "other-networks", "admitted": !is_open}));
    Html::when(is_open || snapshot.has_turned_away, || html!(r#"<div class="notice">{}<p>{}</p></div>"#, state, change))
}

fn switches(class: &Class, invitation: &Invitation) -> Html {
    let close = if class.is_closed { say!("open-hand-ins") } else { say!("close-hand-ins") };
    let reveal = if class.is_revealed { say!("hide-graphs") } else { say!("reveal-graphs") };
    let state = say!("class-state", closed = u32::from(class.is_closed), revealed = u32::from(class.is_revealed));
    html!(
        r#"<p class="row"><a class="button" target="_blank" href="{}">{}</a>{}</p><p>{}</p><p class="row">{}{}</p>"#,
        invitation.projector_path(),
        say!("projector-page"),
        button("", say!("new-code"), json!({"do": "new-code"})),
        state,
        button("", close, json!({"do": "close", "closed": !class.is_closed})),
        button("", reveal, json!({"do": "reveal", "revealed": !class.is_revealed})),
    )
}

pub fn field(label: String, name: &str, value: u64) -> Html {
    html!(r#"<label>{}<input name="{}" value="{}" inputmode="numeric" required></label>"#, label, name, value)
}

fn start(setup: &Setup) -> Html {
    let option = |system: System| {
        html!(
            r#"<option value="{}"{}>{}</option>"#,
            system.name(),
            if system == setup.system { " selected" } else { "" },
            system.title()
        )
    };
    html!(
        r#"<h2>{}</h2><form data-do="{}"><div class="row fields"><label>{}<select name="system">{}</select></label>{}{}</div><button class="primary">{}</button></form>"#,
        say!("screen-tournament"),
        json!({"do": "start"}),
        say!("field-system"),
        System::ALL.map(option).into_iter().collect::<Html>(),
        field(say!("field-games"), "games", setup.games),
        field(say!("field-opening"), "opening", setup.opening.into()),
        say!("run"),
    )
}

fn limit(snapshot: &Snapshot) -> Html {
    let steps = field(say!("class-steps"), "steps", snapshot.class.max_steps);
    let form = html!(
        r#"<form class="row fields" data-do="{}">{}<button>{}</button></form>"#,
        json!({"do": "limit"}),
        steps,
        say!("rules-apply")
    );
    html!(r#"{}<p class="quiet">{}</p>"#, form, say!("class-steps-about"))
}

fn teams(class: &Class) -> Html {
    let line = |team: &Team| {
        let action = |name: &str| json!({"do": name, "team": team.id});
        let entry = match team.entry {
            Some(_) => button("", say!("version-numbered", number = team.versions.len()), action("graph")),
            None => html!(r#"<span class="quiet">{}</span>"#, say!("entry-none")),
        };
        let rename = html!(
            r#"<button data-do="{}" data-ask="{}" data-name="{}">{}</button>"#,
            action("rename"),
            say!("team-name"),
            team.name,
            say!("rename")
        );
        let remove = button("danger", say!("remove-team"), action("ask-remove"));
        let flaw = match team.status() {
            Some(EntryStatus::LeftOut(_)) => html!(r#" <small class="flaw">{}</small>"#, say!("team-left-out")),
            Some(EntryStatus::Forfeits(_)) => html!(r#" <small class="flaw">{}</small>"#, say!("team-forfeits")),
            _ => Html::default(),
        };
        let near_copy = team.entry.as_ref().and_then(|entry| entry.near_copy.as_ref()).filter(|_| !team.is_left_out());
        let near_copy = near_copy.map(|words| html!(r#"<p class="notice">{}</p>"#, words)).unwrap_or_default();
        html!(
            r#"<li><span><b>{}</b>{}</span><span class="row">{}{}{}{}</span>{}</li>"#,
            team.name,
            flaw,
            entry,
            rename,
            button("", say!("let-back-in"), action("invite")),
            remove,
            near_copy
        )
    };
    html!(
        r#"<h2>{}</h2><ul class="lines">{}</ul>"#,
        super::head_count(class),
        class.teams.iter().map(line).collect::<Html>()
    )
}

/// What the table does not say, and the room need not see.
fn notes(snapshot: &Snapshot) -> Html {
    let cancel = Html::when(snapshot.running.is_some(), || {
        html!("<p>{}</p>", button("", say!("stop-tournament"), json!({"do": "cancel"})))
    });
    let results = snapshot
        .shown_tournament()
        .into_iter()
        .filter(|_| snapshot.running.is_none())
        .map(|tournament| &tournament.results);
    let notes = results.flat_map(|results| {
        let left_out = results.lineup.rejected.iter().map(|one| say!("left-out", error = one.in_words()));
        results
            .notes()
            .into_iter()
            .filter(|note| *note != results.why_incomplete())
            .chain(results.lineup.near_copies.clone())
            .map(|note| note.to_string())
            .chain(left_out)
    });
    let troubles = [&snapshot.tournament_error, &snapshot.renaming_error].into_iter().flatten().cloned();
    let notes: Html = troubles.chain(notes).map(|note| html!(r#"<p class="notice">{}</p>"#, note)).collect();
    html!("{}{}", cancel, notes)
}

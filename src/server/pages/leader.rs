//! The parts of the leader's page. Each form is a part of its own, so that news elsewhere wipes no typing.

use serde_json::json;

use super::html::{Html, button, careful_button, html};
use crate::base::text::say;
use crate::server::Invitation;
use crate::server::class::{Class, Team};
use crate::server::hall::Now;
use crate::tournament::{Setup, System};

pub fn parts(now: &Now, invitation: &Invitation) -> Vec<(&'static str, Html)> {
    let erase = careful_button(say!("delete-class"), say!("delete-class-question"), json!({"do": "delete"}));
    vec![
        ("invitation", super::invitation(invitation)),
        ("switches", switches(&now.class, invitation)),
        ("start", start(&now.setup)),
        ("study", super::study::form(now)),
        ("findings", super::study::findings(&now.class)),
        ("limit", limit(now)),
        ("erase", html!(r#"<p class="quiet">{}</p>{}"#, say!("delete-class-about"), erase)),
        ("teams", teams(&now.class)),
        ("notes", notes(now)),
    ]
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

fn limit(now: &Now) -> Html {
    let steps = field(say!("class-steps"), "steps", now.class.max_steps);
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
        let remove =
            careful_button(say!("remove-team"), say!("remove-team-question", name = &team.name), action("remove"));
        html!(
            r#"<li><b>{}</b><span class="row">{}{}{}{}</span></li>"#,
            team.name,
            entry,
            rename,
            button("", say!("let-back-in"), action("invite")),
            remove
        )
    };
    html!(
        r#"<h2>{}</h2><ul class="lines">{}</ul>"#,
        super::head_count(class),
        class.teams.iter().map(line).collect::<Html>()
    )
}

/// What the table does not say, and the room need not see.
fn notes(now: &Now) -> Html {
    let cancel = Html::when(now.running.is_some(), || {
        html!("<p>{}</p>", button("", say!("stop-tournament"), json!({"do": "cancel"})))
    });
    let results = now.contest.iter().filter(|_| now.running.is_none()).map(|contest| &contest.results);
    let notes = results.flat_map(|results| {
        let left_out = results.lineup.rejected.iter().map(|one| say!("left-out", error = one.in_words()));
        results
            .notes()
            .into_iter()
            .filter(|note| note.key() != "note-incomplete")
            .map(|note| note.to_string())
            .chain(left_out)
    });
    let notes: Html =
        now.trouble.clone().into_iter().chain(notes).map(|note| html!(r#"<p class="notice">{}</p>"#, note)).collect();
    html!("{}{}", cancel, notes)
}

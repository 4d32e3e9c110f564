//! What opens over a page.

use serde_json::json;

use super::html::{Html, button, html};
use crate::arena::report::graph_picture;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::strategy::Graph;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::server::class::{Class, Store, Team};
use crate::server::{Invitation, limits};

const MOST_GRAPHS: usize = 12;

pub fn graph(team: &Team) -> String {
    let drawn = team.strategy().into_iter().flat_map(|entry| {
        let (document, library) = (entry.document(), BlockLibrary::bundled().clone().with_those_of(&entry.source));
        document.graphs().take(MOST_GRAPHS).map(move |(part, graph): (Option<&str>, &Graph)| {
            let (scene, area) = graph_picture(&graph.with_values(&document.knobs), &library);
            let title: Html = part.map(|part| html!("<h3>{}</h3>", part)).into_iter().collect();
            html!(r#"{}<div class="graph">{}</div>"#, title, Html::picture(scene, area))
        })
    });
    html!("<h2>{}</h2>{}{}", team.name, drawn.collect::<Html>(), super::team::versions(team)).into_string()
}

pub fn return_code(team: &Team, invitation: &Invitation, signs_others_out: bool) -> String {
    let about = say!("return-code-about", name = &team.name, minutes = limits::RETURN_CODE_MINUTES);
    let caveat = if signs_others_out { say!("return-code-replaces") } else { String::new() };
    html!(
        r#"<h2>{}</h2><div class="invitation">{}</div><p>{} {}</p>"#,
        team.name,
        super::invitation(invitation),
        about,
        caveat
    )
    .into_string()
}

/// The heading takes the focus, or a second Enter would answer the question.
pub fn removal(team: &Team, games_in_study: usize) -> String {
    let remove =
        |label, games: Option<&str>| button("danger", label, json!({"do": "remove", "team": team.id, "games": games}));
    let choice = if games_in_study == 0 {
        html!(r#"<p class="row">{}</p>"#, remove(say!("remove-team"), None))
    } else {
        html!(
            r#"<p>{}</p><p class="row">{}{}</p>"#,
            say!("remove-team-in-study", count = games_in_study),
            remove(say!("remove-and-keep-games"), Some("keep")),
            remove(say!("remove-and-delete-games"), Some("delete"))
        )
    };
    let (title, about) = (say!("remove-team-question", name = &team.name), say!("remove-team-about", number = team.id));
    html!(r#"<div class="question"><h2 tabindex="-1" autofocus>{}</h2><p>{}</p>{}</div>"#, title, about, choice)
        .into_string()
}

/// All that "Delete the class's data" removes, and what it leaves.
pub fn deletion(class: &Class, store: &Store) -> String {
    let item = |title: String, paths: Vec<Location>| {
        let short = |path: &Location| path.path_from(&store.home).unwrap_or(path.path()).display().to_string();
        let names: Vec<String> = paths.iter().map(short).collect();
        Html::when(!names.is_empty(), || html!(r#"<li>{}<p class="quiet">{}</p></li>"#, title, names.join(", ")))
    };
    let (entries, results) = (store.entry_paths(class), store.own_results(class));
    let versions = store.version_paths().len();
    let games: usize = class.studies.iter().map(|study| study.all_games().count()).sum();
    let items = [
        html!("<li>{}</li>", say!("deleted-teams", count = class.teams.len())),
        item(say!("deleted-entries", count = entries.len()), entries),
        Html::when(versions > 0, || html!("<li>{}</li>", say!("deleted-versions", count = versions))),
        item(say!("deleted-results", count = results.len()), results),
        Html::when(!class.studies.is_empty(), || {
            html!("<li>{}</li>", say!("deleted-studies", count = class.studies.len(), games = games))
        }),
    ];
    let records = Html::when(games > 0, || {
        html!(
            r#"<button class="primary" data-download="study" data-name="study.csv">{}</button>"#,
            say!("download-studies")
        )
    });
    html!(
        r#"<div class="question"><h2 tabindex="-1" autofocus>{}</h2><ul>{}</ul><p>{}</p><ul>{}</ul><p class="row">{}{}</p></div>"#,
        say!("delete-class-question"),
        items.into_iter().collect::<Html>(),
        say!("deleted-nothing-else"),
        item(say!("results-that-stay"), store.others_results(class)),
        records,
        button("danger", say!("delete-class"), json!({"do": "delete"})),
    )
    .into_string()
}

//! What opens over a page.

use maud::{Markup, html};
use serde_json::json;

use super::room;
use super::team::versions;
use super::widgets::{danger_button, picture};
use crate::arena::report::graph_picture;
use crate::base::storage::Location;
use crate::base::text::{printable, say};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::server::class::{Class, Store, Team};
use crate::server::invitation::Invitation;
use crate::server::limits;

const MOST_GRAPHS: usize = 12;

pub fn graph(team: &Team) -> String {
    let dialog = html! {
        h2 { (printable(&team.name)) }
        @if let Some(strategy) = team.strategy() { (graphs_of(strategy)) }
        (versions(team))
    };
    dialog.into_string()
}

fn graphs_of(strategy: &Checked) -> Markup {
    let document = strategy.document();
    let library = BlockLibrary::bundled().clone().with_those_of(&strategy.source);
    html! {
        @for (part, graph) in document.graphs().take(MOST_GRAPHS) {
            @let (scene, area) = graph_picture(&graph.with_values(&document.knobs), &library);
            @if let Some(part) = part { h3 { (printable(part)) } }
            div.graph { (picture(scene, area)) }
        }
    }
}

pub fn return_code(team: &Team, invitation: &Invitation, signs_others_out: bool) -> String {
    let dialog = html! {
        h2 { (printable(&team.name)) }
        div.invitation { (room::invitation(invitation)) }
        p {
            (say!("return-code-about", name = &team.name, minutes = limits::RETURN_CODE_MINUTES))
            @if signs_others_out { " " (say!("return-code-replaces")) }
        }
    };
    dialog.into_string()
}

pub fn removal(team: &Team, games_in_study: usize) -> String {
    let remove = |games: Option<&str>| json!({"do": "remove", "team": team.id, "games": games});
    let body = html! {
        p { (say!("remove-team-about", number = team.id)) }
        @if games_in_study == 0 {
            p.row { (danger_button(&say!("remove-team"), remove(None))) }
        } @else {
            p { (say!("remove-team-in-study", count = games_in_study)) }
            p.row {
                (danger_button(&say!("remove-and-keep-games"), remove(Some("keep"))))
                (danger_button(&say!("remove-and-delete-games"), remove(Some("delete"))))
            }
        }
    };
    question(&say!("remove-team-question", name = &team.name), body)
}

/// All that "Delete the class's data" removes, and what it leaves.
pub fn deletion(class: &Class, store: &Store) -> String {
    let entries = store.entry_paths(class);
    let results = store.own_results(class);
    let versions = store.version_paths().len();
    let games: usize = class.studies.iter().map(|study| study.all_games().count()).sum();
    let body = html! {
        ul {
            li { (say!("deleted-teams", count = class.teams.len())) }
            (file_list(&say!("deleted-entries", count = entries.len()), &entries, store))
            @if versions > 0 { li { (say!("deleted-versions", count = versions)) } }
            (file_list(&say!("deleted-results", count = results.len()), &results, store))
            @if !class.studies.is_empty() {
                li { (say!("deleted-studies", count = class.studies.len(), games = games)) }
            }
        }
        p { (say!("deleted-nothing-else")) }
        ul { (file_list(&say!("results-that-stay"), &store.others_results(class), store)) }
        p.row {
            @if games > 0 {
                button.primary data-download="study" data-name="study.csv" { (say!("download-studies")) }
            }
            (danger_button(&say!("delete-class"), json!({"do": "delete"})))
        }
    };
    question(&say!("delete-class-question"), body)
}

fn file_list(title: &str, paths: &[Location], store: &Store) -> Markup {
    let short = |path: &Location| path.path_from(&store.home).unwrap_or(path.path()).display().to_string();
    let names: Vec<String> = paths.iter().map(short).collect();
    html! {
        @if !names.is_empty() {
            li { (title) p.quiet { (printable(&names.join(", "))) } }
        }
    }
}

/// The heading takes the focus, or a second Enter would answer the question.
fn question(title: &str, body: Markup) -> String {
    let dialog = html! {
        div.question {
            h2 tabindex="-1" autofocus { (title) }
            (body)
        }
    };
    dialog.into_string()
}

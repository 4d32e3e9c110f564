//! What opens over a page.

use super::html::{Html, html};
use crate::base::text::say;
use crate::report::graph_picture;
use crate::server::class::Team;
use crate::server::{Invitation, limits};
use crate::strategy::Graph;
use crate::strategy::declaration::Shelf;

const MOST_GRAPHS: usize = 12;

pub fn graph(team: &Team) -> String {
    let drawn = team.entry.iter().flat_map(|entry| {
        let (document, shelf) = (entry.document(), Shelf::bundled().clone().with_those_of(&entry.source));
        document.graphs().take(MOST_GRAPHS).map(move |(part, graph): (Option<&str>, &Graph)| {
            let (scene, area) = graph_picture(&graph.with_values(&document.knobs), &shelf);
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

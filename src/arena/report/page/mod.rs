//! `report.html`: one page that needs no other file.

mod debrief;
mod markup;
mod replays;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::parts::{Part, Section};
use super::reruns::Reruns;
use super::{sections, tables};
use crate::arena::debrief::Debrief;
use crate::arena::tournament::Results;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Language, printable, say};

const MOST_PAIRINGS: usize = 500;
const MOST_PAIRINGS_PRINTED: usize = 70;

/// A part of the page that a link at its top leads to.
struct Chapter {
    title: String,
    content: Markup,
}

impl Chapter {
    fn of(section: &Section) -> Self {
        Self { title: section.title.clone(), content: markup::section(section) }
    }
}

/// The page is for anyone, so it leaves out the rules of a class server's teams.
pub async fn save_page(results: &Results, reruns: Option<&Reruns>, path: &Location, job: &Job) -> Result<()> {
    let entrants = &results.lineup.entrants;
    let rules: Vec<usize> = (0..entrants.len()).filter(|place| !entrants[*place].is_private()).collect();
    save_page_with_rules(results, &rules, reruns, path, job).await
}

/// A market's debrief tells the `rules` of these entrants.
pub async fn save_page_with_rules(
    results: &Results,
    rules: &[usize],
    reruns: Option<&Reruns>,
    path: &Location,
    job: &Job,
) -> Result<()> {
    let results = &results.clone().for_screens();
    let mut sections = sections::of_results(results);
    sections.extend(reruns.into_iter().flat_map(Reruns::sections));
    let mut chapters = Vec::new();
    if let Some(found) = Debrief::of_results(results, rules).filter(Debrief::has_figures) {
        chapters.push(Chapter { title: say!("debrief-title"), content: debrief::section(&found) });
    }
    for section in &sections {
        job.pause().await;
        chapters.push(Chapter::of(section));
    }
    chapters.push(Chapter { title: say!("replays"), content: replays::section(results, job).await });
    chapters.push(Chapter::of(&pairings(results)));
    Ok(path.write(page(results, &chapters).into_string())?)
}

fn page(results: &Results, chapters: &[Chapter]) -> Markup {
    let name = printable(&results.setup.name);
    // On paper, the cross table says the same in far fewer pages.
    let is_long = results.pairings.len() > MOST_PAIRINGS_PRINTED;
    html! {
        (DOCTYPE) "\n"
        html lang=(Language::current().code()) { "\n"
            meta charset="utf-8"; "\n"
            meta name="viewport" content="width=device-width"; "\n"
            title { (name) } "\n"
            style { "\n" (PreEscaped(include_str!("report.css"))) } "\n"
            // The body needs no end tag.
            body data-long=(is_long); "\n"
            header { "\n"
                h1 { (name) } "\n"
                (markup::caption(&results.summary_with_seed().to_string()))
                nav { "\n"
                    @for (number, chapter) in (1..).zip(chapters) {
                        a href={ "#part-" (number) } { (printable(&chapter.title)) } "\n"
                    }
                } "\n"
            } "\n"
            @for (number, chapter) in (1..).zip(chapters) {
                section id={ "part-" (number) } { "\n" (chapter.content) } "\n"
            }
        } "\n"
    }
}

fn pairings(results: &Results) -> Section {
    let all = results.pairings.len();
    let table = tables::pairings(results, all.saturating_sub(MOST_PAIRINGS));
    let cut =
        (all > MOST_PAIRINGS).then(|| Part::Caption(say!("only-last-pairings", shown = MOST_PAIRINGS, all = all)));
    let about = if results.ranks_by_profit() { say!("pairings-profit-about") } else { say!("pairings-about") };
    let parts = [Part::Caption(about)].into_iter().chain(cut).chain([Part::Table(table)]);
    Section { title: say!("pairings"), parts: parts.collect() }
}

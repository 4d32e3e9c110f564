//! `report.html`: one page that needs no other file.

mod markup;
mod replays;

use super::sections::{self, Part, Section};
use super::{business, tables};
use crate::arena::analysis::what_if::WhatIf;
use crate::arena::tournament::Results;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::scene::svg::svg;
use crate::base::scene::{Palette, Rect};
use crate::base::storage::Location;
use crate::base::text::{Language, say};
use markup::{element, table};

const WIDTH: f32 = 900.0;
const MOST_PAIRINGS: usize = 500;
const MOST_PAIRINGS_PRINTED: usize = 70;

pub async fn save_page(results: &Results, what_if: Option<&WhatIf>, path: &Location, job: &Job) -> Result<()> {
    let mut sections = sections::of_results(results);
    sections.extend(what_if.map(business::of_what_if));
    sections.push(pairings(results));
    let mut blocks: Vec<String> = sections.iter().map(section).collect();
    blocks.insert(blocks.len() - 1, replays::section(results, job)?);
    let mut titles: Vec<String> = sections.iter().map(|section| section.title.clone()).collect();
    titles.insert(titles.len() - 1, say!("replays"));
    let links: String =
        titles.iter().zip(1..).map(|(title, number)| element(&format!("a href=\"#part-{number}\""), title)).collect();
    let body: String = blocks
        .iter()
        .zip(1..)
        .map(|(block, number)| format!("<section id=\"part-{number}\">\n{block}</section>\n"))
        .collect();
    // On paper, the cross table says the same in far fewer pages.
    let is_long = results.pairings.len() > MOST_PAIRINGS_PRINTED;
    let page = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         {}<style>\n{}</style>\n<body data-long=\"{is_long}\">\n<header>\n{}{}<nav>\n{links}</nav>\n</header>\n{body}</html>\n",
        Language::current().code(),
        element("title", &results.setup.name),
        include_str!("report.css"),
        element("h1", &results.setup.name),
        element("p class=\"caption\"", results.summary()),
    );
    Ok(path.write(page)?)
}

fn pairings(results: &Results) -> Section {
    let all = results.pairings.len();
    let table = tables::pairings(results, all.saturating_sub(MOST_PAIRINGS));
    let cut =
        (all > MOST_PAIRINGS).then(|| Part::Caption(say!("only-last-pairings", shown = MOST_PAIRINGS, all = all)));
    let about = if results.is_business() { say!("pairings-profit-about") } else { say!("pairings-about") };
    let parts = [Part::Caption(about)].into_iter().chain(cut).chain([Part::Table(table)]);
    Section { title: say!("pairings"), parts: parts.collect() }
}

fn section(Section { title, parts }: &Section) -> String {
    let part = |part: &Part| match part {
        Part::Caption(words) => element("p class=\"caption\"", words),
        Part::Finding(words) => element("p class=\"finding\"", words),
        Part::Warning(words) => element("p class=\"warning\"", words),
        Part::Table(cells) => table(cells),
        Part::Figure(figure) => {
            let (area, palette) = (Rect::new(0.0, 0.0, WIDTH, figure.height()), &Palette::LIGHT);
            format!("<figure>{}</figure>\n", svg(&figure.draw(area.size(), palette).into(), area, palette.surface))
        }
    };
    [element("h2", title)].into_iter().chain(parts.iter().map(part)).collect()
}

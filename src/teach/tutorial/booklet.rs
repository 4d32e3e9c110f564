//! Writes a booklet as one web page and as a PDF.

use maud::{DOCTYPE, PreEscaped, html};

use super::contents::Booklet;
use super::pages::pages;
use crate::base::problem::Problem;
use crate::base::scene::Color;
use crate::base::scene::pdf::pdf;
use crate::base::scene::svg::svg;
use crate::base::storage::Location;
use crate::base::text::{Language, printable};

impl Booklet {
    /// Writes `STEM.html` and `STEM.pdf`.
    pub fn save(&self, folder: &Location, stem: &str) -> Result<[Location; 2], Problem> {
        let page = folder.join(format!("{stem}.html"));
        let print = folder.join(format!("{stem}.pdf"));
        page.write(self.html())?;
        print.write(pdf(&self.title, &pages(self)))?;
        Ok([page, print])
    }

    fn html(&self) -> String {
        const STYLE: &str = "body { max-width: 1000px; margin: 0 auto; padding: 16px; font: 16px/1.4 'Noto Sans', system-ui, sans-serif; color: #2b2140 }
h2 { margin: 28px 0 10px; color: #6236d9 } p { color: #665a74 } figure { margin: 0; break-inside: avoid } svg { width: 100%; height: auto }
div { display: grid; grid-template-columns: repeat(auto-fill, minmax(260px, 1fr)); gap: 22px } .wide { display: block } .wide svg { width: auto; max-width: 100% }
figcaption { overflow-wrap: anywhere } section { break-inside: avoid } h2 { break-after: avoid } .apart { break-before: page; margin-top: 60vh }
@page { margin: 12mm } @media print { body { padding: 0; font-size: 10pt } h1, p { margin: 0 0 2mm } h2 { margin: 3mm 0 1mm } .apart { margin-top: 0 }
div { grid-template-columns: repeat(3, 1fr); gap: 2mm 6mm } svg { max-height: 52mm } .wide svg { max-height: 190mm } }";
        let page = html! {
            (DOCTYPE)
            html lang=(Language::current().code()) {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (printable(&self.title)) }
                style { (PreEscaped(STYLE)) }
                h1 { (printable(&self.title)) }
                p { (printable(&self.intro)) }
                @for chapter in &self.chapters {
                    section.apart[chapter.starts_page] {
                        h2 { (printable(&chapter.title)) }
                        div.wide[chapter.is_wide] {
                            @for panel in &chapter.panels {
                                figure {
                                    (PreEscaped(svg(&panel.scene, panel.area, Color::WHITE)))
                                    figcaption { (printable(&panel.caption)) }
                                }
                            }
                        }
                    }
                }
                p { (printable(&self.foot)) }
            }
        };
        page.into_string()
    }
}

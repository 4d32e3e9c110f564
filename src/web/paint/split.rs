//! The main thing and its panels. `panels.css` says when they go into a sheet, and `panels.js` switches it.

use maud::{Markup, html};

use super::layout::has_tab_stop;
use super::painter::Painter;
use super::style::rem;
use super::{paint, words};
use crate::base::text::say;
use crate::studio::view::{Icon, Panel, Split};

/// On an upright tablet, a panel up to this width stays before the main thing.
const SLIM: f32 = 240.0;

pub fn split<M>(painter: &mut Painter<'_>, split: &Split<'_, M>) -> Markup {
    let toolbar = split.toolbar.as_ref().map(|toolbar| painter.part("toolbar", |painter| paint(painter, toolbar)));
    let before = panel(painter, "before", split.before.as_ref());
    let main = painter.part("main", |painter| paint(painter, &split.main));
    let after = panel(painter, "after", split.after.as_ref());
    let has_slim = split.after.is_some() && split.before.as_ref().is_some_and(|panel| panel.width <= SLIM);
    html! {
        div.split.wide.high.has-slim[has_slim].starts-shut[split.is_sheet_shut] {
            @if let Some(key) = toolbar { div.toolbar data-part=(key) {} }
            (switch(split))
            (before)
            div.middle role="region" aria-label=(say!("main-part")) data-part=(main)
                tabindex=[(!has_tab_stop(&split.main)).then_some(0)] {}
            (after)
        }
    }
}

fn panel<M>(painter: &mut Painter<'_>, side: &str, panel: Option<&Panel<'_, M>>) -> Markup {
    let Some(panel) = panel else { return html! {} };
    let key = painter.part("panel", |painter| paint(painter, &panel.content));
    html! {
        section.panel data-side=(side) aria-label=(panel.name) style={ "--width:" (rem(panel.width)) } data-part=(key) {}
    }
}

/// The sheet's top edge. The session hears nothing of these buttons.
fn switch<M>(split: &Split<'_, M>) -> Markup {
    html! {
        div.switch {
            @for (side, panel) in [("before", &split.before), ("after", &split.after)] {
                @if let Some(panel) = panel { button data-shows=(side) aria-expanded="false" { span { (panel.name) } } }
            }
            button.Quiet.Tool data-resizes="-1" aria-label=(say!("sheet-smaller")) { (words::icon(Icon::Down, None)) }
            button.Quiet.Tool data-resizes="1" aria-label=(say!("sheet-larger")) { (words::icon(Icon::Down, None)) }
        }
    }
}

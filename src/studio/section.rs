//! One section of a report, as a view.

use super::view::{Group, Length, Mood, Picture, Table, Target, View, card, column, notice, quiet, scrolling, small};
use crate::arena::report::figure::Figure;
use crate::arena::report::sections::{Part, Section};
use crate::base::scene::Outline;
use crate::base::text::say;

/// Wider lines are hard to follow from name to figure.
const WIDEST: f32 = 1400.0;

/// `choose` makes the message for a press on a pairing.
pub fn view<'a, M: 'a>(section: &'a Section, choose: Option<fn(usize) -> M>) -> View<'a, M> {
    marking(section, None, f32::MAX, choose, Vec::new())
}

/// With the entrant of this name marked in its tables and figures. One that needs more than `room` scrolls sideways.
/// `controls` end the rows of its first table.
pub fn marking<'a, M: 'a>(
    section: &'a Section,
    name: Option<&'a str>,
    room: f32,
    choose: Option<fn(usize) -> M>,
    mut controls: Vec<View<'a, M>>,
) -> View<'a, M> {
    let part = |part: &'a Part| -> View<'a, M> {
        match part {
            Part::Caption(words) => quiet(words).into(),
            Part::Finding(words) => notice(Mood::Tip, small(words)).width(Length::Fill).into(),
            Part::Warning(words) => notice(Mood::Warning, small(words)).width(Length::Fill).into(),
            Part::Table(table) => card(View::Table(
                Table {
                    head: table.head.clone(),
                    rows: table.rows.clone(),
                    faces: table.faces.clone(),
                    word_columns: table.word_columns.to_vec(),
                    marked_row: name.and_then(|name| table.row_of(name)),
                },
                std::mem::take(&mut controls),
            ))
            .into(),
            Part::Figure(drawn) if drawn.least_width() > room => {
                let picture = Picture { width: drawn.least_width().into(), ..figure(&**drawn, name, choose) };
                card(scrolling(column![picture.named(&section.title)].width(Length::Fill))).width(Length::Fill).into()
            }
            Part::Figure(drawn) => card(figure(&**drawn, name, choose).named(&section.title)).into(),
        }
    };
    let parts = Group::column(section.parts.iter().map(part)).width(Length::Fill).max_width(WIDEST);
    scrolling(parts).height(Length::Fill).into()
}

fn figure<'a, M: 'a>(figure: &'a dyn Figure, name: Option<&'a str>, choose: Option<fn(usize) -> M>) -> Picture<'a, M> {
    let picture = Picture::new(Length::Fill, figure.height(), move |surface| {
        let mut layer = figure.draw(surface.size, surface.palette);
        for area in name.map(|name| figure.places_of(name, surface.size)).unwrap_or_default() {
            layer.stroke(Outline::rounded(area, 5.0), surface.palette.accent, 2.5);
        }
        layer.into()
    });
    let Some(choose) = choose else { return picture };
    picture.targets(move |size| {
        let target = |(area, pairing)| Target::new(say!("pairing-number", number = pairing + 1), area, choose(pairing));
        figure.pairings(size).into_iter().map(target).collect()
    })
}

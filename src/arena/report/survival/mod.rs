//! What there is to say about a field that has bred.

mod chart;

use super::parts::{Part, Section, Table};
use crate::arena::analysis::Unit;
use crate::arena::analysis::survival::{Fate, Survival};
use crate::arena::tournament::NOTHING;
use crate::base::number;
use crate::base::text::say;
pub use chart::ShareChart;

pub fn section(survival: &Survival) -> Section {
    let mut parts: Vec<Part> = survival.warnings.iter().map(|words| Part::Warning(words.to_string())).collect();
    parts.extend(survival.findings().iter().map(|words| Part::Finding(words.to_string())));
    parts.push(Part::Figure(Box::new(ShareChart::of(survival))));
    parts.push(Part::Caption(say!("survival-about", firms = survival.game.rules.seats())));
    parts.push(Part::Table(table(survival)));
    Section { title: say!("survival"), parts }
}

pub fn table(survival: &Survival) -> Table {
    let row = |fate: &Fate| {
        let died_out = fate.died_out();
        vec![
            fate.name.clone(),
            Unit::Profit.show(fate.first_profit, &survival.game),
            number::percent(fate.peak().1),
            if died_out.is_some() { NOTHING.to_owned() } else { fate.last_share_in_words() },
            died_out.map_or_else(|| NOTHING.to_owned(), |generation| generation.to_string()),
        ]
    };
    let head = vec![
        say!("column-name"),
        say!("survival-first-profit"),
        say!("survival-peak"),
        say!("survival-last-share"),
        say!("survival-died-out"),
    ];
    Table { head, faces: Vec::new(), word_columns: &[0], rows: survival.fates.iter().map(row).collect() }
}

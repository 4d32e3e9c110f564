//! What there is to say about a business game: profit beside duels, the market, and how the ranks hold.

mod payoffs;
mod profits;
mod ranks;
mod yardsticks;

use super::parts::{MOST_IN_FIGURE, Part, Section, Table, note_on_cut};
use crate::arena::analysis::what_if::{Rank, WhatIf};
use crate::arena::tournament::{NOTHING, Results, Standing};
use crate::base::text::{Text, say};
use crate::games::catalog::{Dial, Scenario};
pub use payoffs::payoffs;
use profits::Profits;
use ranks::Ranks;
pub use yardsticks::{landmarks, round_table, yardsticks, yardsticks_of_round};

pub fn standings_table(results: &Results) -> Table {
    let can_go_bust = results.setup.game.market().is_some_and(|market| market.scenario.get(Dial::Cash).is_some());
    let row = |standing: &Standing| {
        let Standing { entrant, tally, .. } = *standing;
        let mut profit = results.points_in_words(standing);
        let mut by_duels = NOTHING.to_owned();
        if tally.played() > 0 {
            let margin = results.statistics.profit_margins.get(entrant).copied().flatten();
            profit.extend(margin.map(|margin| format!(" ± {}", results.show_margin(margin))));
            by_duels = results.rank_by_duels(tally).to_string();
        }
        let mut cells = vec![standing.rank_in_words(), results.name(entrant).to_owned(), profit];
        cells.extend([tally.won, tally.drawn, tally.lost].map(|count| count.to_string()));
        cells.push(by_duels);
        cells.extend(can_go_bust.then(|| results.busts(entrant).to_string()));
        cells
    };
    let mut head = vec![
        say!("column-rank"),
        say!("column-name"),
        say!("column-profit"),
        say!("column-duels-won"),
        say!("column-drawn"),
        say!("column-lost"),
        say!("column-duel-rank"),
    ];
    head.extend(can_go_bust.then(|| say!("column-bust")));
    Table { head, faces: Vec::new(), word_columns: &[1], rows: results.standings.iter().map(row).collect() }
}

/// What stands under the findings.
pub fn standings_parts(results: &Results) -> Vec<Part> {
    let mut about = vec![say!("profits-about")];
    if let Some(market) = results.setup.game.market() {
        about.extend(yardsticks(&market.scenario).iter().map(Text::to_string));
    }
    let margins = results.statistics.profit_margins.iter().any(Option::is_some).then(|| say!("ratings-margin"));
    let mut parts = vec![Part::Figure(Box::new(Profits::of(results, MOST_IN_FIGURE)))];
    parts.extend(note_on_cut(MOST_IN_FIGURE, results.standings.len()));
    parts.extend([Part::Caption(about.join(" ")), Part::Table(standings_table(results))]);
    parts.push(Part::Caption(format!("{} {}", results.setup.rules_in_words(), margins.unwrap_or_default())));
    parts
}

/// The story, the yardsticks, the payoffs and every setting.
pub fn market(scenario: &Scenario) -> Section {
    let mut parts = vec![Part::Caption(format!("{}: {}", scenario.title(), scenario.in_figures()))];
    parts.extend(scenario.story_lines().into_iter().map(Part::Caption));
    parts.extend(yardsticks(scenario).iter().map(|words| Part::Finding(words.to_string())));
    parts.extend(payoffs(scenario));
    parts.extend(landmarks(scenario).map(|words| Part::Caption(words.to_string())));
    let setting = |dial: Dial| {
        let value = scenario.get(dial).filter(|value| *value != 0.0 || dial.usual(scenario.trade) != Some(0.0))?;
        Some(vec![dial.title().to_string(), dial.show(value)])
    };
    parts.push(Part::Table(Table {
        head: vec![say!("column-setting"), say!("word-value")],
        faces: Vec::new(),
        word_columns: &[0, 1],
        rows: scenario.trade.dials().filter(|dial| scenario.uses(*dial)).filter_map(setting).collect(),
    }));
    Section { title: say!("scenario"), parts }
}

pub fn of_what_if(what_if: &WhatIf) -> Section {
    let mut parts: Vec<Part> = what_if.warnings.iter().map(|words| Part::Warning(words.to_string())).collect();
    parts.extend(what_if.findings().iter().map(|words| Part::Finding(words.to_string())));
    parts.push(Part::Figure(Box::new(what_if_figure(what_if))));
    parts.extend(note_on_cut(MOST_IN_FIGURE, what_if.names.len()));
    parts.push(Part::Caption(what_if.about.to_string()));
    Section { title: say!("what-if"), parts }
}

pub fn what_if_figure(what_if: &WhatIf) -> Ranks {
    Ranks { what_if: what_if.clone(), shown: what_if.names.len().min(MOST_IN_FIGURE) }
}

/// The figure's content, for a terminal.
pub fn what_if_table(what_if: &WhatIf) -> Table {
    let cell = |Rank { rank, interval: [best, worst], .. }: &Rank| {
        if best == worst { rank.to_string() } else { format!("{rank} ({best}–{worst})") }
    };
    let rows = what_if
        .cases
        .iter()
        .map(|case| [case.title.to_string()].into_iter().chain(case.ranks.iter().map(cell)).collect());
    Table {
        head: [String::new()].into_iter().chain(what_if.names.clone()).collect(),
        faces: Vec::new(),
        word_columns: &[0],
        rows: rows.collect(),
    }
}

//! `standings.csv`, as spreadsheets expect it.

use crate::arena::tournament::{Results, Standing};
use crate::base::number;
#[cfg(feature = "server")]
use crate::base::storage::Location;
use crate::base::text::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Commas and decimal points
    #[default]
    Comma,
    /// Semicolons and decimal commas, for German Excel
    Semicolon,
}

impl Dialect {
    /// What a spreadsheet in the current language expects.
    pub fn of_language() -> Self {
        if Language::current() == Language::German { Self::Semicolon } else { Self::Comma }
    }

    /// Of a table that was written before.
    #[cfg(feature = "server")]
    pub(super) fn of_file(path: &Location) -> Option<Self> {
        let content = path.read_text().ok()?;
        Some(if content.starts_with("rank;") { Self::Semicolon } else { Self::Comma })
    }

    pub fn writer(self) -> csv::Writer<Vec<u8>> {
        let delimiter = match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
        };
        // Without the byte order mark, Excel garbles umlauts.
        csv::WriterBuilder::new().delimiter(delimiter).from_writer("\u{feff}".as_bytes().to_vec())
    }

    /// To two decimals.
    pub fn figure(self, figure: f64) -> String {
        let rounded = number::exact((figure * 100.0).round() / 100.0);
        match self {
            Self::Comma => rounded,
            Self::Semicolon => rounded.replace('.', ","),
        }
    }
}

pub fn standings(results: &Results, dialect: Dialect) -> std::io::Result<Vec<u8>> {
    let mut writer = dialect.writer();
    let last = if results.ranks_by_profit() { ["bust", "margin"] } else { ["rating", "margin"] };
    writer.write_record(["rank", "name", "points", "played", "won", "drawn", "lost"].into_iter().chain(last))?;
    let figure = |figure: f64| dialect.figure(figure);
    for Standing { rank, entrant, points, tally } in &results.standings {
        let points = if tally.played() > 0 { figure(*points) } else { String::new() };
        let lead = [rank.map(|rank| rank.to_string()).unwrap_or_default(), as_text(results.name(*entrant)), points];
        let counts = [tally.played(), tally.won, tally.drawn, tally.lost].map(|count| count.to_string());
        let last = match results.statistics.profit_margins.get(*entrant) {
            Some(margin) => [Some(results.busts(*entrant) as f64), *margin],
            None => {
                let rating = results.statistics.ratings[*entrant];
                [Some(rating.elo.round()), rating.margin.map(f64::round)]
            }
        };
        writer
            .write_record(lead.into_iter().chain(counts).chain(last.map(|one| one.map(figure).unwrap_or_default())))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// A spreadsheet would run a name such as `=1+1` as a formula.
pub fn as_text(name: &str) -> String {
    if name.starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.to_owned() }
}

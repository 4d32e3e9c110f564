//! From an upload to an entry. An upload has no folder, so it can name no file on this computer.

use std::sync::Arc;

use crate::base::problem::{Error, Problem, Result};
use crate::base::store;
use crate::base::text::text;
use crate::catalog::{self, Entry, HouseRules};
use crate::player::Recipe;
use crate::server::refusal::{Answer, Ground, Refusal};
use crate::strategy::check::Checked;
use crate::strategy::{self, Document, Origin, Source};

pub struct Accepted {
    /// With all that it uses inside.
    pub packed: Document,
    pub warnings: Vec<Problem>,
}

pub fn accept(upload: &[u8], game: &'static Entry, rules: &HouseRules) -> Answer<Accepted> {
    let unsound =
        |error: Error| Refusal { problems: error.problems, ..Ground::Unsound.because(text!("hand-in-unsound")) };
    check(upload, game, rules).map_err(unsound)
}

fn check(upload: &[u8], game: &'static Entry, rules: &HouseRules) -> Result<Accepted> {
    let source = Arc::new(Source::parse(Origin::Upload, &store::text_of(upload)?)?);
    let report = rules.apply_to(catalog::check(source.clone()));
    let (errors, mut warnings): (Vec<Problem>, _) = report.problems().into_iter().partition(Problem::is_error);
    Error::unless_none(errors)?;
    let strategy = report.into_checked()?;
    game.players.admit(&Recipe::Graph(strategy.clone()))?;
    warnings.extend(catalog::Trial::of(game).forfeit(&strategy, rules.max_steps).map(Problem::from));
    let packed = strategy::pack(&source)?;
    entry(&strategy::to_yaml(&packed))?;
    Ok(Accepted { packed, warnings })
}

/// Reads an entry's file as it was written.
pub fn entry(content: &str) -> Result<Arc<Checked>> {
    catalog::check(Arc::new(Source::parse(Origin::Upload, content)?)).into_checked()
}

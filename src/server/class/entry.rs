//! From an upload to an entry, and whether that would play. An upload has no folder, so it can name no file on this computer.

use std::sync::Arc;

use crate::base::encoding;
use crate::base::problem::{Error, Problem, Result};
use crate::base::text::{Text, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{self, Origin, Source};
use crate::games::catalog::{self, AnyGame, HouseRules, Trial};
use crate::server::refusal::{Answer, Ground, Refusal};

/// What an entry is judged by.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub game: AnyGame,
    pub rules: HouseRules,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Plays,
    Forfeits(Text),
    LeftOut(Vec<Text>),
}

/// A team's entry.
#[derive(Clone, Debug)]
pub struct HandIn {
    /// A strategy file with all that it uses inside.
    pub content: String,
    /// An earlier release may have accepted what this one does not.
    pub strategy: Result<Arc<Checked>>,
    judged: Option<(Terms, Verdict)>,
    /// How much it has of a forbidden strategy, if that is much. Only the leader is shown it.
    pub near_copy: Option<Text>,
}

pub struct Accepted {
    /// With all that it uses inside.
    pub packed: String,
    pub warnings: Vec<Problem>,
    pub verdict: Verdict,
    pub near_copy: Option<Text>,
}

impl HandIn {
    pub fn read(content: String) -> Self {
        Self { strategy: checked(&content), content, judged: None, near_copy: None }
    }

    /// `None` until it has been judged.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.judged.as_ref().map(|(_, verdict)| verdict)
    }

    pub fn is_judged_by(&self, terms: &Terms) -> bool {
        self.judged.as_ref().is_some_and(|(earlier, _)| earlier == terms)
    }

    pub fn judge(&self, terms: &Terms) -> Verdict {
        if let Some(verdict) = self.verdict().filter(|_| self.is_judged_by(terms)) {
            return verdict.clone();
        }
        let verdict = self.strategy.clone().and_then(|strategy| terms.try_out(&strategy));
        // Without their lines, which are those of a file that the team has never seen.
        verdict.unwrap_or_else(|error| Verdict::LeftOut(error.problems.into_iter().map(|one| one.message).collect()))
    }

    pub fn with_verdict(&self, terms: &Terms, verdict: Verdict, near_copy: Option<Text>) -> Arc<Self> {
        Arc::new(Self { judged: Some((terms.clone(), verdict)), near_copy, ..self.clone() })
    }
}

impl Terms {
    pub fn accept(&self, upload: &[u8]) -> Answer<Accepted> {
        let unsound =
            |error: Error| Refusal { problems: error.problems, ..Ground::Unsound.because(text!("hand-in-unsound")) };
        self.check(upload).map_err(unsound)
    }

    fn check(&self, upload: &[u8]) -> Result<Accepted> {
        let source = Arc::new(Source::parse(Origin::Upload, &encoding::text_of(upload)?)?);
        let report = self.rules.apply_to(catalog::check(source.clone()));
        let (errors, mut warnings): (Vec<Problem>, _) = report.problems().into_iter().partition(Problem::is_error);
        Error::unless_none(errors)?;
        let strategy = report.into_checked()?;
        let (verdict, near_copy) = (self.try_out(&strategy)?, self.near_copy(&strategy));
        if let Verdict::Forfeits(failure) = &verdict {
            warnings.insert(0, failure.clone().into());
        }
        let packed = strategy::to_yaml(&strategy::pack(&source)?);
        checked(&packed)?;
        Ok(Accepted { packed, warnings, verdict, near_copy })
    }

    pub fn near_copy(&self, strategy: &Checked) -> Option<Text> {
        self.rules.near_copy(strategy, &Trial::of(&self.game))
    }

    fn try_out(&self, strategy: &Arc<Checked>) -> Result<Verdict> {
        self.game.players.admit(&PlayerSpec::Graph(strategy.clone()))?;
        self.rules.admit(strategy)?;
        let failure = Trial::of(&self.game).forfeit(strategy, self.rules.max_steps);
        Ok(failure.map_or(Verdict::Plays, Verdict::Forfeits))
    }
}

/// An upload that was accepted once, as an entry's file would hold it. One that no longer reads stays as it is.
pub fn packed(upload: String) -> String {
    let packed = checked(&upload).and_then(|strategy| strategy::pack(&strategy.source));
    packed.map_or(upload, |document| strategy::to_yaml(&document))
}

fn checked(content: &str) -> Result<Arc<Checked>> {
    catalog::check(Arc::new(Source::parse(Origin::Upload, content)?)).into_checked()
}

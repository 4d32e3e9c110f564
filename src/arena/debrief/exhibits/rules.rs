//! The rules that the firms followed, with the best first. Those who share one share a card.

use indexmap::IndexMap;

use crate::arena::analysis::closest_rule::LEAST_ROUNDS;
use crate::arena::debrief::charts::{Content, RuleCard};
use crate::arena::debrief::exhibit::{Exhibit, paragraph};
use crate::arena::debrief::figures::{Debrief, Profit};
use crate::arena::debrief::participant::{Participant, Role, Rule};
use crate::arena::debrief::rule_terms::RuleTerms;
use crate::arena::debrief::sentences::Sentences;
use crate::base::text::say;

const MOST_CARDS: usize = 42;

pub fn exhibit(debrief: &Debrief, own: Option<usize>) -> Option<Exhibit> {
    let mut groups: IndexMap<_, Vec<&Profit>> = IndexMap::new();
    let mut hidden = 0_usize;
    let mut too_few_rounds = 0_usize;
    let mut without_rule = Vec::new();
    for profit in &debrief.profits {
        let Participant { role, rule, .. } = &debrief.participants[profit.participant];
        match rule {
            Rule::None => without_rule.push(profit),
            Rule::TooFewRounds => {
                too_few_rounds += 1;
                without_rule.push(profit);
            }
            Rule::Hidden => hidden += 1,
            Rule::Open { strategy, shows_parts } => {
                groups.entry((strategy.fingerprint().0, *role == Role::Person, *shows_parts)).or_default().push(profit);
            }
        }
    }
    let mut groups: Vec<Vec<&Profit>> = groups.into_values().collect();
    groups.sort_by(|a, b| average(b).total_cmp(&average(a)));
    let Some(best) = groups.first() else {
        let (headline, caption) = (say!("debrief-rules-secret"), say!("debrief-rules-hidden", count = hidden));
        let content = Content::Rules(Vec::new());
        return (hidden > 0).then(|| Exhibit { title: say!("debrief-rules"), headline, caption, content });
    };
    let has_people = groups.iter().any(|group| debrief.participants[group[0].participant].role == Role::Person);
    let undescribed = without_rule.len() - too_few_rounds;
    let headline = match debrief.closest_rule(best[0].participant) {
        _ if too_few_rounds > 0 && undescribed == 0 && !has_people => say!("debrief-rules-too-short"),
        _ if groups.len() == 1 && hidden > 0 => say!("debrief-rules-secret"),
        _ if groups.len() == 1 && without_rule.is_empty() => say!("debrief-rules-one"),
        _ if groups.len() == 1 => {
            let members: Vec<usize> = best.iter().map(|profit| profit.participant).collect();
            say!("debrief-rules-few", names = debrief.names(&members, 3))
        }
        Some(rule) if without_rule.is_empty() || average(best) > average(&without_rule) => {
            say!("debrief-rules-people", rule = rule, profit = debrief.money(average(best)))
        }
        _ => {
            let gap = debrief.money(average(best) - average(groups.last()?));
            say!("debrief-rules-headline", count = groups.len(), gap = gap)
        }
    };
    let cards: Vec<RuleCard> =
        groups.iter().take(MOST_CARDS).filter_map(|group| debrief.rule_card(group, own)).collect();
    let caption = paragraph([
        Some(say!("debrief-rules-about")),
        (hidden > 0).then(|| say!("debrief-rules-hidden", count = hidden)),
        (too_few_rounds > 0).then(|| say!("debrief-rules-too-few", count = too_few_rounds, least = LEAST_ROUNDS)),
        (undescribed > 0).then(|| say!("debrief-rules-without", count = undescribed)),
        has_people.then(|| say!("debrief-rules-closest")),
        (groups.len() > MOST_CARDS).then(|| say!("only-the-best", shown = MOST_CARDS, all = groups.len())),
        debrief.glossary(&cards),
    ]);
    Some(Exhibit { title: say!("debrief-rules"), headline, caption, content: Content::Rules(cards) })
}

fn average(group: &[&Profit]) -> f64 {
    group.iter().map(|profit| profit.amount).sum::<f64>() / group.len().max(1) as f64
}

impl Debrief {
    /// Its name, for a person.
    fn closest_rule(&self, participant: usize) -> Option<&str> {
        match &self.participants[participant] {
            Participant { role: Role::Person, rule: Rule::Open { strategy, .. }, .. } => {
                Some(&strategy.document().name)
            }
            _ => None,
        }
    }

    /// What the words on these cards mean in this market.
    pub(in crate::arena::debrief) fn glossary(&self, cards: &[RuleCard]) -> Option<String> {
        let used = cards.iter().flat_map(|card| card.sentences.used.iter().copied()).collect();
        RuleTerms::of(&self.game)?.glossary(&used)
    }

    /// Of participants with one rule. `None` if it cannot be told.
    pub(in crate::arena::debrief) fn rule_card(&self, group: &[&Profit], own: Option<usize>) -> Option<RuleCard> {
        let mut members: Vec<usize> = group.iter().map(|profit| profit.participant).collect();
        members.sort_by_key(|member| Some(*member) != own);
        let first = *members.first()?;
        let Rule::Open { strategy, shows_parts } = &self.participants[first].rule else { return None };
        let earned = say!("debrief-card-profit", count = members.len(), profit = self.money(average(group)));
        let about = match self.closest_rule(first) {
            Some(rule) => format!("{} · {earned}", say!("debrief-card-closest", rule = rule)),
            None => earned,
        };
        let sentences = Sentences::of(strategy, *shows_parts, &self.game.terms(), RuleTerms::of(&self.game).as_ref());
        Some(RuleCard { names: self.names(&members, 3), about, is_own: Some(first) == own, sentences })
    }
}

//! What a live market that has ended comes to. It is worked out once, for all pages.

use std::collections::HashMap;
use std::sync::Arc;

use super::class::{Class, TeamId};
use crate::arena::analysis::closest_rule::ClosestRule;
use crate::arena::debrief::{Debrief, Participant, Role, Rule};
use crate::arena::live::{LiveMarket, StandIn};
use crate::base::text::{Language, Text, say, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Document, Origin, Source};
use crate::games::catalog;

pub struct LiveDebrief {
    pub market: Arc<LiveMarket>,
    pub closest_rules: HashMap<TeamId, ClosestRule>,
    /// In the order of the debrief's participants.
    runners: Vec<Runner>,
    /// What the class was when it was made: the names of the teams in it, and whether their graphs were open.
    names: Vec<Option<String>>,
    is_revealed: bool,
    in_languages: [Arc<Debrief>; Language::ALL.len()],
}

/// Whom a firm's play is put down to: its last manager, or else its strategy.
#[derive(Clone, PartialEq)]
enum Runner {
    Person(TeamId),
    Strategy(StandIn),
}

impl Runner {
    fn team(&self) -> Option<TeamId> {
        match self {
            Self::Person(team) | Self::Strategy(StandIn::HandIn { team, .. }) => Some(*team),
            Self::Strategy(StandIn::Bundled(_)) => None,
        }
    }
}

impl LiveDebrief {
    pub fn new(
        market: Arc<LiveMarket>,
        class: &Class,
        closest_rules: HashMap<TeamId, ClosestRule>,
        strategy_of: impl Fn(&StandIn) -> Option<PlayerSpec>,
    ) -> Self {
        let mut runners = Vec::new();
        let mut records = Vec::new();
        for (number, table) in (0..).zip(&market.tables) {
            let mut players = Vec::new();
            for firm in &table.firms {
                let runner = match &firm.manager {
                    Some(manager) => Runner::Person(manager.team),
                    None => Runner::Strategy(firm.stand_in.clone()),
                };
                players.push(runners.iter().position(|known| *known == runner).unwrap_or_else(|| {
                    runners.push(runner);
                    runners.len() - 1
                }));
            }
            records.push(table.record(players.into_iter().collect(), number));
        }

        let spoken = Language::current();
        let in_languages = Language::ALL.map(|language| {
            language.make_current();
            let participant = |runner: &Runner| match runner {
                Runner::Person(team) => person(*team, &market, class, closest_rules.get(team)),
                Runner::Strategy(stand_in) => strategy(stand_in, class, strategy_of(stand_in)),
            };
            let participants = runners.iter().map(participant).collect();
            let mut debrief = Debrief::of_live(&market.game, participants, records.clone());
            debrief.warnings.extend(latecomers(&market, class));
            Arc::new(debrief)
        });
        spoken.make_current();
        let names = runners.iter().map(|runner| name_in(class, runner).cloned()).collect();
        Self { market, closest_rules, runners, names, is_revealed: class.is_revealed, in_languages }
    }

    /// Not once a name in it has been struck, or the graphs have been hidden again.
    pub fn is_true_of(&self, class: &Class) -> bool {
        class.shown_market().is_some_and(|shown| Arc::ptr_eq(shown, &self.market))
            && self.is_revealed == class.is_revealed
            && self.runners.iter().zip(&self.names).all(|(runner, name)| name_in(class, runner) == name.as_ref())
    }

    /// In the reader's language.
    pub fn debrief(&self) -> &Arc<Debrief> {
        &self.in_languages[Language::current() as usize]
    }

    pub fn participant_of(&self, team: TeamId) -> Option<usize> {
        self.runners.iter().position(|runner| *runner == Runner::Person(team))
    }

    /// Whether it is a person who is still in the class. A hand-in's team has its handout as a person.
    pub fn gets_handout(&self, participant: usize) -> bool {
        matches!(self.runners[participant], Runner::Person(team) if self.market.seat_of(team).is_some())
    }
}

fn name_in<'a>(class: &'a Class, runner: &Runner) -> Option<&'a String> {
    Some(&class.team(runner.team()?).ok()?.name)
}

fn person(team: TeamId, market: &LiveMarket, class: &Class, closest: Option<&ClosestRule>) -> Participant {
    let rule = match closest {
        Some(closest) if closest.has_too_few_rounds() => Rule::TooFewRounds,
        _ => closest.and_then(fitting_rule).unwrap_or(Rule::None),
    };
    let remark = closest.map(|closest| closest.fit_in_words().unwrap_or_else(|| closest.in_words()));
    let manager = market.managers().find(|manager| manager.team == team);
    let chosen_rounds = manager.map(|manager| manager.chosen_rounds.clone());
    Participant { remark, chosen_rounds, ..Participant::new(&class.name_of(team), Role::Person, rule) }
}

fn fitting_rule(closest: &ClosestRule) -> Option<Rule> {
    let document = Document { name: closest.name()?, ..closest.document()? };
    Some(Rule::of(&catalog::check(Arc::new(Source::new(Origin::Upload, Arc::new(document)))).into_checked().ok()?))
}

/// The debrief is for the projector, so a hand-in's rule is in it only once the graphs are revealed.
fn strategy(stand_in: &StandIn, class: &Class, spec: Option<PlayerSpec>) -> Participant {
    let rule = spec.as_ref().and_then(PlayerSpec::checked).map_or(Rule::None, Rule::of);
    match stand_in {
        StandIn::Bundled(stem) => {
            Participant::new(&spec.map_or_else(|| stem.clone(), |spec| spec.title()), Role::Bundled, rule)
        }
        StandIn::HandIn { team, .. } => {
            let rule = if class.is_revealed || spec.is_none() { rule } else { Rule::Hidden };
            Participant::new(&say!("live-strategy-of", name = class.name_of(*team)), Role::Team, rule)
        }
    }
}

fn latecomers(market: &LiveMarket, class: &Class) -> Option<Text> {
    let late = market.people().filter(|(_, manager)| manager.first_round > 1);
    let names: Vec<String> = late.map(|(_, manager)| class.name_of(manager.team)).collect();
    (!names.is_empty()).then(|| text!("live-latecomers", names = names.join(", ")))
}

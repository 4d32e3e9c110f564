//! Is A better than B? They play each random opening from both seats, or share tables of more firms.

use super::compare_at_tables::SharedTables;
use super::estimate::{Estimate, Unit};
use super::gauntlet::Gauntlet;
use crate::arena::tournament::statistics::Interval;
use crate::arena::tournament::{self, Entrant, Forfeits, Lineup, Setup, System, Tally};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::player::PlayerSpec;
use crate::games::catalog::{Ability, AnyGame};

pub const USUAL_GAMES: u64 = 400;
pub const USUAL_OPENING: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Better,
    Worse,
    Undecided,
}

/// As A sees it.
#[derive(Clone, Debug)]
pub struct Comparison {
    game: AnyGame,
    pub names: [String; 2],
    pub tally: Tally,
    pub distinct: u64,
    opening: u32,
    /// For A's share of the points. Games with no chance in them have none.
    pub interval: Option<Interval>,
    pub verdict: Verdict,
    /// In a market, this decides the verdict.
    pub profits: Option<ComparedProfits>,
    pub notes: Vec<Text>,
}

/// In a game, on average.
#[derive(Clone, Copy, Debug)]
pub struct ComparedProfits {
    /// A's and B's, against each other.
    pub in_duel: [f64; 2],
    /// For the difference. `None` if there were too few games to tell.
    pub margin: Option<f64>,
    /// How much more A earns than B against the bundled strategies, since winning duels is not what pays.
    pub lead_in_field: Estimate,
}

/// Four random moves would leave little of a very short game, and would start a price war.
pub fn usual_setup(game: &AnyGame, seed: Seed) -> Setup {
    let longest = (game.rules.most_plies() / 4).min(game.rules.most_opening_plies());
    let opening = if game.has(Ability::Market) { 0 } else { USUAL_OPENING.min(longest) };
    Setup { games: USUAL_GAMES, opening, seed, ..Setup::new("", game, System::AllVsAll) }
}

pub async fn compare(setup: &Setup, specs: [PlayerSpec; 2], job: &Job) -> Result<Option<Comparison>> {
    let mut names = specs.each_ref().map(PlayerSpec::name);
    if names[0] == names[1] {
        names = ["A", "B"].map(|letter| format!("{} ({letter})", names[0]));
    }
    if setup.has_tables() {
        return at_tables(setup, &specs, names, job).await;
    }
    let results = tournament::run(setup, &lineup(&specs, &names), job, &mut ()).await?;
    if !results.is_complete {
        return Ok(None);
    }
    let pairing = &results.pairings[0];
    let interval = results.interval(pairing);
    let mut profits = None;
    if let (Some(in_duel), Some(earnings)) = (pairing.profits(), &pairing.earnings) {
        let Some(lead_in_field) = lead_in_field(setup, &specs, job).await? else { return Ok(None) };
        let margin = earnings.lead.margin().or(pairing.is_exact().then_some(0.0));
        profits = Some(ComparedProfits { in_duel, margin, lead_in_field });
    }
    let verdict = match (profits, interval) {
        (Some(profits), _) => profits.verdict(),
        (None, Some(Interval { low, high })) => Verdict::of_lead(low - 0.5, high - 0.5),
        (None, None) => {
            let lead = pairing.tally.share() - 0.5;
            Verdict::of_lead(lead, lead)
        }
    };
    Ok(Some(Comparison {
        game: setup.game.clone(),
        names,
        tally: pairing.tally,
        distinct: pairing.distinct,
        interval,
        verdict,
        profits,
        opening: setup.opening,
        notes: results.notes_but_on_repeats(),
    }))
}

async fn at_tables(
    setup: &Setup,
    specs: &[PlayerSpec; 2],
    names: [String; 2],
    job: &Job,
) -> Result<Option<Comparison>> {
    setup.check_opening()?;
    let Some(tables) = SharedTables::play(setup, specs, job).await? else { return Ok(None) };
    let Some(lead_in_field) = lead_in_field(setup, specs, job).await? else { return Ok(None) };
    let profits = ComparedProfits { in_duel: tables.profits(), margin: tables.lead.margin(), lead_in_field };
    let mut notes = vec![text!("compare-at-tables", firms = setup.seats())];
    for (name, forfeits) in names.iter().zip(&tables.forfeits) {
        let Some(Forfeits { count, first_reason }) = forfeits else { continue };
        notes.push(setup.forfeits_in_words(name, *count, first_reason.clone()));
    }
    Ok(Some(Comparison {
        game: setup.game.clone(),
        names,
        tally: tables.tally,
        distinct: tables.distinct(),
        interval: None,
        verdict: profits.verdict(),
        profits: Some(profits),
        opening: setup.opening,
        notes,
    }))
}

fn lineup(specs: &[PlayerSpec; 2], names: &[String; 2]) -> Lineup {
    let mut entrants = Vec::new();
    for (spec, name) in specs.iter().zip(names) {
        entrants.push(Entrant { past: Default::default(), file: name.clone(), name: name.clone(), spec: spec.clone() });
    }
    Lineup { entrants, rejected: Vec::new(), warnings: Vec::new(), likenesses: Vec::new(), folder_forbid: Vec::new() }
}

async fn lead_in_field(setup: &Setup, [a, b]: &[PlayerSpec; 2], job: &Job) -> Result<Option<Estimate>> {
    let gauntlet = Gauntlet { seed: setup.seed, ..Gauntlet::usual(&setup.game, a) };
    job.announce(2 * gauntlet.games());
    let Some(of_a) = gauntlet.play(a, job).await? else { return Ok(None) };
    let Some(of_b) = gauntlet.play(b, job).await? else { return Ok(None) };
    Ok(of_a.scorecard.gain_over(&of_b.scorecard))
}

impl ComparedProfits {
    fn verdict(self) -> Verdict {
        let lead = self.in_duel[0] - self.in_duel[1];
        self.margin.map_or(Verdict::Undecided, |margin| Verdict::of_lead(lead - margin, lead + margin))
    }
}

impl Verdict {
    /// From the ends of the interval for A's lead.
    fn of_lead(low: f64, high: f64) -> Self {
        if low > 0.0 {
            Self::Better
        } else if high < 0.0 {
            Self::Worse
        } else {
            Self::Undecided
        }
    }

    /// In JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Better => "better",
            Self::Worse => "worse",
            Self::Undecided => "undecided",
        }
    }
}

impl Comparison {
    pub fn headline(&self) -> Text {
        let [a, b] = &self.names;
        match self.verdict {
            Verdict::Better if self.profits.is_some() => text!("duel-earns-more", a = a, b = b),
            Verdict::Worse if self.profits.is_some() => text!("duel-earns-less", a = a, b = b),
            Verdict::Undecided if self.profits.is_some() => text!("duel-earns-alike", a = a, b = b),
            Verdict::Better => text!("compare-better", a = a, b = b),
            Verdict::Worse => text!("compare-worse", a = a, b = b),
            Verdict::Undecided => text!("compare-undecided", a = a, b = b),
        }
    }

    /// What stands under the headline.
    pub fn details(&self) -> Vec<Text> {
        let mut lines = match self.profits {
            Some(profits) => self.profits_in_words(profits),
            None => vec![self.points_in_words()],
        };
        lines.extend_from_slice(&self.notes);
        lines
    }

    fn profits_in_words(&self, profits: ComparedProfits) -> Vec<Text> {
        let [a, b] = &self.names;
        let [own, other] = profits.in_duel;
        let money = |amount| Unit::Profit.show(amount, &self.game);
        let duel = text!(
            "duel-figures",
            own = money(own),
            other = money(other),
            gap = money((own - other).abs()),
            margin = profits.margin.map_or_else(|| "?".to_owned(), money),
            games = self.tally.played()
        );
        vec![duel, text!("duel-field", a = a, b = b, lead = profits.lead_in_field.change_with_margin(&self.game))]
    }

    fn points_in_words(&self) -> Text {
        let share = number::percent(self.tally.share());
        let share = match self.interval {
            Some(Interval { low, high }) => {
                text!("share-between", share = share, low = number::percent(low), high = number::percent(high))
            }
            None => text!("share-without-chance", share = share),
        };
        text!(
            "compare-figures",
            name = &self.names[0],
            won = self.tally.won,
            drawn = self.tally.drawn,
            lost = self.tally.lost,
            share = share,
            distinct = self.distinct,
            opening = self.opening
        )
    }
}

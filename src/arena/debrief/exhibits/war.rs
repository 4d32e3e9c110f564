//! Who started the price war.

use crate::arena::debrief::charts::{Bar, Bars, Content, FIRM_HUES, Lines, Look, Series};
use crate::arena::debrief::course::Course;
use crate::arena::debrief::exhibit::{Exhibit, paragraph};
use crate::arena::debrief::figures::{Debrief, DistinctMarket};
use crate::arena::debrief::price_war::{ANSWER_ROUNDS, Cause, PriceWar};
use crate::base::number;
use crate::base::text::say;

const MOST_BARS: usize = 20;
const MOST_PANELS: usize = 24;
/// Of those who only opened lowest, the caption names so many.
const MOST_OPENERS: usize = 3;

/// One participant's markets.
#[derive(Clone, Copy, Default)]
pub struct Starts {
    pub markets: usize,
    pub wars: usize,
    pub started: usize,
    /// Those of the started ones in which it only opened lowest.
    pub opened: usize,
}

impl Starts {
    fn share(self) -> f64 {
        self.started as f64 / self.markets.max(1) as f64
    }
}

impl Debrief {
    /// For each participant.
    pub(in crate::arena::debrief) fn starts(&self) -> Vec<Starts> {
        let mut all = vec![Starts::default(); self.participants.len()];
        for market in &self.distinct {
            let starters = starters(market);
            for participant in &market.record.players {
                let starts = &mut all[*participant];
                starts.markets += market.times;
                starts.wars += if market.war.is_some() { market.times } else { 0 };
                if starters.contains(participant) {
                    starts.started += market.times;
                    starts.opened += if began_with_opening(market) { market.times } else { 0 };
                }
            }
        }
        all
    }

    /// In how many markets a war began in this way.
    fn wars(&self, is_counted: fn(&Cause) -> bool) -> usize {
        let has_one = |market: &&DistinctMarket| market.war.as_ref().is_some_and(|war| is_counted(&war.cause));
        self.distinct.iter().filter(has_one).map(|market| market.times).sum()
    }
}

fn began_with_opening(market: &DistinctMarket) -> bool {
    market.war.as_ref().is_some_and(|war| war.is_opening)
}

fn starters(market: &DistinctMarket) -> Vec<usize> {
    let Some(PriceWar { cause: Cause::Firms(seats), .. }) = &market.war else { return Vec::new() };
    seats.iter().map(|seat| market.record.players[*seat]).collect()
}

pub fn exhibit(debrief: &Debrief, own: Option<usize>) -> Exhibit {
    let subject = debrief.subject.key();
    let (headline, about, content) = if debrief.is_live && debrief.distinct.len() <= MOST_PANELS {
        by_market(debrief)
    } else {
        by_participant(debrief, own)
    };
    let headline = match headline {
        Some(headline) => headline,
        None if debrief.wars(|_| true) == 0 => say!("debrief-war-none", subject = subject),
        None => say!("debrief-war-nobody", subject = subject),
    };
    let meaning = say!("debrief-war-about", subject = subject, rounds = ANSWER_ROUNDS);
    let caption = paragraph([Some(about), Some(meaning), debrief.note_on_sample()]);
    Exhibit { title: say!("debrief-war", subject = subject), headline, caption, content }
}

/// A headline if anybody started a war, how to read the chart, and the chart.
type Finding = (Option<String>, String, Content);

fn by_participant(debrief: &Debrief, own: Option<usize>) -> Finding {
    let starts = debrief.starts();
    let mut order: Vec<usize> = debrief.profits.iter().map(|profit| profit.participant).collect();
    order.retain(|place| starts[*place].markets > 0);
    order.sort_by(|a, b| starts[*b].share().total_cmp(&starts[*a].share()));
    let most = order.first().map_or(0.0, |first| starts[*first].share());
    if most == 0.0 {
        return by_cause(debrief);
    }
    let leaders: Vec<usize> = order.iter().copied().filter(|place| starts[*place].share() == most).collect();
    let only_opened = |place: &usize| starts[*place].started > 0 && starts[*place].opened == starts[*place].started;
    let how = if leaders.iter().all(only_opened) {
        "opening"
    } else if leaders.iter().all(|place| starts[*place].opened == 0) {
        "cut"
    } else {
        "either"
    };
    let openers: Vec<usize> = order.iter().copied().filter(only_opened).collect();
    let headline = say!(
        "debrief-war-most",
        how = how,
        subject = debrief.subject.key(),
        names = debrief.names(&leaders, 2),
        count = leaders.len(),
        share = number::percent(most)
    );
    let bar = |place: &usize| Bar {
        name: debrief.name(*place),
        value: starts[*place].share(),
        words: number::percent(starts[*place].share()),
        margin: None,
        is_pale: debrief.is_guest(*place),
        is_own: Some(*place) == own,
    };
    let share = |markets: usize| number::percent(markets as f64 / debrief.markets.len().max(1) as f64);
    let unstarted = debrief.wars(|cause| !matches!(cause, Cause::Firms(_)));
    let about = paragraph([
        Some(say!("debrief-war-bars", wars = share(debrief.wars(|_| true)))),
        (!openers.is_empty()).then(|| {
            let names = debrief.names(&openers, MOST_OPENERS);
            say!("debrief-war-openers", subject = debrief.subject.key(), names = names)
        }),
        (unstarted > 0).then(|| say!("debrief-war-unstarted", share = share(unstarted))),
        (order.len() > MOST_BARS).then(|| say!("debrief-war-first", shown = MOST_BARS, all = order.len())),
    ]);
    let bars = Bars::new(order.iter().take(MOST_BARS).map(bar).collect(), Vec::new());
    (Some(headline), about, Content::Bars(bars))
}

/// For where nobody started a war.
fn by_cause(debrief: &Debrief) -> Finding {
    let subject = debrief.subject.key();
    let mut causes = vec![
        (say!("debrief-panel-none", subject = subject), debrief.markets.len() - debrief.wars(|_| true)),
        (say!("debrief-panel-everyone"), debrief.wars(|cause| *cause == Cause::Everyone)),
        (say!("debrief-panel-change", subject = subject), debrief.wars(|cause| *cause == Cause::Change)),
        (say!("debrief-panel-chance"), debrief.wars(|cause| *cause == Cause::Chance)),
    ];
    let by_stand_ins = debrief.wars(|cause| *cause == Cause::StandIn);
    if by_stand_ins > 0 {
        causes.push((say!("debrief-panel-stand-in"), by_stand_ins));
    }
    let bar = |(name, markets): (String, usize)| {
        let value = markets as f64 / debrief.markets.len().max(1) as f64;
        Bar { name, value, words: number::percent(value), margin: None, is_pale: false, is_own: false }
    };
    (None, say!("debrief-war-causes"), Content::Bars(Bars::new(causes.into_iter().map(bar).collect(), Vec::new())))
}

fn by_market(debrief: &Debrief) -> Finding {
    let subject = debrief.subject.key();
    let beginning = |market: &DistinctMarket| market.war.as_ref().map(|war| (war.round, war.is_opening));
    let started = || debrief.distinct.iter().filter(|market| !starters(market).is_empty());
    let headline = started().filter_map(beginning).min().map(|(round, is_opening)| {
        let earliest = started().filter(|market| beginning(market) == Some((round, is_opening)));
        let first: Vec<usize> = earliest.flat_map(starters).collect();
        let (names, count) = (debrief.names(&first, 2), first.len());
        let who = if is_opening {
            say!("debrief-war-opened", subject = subject, names = names, count = count)
        } else {
            say!("debrief-war-who", subject = subject, names = names, count = count, round = round + 1)
        };
        match debrief.distinct.len() {
            1 => who,
            all => {
                say!("debrief-war-in-markets", who = who, subject = subject, wars = debrief.wars(|_| true), all = all)
            }
        }
    });
    let choices: Vec<Vec<Vec<Option<f64>>>> =
        debrief.distinct.iter().map(|market| choices_by_seat(debrief, market)).collect();
    // All panels have one scale, so that they can be compared.
    let range: Vec<f64> = choices.iter().flatten().flatten().flatten().copied().collect();
    let panels = (1..).zip(&debrief.distinct).zip(choices);
    let panels = panels.map(|((number, market), choices)| panel(debrief, number, market, choices, &range));
    (headline, say!("debrief-war-panels"), Content::Panels(panels.collect()))
}

fn choices_by_seat(debrief: &Debrief, market: &DistinctMarket) -> Vec<Vec<Option<f64>>> {
    let played = debrief.replay(&market.record);
    let of_seat = |seat: usize| {
        let mut course = Course::default();
        debrief.count_firm(&mut course, &played, seat, 1);
        course.series(debrief.room.rounds_to_show().max(played.rounds.len()), |round| round.choice)
    };
    (0..market.record.players.len()).map(of_seat).collect()
}

fn panel(
    debrief: &Debrief,
    number: usize,
    market: &DistinctMarket,
    choices: Vec<Vec<Option<f64>>>,
    range: &[f64],
) -> ([String; 2], Lines) {
    let subject = debrief.subject.key();
    let mut name = say!("debrief-table", number = number);
    let mut seats: &[usize] = &[];
    let mut dot = None;
    let mut finding = say!("debrief-panel-none", subject = subject);
    if let Some(PriceWar { round, cause, is_opening }) = &market.war {
        name = if *is_opening {
            format!("{name} · {}", say!("debrief-panel-opening", subject = subject))
        } else {
            format!("{name} · {} {}", say!("debrief-round", subject = subject), round + 1)
        };
        finding = match cause {
            Cause::Firms(_) => debrief.names(&starters(market), 2),
            Cause::Everyone => say!("debrief-panel-everyone"),
            Cause::Chance => say!("debrief-panel-chance"),
            Cause::StandIn => say!("debrief-panel-stand-in"),
            Cause::Change => say!("debrief-panel-change", subject = subject),
        };
        if let Cause::Firms(starters) = cause {
            seats = starters;
            dot = seats.first().and_then(|seat| choices[*seat][*round]).map(|value| (*round, value));
        }
    }
    let can_tell_apart = choices.len() <= FIRM_HUES.len();
    let mut series = Vec::new();
    for (seat, values) in choices.into_iter().enumerate() {
        let look = if seats.contains(&seat) {
            Look::Main
        } else if can_tell_apart {
            Look::Firm(seat)
        } else {
            Look::Room
        };
        let name = (look != Look::Room).then(|| debrief.names(&[market.record.players[seat]], 1));
        series.push(Series { name, values, look });
    }
    series.sort_by_key(|one| one.look != Look::Main);
    let mut lines = Lines::new(series, range, |value| debrief.show_choice(value));
    lines.dot = dot;
    lines.shock_round = debrief.yardsticks.shock_round;
    ([name, finding], lines)
}

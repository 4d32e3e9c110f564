//! How the room's markets went, round by round.

use crate::arena::debrief::charts::{Content, Look, Series};
use crate::arena::debrief::course::{Course, Mean, Round};
use crate::arena::debrief::exhibit::{Exhibit, paragraph};
use crate::arena::debrief::figures::Debrief;
use crate::arena::debrief::subject::Subject;
use crate::base::number;
use crate::base::text::say;

pub fn prices(debrief: &Debrief) -> Option<Exhibit> {
    let subject = debrief.subject.key();
    let rounds = debrief.room.rounds_to_show();
    let room = room_line(debrief, say!("debrief-room-price", subject = subject), |round| round.price, Look::Main);
    let first = *room.values.iter().flatten().next()?;
    let last = *room.values.iter().flatten().last()?;
    let (from, to) = (debrief.show_price(first), debrief.show_price(last));
    let way = if from == to {
        "level"
    } else if last < first {
        "down"
    } else {
        "up"
    };
    let yardsticks = debrief.yardstick_lines(true, rounds);
    let mut headline = say!("debrief-prices-headline", subject = subject, way = way, from = from, to = to);
    if let [common, equilibrium] = &yardsticks[..]
        && let [Some(Some(common)), Some(Some(equilibrium))] = [common.values.last(), equilibrium.values.last()]
        && common > equilibrium
    {
        let place = place_between((last - equilibrium) / (common - equilibrium));
        headline = say!("debrief-prices-place", headline = headline, subject = subject, place = place);
    }
    let about_lines = (yardsticks.len() == 2).then(|| say!("debrief-yardsticks-about", subject = subject));
    let markets = market_lines(debrief, |round| round.price);
    let about = say!("debrief-prices-about", subject = subject);
    let caption = paragraph([Some(about), about_lines, notes(debrief, &markets)]);
    let series = [room].into_iter().chain(yardsticks).chain(debrief.todays_line(rounds)).chain(markets).collect();
    let also: &[f64] = if debrief.subject == Subject::Cooperation { &[0.0, 1.0] } else { &[] };
    let content = Content::Lines(debrief.by_round(series, also, |value| debrief.show_price(value)));
    Some(Exhibit { title: say!("debrief-prices", subject = subject), headline, caption, content })
}

/// `share` is 0 at the equilibrium and 1 at the best common price.
fn place_between(share: f64) -> &'static str {
    match share {
        ..-0.05 => "below",
        ..0.05 => "equilibrium",
        ..0.45 => "low",
        ..0.55 => "halfway",
        ..0.95 => "high",
        ..1.05 => "common",
        _ => "above",
    }
}

pub fn cash(debrief: &Debrief) -> Option<Exhibit> {
    let room = room_line(debrief, say!("debrief-room-cash"), |round| round.cash, Look::Main);
    let values: Vec<(usize, f64)> =
        room.values.iter().enumerate().filter_map(|(at, cash)| Some((at, (*cash)?))).collect();
    let (round, lowest) = *values.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let (last_round, last) = *values.last()?;
    let (low, end) = (debrief.money(lowest), debrief.money(last));
    let headline = if round == last_round {
        say!("debrief-cash-falling", end = end)
    } else {
        say!("debrief-cash-valley", round = round + 1, low = low, end = end)
    };
    let markets = market_lines(debrief, |round| round.cash);
    let caption = paragraph([Some(say!("debrief-cash-about")), notes(debrief, &markets)]);
    let mut lines = debrief.by_round([room].into_iter().chain(markets).collect(), &[0.0], |cash| debrief.money(cash));
    lines.dot = Some((round, lowest));
    Some(Exhibit { title: say!("market-cash"), headline, caption, content: Content::Lines(lines) })
}

pub fn entries(debrief: &Debrief) -> Exhibit {
    let Course { entry, bust, .. } = &debrief.room;
    let headline = match entry.value() {
        None => say!("debrief-entries-none"),
        Some(round) => say!(
            "debrief-entries-headline",
            entered = number::percent(entry.count / bust.count),
            round = round.round() as u64,
            bust = number::percent(bust.value().unwrap_or(0.0))
        ),
    };
    let series = vec![
        room_line(debrief, say!("debrief-selling"), |round| round.selling, Look::Main),
        room_line(debrief, say!("debrief-bust"), |round| round.bust, Look::Second),
    ];
    Exhibit {
        title: say!("debrief-entries"),
        headline,
        caption: paragraph([Some(say!("debrief-entries-about")), notes(debrief, &[])]),
        content: Content::Lines(debrief.by_round(series, &[0.0, 1.0], number::percent)),
    }
}

fn room_line(debrief: &Debrief, name: String, figure: fn(&Round) -> Mean, look: Look) -> Series {
    Series { name: Some(name), values: debrief.room.series(debrief.room.rounds_to_show(), figure), look }
}

/// Each of several live markets, so that everyone finds theirs.
fn market_lines(debrief: &Debrief, figure: fn(&Round) -> Mean) -> Vec<Series> {
    let mut lines = Vec::new();
    if !debrief.is_live || debrief.markets.len() < 2 || debrief.subject == Subject::Cooperation {
        return lines;
    }
    for record in &debrief.markets {
        let market = debrief.replay(record);
        let mut course = Course::default();
        for seat in 0..record.players.len() {
            debrief.count_firm(&mut course, &market, seat, 1);
        }
        lines.push(Series {
            name: None,
            values: course.series(debrief.room.rounds_to_show(), figure),
            look: Look::Faint,
        });
    }
    lines
}

fn notes(debrief: &Debrief, market_lines: &[Series]) -> Option<String> {
    let room = &debrief.room;
    let is_cut = room.rounds.get(room.rounds_to_show()).is_some_and(|next| next.profit.count > 0.0);
    let notes = paragraph([
        (!market_lines.is_empty()).then(|| say!("debrief-thin-lines")),
        is_cut.then(|| say!("debrief-late-rounds")),
        debrief.note_on_sample(),
    ]);
    (!notes.is_empty()).then_some(notes)
}

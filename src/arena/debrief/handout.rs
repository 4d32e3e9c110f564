//! The two pages that a participant takes home: their markets against the room, and then their rule and some questions.

use super::charts::{Content, Look, Series};
use super::course::{Mean, Round};
use super::exhibit::paragraph;
use super::figures::{Debrief, Profit};
use super::paper::{BODY, CAPTION, CAPTION_LINES, EM, HEADING, PALETTE, Paper, STORY_LINES, TEXT};
use super::participant::{Role, Rule};
use super::questions::OwnMarkets;
use super::subject::Subject;
use crate::arena::tournament::NOTHING;
use crate::base::scene::{Align, Font, Outline, Rect, Scene, point};
use crate::base::text::say;

const MOST_BARS: usize = 8;
/// For a question of three lines, and a line to write on.
const QUESTION_HEIGHT: f32 = 66.0;

impl Debrief {
    /// It holds no rule but the participant's own. One who has not played gets no pages.
    pub fn handout(&self, participant: usize) -> Vec<Scene> {
        let Some(profit) = self.profits.iter().find(|profit| profit.participant == participant) else {
            return Vec::new();
        };
        let mut handout = Handout { debrief: self, profit, markets: self.markets_of(participant), paper: Paper::new() };
        handout.front();
        handout.paper.turn_page();
        handout.back();
        handout.paper.into_pages()
    }

    /// Its place, and how many there are.
    #[cfg(feature = "server")]
    pub fn rank_of(&self, participant: usize) -> Option<[usize; 2]> {
        Some([self.profits.iter().find(|profit| profit.participant == participant)?.rank?, self.profits.len()])
    }
}

struct Handout<'a> {
    debrief: &'a Debrief,
    profit: &'a Profit,
    markets: OwnMarkets,
    paper: Paper,
}

impl Handout<'_> {
    fn front(&mut self) {
        let debrief = self.debrief;
        self.paper.write(&debrief.name(self.profit.participant), 1, Font::bold(24.0), PALETTE.ink);
        let occasion = format!("{} · {}", debrief.title(), debrief.occasion());
        self.paper.write(&occasion, 2, TEXT, PALETTE.muted);
        if let Some(figures) = debrief.starting_figures() {
            self.paper.write(&figures, 1, TEXT, PALETTE.muted);
        }
        self.paper.take(6.0);
        self.tiles();

        let subject = debrief.subject.key();
        let mut choices = self.three_lines(|round| round.choice);
        choices.extend(debrief.yardstick_lines(false, choices[0].values.len()));
        choices.extend(debrief.todays_line(choices[0].values.len()));
        let also: &[f64] = if debrief.subject == Subject::Cooperation { &[0.0, 1.0] } else { &[] };
        let choices = debrief.by_round(choices, also, |value| debrief.show_choice(value));
        self.heading(&say!("debrief-own-choices", subject = subject));
        self.paper.draw(&Content::Lines(choices), 195.0);

        let (title, lines) = if debrief.subject == Subject::Venture {
            (say!("debrief-own-cash"), self.three_lines(|round| round.cash))
        } else {
            (say!("debrief-own-profits"), self.three_lines(|round| round.profit))
        };
        self.heading(&title);
        let currency = debrief.game.terms().currency;
        self.paper.draw(&Content::Lines(debrief.by_round(lines, &[0.0], |amount| currency.amount(amount))), 140.0);

        self.heading(&say!("debrief-own-rank"));
        let bars = Content::Bars(debrief.profit_bars(Some(self.profit.participant), MOST_BARS));
        self.paper.draw(&bars, bars.height(BODY.width, EM).min(self.paper.rest.height - 28.0));
        let about = paragraph([
            (!debrief.is_live).then(|| say!("debrief-own-averages")),
            debrief.note_on_sample(),
            self.note_on_absence(),
        ]);
        self.paper.write(&about, 2, CAPTION, PALETTE.muted);
    }

    fn note_on_absence(&self) -> Option<String> {
        let chosen = self.debrief.participants[self.profit.participant].chosen_rounds.as_ref()?.len();
        let own = &self.markets.own.rounds;
        // A firm that is bust has no more to choose.
        let all = own.iter().position(|round| round.bust.value() > Some(0.0)).map_or(own.len(), |last| last + 1);
        (chosen < all).then(|| say!("debrief-own-absent", chosen = chosen, all = all))
    }

    fn heading(&mut self, words: &str) {
        self.paper.take(8.0);
        self.paper.write(words, 1, HEADING, PALETTE.ink);
    }

    fn tiles(&mut self) {
        const GAP: f32 = 10.0;
        let Self { debrief, profit, .. } = *self;
        let rank = profit.rank.map_or(NOTHING.to_owned(), |rank| rank.to_string());
        let tiles = [
            (debrief.money(profit.amount), say!("debrief-tile-profit")),
            (say!("take-home-rank-of", rank = rank, all = debrief.profits.len()), say!("debrief-tile-rank")),
            (debrief.money(debrief.average_profit()), say!("debrief-tile-room")),
        ];
        let row = self.paper.take(52.0);
        let width = (row.width + GAP) / tiles.len() as f32 - GAP;
        for (place, (figure, caption)) in tiles.into_iter().enumerate() {
            let tile = Rect { x: row.x + place as f32 * (width + GAP), width, ..row };
            let layer = &mut self.paper.pen.layer;
            layer.fill(Outline::rounded(tile, 8.0), PALETTE.tint(PALETTE.accent));
            let size = (20.0 * (width - GAP) / Font::bold(20.0).width(&figure)).min(20.0);
            layer.label(figure, point(tile.centre().x, tile.y + 19.0), Align::Centre, Font::bold(size), PALETTE.ink);
            layer.label(caption, point(tile.centre().x, tile.y + 40.0), Align::Centre, Font::regular(EM), PALETTE.ink);
        }
    }

    fn three_lines(&self, figure: fn(&Round) -> Mean) -> Vec<Series> {
        let rounds = self.debrief.room.rounds_to_show();
        let mut lines = vec![
            (say!("debrief-you"), &self.markets.own, Look::Main),
            (say!("debrief-your-rivals"), &self.markets.rivals, Look::Second),
        ];
        // With one market, the room is only these two.
        if self.debrief.markets.len() > 1 {
            lines.push((say!("debrief-the-room"), &self.debrief.room, Look::Room));
        }
        let mut series = Vec::new();
        for (name, course, look) in lines {
            series.push(Series { name: Some(name), values: course.series(rounds, figure), look });
        }
        series
    }

    fn back(&mut self) {
        let Self { debrief, profit, .. } = *self;
        let participant = &debrief.participants[profit.participant];
        let questions = debrief.questions(profit, &self.markets);
        self.paper.write(&debrief.name(profit.participant), 1, TEXT, PALETTE.muted);
        if let Some(story) = debrief.story() {
            self.heading(&say!("debrief-own-market"));
            self.paper.write(&story, STORY_LINES, TEXT, PALETTE.ink);
        }
        let is_person = participant.role == Role::Person;
        self.heading(&if is_person { say!("debrief-own-closest") } else { say!("debrief-own-rule") });
        match debrief.rule_card(&[profit], None) {
            Some(card) => {
                let glossary = debrief.glossary(std::slice::from_ref(&card));
                let card = Content::Rules(vec![card]);
                let room = self.paper.rest.height - QUESTION_HEIGHT * questions.len() as f32 - 150.0;
                self.paper.draw(&card, card.height(BODY.width, EM).min(room));
                if let Some(glossary) = glossary {
                    self.paper.write(&glossary, CAPTION_LINES, CAPTION, PALETTE.muted);
                }
            }
            None if matches!(participant.rule, Rule::Hidden) => {
                self.paper.write(&say!("entry-secret"), 2, TEXT, PALETTE.muted);
            }
            // The remark gives the reason.
            None if matches!(participant.rule, Rule::TooFewRounds) => {}
            None => self.paper.write(&say!("debrief-own-no-rule"), 2, TEXT, PALETTE.muted),
        }
        if let Some(remark) = &participant.remark {
            self.paper.write(&remark.to_string(), 2, TEXT, PALETTE.ink);
        }
        self.paper.take(6.0);
        self.heading(&say!("debrief-questions"));
        let each = (self.paper.rest.height - 26.0) / questions.len() as f32;
        for (number, question) in (1..).zip(&questions) {
            let room = self.paper.take(each.min(150.0));
            self.question(number, question, room);
        }
        if debrief.subject != Subject::Cooperation {
            self.paper.write(&say!("debrief-law"), 2, CAPTION, PALETTE.muted);
        }
    }

    /// What it leaves of `room` is ruled, for notes.
    fn question(&mut self, number: usize, words: &str, room: Rect) {
        let pen = &mut self.paper.pen;
        pen.write(&format!("{number}."), room, Font::bold(TEXT.size), PALETTE.accent);
        let room = Rect { x: room.x + 18.0, width: room.width - 18.0, ..room };
        let mut y = room.y + pen.write(words, room, TEXT, PALETTE.ink) + 22.0;
        while y < room.bottom() - 8.0 {
            pen.layer.stroke(Outline::Line(vec![point(room.x, y), point(room.right(), y)]), PALETTE.line, 0.6);
            y += 22.0;
        }
    }
}

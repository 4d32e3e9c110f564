//! A person's own firm: the choice, and how the table has fared. Of the rivals it reads only settled rounds.

use super::message::Message;
use crate::arena::live::{LiveMarket, Manager, Place, Stage, Table, title_of};
use crate::base::number;
use crate::base::scene::{Placement, Rect, Scene};
use crate::base::text::{Text, say};
use crate::engine::game::{MarketDecision, Marks, Seat, Trading};
use crate::games::catalog::{Ability, AnyGame};
use crate::server::class::Class;
use crate::server::screens::live::section::section;
use crate::server::screens::live::words;
use crate::studio::board::decision_control;
use crate::studio::view::{
    self, Align, Button, ButtonSize, Gap, Group, Length, Mood, Picture, Surface, Tint, TypeSize, announcement, body,
    column, complaint, heading, labelled, notice, quiet, row, small, strong,
};

const NO_FIGURE: &str = "–";

pub struct FirmView<'a> {
    pub market: &'a LiveMarket,
    pub class: &'a Class,
    pub place: Place,
    pub manager: &'a Manager,
}

impl<'a> FirmView<'a> {
    fn table(&self) -> &'a Table {
        &self.market.tables[self.place.table]
    }

    pub fn whereabouts(&self) -> String {
        let name = self.class.name_of(self.manager.team);
        say!("live-whereabouts", name = name, firm = self.place.seat + 1, table = self.place.table + 1)
    }

    pub fn view(&self) -> Group<'a, Message> {
        let market = self.market;
        let story = || story(market.known_game());
        let is_new = market.rounds_settled() < self.manager.first_round;
        let taken_over = (is_new && self.manager.first_round > 1).then(|| line(Mood::Tip, say!("live-taken-over")));
        let status = words::standstill(market).filter(|_| market.seconds_left.is_none() || market.is_paused);
        // Above several decisions, the story would push them all out of sight.
        let has_story_first = is_new && market.game.rules.market_decisions().len() == 1;
        column![
            announcement(status.unwrap_or_else(|| words::round(market))),
            self.news(),
            taken_over,
            has_story_first.then(story),
            self.choice(),
            self.last_round(),
            self.charts(),
            (!has_story_first).then(story),
        ]
    }

    fn news(&self) -> Option<Group<'a, Message>> {
        let shock = self.market.news()?;
        let effect = words::effect(&self.market.game, shock);
        let lines = column![
            (!shock.news.is_empty()).then(|| strong(&shock.news)),
            body(&effect),
            announcement(format!("{} {effect}", shock.news)),
        ];
        let mood = if shock.round == self.market.round { Mood::Warning } else { Mood::Tip };
        Some(notice(mood, lines.gap(Gap::Hair).width(Length::Fill)).width(Length::Fill))
    }

    fn choice(&self) -> Group<'a, Message> {
        let market = self.market;
        if !market.is_trading(self.place) {
            return line(Mood::Warning, say!("live-bust"));
        }
        if let Some(standstill) = words::standstill(market) {
            let waiting =
                (market.stage == Stage::Closed && !market.is_counting_down()).then(|| body(say!("live-wait")));
            return section(column![heading(standstill), waiting].gap(Gap::Tight));
        }
        let round = market.round;
        let decisions = market.game.rules.market_decisions();
        let chosen = market.choice_of(self.manager.team).unwrap_or_default();
        let controls = decisions.iter().zip(chosen).enumerate().map(|(place, (decision, chosen))| {
            decision_control(decision, *chosen, move |option| Message::Choose { round, decision: place, option })
        });
        // With several decisions, the game says itself what the figure is.
        let outlook = market.outlook(self.manager.team).map(|outlook| {
            if decisions.len() == 1 { say!("live-outlook", outlook = outlook) } else { outlook.to_string() }
        });
        section(column![heading(say!("live-your-choice"))].extend(controls).push(outlook.map(quiet)))
    }

    /// What stays in view below the page, however long that is.
    pub fn foot(&self, trouble: Option<&Text>) -> Option<Group<'a, Message>> {
        let can_choose = self.market.is_trading(self.place) && words::standstill(self.market).is_none();
        (can_choose || trouble.is_some())
            .then(|| column![trouble.map(complaint), can_choose.then(|| self.confirmation())].gap(Gap::Tight))
    }

    fn confirmation(&self) -> Group<'a, Message> {
        let market = self.market;
        let decisions = market.game.rules.market_decisions();
        let chosen = market.choice_of(self.manager.team).unwrap_or_default();
        let in_words: Vec<String> = decisions
            .iter()
            .zip(chosen)
            .map(|(decision, option)| decision.option_in_words(*option).to_string())
            .collect();
        let choice = in_words.join(", ");
        let status = if self.manager.is_ready {
            column![
                line(Mood::Good, say!("live-chosen", choice = &choice)),
                announcement(say!("live-chosen", choice = choice))
            ]
        } else {
            let label = match decisions.len() {
                1 if market.round == 1 => say!("live-begin-with", choice = choice),
                1 => say!("live-keep", choice = choice),
                _ => say!("live-confirm"),
            };
            let confirm = wide_button(label, Message::Confirm { round: market.round }).primary();
            column![confirm, quiet(say!("live-counts-anyway"))]
        };
        status.gap(Gap::Tight).width(Length::Fill)
    }

    fn last_round(&self) -> Option<Group<'a, Message>> {
        let (table, game) = (self.table(), &self.market.game);
        let round = table.rounds().last()?;
        let own = round[self.place.seat].as_ref();
        let figure = |name: String, cents: i64| {
            let amount = strong(words::money(game, cents)).size(TypeSize::Heading).one_line();
            labelled(name, if cents < 0 { amount.tint(Tint::Bad) } else { amount }).width(Length::Fill)
        };
        let figures = row![
            own.map(|own| figure(say!("live-your-profit", round = table.rounds().len()), own.cents)),
            figure(say!("live-in-all"), table.takings().cents[self.place.seat]),
            own.and_then(|own| own.cash_in_cents).map(|cash| figure(say!("live-cash"), cash)),
        ];

        let decisions = game.rules.market_decisions();
        let has_sales = round.iter().flatten().any(|trading| trading.price.is_some());
        let mut head = vec![say!("live-firm")];
        head.extend(decisions.iter().map(|decision| decision.title.to_string()));
        head.extend(has_sales.then(|| say!("live-sales")));
        head.push(say!("live-profit"));
        let mut rows = Vec::new();
        for (seat, (firm, trading)) in table.firms.iter().zip(round).enumerate() {
            let mut cells = vec![format!("{} {}", seat + 1, words::runner(firm, self.class))];
            cells.extend(trading.iter().flat_map(|trading| self.cells(trading, &decisions, has_sales)));
            cells.resize(head.len(), NO_FIGURE.to_owned());
            rows.push(cells);
        }
        let rivals =
            view::Table { head, rows, faces: Vec::new(), word_columns: vec![0], marked_row: Some(self.place.seat) };
        let slip = table.has_slipped(game, self.place.seat).then(|| quiet(say!("live-slipped")));
        Some(section(column![figures.align_y(Align::End).width(Length::Fill), rivals, slip]))
    }

    fn cells(&self, trading: &Trading, decisions: &[MarketDecision], has_sales: bool) -> Vec<String> {
        let label = |(decision, option): (&MarketDecision, &usize)| decision.options[*option].label.clone();
        let mut cells: Vec<String> = decisions.iter().zip(&trading.options).map(label).collect();
        cells.extend(has_sales.then(|| number::sales(trading.sales)));
        let currency = self.market.game.terms().currency;
        let all = self.table().rounds().last().into_iter().flatten().flatten();
        cells.push(currency.amount_among(trading.cents as f64 / 100.0, all.map(|one| one.cents as f64 / 100.0)));
        cells
    }

    pub fn charts(&self) -> Option<Group<'a, Message>> {
        let (table, game) = (self.table(), self.market.known_game());
        table.rounds().first()?;
        let viewer = Some(Seat::ALL[self.place.seat]);
        let charts = Picture::new(Length::Fill, 340.0, move |Surface { size, palette, .. }| {
            let marks = Marks { room: Some(size), viewer, hides_choices: true, looks_back: true, ..Marks::default() };
            let board = game.artist.board(table.moves(), marks, palette);
            Scene::from(board.layer).placed(Placement::into_area(board.area, Rect::of_size(size)))
        });
        let key = Seat::ALL.into_iter().zip(&table.firms).map(|(seat, firm)| {
            let token = Picture::new(14.0, 14.0, move |surface| {
                game.artist.token(seat, Rect::of_size(surface.size), surface.palette).into()
            });
            row![token, small(words::runner(firm, self.class))].gap(Gap::Tight)
        });
        let charts = charts.named(say!("live-charts")).unchanged(self.market.began + table.moves().len() as u64);
        Some(column![charts, Group::flow(key).gap(Gap::Normal).padding(Gap::Zero, Gap::Normal)].gap(Gap::Tight))
    }
}

pub fn story<'a>(game: &AnyGame) -> Group<'a, Message> {
    let rules = game.has(Ability::Ventures).then(|| body(say!("venture-how")));
    section(
        column![heading(title_of(game)), body(words::story(game)), rules, quiet(words::facts(game))].gap(Gap::Tight),
    )
}

pub fn wide_button<'a>(label: String, message: Message) -> Button<'a, Message> {
    let label = body(label).align(Align::Centre).width(Length::Fill);
    Button::new(label, message).size(ButtonSize::Large).width(Length::Fill)
}

fn line<'a>(mood: Mood, words: String) -> Group<'a, Message> {
    notice(mood, body(words).width(Length::Fill)).width(Length::Fill)
}

//! How Hoyle's bench looks.

use iced::widget::{Column, Row, column, container, row};
use iced::{Center, Element, Fill, Right};

use super::{Advised, Message};
use crate::base::number;
use crate::base::text::say;
use crate::engine::blocks::advisors::{self, Advisor, Agreement, Power};
use crate::engine::game::Move;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog;
use crate::games::catalog::Ability;
use crate::studio::lab::parts::{bench, buttons, card, game_chips, keep_buttons, switch};
use crate::teach::learn::hoyle::{Contest, title_of};
use crate::window::look::{GAP, SMALL, TIGHT, WIDE};
use crate::window::old::{
    Board, Mood, Press, Tone, body, button, choices, heading, labelled, notice, quiet, rule_across, scrolling, shaded,
    steps, strong, with_hint,
};

const COMMENT: f32 = 32.0;
const SHARE: f32 = 82.0;

impl Advised {
    fn controls(&self) -> Column<'_, Message> {
        let (test, learns, is_person) = (self.test(), self.hoyle.learns, self.person.is_some());
        let game = test.game.clone();
        let takers = [
            ("Hoyle".to_owned(), !is_person, Message::TakeTest(false)),
            (say!("you"), is_person, Message::TakeTest(true)),
        ];
        let actions = match (&self.person, &self.work) {
            (Some((_, moves)), _) => row![
                button(say!("test-next"), (moves.is_none() && !self.is_test_over()).then_some(Message::NextContest))
                    .primary()
            ],
            (None, Some(_)) => row![button(say!("pause"), Message::Pause)],
            (None, None) => row![
                button(say!("test-run"), (!test.is_passed()).then_some(Message::Run { goes_on: true })).primary(),
                button(say!("test-one"), Message::Run { goes_on: false }),
            ],
        };
        let games = catalog::games().iter().filter(|game| game.advisors.is_some());
        column![
            body(if is_person { say!("test-about-person") } else { say!("test-about") }),
            game_chips(games, &game, |game| Message::Choose(game, true)),
            (!game.has(Ability::FewPositions)).then(|| quiet(say!("test-unpassable"))),
            game.has(Ability::FewPositions).then(|| labelled(say!("test-taker"), choices(takers))),
            buttons(actions.push(button(say!("start-again"), Message::Restart))),
            (!is_person).then(|| column![
                switch(say!("test-learns"), learns, Message::Choose(game, !learns)),
                quiet(test.knowledge_in_words().to_string()),
                keep_buttons(Message::Keep),
                self.edited.as_ref().map(|_| button(say!("test-take-edited"), Message::TakeEdited))
            ]
            .spacing(GAP)),
        ]
    }

    pub fn view(&self) -> Element<'_, Message> {
        let (test, under_way) = (self.test(), self.person.as_ref().and_then(|(_, moves)| moves.as_deref()));
        let contest = test.contests.get(self.shown.0).filter(|_| under_way.is_none());
        let moves = contest.map_or(under_way.unwrap_or_default(), |contest| &contest.moves[..self.shown.1]);
        let board = Board { takes_moves: under_way.is_some(), ..Board::new(&test.game, moves) };
        let caption = contest.map(|contest| {
            let words = say!("test-contest", number = self.shown.0 + 1, shown = moves.len(), all = contest.moves.len());
            column![quiet(words), steps(moves.len(), contest.moves.len(), |plies| Message::Look(self.shown.0, plies))]
                .align_x(Center)
        });
        let gave_up =
            contest.is_some_and(|contest| contest.moves == moves && test.game.rules.position(moves).outcome.is_none());
        let table = column![
            under_way.map(|_| heading(say!("your-turn"))),
            board.view(250, Message::Board),
            caption,
            gave_up.then(|| quiet(say!("test-resigned")))
        ];
        let mood = if test.is_passed() {
            Mood::Good
        } else if self.is_test_over() {
            Mood::Warning
        } else {
            Mood::Tip
        };
        let results =
            Row::with_children(test.contests.iter().enumerate().map(|(place, contest)| self.result(place, contest)));
        let side = column![
            notice(mood, body(test.in_words().to_string()).size(SMALL)).width(Fill),
            table.spacing(TIGHT).align_x(Center),
            results.spacing(2).wrap()
        ];
        // Comments on a person's own position would be hints.
        let advisors = self.advisors(Some(moves).filter(|_| under_way.is_none()));
        bench(
            self.controls(),
            scrolling(row![side.spacing(GAP).width(270), advisors].spacing(WIDE).wrap().vertical_spacing(WIDE)),
        )
    }

    fn result(&self, place: usize, contest: &Contest) -> Element<'_, Message> {
        let (sign, mood) =
            [("+", Mood::Good), ("=", Mood::Good), ("×", Mood::Bad)][contest.outcome.place_for(contest.seat)];
        let face = container(shaded(strong(sign), mood.shade())).center(20);
        Press::new(face, Some(Message::Look(place, contest.moves.len())))
            .padding(0)
            .tone(if place == self.shown.0 { Tone::Chosen } else { Tone::Plain })
            .into()
    }

    fn advisors(&self, moves: Option<&[Move]>) -> Element<'_, Message> {
        let test = self.test();
        let legal = moves.map(|moves| test.game.rules.position(moves).legal).unwrap_or_default();
        let comments = test
            .advisors()
            .ok()
            .zip(moves.filter(|_| !legal.is_empty()))
            .map(|(advisors, moves)| advisors.comments(&test.knowledge, moves));
        let share = |share: Option<f64>| {
            body(share.map_or("–".to_owned(), number::percent)).size(SMALL).width(SHARE).align_x(Right)
        };
        let line = |((advisor, _), agreement): ((Advisor, &str), Agreement)| {
            let help = BlockLibrary::bundled().get(&advisor.block()).map(|block| block.help()).unwrap_or_default();
            let name = with_hint(
                body(title_of(advisor)).size(SMALL).width(124),
                help,
                iced::widget::tooltip::Position::Bottom,
            );
            let cells = comments
                .iter()
                .flat_map(|comments| &comments[advisor as usize])
                .map(|strength| comment(advisor, *strength));
            let line =
                row![name, share(agreement.relevance()), share(agreement.significance()), container("").width(GAP)]
                    .extend(cells);
            column![(advisor == Advisor::Victory || advisor == Advisor::Fork).then(rule_across), line.padding([2, 0])]
                .into()
        };
        let agreed = if self.person.is_some() { say!("test-agreed") } else { say!("significance") };
        let head = row![quiet(say!("advisor")).width(124)]
            .extend([say!("relevance"), agreed].map(|title| quiet(title).width(SHARE).align_x(Right).into()))
            .push(container("").width(GAP))
            .extend(
                legal
                    .iter()
                    .map(|legal| strong(test.game.rules.name(*legal)).size(SMALL).width(COMMENT).center().into()),
            );
        let lines = advisors::ALL.into_iter().zip(Agreement::all_in(&test.knowledge)).map(line);
        let about = if self.person.is_some() { say!("agreement-about-person") } else { say!("agreement-about") };
        card(
            column![head]
                .extend(lines)
                .push(container(quiet(format!("{about} {}", say!("comments-about")))).padding([TIGHT, 0.0])),
        )
        .width(124.0 + 2.0 * SHARE + 3.0 * GAP + 9.0 * COMMENT)
        .into()
    }
}

fn comment<'a>(advisor: Advisor, strength: f64) -> Element<'a, Message> {
    let words = match advisor.power() {
        _ if strength == 0.0 => return quiet("·").width(COMMENT).center().into(),
        Power::Decides => "!".to_owned(),
        Power::Vetoes => "×".to_owned(),
        Power::Votes => number::signed((10.0 * strength.abs()).ceil().copysign(strength)),
    };
    shaded(strong(words).size(SMALL), if strength > 0.0 { Mood::Good } else { Mood::Bad }.shade())
        .width(COMMENT)
        .center()
        .into()
}

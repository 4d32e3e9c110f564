//! "Why this move?": the sum in words, two moves side by side, and the debugger.

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::{Build, Message};
use crate::base::number;
use crate::base::text::{Text, say};
use crate::engine::explain::{Account, Reason, difference};
use crate::engine::game::Move;
use crate::engine::interpreter::DIRECTIONS;
use crate::studio::editor::probe::Stride;
use crate::window::look::{GAP, TIGHT};
use crate::window::old::{
    BoardEvent, Icon, Mood, body, button, choices, filler, heading, labelled, list_item, quiet, rule_across, shaded,
    strong, tool,
};

/// A loop over all moves can give hundreds.
const MOST_REASONS: usize = 40;

impl Build {
    pub(super) fn why(&self) -> Element<'_, Message> {
        let game = self.editor.game.clone();
        let legal = game.rules.position(&self.probe.moves).legal;
        let [Some(account), other] =
            self.probe.evaluation.as_ref().map_or([None; 2], |evaluation| evaluation.accounts())
        else {
            let explain = |rated: &Move| {
                (
                    game.move_in_brief(*rated),
                    false,
                    Message::Board(BoardEvent::Explain { rated: *rated, compare: false }),
                )
            };
            return match self.probe.evaluation {
                Some(_) => column![body(say!("why-about")), choices(legal.iter().map(explain))].spacing(GAP).into(),
                None => body(say!("why-needs-strategy")).into(),
            };
        };
        if let Some(step) = self.probe.step {
            return column![self.stepper(account), self.step_details(account, step)].spacing(GAP).into();
        }
        let rival = |rival: &Move| {
            let is_chosen = self.probe.explained[1] == Some(*rival);
            (game.move_in_brief(*rival), is_chosen, Message::Compare((!is_chosen).then_some(*rival)))
        };
        let sum = match other {
            Some(other) => self.comparison(account, other),
            None => {
                column![self.total(account), reasons(account.reasons(), true), left_out(account)].spacing(TIGHT).into()
            }
        };
        let pins = row![
            button(say!("should-play"), Message::Pin(true)).padding([3, 9]),
            button(say!("should-not"), Message::Pin(false)).padding([3, 9])
        ];
        column![
            sum,
            rule_across(),
            self.stepper(account),
            labelled(
                say!("compare-with"),
                choices(legal.iter().filter(|rival| **rival != account.trace.rated).map(rival))
            ),
            labelled(say!("pin-it"), pins.spacing(TIGHT).wrap()),
        ]
        .spacing(GAP)
        .into()
    }

    fn place(&self, account: Account<'_>) -> Text {
        self.editor.game.move_in_words(account.trace.rated)
    }

    fn total(&self, account: Account<'_>) -> Element<'_, Message> {
        row![heading(self.place(account).to_string()), filler(), heading(account.total())].padding([0, 8]).into()
    }

    fn comparison(&self, one: Account<'_>, other: Account<'_>) -> Element<'_, Message> {
        let [better, worse] = if other.trace.score > one.trace.score { [other, one] } else { [one, other] };
        let verdict = match (better.trace.score, worse.trace.score) {
            (high, low) if high == low => say!("compare-level", better = self.place(better), worse = self.place(worse)),
            (Some(high), Some(low)) => say!(
                "compare-lead",
                better = self.place(better),
                worse = self.place(worse),
                lead = number::show(high - low)
            ),
            _ => say!("compare-veto", better = self.place(better), worse = self.place(worse)),
        };
        let [only_better, only_worse] = difference([better.reasons(), worse.reasons()]);
        let side = |account: Account<'_>, own: Vec<Reason>| {
            let is_explained = account.trace.rated == one.trace.rated;
            column![self.total(account), (!own.is_empty()).then(|| reasons(own, is_explained))]
        };
        column![body(verdict), side(better, only_better), side(worse, only_worse), quiet(say!("compare-about"))]
            .spacing(TIGHT)
            .into()
    }

    fn stepper(&self, account: Account<'_>) -> Element<'_, Message> {
        let stride = |icon, name, stride| tool(icon, name, Message::Stride(stride));
        let state = match self.probe.step {
            Some(step) => strong(say!("step-of", step = step + 1, steps = account.trace.steps.len())),
            None => quiet(say!("step-through")),
        };
        row![
            state.width(Fill),
            stride(Icon::First, say!("step-first"), Stride::First),
            stride(Icon::Back, say!("step-back"), Stride::Back),
            stride(Icon::Forward, say!("step-forward"), Stride::Forward),
            stride(Icon::Over, say!("step-over"), Stride::Over),
            stride(Icon::Last, say!("step-run"), Stride::Run),
        ]
        .align_y(Center)
        .into()
    }

    fn step_details<'a>(&'a self, account: Account<'a>, index: usize) -> Element<'a, Message> {
        let (step, block, rules) =
            (&account.trace.steps[index], &account.block(index).declaration, &self.editor.game.rules);
        let fact = |name: String, value: String| row![quiet(name).width(130), body(value).width(Fill)].align_y(Center);
        let exit = account.exit(index).map_or_else(|| say!("veto"), |exit| block.word_for(exit, account.roles(index)));
        let score = match step.before == step.after {
            true => number::show(step.after),
            false => say!("score-change", before = number::show(step.before), after = number::show(step.after)),
        };
        column![
            strong(account.sentence(index)),
            fact(say!("fact-exit"), exit),
            fact(say!("fact-score"), score),
            fact(say!("fact-move"), self.editor.game.move_in_words(step.current).to_string()),
            fact(say!("fact-mover"), block.word_for("me", account.roles(index))),
            step.direction
                .map(|direction| fact(say!("word-direction"), block.word(DIRECTIONS[usize::from(direction)]))),
            (!step.imagined.is_empty()).then(|| fact(say!("fact-imagined"), rules.names(&step.imagined).join(", "))),
            button(say!("back-to-sum"), Message::Stride(Stride::To(usize::MAX))).padding([3, 9]),
        ]
        .spacing(TIGHT + 2.0)
        .into()
    }
}

/// A click on a reason of the explained move takes the debugger there.
fn reasons<'a>(reasons: Vec<Reason>, is_explained: bool) -> Element<'a, Message> {
    let line = |reason: &Reason| {
        let mood = if reason.points.is_some_and(|points| points > 0.0) { Mood::Good } else { Mood::Bad };
        let line =
            row![body(reason.words.clone()).width(Fill), shaded(strong(reason.amount()), mood.shade())].spacing(GAP);
        match is_explained {
            true => list_item(line, false, Message::Stride(Stride::To(reason.step))).padding([2, 8]).into(),
            false => line.padding([2, 8]).into(),
        }
    };
    let more =
        reasons.len().checked_sub(MOST_REASONS).filter(|more| *more > 0).map(|more| say!("more-reasons", count = more));
    let note = more.or_else(|| reasons.is_empty().then(|| say!("no-reasons")));
    Column::with_children(reasons.iter().take(MOST_REASONS).map(line))
        .push(note.map(|note| row![quiet(note)].padding([0, 8])))
        .into()
}

fn left_out<'a>(account: Account<'_>) -> Option<Element<'a, Message>> {
    (account.trace.left_out > 0).then(|| quiet(say!("steps-left-out", count = account.trace.left_out)).into())
}

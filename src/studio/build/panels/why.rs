//! "Why this move?": the sum in words, two moves side by side, and the debugger.

use crate::base::number;
use crate::base::text::{Text, say};
use crate::engine::explain::{Account, Reason, difference};
use crate::engine::game::Move;
use crate::engine::interpreter::DIRECTIONS;
use crate::studio::board::BoardEvent;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::editor::probe::Stride;
use crate::studio::view::{
    Align, ButtonSize, Gap, Group, Icon, Length, Tint, View, announcement, body, button, choices, column, flow,
    heading, labelled, list_item, quiet, row, strong, tool,
};

/// A loop over all moves can give hundreds.
const MOST_REASONS: usize = 40;

impl Build {
    pub(super) fn why(&self) -> Group<'_, Message> {
        let Some(evaluation) = &self.probe.evaluation else { return column![body(say!("why-needs-strategy"))] };
        let Some(account) = evaluation.account() else { return self.moves_to_explain() };
        let terms = self.editor.game.terms();
        if let Some(step) = self.probe.step {
            let news = say!("step-of", step = step + 1, steps = account.trace.steps.len());
            let news = announcement(format!("{news}: {}", account.sentence_in(step, &terms)));
            return column![self.stepper(account), self.step_details(account, step), news];
        }
        let sum = match evaluation.compared_account() {
            Some(other) => self.comparison(account, other),
            None => column![self.total(account), reason_list(&account.reasons_in(&terms), true), left_out(account)],
        };
        let pins = flow![
            button(say!("should-play"), Message::Pin { should_play: true }).small(),
            button(say!("should-not"), Message::Pin { should_play: false }).small(),
        ];
        // The stepper comes first, as it does while stepping, so that it stays under the finger.
        column![
            self.stepper(account),
            self.luck_in_words(),
            sum.gap(Gap::Tight).push(announcement(format!("{}: {}", self.rated_move(account), account.total()))),
            View::Divider,
            labelled(say!("compare-with"), self.moves_to_compare(account.trace.rated)),
            self.shows_pins().then(|| labelled(say!("pin-it"), pins.gap(Gap::Tight))),
        ]
    }

    /// Says so if a tie or a toss decides among the moves.
    pub(super) fn luck_in_words(&self) -> Option<Group<'_, Message>> {
        let luck = &self.probe.evaluation.as_ref()?.luck;
        let sentences = [luck.toss_in_words(), luck.tie_in_words(&self.editor.game, self.probe.played)];
        let words = sentences.iter().flatten().map(Text::to_string).collect::<Vec<_>>().join(" ");
        (!words.is_empty()).then(|| row![Icon::Dice, body(words).width(Length::Fill)].align_y(Align::Start))
    }

    fn moves_to_explain(&self) -> Group<'_, Message> {
        let options = self
            .moves_on_offer(None)
            .into_iter()
            .map(|(rated, label)| (label, false, Message::Board(BoardEvent::Explain { rated, compare: false })));
        column![body(say!("why-about")), choices(options), self.luck_in_words()]
    }

    fn moves_to_compare(&self, explained: Move) -> View<'_, Message> {
        let others = self.moves_on_offer(Some(explained)).into_iter().filter(|(other, _)| *other != explained);
        choices(others.map(|(other, label)| {
            let is_chosen = self.probe.compared == Some(other);
            (label, is_chosen, Message::Compare(if is_chosen { None } else { Some(other) }))
        }))
    }

    fn rated_move(&self, account: Account<'_>) -> Text {
        self.editor.game.move_in_words(account.trace.rated)
    }

    fn total(&self, account: Account<'_>) -> Group<'_, Message> {
        row![heading(self.rated_move(account)), View::Spacer, heading(account.total())].padding(Gap::Zero, Gap::Normal)
    }

    fn comparison(&self, explained: Account<'_>, other: Account<'_>) -> Group<'_, Message> {
        let [better, worse] =
            if other.trace.score > explained.trace.score { [other, explained] } else { [explained, other] };
        let better_move = self.rated_move(better);
        let worse_move = self.rated_move(worse);
        let verdict = match (better.trace.score, worse.trace.score) {
            (high, low) if high == low => say!("compare-level", better = better_move, worse = worse_move),
            (Some(high), Some(low)) => {
                say!("compare-lead", better = better_move, worse = worse_move, lead = number::show(high - low))
            }
            _ => say!("compare-veto", better = better_move, worse = worse_move),
        };
        let [only_better, only_worse] =
            difference([better, worse].map(|one| one.reasons_in(&self.editor.game.terms())));
        let side = |account: Account<'_>, own: &[Reason]| {
            let is_explained = account.trace.rated == explained.trace.rated;
            column![self.total(account), (!own.is_empty()).then(|| reason_list(own, is_explained))].gap(Gap::Zero)
        };
        column![body(verdict), side(better, &only_better), side(worse, &only_worse), quiet(say!("compare-about"))]
    }

    fn stepper(&self, account: Account<'_>) -> Group<'_, Message> {
        let stride = |icon, name, stride| tool(icon, name, Message::Stride(stride));
        let state = match self.probe.step {
            Some(step) => strong(say!("step-of", step = step + 1, steps = account.trace.steps.len())),
            None => quiet(say!("step-through")),
        };
        row![
            state.width(Length::Fill),
            stride(Icon::First, say!("step-first"), Stride::First),
            stride(Icon::Back, say!("step-back"), Stride::Back),
            stride(Icon::Forward, say!("step-forward"), Stride::Forward),
            stride(Icon::Over, say!("step-over"), Stride::Over),
            stride(Icon::Last, say!("step-run"), Stride::Run),
        ]
        .gap(Gap::Zero)
    }

    fn step_details(&self, account: Account<'_>, index: usize) -> Group<'_, Message> {
        let game = &self.editor.game;
        let step = &account.trace.steps[index];
        let block = &account.block(index).declaration;
        let exit = match account.exit(index) {
            Some(exit) => block.word_for(exit, account.roles(index)),
            None => say!("veto"),
        };
        let score = if step.before == step.after {
            number::show(step.after)
        } else {
            say!("score-change", before = number::show(step.before), after = number::show(step.after))
        };
        let direction = step.direction.map(|direction| block.word(DIRECTIONS[usize::from(direction)]));
        column![
            strong(account.sentence_in(index, &self.editor.game.terms())),
            fact(say!("fact-exit"), exit),
            fact(say!("fact-score"), score),
            fact(say!("fact-move"), game.move_in_words(step.current)),
            fact(say!("fact-mover"), block.word_for("me", account.roles(index))),
            direction.map(|direction| fact(say!("word-direction"), direction)),
            (!step.imagined.is_empty())
                .then(|| fact(say!("fact-imagined"), game.rules.names(&step.imagined).join(", "))),
            button(say!("back-to-sum"), Message::Stride(Stride::Out)).small(),
        ]
        .gap(Gap::Snug)
    }
}

fn fact<'a>(name: String, value: impl ToString) -> Group<'a, Message> {
    row![quiet(name).width(130.0), body(value).width(Length::Fill)].gap(Gap::Zero)
}

/// A press on a reason of the explained move takes the debugger there.
fn reason_list<'a>(reasons: &[Reason], is_explained: bool) -> Group<'a, Message> {
    let mut list = column![].gap(Gap::Zero);
    for reason in reasons.iter().take(MOST_REASONS) {
        let tint = if reason.points.is_some_and(|points| points > 0.0) { Tint::Good } else { Tint::Bad };
        let line = row![body(&reason.words).width(Length::Fill), strong(reason.amount()).tint(tint)];
        let line = line.align_y(Align::Start);
        list = if is_explained && let Some(step) = reason.step {
            let go_there = Message::Stride(Stride::To(step));
            list.push(list_item(line.padding(Gap::Zero, Gap::Snug), false, go_there).size(ButtonSize::Bare))
        } else {
            list.push(line.padding(Gap::Hair, Gap::Normal))
        };
    }
    let note = match reasons.len() {
        0 => say!("no-reasons"),
        1..=MOST_REASONS => return list,
        count => say!("more-reasons", count = count - MOST_REASONS),
    };
    list.push(row![quiet(note)].padding(Gap::Zero, Gap::Normal))
}

fn left_out<'a>(account: Account<'_>) -> Option<View<'a, Message>> {
    (account.trace.left_out > 0).then(|| quiet(say!("steps-left-out", count = account.trace.left_out)).into())
}

//! A lost game, the grade, where the coach disagrees, and what each block is worth.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::view::{ask, gain};
use super::{Answer, Message, Test, Tool, wrap};
use crate::arena::analysis::Unit;
use crate::arena::analysis::disagreement::Disagreement;
use crate::arena::analysis::grade::Mistakes;
use crate::arena::analysis::prove::Proof;
use crate::arena::analysis::review::{self, Review};
use crate::arena::analysis::worth::{Effect, Worth};
use crate::base::number;
use crate::base::text::say;
use crate::engine::game::{Move, Seat};
use crate::engine::scoreboard::Score;
use crate::engine::strategy::{Detail, Place};
use crate::studio::build::{Build, Message as Outer};
use crate::window::look::{self, GAP, SMALL, TIGHT};
use crate::window::old::{Board, Mood, body, button, choices, list_item, notice, quiet, strong, title};

impl Build {
    pub(super) fn beat_view(&self) -> Column<'_, Outer> {
        let seats = row![
            ask(say!("beat-first"), Test::Prove(Seat::First)),
            ask(say!("beat-second"), Test::Prove(Seat::Second))
        ];
        let view = column![quiet(say!("beat-about")), seats.spacing(TIGHT).wrap()];
        let Some(Answer::Proved(seat, proof, review)) = self.answer(Tool::Beat) else { return view };
        let (game, name) = (self.editor.game.clone(), &self.editor.document().name);
        let mood = match proof {
            Proof::NeverLoses { .. } => Mood::Good,
            Proof::CanLose { .. } => Mood::Bad,
            Proof::Unknown { .. } => Mood::Tip,
        };
        let side = if *seat == Seat::First { say!("beat-first") } else { say!("beat-second") };
        let view = view
            .push(notice(mood, column![strong(side), body(proof.in_words(&game).to_string()).size(SMALL)]).width(Fill));
        let Proof::CanLose { moves, .. } = proof else { return view };
        let own_last = (0..moves.len()).rfind(|ply| game.rules.position(&moves[..*ply]).mover == *seat);
        let look = |ply: usize| wrap(Message::Look(moves[..ply].to_vec(), moves.get(ply).copied()));
        let (label, ply) = match review {
            _ if game.rules.position(moves).outcome.is_none() => (say!("beat-look-last"), Some(moves.len())),
            Some(Review::Turned(slip, _)) => (say!("beat-look"), Some(slip.before.len())),
            _ => (say!("beat-look-last"), own_last),
        };
        let named = |other: Seat| if other == *seat { name.clone() } else { say!("the-opponent") };
        let plain = review::plain_mistake(&game, moves, review.as_ref());
        let turn = review.as_ref().map(|review| review.in_words(&game, named));
        view.extend(turn.into_iter().chain(plain).map(|words| body(words.to_string()).size(SMALL).into()))
            .push(button(label, ply.map(look)).primary())
            .push(self.still_board(moves, None, 220.0))
            .push(quiet(format!("{}: {}", say!("moves"), game.rules.names(moves).join(" "))))
    }

    /// With a move played and a better one, the first is crossed out and the second marked.
    fn still_board(&self, moves: &[Move], slip: Option<[Move; 2]>, height: f32) -> Element<'_, Outer> {
        let played = slip.map(|[played, _]| played);
        let marks = |[played, better]: [Move; 2]| {
            [
                Score { of: played, words: None, is_best: false, worth: None },
                Score { of: better, words: Some("!".to_owned()), is_best: true, worth: None },
            ]
        };
        let (look, scores) = (wrap(Message::Look(moves.to_vec(), played)), slip.into_iter().flat_map(marks).collect());
        Board { preview: played, scores, ..Board::new(&self.editor.game, moves) }.view(height, move |_| look.clone())
    }

    pub(super) fn grade_view(&self) -> Column<'_, Outer> {
        let Some(Answer::Graded(grade)) = self.answer(Tool::Grade) else {
            return column![quiet(say!("grade-about")), ask(say!("grade-run"), Test::Grade).primary()];
        };
        let head = row![title(number::percent(grade.accuracy())), quiet(grade.in_words().to_string()).width(Fill)];
        column![head.spacing(GAP + 2.0).align_y(Center)]
            .push(grade.failures_in_words().map(|words| notice(Mood::Bad, body(words.to_string()).size(SMALL))))
            .extend(grade.mistakes.iter().map(|mistakes| self.mistakes_view(mistakes)))
    }

    fn mistakes_view(&self, Mistakes { count, example }: &Mistakes) -> Element<'_, Outer> {
        let editor = &self.editor;
        let blocks = example.kind.remedies().iter().filter_map(|name| editor.library().get(name));
        let allowed = blocks.filter(|block| editor.game.allows(block) && editor.rules().against(block).is_none());
        let remedies: Vec<_> = allowed.map(|block| (block.title(), false, Outer::Search(block.title()))).collect();
        let why = button(say!("why-that-move"), wrap(Message::Look(example.before.clone(), Some(example.played))))
            .padding([3, 9]);
        let words = column![body(example.in_words(&editor.game).to_string()).size(SMALL), why].spacing(GAP).width(Fill);
        let card = column![
            strong(format!("{count} × {}", example.kind.title())),
            row![
                container(self.still_board(&example.before, Some([example.played, example.better]), 150.0)).width(146),
                words
            ]
            .spacing(GAP)
            .align_y(Center),
            (!remedies.is_empty()).then(|| column![quiet(say!("grade-remedies")), choices(remedies)].spacing(2)),
        ];
        container(card.spacing(TIGHT)).padding(GAP).style(look::card).into()
    }

    pub(super) fn disagreements_view(&self) -> Column<'_, Outer> {
        const MOST_SHOWN: usize = 12;
        let Some(Answer::Disagreed(all)) = self.answer(Tool::Coach) else {
            return column![quiet(say!("disagree-about")), ask(say!("disagree-run"), Test::Disagree).primary()];
        };
        let card = |found: &Disagreement| {
            let ([own, coach], played) = (found.titles(&self.editor.game), found.played.candidate);
            let look = wrap(Message::Look(found.before.clone(), Some(played)));
            let board =
                Board { tips: vec![found.better.candidate, played], ..Board::new(&self.editor.game, &found.before) };
            let board = board.view(230, move |_| look.clone());
            let card = column![
                board,
                strong(own.to_string()),
                body(found.played.reason()).size(SMALL),
                strong(coach.to_string()),
                body(found.better.reason()).size(SMALL),
                button(say!("why-that-move"), wrap(Message::Look(found.before.clone(), Some(played)))).padding([3, 9]),
            ];
            container(card.spacing(TIGHT)).padding(GAP).style(look::card).into()
        };
        column![body(all.in_words().to_string()).size(SMALL)].extend(all.found.iter().take(MOST_SHOWN).map(card))
    }

    pub(super) fn worth_view(&self) -> Column<'_, Outer> {
        let Some(Answer::Weighed(worths, games)) = self.answer(Tool::Worth) else {
            return column![quiet(say!("worth-about")), ask(say!("worth-run"), Test::Worth).primary()];
        };
        let line = |Worth { part, node, sentence, effect }: &Worth| {
            let figure = match effect {
                Effect::Adds(change) => row![gain(*change), quiet(change.plus_minus())].spacing(TIGHT),
                idle => row![quiet(idle.in_words())],
            };
            let place = Place::new(part.as_deref(), Some(node), Detail::Whole);
            list_item(
                row![body(sentence.clone()).size(SMALL).width(Fill), figure].spacing(GAP).align_y(Center),
                false,
                Outer::ShowPlace(place),
            )
            .into()
        };
        let about = if worths.is_empty() {
            say!("worth-nothing")
        } else {
            say!("worth-unit", games = *games, unit = Unit::of(&self.editor.game).name())
        };
        column![quiet(self.with_caveat(about)), Column::with_children(worths.iter().map(line))]
    }
}

//! A lost game, the grade, where the coach disagrees, and what each block is worth.

use std::sync::Arc;

use super::parts::{gain, run_button};
use crate::arena::analysis::Unit;
use crate::arena::analysis::disagreement::Disagreement;
use crate::arena::analysis::grade::Mistakes;
use crate::arena::analysis::lost_game::LostGame;
use crate::arena::analysis::prove::Proof;
use crate::arena::analysis::worth::{Contribution, Worth};
use crate::base::number;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::scoreboard::Score;
use crate::engine::strategy::{Detail, Place};
use crate::games::catalog::AnyGame;
use crate::studio::board::Board;
use crate::studio::build::lost;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::build::strength::{Analysis, AnalysisResult, Tool};
use crate::studio::view::{
    Button, Gap, Group, Length, Mood, button, card, choices, column, flow, labelled, list_item, notice, quiet, row,
    small, strong, title,
};

const MOST_DISAGREEMENTS: usize = 12;

fn seat_name(seat: Seat) -> String {
    match seat {
        Seat::First => say!("beat-first"),
        _ => say!("beat-second"),
    }
}

impl Build {
    pub(super) fn beat_tool(&self) -> Group<'_, Message> {
        let prove = |seat| run_button(seat_name(seat), Analysis::Prove(seat));
        let panel = column![quiet(say!("beat-about")), flow![prove(Seat::First), prove(Seat::Second)].gap(Gap::Tight)];
        let Some(AnalysisResult::Proof { seat, proof, lost }) = self.strength.result(Tool::Beat, &self.editor) else {
            return panel;
        };
        let mood = match proof {
            Proof::NeverLoses { .. } => Mood::Good,
            Proof::CanLose { .. } => Mood::Bad,
            Proof::Unknown { .. } => Mood::Tip,
        };
        let words = column![strong(seat_name(*seat)), small(proof.in_words(&self.editor.game))].gap(Gap::Zero);
        let panel = panel.push(notice(mood, words).width(Length::Fill));
        panel.push(lost.as_ref().map(|lost| self.lost_game(lost)))
    }

    fn lost_game(&self, lost: &Arc<LostGame>) -> Group<'_, Message> {
        let (game, moves) = (&self.editor.game, &lost.played.moves);
        let (what, instead) = lost.takeaway.in_words(game, &lost.played, say!("your-strategy"));
        let show = Message::Lost(lost::Message::Show(lost.clone()));
        column![
            column![small(what), instead.map(small)].gap(Gap::Zero),
            button(say!("lost-show-it"), show.clone()).primary(),
            Board::new(game, moves).view(220.0, move |_| show.clone()),
            quiet(format!("{}: {}", say!("moves"), game.rules.names(moves).join(" "))),
        ]
        .gap(Gap::Wide)
    }

    pub(super) fn grade_tool(&self) -> Group<'_, Message> {
        let Some(AnalysisResult::Grade(grade)) = self.strength.result(Tool::Grade, &self.editor) else {
            return column![quiet(say!("grade-about")), run_button(say!("grade-run"), Analysis::Grade).primary()];
        };
        column![
            row![title(number::percent(grade.accuracy())), quiet(grade.in_words()).width(Length::Fill)],
            grade.failures_in_words().map(|words| notice(Mood::Bad, small(words))),
        ]
        .extend(grade.mistakes.iter().map(|mistakes| self.mistakes_card(mistakes)))
    }

    fn mistakes_card(&self, Mistakes { count, example }: &Mistakes) -> Group<'_, Message> {
        let editor = &self.editor;
        let mut remedies = Vec::new();
        for block in example.kind.remedies_in(&editor.game).into_iter().filter_map(|name| editor.library().get(name)) {
            if editor.rules().against(block).is_none() {
                remedies.push((block.title(), false, Message::Search(block.title())));
            }
        }
        // The move that was played is crossed out, and the better one is marked.
        let scores = vec![
            Score { of: example.played, words: None, is_best: false, worth: None },
            Score { of: example.better, words: Some("!".to_owned()), is_best: true, worth: None },
        ];
        let board = Board { preview: Some(example.played), scores, ..Board::new(&editor.game, &example.before) };
        let look = Message::SetPosition(example.before.clone(), Some(example.played));
        let why = button(say!("why-that-move"), look.clone()).small();
        let content = column![
            strong(format!("{count} × {}", example.kind.title())),
            row![
                column![board.view(150.0, move |_| look.clone())].width(146.0),
                column![small(example.in_words(&editor.game)), why].width(Length::Fill),
            ],
            (!remedies.is_empty()).then(|| labelled(say!("grade-remedies"), choices(remedies))),
        ];
        card(content.gap(Gap::Tight))
    }

    pub(super) fn coach_tool(&self) -> Group<'_, Message> {
        let Some(AnalysisResult::Disagreements(all)) = self.strength.result(Tool::Coach, &self.editor) else {
            let run = run_button(say!("disagree-run"), Analysis::Disagreements);
            return column![quiet(say!("disagree-about")), run.primary()];
        };
        column![small(all.in_words())]
            .extend(all.found.iter().take(MOST_DISAGREEMENTS).map(|found| self.disagreement_card(found)))
    }

    fn disagreement_card(&self, found: &Disagreement) -> Group<'_, Message> {
        let game = &self.editor.game;
        let [own_title, coach_title] = found.titles(game);
        let played = found.played.candidate;
        let board = Board { tips: vec![found.better.candidate, played], ..Board::new(game, &found.before) };
        let look = Message::SetPosition(found.before.clone(), Some(played));
        let why = button(say!("why-that-move"), look.clone()).small();
        let content = column![
            board.view(230.0, move |_| look.clone()),
            strong(own_title),
            small(found.played.reason()),
            strong(coach_title),
            small(found.better.reason()),
            why,
        ];
        card(content.gap(Gap::Tight))
    }

    pub(super) fn worth_tool(&self) -> Group<'_, Message> {
        let Some(AnalysisResult::Worth { blocks, games }) = self.strength.result(Tool::Worth, &self.editor) else {
            return column![quiet(say!("worth-about")), run_button(say!("worth-run"), Analysis::Worth).primary()];
        };
        let about = if blocks.is_empty() {
            say!("worth-nothing")
        } else {
            say!("worth-unit", games = *games, unit = Unit::of(&self.editor.game).name())
        };
        let lines = blocks.iter().map(|worth| worth_line(worth, &self.editor.game));
        column![quiet(self.with_caveat(about)), Group::column(lines).gap(Gap::Zero)]
    }
}

fn worth_line<'a>(Worth { part, node, sentence, effect }: &Worth, game: &AnyGame) -> Button<'a, Message> {
    let figure = match effect {
        Contribution::Adds(change) => row![gain(*change, game), quiet(change.margin_in_words(game))].gap(Gap::Tight),
        idle => row![quiet(idle.in_words(game))],
    };
    let place = Place::new(part.as_deref(), Some(node), Detail::Whole);
    list_item(row![small(sentence).width(Length::Fill), figure], false, Message::ShowPlace(place))
}

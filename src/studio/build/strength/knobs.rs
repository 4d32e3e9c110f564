//! The strategy's knobs: their limits, a chart of one, and a search over all.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::view::ask;
use super::{Answer, Test, Tool};
use crate::arena::analysis::knobs::{Tuning, range};
use crate::arena::report::figure::Figure;
use crate::arena::report::sections::{self};
use crate::base::number;
use crate::base::text::{Language, printable, say};
use crate::engine::strategy::Knob;
use crate::studio::build::{Build, Message};
use crate::studio::editor::{Edit, knobs::with_value};
use crate::window::look::{self, GAP, SMALL, TIGHT};
use crate::window::old::{Icon, Mood, Picture, body, button, labelled, notice, quiet, shortened, strong, tool};

impl Build {
    pub(super) fn knobs_view(&self) -> Column<'_, Message> {
        let knobs = &self.editor.document().knobs;
        if knobs.is_empty() {
            return column![quiet(say!("knobs-about")), body(say!("knobs-none"))];
        }
        let tuning = if let Some(Answer::Tuned(tuning)) = self.answer(Tool::Knobs) {
            Some(self.tuning_view(tuning))
        } else {
            None
        };
        column![quiet(self.with_caveat(say!("knobs-about"))), ask(say!("tune-run"), Test::Tune).primary(), tuning]
            .extend(knobs.iter().map(|(name, knob)| self.knob_view(name, *knob)))
    }

    fn knob_view<'a>(&'a self, name: &'a String, knob: Knob) -> Element<'a, Message> {
        let input = |label: String, value: f64, turn: fn(Knob, f64) -> Knob| {
            let edit = move |text: &str| {
                Ok(Edit::TypeKnob(name.clone(), turn(knob, number::parse_field(text, Language::current())?)))
            };
            let input = self.typed_field(&format!("knob {name} {label}"), &number::show_in_field(value), edit);
            labelled(label, input).width(Fill)
        };
        let [low, high] = range(knob);
        let chart = match self.answer(Tool::Knobs) {
            Some(Answer::Swept(sweep)) if sweep.knob == *name => {
                let band = sections::of_sweep(sweep);
                Some(Picture::new(Fill, band.height(), move |size, palette, _| band.draw(size, palette).into()))
            }
            _ => None,
        };
        let card = column![
            row![
                strong(shortened(&printable(name), 160.0)).width(Fill),
                ask(say!("sweep-run"), Test::Sweep(name.clone())).padding([3, 9]),
                tool(Icon::Trash, say!("knob-remove"), Message::Edit(Edit::RemoveKnob(name.clone())))
            ]
            .spacing(TIGHT)
            .align_y(Center),
            row![
                input(say!("knob-value"), knob.value, with_value),
                input(say!("knob-from"), low, |knob, min| Knob { min: Some(min), ..knob }),
                input(say!("knob-to"), high, |knob, max| Knob { max: Some(max), ..knob }),
            ]
            .spacing(GAP),
            chart,
        ];
        container(card.spacing(TIGHT)).padding(GAP).style(look::card).into()
    }

    fn tuning_view(&self, tuning: &Tuning) -> Element<'_, Message> {
        let knobs = &self.editor.document().knobs;
        let changes = || tuning.setting.iter().filter_map(|(name, value)| Some((name, *knobs.get(name)?, *value)));
        let line = |(name, knob, value): (&String, Knob, f64)| {
            strong(say!("knob-change", name = name, before = number::show(knob.value), after = number::show(value)))
                .size(SMALL)
                .into()
        };
        let take =
            Edit::SetKnobs(changes().map(|(name, knob, value)| (name.clone(), with_value(knob, value))).collect());
        let offer = tuning.is_confirmed().then(|| {
            column(changes().map(line)).push(button(say!("tune-take"), Message::Edit(take)).primary()).spacing(TIGHT)
        });
        let content = column![body(tuning.in_words().to_string()).size(SMALL), offer].spacing(TIGHT);
        notice(if tuning.is_confirmed() { Mood::Good } else { Mood::Tip }, content).width(Fill).into()
    }
}

//! The strategy's knobs: their limits, a chart of one, and a search over all.

use super::parts::run_button;
use crate::arena::analysis::knobs::{Sweep, Tuning, range};
use crate::arena::report::figure::Figure;
use crate::arena::report::sections;
use crate::base::number;
use crate::base::text::{Language, printable, say};
use crate::engine::strategy::Knob;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::build::strength::{Analysis, AnalysisResult, Tool};
use crate::studio::editor::Edit;
use crate::studio::editor::knobs::with_value;
use crate::studio::view::{
    Align, Gap, Group, Icon, Length, Mood, Picture, TypeSize, body, button, card, column, labelled, notice, quiet, row,
    shortened, small, strong, tool,
};

impl Build {
    pub(super) fn knobs_tool(&self) -> Group<'_, Message> {
        let knobs = &self.editor.document().knobs;
        if knobs.is_empty() {
            return column![quiet(say!("knobs-about")), body(say!("knobs-none"))];
        }
        let result = self.strength.result(Tool::Knobs, &self.editor);
        let tune = run_button(say!("tune-run"), Analysis::Tune).primary();
        let mut panel = column![quiet(self.with_caveat(say!("knobs-about"))), tune];
        if let Some(AnalysisResult::Tuning(tuning)) = result {
            panel = panel.push(self.tuning_notice(tuning));
        }
        for (name, knob) in knobs {
            let sweep = match result {
                Some(AnalysisResult::Sweep(sweep)) if sweep.knob == *name => Some(sweep),
                _ => None,
            };
            panel = panel.push(self.knob_card(name, *knob, sweep));
        }
        panel
    }

    fn knob_card<'a>(&'a self, name: &'a str, knob: Knob, sweep: Option<&'a Sweep>) -> Group<'a, Message> {
        let input = |label: String, value: f64, turn: fn(Knob, f64) -> Knob| {
            let edit = move |text: &str| {
                Ok(Edit::TypeKnob(name.to_owned(), turn(knob, number::parse_field(text, Language::current())?)))
            };
            let id = format!("knob {name} {label}");
            labelled(&label, self.typed_field(&label, &id, &number::show_in_field(value), edit)).width(Length::Fill)
        };
        let for_knob = |action: String| format!("{action}: {}", printable(name));
        let head = row![
            strong(shortened(&printable(name), 160.0)).width(Length::Fill),
            run_button(say!("sweep-run"), Analysis::Sweep(name.to_owned())).small().named(for_knob(say!("sweep-run"))),
            tool(Icon::Trash, for_knob(say!("knob-remove")), Message::Edit(Edit::RemoveKnob(name.to_owned()))),
        ];
        let [low, high] = range(knob);
        let inputs = row![
            input(say!("knob-value"), knob.value, with_value),
            input(say!("knob-from"), low, |knob, min| Knob { min: Some(min), ..knob }),
            input(say!("knob-to"), high, |knob, max| Knob { max: Some(max), ..knob }),
        ];
        card(column![head.gap(Gap::Tight), inputs.align_y(Align::Start), sweep.map(chart)].gap(Gap::Tight))
    }

    fn tuning_notice(&self, tuning: &Tuning) -> Group<'_, Message> {
        let mut content = column![small(tuning.in_words(&self.editor.game))].gap(Gap::Tight);
        if !tuning.is_confirmed() {
            return notice(Mood::Tip, content).width(Length::Fill);
        }
        let mut turned = Vec::new();
        for (name, value) in &tuning.setting {
            let Some(knob) = self.editor.document().knobs.get(name) else { continue };
            let words =
                say!("knob-change", name = name, before = number::show(knob.value), after = number::show(*value));
            content = content.push(strong(words).size(TypeSize::Small));
            turned.push((name.clone(), with_value(*knob, *value)));
        }
        let take = button(say!("tune-take"), Message::Edit(Edit::SetKnobs(turned))).primary();
        notice(Mood::Good, content.push(take)).width(Length::Fill)
    }
}

fn chart(sweep: &Sweep) -> Picture<'_, Message> {
    let band = sections::of_sweep(sweep);
    Picture::new(Length::Fill, band.height(), move |surface| band.draw(surface.size, surface.palette).into())
        .named(say!("sweep-chart", name = &sweep.knob))
}

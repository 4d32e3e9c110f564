//! What several panels use.

use crate::arena::analysis::Estimate;
use crate::base::text::{Text, say};
use crate::engine::strategy::check::{Finding, FindingKind};
use crate::games::catalog::{self, AnyGame, Dial};
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::build::strength::{self, Analysis};
use crate::studio::editor::Edit;
use crate::studio::view::{
    Button, Gap, Group, Mood, Paragraph, Tint, TypeSize, button, column, complaint, field, quiet, strong,
};

/// The checker speaks of keys and files. On the canvas, a pupil sees neither.
pub fn in_plain_words(finding: &Finding) -> String {
    match finding.kind {
        _ if finding.place.is_none() => finding.problem.to_string(),
        FindingKind::Unreachable => say!("plain-unreachable"),
        FindingKind::NeedsLoop => say!("plain-needs-loop"),
        FindingKind::NoStart => say!("plain-no-start"),
        _ => finding.problem.message.to_string(),
    }
}

pub fn mood_of(finding: &Finding) -> Mood {
    if finding.problem.is_error() { Mood::Bad } else { Mood::Warning }
}

/// A change in strength, coloured only if it is more than chance.
pub fn gain(gain: Estimate, game: &AnyGame) -> Paragraph {
    if !gain.is_clear() {
        return quiet(gain.change_in_words(game));
    }
    strong(gain.change_in_words(game)).size(TypeSize::Small).tint(if gain.value > 0.0 { Tint::Good } else { Tint::Bad })
}

pub fn run_button<'a>(label: String, analysis: Analysis) -> Button<'a, Message> {
    button(label, Message::Strength(strength::Message::Run(analysis)))
}

impl Build {
    /// At a projector's size, the name and the board matter more than the zoom buttons and the panel.
    pub(super) fn is_roomy(&self) -> bool {
        self.editor.canvas_size().width > 500.0
    }

    /// An empty canvas speaks for itself.
    pub(super) fn findings_to_show(&self) -> impl Iterator<Item = &Finding> {
        self.editor.report().findings.iter().filter(|finding| finding.kind != FindingKind::NoBlocks)
    }

    /// A field that shows what is being typed, and under it why that cannot be taken.
    pub(super) fn typed_field<'a>(
        &'a self,
        name: &str,
        id: &str,
        value: &str,
        edit: impl Fn(&str) -> Result<Edit, Text> + 'a,
    ) -> Group<'a, Message> {
        let (shown, fault) = match &self.typing {
            Some(typing) if typing.field == id => (typing.text.as_str(), typing.complaint.as_ref()),
            _ => (value, None),
        };
        let own_id = id.to_owned();
        let on_input = move |text: String| Message::Typed { field: own_id.clone(), edit: edit(&text), text };
        let input = field(name, shown, on_input).id(id).wrong(fault.is_some()).on_submit(Message::DoneTyping);
        column![input, fault.map(complaint)].gap(Gap::Hair)
    }

    /// Adds that some opponents are left out, if any are.
    pub(super) fn with_caveat(&self, about: String) -> String {
        let leaves_some_out = catalog::rungs(&self.editor.game).any(|rung| rung.searches());
        if leaves_some_out { format!("{about} {}", say!("quick-opponents")) } else { about }
    }

    /// From 0 to 1. A profit fills the bar at half as much again as the best common choice brings.
    /// A venture has none, and fills it at five times the starting cash.
    pub(super) fn bar_length(&self, result: Option<f64>) -> f32 {
        let scenario = self.editor.game.market().map(|market| &market.scenario);
        let full = match scenario.and_then(|scenario| scenario.best_common()) {
            Some(common) => 1.5 * common.profit.abs().max(1.0),
            None => scenario.map_or(1.0, |scenario| (5.0 * scenario.value(Dial::Cash)).max(1.0)),
        };
        (result.unwrap_or(0.0) / full) as f32
    }
}

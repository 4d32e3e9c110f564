//! The rules as sentences, with a button in each blank.

use super::board_panel::is_about_board;
use super::diagram;
use super::parts::complaints;
use crate::base::text::say;
use crate::games::defined::definition::Rulebook;
use crate::studio::designer::message::Message;
use crate::studio::designer::model::{Blank, Edit, List, Phrase, Rule, Sentence, Value};
use crate::studio::designer::state::Designer;
use crate::studio::view::{
    Align, Button, Gap, Group, Icon, Length, Tone, View, body, button, card, column, flow, heading, icon_and_label,
    quiet, row, tool,
};

impl Designer {
    pub(super) fn rules_panel(&self) -> Group<'_, Message> {
        let others = Rule::SINGLE.into_iter().filter_map(|rule| self.sentence(rule));
        let others = column![heading(say!("design-other-rules")), card(Group::column(others)).width(Length::Fill)];
        Group::column(List::ALL.map(|list| self.list(list))).push(others.width(Length::Fill)).gap(Gap::Wide)
    }

    fn list(&self, list: List) -> Group<'_, Message> {
        let length = list.length(self.design.rules());
        let cards = (0..length).filter_map(|place| {
            let card = card(self.sentence(Rule::In(list, place))?).width(Length::Fill);
            Some(if place + 1 == length { card.id(list.key()) } else { card })
        });
        let faults = self.design.faults().iter().filter(|fault| !is_about_board(fault));
        let faults = faults.filter(|fault| fault.key == list.key() && fault.rule.is_none());
        let add = (length < Rulebook::MOST_RULES).then_some(Message::OfferRules(list));
        let add = icon_and_label(Icon::Plus, say!("design-add", list = list.key()), add).quiet().small();
        let title = heading(say!("design-list", list = list.key())).width(Length::Fill);
        column![row![title, add].gap(Gap::Zero)]
            .extend(complaints(faults))
            .extend(cards)
            .push((length == 0 && list == List::Takings).then(|| quiet(say!("design-no-takings"))))
            .push((length > 1).then(|| quiet(say!("design-order", list = list.key()))))
            .gap(Gap::Snug)
            .width(Length::Fill)
    }

    /// With the choices for its open blank, and with its faults.
    fn sentence(&self, rule: Rule) -> Option<Group<'_, Message>> {
        let sentence = Sentence::of(self.design.rules(), rule)?;
        let mut words = flow![sentence.idea().map(|idea| diagram::of_idea(idea, 40.0))];
        for phrase in sentence.phrases() {
            words = match phrase {
                Phrase::Words(plain) => words.push(body(plain)),
                Phrase::Blank(blank, value) => words.push(self.blank(rule, blank, &value)),
            };
        }
        let words = words.push(self.tools(rule)).gap(Gap::Tight).align_y(Align::Centre).width(Length::Fill);
        let open = self.open_value().filter(|(open, _)| *open == rule);
        let choices = open.map(|(_, value)| column![View::Divider, self.choices(rule, value)].width(Length::Fill));
        let faults = complaints(self.design.faults().iter().filter(|fault| rule.is_blamed_for(fault)));
        Some(column![words, choices].extend(faults).width(Length::Fill))
    }

    fn blank(&self, rule: Rule, blank: Blank, value: &Value) -> Button<'_, Message> {
        let is_open = self.open == Some((rule, blank));
        let tone = if is_open { Tone::Primary } else { Tone::Hue(hue_of(value)) };
        let name = say!("design-blank-name", words = value.words(), rule = rule.name());
        button(value.words(), Message::Open((!is_open).then_some((rule, blank)))).small().tone(tone).named(name)
    }

    fn tools(&self, rule: Rule) -> Option<Group<'_, Message>> {
        let Rule::In(list, place) = rule else { return None };
        let edit = |icon, name, edit| tool(icon, name, Message::Edit(edit));
        let up = |above| edit(Icon::Up, say!("design-move-up", rule = rule.name()), Edit::Swap(list, above));
        let remove = edit(Icon::Trash, say!("design-remove", rule = rule.name()), Edit::Remove(list, place));
        Some(row![place.checked_sub(1).map(up), remove].gap(Gap::Zero))
    }
}

/// Blanks of one sort have one colour in every sentence.
fn hue_of(value: &Value) -> usize {
    match value {
        Value::Area(..) => 0,
        Value::Idea(_) | Value::Forcing(_) | Value::Passing(_) => 1,
        Value::Directions(_) => 2,
        Value::Capture(_) | Value::Again(_) | Value::Effect(_) | Value::Verdict(_) => 3,
        Value::Added(_) | Value::Mover(_) | Value::Counted { .. } | Value::Player(_) => 4,
        Value::Number(..) => 5,
    }
}

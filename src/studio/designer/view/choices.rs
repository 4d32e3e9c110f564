//! What can be put into the open blank of a sentence.

use super::compass::compass;
use super::parts::{stepper, tone};
use crate::base::text::say;
use crate::games::defined::definition::{Condition, Rulebook};
use crate::studio::designer::message::Message;
use crate::studio::designer::model::{Edit, List, Rule, Value};
use crate::studio::designer::state::Designer;
use crate::studio::designer::update::CHOICES;
use crate::studio::view::{Group, Icon, Length, View, button, column, flow, icon_and_label, quiet};

impl Designer {
    pub(super) fn choices(&self, rule: Rule, value: Value) -> Group<'_, Message> {
        let board = &self.design.rules().board;
        let set = move |value| Message::Edit(Edit::Set(rule, value));
        let options = value.options(board).into_iter();
        let options =
            options.map(|option| button(option.words(), set(option.clone())).small().tone(tone(option == value)));
        let options = Group::flow(options).width(Length::Fill);
        let more: View<'_, Message> = match value {
            Value::Directions(directions) => {
                let is_two_way = matches!(rule, Rule::In(List::Endings, _));
                compass(directions, board.shape, is_two_way, move |chosen| set(Value::Directions(chosen))).into()
            }
            Value::Number(count, number) => {
                let step = |by| number.checked_add_signed(by).filter(|next| count.range().contains(next));
                let message = |by| step(by).map(|next| set(Value::Number(count, next)));
                let shown = if rule == Rule::InHand && number == 0 { "–".to_owned() } else { number.to_string() };
                stepper(&rule.name(), shown, message(-1), message(1)).into()
            }
            Value::Area(..) => quiet(say!("design-or-paint")).into(),
            _ => View::Nothing,
        };
        let sides = if let Value::Area(place, _) = value { self.side_buttons(rule, place) } else { None };
        column![sides, options, more].width(Length::Fill).id(CHOICES)
    }

    /// Only for a connection.
    fn side_buttons(&self, rule: Rule, place: usize) -> Option<Group<'_, Message>> {
        let Rule::In(List::Endings, number) = rule else { return None };
        let Condition::Connect(sides) = &self.design.rules().endings.get(number)?.condition else { return None };
        let add = (sides.len() < Rulebook::MOST_SIDES).then_some(Message::Edit(Edit::AddSide(rule)));
        let remove = (sides.len() > 2).then_some(Message::Edit(Edit::RemoveSide(rule, place)));
        Some(flow![
            icon_and_label(Icon::Plus, say!("design-add-side"), add).small(),
            remove.map(|remove| icon_and_label(Icon::Minus, say!("design-remove-side"), remove).small()),
        ])
    }
}

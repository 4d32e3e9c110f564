//! A control for each kind of parameter.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill, mouse};

use super::{Build, Message, strength};
use crate::base::number;
use crate::base::scene::{Layer, Outline, Point, Rect};
use crate::base::spelling::canonical;
use crate::base::text::{Language, printable, say};
use crate::engine::diagram::pattern::{paint_cell, paint_square, real};
use crate::engine::strategy::Node;
use crate::engine::strategy::declaration::{Cell, Declaration, Kind, Parameter, Pattern, Roles};
use crate::studio::editor::knobs::with_value;
use crate::studio::editor::{Edit, Pointer};
use crate::window::look::{GAP, TIGHT};
use crate::window::old::{
    Dialog, Icon, Picture, Press, body, button, choices, labelled, list_item, scrolling, shortened, tool,
};

/// A range of whole numbers up to this long is shown as buttons.
const MOST_BUTTONS: u64 = 10;
const SQUARE: f32 = 24.0;

impl Build {
    pub(super) fn parameter<'a>(
        &'a self,
        id: &'a str,
        node: &'a Node,
        block: &Declaration,
        parameter: &'a Parameter,
    ) -> Element<'a, Message> {
        let typed = parameter.typed_in(node).unwrap_or_default();
        let roles = self.editor.diagram().card(id).map(|card| card.roles).unwrap_or_default();
        let set = move |value: String| Edit::SetParameter { node: id.to_owned(), name: parameter.name.clone(), value };
        let key = format!("{id} {}", parameter.name);
        let control: Element<'a, Message> = match &parameter.kind {
            Kind::Choice(options) => {
                let mut options: Vec<&String> = options.iter().collect();
                // "Me" stays the first button where the file's words have swapped sides.
                options.sort_by_key(|option| roles.real(option) != "me");
                choices(options.into_iter().map(|option| {
                    (block.word_for(option, roles), *option == canonical(typed), Message::Edit(set(option.clone())))
                }))
            }
            Kind::Number | Kind::Whole { .. }
                if let Some((name, knob)) =
                    typed.strip_prefix('$').and_then(|name| self.editor.document().knobs.get_key_value(name)) =>
            {
                let edit = move |text: &str| {
                    let value = number::parse_field(text, Language::current())?;
                    parameter
                        .read(&number::exact(value), &Default::default())
                        .map(|_| Edit::TypeKnob(name.clone(), with_value(*knob, value)))
                };
                let open = button(
                    format!("${}", shortened(name, 130.0)),
                    Message::Strength(strength::Message::Show(Some(strength::Tool::Knobs))),
                );
                row![self.typed_field(&key, &number::show_in_field(knob.value), edit).width(Fill), open.padding([5, 9])]
                    .spacing(TIGHT)
                    .into()
            }
            Kind::Whole { min, max } if max.saturating_sub(*min) < MOST_BUTTONS && !typed.starts_with('$') => {
                choices((*min..=*max).map(|whole| {
                    (whole.to_string(), number::parse(typed) == Ok(whole as f64), Message::Edit(set(whole.to_string())))
                }))
            }
            Kind::Number | Kind::Whole { .. } => {
                let shown = number::parse(typed).map_or_else(|_| typed.to_owned(), number::show_in_field);
                let edit = move |text: &str| {
                    let value = if text.starts_with('$') {
                        text.to_owned()
                    } else {
                        number::exact(number::parse_field(text, Language::current())?)
                    };
                    parameter.read(&value, &self.editor.document().knobs).map(|_| set(value))
                };
                self.typed_field(&key, &shown, edit).into()
            }
            Kind::Text => self.typed_field(&key, typed, move |text| Ok(set(text.to_owned()))).into(),
            Kind::Strategy => {
                let face =
                    row![body(shortened(&printable(typed), 260.0)).width(Fill), Icon::Down.view()].align_y(Center);
                Press::new(face, Some(Message::ChooseStrategy(id.to_owned()))).width(Fill).into()
            }
            Kind::Pattern => self.pattern_painter(Pattern::parse(typed).unwrap_or_default(), roles, move |pattern| {
                Message::Edit(set(pattern.to_string()))
            }),
        };
        let can_turn = matches!(parameter.kind, Kind::Number | Kind::Whole { .. })
            && !typed.starts_with('$')
            && self.exercise.is_none();
        let knob = can_turn.then(|| {
            tool(
                Icon::Sliders,
                say!("knob-make"),
                Message::Edit(Edit::MakeKnob { node: id.to_owned(), parameter: parameter.name.clone() }),
            )
        });
        labelled(block.word(&parameter.name), row![container(control).width(Fill), knob].spacing(TIGHT)).into()
    }

    /// A click paints a square with the brush, or wipes it if it has that paint already.
    fn pattern_painter<'a>(
        &self,
        pattern: Pattern,
        roles: Roles,
        changed: impl Fn(Pattern) -> Message + 'a,
    ) -> Element<'a, Message> {
        let (side, brush, drawn) =
            (SQUARE * f32::from(2 * Pattern::REACH + 1), self.brush.map(|cell| real(cell, roles)), pattern.clone());
        let square_at = |at: Point| {
            squares().find(|(offset, area)| *offset != (0, 0) && area.contains(at)).map(|(offset, _)| offset)
        };
        let grid = Picture::new(side, side, move |_, palette, hover| {
            let mut layer = Layer::default();
            for (offset, area) in squares() {
                paint_square(&mut layer, &drawn, offset, area.grown(-1.0), roles, palette);
                if hover.and_then(square_at) == Some(offset) {
                    layer.stroke(Outline::rounded(area.grown(-1.5), 3.0), palette.accent, 1.5);
                }
            }
            layer.into()
        })
        .on_pointer(move |pointer, _| {
            let Pointer::Down(at, _) = pointer else { return None };
            let (offset, mut pattern) = (square_at(at)?, pattern.clone());
            let before = pattern.0.remove(&offset);
            pattern.0.extend(brush.filter(|_| before != brush).map(|cell| (offset, cell)));
            Some(changed(pattern))
        })
        .cursor(|_, _| mouse::Interaction::Pointer)
        .stops(|_| squares().map(|((right, up), area)| (format!("{right},{up}"), area.centre())).collect());
        let names =
            [say!("brush-mine"), say!("brush-theirs"), say!("brush-empty"), say!("brush-playable"), say!("brush-any")];
        let brush = |(cell, name): (Option<Cell>, String)| {
            let sample = Picture::new(18, 18, move |size, palette, _| {
                let mut layer = Layer::default();
                layer.fill(Outline::rounded(Rect::of_size(size), 3.0), palette.surface.mixed(palette.line, 0.45));
                cell.into_iter().for_each(|cell| paint_cell(&mut layer, cell, Rect::of_size(size), palette));
                layer.into()
            });
            list_item(row![sample, body(name)].spacing(GAP).align_y(Center), cell == self.brush, Message::Brush(cell))
                .into()
        };
        row![
            grid,
            Column::with_children(Cell::ALL.map(Some).into_iter().chain([None]).zip(names).map(brush)).spacing(TIGHT)
        ]
        .spacing(GAP)
        .into()
    }
}

fn squares() -> impl Iterator<Item = ((i8, i8), Rect)> {
    let offsets = || -Pattern::REACH..=Pattern::REACH;
    let corner = |offset: i8| SQUARE * f32::from(Pattern::REACH + offset);
    offsets().flat_map(move |up| {
        offsets().map(move |right| ((right, up), Rect::new(corner(right), corner(-up), SQUARE, SQUARE)))
    })
}

pub fn strategy_dialog<'a>(node: &str, names: &[String]) -> Dialog<'a, Message> {
    let item = |name: &String| {
        let edit = Edit::SetParameter { node: node.to_owned(), name: "strategy".to_owned(), value: name.clone() };
        list_item(body(printable(name)), false, Message::Edit(edit)).into()
    };
    Dialog::new(say!("choose-strategy"), scrolling(column(names.iter().map(item))), Message::CloseDialog).width(380.0)
}

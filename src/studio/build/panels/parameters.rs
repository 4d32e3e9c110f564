//! A control for each kind of parameter.

use crate::base::number;
use crate::base::scene::{Layer, Outline, Rect, Scene, Size};
use crate::base::spelling::canonical;
use crate::base::text::{Language, printable, say};
use crate::engine::diagram::pattern::{paint_cell, paint_square, real};
use crate::engine::strategy::declaration::{Cell, Declaration, Kind, Parameter, Pattern, Roles};
use crate::engine::strategy::{Knob, Node, bundled};
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::build::strength::{self, Tool};
use crate::studio::editor::knobs::with_value;
use crate::studio::editor::{Edit, brush_name, square_in_words};
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Picture, Surface, Target, View, body, button, choices, column,
    labelled, list_item, row, shortened, tool,
};

/// A range of whole numbers up to this long is shown as buttons.
const MOST_BUTTONS: u64 = 10;
/// More choices than these go into a list that drops down.
const MOST_CHOICES: usize = 8;
const SQUARE: f32 = 24.0;
const SQUARE_FOR_FINGERS: f32 = 44.0;
const SQUARES_ACROSS: f32 = (2 * Pattern::REACH + 1) as f32;

/// One parameter of one node.
#[derive(Clone, Copy)]
struct Setting<'a> {
    node: &'a str,
    block: &'a Declaration,
    parameter: &'a Parameter,
    /// Its value, as the file has it.
    typed: &'a str,
    roles: Roles,
}

impl Setting<'_> {
    fn title(self) -> String {
        self.block.word(&self.parameter.name)
    }

    fn field_id(self) -> String {
        format!("{} {}", self.node, self.parameter.name)
    }

    fn set(self, value: impl ToString) -> Edit {
        Edit::SetParameter { node: self.node.to_owned(), name: self.parameter.name.clone(), value: value.to_string() }
    }
}

impl Build {
    pub(super) fn parameter<'a>(
        &'a self,
        id: &'a str,
        node: &'a Node,
        block: &'a Declaration,
        parameter: &'a Parameter,
    ) -> Group<'a, Message> {
        let typed = parameter.typed_in(node).unwrap_or_default();
        let roles = self.editor.diagram().card(id).map(|card| card.roles).unwrap_or_default();
        let setting = Setting { node: id, block, parameter, typed, roles };
        let is_number = matches!(parameter.kind, Kind::Number | Kind::Whole { .. });
        let make_knob = (is_number && !typed.starts_with('$') && self.exercise.is_none()).then(|| {
            let edit = Edit::MakeKnob { node: id.to_owned(), parameter: parameter.name.clone() };
            tool(Icon::Sliders, say!("knob-make"), Message::Edit(edit))
        });
        let control = column![self.control(setting)].width(Length::Fill);
        // A label that repeats the heading would only push the grid out of sight.
        if parameter.kind == Kind::Pattern && setting.title() == block.title() {
            return control;
        }
        labelled(setting.title(), row![control, make_knob].gap(Gap::Tight).align_y(Align::Start))
    }

    fn control<'a>(&'a self, setting: Setting<'a>) -> View<'a, Message> {
        let typed = setting.typed;
        let knob = typed.strip_prefix('$').and_then(|name| self.editor.document().knobs.get_key_value(name));
        let word = |option: &str| setting.block.word_in(setting.roles.real(option), &self.editor.library().terms);
        match &setting.parameter.kind {
            Kind::Choice(options) if options.len() > MOST_CHOICES => {
                let open =
                    Message::ListChoices { node: setting.node.to_owned(), parameter: setting.parameter.name.clone() };
                let chosen = word(&canonical(typed));
                drop_down(&chosen, open).named(format!("{}: {chosen}", setting.title())).into()
            }
            Kind::Choice(options) => {
                let mut options: Vec<&String> = options.iter().collect();
                // "Me" stays the first button where the file's words have swapped sides.
                options.sort_by_key(|option| setting.roles.real(option) != "me");
                choices(
                    options
                        .into_iter()
                        .map(|option| (word(option), *option == canonical(typed), Message::Edit(setting.set(option)))),
                )
            }
            Kind::Number | Kind::Whole { .. } if let Some((name, knob)) = knob => {
                self.knob_field(setting, name, *knob).into()
            }
            Kind::Whole { min, max } if max.saturating_sub(*min) < MOST_BUTTONS && !typed.starts_with('$') => {
                choices((*min..=*max).map(|whole| {
                    (whole.to_string(), number::parse(typed) == Ok(whole as f64), Message::Edit(setting.set(whole)))
                }))
            }
            Kind::Number | Kind::Whole { .. } => self.number_field(setting).into(),
            Kind::Text => {
                self.typed_field(&setting.title(), &setting.field_id(), typed, move |text| Ok(setting.set(text))).into()
            }
            Kind::Strategy => {
                drop_down(&printable(bundled::title(typed)), Message::ChooseStrategy(setting.node.to_owned())).into()
            }
            Kind::Pattern if self.editor.uses_fingers() => {
                let brushes = Group::flow(self.brushes().map(|brush| brush.width(Length::Fit))).gap(Gap::Zero);
                let grid = self.pattern_grid(setting, Length::Fill, SQUARES_ACROSS * SQUARE_FOR_FINGERS);
                column![brushes, grid].gap(Gap::Tight).into()
            }
            Kind::Pattern => {
                let side = SQUARES_ACROSS * SQUARE;
                let brushes = Group::column(self.brushes()).gap(Gap::Tight);
                row![self.pattern_grid(setting, side.into(), side), brushes].align_y(Align::Start).into()
            }
        }
    }

    /// It takes a knob's name too.
    fn number_field<'a>(&'a self, setting: Setting<'a>) -> Group<'a, Message> {
        let shown = number::parse(setting.typed).map_or_else(|_| setting.typed.to_owned(), number::show_in_field);
        self.typed_field(&setting.title(), &setting.field_id(), &shown, move |text| {
            let value = if text.starts_with('$') {
                text.to_owned()
            } else {
                number::exact(number::parse_field(text, Language::current())?)
            };
            setting.parameter.read(&value, &self.editor.document().knobs)?;
            Ok(setting.set(value))
        })
    }

    /// Typing in it turns the knob.
    fn knob_field<'a>(&'a self, setting: Setting<'a>, name: &'a str, knob: Knob) -> Group<'a, Message> {
        let shown = number::show_in_field(knob.value);
        let input = self.typed_field(&setting.title(), &setting.field_id(), &shown, move |text| {
            let value = number::parse_field(text, Language::current())?;
            setting.parameter.read(&number::exact(value), &Default::default())?;
            Ok(Edit::TypeKnob(name.to_owned(), with_value(knob, value)))
        });
        let show_knobs = Message::Strength(strength::Message::Show(Some(Tool::Knobs)));
        let open = button(format!("${}", shortened(name, 130.0)), show_knobs).size(ButtonSize::Menu);
        row![input, open].gap(Gap::Tight).align_y(Align::Start)
    }

    /// A press paints a square with the brush, or wipes it if it has that paint already.
    fn pattern_grid<'a>(&self, setting: Setting<'a>, width: Length, height: f32) -> Picture<'a, Message> {
        let pattern = Pattern::parse(setting.typed).unwrap_or_default();
        let brush = self.brush.map(|cell| real(cell, setting.roles));
        let drawn = pattern.clone();
        Picture::new(width, height, move |surface| pattern_scene(&drawn, setting.roles, surface))
            .named(setting.title())
            .targets(move |size| {
                let mut targets = Vec::new();
                for ((right, up), area) in squares(size).filter(|(offset, _)| *offset != OWN_SQUARE) {
                    let mut painted = pattern.clone();
                    let before = painted.0.remove(&(right, up));
                    if let Some(cell) = brush
                        && before != brush
                    {
                        painted.0.insert((right, up), cell);
                    }
                    let name = square_in_words((right, up), before.map(|cell| real(cell, setting.roles)));
                    targets.push(Target::new(name, area, Message::Edit(setting.set(painted))));
                }
                targets
            })
    }

    fn brushes(&self) -> impl Iterator<Item = Button<'_, Message>> {
        Cell::ALL.map(Some).into_iter().chain([None]).map(|brush| {
            let sample = Picture::new(18.0, 18.0, move |surface| brush_scene(brush, surface));
            let words = row![sample, body(brush_name(brush))];
            list_item(words, brush == self.brush, Message::Brush(brush))
        })
    }
}

fn drop_down<'a>(chosen: &str, open: Message) -> Button<'a, Message> {
    Button::new(row![body(shortened(chosen, 260.0)).width(Length::Fill), Icon::Down], open).width(Length::Fill)
}

/// Where the move lands.
const OWN_SQUARE: (i8, i8) = (0, 0);

/// Each by how far it is to the right of the move, and above it.
fn squares(room: Size) -> impl Iterator<Item = ((i8, i8), Rect)> {
    let side = room.width.min(room.height) / SQUARES_ACROSS;
    let offsets = || -Pattern::REACH..=Pattern::REACH;
    let corner = move |offset: i8| side * f32::from(Pattern::REACH + offset);
    offsets().flat_map(move |up| {
        offsets().map(move |right| ((right, up), Rect::new(corner(right), corner(-up), side, side)))
    })
}

fn pattern_scene(pattern: &Pattern, roles: Roles, Surface { size, palette, hover, .. }: Surface) -> Scene {
    let mut layer = Layer::default();
    for (offset, area) in squares(size) {
        paint_square(&mut layer, pattern, offset, area.grown(-1.0), roles, palette);
        if offset != OWN_SQUARE && hover.is_some_and(|at| area.contains(at)) {
            layer.stroke(Outline::rounded(area.grown(-1.5), 3.0), palette.accent, 1.5);
        }
    }
    layer.into()
}

fn brush_scene(brush: Option<Cell>, Surface { size, palette, .. }: Surface) -> Scene {
    let mut layer = Layer::default();
    layer.fill(Outline::rounded(Rect::of_size(size), 3.0), palette.surface.mixed(palette.line, 0.45));
    if let Some(cell) = brush {
        paint_cell(&mut layer, cell, Rect::of_size(size), palette);
    }
    layer.into()
}

//! The board while its cells are painted or marked.

use super::parts::tile;
use crate::base::scene::{Color, Layer, Outline, Palette, Placement, Scene, Size, point};
use crate::base::text::say;
use crate::engine::game::{Cell, Seat};
use crate::games::defined::definition::{Area, Board, Kind, Rulebook, Shape, cell_name, word_for};
use crate::studio::designer::message::{Message, Tab};
use crate::studio::designer::model::painting::{self, Brush};
use crate::studio::designer::model::{Edit, Rule};
use crate::studio::designer::state::Designer;
use crate::studio::view::{
    self, Align, Button, ButtonSize, Gap, Group, Icon, Length, Picture, Target, Tone, button, checkbox, column, flow,
    icon_and_label, quiet, row, strong,
};

const BRUSH: f32 = 34.0;

impl Designer {
    pub(super) fn painting_easel(&self, is_narrow: bool) -> Group<'_, Message> {
        let rules = self.design.rules();
        let (brush, is_mirrored) = (self.brush, self.is_mirrored);
        let board = easel(
            rules,
            |_, _| None,
            move |cell| Stroke {
                action: say!("design-paint-cell", cell = cell_name(cell)),
                state: say!("design-cell", cell = cell_name(cell), content = in_words(painting::content(rules, cell))),
                edit: Edit::Paint { cell, brush, is_mirrored },
            },
        );
        let pieces = Seat::BOTH.map(|owner| Brush::Piece(owner, self.kind));
        let brushes = pieces
            .into_iter()
            .chain([Brush::Hole, Brush::Empty])
            .map(|one| tile(brush_picture(one), brush_name(one), one == brush, Message::TakeBrush(one)));
        let owner = if let Brush::Piece(owner, _) = brush { owner } else { Seat::First };
        let kinds = Kind::ALL.map(|kind| {
            let tone = if kind == self.kind { Tone::Chosen } else { Tone::Quiet };
            let button = Button::new(brush_picture(Brush::Piece(owner, kind)), Message::TakeKind(kind));
            button.tone(tone).size(ButtonSize::Bare).named(kind_name(kind)).hint(kind_name(kind))
        });
        let mirror = checkbox(say!("design-mirror"), is_mirrored, Message::Mirror(!is_mirrored));
        let onward = icon_and_label(Icon::Play, say!("design-try"), Message::Show(Tab::Rules));
        column![
            (!is_narrow).then(|| quiet(say!("design-paint-hint"))),
            Group::flow(brushes).align_x(Align::Centre),
            board,
            flow![Group::row(kinds).gap(Gap::Zero), mirror, onward].align_x(Align::Centre).align_y(Align::Centre),
        ]
    }

    pub(super) fn marking_easel(&self, rule: Rule, place: usize, area: Area) -> Group<'_, Message> {
        let rules = self.design.rules();
        let holds = move |seat, cell| area.contains(&rules.board, seat, cell);
        let is_turned = rules.board.cells().any(|cell| holds(Seat::First, cell) != holds(Seat::Second, cell));
        let also_holds = holds.clone();
        let tint = move |cell, palette: &Palette| match Seat::BOTH.map(|seat| also_holds(seat, cell)) {
            [true, true] => Some(palette.accent.faded(0.5)),
            [true, false] => Some(palette.seats[0].faded(0.7)),
            [false, true] => Some(palette.seats[1].faded(0.7)),
            [false, false] => None,
        };
        let board = easel(rules, tint, move |cell| {
            let name = cell_name(cell);
            let state = if holds(Seat::First, cell) { say!("design-cell-marked", cell = &name) } else { name.clone() };
            Stroke { action: say!("design-mark-cell", cell = name), state, edit: Edit::Mark(rule, place, cell) }
        });
        let done = button(say!("design-done"), Message::Open(None)).primary();
        column![
            row![strong(say!("design-mark-hint")), done],
            board,
            is_turned.then(|| quiet(say!("design-mark-turned")))
        ]
    }
}

/// What a press on a cell does.
struct Stroke {
    action: String,
    /// The cell as it is, for those who cannot see it.
    state: String,
    edit: Edit,
}

fn easel<'a>(
    rules: &'a Rulebook,
    tint: impl Fn(Cell, &Palette) -> Option<Color> + 'a,
    stroke: impl Fn(Cell) -> Stroke + Clone + 'a,
) -> Picture<'a, Message> {
    let plan = rules.plan();
    let whole = plan.start(&[], false, &Palette::LIGHT).area.grown(2.0);
    let placement = move |size: Size| Placement::fitting(whole, size, 0.1..=4.0);
    let area = move |cell, size| placement(size).rect(plan.cell_area(cell));
    let read = stroke.clone();
    let picture = Picture::new(Length::Fill, Length::Fill, move |surface| {
        let palette = surface.palette;
        let tints: Vec<_> = rules.board.cells().filter_map(|cell| Some((cell, tint(cell, palette)?))).collect();
        let mut layer = plan.start(&tints, false, palette).layer;
        ring_holes(&mut layer, rules);
        let is_under_pointer = |cell: &Cell| surface.hover.is_some_and(|at| area(*cell, surface.size).contains(at));
        if let Some(cell) = plan.rows().into_iter().flatten().find(is_under_pointer) {
            layer.stroke(plan.outline(cell), palette.ink, 2.5);
        }
        Scene::from(layer).placed(placement(surface.size))
    });
    picture
        .named(say!("design-board"))
        .grid(0, move |size| {
            let named = |cell| view::Cell { name: read(cell).state, area: area(cell, size) };
            plan.rows().into_iter().map(|row| row.into_iter().map(named).collect()).collect()
        })
        .targets(move |size| {
            let target = |cell| {
                let Stroke { action, edit, .. } = stroke(cell);
                Target { is_on_grid: true, ..Target::new(action, area(cell, size), Message::Edit(edit)) }
            };
            plan.rows().into_iter().flatten().map(target).collect()
        })
}

fn kind_name(kind: Kind) -> String {
    say!("design-kind", kind = word_for(&Kind::WORDS, kind))
}

fn brush_name(brush: Brush) -> String {
    let word = match brush {
        Brush::Piece(Seat::First, _) => "first",
        Brush::Piece(..) => "second",
        Brush::Hole => "hole",
        Brush::Empty => "empty",
    };
    say!("design-brush", brush = word)
}

fn in_words(content: Brush) -> String {
    match content {
        Brush::Piece(_, kind) => say!("design-cell-piece", kind = kind_name(kind), player = brush_name(content)),
        Brush::Hole => brush_name(content),
        Brush::Empty => say!("design-cell-empty"),
    }
}

/// A board of one cell that has been painted with it. The eraser has a picture of its own.
fn brush_picture<'a>(brush: Brush) -> Picture<'a, Message> {
    if brush == Brush::Empty {
        return Picture::new(BRUSH, BRUSH, |surface| eraser(surface.palette).into());
    }
    let (mut rules, cell) = (Rulebook::on(Board::new(Shape::Square, 1)), Cell { column: 0, row: 0 });
    painting::paint(&mut rules, cell, brush, false);
    Picture::new(BRUSH, BRUSH, move |surface| {
        let mut board = rules.plan().start(&[], true, surface.palette);
        ring_holes(&mut board.layer, &rules);
        Scene::from(board.layer).placed(Placement::fitting(board.area, surface.size, 0.1..=1.0))
    })
}

fn eraser(palette: &Palette) -> Layer {
    let corners = |at: &[(f32, f32)]| Outline::Polygon(at.iter().map(|(x, y)| point(*x, *y)).collect());
    let whole = corners(&[(21., 5.), (31., 15.), (17., 29.), (11., 29.), (4., 22.)]);
    let mut layer = Layer::default();
    layer.fill(whole.clone(), palette.surface);
    layer.fill(corners(&[(21., 5.), (31., 15.), (21., 25.), (11., 15.)]), palette.brights[5]);
    layer.stroke(whole, palette.muted, 1.5);
    layer
}

/// So that they can be found, and filled again.
fn ring_holes(layer: &mut Layer, rules: &Rulebook) {
    let plan = rules.plan();
    for hole in rules.board.holes.iter().filter(|hole| rules.board.encloses(**hole)) {
        let ring = Outline::circle(plan.centre(*hole), 0.3 * plan.cell_area(*hole).width);
        layer.dash(ring, Color::WHITE.faded(0.7), 2.0);
    }
}

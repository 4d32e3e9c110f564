//! Shows a scene, and reports what the pointer does on it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Instant;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::keyboard::{self, Key, key::Named};
use iced::{Element, Event, Length, Rectangle, Renderer, Theme, Vector, touch, window};

use crate::base::scene::{Palette, Point, Rect, Scene, Size, point};
use crate::engine::game::Move;
use crate::studio::view::{Grip, Pointer};
use crate::window::look;
use crate::window::widgets::{Focus, Painted, rectangle};

/// Gets the size, the palette, and where the pointer or the keyboard's cursor is.
type Draw<'a> = Box<dyn Fn(Size, &Palette, Option<Point>) -> Scene + 'a>;
type OfSize<'a, A, T> = Box<dyn Fn(A, Size) -> T + 'a>;

pub struct Picture<'a, M> {
    size: iced::Size<Length>,
    draw: Draw<'a>,
    on_pointer: Option<OfSize<'a, Pointer, Option<M>>>,
    cursor: Option<OfSize<'a, Point, mouse::Interaction>>,
    /// The named places that the keyboard can go to and press.
    stops: Option<OfSize<'a, (), Vec<(String, Point)>>>,
    /// For a canvas: the size that its owner knows, and whether the owner wants every move.
    canvas: Option<(Size, bool)>,
    moving_until: Option<Instant>,
    memory: Rc<Cell<Option<Move>>>,
    /// What this view of it was last drawn for.
    drawn: Cell<Option<(Size, bool, Option<Point>)>>,
}

#[derive(Default)]
struct State {
    painted: RefCell<Painted>,
    focus: Focus,
    stop: usize,
    hover: Option<Point>,
    /// The cursor that iced hands in is ahead of events that came in one batch.
    last_move: Option<iced::Point>,
    is_held: bool,
    last_click: Option<mouse::Click>,
    modifiers: keyboard::Modifiers,
    memory: Option<Move>,
}
impl<'a, M> Picture<'a, M> {
    pub fn new(
        width: impl Into<Length>,
        height: impl Into<Length>,
        draw: impl Fn(Size, &Palette, Option<Point>) -> Scene + 'a,
    ) -> Self {
        let size = iced::Size::new(width.into(), height.into());
        Self {
            size,
            draw: Box::new(draw),
            on_pointer: None,
            cursor: None,
            stops: None,
            canvas: None,
            moving_until: None,
            memory: Rc::default(),
            drawn: Cell::new(None),
        }
    }

    pub fn on_pointer(self, message: impl Fn(Pointer, Size) -> Option<M> + 'a) -> Self {
        Self { on_pointer: Some(Box::new(message)), ..self }
    }

    pub fn cursor(self, shape: impl Fn(Point, Size) -> mouse::Interaction + 'a) -> Self {
        Self { cursor: Some(Box::new(shape)), ..self }
    }

    /// A picture with stops is also drawn anew as the pointer moves over it.
    pub fn stops(self, stops: impl Fn(Size) -> Vec<(String, Point)> + 'a) -> Self {
        Self { stops: Some(Box::new(move |(), size| stops(size))), ..self }
    }

    pub fn canvas(self, known_size: Size, wants_moves: bool) -> Self {
        Self { canvas: Some((known_size, wants_moves)), ..self }
    }

    /// What the pointer's handler puts into `memory` is there again in later views.
    pub fn remembering(self, memory: Rc<Cell<Option<Move>>>) -> Self {
        Self { memory, ..self }
    }

    pub fn moving_until(self, moving_until: Option<Instant>) -> Self {
        Self { moving_until, ..self }
    }

    fn stop_list(&self, size: Size) -> Vec<(String, Point)> {
        self.stops.as_ref().map(|stops| stops((), size)).unwrap_or_default()
    }

    fn pointer_event(
        &self,
        state: &mut State,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Pointer> {
        if let Event::Mouse(mouse::Event::CursorMoved { position })
        | Event::Touch(touch::Event::FingerMoved { position, .. } | touch::Event::FingerPressed { position, .. }) =
            event
        {
            state.last_move = Some(*position);
        }
        let position = state.last_move.filter(|_| self.canvas.is_some()).or(cursor.position())?;
        let at = point(position.x - bounds.x, position.y - bounds.y);
        let is_over = bounds.contains(position) && cursor.position().is_some();
        let is_followed = state.is_held || self.canvas.is_some_and(|(_, wants_moves)| wants_moves);
        let button = match event {
            Event::Mouse(mouse::Event::ButtonPressed(button)) => *button,
            Event::Touch(touch::Event::FingerPressed { .. }) => mouse::Button::Left,
            Event::Mouse(mouse::Event::ButtonReleased(_))
            | Event::Touch(touch::Event::FingerLifted { .. } | touch::Event::FingerLost { .. }) => {
                state.is_held = false;
                return Some(Pointer::Up(at));
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) | Event::Touch(touch::Event::FingerMoved { .. }) => {
                return is_followed.then_some(Pointer::Moved(at));
            }
            Event::Mouse(mouse::Event::WheelScrolled { delta }) if is_over && self.canvas.is_some() => {
                return Some(wheel(*delta, at, state.modifiers));
            }
            _ => return None,
        };
        state.focus.0 = false;
        if !is_over {
            return None;
        }
        let click = *state.last_click.insert(mouse::Click::new(position, button, state.last_click));
        state.is_held = true;
        Some(match button {
            mouse::Button::Left if self.canvas.is_some() && click.kind() == mouse::click::Kind::Double => {
                Pointer::DoubleClick(at)
            }
            mouse::Button::Left if !state.modifiers.shift() && !state.modifiers.command() => {
                Pointer::Down(at, Grip::Plain)
            }
            mouse::Button::Left | mouse::Button::Right => Pointer::Down(at, Grip::Select),
            _ => Pointer::Down(at, Grip::Pan),
        })
    }

    /// Arrows move between the stops, and Enter presses one. The outer `None` leaves the key to others.
    fn key_event(&self, state: &mut State, key: Named, size: Size) -> Option<Option<Pointer>> {
        let stops = self.stop_list(size);
        let here = stops.get(state.stop).or(stops.first())?.1;
        let step = match key {
            Named::Enter | Named::Space => return Some(Some(Pointer::Down(here, Grip::Plain))),
            Named::ArrowUp => point(0.0, -1.0),
            Named::ArrowDown => point(0.0, 1.0),
            Named::ArrowLeft => point(-1.0, 0.0),
            Named::ArrowRight => point(1.0, 0.0),
            _ => return None,
        };
        state.stop = here.nearest_towards(step, stops.iter().map(|(_, at)| *at)).unwrap_or(state.stop);
        Some(None)
    }
}

/// A wheel zooms, and a trackpad pans unless Ctrl is held.
fn wheel(delta: mouse::ScrollDelta, at: Point, modifiers: keyboard::Modifiers) -> Pointer {
    const PIXELS_PER_NOTCH: f32 = 50.0;
    match delta {
        mouse::ScrollDelta::Lines { x: 0.0, y } => Pointer::Zoom { at, notches: y },
        mouse::ScrollDelta::Lines { x, y } => Pointer::Scroll(point(x, y) * PIXELS_PER_NOTCH),
        mouse::ScrollDelta::Pixels { y, .. } if modifiers.command() => {
            Pointer::Zoom { at, notches: y / PIXELS_PER_NOTCH }
        }
        mouse::ScrollDelta::Pixels { x, y } => Pointer::Scroll(point(x, y)),
    }
}

fn size_of(bounds: Rectangle) -> Size {
    Size { width: bounds.width, height: bounds.height }
}

impl<M> Widget<M, Theme, Renderer> for Picture<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> iced::Size<Length> {
        self.size
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.memory.set(tree.state.downcast_ref::<State>().memory);
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        let (bounds, size) = (layout.bounds(), size_of(layout.bounds()));
        if self.stops.is_some() {
            operation.focusable(None, bounds, &mut tree.state.downcast_mut::<State>().focus);
        }
        let scene = (self.draw)(size, &Palette::LIGHT, None);
        let stops = self.stop_list(size);
        let words = scene
            .labels()
            .map(|label| (&label.text, label.area()))
            .chain(stops.iter().map(|(name, at)| (name, Rect::around(*at, 1.0, 1.0))));
        for (words, area) in words.filter(|(_, area)| Rect::of_size(size).contains(area.centre())) {
            operation.text(None, rectangle(area) + Vector::new(bounds.x, bounds.y), words);
        }
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        _: &Rectangle,
    ) {
        let (state, bounds, size) = (tree.state.downcast_mut::<State>(), layout.bounds(), size_of(layout.bounds()));
        let pointer = match event {
            Event::Window(window::Event::RedrawRequested(now)) => {
                if let Some(until) = self.moving_until {
                    self.drawn.set(None);
                    self.moving_until = (*now < until).then(|| shell.request_redraw()).map(|()| until);
                }
                self.canvas.filter(|(known, _)| *known != size).map(|_| Pointer::Resized(size))
            }
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => {
                state.modifiers = *modifiers;
                None
            }
            Event::Keyboard(keyboard::Event::KeyPressed { modified_key: Key::Named(key), .. }) if state.focus.0 => self
                .key_event(state, *key, size)
                .inspect(|_| shell.capture_event())
                .inspect(|_| shell.request_redraw())
                .flatten(),
            _ => self.pointer_event(state, event, bounds, cursor),
        };
        if let Some((message, pointer)) = self
            .on_pointer
            .as_ref()
            .zip(pointer)
            .and_then(|(message, pointer)| Some((message(pointer, size)?, pointer)))
        {
            shell.publish(message);
            if matches!(pointer, Pointer::Zoom { .. } | Pointer::Scroll(_)) {
                shell.capture_event();
            }
        }
        if std::mem::replace(&mut state.memory, self.memory.get()) != state.memory {
            self.drawn.set(None);
            shell.request_redraw();
        }
        let hover = cursor.position_in(bounds).filter(|_| self.stops.is_some()).map(|at| point(at.x, at.y));
        if std::mem::replace(&mut state.hover, hover) != hover {
            shell.request_redraw();
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (state, bounds, palette) = (tree.state.downcast_ref::<State>(), layout.bounds(), look::palette(theme));
        let size = size_of(bounds);
        let stop = state
            .focus
            .0
            .then(|| self.stop_list(size))
            .and_then(|stops| Some(stops.get(state.stop).or(stops.first())?.1));
        let wanted = Some((size, palette.is_dark, stop.or(state.hover)));
        let mut painted = state.painted.borrow_mut();
        if self.drawn.replace(wanted) != wanted {
            painted.show((self.draw)(size, palette, stop.or(state.hover)));
        }
        painted.draw(renderer, bounds, viewport);
        if let Some(stop) = stop {
            let ring = rectangle(Rect::around(stop + point(bounds.x, bounds.y), 30.0, 30.0));
            let quad = renderer::Quad { bounds: ring, border: look::border(palette.ink, 2.5), ..Default::default() };
            renderer.with_layer(ring, |renderer| renderer.fill_quad(quad, iced::Color::TRANSPARENT));
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        let shape = self.cursor.as_ref().zip(cursor.position_in(layout.bounds()));
        shape.map_or(mouse::Interaction::None, |(shape, at)| shape(point(at.x, at.y), size_of(layout.bounds())))
    }
}

impl<'a, M: 'a> From<Picture<'a, M>> for Element<'a, M> {
    fn from(picture: Picture<'a, M>) -> Self {
        Self::new(picture)
    }
}

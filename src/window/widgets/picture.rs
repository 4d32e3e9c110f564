//! Shows a picture, plays its animation, and lets the pointer and the keyboard press its targets.

use std::cell::{Cell, OnceCell, RefCell};
use std::time::Instant;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::keyboard::{self, Key, key::Named};
use iced::{Element, Event, Length, Rectangle, Renderer, Theme, Vector, window};

use super::painter::{Painted, rectangle};
use super::pointer::{self, Interest, PointerReader};
use super::press::Focus;
use crate::base::scene::{Palette, Point, Rect, Size, point};
use crate::studio::view::{Animation, Cursor, Grip, Picture, Pointer, Surface, Target};
use crate::window::look;

pub fn picture<'a, M: Clone + 'a>(picture: Picture<'a, M>) -> Element<'a, M> {
    Element::new(PictureWidget { picture, targets: OnceCell::new(), drawn_for: Cell::new(None) })
}

struct PictureWidget<'a, M> {
    picture: Picture<'a, M>,
    /// For the size of the latest layout.
    targets: OnceCell<Vec<Target<M>>>,
    drawn_for: Cell<Option<Surface>>,
}

#[derive(Default)]
struct State {
    painted: RefCell<Painted>,
    pointer: PointerReader,
    hover: Option<Point>,
    focus: Focus,
    /// Where the arrow keys have led. Until then, the keyboard is in the middle.
    keyboard_at: Option<Point>,
}

thread_local! {
    static ALLOWS_MOTION: Cell<bool> = const { Cell::new(true) };
}

/// Without it, every picture is shown at rest.
pub fn allow_motion(is_allowed: bool) {
    ALLOWS_MOTION.set(is_allowed);
}

/// From 1 down to 0. The start is kept outside the widget, so that coming back to a screen plays nothing again.
fn unfinished(animation: Option<Animation>) -> f32 {
    thread_local! {
        static NEWEST: Cell<Option<(u64, Instant)>> = const { Cell::new(None) };
    }
    let Some(animation) = animation.filter(|_| ALLOWS_MOTION.get()) else { return 0.0 };
    match NEWEST.get() {
        Some((number, _)) if number > animation.number => 0.0,
        Some((number, began)) if number == animation.number => {
            (1.0 - began.elapsed().div_duration_f32(animation.duration)).max(0.0)
        }
        _ => {
            NEWEST.set(Some((animation.number, Instant::now())));
            1.0
        }
    }
}

fn size_of(layout: Layout<'_>) -> Size {
    Size { width: layout.bounds().width, height: layout.bounds().height }
}

impl<M: Clone> PictureWidget<'_, M> {
    fn targets(&self, size: Size) -> &[Target<M>] {
        self.targets.get_or_init(|| self.picture.targets_at(size))
    }

    fn target_under(&self, at: Point, size: Size) -> Option<&Target<M>> {
        self.targets(size).iter().find(|target| target.area.contains(at))
    }

    fn keyboard_target(&self, state: &State, size: Size) -> Option<&Target<M>> {
        let at = state.keyboard_at.unwrap_or(Rect::of_size(size).centre());
        let distance = |target: &Target<M>| target.area.centre().distance(at);
        self.targets(size).iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Arrows move between the targets, and Enter presses one.
    fn on_key(&self, key: Named, state: &mut State, size: Size, shell: &mut Shell<'_, M>) {
        let Some(here) = self.keyboard_target(state, size) else { return };
        let step = match key {
            Named::Enter | Named::Space => {
                shell.publish(here.on_press.clone());
                point(0.0, 0.0)
            }
            Named::ArrowUp => point(0.0, -1.0),
            Named::ArrowDown => point(0.0, 1.0),
            Named::ArrowLeft => point(-1.0, 0.0),
            Named::ArrowRight => point(1.0, 0.0),
            _ => return,
        };
        let targets = self.targets(size);
        let next = here.area.centre().nearest_towards(step, targets.iter().map(|target| target.area.centre()));
        state.keyboard_at = Some(next.map_or(here, |place| &targets[place]).area.centre());
        shell.capture_event();
        shell.request_redraw();
    }

    fn on_pointer(&self, pointer: Pointer, size: Size, shell: &mut Shell<'_, M>) {
        if let Some(canvas) = &self.picture.canvas {
            shell.publish((canvas.on_pointer)(pointer));
            if matches!(pointer, Pointer::Zoom { .. } | Pointer::Scroll(_)) {
                shell.capture_event();
            }
        } else if let Pointer::Down(at, grip) = pointer {
            let message = match self.target_under(at, size) {
                Some(Target { on_second_press: Some(message), .. }) if grip == Grip::Select => Some(message),
                Some(target) => Some(&target.on_press),
                None => self.picture.on_miss.as_ref(),
            };
            if let Some(message) = message {
                shell.publish(message.clone());
            }
        }
    }

    /// Drawing is dear, so only a canvas follows every move. Other pictures follow from one target to the next.
    fn follow_hover(&self, hover: Option<Point>, state: &mut State, size: Size, shell: &mut Shell<'_, M>) {
        let area_under = |hover: Option<Point>| Some(self.target_under(hover?, size)?.area);
        let has_changed = match &self.picture.canvas {
            Some(_) => hover != state.hover,
            None => area_under(hover) != area_under(state.hover),
        };
        if has_changed {
            shell.request_redraw();
        } else {
            self.drawn_for.set(
                self.drawn_for
                    .get()
                    .map(|surface| if surface.hover == state.hover { Surface { hover, ..surface } } else { surface }),
            );
        }
        state.hover = hover;
    }

    fn interest(&self) -> Interest {
        match &self.picture.canvas {
            Some(canvas) if canvas.follows_pointer => Interest::Everything,
            Some(_) => Interest::Gestures,
            None => Interest::Presses,
        }
    }
}

impl<M: Clone> Widget<M, Theme, Renderer> for PictureWidget<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> iced::Size<Length> {
        iced::Size::new(look::length(self.picture.width), look::length(self.picture.height))
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.targets.take();
        layout::atomic(limits, look::length(self.picture.width), look::length(self.picture.height))
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        let bounds = layout.bounds();
        let size = size_of(layout);
        // Also while there is nothing to press, or it would keep the focus when Tab moves on.
        if self.picture.targets.is_some() {
            operation.focusable(None, bounds, &mut tree.state.downcast_mut::<State>().focus);
        }
        let scene = (self.picture.draw)(Surface::still(size, &Palette::LIGHT));
        let labels = scene.labels().map(|label| (&label.text, label.area()));
        let targets =
            self.targets(size).iter().map(|target| (&target.name, Rect::around(target.area.centre(), 1.0, 1.0)));
        for (words, area) in labels.chain(targets) {
            if Rect::of_size(size).contains(area.centre()) {
                operation.text(None, rectangle(area) + Vector::new(bounds.x, bounds.y), words);
            }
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
        let state = tree.state.downcast_mut::<State>();
        let size = size_of(layout);
        match event {
            Event::Window(window::Event::RedrawRequested(_)) => {
                if unfinished(self.picture.animation) > 0.0 {
                    shell.request_redraw();
                }
                if self.picture.canvas.as_ref().is_some_and(|canvas| canvas.size != size) {
                    self.on_pointer(Pointer::Resized(size), size, shell);
                }
            }
            Event::Keyboard(keyboard::Event::KeyPressed { modified_key: Key::Named(key), .. }) if state.focus.0 => {
                self.on_key(*key, state, size, shell);
            }
            _ => {
                if pointer::is_press(event) {
                    state.focus.0 = false;
                }
                if let Some(pointer) = state.pointer.read(event, layout.bounds(), cursor, self.interest()) {
                    self.on_pointer(pointer, size, shell);
                }
            }
        }
        if self.picture.targets.is_some() {
            let hover = cursor.position_in(layout.bounds()).map(|at| point(at.x, at.y));
            self.follow_hover(hover, state, size, shell);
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
        let state = tree.state.downcast_ref::<State>();
        let bounds = layout.bounds();
        let size = size_of(layout);
        let palette = look::palette(theme);
        let focused = if state.focus.0 { self.keyboard_target(state, size) } else { None };
        let focused = focused.map(|target| target.area.centre());
        let surface =
            Surface { size, palette, hover: focused.or(state.hover), unfinished: unfinished(self.picture.animation) };
        let mut painted = state.painted.borrow_mut();
        if self.drawn_for.replace(Some(surface)) != Some(surface) {
            painted.show((self.picture.draw)(surface));
        }
        painted.draw(renderer, bounds, viewport);
        if let Some(centre) = focused {
            let ring = rectangle(Rect::around(centre + point(bounds.x, bounds.y), 30.0, 30.0));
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
        let Some(at) = cursor.position_in(layout.bounds()) else { return mouse::Interaction::None };
        let at = point(at.x, at.y);
        match self.picture.canvas.as_ref().map(|canvas| (canvas.cursor)(at)) {
            Some(Cursor::Arrow) => mouse::Interaction::Idle,
            Some(Cursor::Finger) => mouse::Interaction::Pointer,
            Some(Cursor::Crosshair) => mouse::Interaction::Crosshair,
            Some(Cursor::Grab) => mouse::Interaction::Grab,
            None if self.target_under(at, size_of(layout)).is_some() => mouse::Interaction::Pointer,
            None => mouse::Interaction::None,
        }
    }
}

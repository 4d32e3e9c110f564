//! Reads iced's mouse and touch events as the studio's pointer events.

use iced::advanced::mouse;
use iced::{Event, Rectangle, keyboard, touch};

use crate::base::scene::{Point, point};
use crate::studio::view::{Grip, Pointer};

#[derive(Default)]
pub struct PointerReader {
    /// The cursor that iced hands in is ahead of events that came in one batch.
    last_move: Option<iced::Point>,
    last_click: Option<mouse::Click>,
    is_held: bool,
    modifiers: keyboard::Modifiers,
}

/// What a picture wants to hear.
#[derive(Clone, Copy, PartialEq)]
pub enum Interest {
    Presses,
    /// Also drags, the wheel and double clicks.
    Gestures,
    /// Also moves with no button held.
    Everything,
}

impl PointerReader {
    pub fn read(
        &mut self,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
        interest: Interest,
    ) -> Option<Pointer> {
        match event {
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => self.modifiers = *modifiers,
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(touch::Event::FingerMoved { position, .. } | touch::Event::FingerPressed { position, .. }) =>
            {
                self.last_move = Some(*position);
            }
            _ => {}
        }
        let wants_gestures = interest != Interest::Presses;
        // A canvas is never scrolled, so the event's own position is right for it.
        let position = if wants_gestures { self.last_move.or(cursor.position()) } else { cursor.position() }?;
        let at = point(position.x - bounds.x, position.y - bounds.y);
        let is_over = bounds.contains(position) && cursor.position().is_some();
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(button)) if is_over => {
                Some(self.press(*button, position, at, wants_gestures))
            }
            Event::Touch(touch::Event::FingerPressed { .. }) if is_over => {
                Some(self.press(mouse::Button::Left, position, at, wants_gestures))
            }
            Event::Mouse(mouse::Event::ButtonReleased(_))
            | Event::Touch(touch::Event::FingerLifted { .. } | touch::Event::FingerLost { .. }) => {
                self.is_held = false;
                Some(Pointer::Up(at))
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) | Event::Touch(touch::Event::FingerMoved { .. })
                if self.is_held || interest == Interest::Everything =>
            {
                Some(Pointer::Moved(at))
            }
            Event::Mouse(mouse::Event::WheelScrolled { delta }) if is_over && wants_gestures => {
                Some(self.wheel(*delta, at))
            }
            _ => None,
        }
    }

    fn press(&mut self, button: mouse::Button, position: iced::Point, at: Point, wants_gestures: bool) -> Pointer {
        let click = mouse::Click::new(position, button, self.last_click);
        self.last_click = Some(click);
        self.is_held = true;
        match button {
            mouse::Button::Left if wants_gestures && click.kind() == mouse::click::Kind::Double => {
                Pointer::DoubleClick(at)
            }
            mouse::Button::Left if !self.modifiers.shift() && !self.modifiers.command() => {
                Pointer::Down(at, Grip::Plain)
            }
            mouse::Button::Left | mouse::Button::Right => Pointer::Down(at, Grip::Select),
            _ => Pointer::Down(at, Grip::Pan),
        }
    }

    /// A wheel zooms, and a trackpad pans unless Ctrl is held.
    fn wheel(&self, delta: mouse::ScrollDelta, at: Point) -> Pointer {
        const PIXELS_PER_NOTCH: f32 = 50.0;
        match delta {
            mouse::ScrollDelta::Lines { x: 0.0, y } => Pointer::Zoom { at, notches: y },
            mouse::ScrollDelta::Lines { x, y } => Pointer::Scroll(point(x, y) * PIXELS_PER_NOTCH),
            mouse::ScrollDelta::Pixels { y, .. } if self.modifiers.command() => {
                Pointer::Zoom { at, notches: y / PIXELS_PER_NOTCH }
            }
            mouse::ScrollDelta::Pixels { x, y } => Pointer::Scroll(point(x, y)),
        }
    }
}

pub fn is_press(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_)) | Event::Touch(touch::Event::FingerPressed { .. }))
}

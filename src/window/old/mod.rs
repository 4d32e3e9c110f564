// OLD: the iced parts of the screens that are not yet ported. Use `studio::view`.

pub mod background;
mod board;
mod picture;
pub mod section;

use iced::widget::scrollable::Scrollbar;
use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{self, Row, Space, column, container, row, tooltip};
use iced::{Center, Element, Fill, Length, Padding, Theme};

pub use board::{Board, BoardEvent, token};
pub use picture::Picture;

pub use super::widgets::{Press, clean_lines};
pub use crate::studio::view::{Icon, Mood, Tone};

use super::look::{self, GAP, Shade, TIGHT, WIDE};
use crate::base::scene::{self, lettering::left_to_right};
use crate::base::text::{excerpt, printable, say};

/// All words go through here, so that none can be too long or too strange to lay out.
pub fn body<'a>(words: impl IntoFragment<'a>) -> widget::Text<'a> {
    let lines: Vec<String> = excerpt(&words.into_fragment()).split('\n').map(left_to_right).collect();
    widget::text(lines.join("\n")).wrapping(Wrapping::WordOrGlyph)
}

pub fn strong<'a>(words: impl IntoFragment<'a>) -> widget::Text<'a> {
    body(words).font(look::BOLD)
}

pub fn heading<'a>(words: impl IntoFragment<'a>) -> widget::Text<'a> {
    strong(words).size(look::HEADING)
}

pub fn title<'a>(words: impl IntoFragment<'a>) -> widget::Text<'a> {
    strong(words).size(look::TITLE)
}

pub fn quiet<'a>(words: impl IntoFragment<'a>) -> widget::Text<'a> {
    shaded(body(words).size(look::SMALL), |palette| palette.muted)
}

pub fn shaded(words: widget::Text<'_>, shade: Shade) -> widget::Text<'_> {
    words.style(move |theme: &Theme| widget::text::Style { color: Some(look::color(shade(look::palette(theme)))) })
}

/// Cuts a name that must stay on one line of `width`.
pub fn shortened(name: &str, width: f32) -> String {
    scene::Font::bold(look::BODY).shortened(name, width)
}

pub fn filler() -> Space {
    Space::new().width(Fill)
}

pub fn button<'a, M: Clone + 'a>(label: impl IntoFragment<'a>, message: impl Into<Option<M>>) -> Press<'a, M> {
    Press::new(body(label).wrapping(Wrapping::None), message.into())
}

pub fn icon_and_label<'a, M: Clone + 'a>(
    icon: Icon,
    label: impl IntoFragment<'a>,
    message: impl Into<Option<M>>,
) -> Press<'a, M> {
    Press::new(row![icon.view(), body(label).wrapping(Wrapping::None)].spacing(6).align_y(Center), message.into())
}

/// A button with only an icon. Its name shows when the pointer rests on it.
pub fn tool<'a, M: Clone + 'a>(icon: Icon, name: String, message: impl Into<Option<M>>) -> Element<'a, M> {
    let press = Press::new(icon.view(), message.into()).tone(Tone::Quiet).padding([7, 7]).named(name.clone());
    with_hint(press, name, tooltip::Position::Bottom)
}

/// Buttons that wind through `all` moves, of which `shown` are made.
pub fn steps<'a, M: Clone + 'a>(shown: usize, all: usize, to: impl Fn(usize) -> M) -> Row<'a, M> {
    row![
        tool(Icon::First, say!("replay-first"), (shown > 0).then(|| to(0))),
        tool(Icon::Back, say!("replay-back"), shown.checked_sub(1).map(&to)),
        tool(Icon::Forward, say!("replay-forward"), (shown < all).then(|| to(shown + 1))),
        tool(Icon::Last, say!("replay-last"), (shown < all).then(|| to(all))),
    ]
}

pub fn with_hint<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    hint: String,
    position: tooltip::Position,
) -> Element<'a, M> {
    let bubble = container(body(hint).size(look::SMALL)).padding([5, 9]).max_width(300).style(look::card);
    tooltip(content, bubble, position).gap(TIGHT).delay(std::time::Duration::from_millis(450)).into()
}

/// One of a few, all in view. The chosen one is filled.
pub fn choices<'a, M: Clone + 'a>(options: impl IntoIterator<Item = (String, bool, M)>) -> Element<'a, M> {
    let chip = |(label, is_chosen, message): (String, bool, M)| {
        button(label, message).padding([3, 9]).tone(if is_chosen { Tone::Primary } else { Tone::Plain }).into()
    };
    Row::with_children(options.into_iter().map(chip)).spacing(TIGHT).wrap().into()
}

pub fn tabs<'a, M: Clone + 'a>(options: impl IntoIterator<Item = (String, bool, M)>) -> Row<'a, M> {
    let tab = |(label, is_chosen, message): (String, bool, M)| {
        Press::new(strong(label).wrapping(Wrapping::None), Some(message))
            .tone(if is_chosen { Tone::Chosen } else { Tone::Quiet })
            .into()
    };
    Row::with_children(options.into_iter().map(tab)).spacing(TIGHT).align_y(Center)
}

/// A whole-width button for a list.
pub fn list_item<'a, M: Clone + 'a>(
    content: impl Into<Element<'a, M>>,
    is_chosen: bool,
    message: impl Into<Option<M>>,
) -> Press<'a, M> {
    Press::new(content, message.into())
        .tone(if is_chosen { Tone::Chosen } else { Tone::Quiet })
        .padding([5, 8])
        .width(Fill)
}

pub fn name_and_about<'a, M: 'a>(name: &str, about: &str) -> Element<'a, M> {
    column![strong(shortened(name, 520.0)), (!about.is_empty()).then(|| quiet(shortened(about, 900.0)))]
        .width(Fill)
        .into()
}

pub fn field<'a, M: Clone + 'a>(
    placeholder: &str,
    value: &str,
    is_wrong: bool,
    on_input: impl Fn(String) -> M + 'a,
) -> widget::TextInput<'a, M> {
    widget::text_input(&printable(placeholder), &printable(value))
        .on_input(on_input)
        .padding([5, 8])
        .style(move |theme, status| look::field(theme, status, is_wrong))
}

/// A control under its name.
pub fn labelled<'a, M: 'a>(name: String, control: impl Into<Element<'a, M>>) -> widget::Column<'a, M> {
    column![quiet(name), control.into()].spacing(2)
}

pub fn complaint<'a>(words: impl IntoFragment<'a>) -> widget::Text<'a> {
    shaded(body(words).size(look::SMALL), |palette| palette.bad)
}

impl Mood {
    pub fn shade(self) -> Shade {
        match self {
            Self::Good => |palette| palette.good,
            Self::Tip => |palette| palette.accent,
            Self::Warning => |palette| palette.warning,
            Self::Bad => |palette| palette.bad,
        }
    }

    /// So that it shows by shape as well as by colour.
    pub fn sign<'a, M: 'a>(self) -> Element<'a, M> {
        super::widgets::icon([Icon::Check, Icon::Info, Icon::Warning, Icon::Close][self as usize], Some(self.tint()))
    }
}

pub fn notice<'a, M: 'a>(mood: Mood, content: impl Into<Element<'a, M>>) -> widget::Container<'a, M> {
    container(row![mood.sign(), content.into()].spacing(GAP).align_y(Center))
        .padding([6, 10])
        .style(look::tinted(mood.shade()))
}

pub fn scrolling<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> widget::Scrollable<'a, M> {
    let bar = Scrollbar::new().width(8).scroller_width(6).spacing(2);
    widget::Scrollable::with_direction(container(content).padding(2), widget::scrollable::Direction::Vertical(bar))
        .style(look::scroll)
}

pub fn panel<'a, M: 'a>(content: impl Into<Element<'a, M>>, width: impl Into<Length>) -> widget::Container<'a, M> {
    container(content).width(width).height(Fill).padding(10).style(look::filled(|palette| palette.surface))
}

pub fn rule_across<'a, M: 'a>() -> widget::Container<'a, M> {
    container(Space::new()).width(Fill).height(1).style(look::filled(|palette| palette.line))
}

pub fn rule_down<'a, M: 'a>() -> widget::Container<'a, M> {
    container(Space::new()).width(1).height(Fill).style(look::filled(|palette| palette.line))
}

pub fn progress<'a, M: 'a>(share: f32) -> Element<'a, M> {
    widget::progress_bar(0.0..=1.0, share).girth(8).style(look::progress).into()
}

/// A question in the middle of the window. A click beside it, like Escape, sends `dismiss`.
pub struct Dialog<'a, M> {
    pub title: String,
    pub content: Element<'a, M>,
    pub buttons: Vec<Element<'a, M>>,
    pub width: f32,
    pub max_height: f32,
    pub dismiss: M,
    /// Not if it needs an answer.
    pub can_close: bool,
}

impl<'a, M: Clone + 'a> Dialog<'a, M> {
    pub fn new(title: String, content: impl Into<Element<'a, M>>, dismiss: M) -> Self {
        Self {
            title,
            content: content.into(),
            buttons: Vec::new(),
            width: 480.0,
            max_height: 640.0,
            dismiss,
            can_close: true,
        }
    }

    pub fn button(mut self, button: impl Into<Element<'a, M>>) -> Self {
        self.buttons.push(button.into());
        self
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn max_height(self, max_height: f32) -> Self {
        Self { max_height, ..self }
    }
}

impl<'a, M> From<Dialog<'a, M>> for crate::studio::view::Dialog<'a, M> {
    fn from(Dialog { title, content, buttons, width, max_height, dismiss, can_close }: Dialog<'a, M>) -> Self {
        let buttons = buttons.into_iter().map(Into::into).collect();
        Self { title, content: content.into(), buttons, width, max_height, dismiss, can_close }
    }
}

impl Icon {
    pub fn view<'a, M: 'a>(self) -> Element<'a, M> {
        super::widgets::icon(self, None)
    }
}

impl<'a, M> Press<'a, M> {
    pub fn new(content: impl Into<Element<'a, M>>, on_press: Option<M>) -> Self {
        Self {
            content: content.into(),
            on_press,
            on_grab: None,
            name: None,
            tone: Tone::Plain,
            padding: [6, 12].into(),
            width: Length::Shrink,
        }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn primary(self) -> Self {
        self.tone(Tone::Primary)
    }

    pub fn padding(self, padding: impl Into<Padding>) -> Self {
        Self { padding: padding.into(), ..self }
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }

    pub fn on_grab(self, message: M) -> Self {
        Self { on_grab: Some(message), ..self }
    }

    /// For a button that shows no words.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }
}

impl<'a, M: Clone + 'a> From<Press<'a, M>> for Element<'a, M> {
    fn from(press: Press<'a, M>) -> Self {
        Self::new(press)
    }
}

pub mod focus {
    use iced::Task;

    use crate::studio::reply::Focus;
    pub use crate::studio::view::DIALOG_FIELD;
    use crate::window::focus::task;

    pub fn clear<M: Send + 'static>() -> Task<M> {
        task(Focus::Clear)
    }

    pub fn field<M: Send + 'static>(id: &'static str) -> Task<M> {
        task(Focus::Field(id))
    }

    pub fn after<M: Send + 'static>(id: &'static str) -> Task<M> {
        task(Focus::Group(id))
    }
}

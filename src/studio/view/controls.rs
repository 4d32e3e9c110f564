//! What can be pressed, chosen or typed into. Each has a name, for screen readers and for tests.

use super::View;
use super::icon::Icon;
use super::layout::{Group, Side, labelled, row};
use super::style::{Gap, Length};
use super::words::body;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    /// The main action.
    Primary,
    /// No outline, for toolbars and lists.
    Quiet,
    Chosen,
    /// In the colour of a category of blocks. If it can be grabbed it is as bright as the block, so tint none of its words.
    Hue(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonSize {
    /// Only a rim around a picture or a word.
    Bare,
    Small,
    /// A line of a list.
    Item,
    /// In a row of commands above a screen.
    Menu,
    /// Square, around an icon.
    Tool,
    Normal,
    Large,
}

pub struct Button<'a, M> {
    pub content: Box<View<'a, M>>,
    /// With none it is disabled.
    pub on_press: Option<M>,
    /// Sent as soon as a pointer goes down, in place of `on_press`, to begin a drag.
    pub on_grab: Option<M>,
    /// With none, its words name it.
    pub name: Option<String>,
    pub tone: Tone,
    pub size: ButtonSize,
    pub width: Length,
}

impl<'a, M> Button<'a, M> {
    pub fn new(content: impl Into<View<'a, M>>, on_press: impl Into<Option<M>>) -> Self {
        Self {
            content: Box::new(content.into()),
            on_press: on_press.into(),
            on_grab: None,
            name: None,
            tone: Tone::Plain,
            size: ButtonSize::Normal,
            width: Length::Fit,
        }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn primary(self) -> Self {
        self.tone(Tone::Primary)
    }

    pub fn quiet(self) -> Self {
        self.tone(Tone::Quiet)
    }

    pub fn size(self, size: ButtonSize) -> Self {
        Self { size, ..self }
    }

    pub fn small(self) -> Self {
        self.size(ButtonSize::Small)
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }

    pub fn on_grab(self, message: M) -> Self {
        Self { on_grab: Some(message), ..self }
    }

    /// For a button that shows no words.
    pub fn named(self, name: impl ToString) -> Self {
        Self { name: Some(name.to_string()), ..self }
    }

    pub fn accessible_name(&self) -> &str {
        self.name.as_deref().or_else(|| self.content.first_words()).unwrap_or_default()
    }

    pub fn hint(self, words: impl ToString) -> View<'a, M> {
        View::from(self).hint(words, Side::Below)
    }
}

pub fn button<'a, M>(label: impl ToString, message: impl Into<Option<M>>) -> Button<'a, M> {
    Button::new(body(label).one_line(), message)
}

pub fn icon_and_label<'a, M>(icon: Icon, label: impl ToString, message: impl Into<Option<M>>) -> Button<'a, M> {
    Button::new(row![icon, body(label).one_line()].gap(Gap::Snug), message)
}

/// A button with only an icon. Its name shows as a hint.
pub fn tool<'a, M>(icon: Icon, name: String, message: impl Into<Option<M>>) -> View<'a, M> {
    Button::new(icon, message).quiet().size(ButtonSize::Tool).named(&name).hint(name)
}

/// A whole-width button for a list.
pub fn list_item<'a, M>(
    content: impl Into<View<'a, M>>,
    is_chosen: bool,
    message: impl Into<Option<M>>,
) -> Button<'a, M> {
    let tone = if is_chosen { Tone::Chosen } else { Tone::Quiet };
    Button::new(content, message).tone(tone).size(ButtonSize::Item).width(Length::Fill)
}

pub struct Checkbox<M> {
    pub label: String,
    pub is_ticked: bool,
    pub on_press: M,
}

pub fn checkbox<'a, M>(label: impl ToString, is_ticked: bool, on_press: M) -> View<'a, M> {
    View::Checkbox(Checkbox { label: label.to_string(), is_ticked, on_press })
}

pub struct Choice<M> {
    /// Only a tab shows it.
    pub icon: Option<Icon>,
    pub label: String,
    pub is_chosen: bool,
    pub on_press: M,
}

/// Each option is its label, whether it is chosen, and what it sends.
pub fn choices<'a, M>(options: impl IntoIterator<Item = (String, bool, M)>) -> View<'a, M> {
    View::Choices(options.into_iter().map(choice).collect())
}

pub fn tabs<'a, M>(options: impl IntoIterator<Item = (String, bool, M)>) -> View<'a, M> {
    View::Tabs(options.into_iter().map(choice).collect())
}

/// The tabs of a header. Each option has an icon too, if there is room for it.
pub fn tabs_with_icons<'a, M>(options: impl IntoIterator<Item = (Option<Icon>, (String, bool, M))>) -> View<'a, M> {
    View::Tabs(options.into_iter().map(|(icon, option)| Choice { icon, ..choice(option) }).collect())
}

fn choice<M>((label, is_chosen, on_press): (String, bool, M)) -> Choice<M> {
    Choice { icon: None, label, is_chosen, on_press }
}

pub struct Field<'a, M> {
    /// Only `labelled` shows it.
    pub name: String,
    pub value: String,
    pub placeholder: String,
    pub is_wrong: bool,
    pub on_input: Box<dyn Fn(String) -> M + 'a>,
    pub on_submit: Option<M>,
    /// To send the focus to.
    pub id: Option<String>,
    pub width: Length,
}

pub fn field<'a, M>(name: impl ToString, value: &str, on_input: impl Fn(String) -> M + 'a) -> Field<'a, M> {
    Field {
        name: name.to_string(),
        value: value.to_owned(),
        placeholder: String::new(),
        is_wrong: false,
        on_input: Box::new(on_input),
        on_submit: None,
        id: None,
        width: Length::Fill,
    }
}

impl<'a, M> Field<'a, M> {
    pub fn placeholder(self, placeholder: impl ToString) -> Self {
        Self { placeholder: placeholder.to_string(), ..self }
    }

    pub fn wrong(self, is_wrong: bool) -> Self {
        Self { is_wrong, ..self }
    }

    pub fn on_submit(self, message: impl Into<Option<M>>) -> Self {
        Self { on_submit: message.into(), ..self }
    }

    /// Under its name.
    pub fn labelled(self) -> Group<'a, M> {
        labelled(self.name.clone(), self)
    }

    pub fn id(self, id: &str) -> Self {
        Self { id: Some(id.to_owned()), ..self }
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }
}

/// One of many places in a row, from 0 to `last`. It fills the width.
pub struct Slider<'a, M> {
    pub name: String,
    pub place: usize,
    pub last: usize,
    /// What the place stands for. Only a screen reader gets it.
    pub value: String,
    pub on_slide: Box<dyn Fn(usize) -> M + 'a>,
}

impl<M> Slider<'_, M> {
    /// For a place as a page reports it.
    pub fn slide_to(&self, typed: &str) -> Option<M> {
        typed.parse().ok().filter(|place| *place <= self.last).map(&self.on_slide)
    }
}

/// A field of several lines.
pub struct TextArea<'a, M> {
    pub name: String,
    pub value: String,
    /// It is for a few sentences. Otherwise it is for code, and tall.
    pub is_prose: bool,
    pub on_input: Box<dyn Fn(String) -> M + 'a>,
}

pub fn text_area<'a, M>(name: impl ToString, value: &str, on_input: impl Fn(String) -> M + 'a) -> View<'a, M> {
    View::TextArea(TextArea {
        name: name.to_string(),
        value: value.to_owned(),
        is_prose: false,
        on_input: Box::new(on_input),
    })
}

pub fn prose_area<'a, M>(name: impl ToString, value: &str, on_input: impl Fn(String) -> M + 'a) -> View<'a, M> {
    View::TextArea(TextArea {
        name: name.to_string(),
        value: value.to_owned(),
        is_prose: true,
        on_input: Box::new(on_input),
    })
}

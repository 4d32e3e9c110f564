//! A file that cannot be read, at the line of its mistake. The editor cannot open it, so it is mended here.

use super::message::Message;
use crate::arena::workshop::Entry;
use crate::base::problem::Problem;
use crate::base::text::{printable, say};
use crate::studio::view::{Gap, Group, Length, View, button, card, field, list_item, quiet, row, shortened, small};

/// A parser often notices a mistake a few lines late.
const LINES_AROUND: usize = 3;
const NUMBER_WIDTH: f32 = 30.0;

pub struct Mending {
    lines: Vec<String>,
    /// Of the line that is being changed, from 1.
    number: usize,
    pub typed: String,
}

impl Mending {
    /// `None` if no line is at fault.
    pub fn of(entry: &Entry) -> Option<Self> {
        let number = entry.problems.iter().find_map(|problem| problem.line)? as usize;
        let lines = entry.file.read_text().ok()?.lines().map(str::to_owned).collect();
        let mut mending = Self { lines, number: 0, typed: String::new() };
        mending.choose(number.min(mending.lines.len()));
        (mending.number > 0).then_some(mending)
    }

    pub fn choose(&mut self, number: usize) {
        if let Some(line) = self.line(number) {
            self.typed = line.to_owned();
            self.number = number;
        }
    }

    fn line(&self, number: usize) -> Option<&str> {
        Some(self.lines.get(number.checked_sub(1)?)?)
    }

    pub fn save(&self, entry: &Entry) -> Result<(), Problem> {
        entry.mend(self.number, self.line(self.number).unwrap_or_default(), &self.typed)
    }

    pub fn view<'a>(&self) -> Group<'a, Message> {
        let numbers = self.number.saturating_sub(LINES_AROUND)..=self.number + LINES_AROUND;
        let lines = numbers.filter_map(|number| Some(self.line_view(number, self.line(number)?)));
        card(Group::column(lines).gap(Gap::Zero)).width(Length::Fill)
    }

    fn line_view<'a>(&self, number: usize, line: &str) -> View<'a, Message> {
        let name = say!("desk-line", number = number);
        let margin = quiet(number).width(NUMBER_WIDTH);
        if number == self.number {
            let save = (self.typed != line).then_some(Message::SaveLine);
            let typed = field(name, &self.typed, Message::TypeLine).wrong(save.is_none()).on_submit(save.clone());
            return row![margin, typed, button(say!("save"), save).primary()].padding(Gap::Tight, Gap::Normal).into();
        }
        // A page would drop the plain spaces of its indentation.
        let words = small(shortened(&printable(line), 640.0).replace(' ', "\u{a0}")).one_line();
        list_item(row![margin, words], false, Message::ChooseLine(number)).named(name).into()
    }
}
